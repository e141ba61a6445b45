package e2e_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/recon"
)

func TestNothingIsSentWhileTheBankHasMoneyThatTheOldBatchDenies(t *testing.T) {
	for _, outcome := range []string{"failed", "unclear"} {
		t.Run(outcome, func(t *testing.T) {
			r := newRig(t, cuttingOver, bankFromAPI, `collection: {clean_days: 1}`).Start()
			oneAdvance(r)
			r.Bank.Post("OLD BATCH", 50000, r.Now())
			compare(r, cutover.TargetsStage, "a-1,seller-1,50000")
			compare(r, cutover.WithdrawalsStage, "a-1,50000,"+outcome)
			if outcome == "unclear" {
				r.Decide(r.UntilReview(books.OldBatchUnclear), books.MarkFailed)
			}
			r.Must("cutover", "promote")
			r.Must("cutover", "promote")
			r.Advance(24 * time.Hour)
			reconcile(r, "main", today, recon.Differences)
			collect(r)
			assert.Empty(t, r.Bank.Debits())
		})
	}
}

func TestDayWhoseTargetsWereExportedStaysTheOldBatchs(t *testing.T) {
	r := newRig(t, cuttingOver, `collection: {clean_days: 1}`).Start()
	oneAdvance(r)
	compare(r, cutover.TargetsStage, "a-1,seller-1,50000")
	compare(r, cutover.WithdrawalsStage, "a-1,50000,failed")
	r.Must("cutover", "promote")
	r.Must("cutover", "export", "targets", "--date", "2026-03-04")
	assert.Contains(t, r.Must("cutover", "promote"), "takes over on 2026-03-05")
	r.Advance(24 * time.Hour)
	collect(r)
	assert.Empty(t, r.Bank.Debits())
}

func TestCreditOfADayThatIsNotTakenInCannotBeBookedByDecision(t *testing.T) {
	r := newRig(t, cuttingOver, bankFromAPI).Start()
	oneAdvance(r)
	r.Bank.Post("OLD BATCH", 50000, r.Now())
	r.Advance(24 * time.Hour)
	reconcile(r, "main", today, recon.Differences)
	refused := r.Run("review", "decide", "1@1", "--action", "book_outside", "--advance", "a-1", "--reason", "theirs")
	assert.Contains(t, refused.Stdout, "have not been taken in")
	r.Must("cutover", "compare", "withdrawals", r.File("advance_id,amount,outcome\na-1,50000,succeeded\n"), "--date", today)
	r.UntilIdle()
	assert.Empty(t, r.Reviews())
	assert.Zero(t, seller(r, 1).Owed)
}

func TestOldBatchsDayThatIsTakenInAfterItsRunIsRunAgain(t *testing.T) {
	r := newRig(t, cuttingOver, bankFromAPI).Start()
	oneAdvance(r)
	r.Advance(24 * time.Hour)
	reconcile(r, "main", today, recon.Tied)
	r.Must("cutover", "compare", "withdrawals", r.File("advance_id,amount,outcome\na-1,50000,succeeded\n"), "--date", today)
	r.UntilAlert("main, 2026-03-03: incomplete: the record is empty, though the ledger moved")
}
