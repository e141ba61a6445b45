package store_test

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/stores"
	"github.com/tieout/tieout/test/rig"
)

// These tests do in a chosen order what workers do only when they race.

func open(t *testing.T) (*rig.Rig, stores.All) {
	t.Helper()
	t.Parallel()
	r := rig.New(t, `gateways: {toss: {}}`)
	db, err := stores.Open(store.Config{URL: r.DatabaseURL, Connections: 4, Events: true, Now: r.Now})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.DB.Close()) })
	return r, db.With(payment.Gateways{"toss": {}}, debt.Rules{Zone: books.DefaultZone()}, nil, nil, books.DefaultZone())
}

func TestMain(m *testing.M) { rig.Main(m) }

// unknownPayments reports the orders o1, o2 and so on, each for as many won as its number. Their work is due.
func unknownPayments(r *rig.Rig, count int) {
	lines := []string{"gateway,order_id,amount,currency"}
	for n := 1; n <= count; n++ {
		lines = append(lines, fmt.Sprintf("toss,o%d,%[1]d,KRW", n))
	}
	r.Must("import", "payments", r.File(strings.Join(lines, "\n")))
	r.Advance(time.Hour)
}

func atOnce(count int, call func(n int)) {
	var calls sync.WaitGroup
	for n := 1; n <= count; n++ {
		calls.Go(func() { call(n) })
	}
	calls.Wait()
}

func TestReadsThatShareAStatementEachGetTheirOwnPayment(t *testing.T) {
	r, db := open(t)
	unknownPayments(r, 50)
	atOnce(200, func(call int) {
		n := call % 60
		found, err := db.Payments.Payment(t.Context(), "toss", fmt.Sprint("o", n))
		if n < 1 || n > 50 {
			assert.ErrorIs(t, err, books.ErrNotFound)
		} else if assert.NoError(t, err) {
			assert.EqualValues(t, n, found.Amount)
		}
	})
}

func TestEachRowIsClaimedOnceAndALockedOneHoldsUpNoOther(t *testing.T) {
	r, db := open(t)
	unknownPayments(r, 10)
	generation := r.Int("SELECT max(generation) FROM work")
	lock, err := r.DB.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = lock.ExecContext(t.Context(), "SELECT FROM work WHERE id = 1 FOR UPDATE")
	require.NoError(t, err)

	var granted atomic.Int64
	atOnce(100, func(call int) {
		id := int64(call%10 + 1)
		row, claimed, err := db.Queue.Lease(t.Context(), id, generation, time.Hour)
		assert.NoError(t, err)
		assert.Equal(t, id, row.ID)
		if claimed {
			granted.Add(1)
		}
	})
	assert.EqualValues(t, 9, granted.Load())
	assert.Equal(t, 9, r.Count("work WHERE claims = 1 AND id <> 1"))
	require.NoError(t, lock.Rollback())
}

func TestAnswersAboutOneReadingOfAPaymentAreAllKeptAndBookItOnce(t *testing.T) {
	r, db := open(t)
	unknownPayments(r, 1)
	asked, err := db.Payments.Payment(t.Context(), "toss", "o1")
	require.NoError(t, err)
	answer := func(outcome adapters.Outcome) {
		_, err := db.Payments.RecordAnswer(t.Context(), payment.Answer{
			Asked: asked, Trigger: books.ByAsking, AskedAt: r.Now(), Verdict: adapters.Verdict{Outcome: outcome, OrderID: "o1", Money: asked.Money()},
		})
		assert.NoError(t, err)
	}

	atOnce(4, func(int) { answer(adapters.Pending) })
	assert.Equal(t, 4, r.Int("SELECT attempts FROM payments"))
	atOnce(4, func(int) { answer(adapters.Approved) })
	answer(adapters.Pending)

	assert.Equal(t, 1, r.Count("payments WHERE status = 'approved'"))
	assert.Equal(t, []int{9, 2, 1}, []int{r.Count("inquiries"), r.Count("journal"), r.Count("outbox")})
}

func TestSlowAnswerOfTheBankUndoesNothingThatWasLearnedMeanwhile(t *testing.T) {
	for name, meanwhile := range map[string]adapters.BankVerdict{
		"sign_of_success":     {SignOfSuccess: true},
		"state = 'confirmed'": {Outcome: adapters.Approved},
		"state = 'failed'":    {Outcome: adapters.Failed},
	} {
		t.Run(name, func(t *testing.T) {
			r, db := open(t)
			asked := sentWithdrawal(r, db)
			for _, verdict := range []adapters.BankVerdict{meanwhile, {Outcome: adapters.Pending}} {
				_, err := db.Debts.RecordAnswer(t.Context(), debt.BankAnswer{
					Bank: asked.Bank, Reference: asked.Reference, Trigger: books.ByAsking, AskedAt: r.Now(), Verdict: verdict,
				})
				require.NoError(t, err)
			}
			assert.Equal(t, 1, r.Count("withdrawals WHERE "+name))
			assert.Equal(t, 2, r.Count("inquiries"))
		})
	}
}

func sentWithdrawal(r *rig.Rig, db stores.All) debt.Withdrawal {
	r.T.Helper()
	r.Configure(`{banks: {main: {}}, collection: {bank: main, mode: live}}`)
	r.Must("import", "sellers", r.File("seller_id,name,currency,limit,fintech_use_num\ns,Shop,KRW,100,"+banksim.Account(1)+"\n"))
	r.Must("import", "advances", r.File("advance_id,seller_id,amount,due_on\na,s,100,2026-03-03\n"))
	r.Must("collect")
	r.Exec("UPDATE withdrawals SET state = 'sending', sent_at = $1, send_deadline = $1", r.Now())
	withdrawals, err := db.Debts.Withdrawals(r.T.Context(), "a")
	require.NoError(r.T, err)
	require.Len(r.T, withdrawals, 1)
	return withdrawals[0]
}

func reportOf(orderID string) payment.Report {
	return payment.Report{Gateway: "toss", OrderID: orderID, PaymentFacts: payment.PaymentFacts{Amount: 1, Currency: "KRW", Status: payment.Approved}}
}

func TestReportsThatArriveTogetherShareCommitsAndOneThatFailsFailsAlone(t *testing.T) {
	r, db := open(t)
	r.Exec("ALTER TABLE payments ADD CHECK (order_id <> 'o7')")
	atOnce(100, func(n int) {
		_, isNew, err := db.Payments.Report(t.Context(), reportOf(fmt.Sprint("o", n)))
		assert.Equal(t, n == 7, err != nil, err)
		assert.Equal(t, n != 7, isNew)
	})
	assert.Equal(t, []int{99, 198, 99}, []int{r.Count("payments"), r.Count("journal"), r.Count("outbox")})

	var added atomic.Int64
	atOnce(200, func(n int) {
		_, isNew, err := db.Payments.Report(t.Context(), reportOf(fmt.Sprint("twice-", n%100)))
		assert.NoError(t, err)
		if isNew {
			added.Add(1)
		}
	})
	assert.EqualValues(t, 100, added.Load())
	assert.Less(t, r.Int("SELECT count(DISTINCT xmin::text) FROM payments WHERE order_id LIKE 'twice-%'"), 100)
}

func TestPaymentThatIsLockedHoldsUpNoReportOfAnother(t *testing.T) {
	r, db := open(t)
	unknownPayments(r, 1)
	lock, err := r.DB.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = lock.ExecContext(t.Context(), "SELECT FROM payments FOR UPDATE")
	require.NoError(t, err)

	var reports sync.WaitGroup
	for n := 1; n <= 50; n++ {
		reports.Go(func() {
			_, _, err := db.Payments.Report(t.Context(), reportOf(fmt.Sprint("o", n)))
			assert.NoError(t, err)
		})
	}
	r.UntilCount(49, "payments WHERE status = 'approved'")
	require.NoError(t, lock.Rollback())
	reports.Wait()
	assert.Equal(t, 50, r.Count("payments WHERE status = 'approved'"))
}

func TestTwoChangesToOneRowAreAnError(t *testing.T) {
	r, db := open(t)
	type habitRow struct {
		Gateway   string `gorm:"primaryKey"`
		Origin    string `gorm:"primaryKey"`
		Notifying bool
	}
	habits := store.NewTable[habitRow]("habits")
	err := db.DB.Transact(t.Context(), func(tx *store.Tx) error {
		habits.Update.Add(tx, habitRow{"toss", "checkout", true})
		habits.Update.Add(tx, habitRow{"toss", "checkout", false})
		return nil
	})
	require.ErrorContains(t, err, "cannot affect row a second time")
	assert.Zero(t, r.Count("habits"))
}
