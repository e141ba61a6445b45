-- Prepares a transaction for matching: its settings, and the empty temporary tables that the last stage fills.

SET LOCAL work_mem = '192MB';
SET LOCAL enable_seqscan = on;
SET LOCAL plan_cache_mode = force_custom_plan;
SET LOCAL client_min_messages = warning;

CREATE TEMPORARY TABLE IF NOT EXISTS found (
    source           text COLLATE "C" NOT NULL,
    day              date NOT NULL,
    reference        text COLLATE "C" NOT NULL,
    movement         text COLLATE "C" NOT NULL,
    class            text NOT NULL,
    kind             text NOT NULL,
    rule             text NOT NULL,
    outside_count    integer NOT NULL,
    outside_amount   bigint NOT NULL,
    outside_currency text NOT NULL,
    outside_at       timestamptz,
    first_amount     bigint NOT NULL,
    status           text NOT NULL,
    label            text NOT NULL,
    text             text NOT NULL,
    ledger_count     integer NOT NULL,
    ledger_amount    bigint NOT NULL,
    ledger_currency  text NOT NULL,
    ledger_at        timestamptz,
    known            boolean NOT NULL,
    first_at         timestamptz NOT NULL,
    last_at          timestamptz NOT NULL,
    signature        text NOT NULL,
    listed           boolean NOT NULL
) ON COMMIT DROP;

CREATE TEMPORARY TABLE IF NOT EXISTS tallies (
    currency text,
    class    text,
    rule     text,
    count    bigint,
    amount   bigint
) ON COMMIT DROP;

DELETE FROM found;
DELETE FROM tallies
