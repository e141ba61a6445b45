-- +goose Up

-- The calls about a case that got no answer, for its timeline. Those with one kind of cause share a row.
CREATE TABLE failed_calls (
    reference text COLLATE "C" NOT NULL,
    source    text COLLATE "C" NOT NULL,
    kind      text NOT NULL,
    cause     text NOT NULL,
    count     integer NOT NULL,
    first_at  timestamptz NOT NULL,
    last_at   timestamptz NOT NULL,
    PRIMARY KEY (reference, source, kind)
);

-- What an operator last chose in a source's upload form.
CREATE TABLE upload_choices (
    source  text COLLATE "C" PRIMARY KEY,
    choices jsonb NOT NULL
);

CREATE INDEX audit_subject ON audit_log (subject);
