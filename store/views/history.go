package views

import (
	"context"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
)

// LongestHistory is how many of the latest rows of each sort a history holds.
const LongestHistory = 100

// OutsideLine is a movement as the provider states it.
type OutsideLine struct {
	adapters.Money
	RecordID, Status, Text string
	OccurredAt             time.Time
}

// FailedCalls are calls that got no answer, for one kind of cause. Cause is that of the last.
type FailedCalls struct {
	Cause           books.Cause
	Count           int
	FirstAt, LastAt time.Time
}

// History is all that is kept about one case.
type History struct {
	Notifications []payment.Notification
	Inquiries     []store.InquiryRow
	// Journal holds whole entries, each with its lines together.
	Journal []books.JournalLine
	Events  []books.Message
	// Reviews have their proposals and decisions.
	Reviews          []books.Review
	Records, Refunds []OutsideLine
	FailedCalls      []FailedCalls
	// Returns are people's reports that the bank gave a withdrawal back.
	Returns []books.AuditEntry
	// Work includes the delivery of its events, once that has failed.
	Work []books.Work
}

// History gathers what is kept under a case's source and reference. An advance's has its withdrawals' entries, returns
// and reviews too.
func (s *Store) History(ctx context.Context, about books.Case) (h History, err error) {
	tx, source, reference := s.db.On(ctx), about.Source, about.Reference
	ofAdvance := about.Topic == books.AdvanceTopic || about.Topic == books.ExcessTopic
	reviews := tx.Reviews().Where("source = ? AND reference = ?", source, reference)
	if ofAdvance {
		reviews = tx.Reviews().Where(`id = ANY(ARRAY(SELECT review FROM advances a, LATERAL (`+reviewsOfAdvance+`) of_advance (review) WHERE a.id = ?))`, reference)
	}
	h.Reviews, err = withDecisions(tx, reviews.Order("id DESC").Limit(LongestHistory))
	if err != nil {
		return h, err
	}
	r := &reader{tx: tx}
	h.Events = latest[books.Message](r, `SELECT * FROM (SELECT id, type, created_at, delivered_at FROM outbox WHERE stream = ? OFFSET 0) events
		ORDER BY id DESC`, about.Stream())
	h.Work = latest[books.Work](r, `SELECT kind, source, subject, due_at, dead_at, last_result FROM work
		WHERE subject = ? AND source = ? OR subject = ? AND source = ? AND last_result <> '' ORDER BY kind`,
		reference, source, about.Stream(), books.EventChannel)
	const returns = `SELECT at, who, subject, detail FROM audit_log WHERE action = 'withdrawal.return' AND subject`
	switch {
	case ofAdvance:
		h.Returns = latest[books.AuditEntry](r, returns+` = ANY(ARRAY(SELECT reference COLLATE "default" FROM withdrawals WHERE advance_id = ?))
			ORDER BY id DESC`, reference)
		h.Journal = r.entries(`SELECT entry FROM journal WHERE `+isOfAdvance+` OR entry = ANY(ARRAY(SELECT entry FROM journal
				WHERE account = 'transfers' AND reference = ANY(ARRAY(SELECT credit FROM repayments WHERE advance_id = ? AND credit <> ''))))
			GROUP BY entry ORDER BY max(booked_at) DESC LIMIT ?`, reference, reference, reference, LongestHistory)
		return h, r.err
	case about.Topic == books.WithdrawalTopic:
		h.Returns = latest[books.AuditEntry](r, returns+` = ? ORDER BY id DESC`, reference)
	}
	h.FailedCalls = latest[FailedCalls](r, `SELECT cause, count, first_at, last_at FROM failed_calls WHERE reference = ? AND source = ?
		ORDER BY first_at DESC`, reference, source)
	h.Notifications = latest[payment.Notification](r, `SELECT code, received_at FROM notifications WHERE order_id = ? AND gateway = ?
		ORDER BY received_at DESC`, reference, source)
	h.Inquiries = latest[store.InquiryRow](r, `SELECT `+store.Inquiries.Columns+` FROM inquiries WHERE reference = ? AND source = ?
		ORDER BY asked_at DESC`, reference, source)
	h.Records = latest[OutsideLine](r, `SELECT * FROM (SELECT amount, currency, record_id, status, text, occurred_at FROM records
		WHERE reference = ANY(ARRAY(SELECT record FROM pairings WHERE source = ? AND reference = ?) || ?::text) AND source = ?
		OFFSET 0) lines ORDER BY occurred_at DESC`, source, reference, reference, source)
	h.Refunds = latest[OutsideLine](r, `SELECT record_id, r.amount, currency, occurred_at FROM refunds r JOIN payments USING (order_id, gateway)
		WHERE order_id = ? AND gateway = ? AND occurred_at IS NOT NULL ORDER BY position DESC`, reference, source)
	h.Journal = r.entries(`SELECT entry FROM journal WHERE holder = ? AND reference = ? AND account IN ('gateway', 'bank')
		ORDER BY booked_at DESC LIMIT ?`, source, reference, LongestHistory)
	return h, r.err
}

// reader keeps the first failure of several reads, and skips those after it.
type reader struct {
	tx  *store.Tx
	err error
}

func latest[Row any](r *reader, query string, args ...any) (rows []Row) {
	if r.err == nil {
		rows, r.err = store.All[Row](r.tx, query+` LIMIT ?`, append(args, LongestHistory)...)
	}
	return rows
}

// entries reads the entries whose keys a query names.
func (r *reader) entries(keys string, args ...any) (lines []books.JournalLine) {
	if r.err == nil {
		lines, r.err = store.All[books.JournalLine](r.tx, `SELECT `+store.JournalColumns+` FROM journal
			WHERE entry = ANY(ARRAY(`+keys+`)) ORDER BY booked_at, entry, amount DESC`, args...)
	}
	return lines
}
