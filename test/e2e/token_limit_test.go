package e2e_test

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

func TestTokenThatIsLimitedToGatewaysReachesNothingElse(t *testing.T) {
	r := newRig(t, collecting, `gateways: {toss: {}, portone: {}, nicepay: {}}`)
	r.Process("server")
	oneAdvance(r)
	repay(r, "a-1", "k", 100)
	// More of another gateway's events than one page looks at come first.
	var others strings.Builder
	for n := range 2100 {
		others.WriteString("portone," + orderNumber(n) + ",100,KRW,failed\n")
	}
	r.Must("import", "payments", r.File("gateway,order_id,amount,currency,status\n"+others.String()))
	r.Put(paymentPath("portone", order), facts(`"status":"approved","gateway_ref":"theirs"`))
	r.API.Token = r.Must("token", "create", "shop", "--role", "producer", "--gateway", "toss", "--gateway", "nicepay")
	assert.Contains(t, r.Must("token", "list"), "producer of toss,nicepay")

	atGateway(r, "toss", order, sim.Paid)
	approve(r, order)
	for _, path := range []string{"/v1/payments", "/v1/payments?gateway=toss", "/v1/payments?order_id=" + order} {
		assert.Equal(t, []string{"toss"}, listed(r, path, "gateway"), path)
	}
	assert.Empty(t, listed(r, "/v1/payments?gateway_ref=theirs", "gateway"))
	events, _ := feedAfter(r, "")
	assert.Equal(t, []string{"payment.approved " + order}, events)

	status, _ := r.Send(http.MethodGet, "/v1/payments?gateway=portone", "")
	assert.Equal(t, http.StatusForbidden, status)
	// Every route that there is, or will be, is tried with the other gateway's name in each of its places.
	routes := rig.Get[struct {
		Paths map[string]map[string]json.RawMessage
	}](r, "/openapi.json").Paths
	assert.Greater(t, len(routes), 20)
	for path, methods := range routes {
		for method := range methods {
			if path != "/v1/payments" && path != "/v1/events" {
				status, _ := r.Send(strings.ToUpper(method), regexp.MustCompile(`\{\w+\}`).ReplaceAllString(path, "portone"), "{}")
				assert.Equal(t, http.StatusForbidden, status, "%s %s", method, path)
			}
		}
	}
}

func TestOnlyAProducerIsLimitedAndOnlyToGatewaysThatExist(t *testing.T) {
	r := newRig(t, tossOnly)
	for cause, flags := range map[string][]string{
		"only a producer's": {"--role", "viewer", "--gateway", "toss"},
		`"tos" is not`:      {"--role", "producer", "--gateway", "toss,tos"},
		`"" is not`:         {"--role", "producer", "--gateway", ""},
	} {
		assert.Contains(t, r.Run(append([]string{"token", "create", "shop"}, flags...)...).Stderr, cause)
	}
	assert.Zero(t, r.Count("tokens"))
}
