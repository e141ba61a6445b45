package e2e_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

type listPage struct {
	Items []map[string]json.RawMessage
	Next  string
}

// listed reads a whole list in pages of two, and returns the fields of each item, joined by spaces.
func listed(r *rig.Rig, path string, fields ...string) []string {
	r.T.Helper()
	route, query, _ := strings.Cut(path, "?")
	found := []string{}
	for cursor := ""; ; {
		page := rig.Get[listPage](r, route+"?limit=2&cursor="+cursor+"&"+query)
		require.NotNil(r.T, page.Items, path)
		for _, item := range page.Items {
			var values []string
			for _, field := range fields {
				values = append(values, strings.Trim(string(item[field]), `"`))
			}
			found = append(found, strings.Join(values, " "))
		}
		if cursor = page.Next; cursor == "" {
			return found
		}
		require.Less(r.T, len(found), 1000, "%s does not end", path)
	}
}

func TestPaymentsAreListedInOrderByEveryFilter(t *testing.T) {
	r := newRig(t, `gateways: {toss: {}, portone: {}}`)
	r.Process("server")
	r.Must("import", "payments", r.File(`gateway,order_id,amount,currency,status,requested_at,gateway_ref
toss,z,100,KRW,approved,2026-03-01 23:59:59,ref-z
toss,b,100,KRW,failed,2026-03-02 00:00:00,
toss,a,100,KRW,approved,2026-03-02 00:00:00,ref-a
portone,a,100,KRW,unknown,2026-03-02 00:00:00,
portone,c,100,KRW,approved,2026-03-02 23:59:59,
`))
	r.Put(paymentPath("toss", "tried"), facts(`"group":"cart","gateway_ref":"first","requested_at":"2026-03-03T09:00:00+09:00"`))
	r.Put(paymentPath("toss", "tried"), facts(`"group":"cart","gateway_ref":"second","requested_at":"2026-03-03T09:01:00+09:00"`))
	status, _ := r.Send(http.MethodPut, paymentPath("toss", "b"), `{"amount":100,"currency":"KRW","status":"approved","requested_at":"2026-03-02T00:00:00+09:00"}`)
	require.Equal(t, http.StatusConflict, status)

	for query, want := range map[string][]string{
		"":                              {"toss z", "portone a", "toss a", "toss b", "portone c", "toss tried"},
		"status=approved":               {"toss z", "toss a", "portone c"},
		"status=cancelled":              {},
		"gateway=portone":               {"portone a", "portone c"},
		"day=2026-03-02":                {"portone a", "toss a", "toss b", "portone c"},
		"day=2026-03-02&gateway=toss":   {"toss a", "toss b"},
		"to=2026-03-01":                 {"toss z"},
		"from=2026-03-03&to=9999-12-31": {"toss tried"},
		"gateway_ref=ref-a":             {"toss a"},
		"gateway_ref=first":             {"toss tried"},
		"gateway_ref=second":            {"toss tried"},
		"order_id=a":                    {"portone a", "toss a"},
		"order_id=a&status=unknown":     {"portone a"},
		"group=cart":                    {"toss tried"},
		"in_review=true":                {"toss b"},
		"in_review=false&status=failed": {},
	} {
		assert.Equal(t, want, listed(r, "/v1/payments?"+query, "gateway", "order_id"), query)
	}
	_, one := r.Send(http.MethodGet, paymentPath("toss", "tried"), "")
	_, list := r.Send(http.MethodGet, "/v1/payments?group=cart", "")
	assert.JSONEq(t, `{"next":"","items":[`+one+`]}`, list)
}

func TestSellersAdvancesWithdrawalsAndJournalAreListedByEveryFilter(t *testing.T) {
	r := newRig(t, collecting, tossOnly).Start()
	for n := 1; n <= 3; n++ {
		addSeller(r, n)
		grant(r, fmt.Sprint("a-", n), n, 1000*n)
	}
	r.Put("/v1/advances/a-0", `{"seller_id":"seller-1","amount":7,"due_on":"2026-03-04"}`)
	r.Put("/v1/sellers/seller-3/hold", `{"reason":"asked for time"}`)
	r.Bank.Open(banksim.Account(2), 0)
	collect(r)
	assert.Empty(t, listed(r, "/v1/advances?overdue=true", "id"), "what is due today is not overdue")
	// It is still 3 March in UTC.
	r.SetTime(rig.At("2026-03-04 00:40:00"))
	atGateway(r, "toss", "a-1", sim.Paid)
	r.Put(paymentPath("toss", "a-1"), facts(`"status":"approved"`))
	reference := listed(r, "/v1/withdrawals?advance_id=a-1", "reference")[0]

	for path, want := range map[string][]string{
		"sellers":                                 {"seller-1", "seller-2", "seller-3"},
		"sellers?overdue=true":                    {"seller-2", "seller-3"},
		"sellers?overdue=false":                   {"seller-1"},
		"sellers?overdue=true&on_hold=false":      {"seller-2"},
		"sellers?on_hold=true":                    {"seller-3"},
		"advances":                                {"a-1", "a-2", "a-3", "a-0"},
		"advances?overdue=true":                   {"a-2", "a-3"},
		"advances?overdue=false":                  {"a-1", "a-0"},
		"advances?status=open":                    {"a-2", "a-3", "a-0"},
		"advances?day=2026-03-04":                 {"a-0"},
		"advances?seller_id=seller-1":             {"a-1", "a-0"},
		"advances?seller_id=seller-1&status=open": {"a-0"},
		"advances?seller_id=nobody":               {},
	} {
		assert.Equal(t, want, listed(r, "/v1/"+path, "id"), path)
	}
	for query, want := range map[string][]string{
		"": {"a-1", "a-2"}, "day=" + today + "&bank=main": {"a-1", "a-2"}, "day=" + yesterday: {}, "status=failed": {"a-2"},
		"seller_id=seller-1": {"a-1"}, "advance_id=a-2": {"a-2"}, "in_review=true": {},
	} {
		assert.ElementsMatch(t, want, listed(r, "/v1/withdrawals?"+query, "advance_id"), query)
	}
	first := rig.Get[listPage](r, "/v1/withdrawals?limit=1")
	second := rig.Get[listPage](r, "/v1/withdrawals?limit=1&cursor="+first.Next)
	assert.NotEqual(t, first.Items, second.Items)
	assert.Len(t, second.Items, 1)
	assert.Empty(t, second.Next)

	granted, collected := []string{"advances 1000", "payouts -1000"}, []string{"advances -1000", "bank 1000"}
	sold := []string{"gateway 48000", "sales -48000"}
	for query, want := range map[string][]string{
		"day=2026-03-04":         sold,
		"gateway=toss":           sold[:1],
		"account=sales":          sold[1:],
		"holder=main":            collected[1:],
		"kind=collection":        collected,
		"reference=" + reference: collected,
		"reference=a-1":          {granted[0], granted[1], sold[0], sold[1]},
		"advance_id=a-1":         {granted[0], granted[1], collected[0], collected[1]},
		"seller_id=seller-1":     {"advances 1000", "advances 7", "advances -1000"},
		"seller_id=toss":         {},
		"entry=" + url.QueryEscape(listed(r, "/v1/journal?account=sales", "entry")[0]): sold,
	} {
		assert.Equal(t, want, listed(r, "/v1/journal?"+query, "account", "amount"), query)
	}
	assert.Len(t, listed(r, "/v1/journal", "entry"), r.Count("journal"))
	assert.Len(t, listed(r, "/v1/journal?day="+today, "entry"), r.Count("journal")-2)
}

func TestBadFilterOrCursorIsRefusedByName(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Process("server")
	book(r, "a,1,2026-03-02 12:00:00", "b,1,2026-03-02 12:00:00")
	ofPayments := rig.Get[listPage](r, "/v1/payments?limit=1").Next
	forged := func(text string) string { return base64.RawURLEncoding.EncodeToString([]byte(text)) }
	for path, field := range map[string]string{
		"payments?status=paid": "status", "payments?gateway=tos": "gateway", "payments?gateway=%00": "gateway", "payments?staus=failed": "staus",
		"payments?day=2026-02-30": "day", "payments?day=0001-01-01": "day", "payments?from=2026-03-02&to=2026-03-01": "to",
		"payments?day=2026-03-02&from=2026-03-01": "day", "payments?gateway_ref=%00": "gateway_ref", "payments?order_id=%ff": "order_id",
		"payments?limit=0": "limit", "payments?limit=501": "limit", "payments?cursor=7": "cursor",
		"payments?cursor=" + forged(`{"l":"payments","i":"a"}`):         "cursor",
		"sellers?cursor=" + forged(`{"l":"sellers","i":"\u0000"}`):      "cursor",
		"advances?cursor=" + forged(`{"l":"advances","d":"x","i":"a"}`): "cursor",
		"journal?cursor=" + ofPayments:                                  "cursor", "journal?account=Sales": "account", "journal?reference=%00": "reference", "journal?entry=%ff": "entry",
		"sellers?overdue=yes": "overdue", "advances?seller_id=%00": "seller_id", "withdrawals?status=open": "status",
		"events?cursor=7": "cursor", "events?cursor=" + ofPayments: "cursor", "events?type=payment.approved": "type",
	} {
		status, answer := r.Send(http.MethodGet, "/v1/"+path, "")
		assert.Equal(t, http.StatusUnprocessableEntity, status, path)
		assert.Contains(t, answer, field+": ", path)
	}

	r.Configure(`gateways: null`)
	assert.Contains(t, r.Must("export", "payments", "--gateway", "toss"), "toss,b,", "a gateway that was removed still has its payments")
}
