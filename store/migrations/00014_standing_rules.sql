-- +goose Up

CREATE TABLE rules (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    source      text NOT NULL,
    terms       jsonb NOT NULL,
    status      text NOT NULL,
    created_by  text NOT NULL,
    created_at  timestamptz NOT NULL,
    seconded_by text NOT NULL CHECK (seconded_by <> created_by),
    review_id   bigint NOT NULL,
    revoked_by  text NOT NULL,
    revoked_at  timestamptz
);

-- What each rule has decided. day is the one on which the money moved.
CREATE TABLE rule_decisions (
    rule_id   bigint NOT NULL REFERENCES rules,
    review_id bigint NOT NULL REFERENCES reviews,
    day       date NOT NULL,
    amount    bigint NOT NULL,
    PRIMARY KEY (rule_id, review_id)
);
CREATE INDEX rule_decisions_day ON rule_decisions (day, rule_id);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON rule_decisions EXECUTE FUNCTION refuse_change();

ALTER TABLE decisions ADD COLUMN account text NOT NULL DEFAULT '';

-- A bank's debit that is booked to a named account is no return, as one in suspense is not.
DROP TRIGGER returns_within_applied ON journal;
CREATE CONSTRAINT TRIGGER returns_within_applied AFTER INSERT ON journal INITIALLY DEFERRED
    FOR EACH ROW WHEN (NEW.amount < 0 AND NEW.account = 'bank' AND NEW.kind NOT IN ('suspense', 'assigned'))
    EXECUTE FUNCTION refuse_excess_return();
