package books

import (
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
)

// AlertKind says what an alert is about, and so which of its parts is set.
type AlertKind string

// The kinds of alert.
const (
	ReviewAlert           AlertKind = "review"
	SecondOperatorAlert   AlertKind = "second_operator"
	BadTaskAlert          AlertKind = "bad_task"
	FailedTaskAlert       AlertKind = "failed_task"
	ClockAlert            AlertKind = "clock"
	DeadLetterAlert       AlertKind = "dead_letter"
	UnreadQueueAlert      AlertKind = "unread_queue"
	StalledAlert          AlertKind = "stalled"
	OutageBeganAlert      AlertKind = "outage_began"
	OutageEscalationAlert AlertKind = "outage_hand_over"
	OutageEndedAlert      AlertKind = "outage_ended"
	PauseAlert            AlertKind = "pause"
	StageChangeAlert      AlertKind = "handover"
	UnsentAlert           AlertKind = "unsent"
	CollectedAlert        AlertKind = "collected"
	BrokenBooksAlert      AlertKind = "broken_books"
	ReconciledAlert       AlertKind = "reconciled"
	IncompleteAlert       AlertKind = "incomplete"
	SettlementAlert       AlertKind = "settlement"
	ReminderAlert         AlertKind = "reminder"
	DriftAlert            AlertKind = "notification_drift"
)

// Alert is something that a person must hear of. It is stored as data, and worded when it is delivered.
type Alert struct {
	Kind   AlertKind `json:"kind"`
	Source string    `json:"source,omitempty"`
	// Key, if set, makes the alert happen once, however often it is raised.
	Key string `json:"-"`

	// Subject and Cause name a task, a queue or a piece of work, and what is wrong with it.
	Subject string `json:"subject,omitempty"`
	Cause   Cause  `json:"cause,omitempty"`
	Count   int    `json:"count,omitempty"`

	Review        *Review       `json:"review,omitempty"`
	Outage        *Outage       `json:"outage,omitempty"`
	Discrepancies []Discrepancy `json:"discrepancies,omitempty"`
	Waiting       []Waiting     `json:"waiting,omitempty"`
}

// Announcement is an [Alert], or a subject's own type that embeds one and adds what it is about.
type Announcement interface{ Head() Alert }

// Head returns the part that all alerts have.
func (a Alert) Head() Alert { return a }

// Stream groups the alerts that are delivered in order, and summarised when they come in a flood.
func (a Alert) Stream() string {
	if a.Outage != nil {
		return "outage:" + a.Source
	}
	return string(a.Kind) + ":" + a.Source
}

// Daily returns the alert keyed so that it happens once a day for its source and subject.
func (a Alert) Daily(now time.Time) Alert {
	a.Key = fmt.Sprintf("%s:%s:%s:%s", a.Kind, a.Source, a.Subject, now.UTC().Format(time.DateOnly))
	return a
}

// Waiting is the open reviews of one source and kind.
type Waiting struct {
	Source   string            `json:"source"`
	Kind     ReviewKind        `json:"kind"`
	Count    int               `json:"count"`
	Amount   int64             `json:"amount"`
	Currency adapters.Currency `json:"currency"`
	Oldest   time.Time         `json:"oldest"`
}

// Money is the money at stake in them.
func (w Waiting) Money() adapters.Money {
	return adapters.Money{Amount: w.Amount, Currency: w.Currency}
}
