-- +goose Up

-- When a row's present run of failed calls began. If its source has answered since then, the fault is the row's.
ALTER TABLE work ADD COLUMN failing_since timestamptz;

-- A person has decided to go on without the bank's answer about a doubtful withdrawal.
ALTER TABLE withdrawals ADD COLUMN asking_ended boolean NOT NULL DEFAULT false;
