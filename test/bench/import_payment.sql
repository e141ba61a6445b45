-- The row changes of importing one approved payment, as pgbench makes them.
\set n :n + 1
\set id 10000000 + :n
BEGIN;
INSERT INTO payments (gateway, order_id, amount, currency, status, origin, requested_at, request_stated, approved_at,
        gateway_ref, cancelled_amount, attempts, in_review, settled_by, settled_at, version, changed_at, renewed,
        overtaken, review, corrections, overruled)
    VALUES ('toss', 'order-' || :id::int, 48000, 'KRW', 'approved', 'checkout', now(), false, now(),
        '', 0, 0, false, 'producer', now(), 1, now(), false, false, '', 0, '');
INSERT INTO journal VALUES
    ('approval toss order-' || :id::int, 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'order-' || :id::int, '', now(), now()),
    ('approval toss order-' || :id::int, 'sales', '', -48000, 'KRW', 'approval', 'in', 'order-' || :id::int, '', now(), now());
INSERT INTO outbox (channel, stream, type, body, created_at)
    VALUES ('events', 'payment toss order-' || :id::int, 'payment.approved', repeat('x', 400), now());
INSERT INTO work (kind, source, subject, due_at, age_from)
    VALUES ('deliver', 'events', 'payment toss order-' || :id::int, now(), now());
COMMIT;
