-- A payment that began after the close has all its lines after it, so one pass over both tables proves it. Only the
-- others, and those that the pass finds wrong, are looked up with all their history.
WITH posted AS NOT MATERIALIZED (
    SELECT holder, reference, booked_at,
        CASE WHEN kind IN ('approval', 'approval_reversal', 'refund', 'refund_reversal', 'refund_failure') THEN amount ELSE 0 END AS paid,
        CASE WHEN kind IN ('second_approval', 'second_refund') THEN amount ELSE 0 END AS paid_again,
        CASE WHEN kind IN ('dispute', 'dispute_reversal') THEN -amount ELSE 0 END AS disputed
    FROM journal WHERE account = 'gateway'
),
kept AS NOT MATERIALIZED (
    SELECT gateway AS holder, order_id AS reference, requested_at, changed_at,
        CASE WHEN status = 'approved' THEN amount - cancelled_amount ELSE 0 END AS paid, owed_to_buyer, disputed_amount
    FROM payments
),
unproven AS (
    SELECT holder, reference FROM (
        SELECT holder, reference, paid, paid_again, disputed, false AS older FROM posted WHERE booked_at >= @RestFrom
        UNION ALL
        SELECT holder, reference, -paid, -owed_to_buyer, -disputed_amount, requested_at < @RestFrom FROM kept WHERE changed_at >= @RestFrom) sides
    GROUP BY holder, reference HAVING bool_or(older) OR (sum(paid), sum(paid_again), sum(disputed)) <> (0, 0, 0)
)
SELECT 'payment ' || u.holder || ' ' || u.reference, f.*
FROM unproven u
LEFT JOIN LATERAL (SELECT * FROM kept WHERE holder = u.holder AND reference = u.reference LIMIT 1) p ON true,
LATERAL (SELECT sum(paid) AS paid, sum(paid_again) AS paid_again, sum(disputed) AS disputed
    FROM posted WHERE holder = u.holder AND reference = u.reference) j,
LATERAL (VALUES
    ('amount less refunds', p.paid, 'the journal', j.paid),
    ('owed_to_buyer', p.owed_to_buyer, 'the journal', j.paid_again),
    ('disputed_amount', p.disputed_amount, 'the journal', j.disputed)) f
