// Package portonesim simulates PortOne's REST API V2: lookups, cancels, the list of payment events and signed webhooks.
package portonesim

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/tieout/tieout/internal/sim"
)

const (
	apiSecret  = "simulated-portone-api-secret"
	webhookKey = "simulated portone webhook key"
	storeID    = "store-simulated"
)

// New returns a PortOne that has no payments.
func New() *sim.Gateway {
	webhookSecret := "whsec_" + base64.StdEncoding.EncodeToString([]byte(webhookKey))
	return sim.NewGateway(sim.Protocol{
		Adapter:     "portone",
		Credentials: fmt.Sprintf("api_secret: %q, webhook_secret: %q, store_id: %s", apiSecret, webhookSecret, storeID),
		RefPrefix:   attemptPrefix,
		Routes:      routes,
		Notice:      notice,
	})
}

type problem struct {
	Type    string `json:"type"`
	Message string `json:"message,omitempty"`
}

func routes(books *sim.Books) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /payments/{paymentId}", func(w http.ResponseWriter, r *http.Request) {
		entry, found := books.Lookup(r.PathValue("paymentId"))
		if !found || cmp.Or(r.URL.Query().Get("storeId"), storeID) != storeOf(entry) {
			sim.Respond(w, http.StatusNotFound, problem{"PAYMENT_NOT_FOUND", "no such payment"})
			return
		}
		sim.Respond(w, http.StatusOK, paymentOf(entry))
	})
	mux.HandleFunc("GET /payments/{paymentId}/transactions", func(w http.ResponseWriter, r *http.Request) { listAttempts(books, w, r) })
	mux.HandleFunc("POST /payments/{paymentId}/cancel", func(w http.ResponseWriter, r *http.Request) { cancelPayment(books, w, r) })
	mux.HandleFunc("GET /payment-events-by-cursor", func(w http.ResponseWriter, r *http.Request) { listEvents(books, w, r) })
	return books.Guard("PortOne "+apiSecret, problem{Type: "UNAUTHORIZED"}, mux)
}

type eventPage struct {
	Items []eventItem `json:"items"`
}

type eventItem struct {
	Cursor string `json:"cursor"`
	Event  event  `json:"paymentEvent"`
}

type event struct {
	Type          string    `json:"type"`
	ID            string    `json:"id"`
	PaymentID     string    `json:"paymentId"`
	TransactionID string    `json:"transactionId"`
	StoreID       string    `json:"storeId"`
	Method        method    `json:"method"`
	CreatedAt     time.Time `json:"createdAt"`
	Channel       channel   `json:"channel"`
	Customer      customer  `json:"customer"`
	Currency      string    `json:"currency"`
	TotalAmount   amount    `json:"totalAmount"`
	EventAmount   int64     `json:"eventAmount"`
}

func listEvents(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	input := struct {
		StoreID string    `json:"storeId"`
		From    time.Time `json:"from"`
		Until   time.Time `json:"until"`
		Size    int       `json:"size"`
		Cursor  string    `json:"cursor"`
	}{Size: 10}
	err := json.Unmarshal([]byte(r.URL.Query().Get("requestBody")), &input)
	after, known := books.Position(input.Cursor)
	if err != nil || !known || input.Size < 1 || input.Size > 1000 {
		sim.Respond(w, http.StatusBadRequest, problem{Type: "INVALID_REQUEST"})
		return
	}
	// PortOne does not say whether until is inclusive. Including it shows up a caller that does not trim.
	lines, _ := books.List(sim.ListQuery{
		From: input.From, Until: input.Until.Add(time.Nanosecond), After: after, Limit: input.Size,
		// Without a store, the list has all the merchant's.
		Shows: func(line sim.Line) bool {
			inStore := input.StoreID == "" || input.StoreID == storeOf(line.Payment)
			return inStore && line.IsOrdinary() && cancellationStatus(line.Payment, line.RefundID) == succeeded
		},
	})
	page := eventPage{Items: make([]eventItem, len(lines))}
	for index, line := range lines {
		entry, kind := line.Payment, vocabulary.LineStatus(line)
		page.Items[index] = eventItem{Cursor: line.ID, Event: event{
			Type: kind, ID: "event-" + strconv.Itoa(line.Position), PaymentID: entry.OrderID, TransactionID: entry.Ref,
			StoreID: storeOf(entry), Method: methodOf(entry),
			CreatedAt: line.At.UTC(), Channel: liveChannel, Customer: buyer, Currency: entry.Currency, EventAmount: line.Amount,
			TotalAmount: amount{Total: entry.Amount, Paid: entry.Amount, Cancelled: entry.Amount - line.Left},
		}}
	}
	sim.Respond(w, http.StatusOK, page)
}

var webhookTypes = map[string]string{
	"READY":                  "Ready",
	"PAY_PENDING":            "PayPending",
	"VIRTUAL_ACCOUNT_ISSUED": "VirtualAccountIssued",
	"PAID":                   "Paid",
	"FAILED":                 "Failed",
	"PARTIAL_CANCELLED":      "PartialCancelled",
	"CANCELLED":              "Cancelled",
}

type webhook struct {
	Type      string      `json:"type"`
	Timestamp time.Time   `json:"timestamp"`
	Data      webhookData `json:"data"`
}

type webhookData struct {
	StoreID        string `json:"storeId"`
	PaymentID      string `json:"paymentId"`
	TransactionID  string `json:"transactionId"`
	CancellationID string `json:"cancellationId,omitempty"`
}

func notice(entry sim.Entry, now time.Time) (sim.Notice, bool) {
	status := vocabulary.Status(entry.Payment)
	data := webhookData{StoreID: storeOf(entry), PaymentID: entry.OrderID, TransactionID: entry.Ref}
	if len(entry.Refunds) > 0 {
		data.CancellationID = entry.Refunds[len(entry.Refunds)-1].ID
	}
	body := sim.GatewayJSON(webhook{"Transaction." + cmp.Or(webhookTypes[status], status), entry.ChangedAt().UTC(), data})

	id, timestamp := fmt.Sprintf("msg-%.12x", sha256.Sum256(body)), strconv.FormatInt(now.Unix(), 10)
	signature := hmac.New(sha256.New, []byte(webhookKey))
	_, _ = fmt.Fprintf(signature, "%s.%s.%s", id, timestamp, body)
	return sim.Notice{Body: body, Header: http.Header{
		"Webhook-Id":        {id},
		"Webhook-Timestamp": {timestamp},
		"Webhook-Signature": {"v1," + base64.StdEncoding.EncodeToString(signature.Sum(nil))},
	}}, true
}
