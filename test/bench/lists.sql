-- As many payments, sellers, advances, withdrawals, journal lines and events as the table `size` says, over 100 days.
-- All of a day's rows have the same time, as after an import. One case in a hundred is unusual.
CREATE TEMPORARY TABLE cases AS
SELECT n, md5(n::text) AS id, 'seller-' || (n - 1) % (rows / 100) AS seller, (n - 1) / (rows / 100) AS days,
    '2026-01-01Z'::timestamptz + (n - 1) / (rows / 100) * interval '1 day' AS at, n % 100 AS sort, rows
FROM size, generate_series(1, rows) n;

INSERT INTO payments (gateway, order_id, amount, currency, status, origin, requested_at, request_stated, approved_at, gateway_ref,
    cancelled_amount, attempts, in_review, settled_by, version, changed_at, renewed, overtaken, review, corrections, group_name)
SELECT CASE WHEN n % 7 = 0 THEN 'portone' ELSE 'toss' END, id, 48000, 'KRW',
    CASE sort WHEN 0 THEN 'unknown' WHEN 1 THEN 'failed' ELSE 'approved' END, 'checkout', at, true, CASE WHEN sort > 1 THEN at END,
    'ref-' || n, 0, 0, sort = 0, '', 1, at, false, false, '', 0, CASE WHEN sort = 5 THEN 'cart-' || n ELSE '' END
FROM cases;

INSERT INTO sellers (id, name, currency, credit_limit, available_limit, account_sealed, account_masked, on_hold)
SELECT 'seller-' || n - 1, '', 'KRW', 900, 900, '', '', sort = 0 FROM cases;

-- The advances of the last day are open, and each seller who has advances has one of them.
INSERT INTO advances (id, seller_id, amount, currency, first_due_on, due_on, status, collected_amount, reduced_amount,
    written_off_amount, outstanding, owed, in_review, in_flight, refusals, refused, disputes, entries)
SELECT 'advance-' || n, seller, 900, 'KRW', at, at, CASE days WHEN 99 THEN 'open' ELSE 'collected' END, 900 - unpaid, 0, 0, unpaid,
    0, false, false, 0, false, 0, 2
FROM cases, LATERAL (SELECT CASE days WHEN 99 THEN 900 ELSE 0 END) owed (unpaid);

INSERT INTO withdrawals (reference, bank, advance_id, seller_id, currency, day, planned_at, rest, scheduled, unsent, amount, state, in_review)
SELECT id, 'main', 'advance-' || n, seller, 'KRW', at, at, 0, true, 0, 900, CASE sort WHEN 0 THEN 'failed' ELSE 'applied' END, sort = 0
FROM cases;

INSERT INTO journal
SELECT kind || ':' || n, account, holder, amount, 'KRW', kind, 'in', reference, '', at, at
FROM cases, LATERAL (VALUES
    (1, 'approval', 'gateway', 'toss', 48000, 'order-' || n), (1, 'approval', 'sales', '', -48000, 'order-' || n),
    (0, 'advance', 'advances', seller, 900, 'advance-' || n), (0, 'advance', 'payouts', '', -900, 'advance-' || n)
) line (quarter, kind, account, holder, amount, reference)
WHERE n % 4 = quarter;

INSERT INTO outbox (channel, stream, type, body, created_at, delivered_at)
SELECT 'events', 'payment:toss:' || id, 'payment.approved',
    '{"type":"payment.approved","timestamp":"2026-01-01T00:00:00Z","data":{"order_id":"' || repeat(id, 12) || '"}}', at, at
FROM cases;
