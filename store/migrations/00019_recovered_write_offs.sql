-- +goose Up

-- What money has undone of an advance's write-offs. It is written off again if money goes back to the seller.
ALTER TABLE advances ADD COLUMN recovered_amount bigint NOT NULL DEFAULT 0;

UPDATE advances SET recovered_amount = greatest(most - written_off_amount, 0)
FROM (
    SELECT advance_id, max(written_off) AS most
    FROM (
        SELECT advance_id, -sum(amount) OVER (PARTITION BY advance_id ORDER BY id) AS written_off
        FROM wallet WHERE kind IN ('write_off', 'write_off_reversal')) running
    GROUP BY advance_id) history
WHERE id = advance_id AND outstanding = 0;

ALTER TABLE repayments DROP COLUMN recovered;
