package recon_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
	reconstore "github.com/tieout/tieout/store/recon"
	"github.com/tieout/tieout/test/rig"
)

// matchDatabase stores each input as a source of its own, so the earlier ones are rows that the SQL must leave alone.
type matchDatabase struct {
	rig     *rig.Rig
	store   *reconstore.Store
	sources int
}

func newMatchDatabase(t *testing.T) *matchDatabase {
	d := &matchDatabase{rig: rig.New(t)}
	// The random lines are not those of real withdrawals.
	d.rig.Exec("DROP TRIGGER returns_within_applied ON journal")
	db, err := store.Open(store.Config{URL: d.rig.DatabaseURL, Connections: 1, Now: d.rig.Now})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	d.store = reconstore.New(db, nil)
	return d
}

// insertInput takes the source, its rows as JSON, and the time of its last run, which is also the present.
const insertInput = `
WITH input AS (SELECT $1::text AS source, $2::jsonb AS rows, $3::timestamptz AS now),
element AS (
	SELECT source, now, list.key AS list, e.value AS v, e.ordinality AS n
	FROM input, jsonb_each(rows) list, jsonb_array_elements(nullif(list.value, 'null')) WITH ORDINALITY e
),
records AS (
	INSERT INTO records (source, reference, digest, occurrence, amount, occurred_at, void, currency, record_id, status,
		label, text, kind)
	SELECT source, v->>'Reference', n, 1, (v->>'Amount')::bigint, (v->>'At')::timestamptz, (v->>'Void')::boolean,
		v->>'Currency', v->>'RecordID', v->>'Status', v->>'Label', v->>'Text', v->>'Kind'
	FROM element WHERE list = 'outside'
),
journal AS (
	INSERT INTO journal (entry, account, holder, amount, currency, kind, movement, reference, record_id, occurred_at,
		booked_at)
	SELECT source || ':' || n, account, source, sign * (v->>'Amount')::bigint, v->>'Currency', v->>'Kind', v->>'Movement',
		v->>'Reference', v->>'RecordID', (v->>'At')::timestamptz,
		CASE WHEN (v->>'BookedSinceLastRun')::boolean THEN now ELSE now - interval '1 day' END
	FROM element, LATERAL (VALUES (CASE n % 2 WHEN 0 THEN 'gateway' ELSE 'bank' END, 1), ('sales', -1)) l (account, sign)
	WHERE list = 'ledger'
),
coverage AS (
	INSERT INTO coverage (source, starts_at, ends_at, origin, obtained_at)
	SELECT source, (v->>'from')::timestamptz, (v->>'until')::timestamptz, 'api', now FROM element WHERE list = 'coverage'
),
pairings AS (
	INSERT INTO pairings (source, record, movement, reference, by_person)
	SELECT source, v->>0, v->>1, v->>2, true FROM element WHERE list = 'pairings'
),
acceptances AS (
	INSERT INTO acceptances (source, reference, movement, signature)
	SELECT source, v->>'Reference', v->>'Movement', v->>'Signature' FROM element WHERE list = 'accepted'
),
payments AS (
	INSERT INTO payments (gateway, order_id, amount, currency, status, origin, requested_at, request_stated, gateway_ref,
		cancelled_amount, attempts, in_review, settled_by, version, changed_at, renewed, overtaken, review, corrections,
		overruled)
	SELECT source, v->>0, 100, 'KRW', 'unknown', '', now, true, '', 0, 0, false, '', 1, now, false, false, '', 0, ''
	FROM element WHERE list = 'reported'
),
runs AS (
	INSERT INTO reconciliations (source, day, result, report, finished_at)
	SELECT source, (v->>0)::date, 'tied', '{}', now FROM element WHERE list = 'runs'
),
findings AS (
	INSERT INTO findings (source, day, reference, movement, class, kind, rule, outside_count, outside_amount,
		outside_currency, first_amount, status, label, text, ledger_count, ledger_amount, ledger_currency, known, first_at,
		last_at, signature)
	SELECT source, (v->>'Day')::date, v->>'reference', v->>'movement', v->>'class', '', '', 0, 0, '', 0, '', '', '', 0, 0,
		'', true, (v->>'FirstAt')::timestamptz, (v->>'LastAt')::timestamptz, ''
	FROM element WHERE list = 'findings'
)
INSERT INTO reviews (kind, topic, source, reference, status, closed_at, code, amount, currency, evidence, actions,
	opened_at, unannounced)
SELECT kind, topic, source, v->>0, status, closed_at, '', 0, 'KRW', '{}', '[]', now, false
FROM element, LATERAL (VALUES
	(1, 'duplicate', 'difference_in', 'open', NULL),
	(0, 'unresolved_payment', 'payment', 'closed', now + interval '1 day')) r (parity, kind, topic, status, closed_at)
WHERE list = 'reviewed' AND n % 2 = parity`

// insert stores the input, and returns the name of its source.
func (d *matchDatabase) insert(t require.TestingT, input recon.MatchInput) string {
	d.sources++
	source := fmt.Sprint("source-", d.sources)

	var pairings [][]string
	for record, reference := range input.Pairings {
		pairings = append(pairings, []string{record.Reference, string(record.Movement), reference})
	}
	var runs []books.Day
	for _, offset := range drawnDays {
		if input.Earlier.Days.Covers(input.Basis.Period(input.Day.Add(offset))) {
			runs = append(runs, input.Day.Add(offset))
		}
	}
	rows, err := json.Marshal(map[string]any{
		"outside": input.Outside, "ledger": input.Ledger, "coverage": input.Coverage, "pairings": pairings,
		"accepted": slices.Collect(maps.Keys(input.Accepted)), "reported": slices.Collect(maps.Keys(input.Reported)),
		"runs": runs, "findings": input.Earlier.Findings, "reviewed": input.Earlier.Reviewed,
	})
	require.NoError(t, err)
	_, err = d.rig.DB.Exec(insertInput, source, string(rows), d.rig.Now())
	require.NoError(t, err)
	return source
}

func (d *matchDatabase) match(t require.TestingT, source string, input recon.MatchInput) recon.MatchOutput {
	compared := reconstore.Source{Source: recon.Source{Name: source, Basis: input.Basis, Totalled: input.Totalled}}
	output, err := d.store.MatchStored(d.rig.T.Context(), compared, input)
	require.NoError(t, err)
	return output
}
