-- +goose Up

-- What a person decided against was kept with its money as that is printed. It is now kept as plain fields, which are
-- taken from the review that was decided.
ALTER TABLE payments ADD COLUMN overruled_fingerprint text NOT NULL DEFAULT '', ALTER COLUMN overruled SET DEFAULT '';
UPDATE payments SET overruled_fingerprint = coalesce((
    SELECT array_to_string(ARRAY[r.kind, outside->>'status', outside->>'reference', coalesce(outside->'money'->>'amount', '0'),
        outside->'money'->>'currency', coalesce(outside->>'refunded', '0'), outside->>'provider_ref'], E'\t', '')
    FROM reviews r JOIN decisions d ON d.review_id = r.id, LATERAL (SELECT evidence->'outside') e (outside)
    WHERE r.reference = order_id AND r.source = gateway AND topic = 'payment' AND action IN ('mark_succeeded', 'mark_failed', 'accept')
    ORDER BY d.id DESC LIMIT 1), '')
WHERE overruled <> '';
