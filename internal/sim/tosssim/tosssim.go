// Package tosssim simulates the Toss Payments core API: lookups, cancels, the lists of transactions and settlements, and webhooks.
package tosssim

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"time"

	"github.com/tieout/tieout/internal/sim"
)

const (
	secretKey = "test_sk_simulated_toss_key"
	localTime = "2006-01-02T15:04:05"
)

var seoul = time.FixedZone("KST", 9*60*60)

// New returns a Toss that has no payments.
func New() *sim.Gateway {
	return sim.NewGateway(sim.Protocol{
		Adapter: "toss", Credentials: "secret_key: " + secretKey, RefPrefix: paymentKeyPrefix, Routes: routes, Notice: notice,
	})
}

type problem struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func routes(books *sim.Books) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /v1/payments/orders/{orderId}", func(w http.ResponseWriter, r *http.Request) {
		entry, found := books.Lookup(r.PathValue("orderId"))
		showPayment(w, entry, found)
	})
	mux.HandleFunc("GET /v1/payments/{paymentKey}", func(w http.ResponseWriter, r *http.Request) {
		entry, found := books.ByRef(r.PathValue("paymentKey"))
		showPayment(w, entry, found)
	})
	mux.HandleFunc("POST /v1/payments/{paymentKey}/cancel", func(w http.ResponseWriter, r *http.Request) { cancelPayment(books, w, r) })
	mux.HandleFunc("GET /v1/transactions", func(w http.ResponseWriter, r *http.Request) { listTransactions(books, w, r) })
	mux.HandleFunc("GET /v1/settlements", func(w http.ResponseWriter, r *http.Request) { listSettlements(books, w, r) })
	authorization := "Basic " + base64.StdEncoding.EncodeToString([]byte(secretKey+":"))
	return books.Guard(authorization, problem{"UNAUTHORIZED_KEY", "인증되지 않은 키입니다."}, mux)
}

func showPayment(w http.ResponseWriter, entry sim.Entry, found bool) {
	if !found {
		sim.Respond(w, http.StatusNotFound, problem{"NOT_FOUND_PAYMENT", "결제를 찾을 수 없습니다."})
		return
	}
	sim.Respond(w, http.StatusOK, paymentOf(entry))
}

type transaction struct {
	MerchantID     string      `json:"mId"`
	TransactionKey string      `json:"transactionKey"`
	PaymentKey     string      `json:"paymentKey"`
	OrderID        string      `json:"orderId"`
	CustomerKey    string      `json:"customerKey"`
	Status         string      `json:"status"`
	TransactionAt  string      `json:"transactionAt"`
	Currency       string      `json:"currency"`
	Amount         json.Number `json:"amount"`
}

func listTransactions(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	start, startErr := time.ParseInLocation(localTime, query.Get("startDate"), seoul)
	end, endErr := time.ParseInLocation(localTime, query.Get("endDate"), seoul)
	limit, allowed := sim.PageSize(query.Get("limit"), 100, 5000)
	if startErr != nil || endErr != nil || !allowed {
		sim.Respond(w, http.StatusBadRequest, problem{"INVALID_REQUEST", "잘못된 요청입니다."})
		return
	}
	after, known := books.Position(query.Get("startingAfter"))
	if !known {
		sim.Respond(w, http.StatusBadRequest, problem{"INVALID_TRANSACTION_KEY", "잘못된 거래 키입니다."})
		return
	}
	lines, _ := books.List(sim.ListQuery{From: start, Until: end.Add(time.Second), After: after, Limit: limit})
	page := make([]transaction, len(lines))
	for index, line := range lines {
		page[index] = transaction{
			MerchantID: merchantID, TransactionKey: line.ID, PaymentKey: line.Payment.Ref,
			OrderID: line.Payment.OrderID, CustomerKey: sim.BuyerEmail, Status: vocabulary.LineStatus(line), TransactionAt: stamp(line.At),
			Currency: line.Payment.Currency, Amount: major(max(line.Amount, -line.Amount), line.Payment.Currency),
		}
	}
	sim.Respond(w, http.StatusOK, page)
}

type statusChanged struct {
	EventType string  `json:"eventType"`
	CreatedAt string  `json:"createdAt"`
	Data      payment `json:"data"`
}

type depositCallback struct {
	CreatedAt      string `json:"createdAt"`
	Secret         string `json:"secret"`
	Status         string `json:"status"`
	TransactionKey string `json:"transactionKey"`
	OrderID        string `json:"orderId"`
}

func notice(entry sim.Entry, _ time.Time) (sim.Notice, bool) {
	if entry.Recurring || entry.State == sim.Pending {
		return sim.Notice{}, false
	}
	createdAt := entry.ChangedAt().In(seoul).Format(localTime + ".000000")
	if entry.State == sim.AwaitingDeposit {
		callback := depositCallback{createdAt, sim.PaymentSecret, vocabulary.Status(entry.Payment), entry.ID("issue-"), entry.OrderID}
		return sim.Notice{Body: sim.GatewayJSON(callback)}, true
	}
	return sim.Notice{Body: sim.GatewayJSON(statusChanged{"PAYMENT_STATUS_CHANGED", createdAt, paymentOf(entry)})}, true
}
