// Package nicepaysim simulates NICEPAY's REST API: lookups, cancels, the transaction list and webhooks.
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
func New() *sim.Gateway { return NewWith(Options{}) }

// Options choose among the ways in which NICEPAY's manual can be read.
type Options struct {
	// DatesOnly times every row of the list at 00:00:00.
	DatesOnly bool
	// CancelReplacesApproval lists a payment that is cancelled in full as one row, under the approval's time.
	CancelReplacesApproval bool
	// EmptyDateCode is the answer for a date without rows, and RejectionCode that for a wrong key.
	EmptyDateCode, RejectionCode string
}

// NewWith returns a NICEPAY that has no payments, and behaves as the options say.
func NewWith(options Options) *sim.Gateway {
	return sim.NewGateway(sim.Protocol{
		Adapter:     "nicepay",
		Credentials: "client_key: " + clientKey + ", secret_key: " + secretKey,
		RefPrefix:   tidPrefix,
		Routes:      options.routes,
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

func (o Options) routes(books *sim.Books) http.Handler {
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
		entry, found := books.ByRef(r.PathValue("tid"))
		show(w, entry, found)
	})
	mux.HandleFunc("POST /v1/payments/{tid}/cancel", func(w http.ResponseWriter, r *http.Request) { cancelPayment(books, w, r) })
	mux.HandleFunc("GET /v1/transactions", func(w http.ResponseWriter, r *http.Request) { o.listTransactions(books, w, r) })
	authorization := "Basic " + base64.StdEncoding.EncodeToString([]byte(clientKey+":"+secretKey))
	if o.RejectionCode != "" {
		// Most of NICEPAY's errors come with status 200.
		return books.GuardWith(http.StatusOK, authorization, result{o.RejectionCode, "인증 정보가 올바르지 않습니다."}, mux)
	}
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

// isReplaced reports whether the payment's one row is that of its cancel.
func (o Options) isReplaced(entry sim.Entry) bool {
	return o.CancelReplacesApproval && len(entry.Refunds) == 1 && entry.Refunded() == entry.Amount
}

func (o Options) filedAt(line sim.Line) time.Time {
	at := line.At.In(seoul)
	if o.isReplaced(line.Payment) {
		at = line.Payment.At.In(seoul)
	}
	if o.DatesOnly {
		return time.Date(at.Year(), at.Month(), at.Day(), 0, 0, 0, 0, seoul)
	}
	return at
}

func (o Options) listTransactions(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	day, dayErr := time.ParseInLocation(dateLayout, query.Get("date"), seoul)
	first, firstErr := strconv.Atoi(cmp.Or(query.Get("startingSequence"), "1"))
	limit, allowed := sim.PageSize(query.Get("limit"), 100, 500)
	if dayErr != nil || firstErr != nil || !allowed {
		sim.Respond(w, http.StatusOK, missingField)
		return
	}
	lines, more := books.List(sim.ListQuery{
		From: day, Until: day.AddDate(0, 0, 1), After: first - 1, Limit: limit, FiledAt: o.filedAt,
		Shows: func(line sim.Line) bool {
			aborted := line.Payment.Setbacks[line.RefundID].State == sim.RefundAborted
			return line.IsOrdinary() && !aborted && (line.Amount < 0 || !o.isReplaced(line.Payment))
		},
	})
	if len(lines) == 0 && o.EmptyDateCode != "" {
		sim.Respond(w, http.StatusOK, result{o.EmptyDateCode, "조회 내역이 없습니다."})
		return
	}
	list := transactionList{result: success, Pagination: pagination{HasMore: more}, Transactions: []transaction{}}
	for _, line := range lines {
		entry := line.Payment
		row := transaction{
			Sequence: line.Position, OriginalTID: entry.Ref, TID: entry.Ref, OrderID: entry.OrderID,
			Currency: entry.Currency, Amount: line.Amount, Status: vocabulary.LineStatus(line),
			At: o.filedAt(line).Format("2006-01-02T15:04:05"),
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
