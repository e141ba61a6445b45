package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

// texts returns the one column of a query's rows.
func texts(r *rig.Rig, query string) (all []string) {
	r.T.Helper()
	rows, err := r.DB.QueryContext(r.T.Context(), query)
	require.NoError(r.T, err)
	defer rows.Close()
	for rows.Next() {
		var text string
		require.NoError(r.T, rows.Scan(&text))
		all = append(all, text)
	}
	require.NoError(r.T, rows.Err())
	return all
}

// withHook replaces the hook by one that keeps each change in the table "heard", and then runs the statements.
func withHook(r *rig.Rig, statements string) {
	r.T.Helper()
	r.Exec(`CREATE TABLE IF NOT EXISTS heard (change jsonb);
		CREATE OR REPLACE FUNCTION on_wallet_change(change jsonb) RETURNS void LANGUAGE plpgsql AS $$
		BEGIN INSERT INTO heard VALUES (change); ` + statements + ` END $$`)
}

func heard(r *rig.Rig) []string {
	return texts(r, `SELECT concat_ws(' ', change->>'kind', change->>'amount') FROM heard ORDER BY (change->>'id')::bigint`)
}

func TestExampleShopKeepsItsOwnTablesInStepUnderARoleThatOwnsOnlyItsSchema(t *testing.T) {
	r := newRig(t, collecting, `database_schema: tieout`)
	r.Restore("")
	r.Exec(`CREATE ROLE tieout_app LOGIN PASSWORD 'made-up'; REVOKE ALL ON SCHEMA public FROM PUBLIC`)
	address, err := url.Parse(r.DatabaseURL)
	require.NoError(t, err)
	address.User = url.UserPassword("tieout_app", "made-up")
	r.Configure(fmt.Sprintf("database_url: %q", address))
	assert.Contains(t, r.Run("migrate").Stderr, "CREATE SCHEMA tieout AUTHORIZATION")

	r.Exec(`CREATE SCHEMA tieout AUTHORIZATION tieout_app`)
	r.Must("migrate")
	shop, err := os.ReadFile("../../examples/shop/shop.sql")
	require.NoError(t, err)
	r.Exec(string(shop))
	assert.Equal(t, "the schema is up to date", r.Must("migrate"))
	r.Start()
	addSeller(r, 1)
	status, answer := r.Send(http.MethodPut, "/v1/advances/a-1", `{"seller_id":"seller-1","amount":50000,"due_on":"2026-03-03"}`)
	assert.Equal(t, http.StatusServiceUnavailable, status)
	assert.Contains(t, answer, "on_wallet_change")
	assert.Contains(t, r.Logs(), "the shop has no seller seller-1")
	assert.Zero(t, r.Count("tieout.advances")+r.Count("tieout.journal"))

	r.Exec(`INSERT INTO public.sellers (code) VALUES ('seller-1')`)
	grant(r, "a-1", 1, 50000)
	repay(r, "a-1", "march", 5000)
	withhold(r, "payout-1", `"available":15000`)
	assert.Equal(t, 30000, r.Int(`SELECT advance_balance FROM public.sellers`))
	r.Must("collect")
	r.UntilCount(1, "public.sellers WHERE advance_balance = 0 AND free_limit = 10000000")
	assert.Equal(t, []string{"advance 50000", "repayment -5000", "offset -15000", "collection -30000 " + r.Bank.Debits()[0].Reference},
		texts(r, `SELECT concat_ws(' ', kind, amount, withdrawal) FROM public.wallet_history ORDER BY tieout_id`))
	r.Must("verify", "--all")
	assert.Subset(t, []string{"postgres fsync", "redis persistence"}, diagnose(r).named("failed"))
	assert.Equal(t, []string{"sellers", "users", "wallet_history"}, texts(r, `SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`))
}

func TestSchemaIsCreatedButNotBesideBooksThatExistAndAPoolerMustSetIt(t *testing.T) {
	r := newRig(t, collecting, `database_schema: books`)
	assert.Contains(t, r.Run("migrate").Stderr, "tieout's tables are in the schema public")

	r.Restore(`CREATE TABLE public.sellers (id int); CREATE TABLE public.users (id int)`)
	r.Must("migrate")
	assert.Zero(t, r.Count("books.sellers WHERE balance = 0"))
	r.BehindPgBouncer(3)
	assert.Contains(t, r.Run("verify").Stderr, "SET search_path = books")

	r.Exec(`DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET search_path = books', current_database()); END $$`)
	r.BehindPgBouncer(3)
	r.Start()
	oneAdvance(r)
	r.Must("collect")
	r.UntilCount(1, "books.advances WHERE status = 'collected'")
}

func TestHookHearsOfEveryChangeButOpeningBalances(t *testing.T) {
	r := newRig(t, collecting).Start()
	withHook(r, `ASSERT (SELECT count(*) FROM wallet WHERE id = (change->>'id')::bigint) = 1;
		ASSERT change->>'advance_id' IS NULL OR EXISTS (SELECT FROM advances WHERE id = change->>'advance_id');`)
	addSeller(r, 1)
	r.Must("import", "advances", "--opening", r.File("id,seller_id,amount,due_on\nold,seller-1,7000,2026-09-01\n"))
	r.Must("import", "advances", r.File("id,seller_id,amount,fee,due_on\na-1,seller-1,50000,1000,2026-03-03\n"))
	collect(r)
	r.Put("/v1/withdrawals/"+firstReference(r)+"/return", `{"reason":"the bank called"}`)
	require.Equal(t, http.StatusCreated, adjustFirst(r, "cut", `"kind":"reduction","amount":20000`))
	repay(r, "a-1", "too-much", 40000)
	r.Decide(r.UntilReview(books.ExcessCollected), books.MarkPaidBack)
	r.Put("/v1/sellers/seller-1", `{"name":"Shop 1","currency":"KRW","limit":9000,"bank_account":{"fintech_use_num":"`+banksim.Account(1)+`"}}`)

	assert.Equal(t, []string{"advance 50000", "collection -50000", "return 50000", "reduction -20000", "repayment -30000", "payback 0", "limit 0"}, heard(r))
	assert.JSONEq(t, `{"id":3,"seller_id":"seller-1","advance_id":"a-1","kind":"collection","amount":-50000,"balance_after":7000,
		"available_after":9993000,"owed_to_seller_after":0,"withdrawal":"`+firstReference(r)+`"}`,
		texts(r, `SELECT change::text FROM heard WHERE change->>'kind' = 'collection'`)[0])
	assert.Equal(t, []int{-1000, -49000 - 10000}, []int{r.Balance(books.FeeIncomeAccount, ""), r.Balance(books.PayoutsAccount, "")})
	r.Must("verify")
}

func TestHookDoesNotHearOfTheOldBatchsWithdrawals(t *testing.T) {
	r := newRig(t, `{banks: {main: {}}, collection: {bank: main, mode: cutover}}`).Start()
	withHook(r, "")
	oneAdvance(r)
	assert.Equal(t, http.StatusConflict, statusOf(sendOffset(r, "payout-1", `"available":1000`)), "the old batch may debit it")
	compare(r, cutover.WithdrawalsStage, "a-1,50000,succeeded")
	assert.Equal(t, debt.AdvanceRepaid, advance(r, "a-1").Status)
	assert.Equal(t, []string{"advance 50000"}, heard(r))
}

func TestApplyWhoseHookFailsIsRetriedWithoutTheBankAndReachesAReviewWithTheError(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	withHook(r, `RAISE unique_violation USING MESSAGE = 'the wallet is frozen';`)
	collect(r)
	review := r.UntilReview(books.UnappliedWithdrawal)
	assert.Contains(t, review.Evidence.Cause, "the wallet is frozen")
	assert.Equal(t, int64(50000), seller(r, 1).Balance)
	assert.Empty(t, heard(r))
	page := signedIn(r, "ann", books.Operator).post(reviewPath(review), succeededForm(review, "try again"))
	assert.Contains(t, string(page.Body), "the wallet is frozen")

	withHook(r, "")
	r.Decide(review, books.MarkSucceeded)
	assert.Equal(t, []string{"collection -50000"}, heard(r))
	assert.Len(t, r.Bank.Requests(), 1)
	assertBooksEqualBank(r)
}

func TestHookThatWaitsForGoodIsStoppedAndChangesNothing(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	withHook(r, `PERFORM pg_sleep(3600);`)
	status, answer := r.Send(http.MethodPut, "/v1/advances/a-1/adjustments/k", `{"kind":"repayment","amount":1,"reason":"by transfer"}`)
	assert.Equal(t, http.StatusServiceUnavailable, status)
	assert.Contains(t, answer, "on_wallet_change")
	assert.Equal(t, int64(50000), seller(r, 1).Balance)
	assert.Empty(t, heard(r))
}

func TestHookThatSetsTheSearchPathLeavesTieoutItsOwn(t *testing.T) {
	r := newRig(t, collecting, `database_connections: 2`)
	r.Process("server")
	addSeller(r, 1)
	r.Exec(`CREATE SCHEMA shop; CREATE TABLE shop.sellers (id text)`)
	withHook(r, `SET search_path = shop;`)
	r.Must("import", "advances", r.File("id,seller_id,amount,due_on\na-1,seller-1,100,2026-03-03\na-2,seller-1,200,2026-03-03\n"))
	grant(r, "a-3", 1, 400)
	assert.Equal(t, int64(700), seller(r, 1).Balance)
}

func TestImportWhoseHookFailsNamesTheRowsChangeAndStoresNothing(t *testing.T) {
	r := newRig(t, collecting)
	r.Process("server")
	addSeller(r, 1)
	// Together the calls take longer than one may.
	withHook(r, `PERFORM pg_sleep(1.8); ASSERT change->>'advance_id' <> 'a-3', 'frozen';`)
	file := r.File("id,seller_id,amount,due_on\na-1,seller-1,1,2026-03-03\na-2,seller-1,2,2026-03-03\na-3,seller-1,3,2026-03-03\n")
	assert.Regexp(t, `seller-1.*a-3.*frozen`, r.Run("import", "advances", file).Stderr)
	assert.Zero(t, r.Count("advances")+r.Count("heard"))
}

func TestRequestsWhoseHookWaitsForALockLeaveConnectionsToOthers(t *testing.T) {
	r := newRig(t, collecting, tossOnly, `database_connections: 4`)
	r.Process("server")
	const stuck = 5
	for n := range stuck {
		addSeller(r, n)
	}
	withHook(r, "")
	batch, err := r.DB.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = batch.ExecContext(t.Context(), `LOCK TABLE heard`)
	require.NoError(t, err)
	var grants errgroup.Group
	for n := range stuck {
		body := fmt.Sprintf(`{"seller_id":%q,"amount":100,"due_on":%q}`, sellerID(n), today)
		grants.Go(func() error {
			return r.API.Call(t.Context(), http.MethodPut, fmt.Sprint("/v1/advances/a-", n), body, nil)
		})
	}
	r.Until("a hook has waited for a while", func() bool {
		return r.Count(`pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation' AND query_start < now() - interval '0.6s'`) > 0
	})
	r.Put(paymentPath("toss", order), facts())
	require.NoError(t, batch.Rollback())
	require.NoError(t, grants.Wait(), "the payment was served before any hook gave up")
	assert.Len(t, heard(r), stuck)
}

func TestReconciliationCloseExportsAndConsoleWorkInASchemaOfTheirOwn(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI, `database_schema: books`)
	r.Restore(`CREATE TABLE public.sellers (id int); CREATE TABLE public.users (id int); CREATE TABLE public.journal (id int)`)
	r.Must("migrate")
	r.Start()
	addSeller(r, 1)
	r.Put("/v1/advances/a-1", `{"seller_id":"seller-1","amount":50000,"fee":1500,"due_on":"2026-03-03","granted_at":"2026-02-20T03:00:00Z"}`)
	withhold(r, "payout-1", `"available":20000,"occurred_at":"2026-02-25T03:00:00Z"`)
	r.Must("collect")
	r.UntilCount(1, "books.advances WHERE status = 'collected'")
	// The rig's own sessions must find the tables to move the clock.
	r.Exec(`CREATE VIEW public.work AS TABLE books.work`)
	r.Advance(day)
	r.Must("reconcile", "main", "--date", today)
	r.Must("close", "2026-02")
	assert.Contains(t, trialBalance(r, "2026-02"), "fee_income,,KRW,0,0,1500,-1500")
	vouchers := r.Must("export", "vouchers", "--month", "2026-02")
	assert.Contains(t, vouchers, "2026-02-20,fee_income,fee_income,KRW,0,1500")
	assert.Contains(t, vouchers, "2026-02-25,offsets,offsets,KRW,20000,0")
	assert.Contains(t, signedIn(r, "ann", books.Viewer).read("/sellers"), "Shop 1")
	r.Must("verify")
}
