package books

import (
	"time"
)

// EventType names an outcome that is sent to the producer.
type EventType string

// The events.
const (
	PaymentApproved  EventType = "payment.approved"
	PaymentFailed    EventType = "payment.failed"
	PaymentCancelled EventType = "payment.cancelled"
	PaymentRefunded  EventType = "payment.refunded"
	PaymentDisputed  EventType = "payment.disputed"
	// RefundFailedEvent says that a refund did not reach the buyer.
	RefundFailedEvent    EventType = "refund.failed"
	RefundSucceededEvent EventType = "refund.succeeded"
	AdvanceCollected     EventType = "advance.collected"
	AdvanceChanged       EventType = "advance.changed"
	AdvanceDueSoon       EventType = "advance.due_soon"
	WithdrawalFailed     EventType = "withdrawal.failed"
	ReviewOpened         EventType = "review.opened"
)

// Event is the body of a webhook to the producer. Data is what the GET route returns.
type Event struct {
	Type      EventType `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      any       `json:"data"`
	// Stream groups the events that arrive in order.
	Stream string `json:"-"`
}

// The outbox's channels. Each is the source of its deliveries' work.
const (
	EventChannel = "events"
	AlertChannel = "alerts"
)

// The sources of what belongs to no gateway or bank.
const (
	CollectionSource = "collection"
	BooksSource      = "books"
)

// ReservedSources cannot name a gateway or a bank.
var ReservedSources = []string{EventChannel, AlertChannel, CollectionSource, BooksSource}

// WebhookID is the id of the event with that UID, in its deliveries and in the feed.
func WebhookID(uid string) string { return "msg_" + uid }

// Message is an event or an alert in the outbox.
type Message struct {
	ID int64
	// UID is the webhook id. It is random, so that a restored database does not reuse one.
	UID         string
	Type        string
	Body        string
	CreatedAt   time.Time
	DeliveredAt *time.Time
}
