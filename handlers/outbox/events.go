// Package outbox delivers what transactions left for the outside: events to the producer, and alerts to Slack.
// Delivery is at least once, and in order within a stream.
//
// The package is not part of the offered Go API, and may change in any release.
package outbox

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store/queue"
)

const eventsPerAttempt = 20

func defaultDelivery() work.Config {
	config := work.DefaultConfig(15*time.Second,
		0, time.Second, 5*time.Second, 30*time.Second, 5*time.Minute, 30*time.Minute, 2*time.Hour, 6*time.Hour, 12*time.Hour)
	config.GiveUpAfter = 72 * time.Hour
	return config
}

// EventsConfig says where events go.
type EventsConfig struct {
	work.Config `yaml:",inline"`
	// URL is a secret too, since it may hold credentials.
	URL    adapters.Secret `yaml:"url"`
	Secret adapters.Secret `yaml:"secret"`
}

// DefaultEventsConfig returns the defaults.
func DefaultEventsConfig() EventsConfig { return EventsConfig{Config: defaultDelivery()} }

// FeedOnly reports whether events are only read from the feed. A secret without a URL is a mistake.
func (c EventsConfig) FeedOnly() bool { return c.URL == "" && c.Secret == "" }

// Validate names the first key that is wrong.
func (c EventsConfig) Validate() error {
	if c.FeedOnly() {
		return c.Config.Validate()
	}
	if !adapters.IsHTTPURL(string(c.URL)) {
		return errors.New("url must be an http or https URL; for the feed alone, leave out both url and secret")
	}
	if _, err := webhooks.NewWebhook(string(c.Secret)); err != nil {
		return errors.New("secret must be base64, with or without whsec_ before it; `openssl rand -base64 32` makes one")
	}
	return c.Config.Validate()
}

type events struct {
	store  *queue.Store
	gate   *work.Gate
	url    adapters.Secret
	signer *webhooks.Webhook
}

// Events returns the queue that delivers events as Standard Webhooks.
func Events(db *queue.Store, gate *work.Gate, config EventsConfig) (work.Queue, error) {
	signer, err := webhooks.NewWebhook(string(config.Secret))
	e := events{store: db, gate: gate, url: config.URL, signer: signer}
	return work.Queue{Name: "outbox-events", Gate: gate, Jobs: []work.Job{{Kind: books.DeliverWork, Attempt: e.deliver}}}, err
}

// deliver sends a stream's events, oldest first, and stops at the first that is not accepted.
func (e events) deliver(ctx context.Context, row books.Work) (work.Result, error) {
	messages, err := e.store.Undelivered(ctx, books.EventChannel, row.Subject, eventsPerAttempt)
	if err != nil {
		return work.Result{}, err
	}
	for _, message := range messages {
		status, err := work.Call(ctx, e.gate, func(ctx context.Context) (int, error) { return e.post(ctx, message) })
		if err != nil {
			return work.Result{}, fmt.Errorf("send %s: %w", message.Type, err)
		}
		if status/100 != 2 {
			return work.NotYet(books.DeliveryRefused.With(fmt.Sprint("HTTP ", status)), time.Time{}), nil
		}
		if err := e.store.MarkDelivered(ctx, message); err != nil {
			return work.Result{}, err
		}
	}
	if len(messages) == eventsPerAttempt {
		return work.Again(e.store.Now()), nil
	}
	return work.Done(), nil
}

func (e events) post(ctx context.Context, message books.Message) (int, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, string(e.url), strings.NewReader(message.Body))
	if err != nil {
		return 0, errors.New("events.url is not a URL")
	}
	id, sentAt := books.WebhookID(message.UID), time.Now()
	signature, err := e.signer.Sign(id, sentAt, []byte(message.Body))
	if err != nil {
		return 0, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(webhooks.HeaderWebhookID, id)
	request.Header.Set(webhooks.HeaderWebhookTimestamp, strconv.FormatInt(sentAt.Unix(), 10))
	request.Header.Set(webhooks.HeaderWebhookSignature, signature)
	response, err := adapters.Do(e.gate.Client(), request)
	if err != nil {
		return 0, err
	}
	return response.Status, response.Fault()
}
