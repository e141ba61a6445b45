-- +goose Up

-- The adopter replaces this function, so no later migration may touch it.
-- +goose StatementBegin
CREATE FUNCTION on_wallet_change(change jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
END $$;
-- +goose StatementEnd

ALTER TABLE advances
    ADD COLUMN fee bigint NOT NULL DEFAULT 0,
    -- The due day of which the producer has been told.
    ADD COLUMN announced_for date;

-- For a repayment that is a part of one transfer for several advances: that transfer's amount.
ALTER TABLE adjustments ADD COLUMN whole bigint NOT NULL DEFAULT 0;
DROP INDEX adjustments_repaid;
CREATE INDEX adjustments_transferred ON adjustments (greatest(amount, whole), made_at) WHERE kind = 'repayment';

CREATE TABLE offsets (
    seller_id   text COLLATE "C" NOT NULL REFERENCES sellers,
    key         text COLLATE "C" NOT NULL,
    currency    text NOT NULL,
    available   bigint NOT NULL,
    early       boolean NOT NULL,
    withheld    bigint NOT NULL CHECK (withheld BETWEEN 0 AND available),
    advances    jsonb NOT NULL,
    skipped     jsonb NOT NULL,
    made_by     text NOT NULL,
    made_at     timestamptz NOT NULL,
    reversed_at timestamptz,
    PRIMARY KEY (seller_id, key)
);
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON offsets EXECUTE FUNCTION refuse_change();

-- How much of planned_total the day's message has covered.
ALTER TABLE collection_runs ADD COLUMN reported_total bigint NOT NULL DEFAULT 0;
UPDATE collection_runs SET reported_total = planned_total;
CREATE INDEX withdrawals_planned ON withdrawals (planned_at);
