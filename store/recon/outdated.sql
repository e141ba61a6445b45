-- The days with a complete report that is out of date, as the table found and the ledger show it.
--
-- When Tuesday is run:
--
--   a  ledger 100 on Monday, awaited then and a difference now   Monday does not list it so
--   b  booked into Sunday after Sunday's report was made         Sunday's totals lack it
--   c  a difference of Saturday, whose review has closed since   Saturday still lists it

WITH complete AS MATERIALIZED (
    SELECT day, finished_at FROM reconciliations WHERE source = @Source AND result <> 'incomplete'
),
open_rows AS (
    SELECT reference, movement, class, signature,
        CAST(at AT TIME ZONE CAST(@Zone AS text) - make_interval(secs => @Cutoff) AS date) AS day
    FROM found,
        unnest(ARRAY[outside_at, ledger_at, CASE WHEN @OnOriginalDay AND movement = 'back' THEN first_at END]) AS at
    WHERE class IN ('difference', 'awaited') AND (at < @From OR at >= @Until)
),
changes AS (
    SELECT day, CAST('infinity' AS timestamptz) AS at FROM open_rows o WHERE NOT EXISTS (
        SELECT FROM findings f WHERE f.source = @Source AND f.day = o.day AND f.reference = o.reference
            AND f.movement = o.movement AND f.class = o.class AND f.signature = o.signature OFFSET 0)

    UNION ALL
    SELECT CAST(occurred_at AT TIME ZONE CAST(@Zone AS text) - make_interval(secs => @Cutoff) AS date), booked_at
    FROM (SELECT account, holder, occurred_at, booked_at FROM journal WHERE @WholeDay AND booked_at >= @LastRun OFFSET 0) j
    WHERE account IN ('gateway', 'bank') AND holder = @Source AND (occurred_at < @From OR occurred_at >= @Until)

    UNION ALL
    SELECT f.day, r.closed_at FROM reviews r, LATERAL (
        SELECT day FROM findings WHERE reference = r.reference AND source = r.source AND class = 'difference' OFFSET 0) f
    WHERE @WholeDay AND r.source = @Source AND r.status = 'closed'
)
SELECT day FROM (SELECT day, max(at) AS at FROM changes GROUP BY day) latest JOIN complete USING (day)
WHERE at > finished_at
