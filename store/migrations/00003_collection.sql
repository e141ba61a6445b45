-- +goose Up

CREATE TABLE sellers (
    id              text COLLATE "C" PRIMARY KEY,
    name            text NOT NULL,
    currency        text NOT NULL,
    credit_limit    bigint NOT NULL CHECK (credit_limit >= 0),
    balance         bigint NOT NULL DEFAULT 0 CHECK (balance >= 0),
    available_limit bigint NOT NULL,
    owed            bigint NOT NULL DEFAULT 0 CHECK (owed >= 0),
    account_sealed  bytea NOT NULL,
    account_masked  text NOT NULL,
    on_hold         boolean NOT NULL DEFAULT false,
    hold_reason     text NOT NULL DEFAULT '',
    CONSTRAINT limit_adds_up CHECK (available_limit = credit_limit - balance)
) WITH (fillfactor = 80);

CREATE TABLE advances (
    id                 text COLLATE "C" PRIMARY KEY,
    seller_id          text COLLATE "C" NOT NULL REFERENCES sellers,
    amount             bigint NOT NULL CHECK (amount > 0),
    currency           text NOT NULL,
    first_due_on       date NOT NULL,
    due_on             date NOT NULL,
    status             text NOT NULL,
    collected_amount   bigint NOT NULL,
    reduced_amount     bigint NOT NULL,
    written_off_amount bigint NOT NULL,
    outstanding        bigint NOT NULL CHECK (outstanding >= 0),
    owed               bigint NOT NULL CHECK (owed >= 0),
    retry_on           date,
    in_review          boolean NOT NULL,
    in_flight          boolean NOT NULL,
    refusals           integer NOT NULL,
    refused            boolean NOT NULL,
    disputes           integer NOT NULL,
    entries            integer NOT NULL,
    CONSTRAINT advance_adds_up CHECK (outstanding = amount - collected_amount - reduced_amount - written_off_amount)
) WITH (fillfactor = 80);
CREATE INDEX advances_seller ON advances (seller_id, due_on);
CREATE INDEX advances_outstanding ON advances (due_on) WHERE outstanding > 0;

CREATE TABLE adjustments (
    advance_id text COLLATE "C" NOT NULL REFERENCES advances,
    key        text COLLATE "C" NOT NULL,
    kind       text NOT NULL,
    amount     bigint NOT NULL,
    due_on     text NOT NULL,
    reason     text NOT NULL,
    made_by    text NOT NULL,
    made_at    timestamptz NOT NULL,
    PRIMARY KEY (advance_id, key)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON adjustments EXECUTE FUNCTION refuse_change();

CREATE TABLE wallet (
    seller_id       text COLLATE "C" NOT NULL,
    id              bigint GENERATED ALWAYS AS IDENTITY,
    advance_id      text COLLATE "C" NOT NULL,
    kind            text NOT NULL,
    amount          bigint NOT NULL,
    balance_after   bigint NOT NULL,
    available_after bigint NOT NULL,
    created_at      timestamptz NOT NULL,
    PRIMARY KEY (seller_id, id)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON wallet EXECUTE FUNCTION refuse_change();

CREATE TABLE withdrawals (
    reference       text COLLATE "C" PRIMARY KEY,
    bank            text COLLATE "C" NOT NULL,
    advance_id      text COLLATE "C" NOT NULL REFERENCES advances,
    seller_id       text COLLATE "C" NOT NULL,
    currency        text NOT NULL,
    day             date NOT NULL,
    planned_at      timestamptz NOT NULL,
    rest            bigint NOT NULL,
    scheduled       boolean NOT NULL,
    unsent          integer NOT NULL,
    by_old_batch    boolean NOT NULL DEFAULT false,
    amount          bigint NOT NULL CHECK (amount > 0),
    state           text NOT NULL
        CHECK (state IN ('planned', 'sending', 'unclear', 'confirmed', 'applied', 'dropped', 'failed', 'returned')),
    refusal         text NOT NULL DEFAULT '',
    code            text NOT NULL DEFAULT '',
    send_code       text NOT NULL DEFAULT '',
    bank_ref        text COLLATE "C" NOT NULL DEFAULT '',
    sent_at         timestamptz,
    send_deadline   timestamptz,
    occurred_at     timestamptz,
    bank_date       text NOT NULL DEFAULT '',
    seen            boolean NOT NULL DEFAULT false,
    sign_of_success boolean NOT NULL DEFAULT false,
    doubtful        boolean NOT NULL DEFAULT false,
    claimed         integer NOT NULL DEFAULT 0,
    in_review       boolean NOT NULL DEFAULT false,
    corrections     integer NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX withdrawals_one_in_flight ON withdrawals (advance_id) WHERE state IN ('planned', 'sending', 'confirmed');
CREATE INDEX withdrawals_seller ON withdrawals (seller_id, planned_at);
CREATE INDEX withdrawals_day ON withdrawals (day);
CREATE INDEX withdrawals_doubtful ON withdrawals (advance_id) WHERE doubtful;
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON withdrawals EXECUTE FUNCTION refuse_change();
CREATE TRIGGER never_back BEFORE UPDATE ON withdrawals
    FOR EACH ROW WHEN (NEW.state IN ('planned', 'sending') AND OLD.state NOT IN ('planned', NEW.state))
    EXECUTE FUNCTION refuse_change();

-- One row for each commit of "sending". Its keys let no withdrawal be sent twice and no bank id be used twice, and
-- its highest number is held against a copy in Redis, to notice a restore.
CREATE TABLE sends (
    reference text COLLATE "C" PRIMARY KEY,
    bank      text COLLATE "C" NOT NULL,
    bank_ref  text COLLATE "C" NOT NULL,
    number    bigint GENERATED ALWAYS AS IDENTITY,
    UNIQUE (bank_ref, bank),
    UNIQUE (bank, number)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON sends EXECUTE FUNCTION refuse_change();

CREATE TABLE collection_runs (
    day            date PRIMARY KEY,
    due_by         date NOT NULL,
    scheduled      boolean NOT NULL,
    planned_total  bigint NOT NULL DEFAULT 0,
    approved_total bigint NOT NULL DEFAULT 0
);

CREATE TABLE banks (
    bank             text PRIMARY KEY,
    -- The database as it was when a person last vouched for it.
    identity         text NOT NULL,
    paused_at        timestamptz,
    paused_by        text NOT NULL DEFAULT '',
    cause            text NOT NULL DEFAULT '',
    reason           text NOT NULL DEFAULT '',
    unclear_streak   integer NOT NULL DEFAULT 0,
    our_fault_streak integer NOT NULL DEFAULT 0
);

-- This changes when the data is restored into another cluster, database or table, and when a standby is promoted.
-- +goose StatementBegin
CREATE FUNCTION database_identity() RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN concat_ws('/', (SELECT system_identifier FROM pg_control_system()), left(pg_walfile_name(pg_current_wal_lsn()), 8),
        (SELECT oid FROM pg_database WHERE datname = current_database()), to_regclass('sends')::oid);
END $$;
-- +goose StatementEnd

CREATE TABLE credentials (
    bank        text NOT NULL,
    name        text NOT NULL,
    sealed      bytea,
    lease_until timestamptz,
    leases      integer NOT NULL DEFAULT 0,
    PRIMARY KEY (bank, name)
);
