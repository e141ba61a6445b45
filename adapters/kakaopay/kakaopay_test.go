package kakaopay_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/stub"
	"github.com/tieout/tieout/adapters/kakaopay"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/kakaopaysim"
)

const (
	keyAndCID  = "secret_key: simulated-kakaopay-secret-key, cid: TC0ONETIME"
	cancelPath = "/online/v1/payment/cancel"
)

var (
	account = stub.Account{Provider: kakaopay.Provider(), Credentials: keyAndCID + ", recurring_cid: TCSUBSCRIP"}
	order   = stub.CancelRequest.Lookup
)

func payment(fields string) http.Handler {
	return stub.OK(`{"tid":"ref-1","partner_order_id":"order-1",` + fields + `}`)
}

func TestSettingsAreChecked(t *testing.T) {
	account.Refuses(t, "secret_key", `{cid: TC0ONETIME}`)
	account.Refuses(t, "cid", `{secret_key: hunter2}`)
	account.Refuses(t, "recurring_cid", `{secret_key: hunter2, cid: TC0ONETIME, recurring_cid: " x"}`)
	account.Refuses(t, "base_url", `{secret_key: hunter2, cid: TC0ONETIME, base_url: kakaopay}`)
}

func TestUnapprovedTIDFailsHalfAnHourAfterTheLaterOfItsTimes(t *testing.T) {
	ago := func(minutes time.Duration) time.Time { return stub.Now.Add(-minutes * time.Minute) }
	for _, c := range []struct {
		name, createdAt string
		requestedAt     time.Time
		outcome         adapters.Outcome
		deadline        time.Time
	}{
		{"a second too early", "2026-03-02T09:45:32", time.Time{}, adapters.Pending, stub.Now.Add(time.Second)},
		{"by KakaoPay's time", "2026-03-02T09:45:31", time.Time{}, adapters.Failed, ago(15)},
		{"by the producer's time", "", ago(40), adapters.Failed, ago(25)},
		{"KakaoPay's time is in UTC", "2026-03-02T01:10:31", ago(5), adapters.Pending, ago(-25)},
		{"the order is older than the tid", "2026-03-02T10:10:31", ago(600), adapters.Pending, ago(-25)},
		{"no time at all", "", time.Time{}, adapters.Pending, time.Time{}},
	} {
		lookup := order
		lookup.RequestedAt = c.requestedAt
		verdict := account.Verdict(t, payment(fmt.Sprintf(`"status":"AUTH_PASSWORD","created_at":%q`, c.createdAt)), lookup)
		assert.Equal(t, c.outcome, verdict.Outcome, c.name)
		assert.Equal(t, c.deadline, verdict.Deadline, c.name)
		assert.Zero(t, verdict.Money, c.name)
	}
}

func TestNeitherAnErrorNorAnUnlistedStatusFailsAnOldPayment(t *testing.T) {
	old := order
	old.RequestedAt = stub.Now.AddDate(0, -1, 0)
	for code, handler := range map[string]http.Handler{
		"-721":    stub.Reply(http.StatusBadRequest, `{"error_code":-721}`),
		"-400":    stub.Reply(http.StatusBadRequest, `{"error_code":-400}`),
		"-780":    stub.Reply(http.StatusBadRequest, `{"error_code":-780,"status":"READY"}`),
		"ON_HOLD": payment(`"status":"ON_HOLD"`),
	} {
		verdict := account.Verdict(t, handler, old)
		assert.Equal(t, adapters.Unclear, verdict.Outcome, code)
		assert.Equal(t, code, verdict.Code)
	}
}

func TestCodesAboutTheAccountAreFaults(t *testing.T) {
	for code, kind := range map[int]adapters.FaultKind{-731: adapters.KeyRejected, -429: adapters.RateLimited, -503: adapters.Unavailable} {
		handler := stub.Reply(http.StatusBadRequest, fmt.Sprintf(`{"error_code":%d}`, code))
		assert.Equal(t, kind, account.Fault(t, handler, order).Kind, code)
	}
}

func TestApprovalWithoutItsAmountsIsUnclear(t *testing.T) {
	for code, fields := range map[string]string{
		"SUCCESS_PAYMENT:unreadable_amount":     `"status":"SUCCESS_PAYMENT"`,
		"PART_CANCEL_PAYMENT:unreadable_refund": `"status":"PART_CANCEL_PAYMENT","amount":{"total":100}`,
	} {
		assert.Equal(t, adapters.Verdict{Code: code, OrderID: "order-1", GatewayRef: "ref-1"}, account.Verdict(t, payment(fields), order))
	}
}

func TestRecurringChargeIsAskedAboutUnderItsOwnCID(t *testing.T) {
	simulator := kakaopaysim.New()
	simulator.Put(sim.Payment{OrderID: "order-1", Ref: "ref-1", Amount: 100, State: sim.Paid, Recurring: true})
	recurring := order
	recurring.Origin = adapters.Recurring
	assert.Equal(t, adapters.Approved, account.Verdict(t, simulator, recurring).Outcome)
	assert.Equal(t, adapters.Verdict{Code: "-721"}, account.Verdict(t, simulator, order))
}

func TestCheckTriesEachCID(t *testing.T) {
	check := func(credentials string, handler http.Handler) error {
		gateway := stub.Account{Provider: kakaopay.Provider(), Credentials: credentials}.Connect(t, handler)
		return gateway.(adapters.Checker).Check(t.Context())
	}
	assert.NoError(t, check(keyAndCID, kakaopaysim.New()))
	assert.ErrorContains(t, check(keyAndCID+", recurring_cid: WRONG", kakaopaysim.New()), "recurring_cid: key_rejected")
	assert.ErrorContains(t, check(keyAndCID, stub.Reply(http.StatusBadRequest, `{"error_code":-400}`)), "-400")
}

func partlyRefunded(refunded int) http.Handler {
	return payment(fmt.Sprintf(`"status":"PART_CANCEL_PAYMENT","amount":{"total":20000,"tax_free":6000},
		"canceled_amount":{"total":%d,"tax_free":2000}`, refunded))
}

func TestCancelNamesTheWholeBalanceAndItsTaxFreePart(t *testing.T) {
	assert.Equal(t,
		`POST [] {"cid":"TC0ONETIME","tid":"ref-1","cancel_amount":15000,"cancel_tax_free_amount":4000,"cancel_available_amount":15000}`,
		account.SentCancel(t, cancelPath, partlyRefunded(5000)))
}

func TestCancelIsNotSentOnceTheBalanceHasChanged(t *testing.T) {
	for refunded, want := range map[int]adapters.CancelOutcome{6000: adapters.CancelUnclear, 20000: adapters.CancelAccepted} {
		assert.Empty(t, account.SentCancel(t, cancelPath, partlyRefunded(refunded)))
		assert.Equal(t, string(want), account.Cancel(t, partlyRefunded(refunded)))
	}
}

func TestCancelThatMayHaveTakenEffectIsNotRefused(t *testing.T) {
	account.ReadsCancels(t, cancelPath, partlyRefunded(5000), []stub.CancelCase{
		{Status: 400, Body: `{"error_code":-781,"extras":{"method_result_code":"BANK_FIRM_UNKNOWN"}}`},
		{Status: 400, Body: `{"error_code":-785}`},
		{Status: 500, Body: `{"error_code":-500}`, Want: "fault: unavailable"},
	})
}
