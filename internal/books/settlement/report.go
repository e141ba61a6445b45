package settlement

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// Omission is a sort of thing that was not checked.
type Omission string

// The omissions. Each counts lines or orders, unless it says otherwise.
const (
	FeesUnchecked  Omission = "fees"
	DatesUnchecked Omission = "dates"
	BeforeGoLive   Omission = "before_go_live"
	NotReported    Omission = "not_reported"
	NotYetSettled  Omission = "not_yet_settled"
	AfterTheOrders Omission = "after_the_orders"
	// OtherCredits counts the depositor's credits on days that the lines do not cover.
	OtherCredits Omission = "other_credits"
	// OtherDays counts the payouts that differ, outside the days that were asked for.
	OtherDays Omission = "other_days"
	// NoBank and NoPayouts say that there is no statement, or that the gateway's file has no payouts.
	NoBank    Omission = "bank"
	NoPayouts Omission = "payouts"
)

// Unchecked is what a check has left out.
type Unchecked struct {
	What   Omission `json:"what"`
	Count  int      `json:"count"`
	Amount int64    `json:"amount"`
}

// Gap is days that the lines or the statement do not cover.
type Gap struct {
	OfStatement bool `json:"of_statement"`
	Days
}

// Report is what a check found. Owed = Received + Held + NotYetDue - Accepted - the differences that are not about orders.
type Report struct {
	Gateway string `json:"gateway"`
	// Days are those whose payouts were tied.
	Days     Days              `json:"days"`
	Result   Result            `json:"result"`
	Currency adapters.Currency `json:"currency"`
	Owed     int64             `json:"owed"`
	Received int64             `json:"received"`
	Held     int64             `json:"held"`
	// NotYetDue is what is outstanding of the payouts that the statement does not cover, or that lie outside Days.
	NotYetDue int64 `json:"not_yet_due"`
	// Accepted sums the differences that people have decided to leave.
	Accepted    int64        `json:"accepted"`
	Differences []Difference `json:"differences"`
	// Unlisted counts the smallest differences about orders, which the list has no room for.
	Unlisted  int         `json:"unlisted,omitempty"`
	Gaps      []Gap       `json:"gaps"`
	Unchecked []Unchecked `json:"unchecked"`
	// Failure says why the check could not be made.
	Failure books.Cause `json:"failure,omitempty"`

	Lines int `json:"lines"`
	// Unsettled is what the ledger has and no line has cleared.
	Unsettled int64 `json:"unsettled"`
	// Coming is the gross of that which the contract has paid out on later days than any line.
	Coming    map[books.Day]int64 `json:"coming"`
	Payouts   []TiedPayout        `json:"payouts"`
	Fees      []DayFee            `json:"fees"`
	Depositor string              `json:"depositor,omitempty"`
	CheckedAt time.Time           `json:"checked_at,omitzero"`
}

// Money is an amount in the report's currency.
func (r Report) Money(amount int64) adapters.Money {
	return adapters.Money{Amount: amount, Currency: r.Currency}
}

// Sum adds up the differences of the kinds.
func (r Report) Sum(kinds ...books.ReviewKind) (total int64) {
	for _, d := range r.Differences {
		if slices.Contains(kinds, d.Kind) {
			total += d.Amount
		}
	}
	return total
}

// BridgeKinds are the kinds of difference that lie between what is owed and what was received.
var BridgeKinds = []books.ReviewKind{books.FeeMismatch, books.LineDoesNotAddUp, books.PayoutMismatch, books.PayoutMissing}

// AddsUp holds the sum of the lines by contract against the sum of the payouts, which are worked out apart.
func (r Report) AddsUp() error {
	if explained := r.Received + r.Held + r.NotYetDue - r.Accepted - r.Sum(BridgeKinds...); explained != r.Owed {
		return fmt.Errorf("%d is owed, and the parts add up to %d", r.Owed, explained)
	}
	return nil
}

// FeeRate is the effective rate of all sales, without VAT where that is known.
func (r Report) FeeRate() Rate {
	return RateOf(sum(r.Fees, func(d DayFee) int64 { return d.Fee }), sum(r.Fees, func(d DayFee) int64 { return d.Gross }))
}

// Failed returns the report of a check that could not be made.
func (r Report) Failed(cause books.Cause) Report {
	return Report{
		Gateway: r.Gateway, Days: r.Days, Currency: r.Currency, CheckedAt: r.CheckedAt, Result: recon.Incomplete,
		Failure: cause, Differences: []Difference{}, Gaps: []Gap{}, Unchecked: []Unchecked{},
	}
}

// Statement is the bank's side.
type Statement struct {
	// Credits are the depositor's.
	Credits []Credit
	// Covers reports whether the statement is complete for a day.
	Covers func(books.Day) bool
}

// Check is the lines beside the bank's statement.
type Check struct {
	Rules
	Lines   Lines
	Batches Batches
	// Credits are the statement's, each explained or not.
	Credits []Credit

	statement Statement
	accepted  Acceptances
	tie       tie
}

// NewCheck ties all the payouts.
func NewCheck(rules Rules, lines Lines, batches Batches, statement Statement, accepted Acceptances) Check {
	c := Check{Rules: rules, Lines: lines, Batches: batches, statement: statement, accepted: accepted}
	own, others := c.splitCredits()
	c.tie = tiePayouts(lines.Payouts, own, statement.Covers, accepted)
	c.Credits = slices.Concat(c.tie.credits, others)
	for i, payout := range c.tie.payouts {
		if found, differs := payout.difference(); differs && accepted.covers(found.cause(), found.Amount) && accepted[found.cause()].ToSuspense {
			c.tie.payouts[i].InSuspense = found.Amount
		}
	}
	return c
}

// splitCredits sets aside the credits of payouts whose lines have not come, so that one of an equal amount hides no missing
// payout. They are those from before the lines begin, and the only credit of a later day on which sales are due.
func (c Check) splitCredits() (own, others []Credit) {
	payouts, _ := c.Batches.Span()
	countOn := map[books.Day]int{}
	for _, credit := range c.statement.Credits {
		countOn[credit.On]++
	}
	for _, credit := range c.statement.Credits {
		if credit.On < payouts.First || countOn[credit.On] == 1 && c.Lines.Orders.Coming[credit.On] > 0 {
			others = append(others, credit)
		} else {
			own = append(own, credit)
		}
	}
	return own, others
}

func (d Difference) cause() Cause { return Cause{Kind: d.Kind, Key: d.Keys[0]} }

func (p TiedPayout) difference() (Difference, bool) {
	found := Difference{
		Kind: books.PayoutMismatch, Reference: string(p.On), Count: 1, Amount: p.Gap(), Expected: p.Expected, Since: p.On,
		Keys: []string{p.String()},
	}
	if p.Received == 0 {
		found.Kind = books.PayoutMissing
	}
	return found, p.Due && p.Gap() != 0
}

// AllDays reaches over every payout and credit.
var AllDays = Days{First: "2000-01-01", Last: "9999-12-31"}

// Report lists what is wrong with any line, and with the payouts and credits of the listed days. It is incomplete unless
// the lines and the statement cover the demanded days.
func (c Check) Report(listed, demanded Days) Report {
	lines := c.Lines
	r := Report{
		Gateway: c.Gateway, Days: demanded, Currency: lines.Currency, Owed: lines.Owed, Held: lines.Held, Accepted: lines.Accepted,
		NotYetDue: c.tie.carried, Lines: lines.Count, Unsettled: lines.Orders.Open, Coming: lines.Orders.Coming,
		Payouts: c.tie.payouts, Fees: lines.Fees,
		Depositor: c.Depositor, Unlisted: lines.Orders.Count - len(lines.Orders.Listed), Gaps: c.gaps(demanded),
		Differences: append([]Difference{}, lines.Differences...), Unchecked: append([]Unchecked{}, lines.Unchecked...),
	}
	if c.Bank == "" {
		r.Omit(NoBank, 0)
	}
	c.addPayouts(&r, listed)
	c.addCredits(&r, listed)
	for _, found := range lines.Orders.Listed {
		r.Differences = append(r.Differences, found.Difference)
	}
	r.Conclude()
	return r
}

// Conclude gives the report its result.
func (r *Report) Conclude() {
	lacksASide := slices.ContainsFunc(r.Unchecked, func(u Unchecked) bool { return u.What == NoBank || u.What == NoPayouts })
	switch {
	case len(r.Differences) > 0:
		r.Result = recon.Differences
	case len(r.Gaps) > 0 || lacksASide:
		r.Result = recon.Incomplete
	default:
		r.Result = recon.Tied
	}
}

// Omit notes one more thing that was not checked.
func (r *Report) Omit(what Omission, amount int64) {
	at := slices.IndexFunc(r.Unchecked, func(u Unchecked) bool { return u.What == what })
	if at < 0 {
		at, r.Unchecked = len(r.Unchecked), append(r.Unchecked, Unchecked{What: what})
	}
	r.Unchecked[at].Count, r.Unchecked[at].Amount = r.Unchecked[at].Count+1, r.Unchecked[at].Amount+amount
}

func (c Check) addPayouts(r *Report, listed Days) {
	for _, payout := range c.tie.payouts {
		r.Received += payout.Received
		switch found, differs := payout.difference(); {
		case !differs:
			r.NotYetDue -= payout.Gap()
		case c.accepted.covers(found.cause(), found.Amount):
			r.Accepted += found.Amount
		case !listed.Contains(payout.On):
			r.NotYetDue -= payout.Gap()
			r.Omit(OtherDays, -payout.Gap())
		default:
			r.Differences = append(r.Differences, found)
		}
	}
}

func (c Check) addCredits(r *Report, listed Days) {
	byDay := map[books.Day]*Difference{}
	for _, credit := range c.Credits {
		switch {
		case credit.Explained || credit.FormerBank != "" || !listed.Contains(credit.On):
		case !c.Batches.coverPayouts(credit.On):
			r.Omit(OtherCredits, credit.Amount)
		default:
			day := at(byDay, credit.On)
			*day = Difference{
				Kind: books.UnexplainedCredit, Reference: string(credit.On), Count: day.Count + 1, Amount: day.Amount + credit.Amount,
				Since: credit.On, Keys: []string{string(credit.On)},
			}
		}
	}
	for _, found := range sorted(byDay, func(a, b Difference) int { return strings.Compare(a.Reference, b.Reference) }) {
		if !c.accepted.covers(found.cause(), found.Amount) {
			r.Differences = append(r.Differences, found)
		}
	}
}

// gaps lists the business days that are not covered. Between the first sale and the first payout, all that is paid out
// is from before the lines begin.
func (c Check) gaps(demanded Days) []Gap {
	payouts, sales := c.Batches.Span()
	linesCover := func(day books.Day) bool {
		// A file of a month's sales has no payouts on the month's first days. That leaves no gap unless one was due.
		covered := c.Batches.coverPayouts(day) || Days{First: sales.First, Last: payouts.First}.Contains(day)
		return covered && !slices.Contains(c.Lines.Orders.Unseen, day)
	}
	gaps := []Gap{}
	for i, covers := range []func(books.Day) bool{linesCover, c.statement.Covers} {
		var open *Gap
		for day := demanded.First; day != "" && day <= demanded.Last; day = day.Add(1) {
			switch {
			case !c.Calendar.IsBusinessDay(day) && !c.hasPayout(day):
			case covers(day) || i == 1 && (day < payouts.First || c.Bank == ""):
				open = nil
			case open == nil:
				gaps = append(gaps, Gap{OfStatement: i == 1, Days: Days{First: day, Last: day}})
				open = &gaps[len(gaps)-1]
			default:
				open.Last = day
			}
		}
	}
	return gaps
}

func (c Check) hasPayout(day books.Day) bool {
	return slices.ContainsFunc(c.Lines.Payouts, func(p Payout) bool { return p.On == day })
}

// News announces a check.
type News struct {
	books.Alert
	Report Report `json:"settlement"`
}

const differencesAlerted = 8

// Alert announces the report, without its long lists.
func (r Report) Alert() News {
	news := News{Alert: books.Alert{Kind: books.SettlementAlert, Source: r.Gateway, Count: len(r.Differences) + r.Unlisted}, Report: r}
	news.Report.Payouts, news.Report.Fees, news.Report.Coming, news.Report.Differences = nil, nil, nil, nil
	// Every difference that is not about an order is kept, since the headline adds them up.
	for _, d := range r.Differences {
		if !d.IsOfOrder() || len(news.Report.Differences) < differencesAlerted {
			d.Keys = nil
			news.Report.Differences = append(news.Report.Differences, d)
		}
	}
	news.Report.Unlisted = news.Count - len(news.Report.Differences)
	return news
}

// IsNewsAfter reports whether the report says anything that an earlier one did not.
func (r Report) IsNewsAfter(earlier Report, quietWhenTied bool) bool {
	if quietWhenTied && r.Result == recon.Tied {
		return earlier.Result != "" && earlier.Result != recon.Tied
	}
	return r.Result != earlier.Result || r.Days.Last > earlier.Days.Last || r.Failure != earlier.Failure ||
		!slices.EqualFunc(r.Alert().Report.Differences, earlier.Differences, func(a, b Difference) bool {
			return a.Kind == b.Kind && a.Reference == b.Reference && a.Amount == b.Amount
		})
}
