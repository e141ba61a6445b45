package e2e_test

import (
	"cmp"
	"fmt"
	"io/fs"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

const cuttingOver = `{banks: {main: {}}, collection: {bank: main, mode: cutover, clean_days: 2}}`

func dayOf(r *rig.Rig) string { return r.Now().In(rig.Seoul).Format(time.DateOnly) }

func compare(r *rig.Rig, stage cutover.Stage, rows ...string) cutover.Comparison {
	r.T.Helper()
	file := r.File(strings.Join(append([]string{strings.Join(cutover.StageColumns[stage], ",")}, rows...), "\n") + "\n")
	args := []string{"cutover", "compare", string(stage), file, "--confirm", "--date", dayOf(r)}
	// Comparing twice must be comparing once.
	comparison := rig.RunJSON[cutover.Comparison](r, r.Run(args...).Status, args...)
	assert.Equal(r.T, min(len(comparison.Differences), 1), r.Run(args...).Status)
	return comparison
}

func export(r *rig.Rig, stage cutover.Stage) []string {
	r.T.Helper()
	return strings.Fields(r.Must("cutover", "export", string(stage), "--date", dayOf(r)))[1:]
}

func force(r *rig.Rig) {
	r.T.Helper()
	r.Must("cutover", "promote", "--force", "--reason", "in a hurry")
}

func TestWalkThroughInTheDocsRunsAsWritten(t *testing.T) {
	r := newRig(t, cuttingOver, `collection: {clean_days: 1}`).Start()
	r.Bank.Open("000000000000000000000042", 1_000_000)
	page, err := fs.ReadFile(repository, "docs/cutover.md")
	require.NoError(t, err)
	files, commands := map[string]string{}, 0
	for _, part := range regexp.MustCompile("(?s)### \\w+ ([\\d-]+):|```csv (\\S+)\n(.*?)```|```console\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		if part[1] != "" {
			r.SetTime(rig.At(part[1] + " 10:00:00"))
		}
		if part[2] != "" {
			files[part[2]] = r.File(part[3])
		}
		for _, step := range strings.Split(part[4], "$ tieout ")[1:] {
			command, printed, _ := strings.Cut(step, "\n")
			var args []string
			for _, word := range regexp.MustCompile(`"[^"]*"|\S+`).FindAllString(command, -1) {
				args = append(args, cmp.Or(files[word], strings.Trim(word, `"`)))
			}
			output := r.Run(args...)
			want := "(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(printed), `\.\.\.`, ".*") + "$"
			require.Regexp(t, want, strings.ReplaceAll(output.Stdout, "\r", ""), "%s\n%s", command, output.Stderr)
			r.UntilIdle()
			commands++
		}
	}
	assert.Greater(t, commands, 10)
	assert.Equal(t, []int64{90000}, debited(r))
	r.Must("verify")
}

func TestBankGetsNothingWhileTheOldBatchOwnsWithdrawalsWhateverIsEnqueuedOrConfigured(t *testing.T) {
	r := newRig(t, collecting)
	stop := r.Process("server")
	oneAdvance(r)
	r.Must("collect") // Planned in live mode, and still waiting when the cutover begins.
	stop()

	r.Configure(`collection: {mode: cutover, at: "09:00"}`)
	r.Start().UntilCount(1, "withdrawals WHERE state = 'dropped'")
	r.Configure(`collection: {mode: live}`)
	r.Process("worker")
	assert.Contains(t, r.Must("collect"), "not planned: withdrawals are the old batch's")
	r.Exec(`INSERT INTO work (kind, source, subject, due_at, age_from) SELECT 'collection:withdraw', 'main', reference, planned_at, planned_at FROM withdrawals`)
	enqueue(r, "bank-main", "collection:withdraw", `{"source":"main","subject":"anything"}`)
	r.UntilArchived("bank-main", 1)
	r.UntilIdle()

	assert.Equal(t, 2, r.Run("cutover", "promote", "withdrawals", "--force", "--reason", "x").Status, "not before targets")
	assert.Equal(t, 2, r.Run("cutover", "promote", "--force").Status, "forcing needs a reason")
	force(r)
	force(r)
	collect(r)
	r.Advance(24 * time.Hour)
	assert.Contains(t, collect(r).BlockedReason, "2026-03-03", "a day of the old batch's has not been taken in")
	r.UntilAlert("have not been taken in")
	assert.Empty(t, r.Bank.Requests())
}

func TestFaultInEachStageIsCaughtThereAndPromotionIsRefused(t *testing.T) {
	sound := map[cutover.Stage][]string{
		cutover.TargetsStage: {"a-1,seller-1,50000"}, cutover.WithdrawalsStage: {"a-1,50000,failed"}, cutover.LedgerStage: {"seller-1,50000,9950000"},
	}
	for i, fault := range []struct {
		rows []string
		want []books.RowDifference
	}{
		{[]string{"a-9,seller-1,7"}, []books.RowDifference{{Kind: "only_here", Key: "a-1", Here: "seller-1, 50000"}, {Kind: "only_there", Key: "a-9", There: "seller-1, 7"}}},
		{[]string{"a-1,50000,failed", "a-1,50000,failed"}, []books.RowDifference{{Kind: "field", Key: "a-1", Field: "amount", There: "50000 + 50000", Here: "50000"}}},
		{[]string{"seller-1,50000,10000000"}, []books.RowDifference{{Kind: "field", Key: "seller-1", Field: "available_limit", There: "10000000", Here: "9950000"}}},
	} {
		faulty := cutover.Stages[i]
		t.Run(string(faulty), func(t *testing.T) {
			r := newRig(t, cuttingOver).Start()
			oneAdvance(r)
			for day := range 2 {
				r.Advance(time.Duration(day) * 24 * time.Hour)
				for _, stage := range cutover.Stages {
					if stage == faulty && day == 1 {
						assert.Equal(t, fault.want, compare(r, stage, fault.rows...).Differences)
					} else {
						assert.Empty(t, compare(r, stage, sound[stage]...).Differences)
					}
				}
			}
			for range i {
				r.Must("cutover", "promote")
			}
			assert.Contains(t, r.Run("cutover", "promote").Stdout, "2 more clean days")
			r.UntilIdle()
			assert.Len(t, r.Alerts("disagree"), 1)
			r.Decide(r.UntilReview(books.CutoverDifference), books.OldBatchFault)
			r.Must("cutover", "promote", string(faulty))
		})
	}
}

func TestEmptyDayProvesNothingAndADayNotComparedBreaksTheStreak(t *testing.T) {
	r := newRig(t, cuttingOver).Start()
	streak := func() int { return rig.RunJSON[cutover.Status](r, 0, "cutover", "status").Stages[0].Streak }
	compare(r, cutover.TargetsStage)
	assert.Zero(t, streak())
	oneAdvance(r)
	for _, day := range []string{"2026-03-04", "2026-03-06", "2026-03-09"} {
		r.SetTime(rig.At(day + " 10:00:00"))
		compare(r, cutover.TargetsStage, "a-1,seller-1,50000")
	}
	assert.Equal(t, 2, streak(), "Thursday is missing, and a weekend is no gap")
	r.Advance(7 * 24 * time.Hour)
	assert.Zero(t, streak())
}

func TestOldBatchsDayIsHeldAgainstTheBankByTotalAndAnUnclearRowBlocksItsAdvance(t *testing.T) {
	r := newRig(t, cuttingOver, bankFromAPI).Start()
	oneAdvance(r)
	grant(r, "a-2", 1, 9000)
	r.Bank.Post("OLD BATCH", 50000, r.Now())
	r.Bank.Post("OLD BATCH", 9000, r.Now())
	assert.Empty(t, compare(r, cutover.WithdrawalsStage, "a-1,50000,succeeded", "a-2,9000,unclear").Differences)
	refused := r.Run("cutover", "compare", "withdrawals", r.File("advance_id,amount,outcome\na-1,50000,failed\n"), "--date", today)
	assert.Contains(t, refused.Stderr, "a-1 was taken in for 50000 as succeeded")
	compare(r, cutover.WithdrawalsStage, "a-1,50000,succeeded", "a-2,9000,unclear")
	force(r)
	r.Advance(24 * time.Hour)
	assert.Empty(t, export(r, cutover.TargetsStage))

	assert.Equal(t, []string{"OLD BATCH missing_in_ledger"}, reconcile(r, "main", today, recon.Differences).kinds())
	r.Decide(r.UntilReview(books.OldBatchUnclear), books.MarkSucceeded)
	status, _ := r.Send(http.MethodPost, decisionPath(r.UntilReview(books.MissingInLedger)), `{"action":"book_outside","reason":"x","version":1}`)
	assert.Equal(t, http.StatusConflict, status, "the credit has been booked since the run")
	assert.Equal(t, []string{recon.OnlyByTotal}, reconcile(r, "main", today, recon.Tied).Unproven)
	assert.Zero(t, seller(r, 1).Balance)
	r.Must("verify")
}

func TestEveryAdvanceIsCollectedExactlyOnceOverAMigrationWithARollback(t *testing.T) {
	r := newRig(t, cuttingOver, `collection: {skip_weekends: false, clean_days: 1}`).Start()
	addSeller(r, 1)
	collected, unknownToOldBatch, days := map[string]int{}, map[string]int{}, 0
	nextDay := func() {
		if days++; days > 1 {
			r.Advance(24 * time.Hour)
		}
		id := fmt.Sprint("a-", days)
		r.Put("/v1/advances/"+id, fmt.Sprintf(`{"seller_id":"seller-1","amount":%d,"due_on":%q}`, 1000*days, dayOf(r)))
		collect(r)
	}
	oldBatchWithdraws := func(targets []string) {
		var rows []string
		for _, target := range targets {
			cells := strings.Split(target, ",")
			collected[cells[0]]++
			rows = append(rows, cells[0]+","+cells[2]+",succeeded")
		}
		assert.Empty(t, compare(r, cutover.WithdrawalsStage, rows...).Differences)
	}
	oldBatchBooks := func() {
		rows := export(r, cutover.WithdrawalsStage)
		assert.Equal(t, rows, export(r, cutover.WithdrawalsStage))
		for _, row := range rows {
			if cells := strings.Split(row, ","); cells[2] == debt.Succeeded {
				unknownToOldBatch[cells[0]]--
			}
		}
	}

	nextDay()
	compare(r, cutover.TargetsStage, "a-1,seller-1,1000")
	oldBatchWithdraws([]string{"a-1,seller-1,1000"})
	r.Must("cutover", "promote")
	nextDay()
	oldBatchWithdraws(export(r, cutover.TargetsStage))
	r.Must("cutover", "promote")
	nextDay()
	oldBatchBooks()
	assert.Equal(t, 2, r.Run("cutover", "export", "targets", "--date", dayOf(r)).Status, "both would collect them")

	// The bank takes a-4 and denies it for two days. In between, withdrawals go back to the old batch.
	r.Bank.ChooseBehaviour(func(banksim.Request) banksim.Behaviour { return banksim.Behaviour{HiddenFor: 36 * time.Hour} })
	failWithdrawals(r, sim.ActThenDrop)
	nextDay()
	failWithdrawals(r, sim.NoFault)
	r.Bank.ChooseBehaviour(nil)
	assert.Contains(t, r.Must("cutover", "rollback", "--reason", "the bank is unwell"), "unresolved advances: a-4")
	grant(r, "a-extra", 1, 7)
	collect(r)
	oldBatchBooks()
	nextDay()
	oldBatchWithdraws(export(r, cutover.TargetsStage))
	oldBatchBooks()
	r.Must("cutover", "promote")

	nextDay()
	r.Decide(r.UntilReview(books.UnresolvedWithdrawal), books.AskAgain)
	r.UntilCount(0, "advances WHERE status <> 'collected'")
	oldBatchBooks()
	for _, debit := range r.Bank.Debits() {
		id := rig.Get[debt.Withdrawal](r, "/v1/withdrawals/"+debit.Reference).AdvanceID
		collected[id]++
		unknownToOldBatch[id]++
	}
	assert.Equal(t, map[string]int{"a-1": 1, "a-2": 1, "a-3": 1, "a-4": 1, "a-extra": 1, "a-5": 1, "a-6": 1}, collected)
	assert.Equal(t, map[string]int{"a-3": 0, "a-4": 0, "a-6": 0}, unknownToOldBatch)
	assert.Zero(t, seller(r, 1).Owed)
	assert.Contains(t, r.UntilAlert("rolled back"), "the bank is unwell")
	r.Must("verify")
}
