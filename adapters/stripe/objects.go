package stripe

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// The types of this file are Stripe's objects, with only the fields that the adapter reads.

type list[T any] struct {
	HasMore bool `json:"has_more"`
	Data    []T  `json:"data"`
}

// expandable is a field that holds a whole object if the request expanded it, and otherwise only the object's id.
type expandable[T any] struct {
	object T
}

func (e *expandable[T]) UnmarshalJSON(value []byte) error {
	if bytes.HasPrefix(value, []byte(`"`)) {
		value = fmt.Appendf(nil, `{"id":%s}`, value)
	}
	return json.Unmarshal(value, &e.object)
}

type intentObject struct {
	ID               string                   `json:"id"`
	Metadata         map[string]string        `json:"metadata"`
	Status           string                   `json:"status"`
	Currency         string                   `json:"currency"`
	Amount           int64                    `json:"amount"`
	AmountReceived   int64                    `json:"amount_received"`
	Created          int64                    `json:"created"`
	CanceledAt       int64                    `json:"canceled_at"`
	LastPaymentError errorObject              `json:"last_payment_error"`
	LatestCharge     expandable[chargeObject] `json:"latest_charge"`
	NextAction       nextAction               `json:"next_action"`
}

type errorObject struct {
	Type string `json:"type"`
	Code string `json:"code"`
}

type nextAction struct {
	Boleto     voucher `json:"boleto_display_details"`
	Konbini    voucher `json:"konbini_display_details"`
	Multibanco voucher `json:"multibanco_display_details"`
	OXXO       voucher `json:"oxxo_display_details"`
}

type voucher struct {
	ExpiresAt int64 `json:"expires_at"`
	// ExpiresAfter is OXXO's name for the same time.
	ExpiresAfter int64 `json:"expires_after"`
}

type chargeObject struct {
	ID                 string                         `json:"id"`
	Created            int64                          `json:"created"`
	AmountRefunded     int64                          `json:"amount_refunded"`
	Disputed           bool                           `json:"disputed"`
	BalanceTransaction expandable[balanceTransaction] `json:"balance_transaction"`
	Refunds            list[refundObject]             `json:"refunds"`
}

type refundObject struct {
	ID                 string                         `json:"id"`
	Status             string                         `json:"status"`
	Amount             int64                          `json:"amount"`
	Created            int64                          `json:"created"`
	BalanceTransaction expandable[balanceTransaction] `json:"balance_transaction"`
}

type balanceTransaction struct {
	ID       string `json:"id"`
	Type     string `json:"type"`
	Category string `json:"reporting_category"`
	Created  int64  `json:"created"`
	// Amount is signed, and in the balance's currency.
	Amount   int64  `json:"amount"`
	Currency string `json:"currency"`
}

// balanceRow is a balance transaction with its source, as the day's list has it.
type balanceRow struct {
	balanceTransaction
	Source expandable[sourceObject] `json:"source"`
}

// sourceObject is what moved the balance: a charge, a refund, a payout and so on.
type sourceObject struct {
	ID             string                   `json:"id"`
	Kind           string                   `json:"object"`
	Status         string                   `json:"status"`
	Charge         expandable[chargeObject] `json:"charge"`
	Currency       string                   `json:"currency"`
	Amount         int64                    `json:"amount"`
	AmountCaptured int64                    `json:"amount_captured"`
	PaymentIntent  expandable[intentObject] `json:"payment_intent"`
	MethodDetails  struct {
		Type string `json:"type"`
	} `json:"payment_method_details"`
}

type payoutObject struct {
	ID                   string `json:"id"`
	Amount               int64  `json:"amount"`
	Currency             string `json:"currency"`
	Automatic            bool   `json:"automatic"`
	ArrivalDate          int64  `json:"arrival_date"`
	ReconciliationStatus string `json:"reconciliation_status"`
}

// payoutRow is a balance transaction with its fee, as a payout's list has it.
type payoutRow struct {
	balanceRow
	Fee        int64 `json:"fee"`
	Net        int64 `json:"net"`
	FeeDetails []struct {
		Type   string `json:"type"`
		Amount int64  `json:"amount"`
	} `json:"fee_details"`
}
