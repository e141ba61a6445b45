package kakaopaysim

import (
	"time"

	"github.com/tieout/tieout/internal/sim"
)

var seoul = time.FixedZone("KST", 9*60*60)

var vocabulary = sim.Vocabulary{
	States: map[sim.State]string{
		sim.Pending:         "AUTH_PASSWORD",
		sim.AwaitingDeposit: "READY",
		sim.Paid:            "SUCCESS_PAYMENT",
		sim.Failed:          "FAIL_PAYMENT",
		sim.Cancelled:       "QUIT_PAYMENT",
	},
	PartlyRefunded: "PART_CANCEL_PAYMENT",
	WhollyRefunded: "CANCEL_PAYMENT",
}

type payment struct {
	TID        string   `json:"tid"`
	CID        string   `json:"cid"`
	Status     string   `json:"status"`
	OrderID    string   `json:"partner_order_id"`
	UserID     string   `json:"partner_user_id"`
	Method     string   `json:"payment_method_type"`
	Item       string   `json:"item_name"`
	Card       card     `json:"selected_card_info"`
	Amount     amount   `json:"amount"`
	Canceled   amount   `json:"canceled_amount"`
	Available  amount   `json:"cancel_available_amount"`
	CreatedAt  string   `json:"created_at"`
	ApprovedAt string   `json:"approved_at,omitempty"`
	CanceledAt string   `json:"canceled_at,omitempty"`
	Actions    []action `json:"payment_action_details,omitempty"`
}

type card struct {
	BIN string `json:"card_bin"`
}

type amount struct {
	Total   int64 `json:"total"`
	TaxFree int64 `json:"tax_free"`
}

type action struct {
	AID        string `json:"aid"`
	Type       string `json:"payment_action_type"`
	Amount     int64  `json:"amount"`
	ApprovedAt string `json:"approved_at"`
	Payload    string `json:"payload"`
}

type cancelAnswer struct {
	payment
	AID      string `json:"aid"`
	Approved amount `json:"approved_cancel_amount"`
}

func cidOf(entry sim.Entry) string {
	if entry.Recurring {
		return recurringCID
	}
	return oneTimeCID
}

// paymentOf shows a refund under way as done, and an aborted one not at all: KakaoPay has a word for neither.
func paymentOf(entry sim.Entry) payment {
	entry.Payment = entry.WithoutAborted()
	shown := payment{
		TID: entry.Ref, CID: cidOf(entry), Status: vocabulary.Status(entry.Payment), OrderID: entry.OrderID,
		UserID: sim.BuyerEmail, Method: "CARD", Item: "a gift for " + sim.BuyerName, Card: card{sim.CardNumber},
		Amount: amount{entry.Amount, entry.TaxFree}, CreatedAt: stamp(entry.CreatedAt),
	}
	if entry.State != sim.Paid {
		return shown
	}
	// Refunds come out of the taxed part first.
	shown.Available = amount{entry.Balance(), min(entry.TaxFree, entry.Balance())}
	shown.Canceled = amount{entry.Refunded(), entry.TaxFree - shown.Available.TaxFree}
	shown.ApprovedAt = stamp(entry.At)
	shown.Actions = []action{{entry.ApprovalID(), "PAYMENT", entry.Amount, shown.ApprovedAt, sim.PaymentSecret}}
	for _, refund := range entry.Refunds {
		shown.CanceledAt = stamp(refund.At)
		shown.Actions = append(shown.Actions, action{refund.ID, "CANCEL", refund.Amount, shown.CanceledAt, sim.PaymentSecret})
	}
	return shown
}

func stamp(moment time.Time) string { return moment.In(seoul).Format("2006-01-02T15:04:05") }
