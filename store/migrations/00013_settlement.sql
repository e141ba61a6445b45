-- +goose Up

-- An import or a fetch of settlement lines, with the days that it covers.
CREATE TABLE settlement_batches (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    gateway       text COLLATE "C" NOT NULL,
    origin        text NOT NULL,
    digest        text NOT NULL,
    stored_by     text NOT NULL,
    stored_at     timestamptz NOT NULL,
    currency      text NOT NULL,
    stated        boolean NOT NULL,
    payouts_first date,
    payouts_last  date,
    sales_first   date,
    sales_last    date,
    withdrawn_at  timestamptz
);
CREATE INDEX settlement_batches_gateway ON settlement_batches (gateway, id);

-- Twins share a digest and are told apart by their occurrence. movement is empty for a line that names no order.
CREATE TABLE settlement_lines (
    digest      bigint NOT NULL,
    batch       bigint NOT NULL,
    gross       bigint NOT NULL,
    fee         bigint NOT NULL,
    vat         bigint NOT NULL,
    net         bigint NOT NULL,
    occurrence  integer NOT NULL,
    sold_on     date NOT NULL,
    payout_on   date NOT NULL,
    fee_has_vat boolean NOT NULL,
    has_id      boolean NOT NULL,
    gateway     text COLLATE "C" NOT NULL,
    reference   text COLLATE "C" NOT NULL,
    kind        text COLLATE "C" NOT NULL,
    movement    text COLLATE "C" NOT NULL,
    method      text NOT NULL,
    payout_id   text COLLATE "C" NOT NULL,
    PRIMARY KEY (reference, gateway, digest, occurrence)
);

-- What the gateway has since said of a stored line, where that differs. accepted keeps the stored line.
CREATE TABLE settlement_changes (
    LIKE settlement_lines,
    accepted boolean NOT NULL DEFAULT false,
    PRIMARY KEY (reference, gateway, digest, occurrence)
);

-- The lines whose figures a decision has replaced with those of a later batch. They return if that is withdrawn.
CREATE TABLE settlement_replaced_lines (
    LIKE settlement_lines,
    by_batch bigint NOT NULL,
    PRIMARY KEY (by_batch, reference, digest, occurrence)
);

-- Each gateway's sums of its lines, its latest report, and the latest that was announced.
CREATE TABLE settlements (
    gateway   text PRIMARY KEY,
    lines     jsonb NOT NULL,
    report    jsonb NOT NULL,
    announced jsonb NOT NULL
);

CREATE TABLE settlement_acceptances (
    gateway       text NOT NULL,
    kind          text NOT NULL,
    key           text COLLATE "C" NOT NULL,
    through_batch bigint NOT NULL,
    amount        bigint NOT NULL,
    to_suspense   boolean NOT NULL,
    PRIMARY KEY (gateway, kind, key)
);

-- What the journal holds for each payout, and for each of the bank's credits.
CREATE TABLE payout_bookings (
    gateway   text NOT NULL,
    payout    text COLLATE "C" NOT NULL,
    currency  text NOT NULL,
    postings  jsonb NOT NULL,
    uncleared bigint NOT NULL,
    entries   integer NOT NULL,
    PRIMARY KEY (gateway, payout)
);
CREATE TABLE payout_credits (
    gateway       text NOT NULL,
    bank          text COLLATE "C" NOT NULL,
    reference     text COLLATE "C" NOT NULL,
    amount        bigint NOT NULL,
    currency      text NOT NULL,
    at            timestamptz NOT NULL,
    count         integer NOT NULL CHECK (count >= 0),
    from_suspense integer NOT NULL CHECK (from_suspense BETWEEN 0 AND count),
    entries       integer NOT NULL,
    PRIMARY KEY (gateway, bank, reference)
);
-- A credit is one gateway's.
CREATE UNIQUE INDEX payout_credits_once ON payout_credits (bank, reference) WHERE count > 0;
