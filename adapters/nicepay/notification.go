package nicepay

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

type webhook struct {
	TID          string      `json:"tid"`
	CancelledTID string      `json:"cancelledTid"`
	OrderID      string      `json:"orderId"`
	Status       string      `json:"status"`
	Amount       json.Number `json:"amount"`
	Balance      json.Number `json:"balanceAmt"`
	EDIDate      string      `json:"ediDate"`
	Signature    string      `json:"signature"`
}

// ReadNotification checks a signature that covers neither the order id nor the status, so both are still only hints.
func (g *gateway) ReadNotification(_ http.Header, body []byte) (adapters.Notification, error) {
	hook, err := rest.DecodeNotification[webhook](body)
	if err != nil {
		return adapters.Notification{}, err
	}
	notification := adapters.Notification{Reply: "OK", ReplyType: "text/html"}
	// Registering the address sends a test call, which must be acknowledged. Without a payment it prompts nothing.
	if hook.TID == "" && hook.OrderID == "" {
		return notification, nil
	}
	sum := sha256.Sum256([]byte(hook.TID + hook.Amount.String() + hook.EDIDate + string(g.secretKey)))
	if subtle.ConstantTimeCompare([]byte(hex.EncodeToString(sum[:])), []byte(strings.ToLower(hook.Signature))) != 1 {
		return adapters.Notification{}, adapters.ErrForged
	}
	if len(hook.OrderID) > maxOrderIDBytes {
		return notification, nil
	}
	notification.ID = rest.NotificationID(hook.TID, hook.Status, hook.CancelledTID, hook.Balance.String())
	notification.OrderID, notification.Code = hook.OrderID, "unlisted"
	if _, listed := outcomes[hook.Status]; listed {
		notification.Code = hook.Status
	}
	return notification, nil
}
