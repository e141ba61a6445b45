-- +goose Up

-- No line is booked before booked_from any more. All that were booked before final_until have been committed.
CREATE TABLE journal_seal (
    only_row    boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    booked_from timestamptz NOT NULL,
    final_until timestamptz NOT NULL CHECK (final_until <= booked_from)
);
INSERT INTO journal_seal (booked_from, final_until) VALUES ('-infinity', '-infinity');
