-- The row changes of one apply, as pgbench makes them.
\set i :i + 1
\set n :client_id * :each + :i
\set s :n % :sellers
BEGIN;
UPDATE sellers SET balance = balance - 1000, available_limit = available_limit + 1000 WHERE id = 's' || :s::int
    RETURNING balance, available_limit \gset
UPDATE advances SET status = 'collected', collected_amount = 1000, outstanding = 0, in_flight = false, entries = 2 WHERE id = 'a' || :n::int;
UPDATE withdrawals SET state = 'applied', occurred_at = sent_at WHERE reference = 'w' || :n::int;
INSERT INTO wallet (seller_id, advance_id, kind, amount, balance_after, available_after, created_at)
    VALUES ('s' || :s::int, 'a' || :n::int, 'collection', -1000, :balance, :available_limit, now());
INSERT INTO journal VALUES
    ('collection w' || :n::int, 'bank', 'main', 1000, 'KRW', 'collection', 'in', 'w' || :n::int, '', now(), now()),
    ('collection w' || :n::int, 'advances', 's' || :s::int, -1000, 'KRW', 'collection', 'in', 'w' || :n::int, '', now(), now());
DELETE FROM work WHERE subject = 'w' || :n::int AND source = 'main' AND kind = 'collection' || chr(58) || 'apply';
INSERT INTO outbox (channel, stream, type, body, created_at) VALUES ('events', 'advance a' || :n::int, 'advance.collected', repeat('x', 330), now());
INSERT INTO work (kind, source, subject, due_at, age_from) VALUES ('deliver', 'events', 'advance a' || :n::int, now(), now());
COMMIT;
