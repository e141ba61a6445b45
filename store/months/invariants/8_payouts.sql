SELECT 'gateway ' || gateway, 'payouts_due', b.total, 'the payouts and their credits', p.total
FROM (SELECT holder AS gateway, total FROM balances WHERE account = 'payouts_due') b
FULL JOIN (SELECT gateway, sum(amount) AS total FROM (
    SELECT gateway, CAST(postings->>'payouts_due' AS bigint) AS amount FROM payout_bookings
    UNION ALL SELECT gateway, -amount * count FROM payout_credits) parts GROUP BY gateway) p USING (gateway)
