-- +goose Up

-- The gate before a debit looks for all that names an advance or one of its withdrawals. A condition with || '' fits
-- no other index, so the gate uses these whatever the statistics say.
CREATE INDEX withdrawals_advance ON withdrawals (advance_id);
CREATE INDEX findings_reference ON findings (reference, source);
CREATE INDEX reviews_naming_advance ON reviews USING gin ((ARRAY[
    pending->>'advance_id', pending->>'partner', evidence->'partner'->>'reference', evidence->'outside'->>'reference']))
    WITH (fastupdate = off) WHERE status || '' = 'open' AND topic || '' = 'difference_in';
CREATE INDEX journal_beside ON journal (reference) WHERE kind IN ('extra_collection', 'extra_return');

-- No more of a withdrawal goes back to the seller than was applied. This is judged at the commit, since a correction
-- may reverse an entry and book it anew.
-- +goose StatementBegin
CREATE FUNCTION refuse_excess_return() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF (SELECT sum(amount) FROM journal
        WHERE account = 'bank' AND holder = NEW.holder AND reference = NEW.reference AND kind <> 'suspense') < 0 THEN
        RAISE EXCEPTION 'the returns of withdrawal % come to more than was applied', NEW.reference USING ERRCODE = 'check_violation';
    END IF;
    RETURN NULL;
END $$;
-- +goose StatementEnd
CREATE CONSTRAINT TRIGGER returns_within_applied AFTER INSERT ON journal INITIALLY DEFERRED
    FOR EACH ROW WHEN (NEW.amount < 0 AND NEW.account = 'bank' AND NEW.kind <> 'suspense') EXECUTE FUNCTION refuse_excess_return();

ALTER TABLE adjustments ADD COLUMN reverses text NOT NULL DEFAULT '';
CREATE INDEX adjustments_repaid ON adjustments (amount, made_at) WHERE kind = 'repayment';

-- What became of a repayment. One without a row here is neither paired, accepted nor reversed.
CREATE TABLE repayments (
    advance_id text COLLATE "C" NOT NULL REFERENCES advances,
    key        text COLLATE "C" NOT NULL,
    recovered  bigint NOT NULL,
    credit     text NOT NULL,
    accepted   boolean NOT NULL,
    reversed   boolean NOT NULL,
    in_review  boolean NOT NULL,
    PRIMARY KEY (advance_id, key)
);

-- Every decision that has waited for a second operator.
CREATE TABLE proposals (
    review_id bigint NOT NULL REFERENCES reviews,
    id        bigint GENERATED ALWAYS AS IDENTITY,
    decision  jsonb NOT NULL,
    PRIMARY KEY (review_id, id)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON proposals EXECUTE FUNCTION refuse_change();
INSERT INTO proposals (review_id, decision) SELECT id, pending FROM reviews WHERE pending IS NOT NULL;

-- A hold and a pause keep all their reasons, and have a version that a person names to lift them.
ALTER TABLE sellers ADD COLUMN holds jsonb, ADD COLUMN hold_version integer NOT NULL DEFAULT 1;
UPDATE sellers SET holds = jsonb_build_array(jsonb_build_object('reason', hold_reason) || coalesce((
    SELECT jsonb_build_object('by', who, 'at', at) FROM audit_log
    WHERE action = 'seller.hold' AND subject = sellers.id ORDER BY audit_log.id DESC LIMIT 1), '{}'))
WHERE on_hold;

ALTER TABLE banks ADD COLUMN stops jsonb, ADD COLUMN version integer NOT NULL DEFAULT 1;
UPDATE banks SET stops = jsonb_build_array(jsonb_build_object('by', paused_by, 'cause', cause, 'reason', reason, 'at', paused_at))
WHERE paused_at IS NOT NULL;

ALTER TABLE old_withdrawals ADD COLUMN settles boolean NOT NULL DEFAULT false;
CREATE INDEX old_withdrawals_reference ON old_withdrawals (reference) WHERE settles;
