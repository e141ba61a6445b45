-- +goose Up

-- finished_at moves whenever a day is matched. ran_at is when it last had a run, and is null if that is the same.
ALTER TABLE reconciliations ADD COLUMN ran_at timestamptz;

-- The reports of a day that a later one has displaced, numbered from 1.
CREATE TABLE earlier_reports (
    source   text NOT NULL,
    day      date NOT NULL,
    revision integer NOT NULL,
    report   jsonb NOT NULL,
    PRIMARY KEY (source, day, revision)
);

-- How an earlier report's findings differ from those of the next. A row that is not present came with the next.
CREATE TABLE earlier_findings (
    LIKE findings,
    revision integer NOT NULL,
    present  boolean NOT NULL,
    PRIMARY KEY (source, day, revision, reference, movement, present)
);

-- Differences that came up when a day was matched again. The next run lists them, so that its exit status tells of them.
CREATE TABLE unlisted_differences (
    source    text COLLATE "C" NOT NULL,
    reference text COLLATE "C" NOT NULL,
    movement  text COLLATE "C" NOT NULL,
    PRIMARY KEY (source, reference, movement)
);

-- A statement file that was imported. starts_at and ends_at span its lines and the periods that it covers.
CREATE TABLE uploads (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    source       text NOT NULL,
    name         text NOT NULL,
    uploaded_by  text NOT NULL,
    uploaded_at  timestamptz NOT NULL,
    starts_at    timestamptz NOT NULL,
    ends_at      timestamptz NOT NULL,
    replaces     jsonb NOT NULL,
    rows         bigint NOT NULL,
    added        bigint NOT NULL DEFAULT 0,
    dropped      bigint NOT NULL DEFAULT 0,
    withdrawn_at timestamptz,
    withdrawn_by text NOT NULL DEFAULT '',
    reason       text NOT NULL DEFAULT ''
);
CREATE INDEX uploads_source ON uploads (source, id);

-- A line belongs to the latest upload that has it. Zero stands for a fetch, or a file from before uploads were kept.
ALTER TABLE records ADD COLUMN upload_id bigint NOT NULL DEFAULT 0;
ALTER TABLE records ADD COLUMN balance bigint;
ALTER TABLE coverage ADD COLUMN uploads bigint[] NOT NULL DEFAULT '{0}';

-- The lines that a later upload repeated, changed or dropped. They come back if that upload is withdrawn.
CREATE TABLE displaced_records (LIKE records, PRIMARY KEY (source, reference, digest, occurrence, upload_id));

-- A line whose running balance has moved is still the line that was stored.
CREATE TABLE record_aliases (
    source           text COLLATE "C" NOT NULL,
    digest           bigint NOT NULL,
    stored_reference text COLLATE "C" NOT NULL,
    stored_digest    bigint NOT NULL,
    PRIMARY KEY (source, digest)
);

-- The withdrawals whose doubt a record has cleared. It comes back if that record is withdrawn or corrected.
CREATE TABLE cleared_doubts (reference text COLLATE "C" PRIMARY KEY);

-- The withdrawals whose return has lost its line. Each holds its advance back until the record and the ledger agree.
CREATE TABLE unproven_returns (
    source    text COLLATE "C" NOT NULL,
    reference text COLLATE "C" NOT NULL,
    PRIMARY KEY (reference, source)
);

-- review_id is the review whose decision last set a pairing, or zero.
ALTER TABLE pairings ADD COLUMN review_id bigint NOT NULL DEFAULT 0;

-- The decisions to pair that were undone.
CREATE TABLE unpairings (
    review_id bigint PRIMARY KEY,
    undone_by text NOT NULL,
    undone_at timestamptz NOT NULL,
    reason    text NOT NULL
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON unpairings EXECUTE FUNCTION refuse_change();
