package months

import (
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// movedAt is when the money of a review moved.
const movedAt = `coalesce(CASE topic
		WHEN 'settlement' THEN CAST(nullif(evidence->'outside'->>'text', '') AS timestamp) AT TIME ZONE @Zone
		WHEN 'entry' THEN CAST(evidence->'entry'->>'day' AS timestamp) AT TIME ZONE @Zone
		END, least(CAST(evidence->'outside'->>'at' AS timestamptz), CAST(evidence->'ours'->>'at' AS timestamptz), opened_at))`

// selectUnfinished counts a request that waits for a second operator only if it would book something.
const selectUnfinished = `
	SELECT 'open_reviews' AS kind, source, currency, count(*), sum(amount)::bigint AS amount, min(id)::text AS first FROM reviews
	WHERE status = 'open' AND topic NOT IN ('close', 'rule') AND ` + movedAt + ` < @Until
	GROUP BY source, currency
	UNION ALL
	SELECT 'unknown_cases', gateway, currency, count(*), sum(amount)::bigint, min(order_id) FROM payments
	WHERE status = 'unknown' AND requested_at < @Until GROUP BY gateway, currency
	UNION ALL
	SELECT 'unknown_cases', bank, currency, count(*), sum(amount)::bigint, min(reference) FROM withdrawals
	WHERE state IN ('sending', 'confirmed') AND coalesce(sent_at, planned_at) < @Until GROUP BY bank, currency
	UNION ALL
	SELECT 'suspense', '', currency, 1, sum(amount)::bigint, '' FROM ` + ledger + `
	WHERE account = 'suspense' AND ` + untilItsEnd + ` GROUP BY currency HAVING sum(amount) <> 0
	ORDER BY 1, 2, 3`

// blockers lists what is unfinished up to an open month's end. Days that an earlier close carried are not listed again.
func (s *Store) blockers(tx *store.Tx, month books.Month, closes books.Closes, asOf time.Time) ([]books.Blocker, error) {
	base, err := baselineBefore(tx, month)
	if err != nil {
		return nil, err
	}
	cut := bounds{Baseline: base, Until: month.End(s.zone), BookedUntil: asOf, Zone: s.zone.String()}
	if len(closes) > 0 {
		closed, err := closes.Cut(closes[len(closes)-1].Month, s.zone)
		if err != nil {
			return nil, err
		}
		cut.From = closed.MovedBefore
	}
	found := []books.Blocker{}
	for _, source := range s.sources {
		untied, err := untiedDays(tx, source, cut.From, cut.Until)
		if err != nil {
			return nil, err
		}
		if untied.Count > 0 {
			found = append(found, untied)
		}
	}
	others, err := store.All[books.Blocker](tx, selectUnfinished, cut)
	if err != nil {
		return nil, err
	}
	found = append(found, others...)
	// Once the month is closed, the daily check would no longer see these.
	broken, err := verify(tx, base)
	if len(broken) > 0 {
		found = append(found, books.Blocker{Kind: books.BrokenBooks, Count: len(broken), First: broken[0].Subject})
	}
	return found, err
}

// selectUntied does not trust a report that was made before one of its day's entries was booked.
const selectUntied = `
	SELECT 'days_not_tied' AS kind, CAST(@Source AS text) AS source, count(*), coalesce(to_char(min(d), 'YYYY-MM-DD'), '') AS first
	FROM generate_series(CAST(CAST(@First AS date) AS timestamp), CAST(CAST(@Last AS date) AS timestamp), '1 day') d
	WHERE NOT EXISTS (SELECT FROM reconciliations WHERE source = @Source AND day = CAST(d AS date) AND result = 'tied'
		AND NOT EXISTS (SELECT FROM journal WHERE account IN ('gateway', 'bank') AND holder = @Source AND kind <> 'settlement'
			AND occurred_at >= (d + make_interval(secs => @Cutoff)) AT TIME ZONE @Zone
			AND occurred_at < (d + make_interval(days => 1, secs => @Cutoff)) AT TIME ZONE @Zone AND booked_at > finished_at))`

// untiedDays counts the source's own days that begin in a time. They begin at its since, or else at its first record or entry.
func untiedDays(tx *store.Tx, source recon.Source, from, until time.Time) (books.Blocker, error) {
	first := source.Since
	if first == "" {
		began, err := store.One[struct{ At *time.Time }](tx, `SELECT least((SELECT min(starts_at) FROM coverage WHERE source = ?),
			(SELECT min(occurred_at) FROM journal WHERE account IN ('gateway', 'bank') AND holder = ?)) AS at`, source.Name, source.Name)
		if err != nil || began.At == nil {
			return books.Blocker{}, err
		}
		first = source.Day(*began.At)
	}
	if !from.IsZero() {
		first = max(first, source.Day(from.Add(-time.Nanosecond)).Add(1))
	}
	return store.One[books.Blocker](tx, selectUntied, struct {
		Source, Zone string
		First, Last  books.Day
		Cutoff       int
	}{source.Name, source.Timezone.String(), first, source.Day(until.Add(-time.Nanosecond)), int(source.Cutoff)})
}
