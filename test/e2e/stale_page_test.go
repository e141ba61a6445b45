package e2e_test

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

var hiddenField = regexp.MustCompile(`<input type="hidden" name="(\w+)" value="([^"]*)">`)

// form returns the hidden fields of the page's first form that posts to the action, with the fields that are typed.
func (v *visitor) form(page, action string, typed url.Values) url.Values {
	v.r.T.Helper()
	_, form, found := strings.Cut(v.read(page), `action="`+action+`"`)
	require.True(v.r.T, found, "%s has no form for %s", page, action)
	form, _, _ = strings.Cut(form, "</form>")
	for _, field := range hiddenField.FindAllStringSubmatch(form, -1) {
		typed.Set(field[1], html.UnescapeString(field[2]))
	}
	return typed
}

func TestPageLeftOpenLiftsNoHoldOrPauseThatAColleagueSetSince(t *testing.T) {
	for name, c := range map[string]struct {
		set                 []string
		page, action, stops string
	}{
		"hold":  {[]string{"seller", "hold", "seller-1"}, "/sellers/seller-1", "/sellers/seller-1/hold", "sellers WHERE on_hold"},
		"pause": {[]string{"pause", "main"}, "/", "/banks/main/resume", "banks WHERE paused_at IS NOT NULL"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, collecting)
			r.Process("server")
			addSeller(r, 1)
			operator := signedIn(r, "on-call", books.Operator)
			lift := func() url.Values {
				return operator.form(c.page, c.action, url.Values{"hold": {"false"}, "reason": {"settled"}})
			}
			r.Must(append(c.set, "--reason", "a complaint", "--by", "day-shift")...)
			stale := lift()
			r.Must(append(c.set, "--reason", "a court order", "--by", "night-shift")...)

			refused := operator.post(c.action, stale)
			assert.Equal(t, http.StatusUnprocessableEntity, refused.Status)
			for _, kept := range []string{"a complaint", "day-shift", "a court order", "night-shift"} {
				assert.Contains(t, string(refused.Body), kept)
			}
			assert.Equal(t, 1, r.Count(c.stops))

			fresh := lift()
			for range 2 {
				operator.submit(c.action, fresh)
			}
			assert.Zero(t, r.Count(c.stops))
			r.Must(append(c.set, "--reason", "again")...)
			assert.Equal(t, http.StatusUnprocessableEntity, operator.post(c.action, fresh).Status)
		})
	}
}

func TestHoldIsLiftedThroughTheAPIWithItsVersionOrWithNone(t *testing.T) {
	r := newRig(t, collecting)
	r.Process("server")
	addSeller(r, 1)
	const hold = "/v1/sellers/seller-1/hold"
	r.Put(hold, `{"reason":"a complaint"}`)
	seen := rig.Get[struct {
		Version int `json:"hold_version"`
	}](r, "/v1/sellers/seller-1").Version
	r.Put(hold, `{"reason":"a court order"}`)
	assert.Equal(t, http.StatusConflict, statusOf(r.Send(http.MethodDelete, fmt.Sprint(hold, "?version=", seen), "")))
	assert.Equal(t, http.StatusOK, statusOf(r.Send(http.MethodDelete, hold, "")))
	assert.False(t, seller(r, 1).OnHold)
}

func TestPageLeftOpenDoesNotRevokeTheNextHolderOfAName(t *testing.T) {
	r := newRig(t)
	r.Process("server")
	addUser(r, "deputy", books.Operator)
	operator := signedIn(r, "on-call", books.Operator)
	stale := operator.form("/access", "/access/revoke", url.Values{"name": {"deputy"}})
	for range 2 {
		assert.Contains(t, operator.submit("/access/revoke", stale), "deputy is revoked")
	}

	addUser(r, "deputy", books.Operator)
	assert.Equal(t, http.StatusUnprocessableEntity, operator.post("/access/revoke", stale).Status)
	assert.Equal(t, 1, r.Count("users WHERE name = 'deputy' AND revoked_at IS NULL"))
}

func TestDoubleClickOnDecideReportsTheFirstResult(t *testing.T) {
	for says, config := range map[string]string{"Decided: mark succeeded": `{}`, "Your decision is kept": `second_operator_above: {KRW: 1}`} {
		t.Run(says, func(t *testing.T) {
			r := newRig(t, tossOnly, config).Start()
			review, operator := handedOver(r, order), signedIn(r, "on-call", books.Operator)
			form := succeededForm(review, "paid")
			form.Set("provider_ref", "pay-7")
			for range 2 {
				assert.Contains(t, operator.submit(reviewPath(review), form), says)
			}
			assert.Equal(t, 1, r.Count("audit_log WHERE action LIKE 'review.%'"))
		})
	}
}

func TestMarkSucceededRefusesATimeBeforeTheRequestAndAnotherPaymentsID(t *testing.T) {
	r := newRig(t, tossOnly, collecting).Start()
	r.Put(paymentPath("toss", "other"), facts(`"status":"approved","gateway_ref":"pay-7"`))
	atGateway(r, "toss", order, sim.Pending)
	r.Put(paymentPath("toss", order), facts(`"requested_at":"2026-03-03T09:58:00+09:00"`))
	oneAdvance(r)
	failWithdrawals(r, sim.Drop)
	collect(r)

	const longBefore = `"occurred_at":"2019-03-03T10:00:00+09:00"`
	payment, withdrawal := r.UntilReview(books.UnresolvedPayment), r.UntilReview(books.UnresolvedWithdrawal)
	assert.Equal(t, []int{422, 422, 422}, []int{
		statusOf(decideAs(r, r.API.Token, payment, books.MarkSucceeded, longBefore)),
		statusOf(decideAs(r, r.API.Token, payment, books.MarkSucceeded, `"provider_ref":"pay-7"`)),
		statusOf(decideAs(r, r.API.Token, withdrawal, books.MarkSucceeded, longBefore)),
	})
	assert.Equal(t, 422, statusOf(r.Send(http.MethodPut, paymentPath("toss", "later"), facts(`"requested_at":"2062-03-03T10:00:00+09:00"`))))
}

func TestRunApprovalShowsWhatWaitsBesideTheDaysTotal(t *testing.T) {
	r := newRig(t, collecting, `collection: {max_run_total: 60000}`).Start()
	oneAdvance(r)
	collect(r)
	grant(r, "a-2", 1, 20000)
	collect(r)
	assert.Contains(t, r.UntilAlert("the run waits for approval"), "1 advance of 20,000 KRW waits. The day's total would be 70,000 KRW")
}
