package stripe

import (
	"net/http"
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// event has only fields that every API version has, because a webhook endpoint keeps a version of its own.
type event struct {
	ID   string `json:"id"`
	Type string `json:"type"`
	Data struct {
		Object struct {
			Kind          string                   `json:"object"`
			Metadata      map[string]string        `json:"metadata"`
			PaymentIntent expandable[intentObject] `json:"payment_intent"`
		} `json:"object"`
	} `json:"data"`
}

// A charge inherits its intent's metadata. A refund has the order id only if the merchant put it there, so it
// is known by its intent.
var paymentObjects = []string{"payment_intent", "charge", "refund"}

func (g *gateway) ReadNotification(header http.Header, body []byte) (adapters.Notification, error) {
	if err := g.verify(header.Get("Stripe-Signature"), body); err != nil {
		return adapters.Notification{}, err
	}
	event, err := rest.DecodeNotification[event](body)
	if err != nil {
		return adapters.Notification{}, err
	}
	notification := adapters.Notification{ID: event.ID, Code: event.Type}
	if object := event.Data.Object; slices.Contains(paymentObjects, object.Kind) {
		notification.OrderID = object.Metadata[g.orderIDKey]
		notification.GatewayRef = object.PaymentIntent.object.ID
	}
	return notification, nil
}
