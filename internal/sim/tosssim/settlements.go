package tosssim

import (
	"cmp"
	"encoding/json"
	"math"
	"net/http"
	"time"

	"github.com/tieout/tieout/internal/sim"
)

type settlement struct {
	MerchantID     string      `json:"mId"`
	PaymentKey     string      `json:"paymentKey,omitempty"`
	TransactionKey string      `json:"transactionKey"`
	OrderID        string      `json:"orderId,omitempty"`
	Currency       string      `json:"currency"`
	Method         string      `json:"method"`
	Amount         json.Number `json:"amount"`
	InterestFee    json.Number `json:"interestFee"`
	Fees           []feePart   `json:"fees"`
	Fee            json.Number `json:"fee"`
	SupplyAmount   json.Number `json:"supplyAmount"`
	VAT            json.Number `json:"vat"`
	PayOutAmount   json.Number `json:"payOutAmount"`
	ApprovedAt     string      `json:"approvedAt"`
	SoldDate       string      `json:"soldDate"`
	PaidOutDate    string      `json:"paidOutDate"`
	Card           *card       `json:"card"`
	Cancel         *cancel     `json:"cancel"`
}

type feePart struct {
	Type string      `json:"type"`
	Fee  json.Number `json:"fee"`
}

func soldDate(line sim.SettlementLine) string { return line.At.In(seoul).Format(time.DateOnly) }

var dateTypes = map[string]func(sim.SettlementLine) string{
	"soldDate":    soldDate,
	"paidOutDate": func(line sim.SettlementLine) string { return line.PayoutOn },
}

func listSettlements(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	start, end := query.Get("startDate"), query.Get("endDate")
	_, startErr := time.Parse(time.DateOnly, start)
	_, endErr := time.Parse(time.DateOnly, end)
	size, sizeAllowed := sim.PageSize(query.Get("size"), 100, 5000)
	page, pageAllowed := sim.PageSize(query.Get("page"), 1, math.MaxInt32)
	dateOf := dateTypes[cmp.Or(query.Get("dateType"), "soldDate")]
	if startErr != nil || endErr != nil || !sizeAllowed || !pageAllowed || dateOf == nil {
		sim.Respond(w, http.StatusBadRequest, problem{"INVALID_REQUEST", "잘못된 요청입니다."})
		return
	}
	lines := books.Settled(func(line sim.SettlementLine) bool { return dateOf(line) >= start && dateOf(line) <= end }, (page-1)*size, size)
	rows := make([]settlement, len(lines))
	for index, line := range lines {
		rows[index] = settlementOf(line, books.PaymentOf(line))
	}
	sim.Respond(w, http.StatusOK, rows)
}

// settlementOf shows a line that is neither a sale nor a refund without a payment. Toss does not document such lines.
func settlementOf(line sim.SettlementLine, entry sim.Entry) settlement {
	signed := func(minor int64) json.Number {
		if minor < 0 {
			return "-" + major(-minor, line.Currency)
		}
		return major(minor, line.Currency)
	}
	row := settlement{
		MerchantID: merchantID, TransactionKey: line.ID, Currency: line.Currency, Method: line.Method,
		Amount: signed(line.Gross), InterestFee: "0", Fees: []feePart{{"BASE", signed(line.Fee + line.VAT)}}, Fee: signed(line.Fee + line.VAT),
		SupplyAmount: signed(line.Fee), VAT: signed(line.VAT), PayOutAmount: signed(line.Net()),
		ApprovedAt: stamp(line.At), SoldDate: soldDate(line), PaidOutDate: line.PayoutOn,
	}
	if line.Kind == sim.SaleLine || line.Kind == sim.RefundLine {
		row.PaymentKey, row.OrderID, row.Card = entry.Ref, line.OrderID, &card{sim.CardNumber}
	}
	if line.Kind == sim.RefundLine {
		row.ApprovedAt = stamp(entry.At)
		row.Cancel = &cancel{
			TransactionKey: line.ID, CancelAmount: signed(-line.Gross), RefundableAmount: signed(entry.Balance()),
			CanceledAt: stamp(line.At), CancelStatus: "DONE",
		}
	}
	return row
}
