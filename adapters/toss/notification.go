package toss

import (
	"cmp"
	"encoding/json"
	"net/http"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

type webhook struct {
	EventType string `json:"eventType"`
	Data      change `json:"data"`
	// A deposit callback has no event type, and has its fields at the top.
	change
}

type change struct {
	OrderID            string      `json:"orderId"`
	PaymentKey         string      `json:"paymentKey"`
	Status             string      `json:"status"`
	BalanceAmount      json.Number `json:"balanceAmount"`
	TransactionKey     string      `json:"transactionKey"`
	LastTransactionKey string      `json:"lastTransactionKey"`
}

// ReadNotification verifies nothing, because Toss does not sign payment webhooks. Anyone can have written the body,
// so no free text from it is passed on.
func (*gateway) ReadNotification(_ http.Header, body []byte) (adapters.Notification, error) {
	hook, err := rest.DecodeNotification[webhook](body)
	if err != nil {
		return adapters.Notification{}, err
	}
	about := hook.Data
	if hook.EventType == "" {
		about = hook.change
	}
	if !possibleOrderID.MatchString(about.OrderID) {
		return adapters.Notification{}, nil
	}
	code := "UNLISTED"
	if _, listed := outcomes[about.Status]; listed {
		code = about.Status
	}
	transactionKey := cmp.Or(about.LastTransactionKey, about.TransactionKey)
	return adapters.Notification{
		ID:      rest.NotificationID(about.OrderID, about.PaymentKey, about.Status, about.BalanceAmount.String(), transactionKey),
		OrderID: about.OrderID,
		Code:    code,
	}, nil
}
