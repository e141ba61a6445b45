SELECT 'payment ' || touched.holder || ' ' || touched.reference, f.*
FROM (SELECT holder, reference FROM journal WHERE booked_at >= @RestFrom AND account = 'gateway'
    UNION SELECT gateway, order_id FROM payments WHERE changed_at >= @RestFrom) touched
LEFT JOIN LATERAL (SELECT * FROM payments WHERE gateway = touched.holder AND order_id = touched.reference LIMIT 1) p ON true,
LATERAL (SELECT
        sum(amount) FILTER (WHERE kind IN ('approval', 'approval_reversal', 'refund', 'refund_reversal', 'refund_failure')) AS paid,
        sum(amount) FILTER (WHERE kind IN ('second_approval', 'second_refund')) AS paid_again,
        -sum(amount) FILTER (WHERE kind IN ('dispute', 'dispute_reversal')) AS disputed
    FROM journal WHERE account = 'gateway' AND holder = touched.holder AND reference = touched.reference) j,
LATERAL (VALUES
    ('amount less refunds', CASE WHEN p.status = 'approved' THEN p.amount - p.cancelled_amount END, 'the journal', paid),
    ('owed_to_buyer', p.owed_to_buyer, 'the journal', paid_again),
    ('disputed_amount', p.disputed_amount, 'the journal', disputed)) f
