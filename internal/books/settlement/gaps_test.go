package settlement_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
)

// The sales of Friday the 4th, of Saturday and of Sunday are all due on Friday the 11th.
func TestUnpaidSaleOfAPayoutsLastDayLeavesTheCheckIncomplete(t *testing.T) {
	m := newMonth(t)
	m.credit(11, m.sale("friday", 4, 100_000, 29).Net)
	m.order("sunday", 6, 50_000)
	days := settlement.Days{First: september(11), Last: september(11)}
	assert.Equal(t, recon.Incomplete, m.check().Report(days, days).Result)
}

func TestUnpaidSaleBetweenTwoFilesIsFoundWithoutAContract(t *testing.T) {
	rules := newMonth(t).rules
	rules.Contract = nil
	file := func(sold, paid int) settlement.Batch {
		return settlement.Batch{Sales: settlement.Days{}.With(september(sold)), Payouts: settlement.Days{}.With(september(paid))}
	}
	kindOf := func(batches ...settlement.Batch) books.ReviewKind {
		item := settlement.Item{Reference: "A", Movement: books.Inward, Ledger: 100, LedgerCount: 1, BookedOn: september(6)}
		kind, _ := settlement.NewTally(rules, "KRW", nil).KindOf(item, settlement.Scope{Ledger: settlement.AllDays, Batches: batches})
		return kind
	}
	assert.Equal(t, books.MissingOutside, kindOf(file(7, 14), file(4, 11)))
	assert.Empty(t, kindOf(file(3, 10), file(7, 14)), "the payout of the 11th may have it")
}

func TestEqualCreditOfAnEarlierPayoutDoesNotHideAMissingOne(t *testing.T) {
	m := withPayouts(t, amounts{{8, 70}, {9, 70}}, amounts{{7, 70}, {9, 70}})
	assert.Equal(t, []string{"payout_missing 2026-09-08 1 -70"}, found(m.report()))
}

func TestEqualCreditOfALaterPayoutDoesNotHideAMissingOne(t *testing.T) {
	m := newMonth(t)
	net := m.sale("due on the 8th", 1, 100_000, 29).Net
	m.order("due on the 9th", 2, 100_000)
	m.credit(9, net)
	assert.Equal(t, []string{"payout_missing 2026-09-08 1 -96810"}, found(m.report()))
	m.credit(9, net)
	assert.Empty(t, found(m.report()))
}
