-- The references of a bank's lines that hold an advance back.

-- A difference in review that names an advance or a withdrawal, as concerns.sql finds it.
SELECT reference FROM reviews
WHERE source = @Bank AND status = 'open' AND topic IN ('difference_in', 'difference_back') AND EXISTS (
    SELECT FROM unnest(ARRAY[reference] || CASE WHEN topic = 'difference_in' THEN
        ARRAY[pending->>'advance_id', pending->>'partner', evidence->'partner'->>'reference', evidence->'outside'->>'reference']
    END) named (id)
    WHERE EXISTS (SELECT FROM advances a WHERE a.id = named.id COLLATE "C" OFFSET 0)
        OR EXISTS (SELECT FROM withdrawals w WHERE w.reference = named.id COLLATE "C" OFFSET 0))

-- A credit that could be a doubtful withdrawal under another name. A statement may give only its date.
UNION
SELECT r.reference FROM (
    SELECT amount, currency, min(coalesce(sent_at, planned_at)) - interval '1 day' AS since FROM withdrawals
    WHERE bank = @Bank AND doubtful GROUP BY amount, currency
) w JOIN records r ON r.amount = w.amount AND r.currency = w.currency AND r.occurred_at >= w.since
WHERE r.source = @Bank AND starts_with(r.reference, 'row:') AND r.occurred_at >= (
    SELECT min(coalesce(sent_at, planned_at)) - interval '1 day' FROM withdrawals WHERE bank = @Bank AND doubtful)
