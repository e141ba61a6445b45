-- +goose Up

-- An order's attempts and reported refunds change only with the order, so they are stored in its row.
-- A payment whose tries are empty has one attempt, which its other columns describe.
ALTER TABLE payments ADD COLUMN tries jsonb NOT NULL DEFAULT '[]',
    ADD COLUMN reported_refunds jsonb NOT NULL DEFAULT 'null',
    ADD COLUMN metadata jsonb NOT NULL DEFAULT 'null',
    ADD COLUMN group_name text COLLATE "C" NOT NULL DEFAULT '',
    ADD COLUMN cancelling_since timestamptz,
    ADD COLUMN cancelling_amount bigint NOT NULL DEFAULT 0,
    ADD COLUMN owed_to_buyer bigint NOT NULL DEFAULT 0;
CREATE INDEX payments_group ON payments (group_name) WHERE group_name <> '';
CREATE INDEX payments_cancelling ON payments (gateway, cancelling_since) WHERE cancelling_since IS NOT NULL;

-- The gateway's ids of the attempts of an order that has several.
CREATE TABLE attempt_refs (
    gateway     text COLLATE "C" NOT NULL,
    gateway_ref text COLLATE "C" NOT NULL,
    order_id    text COLLATE "C" NOT NULL,
    PRIMARY KEY (gateway_ref, gateway, order_id)
);
CREATE INDEX attempt_refs_payment ON attempt_refs (order_id, gateway);

-- Every id under which a gateway knows an order. An order may be listed twice.
CREATE VIEW payment_refs AS
    SELECT gateway, gateway_ref, order_id FROM payments WHERE gateway_ref <> ''
    UNION ALL SELECT gateway, gateway_ref, order_id FROM attempt_refs;

-- A group's row is locked by whoever pays one of its payments.
CREATE TABLE payment_groups (name text COLLATE "C" PRIMARY KEY);

-- Each request to cancel, stored before it is sent. send counts the requests under one key.
CREATE TABLE cancels (
    key         text COLLATE "C" NOT NULL,
    send        integer NOT NULL,
    number      bigint GENERATED ALWAYS AS IDENTITY,
    gateway     text COLLATE "C" NOT NULL,
    order_id    text COLLATE "C" NOT NULL,
    gateway_ref text COLLATE "C" NOT NULL,
    amount      bigint NOT NULL CHECK (amount > 0),
    currency    text NOT NULL,
    sent_at     timestamptz NOT NULL,
    PRIMARY KEY (gateway, number)
);
CREATE INDEX cancels_sent ON cancels (gateway, sent_at);
CREATE INDEX cancels_payment ON cancels (order_id, gateway);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON cancels EXECUTE FUNCTION refuse_change();

-- This table holds the stop switches of gateways too.
ALTER TABLE banks ADD COLUMN of_gateway boolean NOT NULL DEFAULT false, ADD COLUMN resumed_at timestamptz;
