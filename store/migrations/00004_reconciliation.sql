-- +goose Up

-- The outside's lines. Twins share a digest and are told apart by their occurrence.
CREATE TABLE records (
    source      text COLLATE "C" NOT NULL,
    reference   text COLLATE "C" NOT NULL,
    digest      bigint NOT NULL,
    occurrence  integer NOT NULL,
    amount      bigint NOT NULL,
    occurred_at timestamptz NOT NULL,
    void        boolean NOT NULL,
    currency    text NOT NULL,
    record_id   text NOT NULL,
    status      text NOT NULL,
    label       text NOT NULL,
    text        text NOT NULL,
    PRIMARY KEY (reference, source, digest, occurrence)
);
CREATE INDEX records_time ON records (source, occurred_at);

-- The times for which a source's record is complete, and where each came from.
CREATE TABLE coverage (
    source      text NOT NULL,
    starts_at   timestamptz NOT NULL,
    ends_at     timestamptz NOT NULL,
    origin      text NOT NULL,
    obtained_at timestamptz NOT NULL,
    PRIMARY KEY (source, starts_at, ends_at)
);

-- An outside line that is matched under another reference: by a decision, or as part of a day's total.
CREATE TABLE pairings (
    source     text COLLATE "C" NOT NULL,
    record     text COLLATE "C" NOT NULL,
    movement   text COLLATE "C" NOT NULL,
    reference  text COLLATE "C" NOT NULL,
    by_person  boolean NOT NULL,
    PRIMARY KEY (source, record, movement)
);
CREATE INDEX pairings_reference ON pairings (source, reference);

-- A difference that a person accepted. It is a difference again once its signature changes.
CREATE TABLE acceptances (
    source    text COLLATE "C" NOT NULL,
    reference text COLLATE "C" NOT NULL,
    movement  text COLLATE "C" NOT NULL,
    signature text NOT NULL,
    PRIMARY KEY (source, reference, movement, signature)
);

-- Each day's latest run.
CREATE TABLE reconciliations (
    source      text NOT NULL,
    day         date NOT NULL,
    result      text NOT NULL CHECK (result IN ('tied', 'differences', 'incomplete')),
    report      jsonb NOT NULL,
    finished_at timestamptz NOT NULL,
    PRIMARY KEY (source, day)
);

-- What each day's latest run found. Rows that simply tied leave nothing here.
CREATE TABLE findings (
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
    PRIMARY KEY (source, day, reference, movement)
);
CREATE INDEX findings_awaited ON findings (source, reference) WHERE class = 'awaited';
CREATE INDEX findings_paired ON findings (source, last_at) WHERE class = 'paired';
