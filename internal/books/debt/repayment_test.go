package debt_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
)

func TestOneTransferIsNotCountedTwiceHoweverLateItsRepaymentIsRecorded(t *testing.T) {
	repayment := debt.MadeAdjustment{AdvanceID: "a", Key: "k", MadeAt: now, Adjustment: debt.Adjustment{Kind: debt.Repayment, Amount: 30}}
	repay := func(d debt.Debt) debt.Change { return must(repayment.Apply(d, rules, nil, now)) }

	for daysLate, mayBeTheSame := range map[int]bool{-32: false, -31: true, 0: true, 32: true, 400: true} {
		creditedAt := now.Add(-time.Duration(daysLate) * 24 * time.Hour)
		credit := recon.Correction{Source: "b", Finding: recon.Finding{
			Kind: books.MissingInLedger, Reference: books.RowReference(1), Movement: books.Inward,
			OutsideAmount: 30, FirstAmount: 30, OutsideCurrency: "KRW", OutsideAt: &creditedAt,
		}}
		owed := owing(debt.Advance{}).Debts[0]

		repaid := repay(owed)
		_, err := debt.WithdrawalBehind(repaid.Advance, []debt.Transfer{*repaid.Transferred}, credit, rules)
		assert.Equal(t, mayBeTheSame, books.IsRefusal(err), "the credit is booked second, %d days late: %v", daysLate, err)

		booked, err := debt.WithdrawalBehind(owed.Advance, nil, credit, rules)
		require.NoError(t, err)
		booked.State = debt.Applied
		owed.Withdrawals = []debt.Withdrawal{booked}
		assert.Equal(t, mayBeTheSame, repay(owed).Transferred.InReview, "the credit is booked first, %d days late", daysLate)
	}
}

func TestReversalThatWritesOffAgainCountsWithAllThatIsForgiven(t *testing.T) {
	limit := books.SecondOperator{"KRW": 50}
	adjust := func(d debt.Debt, key string, adjustment debt.Adjustment) debt.Change {
		return must(debt.MadeAdjustment{AdvanceID: "a", Key: key, MadeAt: now, Adjustment: adjustment}.Apply(d, rules, limit, now))
	}
	// Of 100, the bank has paid 50, and 50 is written off. A repayment then undoes the write-off.
	d := owing(debt.Advance{CollectedAmount: 50}).Debts[0]
	d.Advance.Outstanding = 50
	d = adjust(d, "first", debt.Adjustment{Kind: debt.WriteOff}).Debt
	repaid := adjust(d, "repaid", debt.Adjustment{Kind: debt.Repayment, Amount: 50})
	d = repaid.Debt
	d.Transfers = []debt.Transfer{*repaid.Transferred}
	reversal := debt.Adjustment{Kind: debt.RepaymentReversal, Reverses: "repaid"}
	assert.Equal(t, int64(50), adjust(d, "reversal", reversal).Advance.WrittenOffAmount, "one operator may restore what one could forgive")

	// The bank returns its 50, and that is written off too.
	d.Advance.CollectedAmount, d.Advance.Outstanding = 50, 50
	d = adjust(d, "second", debt.Adjustment{Kind: debt.WriteOff}).Debt
	kept := adjust(d, "reversal", reversal)
	assert.Equal(t, int64(50), kept.Advance.WrittenOffAmount)
	require.Len(t, kept.Opens, 1)
	assert.Contains(t, limit.Actions(kept.Opens[0]), books.Approve)
}
