-- +goose Up

-- The indexes of the API's lists. A condition with || '' is one that only a list states, so no other statement is ever
-- planned with these, whatever the statistics say.
CREATE INDEX payments_listed ON payments (status, gateway, requested_at, order_id) WHERE currency || '' IS NOT NULL;
CREATE INDEX payments_listed_in_review ON payments (status, gateway, requested_at, order_id) WHERE in_review;

CREATE INDEX sellers_on_hold ON sellers (id) WHERE on_hold;
CREATE INDEX advances_listed ON advances (status, due_on, id) WHERE currency || '' IS NOT NULL;
CREATE INDEX advances_unpaid ON advances (seller_id, due_on) WHERE outstanding > 0;
CREATE INDEX withdrawals_listed ON withdrawals (state, bank, day, planned_at, reference) WHERE currency || '' IS NOT NULL;
CREATE INDEX withdrawals_listed_in_review ON withdrawals (state, bank, day, planned_at, reference) WHERE in_review;

CREATE INDEX journal_listed ON journal (account, kind, booked_at, entry) WHERE currency || '' IS NOT NULL;
CREATE INDEX journal_listed_by_holder ON journal (holder, account, kind, booked_at, entry) WHERE holder || '' <> '';
-- With journal_source_reference this finds a line of every entry, and a payment adds nothing to it.
CREATE INDEX journal_other_reference ON journal (reference) WHERE account NOT IN ('gateway', 'bank', 'sales');

-- An event gets its position in the feed after it has been committed. Whoever gives or removes positions locks the one row.
CREATE TABLE event_feed (
    only_row       boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    last_position  bigint NOT NULL,
    pruned_through bigint NOT NULL CHECK (pruned_through <= last_position)
);
INSERT INTO event_feed (last_position, pruned_through) VALUES (0, 0);

ALTER TABLE outbox ADD COLUMN feed_position bigint;
CREATE INDEX outbox_feed ON outbox (feed_position) WHERE feed_position IS NOT NULL;
CREATE INDEX outbox_before_feed ON outbox (id) WHERE feed_position IS NULL AND channel = 'events';

-- The gateways to which a producer's token is limited, or JSON's null for no limit.
ALTER TABLE tokens ADD COLUMN gateways jsonb NOT NULL DEFAULT 'null';
