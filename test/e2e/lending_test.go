package e2e_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

// untilEvent waits for an event of the type, and returns the data of the first.
func untilEvent[Data any](r *rig.Rig, kind books.EventType) Data {
	r.T.Helper()
	var event struct {
		Type books.EventType
		Data json.RawMessage
	}
	r.Until("the producer hears "+string(kind), func() bool {
		for _, delivery := range r.Producer.Deliveries() {
			require.NoError(r.T, json.Unmarshal(delivery.Body, &event))
			if event.Type == kind {
				return true
			}
		}
		return false
	})
	var data Data
	require.NoError(r.T, json.Unmarshal(event.Data, &data))
	return data
}

func TestOneTransferRepaysSeveralAdvancesAndIsPairedWithOneCredit(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI, secondAbove40000).Start()
	oneAdvance(r)
	grantDue(r, "older", 30000, "2026-02-01")
	send := func(key, amount string) int {
		return statusOf(r.Send(http.MethodPut, "/v1/sellers/seller-1/repayments/"+key, `{"reason":"by transfer","amount":`+amount+`}`))
	}
	assert.Equal(t, []int{201, 200, 409, 409}, []int{send("t-1", "60000"), send("t-1", "60000"), send("t-1", "6000"), send("t-2", "600000")})
	assert.Equal(t, []int64{0, 20000}, []int64{advance(r, "older").Outstanding, advance(r, "a-1").Outstanding})
	assert.Len(t, r.Reviews(), 2, "each part is under the threshold, but the transfer is not")

	r.Bank.Post("Shop 1", 60000, r.Now())
	r.Advance(day)
	reconcile(r, "main", today, recon.Differences)
	assert.Equal(t, "older", openReview(r, books.MissingInLedger).Evidence.Partner.Reference)
	assert.Equal(t, http.StatusConflict, decideOpen(r, r.API.Token, books.MissingInLedger, books.BookOutside, `"advance_id":"a-1"`))
	decideOpen(r, r.API.Token, books.MissingInLedger, books.Pair)
	decideOpen(r, secondToken(r), books.MissingInLedger, books.Pair)
	assert.Empty(t, r.Reviews())
	assert.Equal(t, []int{60000, 0}, []int{r.Balance(books.BankAccount, "main"), r.Balance(books.TransfersAccount, "")})
	reconcile(r, "main", today, recon.Tied)
	assert.Equal(t, http.StatusConflict, reverseRepayment(r, "t-1"), "a part counts as the whole transfer")
	r.Must("verify")
}

func TestSellerShowsWhatIsOverdueAndTheConsoleItsAgeing(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	assert.Zero(t, seller(r, 1).OverdueAmount, "what is due today is not overdue")
	grantDue(r, "older", 30000, "2026-01-15")
	repay(r, "older", "part", 7000)
	r.Advance(day)
	overdue := seller(r, 1)
	assert.Equal(t, int64(73000), overdue.OverdueAmount)
	assert.Equal(t, books.Day("2026-01-15"), overdue.OverdueSince)
	assert.Regexp(t, `(?s)1 to 30 days.{0,40}50,000.*31 to 60 days.{0,40}23,000.*73,000`, signedIn(r, "ann", books.Viewer).read("/sellers"))
}

func TestProducerHearsOfADebitAheadOnceAndOfTheNextTry(t *testing.T) {
	r := newRig(t, collecting, `collection: {notice_days: 2, retry_after_days: [2]}`).Start()
	addSeller(r, 1)
	r.Bank.Open(banksim.Account(1), 0)
	grantDue(r, "saturday", 50000, "2026-03-07")
	grantDue(r, "thursday", 20000, "2026-03-05")
	soon := untilEvent[debt.AdvanceNews](r, books.AdvanceDueSoon)
	assert.Equal(t, []string{"thursday", "2026-03-05"}, []string{soon.ID, string(soon.DebitOn)})
	assert.Equal(t, 1, r.Count("outbox WHERE type = 'advance.due_soon'"))

	r.Advance(2 * day)
	collect(r)
	assert.Equal(t, books.Day("2026-03-09"), untilEvent[debt.FailureNews](r, books.WithdrawalFailed).NextTryOn)
	r.UntilCount(1, `outbox WHERE type = 'advance.due_soon' AND body::jsonb @> '{"data":{"id":"saturday","debit_on":"2026-03-09"}}'`)
	assert.Equal(t, 2, r.Count("outbox WHERE type = 'advance.due_soon'"))
}

func TestDaysRunEndsWithOneMessageAndEventsNameTheirMovement(t *testing.T) {
	r := newRig(t, collecting).Start()
	for n, id := range []string{"a-1", "a-2", "a-3"} {
		addSeller(r, n+1)
		grant(r, id, n+1, 10000*(n+1))
	}
	r.Bank.Open(banksim.Account(2), 0)
	r.Bank.Open(banksim.Account(3), 0)
	collect(r)
	message := r.UntilAlert("run has ended")
	assert.Contains(t, message, "Collected: 1 withdrawal, 10,000 KRW")
	assert.Contains(t, message, "Refused (no funds): 2 withdrawals, 50,000 KRW")
	news := untilEvent[debt.AdvanceNews](r, books.AdvanceCollected)
	assert.Equal(t, debt.Movement{Kind: books.CollectionEntry, Amount: 10000, Withdrawal: r.Bank.Debits()[0].Reference}, news.Movement)

	r.Advance(day)
	r.Bank.ChooseFault(func(*http.Request) sim.Fault { return sim.ActThenRubbish })
	r.Must("collect")
	r.UntilCount(2, "withdrawals WHERE state = 'sending' AND send_code <> ''")
	r.Advance(debt.AnswerPatience)
	assert.Contains(t, r.UntilAlert(tomorrow+": the day's run has ended"), "Still unclear: 2 withdrawals, 50,000 KRW")
	assert.Len(t, r.Alerts("run has ended"), 2)
}

func sendTransfer(r *rig.Rig, key, fields string) int {
	r.T.Helper()
	return statusOf(r.Send(http.MethodPut, "/v1/sellers/seller-1/repayments/"+key, `{"reason":"by transfer",`+fields+`}`))
}

func TestTransferIsReplayedAsItWasDividedThoughARestoreForgotAWithdrawal(t *testing.T) {
	r := newRig(t, collecting)
	r.Process("server")
	// In the gap, a-1 was debited and then the transfer repaid the two later advances.
	oneAdvance(r)
	grantDue(r, "a-2", 20000, "2026-03-04")
	grantDue(r, "a-3", 20000, "2026-03-05")
	const replay = `"amount":30000,"advances":[{"advance_id":"a-3","amount":10000},{"advance_id":"a-2","amount":20000}]`
	assert.Equal(t, []int{422, 201, 200, 200, 409}, []int{
		sendTransfer(r, "t-1", `"amount":30000,"advances":[{"advance_id":"a-2","amount":20000}]`),
		sendTransfer(r, "t-1", replay),
		sendTransfer(r, "t-1", replay),
		sendTransfer(r, "t-1", `"amount":30000`),
		sendTransfer(r, "t-1", `"amount":30000,"advances":[{"advance_id":"a-1","amount":30000}]`),
	})
	assert.Equal(t, []int64{50000, 0, 10000}, []int64{advance(r, "a-1").Outstanding, advance(r, "a-2").Outstanding, advance(r, "a-3").Outstanding})
	r.Must("verify")
}

func TestTransferDoesNotTakeTheKeyOfAnAdjustmentThatWaitsForApproval(t *testing.T) {
	r := newRig(t, collecting, secondAbove40000)
	r.Process("server")
	oneAdvance(r)
	require.Equal(t, http.StatusConflict, adjustFirst(r, "march", `"kind":"reduction","amount":45000`))
	require.Equal(t, http.StatusConflict, sendTransfer(r, "march", `"amount":41000`))
	r.Decide(openReview(r, books.RequestedAdjustment), books.Reject)
	assert.False(t, advance(r, "a-1").InReview)
}

func TestDaysMessageCountsRunsForSeveralDatesAndEachSplitPart(t *testing.T) {
	r := newRig(t, collecting, `banks: {main: {max_per_withdrawal: 20000}}`)
	r.Process("server")
	oneAdvance(r)
	grantDue(r, "older", 7000, "2026-02-01")
	r.Must("collect", "--date", "2026-02-02")
	r.Must("collect")
	r.Process("worker")
	r.Process("scheduler")
	assert.Contains(t, r.UntilAlert("run has ended"), "Collected: 4 withdrawals, 57,000 KRW")
}
