package settlement_test

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/bookstest"
	"github.com/tieout/tieout/internal/books/settlement"
)

func TestMain(m *testing.M) { bookstest.Main(m, 60) }

func rate(text string) *settlement.Rate {
	r := new(settlement.Rate)
	if err := r.UnmarshalText([]byte(text)); err != nil {
		panic(err)
	}
	return r
}

func september(day int) books.Day { return books.Day("2026-08-31").Add(day) }

// month is orders, lines and credits of September 2026, under a contract of 2.9% and 10% VAT, paid after 5 business days.
type month struct {
	t       require.TestingT
	rules   settlement.Rules
	orders  []settlement.Order
	lines   []adapters.SettlementLine
	credits []settlement.Credit
	// statement is the days that the bank's statement covers.
	statement settlement.Days
	accepted  settlement.Acceptances
}

func newMonth(t require.TestingT) *month {
	terms := settlement.Terms{Price: settlement.Price{Rate: rate("2.9%")}, VAT: *rate("10%"), BusinessDays: new(5)}
	return &month{t: t, statement: settlement.Days{First: september(1), Last: september(30)}, rules: settlement.Rules{
		Gateway: "g", Bank: "b", Contract: settlement.Contract{terms}, Zone: books.DefaultZone(),
		Calendar: books.Calendar{SkipWeekends: true, Holidays: books.Holidays{books.Korea}},
	}}
}

func (m *month) order(id string, day int, amount int64) *settlement.Order {
	at := september(day).At(12*3600, m.rules.Zone)
	m.orders = append(m.orders, settlement.Order{ID: id, Money: adapters.Money{Amount: amount, Currency: "KRW"}, PaidAt: at, RefundAt: at})
	return &m.orders[len(m.orders)-1]
}

// line adds one that is charged so many tenths of a percent, and is paid out on the contract's day.
func (m *month) line(id string, day int, gross, permille int64) *adapters.SettlementLine {
	fee := gross * permille / 1000
	m.lines = append(m.lines, adapters.SettlementLine{
		Kind: map[bool]adapters.SettlementKind{true: adapters.SaleLine, false: adapters.RefundLine}[gross > 0], Reference: id, Currency: "KRW",
		Gross: gross, Fee: fee, VAT: fee / 10, Net: gross - fee - fee/10, OccurredAt: september(day).At(12*3600, m.rules.Zone),
		PayoutOn: string(cmp.Or(m.rules.DueOn(september(day)), september(day+7))),
	})
	return &m.lines[len(m.lines)-1]
}

func (m *month) sale(id string, day int, gross, permille int64) *adapters.SettlementLine {
	m.order(id, day, gross)
	return m.line(id, day, gross, permille)
}

// payout adds a line that is no sale, and so has no fee to think of.
func (m *month) payout(day int, kind adapters.SettlementKind, net int64) *adapters.SettlementLine {
	m.lines = append(m.lines, adapters.SettlementLine{Kind: kind, Currency: "KRW", Gross: net, Net: net, PayoutOn: string(september(day))})
	return &m.lines[len(m.lines)-1]
}

func (m *month) credit(day int, amount int64) {
	m.credits = append(m.credits, settlement.Credit{
		Reference: fmt.Sprint("row:", len(m.credits)), Amount: amount, On: september(day), At: september(day).At(10*3600, m.rules.Zone),
	})
}

func (m *month) check() settlement.Check {
	comparison := settlement.NewComparison(m.rules)
	for _, order := range m.orders {
		require.NoError(m.t, comparison.AddOrder(order))
	}
	for _, line := range m.lines {
		require.NoError(m.t, comparison.AddLine(line))
	}
	lines, batches := comparison.Finish()
	check := settlement.NewCheck(m.rules, lines, batches, settlement.Statement{Credits: m.credits, Covers: m.statement.Contains}, m.accepted)
	require.NoError(m.t, check.SelfCheck(september(30)))
	return check
}

func (m *month) report() settlement.Report {
	return m.check().Report(settlement.AllDays, settlement.Days{})
}

// found writes each difference as its kind, reference, count and amount.
func found(report settlement.Report) (all []string) {
	for _, d := range report.Differences {
		all = append(all, fmt.Sprint(d.Kind, " ", d.Reference, " ", d.Count, " ", d.Amount))
	}
	return all
}

// beforeAnyPayout has the statement end before anything is due.
func (m *month) beforeAnyPayout() *month {
	m.statement = settlement.Days{}
	return m
}

func TestReportAddsUpFromOwedToReceived(t *testing.T) {
	m := newMonth(t)
	m.sale("A", 17, 100_000, 29)
	m.sale("B", 17, 1_000_000, 34)
	m.line("C of August", 17, -200_000, 29)
	m.payout(28, adapters.HoldLine, -50_000)
	m.credit(28, 805_790)
	report := m.report()
	assert.Equal(t, []int64{871_290, 805_790, 50_000, 0}, []int64{report.Owed, report.Received, report.Held, report.NotYetDue})
	assert.Equal(t, []string{"fee_mismatch 3.4% 1 -5500", "payout_mismatch 2026-09-28 1 -10000"}, found(report))
	assert.Equal(t, settlement.Postings{
		books.GatewayAccount: -1_100_000, books.OpeningAccount: 200_000, books.FeesAccount: 31_100, books.FeeVATAccount: 3_110,
		books.HeldAccount: 50_000, books.PayoutsDueAccount: 815_790,
	}, report.Payouts[0].Postings())

	report.Received++
	assert.Error(t, report.AddsUp())
}
