package stripe_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
)

// payOut answers with one payout of these rows, and writes each line as kind, reference, gross, fee and net.
func payOut(t *testing.T, amount int64, rows ...string) (lines []string, err error) {
	t.Helper()
	gateway := account.Connect(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/v1/payouts":
			fmt.Fprintf(w, `{"data":[{"id":"po_1","amount":%d,"currency":"usd","status":"failed","automatic":true,
				"arrival_date":1772668800,"reconciliation_status":"completed"}]}`, amount)
		case "/v1/payment_intents/pi_1":
			fmt.Fprint(w, `{"id":"pi_1","status":"succeeded","metadata":{"order_id":"order-1"}}`)
		default:
			var objects []string
			for index, row := range rows {
				objects = append(objects, fmt.Sprintf(`{"id":"txn_%d","currency":"usd","created":1772400000,%s}`, index, row))
			}
			fmt.Fprintf(w, `{"data":[%s]}`, strings.Join(objects, ","))
		}
	}))
	for line, err := range gateway.(adapters.Settler).Settlements(t.Context(), "2026-03-05", "2026-03-05") {
		if err != nil {
			return nil, err
		}
		lines = append(lines, fmt.Sprintf("%s %s %d %d %d", line.Kind, line.Reference, line.Gross, line.Fee, line.Net))
	}
	return lines, nil
}

func TestPayoutsLinesAgreeWithTheDailyRecord(t *testing.T) {
	lines, err := payOut(t, 4180,
		`"reporting_category":"payout","amount":-4180,"net":-4180,"source":"po_1"`,
		`"reporting_category":"payout","amount":-600,"net":-600,"source":"po_manual"`,
		`"reporting_category":"partial_capture_reversal","amount":-4000,"net":-4000,"source":{"id":"re_1","currency":"usd"}`,
		`"reporting_category":"charge","amount":10000,"fee":200,"net":9800,
			"source":{"id":"ch_1","currency":"usd","amount":10000,"amount_captured":6000,"payment_intent":"pi_1"}`,
		`"reporting_category":"charge","amount":500,"fee":20,"net":480,"source":"ch_2"`,
		`"reporting_category":"dispute","amount":0,"fee":1500,"net":-1500,"source":"dp_1"`)
	require.NoError(t, err)
	assert.Equal(t, []string{
		"unclassified txn_1 -600 0 -600", "sale order-1 6000 200 5800", "sale ch_2 500 20 480", "charge  0 1500 -1500",
	}, lines)
}

func TestPayoutWhoseLinesDoNotAddUpToItIsAnError(t *testing.T) {
	_, err := payOut(t, 900, `"reporting_category":"charge","amount":500,"fee":20,"net":480,"source":"ch_2"`)
	require.ErrorContains(t, err, `payout "po_1" of 2026-03-05: it is 9.00 USD, but its lines add up to 4.80 USD`)
}
