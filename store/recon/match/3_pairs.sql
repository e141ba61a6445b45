-- Stage 3, pairs: take out the lines that cancel each other or have a partner. The earliest go first.
--
-- The refunds of one order:
--
--   ledger -50, and its reversal +50     cancel each other  out
--   outside -30 id r1, ledger -30 id r1  pair by id         matched
--   outside -20 id r2, ledger -20 no id  pair by amount     matched
--   outside -10 id r3, ledger -10 id r4  are two refunds    open
--
-- Lines are paired by window functions, never joined. Among lines that are alike, (count - side * sum(side)) / 2 is
-- how many the other side has, so a line has a partner if its row number on its own side is no greater.

-- The times for which the record is complete.
covered AS (
    SELECT "from", until FROM jsonb_to_recordset(CAST(@Covered AS jsonb)) AS p ("from" timestamptz, until timestamptz)
),

-- A line that is out needs no partner. A reversing entry and what it reverses cancel. A ledger row from long before,
-- of a time for which there is no record, had a partner that we cannot see.
netted AS (
    SELECT *, counted_at >= @From AND counted_at < @Until AS in_day,
        bool_or(side = -1) OVER (PARTITION BY key) AS known,
        NOT counts OR side = -1 AND (
            row_number() OVER (PARTITION BY key, movement, side, currency, amount ORDER BY at, tie_break)
                <= (count(*) OVER alike - weight * sum(weight) OVER alike) / 2
            OR coalesce(at < min(at) FILTER (WHERE side = 1) OVER (PARTITION BY key, movement)
                    - make_interval(days => @Neighbourhood), false)
                AND NOT EXISTS (SELECT FROM covered WHERE at >= "from" AND at < until)) AS out
    FROM candidates WINDOW alike AS (PARTITION BY key, movement, side, currency, abs(amount))
),
by_id AS (
    SELECT *, NOT out AND record_id <> ''
        AND row_number() OVER (
                PARTITION BY key, movement, currency, amount, out, record_id, side ORDER BY at, tie_break)
            <= (count(*) OVER alike - side * sum(side) OVER alike) / 2 AS same_id
    FROM netted WINDOW alike AS (PARTITION BY key, movement, currency, amount, out, record_id)
),
by_amount AS (
    SELECT *, same_id OR NOT out AND NOT bool_and(record_id <> '') OVER alike
        AND row_number() OVER (PARTITION BY key, movement, currency, amount, out, same_id, side ORDER BY at, tie_break)
            <= (count(*) OVER alike - side * sum(side) OVER alike) / 2 AS matched
    FROM by_id WINDOW alike AS (PARTITION BY key, movement, currency, amount, out, same_id)
),

-- A line from before the basis's start can be a partner, but is never open. An ignore rule holds only for a reference
-- that the ledger does not know.
pairs AS (
    SELECT key, side, movement, amount, currency, at, counted_at, weight, record_id, status, label, text, total,
        counts, in_day, known, matched,
        NOT out AND NOT matched AND at >= @Start AS open,
        CASE WHEN NOT matched AND NOT known AND currency <> 'XTS' THEN ignore_rule END AS rule
    FROM by_amount
)
