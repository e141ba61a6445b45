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
	"golang.org/x/sync/errgroup"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/internal/sim/world"
	"github.com/tieout/tieout/test/rig"
)

const (
	collecting = `{banks: {main: {}}, collection: {bank: main, mode: live}}`
	today      = "2026-03-03"
)

func sellerID(n int) string { return fmt.Sprint("seller-", n) }

// addSeller adds a seller with a limit of ten million won, and that much in the bank.
func addSeller(r *rig.Rig, n int) {
	r.T.Helper()
	r.Bank.Open(banksim.Account(n), 10_000_000)
	r.Put("/v1/sellers/"+sellerID(n),
		fmt.Sprintf(`{"name":"Shop %d","currency":"KRW","limit":10000000,"bank_account":{"fintech_use_num":%q}}`, n, banksim.Account(n)))
}

func grant(r *rig.Rig, id string, seller, amount int) {
	r.T.Helper()
	r.Put("/v1/advances/"+id, fmt.Sprintf(`{"seller_id":%q,"amount":%d,"due_on":%q}`, sellerID(seller), amount, today))
}

// oneAdvance gives seller 1 the advance a-1 of 50,000 won.
func oneAdvance(r *rig.Rig) {
	r.T.Helper()
	addSeller(r, 1)
	grant(r, "a-1", 1, 50000)
}

func advance(r *rig.Rig, id string) debt.Advance {
	return rig.Get[debt.Advance](r, "/v1/advances/"+id)
}
func seller(r *rig.Rig, n int) debt.Seller {
	return rig.Get[debt.Seller](r, "/v1/sellers/"+sellerID(n))
}

func repay(r *rig.Rig, id, key string, amount int) {
	r.T.Helper()
	r.Put("/v1/advances/"+id+"/adjustments/"+key, fmt.Sprintf(`{"kind":"repayment","amount":%d,"reason":"by transfer"}`, amount))
}

func collect(r *rig.Rig) debt.Plan {
	r.T.Helper()
	plan := rig.RunJSON[debt.Plan](r, 0, "collect")
	r.UntilIdle()
	return plan
}

func failWithdrawals(r *rig.Rig, fault sim.Fault) {
	r.Bank.ChooseFault(func(request *http.Request) sim.Fault {
		if banksim.IsWithdrawal(request) {
			return fault
		}
		return sim.NoFault
	})
}

// assertBooksEqualBank holds the journal against what the bank really took, and checks every invariant.
func assertBooksEqualBank(r *rig.Rig) {
	r.T.Helper()
	var taken int64
	for _, debit := range r.Bank.Debits() {
		if !debit.Returned {
			taken += debit.Amount
		}
	}
	assert.EqualValues(r.T, taken, r.Balance(books.BankAccount, "main"))
	r.Must("verify")
}

func TestCollectionChangesJournalAdvanceBalanceLimitWalletAndSendsTheEvent(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	assert.Equal(t, int64(9_950_000), seller(r, 1).AvailableLimit)

	assert.Contains(t, r.Must("collect", "--dry-run"), "50,000 KRW from 1 advance would be planned")
	assert.Zero(t, r.Count("withdrawals")+r.Count("collection_runs"))
	r.Must("collect")
	collect(r)

	assert.Len(t, r.Bank.Requests(), 1)
	assert.Equal(t, debt.AdvanceRepaid, advance(r, "a-1").Status)
	assert.Equal(t, int64(10_000_000), seller(r, 1).AvailableLimit)
	wallet := rig.Get[struct{ Items []debt.WalletLine }](r, "/v1/sellers/seller-1/wallet").Items
	require.Len(t, wallet, 2)
	assert.Equal(t, []int64{-50000, 0, 50000, 50000}, []int64{wallet[0].Amount, wallet[0].BalanceAfter, wallet[1].Amount, wallet[1].BalanceAfter})
	assert.Equal(t, []string{"advance.collected"}, r.Events("a-1"))
	assert.Equal(t, 1, r.Count("inquiries WHERE prompt = 'asking'"), "even a success is confirmed")
	assertBooksEqualBank(r)

	assert.Equal(t, "account,holder,currency,amount,debit,credit\nadvances,seller-1,KRW,0,0,\nbank,main,KRW,50000,50000,\npayouts,,KRW,-50000,,50000",
		strings.ReplaceAll(strings.TrimPrefix(r.Must("export", "balances", "--as-of", today), "\ufeff"), "\r", ""))
	assert.Len(t, strings.Split(r.Must("export", "journal", "--from", today, "--to", today), "\n"), 5)
	assert.Len(t, strings.Split(r.Must("export", "journal", "--to", "2026-03-02"), "\n"), 1)
	for _, table := range []string{"sellers", "inquiries", "outbox", "credentials"} {
		assert.Zero(t, r.Count(table+" t WHERE strpos(t::text, $1) > 0", banksim.Account(1)), "%s holds the account", table)
	}
}

func TestUnreliableBankDebitsEachAdvanceAtMostOnceAndTheBooksEqualIt(t *testing.T) {
	r := newRig(t, collecting, `banks: {main: {timeout: 1s, outage_after: 100, ask_after: [20ms, 300ms, 300ms, 300ms, 300ms]}}`).Start()
	r.Process("worker")
	faults := []sim.Fault{sim.ActThenHang, sim.ActThenDrop, sim.ActThenRubbish, sim.CutOff, sim.Drop, sim.Hang, sim.ServerError, sim.ErrorPage}
	behaviours := []banksim.Behaviour{{InProgressFor: 500 * time.Millisecond}, {HiddenFor: 500 * time.Millisecond}}
	const neverArrive = 4
	var mutex sync.Mutex
	r.Bank.ChooseFault(func(request *http.Request) (fault sim.Fault) {
		mutex.Lock()
		defer mutex.Unlock()
		if banksim.IsWithdrawal(request) && len(faults) > 0 {
			fault, faults = faults[0], faults[1:]
		}
		return fault
	})
	r.Bank.ChooseBehaviour(func(request banksim.Request) banksim.Behaviour { return behaviours[request.Amount%2] })
	for n := range 12 {
		addSeller(r, n)
		grant(r, fmt.Sprint("a-", n), n, 10000+n)
	}
	collect(r)
	assert.Empty(t, collect(r).Targets, "an advance under review is not collected again")

	assert.Len(t, r.Bank.Requests(), 12-neverArrive)
	assert.Equal(t, 12-neverArrive, r.Count("advances WHERE status = 'collected'"))
	assert.Len(t, r.Reviews(), neverArrive)
	assertBooksEqualBank(r)

	for _, task := range r.UntilArchived("bank-main", neverArrive) {
		require.NoError(t, r.Queues.RunTask("bank-main", task.ID))
	}
	r.UntilCount(neverArrive, "work WHERE attempts = 6")
	assert.Len(t, r.Bank.Requests(), 12-neverArrive, "running a dead task only asks")
}

func TestWithdrawalFailedByAPersonIsReplacedNoSoonerThanTheNextBusinessDay(t *testing.T) {
	r := newRig(t, collecting).Start()
	r.SetTime(rig.At("2026-03-06 10:00:00")) // A Friday.
	oneAdvance(r)
	failWithdrawals(r, sim.Drop)
	collect(r)
	failWithdrawals(r, sim.NoFault)
	review := r.UntilReview(books.UnresolvedWithdrawal)
	assert.True(t, advance(r, "a-1").InReview)

	status, body := r.Send(http.MethodPost, decisionPath(review), fmt.Sprintf(`{"action":"mark_failed","reason":"x","version":%d}`, review.Version))
	assert.Equal(t, http.StatusConflict, status)
	assert.Contains(t, body, "may still be on its way")
	r.Advance(11 * time.Minute)
	r.Decide(review, books.MarkFailed)
	assert.Empty(t, collect(r).Targets)
	r.Advance(24 * time.Hour)
	assert.Empty(t, collect(r).Targets)

	r.Advance(48 * time.Hour)
	collect(r)
	assert.ElementsMatch(t, []string{"review.opened", "withdrawal.failed", "advance.collected"}, r.Events("a-1"))
	assert.Len(t, r.Bank.Debits(), 1)
	assertBooksEqualBank(r)
}

func TestRequestThatReachesTheBankAfterItWasFailedIsFoundBeforeItsReplacementGoes(t *testing.T) {
	r := newRig(t, collecting, `banks: {main: {timeout: 500ms, not_found_after: 1h, ask_after: [20ms, 2h]}}`).Start()
	oneAdvance(r)
	arrived, release := holdRequests(r, &r.Bank.Faults, banksim.IsWithdrawal)
	r.Must("collect")
	<-arrived
	r.UntilCount(1, "work WHERE kind = 'collection:confirm' AND attempts = 1")
	r.Advance(2 * time.Hour)
	r.UntilCount(1, "withdrawals WHERE state = 'failed'")

	release()
	r.Until("the bank takes the money", func() bool { return len(r.Bank.Debits()) == 1 })
	r.Advance(24 * time.Hour)
	collect(r)
	assert.Len(t, r.Bank.Requests(), 1)
	r.Decide(r.UntilReview(books.LateSuccess), books.BookOutside)
	assert.Equal(t, debt.AdvanceRepaid, advance(r, "a-1").Status)
	assertBooksEqualBank(r)
}

func TestSignOfSuccessForbidsAnAutomaticFailure(t *testing.T) {
	r := newRig(t, collecting, `banks: {main: {not_found_after: 1h, ask_after: [2h]}}`).Start()
	oneAdvance(r)
	r.Bank.ChooseBehaviour(func(banksim.Request) banksim.Behaviour { return banksim.Behaviour{HiddenFor: 100 * time.Hour} })
	r.Must("collect")
	r.UntilCount(1, "withdrawals WHERE sign_of_success")
	r.Advance(3 * time.Hour)

	r.Decide(r.UntilReview(books.UnresolvedWithdrawal), books.MarkSucceeded)
	assert.Equal(t, debt.AdvanceRepaid, advance(r, "a-1").Status)
	assertBooksEqualBank(r)
}

// breakWrites makes Postgres fail each statement that makes the change, until the returned function is called.
func breakWrites(r *rig.Rig, change string) (fix func()) {
	r.Exec(`CREATE FUNCTION injected() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'injected failure'; END $$`)
	r.Exec(`CREATE TRIGGER injected AFTER ` + change + ` EXECUTE FUNCTION injected()`)
	return func() { r.Exec(`DROP FUNCTION injected CASCADE`) }
}

func TestFailureAfterAnyWriteOfApplyLeavesAllChangesOrNone(t *testing.T) {
	for name, change := range map[string]string{
		"journal":    "INSERT ON journal",
		"advance":    "UPDATE ON advances FOR EACH ROW WHEN (NEW.outstanding = 0)",
		"seller":     "UPDATE ON sellers",
		"wallet":     "INSERT ON wallet",
		"event":      "INSERT ON outbox FOR EACH ROW WHEN (NEW.type = 'advance.collected')",
		"withdrawal": "UPDATE ON withdrawals FOR EACH ROW WHEN (NEW.state = 'applied')",
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, collecting).Start()
			oneAdvance(r)
			fix := breakWrites(r, change)
			r.Must("collect")
			r.UntilCount(1, "work WHERE last_result LIKE '%injected failure%'")
			assert.Equal(t, int64(50000), seller(r, 1).Balance)
			assert.Zero(t, advance(r, "a-1").CollectedAmount)
			assert.Equal(t, []int{2, 1, 0}, []int{r.Count("journal"), r.Count("wallet"), r.Count("outbox")})
			r.Must("verify")

			calls := len(r.Bank.Calls())
			fix()
			r.UntilCount(1, "advances WHERE status = 'collected'")
			assert.Len(t, r.Bank.Calls(), calls, "apply is retried without the bank")
			assertBooksEqualBank(r)
		})
	}
}

func TestApplyThatKeepsFailingIsHandedOver(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	fix := breakWrites(r, "INSERT ON wallet")
	r.Must("collect")
	r.UntilCount(1, "work WHERE last_result LIKE '%injected failure%'")
	r.Advance(25 * time.Hour)
	review := r.UntilReview(books.UnappliedWithdrawal)
	fix()
	r.Decide(review, books.MarkSucceeded)
	assertBooksEqualBank(r)
}

func TestManyAdvancesOfOneSellerWithOverlappingTasksGiveExactBalances(t *testing.T) {
	r := newRig(t, collecting, `banks: {main: {concurrency: 16}}`).Start()
	r.Process("worker")
	addSeller(r, 1)
	for n := range 60 {
		grant(r, fmt.Sprint("a-", n), 1, 1000+n)
	}
	var planners errgroup.Group
	for range 3 {
		planners.Go(func() error { r.Run("collect"); return nil })
	}
	require.NoError(t, planners.Wait())
	// Taking every lease and task away makes each row run again beside the attempt that still has it.
	for range 10 {
		calls := len(r.Bank.Calls())
		r.Exec(`UPDATE work SET lease_until = NULL, queued = false WHERE id IN (SELECT id FROM work WHERE source = 'main' FOR UPDATE SKIP LOCKED)`)
		r.Until("the work goes on", func() bool { return len(r.Bank.Calls()) > calls || r.Count("work WHERE source = 'main'") == 0 })
	}
	r.UntilIdle()

	assert.Len(t, r.Bank.Requests(), 60)
	assert.Zero(t, seller(r, 1).Balance)
	assert.Len(t, r.Events("advance.collected"), 60)
	assert.NotContains(t, r.Logs(), "deadlock")
	assertBooksEqualBank(r)
}

func TestRepaymentThatRacesAWithdrawalIsBookedAndTheExcessOwedToTheSeller(t *testing.T) {
	r := newRig(t, collecting, `banks: {main: {timeout: 5m}}`).Start()
	oneAdvance(r)
	arrived, release := holdRequests(r, &r.Bank.Faults, banksim.IsWithdrawal)
	r.Must("collect")
	<-arrived
	repay(r, "a-1", "transfer-1", 30000)
	release()
	review := r.UntilReview(books.ExcessCollected)
	assert.Equal(t, int64(30000), review.Amount)
	assert.Equal(t, int64(30000), seller(r, 1).Owed)

	repay(r, "a-1", "transfer-2", 5000)
	assert.Equal(t, -35000, r.Balance(books.OwedAccount, "seller-1"))
	r.Decide(r.UntilReview(books.ExcessCollected), books.MarkPaidBack)
	assert.Zero(t, seller(r, 1).Owed+seller(r, 1).Balance)
	assert.False(t, advance(r, "a-1").InReview)
	assertBooksEqualBank(r)
}

func TestReturnedWithdrawalIsReversedAndItsAdvanceOpenAgainEvenPastTheLimit(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	collect(r)
	grant(r, "a-2", 1, 10_000_000)
	reference := r.Bank.Debits()[0].Reference
	r.Bank.Return(reference, r.Now())
	for range 2 {
		r.Put("/v1/withdrawals/"+reference+"/return", `{"reason":"disputed by the seller"}`)
	}
	assert.Equal(t, debt.AdvanceOpen, advance(r, "a-1").Status)
	assert.Equal(t, int64(-50000), seller(r, 1).AvailableLimit)
	assertBooksEqualBank(r)
}

func TestNoFundsIsPlannedAgainOnItsScheduleAndAClosedAccountGoesToAPersonAtOnce(t *testing.T) {
	r := newRig(t, collecting, `collection: {retry_after_days: [2]}`).Start()
	oneAdvance(r)
	r.Bank.Open(banksim.Account(1), 100)
	addSeller(r, 2)
	grant(r, "a-2", 2, 7000)
	r.Bank.Refuse(banksim.Account(2), "415")
	collect(r)
	closed := r.UntilReview(books.CollectionRefused)
	assert.Equal(t, "a-2", closed.Reference)
	r.Decide(closed, books.WriteOffAdvance)
	assert.Equal(t, debt.AdvanceWrittenOff, advance(r, "a-2").Status)

	r.Advance(24 * time.Hour)
	assert.Equal(t, debt.WaitsForRetry, collect(r).Skipped[0].Why)
	r.Advance(24 * time.Hour)
	collect(r)
	review := r.UntilReview(books.CollectionRefused)
	r.Bank.Open(banksim.Account(1), 50000)
	assert.Empty(t, collect(r).Targets)
	r.Decide(review, books.CollectAgain)
	collect(r)
	assert.Equal(t, 3, r.Int("SELECT count(DISTINCT bank_ref) FROM withdrawals WHERE advance_id = 'a-1'"))
	assert.Len(t, r.Bank.Debits(), 1)
	assertBooksEqualBank(r)
}

func TestSellersOwnTokenIsRefreshedOnceAmongWorkersAndStoredEncrypted(t *testing.T) {
	r := newRig(t)
	r.Bank.UseSellerTokens()
	r.Configure(collecting)
	r.Start().Process("worker")
	r.Bank.Open(banksim.Account(1), 1_000_000)
	consent := r.Bank.Consent(banksim.Account(1))
	r.Put("/v1/sellers/seller-1", fmt.Sprintf(`{"name":"Shop","currency":"KRW","limit":1000000,"bank_account":%s}`, consent.BankAccount()))
	for n := range 10 {
		grant(r, fmt.Sprint("a-", n), 1, 1000)
	}
	r.Advance(88 * 24 * time.Hour)
	before := r.Bank.TokensIssued()
	collect(r)
	assert.Zero(t, seller(r, 1).Balance)
	assert.Equal(t, 2, r.Bank.TokensIssued()-before, "one refresh for the seller, and one token of our own")
	assert.Zero(t, r.Count("sellers WHERE position($1::bytea IN account_sealed) > 0", []byte(consent.AccessToken)))
	assert.Zero(t, r.Count("credentials WHERE position('token'::bytea IN sealed) > 0"))

	const next = "bmV4dC1tYWRlLXVwLWtleS0wMTIzNDU2Nzg5YWJjZGU="
	r.Configure(fmt.Sprintf("{secret_key: %q, old_secret_keys: [%q]}", next, world.SecretKey))
	assert.Contains(t, r.Must("rotate-key"), "3 secrets")
	r.Configure("old_secret_keys: []")
	r.Must("rotate-key")
	r.Configure(fmt.Sprintf("secret_key: %q", world.SecretKey))
	assert.Equal(t, 2, r.Run("rotate-key").Status, "the old key opens nothing any more")
}
