package e2e_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

// Changing a bank's record, ignoring a line or undoing a pairing must not have a seller debited or credited twice.

const ignoringCredits = `banks: {main: {reconcile: {ignore: [{name: credits, direction: credit}]}}}`

// failedInDoubt has an operator fail a withdrawal that the bank never answered, and goes on to the next day.
func failedInDoubt(r *rig.Rig) {
	r.T.Helper()
	oneAdvance(r)
	failWithdrawals(r, sim.Drop)
	collect(r)
	r.Advance(time.Hour)
	r.Decide(r.UntilReview(books.UnresolvedWithdrawal), books.MarkFailed)
	r.Advance(day)
}

func dryRun(r *rig.Rig) debt.Plan { return rig.RunJSON[debt.Plan](r, 0, "collect", "--dry-run") }

func TestWithdrawnUploadFreesNoAdvanceUntilAnotherStatementCoversItsDay(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate).Start()
	refusedYetTaken(r)
	record(r, "main", today, today, firstReference(r)+",50000,2026-03-03 10:00:30")
	r.UntilIdle()
	withdrawUpload(r, "main", 1)
	r.Advance(day)
	record(r, "main", tomorrow, tomorrow)
	r.UntilIdle()
	assert.Empty(t, dryRun(r).Targets)
	status, body := decideAs(r, r.API.Token, openReview(r, books.MissingInLedger), books.Accept)
	assert.Equal(t, http.StatusConflict, status)
	assert.Contains(t, body, "withdrawn")

	record(r, "main", today, today)
	r.UntilIdle()
	assert.Len(t, dryRun(r).Targets, 1)
}

func TestWithdrawnUploadThatWasNeverComparedStillHoldsTheAdvanceThatItShowedAsPaid(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate).Start()
	refusedYetTaken(r)
	record(r, "main", today, today)
	r.Must("statement", "import", "main", statementFile(r, firstReference(r)+",50000,2026-03-04 00:10:00"))
	r.UntilIdle()
	withdrawUpload(r, "main", 2)
	reconcile(r, "main", today, recon.Tied)
	assert.Empty(t, dryRun(r).Targets)
}

func TestDoubtComesBackWhenTheUploadThatClearedItIsWithdrawn(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate).Start()
	failedInDoubt(r)
	record(r, "main", today, today)
	r.UntilIdle()
	require.Len(t, dryRun(r).Targets, 1)

	withdrawUpload(r, "main", 1)
	record(r, "main", yesterday, yesterday)
	r.UntilIdle()
	assert.Equal(t, debt.WaitsForProof, dryRun(r).Skipped[0].Why)
}

func TestUndoingAPairingWithAFailedWithdrawalKeepsItsAdvanceHeld(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate).Start()
	refusedYetTaken(r)
	record(r, "main", today, today, "오픈뱅킹,50000,2026-03-03 10:10:00")
	r.UntilIdle()
	credit := reviewOf(r, "오픈뱅킹")
	said := r.Must("review", "decide", fmt.Sprint(credit.ID, "@", credit.Version), "--action", "pair", "--partner", firstReference(r), "--reason", "ours")
	assert.Contains(t, said, fmt.Sprintf("What is left, 50,000 KRW, is in review %d.", reviewOf(r, firstReference(r)).ID))
	r.Must("review", "undo", fmt.Sprint(credit.ID), "--reason", "not sure")
	reconcile(r, "main", today, recon.Differences)
	assert.Empty(t, dryRun(r).Targets)

	r.Decide(reviewOf(r, "오픈뱅킹"), books.Accept)
	r.UntilIdle()
	assert.Empty(t, dryRun(r).Targets, "matching again clears no doubt")
	reconcile(r, "main", today, recon.Tied)
	assert.Len(t, dryRun(r).Targets, 1)
}

func TestIgnoreRuleSetsAsideNoCreditThatHoldsAnAdvanceBack(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate).Start()
	refusedYetTaken(r)
	addSeller(r, 2)
	grant(r, "a-2", 2, 7000)
	record(r, "main", today, today, firstReference(r)+",50000,2026-03-03 10:00:30", "a-2,7000,2026-03-03 11:00:00", "이자,3,2026-03-03 12:00:00")
	r.UntilIdle()
	require.Empty(t, dryRun(r).Targets)

	r.Configure(ignoringCredits)
	r.Run("reconcile", "main", "--date", today)
	assert.Empty(t, dryRun(r).Targets)
	assert.Len(t, r.Reviews(), 2)
}

func TestIgnoreRuleSetsAsideNoCreditThatCouldBeADoubtfulWithdrawal(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate, ignoringCredits).Start()
	failedInDoubt(r)
	record(r, "main", today, today, "오픈뱅킹,50000,2026-03-03 10:10:00", "이자,3,2026-03-03 12:00:00")
	r.UntilIdle()
	assert.Equal(t, []string{"오픈뱅킹 missing_in_ledger"}, stored(r, "main", today).kinds())
	assert.Empty(t, dryRun(r).Targets)

	r.Decide(reviewOf(r, "오픈뱅킹"), books.Accept)
	reconcile(r, "main", today, recon.Tied)
	assert.Len(t, dryRun(r).Targets, 1)
}

func TestReplacementThatDropsAWithdrawalsCreditFreesItsAdvanceOnlyByARun(t *testing.T) {
	r := newRig(t, collecting, `banks: {main: {reconcile: {from: file, late_days: 1}}}`).Start()
	refusedYetTaken(r)
	record(r, "main", today, today, firstReference(r)+",50000,2026-03-03 10:00:30")
	r.UntilIdle()
	r.Must("statement", "import", "main", statementFile(r), "--currency", "KRW", "--from", today, "--replace")
	r.UntilIdle()
	assert.Empty(t, dryRun(r).Targets, "the bank may yet post it on the late day")

	r.Advance(day)
	record(r, "main", tomorrow, tomorrow)
	r.UntilIdle()
	assert.Len(t, dryRun(r).Targets, 1)
}

func TestListThatLacksAWithdrawalsStoredCreditPutsItInDoubt(t *testing.T) {
	r := newRig(t, collecting, `banks: {main: {reconcile: {from: file, late_days: 1}}}`).Start()
	oneAdvance(r)
	r.Bank.Open(banksim.Account(1), 0)
	collect(r)
	r.Bank.Post("이자", 3, r.Now())
	r.Advance(day)
	record(r, "main", today, today, firstReference(r)+",50000,2026-03-03 10:00:30")
	r.UntilIdle()

	r.Configure(`banks: {main: {reconcile: {from: api}}}`)
	assert.Equal(t, []string{"이자 missing_in_ledger"}, reconcile(r, "main", today, recon.Differences).kinds())
	assert.Equal(t, debt.WaitsForProof, dryRun(r).Skipped[0].Why)
}

func TestOnePersonCannotTakeAwayARowWhoseReviewNeedsTwo(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate, `second_operator_above: {KRW: 1000}`).Start()
	refusedYetTaken(r)
	credit := firstReference(r) + ",50000,2026-03-03 10:00:30"
	record(r, "main", today, today, credit, "another-account,9000,2026-03-03 11:00:00")
	r.UntilIdle()
	r.Must("statement", "import", "main", statementFile(r, credit), "--currency", "KRW", "--replace")
	withdrawUpload(r, "main", 1)
	for _, args := range [][]string{
		{"import", "main", statementFile(r), "--currency", "KRW", "--from", today, "--replace"},
		{"withdraw", "main", "2", "--reason", "the wrong file"},
	} {
		output := r.Run(append([]string{"statement"}, args...)...)
		assert.Equal(t, 1, output.Status)
		assert.Contains(t, output.Stderr, "needs two operators")
	}
	r.UntilIdle()
	assert.Equal(t, 1, r.Count("records"))
	assert.Empty(t, dryRun(r).Targets)

	review := reviewOf(r, firstReference(r))
	r.Decide(review, books.Accept)
	require.Equal(t, http.StatusOK, statusOf(decideAs(r, secondToken(r), review, books.Accept)))
	withdrawUpload(r, "main", 2)
}

func TestReturnThatWasBookedFromAFileFreesNoAdvanceOnceThatFileIsGone(t *testing.T) {
	for name, args := range map[string][]string{
		"withdrawn":        {"withdraw", "main", "2", "--reason", "the wrong file"},
		"replaced by none": {"import", "main", "--currency", "KRW", "--from", tomorrow, "--replace"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, collecting, bankNeverLate).Start()
			oneAdvance(r)
			collect(r)
			r.Advance(2 * day)
			returned := firstReference(r) + ",-50000,2026-03-04 09:00:00"
			record(r, "main", today, today, firstReference(r)+",50000,2026-03-03 10:00:30")
			record(r, "main", tomorrow, tomorrow, returned)
			r.Decide(r.UntilReview(books.UnrecordedReversal), books.BookOutside)
			r.UntilIdle()
			r.Advance(7 * day)
			require.Len(t, dryRun(r).Targets, 1)

			if args[0] == "import" {
				args = append(args, statementFile(r))
			}
			r.Must(append([]string{"statement"}, args...)...)
			assert.Empty(t, dryRun(r).Targets)
			r.UntilIdle()
			r.Run("reconcile", "main", "--date", today)
			assert.Empty(t, dryRun(r).Targets)

			record(r, "main", tomorrow, tomorrow, returned)
			r.UntilIdle()
			assert.Len(t, dryRun(r).Targets, 1, "the bank's record has the return again")
			assert.Zero(t, r.Count("reconciliations WHERE result <> 'tied'"))
			r.Must("verify")
		})
	}
}

func TestDoubtComesBackWhenACorrectedRecordAddsACreditThatCouldBeTheWithdrawal(t *testing.T) {
	for name, basis := range map[string]string{"from a file": bankNeverLate, "from the API": `banks: {main: {reconcile: {from: api, late_days: 0}}}`} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, collecting, basis).Start()
			failedInDoubt(r)
			if basis == bankNeverLate {
				record(r, "main", today, today)
			}
			reconcile(r, "main", today, recon.Tied)
			r.UntilIdle()
			require.Len(t, dryRun(r).Targets, 1)

			r.Bank.Post("오픈뱅킹", 50000, rig.At("2026-03-03 10:10:00"))
			if basis == bankNeverLate {
				record(r, "main", today, today, "오픈뱅킹,50000,2026-03-03 10:10:00")
				assert.Empty(t, dryRun(r).Targets)
			}
			reconcile(r, "main", today, recon.Differences)
			r.UntilIdle()
			assert.Empty(t, dryRun(r).Targets)

			r.Decide(r.UntilReview(books.MissingInLedger), books.Accept)
			reconcile(r, "main", today, recon.Tied)
			assert.Len(t, dryRun(r).Targets, 1)
			reconcile(r, "main", today, recon.Tied)
			assert.Len(t, dryRun(r).Targets, 1)
		})
	}
}

func TestCreditThatWasIgnoredBeforeItsWithdrawalWasFailedKeepsTheDoubt(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate, ignoringCredits)
	r.Process("server")
	stopWorker := r.Process("worker")
	oneAdvance(r)
	failWithdrawals(r, sim.Drop)
	collect(r)
	r.Advance(time.Hour)
	r.UntilReview(books.UnresolvedWithdrawal)
	r.Advance(2 * day)
	record(r, "main", today, tomorrow, "오픈뱅킹,50000,2026-03-03 10:10:00")
	r.UntilIdle()
	stopWorker()

	r.Decide(r.UntilReview(books.UnresolvedWithdrawal), books.MarkFailed)
	r.Advance(day)
	r.Run("reconcile", "main", "--date", tomorrow)
	assert.Empty(t, dryRun(r).Targets)
	assert.Equal(t, []string{"오픈뱅킹 missing_in_ledger"}, stored(r, "main", today).kinds())
}

func TestLineThatWasBookedUnderItsPartnerIsNotBookedAgainAfterAnUndo(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate).Start()
	refusedYetTaken(r)
	record(r, "main", today, today, "오픈뱅킹,50000,2026-03-03 10:10:00")
	r.UntilIdle()
	credit := reviewOf(r, "오픈뱅킹")
	decideWith(r, credit, "--action", "pair", "--partner", firstReference(r))
	r.Decide(reviewOf(r, firstReference(r)), books.BookOutside)
	status, body := r.Send(http.MethodPost, fmt.Sprintf("/v1/reviews/%d/undo", credit.ID), `{"reason":"not sure"}`)
	require.Equal(t, http.StatusOK, status, body)

	status, body = decideAs(r, r.API.Token, reviewOf(r, "오픈뱅킹"), books.BookOutside, `"advance_id":"a-1"`)
	assert.Equal(t, http.StatusConflict, status)
	assert.Contains(t, body, "was booked under "+firstReference(r))
	assert.Equal(t, 50000, r.Balance(books.BankAccount, "main"))

	r.Decide(reviewOf(r, firstReference(r)), books.ReverseOurs)
	reconcile(r, "main", today, recon.Differences)
	assert.Empty(t, dryRun(r).Targets)
	decideWith(r, reviewOf(r, "오픈뱅킹"), "--action", "book_outside", "--advance", "a-1")
	r.UntilIdle()
	assert.Equal(t, 50000, r.Balance(books.BankAccount, "main"))
	assert.Equal(t, debt.AdvanceRepaid, advance(r, "a-1").Status)
	assert.Equal(t, recon.Tied, stored(r, "main", today).Result)
	r.Must("verify")
}

func TestPairRefusesAWithdrawalThatIsTiedAsPartOfItsDaysSum(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate, `banks: {main: {reconcile: {daily_sum: true}}}`).Start()
	oneAdvance(r)
	collect(r)
	r.Advance(day)
	record(r, "main", today, today, "일괄입금,50000,2026-03-03 17:00:00", "홍길동,7000,2026-03-03 18:00:00")
	r.UntilIdle()
	status, body := decideAs(r, r.API.Token, reviewOf(r, "홍길동"), books.Pair, fmt.Sprintf(`"partner":%q`, firstReference(r)))
	assert.Equal(t, http.StatusUnprocessableEntity, status)
	assert.Contains(t, body, "its day's sum")
}

func TestDayWhoseRecordChangedAfterItsRunProvesNoWithdrawalAbsent(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate)
	r.Process("server")
	stopWorker := r.Process("worker")
	failedInDoubt(r)
	record(r, "main", yesterday, today)
	r.UntilIdle()
	require.Len(t, dryRun(r).Targets, 1)
	stopWorker()

	record(r, "main", yesterday, today, "오픈뱅킹,50000,2026-03-03 10:10:00")
	reconcile(r, "main", yesterday, recon.Tied)
	assert.Empty(t, dryRun(r).Targets)
}
