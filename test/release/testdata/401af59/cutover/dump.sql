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
INSERT INTO public.advances VALUES
	('a-old', 's-1', 15000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 15000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2),
	('a-unclear', 's-1', 20000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 20000, 0, NULL, true, false, 0, false, 1, 1),
	('a-denied', 's-1', 30000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 30000, 0, 0, 0, 0, NULL, true, false, 0, false, 1, 2),
	('a-failed', 's-1', 40000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 40000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2),
	('a-ours', 's-1', 50000, 'KRW', '2026-03-04', '2026-03-04', 'collected', 50000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2);
INSERT INTO public.alert_keys VALUES
	('outage_began:alerts:unavailable:1772499602005401'),
	('reminder:2026-03-04');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-03-03 01:00:00.203954+00', 'operator-1', 'tokens.add', 'operator-1', 'operator'),
	(2, '2026-03-03 01:00:00.380972+00', 'operator-1', 'users.add', 'operator-1', 'operator'),
	(3, '2026-03-03 01:00:00.414411+00', 'operator-1', 'tokens.add', 'operator-2', 'operator'),
	(4, '2026-03-03 01:00:00.443399+00', 'operator-1', 'tokens.add', 'producer-1', 'producer'),
	(5, '2026-03-03 01:00:00.478361+00', 'operator-1', 'tokens.add', 'viewer-1', 'viewer'),
	(6, '2026-03-03 01:00:00.65783+00', 'operator-1', 'users.add', 'viewer-1', 'viewer'),
	(7, '2026-03-03 01:00:00.687888+00', 'operator-1', 'tokens.add', 'revoked-1', 'operator'),
	(8, '2026-03-03 01:00:00.80743+00', 'operator-1', 'users.add', 'revoked-1', 'operator'),
	(9, '2026-03-03 01:00:00.840852+00', 'operator-1', 'tokens.revoke', 'revoked-1', ''),
	(10, '2026-03-03 01:00:00.894582+00', 'operator-1', 'users.revoke', 'revoked-1', ''),
	(11, '2026-03-03 01:00:01.382828+00', 'operator-1', 'collect', '2026-03-03', ''),
	(12, '2026-03-03 01:00:01.509985+00', 'operator-1', 'review.old_batch_fault', 'targets:2026-03-03', 'checked with the provider'),
	(13, '2026-03-03 01:00:01.689566+00', 'operator-1', 'review.mark_succeeded', 'ZPWGXAM5HH', 'checked with the provider'),
	(14, '2026-03-03 01:00:01.940028+00', 'operator-1', 'cutover.hand_to_tieout', 'targets', 'the old batch is being switched off'),
	(15, '2026-03-03 01:00:02.025748+00', 'operator-1', 'cutover.hand_to_tieout', 'withdrawals', 'the old batch is being switched off'),
	(16, '2026-03-04 01:00:02.089456+00', 'operator-1', 'collect', '2026-03-04', ''),
	(17, '2026-03-04 01:00:02.498144+00', 'operator-1', 'cutover.hand_to_old_batch', 'withdrawals', 'the ledgers still differ');
INSERT INTO public.banks VALUES
	('main', '7723552522542807472/00000001/17342/16679', NULL, '', '', '', 0, 0);
INSERT INTO public.collection_runs VALUES
	('2026-03-03', '2026-03-03', false, 0, 0),
	('2026-03-04', '2026-03-04', false, 90000, 0);
INSERT INTO public.comparisons VALUES
	('targets', '2026-03-03', 5, '[{"key": "a-denied", "here": "s-1, 30000", "kind": "only_here"}, {"key": "a-failed", "here": "s-1, 40000", "kind": "only_here"}, {"key": "a-old", "here": "10000", "kind": "field", "field": "amount", "there": "15000"}, {"key": "a-other", "kind": "only_there", "there": "s-1, 7"}]', true, false, '2026-03-03 01:00:01.449543+00'),
	('withdrawals', '2026-03-03', 4, '[]', false, true, '2026-03-03 01:00:01.775934+00'),
	('ledger', '2026-03-03', 1, '[{"key": "s-1", "here": "110000", "kind": "field", "field": "balance", "there": "140000"}, {"key": "s-1", "here": "890000", "kind": "field", "field": "available_limit", "there": "860000"}]', false, false, '2026-03-03 01:00:01.865167+00');
INSERT INTO public.credentials VALUES
	('main', 'institution/64e239de6bd2d9b6a146234beeb44c8c', '\x0c8865eb8a1bebccf300d2dba894b2bf4dd6dfa0b9b67152dc6a88bc255996a4181524e0ee9c90b6e4a0d160f6506c3dc3c138ca8138d920479bf50b8ec3932f84fa1d2c657ef8822486cf6379c400946a20f6d22479f5a2c333d45f36f27665dbaf7a1cf41f4d3eb6c6cf64e1e537d527ef2bf9c4d58a844ba3063f6cabe2cf2c6431b47e85aa2f1000eb9e3c52c2138124c876b0f56286e86a06247763b2282e7b6dba', NULL, 0);
INSERT INTO public.cutover VALUES
	(true, '2026-03-03');
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1, 'cutover_difference', 'collection', 'targets', 'targets:2026-03-03', 'old_batch_fault', 'checked with the provider', 'operator-1', '2026-03-03 01:00:01.509985+00', NULL, '', '', '', '', ''),
	(2, 3, 1, 'old_batch_unclear', 'main', '', 'ZPWGXAM5HH', 'mark_succeeded', 'checked with the provider', 'operator-1', '2026-03-03 01:00:01.689566+00', NULL, '', '', '', '', '');
INSERT INTO public.exported_days VALUES
	('2026-03-04');
INSERT INTO public.exported_outcomes VALUES
	('2026-03-04', 'Z1WK3NJ6FF', 'succeeded', 40000, 0),
	('2026-03-04', 'ZZTE3M7SSM', 'succeeded', 50000, 0);
INSERT INTO public.goose_db_version VALUES
	(1, 0, true, '2026-12-26 10:08:27.151566'),
	(2, 1, true, '2026-12-26 10:08:27.163842'),
	(3, 2, true, '2026-12-26 10:08:27.272676'),
	(4, 3, true, '2026-12-26 10:08:27.312121'),
	(5, 4, true, '2026-12-26 10:08:27.372435'),
	(6, 5, true, '2026-12-26 10:08:27.399987'),
	(7, 6, true, '2026-12-26 10:08:27.43109');
INSERT INTO public.handovers OVERRIDING SYSTEM VALUE VALUES
	(1, 'targets', 'tieout', '2026-03-04', false, 'operator-1', 'the old batch is being switched off', '2026-03-03 01:00:01.940028+00'),
	(2, 'withdrawals', 'tieout', '2026-03-04', false, 'operator-1', 'the old batch is being switched off', '2026-03-03 01:00:02.025748+00'),
	(3, 'withdrawals', 'old_batch', '2026-03-05', false, 'operator-1', 'the ledgers still differ', '2026-03-04 01:00:02.498144+00');
INSERT INTO public.inquiries VALUES
	('main', 'Z1WK3NJ6FF', 'sending', '2026-03-04 01:00:02.231463+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UBW49MVVF3","amount":40000,"withdrawal":{"rsp_code":"A0000","api_tran_id":"V7MBUJTCC4ZIBH74DTGPI7AFJU","api_tran_dtm":"20260304100002248","bank_tran_id":"M000000001UBW49MVVF3","bank_tran_date":"20260304","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"40000"}}}'),
	('main', 'ZZTE3M7SSM', 'sending', '2026-03-04 01:00:02.250565+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UHH69LLSM8","amount":50000,"withdrawal":{"rsp_code":"A0000","api_tran_id":"TX335WJL6WDGBGDTPEFU244DRC","api_tran_dtm":"20260304100002276","bank_tran_id":"M000000001UHH69LLSM8","bank_tran_date":"20260304","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"50000"}}}'),
	('main', 'Z1WK3NJ6FF', 'asking', '2026-03-04 01:00:02.298769+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UBW49MVVF3","amount":40000,"inquiries":[{"org_bank_tran_date":"20260304","rsp_code":"A0000","api_tran_id":"A5BWQ3RGN2WFJBRW3DSPHBKFBD","api_tran_dtm":"20260304100002299","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UBW49MVVF3","bank_tran_date":"20260304","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"40000"}]}]}}'),
	('main', 'ZZTE3M7SSM', 'asking', '2026-03-04 01:00:02.355876+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UHH69LLSM8","amount":50000,"inquiries":[{"org_bank_tran_date":"20260304","rsp_code":"A0000","api_tran_id":"VOTNG3JC2HM27MG3ORDYTYY3I3","api_tran_dtm":"20260304100002356","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UHH69LLSM8","bank_tran_date":"20260304","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"50000"}]}]}}');
INSERT INTO public.journal VALUES
	('opening:a-old:0', 'opening', '', -10000, 'KRW', 'opening', '', 'a-old', '', '2026-03-03 01:00:01.313411+00', '2026-03-03 01:00:01.313411+00'),
	('opening:a-old:0', 'advances', 's-1', 10000, 'KRW', 'opening', '', 'a-old', '', '2026-03-03 01:00:01.313411+00', '2026-03-03 01:00:01.313411+00'),
	('opening:a-unclear:0', 'opening', '', -20000, 'KRW', 'opening', '', 'a-unclear', '', '2026-03-03 01:00:01.313411+00', '2026-03-03 01:00:01.313411+00'),
	('opening:a-unclear:0', 'advances', 's-1', 20000, 'KRW', 'opening', '', 'a-unclear', '', '2026-03-03 01:00:01.313411+00', '2026-03-03 01:00:01.313411+00'),
	('opening:a-denied:0', 'opening', '', -30000, 'KRW', 'opening', '', 'a-denied', '', '2026-03-03 01:00:01.313411+00', '2026-03-03 01:00:01.313411+00'),
	('opening:a-denied:0', 'advances', 's-1', 30000, 'KRW', 'opening', '', 'a-denied', '', '2026-03-03 01:00:01.313411+00', '2026-03-03 01:00:01.313411+00'),
	('opening:a-failed:0', 'opening', '', -40000, 'KRW', 'opening', '', 'a-failed', '', '2026-03-03 01:00:01.313411+00', '2026-03-03 01:00:01.313411+00'),
	('opening:a-failed:0', 'advances', 's-1', 40000, 'KRW', 'opening', '', 'a-failed', '', '2026-03-03 01:00:01.313411+00', '2026-03-03 01:00:01.313411+00'),
	('opening:a-ours:0', 'opening', '', -50000, 'KRW', 'opening', '', 'a-ours', '', '2026-03-03 01:00:01.313411+00', '2026-03-03 01:00:01.313411+00'),
	('opening:a-ours:0', 'advances', 's-1', 50000, 'KRW', 'opening', '', 'a-ours', '', '2026-03-03 01:00:01.313411+00', '2026-03-03 01:00:01.313411+00'),
	('collection:Z3NKKJ3QAQ:0', 'bank', 'main', 10000, 'KRW', 'old_batch', 'in', 'Z3NKKJ3QAQ', '', '2026-03-03 03:00:00+00', '2026-03-03 01:00:01.593868+00'),
	('collection:Z3NKKJ3QAQ:0', 'advances', 's-1', -10000, 'KRW', 'old_batch', 'in', 'Z3NKKJ3QAQ', '', '2026-03-03 03:00:00+00', '2026-03-03 01:00:01.593868+00'),
	('collection:ZPWGXAM5HH:0', 'bank', 'main', 30000, 'KRW', 'old_batch', 'in', 'ZPWGXAM5HH', '', '2026-03-03 03:00:00+00', '2026-03-03 01:00:01.689566+00'),
	('collection:ZPWGXAM5HH:0', 'advances', 's-1', -30000, 'KRW', 'old_batch', 'in', 'ZPWGXAM5HH', '', '2026-03-03 03:00:00+00', '2026-03-03 01:00:01.689566+00'),
	('collection:Z1WK3NJ6FF:0', 'bank', 'main', 40000, 'KRW', 'collection', 'in', 'Z1WK3NJ6FF', '', '2026-03-04 01:00:02+00', '2026-03-04 01:00:02.302087+00'),
	('collection:Z1WK3NJ6FF:0', 'advances', 's-1', -40000, 'KRW', 'collection', 'in', 'Z1WK3NJ6FF', '', '2026-03-04 01:00:02+00', '2026-03-04 01:00:02.302087+00'),
	('collection:ZZTE3M7SSM:0', 'bank', 'main', 50000, 'KRW', 'collection', 'in', 'ZZTE3M7SSM', '', '2026-03-04 01:00:02+00', '2026-03-04 01:00:02.363694+00'),
	('collection:ZZTE3M7SSM:0', 'advances', 's-1', -50000, 'KRW', 'collection', 'in', 'ZZTE3M7SSM', '', '2026-03-04 01:00:02+00', '2026-03-04 01:00:02.363694+00');
INSERT INTO public.old_withdrawals VALUES
	('2026-03-03', 'a-old', 1, 10000, 'succeeded', 'Z3NKKJ3QAQ'),
	('2026-03-03', 'a-unclear', 1, 20000, 'unclear', 'ZKKFSK3G8V'),
	('2026-03-03', 'a-failed', 1, 40000, 'failed', ''),
	('2026-03-03', 'a-denied', 1, 30000, 'failed', 'ZPWGXAM5HH');
INSERT INTO public.outages VALUES
	('alerts', 'unavailable', 'HTTP 502', '2026-03-03 01:00:02.005401+00', '2026-03-04 01:01:02.081237+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(1, '0d3c3650-7e44-46ba-b902-93e01a911123', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":1,"version":1,"kind":"cutover_difference","topic":"cutover","source":"collection","reference":"targets:2026-03-03","status":"open","code":"targets","amount":0,"currency":"KRW","evidence":{"outside":{"count":4},"rows":[{"kind":"only_here","key":"a-denied","here":"s-1, 30000"},{"kind":"only_here","key":"a-failed","here":"s-1, 40000"},{"kind":"field","key":"a-old","field":"amount","there":"15000","here":"10000"},{"kind":"only_there","key":"a-other","there":"s-1, 7"}]},"actions":["old_batch_fault","our_fault"],"opened_at":"2026-03-03T01:00:01.449543Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.449543+00', NULL),
	(2, 'dc77a68f-a517-4a86-b0c8-1dfde94e4247', 'events', 'cutover:collection:targets:2026-03-03', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.449543Z","data":{"id":1,"version":1,"kind":"cutover_difference","topic":"cutover","source":"collection","reference":"targets:2026-03-03","status":"open","code":"targets","amount":0,"currency":"KRW","evidence":{"outside":{"count":4},"rows":[{"kind":"only_here","key":"a-denied","here":"s-1, 30000"},{"kind":"only_here","key":"a-failed","here":"s-1, 40000"},{"kind":"field","key":"a-old","field":"amount","there":"15000","here":"10000"},{"kind":"only_there","key":"a-other","there":"s-1, 7"}]},"actions":["old_batch_fault","our_fault"],"opened_at":"2026-03-03T01:00:01.449543Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.449543+00', '2026-03-03 01:00:01.537694+00'),
	(3, '93e24856-f3d8-432c-99fb-7b93c6f09ae3', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":2,"version":1,"kind":"old_batch_unclear","topic":"withdrawal","source":"main","reference":"ZKKFSK3G8V","status":"open","code":"","amount":20000,"currency":"KRW","evidence":{"ours":{"status":"unclear","reference":"a-unclear","money":{"amount":20000,"currency":"KRW"},"at":"2026-03-03T03:00:00Z"},"outside":{"status":"unclear","money":{"amount":20000,"currency":"KRW"}}},"actions":["mark_succeeded","mark_failed"],"opened_at":"2026-03-03T01:00:01.593868Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.593868+00', NULL),
	(5, '8a9b031b-626f-4cb4-a6ba-ff1a6d766349', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":3,"version":1,"kind":"old_batch_unclear","topic":"withdrawal","source":"main","reference":"ZPWGXAM5HH","status":"open","code":"","amount":30000,"currency":"KRW","evidence":{"ours":{"status":"unclear","reference":"a-denied","money":{"amount":30000,"currency":"KRW"},"at":"2026-03-03T03:00:00Z"},"outside":{"status":"unclear","money":{"amount":30000,"currency":"KRW"}}},"actions":["mark_succeeded","mark_failed"],"opened_at":"2026-03-03T01:00:01.593868Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.593868+00', NULL),
	(6, '53dc5269-f846-49c5-a487-9c74dfb234f3', 'events', 'withdrawal:main:ZPWGXAM5HH', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.593868Z","data":{"id":3,"version":1,"kind":"old_batch_unclear","topic":"withdrawal","source":"main","reference":"ZPWGXAM5HH","status":"open","code":"","amount":30000,"currency":"KRW","evidence":{"ours":{"status":"unclear","reference":"a-denied","money":{"amount":30000,"currency":"KRW"},"at":"2026-03-03T03:00:00Z"},"outside":{"status":"unclear","money":{"amount":30000,"currency":"KRW"}}},"actions":["mark_succeeded","mark_failed"],"opened_at":"2026-03-03T01:00:01.593868Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.593868+00', '2026-03-03 01:00:01.732242+00'),
	(4, '534ba1d7-320e-4df0-ab77-737d85ceebbd', 'events', 'withdrawal:main:ZKKFSK3G8V', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.593868Z","data":{"id":2,"version":1,"kind":"old_batch_unclear","topic":"withdrawal","source":"main","reference":"ZKKFSK3G8V","status":"open","code":"","amount":20000,"currency":"KRW","evidence":{"ours":{"status":"unclear","reference":"a-unclear","money":{"amount":20000,"currency":"KRW"},"at":"2026-03-03T03:00:00Z"},"outside":{"status":"unclear","money":{"amount":20000,"currency":"KRW"}}},"actions":["mark_succeeded","mark_failed"],"opened_at":"2026-03-03T01:00:01.593868Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.593868+00', '2026-03-03 01:00:01.734711+00'),
	(7, 'cdc9e245-2b4b-4995-a8a0-36237bf4376a', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":4,"version":1,"kind":"late_refusal","topic":"withdrawal","source":"main","reference":"ZPWGXAM5HH","status":"open","code":"","amount":30000,"currency":"KRW","evidence":{"ours":{"status":"applied","reference":"a-denied","money":{"amount":30000,"currency":"KRW"},"at":"2026-03-03T03:00:00Z"},"outside":{"status":"failed","money":{"amount":30000,"currency":"KRW"}}},"actions":["reverse_ours","accept"],"opened_at":"2026-03-03T01:00:01.775934Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.775934+00', NULL),
	(8, '2957254e-8846-4c5b-8bb6-2b7aa96b926d', 'events', 'withdrawal:main:ZPWGXAM5HH', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.775934Z","data":{"id":4,"version":1,"kind":"late_refusal","topic":"withdrawal","source":"main","reference":"ZPWGXAM5HH","status":"open","code":"","amount":30000,"currency":"KRW","evidence":{"ours":{"status":"applied","reference":"a-denied","money":{"amount":30000,"currency":"KRW"},"at":"2026-03-03T03:00:00Z"},"outside":{"status":"failed","money":{"amount":30000,"currency":"KRW"}}},"actions":["reverse_ours","accept"],"opened_at":"2026-03-03T01:00:01.775934Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.775934+00', '2026-03-03 01:00:01.885272+00'),
	(9, '49eb2e6e-2048-4b39-98fc-3ab095e85eaf', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":5,"version":1,"kind":"cutover_difference","topic":"cutover","source":"collection","reference":"ledger:2026-03-03","status":"open","code":"ledger","amount":0,"currency":"KRW","evidence":{"outside":{"count":2},"rows":[{"kind":"field","key":"s-1","field":"balance","there":"140000","here":"110000"},{"kind":"field","key":"s-1","field":"available_limit","there":"860000","here":"890000"}]},"actions":["old_batch_fault","our_fault"],"opened_at":"2026-03-03T01:00:01.865167Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.865167+00', NULL),
	(11, 'df4d02ed-6faa-41df-be06-111e9f10d211', 'alerts', 'handover:collection', 'handover', '{"kind":"handover","source":"collection","count":2,"handover":{"stage":"targets","to":"tieout","from_day":"2026-03-04","forced":false,"who":"operator-1","reason":"the old batch is being switched off","at":"2026-03-03T01:00:01.940028Z"}}', '2026-03-03 01:00:01.940028+00', NULL),
	(10, 'd30a2df7-8af2-4f34-a5de-6b717c75e020', 'events', 'cutover:collection:ledger:2026-03-03', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.865167Z","data":{"id":5,"version":1,"kind":"cutover_difference","topic":"cutover","source":"collection","reference":"ledger:2026-03-03","status":"open","code":"ledger","amount":0,"currency":"KRW","evidence":{"outside":{"count":2},"rows":[{"kind":"field","key":"s-1","field":"balance","there":"140000","here":"110000"},{"kind":"field","key":"s-1","field":"available_limit","there":"860000","here":"890000"}]},"actions":["old_batch_fault","our_fault"],"opened_at":"2026-03-03T01:00:01.865167Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.865167+00', '2026-03-03 01:00:01.98217+00'),
	(12, '6343103b-e0c0-405c-aa3f-a208602b741b', 'alerts', 'outage:alerts', 'outage_began', '{"kind":"outage_began","source":"alerts","outage":{"source":"alerts","kind":"unavailable","cause":"HTTP 502","since":"2026-03-03T01:00:02.005401Z"}}', '2026-03-03 01:00:02.005401+00', NULL),
	(13, '38543682-76e0-449b-a97d-c2d3492ca68e', 'alerts', 'handover:collection', 'handover', '{"kind":"handover","source":"collection","count":2,"handover":{"stage":"withdrawals","to":"tieout","from_day":"2026-03-04","forced":false,"who":"operator-1","reason":"the old batch is being switched off","at":"2026-03-03T01:00:02.025748Z"}}', '2026-03-03 01:00:02.025748+00', NULL),
	(14, '77755d8f-2cb8-4c1d-afa1-5b093d51d29b', 'alerts', 'reminder:', 'reminder', '{"kind":"reminder","waiting":[{"source":"main","kind":"old_batch_unclear","count":1,"amount":20000,"currency":"KRW","oldest":"2026-03-03T01:00:01.593868Z"},{"source":"main","kind":"late_refusal","count":1,"amount":30000,"currency":"KRW","oldest":"2026-03-03T01:00:01.775934Z"},{"source":"collection","kind":"cutover_difference","count":1,"amount":0,"currency":"KRW","oldest":"2026-03-03T01:00:01.865167Z"}]}', '2026-03-04 01:00:02.161988+00', NULL),
	(15, 'c4111132-2b32-4da8-8736-45f98478bb22', 'events', 'advance:collection:a-failed', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-04T01:00:02.302087Z","data":{"id":"a-failed","seller_id":"s-1","amount":40000,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":40000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false}}', '2026-03-04 01:00:02.302087+00', '2026-03-04 01:00:02.378288+00'),
	(16, '4c728ad6-d8cb-4670-a18c-f084ca6fb418', 'events', 'advance:collection:a-ours', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-04T01:00:02.363694Z","data":{"id":"a-ours","seller_id":"s-1","amount":50000,"currency":"KRW","due_on":"2026-03-04","status":"collected","collected_amount":50000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false}}', '2026-03-04 01:00:02.363694+00', '2026-03-04 01:00:02.408342+00'),
	(17, '2a6939d7-aadb-4cea-8196-f6a8918287d0', 'alerts', 'handover:collection', 'handover', '{"kind":"handover","source":"collection","count":2,"handover":{"stage":"withdrawals","to":"old_batch","from_day":"2026-03-05","forced":false,"who":"operator-1","reason":"the ledgers still differ","at":"2026-03-04T01:00:02.498144Z"}}', '2026-03-04 01:00:02.498144+00', NULL);
INSERT INTO public.periods VALUES
	('books:verify', 'books', '2026-03-03'),
	('books:prune', 'books', '2026-03-03'),
	('books:remind', 'books', '2026-03-03'),
	('books:verify', 'books', '2026-03-04'),
	('books:prune', 'books', '2026-03-04'),
	('books:remind', 'books', '2026-03-04');
INSERT INTO public.reviews OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'cutover_difference', 'cutover', 'collection', 'targets:2026-03-03', 'closed', 'targets', 0, 'KRW', '{"rows": [{"key": "a-denied", "here": "s-1, 30000", "kind": "only_here"}, {"key": "a-failed", "here": "s-1, 40000", "kind": "only_here"}, {"key": "a-old", "here": "10000", "kind": "field", "field": "amount", "there": "15000"}, {"key": "a-other", "kind": "only_there", "there": "s-1, 7"}], "outside": {"count": 4}}', '["old_batch_fault", "our_fault"]', NULL, '2026-03-03 01:00:01.449543+00', '2026-03-03 01:00:01.509985+00', 'decision', false),
	(2, 1, 'old_batch_unclear', 'withdrawal', 'main', 'ZKKFSK3G8V', 'open', '', 20000, 'KRW', '{"ours": {"at": "2026-03-03T03:00:00Z", "money": {"amount": 20000, "currency": "KRW"}, "status": "unclear", "reference": "a-unclear"}, "outside": {"money": {"amount": 20000, "currency": "KRW"}, "status": "unclear"}}', '["mark_succeeded", "mark_failed"]', NULL, '2026-03-03 01:00:01.593868+00', NULL, '', false),
	(3, 1, 'old_batch_unclear', 'withdrawal', 'main', 'ZPWGXAM5HH', 'closed', '', 30000, 'KRW', '{"ours": {"at": "2026-03-03T03:00:00Z", "money": {"amount": 30000, "currency": "KRW"}, "status": "unclear", "reference": "a-denied"}, "outside": {"money": {"amount": 30000, "currency": "KRW"}, "status": "unclear"}}', '["mark_succeeded", "mark_failed"]', NULL, '2026-03-03 01:00:01.593868+00', '2026-03-03 01:00:01.689566+00', 'decision', false),
	(4, 1, 'late_refusal', 'withdrawal', 'main', 'ZPWGXAM5HH', 'open', '', 30000, 'KRW', '{"ours": {"at": "2026-03-03T03:00:00Z", "money": {"amount": 30000, "currency": "KRW"}, "status": "applied", "reference": "a-denied"}, "outside": {"money": {"amount": 30000, "currency": "KRW"}, "status": "failed"}}', '["reverse_ours", "accept"]', NULL, '2026-03-03 01:00:01.775934+00', NULL, '', false),
	(5, 1, 'cutover_difference', 'cutover', 'collection', 'ledger:2026-03-03', 'open', 'ledger', 0, 'KRW', '{"rows": [{"key": "s-1", "here": "110000", "kind": "field", "field": "balance", "there": "140000"}, {"key": "s-1", "here": "890000", "kind": "field", "field": "available_limit", "there": "860000"}], "outside": {"count": 2}}', '["old_batch_fault", "our_fault"]', NULL, '2026-03-03 01:00:01.865167+00', NULL, '', false);
INSERT INTO public.sellers VALUES
	('s-1', 'Shop 1', 'KRW', 1000000, 20000, 980000, 0, '\x40c7c9d713cf89a8f6499bdb84f2a80bdda2c4450793bd07029ded40c76a8473783507babe6cd6b47508e8cbb97f3cef06d81b548e1056dd8cb647135d12314cea0a9b89ee6131857593', '****0001', false, '');
INSERT INTO public.sends OVERRIDING SYSTEM VALUE VALUES
	('Z1WK3NJ6FF', 'main', 'M000000001UBW49MVVF3', 1),
	('ZZTE3M7SSM', 'main', 'M000000001UHH69LLSM8', 2);
INSERT INTO public.shadow_plans VALUES
	('2026-03-03', '{"date": "2026-03-03", "total": 100000, "barred": "withdrawals are the old batch''s", "skipped": [], "targets": [{"why": "due", "parts": 1, "amount": 30000, "due_on": "2026-03-03", "seller_id": "s-1", "advance_id": "a-denied", "outstanding": 30000, "seller_name": "Shop 1"}, {"why": "due", "parts": 1, "amount": 40000, "due_on": "2026-03-03", "seller_id": "s-1", "advance_id": "a-failed", "outstanding": 40000, "seller_name": "Shop 1"}, {"why": "due", "parts": 1, "amount": 10000, "due_on": "2026-03-03", "seller_id": "s-1", "advance_id": "a-old", "outstanding": 10000, "seller_name": "Shop 1"}, {"why": "due", "parts": 1, "amount": 20000, "due_on": "2026-03-03", "seller_id": "s-1", "advance_id": "a-unclear", "outstanding": 20000, "seller_name": "Shop 1"}], "currency": "KRW"}');
INSERT INTO public.tokens VALUES
	('operator-1', 'operator', '\x64c168ed368ee8de671f1feea91f47909707af8a3be715ab18315861d8292aec', '2026-03-03 01:00:00.203954+00', NULL),
	('operator-2', 'operator', '\xa61d43d94eb19a33b471bdcc1eb5cf9929fee6ea1f5c6937be04c3e17e6f9b91', '2026-03-03 01:00:00.414411+00', NULL),
	('producer-1', 'producer', '\x6a0022bf3b21d5269b50d8a077a190a5ad233b3038ba8b287a986a74a3d67483', '2026-03-03 01:00:00.443399+00', NULL),
	('viewer-1', 'viewer', '\xdf2e9b3bb758503be3cd576d70a3f6c3d5dc01032f483727c92e70142a939b2f', '2026-03-03 01:00:00.478361+00', NULL),
	('revoked-1', 'operator', '\xabf697967fbc8dae6b62f78285cdfa384975c923323f1716a74e1a1a29692d8b', '2026-03-03 01:00:00.687888+00', '2026-03-03 01:00:00.840852+00');
INSERT INTO public.users OVERRIDING SYSTEM VALUE VALUES
	(1, 'operator-1', 'operator', '$argon2id$v=19$m=19456,t=2,p=1$LQujrV5JVFSah64KyOGRwA$XkBG8s8S9AVONI0Kqwj6d6FNNQE2nTR+xSFh7gTA+dU', '2026-03-03 01:00:00.380972+00', NULL),
	(2, 'viewer-1', 'viewer', '$argon2id$v=19$m=19456,t=2,p=1$CG5flRm7coLyl6oY7RHaXw$m/hz3i9JBXY4bFIVNCnXvFG0yNlrNLW6smCnomWHU3A', '2026-03-03 01:00:00.65783+00', NULL),
	(3, 'revoked-1', 'operator', '$argon2id$v=19$m=19456,t=2,p=1$j6zOpkQxB0TQKd6mPol4hw$mvLaYSfDDuSpMGsg0qRZEhB8XVuql2eIlkoNRt6Efzo', '2026-03-03 01:00:00.80743+00', '2026-03-03 01:00:00.894582+00');
INSERT INTO public.wallet OVERRIDING SYSTEM VALUE VALUES
	('s-1', 1, 'a-old', 'opening', 10000, 10000, 990000, '2026-03-03 01:00:01.313411+00'),
	('s-1', 2, 'a-unclear', 'opening', 20000, 30000, 970000, '2026-03-03 01:00:01.313411+00'),
	('s-1', 3, 'a-denied', 'opening', 30000, 60000, 940000, '2026-03-03 01:00:01.313411+00'),
	('s-1', 4, 'a-failed', 'opening', 40000, 100000, 900000, '2026-03-03 01:00:01.313411+00'),
	('s-1', 5, 'a-ours', 'opening', 50000, 150000, 850000, '2026-03-03 01:00:01.313411+00'),
	('s-1', 6, 'a-old', 'old_batch', -10000, 140000, 860000, '2026-03-03 01:00:01.593868+00'),
	('s-1', 7, 'a-denied', 'old_batch', -30000, 110000, 890000, '2026-03-03 01:00:01.689566+00'),
	('s-1', 8, 'a-failed', 'collection', -40000, 70000, 930000, '2026-03-04 01:00:02.302087+00'),
	('s-1', 9, 'a-ours', 'collection', -50000, 20000, 980000, '2026-03-04 01:00:02.363694+00');
INSERT INTO public.withdrawals VALUES
	('Z3NKKJ3QAQ', 'main', 'a-old', 's-1', 'KRW', '2026-03-03', '2026-03-03 03:00:00+00', 0, false, 0, true, 10000, 'applied', '', '', '', '', '2026-03-03 03:00:00+00', NULL, '2026-03-03 03:00:00+00', '', false, false, false, 0, false, 0),
	('ZKKFSK3G8V', 'main', 'a-unclear', 's-1', 'KRW', '2026-03-03', '2026-03-03 03:00:00+00', 0, false, 0, true, 20000, 'unclear', '', '', '', '', '2026-03-03 03:00:00+00', NULL, NULL, '', false, false, false, 0, true, 0),
	('ZPWGXAM5HH', 'main', 'a-denied', 's-1', 'KRW', '2026-03-03', '2026-03-03 03:00:00+00', 0, false, 0, true, 30000, 'applied', '', '', '', '', '2026-03-03 03:00:00+00', NULL, '2026-03-03 03:00:00+00', '', false, false, false, 0, true, 0),
	('Z1WK3NJ6FF', 'main', 'a-failed', 's-1', 'KRW', '2026-03-04', '2026-03-04 01:00:02.091183+00', 0, false, 0, false, 40000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001UBW49MVVF3', '2026-03-04 01:00:02.231463+00', '2026-03-04 01:00:07.231463+00', '2026-03-04 01:00:02+00', '20260304', false, true, false, 0, false, 0),
	('ZZTE3M7SSM', 'main', 'a-ours', 's-1', 'KRW', '2026-03-04', '2026-03-04 01:00:02.091183+00', 0, false, 0, false, 50000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001UHH69LLSM8', '2026-03-04 01:00:02.250565+00', '2026-03-04 01:00:07.250565+00', '2026-03-04 01:00:02+00', '20260304', false, true, false, 0, false, 0);
INSERT INTO public.work OVERRIDING SYSTEM VALUE VALUES
	(14, 'outbox:deliver', 'alerts', 'handover:collection', '2026-03-04 01:00:02.498144+00', '2026-03-04 01:00:02.498144+00', 0, 0, false, 3, 1, NULL, NULL, false, 'unavailable: HTTP 502'),
	(15, 'outbox:deliver', 'alerts', 'outage:alerts', '2026-03-04 01:00:03.108173+00', '2026-03-03 01:00:02.005401+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502'),
	(6, 'outbox:deliver', 'alerts', 'review:main', '2026-03-03 01:00:02.861889+00', '2026-03-03 01:00:01.775934+00', 0, 1, true, 4, 2, NULL, NULL, false, 'unavailable: HTTP 502'),
	(4, 'outbox:deliver', 'alerts', 'review:collection', '2026-03-03 01:00:02.956432+00', '2026-03-03 01:00:01.865167+00', 0, 1, true, 3, 2, NULL, NULL, false, 'unavailable: HTTP 502'),
	(22, 'outbox:deliver', 'alerts', 'reminder:', '2026-03-04 01:00:02.161988+00', '2026-03-04 01:00:02.161988+00', 0, 0, false, 0, 0, NULL, NULL, false, '');
SELECT pg_catalog.setval('public.audit_log_id_seq', 17, true);
SELECT pg_catalog.setval('public.decisions_id_seq', 2, true);
SELECT pg_catalog.setval('public.early_notification_slots', 0, false);
SELECT pg_catalog.setval('public.goose_db_version_id_seq', 7, true);
SELECT pg_catalog.setval('public.handovers_id_seq', 3, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 17, true);
SELECT pg_catalog.setval('public.reviews_id_seq', 5, true);
SELECT pg_catalog.setval('public.sends_number_seq', 2, true);
SELECT pg_catalog.setval('public.users_id_seq', 3, true);
SELECT pg_catalog.setval('public.wallet_id_seq', 9, true);
SELECT pg_catalog.setval('public.work_id_seq', 31, true);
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
