package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
