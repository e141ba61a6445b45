package e2e_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/sim/banksim"
)

func TestSellersAdvancesAndAdjustmentsAreIdempotentAndNameWhatTheyRefuse(t *testing.T) {
	r := newRig(t, collecting)
	r.Process("server")
	shop := func(currency string, limit int, account string) string {
		return fmt.Sprintf(`{"name":"Shop","currency":%q,"limit":%d,"bank_account":{"fintech_use_num":%q}}`, currency, limit, account)
	}
	loan := func(seller, amount string) string {
		return fmt.Sprintf(`{"seller_id":%q,"amount":%s,"due_on":"2026-03-03"}`, seller, amount)
	}
	account := banksim.Account(1)
	for _, c := range []struct {
		path, body string
		status     int
		names      string
	}{
		{"sellers/s", shop("KRW", 100, account), 201, `"available_limit":100`},
		{"sellers/s", shop("KRW", 1000, account), 200, `"available_limit":1000`},
		{"sellers/t", shop("USD", 100, account), 422, "currency"},
		{"sellers/t", shop("KRW", -1, account), 422, "limit"},
		{"sellers/t", shop("KRW", 1, account+"9"), 422, "fintech_use_num"},
		{"sellers/t", `{"bank_account":{"fintech_use_num":"` + account + `"}}`, 422, "name"},
		{"advances/a", loan("s", "600"), 201, `"status":"open"`},
		{"advances/a", loan("s", "600"), 200, `"outstanding":600`},
		{"advances/a", loan("s", "601"), 409, "amount"},
		{"advances/b", loan("s", "401"), 409, "available limit"},
		{"advances/b", loan("s", "0"), 422, "amount"},
		{"advances/b", loan("s", "9223372036854775807"), 422, "amount"},
		{"advances/b", loan("nobody", "1"), 422, "seller_id"},
		{"advances/a/adjustments/1", `{"kind":"repayment","amount":100,"reason":"transfer"}`, 201, `"outstanding":500`},
		{"advances/a/adjustments/1", `{"kind":"repayment","amount":100,"reason":"transfer"}`, 200, `"outstanding":500`},
		{"advances/a/adjustments/1", `{"kind":"repayment","amount":101,"reason":"transfer"}`, 409, "amount"},
		{"advances/a/adjustments/2", `{"kind":"reduction","amount":501,"reason":"goodwill"}`, 409, "outstanding"},
		{"advances/a/adjustments/2", `{"kind":"reduction","amount":50,"reason":""}`, 422, "reason"},
		{"advances/a/adjustments/2", `{"kind":"reduction","amount":50,"reason":"goodwill"}`, 201, `"outstanding":450`},
		{"advances/a/adjustments/3", `{"kind":"reschedule","due_on":"2026-04-01","reason":"agreed"}`, 201, `"due_on":"2026-04-01"`},
		{"advances/a", loan("s", "600"), 200, `"due_on":"2026-04-01"`},
		{"advances/a/adjustments/4", `{"kind":"write_off","reason":"insolvent"}`, 201, `"status":"written_off"`},
		{"advances/none/adjustments/1", `{"kind":"write_off","reason":"insolvent"}`, 404, ""},
	} {
		status, body := r.Send(http.MethodPut, "/v1/"+c.path, c.body)
		assert.Equal(t, c.status, status, "%s %s: %s", c.path, c.body, body)
		assert.Contains(t, body, c.names)
		assert.NotContains(t, body, account)
	}
	r.Must("verify")
}

func TestOpeningImportTakesAdvancesThatArePartlyCollectedAndOverTheLimit(t *testing.T) {
	r := newRig(t, collecting)
	r.Must("import", "sellers", r.File("id,name,currency,limit,memo,Bank Account.fintech_use_num\nseller-1,\"Shop, Inc.\",KRW,1000,not read,"+banksim.Account(1)+"\n"))
	file := r.File("id,seller_id,amount,due_on,collected_amount\na-1,seller-1,5000,2026.03.01,2000\na-2,seller-1,700,2026-03-02,700\n")

	refused := r.Run("import", "advances", file)
	assert.Equal(t, 1, refused.Status)
	assert.Contains(t, refused.Stdout, "row 2, collected_amount")
	assert.Contains(t, refused.Stdout, "row 3, collected_amount")
	for range 2 {
		r.Must("import", "advances", "--opening", file)
	}
	r.Process("server")
	assert.Equal(t, int64(-2000), seller(r, 1).AvailableLimit)
	assert.Equal(t, debt.AdvanceRepaid, advance(r, "a-2").Status)
	assert.Equal(t, -3000, r.Balance(books.OpeningAccount, ""))
	r.Must("verify")
}

func TestAnySequenceOfGrantsCollectionsRefusalsRepaymentsAndReturnsKeepsTheBooksWhole(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := newRig(t, collecting, `{banks: {main: {max_per_withdrawal: 7000, closed: []}}, collection: {skip_weekends: false}}`).Start()
			random := rand.New(rand.NewPCG(seed, 3))
			granted, forgiven := 0, 0
			for n := range 3 {
				addSeller(r, n)
			}
			advances := 0
			for step := range 60 {
				shop, amount, key := random.IntN(3), 1000+random.IntN(9000), fmt.Sprintf("/v1/advances/a-%d/adjustments/%d", random.IntN(advances+1), step)
				adjust := func(kind string) {
					if status, _ := r.Send(http.MethodPut, key, fmt.Sprintf(`{"kind":%q,"amount":%d,"reason":"r"}`, kind, amount/3)); status == http.StatusCreated && kind != "write_off" {
						forgiven += amount / 3
					}
				}
				switch debits := r.Bank.Debits(); random.IntN(9) {
				case 0, 1, 2:
					grant(r, fmt.Sprint("a-", advances), shop, amount)
					advances, granted = advances+1, granted+amount
				case 3, 4:
					r.Must("collect") // The next steps race with it.
				case 5:
					r.Bank.Open(banksim.Account(shop), int64(random.IntN(2)*1_000_000))
				case 6:
					adjust([]string{"repayment", "repayment", "reduction", "write_off"}[random.IntN(4)])
				case 7:
					if r.UntilIdle(); len(debits) > 0 && !debits[amount%len(debits)].Returned {
						reference := debits[amount%len(debits)].Reference
						r.Bank.Return(reference, r.Now())
						r.Put("/v1/withdrawals/"+reference+"/return", `{"reason":"returned"}`)
					}
				case 8:
					r.UntilIdle()
					r.Advance(24 * time.Hour)
					r.Must("verify")
				}
			}
			r.UntilIdle()
			assertBooksEqualBank(r)
			assert.NotEmpty(t, r.Bank.Debits())
			assert.Equal(t, granted-forgiven-r.Balance(books.BankAccount, "main"),
				r.Int("SELECT sum(balance - owed) FROM sellers")+r.Balance(books.WriteOffsAccount, ""))
		})
	}
}

func TestVerifyNamesEachKindOfDamageAndTheDailyRunAlerts(t *testing.T) {
	r := newRig(t, collecting, tossOnly).Start()
	oneAdvance(r)
	collect(r)
	grant(r, "a-2", 1, 9000)
	r.Put(paymentPath("toss", order), facts(`"status":"approved"`))
	r.UntilIdle()
	r.Exec(`ALTER TABLE sellers DROP CONSTRAINT limit_adds_up; ALTER TABLE advances DROP CONSTRAINT advance_adds_up;
		DROP FUNCTION refuse_change CASCADE`)

	for _, c := range []struct{ table, figure, where, names string }{
		{"journal", "amount", "account = 'sales'", "journal entry approval:toss:order-1001"},
		{"journal", "amount", "account = 'advances' AND reference = 'a-2'", "seller seller-1: balance is 9,000, but 9,001 according to the journal"},
		{"sellers", "balance", "true", "seller seller-1: balance is 9,001, but 9,000 according to the advances"},
		{"sellers", "available_limit", "true", "seller seller-1: available_limit is 9,991,001"},
		{"sellers", "credit_limit", "true", "according to the limit less the balance"},
		{"sellers", "owed", "true", "seller seller-1: owed_to_seller is 1"},
		{"wallet", "amount", "advance_id = 'a-2'", "advance a-2 of seller seller-1: outstanding is 9,000, but 9,001 according to the wallet"},
		{"wallet", "balance_after", "advance_id = 'a-2'", "of seller seller-1: balance_after is 9,001"},
		{"advances", "collected_amount", "id = 'a-2'", "advance a-2 of seller seller-1: outstanding is 9,000, but 8,999"},
		{"advances", "outstanding", "id = 'a-1'", "advance a-1 of seller seller-1: outstanding is 1, but 0 according to its status"},
		{"withdrawals", "amount", "true", "of seller seller-1: amount applied is 50,001"},
		{"payments", "amount", "true", "payment toss order-1001: amount less refunds is 48,001"},
	} {
		damage := fmt.Sprintf("UPDATE %s SET %s = %[2]s + $1 WHERE %s", c.table, c.figure, c.where)
		r.Exec(damage, 1)
		output := r.Run("verify")
		assert.Equal(t, 1, output.Status, damage)
		assert.Contains(t, output.Stdout, c.names)
		r.Exec(damage, -1)
		r.Must("verify")
	}
	r.Exec("DELETE FROM journal WHERE kind = 'collection'")
	r.Advance(24 * time.Hour)
	assert.Contains(t, r.UntilAlert("The books do not hold"), "seller seller-1: balance is 9,000, but 59,000")
}
