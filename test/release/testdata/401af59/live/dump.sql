SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.database_identity() RETURNS text
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN concat_ws('/', (SELECT system_identifier FROM pg_control_system()), left(pg_walfile_name(pg_current_wal_lsn()), 8),
        (SELECT oid FROM pg_database WHERE datname = current_database()), to_regclass('sends')::oid);
END $$;
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION '% is history: it takes no %', TG_TABLE_NAME, TG_OP USING ERRCODE = 'integrity_constraint_violation';
END $$;
CREATE FUNCTION public.refuse_unbalanced() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (SELECT FROM added GROUP BY entry, currency HAVING sum(amount) <> 0) THEN
        RAISE EXCEPTION 'the lines of a journal entry must sum to zero per currency' USING ERRCODE = 'check_violation';
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.require_unchanged(unchanged boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NOT unchanged THEN
        RAISE EXCEPTION 'the case changed meanwhile, and will be locked and read again' USING ERRCODE = 'serialization_failure';
    END IF;
END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.acceptances (
    source text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    movement text NOT NULL COLLATE pg_catalog."C",
    signature text NOT NULL
);
CREATE TABLE public.adjustments (
    advance_id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    amount bigint NOT NULL,
    due_on text NOT NULL,
    reason text NOT NULL,
    made_by text NOT NULL,
    made_at timestamp with time zone NOT NULL
);
CREATE TABLE public.advances (
    id text NOT NULL COLLATE pg_catalog."C",
    seller_id text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    currency text NOT NULL,
    first_due_on date NOT NULL,
    due_on date NOT NULL,
    status text NOT NULL,
    collected_amount bigint NOT NULL,
    reduced_amount bigint NOT NULL,
    written_off_amount bigint NOT NULL,
    outstanding bigint NOT NULL,
    owed bigint NOT NULL,
    retry_on date,
    in_review boolean NOT NULL,
    in_flight boolean NOT NULL,
    refusals integer NOT NULL,
    refused boolean NOT NULL,
    disputes integer NOT NULL,
    entries integer NOT NULL,
    CONSTRAINT advance_adds_up CHECK ((outstanding = (((amount - collected_amount) - reduced_amount) - written_off_amount))),
    CONSTRAINT advances_amount_check CHECK ((amount > 0)),
    CONSTRAINT advances_outstanding_check CHECK ((outstanding >= 0)),
    CONSTRAINT advances_owed_check CHECK ((owed >= 0))
)
WITH (fillfactor='80');
CREATE TABLE public.alert_keys (
    key text NOT NULL
);
CREATE TABLE public.audit_log (
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    who text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    detail text NOT NULL
);
ALTER TABLE public.audit_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.banks (
    bank text NOT NULL,
    identity text NOT NULL,
    paused_at timestamp with time zone,
    paused_by text DEFAULT ''::text NOT NULL,
    cause text DEFAULT ''::text NOT NULL,
    reason text DEFAULT ''::text NOT NULL,
    unclear_streak integer DEFAULT 0 NOT NULL,
    our_fault_streak integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.collection_runs (
    day date NOT NULL,
    due_by date NOT NULL,
    scheduled boolean NOT NULL,
    planned_total bigint DEFAULT 0 NOT NULL,
    approved_total bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.comparisons (
    stage text NOT NULL,
    day date NOT NULL,
    rows integer NOT NULL,
    differences jsonb NOT NULL,
    excused boolean NOT NULL,
    taken_in boolean NOT NULL,
    compared_at timestamp with time zone NOT NULL
);
CREATE TABLE public.coverage (
    source text NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    origin text NOT NULL,
    obtained_at timestamp with time zone NOT NULL
);
CREATE TABLE public.credentials (
    bank text NOT NULL,
    name text NOT NULL,
    sealed bytea,
    lease_until timestamp with time zone,
    leases integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.cutover (
    single boolean DEFAULT true NOT NULL,
    since date NOT NULL,
    CONSTRAINT cutover_single_check CHECK (single)
);
CREATE TABLE public.decisions (
    id bigint NOT NULL,
    review_id bigint NOT NULL,
    version integer NOT NULL,
    kind text NOT NULL,
    source text NOT NULL,
    code text NOT NULL,
    reference text NOT NULL,
    action text NOT NULL,
    reason text NOT NULL,
    decided_by text NOT NULL,
    decided_at timestamp with time zone NOT NULL,
    occurred_at timestamp with time zone,
    provider_ref text NOT NULL,
    partner text NOT NULL,
    advance_id text NOT NULL,
    seconded_by text NOT NULL,
    second_reason text NOT NULL,
    CONSTRAINT decisions_check CHECK ((seconded_by <> decided_by)),
    CONSTRAINT decisions_decided_by_check CHECK ((decided_by <> ''::text)),
    CONSTRAINT decisions_reason_check CHECK ((reason <> ''::text))
);
ALTER TABLE public.decisions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.decisions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE SEQUENCE public.early_notification_slots
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    MAXVALUE 9999
    CACHE 1
    CYCLE;
CREATE TABLE public.early_notifications (
    gateway text NOT NULL COLLATE pg_catalog."C",
    slot integer DEFAULT nextval('public.early_notification_slots'::regclass) NOT NULL,
    order_id text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL,
    code text NOT NULL,
    received_at timestamp with time zone NOT NULL
);
CREATE TABLE public.exported_days (
    day date NOT NULL
);
CREATE TABLE public.exported_outcomes (
    day date NOT NULL,
    reference text NOT NULL COLLATE pg_catalog."C",
    outcome text NOT NULL,
    amount bigint NOT NULL,
    corrections integer NOT NULL
);
CREATE TABLE public.findings (
    source text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    reference text NOT NULL COLLATE pg_catalog."C",
    movement text NOT NULL COLLATE pg_catalog."C",
    class text NOT NULL,
    kind text NOT NULL,
    rule text NOT NULL,
    outside_count integer NOT NULL,
    outside_amount bigint NOT NULL,
    outside_currency text NOT NULL,
    outside_at timestamp with time zone,
    first_amount bigint NOT NULL,
    status text NOT NULL,
    label text NOT NULL,
    text text NOT NULL,
    ledger_count integer NOT NULL,
    ledger_amount bigint NOT NULL,
    ledger_currency text NOT NULL,
    ledger_at timestamp with time zone,
    known boolean NOT NULL,
    first_at timestamp with time zone NOT NULL,
    last_at timestamp with time zone NOT NULL,
    signature text NOT NULL
);
CREATE TABLE public.goose_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.goose_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.goose_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.habits (
    gateway text NOT NULL,
    origin text NOT NULL,
    notifying boolean NOT NULL
);
CREATE TABLE public.handovers (
    id bigint NOT NULL,
    stage text NOT NULL,
    owner text NOT NULL,
    from_day date NOT NULL,
    forced boolean NOT NULL,
    who text NOT NULL,
    reason text NOT NULL,
    at timestamp with time zone NOT NULL,
    CONSTRAINT handovers_reason_check CHECK ((reason <> ''::text))
);
ALTER TABLE public.handovers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.handovers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.inquiries (
    source text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    prompt text NOT NULL,
    asked_at timestamp with time zone NOT NULL,
    outcome text NOT NULL,
    code text NOT NULL,
    answer text
);
CREATE TABLE public.journal (
    entry text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    holder text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    currency text NOT NULL,
    kind text NOT NULL,
    movement text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    record_id text NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    booked_at timestamp with time zone NOT NULL,
    CONSTRAINT journal_amount_check CHECK ((amount <> 0))
);
CREATE TABLE public.notifications (
    gateway text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL,
    code text NOT NULL,
    received_at timestamp with time zone NOT NULL
);
CREATE TABLE public.old_withdrawals (
    day date NOT NULL,
    advance_id text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    amount bigint NOT NULL,
    outcome text NOT NULL,
    reference text NOT NULL
);
CREATE TABLE public.outages (
    source text NOT NULL,
    kind text NOT NULL,
    cause text NOT NULL,
    since timestamp with time zone NOT NULL,
    probe_at timestamp with time zone NOT NULL
);
CREATE TABLE public.outbox (
    id bigint NOT NULL,
    uid uuid DEFAULT gen_random_uuid() NOT NULL,
    channel text NOT NULL,
    stream text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL,
    body text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    delivered_at timestamp with time zone
);
ALTER TABLE public.outbox ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.pairings (
    source text NOT NULL COLLATE pg_catalog."C",
    record text NOT NULL COLLATE pg_catalog."C",
    movement text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    by_person boolean NOT NULL
);
CREATE TABLE public.payments (
    gateway text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    currency text NOT NULL,
    status text NOT NULL,
    origin text NOT NULL,
    requested_at timestamp with time zone NOT NULL,
    request_stated boolean NOT NULL,
    approved_at timestamp with time zone,
    gateway_ref text NOT NULL COLLATE pg_catalog."C",
    cancelled_amount bigint NOT NULL,
    cancelled_at timestamp with time zone,
    attempts integer NOT NULL,
    in_review boolean NOT NULL,
    settled_by text NOT NULL,
    settled_at timestamp with time zone,
    version integer NOT NULL,
    changed_at timestamp with time zone NOT NULL,
    renewed boolean NOT NULL,
    overtaken boolean NOT NULL,
    review text NOT NULL,
    corrections integer NOT NULL,
    overruled text NOT NULL,
    CONSTRAINT payments_amount_check CHECK ((amount > 0)),
    CONSTRAINT payments_check CHECK (((cancelled_amount >= 0) AND (cancelled_amount <= amount))),
    CONSTRAINT payments_check1 CHECK (((status = 'cancelled'::text) = (cancelled_amount = amount))),
    CONSTRAINT payments_check2 CHECK (((status = ANY (ARRAY['approved'::text, 'cancelled'::text])) = (approved_at IS NOT NULL))),
    CONSTRAINT payments_status_check CHECK ((status = ANY (ARRAY['unknown'::text, 'approved'::text, 'failed'::text, 'cancelled'::text])))
);
CREATE TABLE public.periods (
    kind text NOT NULL,
    source text NOT NULL,
    subject text NOT NULL
);
CREATE TABLE public.reconciliations (
    source text NOT NULL,
    day date NOT NULL,
    result text NOT NULL,
    report jsonb NOT NULL,
    finished_at timestamp with time zone NOT NULL,
    CONSTRAINT reconciliations_result_check CHECK ((result = ANY (ARRAY['tied'::text, 'differences'::text, 'incomplete'::text])))
);
CREATE TABLE public.records (
    source text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    digest bigint NOT NULL,
    occurrence integer NOT NULL,
    amount bigint NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    void boolean NOT NULL,
    currency text NOT NULL,
    record_id text NOT NULL,
    status text NOT NULL,
    label text NOT NULL,
    text text NOT NULL
);
CREATE TABLE public.refunds (
    gateway text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    record_id text NOT NULL,
    amount bigint NOT NULL,
    occurred_at timestamp with time zone
);
CREATE TABLE public.reviews (
    id bigint NOT NULL,
    version integer DEFAULT 1 NOT NULL,
    kind text NOT NULL,
    topic text NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    status text DEFAULT 'open'::text NOT NULL,
    code text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    evidence jsonb NOT NULL,
    actions jsonb NOT NULL,
    pending jsonb,
    opened_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone,
    closed_by text DEFAULT ''::text NOT NULL,
    unannounced boolean NOT NULL,
    CONSTRAINT reviews_status_check CHECK ((status = ANY (ARRAY['open'::text, 'closed'::text])))
);
ALTER TABLE public.reviews ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reviews_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sellers (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    currency text NOT NULL,
    credit_limit bigint NOT NULL,
    balance bigint DEFAULT 0 NOT NULL,
    available_limit bigint NOT NULL,
    owed bigint DEFAULT 0 NOT NULL,
    account_sealed bytea NOT NULL,
    account_masked text NOT NULL,
    on_hold boolean DEFAULT false NOT NULL,
    hold_reason text DEFAULT ''::text NOT NULL,
    CONSTRAINT limit_adds_up CHECK ((available_limit = (credit_limit - balance))),
    CONSTRAINT sellers_balance_check CHECK ((balance >= 0)),
    CONSTRAINT sellers_credit_limit_check CHECK ((credit_limit >= 0)),
    CONSTRAINT sellers_owed_check CHECK ((owed >= 0))
)
WITH (fillfactor='80');
CREATE TABLE public.sends (
    reference text NOT NULL COLLATE pg_catalog."C",
    bank text NOT NULL COLLATE pg_catalog."C",
    bank_ref text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL
);
ALTER TABLE public.sends ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.sends_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sessions (
    hash bytea NOT NULL,
    data bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.shadow_plans (
    day date NOT NULL,
    plan jsonb NOT NULL
);
CREATE TABLE public.sign_in_attempts (
    hash bytea NOT NULL,
    attempts integer NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.tokens (
    name text NOT NULL,
    role text NOT NULL,
    hash bytea NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT tokens_role_check CHECK ((role = ANY (ARRAY['producer'::text, 'viewer'::text, 'operator'::text])))
);
CREATE TABLE public.users (
    id bigint NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    hash text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT users_role_check CHECK ((role = ANY (ARRAY['viewer'::text, 'operator'::text])))
);
ALTER TABLE public.users ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.users_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.wallet (
    seller_id text NOT NULL COLLATE pg_catalog."C",
    id bigint NOT NULL,
    advance_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    amount bigint NOT NULL,
    balance_after bigint NOT NULL,
    available_after bigint NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.wallet ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.wallet_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.withdrawals (
    reference text NOT NULL COLLATE pg_catalog."C",
    bank text NOT NULL COLLATE pg_catalog."C",
    advance_id text NOT NULL COLLATE pg_catalog."C",
    seller_id text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL,
    day date NOT NULL,
    planned_at timestamp with time zone NOT NULL,
    rest bigint NOT NULL,
    scheduled boolean NOT NULL,
    unsent integer NOT NULL,
    by_old_batch boolean DEFAULT false NOT NULL,
    amount bigint NOT NULL,
    state text NOT NULL,
    refusal text DEFAULT ''::text NOT NULL,
    code text DEFAULT ''::text NOT NULL,
    send_code text DEFAULT ''::text NOT NULL,
    bank_ref text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    sent_at timestamp with time zone,
    send_deadline timestamp with time zone,
    occurred_at timestamp with time zone,
    bank_date text DEFAULT ''::text NOT NULL,
    seen boolean DEFAULT false NOT NULL,
    sign_of_success boolean DEFAULT false NOT NULL,
    doubtful boolean DEFAULT false NOT NULL,
    claimed integer DEFAULT 0 NOT NULL,
    in_review boolean DEFAULT false NOT NULL,
    corrections integer DEFAULT 0 NOT NULL,
    CONSTRAINT withdrawals_amount_check CHECK ((amount > 0)),
    CONSTRAINT withdrawals_state_check CHECK ((state = ANY (ARRAY['planned'::text, 'sending'::text, 'unclear'::text, 'confirmed'::text, 'applied'::text, 'dropped'::text, 'failed'::text, 'returned'::text])))
);
CREATE TABLE public.work (
    id bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    due_at timestamp with time zone NOT NULL,
    age_from timestamp with time zone NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    faults integer DEFAULT 0 NOT NULL,
    queued boolean DEFAULT false NOT NULL,
    generation integer DEFAULT 0 NOT NULL,
    claims integer DEFAULT 0 NOT NULL,
    lease_until timestamp with time zone,
    dead_at timestamp with time zone,
    dead_in_outage boolean DEFAULT false NOT NULL,
    last_result text DEFAULT ''::text NOT NULL
)
WITH (fillfactor='70', autovacuum_vacuum_scale_factor='0.05', vacuum_truncate=off);
ALTER TABLE public.work ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.work_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO public.acceptances VALUES
	('nicepay', 'accepted', 'in', '1 6000 KRW 0 0  1772496000.000000');
INSERT INTO public.adjustments VALUES
	('a-adjusted', '1', 'repayment', 10000, '', 'by transfer', 'operator-1', '2026-03-03 01:00:04.823274+00'),
	('a-adjusted', '2', 'reduction', 5000, '', 'goodwill', 'operator-1', '2026-03-03 01:00:04.843797+00'),
	('a-adjusted', '3', 'reschedule', 0, '2026-04-01', 'agreed', 'operator-1', '2026-03-03 01:00:04.851995+00'),
	('a-written-off', '1', 'write_off', 0, '', 'insolvent', 'operator-1', '2026-03-03 01:00:04.93105+00'),
	('a-excess', '1', 'repayment', 30000, '', 'by transfer', 'operator-1', '2026-03-03 01:00:05.669152+00');
INSERT INTO public.advances VALUES
	('a-adjusted', 's-adjusted', 90000, 'KRW', '2026-03-03', '2026-04-01', 'open', 10000, 5000, 0, 75000, 0, NULL, false, false, 0, false, 0, 3),
	('a-written-off', 's-written-off', 7000, 'KRW', '2026-03-03', '2026-03-03', 'written_off', 0, 0, 7000, 0, 0, NULL, false, false, 0, false, 0, 2),
	('a-held', 's-held', 8000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 8000, 0, NULL, false, false, 0, false, 0, 1),
	('a-large', 's-large', 2000000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 2000000, 0, 0, 0, 0, NULL, true, false, 0, false, 1, 2),
	('a-unresolved', 's-unresolved', 14000, 'KRW', '2026-03-03', '2026-03-03', 'collecting', 0, 0, 0, 14000, 0, NULL, true, true, 0, false, 1, 1),
	('a-doubtful', 's-doubtful', 15000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 15000, 0, '2026-03-04', false, false, 0, false, 0, 1),
	('a-closed', 's-closed', 12000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 12000, 0, NULL, true, false, 1, true, 0, 1),
	('a-collected', 's-collected', 50000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 50000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2),
	('a-twice', 's-twice', 53000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 53000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2),
	('a-given-back', 's-given-back', 54000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 54000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2),
	('a-excess', 's-excess', 52000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 52000, 0, 0, 0, 30000, NULL, true, false, 0, false, 0, 3),
	('a-posted-late', 's-posted-late', 13000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 13000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2),
	('a-late', 's-late', 16000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 16000, 0, '2026-03-04', true, false, 0, false, 1, 1),
	('a-unapplied', 's-unapplied', 55000, 'KRW', '2026-03-03', '2026-03-03', 'collecting', 0, 0, 0, 55000, 0, NULL, true, true, 0, false, 1, 1),
	('a-confirmed', 's-confirmed', 18000, 'KRW', '2026-03-03', '2026-03-03', 'collecting', 0, 0, 0, 18000, 0, NULL, false, true, 0, false, 0, 1),
	('a-no-funds', 's-no-funds', 11000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 11000, 0, '2026-03-09', false, false, 2, false, 0, 1),
	('a-dropped', 's-dropped', 17000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 17000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2),
	('a-sending', 's-sending', 19000, 'KRW', '2026-03-03', '2026-03-03', 'collecting', 0, 0, 0, 19000, 0, NULL, false, true, 0, false, 0, 1),
	('a-returned', 's-returned', 51000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 51000, 0, NULL, false, false, 0, false, 0, 3),
	('a-planned', 's-planned', 20000, 'KRW', '2026-03-03', '2026-03-03', 'collecting', 0, 0, 0, 20000, 0, NULL, false, true, 0, false, 0, 1),
	('a-approved-run', 's-approved-run', 3000000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 3000000, 0, NULL, false, false, 0, false, 0, 1),
	('a-waiting-run', 's-waiting-run', 21000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 21000, 0, NULL, false, false, 0, false, 0, 1);
INSERT INTO public.alert_keys VALUES
	('dead_letter:events:outbox:deliver payment:toss:event-refused:2026-03-03'),
	('outage_began:events:unavailable:1772499604036703'),
	('outage_began:alerts:unavailable:1772499604636904'),
	('unread_queue::gateway-misspelt:2026-03-03'),
	('bad_task:toss:291d553e-b78d-4077-859e-de98eabfc779:2026-03-03'),
	('outage_began:stripe:unavailable:1772501467174713'),
	('outage_hand_over:stripe:unavailable:1772501467174713'),
	('outage_ended:stripe:unavailable:1772501467174713'),
	('unread_queue::gateway-misspelt:2026-03-04'),
	('unsent:main:2026-03-03'),
	('broken_books:2026-03-04'),
	('reminder:2026-03-04'),
	('incomplete:nicepay:2026-03-02:no_record'),
	('unread_queue::gateway-misspelt:2026-03-05'),
	('stalled:main:collection:apply:2026-03-05'),
	('stalled:main:collection:plan:2026-03-05'),
	('stalled:main:collection:withdraw:2026-03-05');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-03-03 01:00:00.409042+00', 'operator-1', 'tokens.add', 'revoked-1', 'operator'),
	(2, '2026-03-03 01:00:00.732975+00', 'operator-1', 'users.add', 'revoked-1', 'operator'),
	(3, '2026-03-03 01:00:00.793594+00', 'operator-1', 'tokens.add', 'operator-1', 'operator'),
	(4, '2026-03-03 01:00:01.066959+00', 'operator-1', 'users.add', 'operator-1', 'operator'),
	(5, '2026-03-03 01:00:01.118517+00', 'operator-1', 'tokens.add', 'operator-2', 'operator'),
	(6, '2026-03-03 01:00:01.170965+00', 'operator-1', 'tokens.add', 'producer-1', 'producer'),
	(7, '2026-03-03 01:00:01.2312+00', 'operator-1', 'tokens.add', 'viewer-1', 'viewer'),
	(8, '2026-03-03 01:00:01.517037+00', 'operator-1', 'users.add', 'viewer-1', 'viewer'),
	(9, '2026-03-03 01:00:01.568434+00', 'operator-1', 'tokens.revoke', 'revoked-1', ''),
	(10, '2026-03-03 01:00:01.620519+00', 'operator-1', 'users.revoke', 'revoked-1', ''),
	(11, '2026-03-03 01:00:02.47721+00', 'operator-1', 'sign_in', '127.0.0.1', ''),
	(12, '2026-03-03 01:00:02.565863+00', 'operator-1', 'bank.pause', 'main', 'a trial of the switch'),
	(13, '2026-03-03 01:00:02.689219+00', 'operator-1', 'bank.resume', 'main', ''),
	(14, '2026-03-03 01:00:04.559905+00', 'operator-1', 'review.mark_succeeded', 'decided', 'checked with the provider'),
	(15, '2026-03-03 01:00:04.977428+00', 'operator-1', 'seller.hold', 's-held', 'in dispute'),
	(16, '2026-03-03 01:00:05.227813+00', 'operator-1', 'collect', '2026-03-03', ''),
	(17, '2026-03-03 01:00:05.81041+00', 'operator-1', 'collect', '2026-03-03', ''),
	(18, '2026-03-03 01:00:06.079805+00', 'operator-1', 'collect', '2026-03-03', ''),
	(19, '2026-03-03 01:00:06.369518+00', 'operator-1', 'collect', '2026-03-03', ''),
	(20, '2026-03-03 01:31:07.032686+00', 'operator-1', 'review.mark_failed', 'ZEERYKQZY7', 'checked with the provider'),
	(21, '2026-03-03 01:31:07.075205+00', 'operator-1', 'review.mark_failed', 'ZR4J0R847H', 'checked with the provider'),
	(22, '2026-03-03 02:34:07.835455+00', 'operator-1', 'bank.pause', 'main', 'the bank announced maintenance'),
	(23, '2026-03-03 02:34:07.962382+00', 'operator-1', 'collect', '2026-03-03', ''),
	(24, '2026-03-04 03:34:08.485906+00', 'operator-1', 'bank.resume', 'main', 'the maintenance is over'),
	(25, '2026-03-04 03:34:08.676199+00', 'operator-1', 'statement.import', 'nicepay', 'file.csv'),
	(26, '2026-03-04 03:34:09.084622+00', 'operator-1', 'review.accept', 'accepted', 'checked with the provider'),
	(27, '2026-03-04 03:34:09.319649+00', 'operator-1', 'review.pair', 'their-name', 'checked with the provider'),
	(28, '2026-03-05 01:00:00.124568+00', 'operator-1', 'collect', '2026-03-05', ''),
	(29, '2026-03-05 01:00:00.519256+00', 'operator-1', 'collect', '2026-03-05', ''),
	(30, '2026-03-05 01:00:00.976318+00', 'operator-1', 'collect', '2026-03-05', ''),
	(31, '2026-03-05 01:00:01.0617+00', 'operator-1', 'bank.pause', 'main', 'before the upgrade'),
	(32, '2026-03-05 01:00:01.139455+00', 'operator-1', 'collect', '2026-03-05', ''),
	(33, '2026-03-05 01:00:01.211899+00', 'operator-1', 'review.propose.approve', '2026-03-05', 'checked with the provider'),
	(34, '2026-03-05 01:00:01.232595+00', 'operator-2', 'review.approve', '2026-03-05', 'checked with the provider'),
	(35, '2026-03-05 01:00:01.320277+00', 'operator-1', 'collect', '2026-03-05', ''),
	(36, '2026-03-05 01:00:01.50052+00', 'operator-1', 'statement.import', 'nicepay', 'file.csv'),
	(37, '2026-03-05 02:01:03.64556+00', 'operator-1', 'withdrawal.return', 'ZW4KN6QTXK', 'disputed by the seller'),
	(38, '2026-03-05 02:01:03.676155+00', 'operator-1', 'withdrawal.return', 'ZP4TAR99AG', 'disputed by the seller'),
	(39, '2026-03-05 02:01:03.71509+00', 'operator-1', 'review.propose.book_outside', 'ZP4TAR99AG', 'checked with the provider'),
	(40, '2026-03-05 02:01:03.747401+00', 'operator-1', 'review.propose.mark_succeeded', 'large', 'checked with the provider');
INSERT INTO public.banks VALUES
	('main', '7723552522542807472/00000001/16829/16679', '2026-03-05 01:00:01.0617+00', 'operator-1', 'person', 'before the upgrade', 1, 0);
INSERT INTO public.collection_runs VALUES
	('2026-03-03', '2026-03-03', false, 2413000, 0),
	('2026-03-05', '2026-03-05', false, 85000, 3085000);
INSERT INTO public.coverage VALUES
	('nicepay', '2026-03-02 15:00:00+00', '2026-03-03 15:00:00+00', 'file.csv', '2026-03-04 03:34:08.676199+00'),
	('main', '2026-03-02 15:00:00+00', '2026-03-03 15:00:00+00', 'api', '2026-03-04 03:34:09.534835+00'),
	('nicepay', '2026-03-03 15:00:00+00', '2026-03-04 15:00:00+00', 'file.csv', '2026-03-05 01:00:01.50052+00');
INSERT INTO public.credentials VALUES
	('main', 'institution/a9efae3d17d6cc6b1cead7b3a0c2483d', '\xaec50b761e793cb0a07bc35b186d70c8165adab4035a8ad464e25ff6a1604c62655dcf273359e938de7b4fe37bf23a76d736f1e0f745e7c658715ae470f4a8ca7ea398c8ca618d06015bc41d3de888d590048d72429750fdbda2aa9e22c0c9609d9aa61c899e9c02ed53cbf35801da3ec591845826ae1b218579fe3e48bd20209ddf54dabb695fda72528f303142ce46ecb2f8335d9415f6dee08c79951416687ada6a08', NULL, 0);
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES
	(1, 6, 1, 'unresolved_payment', 'toss', 'IN_PROGRESS', 'decided', 'mark_succeeded', 'checked with the provider', 'operator-1', '2026-03-03 01:00:04.559905+00', NULL, 'pay-7', '', '', '', ''),
	(2, 11, 1, 'unresolved_withdrawal', 'main', 'A0310', 'ZEERYKQZY7', 'mark_failed', 'checked with the provider', 'operator-1', '2026-03-03 01:31:07.032686+00', NULL, '', '', '', '', ''),
	(3, 10, 1, 'unresolved_withdrawal', 'main', 'A0310', 'ZR4J0R847H', 'mark_failed', 'checked with the provider', 'operator-1', '2026-03-03 01:31:07.075205+00', NULL, '', '', '', '', ''),
	(4, 16, 1, 'missing_in_ledger', 'nicepay', '', 'accepted', 'accept', 'checked with the provider', 'operator-1', '2026-03-04 03:34:09.084622+00', NULL, '', '', '', '', ''),
	(5, 19, 1, 'missing_in_ledger', 'nicepay', '', 'their-name', 'pair', 'checked with the provider', 'operator-1', '2026-03-04 03:34:09.319649+00', NULL, '', 'our-name', '', '', ''),
	(6, 25, 1, 'run_above_limit', 'collection', '', '2026-03-05', 'approve', 'checked with the provider', 'operator-1', '2026-03-05 01:00:01.232595+00', NULL, '', '', '', 'operator-2', 'checked with the provider');
INSERT INTO public.early_notifications VALUES
	('toss', 0, 'unreported', '0e7974f673586de71dc8dc9907efcbe5', 'DONE', '2026-03-05 01:00:01.435077+00');
INSERT INTO public.findings VALUES
	('nicepay', '2026-03-03', 'only-ours', 'in', 'difference', 'missing_outside', '', 0, 0, '', NULL, 0, '', '', '', 1, 2000, 'KRW', '2026-03-03 00:00:00+00', true, '2026-03-03 00:00:00+00', '2026-03-03 00:00:00+00', '0 0  1 2000 KRW 1772496000.000000'),
	('nicepay', '2026-03-03', 'our-name', 'in', 'difference', 'missing_outside', '', 0, 0, '', NULL, 0, '', '', '', 1, 4000, 'KRW', '2026-03-03 00:00:00+00', true, '2026-03-03 00:00:00+00', '2026-03-03 00:00:00+00', '0 0  1 4000 KRW 1772496000.000000'),
	('nicepay', '2026-03-03', 'only-theirs', 'in', 'difference', 'missing_in_ledger', '', 1, 5000, 'KRW', '2026-03-03 00:00:00+00', 5000, '', '', '', 0, 0, '', NULL, false, '2026-03-03 00:00:00+00', '2026-03-03 00:00:00+00', '1 5000 KRW 0 0  1772496000.000000'),
	('nicepay', '2026-03-03', 'accepted', 'in', 'difference', 'missing_in_ledger', '', 1, 6000, 'KRW', '2026-03-03 00:00:00+00', 6000, '', '', '', 0, 0, '', NULL, false, '2026-03-03 00:00:00+00', '2026-03-03 00:00:00+00', '1 6000 KRW 0 0  1772496000.000000'),
	('nicepay', '2026-03-03', 'differs', 'in', 'difference', 'amount_mismatch', '', 1, 3300, 'KRW', '2026-03-03 00:00:00+00', 3300, '', '', '', 1, 3000, 'KRW', '2026-03-03 00:00:00+00', true, '2026-03-03 00:00:00+00', '2026-03-03 00:00:00+00', '1 3300 KRW 1 3000 KRW 1772496000.000000 1772496000.000000'),
	('nicepay', '2026-03-03', 'their-name', 'in', 'difference', 'missing_in_ledger', '', 1, 4000, 'KRW', '2026-03-03 00:00:00+00', 4000, '', '', '', 0, 0, '', NULL, false, '2026-03-03 00:00:00+00', '2026-03-03 00:00:00+00', '1 4000 KRW 0 0  1772496000.000000'),
	('main', '2026-03-03', 'ZNH485D3TQ', 'in', 'awaited', 'missing_outside', '', 0, 0, '', NULL, 0, '', '', '', 1, 13000, 'KRW', '2026-03-03 01:00:05+00', true, '2026-03-03 01:00:05+00', '2026-03-03 01:00:05+00', '0 0  1 13000 KRW 1772499605.000000'),
	('main', '2026-03-03', 'row:a4a5c1ce6005d6c4', 'back', 'ignored', 'unrecorded_reversal', 'fees', 1, -500, 'KRW', '2026-03-03 01:00:05+00', -500, '대체', '이체수수료', '이체수수료', 0, 0, '', NULL, false, '2026-03-03 01:00:05+00', '2026-03-03 01:00:05+00', '1 -500 KRW 0 0  1772499605.000000'),
	('main', '2026-03-03', 'ZG4JQ5PWCD', 'back', 'difference', 'unrecorded_reversal', '', 1, -54000, 'KRW', '2026-03-03 01:00:05+00', -54000, '대체', '', 'ZG4JQ5PWCD', 0, 0, '', NULL, true, '2026-03-03 01:00:05+00', '2026-03-03 01:00:05+00', '1 -54000 KRW 0 0  1772499605.000000'),
	('main', '2026-03-03', 'ZYTF7A0E1S', 'in', 'difference', 'missing_in_ledger', '', 1, 55000, 'KRW', '2026-03-03 01:00:05+00', 55000, '대체', '', 'ZYTF7A0E1S', 0, 0, '', NULL, false, '2026-03-03 01:00:05+00', '2026-03-03 01:00:05+00', '1 55000 KRW 0 0  1772499605.000000'),
	('main', '2026-03-03', 'ZXZ67D9TCR', 'in', 'difference', 'duplicate', '', 1, 53000, 'KRW', '2026-03-03 01:00:05+00', 53000, '대체', '', 'ZXZ67D9TCR', 0, 0, '', NULL, true, '2026-03-03 01:00:05+00', '2026-03-03 01:00:05+00', '1 53000 KRW 0 0  1772499605.000000');
INSERT INTO public.goose_db_version VALUES
	(1, 0, true, '2026-12-26 10:08:27.151566'),
	(2, 1, true, '2026-12-26 10:08:27.163842'),
	(3, 2, true, '2026-12-26 10:08:27.272676'),
	(4, 3, true, '2026-12-26 10:08:27.312121'),
	(5, 4, true, '2026-12-26 10:08:27.372435'),
	(6, 5, true, '2026-12-26 10:08:27.399987'),
	(7, 6, true, '2026-12-26 10:08:27.43109');
INSERT INTO public.habits VALUES
	('portone', 'checkout', false);
INSERT INTO public.inquiries VALUES
	('portone', 'silent-0', 'asking', '2026-03-03 01:00:02.94427+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-0","transactionId":"attempt-1","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:02.844562974Z","statusChangedAt":"2026-03-03T01:00:02.844562974Z","paidAt":"2026-03-03T01:00:02.844562974Z"}}'),
	('portone', 'silent-1', 'asking', '2026-03-03 01:00:02.980428+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-1","transactionId":"attempt-2","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:02.86717087Z","statusChangedAt":"2026-03-03T01:00:02.86717087Z","paidAt":"2026-03-03T01:00:02.86717087Z"}}'),
	('portone', 'silent-4', 'asking', '2026-03-03 01:00:02.980372+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-4","transactionId":"attempt-5","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:02.90459687Z","statusChangedAt":"2026-03-03T01:00:02.90459687Z","paidAt":"2026-03-03T01:00:02.90459687Z"}}'),
	('portone', 'silent-3', 'asking', '2026-03-03 01:00:02.980496+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-3","transactionId":"attempt-4","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:02.877206008Z","statusChangedAt":"2026-03-03T01:00:02.877206008Z","paidAt":"2026-03-03T01:00:02.877206008Z"}}'),
	('portone', 'silent-2', 'asking', '2026-03-03 01:00:02.980475+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-2","transactionId":"attempt-3","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:02.872087915Z","statusChangedAt":"2026-03-03T01:00:02.872087915Z","paidAt":"2026-03-03T01:00:02.872087915Z"}}'),
	('portone', 'silent-5', 'asking', '2026-03-03 01:00:03.083182+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-5","transactionId":"attempt-6","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:02.935688515Z","statusChangedAt":"2026-03-03T01:00:02.935688515Z","paidAt":"2026-03-03T01:00:02.935688515Z"}}'),
	('portone', 'silent-10', 'asking', '2026-03-03 01:00:03.127789+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-10","transactionId":"attempt-11","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:03.026828789Z","statusChangedAt":"2026-03-03T01:00:03.026828789Z","paidAt":"2026-03-03T01:00:03.026828789Z"}}'),
	('portone', 'silent-9', 'asking', '2026-03-03 01:00:03.127769+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-9","transactionId":"attempt-10","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:02.999272652Z","statusChangedAt":"2026-03-03T01:00:02.999272652Z","paidAt":"2026-03-03T01:00:02.999272652Z"}}'),
	('portone', 'silent-7', 'asking', '2026-03-03 01:00:03.127723+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-7","transactionId":"attempt-8","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:02.972239279Z","statusChangedAt":"2026-03-03T01:00:02.972239279Z","paidAt":"2026-03-03T01:00:02.972239279Z"}}'),
	('portone', 'silent-6', 'asking', '2026-03-03 01:00:03.127701+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-6","transactionId":"attempt-7","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:02.952275711Z","statusChangedAt":"2026-03-03T01:00:02.952275711Z","paidAt":"2026-03-03T01:00:02.952275711Z"}}'),
	('portone', 'silent-11', 'asking', '2026-03-03 01:00:03.127807+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-11","transactionId":"attempt-12","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:03.034982239Z","statusChangedAt":"2026-03-03T01:00:03.034982239Z","paidAt":"2026-03-03T01:00:03.034982239Z"}}'),
	('portone', 'silent-12', 'asking', '2026-03-03 01:00:03.127655+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-12","transactionId":"attempt-13","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:03.039146369Z","statusChangedAt":"2026-03-03T01:00:03.039146369Z","paidAt":"2026-03-03T01:00:03.039146369Z"}}'),
	('portone', 'silent-8', 'asking', '2026-03-03 01:00:03.127751+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-8","transactionId":"attempt-9","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:02.974390176Z","statusChangedAt":"2026-03-03T01:00:02.974390176Z","paidAt":"2026-03-03T01:00:02.974390176Z"}}'),
	('portone', 'silent-13', 'asking', '2026-03-03 01:00:03.248221+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-13","transactionId":"attempt-14","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:03.05654735Z","statusChangedAt":"2026-03-03T01:00:03.05654735Z","paidAt":"2026-03-03T01:00:03.05654735Z"}}'),
	('portone', 'silent-14', 'asking', '2026-03-03 01:00:03.247158+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-14","transactionId":"attempt-15","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:03.066302403Z","statusChangedAt":"2026-03-03T01:00:03.066302403Z","paidAt":"2026-03-03T01:00:03.066302403Z"}}'),
	('portone', 'silent-15', 'asking', '2026-03-03 01:00:03.247801+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-15","transactionId":"attempt-16","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:03.073356975Z","statusChangedAt":"2026-03-03T01:00:03.073356975Z","paidAt":"2026-03-03T01:00:03.073356975Z"}}'),
	('portone', 'silent-17', 'asking', '2026-03-03 01:00:03.269458+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-17","transactionId":"attempt-18","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:03.087061329Z","statusChangedAt":"2026-03-03T01:00:03.087061329Z","paidAt":"2026-03-03T01:00:03.087061329Z"}}'),
	('portone', 'silent-16', 'asking', '2026-03-03 01:00:03.247836+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-16","transactionId":"attempt-17","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:03.082073599Z","statusChangedAt":"2026-03-03T01:00:03.082073599Z","paidAt":"2026-03-03T01:00:03.082073599Z"}}'),
	('portone', 'silent-18', 'asking', '2026-03-03 01:00:03.419455+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-18","transactionId":"attempt-19","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:03.112764832Z","statusChangedAt":"2026-03-03T01:00:03.112764832Z","paidAt":"2026-03-03T01:00:03.112764832Z"}}'),
	('toss', 'decided', 'asking', '2026-03-03 01:00:04.015836+00', 'pending', 'IN_PROGRESS', '{"status":200,"body":{"paymentKey":"tpay-5","orderId":"decided","type":"NORMAL","status":"IN_PROGRESS","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:03+09:00"}}'),
	('main', 'ZTX51FA8A3', 'sending', '2026-03-03 01:00:05.383007+00', 'failed', 'A0002/453', '{"status":200,"body":{"bank_tran_id":"M000000001UQLSAGSG70","amount":11000,"sellers_token":true,"withdrawal":{"rsp_code":"A0002","api_tran_id":"EH4DNYEKA7P6MB7PKFDJW7YHBF","api_tran_dtm":"20260303100005455","bank_tran_id":"M000000001UQLSAGSG70","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"453","tran_amt":"11000"}}}'),
	('main', 'ZW4KN6QTXK', 'asking', '2026-03-03 01:00:05.526459+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UWVZFVU0L0","amount":51000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"WALMMVJ3DWNLUGMPEYEBIR6QEW","api_tran_dtm":"20260303100005565","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UWVZFVU0L0","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"51000"}]}]}}'),
	('portone', 'silent-19', 'asking', '2026-03-03 01:00:03.451003+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-19","transactionId":"attempt-20","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:03.16561183Z","statusChangedAt":"2026-03-03T01:00:03.16561183Z","paidAt":"2026-03-03T01:00:03.16561183Z"}}'),
	('toss', 'recovered', 'asking', '2026-03-03 01:00:03.951215+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-1","orderId":"recovered","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:03+09:00","approvedAt":"2026-03-03T10:00:03+09:00"}}'),
	('toss', 'other-amount', 'asking', '2026-03-03 01:00:04.016436+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-7","orderId":"other-amount","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":4800,"balanceAmount":4800,"requestedAt":"2026-03-03T10:00:03+09:00","approvedAt":"2026-03-03T10:00:03+09:00"}}'),
	('toss', 'unresolved', 'asking', '2026-03-03 01:00:04.016403+00', 'pending', 'IN_PROGRESS', '{"status":200,"body":{"paymentKey":"tpay-6","orderId":"unresolved","type":"NORMAL","status":"IN_PROGRESS","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:03+09:00"}}'),
	('toss', 'unresolved', 'asking', '2026-03-03 01:00:04.262118+00', 'pending', 'IN_PROGRESS', '{"status":200,"body":{"paymentKey":"tpay-6","orderId":"unresolved","type":"NORMAL","status":"IN_PROGRESS","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:03+09:00"}}'),
	('portone', 'large', 'asking', '2026-03-03 01:00:04.377152+00', 'pending', 'READY', '{"status":200,"body":{"status":"READY","id":"large","transactionId":"attempt-21","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":2000000,"discount":0,"paid":0,"cancelled":0},"requestedAt":"2026-03-03T01:00:04.092769987Z","statusChangedAt":"2026-03-03T01:00:04.092769987Z"}}'),
	('toss', 'unresolved', 'asking', '2026-03-03 01:00:04.491494+00', 'pending', 'IN_PROGRESS', '{"status":200,"body":{"paymentKey":"tpay-6","orderId":"unresolved","type":"NORMAL","status":"IN_PROGRESS","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:03+09:00"}}'),
	('main', 'ZYTF7A0E1S', 'sending', '2026-03-03 01:00:05.525419+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UZJ4ROR68R","amount":55000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"5JXW4ND5OCNVX47NTOVYNZJJJS","api_tran_dtm":"20260303100005549","bank_tran_id":"M000000001UZJ4ROR68R","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"55000"}}}'),
	('main', 'ZXZ67D9TCR', 'asking', '2026-03-03 01:00:05.551434+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UYBV57RIND","amount":53000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"3T7S7ABTUKPTDBOKSV2GHWW6CZ","api_tran_dtm":"20260303100005563","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UYBV57RIND","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"53000"}]}]}}'),
	('main', 'Z6ZZFPQX8K', 'asking', '2026-03-03 01:00:05.526399+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001U8YSAPGRNR","amount":50000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"4DL55INP2MNYQ6EHE2SE7Z2RDW","api_tran_dtm":"20260303100005563","res_list":[{"tran_no":"1","bank_tran_id":"M000000001U8YSAPGRNR","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"50000"}]}]}}'),
	('main', 'ZEERYKQZY7', 'asking', '2026-03-03 02:32:07.294502+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UPVZKA2H42","amount":15000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"SGF43WPPMXZNRGL4R6L57WG7RM","api_tran_dtm":"20260303113207310"}]}}'),
	('main', 'ZR4J0R847H', 'asking', '2026-03-04 03:34:08.205501+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001U77P0JV5M1","amount":16000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"2VQNFAG5LZHZ2GMHEE6OR6R5ZV","api_tran_dtm":"20260304123408208","res_list":[{"tran_no":"1","bank_tran_id":"M000000001U77P0JV5M1","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"16000"}]}]}}'),
	('main', 'ZQSJJSFECX', 'sending', '2026-03-05 01:00:00.278481+00', 'failed', 'A0002/453', '{"status":200,"body":{"bank_tran_id":"M000000001U9E38ULOKI","amount":11000,"sellers_token":true,"withdrawal":{"rsp_code":"A0002","api_tran_id":"YJOXJU5NKAC2CH2Y2BRMJK654I","api_tran_dtm":"20260305100000296","bank_tran_id":"M000000001U9E38ULOKI","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"453","tran_amt":"11000"}}}'),
	('toss', 'declined', 'asking', '2026-03-03 01:00:03.979+00', 'failed', 'ABORTED', '{"status":200,"body":{"paymentKey":"tpay-2","orderId":"declined","type":"NORMAL","status":"ABORTED","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:03+09:00","failure":{"code":"REJECT_CARD_PAYMENT"}}}'),
	('main', 'Z2REQ3XZ9H', 'sending', '2026-03-03 01:00:05.344745+00', 'failed', 'A0002/415', '{"status":200,"body":{"bank_tran_id":"M000000001UOOCLCCCSV","amount":12000,"sellers_token":true,"withdrawal":{"rsp_code":"A0002","api_tran_id":"OWCRCANH5WB4X7BIV46JMRWG3E","api_tran_dtm":"20260303100005425","bank_tran_id":"M000000001UOOCLCCCSV","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"415","tran_amt":"12000"}}}'),
	('main', 'ZP4TAR99AG', 'asking', '2026-03-03 01:00:05.551416+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001U2GDKUT7IV","amount":2000000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"JMPMUFQELOUJODUYK56TRGKLUP","api_tran_dtm":"20260303100005564","res_list":[{"tran_no":"1","bank_tran_id":"M000000001U2GDKUT7IV","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"2000000"}]}]}}'),
	('toss', 'refunded', 'notification', '2026-03-03 01:00:04.075984+00', 'approved', 'PARTIAL_CANCELED', '{"status":200,"body":{"paymentKey":"tpay-4","orderId":"refunded","type":"NORMAL","status":"PARTIAL_CANCELED","currency":"KRW","totalAmount":48000,"balanceAmount":40000,"requestedAt":"2026-03-03T10:00:03+09:00","approvedAt":"2026-03-03T10:00:03+09:00","cancels":[{"transactionKey":"refund-4-1","cancelAmount":8000,"canceledAt":"2026-03-03T10:00:03+09:00","cancelStatus":"DONE"}]}}'),
	('main', 'ZG4JQ5PWCD', 'sending', '2026-03-03 01:00:05.382642+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UY86VNESYE","amount":54000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"5F7PSRXW45VYVPRSGBRPAIVUDH","api_tran_dtm":"20260303100005447","bank_tran_id":"M000000001UY86VNESYE","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"54000"}}}'),
	('main', 'ZXZ67D9TCR', 'sending', '2026-03-03 01:00:05.406739+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UYBV57RIND","amount":53000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"4KDMAZ7YERJJSFI27VS3LCDDEC","api_tran_dtm":"20260303100005479","bank_tran_id":"M000000001UYBV57RIND","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"53000"}}}'),
	('main', 'ZG4JQ5PWCD', 'asking', '2026-03-03 01:00:05.551337+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UY86VNESYE","amount":54000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"TWZVWMZXAEKFHJNVP75CDPCBN5","api_tran_dtm":"20260303100005563","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UY86VNESYE","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"54000"}]}]}}'),
	('main', 'ZYTF7A0E1S', 'asking', '2026-03-03 01:00:05.642942+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UZJ4ROR68R","amount":55000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"NPAER3QHQAE3F4RZ6BR2EZ7SFT","api_tran_dtm":"20260303100005643","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UZJ4ROR68R","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"55000"}]}]}}'),
	('main', 'ZSX3B9X3GF', 'asking', '2026-03-03 01:00:06.302594+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001U4CLIRHBVB","amount":14000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"T4PFEUFUMXEQ4SSGJ5GEVTHAXP","api_tran_dtm":"20260303100006303"}]}}'),
	('main', 'ZEERYKQZY7', 'asking', '2026-03-03 01:00:06.322611+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UPVZKA2H42","amount":15000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"IVZKRR4U4RWUHUPQI2BEC6DMJC","api_tran_dtm":"20260303100006323"}]}}'),
	('main', 'ZSX3B9X3GF', 'asking', '2026-03-03 01:00:06.414393+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001U4CLIRHBVB","amount":14000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"JIOZGHMNZZCRC3HWD6BIHATHHJ","api_tran_dtm":"20260303100006415"}]}}'),
	('main', 'ZR4J0R847H', 'asking', '2026-03-03 01:00:06.723214+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001U77P0JV5M1","amount":16000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"OSP6SXB3ZBHU2GA4XKU6QL252H","api_tran_dtm":"20260303100006723"}]}}'),
	('main', 'ZSX3B9X3GF', 'asking', '2026-03-03 01:31:06.927674+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001U4CLIRHBVB","amount":14000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"UCBNGF7XOOP4CSMQMPTCB75RBN","api_tran_dtm":"20260303103106928"}]}}'),
	('toss', 'paid-after-all', 'notification', '2026-03-03 01:00:04.207796+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-8","orderId":"paid-after-all","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:03+09:00","approvedAt":"2026-03-03T10:00:03+09:00"}}'),
	('portone', 'large', 'asking', '2026-03-03 01:00:04.49005+00', 'pending', 'READY', '{"status":200,"body":{"status":"READY","id":"large","transactionId":"attempt-21","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":2000000,"discount":0,"paid":0,"cancelled":0},"requestedAt":"2026-03-03T01:00:04.092769987Z","statusChangedAt":"2026-03-03T01:00:04.092769987Z"}}'),
	('toss', 'other-amount', 'asking', '2026-03-03 01:00:04.567796+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-7","orderId":"other-amount","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":4800,"balanceAmount":4800,"requestedAt":"2026-03-03T10:00:03+09:00","approvedAt":"2026-03-03T10:00:03+09:00"}}'),
	('portone', 'large', 'asking', '2026-03-03 01:00:04.608964+00', 'pending', 'READY', '{"status":200,"body":{"status":"READY","id":"large","transactionId":"attempt-21","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":2000000,"discount":0,"paid":0,"cancelled":0},"requestedAt":"2026-03-03T01:00:04.092769987Z","statusChangedAt":"2026-03-03T01:00:04.092769987Z"}}'),
	('toss', 'taken-back', 'notification', '2026-03-03 01:00:04.221567+00', 'failed', 'ABORTED', '{"status":200,"body":{"paymentKey":"tpay-9","orderId":"taken-back","type":"NORMAL","status":"ABORTED","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:03+09:00","failure":{"code":"REJECT_CARD_PAYMENT"}}}'),
	('toss', 'decided', 'asking', '2026-03-03 01:00:04.253015+00', 'pending', 'IN_PROGRESS', '{"status":200,"body":{"paymentKey":"tpay-5","orderId":"decided","type":"NORMAL","status":"IN_PROGRESS","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:03+09:00"}}'),
	('main', 'ZW4KN6QTXK', 'sending', '2026-03-03 01:00:05.367462+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UWVZFVU0L0","amount":51000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"N2RTBURRTKYHALIT6W7TTE6SGY","api_tran_dtm":"20260303100005437","bank_tran_id":"M000000001UWVZFVU0L0","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"51000"}}}'),
	('main', 'ZAMCVXSSK1', 'sending', '2026-03-03 01:00:05.384452+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001U7TPQPD35F","amount":52000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"ZADIPGDPW5LZ3TTA6GY4E7MD2O","api_tran_dtm":"20260303100005441","bank_tran_id":"M000000001U7TPQPD35F","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"52000"}}}'),
	('main', 'ZEERYKQZY7', 'sending', '2026-03-03 01:00:06.22349+00', '', 'no_answer', '{"status":0}'),
	('main', 'ZEERYKQZY7', 'asking', '2026-03-03 01:00:06.414462+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UPVZKA2H42","amount":15000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"DV3DRNNVHT35TN7PLRLNH3Y3IL","api_tran_dtm":"20260303100006415"}]}}'),
	('main', 'ZR4J0R847H', 'sending', '2026-03-03 01:00:06.470092+00', '', 'no_answer', '{"status":0}'),
	('main', 'ZR4J0R847H', 'asking', '2026-03-03 01:00:06.599866+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001U77P0JV5M1","amount":16000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"4HAUCXCEKPBJV4YRZGCIA5D5XJ","api_tran_dtm":"20260303100006600"}]}}'),
	('main', 'ZEERYKQZY7', 'asking', '2026-03-03 01:31:06.927741+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UPVZKA2H42","amount":15000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"WJIHJILTXDVQD33NYSX5VJYLCA","api_tran_dtm":"20260303103106928"}]}}'),
	('main', 'ZR4J0R847H', 'asking', '2026-03-03 02:32:07.294355+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001U77P0JV5M1","amount":16000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"YKTVFJNSTIHKPB3CW2QJRFIHH4","api_tran_dtm":"20260303113207310"}]}}'),
	('stripe', 'after-outage', 'asking', '2026-03-03 02:34:07.455619+00', 'approved', 'succeeded', '{"status":200,"body":{"payment_intents":[{"id":"pi_sim2","order_id":"after-outage","status":"succeeded","currency":"krw","amount":9000,"amount_received":9000,"created":1772505127,"latest_charge":{"id":"ch_sim2","created":1772505127,"booked_at":1772505127,"amount_refunded":0}}]}}'),
	('stripe', 'in-outage', 'asking', '2026-03-03 02:34:07.639991+00', 'approved', 'succeeded', '{"status":200,"body":{"payment_intents":[{"id":"pi_sim1","order_id":"in-outage","status":"succeeded","currency":"krw","amount":9000,"amount_received":9000,"created":1772501467,"latest_charge":{"id":"ch_sim1","created":1772501467,"booked_at":1772501467,"amount_refunded":0}}]}}'),
	('main', 'ZEERYKQZY7', 'asking', '2026-03-04 03:34:08.181233+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UPVZKA2H42","amount":15000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"5P3PB4WO6MSP43CYX3CDSX3PS4","api_tran_dtm":"20260304123408181"}]}}'),
	('main', 'ZNQRKFB8BQ', 'sending', '2026-03-05 01:00:00.281536+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UFXTI6LKDB","amount":18000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"ZTZZOPYQF6DOQ476SHNCFNIFBT","api_tran_dtm":"20260305100000297","bank_tran_id":"M000000001UFXTI6LKDB","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"18000"}}}'),
	('main', 'ZPTH0FPC9F', 'asking', '2026-03-05 01:00:00.394827+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UPNDQYX03U","amount":17000,"inquiries":[{"org_bank_tran_date":"20260305","rsp_code":"A0000","api_tran_id":"R36F4B2YGFNB33LQMOBIULPT5M","api_tran_dtm":"20260305100000396","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UPNDQYX03U","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"17000"}]}]}}'),
	('toss', 'lower-refund', 'notification', '2026-03-03 01:00:04.299535+00', 'approved', 'PARTIAL_CANCELED', '{"status":200,"body":{"paymentKey":"tpay-10","orderId":"lower-refund","type":"NORMAL","status":"PARTIAL_CANCELED","currency":"KRW","totalAmount":48000,"balanceAmount":45000,"requestedAt":"2026-03-03T10:00:03+09:00","approvedAt":"2026-03-03T10:00:03+09:00","cancels":[{"transactionKey":"refund-10-1","cancelAmount":3000,"canceledAt":"2026-03-03T10:00:03+09:00","cancelStatus":"DONE"}]}}'),
	('toss', 'other-amount', 'asking', '2026-03-03 01:00:04.385113+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-7","orderId":"other-amount","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":4800,"balanceAmount":4800,"requestedAt":"2026-03-03T10:00:03+09:00","approvedAt":"2026-03-03T10:00:03+09:00"}}'),
	('toss', 'decided', 'asking', '2026-03-03 01:00:04.49147+00', 'pending', 'IN_PROGRESS', '{"status":200,"body":{"paymentKey":"tpay-5","orderId":"decided","type":"NORMAL","status":"IN_PROGRESS","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:03+09:00"}}'),
	('main', 'ZP4TAR99AG', 'sending', '2026-03-03 01:00:05.376244+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001U2GDKUT7IV","amount":2000000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"757SXJA2DI2IASLQYWVFYRQLH6","api_tran_dtm":"20260303100005441","bank_tran_id":"M000000001U2GDKUT7IV","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"2000000"}}}'),
	('main', 'Z6ZZFPQX8K', 'sending', '2026-03-03 01:00:05.338128+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001U8YSAPGRNR","amount":50000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"MCP2USO4DN5WO6L6SFSDOM5VFR","api_tran_dtm":"20260303100005419","bank_tran_id":"M000000001U8YSAPGRNR","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"50000"}}}'),
	('main', 'ZAMCVXSSK1', 'asking', '2026-03-03 01:00:05.551393+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001U7TPQPD35F","amount":52000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"UMCXDT4CN25GW4UDRESTSDOFIP","api_tran_dtm":"20260303100005563","res_list":[{"tran_no":"1","bank_tran_id":"M000000001U7TPQPD35F","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"52000"}]}]}}'),
	('main', 'ZNH485D3TQ', 'sending', '2026-03-03 01:00:05.929513+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001U5SNSTO82R","amount":13000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"DWEPTBSHKZMHNTDQ6RLMU54UNN","api_tran_dtm":"20260303100005933","bank_tran_id":"M000000001U5SNSTO82R","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"13000"}}}'),
	('main', 'ZNH485D3TQ', 'asking', '2026-03-03 01:00:06.03766+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001U5SNSTO82R","amount":13000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"3FEHJTLZ5URL2ILNOREIRWWI5U","api_tran_dtm":"20260303100006039","res_list":[{"tran_no":"1","bank_tran_id":"M000000001U5SNSTO82R","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"13000"}]}]}}'),
	('main', 'ZSX3B9X3GF', 'sending', '2026-03-03 01:00:06.219106+00', '', 'no_answer', '{"status":0}'),
	('main', 'ZR4J0R847H', 'asking', '2026-03-03 01:31:06.927767+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001U77P0JV5M1","amount":16000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"CV2L2FMHQCEJDZYIQ76ZR4QGI3","api_tran_dtm":"20260303103106928"}]}}'),
	('main', 'ZPTH0FPC9F', 'sending', '2026-03-05 01:00:00.279547+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UPNDQYX03U","amount":17000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"USTLL7C27OOH6UM5NEE72M6PM5","api_tran_dtm":"20260305100000312","bank_tran_id":"M000000001UPNDQYX03U","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"17000"}}}'),
	('main', 'ZNQRKFB8BQ', 'asking', '2026-03-05 01:00:00.394598+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UFXTI6LKDB","amount":18000,"inquiries":[{"org_bank_tran_date":"20260305","rsp_code":"A0000","api_tran_id":"BVWWDHOM3VWNEYWVUHD7PQVN5L","api_tran_dtm":"20260305100000396","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UFXTI6LKDB","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"18000"}]}]}}'),
	('main', 'Z866G0N9YD', 'sending', '2026-03-05 01:00:00.628329+00', 'pending', 'A0001/400', '{"status":200,"body":{"bank_tran_id":"M000000001U9STPMCZZJ","amount":19000,"sellers_token":true,"withdrawal":{"rsp_code":"A0001","api_tran_id":"TWHARZ6V7XET5VSLFFQKRKZW32","api_tran_dtm":"20260305100000633","bank_tran_id":"M000000001U9STPMCZZJ","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"400","tran_amt":"19000"}}}'),
	('main', 'Z866G0N9YD', 'asking', '2026-03-05 01:00:00.724967+00', 'pending', 'A0009/400', '{"status":200,"body":{"bank_tran_id":"M000000001U9STPMCZZJ","amount":19000,"inquiries":[{"org_bank_tran_date":"20260305","rsp_code":"A0009","api_tran_id":"RL2RMWIP3JJB4H2D6IEE3326O6","api_tran_dtm":"20260305100000725","res_list":[{"tran_no":"1","bank_tran_id":"M000000001U9STPMCZZJ","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"400","tran_amt":"19000"}]}]}}'),
	('main', 'Z866G0N9YD', 'asking', '2026-03-05 01:00:00.796492+00', 'pending', 'A0009/400', '{"status":200,"body":{"bank_tran_id":"M000000001U9STPMCZZJ","amount":19000,"inquiries":[{"org_bank_tran_date":"20260305","rsp_code":"A0009","api_tran_id":"CLYBAUA2V4YE6YX5SE2JXF7IT4","api_tran_dtm":"20260305100000796","res_list":[{"tran_no":"1","bank_tran_id":"M000000001U9STPMCZZJ","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"400","tran_amt":"19000"}]}]}}');
INSERT INTO public.journal VALUES
	('approval:portone:silent-0:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-0', '', '2026-03-03 01:00:02.844562+00', '2026-03-03 01:00:02.945821+00'),
	('approval:portone:silent-0:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-0', '', '2026-03-03 01:00:02.844562+00', '2026-03-03 01:00:02.945821+00'),
	('approval:portone:silent-1:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-1', '', '2026-03-03 01:00:02.86717+00', '2026-03-03 01:00:02.986267+00'),
	('approval:portone:silent-1:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-1', '', '2026-03-03 01:00:02.86717+00', '2026-03-03 01:00:02.986267+00'),
	('approval:portone:silent-4:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-4', '', '2026-03-03 01:00:02.904596+00', '2026-03-03 01:00:02.98647+00'),
	('approval:portone:silent-4:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-4', '', '2026-03-03 01:00:02.904596+00', '2026-03-03 01:00:02.98647+00'),
	('approval:portone:silent-3:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-3', '', '2026-03-03 01:00:02.877206+00', '2026-03-03 01:00:02.985667+00'),
	('approval:portone:silent-3:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-3', '', '2026-03-03 01:00:02.877206+00', '2026-03-03 01:00:02.985667+00'),
	('approval:portone:silent-2:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-2', '', '2026-03-03 01:00:02.872087+00', '2026-03-03 01:00:02.999533+00'),
	('approval:portone:silent-2:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-2', '', '2026-03-03 01:00:02.872087+00', '2026-03-03 01:00:02.999533+00'),
	('approval:portone:silent-5:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-5', '', '2026-03-03 01:00:02.935688+00', '2026-03-03 01:00:03.090591+00'),
	('approval:portone:silent-5:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-5', '', '2026-03-03 01:00:02.935688+00', '2026-03-03 01:00:03.090591+00'),
	('approval:portone:silent-10:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-10', '', '2026-03-03 01:00:03.026828+00', '2026-03-03 01:00:03.143752+00'),
	('approval:portone:silent-10:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-10', '', '2026-03-03 01:00:03.026828+00', '2026-03-03 01:00:03.143752+00'),
	('approval:portone:silent-9:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-9', '', '2026-03-03 01:00:02.999272+00', '2026-03-03 01:00:03.144024+00'),
	('approval:portone:silent-9:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-9', '', '2026-03-03 01:00:02.999272+00', '2026-03-03 01:00:03.144024+00'),
	('approval:portone:silent-7:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-7', '', '2026-03-03 01:00:02.972239+00', '2026-03-03 01:00:03.155906+00'),
	('approval:portone:silent-7:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-7', '', '2026-03-03 01:00:02.972239+00', '2026-03-03 01:00:03.155906+00'),
	('approval:portone:silent-6:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-6', '', '2026-03-03 01:00:02.952275+00', '2026-03-03 01:00:03.155673+00'),
	('approval:portone:silent-6:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-6', '', '2026-03-03 01:00:02.952275+00', '2026-03-03 01:00:03.155673+00'),
	('approval:portone:silent-11:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-11', '', '2026-03-03 01:00:03.034982+00', '2026-03-03 01:00:03.156344+00'),
	('approval:portone:silent-11:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-11', '', '2026-03-03 01:00:03.034982+00', '2026-03-03 01:00:03.156344+00'),
	('approval:portone:silent-12:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-12', '', '2026-03-03 01:00:03.039146+00', '2026-03-03 01:00:03.14417+00'),
	('approval:portone:silent-12:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-12', '', '2026-03-03 01:00:03.039146+00', '2026-03-03 01:00:03.14417+00'),
	('approval:portone:silent-8:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-8', '', '2026-03-03 01:00:02.97439+00', '2026-03-03 01:00:03.156015+00'),
	('approval:portone:silent-8:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-8', '', '2026-03-03 01:00:02.97439+00', '2026-03-03 01:00:03.156015+00'),
	('approval:portone:silent-13:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-13', '', '2026-03-03 01:00:03.056547+00', '2026-03-03 01:00:03.299905+00'),
	('approval:portone:silent-13:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-13', '', '2026-03-03 01:00:03.056547+00', '2026-03-03 01:00:03.299905+00'),
	('approval:portone:silent-14:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-14', '', '2026-03-03 01:00:03.066302+00', '2026-03-03 01:00:03.307354+00'),
	('approval:portone:silent-14:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-14', '', '2026-03-03 01:00:03.066302+00', '2026-03-03 01:00:03.307354+00'),
	('approval:portone:silent-15:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-15', '', '2026-03-03 01:00:03.073356+00', '2026-03-03 01:00:03.313713+00'),
	('approval:portone:silent-15:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-15', '', '2026-03-03 01:00:03.073356+00', '2026-03-03 01:00:03.313713+00'),
	('approval:portone:silent-17:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-17', '', '2026-03-03 01:00:03.087061+00', '2026-03-03 01:00:03.300095+00'),
	('approval:portone:silent-17:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-17', '', '2026-03-03 01:00:03.087061+00', '2026-03-03 01:00:03.300095+00'),
	('approval:portone:silent-16:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-16', '', '2026-03-03 01:00:03.082073+00', '2026-03-03 01:00:03.31399+00'),
	('approval:portone:silent-16:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-16', '', '2026-03-03 01:00:03.082073+00', '2026-03-03 01:00:03.31399+00'),
	('approval:portone:silent-18:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-18', '', '2026-03-03 01:00:03.112764+00', '2026-03-03 01:00:03.421642+00'),
	('approval:portone:silent-18:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-18', '', '2026-03-03 01:00:03.112764+00', '2026-03-03 01:00:03.421642+00'),
	('approval:portone:silent-19:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-19', '', '2026-03-03 01:00:03.165611+00', '2026-03-03 01:00:03.45262+00'),
	('approval:portone:silent-19:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-19', '', '2026-03-03 01:00:03.165611+00', '2026-03-03 01:00:03.45262+00'),
	('approval:toss:event-refused:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'event-refused', '', '2026-03-03 01:00:03.581402+00', '2026-03-03 01:00:03.581402+00'),
	('approval:toss:event-refused:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'event-refused', '', '2026-03-03 01:00:03.581402+00', '2026-03-03 01:00:03.581402+00'),
	('refund:toss:cancelled:0:48000', 'gateway', 'toss', -48000, 'KRW', 'refund', 'back', 'cancelled', '', '2026-03-03 01:00:03.876765+00', '2026-03-03 01:00:03.876765+00'),
	('refund:toss:cancelled:0:48000', 'sales', '', 48000, 'KRW', 'refund', 'back', 'cancelled', '', '2026-03-03 01:00:03.876765+00', '2026-03-03 01:00:03.876765+00'),
	('approval:toss:cancelled:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'cancelled', '', '2026-03-03 01:00:03.876765+00', '2026-03-03 01:00:03.876765+00'),
	('approval:toss:cancelled:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'cancelled', '', '2026-03-03 01:00:03.876765+00', '2026-03-03 01:00:03.876765+00'),
	('approval:toss:refunded:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'refunded', '', '2026-03-03 01:00:03.882912+00', '2026-03-03 01:00:03.882912+00'),
	('approval:toss:refunded:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'refunded', '', '2026-03-03 01:00:03.882912+00', '2026-03-03 01:00:03.882912+00'),
	('approval:toss:taken-back:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'taken-back', '', '2026-03-03 01:00:03.922246+00', '2026-03-03 01:00:03.922246+00'),
	('approval:toss:taken-back:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'taken-back', '', '2026-03-03 01:00:03.922246+00', '2026-03-03 01:00:03.922246+00'),
	('refund:toss:lower-refund:0:8000', 'gateway', 'toss', -8000, 'KRW', 'refund', 'back', 'lower-refund', '', '2026-03-03 01:00:03.942769+00', '2026-03-03 01:00:03.942769+00'),
	('refund:toss:lower-refund:0:8000', 'sales', '', 8000, 'KRW', 'refund', 'back', 'lower-refund', '', '2026-03-03 01:00:03.942769+00', '2026-03-03 01:00:03.942769+00'),
	('approval:toss:lower-refund:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'lower-refund', '', '2026-03-03 01:00:03.942769+00', '2026-03-03 01:00:03.942769+00'),
	('approval:toss:lower-refund:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'lower-refund', '', '2026-03-03 01:00:03.942769+00', '2026-03-03 01:00:03.942769+00'),
	('approval:toss:recovered:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'recovered', '', '2026-03-03 01:00:03+00', '2026-03-03 01:00:03.957232+00'),
	('approval:toss:recovered:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'recovered', '', '2026-03-03 01:00:03+00', '2026-03-03 01:00:03.957232+00'),
	('refund:toss:refunded:0:8000', 'gateway', 'toss', -8000, 'KRW', 'refund', 'back', 'refunded', 'refund-4-1', '2026-03-03 01:00:03+00', '2026-03-03 01:00:04.093004+00'),
	('refund:toss:refunded:0:8000', 'sales', '', 8000, 'KRW', 'refund', 'back', 'refunded', 'refund-4-1', '2026-03-03 01:00:03+00', '2026-03-03 01:00:04.093004+00'),
	('approval:stripe:dollars:0:0', 'gateway', 'stripe', 1250, 'USD', 'approval', 'in', 'dollars', '', '2026-03-03 01:00:04.235487+00', '2026-03-03 01:00:04.235487+00'),
	('approval:stripe:dollars:0:0', 'sales', '', -1250, 'USD', 'approval', 'in', 'dollars', '', '2026-03-03 01:00:04.235487+00', '2026-03-03 01:00:04.235487+00'),
	('approval:toss:decided:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'decided', '', '2026-03-03 01:00:03.897228+00', '2026-03-03 01:00:04.559905+00'),
	('approval:toss:decided:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'decided', '', '2026-03-03 01:00:03.897228+00', '2026-03-03 01:00:04.559905+00'),
	('advance:a-adjusted:0', 'payouts', '', -90000, 'KRW', 'advance', '', 'a-adjusted', '', '2026-03-03 01:00:04.802297+00', '2026-03-03 01:00:04.802297+00'),
	('advance:a-adjusted:0', 'advances', 's-adjusted', 90000, 'KRW', 'advance', '', 'a-adjusted', '', '2026-03-03 01:00:04.802297+00', '2026-03-03 01:00:04.802297+00'),
	('repayment:a-adjusted:1', 'transfers', '', 10000, 'KRW', 'repayment', '', 'a-adjusted', '', '2026-03-03 01:00:04.823274+00', '2026-03-03 01:00:04.823274+00'),
	('repayment:a-adjusted:1', 'advances', 's-adjusted', -10000, 'KRW', 'repayment', '', 'a-adjusted', '', '2026-03-03 01:00:04.823274+00', '2026-03-03 01:00:04.823274+00'),
	('reduction:a-adjusted:2', 'reductions', '', 5000, 'KRW', 'reduction', '', 'a-adjusted', '', '2026-03-03 01:00:04.843797+00', '2026-03-03 01:00:04.843797+00'),
	('reduction:a-adjusted:2', 'advances', 's-adjusted', -5000, 'KRW', 'reduction', '', 'a-adjusted', '', '2026-03-03 01:00:04.843797+00', '2026-03-03 01:00:04.843797+00'),
	('advance:a-written-off:0', 'payouts', '', -7000, 'KRW', 'advance', '', 'a-written-off', '', '2026-03-03 01:00:04.899002+00', '2026-03-03 01:00:04.899002+00'),
	('advance:a-written-off:0', 'advances', 's-written-off', 7000, 'KRW', 'advance', '', 'a-written-off', '', '2026-03-03 01:00:04.899002+00', '2026-03-03 01:00:04.899002+00'),
	('write_off:a-written-off:1', 'write_offs', '', 7000, 'KRW', 'write_off', '', 'a-written-off', '', '2026-03-03 01:00:04.93105+00', '2026-03-03 01:00:04.93105+00'),
	('write_off:a-written-off:1', 'advances', 's-written-off', -7000, 'KRW', 'write_off', '', 'a-written-off', '', '2026-03-03 01:00:04.93105+00', '2026-03-03 01:00:04.93105+00'),
	('advance:a-held:0', 'payouts', '', -8000, 'KRW', 'advance', '', 'a-held', '', '2026-03-03 01:00:04.961372+00', '2026-03-03 01:00:04.961372+00'),
	('advance:a-held:0', 'advances', 's-held', 8000, 'KRW', 'advance', '', 'a-held', '', '2026-03-03 01:00:04.961372+00', '2026-03-03 01:00:04.961372+00'),
	('advance:a-collected:0', 'payouts', '', -50000, 'KRW', 'advance', '', 'a-collected', '', '2026-03-03 01:00:04.986793+00', '2026-03-03 01:00:04.986793+00'),
	('advance:a-collected:0', 'advances', 's-collected', 50000, 'KRW', 'advance', '', 'a-collected', '', '2026-03-03 01:00:04.986793+00', '2026-03-03 01:00:04.986793+00'),
	('advance:a-returned:0', 'payouts', '', -51000, 'KRW', 'advance', '', 'a-returned', '', '2026-03-03 01:00:04.998006+00', '2026-03-03 01:00:04.998006+00'),
	('advance:a-returned:0', 'advances', 's-returned', 51000, 'KRW', 'advance', '', 'a-returned', '', '2026-03-03 01:00:04.998006+00', '2026-03-03 01:00:04.998006+00'),
	('advance:a-excess:0', 'payouts', '', -52000, 'KRW', 'advance', '', 'a-excess', '', '2026-03-03 01:00:05.015638+00', '2026-03-03 01:00:05.015638+00'),
	('advance:a-excess:0', 'advances', 's-excess', 52000, 'KRW', 'advance', '', 'a-excess', '', '2026-03-03 01:00:05.015638+00', '2026-03-03 01:00:05.015638+00'),
	('advance:a-twice:0', 'payouts', '', -53000, 'KRW', 'advance', '', 'a-twice', '', '2026-03-03 01:00:05.034411+00', '2026-03-03 01:00:05.034411+00'),
	('advance:a-twice:0', 'advances', 's-twice', 53000, 'KRW', 'advance', '', 'a-twice', '', '2026-03-03 01:00:05.034411+00', '2026-03-03 01:00:05.034411+00'),
	('advance:a-given-back:0', 'payouts', '', -54000, 'KRW', 'advance', '', 'a-given-back', '', '2026-03-03 01:00:05.058065+00', '2026-03-03 01:00:05.058065+00'),
	('advance:a-given-back:0', 'advances', 's-given-back', 54000, 'KRW', 'advance', '', 'a-given-back', '', '2026-03-03 01:00:05.058065+00', '2026-03-03 01:00:05.058065+00'),
	('advance:a-unapplied:0', 'payouts', '', -55000, 'KRW', 'advance', '', 'a-unapplied', '', '2026-03-03 01:00:05.070717+00', '2026-03-03 01:00:05.070717+00'),
	('advance:a-unapplied:0', 'advances', 's-unapplied', 55000, 'KRW', 'advance', '', 'a-unapplied', '', '2026-03-03 01:00:05.070717+00', '2026-03-03 01:00:05.070717+00'),
	('advance:a-large:0', 'payouts', '', -2000000, 'KRW', 'advance', '', 'a-large', '', '2026-03-03 01:00:05.086214+00', '2026-03-03 01:00:05.086214+00'),
	('advance:a-large:0', 'advances', 's-large', 2000000, 'KRW', 'advance', '', 'a-large', '', '2026-03-03 01:00:05.086214+00', '2026-03-03 01:00:05.086214+00'),
	('advance:a-no-funds:0', 'payouts', '', -11000, 'KRW', 'advance', '', 'a-no-funds', '', '2026-03-03 01:00:05.147212+00', '2026-03-03 01:00:05.147212+00'),
	('advance:a-no-funds:0', 'advances', 's-no-funds', 11000, 'KRW', 'advance', '', 'a-no-funds', '', '2026-03-03 01:00:05.147212+00', '2026-03-03 01:00:05.147212+00'),
	('advance:a-closed:0', 'payouts', '', -12000, 'KRW', 'advance', '', 'a-closed', '', '2026-03-03 01:00:05.155971+00', '2026-03-03 01:00:05.155971+00'),
	('advance:a-closed:0', 'advances', 's-closed', 12000, 'KRW', 'advance', '', 'a-closed', '', '2026-03-03 01:00:05.155971+00', '2026-03-03 01:00:05.155971+00'),
	('repayment:a-excess:2', 'transfers', '', 30000, 'KRW', 'repayment', '', 'a-excess', '', '2026-03-03 01:00:05.669152+00', '2026-03-03 01:00:05.669152+00'),
	('repayment:a-excess:2', 'owed_to_seller', 's-excess', -30000, 'KRW', 'repayment', '', 'a-excess', '', '2026-03-03 01:00:05.669152+00', '2026-03-03 01:00:05.669152+00'),
	('advance:a-posted-late:0', 'payouts', '', -13000, 'KRW', 'advance', '', 'a-posted-late', '', '2026-03-03 01:00:05.743314+00', '2026-03-03 01:00:05.743314+00'),
	('advance:a-posted-late:0', 'advances', 's-posted-late', 13000, 'KRW', 'advance', '', 'a-posted-late', '', '2026-03-03 01:00:05.743314+00', '2026-03-03 01:00:05.743314+00'),
	('advance:a-unresolved:0', 'payouts', '', -14000, 'KRW', 'advance', '', 'a-unresolved', '', '2026-03-03 01:00:05.958746+00', '2026-03-03 01:00:05.958746+00'),
	('advance:a-unresolved:0', 'advances', 's-unresolved', 14000, 'KRW', 'advance', '', 'a-unresolved', '', '2026-03-03 01:00:05.958746+00', '2026-03-03 01:00:05.958746+00'),
	('advance:a-doubtful:0', 'payouts', '', -15000, 'KRW', 'advance', '', 'a-doubtful', '', '2026-03-03 01:00:05.976694+00', '2026-03-03 01:00:05.976694+00'),
	('advance:a-doubtful:0', 'advances', 's-doubtful', 15000, 'KRW', 'advance', '', 'a-doubtful', '', '2026-03-03 01:00:05.976694+00', '2026-03-03 01:00:05.976694+00'),
	('advance:a-late:0', 'payouts', '', -16000, 'KRW', 'advance', '', 'a-late', '', '2026-03-03 01:00:06.317407+00', '2026-03-03 01:00:06.317407+00'),
	('advance:a-late:0', 'advances', 's-late', 16000, 'KRW', 'advance', '', 'a-late', '', '2026-03-03 01:00:06.317407+00', '2026-03-03 01:00:06.317407+00'),
	('advance:a-dropped:0', 'payouts', '', -17000, 'KRW', 'advance', '', 'a-dropped', '', '2026-03-03 02:34:07.883716+00', '2026-03-03 02:34:07.883716+00'),
	('advance:a-dropped:0', 'advances', 's-dropped', 17000, 'KRW', 'advance', '', 'a-dropped', '', '2026-03-03 02:34:07.883716+00', '2026-03-03 02:34:07.883716+00'),
	('advance:a-confirmed:0', 'payouts', '', -18000, 'KRW', 'advance', '', 'a-confirmed', '', '2026-03-05 01:00:00.041275+00', '2026-03-05 01:00:00.041275+00'),
	('advance:a-confirmed:0', 'advances', 's-confirmed', 18000, 'KRW', 'advance', '', 'a-confirmed', '', '2026-03-05 01:00:00.041275+00', '2026-03-05 01:00:00.041275+00'),
	('advance:a-sending:0', 'payouts', '', -19000, 'KRW', 'advance', '', 'a-sending', '', '2026-03-05 01:00:00.467274+00', '2026-03-05 01:00:00.467274+00'),
	('advance:a-sending:0', 'advances', 's-sending', 19000, 'KRW', 'advance', '', 'a-sending', '', '2026-03-05 01:00:00.467274+00', '2026-03-05 01:00:00.467274+00'),
	('advance:a-planned:0', 'payouts', '', -20000, 'KRW', 'advance', '', 'a-planned', '', '2026-03-05 01:00:00.941246+00', '2026-03-05 01:00:00.941246+00'),
	('advance:a-planned:0', 'advances', 's-planned', 20000, 'KRW', 'advance', '', 'a-planned', '', '2026-03-05 01:00:00.941246+00', '2026-03-05 01:00:00.941246+00'),
	('advance:a-approved-run:0', 'payouts', '', -3000000, 'KRW', 'advance', '', 'a-approved-run', '', '2026-03-05 01:00:01.090199+00', '2026-03-05 01:00:01.090199+00'),
	('advance:a-approved-run:0', 'advances', 's-approved-run', 3000000, 'KRW', 'advance', '', 'a-approved-run', '', '2026-03-05 01:00:01.090199+00', '2026-03-05 01:00:01.090199+00'),
	('advance:a-waiting-run:0', 'payouts', '', -21000, 'KRW', 'advance', '', 'a-waiting-run', '', '2026-03-05 01:00:01.264178+00', '2026-03-05 01:00:01.264178+00'),
	('advance:a-waiting-run:0', 'advances', 's-waiting-run', 21000, 'KRW', 'advance', '', 'a-waiting-run', '', '2026-03-05 01:00:01.264178+00', '2026-03-05 01:00:01.264178+00'),
	('return:ZW4KN6QTXK:0', 'bank', 'main', -51000, 'KRW', 'return', 'back', 'ZW4KN6QTXK', '', '2026-03-05 02:01:03.64556+00', '2026-03-05 02:01:03.64556+00'),
	('return:ZW4KN6QTXK:0', 'advances', 's-returned', 51000, 'KRW', 'return', 'back', 'ZW4KN6QTXK', '', '2026-03-05 02:01:03.64556+00', '2026-03-05 02:01:03.64556+00'),
	('collection:Z6ZZFPQX8K:0', 'bank', 'main', 50000, 'KRW', 'collection', 'in', 'Z6ZZFPQX8K', '', '2026-03-03 01:00:05+00', '2026-03-03 01:00:05.577816+00'),
	('collection:Z6ZZFPQX8K:0', 'advances', 's-collected', -50000, 'KRW', 'collection', 'in', 'Z6ZZFPQX8K', '', '2026-03-03 01:00:05+00', '2026-03-03 01:00:05.577816+00'),
	('collection:ZW4KN6QTXK:0', 'bank', 'main', 51000, 'KRW', 'collection', 'in', 'ZW4KN6QTXK', '', '2026-03-03 01:00:05+00', '2026-03-03 01:00:05.577983+00'),
	('collection:ZW4KN6QTXK:0', 'advances', 's-returned', -51000, 'KRW', 'collection', 'in', 'ZW4KN6QTXK', '', '2026-03-03 01:00:05+00', '2026-03-03 01:00:05.577983+00'),
	('collection:ZXZ67D9TCR:0', 'bank', 'main', 53000, 'KRW', 'collection', 'in', 'ZXZ67D9TCR', '', '2026-03-03 01:00:05+00', '2026-03-03 01:00:05.578159+00'),
	('collection:ZXZ67D9TCR:0', 'advances', 's-twice', -53000, 'KRW', 'collection', 'in', 'ZXZ67D9TCR', '', '2026-03-03 01:00:05+00', '2026-03-03 01:00:05.578159+00'),
	('collection:ZP4TAR99AG:0', 'bank', 'main', 2000000, 'KRW', 'collection', 'in', 'ZP4TAR99AG', '', '2026-03-03 01:00:05+00', '2026-03-03 01:00:05.577924+00'),
	('collection:ZP4TAR99AG:0', 'advances', 's-large', -2000000, 'KRW', 'collection', 'in', 'ZP4TAR99AG', '', '2026-03-03 01:00:05+00', '2026-03-03 01:00:05.577924+00'),
	('collection:ZAMCVXSSK1:0', 'bank', 'main', 52000, 'KRW', 'collection', 'in', 'ZAMCVXSSK1', '', '2026-03-03 01:00:05+00', '2026-03-03 01:00:05.582788+00'),
	('collection:ZAMCVXSSK1:0', 'advances', 's-excess', -52000, 'KRW', 'collection', 'in', 'ZAMCVXSSK1', '', '2026-03-03 01:00:05+00', '2026-03-03 01:00:05.582788+00'),
	('collection:ZNH485D3TQ:0', 'bank', 'main', 13000, 'KRW', 'collection', 'in', 'ZNH485D3TQ', '', '2026-03-03 01:00:05+00', '2026-03-03 01:00:06.052054+00'),
	('collection:ZNH485D3TQ:0', 'advances', 's-posted-late', -13000, 'KRW', 'collection', 'in', 'ZNH485D3TQ', '', '2026-03-03 01:00:05+00', '2026-03-03 01:00:06.052054+00'),
	('collection:ZG4JQ5PWCD:0', 'bank', 'main', 54000, 'KRW', 'collection', 'in', 'ZG4JQ5PWCD', '', '2026-03-03 01:00:05+00', '2026-03-03 01:00:05.578075+00'),
	('collection:ZG4JQ5PWCD:0', 'advances', 's-given-back', -54000, 'KRW', 'collection', 'in', 'ZG4JQ5PWCD', '', '2026-03-03 01:00:05+00', '2026-03-03 01:00:05.578075+00'),
	('approval:stripe:after-outage:0:0', 'gateway', 'stripe', 9000, 'KRW', 'approval', 'in', 'after-outage', '', '2026-03-03 02:32:07+00', '2026-03-03 02:34:07.579294+00'),
	('approval:stripe:after-outage:0:0', 'sales', '', -9000, 'KRW', 'approval', 'in', 'after-outage', '', '2026-03-03 02:32:07+00', '2026-03-03 02:34:07.579294+00'),
	('approval:stripe:in-outage:0:0', 'gateway', 'stripe', 9000, 'KRW', 'approval', 'in', 'in-outage', '', '2026-03-03 01:31:07+00', '2026-03-03 02:34:07.662095+00'),
	('approval:stripe:in-outage:0:0', 'sales', '', -9000, 'KRW', 'approval', 'in', 'in-outage', '', '2026-03-03 01:31:07+00', '2026-03-03 02:34:07.662095+00'),
	('approval:nicepay:tied:0:0', 'gateway', 'nicepay', 1000, 'KRW', 'approval', 'in', 'tied', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:08.573992+00'),
	('approval:nicepay:tied:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'tied', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:08.573992+00'),
	('approval:nicepay:only-ours:0:0', 'gateway', 'nicepay', 2000, 'KRW', 'approval', 'in', 'only-ours', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:08.573992+00'),
	('approval:nicepay:only-ours:0:0', 'sales', '', -2000, 'KRW', 'approval', 'in', 'only-ours', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:08.573992+00'),
	('approval:nicepay:differs:0:0', 'gateway', 'nicepay', 3000, 'KRW', 'approval', 'in', 'differs', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:08.573992+00'),
	('approval:nicepay:differs:0:0', 'sales', '', -3000, 'KRW', 'approval', 'in', 'differs', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:08.573992+00'),
	('approval:nicepay:our-name:0:0', 'gateway', 'nicepay', 4000, 'KRW', 'approval', 'in', 'our-name', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:08.573992+00'),
	('approval:nicepay:our-name:0:0', 'sales', '', -4000, 'KRW', 'approval', 'in', 'our-name', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:08.573992+00'),
	('collection:ZPTH0FPC9F:0', 'bank', 'main', 17000, 'KRW', 'collection', 'in', 'ZPTH0FPC9F', '', '2026-03-05 01:00:00+00', '2026-03-05 01:00:00.410272+00'),
	('collection:ZPTH0FPC9F:0', 'advances', 's-dropped', -17000, 'KRW', 'collection', 'in', 'ZPTH0FPC9F', '', '2026-03-05 01:00:00+00', '2026-03-05 01:00:00.410272+00');
INSERT INTO public.notifications VALUES
	('toss', 'refunded', '5c5041d80f904ebc5dffd22271b9896c', 'PARTIAL_CANCELED', '2026-03-03 01:00:03.969756+00'),
	('toss', 'paid-after-all', '15a8429939775656efee555462d5db2f', 'DONE', '2026-03-03 01:00:03.990399+00'),
	('toss', 'taken-back', '5e9a449d6020f806a83a8452ef7c8bda', 'ABORTED', '2026-03-03 01:00:03.999261+00'),
	('toss', 'lower-refund', '7de01795974d47b498bffb3eef8e8279', 'PARTIAL_CANCELED', '2026-03-03 01:00:04.052623+00'),
	('toss', 'notified', '3997d2eecc778176069b23190b5e957e', 'DONE', '2026-03-05 01:00:01.423133+00');
INSERT INTO public.outages VALUES
	('alerts', 'unavailable', 'HTTP 502', '2026-03-03 01:00:04.636904+00', '2026-03-05 02:02:01.812871+00'),
	('events', 'unavailable', 'HTTP 502', '2026-03-03 01:00:04.036703+00', '2026-03-05 02:02:01.819127+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(1, '7df1a41e-f241-4f6e-a344-2ecf8321a12e', 'alerts', 'pause:main', 'pause', '{"kind":"pause","source":"main","pause":{"bank":"main","paused_at":"2026-03-03T01:00:02.565863Z","paused_by":"operator-1","cause":"person","reason":"a trial of the switch"}}', '2026-03-03 01:00:02.565863+00', '2026-03-03 01:00:02.683541+00'),
	(2, '80ed3dfe-46d6-4b7c-bf8d-6b5ec6447441', 'alerts', 'pause:main', 'pause', '{"kind":"pause","source":"main","pause":{"bank":"main","paused_at":null,"paused_by":"operator-1"}}', '2026-03-03 01:00:02.689219+00', '2026-03-03 01:00:02.76973+00'),
	(6, '23761fe1-4014-4e3b-a3e1-68d56fd409e0', 'events', 'payment:portone:silent-3', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:02.985667Z","data":{"gateway":"portone","order_id":"silent-3","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:02.877792Z","approved_at":"2026-03-03T01:00:02.877206Z","gateway_ref":"attempt-4","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:02.985667Z"}}', '2026-03-03 01:00:02.985667+00', '2026-03-03 01:00:03.223396+00'),
	(7, 'ae851819-9c9a-4ed4-8a9b-15b5adab0f72', 'events', 'payment:portone:silent-2', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:02.999533Z","data":{"gateway":"portone","order_id":"silent-2","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:02.875551Z","approved_at":"2026-03-03T01:00:02.872087Z","gateway_ref":"attempt-3","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:02.999533Z"}}', '2026-03-03 01:00:02.999533+00', '2026-03-03 01:00:03.248085+00'),
	(8, '3206293c-f206-4cc0-9330-85f94d3479ea', 'events', 'payment:portone:silent-5', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.090591Z","data":{"gateway":"portone","order_id":"silent-5","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:02.936617Z","approved_at":"2026-03-03T01:00:02.935688Z","gateway_ref":"attempt-6","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.090591Z"}}', '2026-03-03 01:00:03.090591+00', '2026-03-03 01:00:03.337428+00'),
	(5, 'd0a880e5-10d6-4681-a4e2-4f799d79de8a', 'events', 'payment:portone:silent-4', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:02.98647Z","data":{"gateway":"portone","order_id":"silent-4","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:02.91619Z","approved_at":"2026-03-03T01:00:02.904596Z","gateway_ref":"attempt-5","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:02.98647Z"}}', '2026-03-03 01:00:02.98647+00', '2026-03-03 01:00:03.323451+00'),
	(10, 'f7044248-7a6b-4dd0-99d7-b4e807638723', 'events', 'payment:portone:silent-9', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.144024Z","data":{"gateway":"portone","order_id":"silent-9","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.016632Z","approved_at":"2026-03-03T01:00:02.999272Z","gateway_ref":"attempt-10","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.144024Z"}}', '2026-03-03 01:00:03.144024+00', '2026-03-03 01:00:03.38803+00'),
	(9, 'b59fb546-b7ad-4c20-8d09-72711e6137d7', 'events', 'payment:portone:silent-10', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.143752Z","data":{"gateway":"portone","order_id":"silent-10","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.031677Z","approved_at":"2026-03-03T01:00:03.026828Z","gateway_ref":"attempt-11","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.143752Z"}}', '2026-03-03 01:00:03.143752+00', '2026-03-03 01:00:03.361009+00'),
	(11, 'e76f0ec2-8ef0-4b84-bd21-5591fb2ade5f', 'events', 'payment:portone:silent-7', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.155906Z","data":{"gateway":"portone","order_id":"silent-7","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:02.973018Z","approved_at":"2026-03-03T01:00:02.972239Z","gateway_ref":"attempt-8","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.155906Z"}}', '2026-03-03 01:00:03.155906+00', '2026-03-03 01:00:03.400457+00'),
	(3, '3464b0e3-df44-436e-aeb5-f87849a24e32', 'events', 'payment:portone:silent-0', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:02.945821Z","data":{"gateway":"portone","order_id":"silent-0","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:02.849029Z","approved_at":"2026-03-03T01:00:02.844562Z","gateway_ref":"attempt-1","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:02.945821Z"}}', '2026-03-03 01:00:02.945821+00', '2026-03-03 01:00:03.32352+00'),
	(15, '82d49a9c-6d1c-48fb-8ebe-83eb7bd20b81', 'events', 'payment:portone:silent-12', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.14417Z","data":{"gateway":"portone","order_id":"silent-12","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.047795Z","approved_at":"2026-03-03T01:00:03.039146Z","gateway_ref":"attempt-13","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.14417Z"}}', '2026-03-03 01:00:03.14417+00', '2026-03-03 01:00:03.417142+00'),
	(13, 'a5e6060a-7232-49a7-9ab2-01a919729b36', 'events', 'payment:portone:silent-11', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.156344Z","data":{"gateway":"portone","order_id":"silent-11","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.036454Z","approved_at":"2026-03-03T01:00:03.034982Z","gateway_ref":"attempt-12","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.156344Z"}}', '2026-03-03 01:00:03.156344+00', '2026-03-03 01:00:03.426879+00'),
	(14, '80c765b1-9998-4e55-b016-01bbd99136db', 'events', 'payment:portone:silent-8', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.156015Z","data":{"gateway":"portone","order_id":"silent-8","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:02.975081Z","approved_at":"2026-03-03T01:00:02.97439Z","gateway_ref":"attempt-9","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.156015Z"}}', '2026-03-03 01:00:03.156015+00', '2026-03-03 01:00:03.427363+00'),
	(16, 'fa15e9de-d9cc-4593-a7b8-e54ce51fc496', 'events', 'payment:portone:silent-13', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.299905Z","data":{"gateway":"portone","order_id":"silent-13","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.057378Z","approved_at":"2026-03-03T01:00:03.056547Z","gateway_ref":"attempt-14","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.299905Z"}}', '2026-03-03 01:00:03.299905+00', '2026-03-03 01:00:03.486006+00'),
	(25, '31dc9468-289c-4dd8-b0eb-635b510aef49', 'alerts', 'dead_letter:events', 'dead_letter', '{"kind":"dead_letter","source":"events","subject":"outbox:deliver payment:toss:event-refused","cause":"payment.approved was refused with HTTP 422"}', '2026-03-03 01:00:03.776699+00', NULL),
	(33, 'c63c26f9-925c-4eb7-957c-6fca3aa5a88b', 'events', 'payment:toss:declined', 'payment.failed', '{"type":"payment.failed","timestamp":"2026-03-03T01:00:03.980548Z","data":{"gateway":"toss","order_id":"declined","amount":48000,"currency":"KRW","status":"failed","origin":"checkout","requested_at":"2026-03-03T01:00:03.871496Z","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.980548Z"}}', '2026-03-03 01:00:03.980548+00', NULL),
	(53, '8e172d2d-5b2e-45c2-92f3-40a37b1e288c', 'alerts', 'unread_queue:', 'unread_queue', '{"kind":"unread_queue","subject":"gateway-misspelt","count":1}', '2026-03-03 01:00:04.697566+00', NULL),
	(4, 'aaa61cc7-2166-4e86-9d67-d351550668a8', 'events', 'payment:portone:silent-1', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:02.986267Z","data":{"gateway":"portone","order_id":"silent-1","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:02.870152Z","approved_at":"2026-03-03T01:00:02.86717Z","gateway_ref":"attempt-2","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:02.986267Z"}}', '2026-03-03 01:00:02.986267+00', '2026-03-03 01:00:03.32453+00'),
	(12, 'a9875fb7-bdcb-453a-8d72-8c7f79ea01be', 'events', 'payment:portone:silent-6', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.155673Z","data":{"gateway":"portone","order_id":"silent-6","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:02.96222Z","approved_at":"2026-03-03T01:00:02.952275Z","gateway_ref":"attempt-7","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.155673Z"}}', '2026-03-03 01:00:03.155673+00', '2026-03-03 01:00:03.392334+00'),
	(18, '8f1a19a4-f81a-407e-96b8-e3148a5b544a', 'events', 'payment:portone:silent-15', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.313713Z","data":{"gateway":"portone","order_id":"silent-15","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.074464Z","approved_at":"2026-03-03T01:00:03.073356Z","gateway_ref":"attempt-16","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.313713Z"}}', '2026-03-03 01:00:03.313713+00', '2026-03-03 01:00:03.454467+00'),
	(17, '6eff6977-5201-450a-8b2c-4831ad47ab24', 'events', 'payment:portone:silent-14', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.307354Z","data":{"gateway":"portone","order_id":"silent-14","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.067653Z","approved_at":"2026-03-03T01:00:03.066302Z","gateway_ref":"attempt-15","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.307354Z"}}', '2026-03-03 01:00:03.307354+00', '2026-03-03 01:00:03.455517+00'),
	(22, '79ab38eb-28a3-405a-85eb-e59231848eee', 'events', 'payment:portone:silent-19', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.45262Z","data":{"gateway":"portone","order_id":"silent-19","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.182113Z","approved_at":"2026-03-03T01:00:03.165611Z","gateway_ref":"attempt-20","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.45262Z"}}', '2026-03-03 01:00:03.45262+00', '2026-03-03 01:00:03.565293+00'),
	(65, '6e607d9a-0ba6-483e-8c7f-16b6681a7e20', 'events', 'advance:collection:a-twice', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:05.578159Z","data":{"id":"a-twice","seller_id":"s-twice","amount":53000,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":53000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false}}', '2026-03-03 01:00:05.578159+00', NULL),
	(95, '7c7a1769-b024-4856-b45e-cb1cc24f023e', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":15,"version":1,"kind":"late_success","topic":"withdrawal","source":"main","reference":"ZR4J0R847H","status":"open","code":"A0000/000","amount":16000,"currency":"KRW","evidence":{"ours":{"status":"failed","reference":"a-late","money":{"amount":16000,"currency":"KRW"},"at":"2026-03-03T01:00:06.470092Z","provider_ref":"M000000001U77P0JV5M1"},"outside":{"status":"approved","money":{"amount":16000,"currency":"KRW"}}},"actions":["book_outside","accept"],"opened_at":"2026-03-04T03:34:08.213084Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:08.213084+00', NULL),
	(96, 'e5c346cc-909e-4e86-90a3-6c51fe1380f2', 'events', 'withdrawal:main:ZR4J0R847H', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:08.213084Z","data":{"id":15,"version":1,"kind":"late_success","topic":"withdrawal","source":"main","reference":"ZR4J0R847H","status":"open","code":"A0000/000","amount":16000,"currency":"KRW","evidence":{"ours":{"status":"failed","reference":"a-late","money":{"amount":16000,"currency":"KRW"},"at":"2026-03-03T01:00:06.470092Z","provider_ref":"M000000001U77P0JV5M1"},"outside":{"status":"approved","money":{"amount":16000,"currency":"KRW"}}},"actions":["book_outside","accept"],"opened_at":"2026-03-04T03:34:08.213084Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:08.213084+00', NULL),
	(113, '5366721f-cbf5-47ce-9900-ecb5e248dda2', 'events', 'advance:collection:a-no-funds', 'withdrawal.failed', '{"type":"withdrawal.failed","timestamp":"2026-03-05T01:00:00.296691Z","data":{"reference":"ZQSJJSFECX","bank":"main","advance_id":"a-no-funds","seller_id":"s-no-funds","amount":11000,"currency":"KRW","day":"2026-03-05","status":"failed","refusal":"no_funds","code":"A0002/453","send_code":"A0002/453","bank_ref":"M000000001U9E38ULOKI","planned_at":"2026-03-05T01:00:00.135616Z","sent_at":"2026-03-05T01:00:00.278481Z","in_review":false}}', '2026-03-05 01:00:00.296691+00', NULL),
	(20, '0471f4d0-69f8-4a41-adbd-fd96e6c7a7bb', 'events', 'payment:portone:silent-16', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.31399Z","data":{"gateway":"portone","order_id":"silent-16","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.083302Z","approved_at":"2026-03-03T01:00:03.082073Z","gateway_ref":"attempt-17","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.31399Z"}}', '2026-03-03 01:00:03.31399+00', '2026-03-03 01:00:03.455611+00'),
	(19, 'd71fbb9a-ea7d-45bb-b718-741857833669', 'events', 'payment:portone:silent-17', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.300095Z","data":{"gateway":"portone","order_id":"silent-17","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.093686Z","approved_at":"2026-03-03T01:00:03.087061Z","gateway_ref":"attempt-18","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.300095Z"}}', '2026-03-03 01:00:03.300095+00', '2026-03-03 01:00:03.483862+00'),
	(23, 'e8b77953-0116-4743-8893-527246853482', 'alerts', 'notification_drift:portone', 'notification_drift', '{"kind":"notification_drift","source":"portone","habit":{"gateway":"portone","origin":"checkout","declared":true,"notifying":false,"sample":20,"notified":0}}', '2026-03-03 01:00:03.546227+00', NULL),
	(21, '8952e26f-7c71-4e0d-8b1f-e74b8a3dc1fd', 'events', 'payment:portone:silent-18', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.421642Z","data":{"gateway":"portone","order_id":"silent-18","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.134574Z","approved_at":"2026-03-03T01:00:03.112764Z","gateway_ref":"attempt-19","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.421642Z"}}', '2026-03-03 01:00:03.421642+00', '2026-03-03 01:00:03.565215+00'),
	(24, '2649a028-d4b5-4468-bb3e-f257cf632a84', 'events', 'payment:toss:event-refused', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.581402Z","data":{"gateway":"toss","order_id":"event-refused","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.581402Z","approved_at":"2026-03-03T01:00:03.581402Z","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:03.581402Z"}}', '2026-03-03 01:00:03.581402+00', NULL),
	(26, '0b3a50e0-65ac-4db2-944d-4609720f6956', 'events', 'payment:toss:cancelled', 'payment.cancelled', '{"type":"payment.cancelled","timestamp":"2026-03-03T01:00:03.876765Z","data":{"gateway":"toss","order_id":"cancelled","amount":48000,"currency":"KRW","status":"cancelled","origin":"checkout","requested_at":"2026-03-03T01:00:03.876765Z","approved_at":"2026-03-03T01:00:03.876765Z","cancelled_amount":48000,"cancelled_at":"2026-03-03T01:00:03.876765Z","attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:03.876765Z"}}', '2026-03-03 01:00:03.876765+00', NULL),
	(27, '9f8e3c61-9f7e-4368-a526-551ff0f08c45', 'events', 'payment:toss:refunded', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.882912Z","data":{"gateway":"toss","order_id":"refunded","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.882912Z","approved_at":"2026-03-03T01:00:03.882912Z","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:03.882912Z"}}', '2026-03-03 01:00:03.882912+00', NULL),
	(28, '67d2bac7-a575-4c74-b805-066c86e7485d', 'events', 'payment:toss:paid-after-all', 'payment.failed', '{"type":"payment.failed","timestamp":"2026-03-03T01:00:03.91363Z","data":{"gateway":"toss","order_id":"paid-after-all","amount":48000,"currency":"KRW","status":"failed","origin":"checkout","requested_at":"2026-03-03T01:00:03.91363Z","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:03.91363Z"}}', '2026-03-03 01:00:03.91363+00', NULL),
	(29, 'c06b84ac-585f-44ed-a8b8-a01a614227b5', 'events', 'payment:toss:taken-back', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.922246Z","data":{"gateway":"toss","order_id":"taken-back","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.922246Z","approved_at":"2026-03-03T01:00:03.922246Z","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:03.922246Z"}}', '2026-03-03 01:00:03.922246+00', NULL),
	(30, '11f44052-07b3-474c-901c-a85bdb995c20', 'events', 'payment:toss:lower-refund', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.942769Z","data":{"gateway":"toss","order_id":"lower-refund","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.942769Z","approved_at":"2026-03-03T01:00:03.942769Z","cancelled_amount":8000,"cancelled_at":"2026-03-03T01:00:03.942769Z","attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:03.942769Z"}}', '2026-03-03 01:00:03.942769+00', NULL),
	(31, '789103c9-ba58-445a-adf3-83a5d306f3b6', 'events', 'payment:toss:lower-refund', 'payment.refunded', '{"type":"payment.refunded","timestamp":"2026-03-03T01:00:03.942769Z","data":{"gateway":"toss","order_id":"lower-refund","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.942769Z","approved_at":"2026-03-03T01:00:03.942769Z","cancelled_amount":8000,"cancelled_at":"2026-03-03T01:00:03.942769Z","attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:03.942769Z"}}', '2026-03-03 01:00:03.942769+00', NULL),
	(32, 'f03251bc-affd-4a1e-93cb-16be8bcd4b62', 'events', 'payment:toss:recovered', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:03.957232Z","data":{"gateway":"toss","order_id":"recovered","amount":48000,"currency":"KRW","status":"approved","origin":"recurring","requested_at":"2026-03-03T01:00:03.867145Z","approved_at":"2026-03-03T01:00:03Z","gateway_ref":"tpay-1","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:03.957232Z"}}', '2026-03-03 01:00:03.957232+00', NULL),
	(34, '6b25ff30-9393-4cc5-b4f0-0b7080ad0abd', 'alerts', 'outage:events', 'outage_began', '{"kind":"outage_began","source":"events","outage":{"source":"events","kind":"unavailable","cause":"HTTP 502","since":"2026-03-03T01:00:04.036703Z"}}', '2026-03-03 01:00:04.036703+00', NULL),
	(36, 'c3fa45bb-532c-4283-86fe-bdef756d6ffc', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":1,"version":1,"kind":"payment_mismatch","topic":"payment","source":"toss","reference":"other-amount","status":"open","code":"DONE","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"other-amount","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:03.91195Z"},"outside":{"status":"approved","reference":"other-amount","money":{"amount":4800,"currency":"KRW"},"at":"2026-03-03T01:00:03Z","provider_ref":"tpay-7"}},"actions":["book_outside","mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:04.032124Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:04.032124+00', NULL),
	(37, 'edcad8d5-f81b-4f8d-80a8-e51f7d36d482', 'events', 'payment:toss:other-amount', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:04.032124Z","data":{"id":1,"version":1,"kind":"payment_mismatch","topic":"payment","source":"toss","reference":"other-amount","status":"open","code":"DONE","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"other-amount","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:03.91195Z"},"outside":{"status":"approved","reference":"other-amount","money":{"amount":4800,"currency":"KRW"},"at":"2026-03-03T01:00:03Z","provider_ref":"tpay-7"}},"actions":["book_outside","mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:04.032124Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:04.032124+00', NULL),
	(35, '99989e5b-3a61-484d-97d7-2babc5e96cf5', 'events', 'payment:toss:refunded', 'payment.refunded', '{"type":"payment.refunded","timestamp":"2026-03-03T01:00:04.093004Z","data":{"gateway":"toss","order_id":"refunded","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.882912Z","approved_at":"2026-03-03T01:00:03.882912Z","gateway_ref":"tpay-4","cancelled_amount":8000,"cancelled_at":"2026-03-03T01:00:03Z","attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:03.882912Z"}}', '2026-03-03 01:00:04.093004+00', NULL),
	(68, '36ff11de-fce6-4bfa-a458-623e2d69612a', 'events', 'advance:collection:a-given-back', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:05.578075Z","data":{"id":"a-given-back","seller_id":"s-given-back","amount":54000,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":54000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false}}', '2026-03-03 01:00:05.578075+00', NULL),
	(79, '9a2e1225-bbc8-4f4a-b009-09d8ce8fdec9', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":12,"version":1,"kind":"unresolved_withdrawal","topic":"withdrawal","source":"main","reference":"ZSX3B9X3GF","status":"open","code":"A0310","amount":14000,"currency":"KRW","evidence":{"ours":{"status":"sending","reference":"a-unresolved","money":{"amount":14000,"currency":"KRW"},"at":"2026-03-03T01:00:06.219106Z","provider_ref":"M000000001U4CLIRHBVB"},"outside":{"status":"not_found","at":"2026-03-03T01:31:06.927674Z"},"cause":"no final answer: not_found A0310","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:31:06.932246Z","decisions":[],"precedents":[]}}', '2026-03-03 01:31:06.932246+00', NULL),
	(80, 'fd980b33-7a63-43eb-bdaa-8a0a5e5cbfc3', 'events', 'withdrawal:main:ZSX3B9X3GF', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:31:06.932246Z","data":{"id":12,"version":1,"kind":"unresolved_withdrawal","topic":"withdrawal","source":"main","reference":"ZSX3B9X3GF","status":"open","code":"A0310","amount":14000,"currency":"KRW","evidence":{"ours":{"status":"sending","reference":"a-unresolved","money":{"amount":14000,"currency":"KRW"},"at":"2026-03-03T01:00:06.219106Z","provider_ref":"M000000001U4CLIRHBVB"},"outside":{"status":"not_found","at":"2026-03-03T01:31:06.927674Z"},"cause":"no final answer: not_found A0310","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:31:06.932246Z","decisions":[],"precedents":[]}}', '2026-03-03 01:31:06.932246+00', NULL),
	(83, 'cb5e0bc4-5fe6-45d8-bd17-637a9e15567b', 'alerts', 'outage:stripe', 'outage_began', '{"kind":"outage_began","source":"stripe","outage":{"source":"stripe","kind":"unavailable","cause":"HTTP 500","since":"2026-03-03T01:31:07.174713Z"}}', '2026-03-03 01:31:07.174713+00', NULL),
	(94, 'c89684fc-ce7f-41cd-88fc-a2776c907266', 'alerts', 'broken_books:', 'broken_books', '{"kind":"broken_books","count":2,"discrepancies":[{"subject":"seller s-held","figure":"owed_to_seller","stored":1,"expected":0,"against":"the journal"},{"subject":"seller s-held","figure":"owed_to_seller","stored":1,"expected":0,"against":"the advances"}]}', '2026-03-04 03:34:08.215139+00', NULL),
	(101, '9edf5098-11d1-45aa-b9f0-764cb607dc46', 'events', 'difference_in:nicepay:accepted', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:08.769738Z","data":{"id":16,"version":1,"kind":"missing_in_ledger","topic":"difference_in","source":"nicepay","reference":"accepted","status":"open","code":"","amount":6000,"currency":"KRW","evidence":{"outside":{"money":{"amount":6000,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"signature":"1 6000 KRW 0 0  1772496000.000000"},"actions":["book_outside","pair","accept"],"opened_at":"2026-03-04T03:34:08.769738Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:08.769738+00', NULL),
	(102, 'b20c8038-9384-4612-a8b7-b03f122d6ece', 'events', 'difference_in:nicepay:only-theirs', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:08.769738Z","data":{"id":17,"version":1,"kind":"missing_in_ledger","topic":"difference_in","source":"nicepay","reference":"only-theirs","status":"open","code":"","amount":5000,"currency":"KRW","evidence":{"outside":{"money":{"amount":5000,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"signature":"1 5000 KRW 0 0  1772496000.000000"},"actions":["book_outside","pair","accept"],"opened_at":"2026-03-04T03:34:08.769738Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:08.769738+00', NULL),
	(103, 'e5b17e71-ace9-43fa-b6c0-e244d7a89fbc', 'events', 'difference_in:nicepay:our-name', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:08.769738Z","data":{"id":18,"version":1,"kind":"missing_outside","topic":"difference_in","source":"nicepay","reference":"our-name","status":"open","code":"","amount":4000,"currency":"KRW","evidence":{"ours":{"status":"booked","money":{"amount":4000,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"signature":"0 0  1 4000 KRW 1772496000.000000"},"actions":["reverse_ours","accept"],"opened_at":"2026-03-04T03:34:08.769738Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:08.769738+00', NULL),
	(104, '42c0b8fa-ab95-412a-86ce-e3976202ff4c', 'events', 'difference_in:nicepay:their-name', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:08.769738Z","data":{"id":19,"version":1,"kind":"missing_in_ledger","topic":"difference_in","source":"nicepay","reference":"their-name","status":"open","code":"","amount":4000,"currency":"KRW","evidence":{"outside":{"money":{"amount":4000,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"partner":{"status":"booked","reference":"our-name","money":{"amount":4000,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"signature":"1 4000 KRW 0 0  1772496000.000000"},"actions":["pair","book_outside","accept"],"opened_at":"2026-03-04T03:34:08.769738Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:08.769738+00', NULL),
	(105, '8dbb56b9-9541-424b-b153-0904f1807e67', 'events', 'difference_in:nicepay:only-ours', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:08.769738Z","data":{"id":20,"version":1,"kind":"missing_outside","topic":"difference_in","source":"nicepay","reference":"only-ours","status":"open","code":"","amount":2000,"currency":"KRW","evidence":{"ours":{"status":"booked","money":{"amount":2000,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"signature":"0 0  1 2000 KRW 1772496000.000000"},"actions":["reverse_ours","accept"],"opened_at":"2026-03-04T03:34:08.769738Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:08.769738+00', NULL),
	(38, 'd60aaa94-ddcc-411c-b286-3a366901dc2d', 'events', 'payment:stripe:dollars', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:04.235487Z","data":{"gateway":"stripe","order_id":"dollars","amount":1250,"currency":"USD","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:04.235487Z","approved_at":"2026-03-03T01:00:04.235487Z","gateway_ref":"pi_1","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:04.235487Z"}}', '2026-03-03 01:00:04.235487+00', NULL),
	(49, 'ed3fe2c8-0f36-4bad-9b20-ae871c12c884', 'events', 'payment:toss:decided', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:04.559905Z","data":{"gateway":"toss","order_id":"decided","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:03.897228Z","approved_at":"2026-03-03T01:00:03.897228Z","gateway_ref":"pay-7","cancelled_amount":0,"attempts":3,"in_review":false,"settled_by":"person","settled_at":"2026-03-03T01:00:04.559905Z"}}', '2026-03-03 01:00:04.559905+00', NULL),
	(55, 'abf5c76b-ce7f-40ab-a399-2669037e34c7', 'events', 'advance:collection:a-adjusted', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:04.823274Z","data":{"id":"a-adjusted","seller_id":"s-adjusted","amount":90000,"currency":"KRW","due_on":"2026-03-03","status":"open","collected_amount":10000,"reduced_amount":0,"written_off_amount":0,"outstanding":80000,"owed_to_seller":0,"in_review":false}}', '2026-03-03 01:00:04.823274+00', NULL),
	(56, 'be6c7d35-bc37-4a4b-a8af-47d2130f536c', 'events', 'advance:collection:a-adjusted', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:04.843797Z","data":{"id":"a-adjusted","seller_id":"s-adjusted","amount":90000,"currency":"KRW","due_on":"2026-03-03","status":"open","collected_amount":10000,"reduced_amount":5000,"written_off_amount":0,"outstanding":75000,"owed_to_seller":0,"in_review":false}}', '2026-03-03 01:00:04.843797+00', NULL),
	(57, '99077ce5-758d-4232-8545-281101f936ff', 'events', 'advance:collection:a-adjusted', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:04.851995Z","data":{"id":"a-adjusted","seller_id":"s-adjusted","amount":90000,"currency":"KRW","due_on":"2026-04-01","status":"open","collected_amount":10000,"reduced_amount":5000,"written_off_amount":0,"outstanding":75000,"owed_to_seller":0,"in_review":false}}', '2026-03-03 01:00:04.851995+00', NULL),
	(58, 'f1eeb23a-711c-473e-a41d-7d225f0b9d2d', 'events', 'advance:collection:a-written-off', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:04.93105Z","data":{"id":"a-written-off","seller_id":"s-written-off","amount":7000,"currency":"KRW","due_on":"2026-03-03","status":"written_off","collected_amount":0,"reduced_amount":0,"written_off_amount":7000,"outstanding":0,"owed_to_seller":0,"in_review":false}}', '2026-03-03 01:00:04.93105+00', NULL),
	(70, 'cc6cfdbe-a0a4-4a60-9c23-66c6d83478c9', 'events', 'advance:collection:a-excess', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:05.669152Z","data":{"id":"a-excess","seller_id":"s-excess","amount":52000,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":52000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":30000,"in_review":true}}', '2026-03-03 01:00:05.669152+00', NULL),
	(71, '7b738305-c355-499c-9960-fefbaa74f7a1', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":9,"version":1,"kind":"excess_collected","topic":"excess","source":"collection","reference":"a-excess","status":"open","code":"","amount":30000,"currency":"KRW","evidence":{"ours":{"status":"owed_to_seller","reference":"s-excess","money":{"amount":30000,"currency":"KRW"}}},"actions":["mark_paid_back"],"opened_at":"2026-03-03T01:00:05.669152Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:05.669152+00', NULL),
	(72, '24f62f48-59a6-405d-a456-9bcc0de543c6', 'events', 'excess:collection:a-excess', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:05.669152Z","data":{"id":9,"version":1,"kind":"excess_collected","topic":"excess","source":"collection","reference":"a-excess","status":"open","code":"","amount":30000,"currency":"KRW","evidence":{"ours":{"status":"owed_to_seller","reference":"s-excess","money":{"amount":30000,"currency":"KRW"}}},"actions":["mark_paid_back"],"opened_at":"2026-03-03T01:00:05.669152Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:05.669152+00', NULL),
	(81, '6c6ef197-8ce6-4a29-ad59-ab84253a605f', 'events', 'advance:collection:a-doubtful', 'withdrawal.failed', '{"type":"withdrawal.failed","timestamp":"2026-03-03T01:31:07.032686Z","data":{"reference":"ZEERYKQZY7","bank":"main","advance_id":"a-doubtful","seller_id":"s-doubtful","amount":15000,"currency":"KRW","day":"2026-03-03","status":"failed","code":"A0310","send_code":"no_answer","bank_ref":"M000000001UPVZKA2H42","planned_at":"2026-03-03T01:00:06.085629Z","sent_at":"2026-03-03T01:00:06.22349Z","in_review":false}}', '2026-03-03 01:31:07.032686+00', NULL),
	(82, 'c0360368-e31d-48db-b77c-c4e8db0b1a20', 'events', 'advance:collection:a-late', 'withdrawal.failed', '{"type":"withdrawal.failed","timestamp":"2026-03-03T01:31:07.075205Z","data":{"reference":"ZR4J0R847H","bank":"main","advance_id":"a-late","seller_id":"s-late","amount":16000,"currency":"KRW","day":"2026-03-03","status":"failed","code":"A0310","send_code":"no_answer","bank_ref":"M000000001U77P0JV5M1","planned_at":"2026-03-03T01:00:06.374538Z","sent_at":"2026-03-03T01:00:06.470092Z","in_review":false}}', '2026-03-03 01:31:07.075205+00', NULL),
	(119, '084ba48d-42ac-4ac7-8d4b-a4c619162988', 'alerts', 'second_operator:collection', 'second_operator', '{"kind":"second_operator","source":"collection","review":{"id":25,"version":1,"kind":"run_above_limit","topic":"run","source":"collection","reference":"2026-03-05","status":"open","code":"","amount":3085000,"currency":"KRW","evidence":{"ours":{"status":"planned","money":{"amount":3085000,"currency":"KRW"},"count":1},"outside":{"status":"max_run_total","money":{"amount":3000000,"currency":"KRW"}}},"actions":["approve","reject"],"opened_at":"2026-03-05T01:00:01.145111Z","pending":{"review_id":25,"version":1,"reference":"2026-03-05","action":"approve","reason":"checked with the provider","decided_by":"operator-1","decided_at":"2026-03-05T01:00:01.211899Z"},"decisions":null,"precedents":null}}', '2026-03-05 01:00:01.211899+00', NULL),
	(126, '34afb9fc-5571-416b-be03-8ec9802c0362', 'events', 'advance:collection:a-returned', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-05T02:01:03.64556Z","data":{"id":"a-returned","seller_id":"s-returned","amount":51000,"currency":"KRW","due_on":"2026-03-03","status":"open","collected_amount":0,"reduced_amount":0,"written_off_amount":0,"outstanding":51000,"owed_to_seller":0,"in_review":false}}', '2026-03-05 02:01:03.64556+00', NULL),
	(127, '8654625c-9269-4ee7-b2f2-aa723e41f513', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":27,"version":1,"kind":"reported_return","topic":"withdrawal","source":"main","reference":"ZP4TAR99AG","status":"open","code":"A0000/000","amount":2000000,"currency":"KRW","evidence":{"ours":{"status":"applied","reference":"a-large","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-03T01:00:05.376244Z","provider_ref":"M000000001U2GDKUT7IV"},"outside":{"status":"returned","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-05T02:01:03.676155Z","text":"disputed by the seller"}},"actions":["book_outside","reject"],"opened_at":"2026-03-05T02:01:03.676155Z","needs_second_operator":["book_outside"],"decisions":[],"precedents":[]}}', '2026-03-05 02:01:03.676155+00', NULL),
	(39, 'bc8fedd7-a995-4ec6-b5dc-8bc368f1cd2a', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":2,"version":1,"kind":"approved_after_failed","topic":"payment","source":"toss","reference":"paid-after-all","status":"open","code":"DONE","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"failed","reference":"paid-after-all","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:03.91363Z"},"outside":{"status":"approved","reference":"paid-after-all","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:03Z","provider_ref":"tpay-8"}},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:04.221085Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:04.221085+00', NULL),
	(40, 'ef5573dc-e537-4b0e-9105-dbb936b9939f', 'events', 'payment:toss:paid-after-all', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:04.221085Z","data":{"id":2,"version":1,"kind":"approved_after_failed","topic":"payment","source":"toss","reference":"paid-after-all","status":"open","code":"DONE","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"failed","reference":"paid-after-all","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:03.91363Z"},"outside":{"status":"approved","reference":"paid-after-all","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:03Z","provider_ref":"tpay-8"}},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:04.221085Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:04.221085+00', NULL),
	(50, 'c54c0894-d8f4-4f39-b5d6-62eb4af7dfe5', 'alerts', 'review:portone', 'review', '{"kind":"review","source":"portone","review":{"id":7,"version":1,"kind":"unresolved_payment","topic":"payment","source":"portone","reference":"large","status":"open","code":"READY","amount":2000000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"large","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-03T01:00:04.143941Z"},"outside":{"status":"pending","at":"2026-03-03T01:00:04.608964Z"},"cause":"no final answer: pending READY","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:04.612762Z","needs_second_operator":["mark_succeeded","mark_failed"],"decisions":[],"precedents":[]}}', '2026-03-03 01:00:04.612762+00', NULL),
	(51, '62602c75-4134-4e1f-b7c6-edfce869252c', 'events', 'payment:portone:large', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:04.612762Z","data":{"id":7,"version":1,"kind":"unresolved_payment","topic":"payment","source":"portone","reference":"large","status":"open","code":"READY","amount":2000000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"large","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-03T01:00:04.143941Z"},"outside":{"status":"pending","at":"2026-03-03T01:00:04.608964Z"},"cause":"no final answer: pending READY","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:04.612762Z","needs_second_operator":["mark_succeeded","mark_failed"],"decisions":[],"precedents":[]}}', '2026-03-03 01:00:04.612762+00', NULL),
	(52, 'bce6132d-8129-4292-893d-fa6e4f9a6a3d', 'alerts', 'outage:alerts', 'outage_began', '{"kind":"outage_began","source":"alerts","outage":{"source":"alerts","kind":"unavailable","cause":"HTTP 502","since":"2026-03-03T01:00:04.636904Z"}}', '2026-03-03 01:00:04.636904+00', NULL),
	(41, '5bc2f9cc-15cb-4254-a9e0-99678eb244f8', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":3,"version":1,"kind":"approval_taken_back","topic":"payment","source":"toss","reference":"taken-back","status":"open","code":"ABORTED","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"taken-back","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:03.922246Z"},"outside":{"status":"failed","reference":"taken-back","money":{"amount":48000,"currency":"KRW"},"provider_ref":"tpay-9"}},"actions":["reverse_ours","accept"],"opened_at":"2026-03-03T01:00:04.281899Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:04.281899+00', NULL),
	(42, '2f2388c0-2597-4d3a-b012-0f5f85f24b01', 'events', 'payment:toss:taken-back', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:04.281899Z","data":{"id":3,"version":1,"kind":"approval_taken_back","topic":"payment","source":"toss","reference":"taken-back","status":"open","code":"ABORTED","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"taken-back","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:03.922246Z"},"outside":{"status":"failed","reference":"taken-back","money":{"amount":48000,"currency":"KRW"},"provider_ref":"tpay-9"}},"actions":["reverse_ours","accept"],"opened_at":"2026-03-03T01:00:04.281899Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:04.281899+00', NULL),
	(75, 'd3d53275-99ef-4069-9e59-7dffd05cbcc1', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":11,"version":1,"kind":"unresolved_withdrawal","topic":"withdrawal","source":"main","reference":"ZEERYKQZY7","status":"open","code":"A0310","amount":15000,"currency":"KRW","evidence":{"ours":{"status":"sending","reference":"a-doubtful","money":{"amount":15000,"currency":"KRW"},"at":"2026-03-03T01:00:06.22349Z","provider_ref":"M000000001UPVZKA2H42"},"outside":{"status":"not_found","at":"2026-03-03T01:31:06.927741Z"},"cause":"no final answer: not_found A0310","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:31:06.932191Z","decisions":[],"precedents":[]}}', '2026-03-03 01:31:06.932191+00', NULL),
	(76, '96b7b489-b4b7-43f3-9744-5602d2fc1c1b', 'events', 'withdrawal:main:ZEERYKQZY7', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:31:06.932191Z","data":{"id":11,"version":1,"kind":"unresolved_withdrawal","topic":"withdrawal","source":"main","reference":"ZEERYKQZY7","status":"open","code":"A0310","amount":15000,"currency":"KRW","evidence":{"ours":{"status":"sending","reference":"a-doubtful","money":{"amount":15000,"currency":"KRW"},"at":"2026-03-03T01:00:06.22349Z","provider_ref":"M000000001UPVZKA2H42"},"outside":{"status":"not_found","at":"2026-03-03T01:31:06.927741Z"},"cause":"no final answer: not_found A0310","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:31:06.932191Z","decisions":[],"precedents":[]}}', '2026-03-03 01:31:06.932191+00', NULL),
	(86, 'cc195c68-72d9-4346-80f3-899b9532247a', 'alerts', 'outage:stripe', 'outage_ended', '{"kind":"outage_ended","source":"stripe","count":1,"outage":{"source":"stripe","kind":"unavailable","cause":"HTTP 500","since":"2026-03-03T01:31:07.174713Z","until":"2026-03-03T02:34:07.566146Z"}}', '2026-03-03 02:34:07.566146+00', NULL),
	(87, '9c1904ea-2810-4ce2-9c6c-270da035c11a', 'events', 'payment:stripe:after-outage', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T02:34:07.579294Z","data":{"gateway":"stripe","order_id":"after-outage","amount":9000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T02:32:07.39417Z","approved_at":"2026-03-03T02:32:07Z","gateway_ref":"pi_sim2","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T02:34:07.579294Z"}}', '2026-03-03 02:34:07.579294+00', NULL),
	(88, '5de11d1f-be34-45b5-a666-4a91116986df', 'events', 'payment:stripe:in-outage', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T02:34:07.662095Z","data":{"gateway":"stripe","order_id":"in-outage","amount":9000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:31:07.116207Z","approved_at":"2026-03-03T01:31:07Z","gateway_ref":"pi_sim1","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T02:34:07.662095Z"}}', '2026-03-03 02:34:07.662095+00', NULL),
	(92, 'f01c373b-3e0b-46bf-9902-2782098c11dd', 'alerts', 'unsent:main', 'unsent', '{"kind":"unsent","source":"main","subject":"2026-03-03","cause":"collection is paused"}', '2026-03-04 03:34:08.11478+00', NULL),
	(97, '97bbe9b3-77e2-4d0b-9f57-e07537655e47', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":14,"version":1,"kind":"unapplied_withdrawal","topic":"withdrawal","source":"main","reference":"ZYTF7A0E1S","status":"open","code":"A0000/000","amount":55000,"currency":"KRW","evidence":{"ours":{"status":"confirmed","reference":"a-unapplied","money":{"amount":55000,"currency":"KRW"},"at":"2026-03-03T01:00:05.525419Z","provider_ref":"M000000001UZJ4ROR68R"},"outside":{"status":"approved","at":"2026-03-03T01:00:05.642942Z"},"cause":"ERROR: injected failure (SQLSTATE P0001)"},"actions":["mark_succeeded"],"opened_at":"2026-03-04T03:34:08.214712Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:08.214712+00', NULL),
	(98, '21fb18c2-6233-48c6-943b-3d07ee2d75c2', 'events', 'withdrawal:main:ZYTF7A0E1S', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:08.214712Z","data":{"id":14,"version":1,"kind":"unapplied_withdrawal","topic":"withdrawal","source":"main","reference":"ZYTF7A0E1S","status":"open","code":"A0000/000","amount":55000,"currency":"KRW","evidence":{"ours":{"status":"confirmed","reference":"a-unapplied","money":{"amount":55000,"currency":"KRW"},"at":"2026-03-03T01:00:05.525419Z","provider_ref":"M000000001UZJ4ROR68R"},"outside":{"status":"approved","at":"2026-03-03T01:00:05.642942Z"},"cause":"ERROR: injected failure (SQLSTATE P0001)"},"actions":["mark_succeeded"],"opened_at":"2026-03-04T03:34:08.214712Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:08.214712+00', NULL),
	(115, '332be84d-b7f4-4c88-b501-d111cd5a145b', 'events', 'advance:collection:a-dropped', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-05T01:00:00.410272Z","data":{"id":"a-dropped","seller_id":"s-dropped","amount":17000,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":17000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false}}', '2026-03-05 01:00:00.410272+00', NULL),
	(43, '7de9fb9f-0f50-4cca-9a01-52c83bfff444', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":4,"version":1,"kind":"refund_mismatch","topic":"payment","source":"toss","reference":"lower-refund","status":"open","code":"PARTIAL_CANCELED","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"lower-refund","money":{"amount":48000,"currency":"KRW"},"refunded":8000,"at":"2026-03-03T01:00:03.942769Z"},"outside":{"status":"approved","reference":"lower-refund","money":{"amount":48000,"currency":"KRW"},"refunded":3000,"at":"2026-03-03T01:00:03Z","provider_ref":"tpay-10"}},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:04.370762Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:04.370762+00', NULL),
	(44, '2346a371-9de9-4d6d-b740-82f8ba40edbb', 'events', 'payment:toss:lower-refund', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:04.370762Z","data":{"id":4,"version":1,"kind":"refund_mismatch","topic":"payment","source":"toss","reference":"lower-refund","status":"open","code":"PARTIAL_CANCELED","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"lower-refund","money":{"amount":48000,"currency":"KRW"},"refunded":8000,"at":"2026-03-03T01:00:03.942769Z"},"outside":{"status":"approved","reference":"lower-refund","money":{"amount":48000,"currency":"KRW"},"refunded":3000,"at":"2026-03-03T01:00:03Z","provider_ref":"tpay-10"}},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:04.370762Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:04.370762+00', NULL),
	(45, '6e40bfc4-4857-45da-958e-717640f0f583', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":5,"version":1,"kind":"unresolved_payment","topic":"payment","source":"toss","reference":"unresolved","status":"open","code":"IN_PROGRESS","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"unresolved","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:03.909539Z"},"outside":{"status":"pending","at":"2026-03-03T01:00:04.491494Z"},"cause":"no final answer: pending IN_PROGRESS","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:04.519423Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:04.519423+00', NULL),
	(46, '3c726938-0998-4f50-9dfb-1a710bfa55b9', 'events', 'payment:toss:unresolved', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:04.519423Z","data":{"id":5,"version":1,"kind":"unresolved_payment","topic":"payment","source":"toss","reference":"unresolved","status":"open","code":"IN_PROGRESS","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"unresolved","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:03.909539Z"},"outside":{"status":"pending","at":"2026-03-03T01:00:04.491494Z"},"cause":"no final answer: pending IN_PROGRESS","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:04.519423Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:04.519423+00', NULL),
	(47, '24f2f1bc-a1ee-48e3-8eeb-5cefe0441a49', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":6,"version":1,"kind":"unresolved_payment","topic":"payment","source":"toss","reference":"decided","status":"open","code":"IN_PROGRESS","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"decided","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:03.897228Z"},"outside":{"status":"pending","at":"2026-03-03T01:00:04.49147Z"},"cause":"no final answer: pending IN_PROGRESS","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:04.516695Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:04.516695+00', NULL),
	(48, '8ce2faa4-f24f-4fcc-85f3-a89189c08b90', 'events', 'payment:toss:decided', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:04.516695Z","data":{"id":6,"version":1,"kind":"unresolved_payment","topic":"payment","source":"toss","reference":"decided","status":"open","code":"IN_PROGRESS","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"decided","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:03.897228Z"},"outside":{"status":"pending","at":"2026-03-03T01:00:04.49147Z"},"cause":"no final answer: pending IN_PROGRESS","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:04.516695Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:04.516695+00', NULL),
	(54, '205fe8d5-69e0-4c00-aee3-3a0c2e088816', 'alerts', 'bad_task:toss', 'bad_task', '{"kind":"bad_task","source":"toss","subject":"291d553e-b78d-4077-859e-de98eabfc779","cause":"report of \"no-amount\": gateway: \"\" is not one of the configured gateways [\"nicepay\" \"portone\" \"stripe\" \"toss\"]"}', '2026-03-03 01:00:04.758603+00', NULL),
	(63, '5c3fea5a-4337-4184-9749-8e17b3faf819', 'events', 'advance:collection:a-collected', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:05.577816Z","data":{"id":"a-collected","seller_id":"s-collected","amount":50000,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":50000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false}}', '2026-03-03 01:00:05.577816+00', NULL),
	(67, '46dcae24-ed9a-40a4-9f1e-af4dce50efea', 'events', 'advance:collection:a-excess', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:05.582788Z","data":{"id":"a-excess","seller_id":"s-excess","amount":52000,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":52000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false}}', '2026-03-03 01:00:05.582788+00', NULL),
	(73, '8f630ea6-6e08-4650-8bf8-520efd56da4f', 'events', 'advance:collection:a-posted-late', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:06.052054Z","data":{"id":"a-posted-late","seller_id":"s-posted-late","amount":13000,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":13000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false}}', '2026-03-03 01:00:06.052054+00', NULL),
	(77, '1cd2074e-1e79-4386-b554-e942a1b5ad51', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":10,"version":1,"kind":"unresolved_withdrawal","topic":"withdrawal","source":"main","reference":"ZR4J0R847H","status":"open","code":"A0310","amount":16000,"currency":"KRW","evidence":{"ours":{"status":"sending","reference":"a-late","money":{"amount":16000,"currency":"KRW"},"at":"2026-03-03T01:00:06.470092Z","provider_ref":"M000000001U77P0JV5M1"},"outside":{"status":"not_found","at":"2026-03-03T01:31:06.927767Z"},"cause":"no final answer: not_found A0310","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:31:06.932039Z","decisions":[],"precedents":[]}}', '2026-03-03 01:31:06.932039+00', NULL),
	(78, '0b719f1c-c749-4fca-9f75-104644408fe7', 'events', 'withdrawal:main:ZR4J0R847H', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:31:06.932039Z","data":{"id":10,"version":1,"kind":"unresolved_withdrawal","topic":"withdrawal","source":"main","reference":"ZR4J0R847H","status":"open","code":"A0310","amount":16000,"currency":"KRW","evidence":{"ours":{"status":"sending","reference":"a-late","money":{"amount":16000,"currency":"KRW"},"at":"2026-03-03T01:00:06.470092Z","provider_ref":"M000000001U77P0JV5M1"},"outside":{"status":"not_found","at":"2026-03-03T01:31:06.927767Z"},"cause":"no final answer: not_found A0310","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:31:06.932039Z","decisions":[],"precedents":[]}}', '2026-03-03 01:31:06.932039+00', NULL),
	(84, '09378d57-07fb-4554-9d82-3f72853ea6d6', 'events', 'payment:stripe:in-outage', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T02:32:07.271615Z","data":{"id":13,"version":1,"kind":"unresolved_payment","topic":"payment","source":"stripe","reference":"in-outage","status":"open","code":"","amount":9000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"in-outage","money":{"amount":9000,"currency":"KRW"},"at":"2026-03-03T01:31:07.116207Z"},"cause":"inquire: unavailable: HTTP 500"},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T02:32:07.271615Z","decisions":[],"precedents":[]}}', '2026-03-03 02:32:07.271615+00', NULL),
	(85, 'b6f9a6fa-3e84-4596-952b-dea4c4e0e178', 'alerts', 'outage:stripe', 'outage_hand_over', '{"kind":"outage_hand_over","source":"stripe","outage":{"source":"stripe","kind":"unavailable","cause":"HTTP 500","since":"2026-03-03T01:31:07.174713Z"}}', '2026-03-03 02:32:07.271615+00', NULL),
	(106, '52b1bace-18d9-4d7a-9ad9-d52b7ead15bd', 'events', 'difference_in:nicepay:differs', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:08.769738Z","data":{"id":21,"version":1,"kind":"amount_mismatch","topic":"difference_in","source":"nicepay","reference":"differs","status":"open","code":"","amount":300,"currency":"KRW","evidence":{"ours":{"status":"booked","money":{"amount":3000,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"outside":{"money":{"amount":3300,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"signature":"1 3300 KRW 1 3000 KRW 1772496000.000000 1772496000.000000"},"actions":["book_outside","accept"],"opened_at":"2026-03-04T03:34:08.769738Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:08.769738+00', NULL),
	(59, '97d7b56d-ee1c-4632-a640-4243ea083beb', 'events', 'advance:collection:a-closed', 'withdrawal.failed', '{"type":"withdrawal.failed","timestamp":"2026-03-03T01:00:05.437083Z","data":{"reference":"Z2REQ3XZ9H","bank":"main","advance_id":"a-closed","seller_id":"s-closed","amount":12000,"currency":"KRW","day":"2026-03-03","status":"failed","refusal":"bad_account","code":"A0002/415","send_code":"A0002/415","bank_ref":"M000000001UOOCLCCCSV","planned_at":"2026-03-03T01:00:05.228966Z","sent_at":"2026-03-03T01:00:05.344745Z","in_review":false}}', '2026-03-03 01:00:05.437083+00', NULL),
	(61, 'f540a4e6-38f5-4213-90f0-a2b07d0025ea', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":8,"version":1,"kind":"collection_refused","topic":"advance","source":"collection","reference":"a-closed","status":"open","code":"A0002/415","amount":12000,"currency":"KRW","evidence":{"ours":{"status":"open","reference":"s-closed","money":{"amount":12000,"currency":"KRW"}},"outside":{"status":"bad_account","money":{"amount":12000,"currency":"KRW"},"at":"2026-03-03T01:00:05.437083Z"},"attempts":1},"actions":["collect_again","write_off"],"opened_at":"2026-03-03T01:00:05.437083Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:05.437083+00', NULL),
	(62, '2adddf20-a520-4d70-952c-4fa60eb69442', 'events', 'advance:collection:a-closed', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:05.437083Z","data":{"id":8,"version":1,"kind":"collection_refused","topic":"advance","source":"collection","reference":"a-closed","status":"open","code":"A0002/415","amount":12000,"currency":"KRW","evidence":{"ours":{"status":"open","reference":"s-closed","money":{"amount":12000,"currency":"KRW"}},"outside":{"status":"bad_account","money":{"amount":12000,"currency":"KRW"},"at":"2026-03-03T01:00:05.437083Z"},"attempts":1},"actions":["collect_again","write_off"],"opened_at":"2026-03-03T01:00:05.437083Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:05.437083+00', NULL),
	(66, '78682b94-3da4-4877-adf6-5ab47ccacf2f', 'events', 'advance:collection:a-large', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:05.577924Z","data":{"id":"a-large","seller_id":"s-large","amount":2000000,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":2000000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false}}', '2026-03-03 01:00:05.577924+00', NULL),
	(60, '4b9ac48d-b11f-4f37-ac20-d0e3293d977d', 'events', 'advance:collection:a-no-funds', 'withdrawal.failed', '{"type":"withdrawal.failed","timestamp":"2026-03-03T01:00:05.468552Z","data":{"reference":"ZTX51FA8A3","bank":"main","advance_id":"a-no-funds","seller_id":"s-no-funds","amount":11000,"currency":"KRW","day":"2026-03-03","status":"failed","refusal":"no_funds","code":"A0002/453","send_code":"A0002/453","bank_ref":"M000000001UQLSAGSG70","planned_at":"2026-03-03T01:00:05.228966Z","sent_at":"2026-03-03T01:00:05.383007Z","in_review":false}}', '2026-03-03 01:00:05.468552+00', NULL),
	(64, '9998f6ef-60d8-4c97-9822-2d31638ac2a5', 'events', 'advance:collection:a-returned', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:05.577983Z","data":{"id":"a-returned","seller_id":"s-returned","amount":51000,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":51000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false}}', '2026-03-03 01:00:05.577983+00', NULL),
	(90, '02860454-af51-4a39-8552-1caac89b7887', 'alerts', 'pause:main', 'pause', '{"kind":"pause","source":"main","pause":{"bank":"main","paused_at":"2026-03-03T02:34:07.835455Z","paused_by":"operator-1","cause":"person","reason":"the bank announced maintenance"}}', '2026-03-03 02:34:07.835455+00', NULL),
	(91, '6d1a22ff-2b5a-490d-a86b-fcb5b3758732', 'alerts', 'unread_queue:', 'unread_queue', '{"kind":"unread_queue","subject":"gateway-misspelt","count":1}', '2026-03-04 03:34:08.116783+00', NULL),
	(99, '9f79d7ad-800f-484a-83d5-03dc450615ae', 'alerts', 'reminder:', 'reminder', '{"kind":"reminder","waiting":[{"source":"toss","kind":"payment_mismatch","count":1,"amount":48000,"currency":"KRW","oldest":"2026-03-03T01:00:04.032124Z"},{"source":"toss","kind":"approved_after_failed","count":1,"amount":48000,"currency":"KRW","oldest":"2026-03-03T01:00:04.221085Z"},{"source":"toss","kind":"approval_taken_back","count":1,"amount":48000,"currency":"KRW","oldest":"2026-03-03T01:00:04.281899Z"},{"source":"toss","kind":"refund_mismatch","count":1,"amount":48000,"currency":"KRW","oldest":"2026-03-03T01:00:04.370762Z"},{"source":"toss","kind":"unresolved_payment","count":1,"amount":48000,"currency":"KRW","oldest":"2026-03-03T01:00:04.519423Z"},{"source":"portone","kind":"unresolved_payment","count":1,"amount":2000000,"currency":"KRW","oldest":"2026-03-03T01:00:04.612762Z"},{"source":"collection","kind":"collection_refused","count":1,"amount":12000,"currency":"KRW","oldest":"2026-03-03T01:00:05.437083Z"},{"source":"collection","kind":"excess_collected","count":1,"amount":30000,"currency":"KRW","oldest":"2026-03-03T01:00:05.669152Z"},{"source":"main","kind":"unresolved_withdrawal","count":1,"amount":14000,"currency":"KRW","oldest":"2026-03-03T01:31:06.932246Z"}]}', '2026-03-04 03:34:08.27062+00', NULL),
	(100, 'c6a342ec-d89b-4d51-8db0-a7cc9a60845b', 'alerts', 'pause:main', 'pause', '{"kind":"pause","source":"main","pause":{"bank":"main","paused_at":null,"paused_by":"operator-1","reason":"the maintenance is over"}}', '2026-03-04 03:34:08.485906+00', NULL),
	(107, 'cba2ebd8-64f4-464c-9998-f98f10d10521', 'alerts', 'reconciled:nicepay', 'reconciled', '{"kind":"reconciled","source":"nicepay","report":{"source":"nicepay","date":"2026-03-03","result":"differences","totals":[{"currency":"KRW","outside":{"count":5,"amount":19300},"ledger":{"count":4,"amount":10000},"differences":{"count":1,"amount":9300},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":6,"awaited_count":0,"largest":[{"kind":"missing_in_ledger","class":"difference","reference":"accepted","movement":"in","outside_amount":6000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-03T00:00:00Z","review_id":16},{"kind":"missing_in_ledger","class":"difference","reference":"only-theirs","movement":"in","outside_amount":5000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-03T00:00:00Z","review_id":17},{"kind":"missing_outside","class":"difference","reference":"our-name","movement":"in","outside_amount":0,"ledger_amount":4000,"ledger_currency":"KRW","outside_count":0,"ledger_count":1,"ledger_at":"2026-03-03T00:00:00Z","review_id":18},{"kind":"missing_in_ledger","class":"difference","reference":"their-name","movement":"in","outside_amount":4000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-03T00:00:00Z","review_id":19},{"kind":"missing_outside","class":"difference","reference":"only-ours","movement":"in","outside_amount":0,"ledger_amount":2000,"ledger_currency":"KRW","outside_count":0,"ledger_count":1,"ledger_at":"2026-03-03T00:00:00Z","review_id":20}],"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":null,"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-04T03:34:08.769738Z"}}', '2026-03-04 03:34:08.769738+00', NULL),
	(108, '45f55403-bf1d-46fe-af37-2d49ec74e703', 'events', 'difference_in:main:ZYTF7A0E1S', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:09.548223Z","data":{"id":22,"version":1,"kind":"missing_in_ledger","topic":"difference_in","source":"main","reference":"ZYTF7A0E1S","status":"open","code":"대체","amount":55000,"currency":"KRW","evidence":{"outside":{"status":"대체","money":{"amount":55000,"currency":"KRW"},"count":1,"at":"2026-03-03T01:00:05Z","text":"ZYTF7A0E1S"},"signature":"1 55000 KRW 0 0  1772499605.000000"},"actions":["book_outside","pair","accept"],"opened_at":"2026-03-04T03:34:09.548223Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:09.548223+00', NULL),
	(109, 'a8f8e427-7b89-4489-928f-1f6c5399e9f8', 'events', 'difference_back:main:ZG4JQ5PWCD', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:09.548223Z","data":{"id":23,"version":1,"kind":"unrecorded_reversal","topic":"difference_back","source":"main","reference":"ZG4JQ5PWCD","status":"open","code":"대체","amount":54000,"currency":"KRW","evidence":{"outside":{"status":"대체","money":{"amount":-54000,"currency":"KRW"},"count":1,"at":"2026-03-03T01:00:05Z","text":"ZG4JQ5PWCD"},"signature":"1 -54000 KRW 0 0  1772499605.000000"},"actions":["book_outside","pair","accept"],"opened_at":"2026-03-04T03:34:09.548223Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:09.548223+00', NULL),
	(110, 'f1e89a91-d768-4de8-8a07-c9558698b2bb', 'events', 'difference_in:main:ZXZ67D9TCR', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:09.548223Z","data":{"id":24,"version":1,"kind":"duplicate","topic":"difference_in","source":"main","reference":"ZXZ67D9TCR","status":"open","code":"대체","amount":53000,"currency":"KRW","evidence":{"outside":{"status":"대체","money":{"amount":53000,"currency":"KRW"},"count":1,"at":"2026-03-03T01:00:05Z","text":"ZXZ67D9TCR"},"signature":"1 53000 KRW 0 0  1772499605.000000"},"actions":["book_outside","accept"],"opened_at":"2026-03-04T03:34:09.548223Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:09.548223+00', NULL),
	(111, 'a4a7640a-1041-4c65-bc42-096ec695110c', 'alerts', 'reconciled:main', 'reconciled', '{"kind":"reconciled","source":"main","report":{"source":"main","date":"2026-03-03","result":"differences","totals":[{"currency":"KRW","outside":{"count":10,"amount":2313500},"ledger":{"count":7,"amount":2273000},"differences":{"count":3,"amount":54000},"other_days":{"count":0,"amount":0},"awaited":{"count":-1,"amount":-13000},"ignored":{"count":1,"amount":-500}}],"difference_count":3,"awaited_count":1,"set_aside":[{"rule":"fees","currency":"KRW","count":1,"amount":-500}],"handed_over":[{"review_id":12,"reference":"ZSX3B9X3GF"}],"largest":[{"kind":"missing_in_ledger","class":"difference","reference":"ZYTF7A0E1S","movement":"in","outside_amount":55000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-03T01:00:05Z","status":"대체","text":"ZYTF7A0E1S","review_id":22},{"kind":"unrecorded_reversal","class":"difference","reference":"ZG4JQ5PWCD","movement":"back","outside_amount":-54000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-03T01:00:05Z","status":"대체","text":"ZG4JQ5PWCD","review_id":23},{"kind":"duplicate","class":"difference","reference":"ZXZ67D9TCR","movement":"in","outside_amount":53000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-03T01:00:05Z","status":"대체","text":"ZXZ67D9TCR","review_id":24}],"basis":{"from":"api","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":1,"skip_weekends":false,"holidays":null,"since":"","scope":"all","daily_sum":false,"ignore":[{"name":"fees","text":"수수료","status":"","direction":""}]},"finished_at":"2026-03-04T03:34:09.548223Z"}}', '2026-03-04 03:34:09.548223+00', NULL),
	(112, '6098e7d8-110d-4be3-8962-8290a991cf40', 'alerts', 'incomplete:nicepay', 'incomplete', '{"kind":"incomplete","source":"nicepay","report":{"source":"nicepay","date":"2026-03-02","result":"incomplete","shortfall":"no_record","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":null,"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-04T03:34:09.857087Z"}}', '2026-03-04 03:34:09.857087+00', NULL),
	(116, '849d0190-baf9-47d7-9e19-642acdabeb37', 'alerts', 'pause:main', 'pause', '{"kind":"pause","source":"main","pause":{"bank":"main","paused_at":"2026-03-05T01:00:01.0617Z","paused_by":"operator-1","cause":"person","reason":"before the upgrade"}}', '2026-03-05 01:00:01.0617+00', NULL),
	(117, '74ac298f-2f1b-418a-80d0-675f645cfd4e', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":25,"version":1,"kind":"run_above_limit","topic":"run","source":"collection","reference":"2026-03-05","status":"open","code":"","amount":3085000,"currency":"KRW","evidence":{"ours":{"status":"planned","money":{"amount":3085000,"currency":"KRW"},"count":1},"outside":{"status":"max_run_total","money":{"amount":3000000,"currency":"KRW"}}},"actions":["approve","reject"],"opened_at":"2026-03-05T01:00:01.145111Z","needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-05 01:00:01.145111+00', NULL),
	(118, 'f48452e9-5b47-40e6-84b8-419f9a572056', 'events', 'run:collection:2026-03-05', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-05T01:00:01.145111Z","data":{"id":25,"version":1,"kind":"run_above_limit","topic":"run","source":"collection","reference":"2026-03-05","status":"open","code":"","amount":3085000,"currency":"KRW","evidence":{"ours":{"status":"planned","money":{"amount":3085000,"currency":"KRW"},"count":1},"outside":{"status":"max_run_total","money":{"amount":3000000,"currency":"KRW"}}},"actions":["approve","reject"],"opened_at":"2026-03-05T01:00:01.145111Z","needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-05 01:00:01.145111+00', NULL),
	(120, '9473ced0-ee00-46f8-9350-8b6ead173ea4', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":26,"version":1,"kind":"run_above_limit","topic":"run","source":"collection","reference":"2026-03-05","status":"open","code":"","amount":3106000,"currency":"KRW","evidence":{"ours":{"status":"planned","money":{"amount":3106000,"currency":"KRW"},"count":2},"outside":{"status":"max_run_total","money":{"amount":3000000,"currency":"KRW"}}},"actions":["approve","reject"],"opened_at":"2026-03-05T01:00:01.339206Z","needs_second_operator":["approve"],"decisions":[],"precedents":[{"review_id":25,"version":1,"reference":"2026-03-05","action":"approve","reason":"checked with the provider","decided_by":"operator-1","seconded_by":"operator-2","second_reason":"checked with the provider","decided_at":"2026-03-05T01:00:01.232595Z"}]}}', '2026-03-05 01:00:01.339206+00', NULL),
	(121, '864b372a-ad01-49b4-924b-c0aaa598d4fa', 'events', 'run:collection:2026-03-05', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-05T01:00:01.339206Z","data":{"id":26,"version":1,"kind":"run_above_limit","topic":"run","source":"collection","reference":"2026-03-05","status":"open","code":"","amount":3106000,"currency":"KRW","evidence":{"ours":{"status":"planned","money":{"amount":3106000,"currency":"KRW"},"count":2},"outside":{"status":"max_run_total","money":{"amount":3000000,"currency":"KRW"}}},"actions":["approve","reject"],"opened_at":"2026-03-05T01:00:01.339206Z","needs_second_operator":["approve"],"decisions":[],"precedents":[{"review_id":25,"version":1,"reference":"2026-03-05","action":"approve","reason":"checked with the provider","decided_by":"operator-1","seconded_by":"operator-2","second_reason":"checked with the provider","decided_at":"2026-03-05T01:00:01.232595Z"}]}}', '2026-03-05 01:00:01.339206+00', NULL),
	(122, 'e3e05bd7-c830-49ef-a7c9-49052bd715db', 'alerts', 'unread_queue:', 'unread_queue', '{"kind":"unread_queue","subject":"gateway-misspelt","count":1}', '2026-03-05 02:01:01.65658+00', NULL),
	(123, '27c15228-5ee9-4784-8141-3e5192f1c69f', 'alerts', 'stalled:main', 'stalled', '{"kind":"stalled","source":"main","subject":"collection:apply","count":1}', '2026-03-05 02:01:03.5845+00', NULL),
	(124, '39182166-6a6e-4118-9d2a-55758178cf0a', 'alerts', 'stalled:main', 'stalled', '{"kind":"stalled","source":"main","subject":"collection:plan","count":1}', '2026-03-05 02:01:03.590336+00', NULL),
	(125, '26048cb7-de1d-4bb4-b8b7-d5e4af173225', 'alerts', 'stalled:main', 'stalled', '{"kind":"stalled","source":"main","subject":"collection:withdraw","count":1}', '2026-03-05 02:01:03.600186+00', NULL),
	(128, 'b4c0f95c-bc61-4510-8d7e-d8f9bebd4a70', 'events', 'withdrawal:main:ZP4TAR99AG', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-05T02:01:03.676155Z","data":{"id":27,"version":1,"kind":"reported_return","topic":"withdrawal","source":"main","reference":"ZP4TAR99AG","status":"open","code":"A0000/000","amount":2000000,"currency":"KRW","evidence":{"ours":{"status":"applied","reference":"a-large","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-03T01:00:05.376244Z","provider_ref":"M000000001U2GDKUT7IV"},"outside":{"status":"returned","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-05T02:01:03.676155Z","text":"disputed by the seller"}},"actions":["book_outside","reject"],"opened_at":"2026-03-05T02:01:03.676155Z","needs_second_operator":["book_outside"],"decisions":[],"precedents":[]}}', '2026-03-05 02:01:03.676155+00', NULL),
	(129, '8bc25ae2-54d5-404d-a09e-9aa050942c6d', 'alerts', 'second_operator:main', 'second_operator', '{"kind":"second_operator","source":"main","review":{"id":27,"version":1,"kind":"reported_return","topic":"withdrawal","source":"main","reference":"ZP4TAR99AG","status":"open","code":"A0000/000","amount":2000000,"currency":"KRW","evidence":{"ours":{"status":"applied","reference":"a-large","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-03T01:00:05.376244Z","provider_ref":"M000000001U2GDKUT7IV"},"outside":{"status":"returned","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-05T02:01:03.676155Z","text":"disputed by the seller"}},"actions":["book_outside","reject"],"opened_at":"2026-03-05T02:01:03.676155Z","pending":{"review_id":27,"version":1,"reference":"ZP4TAR99AG","action":"book_outside","reason":"checked with the provider","decided_by":"operator-1","decided_at":"2026-03-05T02:01:03.71509Z"},"decisions":null,"precedents":null}}', '2026-03-05 02:01:03.71509+00', NULL),
	(130, 'ba08d0c8-28ab-4310-be9c-505e0345cd7d', 'alerts', 'second_operator:portone', 'second_operator', '{"kind":"second_operator","source":"portone","review":{"id":7,"version":1,"kind":"unresolved_payment","topic":"payment","source":"portone","reference":"large","status":"open","code":"READY","amount":2000000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"large","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-03T01:00:04.143941Z"},"outside":{"status":"pending","at":"2026-03-03T01:00:04.608964Z"},"cause":"no final answer: pending READY","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:04.612762Z","pending":{"review_id":7,"version":2,"reference":"large","action":"mark_succeeded","reason":"checked with the provider","decided_by":"operator-1","decided_at":"2026-03-05T02:01:03.747401Z","occurred_at":"2026-03-03T01:05:00Z","provider_ref":"pay-8"},"decisions":null,"precedents":null}}', '2026-03-05 02:01:03.747401+00', NULL);
INSERT INTO public.pairings VALUES
	('nicepay', 'their-name', 'in', 'our-name', true);
INSERT INTO public.payments VALUES
	('portone', 'silent-0', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:02.849029+00', false, '2026-03-03 01:00:02.844562+00', 'attempt-1', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:02.945821+00', 2, '2026-03-03 01:00:02.945821+00', false, false, '', 0, ''),
	('portone', 'silent-1', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:02.870152+00', false, '2026-03-03 01:00:02.86717+00', 'attempt-2', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:02.986267+00', 2, '2026-03-03 01:00:02.986267+00', false, false, '', 0, ''),
	('portone', 'silent-4', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:02.91619+00', false, '2026-03-03 01:00:02.904596+00', 'attempt-5', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:02.98647+00', 2, '2026-03-03 01:00:02.98647+00', false, false, '', 0, ''),
	('portone', 'silent-3', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:02.877792+00', false, '2026-03-03 01:00:02.877206+00', 'attempt-4', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:02.985667+00', 2, '2026-03-03 01:00:02.985667+00', false, false, '', 0, ''),
	('portone', 'silent-2', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:02.875551+00', false, '2026-03-03 01:00:02.872087+00', 'attempt-3', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:02.999533+00', 2, '2026-03-03 01:00:02.999533+00', false, false, '', 0, ''),
	('portone', 'silent-5', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:02.936617+00', false, '2026-03-03 01:00:02.935688+00', 'attempt-6', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.090591+00', 2, '2026-03-03 01:00:03.090591+00', false, false, '', 0, ''),
	('portone', 'silent-10', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.031677+00', false, '2026-03-03 01:00:03.026828+00', 'attempt-11', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.143752+00', 2, '2026-03-03 01:00:03.143752+00', false, false, '', 0, ''),
	('portone', 'silent-9', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.016632+00', false, '2026-03-03 01:00:02.999272+00', 'attempt-10', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.144024+00', 2, '2026-03-03 01:00:03.144024+00', false, false, '', 0, ''),
	('portone', 'silent-7', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:02.973018+00', false, '2026-03-03 01:00:02.972239+00', 'attempt-8', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.155906+00', 2, '2026-03-03 01:00:03.155906+00', false, false, '', 0, ''),
	('portone', 'silent-6', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:02.96222+00', false, '2026-03-03 01:00:02.952275+00', 'attempt-7', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.155673+00', 2, '2026-03-03 01:00:03.155673+00', false, false, '', 0, ''),
	('portone', 'silent-11', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.036454+00', false, '2026-03-03 01:00:03.034982+00', 'attempt-12', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.156344+00', 2, '2026-03-03 01:00:03.156344+00', false, false, '', 0, ''),
	('portone', 'silent-8', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:02.975081+00', false, '2026-03-03 01:00:02.97439+00', 'attempt-9', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.156015+00', 2, '2026-03-03 01:00:03.156015+00', false, false, '', 0, ''),
	('portone', 'silent-12', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.047795+00', false, '2026-03-03 01:00:03.039146+00', 'attempt-13', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.14417+00', 2, '2026-03-03 01:00:03.14417+00', false, false, '', 0, ''),
	('portone', 'silent-13', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.057378+00', false, '2026-03-03 01:00:03.056547+00', 'attempt-14', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.299905+00', 2, '2026-03-03 01:00:03.299905+00', false, false, '', 0, ''),
	('portone', 'silent-14', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.067653+00', false, '2026-03-03 01:00:03.066302+00', 'attempt-15', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.307354+00', 2, '2026-03-03 01:00:03.307354+00', false, false, '', 0, ''),
	('portone', 'silent-15', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.074464+00', false, '2026-03-03 01:00:03.073356+00', 'attempt-16', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.313713+00', 2, '2026-03-03 01:00:03.313713+00', false, false, '', 0, ''),
	('portone', 'silent-17', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.093686+00', false, '2026-03-03 01:00:03.087061+00', 'attempt-18', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.300095+00', 2, '2026-03-03 01:00:03.300095+00', false, false, '', 0, ''),
	('portone', 'silent-16', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.083302+00', false, '2026-03-03 01:00:03.082073+00', 'attempt-17', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.31399+00', 2, '2026-03-03 01:00:03.31399+00', false, false, '', 0, ''),
	('portone', 'silent-18', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.134574+00', false, '2026-03-03 01:00:03.112764+00', 'attempt-19', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.421642+00', 2, '2026-03-03 01:00:03.421642+00', false, false, '', 0, ''),
	('portone', 'silent-19', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.182113+00', false, '2026-03-03 01:00:03.165611+00', 'attempt-20', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.45262+00', 2, '2026-03-03 01:00:03.45262+00', false, false, '', 0, ''),
	('toss', 'event-refused', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.581402+00', false, '2026-03-03 01:00:03.581402+00', '', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:03.581402+00', 1, '2026-03-03 01:00:03.581402+00', false, false, '', 0, ''),
	('toss', 'cancelled', 48000, 'KRW', 'cancelled', 'checkout', '2026-03-03 01:00:03.876765+00', false, '2026-03-03 01:00:03.876765+00', '', 48000, '2026-03-03 01:00:03.876765+00', 0, false, 'producer', '2026-03-03 01:00:03.876765+00', 1, '2026-03-03 01:00:03.876765+00', false, false, '', 0, ''),
	('toss', 'recovered', 48000, 'KRW', 'approved', 'recurring', '2026-03-03 01:00:03.867145+00', false, '2026-03-03 01:00:03+00', 'tpay-1', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.957232+00', 2, '2026-03-03 01:00:03.957232+00', false, false, '', 0, ''),
	('toss', 'declined', 48000, 'KRW', 'failed', 'checkout', '2026-03-03 01:00:03.871496+00', false, NULL, '', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:03.980548+00', 2, '2026-03-03 01:00:03.980548+00', false, false, '', 0, ''),
	('toss', 'other-amount', 48000, 'KRW', 'unknown', 'checkout', '2026-03-03 01:00:03.91195+00', false, NULL, '', 0, NULL, 3, true, '', NULL, 2, '2026-03-03 01:00:04.032124+00', false, false, 'payment_mismatch', 0, ''),
	('toss', 'waiting', 48000, 'KRW', 'unknown', 'checkout', '2026-03-05 01:00:01.399819+00', false, NULL, '', 0, NULL, 0, false, '', NULL, 1, '2026-03-05 01:00:01.399819+00', false, false, '', 0, ''),
	('toss', 'refunded', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.882912+00', false, '2026-03-03 01:00:03.882912+00', 'tpay-4', 8000, '2026-03-03 01:00:03+00', 0, false, 'producer', '2026-03-03 01:00:03.882912+00', 2, '2026-03-03 01:00:04.093004+00', false, false, '', 0, ''),
	('toss', 'paid-after-all', 48000, 'KRW', 'failed', 'checkout', '2026-03-03 01:00:03.91363+00', false, NULL, '', 0, NULL, 0, true, 'producer', '2026-03-03 01:00:03.91363+00', 2, '2026-03-03 01:00:04.221085+00', false, false, 'approved_after_failed', 0, ''),
	('stripe', 'dollars', 1250, 'USD', 'approved', 'checkout', '2026-03-03 01:00:04.235487+00', false, '2026-03-03 01:00:04.235487+00', 'pi_1', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:04.235487+00', 1, '2026-03-03 01:00:04.235487+00', false, false, '', 0, ''),
	('portone', 'large', 2000000, 'KRW', 'unknown', 'checkout', '2026-03-03 01:00:04.143941+00', false, NULL, '', 0, NULL, 3, true, '', NULL, 2, '2026-03-03 01:00:04.612762+00', false, false, 'unresolved_payment', 0, ''),
	('toss', 'taken-back', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.922246+00', false, '2026-03-03 01:00:03.922246+00', '', 0, NULL, 0, true, 'producer', '2026-03-03 01:00:03.922246+00', 2, '2026-03-03 01:00:04.281899+00', false, false, 'approval_taken_back', 0, ''),
	('toss', 'lower-refund', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.942769+00', false, '2026-03-03 01:00:03.942769+00', '', 8000, '2026-03-03 01:00:03.942769+00', 0, true, 'producer', '2026-03-03 01:00:03.942769+00', 2, '2026-03-03 01:00:04.370762+00', false, false, 'refund_mismatch', 0, ''),
	('stripe', 'after-outage', 9000, 'KRW', 'approved', 'checkout', '2026-03-03 02:32:07.39417+00', false, '2026-03-03 02:32:07+00', 'pi_sim2', 0, NULL, 1, false, 'asking', '2026-03-03 02:34:07.579294+00', 2, '2026-03-03 02:34:07.579294+00', false, false, '', 0, ''),
	('stripe', 'in-outage', 9000, 'KRW', 'approved', 'checkout', '2026-03-03 01:31:07.116207+00', false, '2026-03-03 01:31:07+00', 'pi_sim1', 0, NULL, 1, false, 'asking', '2026-03-03 02:34:07.662095+00', 3, '2026-03-03 02:34:07.662095+00', false, false, '', 0, ''),
	('toss', 'unresolved', 48000, 'KRW', 'unknown', 'checkout', '2026-03-03 01:00:03.909539+00', false, NULL, '', 0, NULL, 3, true, '', NULL, 2, '2026-03-03 01:00:04.519423+00', false, false, 'unresolved_payment', 0, ''),
	('nicepay', 'tied', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 00:00:00+00', false, '2026-03-03 00:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-04 03:34:08.573992+00', 1, '2026-03-04 03:34:08.573992+00', false, false, '', 0, ''),
	('nicepay', 'only-ours', 2000, 'KRW', 'approved', 'checkout', '2026-03-03 00:00:00+00', false, '2026-03-03 00:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-04 03:34:08.573992+00', 1, '2026-03-04 03:34:08.573992+00', false, false, '', 0, ''),
	('toss', 'decided', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:03.897228+00', false, '2026-03-03 01:00:03.897228+00', 'pay-7', 0, NULL, 3, false, 'person', '2026-03-03 01:00:04.559905+00', 3, '2026-03-03 01:00:04.559905+00', false, false, '', 0, 'unresolved_paymentpending0  0'),
	('nicepay', 'differs', 3000, 'KRW', 'approved', 'checkout', '2026-03-03 00:00:00+00', false, '2026-03-03 00:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-04 03:34:08.573992+00', 1, '2026-03-04 03:34:08.573992+00', false, false, '', 0, ''),
	('nicepay', 'our-name', 4000, 'KRW', 'approved', 'checkout', '2026-03-03 00:00:00+00', false, '2026-03-03 00:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-04 03:34:08.573992+00', 1, '2026-03-04 03:34:08.573992+00', false, false, '', 0, ''),
	('toss', 'notified', 48000, 'KRW', 'unknown', 'checkout', '2026-03-05 01:00:01.417059+00', false, NULL, '', 0, NULL, 0, false, '', NULL, 1, '2026-03-05 01:00:01.417059+00', false, false, '', 0, '');
INSERT INTO public.periods VALUES
	('books:verify', 'books', '2026-03-03'),
	('books:prune', 'books', '2026-03-03'),
	('books:remind', 'books', '2026-03-03'),
	('books:verify', 'books', '2026-03-04'),
	('books:prune', 'books', '2026-03-04'),
	('books:remind', 'books', '2026-03-04'),
	('books:verify', 'books', '2026-03-05'),
	('books:prune', 'books', '2026-03-05'),
	('books:remind', 'books', '2026-03-05');
INSERT INTO public.reconciliations VALUES
	('nicepay', '2026-03-03', 'differences', '{"date": "2026-03-03", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": null, "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "differences", "source": "nicepay", "totals": [{"ledger": {"count": 4, "amount": 10000}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 5, "amount": 19300}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 1, "amount": 9300}}], "largest": [{"kind": "missing_in_ledger", "class": "difference", "movement": "in", "reference": "accepted", "review_id": 16, "outside_at": "2026-03-03T00:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 6000, "outside_currency": "KRW"}, {"kind": "missing_in_ledger", "class": "difference", "movement": "in", "reference": "only-theirs", "review_id": 17, "outside_at": "2026-03-03T00:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 5000, "outside_currency": "KRW"}, {"kind": "missing_outside", "class": "difference", "movement": "in", "ledger_at": "2026-03-03T00:00:00Z", "reference": "our-name", "review_id": 18, "ledger_count": 1, "ledger_amount": 4000, "outside_count": 0, "outside_amount": 0, "ledger_currency": "KRW"}, {"kind": "missing_in_ledger", "class": "difference", "movement": "in", "reference": "their-name", "review_id": 19, "outside_at": "2026-03-03T00:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 4000, "outside_currency": "KRW"}, {"kind": "missing_outside", "class": "difference", "movement": "in", "ledger_at": "2026-03-03T00:00:00Z", "reference": "only-ours", "review_id": 20, "ledger_count": 1, "ledger_amount": 2000, "outside_count": 0, "outside_amount": 0, "ledger_currency": "KRW"}], "finished_at": "2026-03-04T03:34:08.769738Z", "awaited_count": 0, "difference_count": 6}', '2026-03-04 03:34:08.769738+00'),
	('main', '2026-03-03', 'differences', '{"date": "2026-03-03", "basis": {"from": "api", "scope": "all", "since": "", "cutoff": "00:00", "ignore": [{"name": "fees", "text": "수수료", "status": "", "direction": ""}], "holidays": null, "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 1, "cancel_day": "own", "skip_weekends": false}, "result": "differences", "source": "main", "totals": [{"ledger": {"count": 7, "amount": 2273000}, "awaited": {"count": -1, "amount": -13000}, "ignored": {"count": 1, "amount": -500}, "outside": {"count": 10, "amount": 2313500}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 3, "amount": 54000}}], "largest": [{"kind": "missing_in_ledger", "text": "ZYTF7A0E1S", "class": "difference", "status": "대체", "movement": "in", "reference": "ZYTF7A0E1S", "review_id": 22, "outside_at": "2026-03-03T01:00:05Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 55000, "outside_currency": "KRW"}, {"kind": "unrecorded_reversal", "text": "ZG4JQ5PWCD", "class": "difference", "status": "대체", "movement": "back", "reference": "ZG4JQ5PWCD", "review_id": 23, "outside_at": "2026-03-03T01:00:05Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": -54000, "outside_currency": "KRW"}, {"kind": "duplicate", "text": "ZXZ67D9TCR", "class": "difference", "status": "대체", "movement": "in", "reference": "ZXZ67D9TCR", "review_id": 24, "outside_at": "2026-03-03T01:00:05Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 53000, "outside_currency": "KRW"}], "set_aside": [{"rule": "fees", "count": 1, "amount": -500, "currency": "KRW"}], "finished_at": "2026-03-04T03:34:09.548223Z", "handed_over": [{"reference": "ZSX3B9X3GF", "review_id": 12}], "awaited_count": 1, "difference_count": 3}', '2026-03-04 03:34:09.548223+00'),
	('nicepay', '2026-03-02', 'incomplete', '{"date": "2026-03-02", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": null, "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "incomplete", "source": "nicepay", "totals": [], "shortfall": "no_record", "finished_at": "2026-03-04T03:34:09.857087Z", "awaited_count": 0, "difference_count": 0}', '2026-03-04 03:34:09.857087+00');
INSERT INTO public.records VALUES
	('nicepay', 'accepted', -7353827717797096489, 1, 6000, '2026-03-03 00:00:00+00', false, 'KRW', '', '', '', ''),
	('nicepay', 'differs', 175383517772660735, 1, 3300, '2026-03-03 00:00:00+00', false, 'KRW', '', '', '', ''),
	('nicepay', 'only-theirs', 7104803289019379959, 1, 5000, '2026-03-03 00:00:00+00', false, 'KRW', '', '', '', ''),
	('nicepay', 'their-name', 666431871198113662, 1, 4000, '2026-03-03 00:00:00+00', false, 'KRW', '', '', '', ''),
	('nicepay', 'tied', 8357675553178988585, 1, 1000, '2026-03-03 00:00:00+00', false, 'KRW', '', '', '', ''),
	('main', 'Z6ZZFPQX8K', 8179350636053540034, 1, 50000, '2026-03-03 01:00:05+00', false, 'KRW', '', '대체', '', 'Z6ZZFPQX8K'),
	('main', 'ZAMCVXSSK1', -6644642370492508144, 1, 52000, '2026-03-03 01:00:05+00', false, 'KRW', '', '대체', '', 'ZAMCVXSSK1'),
	('main', 'ZG4JQ5PWCD', -342157076661275891, 1, 54000, '2026-03-03 01:00:05+00', false, 'KRW', '', '대체', '', 'ZG4JQ5PWCD'),
	('main', 'ZG4JQ5PWCD', 3174499343653197436, 1, -54000, '2026-03-03 01:00:05+00', false, 'KRW', '', '대체', '', 'ZG4JQ5PWCD'),
	('main', 'ZP4TAR99AG', 8661481896205913767, 1, 2000000, '2026-03-03 01:00:05+00', false, 'KRW', '', '대체', '', 'ZP4TAR99AG'),
	('main', 'ZW4KN6QTXK', 3829122924326335214, 1, 51000, '2026-03-03 01:00:05+00', false, 'KRW', '', '대체', '', 'ZW4KN6QTXK'),
	('main', 'ZXZ67D9TCR', -4898788624624141122, 1, 53000, '2026-03-03 01:00:05+00', false, 'KRW', '', '대체', '', 'ZXZ67D9TCR'),
	('main', 'ZXZ67D9TCR', -1414388030642057696, 1, 53000, '2026-03-03 01:00:05+00', false, 'KRW', '', '대체', '', 'ZXZ67D9TCR'),
	('main', 'ZYTF7A0E1S', 686147133105066004, 1, 55000, '2026-03-03 01:00:05+00', false, 'KRW', '', '대체', '', 'ZYTF7A0E1S'),
	('main', 'row:a4a5c1ce6005d6c4', -6582642188213692732, 1, -500, '2026-03-03 01:00:05+00', false, 'KRW', '', '대체', '이체수수료', '이체수수료'),
	('nicepay', 'next-day', -534779345882225074, 1, 7000, '2026-03-04 00:00:00+00', false, 'KRW', '', '', '', '');
INSERT INTO public.refunds VALUES
	('toss', 'refunded', 0, 'refund-4-1', 8000, '2026-03-03 01:00:03+00');
INSERT INTO public.reviews OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'payment_mismatch', 'payment', 'toss', 'other-amount', 'open', 'DONE', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:03.91195Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "unknown", "reference": "other-amount"}, "outside": {"at": "2026-03-03T01:00:03Z", "money": {"amount": 4800, "currency": "KRW"}, "status": "approved", "reference": "other-amount", "provider_ref": "tpay-7"}}', '["book_outside", "mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:00:04.032124+00', NULL, '', false),
	(2, 1, 'approved_after_failed', 'payment', 'toss', 'paid-after-all', 'open', 'DONE', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:03.91363Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "failed", "reference": "paid-after-all"}, "outside": {"at": "2026-03-03T01:00:03Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "reference": "paid-after-all", "provider_ref": "tpay-8"}}', '["book_outside", "accept"]', NULL, '2026-03-03 01:00:04.221085+00', NULL, '', false),
	(3, 1, 'approval_taken_back', 'payment', 'toss', 'taken-back', 'open', 'ABORTED', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:03.922246Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "reference": "taken-back"}, "outside": {"money": {"amount": 48000, "currency": "KRW"}, "status": "failed", "reference": "taken-back", "provider_ref": "tpay-9"}}', '["reverse_ours", "accept"]', NULL, '2026-03-03 01:00:04.281899+00', NULL, '', false),
	(4, 1, 'refund_mismatch', 'payment', 'toss', 'lower-refund', 'open', 'PARTIAL_CANCELED', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:03.942769Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "refunded": 8000, "reference": "lower-refund"}, "outside": {"at": "2026-03-03T01:00:03Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "refunded": 3000, "reference": "lower-refund", "provider_ref": "tpay-10"}}', '["book_outside", "accept"]', NULL, '2026-03-03 01:00:04.370762+00', NULL, '', false),
	(5, 1, 'unresolved_payment', 'payment', 'toss', 'unresolved', 'open', 'IN_PROGRESS', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:03.909539Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "unknown", "reference": "unresolved"}, "cause": "no final answer: pending IN_PROGRESS", "outside": {"at": "2026-03-03T01:00:04.491494Z", "status": "pending"}, "attempts": 3}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:00:04.519423+00', NULL, '', false),
	(6, 1, 'unresolved_payment', 'payment', 'toss', 'decided', 'closed', 'IN_PROGRESS', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:03.897228Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "unknown", "reference": "decided"}, "cause": "no final answer: pending IN_PROGRESS", "outside": {"at": "2026-03-03T01:00:04.49147Z", "status": "pending"}, "attempts": 3}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:00:04.516695+00', '2026-03-03 01:00:04.559905+00', 'decision', false),
	(8, 1, 'collection_refused', 'advance', 'collection', 'a-closed', 'open', 'A0002/415', 12000, 'KRW', '{"ours": {"money": {"amount": 12000, "currency": "KRW"}, "status": "open", "reference": "s-closed"}, "outside": {"at": "2026-03-03T01:00:05.437083Z", "money": {"amount": 12000, "currency": "KRW"}, "status": "bad_account"}, "attempts": 1}', '["collect_again", "write_off"]', NULL, '2026-03-03 01:00:05.437083+00', NULL, '', false),
	(9, 1, 'excess_collected', 'excess', 'collection', 'a-excess', 'open', '', 30000, 'KRW', '{"ours": {"money": {"amount": 30000, "currency": "KRW"}, "status": "owed_to_seller", "reference": "s-excess"}}', '["mark_paid_back"]', NULL, '2026-03-03 01:00:05.669152+00', NULL, '', false),
	(12, 1, 'unresolved_withdrawal', 'withdrawal', 'main', 'ZSX3B9X3GF', 'open', 'A0310', 14000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:06.219106Z", "money": {"amount": 14000, "currency": "KRW"}, "status": "sending", "reference": "a-unresolved", "provider_ref": "M000000001U4CLIRHBVB"}, "cause": "no final answer: not_found A0310", "outside": {"at": "2026-03-03T01:31:06.927674Z", "status": "not_found"}, "attempts": 3}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:31:06.932246+00', NULL, '', false),
	(11, 1, 'unresolved_withdrawal', 'withdrawal', 'main', 'ZEERYKQZY7', 'closed', 'A0310', 15000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:06.22349Z", "money": {"amount": 15000, "currency": "KRW"}, "status": "sending", "reference": "a-doubtful", "provider_ref": "M000000001UPVZKA2H42"}, "cause": "no final answer: not_found A0310", "outside": {"at": "2026-03-03T01:31:06.927741Z", "status": "not_found"}, "attempts": 3}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:31:06.932191+00', '2026-03-03 01:31:07.032686+00', 'decision', false),
	(10, 1, 'unresolved_withdrawal', 'withdrawal', 'main', 'ZR4J0R847H', 'closed', 'A0310', 16000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:06.470092Z", "money": {"amount": 16000, "currency": "KRW"}, "status": "sending", "reference": "a-late", "provider_ref": "M000000001U77P0JV5M1"}, "cause": "no final answer: not_found A0310", "outside": {"at": "2026-03-03T01:31:06.927767Z", "status": "not_found"}, "attempts": 3}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:31:06.932039+00', '2026-03-03 01:31:07.075205+00', 'decision', false),
	(13, 1, 'unresolved_payment', 'payment', 'stripe', 'in-outage', 'closed', '', 9000, 'KRW', '{"ours": {"at": "2026-03-03T01:31:07.116207Z", "money": {"amount": 9000, "currency": "KRW"}, "status": "unknown", "reference": "in-outage"}, "cause": "inquire: unavailable: HTTP 500"}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 02:32:07.271615+00', '2026-03-03 02:34:07.662095+00', 'agreement', true),
	(14, 1, 'unapplied_withdrawal', 'withdrawal', 'main', 'ZYTF7A0E1S', 'open', 'A0000/000', 55000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:05.525419Z", "money": {"amount": 55000, "currency": "KRW"}, "status": "confirmed", "reference": "a-unapplied", "provider_ref": "M000000001UZJ4ROR68R"}, "cause": "ERROR: injected failure (SQLSTATE P0001)", "outside": {"at": "2026-03-03T01:00:05.642942Z", "status": "approved"}}', '["mark_succeeded"]', NULL, '2026-03-04 03:34:08.214712+00', NULL, '', false),
	(15, 1, 'late_success', 'withdrawal', 'main', 'ZR4J0R847H', 'open', 'A0000/000', 16000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:06.470092Z", "money": {"amount": 16000, "currency": "KRW"}, "status": "failed", "reference": "a-late", "provider_ref": "M000000001U77P0JV5M1"}, "outside": {"money": {"amount": 16000, "currency": "KRW"}, "status": "approved"}}', '["book_outside", "accept"]', NULL, '2026-03-04 03:34:08.213084+00', NULL, '', false),
	(17, 1, 'missing_in_ledger', 'difference_in', 'nicepay', 'only-theirs', 'open', '', 5000, 'KRW', '{"outside": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 5000, "currency": "KRW"}}, "signature": "1 5000 KRW 0 0  1772496000.000000"}', '["book_outside", "pair", "accept"]', NULL, '2026-03-04 03:34:08.769738+00', NULL, '', false),
	(20, 1, 'missing_outside', 'difference_in', 'nicepay', 'only-ours', 'open', '', 2000, 'KRW', '{"ours": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 2000, "currency": "KRW"}, "status": "booked"}, "signature": "0 0  1 2000 KRW 1772496000.000000"}', '["reverse_ours", "accept"]', NULL, '2026-03-04 03:34:08.769738+00', NULL, '', false),
	(21, 1, 'amount_mismatch', 'difference_in', 'nicepay', 'differs', 'open', '', 300, 'KRW', '{"ours": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 3000, "currency": "KRW"}, "status": "booked"}, "outside": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 3300, "currency": "KRW"}}, "signature": "1 3300 KRW 1 3000 KRW 1772496000.000000 1772496000.000000"}', '["book_outside", "accept"]', NULL, '2026-03-04 03:34:08.769738+00', NULL, '', false),
	(19, 1, 'missing_in_ledger', 'difference_in', 'nicepay', 'their-name', 'closed', '', 4000, 'KRW', '{"outside": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 4000, "currency": "KRW"}}, "partner": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 4000, "currency": "KRW"}, "status": "booked", "reference": "our-name"}, "signature": "1 4000 KRW 0 0  1772496000.000000"}', '["pair", "book_outside", "accept"]', NULL, '2026-03-04 03:34:08.769738+00', '2026-03-04 03:34:09.319649+00', 'decision', false),
	(18, 1, 'missing_outside', 'difference_in', 'nicepay', 'our-name', 'closed', '', 4000, 'KRW', '{"ours": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 4000, "currency": "KRW"}, "status": "booked"}, "signature": "0 0  1 4000 KRW 1772496000.000000"}', '["reverse_ours", "accept"]', NULL, '2026-03-04 03:34:08.769738+00', '2026-03-04 03:34:09.319649+00', 'agreement', false),
	(16, 1, 'missing_in_ledger', 'difference_in', 'nicepay', 'accepted', 'closed', '', 6000, 'KRW', '{"outside": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 6000, "currency": "KRW"}}, "signature": "1 6000 KRW 0 0  1772496000.000000"}', '["book_outside", "pair", "accept"]', NULL, '2026-03-04 03:34:08.769738+00', '2026-03-04 03:34:09.084622+00', 'decision', false),
	(22, 1, 'missing_in_ledger', 'difference_in', 'main', 'ZYTF7A0E1S', 'open', '대체', 55000, 'KRW', '{"outside": {"at": "2026-03-03T01:00:05Z", "text": "ZYTF7A0E1S", "count": 1, "money": {"amount": 55000, "currency": "KRW"}, "status": "대체"}, "signature": "1 55000 KRW 0 0  1772499605.000000"}', '["book_outside", "pair", "accept"]', NULL, '2026-03-04 03:34:09.548223+00', NULL, '', false),
	(23, 1, 'unrecorded_reversal', 'difference_back', 'main', 'ZG4JQ5PWCD', 'open', '대체', 54000, 'KRW', '{"outside": {"at": "2026-03-03T01:00:05Z", "text": "ZG4JQ5PWCD", "count": 1, "money": {"amount": -54000, "currency": "KRW"}, "status": "대체"}, "signature": "1 -54000 KRW 0 0  1772499605.000000"}', '["book_outside", "pair", "accept"]', NULL, '2026-03-04 03:34:09.548223+00', NULL, '', false),
	(24, 1, 'duplicate', 'difference_in', 'main', 'ZXZ67D9TCR', 'open', '대체', 53000, 'KRW', '{"outside": {"at": "2026-03-03T01:00:05Z", "text": "ZXZ67D9TCR", "count": 1, "money": {"amount": 53000, "currency": "KRW"}, "status": "대체"}, "signature": "1 53000 KRW 0 0  1772499605.000000"}', '["book_outside", "accept"]', NULL, '2026-03-04 03:34:09.548223+00', NULL, '', false),
	(25, 1, 'run_above_limit', 'run', 'collection', '2026-03-05', 'closed', '', 3085000, 'KRW', '{"ours": {"count": 1, "money": {"amount": 3085000, "currency": "KRW"}, "status": "planned"}, "outside": {"money": {"amount": 3000000, "currency": "KRW"}, "status": "max_run_total"}}', '["approve", "reject"]', '{"action": "approve", "reason": "checked with the provider", "version": 1, "reference": "2026-03-05", "review_id": 25, "decided_at": "2026-03-05T01:00:01.211899Z", "decided_by": "operator-1"}', '2026-03-05 01:00:01.145111+00', '2026-03-05 01:00:01.232595+00', 'decision', false),
	(26, 1, 'run_above_limit', 'run', 'collection', '2026-03-05', 'open', '', 3106000, 'KRW', '{"ours": {"count": 2, "money": {"amount": 3106000, "currency": "KRW"}, "status": "planned"}, "outside": {"money": {"amount": 3000000, "currency": "KRW"}, "status": "max_run_total"}}', '["approve", "reject"]', NULL, '2026-03-05 01:00:01.339206+00', NULL, '', false),
	(27, 1, 'reported_return', 'withdrawal', 'main', 'ZP4TAR99AG', 'open', 'A0000/000', 2000000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:05.376244Z", "money": {"amount": 2000000, "currency": "KRW"}, "status": "applied", "reference": "a-large", "provider_ref": "M000000001U2GDKUT7IV"}, "outside": {"at": "2026-03-05T02:01:03.676155Z", "text": "disputed by the seller", "money": {"amount": 2000000, "currency": "KRW"}, "status": "returned"}}', '["book_outside", "reject"]', '{"action": "book_outside", "reason": "checked with the provider", "version": 1, "reference": "ZP4TAR99AG", "review_id": 27, "decided_at": "2026-03-05T02:01:03.71509Z", "decided_by": "operator-1"}', '2026-03-05 02:01:03.676155+00', NULL, '', false),
	(7, 2, 'unresolved_payment', 'payment', 'portone', 'large', 'open', 'READY', 2000000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:04.143941Z", "money": {"amount": 2000000, "currency": "KRW"}, "status": "unknown", "reference": "large"}, "cause": "no final answer: pending READY", "outside": {"at": "2026-03-03T01:00:04.608964Z", "status": "pending"}, "attempts": 3}', '["mark_succeeded", "mark_failed", "ask_again"]', '{"action": "mark_succeeded", "reason": "checked with the provider", "version": 2, "reference": "large", "review_id": 7, "decided_at": "2026-03-05T02:01:03.747401Z", "decided_by": "operator-1", "occurred_at": "2026-03-03T01:05:00Z", "provider_ref": "pay-8"}', '2026-03-03 01:00:04.612762+00', NULL, '', false);
INSERT INTO public.sellers VALUES
	('s-collected', '상점 s-collected', 'KRW', 10000000, 0, 10000000, 0, '\xf123e63feaa220aaec92920687dc36290fe61136187b25c86b542e3c1b03030f5dd6153c3d5f14554bf5576b0e3ab90f28892ff3f4078e8dacccff08ce28abaab2d4c811fccd5d420a06b232d3e8a513dc34fd1efa341bb78cd2c7ba28042d6d6aa8a0c695118918bc0efe4ad45695b49efce35352906cd268939326bf66f0112c03206e79243c86e1c9f143613a22da0a0d527787845195d2665e55d192dd903b2d9327d82bbfbd74045ea16fa7046c4c23dad13459e587b4a574291a7dce2fd5b2df12a19776e240b9c5f516169db990661207a5fa', '****0004', false, ''),
	('s-adjusted', '상점 s-adjusted', 'KRW', 10000000, 75000, 9925000, 0, '\xe08583f552f1719044a7a5a7257ca4c1753837f28d5fc575aaa4cbefbd47b593c0b6170c9b4f8e5cc73fd5c3ed1ebee1119e2a3e69d0281bce079fbc59c05a6ab2ced5a3fc6f0d1d711febe9544e76c415ac0e673223c2915c53b9e1fc0439b8a4d1ed5d135aa5fcc6d5d3c45f184f9297bbe2823d5157e0132817413eb021614b15aade63a7fe44a930bf356cd170b456214df5015d423e12d0135d4f73951fe708693855c6a11b848893e3fa87225b888131d854553a6586b7298cdfefa8d5ea4cf673df778ffa10ffc7b70e02b9aed9af87e2396f', '****0001', false, ''),
	('s-twice', '상점 s-twice', 'KRW', 10000000, 0, 10000000, 0, '\x6dec435312048e7f4c91cce41b31996cd888f6f4878525efb1b7cb38be1386679731e1ba05f3176675f215700557b1a955fb0dc13669de64564952a19e3bca708e2b7eafb374fda56e93905ca377291e74b645661e2daa745903baf4b19cb1eea4f8f912f16ceceb2a5289a3852d0afa096649821671ac07ede4008daa67a2bded06216dd41dba55e85ef6465660811fc947c0f1d704833a8433b0da37fda4bdeda94c1719b6581405d6020a3b7e1c751afcaec6ba5161a07cfa4aecad39cfa4b9b1ffb985bad446a5dcfdce4a773dc48f51cf0422cd', '****0007', false, ''),
	('s-written-off', '상점 s-written-off', 'KRW', 10000000, 0, 10000000, 0, '\x9c0eabf84c571493d7134a35220e6cc07b47eac8217e41ee3d35993f98f03ea6c554933287ddcabf62bd119ef3403fa9b72b4d67ddb576cc29c79f99256a50fbfd0f5513546c79099dcb053cde11f812b8981d055e403a11bdedb141627fa3dfa25004952b94b46a9f4dc239bb264007b942dd117e57ff2bec8d380dbd5a050c59356a69976775f5f603bc301cfbf3a0549397b4d25048a81e2049f7d7a8afa1bcd7e93aa4d3379d8733c272ffcf5a6a7e69e2225b0e1f58191abd47632c55b7617d465a19025c4c89ff925498dc3cc232dbd103488a', '****0002', false, ''),
	('s-given-back', '상점 s-given-back', 'KRW', 10000000, 0, 10000000, 0, '\xce5de17265bcda5e0c33f47680c84536ea2071af4408a0e3ba58eb86ffa869f4eaead33a4c9b67e025e8c3adfc2301aa723c8b1bb0499483304ba5cb3bb713cdcc24a39ac343357002cba54ba4d0b105ce67d4e5349e69a36e5b3125d937c29621e6b9d9dba1cc3e1d247eed37ff922106ed4366dda3a342c8d3530ac69635fa7327193f5cd4f4bf36890faf66195a1f0624be21c3fae2ab477c7b0763b2a0c8a56f62260dc6882998a55f94a54ef5988a071976fb328bc0e5e4ce0066e981fd64f858207f4cfbf2f6a988d4ab21b4e066359dbcf14b', '****0008', false, ''),
	('s-excess', '상점 s-excess', 'KRW', 10000000, 0, 10000000, 30000, '\x707575c1fc3c82bf3e4c29bb3608972eea580e34a7e9962426a7c1e15ae31c56aa0506b2ab6345f5d0d84f63867b25fc21039c91d8e573293fad90974a2af1b74070834938d7aca85e9b1485543f1ef8faa48462f6cd312f88cabdf0c94d500b9a7eb59e1a97b353384a3d35d4a42590d78fef9eb7ce1224206f1c61b384597e899f3041437a406a1b3d70dafd094e1728a437531d204596a2be436d415d911f760e450284b5041962335497d17d7b52b16ac66638a81b17850db11b486c70810337d71ec22c0d4d92bfb7a3d1d76375e785922aab24', '****0006', false, ''),
	('s-held', '상점 s-held', 'KRW', 10000000, 8000, 9992000, 0, '\xcecd2ee46970197b5926015de7a7f4906616134d64a03385551b1b89147170501a6181b9cf5a6ddf024f1c87f08d0dfd4e645ff725fc64e28322048f75c74d6acfdeb90d81123400b24d43c6607c5d2fd8a1ab0d419240c1ca9b45a78e19fd0eadaef7a6a5511686c4416b6eeec3aa1249d0d7cd6bf7b6a4a6e6288ea1f01fa3c0af896ec0ece9d1778498a0cc27884589fb9bac591429f641497b5d55effe07cce7d7a821420f67901a94c639079df78b111cfaa5bff0a49c5f1cb1794ad8497f44103d31d67dd48f3ead9408a6210280f8b7caf60b', '****0003', true, 'in dispute'),
	('s-returned', '상점 s-returned', 'KRW', 10000000, 51000, 9949000, 0, '\x1996b421bf9f3ea0434ee37ee99843db702caa44d78fc50af4d206453f6d27813885c85b770495fc819b0853cd0d4b733e9274973d55dc7f101f4fd4e85b8fec1adcca85af752a4ec2e88ff2df00ddcfdb77a1e3e9776f219f272598b531b7e4d29e8b78bcb2299fa2345d82259a39729983e5340554f45a0f1701d56afe3cfa0333f6be93494abba967fcf1739bd3c10e31a1bd699c528cdd4ec5dc196ab549eea5daa4a3d640a2bd4b5529d305c7cb93222d2b0d6e9cb4fcda7024ec78e261531a17b36f22642b2058b08cf008e7b04cce595f708e', '****0005', false, ''),
	('s-unapplied', '상점 s-unapplied', 'KRW', 10000000, 55000, 9945000, 0, '\x2b293b5da47ac2f93647ac6463452a2788f9776803bb0a770e29cf0dbe544d51ec42d6106cf91a1bdd4a8901168e8c60a0f96f032a571c52b1313c9238f60b73792106a59a2397c935613e32baee7969c48865eb13eb8c0d70d2a477121cb5ed6ece39a64a07481457698069e57bd06cea054c9394ebf4bce146e5b5a63708ed8d4b2777c760fd2efe09c557e34e7d55cfe24aae3eb71bb32fbef86497aa64198ea7c4d5985337ec01cd1d280cf5b7f73856063deafa32be1f4ebd07b0a85560f74500930ac53f631259956a6b8154994bfd8f1dbfa0', '****0009', false, ''),
	('s-no-funds', '상점 s-no-funds', 'KRW', 10000000, 11000, 9989000, 0, '\x3e400a986c4cdbbdfa469f1f6eb1328444a58efbf34c19b58b27ae0ca1c7692326586f27208157d158265baad9c4b41970e09257bfc3460371d58605b09bdc7a55898a9c5a7e486f0088487621e2775feaaf14d600ad63f51fdd24c88921433fff0e99f51a15269aad3686861e2d5021242aab93e6d6145a5625549e175d4a12e70a61eed8b7c023c412aed2bf2b4f3bad349d2010bd905ca27850bd2af3b1ec25a0c0f1cc79abf867e6051ad0f5c0fbdb6217d49c4f3d106a452dbe7111178c7cc2d2c4481e6f0bf076720dfb74bf2e4dd0a714b5d3', '****0011', false, ''),
	('s-closed', '상점 s-closed', 'KRW', 10000000, 12000, 9988000, 0, '\x267f8050d5e209eee5f502afd2153bd761706475bf24d537410a918e7619a30edf10a7cc11fdfcd0005e7b7e2b18f74eb18db7da62321b4fd42125a35d8c40a26573625b59d4067a293f7de5f4fe4f5906a332547d4a09de986e71c6f506b024dcecb01a5ab05ade337d81f2b88fe362e395331afcbc394436add21836196ec9e495ac9f6c75d843a70ea63edf88fae504229c8ed56d2c0b9581bdbaa808ec88cd3925182ae3757c1aafda1858dc1f939552c1f0011daa2e2b365fadb35f08fe436fa7acc5a7dfdb42fd07410f1b5df54f791e75de64', '****0012', false, ''),
	('s-large', '상점 s-large', 'KRW', 10000000, 0, 10000000, 0, '\x01a8ab128e096492905e4e8a15cb69055f09676de4e723c59a6b3f0b1dc631cdef99e34405861f0d82966648ba98564b0d730fbf2d2e1817404e4f84cebb3bbedce6208de2d05acb08a682eccd734f5ffdfeba63a1328ba39df8780cd8a10bead61ef12e3dcad6275378500930dcb42129c33aeadfe536e67fe52fb58e9e07a133118a46cdc5394c1d356c73ea67b4f1ffdb7781c0ba48f82ca161b15f7952ab49723e312de8e3303033e026221cc7f89363d7977f2e0a9c4612959a7e26f24f53ae99db98ac1b85da4aad79c1c167c1a232ee6c3aa0', '****0010', false, ''),
	('s-approved-run', '상점 s-approved-run', 'KRW', 10000000, 3000000, 7000000, 0, '\x75c312c178c86d65a8fdb1acee2952f4c5d781d5a2bcb50261f5d6995fd35d5cbde124c42f953d22513048fb326fd2bafc30a54779c795cf3401d4a07e9581093299fc3d0274d1bb97e5404818dbdb071ee0c25bf27d099ec6ee70422dd7689fce442502ead0c27991441dad52786a8cebf76e1d78132b219c002882ecfe821fff3db6bd84fe8de3a0552e44698a0c7744649ce86493dd73aadc442952ab489367c38cb304e74f9e452a512860ccbc215357fd1ad55dcfb053a970c19eb830f2563ac939e3468591c4efd666542eda7beda16923dd71', '****0021', false, ''),
	('s-unresolved', '상점 s-unresolved', 'KRW', 10000000, 14000, 9986000, 0, '\x4b29558b4677a6b8f54ae38781ddcd777552184010302ccb9161e409d504ea230690b35a44825f8fa2375e7dee6c7fc29a1ead9b4d159d803f68b64142994027faad391e06fc7dc9142805cf57a9107fad2e6968bbccf0b5856dfe79ceb9483da36c62ebd2b4dab9602fa6d44a8012805a9d957837c59dfea7cfa7c1f25d2ecfa7e67bfb16399de35b0c88d6293ada5f3db931a6e8c0afe96249ab916a22bd961f51dac3cfd9bfde145fefd1bf7ca6bbf84da8e07bfb8d4585f15ffeb5bb00191d26476fc49421a1bd7f0ecc71b17e454c556407be24', '****0014', false, ''),
	('s-doubtful', '상점 s-doubtful', 'KRW', 10000000, 15000, 9985000, 0, '\x7c1947bfa9083f925adc106ae8959b4cf3cc298771ac485c60a018e74b5b35eec62b334f9d708b0ea51e273fadaf9af1f7b53856267a142a8fb7472c51743a6e20e5da0924e9a1f3794f6e660d635cff2426f941bdc4edd5e9fc51b2dde3b17fa5a7fa14e7f8caec77da340be9342a818eaee41afe0afda31cf4372e8bec34eded5a2254208a9ea92b6a4b3d907ff2bc595532839a4de4dc786e42b79e0123bb5d18ef1ed581b5aa29312430231994a934bafaed913605f7b8ccfeda09a9cd87708dbaef2bfa4e732034f190fe41a341346a5acce0c3', '****0015', false, ''),
	('s-posted-late', '상점 s-posted-late', 'KRW', 10000000, 0, 10000000, 0, '\xda1dbd3480c74c5aa3675241be3aa1713df3907fc8cb0c71d9012d99c0214bfb796142879f4537859cc9963396b7a436694ad62525eb126eb90c918c16060d66ef66bbfd0f46e0c8c093f5c28e0e72a2a007a939f9140be7ee4ca3a23701922bc1de1bf75c167df36b008d9da5190d591779154469a4f2de1623a87c8b970022f6747307d211991fd472803c7d54cac2d501c1b0453dac3cf9146448632932390f831c234b69c9e32cebb4ca9ad3558386813f25820f272262296ed515300e6aa5fd7d5a30aac1c815dc397070c9b97f040c695a8b30', '****0013', false, ''),
	('s-late', '상점 s-late', 'KRW', 10000000, 16000, 9984000, 0, '\xe43f07fc36a02773c982af209debe21655beb20e4cb148563c23aaabfe1f57933286a1611e344710bc9694377b27012e103521be796783d58ae03c522e20228726d746812ba72a2400cb3410b0277cadd831d229c0d6e3e7b64124b57f9f3c087efeb19f60018cfe44d4e1e944cabfa992a686f855178e28369afd4fb11624b8386f5030d18ae529873560ce129c163dbe1dd14e0c544360ccc70bd8e169f6b04becead1161a49e83526e731b2911ad117540fb3a37c41090bc12f81a3e162aff0ef4931cad40bfb8e5a875a4258ab1b31a0e2576690', '****0016', false, ''),
	('s-confirmed', '상점 s-confirmed', 'KRW', 10000000, 18000, 9982000, 0, '\xfbee55d8c4cd0b271da9f8b1f1eb340974f5170c96eee2fafd5d5d6462f5b126dc6b2e1c2ad6d838c29f8a0354ec5db8f916c5e4d5b2b8bbb9335e4e18b512e4dac11a7b898f61c97d8338c068c68bb18ee427b740d9615cb92164927607543394b460a0ca0a6c8ed7862be445294f6d073a9bd57a0ed385c3a4ee9a7077746289f815be8701c0c222a76fbef7fa5913636f6504eaced042972730574efa16933bb034ba7a80cf068264622c5d4e4754b6790774d30169688dc4ecd6952c8776afe2bef031c1a9eeea14b6176e339ba38f12edf255dd', '****0018', false, ''),
	('s-waiting-run', '상점 s-waiting-run', 'KRW', 10000000, 21000, 9979000, 0, '\x8c35d5fd718d9344c7e8df16507d680b897a1ff71506048313e49dcd94658fbf4dc064a1e0b9a20cff4e4d40b08b8078e9ca35a9096228477b8348895b5039493d15a2be4eee0e6a282850a6b33b58b838136e10579d564adbc096df4605f70c3c9a90f835991e0eab78367c69eea5aa135cb6d258242f43ddc3af7177a683028942bc3a96b42bb11a39cd8e9a199732640a8520d440d693b082bdfc402670bb0f55cb9972822d51c84bb7fd73e778f516909d7e1b44338e0dce3c9c2ae91aac1399a8fe54017033edf9c952fefccaa2c79141d49efd', '****0022', false, ''),
	('s-dropped', '상점 s-dropped', 'KRW', 10000000, 0, 10000000, 0, '\xb765bad835b3e9a363fb541d39d0ccdb46854332a9d486fe69a35e5e9500a024287768b73cc931ec6a8fd01e4a9197c0a1a448a46c95be039b1c320ea7b692feb806034b1107ae07ee3d5b81e504bbb37ba7c167fd9865ac297b75521a103a8cb96569005cbed3dc09c8701b18d8cfd2e5fef76ca86e405591795d263ac598a5396ac31389760b1852b4b5defdbaffffe264a4a14d6f899789ccc7643f046322397331ffc99a55ebdac625595dd8f0d4174ab8c9970f41f61ceedca4a4b5b3ae91959819d1b080a6adf1647f898ce510f6f054af5368', '****0017', false, ''),
	('s-sending', '상점 s-sending', 'KRW', 10000000, 19000, 9981000, 0, '\x4c7e23e10fc375b9f8cf5c0934875546b42345af6497b013767148161774b2d24f77b7f0c2edfba6cb7c894748b47e87340f787dee305573f95f9611b7c540dbcb1917c6127342f7fc28f68bdc4760d39fe49e6ace279b47d9263e263e71a8de25b73f0d1efea9a131d35d1e045ec223a31ddd5240835313985168e16761e635c4af7f0a348b067e82a66af0e397cbc0cfcc30f4c3f1c2ae25b62731354a7b2df794fe6169101d86fd8d8e6cefb3275d5a237c07c7535396a1b7d26c78849d23ce375ed9e4544b301ae4ea3734eaf3078b4522d21938', '****0019', false, ''),
	('s-planned', '상점 s-planned', 'KRW', 10000000, 20000, 9980000, 0, '\x54ca73781b8c20e29f1ab8bf3d8379459d9396fcdc050ab1c01c949a5b0471f598322b9327880b8f0726ff593fae07b91a0d21c4372db289bcb808d146d1ff6cf1fa37ffbbf466dd5a9f0599aa84f5ddb87bfccc794bd6973130691fb7bd010a2a947eca773120a7e360a74e7335ae76f5ad761c50ef4790bb8351a909a5f28c2c9f302a515761fd3201864ebcbea41be9cff15496b4f035469c1ab994da1360851d0da66d8514a9db13182f6e219463351c67f1a2aba27e958e28e323d048914c0897bf933a88b191e1b39cba363f69e90ccf97983e', '****0020', false, '');
INSERT INTO public.sends OVERRIDING SYSTEM VALUE VALUES
	('Z2REQ3XZ9H', 'main', 'M000000001UOOCLCCCSV', 1),
	('Z6ZZFPQX8K', 'main', 'M000000001U8YSAPGRNR', 2),
	('ZP4TAR99AG', 'main', 'M000000001U2GDKUT7IV', 3),
	('ZW4KN6QTXK', 'main', 'M000000001UWVZFVU0L0', 4),
	('ZAMCVXSSK1', 'main', 'M000000001U7TPQPD35F', 5),
	('ZTX51FA8A3', 'main', 'M000000001UQLSAGSG70', 6),
	('ZG4JQ5PWCD', 'main', 'M000000001UY86VNESYE', 7),
	('ZXZ67D9TCR', 'main', 'M000000001UYBV57RIND', 8),
	('ZYTF7A0E1S', 'main', 'M000000001UZJ4ROR68R', 9),
	('ZNH485D3TQ', 'main', 'M000000001U5SNSTO82R', 10),
	('ZSX3B9X3GF', 'main', 'M000000001U4CLIRHBVB', 11),
	('ZEERYKQZY7', 'main', 'M000000001UPVZKA2H42', 12),
	('ZR4J0R847H', 'main', 'M000000001U77P0JV5M1', 13),
	('ZQSJJSFECX', 'main', 'M000000001U9E38ULOKI', 14),
	('ZNQRKFB8BQ', 'main', 'M000000001UFXTI6LKDB', 15),
	('ZPTH0FPC9F', 'main', 'M000000001UPNDQYX03U', 16),
	('Z866G0N9YD', 'main', 'M000000001U9STPMCZZJ', 17);
INSERT INTO public.sessions VALUES
	('\x21cde7e131069a124c01bba65c2fe6dd4bf26a3a1f280c59a6643b0a0f01e607', '\x257f030102ff800001020108446561646c696e6501ff8200010656616c75657301ff8400000010ff810501010454696d6501ff8200000027ff83040101176d61705b737472696e675d696e74657266616365207b7d01ff8400010c0110000025ff80010f010000000ee2c231dd36b11506ffff0101047573657205696e7436340402000400', '2026-12-26 22:08:29.917574+00');
INSERT INTO public.sign_in_attempts VALUES
	('\x5cb01652e9d4c3a822628b8cb5cad545ebe438dfbcb8533942aea3079556bb53', 0, '2026-03-03 01:15:02.209025+00'),
	('\x4071e1f07212271271490f5f1ecade2383574a593635b2fe05ccfc6da3725f6b', 0, '2026-03-03 01:15:02.221447+00');
INSERT INTO public.tokens VALUES
	('operator-1', 'operator', '\x23db901f4acb01724bf0ef91f51f7d7b8cd11cf16cf86eb15b7d0e8c9489f829', '2026-03-03 01:00:00.793594+00', NULL),
	('operator-2', 'operator', '\x2c432d4cc7d765c237569c7247b998821ff733c7b27b34bea52fa2553cfa08dc', '2026-03-03 01:00:01.118517+00', NULL),
	('producer-1', 'producer', '\x580ee7b3d7f4956c8e06882c25b4906cc620127d94de80f3fd01524b94d76305', '2026-03-03 01:00:01.170965+00', NULL),
	('viewer-1', 'viewer', '\x1fb5e38df1502d99b3c4bfd0ca1ed2b386309fe87c29970f621144a861bfa6c2', '2026-03-03 01:00:01.2312+00', NULL),
	('revoked-1', 'operator', '\x98105543caec3ea277c922206114bca6af1c5c3271aa512cc225f534d852a691', '2026-03-03 01:00:00.409042+00', '2026-03-03 01:00:01.568434+00');
INSERT INTO public.users OVERRIDING SYSTEM VALUE VALUES
	(2, 'operator-1', 'operator', '$argon2id$v=19$m=19456,t=2,p=1$TwrzZiEwgj94O7cy1SDR3Q$mfpt0xsujx7zB5wXqVpcrhRoHIFOqJIq0H9vX+YWm54', '2026-03-03 01:00:01.066959+00', NULL),
	(3, 'viewer-1', 'viewer', '$argon2id$v=19$m=19456,t=2,p=1$RkREzi1DtU3UhQZiMJ7Byw$oG5+mAi+kNe0yTksgzD8arfmgMAgr5NHYgSsftSGoCE', '2026-03-03 01:00:01.517037+00', NULL),
	(1, 'revoked-1', 'operator', '$argon2id$v=19$m=19456,t=2,p=1$rtKXoxx4U3rIXvGpwo8PAA$4g1HZ5vrtAVstP03t3RdsRGp0dX28Cg/tkSENPrnJJA', '2026-03-03 01:00:00.732975+00', '2026-03-03 01:00:01.620519+00');
INSERT INTO public.wallet OVERRIDING SYSTEM VALUE VALUES
	('s-adjusted', 1, 'a-adjusted', 'advance', 90000, 90000, 9910000, '2026-03-03 01:00:04.802297+00'),
	('s-adjusted', 2, 'a-adjusted', 'repayment', -10000, 80000, 9920000, '2026-03-03 01:00:04.823274+00'),
	('s-adjusted', 3, 'a-adjusted', 'reduction', -5000, 75000, 9925000, '2026-03-03 01:00:04.843797+00'),
	('s-written-off', 4, 'a-written-off', 'advance', 7000, 7000, 9993000, '2026-03-03 01:00:04.899002+00'),
	('s-written-off', 5, 'a-written-off', 'write_off', -7000, 0, 10000000, '2026-03-03 01:00:04.93105+00'),
	('s-held', 6, 'a-held', 'advance', 8000, 8000, 9992000, '2026-03-03 01:00:04.961372+00'),
	('s-collected', 7, 'a-collected', 'advance', 50000, 50000, 9950000, '2026-03-03 01:00:04.986793+00'),
	('s-returned', 8, 'a-returned', 'advance', 51000, 51000, 9949000, '2026-03-03 01:00:04.998006+00'),
	('s-excess', 9, 'a-excess', 'advance', 52000, 52000, 9948000, '2026-03-03 01:00:05.015638+00'),
	('s-twice', 10, 'a-twice', 'advance', 53000, 53000, 9947000, '2026-03-03 01:00:05.034411+00'),
	('s-given-back', 11, 'a-given-back', 'advance', 54000, 54000, 9946000, '2026-03-03 01:00:05.058065+00'),
	('s-unapplied', 12, 'a-unapplied', 'advance', 55000, 55000, 9945000, '2026-03-03 01:00:05.070717+00'),
	('s-large', 13, 'a-large', 'advance', 2000000, 2000000, 8000000, '2026-03-03 01:00:05.086214+00'),
	('s-no-funds', 14, 'a-no-funds', 'advance', 11000, 11000, 9989000, '2026-03-03 01:00:05.147212+00'),
	('s-closed', 15, 'a-closed', 'advance', 12000, 12000, 9988000, '2026-03-03 01:00:05.155971+00'),
	('s-collected', 16, 'a-collected', 'collection', -50000, 0, 10000000, '2026-03-03 01:00:05.577816+00'),
	('s-returned', 17, 'a-returned', 'collection', -51000, 0, 10000000, '2026-03-03 01:00:05.577983+00'),
	('s-twice', 18, 'a-twice', 'collection', -53000, 0, 10000000, '2026-03-03 01:00:05.578159+00'),
	('s-large', 19, 'a-large', 'collection', -2000000, 0, 10000000, '2026-03-03 01:00:05.577924+00'),
	('s-excess', 20, 'a-excess', 'collection', -52000, 0, 10000000, '2026-03-03 01:00:05.582788+00'),
	('s-given-back', 21, 'a-given-back', 'collection', -54000, 0, 10000000, '2026-03-03 01:00:05.578075+00'),
	('s-posted-late', 23, 'a-posted-late', 'advance', 13000, 13000, 9987000, '2026-03-03 01:00:05.743314+00'),
	('s-unresolved', 24, 'a-unresolved', 'advance', 14000, 14000, 9986000, '2026-03-03 01:00:05.958746+00'),
	('s-doubtful', 25, 'a-doubtful', 'advance', 15000, 15000, 9985000, '2026-03-03 01:00:05.976694+00'),
	('s-posted-late', 26, 'a-posted-late', 'collection', -13000, 0, 10000000, '2026-03-03 01:00:06.052054+00'),
	('s-late', 27, 'a-late', 'advance', 16000, 16000, 9984000, '2026-03-03 01:00:06.317407+00'),
	('s-dropped', 30, 'a-dropped', 'advance', 17000, 17000, 9983000, '2026-03-03 02:34:07.883716+00'),
	('s-confirmed', 32, 'a-confirmed', 'advance', 18000, 18000, 9982000, '2026-03-05 01:00:00.041275+00'),
	('s-dropped', 34, 'a-dropped', 'collection', -17000, 0, 10000000, '2026-03-05 01:00:00.410272+00'),
	('s-sending', 35, 'a-sending', 'advance', 19000, 19000, 9981000, '2026-03-05 01:00:00.467274+00'),
	('s-planned', 36, 'a-planned', 'advance', 20000, 20000, 9980000, '2026-03-05 01:00:00.941246+00'),
	('s-approved-run', 37, 'a-approved-run', 'advance', 3000000, 3000000, 7000000, '2026-03-05 01:00:01.090199+00'),
	('s-waiting-run', 38, 'a-waiting-run', 'advance', 21000, 21000, 9979000, '2026-03-05 01:00:01.264178+00'),
	('s-returned', 39, 'a-returned', 'return', 51000, 51000, 9949000, '2026-03-05 02:01:03.64556+00');
INSERT INTO public.withdrawals VALUES
	('ZG4JQ5PWCD', 'main', 'a-given-back', 's-given-back', 'KRW', '2026-03-03', '2026-03-03 01:00:05.228966+00', 0, false, 0, false, 54000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001UY86VNESYE', '2026-03-03 01:00:05.382642+00', '2026-03-03 01:00:10.382642+00', '2026-03-03 01:00:05+00', '20260303', false, true, false, 0, false, 0),
	('Z2REQ3XZ9H', 'main', 'a-closed', 's-closed', 'KRW', '2026-03-03', '2026-03-03 01:00:05.228966+00', 0, false, 0, false, 12000, 'failed', 'bad_account', 'A0002/415', 'A0002/415', 'M000000001UOOCLCCCSV', '2026-03-03 01:00:05.344745+00', '2026-03-03 01:00:10.344745+00', NULL, '20260303', false, false, false, 0, false, 0),
	('ZTX51FA8A3', 'main', 'a-no-funds', 's-no-funds', 'KRW', '2026-03-03', '2026-03-03 01:00:05.228966+00', 0, false, 0, false, 11000, 'failed', 'no_funds', 'A0002/453', 'A0002/453', 'M000000001UQLSAGSG70', '2026-03-03 01:00:05.383007+00', '2026-03-03 01:00:10.383007+00', NULL, '20260303', false, false, false, 0, false, 0),
	('ZQSJJSFECX', 'main', 'a-no-funds', 's-no-funds', 'KRW', '2026-03-05', '2026-03-05 01:00:00.135616+00', 0, false, 0, false, 11000, 'failed', 'no_funds', 'A0002/453', 'A0002/453', 'M000000001U9E38ULOKI', '2026-03-05 01:00:00.278481+00', '2026-03-05 01:00:05.278481+00', NULL, '20260305', false, false, false, 0, false, 0),
	('Z6ZZFPQX8K', 'main', 'a-collected', 's-collected', 'KRW', '2026-03-03', '2026-03-03 01:00:05.228966+00', 0, false, 0, false, 50000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001U8YSAPGRNR', '2026-03-03 01:00:05.338128+00', '2026-03-03 01:00:10.338128+00', '2026-03-03 01:00:05+00', '20260303', false, true, false, 0, false, 0),
	('ZXZ67D9TCR', 'main', 'a-twice', 's-twice', 'KRW', '2026-03-03', '2026-03-03 01:00:05.228966+00', 0, false, 0, false, 53000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001UYBV57RIND', '2026-03-03 01:00:05.406739+00', '2026-03-03 01:00:10.406739+00', '2026-03-03 01:00:05+00', '20260303', false, true, false, 0, false, 0),
	('ZAMCVXSSK1', 'main', 'a-excess', 's-excess', 'KRW', '2026-03-03', '2026-03-03 01:00:05.228966+00', 0, false, 0, false, 52000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001U7TPQPD35F', '2026-03-03 01:00:05.384452+00', '2026-03-03 01:00:10.384452+00', '2026-03-03 01:00:05+00', '20260303', false, true, false, 0, false, 0),
	('ZNH485D3TQ', 'main', 'a-posted-late', 's-posted-late', 'KRW', '2026-03-03', '2026-03-03 01:00:05.820338+00', 0, false, 0, false, 13000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001U5SNSTO82R', '2026-03-03 01:00:05.929513+00', '2026-03-03 01:00:10.929513+00', '2026-03-03 01:00:05+00', '20260303', false, true, false, 0, false, 0),
	('ZNQRKFB8BQ', 'main', 'a-confirmed', 's-confirmed', 'KRW', '2026-03-05', '2026-03-05 01:00:00.135616+00', 0, false, 0, false, 18000, 'confirmed', '', 'A0000/000', 'A0000/000', 'M000000001UFXTI6LKDB', '2026-03-05 01:00:00.281536+00', '2026-03-05 01:00:05.281536+00', '2026-03-05 01:00:00+00', '20260305', false, true, false, 0, false, 0),
	('ZPTH0FPC9F', 'main', 'a-dropped', 's-dropped', 'KRW', '2026-03-05', '2026-03-05 01:00:00.135616+00', 0, false, 0, false, 17000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001UPNDQYX03U', '2026-03-05 01:00:00.279547+00', '2026-03-05 01:00:05.279547+00', '2026-03-05 01:00:00+00', '20260305', false, true, false, 0, false, 0),
	('ZSX3B9X3GF', 'main', 'a-unresolved', 's-unresolved', 'KRW', '2026-03-03', '2026-03-03 01:00:06.085629+00', 0, false, 0, false, 14000, 'sending', '', 'A0310', 'no_answer', 'M000000001U4CLIRHBVB', '2026-03-03 01:00:06.219106+00', '2026-03-03 01:00:11.219106+00', NULL, '', false, false, false, 0, true, 0),
	('ZEERYKQZY7', 'main', 'a-doubtful', 's-doubtful', 'KRW', '2026-03-03', '2026-03-03 01:00:06.085629+00', 0, false, 0, false, 15000, 'failed', '', 'A0310', 'no_answer', 'M000000001UPVZKA2H42', '2026-03-03 01:00:06.22349+00', '2026-03-03 01:00:11.22349+00', NULL, '', false, false, true, 0, false, 0),
	('Z2DK4ZJZD4', 'main', 'a-dropped', 's-dropped', 'KRW', '2026-03-03', '2026-03-03 02:34:07.967947+00', 0, false, 0, false, 17000, 'dropped', '', 'collection is paused', '', '', NULL, NULL, NULL, '', false, false, false, 0, false, 0),
	('ZR4J0R847H', 'main', 'a-late', 's-late', 'KRW', '2026-03-03', '2026-03-03 01:00:06.374538+00', 0, false, 0, false, 16000, 'failed', '', 'A0000/000', 'no_answer', 'M000000001U77P0JV5M1', '2026-03-03 01:00:06.470092+00', '2026-03-03 01:00:11.470092+00', NULL, '', false, false, true, 3, true, 0),
	('ZYTF7A0E1S', 'main', 'a-unapplied', 's-unapplied', 'KRW', '2026-03-03', '2026-03-03 01:00:05.228966+00', 0, false, 0, false, 55000, 'confirmed', '', 'A0000/000', 'A0000/000', 'M000000001UZJ4ROR68R', '2026-03-03 01:00:05.525419+00', '2026-03-03 01:00:10.525419+00', '2026-03-03 01:00:05+00', '20260303', false, true, false, 0, true, 0),
	('Z866G0N9YD', 'main', 'a-sending', 's-sending', 'KRW', '2026-03-05', '2026-03-05 01:00:00.523789+00', 0, false, 0, false, 19000, 'sending', '', 'A0009/400', 'A0001/400', 'M000000001U9STPMCZZJ', '2026-03-05 01:00:00.628329+00', '2026-03-05 01:00:05.628329+00', NULL, '20260305', true, false, false, 0, false, 0),
	('ZNREMQCERA', 'main', 'a-planned', 's-planned', 'KRW', '2026-03-05', '2026-03-05 01:00:00.981319+00', 0, false, 0, false, 20000, 'planned', '', '', '', '', NULL, NULL, NULL, '', false, false, false, 0, false, 0),
	('ZW4KN6QTXK', 'main', 'a-returned', 's-returned', 'KRW', '2026-03-03', '2026-03-03 01:00:05.228966+00', 0, false, 0, false, 51000, 'returned', '', 'A0000/000', 'A0000/000', 'M000000001UWVZFVU0L0', '2026-03-03 01:00:05.367462+00', '2026-03-03 01:00:10.367462+00', '2026-03-03 01:00:05+00', '20260303', false, true, false, 0, false, 0),
	('ZP4TAR99AG', 'main', 'a-large', 's-large', 'KRW', '2026-03-03', '2026-03-03 01:00:05.228966+00', 0, false, 0, false, 2000000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001U2GDKUT7IV', '2026-03-03 01:00:05.376244+00', '2026-03-03 01:00:10.376244+00', '2026-03-03 01:00:05+00', '20260303', false, true, false, 0, true, 0);
INSERT INTO public.work OVERRIDING SYSTEM VALUE VALUES
	(47, 'outbox:deliver', 'events', 'payment:toss:event-refused', '2026-03-03 01:00:03.677329+00', '2026-03-03 01:00:03.581402+00', 2, 0, true, 1, 2, NULL, '2026-03-03 01:00:03.78083+00', false, 'payment.approved was refused with HTTP 422'),
	(83, 'outbox:deliver', 'events', 'payment:portone:large', '2026-03-03 01:00:04.612762+00', '2026-03-03 01:00:04.612762+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(69, 'payment:inquire', 'portone', 'large', '2026-03-03 01:00:04.536802+00', '2026-03-03 01:00:04.143941+00', 3, 0, true, 1, 3, NULL, '2026-03-03 01:00:04.621563+00', false, 'no final answer: pending READY'),
	(61, 'outbox:deliver', 'events', 'payment:toss:declined', '2026-03-03 01:00:04.199431+00', '2026-03-03 01:00:03.980548+00', 0, 1, false, 1, 1, NULL, NULL, false, 'send payment.failed: unavailable: HTTP 502'),
	(51, 'outbox:deliver', 'events', 'payment:toss:cancelled', '2026-03-03 01:00:04.267531+00', '2026-03-03 01:00:03.876765+00', 0, 2, false, 1, 2, NULL, NULL, false, 'send payment.cancelled: unavailable: HTTP 502'),
	(48, 'outbox:deliver', 'alerts', 'dead_letter:events', '2026-03-03 01:00:04.806396+00', '2026-03-03 01:00:03.776699+00', 0, 1, false, 1, 2, NULL, NULL, false, 'unavailable: HTTP 502'),
	(54, 'payment:inquire', 'toss', 'unresolved', '2026-03-03 01:00:04.311562+00', '2026-03-03 01:00:03.909539+00', 3, 0, true, 1, 3, NULL, '2026-03-03 01:00:04.531602+00', false, 'no final answer: pending IN_PROGRESS'),
	(52, 'outbox:deliver', 'events', 'payment:toss:refunded', '2026-03-03 01:00:06.124842+00', '2026-03-03 01:00:04.093004+00', 0, 1, false, 3, 3, NULL, NULL, false, 'send payment.approved: unavailable: HTTP 502'),
	(55, 'payment:inquire', 'toss', 'other-amount', '2026-03-03 01:00:04.473445+00', '2026-03-03 01:00:03.91195+00', 3, 0, true, 1, 3, NULL, '2026-03-03 01:00:04.597285+00', false, 'no final answer: approved DONE'),
	(113, 'outbox:deliver', 'events', 'advance:collection:a-closed', '2026-03-03 01:00:05.437083+00', '2026-03-03 01:00:05.437083+00', 0, 0, false, 1, 0, NULL, NULL, false, ''),
	(129, 'outbox:deliver', 'events', 'advance:collection:a-large', '2026-03-03 01:00:05.577924+00', '2026-03-03 01:00:05.577924+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(131, 'outbox:deliver', 'events', 'advance:collection:a-given-back', '2026-03-03 01:00:05.578075+00', '2026-03-03 01:00:05.578075+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(82, 'outbox:deliver', 'alerts', 'review:portone', '2026-03-03 01:00:07.654953+00', '2026-03-03 01:00:04.612762+00', 0, 1, false, 2, 2, NULL, NULL, false, 'unavailable: HTTP 502'),
	(84, 'outbox:deliver', 'alerts', 'outage:alerts', '2026-03-03 01:31:07.83161+00', '2026-03-03 01:00:04.636904+00', 0, 1, false, 3, 2, NULL, NULL, false, 'unavailable: HTTP 502'),
	(57, 'outbox:deliver', 'events', 'payment:toss:taken-back', '2026-03-04 03:34:08.172911+00', '2026-03-03 01:00:04.281899+00', 0, 1, false, 5, 2, NULL, NULL, false, 'send payment.approved: unavailable: HTTP 502'),
	(56, 'outbox:deliver', 'events', 'payment:toss:paid-after-all', '2026-03-03 01:31:06.898426+00', '2026-03-03 01:00:04.221085+00', 0, 1, false, 3, 2, NULL, NULL, false, 'send payment.failed: unavailable: HTTP 502'),
	(58, 'outbox:deliver', 'events', 'payment:toss:lower-refund', '2026-03-05 01:00:00.167352+00', '2026-03-03 01:00:04.370762+00', 0, 1, false, 3, 3, NULL, NULL, false, 'send payment.approved: unavailable: HTTP 502'),
	(116, 'outbox:deliver', 'alerts', 'review:collection', '2026-03-05 01:00:01.339206+00', '2026-03-05 01:00:01.339206+00', 0, 0, false, 4, 1, NULL, NULL, false, 'unavailable: HTTP 502'),
	(46, 'outbox:deliver', 'alerts', 'notification_drift:portone', '2026-03-03 01:00:06.643929+00', '2026-03-03 01:00:03.546227+00', 0, 2, false, 1, 2, NULL, NULL, false, 'unavailable: HTTP 502'),
	(59, 'outbox:deliver', 'events', 'payment:toss:recovered', '2026-03-03 01:00:04.074979+00', '2026-03-03 01:00:03.957232+00', 0, 1, false, 1, 2, NULL, NULL, false, 'unavailable: HTTP 502'),
	(68, 'outbox:deliver', 'events', 'payment:toss:other-amount', '2026-03-03 01:00:05.18596+00', '2026-03-03 01:00:04.032124+00', 0, 1, false, 1, 1, NULL, NULL, false, 'send review.opened: unavailable: HTTP 502'),
	(65, 'outbox:deliver', 'alerts', 'outage:events', '2026-03-03 01:00:05.432404+00', '2026-03-03 01:00:04.036703+00', 0, 1, false, 1, 2, NULL, NULL, false, 'unavailable: HTTP 502'),
	(168, 'outbox:deliver', 'events', 'payment:stripe:after-outage', '2026-03-03 02:34:07.579294+00', '2026-03-03 02:34:07.579294+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(128, 'outbox:deliver', 'events', 'advance:collection:a-twice', '2026-03-03 01:00:05.578159+00', '2026-03-03 01:00:05.578159+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(67, 'outbox:deliver', 'alerts', 'review:toss', '2026-03-03 01:00:06.683448+00', '2026-03-03 01:00:04.516695+00', 0, 1, false, 13, 3, NULL, NULL, false, 'unavailable: HTTP 502'),
	(153, 'outbox:deliver', 'events', 'withdrawal:main:ZEERYKQZY7', '2026-03-03 01:31:06.932191+00', '2026-03-03 01:31:06.932191+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(144, 'collection:confirm', 'main', 'ZSX3B9X3GF', '2026-03-03 01:30:06.417552+00', '2026-03-03 01:00:06.240147+00', 3, 0, true, 4, 3, NULL, '2026-03-03 01:31:06.96326+00', false, 'no final answer: not_found A0310'),
	(183, 'outbox:deliver', 'events', 'withdrawal:main:ZYTF7A0E1S', '2026-03-04 03:34:08.214712+00', '2026-03-04 03:34:08.214712+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(115, 'outbox:deliver', 'events', 'advance:collection:a-no-funds', '2026-03-05 01:00:00.296691+00', '2026-03-05 01:00:00.296691+00', 0, 0, false, 1, 0, NULL, NULL, false, ''),
	(211, 'outbox:deliver', 'events', 'advance:collection:a-dropped', '2026-03-05 01:00:00.410272+00', '2026-03-05 01:00:00.410272+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(85, 'outbox:deliver', 'alerts', 'unread_queue:', '2026-03-05 02:01:01.65658+00', '2026-03-05 02:01:01.65658+00', 0, 0, false, 3, 1, NULL, NULL, false, 'unavailable: HTTP 502'),
	(177, 'outbox:deliver', 'alerts', 'unsent:main', '2026-03-04 03:34:08.11478+00', '2026-03-04 03:34:08.11478+00', 0, 0, true, 1, 0, NULL, NULL, false, ''),
	(127, 'outbox:deliver', 'events', 'advance:collection:a-returned', '2026-03-05 02:01:03.64556+00', '2026-03-05 02:01:03.64556+00', 0, 0, false, 1, 0, NULL, NULL, false, ''),
	(152, 'outbox:deliver', 'alerts', 'review:main', '2026-03-05 02:01:03.676155+00', '2026-03-05 02:01:03.676155+00', 0, 0, false, 5, 0, NULL, NULL, false, ''),
	(87, 'outbox:deliver', 'events', 'advance:collection:a-adjusted', '2026-03-03 01:00:04.851995+00', '2026-03-03 01:00:04.851995+00', 0, 0, false, 2, 0, NULL, NULL, false, ''),
	(90, 'outbox:deliver', 'events', 'advance:collection:a-written-off', '2026-03-03 01:00:04.93105+00', '2026-03-03 01:00:04.93105+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(136, 'outbox:deliver', 'events', 'excess:collection:a-excess', '2026-03-03 01:00:05.669152+00', '2026-03-03 01:00:05.669152+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(158, 'outbox:deliver', 'events', 'advance:collection:a-doubtful', '2026-03-03 01:31:07.032686+00', '2026-03-03 01:31:07.032686+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(160, 'outbox:deliver', 'events', 'advance:collection:a-late', '2026-03-03 01:31:07.075205+00', '2026-03-03 01:31:07.075205+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(219, 'outbox:deliver', 'alerts', 'second_operator:collection', '2026-03-05 01:00:01.211899+00', '2026-03-05 01:00:01.211899+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(70, 'outbox:deliver', 'events', 'payment:stripe:dollars', '2026-03-03 02:32:07.338514+00', '2026-03-03 01:00:04.235487+00', 0, 1, false, 1, 1, NULL, NULL, false, 'send payment.approved: unavailable: HTTP 502'),
	(223, 'payment:inquire', 'toss', 'waiting', '2026-03-05 01:00:01.419819+00', '2026-03-05 01:00:01.399819+00', 0, 0, true, 1, 0, NULL, NULL, false, ''),
	(224, 'payment:inquire', 'toss', 'notified', '2026-03-05 01:00:01.437059+00', '2026-03-05 01:00:01.417059+00', 0, 0, true, 1, 0, NULL, NULL, false, ''),
	(225, 'payment:notified', 'toss', 'notified', '2026-03-05 01:00:01.423133+00', '2026-03-05 01:00:01.423133+00', 0, 0, true, 1, 0, NULL, NULL, false, ''),
	(159, 'collection:recheck', 'main', 'ZEERYKQZY7', '2026-03-05 03:34:08.188286+00', '2026-03-03 01:31:07.032686+00', 2, 0, true, 3, 2, NULL, NULL, false, 'the bank still does not have it'),
	(220, 'collection:plan', 'main', '2026-03-05:manual', '2026-03-05 01:00:01.232595+00', '2026-03-05 01:00:01.232595+00', 0, 0, true, 1, 0, NULL, NULL, false, ''),
	(161, 'collection:recheck', 'main', 'ZR4J0R847H', '2026-03-05 03:34:08.247495+00', '2026-03-03 01:31:07.075205+00', 2, 0, true, 3, 2, NULL, NULL, false, 'the bank still does not have it'),
	(236, 'outbox:deliver', 'events', 'withdrawal:main:ZP4TAR99AG', '2026-03-05 02:01:03.676155+00', '2026-03-05 02:01:03.676155+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(237, 'outbox:deliver', 'alerts', 'second_operator:main', '2026-03-05 02:01:03.71509+00', '2026-03-05 02:01:03.71509+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(238, 'outbox:deliver', 'alerts', 'second_operator:portone', '2026-03-05 02:01:03.747401+00', '2026-03-05 02:01:03.747401+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(80, 'outbox:deliver', 'events', 'payment:toss:decided', '2026-03-03 01:00:04.559905+00', '2026-03-03 01:00:04.559905+00', 0, 0, false, 1, 0, NULL, NULL, false, ''),
	(86, 'outbox:deliver', 'alerts', 'bad_task:toss', '2026-03-03 02:34:08.517881+00', '2026-03-03 01:00:04.758603+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502'),
	(78, 'outbox:deliver', 'events', 'payment:toss:unresolved', '2026-03-03 01:00:04.519423+00', '2026-03-03 01:00:04.519423+00', 0, 0, true, 1, 0, NULL, NULL, false, ''),
	(126, 'outbox:deliver', 'events', 'advance:collection:a-collected', '2026-03-03 01:00:05.577816+00', '2026-03-03 01:00:05.577816+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(130, 'outbox:deliver', 'events', 'advance:collection:a-excess', '2026-03-03 01:00:05.669152+00', '2026-03-03 01:00:05.669152+00', 0, 0, false, 1, 0, NULL, NULL, false, ''),
	(157, 'outbox:deliver', 'events', 'withdrawal:main:ZSX3B9X3GF', '2026-03-03 01:31:06.932246+00', '2026-03-03 01:31:06.932246+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(179, 'outbox:deliver', 'alerts', 'broken_books:', '2026-03-04 03:34:08.215139+00', '2026-03-04 03:34:08.215139+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(132, 'collection:apply', 'main', 'ZYTF7A0E1S', '2026-03-03 02:34:09.754871+00', '2026-03-03 01:00:05.643742+00', 0, 3, true, 5, 3, NULL, '2026-03-04 03:34:08.248156+00', false, 'ERROR: injected failure (SQLSTATE P0001)'),
	(187, 'outbox:deliver', 'events', 'difference_in:nicepay:accepted', '2026-03-04 03:34:08.769738+00', '2026-03-04 03:34:08.769738+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(188, 'outbox:deliver', 'events', 'difference_in:nicepay:only-theirs', '2026-03-04 03:34:08.769738+00', '2026-03-04 03:34:08.769738+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(189, 'outbox:deliver', 'events', 'difference_in:nicepay:our-name', '2026-03-04 03:34:08.769738+00', '2026-03-04 03:34:08.769738+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(190, 'outbox:deliver', 'events', 'difference_in:nicepay:their-name', '2026-03-04 03:34:08.769738+00', '2026-03-04 03:34:08.769738+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(191, 'outbox:deliver', 'events', 'difference_in:nicepay:only-ours', '2026-03-04 03:34:08.769738+00', '2026-03-04 03:34:08.769738+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(192, 'outbox:deliver', 'events', 'difference_in:nicepay:differs', '2026-03-04 03:34:08.769738+00', '2026-03-04 03:34:08.769738+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(193, 'outbox:deliver', 'alerts', 'reconciled:nicepay', '2026-03-04 03:34:08.769738+00', '2026-03-04 03:34:08.769738+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(163, 'outbox:deliver', 'alerts', 'outage:stripe', '2026-03-05 01:00:01.085681+00', '2026-03-03 02:34:07.566146+00', 0, 1, false, 3, 1, NULL, NULL, false, 'unavailable: HTTP 502'),
	(141, 'outbox:deliver', 'events', 'advance:collection:a-posted-late', '2026-03-03 01:00:06.052054+00', '2026-03-03 01:00:06.052054+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(164, 'outbox:deliver', 'events', 'payment:stripe:in-outage', '2026-03-03 02:34:07.662095+00', '2026-03-03 02:34:07.662095+00', 0, 0, false, 1, 0, NULL, NULL, false, ''),
	(155, 'outbox:deliver', 'events', 'withdrawal:main:ZR4J0R847H', '2026-03-04 03:34:08.213084+00', '2026-03-04 03:34:08.213084+00', 0, 0, false, 1, 0, NULL, NULL, false, ''),
	(184, 'outbox:deliver', 'alerts', 'reminder:', '2026-03-04 03:34:08.27062+00', '2026-03-04 03:34:08.27062+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(194, 'outbox:deliver', 'events', 'difference_in:main:ZYTF7A0E1S', '2026-03-04 03:34:09.548223+00', '2026-03-04 03:34:09.548223+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(195, 'outbox:deliver', 'events', 'difference_back:main:ZG4JQ5PWCD', '2026-03-04 03:34:09.548223+00', '2026-03-04 03:34:09.548223+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(196, 'outbox:deliver', 'events', 'difference_in:main:ZXZ67D9TCR', '2026-03-04 03:34:09.548223+00', '2026-03-04 03:34:09.548223+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(171, 'outbox:deliver', 'alerts', 'pause:main', '2026-03-05 01:00:01.0617+00', '2026-03-05 01:00:01.0617+00', 0, 0, false, 2, 0, NULL, NULL, false, ''),
	(197, 'outbox:deliver', 'alerts', 'reconciled:main', '2026-03-04 03:34:09.548223+00', '2026-03-04 03:34:09.548223+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(198, 'outbox:deliver', 'alerts', 'incomplete:nicepay', '2026-03-04 03:34:09.857087+00', '2026-03-04 03:34:09.857087+00', 0, 0, false, 0, 0, NULL, NULL, false, ''),
	(218, 'outbox:deliver', 'events', 'run:collection:2026-03-05', '2026-03-05 01:00:01.339206+00', '2026-03-05 01:00:01.339206+00', 0, 0, false, 1, 0, NULL, NULL, false, ''),
	(226, 'source:reconcile', 'nicepay', '2026-03-04', '2026-03-05 01:00:01.498402+00', '2026-03-05 01:00:01.50052+00', 0, 0, true, 1, 0, NULL, NULL, false, ''),
	(215, 'collection:withdraw', 'main', 'ZNREMQCERA', '2026-03-05 01:00:00.981319+00', '2026-03-05 01:00:00.981319+00', 0, 0, true, 1, 0, NULL, NULL, false, ''),
	(208, 'collection:apply', 'main', 'ZNQRKFB8BQ', '2026-03-05 01:00:01.399894+00', '2026-03-05 01:00:00.399894+00', 0, 0, true, 1, 0, NULL, NULL, false, ''),
	(213, 'collection:confirm', 'main', 'Z866G0N9YD', '2026-03-05 01:30:00.800107+00', '2026-03-05 01:00:00.643885+00', 2, 0, true, 4, 2, NULL, NULL, false, 'no final answer: pending A0009/400'),
	(229, 'books:prune', 'books', '2026-03-05', '2026-03-05 02:01:01.709182+00', '2026-03-05 02:01:01.709182+00', 0, 0, true, 1, 0, NULL, NULL, false, ''),
	(230, 'books:remind', 'books', '2026-03-05', '2026-03-05 02:01:01.721618+00', '2026-03-05 02:01:01.721618+00', 0, 0, true, 1, 0, NULL, NULL, false, ''),
	(228, 'books:verify', 'books', '2026-03-05', '2026-03-05 02:01:01.583104+00', '2026-03-05 02:01:01.583104+00', 0, 0, true, 1, 0, NULL, NULL, false, ''),
	(231, 'outbox:deliver', 'alerts', 'stalled:main', '2026-03-05 02:01:03.600186+00', '2026-03-05 02:01:03.600186+00', 0, 0, false, 2, 0, NULL, NULL, false, '');
SELECT pg_catalog.setval('public.audit_log_id_seq', 40, true);
SELECT pg_catalog.setval('public.decisions_id_seq', 6, true);
SELECT pg_catalog.setval('public.early_notification_slots', 0, true);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 7, true);
SELECT pg_catalog.setval('public.handovers_id_seq', 1, false);
SELECT pg_catalog.setval('public.outbox_id_seq', 130, true);
SELECT pg_catalog.setval('public.reviews_id_seq', 27, true);
SELECT pg_catalog.setval('public.sends_number_seq', 17, true);
SELECT pg_catalog.setval('public.users_id_seq', 3, true);
SELECT pg_catalog.setval('public.wallet_id_seq', 39, true);
SELECT pg_catalog.setval('public.work_id_seq', 238, true);
ALTER TABLE ONLY public.acceptances
    ADD CONSTRAINT acceptances_pkey PRIMARY KEY (source, reference, movement, signature);
ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_pkey PRIMARY KEY (advance_id, key);
ALTER TABLE ONLY public.advances
    ADD CONSTRAINT advances_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.alert_keys
    ADD CONSTRAINT alert_keys_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.banks
    ADD CONSTRAINT banks_pkey PRIMARY KEY (bank);
ALTER TABLE ONLY public.collection_runs
    ADD CONSTRAINT collection_runs_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.comparisons
    ADD CONSTRAINT comparisons_pkey PRIMARY KEY (stage, day);
ALTER TABLE ONLY public.coverage
    ADD CONSTRAINT coverage_pkey PRIMARY KEY (source, starts_at, ends_at);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (bank, name);
ALTER TABLE ONLY public.cutover
    ADD CONSTRAINT cutover_pkey PRIMARY KEY (single);
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_review_id_version_key UNIQUE (review_id, version);
ALTER TABLE ONLY public.early_notifications
    ADD CONSTRAINT early_notifications_pkey PRIMARY KEY (gateway, slot);
ALTER TABLE ONLY public.exported_days
    ADD CONSTRAINT exported_days_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.exported_outcomes
    ADD CONSTRAINT exported_outcomes_pkey PRIMARY KEY (day, reference, outcome);
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_pkey PRIMARY KEY (source, day, reference, movement);
ALTER TABLE ONLY public.goose_db_version
    ADD CONSTRAINT goose_db_version_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.habits
    ADD CONSTRAINT habits_pkey PRIMARY KEY (gateway, origin);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT handovers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (entry, account);
ALTER TABLE ONLY public.old_withdrawals
    ADD CONSTRAINT old_withdrawals_pkey PRIMARY KEY (day, advance_id, "position");
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (source, record, movement);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (order_id, gateway);
ALTER TABLE ONLY public.periods
    ADD CONSTRAINT periods_pkey PRIMARY KEY (kind, source, subject);
ALTER TABLE ONLY public.reconciliations
    ADD CONSTRAINT reconciliations_pkey PRIMARY KEY (source, day);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (reference, source, digest, occurrence);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (order_id, gateway, "position");
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sellers
    ADD CONSTRAINT sellers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sends
    ADD CONSTRAINT sends_bank_number_key UNIQUE (bank, number);
ALTER TABLE ONLY public.sends
    ADD CONSTRAINT sends_bank_ref_bank_key UNIQUE (bank_ref, bank);
ALTER TABLE ONLY public.sends
    ADD CONSTRAINT sends_pkey PRIMARY KEY (reference);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.shadow_plans
    ADD CONSTRAINT shadow_plans_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.sign_in_attempts
    ADD CONSTRAINT sign_in_attempts_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.wallet
    ADD CONSTRAINT wallet_pkey PRIMARY KEY (seller_id, id);
ALTER TABLE ONLY public.withdrawals
    ADD CONSTRAINT withdrawals_pkey PRIMARY KEY (reference);
ALTER TABLE ONLY public.work
    ADD CONSTRAINT work_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.work
    ADD CONSTRAINT work_subject_source_kind_key UNIQUE (subject, source, kind);
CREATE INDEX advances_outstanding ON public.advances USING btree (due_on) WHERE (outstanding > 0);
CREATE INDEX advances_seller ON public.advances USING btree (seller_id, due_on);
CREATE INDEX decisions_similar ON public.decisions USING btree (kind, source, code, id);
CREATE INDEX early_notifications_payment ON public.early_notifications USING btree (order_id, gateway);
CREATE UNIQUE INDEX exported_once ON public.exported_outcomes USING btree (reference, outcome, corrections) WHERE (outcome <> 'unclear'::text);
CREATE INDEX findings_awaited ON public.findings USING btree (source, reference) WHERE (class = 'awaited'::text);
CREATE INDEX findings_paired ON public.findings USING btree (source, last_at) WHERE (class = 'paired'::text);
CREATE INDEX inquiries_asked ON public.inquiries USING brin (asked_at);
CREATE INDEX inquiries_case ON public.inquiries USING btree (reference, source);
CREATE INDEX journal_booked ON public.journal USING brin (booked_at);
CREATE INDEX journal_source_reference ON public.journal USING btree (holder, reference) WHERE (account = ANY (ARRAY['gateway'::text, 'bank'::text]));
CREATE INDEX journal_source_time ON public.journal USING btree (holder, occurred_at) WHERE (account = ANY (ARRAY['gateway'::text, 'bank'::text]));
CREATE INDEX notifications_payment ON public.notifications USING btree (order_id, gateway);
CREATE INDEX notifications_received ON public.notifications USING brin (received_at);
CREATE INDEX outbox_created ON public.outbox USING brin (created_at);
CREATE INDEX outbox_stream ON public.outbox USING btree (stream, delivered_at);
CREATE INDEX pairings_reference ON public.pairings USING btree (source, reference);
CREATE INDEX payments_gateway_ref ON public.payments USING btree (gateway_ref) WHERE (gateway_ref <> ''::text);
CREATE INDEX payments_recovered ON public.payments USING btree (gateway, origin, settled_at) WHERE (settled_by = ANY (ARRAY['notification'::text, 'asking'::text, 'person'::text]));
CREATE INDEX payments_unknown ON public.payments USING btree (gateway, requested_at) WHERE (status = 'unknown'::text);
CREATE INDEX records_time ON public.records USING btree (source, occurred_at);
CREATE INDEX reviews_kind ON public.reviews USING btree (kind, status, id);
CREATE UNIQUE INDEX reviews_one_open ON public.reviews USING btree (source, topic, reference) WHERE (status = 'open'::text);
CREATE INDEX reviews_reference ON public.reviews USING btree (reference);
CREATE INDEX reviews_source ON public.reviews USING btree (source, status, id);
CREATE INDEX reviews_status ON public.reviews USING btree (status, id);
CREATE UNIQUE INDEX tokens_name ON public.tokens USING btree (name) WHERE (revoked_at IS NULL);
CREATE UNIQUE INDEX users_name ON public.users USING btree (name) WHERE (revoked_at IS NULL);
CREATE INDEX withdrawals_day ON public.withdrawals USING btree (day);
CREATE INDEX withdrawals_doubtful ON public.withdrawals USING btree (advance_id) WHERE doubtful;
CREATE UNIQUE INDEX withdrawals_one_in_flight ON public.withdrawals USING btree (advance_id) WHERE (state = ANY (ARRAY['planned'::text, 'sending'::text, 'confirmed'::text]));
CREATE INDEX withdrawals_seller ON public.withdrawals USING btree (seller_id, planned_at);
CREATE INDEX work_dead ON public.work USING btree (id) WHERE (dead_at IS NOT NULL);
CREATE INDEX work_queued ON public.work USING btree (due_at) WHERE (queued AND (dead_at IS NULL));
CREATE INDEX work_waiting ON public.work USING btree (kind, source, due_at) WHERE ((NOT queued) AND (dead_at IS NULL));
CREATE TRIGGER answer_stands BEFORE UPDATE OF answer ON public.inquiries FOR EACH ROW WHEN ((new.answer IS NOT NULL)) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.adjustments FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.decisions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.handovers FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OF source, reference, prompt, asked_at, outcome, code OR TRUNCATE ON public.inquiries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.journal FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.sends FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.wallet FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER balanced AFTER INSERT ON public.journal REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_unbalanced();
CREATE TRIGGER never_back BEFORE UPDATE ON public.withdrawals FOR EACH ROW WHEN (((new.state = ANY (ARRAY['planned'::text, 'sending'::text])) AND ((old.state <> 'planned'::text) AND (old.state <> new.state)))) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.withdrawals FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_advance_id_fkey FOREIGN KEY (advance_id) REFERENCES public.advances(id);
ALTER TABLE ONLY public.advances
    ADD CONSTRAINT advances_seller_id_fkey FOREIGN KEY (seller_id) REFERENCES public.sellers(id);
ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_review_id_fkey FOREIGN KEY (review_id) REFERENCES public.reviews(id);
ALTER TABLE ONLY public.exported_outcomes
    ADD CONSTRAINT exported_outcomes_day_fkey FOREIGN KEY (day) REFERENCES public.exported_days(day);
ALTER TABLE ONLY public.exported_outcomes
    ADD CONSTRAINT exported_outcomes_reference_fkey FOREIGN KEY (reference) REFERENCES public.withdrawals(reference);
ALTER TABLE ONLY public.withdrawals
    ADD CONSTRAINT withdrawals_advance_id_fkey FOREIGN KEY (advance_id) REFERENCES public.advances(id);
