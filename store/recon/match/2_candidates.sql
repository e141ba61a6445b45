-- Stage 2, candidates: drop the references that simply tie, and gather all the lines of the others, of any day.
--
-- When Monday is run:
--
--   a  outside 100 on Monday,  ledger 100 on Monday  ties, and is dropped
--   b  outside 200 on Tuesday, ledger 200 on Monday  is alone in the day, so both lines are gathered
--   c  ledger 300 on Sunday, which Sunday awaited    is an open end, so it is gathered
--
-- Lines are fetched by index (LATERAL with OFFSET 0) and never joined, so that no misjudged row count can make the
-- planner choose a quadratic plan.

-- The times of the days that have been run.
ran AS (
    SELECT "from", until FROM jsonb_to_recordset(CAST(@Ran AS jsonb)) AS p ("from" timestamptz, until timestamptz)
),

-- The lines that count in the day or occurred in it.
day AS NOT MATERIALIZED (
    SELECT * FROM (
        SELECT *, counted_at >= @From AND counted_at < @Until AS in_day
        FROM dated WHERE counts AND at >= @From AND at < @Reach) d
    WHERE in_day OR at < @Until
),
untied AS (
    SELECT coalesce(total, reference) AS reference FROM day GROUP BY 1, movement, currency
    HAVING count(*) <> 2 OR sum(side) <> 0 OR min(amount) <> max(amount) OR NOT bool_and(in_day)
        OR min(nullif(record_id, '')) <> max(nullif(record_id, ''))
),

-- Earlier runs' open ends are looked at again. So is a row that was paired across into this day, since a twin here
-- would otherwise tie with the same partner. So is what was booked into, or decided about, a day that was run.
seeds AS (
    SELECT reference FROM untied
    UNION SELECT unnest(CAST(@References AS text[]))
    UNION SELECT reference FROM findings
        WHERE @WholeDay AND source = @Source AND class = 'awaited'
    UNION SELECT reference FROM findings
        WHERE @WholeDay AND source = @Source AND class = 'paired' AND last_at >= @From AND first_at < @Until
    UNION SELECT reference FROM findings
        WHERE @WholeDay AND source = @Source AND day = @Day AND class = 'difference'
    UNION SELECT reference FROM reviews
        WHERE @WholeDay AND source = @Source AND status = 'open' AND starts_with(topic, 'difference_')
    UNION SELECT reference FROM reviews
        WHERE @WholeDay AND source = @Source AND closed_at >= @LastRun
            AND kind IN ('unresolved_payment', 'unresolved_withdrawal')
    UNION SELECT reference FROM (
            SELECT account, holder, reference, occurred_at FROM journal
            WHERE @WholeDay AND booked_at >= @LastRun OFFSET 0) j
        WHERE account IN ('gateway', 'bank') AND holder = @Source AND (occurred_at < @From OR occurred_at >= @Until)
            AND EXISTS (SELECT FROM ran WHERE occurred_at >= "from" AND occurred_at < until)
),

-- Add the ledger's references that those are paired with, and then all that is paired with any of them.
targets AS (
    SELECT reference FROM seeds
    UNION SELECT p.reference FROM seeds s,
        LATERAL (SELECT reference FROM pairings WHERE source = @Source AND record = s.reference OFFSET 0) p
),
keys AS (
    SELECT reference FROM targets
    UNION SELECT p.record FROM targets t,
        LATERAL (SELECT record FROM pairings WHERE source = @Source AND reference = t.reference OFFSET 0) p
),

-- key is the reference under which a line is matched: its own, the one that it is paired with, or its day's total.
candidates AS (
    SELECT l.*, coalesce(CASE WHEN side = 1 THEN (
        SELECT reference FROM pairings WHERE source = @Source AND record = l.reference AND movement = l.movement
    ) END, l.reference) AS key
    FROM keys k, LATERAL (SELECT * FROM dated WHERE reference = k.reference AND total IS NULL OFFSET 0) l

    UNION ALL
    SELECT l.*, l.total AS key
    FROM (SELECT reference, CAST(substr(reference, 7) AS date) AS day FROM keys
            WHERE cardinality(CAST(@Totalled AS text[])) > 0 AND reference ~ '^total:\d{4}-\d\d-\d\d$' OFFSET 0) k,
        LATERAL (SELECT * FROM dated
            WHERE side = -1 AND at >= k.day - 1 AND at < k.day + 3 AND total = k.reference OFFSET 0) l
)
