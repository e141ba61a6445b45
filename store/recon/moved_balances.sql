-- Finds the staged lines that are stored already with another running balance, and notes the stored identity as theirs.
--
--   stored          staged
--                   09:00   5  balance   5   is new
--   10:00 100  100  10:00 100  balance 105   is the stored line
--
-- A replacement always corrects what is stored. Any other file does so only if it has every stored line of its periods,
-- and a new one before the line that moved. Otherwise two lines that differ in their balance alone stay two, as they
-- are on two pages of one download. Among lines of one moment, as in a file without times, a new line is before the
-- others if it starts from the balance from which one of them started.

WITH periods AS (
    SELECT "from", until FROM jsonb_to_recordset(CAST(@Periods AS jsonb)) AS p ("from" timestamptz, until timestamptz)
),
lines AS (
    SELECT true AS stored, reference, digest, occurred_at, amount, currency, label, text, balance FROM records
    WHERE source = @Source AND occurred_at >= @From AND occurred_at < @Until AND record_id = ''
    UNION ALL
    SELECT false, reference, digest, occurred_at, amount, currency, label, text, balance FROM staged
    WHERE part = ANY(@Parts) AND amount <> 0 AND record_id = ''
),
-- A line that names no case has its digest in its reference.
unmatched AS (
    SELECT bool_and(stored) AS stored, reference, digest, occurred_at, amount, min(balance) - amount AS start,
        ARRAY[currency, label, text, CASE WHEN NOT starts_with(reference, 'row:') THEN reference END] COLLATE "C" AS content
    FROM lines WHERE EXISTS (SELECT FROM periods WHERE occurred_at >= "from" AND occurred_at < until)
    GROUP BY digest, reference, occurred_at, amount, currency, label, text HAVING bool_and(stored) = bool_or(stored)
),
pairs AS (
    SELECT occurred_at, min(digest) FILTER (WHERE NOT stored) AS digest,
        min(reference) FILTER (WHERE stored) AS stored_reference, min(digest) FILTER (WHERE stored) AS stored_digest,
        min(start) FILTER (WHERE NOT stored) AS start, min(start) FILTER (WHERE stored) AS stored_start
    FROM (SELECT *, row_number() OVER (PARTITION BY occurred_at, amount, content, stored ORDER BY digest) FROM unmatched) u
    GROUP BY occurred_at, amount, content, row_number
),
first_new AS (
    SELECT occurred_at AS at, coalesce(start IN (SELECT stored_start FROM pairs), false) AS before_its_moment
    FROM pairs WHERE stored_digest IS NULL ORDER BY 1, 2 DESC LIMIT 1
)
INSERT INTO record_aliases (source, digest, stored_reference, stored_digest)
SELECT @Source, digest, stored_reference, stored_digest FROM pairs LEFT JOIN first_new ON true
WHERE digest IS NOT NULL AND stored_digest IS NOT NULL AND (@Replacing
    OR NOT EXISTS (SELECT FROM pairs WHERE digest IS NULL) AND (occurred_at > at OR occurred_at = at AND before_its_moment))
ON CONFLICT (source, digest) DO UPDATE
SET stored_reference = excluded.stored_reference, stored_digest = excluded.stored_digest
