-- +goose Up

-- +goose StatementBegin
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is history: it takes no %', TG_TABLE_NAME, TG_OP USING ERRCODE = 'integrity_constraint_violation';
END $$;
-- +goose StatementEnd

-- This undoes a statement whose writes were worked out from a row that has changed since. tieout then takes a lock and
-- tries again, so the line that it leaves in the server's log is harmless.
-- +goose StatementBegin
CREATE FUNCTION require_unchanged(unchanged boolean) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF NOT unchanged THEN
        RAISE EXCEPTION 'the case changed meanwhile, and will be locked and read again' USING ERRCODE = 'serialization_failure';
    END IF;
END $$;
-- +goose StatementEnd

-- An entry is the lines that share a key. Debits are positive and credits negative.
CREATE TABLE journal (
    entry       text COLLATE "C" NOT NULL,
    account     text COLLATE "C" NOT NULL,
    holder      text COLLATE "C" NOT NULL,
    amount      bigint NOT NULL CHECK (amount <> 0),
    currency    text NOT NULL,
    kind        text NOT NULL,
    movement    text COLLATE "C" NOT NULL,
    reference   text COLLATE "C" NOT NULL,
    record_id   text NOT NULL,
    occurred_at timestamptz NOT NULL,
    booked_at   timestamptz NOT NULL,
    PRIMARY KEY (entry, account)
);
CREATE INDEX journal_source_time ON journal (holder, occurred_at) WHERE account IN ('gateway', 'bank');
CREATE INDEX journal_source_reference ON journal (holder, reference) WHERE account IN ('gateway', 'bank');
CREATE INDEX journal_booked ON journal USING brin (booked_at);

-- +goose StatementBegin
CREATE FUNCTION refuse_unbalanced() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM added GROUP BY entry, currency HAVING sum(amount) <> 0) THEN
        RAISE EXCEPTION 'the lines of a journal entry must sum to zero per currency' USING ERRCODE = 'check_violation';
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER balanced AFTER INSERT ON journal REFERENCING NEW TABLE AS added EXECUTE FUNCTION refuse_unbalanced();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON journal EXECUTE FUNCTION refuse_change();

-- A row lives while its work is unfinished, so the table stays small however much has been settled. It keeps its
-- empty pages, or statements planned in a quiet hour would scan all of it when a burst of work arrives.
CREATE TABLE work (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind           text COLLATE "C" NOT NULL,
    source         text COLLATE "C" NOT NULL,
    subject        text COLLATE "C" NOT NULL,
    due_at         timestamptz NOT NULL,
    age_from       timestamptz NOT NULL,
    attempts       integer NOT NULL DEFAULT 0,
    faults         integer NOT NULL DEFAULT 0,
    queued         boolean NOT NULL DEFAULT false,
    generation     integer NOT NULL DEFAULT 0,
    claims         integer NOT NULL DEFAULT 0,
    lease_until    timestamptz,
    dead_at        timestamptz,
    dead_in_outage boolean NOT NULL DEFAULT false,
    last_result    text NOT NULL DEFAULT '',
    UNIQUE (subject, source, kind)
) WITH (fillfactor = 70, autovacuum_vacuum_scale_factor = 0.05, vacuum_truncate = off);
CREATE INDEX work_waiting ON work (kind, source, due_at) WHERE NOT queued AND dead_at IS NULL;
CREATE INDEX work_queued ON work (due_at) WHERE queued AND dead_at IS NULL;
CREATE INDEX work_dead ON work (id) WHERE dead_at IS NOT NULL;

-- Whoever inserts a period's row starts its work.
CREATE TABLE periods (
    kind    text NOT NULL,
    source  text NOT NULL,
    subject text NOT NULL,
    PRIMARY KEY (kind, source, subject)
);

-- A row lives while its source is down.
CREATE TABLE outages (
    source   text PRIMARY KEY,
    kind     text NOT NULL,
    cause    text NOT NULL,
    since    timestamptz NOT NULL,
    probe_at timestamptz NOT NULL
);

CREATE TABLE outbox (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    uid          uuid NOT NULL DEFAULT gen_random_uuid(),
    channel      text NOT NULL,
    stream       text COLLATE "C" NOT NULL,
    type         text NOT NULL,
    body         text NOT NULL,
    created_at   timestamptz NOT NULL,
    delivered_at timestamptz
);
CREATE INDEX outbox_stream ON outbox (stream, delivered_at);
CREATE INDEX outbox_created ON outbox USING brin (created_at);

-- The keys of alerts that must happen once. They outlive the alerts themselves.
CREATE TABLE alert_keys (key text PRIMARY KEY);

CREATE TABLE inquiries (
    source    text COLLATE "C" NOT NULL,
    reference text COLLATE "C" NOT NULL,
    prompt    text NOT NULL,
    asked_at  timestamptz NOT NULL,
    outcome   text NOT NULL,
    code      text NOT NULL,
    answer    text
);
CREATE INDEX inquiries_case ON inquiries (reference, source);
CREATE INDEX inquiries_asked ON inquiries USING brin (asked_at);
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE OR UPDATE OF source, reference, prompt, asked_at, outcome, code
    ON inquiries EXECUTE FUNCTION refuse_change();
-- Retention may remove a raw answer. Nothing may rewrite one.
CREATE TRIGGER answer_stands BEFORE UPDATE OF answer ON inquiries
    FOR EACH ROW WHEN (NEW.answer IS NOT NULL) EXECUTE FUNCTION refuse_change();

CREATE TABLE reviews (
    id        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    version   integer NOT NULL DEFAULT 1,
    kind      text NOT NULL,
    topic     text NOT NULL,
    source    text COLLATE "C" NOT NULL,
    reference text COLLATE "C" NOT NULL,
    status    text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'closed')),
    code      text NOT NULL,
    amount    bigint NOT NULL,
    currency  text NOT NULL,
    evidence  jsonb NOT NULL,
    actions   jsonb NOT NULL,
    pending   jsonb,
    opened_at timestamptz NOT NULL,
    closed_at timestamptz,
    closed_by text NOT NULL DEFAULT '',
    -- It was opened in an outage, and has had no alert of its own.
    unannounced boolean NOT NULL
);
CREATE UNIQUE INDEX reviews_one_open ON reviews (source, topic, reference) WHERE status = 'open';
CREATE INDEX reviews_status ON reviews (status, id);
CREATE INDEX reviews_reference ON reviews (reference);

CREATE TABLE decisions (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    review_id    bigint NOT NULL REFERENCES reviews,
    version      integer NOT NULL,
    kind         text NOT NULL,
    source       text NOT NULL,
    code         text NOT NULL,
    reference    text NOT NULL,
    action       text NOT NULL,
    reason       text NOT NULL CHECK (reason <> ''),
    decided_by   text NOT NULL CHECK (decided_by <> ''),
    decided_at   timestamptz NOT NULL,
    occurred_at  timestamptz,
    provider_ref text NOT NULL,
    partner      text NOT NULL,
    advance_id   text NOT NULL,
    seconded_by  text NOT NULL CHECK (seconded_by <> decided_by),
    second_reason text NOT NULL,
    UNIQUE (review_id, version)
);
CREATE INDEX decisions_similar ON decisions (kind, source, code, id);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON decisions EXECUTE FUNCTION refuse_change();

CREATE TABLE tokens (
    name       text NOT NULL,
    role       text NOT NULL CHECK (role IN ('producer', 'viewer', 'operator')),
    hash       bytea PRIMARY KEY,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz
);
CREATE UNIQUE INDEX tokens_name ON tokens (name) WHERE revoked_at IS NULL;

CREATE TABLE users (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name       text NOT NULL,
    role       text NOT NULL CHECK (role IN ('viewer', 'operator')),
    hash       text NOT NULL,
    created_at timestamptz NOT NULL,
    revoked_at timestamptz
);
CREATE UNIQUE INDEX users_name ON users (name) WHERE revoked_at IS NULL;

CREATE TABLE sessions (
    hash       bytea PRIMARY KEY,
    data       bytea NOT NULL,
    expires_at timestamptz NOT NULL
);

CREATE TABLE sign_in_attempts (
    hash       bytea PRIMARY KEY,
    attempts   integer NOT NULL,
    expires_at timestamptz NOT NULL
);

CREATE TABLE audit_log (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at      timestamptz NOT NULL,
    who     text NOT NULL,
    action  text NOT NULL,
    subject text NOT NULL,
    detail  text NOT NULL
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_log EXECUTE FUNCTION refuse_change();
