-- The row changes of importing one advance, as pgbench makes them. A grant sends no event.
\set n :n + 1
\set id 10000000 + :n
\set s :n % :sellers
BEGIN;
UPDATE sellers SET balance = balance + 1000, available_limit = available_limit - 1000 WHERE id = 's' || :s::int
    RETURNING balance, available_limit \gset
INSERT INTO advances (id, seller_id, amount, currency, first_due_on, due_on, status, collected_amount, reduced_amount,
        written_off_amount, outstanding, owed, in_review, in_flight, refusals, refused, disputes, entries)
    VALUES ('a' || :id::int, 's' || :s::int, 1000, 'KRW', current_date, current_date, 'open', 0, 0,
        0, 1000, 0, false, false, 0, false, 0, 1);
INSERT INTO wallet (seller_id, advance_id, kind, amount, balance_after, available_after, created_at)
    VALUES ('s' || :s::int, 'a' || :id::int, 'advance', 1000, :balance, :available_limit, now());
INSERT INTO journal VALUES
    ('advance a' || :id::int, 'advances', 's' || :s::int, 1000, 'KRW', 'advance', '', 'a' || :id::int, '', now(), now()),
    ('advance a' || :id::int, 'payouts', '', -1000, 'KRW', 'advance', '', 'a' || :id::int, '', now(), now());
COMMIT;
