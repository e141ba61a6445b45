package store

import (
	"context"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
)

// LongestHistory is how many of the latest rows of each sort a history holds.
const LongestHistory = 100

// An advance's own entries are on no source's account, so they are found by their keys: kind, advance and number.
var ownEntryKinds = list[string]{"advance", "opening", "repayment", "repayment_reversal", "reduction", "write_off", "write_off_reversal", "payback"}

// History is all that is kept about one case.
type History struct {
	Notifications []payment.Notification
	Inquiries     []books.Inquiry
	// Journal holds whole entries, each with its lines together.
	Journal     []books.JournalLine
	Events      []books.Message
	Reviews     []books.Review
	Decisions   []books.Decision
	Records     []OutsideLine
	Refunds     []OutsideLine
	Adjustments []debt.MadeAdjustment
	Work        []books.Work
}

// OutsideLine is a movement as the provider states it.
type OutsideLine struct {
	adapters.Money
	RecordID, Status, Text string
	OccurredAt             time.Time
}

// History gathers what is kept under a case's source and reference.
func (s *Store) History(ctx context.Context, about books.Case) (History, error) {
	var h History
	t, source, reference := s.on(ctx), about.Source, about.Reference
	latest(t, &h.Reviews, `SELECT * FROM reviews WHERE source = ?
		AND (reference = ? OR topic = 'adjustment' AND reference >= ? AND reference < ? AND evidence->'adjustment'->>'advance_id' = ?)
		ORDER BY id DESC`, source, reference, reference+"/", reference+"0", reference)
	for i := 0; i < len(h.Reviews) && t.err == nil; i++ {
		t.err = t.addProposals(&h.Reviews[i])
	}
	if len(h.Reviews) > 0 {
		latest(t, &h.Decisions, `SELECT * FROM decisions WHERE review_id = ANY(?) ORDER BY id DESC`,
			column(h.Reviews, func(r books.Review) int64 { return r.ID }))
	}
	latest(t, &h.Events, `SELECT id, type, created_at, delivered_at FROM (SELECT * FROM outbox WHERE stream = ? OFFSET 0) events ORDER BY id DESC`,
		about.Stream())
	if source == books.CollectionSource {
		latest(t, &h.Adjustments, `SELECT * FROM adjustments WHERE advance_id = ? ORDER BY made_at DESC`, reference)
		h.Journal = t.entries(`SELECT kind || ':' || id || ':' || number FROM advances, unnest(?::text[]) kind,
			generate_series(greatest(entries - ?, 0), entries) number WHERE id = ?`, ownEntryKinds, LongestHistory, reference)
		return h, t.err
	}
	latest(t, &h.Notifications, `SELECT * FROM notifications WHERE order_id = ? AND gateway = ? ORDER BY received_at DESC`, reference, source)
	latest(t, &h.Inquiries, `SELECT * FROM inquiries WHERE reference = ? AND source = ? ORDER BY asked_at DESC`, reference, source)
	latest(t, &h.Records, `SELECT * FROM (SELECT * FROM records WHERE reference = ? AND source = ? OFFSET 0) lines ORDER BY occurred_at DESC`,
		reference, source)
	latest(t, &h.Refunds, `SELECT record_id, r.amount, currency, occurred_at FROM refunds r JOIN payments USING (order_id, gateway)
		WHERE order_id = ? AND gateway = ? AND occurred_at IS NOT NULL ORDER BY position DESC`, reference, source)
	latest(t, &h.Work, `SELECT `+workColumns+` FROM work WHERE subject = ? AND source = ? ORDER BY kind`, reference, source)
	h.Journal = t.entries(`SELECT entry FROM journal WHERE holder = ? AND reference = ? AND account IN ('gateway', 'bank')
		ORDER BY booked_at DESC LIMIT ?`, source, reference, LongestHistory)
	return h, t.err
}

// latest reads the first rows of a query. A failure is kept in the tx, and ends the reads after it.
func latest[T any](t *tx, into *[]T, query string, args ...any) {
	*into, t.err = all[T](t, query+` LIMIT ?`, append(args, LongestHistory)...)
}

// entries reads the entries whose keys a query names. A failure is kept in the tx.
func (t *tx) entries(keys string, args ...any) (lines []books.JournalLine) {
	lines, t.err = all[books.JournalLine](t, `SELECT * FROM journal WHERE entry = ANY(ARRAY(`+keys+`)) ORDER BY booked_at, entry, amount DESC`, args...)
	return lines
}
