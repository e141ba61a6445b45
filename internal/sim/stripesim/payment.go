package stripesim

import (
	"strings"

	"github.com/tieout/tieout/internal/sim"
)

const (
	intentPrefix = "pi_sim"
	chargePrefix = "ch_sim"
	// refundsShown is how many of its latest refunds a charge lists.
	refundsShown = 10
)

var vocabulary = sim.Vocabulary{
	States: map[sim.State]string{
		sim.Pending:         "processing",
		sim.AwaitingDeposit: "requires_action",
		sim.Paid:            "succeeded",
		sim.Failed:          "requires_payment_method",
		sim.Cancelled:       "canceled",
	},
	PartlyRefunded: "succeeded",
	WhollyRefunded: "succeeded",
}

// expansions are the dotted paths of the fields that the caller wants as objects rather than as ids.
type expansions []string

// under returns the paths below a field. It is nil if the field is not expanded at all.
func (e expansions) under(field string) expansions {
	var below expansions
	for _, path := range e {
		if first, rest, _ := strings.Cut(path, "."); first == field {
			below = append(below, rest)
		}
	}
	return below
}

// expandable is an id, or the object that it names.
type expandable any

func expand[T any](below expansions, id string, object func(expansions) T) expandable {
	if below == nil {
		return id
	}
	return object(below)
}

type list[T any] struct {
	Object  string `json:"object"`
	HasMore bool   `json:"has_more"`
	Data    []T    `json:"data"`
}

type metadata struct {
	OrderID string `json:"order_id"`
	Buyer   string `json:"buyer"`
}

type intent struct {
	ID               string      `json:"id"`
	Object           string      `json:"object"`
	Status           string      `json:"status"`
	Amount           int64       `json:"amount"`
	AmountReceived   int64       `json:"amount_received"`
	Currency         string      `json:"currency"`
	Created          int64       `json:"created"`
	CanceledAt       *int64      `json:"canceled_at"`
	ClientSecret     string      `json:"client_secret"`
	ReceiptEmail     string      `json:"receipt_email"`
	Metadata         metadata    `json:"metadata"`
	LastPaymentError *problem    `json:"last_payment_error"`
	LatestCharge     expandable  `json:"latest_charge"`
	NextAction       *nextAction `json:"next_action"`
}

type nextAction struct {
	Type    string  `json:"type"`
	Voucher voucher `json:"boleto_display_details"`
}

type voucher struct {
	Number    string `json:"number"`
	ExpiresAt int64  `json:"expires_at,omitempty"`
}

type charge struct {
	ID                 string         `json:"id"`
	Object             string         `json:"object"`
	Status             string         `json:"status"`
	Amount             int64          `json:"amount"`
	AmountCaptured     int64          `json:"amount_captured"`
	AmountRefunded     int64          `json:"amount_refunded"`
	Currency           string         `json:"currency"`
	Created            int64          `json:"created"`
	Description        string         `json:"description"`
	Metadata           metadata       `json:"metadata"`
	PaymentIntent      expandable     `json:"payment_intent"`
	BalanceTransaction expandable     `json:"balance_transaction"`
	Refunds            *list[refund]  `json:"refunds,omitempty"`
	MethodDetails      *methodDetails `json:"payment_method_details,omitempty"`
}

type refund struct {
	ID                 string     `json:"id"`
	Object             string     `json:"object"`
	Status             string     `json:"status"`
	Amount             int64      `json:"amount"`
	Currency           string     `json:"currency"`
	Created            int64      `json:"created"`
	PaymentIntent      expandable `json:"payment_intent"`
	Charge             string     `json:"charge"`
	BalanceTransaction expandable `json:"balance_transaction"`
}

type dispute struct {
	ID            string     `json:"id"`
	Object        string     `json:"object"`
	Amount        int64      `json:"amount"`
	Currency      string     `json:"currency"`
	PaymentIntent expandable `json:"payment_intent"`
}

type transaction struct {
	ID       string     `json:"id"`
	Object   string     `json:"object"`
	Type     string     `json:"type"`
	Category string     `json:"reporting_category"`
	Amount   int64      `json:"amount"`
	Currency string     `json:"currency"`
	Created  int64      `json:"created"`
	Source   expandable `json:"source"`
}

func intentOf(entry sim.Entry, paths expansions) intent {
	shown := intent{
		ID: entry.Ref, Object: "payment_intent", Status: vocabulary.Status(entry.Payment), Amount: entry.Amount + entry.Released,
		Currency: strings.ToLower(entry.Currency), Created: entry.CreatedAt.Unix(), ClientSecret: sim.PaymentSecret,
		ReceiptEmail: sim.BuyerEmail, Metadata: metadata{entry.OrderID, sim.BuyerName},
	}
	switch entry.State {
	case sim.Paid:
		shown.AmountReceived = entry.Amount
	case sim.Failed:
		shown.LastPaymentError = &problem{"card_error", "card_declined", "The card " + sim.CardNumber + " was declined."}
	case sim.AwaitingDeposit:
		shown.NextAction = &nextAction{"boleto_display_details", voucher{sim.BuyerAccount, max(entry.Deadline.Unix(), 0)}}
	case sim.Cancelled:
		shown.CanceledAt = new(entry.At.Unix())
	}
	if entry.State == sim.Paid || entry.State == sim.Failed || entry.Method == sim.BankDebit {
		shown.LatestCharge = expand(paths.under("latest_charge"), entry.ID(chargePrefix),
			func(below expansions) charge { return chargeOf(entry, below) })
	}
	return shown
}

func parentOf(entry sim.Entry, paths expansions) expandable {
	return expand(paths.under("payment_intent"), entry.Ref, func(below expansions) intent { return intentOf(entry, below) })
}
