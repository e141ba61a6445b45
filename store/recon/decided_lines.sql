-- Finds the staged lines that were decided under another running balance and have left the record since, as when a file
-- is withdrawn and then corrected. It notes the decided identity as theirs, so that they are not booked again.
--
-- A review has all that is needed of a line that names no case. Its reference is the digest, in hexadecimal.

WITH decided AS (
    SELECT DISTINCT ON (reference) reference, evidence->'outside' AS line FROM reviews r
    WHERE source = @Source AND status = 'closed' AND closed_by = 'decision' AND reference ~ '^row:[0-9a-f]{1,16}$'
        AND CAST(evidence->'outside'->>'at' AS timestamptz) >= @From
        AND CAST(evidence->'outside'->>'at' AS timestamptz) < @Until
        AND NOT EXISTS (SELECT FROM records WHERE reference = r.reference AND source = r.source OFFSET 0)
    ORDER BY reference, id
),
lines AS (
    SELECT true AS decided, reference, CAST(CAST('x' || lpad(substr(reference, 5), 16, '0') AS bit(64)) AS bigint) AS digest,
        CAST(line->>'at' AS timestamptz) AS occurred_at, CAST(line->'money'->>'amount' AS bigint) AS amount,
        ARRAY[line->'money'->>'currency', coalesce(line->>'reference', ''), coalesce(line->>'text', '')] AS content
    FROM decided WHERE reference NOT IN (SELECT reference FROM staged WHERE reference IN (SELECT reference FROM decided))
    UNION
    SELECT false, reference, digest, occurred_at, amount, ARRAY[currency, label, text] FROM staged s
    WHERE EXISTS (SELECT FROM decided) AND part = ANY(@Parts) AND record_id = '' AND starts_with(reference, 'row:')
        AND reference NOT IN (SELECT reference FROM decided)
        AND NOT EXISTS (SELECT FROM records WHERE reference = s.reference AND source = @Source OFFSET 0)
)
INSERT INTO record_aliases (source, digest, stored_reference, stored_digest)
SELECT @Source, min(digest) FILTER (WHERE NOT decided), min(reference) FILTER (WHERE decided), min(digest) FILTER (WHERE decided)
FROM (SELECT *, row_number() OVER (PARTITION BY occurred_at, amount, content, decided ORDER BY digest) FROM lines) l
GROUP BY occurred_at, amount, content, row_number HAVING count(*) = 2
ON CONFLICT (source, digest) DO UPDATE
SET stored_reference = excluded.stored_reference, stored_digest = excluded.stored_digest
