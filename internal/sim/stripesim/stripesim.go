// Package stripesim simulates Stripe: searching and retrieving PaymentIntents, refunds, balance transactions, payouts and signed events.
package stripesim

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/sim"
)

const (
	secretKey     = "sk_test_simulated"
	webhookSecret = "whsec_simulated"
)

// New returns a Stripe that has no payments. Each attempt is a PaymentIntent, with its order in the metadata as order_id.
func New() *sim.Gateway {
	return sim.NewGateway(sim.Protocol{
		Adapter:     "stripe",
		Credentials: "secret_key: " + secretKey + ", webhook_secret: " + webhookSecret,
		RefPrefix:   intentPrefix,
		Routes:      routes,
		Notice:      notice,
	})
}

type problem struct {
	Type    string `json:"type"`
	Code    string `json:"code,omitempty"`
	Message string `json:"message"`
}

type errorResponse struct {
	Error problem `json:"error"`
}

func invalid(code, message string) errorResponse {
	return errorResponse{problem{"invalid_request_error", code, message}}
}

var (
	orderSearch = regexp.MustCompile(`^metadata\["order_id"\]:"((?:[^"\\]|\\.)*)"$`)
	escaped     = regexp.MustCompile(`\\(.)`)
)

func routes(books *sim.Books) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /v1/payment_intents/search", func(w http.ResponseWriter, r *http.Request) {
		match := orderSearch.FindStringSubmatch(r.URL.Query().Get("query"))
		if match == nil {
			sim.Respond(w, http.StatusBadRequest, invalid("", "The query could not be parsed."))
			return
		}
		result := list[intent]{Object: "search_result", Data: []intent{}}
		for _, entry := range books.LookupAll(escaped.ReplaceAllString(match[1], "$1")) {
			result.Data = append(result.Data, intentOf(entry, expansionsIn(r.URL.Query()).under("data")))
		}
		sim.Respond(w, http.StatusOK, result)
	})
	mux.HandleFunc("GET /v1/payment_intents/{id}", func(w http.ResponseWriter, r *http.Request) {
		entry, found := books.ByRef(r.PathValue("id"))
		if !found {
			sim.Respond(w, http.StatusNotFound, invalid("resource_missing", "No such payment_intent."))
			return
		}
		sim.Respond(w, http.StatusOK, intentOf(entry, expansionsIn(r.URL.Query())))
	})
	mux.HandleFunc("POST /v1/refunds", func(w http.ResponseWriter, r *http.Request) { createRefund(books, w, r) })
	mux.HandleFunc("GET /v1/balance_transactions", func(w http.ResponseWriter, r *http.Request) { listTransactions(books, w, r) })
	mux.HandleFunc("GET /v1/payouts", func(w http.ResponseWriter, r *http.Request) { listPayouts(books, w, r) })
	return books.Guard("Bearer "+secretKey, invalid("", "Invalid API Key provided: "+secretKey), mux)
}

func expansionsIn(query url.Values) expansions {
	var paths expansions
	for name, values := range query {
		if strings.HasPrefix(name, "expand[") {
			paths = append(paths, values...)
		}
	}
	return paths
}

func listTransactions(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	if query.Has("payout") {
		listPayoutTransactions(books, w, r)
		return
	}
	from, fromErr := strconv.ParseInt(query.Get("created[gte]"), 10, 64)
	until, untilErr := strconv.ParseInt(query.Get("created[lt]"), 10, 64)
	limit, allowed := sim.PageSize(query.Get("limit"), 10, 100)
	after, known := books.Position(query.Get("starting_after"))
	if fromErr != nil || untilErr != nil || !allowed || !known {
		sim.Respond(w, http.StatusBadRequest, invalid("parameter_invalid_integer", "A parameter is not valid."))
		return
	}
	lines, more := books.List(sim.ListQuery{
		From: time.Unix(from, 0), Until: time.Unix(until, 0), After: after, Limit: limit, NewestFirst: true,
		Shows: func(line sim.Line) bool { return line.Payment.Setbacks[line.RefundID].State != sim.RefundAborted },
	})
	page := list[transaction]{Object: "list", HasMore: more, Data: make([]transaction, len(lines))}
	for index, line := range lines {
		page.Data[index] = transactionOf(line, expansionsIn(query).under("data"))
	}
	sim.Respond(w, http.StatusOK, page)
}

var eventTypes = map[string]string{
	"requires_payment_method": "payment_failed",
	"requires_confirmation":   "created",
	"requires_capture":        "amount_capturable_updated",
}

type event struct {
	ID         string `json:"id"`
	Object     string `json:"object"`
	Type       string `json:"type"`
	APIVersion string `json:"api_version"`
	Created    int64  `json:"created"`
	Data       struct {
		Object any `json:"object"`
	} `json:"data"`
}

func notice(entry sim.Entry, now time.Time) (sim.Notice, bool) {
	status := vocabulary.Status(entry.Payment)
	// An endpoint keeps the API version with which it was made, whatever the SDK pins.
	sent := event{Object: "event", Type: "payment_intent." + cmp.Or(eventTypes[status], status), APIVersion: "2024-06-20", Created: entry.ChangedAt().Unix()}
	sent.Data.Object = intentOf(entry, nil)
	if len(entry.Refunds) > 0 {
		sent.Type, sent.Data.Object = "charge.refunded", chargeOf(entry, nil)
	}
	// A refund's own events carry none of its payment's metadata.
	if refunds := refundLines(entry); entry.LastSetback() != "" {
		latest := refundOf(refunds[len(refunds)-1], nil)
		sent.Type, sent.Data.Object = "refund.created", latest
		if latest.Status == "failed" {
			sent.Type = "refund.failed"
		}
	}
	sent.ID = fmt.Sprintf("evt_%.12x", sha256.Sum256(sim.GatewayJSON(sent)))
	body := sim.GatewayJSON(sent)

	signature := hmac.New(sha256.New, []byte(webhookSecret))
	_, _ = fmt.Fprintf(signature, "%d.%s", now.Unix(), body)
	return sim.Notice{Body: body, Header: http.Header{"Stripe-Signature": {fmt.Sprintf("t=%d,v1=%x", now.Unix(), signature.Sum(nil))}}}, true
}
