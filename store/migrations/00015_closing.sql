-- +goose Up

-- No line is booked before booked_from any more. All that were booked before final_until have been committed.
CREATE TABLE journal_seal (
    only_row    boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    booked_from timestamptz NOT NULL,
    final_until timestamptz NOT NULL CHECK (final_until <= booked_from)
);
INSERT INTO journal_seal (booked_from, final_until) VALUES ('-infinity', '-infinity');

-- A close covers its month and those before it. Their entries are those that were booked before sealed_at.
CREATE TABLE closes (
    month       text COLLATE "C" PRIMARY KEY,
    zone        text NOT NULL,
    sealed_at   timestamptz NOT NULL,
    closed_by   text NOT NULL,
    seconded_by text NOT NULL,
    reason      text NOT NULL,
    carried     jsonb NOT NULL
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON closes EXECUTE FUNCTION refuse_change();

CREATE TABLE manual_entries (
    key     text COLLATE "C" PRIMARY KEY,
    request jsonb NOT NULL,
    status  text NOT NULL,
    made_by text NOT NULL,
    made_at timestamptz NOT NULL
);

-- The rows of a close's workbook, as they stood at the close.
CREATE TABLE close_items (
    month     text COLLATE "C" NOT NULL,
    sheet     text NOT NULL,
    source    text NOT NULL,
    reference text NOT NULL,
    kind      text NOT NULL,
    detail    text NOT NULL,
    since     date,
    amount    bigint NOT NULL,
    currency  text NOT NULL
);
CREATE INDEX close_items_month ON close_items (month, sheet);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON close_items EXECUTE FUNCTION refuse_change();

ALTER TABLE uploads ADD COLUMN digest text NOT NULL DEFAULT '';
ALTER TABLE payout_bookings ADD COLUMN last_sold_on date;

-- A close's balances, from which later checks and reports start. The lines that they lack were booked from rest_from on.
CREATE TABLE baselines (
    month         text COLLATE "C" PRIMARY KEY,
    moved_before  timestamptz NOT NULL,
    booked_before timestamptz NOT NULL,
    rest_from     timestamptz NOT NULL
);
CREATE TABLE close_balances (
    month    text COLLATE "C" NOT NULL,
    account  text COLLATE "C" NOT NULL,
    holder   text COLLATE "C" NOT NULL,
    currency text NOT NULL,
    amount   bigint NOT NULL,
    PRIMARY KEY (month, account, holder, currency)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON baselines EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON close_balances EXECUTE FUNCTION refuse_change();

-- With these, verify finds what has changed since a close without reading what has not.
CREATE INDEX payments_changed ON payments USING brin (changed_at) WITH (pages_per_range = 16);
CREATE INDEX wallet_created ON wallet USING brin (created_at);
CREATE INDEX wallet_advance ON wallet (advance_id);
CREATE INDEX advances_owed ON advances (seller_id) WHERE owed > 0;
CREATE INDEX journal_settlement ON journal (holder) WHERE kind = 'settlement' AND account = 'gateway';
CREATE INDEX settlement_lines_payout ON settlement_lines USING brin (payout_on);
