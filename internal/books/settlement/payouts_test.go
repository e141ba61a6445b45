package settlement_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/bookstest"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
)

// amounts are days of September, each followed by an amount.
type amounts [][2]int64

func withPayouts(t require.TestingT, payouts, credits amounts) *month {
	m := newMonth(t)
	for _, p := range payouts {
		m.payout(int(p[0]), adapters.ChargeLine, p[1])
	}
	for _, c := range credits {
		m.credit(int(c[0]), c[1])
	}
	return m
}

func TestEachPayoutIsHeldAgainstTheBank(t *testing.T) {
	for name, c := range map[string]struct {
		payouts, credits amounts
		want             []string
	}{
		"in several credits":            {amounts{{8, 100}}, amounts{{8, 60}, {8, 40}}, nil},
		"in credits of two days":        {amounts{{8, 100}, {9, 70}}, amounts{{8, 60}, {9, 70}, {9, 40}}, nil},
		"several in one":                {amounts{{8, 100}, {9, 70}, {10, 50}}, amounts{{10, 220}}, nil},
		"late":                          {amounts{{8, 100}, {9, 70}}, amounts{{9, 70}, {15, 100}}, nil},
		"a day early":                   {amounts{{8, 100}, {9, 70}}, amounts{{8, 100}, {8, 70}}, nil},
		"made up for with the next":     {amounts{{8, 100}, {9, 70}}, amounts{{8, 90}, {9, 80}}, nil},
		"too much, and then taken off":  {amounts{{8, 100}, {9, 70}}, amounts{{8, 110}, {9, 60}}, nil},
		"a negative day":                {amounts{{8, -30}, {9, 20}, {10, 70}}, amounts{{10, 60}}, nil},
		"missing":                       {amounts{{8, 100}, {9, 70}}, amounts{{9, 70}}, []string{"payout_missing 2026-09-08 1 -100"}},
		"one of equal ones is missing":  {amounts{{8, 70}, {9, 70}, {10, 70}}, amounts{{8, 70}, {10, 70}}, []string{"payout_missing 2026-09-09 1 -70"}},
		"short":                         {amounts{{8, 100}}, amounts{{8, 90}}, []string{"payout_mismatch 2026-09-08 1 -10"}},
		"paid twice":                    {amounts{{8, 100}}, amounts{{8, 100}, {8, 100}}, []string{"unexplained_credit 2026-09-08 1 100"}},
		"a credit between the payouts":  {amounts{{8, 100}, {10, 70}}, amounts{{8, 100}, {9, 5}, {10, 70}}, []string{"unexplained_credit 2026-09-09 1 5"}},
		"a credit before the first one": {amounts{{8, 100}}, amounts{{1, 55}, {8, 100}}, nil},
		"not yet due":                   {amounts{{31, 100}}, nil, nil},
	} {
		assert.Equal(t, c.want, found(withPayouts(t, c.payouts, c.credits).report()), name)
	}
}

func TestFailedPayoutIsMissingUntilALaterOneBringsIt(t *testing.T) {
	m := newMonth(t)
	m.payout(8, adapters.ChargeLine, 100).PayoutID = "po_1"
	assert.Equal(t, []string{"payout_missing 2026-09-08 1 -100"}, found(m.report()))
	m.payout(14, adapters.ChargeLine, 70)
	m.payout(14, adapters.ReturnedPayoutLine, 100).Reference = "po_1"
	m.credit(14, 170)
	report := m.report()
	assert.Equal(t, []any{recon.Tied, int64(170)}, []any{report.Result, report.Owed})
}

func TestCheckIsIncompleteWhereLinesOrStatementDoNotCoverItsDays(t *testing.T) {
	m := withPayouts(t, amounts{{8, 100}, {11, 70}}, amounts{{8, 100}, {11, 70}})
	result := func(first, last int) recon.RunResult {
		days := settlement.Days{First: september(first), Last: september(last)}
		return m.check().Report(days, days).Result
	}
	assert.Equal(t, recon.Tied, result(8, 13), "nothing is paid out at a weekend")
	assert.Equal(t, recon.Incomplete, result(8, 14))
	assert.Equal(t, recon.Incomplete, result(7, 11))
	m.statement.Last, m.credits = september(10), m.credits[:1]
	assert.Equal(t, recon.Incomplete, result(8, 11))
	m.credits = nil
	assert.Equal(t, recon.Differences, result(8, 11))
	assert.Equal(t, recon.Tied, result(9, 10))
}

// Lines, credits and decisions come and go in any order. The journal must always be what a first booking would give.
func TestBooksFollowTheLinesAndCreditsInAnyOrder(t *testing.T) {
	days, sums := rapid.IntRange(1, 12), rapid.SampledFrom([]int64{1000, 2000, 3000, 969, 1937})
	rapid.Check(t, func(t *rapid.T) {
		m := newMonth(t)
		m.sale("first", 1, 1000, 29)
		var ledger bookstest.Ledger
		bookings, credits := map[string]settlement.Booking{}, map[string]settlement.BookedCredit{}
		now := september(40).At(0, m.rules.Zone)
		book := func() (settlement.Check, int) {
			check := m.check()
			effects, changed := check.Rebook(slices.Collect(maps.Values(bookings)), now)
			more, credited := check.RebookCredits(slices.Collect(maps.Values(credits)), nil, now)
			for _, booking := range changed {
				bookings[booking.Payout] = booking
			}
			for _, credit := range credited {
				credits[credit.Reference] = credit
			}
			ledger.Write(t, books.Effects{Entries: append(effects.Entries, more.Entries...)}, now)
			return check, len(effects.Entries) + len(more.Entries)
		}
		order := rapid.SampledFrom([]string{"A", "B", "C"})
		t.Repeat(map[string]func(*rapid.T){
			"line": func(t *rapid.T) {
				gross := sums.Draw(t, "gross") * rapid.SampledFrom([]int64{1, 1, -1}).Draw(t, "sign")
				m.line(order.Draw(t, "order"), days.Draw(t, "day"), gross, rapid.Int64Range(28, 30).Draw(t, "rate")).Net += rapid.Int64Range(0, 1).Draw(t, "odd")
			},
			"order":    func(t *rapid.T) { m.order(order.Draw(t, "order"), days.Draw(t, "day"), sums.Draw(t, "amount")) },
			"hold":     func(t *rapid.T) { m.payout(7+days.Draw(t, "day"), adapters.HoldLine, -sums.Draw(t, "held")) },
			"credit":   func(t *rapid.T) { m.credit(7+days.Draw(t, "day"), sums.Draw(t, "credit")) },
			"withdraw": func(*rapid.T) { m.lines = m.lines[:max(len(m.lines)-1, 1)] },
			"decide": func(*rapid.T) {
				check := m.check()
				if at := slices.IndexFunc(check.Reviews(), func(r settlement.Reviewed) bool { return r.Differences[0].IsOfPayout() }); at >= 0 {
					m.accepted = check.Decide(check.Reviews()[at], books.BookOutside)
				}
			},
			"": func(t *rapid.T) {
				check, _ := book()
				report := check.Report(settlement.AllDays, settlement.Days{})
				_, again := book()
				require.Zero(t, again, "booking twice is booking once")
				require.Equal(t, report.Received, ledger.Sum(books.BankAccount, nil))
				require.Equal(t, report.Held, ledger.Sum(books.HeldAccount, nil))
				require.Equal(t, report.NotYetDue-report.Sum(books.PayoutMissing, books.PayoutMismatch), ledger.Sum(books.PayoutsDueAccount, nil))
			},
		})
	})
}
