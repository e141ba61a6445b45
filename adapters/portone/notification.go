package portone

import (
	"net/http"
	"slices"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// webhook is the body of version 2024-04-25. An event about a billing key has no payment id.
type webhook struct {
	Type string `json:"type"`
	Data struct {
		StoreID   string `json:"storeId"`
		PaymentID string `json:"paymentId"`
	} `json:"data"`
}

func (g *gateway) ReadNotification(header http.Header, body []byte) (adapters.Notification, error) {
	if err := g.verify(header, body); err != nil {
		return adapters.Notification{}, err
	}
	hook, err := rest.DecodeNotification[webhook](body)
	if err != nil {
		return adapters.Notification{}, err
	}
	notification := adapters.Notification{ID: header.Get(standardwebhooks.HeaderWebhookID), Code: hook.Type}
	if otherStore := g.storeID != "" && hook.Data.StoreID != g.storeID; !otherStore {
		notification.OrderID = hook.Data.PaymentID
	}
	return notification, nil
}

func (g *gateway) verify(header http.Header, body []byte) error {
	if len(g.verifiers) == 0 {
		return rest.ErrNoWebhookSecret
	}
	// The library would check the timestamp against the machine's clock, not the one that we were given.
	if !slices.ContainsFunc(g.verifiers, func(verifier *standardwebhooks.Webhook) bool {
		return verifier.VerifyIgnoringTimestamp(body, header) == nil
	}) {
		return adapters.ErrForged
	}
	return rest.CheckFresh(header.Get(standardwebhooks.HeaderWebhookTimestamp), g.now())
}
