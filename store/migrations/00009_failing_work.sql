-- +goose Up

-- When a row's present run of failed calls began. If its source has answered since then, the fault is the row's.
ALTER TABLE work ADD COLUMN failing_since timestamptz;

-- Set while the bank gives no answer about a doubtful withdrawal: that is in review, or a person has accepted it.
ALTER TABLE withdrawals ADD COLUMN unchecked text NOT NULL DEFAULT '';
