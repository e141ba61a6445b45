-- +goose Up

-- kind is empty for an approval or a refund. A line that is pending may still change at its provider.
ALTER TABLE records ADD COLUMN kind text NOT NULL DEFAULT '', ADD COLUMN pending boolean NOT NULL DEFAULT false;
CREATE INDEX records_pending ON records (source, occurred_at) WHERE pending;

ALTER TABLE payments ADD COLUMN disputed_amount bigint NOT NULL DEFAULT 0,
    ADD COLUMN failed_refund_amount bigint NOT NULL DEFAULT 0,
    ADD COLUMN refund_has_failed boolean NOT NULL DEFAULT false,
    ADD COLUMN returned_amount bigint NOT NULL DEFAULT 0,
    ADD COLUMN returned_by timestamptz;
