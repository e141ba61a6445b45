-- The orders of gateway $1 whose entries and lines have not the same sum, in currency $2 and with days in the zone $3.
-- $4 is the planted rows. The columns are the fields of settlement.Item.
--
--   ledger    lines      item
--   a  100    a  100     none
--   b  100               b, ledger 100
--             t1  90     c, ledger 100 and settled 90, because t1 is the gateway's id of c
--   c  100
--
-- Only the first step reads every row. The others look up by index what it leaves.

WITH untied AS (
    SELECT reference, movement FROM (
        SELECT reference, movement, -amount AS amount FROM journal
        WHERE account = 'gateway' AND holder = $1 AND currency = $2 AND kind <> 'settlement'
        UNION ALL
        SELECT reference, movement, gross FROM settlement_lines WHERE gateway = $1 AND movement <> ''
        UNION ALL
        SELECT reference COLLATE "C", 'in', side * amount
        FROM jsonb_to_recordset($4::jsonb) AS planted (side integer, reference text, amount bigint)
    ) both_sides
    GROUP BY reference, movement HAVING sum(amount) <> 0
),
sides AS (
    SELECT u.reference, u.movement, j.*, l.*, CASE WHEN j.entries > 0 THEN u.reference ELSE coalesce(
        (SELECT reference FROM pairings WHERE source = $1 AND record = u.reference AND movement = u.movement),
        (SELECT min(order_id) FROM payment_refs WHERE gateway_ref = u.reference AND gateway || '' = $1
            HAVING count(DISTINCT order_id) = 1),
        u.reference) END AS order_id
    FROM untied u, LATERAL (
        SELECT count(*) AS entries, coalesce(sum(amount), 0) AS ledger, coalesce(sum(sign(amount)), 0) AS ledger_count,
            max(occurred_at) AS booked_at
        FROM journal WHERE account = 'gateway' AND holder = $1 AND reference = u.reference
            AND movement || '' = u.movement AND currency = $2 AND kind <> 'settlement'
    ) j, LATERAL (
        SELECT count(*) AS line_count, coalesce(sum(gross), 0) AS settled, min(sold_on) AS sold_on,
            max(payout_on::text || payout_id) AS payout
        FROM settlement_lines WHERE reference = u.reference AND gateway || '' = $1 AND movement = u.movement
    ) l
),
items AS (
    SELECT order_id, movement, sum(ledger) AS ledger, sum(settled) AS settled, abs(sum(ledger_count)) AS ledger_count,
        sum(line_count) AS line_count, max(booked_at) AS booked_at, min(sold_on) AS sold_on, max(payout) AS payout,
        sum(sum(ledger)) OVER whole = 0 AND sum(sum(line_count)) OVER whole = 0 AS void
    FROM sides GROUP BY order_id, movement WINDOW whole AS (PARTITION BY order_id)
)
SELECT order_id, movement, ledger::bigint, settled::bigint, ledger_count::bigint, line_count::bigint,
    coalesce((booked_at AT TIME ZONE $3::text)::date::text, ''), coalesce(sold_on::text, ''),
    coalesce(left(payout, 10), ''), coalesce(substr(payout, 11), ''),
    movement = 'in' AND ledger > 0 OR EXISTS (
        SELECT FROM journal WHERE account = 'gateway' AND holder = $1 AND reference = order_id AND kind = 'approval' OFFSET 0),
    void,
    abs(ledger) > abs(settled) AND EXISTS (
        SELECT FROM records
        WHERE reference = ANY(ARRAY(SELECT record FROM pairings WHERE source = $1 AND reference = order_id) || order_id)
            AND source || '' = $1 AND NOT records.void AND (amount > 0) = (ledger > 0) OFFSET 0),
    order_id IN (SELECT reference FROM reviews WHERE source = $1 AND status = 'open' AND topic <> 'settlement'),
    (order_id, movement) IN (SELECT reference, movement FROM acceptances WHERE source = $1) AND settled = (
        SELECT coalesce(sum(amount), 0) FROM records
        WHERE reference = ANY(ARRAY(SELECT record FROM pairings WHERE source = $1 AND reference = order_id) || order_id)
            AND source || '' = $1 AND NOT records.void
            AND CASE WHEN kind <> '' THEN kind WHEN amount > 0 THEN 'in' ELSE 'back' END = items.movement)
FROM items WHERE ledger <> settled OR starts_with(order_id, 'planted:')
