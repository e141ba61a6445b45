package settlement_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/settlement"
)

func TestLinesAtOneWrongRateAreOneDifferenceHoweverTheirFeesRound(t *testing.T) {
	m := newMonth(t).beforeAnyPayout()
	for i := range int64(207) {
		line := m.sale(fmt.Sprint(i), 1+int(i%20), 900+i*i*13, 0)
		fee := line.Gross * 335 / 10000
		line.Fee, line.FeeHasVAT = fee+fee/10, true
		line.Net = line.Gross - line.Fee
	}
	report := m.report()
	require.Len(t, report.Differences, 1)
	assert.Equal(t, []any{"3.35%", 207}, []any{report.Differences[0].Reference, report.Differences[0].Count})
	assert.Len(t, m.check().Reviews(), 1)
}

func TestEachLineIsHeldAgainstTheContract(t *testing.T) {
	raised := settlement.Terms{Since: september(15), Price: settlement.Price{Rate: rate("3.2%")}, VAT: *rate("10%"), BusinessDays: new(5)}
	for name, c := range map[string]struct {
		given func(*month)
		want  []string
	}{
		"a fee and its VAT are each a unit off": {func(m *month) {
			line := m.sale("A", 1, 100_000, 29)
			line.Fee, line.VAT, line.Net = line.Fee+1, line.VAT+1, line.Net-2
		}, nil},
		"a fee is two units off": {func(m *month) {
			line := m.sale("A", 1, 10_000, 29)
			line.Fee, line.Net = line.Fee+2, line.Net-2
		}, []string{"fee_mismatch 2.92% 1 -2"}},
		"only the VAT is wrong": {func(m *month) {
			line := m.sale("A", 1, 100_000, 29)
			line.VAT, line.Net = 2*line.VAT, line.Net-line.VAT
		}, []string{"fee_mismatch VAT 20% 1 -290"}},
		"the net is not the rest": {func(m *month) { m.sale("A", 1, 100_000, 29).Net -= 700 }, []string{"line_does_not_add_up A 1 -700"}},
		"the contract changes": {func(m *month) {
			m.rules.Contract = append(m.rules.Contract, raised)
			m.sale("early", 14, 100_000, 32)
			m.sale("late", 15, 100_000, 32)
		}, []string{"fee_mismatch 3.2% 1 -330"}},
		"a refund returns the fee of an earlier contract": {func(m *month) {
			m.rules.Contract = append(m.rules.Contract, raised)
			m.line("old", 16, -100_000, 29)
		}, nil},
		"a refund keeps the fee": {func(m *month) { m.line("old", 1, -100_000, 0) }, []string{"fee_mismatch 0% 1 -3190"}},
		"a refund keeps the fee, as agreed": {func(m *month) {
			m.rules.Contract[0].RefundReturnsFee = new(false)
			m.line("old", 1, -100_000, 0)
		}, nil},
		"a way to pay has a fixed fee": {func(m *month) {
			m.rules.Contract[0].Methods = map[string]settlement.Price{"transfer": {FixedFee: 300}}
			m.sale("A", 1, 100_000, 3).Method = "transfer"
			m.sale("B", 1, 100_000, 3)
		}, []string{"fee_mismatch 0.3% 1 2860"}},
		"two days' sales are paid two business days late": {func(m *month) {
			m.sale("A", 3, 100_000, 29).PayoutOn = string(september(14))
			m.sale("B", 4, 100_000, 29).PayoutOn = string(september(15))
		}, []string{"payout_late 2026-09-14 2 0"}},
		"there is no contract": {func(m *month) {
			m.rules.Contract = nil
			m.sale("A", 1, 100_000, 99)
		}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMonth(t).beforeAnyPayout()
			c.given(m)
			assert.Equal(t, c.want, found(m.report()))
		})
	}
}

func TestPayoutIsDueItsBusinessDaysAfterTheEndOfItsCycle(t *testing.T) {
	for want, terms := range map[books.Day]settlement.Terms{
		"2026-09-28": {BusinessDays: new(5)},
		"2026-09-17": {BusinessDays: new(0)},
		"2026-09-23": {BusinessDays: new(3), Cycle: settlement.Weekly},
		"2026-09-29": {BusinessDays: new(2), Cycle: settlement.Weekly, WeekEnds: "Wednesday"},
		"2026-10-06": {BusinessDays: new(3), Cycle: settlement.Monthly},
		"":           {},
	} {
		rules := newMonth(t).rules
		rules.Contract = settlement.Contract{terms}
		assert.Equal(t, want, rules.DueOn(september(17)))
	}
}

func TestRateNeedsItsPercentSignAndALineItsSign(t *testing.T) {
	for _, text := range []string{"0.5", "2,9%", "-1%", "100%", "2.90001%"} {
		assert.Error(t, new(settlement.Rate).UnmarshalText([]byte(text)), text)
	}
	_, _, err := newMonth(t).rules.Keep(adapters.SettlementLine{Kind: adapters.RefundLine, Currency: "KRW", Gross: 5, PayoutOn: "2026-09-01"})
	assert.ErrorContains(t, err, "wrong sign")
}

func TestOrdersAndLinesAreHeldAgainstEachOtherWhereBothReach(t *testing.T) {
	m := newMonth(t).beforeAnyPayout()
	m.sale("first", 2, 1000, 29)
	m.sale("last", 10, 1000, 29)
	m.order("never settled", 3, 4100)
	m.line("never ordered", 4, 5200, 29)
	m.order("discounted", 5, 900)
	m.line("discounted", 5, 1000, 29)
	m.sale("twice", 6, 3000, 29)
	m.line("twice", 6, 3000, 29)
	m.sale("refunded there", 7, 2000, 29)
	m.line("refunded there", 8, -2000, 29)
	m.order("cancelled before its capture", 7, 7000).Refunded = 7000
	m.order("after the lines", 11, 1000)
	m.line("before the orders", 1, 1000, 29)
	m.line("after the orders", 12, -1000, 29).Reference = "first"

	report := m.report()
	assert.Equal(t, []string{
		"missing_in_ledger never ordered 1 5200", "missing_outside never settled 1 -4100", "duplicate twice 1 3000",
		"unrecorded_reversal refunded there 1 -2000", "amount_mismatch discounted 1 100",
	}, found(report))
	assert.EqualValues(t, 4100+1000, report.Unsettled)
	assert.Equal(t, map[books.Day]int64{}, report.Coming)
	assert.Len(t, report.Unchecked, 3)
	assert.Len(t, m.check().Reviews(), 1)
}
