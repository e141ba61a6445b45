-- The rows of a month's workbook, beside its trial balance. The columns are those of close_items. Balances are as of
-- the month's end. Decisions and files are those since the last close, which ended at From and was sealed at BookedFrom.

WITH lines AS NOT MATERIALIZED (
    SELECT entry, account, holder, kind, reference, amount, currency, booked_at, CAST(occurred_at AT TIME ZONE @Zone AS date) AS day
    FROM journal WHERE occurred_at < @Until AND booked_at < @BookedUntil
),
-- A payout's entries stand for the lines that were stored by the last of them. Each line that has an order in the ledger
-- moves its gross from the payout's name to the order's. The others went to suspense or opening, and are no items here.
receivable AS (
    SELECT holder, reference, currency, amount, day FROM lines WHERE account = 'gateway'
    UNION ALL
    SELECT p.holder, side.reference, p.currency, side.amount, l.sold_on
    FROM (SELECT holder, reference, currency, max(booked_at) AS booked_at FROM lines
        WHERE kind = 'settlement' AND holder <> '' GROUP BY holder, reference, currency) p
    JOIN settlement_lines l ON l.gateway = p.holder AND l.movement <> ''
        AND p.reference = 'payout:' || rtrim(to_char(l.payout_on, 'YYYY-MM-DD') || ' ' || l.payout_id)
    JOIN settlement_batches batch ON batch.id = l.batch AND batch.stored_at <= p.booked_at
    LEFT JOIN pairings paired ON paired.source = l.gateway AND paired.record = l.reference AND paired.movement = l.movement
    LEFT JOIN (SELECT gateway, gateway_ref, min(order_id) AS order_id FROM payment_refs GROUP BY 1, 2 HAVING count(DISTINCT order_id) = 1) known
        ON known.gateway = l.gateway AND known.gateway_ref = l.reference,
    LATERAL (SELECT coalesce(paired.reference, known.order_id, l.reference) AS id) sale,
    LATERAL (VALUES (sale.id, -l.gross), (p.reference, l.gross)) side (reference, amount)
    WHERE EXISTS (SELECT FROM journal WHERE account = 'gateway' AND holder = l.gateway AND reference = sale.id AND movement = l.movement)
),
-- A manual entry does not name what it clears. One that leaves the account at zero has cleared all that was booked before it.
suspense AS (
    SELECT *, max(booked_at) FILTER (WHERE kind = 'manual' AND balance = 0) OVER (PARTITION BY currency) AS cleared_at
    FROM (SELECT *, sum(amount) OVER (PARTITION BY currency ORDER BY booked_at) AS balance FROM lines WHERE account = 'suspense') running
),
decided AS (
    SELECT d.*, r.amount, r.currency, EXISTS (SELECT FROM rule_decisions WHERE review_id = r.id) AS by_rule
    FROM decisions d JOIN reviews r ON r.id = d.review_id
    WHERE decided_at >= @BookedFrom AND decided_at <= @BookedUntil AND r.topic <> 'close'
)

-- A gateway whose settlement is not checked has cleared nothing, so it gets one row and not one for each sale.
SELECT 'receivable' AS sheet, holder AS source, CASE WHEN holder IN (SELECT gateway FROM settlements) THEN reference ELSE '' END AS reference,
    '' AS kind, '' AS detail, min(day) AS since, CAST(sum(amount) AS bigint) AS amount, currency
FROM receivable GROUP BY 2, 3, currency HAVING sum(amount) <> 0

UNION ALL
SELECT 'advances', holder, CASE WHEN kind IN ('advance', 'opening') THEN l.reference ELSE coalesce(w.advance_id, l.reference) END, '', '',
    min(l.day), CAST(sum(l.amount) AS bigint), l.currency
FROM lines l LEFT JOIN withdrawals w ON w.reference = l.reference
WHERE account = 'advances' GROUP BY 2, 3, l.currency HAVING sum(l.amount) <> 0

UNION ALL
SELECT 'differences', source, CASE WHEN starts_with(reference, 'row:') THEN coalesce(evidence->'outside'->>'reference', reference) ELSE reference END,
    kind, '#' || id, CAST(moved_at AT TIME ZONE @Zone AS date), amount, currency
FROM reviews, LATERAL (SELECT MOVED_AT AS moved_at) m
WHERE status = 'open' AND (topic = 'settlement' OR starts_with(topic, 'difference_')) AND moved_at < @Until

UNION ALL
SELECT 'suspense', '', reference, min(kind), '', min(day), CAST(sum(amount) AS bigint), currency
FROM suspense WHERE cleared_at IS NULL OR booked_at > cleared_at GROUP BY reference, currency HAVING sum(amount) <> 0

UNION ALL
SELECT CASE WHEN by_rule THEN 'rules' ELSE 'decisions' END, source, reference, action,
    concat_ws(', ', '#' || review_id, decided_by, nullif(seconded_by, ''), nullif(account, '')) || ': ' || reason,
    CAST(decided_at AT TIME ZONE @Zone AS date), amount, currency
FROM decided

UNION ALL
SELECT 'files', source, name, 'statement', digest, CAST(uploaded_at AT TIME ZONE @Zone AS date), 0, ''
FROM uploads WHERE withdrawn_at IS NULL AND starts_at < @Until AND (ends_at > @From OR uploaded_at >= @BookedFrom)

UNION ALL
SELECT 'files', gateway, origin, 'settlement', digest, CAST(stored_at AT TIME ZONE @Zone AS date), 0, ''
FROM settlement_batches WHERE withdrawn_at IS NULL AND digest <> '' AND least(sales_first, payouts_first) < CAST(CAST(@Until AS timestamptz) AT TIME ZONE @Zone AS date)
    AND (payouts_last >= CAST(CAST(@From AS timestamptz) AT TIME ZONE @Zone AS date) OR stored_at >= @BookedFrom)

UNION ALL
SELECT 'files', '', subject, split_part(action, '.', 2), coalesce(substring(detail FROM 'SHA-256 ([0-9a-f]+)'), ''),
    CAST(at AT TIME ZONE @Zone AS date), 0, ''
FROM audit_log WHERE starts_with(action, 'import.') AND at >= @BookedFrom AND at <= @BookedUntil
