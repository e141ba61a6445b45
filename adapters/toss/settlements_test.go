package toss_test

import (
	"fmt"
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
)

// settle answers with one row on each page, and writes each line as id, kind, gross, fee, VAT, net and time.
func settle(t *testing.T, rows ...string) (lines []string, err error) {
	t.Helper()
	gateway := account.Connect(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		page, _ := strconv.Atoi(r.URL.Query().Get("page"))
		if page > len(rows) {
			fmt.Fprint(w, "[]")
			return
		}
		fmt.Fprintf(w, `[{"paymentKey":"pay-1","orderId":"order-1","currency":"KRW","approvedAt":"2026-03-02T10:00:00+09:00",
			"paidOutDate":"2026-03-09",%s}]`, rows[page-1])
	}))
	for line, err := range gateway.(adapters.Settler).Settlements(t.Context(), "2026-03-09", "2026-03-09") {
		if err != nil {
			return nil, err
		}
		lines = append(lines, fmt.Sprintf("%s %s %d %d %d/%t %d %s",
			line.ID, line.Kind, line.Gross, line.Fee, line.VAT, line.FeeHasVAT, line.Net, line.OccurredAt.Format(time.TimeOnly)))
	}
	return lines, nil
}

func TestSettlementIsReadInEachShapeThatTossHasShown(t *testing.T) {
	const whole = `"transactionKey":"a","amount":15000,"fee":495,"supplyAmount":450,"vat":45,"payOutAmount":14505`
	lines, err := settle(t, whole, whole,
		`"amount":15000,"fees":[{"type":"BASE","fee":"400"},{"type":"ETC","fee":95}],"payOutAmount":14505`,
		`"transactionKey":"b","amount":15000,"fee":495,"suppliedAmount":450,"vat":45,"interestFee":300,"payOutAmount":14205`,
		`"transactionKey":"c","amount":15000,"fee":495,"interestFee":300,"payOutAmount":14505`,
		`"transactionKey":"d","amount":-5000,"fee":-165,"supplyAmount":-150,"vat":-15,"payOutAmount":-4835,
			"cancel":{"transactionKey":"d","cancelAmount":5000,"canceledAt":"2026-03-02T11:00:00+09:00"}`,
		`"transactionKey":"e","amount":-700,"fee":0,"payOutAmount":-700`)
	require.NoError(t, err)
	assert.Equal(t, []string{
		"a sale 15000 450 45/false 14505 01:00:00",
		"pay-1 sale 15000 495 0/true 14505 01:00:00",
		"b sale 15000 750 45/false 14205 01:00:00",
		"c sale 15000 495 0/true 14505 01:00:00",
		"d refund -5000 -150 -15/false -4835 02:00:00",
		"e unclassified -700 0 0/true -700 01:00:00",
	}, lines)
}

func TestSettlementThatCannotBeReadStopsTheList(t *testing.T) {
	const sound = `"transactionKey":"a","amount":100,"fee":3,"payOutAmount":97`
	for row, cause := range map[string]string{
		`"transactionKey":"a","amount":100,"fee":4,"payOutAmount":96`:                            "comes twice, and differs",
		`"transactionKey":"b","amount":100,"fee":3.5,"payOutAmount":97`:                          "not exact",
		`"transactionKey":"b","amount":100,"fee":3`:                                              "lacks amount or payOutAmount",
		`"transactionKey":"b","amount":-100,"payOutAmount":-100,"cancel":{"transactionKey":"b"}`: "no readable time",
		`"transactionKey":"b","amount":100,"payOutAmount":100,"cancel":{"transactionKey":"b"}`:   "wrong sign",
	} {
		_, err := settle(t, sound, row)
		require.ErrorContains(t, err, cause)
	}
}
