package stripe

import (
	"cmp"
	"math/big"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// findings is all that is kept of the several responses that make up one answer.
type findings struct {
	ErrorCode string `json:"error,omitempty"`
	// Intents is empty, but not nil, when Stripe found none.
	Intents []intent `json:"payment_intents,omitzero"`
}

type intent struct {
	ID             string `json:"id"`
	OrderID        string `json:"order_id,omitempty"`
	Status         string `json:"status"`
	Currency       string `json:"currency"`
	Amount         int64  `json:"amount"`
	AmountReceived int64  `json:"amount_received"`
	Created        int64  `json:"created"`
	CanceledAt     int64  `json:"canceled_at,omitempty"`
	// ExpiresAt is the deadline of a voucher that the buyer pays in cash or by transfer.
	ExpiresAt int64  `json:"expires_at,omitempty"`
	ErrorCode string `json:"last_payment_error,omitempty"`
	Charge    charge `json:"latest_charge,omitzero"`
}

type charge struct {
	ID      string `json:"id"`
	Created int64  `json:"created"`
	// BookedAt is when the money reached the balance, which is later than Created after a separate capture.
	BookedAt       int64    `json:"booked_at,omitempty"`
	AmountRefunded int64    `json:"amount_refunded"`
	Disputed       bool     `json:"disputed,omitempty"`
	Refunds        []refund `json:"refunds,omitempty"`
	MoreRefunds    bool     `json:"more_refunds,omitempty"`
}

type refund struct {
	ID                 string `json:"id"`
	BalanceTransaction string `json:"balance_transaction,omitempty"`
	// Category is that of the balance transaction. It is asked for only after a partial capture.
	Category string `json:"reporting_category,omitempty"`
	Status   string `json:"status"`
	Amount   int64  `json:"amount"`
	Created  int64  `json:"created"`
}

func keepIntent(from intentObject, orderIDKey string) intent {
	return intent{
		ID: from.ID, OrderID: from.Metadata[orderIDKey], Status: from.Status, Currency: from.Currency,
		Amount: from.Amount, AmountReceived: from.AmountReceived, Created: from.Created, CanceledAt: from.CanceledAt,
		ExpiresAt: from.NextAction.voucherExpiry(), ErrorCode: from.LastPaymentError.Code,
		Charge: keepCharge(from.LatestCharge.object),
	}
}

func keepCharge(from chargeObject) charge {
	kept := charge{
		ID: from.ID, Created: from.Created, BookedAt: from.BalanceTransaction.object.Created,
		AmountRefunded: from.AmountRefunded, Disputed: from.Disputed, MoreRefunds: from.Refunds.HasMore,
	}
	for _, listed := range from.Refunds.Data {
		kept.Refunds = append(kept.Refunds, refund{
			ID: listed.ID, BalanceTransaction: listed.BalanceTransaction.object.ID, Category: listed.BalanceTransaction.object.Category,
			Status: listed.Status, Amount: listed.Amount, Created: listed.Created,
		})
	}
	return kept
}

func (a nextAction) voucherExpiry() int64 {
	return cmp.Or(a.Boleto.ExpiresAt, a.Konbini.ExpiresAt, a.Multibanco.ExpiresAt, a.OXXO.ExpiresAfter)
}

// unitsPerMajor lists the currencies whose smallest unit at Stripe is not that of ISO 4217.
var unitsPerMajor = map[adapters.Currency]int64{"ISK": 100, "UGX": 100, "MGA": 1}

// money is zero unless the amount makes a whole number of ISO minor units.
func money(amount int64, code string) adapters.Money {
	asGiven := rest.MinorUnits(amount, code)
	units, differs := unitsPerMajor[asGiven.Currency]
	if !differs {
		return asGiven
	}
	return rest.MajorUnits(big.NewRat(amount, units), asGiven.Currency)
}

func unixTime(seconds int64) time.Time {
	if seconds == 0 {
		return time.Time{}
	}
	return time.Unix(seconds, 0).UTC()
}
