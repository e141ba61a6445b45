package stripe

import (
	"net/http"
	"slices"
	"strings"

	"github.com/stripe/stripe-go/v85/webhook"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/rest"
)

// event is decoded here because the SDK refuses one from an endpoint that is set to another API version.
type event struct {
	ID   string `json:"id"`
	Type string `json:"type"`
	Data struct {
		Object struct {
			Kind     string            `json:"object"`
			Metadata map[string]string `json:"metadata"`
		} `json:"object"`
	} `json:"data"`
}

// A charge inherits its intent's metadata. A refund has the order id only if the merchant put it there.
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
	}
	return notification, nil
}

func (g *gateway) verify(signature string, body []byte) error {
	if len(g.webhookSecrets) == 0 {
		return rest.ErrNoWebhookSecret
	}
	// The SDK would check the timestamp against the machine's clock, not the one that we were given.
	if !slices.ContainsFunc(g.webhookSecrets, func(secret adapters.Secret) bool {
		return webhook.ValidatePayloadIgnoringTolerance(body, signature, string(secret)) == nil
	}) {
		return adapters.ErrForged
	}
	// Every timestamp must be fresh, or a new one could be put beside the old one that was signed.
	for part := range strings.SplitSeq(signature, ",") {
		if timestamp, found := strings.CutPrefix(part, "t="); found {
			if err := rest.CheckFresh(timestamp, g.now()); err != nil {
				return err
			}
		}
	}
	return nil
}
