package books

import "time"

// WorkKind names a job. It is also the type of the job's tasks.
type WorkKind string

// The jobs.
const (
	InquireWork       WorkKind = "payment:inquire"
	NotifiedWork      WorkKind = "payment:notified"
	RefundWork        WorkKind = "payment:refund"
	RefundInquiryWork WorkKind = "payment:inquire_refund"
	CancelWork        WorkKind = "payment:cancel"
	PlanWork          WorkKind = "collection:plan"
	WithdrawWork      WorkKind = "collection:withdraw"
	ConfirmWork       WorkKind = "collection:confirm"
	RecheckWork       WorkKind = "collection:recheck"
	ApplyWork         WorkKind = "collection:apply"
	ReconcileWork     WorkKind = "source:reconcile"
	RematchWork       WorkKind = "source:rematch"
	SettleWork        WorkKind = "source:settle"
	VerifyWork        WorkKind = "books:verify"
	PruneWork         WorkKind = "books:prune"
	RemindWork        WorkKind = "books:remind"
	DeliverWork       WorkKind = "outbox:deliver"
)

// WorkKey names one piece of work. There is at most one row for it.
type WorkKey struct {
	Kind    WorkKind `json:"kind"`
	Source  string   `json:"source"`
	Subject string   `json:"subject"`
}

// Schedule starts a piece of work afresh, whether it is new, waiting, running or dead.
type Schedule struct {
	WorkKey
	DueAt time.Time
}

// Work is a piece of unfinished work. Its row is deleted when it is done.
type Work struct {
	ID int64 `json:"id"`
	WorkKey
	// Generation tells the task that carries the row now from all that carried it before.
	Generation int `json:"-"`
	// Leases tells the attempt that holds the lease from all that held it before.
	Leases   int       `json:"-"`
	DueAt    time.Time `json:"-"`
	Attempts int       `json:"attempts"`
	// Faults counts the errors since the last answer. Only those that are the row's own fault use attempts.
	Faults int `json:"-"`
	// FailingSince is when the first of its calls began that have failed since its last answer.
	FailingSince *time.Time `json:"-"`
	// AgeFrom is the time from which the greatest age is counted.
	AgeFrom    time.Time  `json:"-"`
	LeaseUntil *time.Time `json:"-"`
	DeadAt     *time.Time `json:"dead_at"`
	LastResult Cause      `json:"last_result"`
}

// Escalation says why automation stopped.
type Escalation struct {
	Cause    Cause
	Attempts int
	// Outage is set if the source was down at the time.
	Outage *Outage
}

// Alert returns the alert for a hand-over: the case's own, or the one that all cases of an outage share.
func (h Escalation) Alert(own Alert) Alert {
	if h.Outage == nil {
		return own
	}
	return h.Outage.alert(OutageEscalationAlert)
}
