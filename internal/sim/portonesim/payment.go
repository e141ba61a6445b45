package portonesim

import (
	"cmp"
	"slices"
	"time"

	"github.com/tieout/tieout/internal/sim"
)

const (
	attemptPrefix = "attempt-"
	succeeded     = "SUCCEEDED"
)

var (
	vocabulary = sim.Vocabulary{
		States: map[sim.State]string{
			sim.Pending:         "READY",
			sim.AwaitingDeposit: "VIRTUAL_ACCOUNT_ISSUED",
			sim.Paid:            "PAID",
			sim.Failed:          "FAILED",
			sim.Cancelled:       "CANCELLED",
		},
		PartlyRefunded: "PARTIAL_CANCELLED",
		WhollyRefunded: "CANCELLED",
	}
	liveChannel = channel{Type: "LIVE", Provider: "KCP_V2"}
	buyer       = customer{Name: sim.BuyerName, Email: sim.BuyerEmail}
)

type payment struct {
	Status          string         `json:"status"`
	ID              string         `json:"id"`
	TransactionID   string         `json:"transactionId,omitempty"`
	StoreID         string         `json:"storeId"`
	Channel         channel        `json:"channel"`
	Method          method         `json:"method"`
	Customer        customer       `json:"customer"`
	BillingKey      string         `json:"billingKey,omitempty"`
	Currency        string         `json:"currency"`
	Amount          amount         `json:"amount"`
	RequestedAt     time.Time      `json:"requestedAt"`
	UpdatedAt       time.Time      `json:"updatedAt"`
	StatusChangedAt time.Time      `json:"statusChangedAt"`
	PaidAt          time.Time      `json:"paidAt,omitzero"`
	FailedAt        time.Time      `json:"failedAt,omitzero"`
	CancelledAt     time.Time      `json:"cancelledAt,omitzero"`
	Failure         failure        `json:"failure,omitzero"`
	Cancellations   []cancellation `json:"cancellations,omitempty"`
}

type channel struct {
	Type     string `json:"type"`
	Provider string `json:"pgProvider"`
}

type method struct {
	Type            string    `json:"type"`
	Card            card      `json:"card,omitzero"`
	AccountNumber   string    `json:"accountNumber,omitempty"`
	ExpiredAt       time.Time `json:"expiredAt,omitzero"`
	PaymentDeadline time.Time `json:"paymentDeadline,omitzero"`
	RefundStatus    string    `json:"refundStatus,omitempty"`
}

type card struct {
	Number string `json:"number"`
}

type customer struct {
	Name  string `json:"name"`
	Email string `json:"email"`
}

type amount struct {
	Total     int64 `json:"total"`
	Discount  int64 `json:"discount"`
	Paid      int64 `json:"paid"`
	Cancelled int64 `json:"cancelled"`
}

type failure struct {
	Reason string `json:"reason"`
	PGCode string `json:"pgCode"`
}

type cancellation struct {
	Status      string    `json:"status"`
	ID          string    `json:"id"`
	TotalAmount int64     `json:"totalAmount"`
	Reason      string    `json:"reason"`
	RequestedAt time.Time `json:"requestedAt"`
	CancelledAt time.Time `json:"cancelledAt"`
}

func paymentOf(entry sim.Entry) payment {
	changedAt := entry.ChangedAt().UTC()
	counted := entry.Payment
	counted.Refunds = slices.DeleteFunc(slices.Clone(entry.Refunds), func(refund sim.Refund) bool {
		return cancellationStatus(entry, refund.ID) != succeeded
	})
	shown := payment{
		Status: vocabulary.Status(counted), ID: entry.OrderID, TransactionID: entry.Ref, StoreID: storeOf(entry),
		Channel: liveChannel, Method: methodOf(entry), Customer: buyer,
		Currency: entry.Currency, Amount: amount{Total: entry.Amount},
		RequestedAt: entry.CreatedAt.UTC(), UpdatedAt: changedAt, StatusChangedAt: changedAt,
	}
	if entry.Recurring {
		shown.BillingKey = sim.PaymentSecret
	}
	switch entry.State {
	case sim.Paid:
		shown.PaidAt, shown.Amount.Paid, shown.Amount.Cancelled = entry.At.UTC(), entry.Amount, counted.Refunded()
		for _, refund := range entry.Refunds {
			shown.CancelledAt = refund.At.UTC()
			shown.Cancellations = append(shown.Cancellations, cancellationOf(entry, refund))
		}
	case sim.Failed:
		shown.FailedAt, shown.Failure = changedAt, failure{Reason: "the card of " + sim.BuyerName + " was declined", PGCode: "CC55"}
	case sim.Cancelled:
		shown.CancelledAt = changedAt
	}
	return shown
}

func cancellationOf(entry sim.Entry, refund sim.Refund) cancellation {
	return cancellation{
		Status: cancellationStatus(entry, refund.ID), ID: refund.ID, TotalAmount: refund.Amount, Reason: "asked for by " + sim.BuyerName,
		RequestedAt: refund.At.UTC(), CancelledAt: refund.At.UTC(),
	}
}

func storeOf(entry sim.Entry) string { return cmp.Or(entry.Store, storeID) }

func methodOf(entry sim.Entry) method {
	switch {
	case entry.Method == sim.ConvenienceStore:
		return method{Type: "PaymentMethodConvenienceStore", PaymentDeadline: entry.Deadline.UTC()}
	case entry.Method == sim.VirtualAccount || entry.State == sim.AwaitingDeposit:
		return method{
			Type: "PaymentMethodVirtualAccount", AccountNumber: sim.BuyerAccount, ExpiredAt: entry.Deadline.UTC(),
			RefundStatus: refundStatus(entry),
		}
	default:
		return method{Type: "PaymentMethodCard", Card: card{sim.CardNumber}}
	}
}

func refundStatus(entry sim.Entry) string {
	switch {
	case len(entry.Refunds) == 0:
		return ""
	case entry.LastSetback() == "":
		return "COMPLETED"
	case entry.LastSetback() == sim.RefundUnderWay:
		return "PENDING"
	case entry.Refunded() < entry.Amount:
		return "PARTIAL_REFUND_FAILED"
	default:
		return "FAILED"
	}
}

// cancellationStatus is SUCCEEDED for a virtual account, whatever becomes of the transfer to the buyer.
func cancellationStatus(entry sim.Entry, refundID string) string {
	switch state := entry.Setbacks[refundID].State; {
	case state == "" || entry.Method == sim.VirtualAccount:
		return succeeded
	case state == sim.RefundUnderWay:
		return "REQUESTED"
	default:
		return "FAILED"
	}
}
