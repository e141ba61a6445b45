package e2e_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

const (
	bankFromAPI  = `banks: {main: {reconcile: {from: api, late_days: 0, ignore: [{name: fees, text: 수수료, direction: debit}]}}}`
	bankFromFile = `banks: {main: {reconcile: {from: file, late_days: 1}}}`
)

func TestDoubleWithdrawalAndReturnAreFoundAndBookedThroughTheSellersAccount(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI).Start()
	oneAdvance(r)
	addSeller(r, 2)
	grant(r, "a-2", 2, 7000)
	collect(r)
	references := map[int64]string{}
	for _, debit := range r.Bank.Debits() {
		references[debit.Amount] = debit.Reference
	}
	r.Bank.Post(references[50000], 50000, r.Now())
	r.Bank.Return(references[7000], r.Now())
	r.Bank.Post("이체수수료", -500, r.Now())
	r.Advance(24 * time.Hour)

	report := reconcile(r, "main", today, recon.Differences)
	assert.Equal(t, []string{references[50000] + " duplicate", references[7000] + " unrecorded_reversal"}, report.kinds())
	assert.Equal(t, []recon.SetAside{{Rule: "fees", Currency: "KRW", Tally: recon.Tally{Count: 1, Amount: -500}}}, report.SetAside)
	r.Decide(r.UntilReview(books.Duplicate), books.BookOutside)
	r.Decide(r.UntilReview(books.UnrecordedReversal), books.BookOutside)

	assert.Equal(t, int64(50000), seller(r, 1).Owed)
	assert.Equal(t, debt.AdvanceOpen, advance(r, "a-2").Status)
	assert.Equal(t, int64(7000), seller(r, 2).Balance)
	reconcile(r, "main", today, recon.Tied)
	r.Must("verify")
}

func TestRowWithoutAReferenceGetsASuggestedPartnerThatIsNeverAssumed(t *testing.T) {
	r := newRig(t, collecting, bankFromFile).Start()
	oneAdvance(r)
	collect(r)
	grant(r, "a-2", 1, 9000)
	r.Advance(24 * time.Hour)
	record(r, "main", today, today, "오픈뱅킹,50000,2026-03-03 10:00:30", "Shop 1,9000,2026-03-03 11:00:00")

	report := reconcile(r, "main", today, recon.Differences)
	assert.Equal(t, []string{"오픈뱅킹 missing_in_ledger", "Shop 1 missing_in_ledger"}, report.kinds())
	assert.Len(t, report.Awaited, 1)
	review := reviewOf(r, "오픈뱅킹")
	assert.Equal(t, r.Bank.Debits()[0].Reference, review.Evidence.Partner.Reference)
	assert.Equal(t, books.Pair, review.Actions[0])
	r.Decide(review, books.Pair)

	other := reviewOf(r, "Shop 1")
	shown := r.Must("review", "show", fmt.Sprint(other.ID))
	assert.Contains(t, shown, "Otherwise it goes to suspense, and the seller may be debited again.")
	assert.Contains(t, shown, fmt.Sprintf("pair on review %d by", review.ID))
	r.Must("review", "decide", fmt.Sprintf("%d@%d", other.ID, other.Version), "--action", "book_outside", "--advance", "a-2", "--reason", "theirs")
	assert.Equal(t, debt.AdvanceRepaid, advance(r, "a-2").Status)
	assert.Empty(t, reconcile(r, "main", today, recon.Tied).Awaited)
	r.Must("verify")
}

func TestBankThatCreditsOneSumADayIsComparedByThatSumEvenADayLate(t *testing.T) {
	r := newRig(t, collecting, bankFromFile, `banks: {main: {reconcile: {daily_sum: true}}}`).Start()
	addSeller(r, 1)
	for day := range 3 {
		grant(r, fmt.Sprint("a-", day), 1, 1000*(day+1))
		grant(r, fmt.Sprint("b-", day), 1, 500)
		collect(r)
		r.Advance(24 * time.Hour)
	}
	record(r, "main", today, today, "정산,1500,2026-03-03 23:00:00")
	assert.Equal(t, []string{recon.OnlyByTotal}, reconcile(r, "main", today, recon.Tied).Unproven)
	record(r, "main", "2026-03-04", "2026-03-05", "정산,2500,2026-03-05 01:00:00", "정산,3600,2026-03-05 23:00:00")
	assert.Empty(t, reconcile(r, "main", "2026-03-04", recon.Tied).Awaited)

	wrong := reconcile(r, "main", "2026-03-05", recon.Differences)
	assert.Equal(t, []string{"total:2026-03-05 amount_mismatch"}, wrong.kinds())
	r.Decide(r.UntilReview(books.AmountMismatch), books.BookOutside)
	assert.Equal(t, -100, r.Balance(books.SuspenseAccount, ""))
	reconcile(r, "main", "2026-03-05", recon.Tied)
}

func TestWithdrawalFailedInDoubtIsReplacedOnlyOnceACompleteRecordLacksIt(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI).Start()
	oneAdvance(r)
	failWithdrawals(r, sim.Drop)
	collect(r)
	failWithdrawals(r, sim.NoFault)
	r.Advance(time.Hour)
	r.Decide(r.UntilReview(books.UnresolvedWithdrawal), books.MarkFailed)

	r.Advance(24 * time.Hour)
	assert.Equal(t, debt.WaitsForProof, collect(r).Skipped[0].Why)
	reconcile(r, "main", today, recon.Tied)
	collect(r)
	assert.Len(t, r.Bank.Debits(), 1)
}

func TestImportingTwiceOrOverlappingFilesAddsEachRowOnceAndKeepsTwins(t *testing.T) {
	r := newRig(t, collecting, bankFromFile)
	const twin, early, late = "입금,100,2026-03-01 12:00:00", "입금,7,2026-02-28 12:00:00", "입금,9,2026-03-02 12:00:00"
	type imported struct {
		Added int
		Days  []string
	}
	take := func(rows ...string) imported {
		return rig.RunJSON[imported](r, 0, "statement", "import", "main", statementFile(r, rows...))
	}
	assert.Equal(t, imported{3, []string{"2026-02-28", "2026-03-01"}}, take(early, twin, twin))
	assert.Zero(t, take(twin, twin, early).Added)
	assert.Equal(t, 1, take(twin, twin, late).Added)
	assert.Empty(t, take("입금,1,2026-03-03 09:00:00").Days, "today has not ended")
	assert.Equal(t, 5, r.Count("records"))

	r.Must("statement", "import", "main", statementFile(r, twin), "--replace")
	assert.Equal(t, 4, r.Count("records"))
}

func TestStatementThatIsUnreadableUnbalancedOrOfAnotherAccountIsRefusedWhole(t *testing.T) {
	r := newRig(t, collecting, bankFromFile, `banks: {main: {reconcile: {account: "110-123-456789"}}}`)
	const good = "계좌번호,110-123-456789\n조회기간,2026.03.01 ~ 2026.03.02\n거래일시,출금액,입금액,잔액,내용\n" +
		"2026.03.02 10:00:00,0,\"1,000\",\"1,000\",가\n2026.03.02 11:00:00,300,0,700,나\n"
	for cause, content := range map[string]string{
		"row 5":           strings.Replace(good, ",300,", ",3OO,", 1),
		"does not add up": strings.Replace(good, ",700,", ",750,", 1),
		"another account": strings.Replace(good, "456789", "999999", 1),
	} {
		output := r.Run("statement", "import", "main", r.File(content))
		assert.Equal(t, 1, output.Status)
		assert.Contains(t, output.Stderr, cause)
	}
	assert.Zero(t, r.Count("records")+r.Count("coverage"))

	r.Must("statement", "import", "main", r.File(good))
	reconcile(r, "main", "2026-03-01", recon.Tied)
	require.Equal(t, recon.NoRecord, reconcile(r, "main", "2026-02-28", recon.Incomplete).Shortfall, "a missing file is not a quiet day")
}

// postPagesOfFees gives yesterday 60 fees, which is more than one page of the bank's list holds.
func postPagesOfFees(r *rig.Rig) {
	for n := range 60 {
		r.Bank.Post("수수료", -1, rig.At("2026-03-02 10:00:00").Add(time.Duration(n)*time.Second))
	}
}

func asksForLaterPage(request *http.Request) bool {
	return request.URL.Query().Get("befor_inquiry_trace_info") != ""
}

func TestBankListThatBreaksOffIsIncompleteAndStoresNothing(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI)
	postPagesOfFees(r)
	r.Bank.OverlapPages(2)
	r.Bank.ChooseFault(func(request *http.Request) sim.Fault {
		if asksForLaterPage(request) {
			return sim.CutOff
		}
		return sim.NoFault
	})
	for range 2 {
		assert.Equal(t, recon.FetchFailed, reconcile(r, "main", yesterday, recon.Incomplete).Shortfall)
	}
	assert.Zero(t, r.Count("records")+r.Count("reviews"))
	assert.Equal(t, 1, r.Count("outbox WHERE type = 'incomplete'"))

	r.Bank.SetFault(sim.NoFault)
	assert.Equal(t, 60, reconcile(r, "main", yesterday, recon.Tied).Totals[0].Ignored.Count)
}

func TestBankListThatChangesBetweenPagesIsCaughtByItsRunningBalance(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI)
	postPagesOfFees(r)
	backdate := sync.OnceFunc(func() { r.Bank.Post("수수료", -700, rig.At("2026-03-01 10:00:00")) })
	r.Bank.ChooseFault(func(request *http.Request) sim.Fault {
		if asksForLaterPage(request) {
			backdate()
		}
		return sim.NoFault
	})
	refused := r.Run("reconcile", "main", "--date", yesterday)
	assert.Equal(t, 2, refused.Status)
	assert.Contains(t, refused.Stdout, "the running balance breaks")
	assert.Zero(t, r.Count("records"))

	assert.Equal(t, 60, reconcile(r, "main", yesterday, recon.Tied).Totals[0].Ignored.Count)
}
