package months

import (
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// selectUnfinished takes a difference by the day on which its money moved. Requests that wait for a second operator
// count only if they would book something.
const selectUnfinished = `
	SELECT 'open_reviews' AS kind, source, currency, count(*), sum(amount)::bigint AS amount, min(id)::text AS first FROM reviews
	WHERE status = 'open' AND topic NOT IN ('close', 'rule') AND coalesce(CASE topic
		WHEN 'settlement' THEN CAST(nullif(evidence->'outside'->>'text', '') AS timestamp) AT TIME ZONE @Zone
		WHEN 'entry' THEN CAST(evidence->'entry'->>'day' AS timestamp) AT TIME ZONE @Zone
		END, least(CAST(evidence->'outside'->>'at' AS timestamptz), CAST(evidence->'ours'->>'at' AS timestamptz), opened_at)) < @Until
	GROUP BY source, currency
	UNION ALL
	SELECT 'unknown_cases', gateway, currency, count(*), sum(amount)::bigint, min(order_id) FROM payments
	WHERE status = 'unknown' AND requested_at < @Until GROUP BY gateway, currency
	UNION ALL
	SELECT 'unknown_cases', bank, currency, count(*), sum(amount)::bigint, min(reference) FROM withdrawals
	WHERE state IN ('sending', 'confirmed') AND coalesce(sent_at, planned_at) < @Until GROUP BY bank, currency
	UNION ALL
	SELECT 'suspense', '', currency, 1, sum(amount)::bigint, '' FROM journal
	WHERE account = 'suspense' AND occurred_at < @Until GROUP BY currency HAVING sum(amount) <> 0
	ORDER BY 1, 2, 3`

// blockers lists what is unfinished up to an open month's end. Days that an earlier close carried are not listed again.
func (s *Store) blockers(tx *store.Tx, month books.Month, closes books.Closes) ([]books.Blocker, error) {
	found := []books.Blocker{}
	for _, source := range s.sources {
		untied, err := untiedDays(tx, source, closes.FirstOpen(), month.Add(1).First())
		if err != nil {
			return nil, err
		}
		if untied.Count > 0 {
			found = append(found, untied)
		}
	}
	others, err := store.All[books.Blocker](tx, selectUnfinished, bounds{Until: month.End(s.zone), Zone: s.zone.String()})
	return append(found, others...), err
}

// untiedDays begins at the source's since. Without one it begins at its first record or entry.
func untiedDays(tx *store.Tx, source recon.Source, firstOpen, until books.Day) (books.Blocker, error) {
	first := source.Since
	if first == "" {
		began, err := store.One[struct{ At *time.Time }](tx, `SELECT least((SELECT min(starts_at) FROM coverage WHERE source = ?),
			(SELECT min(occurred_at) FROM journal WHERE account IN ('gateway', 'bank') AND holder = ?)) AS at`, source.Name, source.Name)
		if err != nil || began.At == nil {
			return books.Blocker{}, err
		}
		first = source.Day(*began.At)
	}
	return store.One[books.Blocker](tx, `SELECT 'days_not_tied' AS kind, ?::text AS source, count(*), coalesce(min(d)::date::text, '') AS first
		FROM generate_series(?::date::timestamp, ?::date::timestamp, '1 day') d
		WHERE NOT EXISTS (SELECT FROM reconciliations WHERE source = ? AND day = d::date AND result = 'tied')`,
		source.Name, max(first, firstOpen), until.Add(-1), source.Name)
}
