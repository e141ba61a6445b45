package nicepaysim

import (
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/tieout/tieout/internal/sim"
)

const (
	tidPrefix = "nicesim-"
	never     = "0"
)

var vocabulary = sim.Vocabulary{
	States: map[sim.State]string{
		sim.Pending:         "ready",
		sim.AwaitingDeposit: "ready",
		sim.Paid:            "paid",
		sim.Failed:          "failed",
		sim.Cancelled:       "cancelled",
	},
	PartlyRefunded: "partialCancelled",
	WhollyRefunded: "cancelled",
}

type payment struct {
	result
	TID            string          `json:"tid"`
	CancelledTID   *string         `json:"cancelledTid"`
	OrderID        string          `json:"orderId"`
	Status         string          `json:"status"`
	PayMethod      string          `json:"payMethod"`
	Amount         int64           `json:"amount"`
	Balance        int64           `json:"balanceAmt"`
	Currency       string          `json:"currency"`
	PaidAt         string          `json:"paidAt"`
	FailedAt       string          `json:"failedAt"`
	CancelledAt    string          `json:"cancelledAt"`
	BuyerName      string          `json:"buyerName"`
	BuyerEmail     string          `json:"buyerEmail"`
	Reserved       string          `json:"mallReserved"`
	Card           *card           `json:"card"`
	VirtualAccount *virtualAccount `json:"vbank"`
	Cancels        []cancel        `json:"cancels"`
	EDIDate        string          `json:"ediDate"`
	Signature      string          `json:"signature"`
}

type card struct {
	Number string `json:"cardNum"`
}

type virtualAccount struct {
	Number    string `json:"vbankNumber"`
	ExpiresAt string `json:"vbankExpDate"`
}

type cancel struct {
	TID         string `json:"tid"`
	Amount      int64  `json:"amount"`
	CancelledAt string `json:"cancelledAt"`
	Reason      string `json:"reason"`
}

func paymentOf(entry sim.Entry, now time.Time) payment {
	entry.Payment = entry.WithoutAborted()
	shown := payment{
		result: success, TID: entry.Ref, OrderID: entry.OrderID, Status: vocabulary.Status(entry.Payment),
		PayMethod: "card", Card: &card{sim.CardNumber}, Amount: entry.Amount, Balance: entry.Amount - entry.Refunded(),
		Currency: entry.Currency, PaidAt: never, FailedAt: never, CancelledAt: never, EDIDate: stamp(now),
		BuyerName: sim.BuyerName, BuyerEmail: sim.BuyerEmail, Reserved: sim.PaymentSecret,
	}
	shown.Signature = fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%s%d%s%s", shown.TID, shown.Amount, shown.EDIDate, secretKey)))
	switch entry.State {
	case sim.Paid:
		shown.PaidAt = stamp(entry.At)
		if entry.Method == sim.VirtualAccount {
			shown.PayMethod, shown.Card = "vbank", nil
		}
		for _, refund := range entry.Refunds {
			tid := cancelTID(entry, refund.ID, refund.Amount)
			shown.CancelledTID, shown.CancelledAt = &tid, stamp(refund.At)
			shown.Cancels = append(shown.Cancels, cancel{tid, refund.Amount, stamp(refund.At), "asked for by " + sim.BuyerName})
		}
	case sim.Failed:
		shown.FailedAt = stamp(entry.At)
	case sim.AwaitingDeposit, sim.Cancelled:
		// A virtual account has its paidAt from the start.
		shown.PayMethod, shown.Card, shown.PaidAt = "vbank", nil, stamp(entry.CreatedAt)
		shown.VirtualAccount = &virtualAccount{sim.BuyerAccount, stamp(entry.Deadline)}
		if entry.State == sim.Cancelled {
			shown.Balance, shown.CancelledAt = 0, stamp(entry.At)
		}
	}
	return shown
}

// cancelTID gives a cancel of the whole order the approval's own id, and a partial one another.
func cancelTID(entry sim.Entry, refundID string, amount int64) string {
	if amount == entry.Amount {
		return entry.Ref
	}
	return refundID
}

func stamp(moment time.Time) string {
	if moment.IsZero() {
		return never
	}
	return moment.In(seoul).Format("2006-01-02T15:04:05.000-0700")
}
