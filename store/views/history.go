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

// An advance's own entries are on no source's account, so they are found by their keys: kind, advance and number.
var ownEntryKinds = store.List[string]{
	"advance", "opening", "repayment", "repayment_reversal", "reduction", "write_off", "write_off_reversal", "payback", "offset", "offset_reversal",
}

// OutsideLine is a movement as the provider states it.
type OutsideLine struct {
	adapters.Money
	RecordID, Status, Text string
	OccurredAt             time.Time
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
	Work             []books.Work
}

// History gathers what is kept under a case's source and reference.
func (s *Store) History(ctx context.Context, about books.Case) (h History, err error) {
	tx, source, reference := s.db.On(ctx), about.Source, about.Reference
	h.Reviews, err = store.FindReviews(tx.Reviews().Where("source = ?", source).
		Where("reference = ? OR topic = 'adjustment' AND reference >= ? AND reference < ? AND evidence->'adjustment'->>'advance_id' = ?",
			reference, reference+"/", reference+"0", reference).Order("id DESC").Limit(LongestHistory))
	if err != nil {
		return h, err
	}
	r := &reader{tx: tx, err: addDecisions(tx, h.Reviews)}
	h.Events = latest[books.Message](r, `SELECT * FROM (SELECT id, type, created_at, delivered_at FROM outbox WHERE stream = ? OFFSET 0) events
		ORDER BY id DESC`, about.Stream())
	if source == books.CollectionSource {
		h.Journal = r.entries(`SELECT kind || ':' || id || ':' || number FROM advances, unnest(?::text[]) kind,
			generate_series(greatest(entries - ?, 0), entries) number WHERE id = ?`, ownEntryKinds, LongestHistory, reference)
		return h, r.err
	}
	h.Notifications = latest[payment.Notification](r, `SELECT code, received_at FROM notifications WHERE order_id = ? AND gateway = ?
		ORDER BY received_at DESC`, reference, source)
	h.Inquiries = latest[store.InquiryRow](r, `SELECT `+store.Inquiries.Columns+` FROM inquiries WHERE reference = ? AND source = ?
		ORDER BY asked_at DESC`, reference, source)
	h.Records = latest[OutsideLine](r, `SELECT * FROM (SELECT amount, currency, record_id, status, text, occurred_at FROM records
		WHERE reference = ANY(ARRAY(SELECT record FROM pairings WHERE source = ? AND reference = ?) || ?::text) AND source = ?
		OFFSET 0) lines ORDER BY occurred_at DESC`, source, reference, reference, source)
	h.Refunds = latest[OutsideLine](r, `SELECT record_id, r.amount, currency, occurred_at FROM refunds r JOIN payments USING (order_id, gateway)
		WHERE order_id = ? AND gateway = ? AND occurred_at IS NOT NULL ORDER BY position DESC`, reference, source)
	h.Work = latest[books.Work](r, `SELECT kind, source, subject, due_at, dead_at, last_result FROM work WHERE subject = ? AND source = ?
		ORDER BY kind`, reference, source)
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
