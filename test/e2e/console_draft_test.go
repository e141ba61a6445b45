package e2e_test

import (
	"fmt"
	"html"
	"net/url"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
)

const draftedReason = "typed before lunch"

// fieldsOf returns the hidden fields and the boxes of the first form that a page sends to the address.
func fieldsOf(page []byte, action string) url.Values {
	form := regexp.MustCompile(`(?s)method="post" action="` + regexp.QuoteMeta(action) + `".*?</form>`).Find(page)
	fields := url.Values{}
	for _, field := range regexp.MustCompile(`type="(?:hidden|checkbox)" name="(\w+)" value="([^"]*)"`).FindAllStringSubmatch(string(form), -1) {
		fields.Add(field[1], html.UnescapeString(field[2]))
	}
	return fields
}

// sendLate sends a form with a reason after the sign-in has expired, signs in again, and returns the address that follows.
func (v *visitor) sendLate(action string, form url.Values) string {
	v.r.T.Helper()
	v.r.Exec("DELETE FROM sessions")
	form.Set("reason", draftedReason)
	again := fieldsOf(v.post(action, form).Body, "/sign-in")
	again.Set("name", "on-call")
	again.Set("password", password)
	return v.post("/sign-in", again).Header.Get("Location")
}

// filledForms lists the addresses of a page's forms that hold the drafted reason.
func filledForms(page []byte) (actions []string) {
	for _, form := range regexp.MustCompile(`(?s)method="post" action="([^"]*)".*?</form>`).FindAllSubmatch(page, -1) {
		if regexp.MustCompile(draftedReason + "</textarea>").Match(form[0]) {
			actions = append(actions, string(form[1]))
		}
	}
	return actions
}

func TestDraftReturnsOnlyToItsOwnFormAndOnlyIfTheCaseIsUnchanged(t *testing.T) {
	r := newRig(t, collecting, tossCancelling).Start()
	handedOver(r, order)
	handedOver(r, "order-1002")
	first, second := reviewOf(r, order), reviewOf(r, "order-1002")
	addSeller(r, 1)
	operator := signedIn(r, "on-call", books.Operator)
	changeReviews := func() { r.Exec("UPDATE reviews SET version = version + 1") }

	for _, c := range []struct {
		page, action string
		change       func()
	}{
		{"/", "/banks/main/pause", func() { r.Must("pause", "main", "--reason", "another's") }},
		{"/sellers/seller-1", "/sellers/seller-1/hold", func() { r.Must("seller", "hold", "seller-1", "--reason", "another's") }},
		{reviewPath(first), reviewPath(first), changeReviews},
		{fmt.Sprintf("/decisions?review=%d&review=%d", first.ID, second.ID), "/decisions", changeReviews},
	} {
		form := fieldsOf(operator.get(c.page).Body, c.action)
		form.Set("action", "mark_failed")
		assert.Equal(t, []string{c.action}, filledForms(operator.get(operator.sendLate(c.action, form)).Body))

		c.change()
		changed := operator.get(operator.sendLate(c.action, form)).Body
		assert.Empty(t, filledForms(changed), c.action)
		assert.NotContains(t, string(changed), "required checked", c.action)
		assert.Regexp(t, "has changed since.*"+draftedReason, plainText(string(changed)), c.action)
	}

	operator.sendLate(reviewPath(first), fieldsOf(operator.get(reviewPath(first)).Body, reviewPath(first)))
	assert.Empty(t, filledForms(operator.get(reviewPath(second)).Body), "another tab has loaded first")
}
