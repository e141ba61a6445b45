package settle

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/internal/phrase"
)

// File is a file with what it does not say itself.
type File struct {
	Path    string
	Options statement.Options
}

// Files is what a comparison is made from. It needs no configuration, and stores nothing.
type Files struct {
	// Name is what the gateway is called.
	Name   string
	Orders iter.Seq2[payment.Report, error]
	// Bank may have no path.
	Gateway, Bank File
	// Depositor is guessed if it is empty.
	Depositor string
	Terms     settlement.Terms
	Holidays  books.Holidays
	Zone      books.Zone
}

// Compared is what came of them.
type Compared struct {
	settlement.Report
	// Notes is what the files' readers want a person to check.
	Notes []*phrase.Phrase `json:"notes,omitempty"`
	// Guessed says that nobody named the depositor.
	Guessed bool `json:"depositor_guessed,omitempty"`

	files      Files
	comparison *settlement.Comparison
	// onlyOrders says that the gateway's file is a list of payments, with no fees or payouts.
	onlyOrders bool
}

// Compare holds the orders against the gateway's lines, and those against the contract and the bank.
func Compare(files Files) (*Compared, error) {
	rules := settlement.Rules{
		Gateway: files.Name, Contract: settlement.Contract{files.Terms}, Zone: files.Zone,
		Calendar: books.Calendar{SkipWeekends: true, Holidays: files.Holidays},
	}
	if err := rules.Contract.Validate(); err != nil {
		return nil, err
	}
	c := &Compared{files: files, comparison: settlement.NewComparison(rules)}
	if err := c.addOrders(); err != nil {
		return nil, books.Invalid("orders", "%v", err)
	}
	if err := c.addLines(); err != nil {
		return nil, books.Invalid("gateway", "%v", err)
	}
	lines, batches := c.comparison.Finish()
	if lines.Count == 0 {
		return nil, books.Invalid("gateway", "the file has no lines")
	}
	bank := settlement.Statement{Covers: settlement.Days{}.Contains}
	var demanded settlement.Days
	if files.Bank.Path != "" && !c.onlyOrders {
		var err error
		if bank, demanded, err = c.readBank(&rules, lines, batches); err != nil {
			return nil, books.Invalid("bank", "%v", err)
		}
	}
	check := settlement.NewCheck(rules, lines, batches, bank, nil)
	c.Report = check.Report(settlement.AllDays, demanded)
	c.Days, _ = batches.Span()
	if c.onlyOrders {
		c.Owed, c.NotYetDue, c.Payouts, c.Fees = 0, 0, nil, nil
		c.Omit(settlement.NoPayouts, 0)
	}
	if c.Result == recon.Tied && c.comparison.AreOfOtherDays() {
		c.Result = recon.Incomplete
	}
	return c, check.SelfCheck(c.Days.Last)
}

func (c *Compared) addOrders() error {
	for report, err := range c.files.Orders {
		if err != nil {
			return err
		}
		order, paid, err := orderOf(report)
		if err == nil && paid {
			err = c.comparison.AddOrder(order)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// orderOf takes an order without a status for paid, as a list of sales has them.
func orderOf(r payment.Report) (order settlement.Order, paid bool, err error) {
	currency, err := adapters.ParseCurrency(r.Currency)
	if err != nil || r.Amount < 0 || r.CancelledAmount < 0 || r.Amount > books.MaxAmount || r.CancelledAmount > r.Amount {
		return order, false, phrase.New("%.40q: %w", r.OrderID, cmp.Or(err, phrase.New("the amount is negative, or is less than its refunds")))
	}
	order = settlement.Order{ID: r.OrderID, Money: adapters.Money{Amount: r.Amount, Currency: currency}, Refunded: r.CancelledAmount}
	if r.Status == payment.Cancelled {
		order.Refunded = r.Amount
	}
	// The reader has checked the times, and an empty one stays zero.
	order.PaidAt, _ = time.Parse(time.RFC3339Nano, cmp.Or(r.ApprovedAt, r.RequestedAt))
	order.RefundAt, _ = time.Parse(time.RFC3339Nano, r.CancelledAt)
	return order, r.Status != payment.Unknown && r.Status != payment.Failed && r.Amount > 0, nil
}

func (c *Compared) addLines() (err error) {
	notes, err := statement.ReadSettlement(c.files.Gateway.Path, c.files.Gateway.Options, c.comparison.AddLine)
	c.Notes = phrase.All(notes)
	if !errors.Is(err, statement.ErrNoSettlement) {
		return err
	}
	c.onlyOrders, c.comparison.Contract = true, nil
	return c.eachLine(c.comparison.AddLine)
}

// eachLine reads the gateway's file again.
func (c *Compared) eachLine(visit func(adapters.SettlementLine) error) error {
	file := c.files.Gateway
	if !c.onlyOrders {
		_, err := statement.ReadSettlement(file.Path, file.Options, visit)
		return err
	}
	read, err := statement.Read(file.Path, file.Options, func(_ int, r adapters.Record) error {
		if r.Void || r.Money.Amount == 0 {
			return nil
		}
		kind := adapters.SaleLine
		if r.Money.Amount < 0 {
			kind = adapters.RefundLine
		}
		return visit(adapters.SettlementLine{
			Kind: cmp.Or(adapters.SettlementKind(r.Kind), kind), Reference: r.Reference, Currency: r.Money.Currency, Gross: r.Money.Amount,
			Net: r.Money.Amount, OccurredAt: r.OccurredAt, PayoutOn: string(c.files.Zone.Day(r.OccurredAt)),
		})
	})
	if err == nil && slices.ContainsFunc(read, func(s statement.Statement) bool { return s.OfBank }) {
		return phrase.New("it looks like a bank's statement")
	}
	return cmp.Or(err, problemOf(read))
}

func problemOf(read []statement.Statement) error {
	for _, s := range read {
		if len(s.Problems) > 0 {
			return phrase.New("it does not add up: %s", s.Err())
		}
	}
	return nil
}

// readBank returns the bank's side, and the days that it and the lines must both cover.
func (c *Compared) readBank(rules *settlement.Rules, lines settlement.Lines, batches settlement.Batches) (bank settlement.Statement, demanded settlement.Days, err error) {
	var all []settlement.BankCredit
	read, err := statement.Read(c.files.Bank.Path, c.files.Bank.Options, func(_ int, r adapters.Record) error {
		if r.Money.Amount > 0 && r.Money.Currency == lines.Currency && !r.Void {
			credit := settlement.Credit{Amount: r.Money.Amount, At: r.OccurredAt, On: c.files.Zone.Day(r.OccurredAt)}
			all = append(all, settlement.BankCredit{Credit: credit, Payer: r.Reference, Text: r.Text})
		}
		return nil
	})
	if err = cmp.Or(err, problemOf(read)); err != nil {
		return bank, demanded, err
	}
	var covered []settlement.Days
	var span settlement.Days
	for _, s := range read {
		days := c.daysOf(s)
		if s.Currency == lines.Currency && days.First != "" {
			covered, span, c.Notes = append(covered, days), span.With(days.First).With(days.Last), append(c.Notes, phrase.All(s.Notes)...)
		}
	}
	if len(covered) == 0 {
		return bank, demanded, phrase.New("it has no statement in %s", lines.Currency)
	}
	c.Guessed = c.files.Depositor == ""
	rules.Bank, rules.Depositor = recon.FromFile, cmp.Or(c.files.Depositor, settlement.GuessDepositor(lines.Payouts, all))
	for _, credit := range all {
		if rules.Depositor != "" && settlement.IsFrom(rules.Depositor, credit.Payer, credit.Text) {
			bank.Credits = append(bank.Credits, credit.Credit)
		}
	}
	bank.Covers = func(day books.Day) bool {
		return slices.ContainsFunc(covered, func(d settlement.Days) bool { return d.Contains(day) })
	}
	payouts, _ := batches.Span()
	return bank, settlement.Days{First: payouts.First, Last: max(min(payouts.Last, span.Last), payouts.First)}, nil
}

// daysOf returns the whole days that a statement says it covers, or else those from its first row to its last.
func (c *Compared) daysOf(s statement.Statement) settlement.Days {
	zone := c.files.Zone
	switch {
	case s.Period.Until.After(s.Period.From):
		return settlement.Days{First: zone.Day(s.Period.From), Last: zone.Day(s.Period.Until).Add(-1)}
	case s.Entries > 0:
		return settlement.Days{First: zone.Day(s.First), Last: zone.Day(s.Last)}
	}
	return settlement.Days{}
}
