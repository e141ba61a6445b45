package stripesim

import (
	"cmp"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/sim"
)

type payout struct {
	ID                   string `json:"id"`
	Object               string `json:"object"`
	Amount               int64  `json:"amount"`
	Currency             string `json:"currency"`
	Status               string `json:"status"`
	FailureCode          string `json:"failure_code,omitempty"`
	Automatic            bool   `json:"automatic"`
	ArrivalDate          int64  `json:"arrival_date"`
	ReconciliationStatus string `json:"reconciliation_status"`
}

// paidTransaction is a balance transaction with its fee.
type paidTransaction struct {
	transaction
	Fee        int64       `json:"fee"`
	FeeDetails []feeDetail `json:"fee_details"`
	Net        int64       `json:"net"`
}

type feeDetail struct {
	Type   string `json:"type"`
	Amount int64  `json:"amount"`
}

type methodDetails struct {
	Type string `json:"type"`
}

var reconciliationStatuses = map[sim.PayoutState]string{sim.PayoutNotReady: "in_progress", sim.PayoutManual: "not_applicable"}

// categories has the kinds whose reporting category has another name.
var categories = map[sim.SettlementKind]string{
	sim.SaleLine: "charge", sim.ChargeLine: "fee", sim.HoldLine: "risk_reserved_funds", sim.ReturnedPayoutLine: "payout_reversal",
}

func payoutOf(made sim.Payout) payout {
	arrival, _ := time.Parse(time.DateOnly, made.On)
	shown := payout{
		ID: made.ID, Object: "payout", Amount: made.Amount, Currency: strings.ToLower(made.Currency), Status: "paid",
		Automatic: made.State != sim.PayoutManual, ArrivalDate: arrival.Unix(),
		ReconciliationStatus: cmp.Or(reconciliationStatuses[made.State], "completed"),
	}
	if made.State == sim.PayoutFailed {
		shown.Status, shown.FailureCode = "failed", "account_closed"
	}
	return shown
}

func listPayouts(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	from, fromErr := strconv.ParseInt(r.URL.Query().Get("arrival_date[gte]"), 10, 64)
	until, untilErr := strconv.ParseInt(r.URL.Query().Get("arrival_date[lt]"), 10, 64)
	if fromErr != nil || untilErr != nil {
		sim.Respond(w, http.StatusBadRequest, invalid("parameter_invalid_integer", "A parameter is not valid."))
		return
	}
	var payouts []payout
	for _, made := range slices.Backward(books.Payouts()) {
		if shown := payoutOf(made); shown.ArrivalDate >= from && shown.ArrivalDate < until {
			payouts = append(payouts, shown)
		}
	}
	respondWithPage(w, r, payouts, func(p payout) string { return p.ID }, func(p payout) payout { return p })
}

func listPayoutTransactions(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	id, payouts := r.URL.Query().Get("payout"), books.Payouts()
	at := slices.IndexFunc(payouts, func(made sim.Payout) bool { return made.ID == id })
	if at < 0 || payouts[at].State == sim.PayoutManual {
		sim.Respond(w, http.StatusBadRequest, invalid("", "Only an automatic payout can be a filter."))
		return
	}
	made := payouts[at]
	var lines []sim.SettlementLine
	if made.State != sim.PayoutNotReady {
		lines = books.Settled(func(line sim.SettlementLine) bool { return line.PayoutID == id }, 0, math.MaxInt)
	}
	lines = append(lines, sim.SettlementLine{
		ID: "txn_" + id, Kind: "payout", OrderID: id, Currency: made.Currency, Gross: -made.Amount, At: time.Unix(payoutOf(made).ArrivalDate, 0),
	})
	slices.Reverse(lines)
	source := expansionsIn(r.URL.Query()).under("data").under("source")
	respondWithPage(w, r, lines, func(line sim.SettlementLine) string { return line.ID }, func(line sim.SettlementLine) paidTransaction {
		return paidTransactionOf(line, books.PaymentOf(line), source)
	})
}

func respondWithPage[T, Shown any](w http.ResponseWriter, r *http.Request, all []T, id func(T) string, show func(T) Shown) {
	limit, allowed := sim.PageSize(r.URL.Query().Get("limit"), 10, 100)
	cursor := r.URL.Query().Get("starting_after")
	start := slices.IndexFunc(all, func(item T) bool { return id(item) == cursor }) + 1
	if !allowed || cursor != "" && start == 0 {
		sim.Respond(w, http.StatusBadRequest, invalid("", "A parameter is not valid."))
		return
	}
	page := list[Shown]{Object: "list", HasMore: start+limit < len(all), Data: []Shown{}}
	for _, item := range all[start:min(start+limit, len(all))] {
		page.Data = append(page.Data, show(item))
	}
	sim.Respond(w, http.StatusOK, page)
}

func paidTransactionOf(line sim.SettlementLine, entry sim.Entry, source expansions) paidTransaction {
	category := cmp.Or(categories[line.Kind], string(line.Kind))
	moved := sim.Line{ID: line.ID, Payment: entry, Amount: line.Gross, At: line.At, Category: category}
	shown := paidTransaction{
		transaction: transactionOf(moved, nil), Fee: line.Fee + line.VAT, FeeDetails: []feeDetail{}, Net: line.Net(),
	}
	shown.Amount, shown.Currency = line.Gross, strings.ToLower(line.Currency)
	for _, detail := range []feeDetail{{"stripe_fee", line.Fee}, {"tax", line.VAT}} {
		if detail.Amount != 0 {
			shown.FeeDetails = append(shown.FeeDetails, detail)
		}
	}
	switch category {
	case "payout", "payout_reversal":
		shown.Source = expand(source, line.OrderID, func(expansions) payout { return payout{ID: line.OrderID, Object: "payout"} })
	case "charge":
		shown.Source = expand(source, entry.ID(chargePrefix), func(below expansions) charge {
			made := chargeOf(entry, below)
			made.MethodDetails = &methodDetails{line.Method}
			return made
		})
	default:
		shown.Source = sourceOf(moved, source)
	}
	return shown
}
