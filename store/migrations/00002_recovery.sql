-- +goose Up

CREATE TABLE payments (
    gateway          text COLLATE "C" NOT NULL,
    order_id         text COLLATE "C" NOT NULL,
    amount           bigint NOT NULL CHECK (amount > 0),
    currency         text NOT NULL,
    status           text NOT NULL CHECK (status IN ('unknown', 'approved', 'failed', 'cancelled')),
    origin           text NOT NULL,
    requested_at     timestamptz NOT NULL,
    request_stated   boolean NOT NULL,
    approved_at      timestamptz,
    gateway_ref      text COLLATE "C" NOT NULL,
    cancelled_amount bigint NOT NULL CHECK (cancelled_amount BETWEEN 0 AND amount),
    cancelled_at     timestamptz,
    attempts         integer NOT NULL,
    in_review        boolean NOT NULL,
    settled_by       text NOT NULL,
    settled_at       timestamptz,
    version          integer NOT NULL,
    changed_at       timestamptz NOT NULL,
    renewed          boolean NOT NULL,
    overtaken        boolean NOT NULL,
    review           text NOT NULL,
    corrections      integer NOT NULL,
    overruled        text NOT NULL,
    PRIMARY KEY (order_id, gateway),
    CHECK ((status = 'cancelled') = (cancelled_amount = amount)),
    CHECK ((status IN ('approved', 'cancelled')) = (approved_at IS NOT NULL))
);
CREATE INDEX payments_unknown ON payments (gateway, requested_at) WHERE status = 'unknown';
CREATE INDEX payments_recovered ON payments (gateway, origin, settled_at) WHERE settled_by IN ('notification', 'asking', 'person');
CREATE INDEX payments_gateway_ref ON payments (gateway_ref) WHERE gateway_ref <> '';

-- The gateway's own ids and times of refunds, which may come after the refunds were booked.
CREATE TABLE refunds (
    gateway     text COLLATE "C" NOT NULL,
    order_id    text COLLATE "C" NOT NULL,
    position    integer NOT NULL,
    record_id   text NOT NULL,
    amount      bigint NOT NULL,
    occurred_at timestamptz,
    PRIMARY KEY (order_id, gateway, position)
);

CREATE TABLE notifications (
    gateway     text COLLATE "C" NOT NULL,
    order_id    text COLLATE "C" NOT NULL,
    digest      text NOT NULL,
    code        text NOT NULL,
    received_at timestamptz NOT NULL
);
CREATE INDEX notifications_payment ON notifications (order_id, gateway);
CREATE INDEX notifications_received ON notifications USING brin (received_at);

-- Notifications of payments that have not been reported. The slots form a ring, so a flood cannot grow the table.
CREATE SEQUENCE early_notification_slots MINVALUE 0 MAXVALUE 9999 CYCLE;
CREATE TABLE early_notifications (
    gateway     text COLLATE "C" NOT NULL,
    slot        integer NOT NULL DEFAULT nextval('early_notification_slots'),
    order_id    text COLLATE "C" NOT NULL,
    digest      text NOT NULL,
    code        text NOT NULL,
    received_at timestamptz NOT NULL,
    PRIMARY KEY (gateway, slot)
);
CREATE INDEX early_notifications_payment ON early_notifications (order_id, gateway);

-- What tieout has observed of a gateway's notifications, where that once overturned the configuration.
CREATE TABLE habits (
    gateway   text NOT NULL,
    origin    text NOT NULL,
    notifying boolean NOT NULL,
    PRIMARY KEY (gateway, origin)
);
