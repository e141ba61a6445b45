package settlement

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

// Order is a paid order of the shop's own list.
type Order struct {
	ID               string
	Money            adapters.Money
	Refunded         int64
	PaidAt, RefundAt time.Time
}

// Comparison is a check of files alone. It takes the orders, then the gateway's lines, and keeps only sums of both.
type Comparison struct {
	*Tally
	items  map[string]*comparedOrder
	others map[Cause]*Item
	// days lets a million orders share the texts of their days.
	days  map[books.Day]*books.Day
	scope Scope
	batch Batch
}

// comparedOrder is kept small, since there is one for each order.
type comparedOrder struct {
	sale, refunds comparedSum
}

type comparedSum struct {
	ledger, settled  int64
	lines            int
	bookedOn, soldOn *books.Day
	payout           *Payout
}

// NewComparison returns an empty comparison.
func NewComparison(rules Rules) *Comparison {
	return &Comparison{
		Tally: NewTally(rules, "", nil), items: map[string]*comparedOrder{}, others: map[Cause]*Item{},
		days: map[books.Day]*books.Day{},
	}
}

func (c *Comparison) shared(day books.Day) *books.Day {
	shared := at(c.days, day)
	*shared = day
	return shared
}

func (c *Comparison) dayOf(moment time.Time) *books.Day {
	if moment.IsZero() {
		return nil
	}
	day := c.Zone.Day(moment)
	c.scope.Ledger = c.scope.Ledger.With(day)
	return c.shared(day)
}

func (c *Comparison) checkCurrency(currency adapters.Currency, of string) error {
	if c.lines.Currency = cmp.Or(c.lines.Currency, currency); currency != c.lines.Currency {
		return phrase.New("%.40q is in %s, and the rows before it in %s; compare one currency at a time", of, currency, c.lines.Currency)
	}
	return nil
}

// AddOrder takes an order. A later row of the same order may add a refund.
func (c *Comparison) AddOrder(order Order) error {
	if err := c.checkCurrency(order.Money.Currency, order.ID); err != nil {
		return err
	}
	compared := at(c.items, strings.Clone(order.ID))
	compared.sale.ledger, compared.sale.bookedOn = order.Money.Amount, cmp.Or(compared.sale.bookedOn, c.dayOf(order.PaidAt))
	if -order.Refunded < compared.refunds.ledger {
		compared.refunds.ledger, compared.refunds.bookedOn = -order.Refunded, c.dayOf(order.RefundAt)
	}
	return nil
}

// AddLine takes one of the gateway's lines.
func (c *Comparison) AddLine(given adapters.SettlementLine) error {
	line, _, err := c.Keep(given)
	if err != nil {
		return err
	}
	if err := c.checkCurrency(given.Currency, line.Reference); err != nil {
		return err
	}
	c.Add(line)
	c.batch = c.batch.With(line)
	movement := line.Movement()
	if movement == "" {
		return nil
	}
	if !movement.IsOrdinary() {
		item := at(c.others, Cause{Kind: books.ReviewKind(movement), Key: line.Reference})
		*item = Item{
			Reference: line.Reference, Movement: movement, Settled: item.Settled + line.Gross, LineCount: item.LineCount + 1,
			SoldOn: line.SoldOn, Payout: line.Payout(), Known: c.items[line.Reference] != nil,
		}
		return nil
	}
	order := c.items[line.Reference]
	if order == nil {
		order = at(c.items, strings.Clone(line.Reference))
	}
	sum := &order.sale
	if movement == books.Backward {
		sum = &order.refunds
	}
	sum.settled, sum.lines, sum.payout = sum.settled+line.Gross, sum.lines+1, c.payouts[line.Payout()]
	sum.soldOn = cmp.Or(sum.soldOn, c.shared(line.SoldOn))
	return nil
}

func (s comparedSum) item(reference string, movement books.Movement) Item {
	item := Item{Reference: reference, Movement: movement, Ledger: s.ledger, Settled: s.settled, LineCount: s.lines}
	if s.ledger != 0 {
		item.LedgerCount, item.BookedOn = 1, *cmp.Or(s.bookedOn, new(books.Day))
	}
	if s.lines > 0 {
		item.SoldOn, item.Payout = *s.soldOn, s.payout.PayoutKey
	}
	return item
}

// Finish matches the orders with the lines. It must be called once.
func (c *Comparison) Finish() (Lines, Batches) {
	c.scope.Batches = Batches{c.batch}
	// A list without times is taken to be of the days of the gateway's file.
	undated := c.scope.Ledger == Days{}
	if undated {
		c.scope.Ledger = AllDays
	}
	for reference, order := range c.items {
		if order.sale.ledger == order.sale.settled && order.refunds.ledger == order.refunds.settled {
			continue
		}
		void := order.sale.lines+order.refunds.lines == 0 && order.sale.ledger+order.refunds.ledger == 0
		for _, item := range []Item{order.sale.item(reference, books.Inward), order.refunds.item(reference, books.Backward)} {
			if item.Known, item.Void = order.sale.ledger != 0, void; undated {
				item.BookedOn = c.batch.Sales.First
			}
			if item.Ledger != item.Settled {
				c.AddItem(item, c.scope)
			}
		}
	}
	for _, item := range c.others {
		c.AddItem(*item, c.scope)
	}
	return c.Lines(), c.scope.Batches
}

// AreOfOtherDays reports whether the orders and the lines' sales have no day in common. Call it after Finish.
func (c *Comparison) AreOfOtherDays() bool {
	orders, sales := c.scope.Ledger, c.batch.Sales
	return sales.First != "" && (orders.Last < sales.First || sales.Last < orders.First)
}

// BankCredit is any credit of a bank's statement, with its payer as the bank writes it.
type BankCredit struct {
	Credit
	Payer, Text string
}

// GuessDepositor returns the payer whose credits most often are exactly a payout, or else are on a payout's day.
func GuessDepositor(payouts []Payout, credits []BankCredit) string {
	nets, days := map[int64]bool{}, map[books.Day]bool{}
	for _, payout := range payouts {
		nets[payout.Net], days[payout.On] = true, true
	}
	scores := map[string]int{}
	for _, credit := range credits {
		if nets[credit.Amount] {
			scores[credit.Payer] += len(credits)
		} else if days[credit.On] {
			scores[credit.Payer]++
		}
	}
	if delete(scores, ""); len(scores) == 0 {
		return ""
	}
	return slices.MaxFunc(slices.Sorted(maps.Keys(scores)), func(a, b string) int { return cmp.Compare(scores[a], scores[b]) })
}
