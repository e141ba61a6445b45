-- Matches one day of a source's record with its ledger account, into the temporary tables found and tallies.
--
-- One pass over the day drops every reference that simply ties. What is left is looked at with all its rows, of any
-- day. Rows are paired by window functions and fetched by index, never joined, so that no misjudged row count can
-- make the planner choose a quadratic plan. It is one statement, so that totals and findings see one moment.
WITH planted AS (
    SELECT side, reference COLLATE "C", movement COLLATE "C", amount
    FROM jsonb_to_recordset(CAST(@Planted AS jsonb)) AS p (side integer, reference text, movement text, amount bigint)
),
covered AS (SELECT * FROM jsonb_to_recordset(CAST(@Covered AS jsonb)) AS p ("from" timestamptz, until timestamptz)),
ran AS (SELECT * FROM jsonb_to_recordset(CAST(@Ran AS jsonb)) AS p ("from" timestamptz, until timestamptz)),
ripe AS (SELECT * FROM jsonb_to_recordset(CAST(@Ripe AS jsonb)) AS p ("from" timestamptz, until timestamptz)),
rules AS (SELECT * FROM jsonb_to_recordset(CAST(@Rules AS jsonb)) AS r (name text, text text, status text, direction text)),

-- Both sides in one shape. side is 1 for the outside and -1 for the ledger. A reversing entry weighs -1.
lines AS NOT MATERIALIZED (
    SELECT 1 AS side, reference, CASE WHEN amount > 0 THEN 'in' ELSE 'back' END COLLATE "C" AS movement, amount, currency,
        occurred_at AS at, 1 AS weight, CASE WHEN @ByID AND amount < 0 THEN record_id ELSE '' END AS record_id,
        status, label, text, NULL::text COLLATE "C" AS total,
        CASE WHEN cardinality(CAST(@Statuses AS text[])) = 0 THEN NOT void ELSE status = ANY(CAST(@Statuses AS text[])) END AS counts
    FROM records WHERE source = @Source
    UNION ALL
    SELECT -1, reference, movement, amount, currency, occurred_at, CASE WHEN (amount > 0) = (movement = 'in') THEN 1 ELSE -1 END,
        CASE WHEN @ByID THEN record_id ELSE '' END, '', '', '',
        CASE WHEN kind = ANY(CAST(@Totalled AS text[])) AND reference NOT LIKE 'row:%' THEN
            'total:' || to_char(occurred_at AT TIME ZONE CAST(@Zone AS text) - make_interval(secs => @Cutoff), 'YYYY-MM-DD') END COLLATE "C",
        true
    FROM journal WHERE account IN ('gateway', 'bank') AND holder = @Source
    UNION ALL
    SELECT side, reference, movement, amount, 'XTS', CAST(@From AS timestamptz), 1, '', '', '', '', NULL, true FROM planted
),
dated AS NOT MATERIALIZED (
    SELECT *, CASE WHEN @OnOriginalDay AND movement = 'back' THEN coalesce((
        SELECT min(o.at) FROM lines o WHERE o.reference = l.reference AND o.side = l.side AND o.movement = 'in'), at) ELSE at END AS counted_at,
        ARRAY[reference, record_id, status, label, text, coalesce(total, '')] COLLATE "C" AS tie_break
    FROM lines l
),

day AS NOT MATERIALIZED (
    SELECT * FROM (SELECT *, counted_at >= @From AND counted_at < @Until AS in_day FROM dated WHERE counts AND at >= @From AND at < @Reach) d
    WHERE in_day OR at < @Until
),
untied AS (
    SELECT coalesce(total, reference) AS reference FROM day GROUP BY 1, movement, currency
    HAVING count(*) <> 2 OR sum(side) <> 0 OR min(amount) <> max(amount) OR NOT bool_and(in_day)
        OR min(nullif(record_id, '')) <> max(nullif(record_id, ''))
),

-- Earlier runs' open ends are looked at again. So is a row that was paired across into this day, since a twin here
-- would otherwise tie with the same partner; and so is what has been booked into, or decided about, a day that was run.
seeds AS (
    SELECT reference FROM untied
    UNION SELECT unnest(CAST(@References AS text[]))
    UNION SELECT reference FROM findings WHERE @WholeDay AND source = @Source AND class = 'awaited'
    UNION SELECT reference FROM findings WHERE @WholeDay AND source = @Source AND class = 'paired' AND last_at >= @From AND first_at < @Until
    UNION SELECT reference FROM findings WHERE @WholeDay AND source = @Source AND day = @Day AND class = 'difference'
    UNION SELECT reference FROM reviews WHERE @WholeDay AND source = @Source AND status = 'open' AND topic IN ('difference_in', 'difference_back')
    UNION SELECT reference FROM reviews WHERE @WholeDay AND source = @Source AND closed_at >= @LastRun
        AND kind IN ('unresolved_payment', 'unresolved_withdrawal')
    UNION SELECT reference FROM (SELECT account, holder, reference, occurred_at FROM journal
            WHERE @WholeDay AND booked_at >= @LastRun OFFSET 0) j
        WHERE account IN ('gateway', 'bank') AND holder = @Source AND (occurred_at < @From OR occurred_at >= @Until)
            AND EXISTS (SELECT FROM ran WHERE occurred_at >= "from" AND occurred_at < until)
),
targets AS (
    SELECT reference FROM seeds
    UNION SELECT p.reference FROM seeds s, LATERAL (SELECT reference FROM pairings WHERE source = @Source AND record = s.reference OFFSET 0) p
),
keys AS (
    SELECT reference FROM targets
    UNION SELECT p.record FROM targets t, LATERAL (SELECT record FROM pairings WHERE source = @Source AND reference = t.reference OFFSET 0) p
),
gathered AS (
    SELECT l.*, coalesce(CASE WHEN side = 1 THEN (
        SELECT reference FROM pairings WHERE source = @Source AND record = l.reference AND movement = l.movement) END, l.reference) AS key
    FROM keys k, LATERAL (SELECT * FROM dated WHERE reference = k.reference AND total IS NULL OFFSET 0) l
    UNION ALL
    SELECT l.*, l.total
    FROM (SELECT reference, CAST(substr(reference, 7) AS date) AS day FROM keys
            WHERE cardinality(CAST(@Totalled AS text[])) > 0 AND reference ~ '^total:\d{4}-\d\d-\d\d$' OFFSET 0) k,
        LATERAL (SELECT * FROM dated WHERE side = -1 AND at >= k.day - 1 AND at < k.day + 3 AND total = k.reference OFFSET 0) l
),

-- Each pass takes rows out of play. A reversing entry and what it reverses cancel. A ledger row from long before,
-- of a time for which there is no record, had a partner that we cannot see.
netted AS (
    SELECT *, counted_at >= @From AND counted_at < @Until AS in_day, bool_or(side = -1) OVER (PARTITION BY key) AS known,
        NOT counts OR side = -1 AND (
            row_number() OVER (PARTITION BY key, movement, side, currency, amount ORDER BY at, tie_break)
                <= (count(*) OVER alike - weight * sum(weight) OVER alike) / 2
            OR coalesce(at < min(at) FILTER (WHERE side = 1) OVER (PARTITION BY key, movement) - make_interval(days => @Neighbourhood), false)
                AND NOT EXISTS (SELECT FROM covered WHERE at >= "from" AND at < until)) AS out
    FROM gathered WINDOW alike AS (PARTITION BY key, movement, side, currency, abs(amount))
),
by_id AS (
    SELECT *, NOT out AND record_id <> '' AND row_number() OVER (PARTITION BY key, movement, currency, amount, out, record_id, side ORDER BY at, tie_break)
        <= (count(*) OVER alike - side * sum(side) OVER alike) / 2 AS same_id
    FROM netted WINDOW alike AS (PARTITION BY key, movement, currency, amount, out, record_id)
),
by_amount AS (
    SELECT *, same_id OR NOT out AND NOT bool_and(record_id <> '') OVER alike
        AND row_number() OVER (PARTITION BY key, movement, currency, amount, out, same_id, side ORDER BY at, tie_break)
            <= (count(*) OVER alike - side * sum(side) OVER alike) / 2 AS matched
    FROM by_id WINDOW alike AS (PARTITION BY key, movement, currency, amount, out, same_id)
),
marked AS (
    SELECT *, NOT out AND NOT matched AND at >= @Start AS open,
        CASE WHEN side = 1 AND NOT matched AND NOT known AND currency <> 'XTS' THEN (SELECT name FROM rules r WHERE {{rule applies}} LIMIT 1) END AS rule
    FROM by_amount l
),

-- What is left of each reference and movement is one finding.
remainders AS (
    SELECT key AS reference, movement, bool_or(known) AS known, min(counted_at) AS first_at, max(counted_at) AS last_at,
        bool_or(matched) AS had_match, bool_or(open) AS any_open, bool_or(open AND total IS NOT NULL) OR movement = 'back' AS by_sum,
        bool_and(record_id <> '') FILTER (WHERE open) AS all_have_ids, bool_and(currency = 'XTS') AS planted,
        bool_or(in_day OR at >= @From AND at < @Until) AS seen_in_day,
        coalesce(bool_or(in_day OR at >= @From AND at < @Until) FILTER (WHERE open), false) AS open_in_day,
        min(currency) FILTER (WHERE open) = max(currency) FILTER (WHERE open) AS one_currency,
        CASE WHEN bool_and(rule IS NOT NULL) FILTER (WHERE open) THEN min(rule) END AS rule,
        count(*) FILTER (WHERE open AND side = 1) AS outside_count,
        coalesce(sum(amount) FILTER (WHERE open AND side = 1), 0) AS outside_amount,
        coalesce(min(currency) FILTER (WHERE open AND side = 1), '') AS outside_currency,
        min(at) FILTER (WHERE open AND side = 1) AS outside_at,
        coalesce((min(ARRAY[extract(epoch FROM at), amount]) FILTER (WHERE open AND side = 1))[2], 0) AS first_amount,
        coalesce(min(status) FILTER (WHERE open AND side = 1), min(status) FILTER (WHERE NOT counts), '') AS status,
        coalesce(min(label) FILTER (WHERE open AND side = 1), '') AS label,
        coalesce(min(text) FILTER (WHERE open AND side = 1), '') AS text,
        coalesce(sum(weight) FILTER (WHERE open AND side = -1), 0) AS ledger_count,
        coalesce(sum(amount) FILTER (WHERE open AND side = -1), 0) AS ledger_amount,
        coalesce(min(currency) FILTER (WHERE open AND side = -1), '') AS ledger_currency,
        max(at) FILTER (WHERE open AND side = -1) AS ledger_at,
        array_agg(currency) FILTER (WHERE open AND in_day) AS day_currencies,
        array_agg(side * weight) FILTER (WHERE open AND in_day) AS day_counts,
        array_agg(side * amount) FILTER (WHERE open AND in_day) AS day_amounts
    FROM marked GROUP BY key, movement
),
kinds AS (
    SELECT *, CASE
        WHEN outside_count = 0 THEN 'missing_outside'
        WHEN movement = 'back' AND outside_amount < ledger_amount THEN 'unrecorded_reversal'
        WHEN ledger_currency <> '' THEN 'amount_mismatch'
        WHEN had_match THEN 'duplicate'
        ELSE 'missing_in_ledger' END AS kind,
        concat_ws(' ', outside_count, outside_amount, outside_currency, ledger_count, ledger_amount, ledger_currency,
            extract(epoch FROM outside_at), extract(epoch FROM ledger_at)) AS signature,
        NOT any_open OR outside_amount = ledger_amount AND one_currency AND (outside_count = 0 OR by_sum AND NOT all_have_ids) AS agrees
    FROM remainders
),
excused AS (
    SELECT *, CASE
        WHEN agrees OR planted THEN NULL
        WHEN rule IS NOT NULL THEN rule
        WHEN @OnlyReported AND NOT known AND NOT EXISTS (SELECT FROM payments WHERE gateway = @Source AND order_id = k.reference OFFSET 0)
            THEN 'not reported'
        WHEN EXISTS (SELECT FROM acceptances a
            WHERE a.source = @Source AND a.reference = k.reference AND a.movement = k.movement AND a.signature = k.signature OFFSET 0)
            THEN 'accepted' END AS excuse
    FROM kinds k
),
classed AS (
    SELECT *, CASE
        WHEN agrees THEN 'paired'
        WHEN excuse IS NOT NULL THEN 'ignored'
        WHEN (outside_count = 0 OR by_sum AND abs(outside_amount) < abs(ledger_amount))
            AND NOT EXISTS (SELECT FROM ripe WHERE ledger_at >= "from" AND ledger_at < until) THEN 'awaited'
        ELSE 'difference' END AS class
    FROM excused
),

-- The two totals come straight from the day and the rest from the findings, so their adding up is a real check.
tallied AS (
    INSERT INTO tallies (currency, class, rule, count, amount)
    SELECT currency, class, rule, coalesce(sum(count), 0), coalesce(sum(amount), 0) FROM (
        SELECT currency, CASE side WHEN 1 THEN 'outside' ELSE 'ledger' END, '', sum(weight), sum(amount) FROM day WHERE in_day GROUP BY currency, side
        UNION ALL
        SELECT currency, 'paired', '', side * weight, side * amount FROM marked WHERE in_day AND counts AND NOT open
        UNION ALL
        SELECT share.currency, class, coalesce(excuse, ''), share.count, share.amount
        FROM classed, unnest(day_currencies, day_counts, day_amounts) AS share (currency, count, amount)
    ) AS shares (currency, class, rule, count, amount)
    WHERE currency <> 'XTS' GROUP BY currency, class, rule
)
INSERT INTO found
SELECT @Source, @Day, reference, movement, class, kind, coalesce(excuse, ''), outside_count, outside_amount, outside_currency, outside_at,
    first_amount, status, label, text, ledger_count, ledger_amount, ledger_currency, ledger_at, known, first_at, last_at, signature,
    CASE WHEN agrees THEN seen_in_day AND (first_at < @From OR last_at >= @Until) ELSE open_in_day
        OR class = 'awaited' AND EXISTS (SELECT FROM ran WHERE ledger_at >= "from" AND ledger_at < until) END
FROM classed WHERE excuse IS DISTINCT FROM 'not reported'
