SELECT f.*
FROM (SELECT holder, reference FROM journal WHERE booked_at >= @RestFrom AND account = 'bank'
    UNION SELECT bank, reference FROM withdrawals WHERE day >= CAST(CAST(@RestFrom AS timestamptz) AS date) - 1) touched
LEFT JOIN LATERAL (SELECT * FROM withdrawals WHERE reference = touched.reference AND bank = touched.holder LIMIT 1) w ON true,
LATERAL (SELECT
        sum(amount) FILTER (WHERE kind IN ('collection', 'collection_reversal', 'return', 'return_reversal', 'old_batch')) AS applied,
        coalesce(-sum(amount) FILTER (WHERE movement = 'back'), 0) AS returned,
        coalesce(sum(amount) FILTER (WHERE movement = 'in'), 0) AS taken,
        bool_or(movement = 'back') AS went_back
    FROM journal WHERE account = 'bank' AND holder = touched.holder AND reference = touched.reference AND kind NOT IN ('suspense', 'assigned')) j,
LATERAL (VALUES
    ('withdrawal ' || w.reference || ' of seller ' || w.seller_id, 'amount applied', CASE WHEN w.state = 'applied' THEN w.amount END,
        'the journal', CASE WHEN w.reference IS NOT NULL THEN applied END),
    ('withdrawal ' || touched.reference, 'amount returned', returned, 'what was applied', CASE WHEN went_back THEN least(returned, taken) END)) f
