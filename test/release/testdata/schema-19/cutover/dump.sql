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
CREATE FUNCTION public.on_wallet_change(change jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
END $$;
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION '% is history: it takes no %', TG_TABLE_NAME, TG_OP USING ERRCODE = 'integrity_constraint_violation';
END $$;
CREATE FUNCTION public.refuse_excess_return() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF (SELECT sum(amount) FROM journal
        WHERE account = 'bank' AND holder = NEW.holder AND reference = NEW.reference AND kind <> 'suspense') < 0 THEN
        RAISE EXCEPTION 'the returns of withdrawal % come to more than was applied', NEW.reference USING ERRCODE = 'check_violation';
    END IF;
    RETURN NULL;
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
    made_at timestamp with time zone NOT NULL,
    reverses text DEFAULT ''::text NOT NULL,
    whole bigint DEFAULT 0 NOT NULL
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
    fee bigint DEFAULT 0 NOT NULL,
    announced_for date,
    recovered_amount bigint DEFAULT 0 NOT NULL,
    CONSTRAINT advance_adds_up CHECK ((outstanding = (((amount - collected_amount) - reduced_amount) - written_off_amount))),
    CONSTRAINT advances_amount_check CHECK ((amount > 0)),
    CONSTRAINT advances_outstanding_check CHECK ((outstanding >= 0)),
    CONSTRAINT advances_owed_check CHECK ((owed >= 0))
)
WITH (fillfactor='80');
CREATE TABLE public.alert_keys (
    key text NOT NULL
);
CREATE TABLE public.attempt_refs (
    gateway text NOT NULL COLLATE pg_catalog."C",
    gateway_ref text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C"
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
    our_fault_streak integer DEFAULT 0 NOT NULL,
    stops jsonb,
    version integer DEFAULT 1 NOT NULL,
    of_gateway boolean DEFAULT false NOT NULL,
    resumed_at timestamp with time zone
);
CREATE TABLE public.baselines (
    month text NOT NULL COLLATE pg_catalog."C",
    moved_before timestamp with time zone NOT NULL,
    booked_before timestamp with time zone NOT NULL,
    rest_from timestamp with time zone NOT NULL
);
CREATE TABLE public.cancels (
    key text NOT NULL COLLATE pg_catalog."C",
    send integer NOT NULL,
    number bigint NOT NULL,
    gateway text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    gateway_ref text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    currency text NOT NULL,
    sent_at timestamp with time zone NOT NULL,
    CONSTRAINT cancels_amount_check CHECK ((amount > 0))
);
ALTER TABLE public.cancels ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.cancels_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.cleared_doubts (
    reference text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.close_balances (
    month text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    holder text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL,
    amount bigint NOT NULL
);
CREATE TABLE public.close_items (
    month text NOT NULL COLLATE pg_catalog."C",
    sheet text NOT NULL,
    source text NOT NULL,
    reference text NOT NULL,
    kind text NOT NULL,
    detail text NOT NULL,
    since date,
    amount bigint NOT NULL,
    currency text NOT NULL
);
CREATE TABLE public.closes (
    month text NOT NULL COLLATE pg_catalog."C",
    zone text NOT NULL,
    sealed_at timestamp with time zone NOT NULL,
    closed_by text NOT NULL,
    seconded_by text NOT NULL,
    reason text NOT NULL,
    carried jsonb NOT NULL
);
CREATE TABLE public.collection_runs (
    day date NOT NULL,
    due_by date NOT NULL,
    scheduled boolean NOT NULL,
    planned_total bigint DEFAULT 0 NOT NULL,
    approved_total bigint DEFAULT 0 NOT NULL,
    reported_total bigint DEFAULT 0 NOT NULL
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
    obtained_at timestamp with time zone NOT NULL,
    uploads bigint[] DEFAULT '{0}'::bigint[] NOT NULL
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
    account text DEFAULT ''::text NOT NULL,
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
CREATE TABLE public.displaced_records (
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
    text text NOT NULL,
    kind text NOT NULL,
    pending boolean NOT NULL,
    upload_id bigint NOT NULL,
    balance bigint
);
CREATE TABLE public.earlier_findings (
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
    signature text NOT NULL,
    revision integer NOT NULL,
    present boolean NOT NULL
);
CREATE TABLE public.earlier_reports (
    source text NOT NULL,
    day date NOT NULL,
    revision integer NOT NULL,
    report jsonb NOT NULL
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
CREATE TABLE public.event_feed (
    only_row boolean DEFAULT true NOT NULL,
    last_position bigint NOT NULL,
    pruned_through bigint NOT NULL,
    CONSTRAINT event_feed_check CHECK ((pruned_through <= last_position)),
    CONSTRAINT event_feed_only_row_check CHECK (only_row)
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
CREATE TABLE public.failed_calls (
    reference text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    cause text NOT NULL,
    count integer NOT NULL,
    first_at timestamp with time zone NOT NULL,
    last_at timestamp with time zone NOT NULL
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
CREATE TABLE public.journal_seal (
    only_row boolean DEFAULT true NOT NULL,
    booked_from timestamp with time zone NOT NULL,
    final_until timestamp with time zone NOT NULL,
    CONSTRAINT journal_seal_check CHECK ((final_until <= booked_from)),
    CONSTRAINT journal_seal_only_row_check CHECK (only_row)
);
CREATE TABLE public.manual_entries (
    key text NOT NULL COLLATE pg_catalog."C",
    request jsonb NOT NULL,
    status text NOT NULL,
    made_by text NOT NULL,
    made_at timestamp with time zone NOT NULL
);
CREATE TABLE public.notifications (
    gateway text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL,
    code text NOT NULL,
    received_at timestamp with time zone NOT NULL
);
CREATE TABLE public.offsets (
    seller_id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL,
    available bigint NOT NULL,
    early boolean NOT NULL,
    withheld bigint NOT NULL,
    advances jsonb NOT NULL,
    skipped jsonb NOT NULL,
    made_by text NOT NULL,
    made_at timestamp with time zone NOT NULL,
    reversed_at timestamp with time zone,
    CONSTRAINT offsets_check CHECK (((withheld >= 0) AND (withheld <= available)))
);
CREATE TABLE public.old_withdrawals (
    day date NOT NULL,
    advance_id text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    amount bigint NOT NULL,
    outcome text NOT NULL,
    reference text NOT NULL,
    settles boolean DEFAULT false NOT NULL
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
    delivered_at timestamp with time zone,
    feed_position bigint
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
    by_person boolean NOT NULL,
    review_id bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.payment_groups (
    name text NOT NULL COLLATE pg_catalog."C"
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
    overruled text DEFAULT ''::text NOT NULL,
    overruled_fingerprint text DEFAULT ''::text NOT NULL,
    disputed_amount bigint DEFAULT 0 NOT NULL,
    failed_refund_amount bigint DEFAULT 0 NOT NULL,
    refund_has_failed boolean DEFAULT false NOT NULL,
    returned_amount bigint DEFAULT 0 NOT NULL,
    returned_by timestamp with time zone,
    tries jsonb DEFAULT '[]'::jsonb NOT NULL,
    reported_refunds jsonb DEFAULT 'null'::jsonb NOT NULL,
    metadata jsonb DEFAULT 'null'::jsonb NOT NULL,
    group_name text DEFAULT ''::text NOT NULL COLLATE pg_catalog."C",
    cancelling_since timestamp with time zone,
    cancelling_amount bigint DEFAULT 0 NOT NULL,
    owed_to_buyer bigint DEFAULT 0 NOT NULL,
    CONSTRAINT payments_amount_check CHECK ((amount > 0)),
    CONSTRAINT payments_check CHECK (((cancelled_amount >= 0) AND (cancelled_amount <= amount))),
    CONSTRAINT payments_check1 CHECK (((status = 'cancelled'::text) = (cancelled_amount = amount))),
    CONSTRAINT payments_check2 CHECK (((status = ANY (ARRAY['approved'::text, 'cancelled'::text])) = (approved_at IS NOT NULL))),
    CONSTRAINT payments_status_check CHECK ((status = ANY (ARRAY['unknown'::text, 'approved'::text, 'failed'::text, 'cancelled'::text])))
);
CREATE VIEW public.payment_refs AS
 SELECT payments.gateway,
    payments.gateway_ref,
    payments.order_id
   FROM public.payments
  WHERE (payments.gateway_ref <> ''::text)
UNION ALL
 SELECT attempt_refs.gateway,
    attempt_refs.gateway_ref,
    attempt_refs.order_id
   FROM public.attempt_refs;
CREATE TABLE public.payout_bookings (
    gateway text NOT NULL,
    payout text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL,
    postings jsonb NOT NULL,
    uncleared bigint NOT NULL,
    entries integer NOT NULL,
    last_sold_on date
);
CREATE TABLE public.payout_credits (
    gateway text NOT NULL,
    bank text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    amount bigint NOT NULL,
    currency text NOT NULL,
    at timestamp with time zone NOT NULL,
    count integer NOT NULL,
    from_suspense integer NOT NULL,
    entries integer NOT NULL,
    CONSTRAINT payout_credits_check CHECK (((from_suspense >= 0) AND (from_suspense <= count))),
    CONSTRAINT payout_credits_count_check CHECK ((count >= 0))
);
CREATE TABLE public.periods (
    kind text NOT NULL,
    source text NOT NULL,
    subject text NOT NULL
);
CREATE TABLE public.proposals (
    review_id bigint NOT NULL,
    id bigint NOT NULL,
    decision jsonb NOT NULL
);
ALTER TABLE public.proposals ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.proposals_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.reconciliations (
    source text NOT NULL,
    day date NOT NULL,
    result text NOT NULL,
    report jsonb NOT NULL,
    finished_at timestamp with time zone NOT NULL,
    ran_at timestamp with time zone,
    CONSTRAINT reconciliations_result_check CHECK ((result = ANY (ARRAY['tied'::text, 'differences'::text, 'incomplete'::text])))
);
CREATE TABLE public.record_aliases (
    source text NOT NULL COLLATE pg_catalog."C",
    digest bigint NOT NULL,
    stored_reference text NOT NULL COLLATE pg_catalog."C",
    stored_digest bigint NOT NULL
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
    text text NOT NULL,
    kind text DEFAULT ''::text NOT NULL,
    pending boolean DEFAULT false NOT NULL,
    upload_id bigint DEFAULT 0 NOT NULL,
    balance bigint
);
CREATE TABLE public.refunds (
    gateway text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    record_id text NOT NULL,
    amount bigint NOT NULL,
    occurred_at timestamp with time zone
);
CREATE TABLE public.repayments (
    advance_id text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    credit text NOT NULL,
    accepted boolean NOT NULL,
    reversed boolean NOT NULL,
    in_review boolean NOT NULL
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
CREATE TABLE public.rule_decisions (
    rule_id bigint NOT NULL,
    review_id bigint NOT NULL,
    day date NOT NULL,
    amount bigint NOT NULL
);
CREATE TABLE public.rules (
    id bigint NOT NULL,
    source text NOT NULL,
    terms jsonb NOT NULL,
    status text NOT NULL,
    created_by text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    seconded_by text NOT NULL,
    review_id bigint NOT NULL,
    revoked_by text NOT NULL,
    revoked_at timestamp with time zone,
    CONSTRAINT rules_check CHECK ((seconded_by <> created_by))
);
ALTER TABLE public.rules ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.rules_id_seq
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
    holds jsonb,
    hold_version integer DEFAULT 1 NOT NULL,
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
CREATE TABLE public.settlement_acceptances (
    gateway text NOT NULL,
    kind text NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    through_batch bigint NOT NULL,
    amount bigint NOT NULL,
    to_suspense boolean NOT NULL
);
CREATE TABLE public.settlement_batches (
    id bigint NOT NULL,
    gateway text NOT NULL COLLATE pg_catalog."C",
    origin text NOT NULL,
    digest text NOT NULL,
    stored_by text NOT NULL,
    stored_at timestamp with time zone NOT NULL,
    currency text NOT NULL,
    stated boolean NOT NULL,
    payouts_first date,
    payouts_last date,
    sales_first date,
    sales_last date,
    withdrawn_at timestamp with time zone
);
ALTER TABLE public.settlement_batches ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.settlement_batches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.settlement_changes (
    digest bigint NOT NULL,
    batch bigint NOT NULL,
    gross bigint NOT NULL,
    fee bigint NOT NULL,
    vat bigint NOT NULL,
    net bigint NOT NULL,
    occurrence integer NOT NULL,
    sold_on date NOT NULL,
    payout_on date NOT NULL,
    fee_has_vat boolean NOT NULL,
    has_id boolean NOT NULL,
    gateway text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    movement text NOT NULL COLLATE pg_catalog."C",
    method text NOT NULL,
    payout_id text NOT NULL COLLATE pg_catalog."C",
    accepted boolean DEFAULT false NOT NULL
);
CREATE TABLE public.settlement_lines (
    digest bigint NOT NULL,
    batch bigint NOT NULL,
    gross bigint NOT NULL,
    fee bigint NOT NULL,
    vat bigint NOT NULL,
    net bigint NOT NULL,
    occurrence integer NOT NULL,
    sold_on date NOT NULL,
    payout_on date NOT NULL,
    fee_has_vat boolean NOT NULL,
    has_id boolean NOT NULL,
    gateway text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    movement text NOT NULL COLLATE pg_catalog."C",
    method text NOT NULL,
    payout_id text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.settlement_replaced_lines (
    digest bigint NOT NULL,
    batch bigint NOT NULL,
    gross bigint NOT NULL,
    fee bigint NOT NULL,
    vat bigint NOT NULL,
    net bigint NOT NULL,
    occurrence integer NOT NULL,
    sold_on date NOT NULL,
    payout_on date NOT NULL,
    fee_has_vat boolean NOT NULL,
    has_id boolean NOT NULL,
    gateway text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    movement text NOT NULL COLLATE pg_catalog."C",
    method text NOT NULL,
    payout_id text NOT NULL COLLATE pg_catalog."C",
    by_batch bigint NOT NULL
);
CREATE TABLE public.settlements (
    gateway text NOT NULL,
    lines jsonb NOT NULL,
    report jsonb NOT NULL,
    announced jsonb NOT NULL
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
CREATE TABLE public.tieout_db_version (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.tieout_db_version ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.tieout_db_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.tokens (
    name text NOT NULL,
    role text NOT NULL,
    hash bytea NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    gateways jsonb DEFAULT 'null'::jsonb NOT NULL,
    CONSTRAINT tokens_role_check CHECK ((role = ANY (ARRAY['producer'::text, 'viewer'::text, 'operator'::text])))
);
CREATE TABLE public.unlisted_differences (
    source text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C",
    movement text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.unpairings (
    review_id bigint NOT NULL,
    undone_by text NOT NULL,
    undone_at timestamp with time zone NOT NULL,
    reason text NOT NULL
);
CREATE TABLE public.unproven_returns (
    source text NOT NULL COLLATE pg_catalog."C",
    reference text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.upload_choices (
    source text NOT NULL COLLATE pg_catalog."C",
    choices jsonb NOT NULL
);
CREATE TABLE public.uploads (
    id bigint NOT NULL,
    source text NOT NULL,
    name text NOT NULL,
    uploaded_by text NOT NULL,
    uploaded_at timestamp with time zone NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    replaces jsonb NOT NULL,
    rows bigint NOT NULL,
    added bigint DEFAULT 0 NOT NULL,
    dropped bigint DEFAULT 0 NOT NULL,
    withdrawn_at timestamp with time zone,
    withdrawn_by text DEFAULT ''::text NOT NULL,
    reason text DEFAULT ''::text NOT NULL,
    digest text DEFAULT ''::text NOT NULL
);
ALTER TABLE public.uploads ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.uploads_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
    unchecked text DEFAULT ''::text NOT NULL,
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
    last_result text DEFAULT ''::text NOT NULL,
    failing_since timestamp with time zone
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
	('a-old', 's-1', 15000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 15000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2, 0, NULL, 0),
	('a-unclear', 's-1', 20000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 20000, 0, NULL, true, false, 0, false, 1, 1, 0, NULL, 0),
	('a-denied', 's-1', 30000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 30000, 0, 0, 0, 0, NULL, true, false, 0, false, 1, 2, 0, NULL, 0),
	('a-ours', 's-1', 50000, 'KRW', '2026-03-04', '2026-03-04', 'collected', 50000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2, 0, NULL, 0),
	('a-failed', 's-1', 40000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 40000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2, 0, NULL, 0);
INSERT INTO public.alert_keys VALUES
	('outage_began:alerts:unavailable:1772499601373926'),
	('reminder:2026-03-04');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-03-03 01:00:00.148438+00', 'operator-1', 'tokens.add', 'operator-1', 'operator'),
	(2, '2026-03-03 01:00:00.297975+00', 'operator-1', 'users.add', 'operator-1', 'operator'),
	(3, '2026-03-03 01:00:00.318822+00', 'operator-1', 'tokens.add', 'operator-2', 'operator'),
	(4, '2026-03-03 01:00:00.339353+00', 'operator-1', 'tokens.add', 'producer-1', 'producer'),
	(5, '2026-03-03 01:00:00.364349+00', 'operator-1', 'tokens.add', 'viewer-1', 'viewer'),
	(6, '2026-03-03 01:00:00.455223+00', 'operator-1', 'users.add', 'viewer-1', 'viewer'),
	(7, '2026-03-03 01:00:00.482938+00', 'operator-1', 'tokens.add', 'revoked-1', 'operator'),
	(8, '2026-03-03 01:00:00.554176+00', 'operator-1', 'users.add', 'revoked-1', 'operator'),
	(9, '2026-03-03 01:00:00.585182+00', 'operator-1', 'tokens.revoke', 'revoked-1', ''),
	(10, '2026-03-03 01:00:00.614203+00', 'operator-1', 'users.revoke', 'revoked-1', ''),
	(11, '2026-03-03 01:00:00.888215+00', 'root', 'import.sellers', 'file.csv', 'SHA-256 9d47acdd18e388f0ce4eed53812d4f632eeb74281a73bf52c5cf92a38393ca0b'),
	(12, '2026-03-03 01:00:00.916104+00', 'root', 'import.advances', 'file.csv', 'opening, SHA-256 13c904510dc408fc3778fd28462be5d604f2a1dee40dc7c36f9bf63bc2a648a6'),
	(13, '2026-03-03 01:00:00.961184+00', 'operator-1', 'collect', '2026-03-03', ''),
	(14, '2026-03-03 01:00:01.036426+00', 'operator-1', 'review.old_batch_fault', 'targets:2026-03-03', 'checked with the provider'),
	(15, '2026-03-03 01:00:01.112284+00', 'root', 'cutover.take_in', '2026-03-03', '4 rows, 0 taken back'),
	(16, '2026-03-03 01:00:01.182887+00', 'operator-1', 'review.mark_succeeded', 'ZVDB352J79', 'checked with the provider'),
	(17, '2026-03-03 01:00:01.219872+00', 'root', 'cutover.take_in', '2026-03-03', '4 rows, 0 taken back'),
	(18, '2026-03-03 01:00:01.311199+00', 'operator-1', 'cutover.hand_to_tieout', 'targets', 'the old batch is being switched off'),
	(19, '2026-03-03 01:00:01.374529+00', 'operator-1', 'cutover.hand_to_tieout', 'withdrawals', 'the old batch is being switched off'),
	(20, '2026-03-04 01:00:01.424973+00', 'operator-1', 'collect', '2026-03-04', ''),
	(21, '2026-03-04 01:00:01.787754+00', 'operator-1', 'cutover.hand_to_old_batch', 'withdrawals', 'the ledgers still differ');
INSERT INTO public.banks VALUES
	('main', '7725338587091024250/00000001/18079/16679', NULL, '', '', '', 0, 0, NULL, 1, false, NULL);
INSERT INTO public.collection_runs VALUES
	('2026-03-03', '2026-03-03', false, 0, 0, 0),
	('2026-03-04', '2026-03-04', false, 90000, 0, 90000);
INSERT INTO public.comparisons VALUES
	('targets', '2026-03-03', 5, '[{"key": "a-denied", "here": "s-1, 30000", "kind": "only_here"}, {"key": "a-failed", "here": "s-1, 40000", "kind": "only_here"}, {"key": "a-old", "here": "10000", "kind": "field", "field": "amount", "there": "15000"}, {"key": "a-other", "kind": "only_there", "there": "s-1, 7"}]', true, false, '2026-03-03 01:00:01.005458+00'),
	('withdrawals', '2026-03-03', 4, '[]', false, true, '2026-03-03 01:00:01.219872+00'),
	('ledger', '2026-03-03', 1, '[{"key": "s-1", "here": "110000", "kind": "field", "field": "balance", "there": "140000"}, {"key": "s-1", "here": "890000", "kind": "field", "field": "available_limit", "there": "860000"}]', false, false, '2026-03-03 01:00:01.277934+00');
INSERT INTO public.credentials VALUES
	('main', 'institution/64e239de6bd2d9b6a146234beeb44c8c', '\xd1a34e4d5184e6dca9946db526f30d0fea471ed15baa978fc81ff6fb15f92c5cded96add21a2c6b92178d615a4f5fd45be555b5877656c751902e0f0df7e4d707a57013f490e425a6038a6df0301bb05eabdc4063012b59f161e21c87851039c1e96a48c2201430ce5b1214e691c5040b5aaf5bfce487dc48cbe2d0b30dc424ce35d15bff6d55d4fc0551abed7c6052be936387dbdc9405c72035abc45b6713444648223', NULL, 0);
INSERT INTO public.cutover VALUES
	(true, '2026-03-03');
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1, 'cutover_difference', 'collection', 'targets', 'targets:2026-03-03', 'old_batch_fault', 'checked with the provider', 'operator-1', '2026-03-03 01:00:01.036426+00', NULL, '', '', '', '', '', ''),
	(2, 3, 1, 'old_batch_unclear', 'main', '', 'ZVDB352J79', 'mark_succeeded', 'checked with the provider', 'operator-1', '2026-03-03 01:00:01.182887+00', NULL, '', '', '', '', '', '');
INSERT INTO public.event_feed VALUES
	(true, 0, 0);
INSERT INTO public.exported_days VALUES
	('2026-03-04');
INSERT INTO public.exported_outcomes VALUES
	('2026-03-04', 'ZVEV259022', 'succeeded', 50000, 0),
	('2026-03-04', 'ZJCB0QXXGG', 'succeeded', 40000, 0);
INSERT INTO public.handovers OVERRIDING SYSTEM VALUE VALUES
	(1, 'targets', 'tieout', '2026-03-04', false, 'operator-1', 'the old batch is being switched off', '2026-03-03 01:00:01.311199+00'),
	(2, 'withdrawals', 'tieout', '2026-03-04', false, 'operator-1', 'the old batch is being switched off', '2026-03-03 01:00:01.374529+00'),
	(3, 'withdrawals', 'old_batch', '2026-03-05', false, 'operator-1', 'the ledgers still differ', '2026-03-04 01:00:01.787754+00');
INSERT INTO public.inquiries VALUES
	('main', 'ZJCB0QXXGG', 'sending', '2026-03-04 01:00:01.508667+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UHNPTAA5SM","amount":40000,"withdrawal":{"rsp_code":"A0000","api_tran_id":"EQFOKTV6SMLP77FSKNKNBMWIWR","api_tran_dtm":"20260304100001517","bank_tran_id":"M000000001UHNPTAA5SM","bank_tran_date":"20260304","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"40000"}}}'),
	('main', 'ZVEV259022', 'sending', '2026-03-04 01:00:01.522892+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UGRY9UIU5K","amount":50000,"withdrawal":{"rsp_code":"A0000","api_tran_id":"3PWXWUFMUAWU343FH7HRMOWCJV","api_tran_dtm":"20260304100001538","bank_tran_id":"M000000001UGRY9UIU5K","bank_tran_date":"20260304","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"50000"}}}'),
	('main', 'ZVEV259022', 'asking', '2026-03-04 01:00:01.608402+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UGRY9UIU5K","amount":50000,"inquiries":[{"org_bank_tran_date":"20260304","rsp_code":"A0000","api_tran_id":"R42YWQZWOSBIBK6Q6GTF7IQCL3","api_tran_dtm":"20260304100001609","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UGRY9UIU5K","bank_tran_date":"20260304","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"50000"}]}]}}'),
	('main', 'ZJCB0QXXGG', 'asking', '2026-03-04 01:00:01.612756+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UHNPTAA5SM","amount":40000,"inquiries":[{"org_bank_tran_date":"20260304","rsp_code":"A0000","api_tran_id":"2NABQYJOBVPKW2MPU55PQ35MKF","api_tran_dtm":"20260304100001612","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UHNPTAA5SM","bank_tran_date":"20260304","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"40000"}]}]}}');
INSERT INTO public.journal VALUES
	('opening:a-old:0', 'opening', '', -10000, 'KRW', 'opening', '', 'a-old', '', '2026-03-03 01:00:00.916104+00', '2026-03-03 01:00:00.916104+00'),
	('opening:a-old:0', 'advances', 's-1', 10000, 'KRW', 'opening', '', 'a-old', '', '2026-03-03 01:00:00.916104+00', '2026-03-03 01:00:00.916104+00'),
	('opening:a-unclear:0', 'opening', '', -20000, 'KRW', 'opening', '', 'a-unclear', '', '2026-03-03 01:00:00.916104+00', '2026-03-03 01:00:00.916104+00'),
	('opening:a-unclear:0', 'advances', 's-1', 20000, 'KRW', 'opening', '', 'a-unclear', '', '2026-03-03 01:00:00.916104+00', '2026-03-03 01:00:00.916104+00'),
	('opening:a-denied:0', 'opening', '', -30000, 'KRW', 'opening', '', 'a-denied', '', '2026-03-03 01:00:00.916104+00', '2026-03-03 01:00:00.916104+00'),
	('opening:a-denied:0', 'advances', 's-1', 30000, 'KRW', 'opening', '', 'a-denied', '', '2026-03-03 01:00:00.916104+00', '2026-03-03 01:00:00.916104+00'),
	('opening:a-failed:0', 'opening', '', -40000, 'KRW', 'opening', '', 'a-failed', '', '2026-03-03 01:00:00.916104+00', '2026-03-03 01:00:00.916104+00'),
	('opening:a-failed:0', 'advances', 's-1', 40000, 'KRW', 'opening', '', 'a-failed', '', '2026-03-03 01:00:00.916104+00', '2026-03-03 01:00:00.916104+00'),
	('opening:a-ours:0', 'opening', '', -50000, 'KRW', 'opening', '', 'a-ours', '', '2026-03-03 01:00:00.916104+00', '2026-03-03 01:00:00.916104+00'),
	('opening:a-ours:0', 'advances', 's-1', 50000, 'KRW', 'opening', '', 'a-ours', '', '2026-03-03 01:00:00.916104+00', '2026-03-03 01:00:00.916104+00'),
	('collection:Z7DK4QR728:0', 'bank', 'main', 10000, 'KRW', 'old_batch', 'in', 'Z7DK4QR728', '', '2026-03-03 03:00:00+00', '2026-03-03 01:00:01.112284+00'),
	('collection:Z7DK4QR728:0', 'advances', 's-1', -10000, 'KRW', 'old_batch', 'in', 'Z7DK4QR728', '', '2026-03-03 03:00:00+00', '2026-03-03 01:00:01.112284+00'),
	('collection:ZVDB352J79:0', 'bank', 'main', 30000, 'KRW', 'old_batch', 'in', 'ZVDB352J79', '', '2026-03-03 03:00:00+00', '2026-03-03 01:00:01.182887+00'),
	('collection:ZVDB352J79:0', 'advances', 's-1', -30000, 'KRW', 'old_batch', 'in', 'ZVDB352J79', '', '2026-03-03 03:00:00+00', '2026-03-03 01:00:01.182887+00'),
	('collection:ZVEV259022:0', 'bank', 'main', 50000, 'KRW', 'collection', 'in', 'ZVEV259022', '', '2026-03-04 01:00:01+00', '2026-03-04 01:00:01.620358+00'),
	('collection:ZVEV259022:0', 'advances', 's-1', -50000, 'KRW', 'collection', 'in', 'ZVEV259022', '', '2026-03-04 01:00:01+00', '2026-03-04 01:00:01.620358+00'),
	('collection:ZJCB0QXXGG:0', 'bank', 'main', 40000, 'KRW', 'collection', 'in', 'ZJCB0QXXGG', '', '2026-03-04 01:00:01+00', '2026-03-04 01:00:01.635236+00'),
	('collection:ZJCB0QXXGG:0', 'advances', 's-1', -40000, 'KRW', 'collection', 'in', 'ZJCB0QXXGG', '', '2026-03-04 01:00:01+00', '2026-03-04 01:00:01.635236+00');
INSERT INTO public.journal_seal VALUES
	(true, '-infinity', '-infinity');
INSERT INTO public.old_withdrawals VALUES
	('2026-03-03', 'a-old', 1, 10000, 'succeeded', 'Z7DK4QR728', false),
	('2026-03-03', 'a-unclear', 1, 20000, 'unclear', 'Z45KVZEMFN', false),
	('2026-03-03', 'a-denied', 1, 30000, 'failed', 'ZVDB352J79', false),
	('2026-03-03', 'a-failed', 1, 40000, 'failed', '', false);
INSERT INTO public.outages VALUES
	('alerts', 'unavailable', 'HTTP 502', '2026-03-03 01:00:01.373926+00', '2026-03-04 01:00:16.426178+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(2, '7e07478f-d303-4c01-8f82-5ccb930d9923', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":1,"version":1,"kind":"cutover_difference","topic":"cutover","source":"collection","reference":"targets:2026-03-03","status":"open","code":"targets","amount":0,"currency":"KRW","evidence":{"outside":{"count":4},"rows":[{"kind":"only_here","key":"a-denied","here":"s-1, 30000"},{"kind":"only_here","key":"a-failed","here":"s-1, 40000"},{"kind":"field","key":"a-old","field":"amount","there":"15000","here":"10000"},{"kind":"only_there","key":"a-other","there":"s-1, 7"}]},"actions":["old_batch_fault","our_fault"],"opened_at":"2026-03-03T01:00:01.005458Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.005458+00', NULL, NULL),
	(1, '06cbe474-3500-44f7-87f7-079901d9eb21', 'events', 'cutover:collection:targets:2026-03-03', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.005458Z","data":{"id":1,"version":1,"kind":"cutover_difference","topic":"cutover","source":"collection","reference":"targets:2026-03-03","status":"open","code":"targets","amount":0,"currency":"KRW","evidence":{"outside":{"count":4},"rows":[{"kind":"only_here","key":"a-denied","here":"s-1, 30000"},{"kind":"only_here","key":"a-failed","here":"s-1, 40000"},{"kind":"field","key":"a-old","field":"amount","there":"15000","here":"10000"},{"kind":"only_there","key":"a-other","there":"s-1, 7"}]},"actions":["old_batch_fault","our_fault"],"opened_at":"2026-03-03T01:00:01.005458Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.005458+00', '2026-03-03 01:00:01.041417+00', NULL),
	(4, '835dd526-7e5a-4b16-a301-7e552fbbdf6b', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":2,"version":1,"kind":"old_batch_unclear","topic":"withdrawal","source":"main","reference":"Z45KVZEMFN","status":"open","code":"","amount":20000,"currency":"KRW","evidence":{"ours":{"status":"unclear","reference":"a-unclear","money":{"amount":20000,"currency":"KRW"},"at":"2026-03-03T03:00:00Z"},"outside":{"status":"unclear","money":{"amount":20000,"currency":"KRW"}}},"actions":["mark_succeeded","mark_failed"],"opened_at":"2026-03-03T01:00:01.112284Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.112284+00', NULL, NULL),
	(6, 'a7b6b1ac-45ca-4a73-9b44-6f6b94e460de', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":3,"version":1,"kind":"old_batch_unclear","topic":"withdrawal","source":"main","reference":"ZVDB352J79","status":"open","code":"","amount":30000,"currency":"KRW","evidence":{"ours":{"status":"unclear","reference":"a-denied","money":{"amount":30000,"currency":"KRW"},"at":"2026-03-03T03:00:00Z"},"outside":{"status":"unclear","money":{"amount":30000,"currency":"KRW"}}},"actions":["mark_succeeded","mark_failed"],"opened_at":"2026-03-03T01:00:01.112284Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.112284+00', NULL, NULL),
	(3, '50e50406-e5ed-4888-8d31-d47dbf1fc460', 'events', 'withdrawal:main:Z45KVZEMFN', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.112284Z","data":{"id":2,"version":1,"kind":"old_batch_unclear","topic":"withdrawal","source":"main","reference":"Z45KVZEMFN","status":"open","code":"","amount":20000,"currency":"KRW","evidence":{"ours":{"status":"unclear","reference":"a-unclear","money":{"amount":20000,"currency":"KRW"},"at":"2026-03-03T03:00:00Z"},"outside":{"status":"unclear","money":{"amount":20000,"currency":"KRW"}}},"actions":["mark_succeeded","mark_failed"],"opened_at":"2026-03-03T01:00:01.112284Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.112284+00', '2026-03-03 01:00:01.213903+00', NULL),
	(5, '7f3780b8-a4c8-4568-8540-38c8a753d48a', 'events', 'withdrawal:main:ZVDB352J79', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.112284Z","data":{"id":3,"version":1,"kind":"old_batch_unclear","topic":"withdrawal","source":"main","reference":"ZVDB352J79","status":"open","code":"","amount":30000,"currency":"KRW","evidence":{"ours":{"status":"unclear","reference":"a-denied","money":{"amount":30000,"currency":"KRW"},"at":"2026-03-03T03:00:00Z"},"outside":{"status":"unclear","money":{"amount":30000,"currency":"KRW"}}},"actions":["mark_succeeded","mark_failed"],"opened_at":"2026-03-03T01:00:01.112284Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.112284+00', '2026-03-03 01:00:01.219918+00', NULL),
	(8, '6f2f2015-97b5-4c1c-b07c-ef26519e8f00', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":4,"version":1,"kind":"late_refusal","topic":"withdrawal","source":"main","reference":"ZVDB352J79","status":"open","code":"","amount":30000,"currency":"KRW","evidence":{"ours":{"status":"applied","reference":"a-denied","money":{"amount":30000,"currency":"KRW"},"at":"2026-03-03T03:00:00Z"},"outside":{"status":"failed","money":{"amount":30000,"currency":"KRW"}}},"actions":["reverse_ours","accept"],"opened_at":"2026-03-03T01:00:01.219872Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.219872+00', NULL, NULL),
	(7, '2c86e19e-f7e4-4033-a476-b84439073a76', 'events', 'withdrawal:main:ZVDB352J79', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.219872Z","data":{"id":4,"version":1,"kind":"late_refusal","topic":"withdrawal","source":"main","reference":"ZVDB352J79","status":"open","code":"","amount":30000,"currency":"KRW","evidence":{"ours":{"status":"applied","reference":"a-denied","money":{"amount":30000,"currency":"KRW"},"at":"2026-03-03T03:00:00Z"},"outside":{"status":"failed","money":{"amount":30000,"currency":"KRW"}}},"actions":["reverse_ours","accept"],"opened_at":"2026-03-03T01:00:01.219872Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.219872+00', '2026-03-03 01:00:01.287866+00', NULL),
	(10, 'b4e1dbc1-0cb2-44d1-a9d3-3bf7f5f64599', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":5,"version":1,"kind":"cutover_difference","topic":"cutover","source":"collection","reference":"ledger:2026-03-03","status":"open","code":"ledger","amount":0,"currency":"KRW","evidence":{"outside":{"count":2},"rows":[{"kind":"field","key":"s-1","field":"balance","there":"140000","here":"110000"},{"kind":"field","key":"s-1","field":"available_limit","there":"860000","here":"890000"}]},"actions":["old_batch_fault","our_fault"],"opened_at":"2026-03-03T01:00:01.277934Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.277934+00', NULL, NULL),
	(11, '153a778f-2881-4b2a-a3b0-37388cc590b5', 'alerts', 'handover:collection', 'handover', '{"kind":"handover","source":"collection","count":2,"handover":{"stage":"targets","to":"tieout","from_day":"2026-03-04","forced":false,"who":"operator-1","reason":"the old batch is being switched off","at":"2026-03-03T01:00:01.311199Z"}}', '2026-03-03 01:00:01.311199+00', NULL, NULL),
	(12, '1b69150d-6b8c-4bb2-874c-93f12f2ec0af', 'alerts', 'outage:alerts', 'outage_began', '{"kind":"outage_began","source":"alerts","outage":{"source":"alerts","kind":"unavailable","cause":"HTTP 502","since":"2026-03-03T01:00:01.373926Z"}}', '2026-03-03 01:00:01.373926+00', NULL, NULL),
	(13, '1158f2cc-5ae0-4238-ac8f-a47f08bd500f', 'alerts', 'handover:collection', 'handover', '{"kind":"handover","source":"collection","count":2,"handover":{"stage":"withdrawals","to":"tieout","from_day":"2026-03-04","forced":false,"who":"operator-1","reason":"the old batch is being switched off","at":"2026-03-03T01:00:01.374529Z"}}', '2026-03-03 01:00:01.374529+00', NULL, NULL),
	(9, '81a02f7d-0ced-42b4-9586-3c56161d5b3a', 'events', 'cutover:collection:ledger:2026-03-03', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.277934Z","data":{"id":5,"version":1,"kind":"cutover_difference","topic":"cutover","source":"collection","reference":"ledger:2026-03-03","status":"open","code":"ledger","amount":0,"currency":"KRW","evidence":{"outside":{"count":2},"rows":[{"kind":"field","key":"s-1","field":"balance","there":"140000","here":"110000"},{"kind":"field","key":"s-1","field":"available_limit","there":"860000","here":"890000"}]},"actions":["old_batch_fault","our_fault"],"opened_at":"2026-03-03T01:00:01.277934Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.277934+00', '2026-03-03 01:00:01.387167+00', NULL),
	(14, '3b1db706-b3db-4c03-9cf0-e0ab798e6118', 'alerts', 'reminder:', 'reminder', '{"kind":"reminder","waiting":[{"source":"main","kind":"old_batch_unclear","count":1,"amount":20000,"currency":"KRW","oldest":"2026-03-03T01:00:01.112284Z"},{"source":"main","kind":"late_refusal","count":1,"amount":30000,"currency":"KRW","oldest":"2026-03-03T01:00:01.219872Z"},{"source":"collection","kind":"cutover_difference","count":1,"amount":0,"currency":"KRW","oldest":"2026-03-03T01:00:01.277934Z"}]}', '2026-03-04 01:00:01.461033+00', NULL, NULL),
	(17, 'b45414aa-2408-4f93-8639-3fe9b73c5dc9', 'alerts', 'collected:main', 'collected', '{"kind":"collected","source":"main","run":{"day":"2026-03-04","currency":"KRW","collected":{"count":2,"amount":90000},"refused":{},"unclear":{"count":0,"amount":0},"unbooked":{"count":0,"amount":0},"failed":{"count":0,"amount":0},"returned":{"count":0,"amount":0},"unsent":{"count":0,"amount":0}}}', '2026-03-04 01:00:01.642346+00', NULL, NULL),
	(15, 'a4c61810-a454-4e13-a096-a0aa04d9c1b1', 'events', 'advance:collection:a-ours', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-04T01:00:01.620358Z","data":{"id":"a-ours","seller_id":"s-1","amount":50000,"fee":0,"currency":"KRW","due_on":"2026-03-04","status":"collected","collected_amount":50000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false,"movement":"collection","movement_amount":50000,"withdrawal":"ZVEV259022"}}', '2026-03-04 01:00:01.620358+00', '2026-03-04 01:00:01.659667+00', NULL),
	(16, 'bcb501b7-b8cc-4f99-82af-d75c4c437f10', 'events', 'advance:collection:a-failed', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-04T01:00:01.635236Z","data":{"id":"a-failed","seller_id":"s-1","amount":40000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":40000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false,"movement":"collection","movement_amount":40000,"withdrawal":"ZJCB0QXXGG"}}', '2026-03-04 01:00:01.635236+00', '2026-03-04 01:00:01.665223+00', NULL),
	(18, 'a8eb5b82-66d4-4354-b529-4c377e2dbed2', 'alerts', 'handover:collection', 'handover', '{"kind":"handover","source":"collection","count":2,"handover":{"stage":"withdrawals","to":"old_batch","from_day":"2026-03-05","forced":false,"who":"operator-1","reason":"the ledgers still differ","at":"2026-03-04T01:00:01.787754Z"}}', '2026-03-04 01:00:01.787754+00', NULL, NULL);
INSERT INTO public.periods VALUES
	('books:verify', 'books', '2026-03-03'),
	('books:prune', 'books', '2026-03-03'),
	('books:remind', 'books', '2026-03-03'),
	('books:verify', 'books', '2026-03-04'),
	('books:prune', 'books', '2026-03-04'),
	('books:remind', 'books', '2026-03-04');
INSERT INTO public.reviews OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'cutover_difference', 'cutover', 'collection', 'targets:2026-03-03', 'closed', 'targets', 0, 'KRW', '{"rows": [{"key": "a-denied", "here": "s-1, 30000", "kind": "only_here"}, {"key": "a-failed", "here": "s-1, 40000", "kind": "only_here"}, {"key": "a-old", "here": "10000", "kind": "field", "field": "amount", "there": "15000"}, {"key": "a-other", "kind": "only_there", "there": "s-1, 7"}], "outside": {"count": 4}}', '["old_batch_fault", "our_fault"]', NULL, '2026-03-03 01:00:01.005458+00', '2026-03-03 01:00:01.036426+00', 'decision', false),
	(2, 1, 'old_batch_unclear', 'withdrawal', 'main', 'Z45KVZEMFN', 'open', '', 20000, 'KRW', '{"ours": {"at": "2026-03-03T03:00:00Z", "money": {"amount": 20000, "currency": "KRW"}, "status": "unclear", "reference": "a-unclear"}, "outside": {"money": {"amount": 20000, "currency": "KRW"}, "status": "unclear"}}', '["mark_succeeded", "mark_failed"]', NULL, '2026-03-03 01:00:01.112284+00', NULL, '', false),
	(3, 1, 'old_batch_unclear', 'withdrawal', 'main', 'ZVDB352J79', 'closed', '', 30000, 'KRW', '{"ours": {"at": "2026-03-03T03:00:00Z", "money": {"amount": 30000, "currency": "KRW"}, "status": "unclear", "reference": "a-denied"}, "outside": {"money": {"amount": 30000, "currency": "KRW"}, "status": "unclear"}}', '["mark_succeeded", "mark_failed"]', NULL, '2026-03-03 01:00:01.112284+00', '2026-03-03 01:00:01.182887+00', 'decision', false),
	(4, 1, 'late_refusal', 'withdrawal', 'main', 'ZVDB352J79', 'open', '', 30000, 'KRW', '{"ours": {"at": "2026-03-03T03:00:00Z", "money": {"amount": 30000, "currency": "KRW"}, "status": "applied", "reference": "a-denied"}, "outside": {"money": {"amount": 30000, "currency": "KRW"}, "status": "failed"}}', '["reverse_ours", "accept"]', NULL, '2026-03-03 01:00:01.219872+00', NULL, '', false),
	(5, 1, 'cutover_difference', 'cutover', 'collection', 'ledger:2026-03-03', 'open', 'ledger', 0, 'KRW', '{"rows": [{"key": "s-1", "here": "110000", "kind": "field", "field": "balance", "there": "140000"}, {"key": "s-1", "here": "890000", "kind": "field", "field": "available_limit", "there": "860000"}], "outside": {"count": 2}}', '["old_batch_fault", "our_fault"]', NULL, '2026-03-03 01:00:01.277934+00', NULL, '', false);
INSERT INTO public.sellers VALUES
	('s-1', 'Shop 1', 'KRW', 1000000, 20000, 980000, 0, '\x0b83ee7f3e882d35ce323adc53a490bc07c4d11417df7615b64080d03ff14d3e097c9db44f972504fd07915581d8508ae4d7631f4333b381bcae0f52e4f76bd94477fd07fcb09bc074e7', '****0001', false, '', 'null', 1);
INSERT INTO public.sends OVERRIDING SYSTEM VALUE VALUES
	('ZJCB0QXXGG', 'main', 'M000000001UHNPTAA5SM', 1),
	('ZVEV259022', 'main', 'M000000001UGRY9UIU5K', 2);
INSERT INTO public.shadow_plans VALUES
	('2026-03-03', '{"date": "2026-03-03", "total": 100000, "barred": "withdrawals are the old batch''s", "skipped": [], "targets": [{"why": "due", "parts": 1, "amount": 30000, "due_on": "2026-03-03", "seller_id": "s-1", "advance_id": "a-denied", "outstanding": 30000, "seller_name": "Shop 1"}, {"why": "due", "parts": 1, "amount": 40000, "due_on": "2026-03-03", "seller_id": "s-1", "advance_id": "a-failed", "outstanding": 40000, "seller_name": "Shop 1"}, {"why": "due", "parts": 1, "amount": 10000, "due_on": "2026-03-03", "seller_id": "s-1", "advance_id": "a-old", "outstanding": 10000, "seller_name": "Shop 1"}, {"why": "due", "parts": 1, "amount": 20000, "due_on": "2026-03-03", "seller_id": "s-1", "advance_id": "a-unclear", "outstanding": 20000, "seller_name": "Shop 1"}], "currency": "KRW"}');
INSERT INTO public.tieout_db_version VALUES
	(1, 0, true, '2026-12-31 05:39:16.293249'),
	(2, 1, true, '2026-12-31 05:39:16.2979'),
	(3, 2, true, '2026-12-31 05:39:16.324346'),
	(4, 3, true, '2026-12-31 05:39:16.332733'),
	(5, 4, true, '2026-12-31 05:39:16.348071'),
	(6, 5, true, '2026-12-31 05:39:16.356038'),
	(7, 6, true, '2026-12-31 05:39:16.363632'),
	(8, 7, true, '2026-12-31 05:39:16.364725'),
	(9, 8, true, '2026-12-31 05:39:16.373317'),
	(10, 9, true, '2026-12-31 05:39:16.374769'),
	(11, 10, true, '2026-12-31 05:39:16.375494'),
	(12, 11, true, '2026-12-31 05:39:16.377175'),
	(13, 12, true, '2026-12-31 05:39:16.388667'),
	(14, 13, true, '2026-12-31 05:39:16.396205'),
	(15, 14, true, '2026-12-31 05:39:16.405447'),
	(16, 15, true, '2026-12-31 05:39:16.409291'),
	(17, 16, true, '2026-12-31 05:39:16.418778'),
	(18, 17, true, '2026-12-31 05:39:16.422902'),
	(19, 18, true, '2026-12-31 05:39:16.429362'),
	(20, 19, true, '2026-12-31 05:39:16.431839');
INSERT INTO public.tokens VALUES
	('operator-1', 'operator', '\xa448abd445b79b360f087bbcc45fa9a4dbc5e417a4b02a34b1ed532b4b56cb35', '2026-03-03 01:00:00.148438+00', NULL, 'null'),
	('operator-2', 'operator', '\xa7d7787c785031b41a167d0dfce9e1714fa5020931daa6813b7748b73b8c461d', '2026-03-03 01:00:00.318822+00', NULL, 'null'),
	('producer-1', 'producer', '\x5fa3e745ca0d831cfc7838a620f252f1b4ab6ab76d75d62152bca53bb6757c8f', '2026-03-03 01:00:00.339353+00', NULL, 'null'),
	('viewer-1', 'viewer', '\xe9e72a32755e1e20eea65f2227c129483b01751a4d023ebc89d40db484fbb69e', '2026-03-03 01:00:00.364349+00', NULL, 'null'),
	('revoked-1', 'operator', '\xd220a575790f48dcc7667bad51081f410ec19146ff3c5756f2cd0e115802fcad', '2026-03-03 01:00:00.482938+00', '2026-03-03 01:00:00.585182+00', 'null');
INSERT INTO public.users OVERRIDING SYSTEM VALUE VALUES
	(1, 'operator-1', 'operator', '$argon2id$v=19$m=19456,t=2,p=1$R23DN290pdOkCeFCTZfiEA$eViELHOLqOtS3+5vjPYC2LfT18UsJy/8O7HdpDeaklM', '2026-03-03 01:00:00.297975+00', NULL),
	(2, 'viewer-1', 'viewer', '$argon2id$v=19$m=19456,t=2,p=1$WbbkW78QPLdz9xUDjAfsGw$vRLu24rVBo4BCSLmXsd0OZedSoetKL5VwxiLWF7OMXc', '2026-03-03 01:00:00.455223+00', NULL),
	(3, 'revoked-1', 'operator', '$argon2id$v=19$m=19456,t=2,p=1$vrqQorpqGaC0tEYf7izXCg$x24gnulrtxCXCvgJ6NJ6rABu5hhr09XKWzZZSg8CZ14', '2026-03-03 01:00:00.554176+00', '2026-03-03 01:00:00.614203+00');
INSERT INTO public.wallet OVERRIDING SYSTEM VALUE VALUES
	('s-1', 1, 'a-old', 'opening', 10000, 10000, 990000, '2026-03-03 01:00:00.916104+00'),
	('s-1', 2, 'a-unclear', 'opening', 20000, 30000, 970000, '2026-03-03 01:00:00.916104+00'),
	('s-1', 3, 'a-denied', 'opening', 30000, 60000, 940000, '2026-03-03 01:00:00.916104+00'),
	('s-1', 4, 'a-failed', 'opening', 40000, 100000, 900000, '2026-03-03 01:00:00.916104+00'),
	('s-1', 5, 'a-ours', 'opening', 50000, 150000, 850000, '2026-03-03 01:00:00.916104+00'),
	('s-1', 6, 'a-old', 'old_batch', -10000, 140000, 860000, '2026-03-03 01:00:01.112284+00'),
	('s-1', 7, 'a-denied', 'old_batch', -30000, 110000, 890000, '2026-03-03 01:00:01.182887+00'),
	('s-1', 8, 'a-ours', 'collection', -50000, 60000, 940000, '2026-03-04 01:00:01.620358+00'),
	('s-1', 9, 'a-failed', 'collection', -40000, 20000, 980000, '2026-03-04 01:00:01.635236+00');
INSERT INTO public.withdrawals VALUES
	('Z7DK4QR728', 'main', 'a-old', 's-1', 'KRW', '2026-03-03', '2026-03-03 03:00:00+00', 0, false, 0, true, 10000, 'applied', '', '', '', '', '2026-03-03 03:00:00+00', NULL, '2026-03-03 03:00:00+00', '', false, false, false, 0, false, 0, ''),
	('Z45KVZEMFN', 'main', 'a-unclear', 's-1', 'KRW', '2026-03-03', '2026-03-03 03:00:00+00', 0, false, 0, true, 20000, 'unclear', '', '', '', '', '2026-03-03 03:00:00+00', NULL, NULL, '', false, false, false, 0, true, 0, ''),
	('ZVDB352J79', 'main', 'a-denied', 's-1', 'KRW', '2026-03-03', '2026-03-03 03:00:00+00', 0, false, 0, true, 30000, 'applied', '', '', '', '', '2026-03-03 03:00:00+00', NULL, '2026-03-03 03:00:00+00', '', false, false, false, 0, true, 0, ''),
	('ZVEV259022', 'main', 'a-ours', 's-1', 'KRW', '2026-03-04', '2026-03-04 01:00:01.427075+00', 0, false, 0, false, 50000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001UGRY9UIU5K', '2026-03-04 01:00:01.522892+00', '2026-03-04 01:00:06.522892+00', '2026-03-04 01:00:01+00', '20260304', false, true, false, 0, false, 0, ''),
	('ZJCB0QXXGG', 'main', 'a-failed', 's-1', 'KRW', '2026-03-04', '2026-03-04 01:00:01.427075+00', 0, false, 0, false, 40000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001UHNPTAA5SM', '2026-03-04 01:00:01.508667+00', '2026-03-04 01:00:06.508667+00', '2026-03-04 01:00:01+00', '20260304', false, true, false, 0, false, 0, '');
INSERT INTO public.work OVERRIDING SYSTEM VALUE VALUES
	(5, 'outbox:deliver', 'alerts', 'review:collection', '2026-03-03 01:00:02.37228+00', '2026-03-03 01:00:01.277934+00', 0, 1, true, 3, 2, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.37159+00'),
	(14, 'outbox:deliver', 'alerts', 'handover:collection', '2026-03-04 01:00:01.787754+00', '2026-03-04 01:00:01.787754+00', 0, 0, false, 3, 1, NULL, NULL, false, 'unavailable: HTTP 502', NULL),
	(15, 'outbox:deliver', 'alerts', 'outage:alerts', '2026-03-04 01:00:02.434906+00', '2026-03-03 01:00:01.373926+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-04 01:00:01.434603+00'),
	(7, 'outbox:deliver', 'alerts', 'review:main', '2026-03-03 01:00:02.308369+00', '2026-03-03 01:00:01.219872+00', 0, 1, true, 4, 2, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.307945+00'),
	(20, 'outbox:deliver', 'alerts', 'reminder:', '2026-03-04 01:00:01.461033+00', '2026-03-04 01:00:01.461033+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(31, 'outbox:deliver', 'alerts', 'collected:main', '2026-03-04 01:00:01.642346+00', '2026-03-04 01:00:01.642346+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL);
SELECT pg_catalog.setval('public.audit_log_id_seq', 21, true);
SELECT pg_catalog.setval('public.cancels_number_seq', 1, false);
SELECT pg_catalog.setval('public.decisions_id_seq', 2, true);
SELECT pg_catalog.setval('public.early_notification_slots', 0, false);
SELECT pg_catalog.setval('public.handovers_id_seq', 3, true);
SELECT pg_catalog.setval('public.outbox_id_seq', 18, true);
SELECT pg_catalog.setval('public.proposals_id_seq', 1, false);
SELECT pg_catalog.setval('public.reviews_id_seq', 5, true);
SELECT pg_catalog.setval('public.rules_id_seq', 1, false);
SELECT pg_catalog.setval('public.sends_number_seq', 2, true);
SELECT pg_catalog.setval('public.settlement_batches_id_seq', 1, false);
SELECT pg_catalog.setval('public.tieout_db_version_id_seq', 20, true);
SELECT pg_catalog.setval('public.uploads_id_seq', 1, false);
SELECT pg_catalog.setval('public.users_id_seq', 3, true);
SELECT pg_catalog.setval('public.wallet_id_seq', 9, true);
SELECT pg_catalog.setval('public.work_id_seq', 32, true);
ALTER TABLE ONLY public.acceptances
    ADD CONSTRAINT acceptances_pkey PRIMARY KEY (source, reference, movement, signature);
ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_pkey PRIMARY KEY (advance_id, key);
ALTER TABLE ONLY public.advances
    ADD CONSTRAINT advances_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.alert_keys
    ADD CONSTRAINT alert_keys_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.attempt_refs
    ADD CONSTRAINT attempt_refs_pkey PRIMARY KEY (gateway_ref, gateway, order_id);
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.banks
    ADD CONSTRAINT banks_pkey PRIMARY KEY (bank);
ALTER TABLE ONLY public.baselines
    ADD CONSTRAINT baselines_pkey PRIMARY KEY (month);
ALTER TABLE ONLY public.cancels
    ADD CONSTRAINT cancels_pkey PRIMARY KEY (gateway, number);
ALTER TABLE ONLY public.cleared_doubts
    ADD CONSTRAINT cleared_doubts_pkey PRIMARY KEY (reference);
ALTER TABLE ONLY public.close_balances
    ADD CONSTRAINT close_balances_pkey PRIMARY KEY (month, account, holder, currency);
ALTER TABLE ONLY public.closes
    ADD CONSTRAINT closes_pkey PRIMARY KEY (month);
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
ALTER TABLE ONLY public.displaced_records
    ADD CONSTRAINT displaced_records_pkey PRIMARY KEY (source, reference, digest, occurrence, upload_id);
ALTER TABLE ONLY public.earlier_findings
    ADD CONSTRAINT earlier_findings_pkey PRIMARY KEY (source, day, revision, reference, movement, present);
ALTER TABLE ONLY public.earlier_reports
    ADD CONSTRAINT earlier_reports_pkey PRIMARY KEY (source, day, revision);
ALTER TABLE ONLY public.early_notifications
    ADD CONSTRAINT early_notifications_pkey PRIMARY KEY (gateway, slot);
ALTER TABLE ONLY public.event_feed
    ADD CONSTRAINT event_feed_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.exported_days
    ADD CONSTRAINT exported_days_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.exported_outcomes
    ADD CONSTRAINT exported_outcomes_pkey PRIMARY KEY (day, reference, outcome);
ALTER TABLE ONLY public.failed_calls
    ADD CONSTRAINT failed_calls_pkey PRIMARY KEY (reference, source, kind);
ALTER TABLE ONLY public.findings
    ADD CONSTRAINT findings_pkey PRIMARY KEY (source, day, reference, movement);
ALTER TABLE ONLY public.habits
    ADD CONSTRAINT habits_pkey PRIMARY KEY (gateway, origin);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT handovers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (entry, account);
ALTER TABLE ONLY public.journal_seal
    ADD CONSTRAINT journal_seal_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.manual_entries
    ADD CONSTRAINT manual_entries_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.offsets
    ADD CONSTRAINT offsets_pkey PRIMARY KEY (seller_id, key);
ALTER TABLE ONLY public.old_withdrawals
    ADD CONSTRAINT old_withdrawals_pkey PRIMARY KEY (day, advance_id, "position");
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (source, record, movement);
ALTER TABLE ONLY public.payment_groups
    ADD CONSTRAINT payment_groups_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (order_id, gateway);
ALTER TABLE ONLY public.payout_bookings
    ADD CONSTRAINT payout_bookings_pkey PRIMARY KEY (gateway, payout);
ALTER TABLE ONLY public.payout_credits
    ADD CONSTRAINT payout_credits_pkey PRIMARY KEY (gateway, bank, reference);
ALTER TABLE ONLY public.periods
    ADD CONSTRAINT periods_pkey PRIMARY KEY (kind, source, subject);
ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_pkey PRIMARY KEY (review_id, id);
ALTER TABLE ONLY public.reconciliations
    ADD CONSTRAINT reconciliations_pkey PRIMARY KEY (source, day);
ALTER TABLE ONLY public.record_aliases
    ADD CONSTRAINT record_aliases_pkey PRIMARY KEY (source, digest);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (reference, source, digest, occurrence);
ALTER TABLE ONLY public.refunds
    ADD CONSTRAINT refunds_pkey PRIMARY KEY (order_id, gateway, "position");
ALTER TABLE ONLY public.repayments
    ADD CONSTRAINT repayments_pkey PRIMARY KEY (advance_id, key);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rule_decisions
    ADD CONSTRAINT rule_decisions_pkey PRIMARY KEY (rule_id, review_id);
ALTER TABLE ONLY public.rules
    ADD CONSTRAINT rules_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.settlement_acceptances
    ADD CONSTRAINT settlement_acceptances_pkey PRIMARY KEY (gateway, kind, key);
ALTER TABLE ONLY public.settlement_batches
    ADD CONSTRAINT settlement_batches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.settlement_changes
    ADD CONSTRAINT settlement_changes_pkey PRIMARY KEY (reference, gateway, digest, occurrence);
ALTER TABLE ONLY public.settlement_lines
    ADD CONSTRAINT settlement_lines_pkey PRIMARY KEY (reference, gateway, digest, occurrence);
ALTER TABLE ONLY public.settlement_replaced_lines
    ADD CONSTRAINT settlement_replaced_lines_pkey PRIMARY KEY (by_batch, reference, digest, occurrence);
ALTER TABLE ONLY public.settlements
    ADD CONSTRAINT settlements_pkey PRIMARY KEY (gateway);
ALTER TABLE ONLY public.shadow_plans
    ADD CONSTRAINT shadow_plans_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.sign_in_attempts
    ADD CONSTRAINT sign_in_attempts_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.tieout_db_version
    ADD CONSTRAINT tieout_db_version_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.unlisted_differences
    ADD CONSTRAINT unlisted_differences_pkey PRIMARY KEY (source, reference, movement);
ALTER TABLE ONLY public.unpairings
    ADD CONSTRAINT unpairings_pkey PRIMARY KEY (review_id);
ALTER TABLE ONLY public.unproven_returns
    ADD CONSTRAINT unproven_returns_pkey PRIMARY KEY (reference, source);
ALTER TABLE ONLY public.upload_choices
    ADD CONSTRAINT upload_choices_pkey PRIMARY KEY (source);
ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT uploads_pkey PRIMARY KEY (id);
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
CREATE INDEX adjustments_transferred ON public.adjustments USING btree (GREATEST(amount, whole), made_at) WHERE (kind = 'repayment'::text);
CREATE INDEX advances_listed ON public.advances USING btree (status, due_on, id) WHERE ((currency || ''::text) IS NOT NULL);
CREATE INDEX advances_outstanding ON public.advances USING btree (due_on) WHERE (outstanding > 0);
CREATE INDEX advances_owed ON public.advances USING btree (seller_id) WHERE (owed > 0);
CREATE INDEX advances_seller ON public.advances USING btree (seller_id, due_on);
CREATE INDEX advances_unpaid ON public.advances USING btree (seller_id, due_on) WHERE (outstanding > 0);
CREATE INDEX attempt_refs_payment ON public.attempt_refs USING btree (order_id, gateway);
CREATE INDEX audit_subject ON public.audit_log USING btree (subject);
CREATE INDEX cancels_payment ON public.cancels USING btree (order_id, gateway);
CREATE INDEX cancels_sent ON public.cancels USING btree (gateway, sent_at);
CREATE INDEX close_items_month ON public.close_items USING btree (month, sheet);
CREATE INDEX decisions_similar ON public.decisions USING btree (kind, source, code, id);
CREATE INDEX early_notifications_payment ON public.early_notifications USING btree (order_id, gateway);
CREATE UNIQUE INDEX exported_once ON public.exported_outcomes USING btree (reference, outcome, corrections) WHERE (outcome <> 'unclear'::text);
CREATE INDEX findings_awaited ON public.findings USING btree (source, reference) WHERE (class = 'awaited'::text);
CREATE INDEX findings_paired ON public.findings USING btree (source, last_at) WHERE (class = 'paired'::text);
CREATE INDEX findings_reference ON public.findings USING btree (reference, source);
CREATE INDEX inquiries_asked ON public.inquiries USING brin (asked_at);
CREATE INDEX inquiries_case ON public.inquiries USING btree (reference, source);
CREATE INDEX journal_beside ON public.journal USING btree (reference) WHERE (kind = ANY (ARRAY['extra_collection'::text, 'extra_return'::text]));
CREATE INDEX journal_booked ON public.journal USING brin (booked_at);
CREATE INDEX journal_listed ON public.journal USING btree (account, kind, booked_at, entry) WHERE ((currency || ''::text) IS NOT NULL);
CREATE INDEX journal_listed_by_holder ON public.journal USING btree (holder, account, kind, booked_at, entry) WHERE ((holder || ''::text) <> ''::text);
CREATE INDEX journal_other_reference ON public.journal USING btree (reference) WHERE (account <> ALL (ARRAY['gateway'::text, 'bank'::text, 'sales'::text]));
CREATE INDEX journal_settlement ON public.journal USING btree (holder) WHERE ((kind = 'settlement'::text) AND (account = 'gateway'::text));
CREATE INDEX journal_source_reference ON public.journal USING btree (holder, reference) WHERE (account = ANY (ARRAY['gateway'::text, 'bank'::text]));
CREATE INDEX journal_source_time ON public.journal USING btree (holder, occurred_at) WHERE (account = ANY (ARRAY['gateway'::text, 'bank'::text]));
CREATE INDEX notifications_payment ON public.notifications USING btree (order_id, gateway);
CREATE INDEX notifications_received ON public.notifications USING brin (received_at);
CREATE INDEX old_withdrawals_reference ON public.old_withdrawals USING btree (reference) WHERE settles;
CREATE INDEX outbox_before_feed ON public.outbox USING btree (id) WHERE ((feed_position IS NULL) AND (channel = 'events'::text));
CREATE INDEX outbox_created ON public.outbox USING brin (created_at);
CREATE INDEX outbox_feed ON public.outbox USING btree (feed_position) WHERE (feed_position IS NOT NULL);
CREATE INDEX outbox_stream ON public.outbox USING btree (stream, delivered_at);
CREATE INDEX pairings_reference ON public.pairings USING btree (source, reference);
CREATE INDEX payments_cancelling ON public.payments USING btree (gateway, cancelling_since) WHERE (cancelling_since IS NOT NULL);
CREATE INDEX payments_changed ON public.payments USING brin (changed_at) WITH (pages_per_range='16');
CREATE INDEX payments_gateway_ref ON public.payments USING btree (gateway_ref) WHERE (gateway_ref <> ''::text);
CREATE INDEX payments_group ON public.payments USING btree (group_name) WHERE (group_name <> ''::text);
CREATE INDEX payments_listed ON public.payments USING btree (status, gateway, requested_at, order_id) WHERE ((currency || ''::text) IS NOT NULL);
CREATE INDEX payments_listed_in_review ON public.payments USING btree (status, gateway, requested_at, order_id) WHERE in_review;
CREATE INDEX payments_recovered ON public.payments USING btree (gateway, origin, settled_at) WHERE (settled_by = ANY (ARRAY['notification'::text, 'asking'::text, 'person'::text]));
CREATE INDEX payments_unknown ON public.payments USING btree (gateway, requested_at) WHERE (status = 'unknown'::text);
CREATE UNIQUE INDEX payout_credits_once ON public.payout_credits USING btree (bank, reference) WHERE (count > 0);
CREATE INDEX records_pending ON public.records USING btree (source, occurred_at) WHERE pending;
CREATE INDEX records_time ON public.records USING btree (source, occurred_at);
CREATE INDEX reviews_kind ON public.reviews USING btree (kind, status, id);
CREATE INDEX reviews_naming_advance ON public.reviews USING gin ((ARRAY[(pending ->> 'advance_id'::text), (pending ->> 'partner'::text), ((evidence -> 'partner'::text) ->> 'reference'::text), ((evidence -> 'outside'::text) ->> 'reference'::text)])) WITH (fastupdate=off) WHERE (((status || ''::text) = 'open'::text) AND ((topic || ''::text) = 'difference_in'::text));
CREATE UNIQUE INDEX reviews_one_open ON public.reviews USING btree (source, topic, reference) WHERE (status = 'open'::text);
CREATE INDEX reviews_reference ON public.reviews USING btree (reference);
CREATE INDEX reviews_source ON public.reviews USING btree (source, status, id);
CREATE INDEX reviews_status ON public.reviews USING btree (status, id);
CREATE INDEX rule_decisions_day ON public.rule_decisions USING btree (day, rule_id);
CREATE INDEX sellers_on_hold ON public.sellers USING btree (id) WHERE on_hold;
CREATE INDEX settlement_batches_gateway ON public.settlement_batches USING btree (gateway, id);
CREATE INDEX settlement_lines_payout ON public.settlement_lines USING brin (payout_on);
CREATE UNIQUE INDEX tokens_name ON public.tokens USING btree (name) WHERE (revoked_at IS NULL);
CREATE INDEX uploads_source ON public.uploads USING btree (source, id);
CREATE UNIQUE INDEX users_name ON public.users USING btree (name) WHERE (revoked_at IS NULL);
CREATE INDEX wallet_advance ON public.wallet USING btree (advance_id);
CREATE INDEX wallet_created ON public.wallet USING brin (created_at);
CREATE INDEX withdrawals_advance ON public.withdrawals USING btree (advance_id);
CREATE INDEX withdrawals_day ON public.withdrawals USING btree (day);
CREATE INDEX withdrawals_doubtful ON public.withdrawals USING btree (advance_id) WHERE doubtful;
CREATE INDEX withdrawals_listed ON public.withdrawals USING btree (state, bank, day, planned_at, reference) WHERE ((currency || ''::text) IS NOT NULL);
CREATE INDEX withdrawals_listed_in_review ON public.withdrawals USING btree (state, bank, day, planned_at, reference) WHERE in_review;
CREATE UNIQUE INDEX withdrawals_one_in_flight ON public.withdrawals USING btree (advance_id) WHERE (state = ANY (ARRAY['planned'::text, 'sending'::text, 'confirmed'::text]));
CREATE INDEX withdrawals_planned ON public.withdrawals USING btree (planned_at);
CREATE INDEX withdrawals_seller ON public.withdrawals USING btree (seller_id, planned_at);
CREATE INDEX work_dead ON public.work USING btree (id) WHERE (dead_at IS NOT NULL);
CREATE INDEX work_queued ON public.work USING btree (due_at) WHERE (queued AND (dead_at IS NULL));
CREATE INDEX work_waiting ON public.work USING btree (kind, source, due_at) WHERE ((NOT queued) AND (dead_at IS NULL));
CREATE TRIGGER answer_stands BEFORE UPDATE OF answer ON public.inquiries FOR EACH ROW WHEN ((new.answer IS NOT NULL)) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.adjustments FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.audit_log FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.baselines FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.cancels FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.close_balances FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.close_items FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.closes FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.decisions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.handovers FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OF source, reference, prompt, asked_at, outcome, code OR TRUNCATE ON public.inquiries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.journal FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.proposals FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.rule_decisions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.sends FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.unpairings FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.wallet FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER balanced AFTER INSERT ON public.journal REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_unbalanced();
CREATE TRIGGER never_back BEFORE UPDATE ON public.withdrawals FOR EACH ROW WHEN (((new.state = ANY (ARRAY['planned'::text, 'sending'::text])) AND ((old.state <> 'planned'::text) AND (old.state <> new.state)))) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.offsets FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON public.withdrawals FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE CONSTRAINT TRIGGER returns_within_applied AFTER INSERT ON public.journal DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((new.amount < 0) AND (new.account = 'bank'::text) AND (new.kind <> ALL (ARRAY['suspense'::text, 'assigned'::text])))) EXECUTE FUNCTION public.refuse_excess_return();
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
ALTER TABLE ONLY public.offsets
    ADD CONSTRAINT offsets_seller_id_fkey FOREIGN KEY (seller_id) REFERENCES public.sellers(id);
ALTER TABLE ONLY public.proposals
    ADD CONSTRAINT proposals_review_id_fkey FOREIGN KEY (review_id) REFERENCES public.reviews(id);
ALTER TABLE ONLY public.repayments
    ADD CONSTRAINT repayments_advance_id_fkey FOREIGN KEY (advance_id) REFERENCES public.advances(id);
ALTER TABLE ONLY public.rule_decisions
    ADD CONSTRAINT rule_decisions_review_id_fkey FOREIGN KEY (review_id) REFERENCES public.reviews(id);
ALTER TABLE ONLY public.rule_decisions
    ADD CONSTRAINT rule_decisions_rule_id_fkey FOREIGN KEY (rule_id) REFERENCES public.rules(id);
ALTER TABLE ONLY public.withdrawals
    ADD CONSTRAINT withdrawals_advance_id_fkey FOREIGN KEY (advance_id) REFERENCES public.advances(id);
