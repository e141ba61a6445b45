package outbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/slack"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/words"
	"github.com/tieout/tieout/store/queue"
)

const (
	// More alerts than this, waiting in one stream, go out as one summary.
	floodSize      = 5
	mostSummarised = 5_000
	// After a burst of messages within the window, a stream's alerts gather and go out once in each pause.
	burst       = 10
	burstWindow = 30 * time.Minute
)

// AlertsConfig says where alerts go.
type AlertsConfig struct {
	work.Config `yaml:",inline"`
	// SlackWebhook left out has alerts logged.
	SlackWebhook adapters.Secret `yaml:"slack_webhook"`
	// BurstPause is how long a stream's alerts gather between messages once it has sent a burst.
	BurstPause time.Duration `yaml:"burst_pause"`
}

// DefaultAlertsConfig returns the defaults. Slack takes one message a second.
func DefaultAlertsConfig() AlertsConfig {
	config := defaultDelivery()
	config.RatePerSecond, config.Concurrency = 1, 2
	return AlertsConfig{Config: config, BurstPause: 5 * time.Minute}
}

// Validate names the first key that is wrong.
func (c AlertsConfig) Validate() error {
	if c.SlackWebhook != "" && !adapters.IsHTTPURL(string(c.SlackWebhook)) {
		return errors.New("slack_webhook must be an http or https URL")
	}
	if c.BurstPause < 0 || c.BurstPause > burstWindow {
		return errors.New("burst_pause must be from 0s to 30m")
	}
	return c.Config.Validate()
}

type alerts struct {
	store  *queue.Store
	gate   *work.Gate
	log    *slog.Logger
	config AlertsConfig
	voice  words.Voice
}

// Alerts returns the queue that words alerts and delivers them.
func Alerts(db *queue.Store, gate *work.Gate, log *slog.Logger, config AlertsConfig, voice words.Voice) work.Queue {
	a := alerts{store: db, gate: gate, log: log, config: config, voice: voice}
	job := work.Job{Kind: books.DeliverWork, Attempt: a.deliver, Escalate: a.escalate}
	return work.Queue{Name: "outbox-alerts", Gate: gate, Jobs: []work.Job{job}}
}

// deliver sends a stream's oldest alert, or a summary of all if there is a flood.
func (a alerts) deliver(ctx context.Context, row books.Work) (work.Result, error) {
	messages, err := a.store.Undelivered(ctx, books.AlertChannel, row.Subject, mostSummarised)
	if err != nil || len(messages) == 0 {
		return work.Done(), err
	}
	now := a.store.Now()
	sent, err := a.store.Deliveries(ctx, row.Subject, now.Add(-burstWindow))
	if err != nil {
		return work.Result{}, err
	}
	switch {
	case len(sent) >= burst && now.Before(sent[0].Add(a.config.BurstPause)):
		return work.Again(sent[0].Add(a.config.BurstPause)), nil
	case len(sent) < burst && len(messages) <= floodSize:
		messages = messages[:1]
	}
	notice, err := a.word(messages)
	if err != nil {
		return work.Result{}, err
	}
	refusal, err := a.send(ctx, notice)
	if err != nil || refusal != "" {
		return work.NotYet(books.DeliveryRefused.With(refusal), time.Time{}), err
	}
	return work.Again(now), a.store.MarkDelivered(ctx, messages...)
}

func (a alerts) word(messages []books.Message) (words.Notice, error) {
	stored := make([]words.StoredAlert, len(messages))
	for i, message := range messages {
		if err := json.Unmarshal([]byte(message.Body), &stored[i]); err != nil {
			return words.Notice{}, fmt.Errorf("read alert %d: %w", message.ID, err)
		}
	}
	if len(stored) == 1 {
		return a.voice.Alert(stored[0]), nil
	}
	return a.voice.Summary(stored), nil
}

func (a alerts) send(ctx context.Context, notice words.Notice) (refusal string, err error) {
	if a.config.SlackWebhook == "" {
		a.log.Warn("alert", "text", notice.Text, "link", notice.Link)
		return "", nil
	}
	return work.Call(ctx, a.gate, func(ctx context.Context) (string, error) {
		err := slack.Post(ctx, a.gate.Client(), a.config.SlackWebhook, slack.Message{Text: notice.Text, LinkURL: notice.Link, LinkLabel: notice.Label})
		if _, unanswered := errors.AsType[*adapters.Fault](err); err == nil || unanswered {
			return "", err
		}
		return err.Error(), nil
	})
}

// escalate logs what Slack would not take, since an alert about it would share its fate.
func (a alerts) escalate(ctx context.Context, row books.Work, handOver books.Escalation) error {
	messages, err := a.store.Undelivered(ctx, books.AlertChannel, row.Subject, mostSummarised)
	if err != nil || len(messages) == 0 {
		return err
	}
	notice, wordErr := a.word(messages)
	a.log.Error("an alert could not be delivered", "cause", handOver.Cause, "text", notice.Text, "link", notice.Link, "error", wordErr)
	return nil
}
