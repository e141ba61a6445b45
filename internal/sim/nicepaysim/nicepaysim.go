// Package nicepaysim simulates NICEPAY's REST API: lookups, the transaction list and webhooks.
package nicepaysim

import (
	"cmp"
	"encoding/base64"
	"net/http"
	"strconv"
	"time"

	"github.com/tieout/tieout/internal/sim"
)

const (
	clientKey  = "S2_simulated_client_key"
	secretKey  = "simulated-nicepay-secret-key"
	dateLayout = "20060102"
)

var seoul = time.FixedZone("KST", 9*60*60)

// New returns a NICEPAY that has no payments.
func New() *sim.Gateway {
	return sim.NewGateway(sim.Protocol{
		Adapter:     "nicepay",
		Credentials: "client_key: " + clientKey + ", secret_key: " + secretKey,
		Routes:      routes,
		Notice:      notice,
	})
}

type result struct {
	Code    string `json:"resultCode"`
	Message string `json:"resultMsg"`
}

var (
	success      = result{"0000", "정상 처리되었습니다."}
	missingField = result{"U100", "필수 항목이 없습니다."}
)

func routes(books *sim.Books) http.Handler {
	show := func(w http.ResponseWriter, entry sim.Entry, found bool) {
		if !found {
			sim.Respond(w, http.StatusNotFound, result{"U107", "거래 내역이 없습니다."})
			return
		}
		sim.Respond(w, http.StatusOK, paymentOf(entry, books.Now()))
	}
	mux := http.NewServeMux()
	// The date is demanded but not matched, as NICEPAY's manuals disagree on whether it counts.
	mux.HandleFunc("GET /v1/payments/find/{orderId}", func(w http.ResponseWriter, r *http.Request) {
		if _, err := time.Parse(dateLayout, r.URL.Query().Get("orderDate")); err != nil {
			sim.Respond(w, http.StatusOK, missingField)
			return
		}
		entry, found := books.Lookup(r.PathValue("orderId"))
		show(w, entry, found)
	})
	mux.HandleFunc("GET /v1/payments/{tid}", func(w http.ResponseWriter, r *http.Request) {
		entry, found := books.ByID(tidPrefix, r.PathValue("tid"))
		show(w, entry, found)
	})
	mux.HandleFunc("GET /v1/transactions", func(w http.ResponseWriter, r *http.Request) { listTransactions(books, w, r) })
	authorization := "Basic " + base64.StdEncoding.EncodeToString([]byte(clientKey+":"+secretKey))
	return books.Guard(authorization, result{"U104", "인증에 실패했습니다."}, mux)
}

type transactionList struct {
	result
	Pagination   pagination    `json:"pagination"`
	Transactions []transaction `json:"transactions"`
}

type pagination struct {
	HasMore      bool `json:"hasMore"`
	NextSequence int  `json:"nextSequence"`
}

type transaction struct {
	Sequence    int    `json:"sequence"`
	OriginalTID string `json:"originalTid"`
	TID         string `json:"tid"`
	OrderID     string `json:"orderId"`
	Currency    string `json:"currency"`
	Amount      int64  `json:"amount"`
	Status      string `json:"transactionStatus"`
	At          string `json:"transactionAt"`
}

func listTransactions(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	day, dayErr := time.ParseInLocation(dateLayout, query.Get("date"), seoul)
	first, firstErr := strconv.Atoi(cmp.Or(query.Get("startingSequence"), "1"))
	limit, allowed := sim.PageSize(query.Get("limit"), 100, 500)
	if dayErr != nil || firstErr != nil || !allowed {
		sim.Respond(w, http.StatusOK, missingField)
		return
	}
	lines, more := books.List(sim.ListQuery{From: day, Until: day.AddDate(0, 0, 1), After: first - 1, Limit: limit})
	list := transactionList{result: success, Pagination: pagination{HasMore: more}, Transactions: []transaction{}}
	for _, line := range lines {
		entry := line.Payment
		row := transaction{
			Sequence: line.Position, OriginalTID: entry.ID(tidPrefix), TID: entry.ID(tidPrefix), OrderID: entry.OrderID,
			Currency: entry.Currency, Amount: line.Amount, Status: vocabulary.LineStatus(line),
			At: line.At.In(seoul).Format("2006-01-02T15:04:05"),
		}
		if line.Amount < 0 {
			row.Amount, row.TID = -line.Amount, cancelTID(entry, line.ID, -line.Amount)
		}
		list.Transactions, list.Pagination.NextSequence = append(list.Transactions, row), line.Position+1
	}
	sim.Respond(w, http.StatusOK, list)
}

func notice(entry sim.Entry, now time.Time) (sim.Notice, bool) {
	if entry.State == sim.Failed || entry.State == sim.Pending {
		return sim.Notice{}, false
	}
	return sim.Notice{Body: sim.GatewayJSON(paymentOf(entry, now)), Reply: "OK", ReplyType: "text/html"}, true
}
