package payment

import (
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Notification is a gateway's notification that prompted an inquiry.
type Notification struct {
	Gateway    string
	OrderID    string
	Digest     string
	Code       string
	ReceivedAt time.Time
}

// NotificationMemory is how long a notification that changed nothing slows down the next.
const NotificationMemory = time.Hour

// Anyone can post an unsigned notification, so each one that changes nothing makes the next wait longer.
var notificationGaps = []time.Duration{0, time.Second, 5 * time.Second, 30 * time.Second, 2 * time.Minute, 10 * time.Minute}

// EarlierNotifications is what a payment's earlier notifications led to.
type EarlierNotifications struct {
	// Fruitless counts those that have lately changed nothing.
	Fruitless int
	// Repeat says that this one came before the payment last changed, and Waiting that an inquiry is about to start.
	Repeat, Waiting bool
}

// Inquiry returns the inquiry that a notification leads to, if any. A repeat is worth another look until the payment
// has moved on, since the gateway's answers may have lagged.
func (e EarlierNotifications) Inquiry(payment Payment, now time.Time) (books.Schedule, bool) {
	due := now.Add(notificationGaps[min(e.Fruitless, len(notificationGaps)-1)])
	return books.Schedule{WorkKey: payment.Work(books.NotifiedWork), DueAt: due}, !e.Waiting && (!e.Repeat || payment.Status == Unknown)
}

const (
	// DriftSample is how many of the latest recovered approvals a habit is judged by.
	DriftSample = 50
	// DriftWindow is how far back they may lie.
	DriftWindow = 7 * 24 * time.Hour
	// Fewer than this prove nothing.
	driftEvidence = 20
)

// NotificationStats is whether a gateway notifies for one origin.
type NotificationStats struct {
	Gateway string          `json:"gateway"`
	Origin  adapters.Origin `json:"origin"`
	// Declared is what the configuration says, and Notifying what tieout has come to believe.
	Declared  bool `json:"declared"`
	Notifying bool `json:"notifying"`
	// Notified of the latest Sample recovered approvals had a notification, early or late.
	Sample   int `json:"sample"`
	Notified int `json:"notified"`
}

// NotificationStats is the habit that the configuration declares.
func (r Rules) NotificationStats(gateway string, origin adapters.Origin) NotificationStats {
	declared := slices.Contains(r.Notifies, origin)
	return NotificationStats{Gateway: gateway, Origin: origin, Declared: declared, Notifying: declared}
}

// FirstAskAfter is the wait before the first inquiry. Only the configuration can lengthen it.
func (r Rules) FirstAskAfter(habit NotificationStats) time.Duration {
	if habit.Declared && habit.Notifying {
		return max(r.WaitForNotification, r.FirstAsk)
	}
	return r.FirstAsk
}

// Drifted reports whether the sample overturns the belief. The two thresholds lie far apart, so that a gateway
// near one of them does not flap.
func (h NotificationStats) Drifted() bool {
	switch {
	case h.Sample < driftEvidence:
		return false
	case h.Notifying:
		return h.Notified*10 <= h.Sample
	default:
		return h.Notified*2 >= h.Sample
	}
}

// DriftNews announces that a gateway has gone quiet, or has begun to notify.
type DriftNews struct {
	books.Alert
	Stats NotificationStats `json:"habit"`
}

// Alert announces what tieout has come to believe.
func (h NotificationStats) Alert() DriftNews {
	return DriftNews{Alert: books.Alert{Kind: books.DriftAlert, Source: h.Gateway}, Stats: h}
}
