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
