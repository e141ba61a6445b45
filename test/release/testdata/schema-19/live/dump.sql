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
INSERT INTO public.acceptances VALUES
	('nicepay', 'accepted', 'in', '1 6000 KRW 0 0  1772496000.000000');
INSERT INTO public.adjustments VALUES
	('a-adjusted', '1', 'repayment', 10000, '', 'by transfer', 'operator-1', '2026-03-03 01:00:02.097029+00', '', 0),
	('a-adjusted', '2', 'reduction', 5000, '', 'goodwill', 'operator-1', '2026-03-03 01:00:02.109155+00', '', 0),
	('a-adjusted', '3', 'reschedule', 0, '2026-04-01', 'agreed', 'operator-1', '2026-03-03 01:00:02.116698+00', '', 0),
	('a-written-off', '1', 'write_off', 0, '', 'insolvent', 'operator-1', '2026-03-03 01:00:02.129446+00', '', 0),
	('a-excess', '1', 'repayment', 30000, '', 'by transfer', 'operator-1', '2026-03-03 01:00:02.531063+00', '', 0);
INSERT INTO public.advances VALUES
	('a-adjusted', 's-adjusted', 90000, 'KRW', '2026-03-03', '2026-04-01', 'open', 10000, 5000, 0, 75000, 0, NULL, false, false, 0, false, 0, 3, 0, NULL, 0),
	('a-written-off', 's-written-off', 7000, 'KRW', '2026-03-03', '2026-03-03', 'written_off', 0, 0, 7000, 0, 0, NULL, false, false, 0, false, 0, 2, 0, NULL, 0),
	('a-held', 's-held', 8000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 8000, 0, NULL, false, false, 0, false, 0, 1, 0, NULL, 0),
	('a-closed', 's-closed', 12000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 12000, 0, NULL, true, false, 1, true, 0, 1, 0, NULL, 0),
	('a-collected', 's-collected', 50000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 50000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2, 0, NULL, 0),
	('a-twice', 's-twice', 53000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 53000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2, 0, NULL, 0),
	('a-given-back', 's-given-back', 54000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 54000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2, 0, NULL, 0),
	('a-excess', 's-excess', 52000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 52000, 0, 0, 0, 30000, NULL, true, false, 0, false, 0, 3, 0, NULL, 0),
	('a-posted-late', 's-posted-late', 13000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 13000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2, 0, NULL, 0),
	('a-unapplied', 's-unapplied', 55000, 'KRW', '2026-03-03', '2026-03-03', 'collecting', 0, 0, 0, 55000, 0, NULL, true, true, 0, false, 1, 1, 0, NULL, 0),
	('a-no-funds', 's-no-funds', 11000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 11000, 0, '2026-03-09', false, false, 2, false, 0, 1, 0, NULL, 0),
	('a-returned', 's-returned', 51000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 51000, 0, '2026-03-06', false, false, 1, false, 0, 3, 0, NULL, 0),
	('a-large', 's-large', 2000000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 2000000, 0, 0, 0, 0, NULL, true, false, 0, false, 1, 2, 0, NULL, 0),
	('a-unresolved', 's-unresolved', 14000, 'KRW', '2026-03-03', '2026-03-03', 'collecting', 0, 0, 0, 14000, 0, NULL, true, true, 0, false, 1, 1, 0, NULL, 0),
	('a-doubtful', 's-doubtful', 15000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 15000, 0, '2026-03-04', false, false, 0, false, 0, 1, 0, NULL, 0),
	('a-late', 's-late', 16000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 16000, 0, '2026-03-04', true, false, 0, false, 1, 1, 0, NULL, 0),
	('a-confirmed', 's-confirmed', 18000, 'KRW', '2026-03-03', '2026-03-03', 'collecting', 0, 0, 0, 18000, 0, NULL, false, true, 0, false, 0, 1, 0, NULL, 0),
	('a-dropped', 's-dropped', 17000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 17000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2, 0, NULL, 0),
	('a-sending', 's-sending', 19000, 'KRW', '2026-03-03', '2026-03-03', 'collecting', 0, 0, 0, 19000, 0, NULL, false, true, 0, false, 0, 1, 0, NULL, 0),
	('a-planned', 's-planned', 20000, 'KRW', '2026-03-03', '2026-03-03', 'collecting', 0, 0, 0, 20000, 0, NULL, false, true, 0, false, 0, 1, 0, NULL, 0),
	('a-approved-run', 's-approved-run', 3000000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 3000000, 0, NULL, false, false, 0, false, 0, 1, 0, NULL, 0),
	('a-waiting-run', 's-waiting-run', 21000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 21000, 0, NULL, false, false, 0, false, 0, 1, 0, NULL, 0);
INSERT INTO public.alert_keys VALUES
	('dead_letter:events:outbox:deliver payment:toss:event-refused:2026-03-03'),
	('outage_began:events:unavailable:1772499601684176'),
	('unread_queue::gateway-misspelt:2026-03-03'),
	('bad_task:toss:e3b52ee4-32af-4f50-9cff-b4cf558e6445:2026-03-03'),
	('outage_began:alerts:unavailable:1772499602262532'),
	('outage_began:stripe:unavailable:1772501463384295'),
	('outage_hand_over:stripe:unavailable:1772501463384295'),
	('outage_ended:stripe:unavailable:1772501463384295'),
	('unsent:main:2026-03-03'),
	('unread_queue::gateway-misspelt:2026-03-04'),
	('reminder:2026-03-04'),
	('broken_books:2026-03-04'),
	('incomplete:nicepay:2026-03-02:no_record'),
	('unread_queue::gateway-misspelt:2026-03-05'),
	('stalled:main:collection:apply:2026-03-05'),
	('stalled:main:collection:plan:2026-03-05'),
	('stalled:main:collection:withdraw:2026-03-05'),
	('stalled:toss:payment:inquire:2026-03-05'),
	('stalled:toss:payment:notified:2026-03-05'),
	('stalled:nicepay:source:reconcile:2026-03-05');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-03-03 01:00:00.147312+00', 'operator-1', 'tokens.add', 'operator-1', 'operator'),
	(2, '2026-03-03 01:00:00.256502+00', 'operator-1', 'users.add', 'operator-1', 'operator'),
	(3, '2026-03-03 01:00:00.287717+00', 'operator-1', 'tokens.add', 'operator-2', 'operator'),
	(4, '2026-03-03 01:00:00.321438+00', 'operator-1', 'tokens.add', 'producer-1', 'producer'),
	(5, '2026-03-03 01:00:00.33994+00', 'operator-1', 'tokens.add', 'viewer-1', 'viewer'),
	(6, '2026-03-03 01:00:00.414377+00', 'operator-1', 'users.add', 'viewer-1', 'viewer'),
	(7, '2026-03-03 01:00:00.437392+00', 'operator-1', 'tokens.add', 'revoked-1', 'operator'),
	(8, '2026-03-03 01:00:00.501906+00', 'operator-1', 'users.add', 'revoked-1', 'operator'),
	(9, '2026-03-03 01:00:00.522346+00', 'operator-1', 'tokens.revoke', 'revoked-1', ''),
	(10, '2026-03-03 01:00:00.541827+00', 'operator-1', 'users.revoke', 'revoked-1', ''),
	(11, '2026-03-03 01:00:00.808835+00', 'operator-1', 'sign_in', '127.0.0.1', ''),
	(12, '2026-03-03 01:00:00.83475+00', 'operator-1', 'bank.pause', 'main', 'a trial of the switch'),
	(13, '2026-03-03 01:00:00.884096+00', 'operator-1', 'bank.resume', 'main', ''),
	(14, '2026-03-03 01:00:01.880919+00', 'operator-1', 'review.mark_succeeded', 'decided', 'checked with the provider'),
	(15, '2026-03-03 01:00:02.097029+00', 'operator-1', 'advance.repayment', 'a-adjusted', 'by transfer'),
	(16, '2026-03-03 01:00:02.109155+00', 'operator-1', 'advance.reduction', 'a-adjusted', 'goodwill'),
	(17, '2026-03-03 01:00:02.116698+00', 'operator-1', 'advance.reschedule', 'a-adjusted', 'agreed'),
	(18, '2026-03-03 01:00:02.129446+00', 'operator-1', 'advance.write_off', 'a-written-off', 'insolvent'),
	(19, '2026-03-03 01:00:02.136898+00', 'operator-1', 'seller.hold', 's-held', 'in dispute'),
	(20, '2026-03-03 01:00:02.236639+00', 'operator-1', 'collect', '2026-03-03', ''),
	(21, '2026-03-03 01:00:02.531063+00', 'operator-1', 'advance.repayment', 'a-excess', 'by transfer'),
	(22, '2026-03-03 01:00:02.579285+00', 'operator-1', 'collect', '2026-03-03', ''),
	(23, '2026-03-03 01:00:02.730765+00', 'operator-1', 'collect', '2026-03-03', ''),
	(24, '2026-03-03 01:00:02.880746+00', 'operator-1', 'collect', '2026-03-03', ''),
	(25, '2026-03-03 01:31:03.26+00', 'operator-1', 'review.mark_failed', 'Z33TQP957W', 'checked with the provider'),
	(26, '2026-03-03 01:31:03.27718+00', 'operator-1', 'review.mark_failed', 'ZQK5GN2ZZC', 'checked with the provider'),
	(27, '2026-03-03 02:34:03.708219+00', 'operator-1', 'bank.pause', 'main', 'the bank announced maintenance'),
	(28, '2026-03-03 02:34:03.745304+00', 'operator-1', 'collect', '2026-03-03', ''),
	(29, '2026-03-04 03:34:04.103758+00', 'operator-1', 'bank.resume', 'main', 'the maintenance is over'),
	(30, '2026-03-04 03:34:04.133341+00', 'root', 'import.payments', 'file.csv', 'opening, SHA-256 fc39bb5da620117d2dde49273d889c3707e53285d53c0b1fe3e0da6beffaf1b2'),
	(31, '2026-03-04 03:34:04.161953+00', 'operator-1', 'statement.import', 'nicepay', 'file.csv'),
	(32, '2026-03-04 03:34:04.378401+00', 'operator-1', 'review.accept', 'accepted', 'checked with the provider'),
	(33, '2026-03-04 03:34:04.469922+00', 'operator-1', 'review.pair', 'their-name', 'checked with the provider'),
	(34, '2026-03-05 01:00:00.058866+00', 'operator-1', 'collect', '2026-03-05', ''),
	(35, '2026-03-05 01:00:00.296787+00', 'operator-1', 'collect', '2026-03-05', ''),
	(36, '2026-03-05 01:00:00.581352+00', 'operator-1', 'collect', '2026-03-05', ''),
	(37, '2026-03-05 01:00:00.670075+00', 'operator-1', 'bank.pause', 'main', 'before the upgrade'),
	(38, '2026-03-05 01:00:00.70775+00', 'operator-1', 'collect', '2026-03-05', ''),
	(39, '2026-03-05 01:00:00.738075+00', 'operator-1', 'review.propose.approve', '2026-03-05', 'checked with the provider'),
	(40, '2026-03-05 01:00:00.769046+00', 'operator-2', 'review.approve', '2026-03-05', 'checked with the provider'),
	(41, '2026-03-05 01:00:00.817501+00', 'operator-1', 'collect', '2026-03-05', ''),
	(42, '2026-03-05 01:00:00.879169+00', 'operator-1', 'statement.import', 'nicepay', 'file.csv'),
	(43, '2026-03-05 02:01:02.981356+00', 'operator-1', 'withdrawal.return', 'ZJM37HADY4', 'disputed by the seller'),
	(44, '2026-03-05 02:01:02.993303+00', 'operator-1', 'withdrawal.return', 'ZJ3MBZVB0M', 'disputed by the seller'),
	(45, '2026-03-05 02:01:03.007907+00', 'operator-1', 'review.propose.book_outside', 'ZJ3MBZVB0M', 'checked with the provider'),
	(46, '2026-03-05 02:01:03.038001+00', 'operator-1', 'review.propose.mark_succeeded', 'large', 'checked with the provider');
INSERT INTO public.banks VALUES
	('main', '7725338587091024250/00000001/17192/16679', '2026-03-05 01:00:00.670075+00', 'operator-1', 'person', 'before the upgrade', 1, 0, '[{"at": "2026-03-05T01:00:00.670075Z", "by": "operator-1", "cause": "person", "reason": "before the upgrade"}]', 6, false, '2026-03-04 03:34:04.103758+00');
INSERT INTO public.collection_runs VALUES
	('2026-03-03', '2026-03-03', false, 2413000, 0, 2413000),
	('2026-03-05', '2026-03-05', false, 85000, 3085000, 0);
INSERT INTO public.coverage VALUES
	('nicepay', '2026-03-02 15:00:00+00', '2026-03-03 15:00:00+00', 'file.csv', '2026-03-04 03:34:04.161953+00', '{1}'),
	('main', '2026-03-02 15:00:00+00', '2026-03-03 15:00:00+00', 'api', '2026-03-04 03:34:04.954492+00', '{0}'),
	('nicepay', '2026-03-03 15:00:00+00', '2026-03-04 15:00:00+00', 'file.csv', '2026-03-05 01:00:00.879169+00', '{2}');
INSERT INTO public.credentials VALUES
	('main', 'institution/a9efae3d17d6cc6b1cead7b3a0c2483d', '\xea39041cf13b576ea1cd5c405957e685b5e2e9778622c6df47435ad6d6adb336aa2a33f6d00b47aeac9370ce6b7b72bfac022d9ef31f0a8240ba27f32efbead969b224a2a02555030468c40bae1437afa39a032910ad558f7c746a47749cde1639749dc85b497542074fce1d6612402f3a362bff295d7f307554db390eabc52cf3a83b898e7ed141bb4a0288a04f654b21ccba5bdaf6eaee2611bac54eac44de25e787e2', NULL, 0);
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES
	(1, 7, 1, 'unresolved_payment', 'toss', 'IN_PROGRESS', 'decided', 'mark_succeeded', 'checked with the provider', 'operator-1', '2026-03-03 01:00:01.880919+00', NULL, 'pay-7', '', '', '', '', ''),
	(2, 10, 1, 'unresolved_withdrawal', 'main', 'A0310', 'Z33TQP957W', 'mark_failed', 'checked with the provider', 'operator-1', '2026-03-03 01:31:03.26+00', NULL, '', '', '', '', '', ''),
	(3, 12, 1, 'unresolved_withdrawal', 'main', 'A0310', 'ZQK5GN2ZZC', 'mark_failed', 'checked with the provider', 'operator-1', '2026-03-03 01:31:03.27718+00', NULL, '', '', '', '', '', ''),
	(4, 16, 1, 'missing_in_ledger', 'nicepay', '', 'accepted', 'accept', 'checked with the provider', 'operator-1', '2026-03-04 03:34:04.378401+00', NULL, '', '', '', '', '', ''),
	(5, 19, 1, 'missing_in_ledger', 'nicepay', '', 'their-name', 'pair', 'checked with the provider', 'operator-1', '2026-03-04 03:34:04.469922+00', NULL, '', 'our-name', '', '', '', ''),
	(7, 25, 1, 'run_above_limit', 'collection', '', '2026-03-05', 'approve', 'checked with the provider', 'operator-1', '2026-03-05 01:00:00.769046+00', NULL, '', '', '', 'operator-2', 'checked with the provider', '');
INSERT INTO public.earlier_findings VALUES
	('nicepay', '2026-03-03', 'accepted', 'in', 'difference', 'missing_in_ledger', '', 1, 6000, 'KRW', '2026-03-03 00:00:00+00', 6000, '', '', '', 0, 0, '', NULL, false, '2026-03-03 00:00:00+00', '2026-03-03 00:00:00+00', '1 6000 KRW 0 0  1772496000.000000', 1, true),
	('nicepay', '2026-03-03', 'accepted', 'in', 'ignored', 'missing_in_ledger', 'accepted', 1, 6000, 'KRW', '2026-03-03 00:00:00+00', 6000, '', '', '', 0, 0, '', NULL, false, '2026-03-03 00:00:00+00', '2026-03-03 00:00:00+00', '1 6000 KRW 0 0  1772496000.000000', 1, false),
	('nicepay', '2026-03-03', 'our-name', 'in', 'difference', 'missing_outside', '', 0, 0, '', NULL, 0, '', '', '', 1, 4000, 'KRW', '2026-03-03 00:00:00+00', true, '2026-03-03 00:00:00+00', '2026-03-03 00:00:00+00', '0 0  1 4000 KRW 1772496000.000000', 1, true),
	('nicepay', '2026-03-03', 'their-name', 'in', 'difference', 'missing_in_ledger', '', 1, 4000, 'KRW', '2026-03-03 00:00:00+00', 4000, '', '', '', 0, 0, '', NULL, false, '2026-03-03 00:00:00+00', '2026-03-03 00:00:00+00', '1 4000 KRW 0 0  1772496000.000000', 1, true);
INSERT INTO public.earlier_reports VALUES
	('nicepay', '2026-03-03', 1, '{"date": "2026-03-03", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": null, "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "differences", "source": "nicepay", "totals": [{"ledger": {"count": 4, "amount": 10000}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 5, "amount": 19300}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 1, "amount": 9300}}], "largest": [{"kind": "missing_in_ledger", "class": "difference", "movement": "in", "reference": "accepted", "review_id": 16, "outside_at": "2026-03-03T00:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 6000, "outside_currency": "KRW"}, {"kind": "missing_in_ledger", "class": "difference", "movement": "in", "reference": "only-theirs", "review_id": 17, "outside_at": "2026-03-03T00:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 5000, "outside_currency": "KRW"}, {"kind": "missing_outside", "class": "difference", "movement": "in", "ledger_at": "2026-03-03T00:00:00Z", "reference": "our-name", "review_id": 18, "ledger_count": 1, "ledger_amount": 4000, "outside_count": 0, "outside_amount": 0, "ledger_currency": "KRW"}, {"kind": "missing_in_ledger", "class": "difference", "movement": "in", "reference": "their-name", "review_id": 19, "outside_at": "2026-03-03T00:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 4000, "outside_currency": "KRW"}, {"kind": "missing_outside", "class": "difference", "movement": "in", "ledger_at": "2026-03-03T00:00:00Z", "reference": "only-ours", "review_id": 20, "ledger_count": 1, "ledger_amount": 2000, "outside_count": 0, "outside_amount": 0, "ledger_currency": "KRW"}], "finished_at": "2026-03-04T03:34:04.220546Z", "awaited_count": 0, "difference_count": 6}');
INSERT INTO public.early_notifications VALUES
	('toss', 0, 'unreported', '0e7974f673586de71dc8dc9907efcbe5', 'DONE', '2026-03-05 01:00:00.849793+00');
INSERT INTO public.event_feed VALUES
	(true, 0, 0);
INSERT INTO public.failed_calls VALUES
	('in-outage', 'stripe', 'unavailable', 'unavailable: HTTP 500', 1, '2026-03-03 01:31:03.38258+00', '2026-03-03 01:31:03.38258+00');
INSERT INTO public.findings VALUES
	('nicepay', '2026-03-03', 'only-ours', 'in', 'difference', 'missing_outside', '', 0, 0, '', NULL, 0, '', '', '', 1, 2000, 'KRW', '2026-03-03 00:00:00+00', true, '2026-03-03 00:00:00+00', '2026-03-03 00:00:00+00', '0 0  1 2000 KRW 1772496000.000000'),
	('nicepay', '2026-03-03', 'only-theirs', 'in', 'difference', 'missing_in_ledger', '', 1, 5000, 'KRW', '2026-03-03 00:00:00+00', 5000, '', '', '', 0, 0, '', NULL, false, '2026-03-03 00:00:00+00', '2026-03-03 00:00:00+00', '1 5000 KRW 0 0  1772496000.000000'),
	('nicepay', '2026-03-03', 'accepted', 'in', 'ignored', 'missing_in_ledger', 'accepted', 1, 6000, 'KRW', '2026-03-03 00:00:00+00', 6000, '', '', '', 0, 0, '', NULL, false, '2026-03-03 00:00:00+00', '2026-03-03 00:00:00+00', '1 6000 KRW 0 0  1772496000.000000'),
	('nicepay', '2026-03-03', 'differs', 'in', 'difference', 'amount_mismatch', '', 1, 3300, 'KRW', '2026-03-03 00:00:00+00', 3300, '', '', '', 1, 3000, 'KRW', '2026-03-03 00:00:00+00', true, '2026-03-03 00:00:00+00', '2026-03-03 00:00:00+00', '1 3300 KRW 1 3000 KRW 1772496000.000000 1772496000.000000'),
	('main', '2026-03-03', 'ZJZ4765QX2', 'in', 'awaited', 'missing_outside', '', 0, 0, '', NULL, 0, '', '', '', 1, 13000, 'KRW', '2026-03-03 01:00:02+00', true, '2026-03-03 01:00:02+00', '2026-03-03 01:00:02+00', '0 0  1 13000 KRW 1772499602.000000'),
	('main', '2026-03-03', 'ZMXV8GVM1R', 'in', 'difference', 'duplicate', '', 1, 53000, 'KRW', '2026-03-03 01:00:02+00', 53000, '대체', '', 'ZMXV8GVM1R', 0, 0, '', NULL, true, '2026-03-03 01:00:02+00', '2026-03-03 01:00:02+00', '1 53000 KRW 0 0  1772499602.000000'),
	('main', '2026-03-03', 'ZN6YNJAZYA', 'in', 'difference', 'missing_in_ledger', '', 1, 55000, 'KRW', '2026-03-03 01:00:02+00', 55000, '대체', '', 'ZN6YNJAZYA', 0, 0, '', NULL, false, '2026-03-03 01:00:02+00', '2026-03-03 01:00:02+00', '1 55000 KRW 0 0  1772499602.000000'),
	('main', '2026-03-03', 'ZGS7V1HWZM', 'back', 'difference', 'unrecorded_reversal', '', 1, -54000, 'KRW', '2026-03-03 01:00:02+00', -54000, '대체', '', 'ZGS7V1HWZM', 0, 0, '', NULL, true, '2026-03-03 01:00:02+00', '2026-03-03 01:00:02+00', '1 -54000 KRW 0 0  1772499602.000000'),
	('main', '2026-03-03', 'row:25620aba96dbd3af', 'back', 'ignored', 'unrecorded_reversal', 'fees', 1, -500, 'KRW', '2026-03-03 01:00:02+00', -500, '대체', '이체수수료', '이체수수료', 0, 0, '', NULL, false, '2026-03-03 01:00:02+00', '2026-03-03 01:00:02+00', '1 -500 KRW 0 0  1772499602.000000');
INSERT INTO public.habits VALUES
	('portone', 'checkout', false);
INSERT INTO public.inquiries VALUES
	('portone', 'silent-0', 'asking', '2026-03-03 01:00:01.086699+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-0","transactionId":"attempt-1","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:00.981647581Z","statusChangedAt":"2026-03-03T01:00:00.981647581Z","paidAt":"2026-03-03T01:00:00.981647581Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-1', 'asking', '2026-03-03 01:00:01.095384+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-1","transactionId":"attempt-2","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:00.989422611Z","statusChangedAt":"2026-03-03T01:00:00.989422611Z","paidAt":"2026-03-03T01:00:00.989422611Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-2', 'asking', '2026-03-03 01:00:01.100548+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-2","transactionId":"attempt-3","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:00.991303543Z","statusChangedAt":"2026-03-03T01:00:00.991303543Z","paidAt":"2026-03-03T01:00:00.991303543Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-3', 'asking', '2026-03-03 01:00:01.100623+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-3","transactionId":"attempt-4","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:00.992781441Z","statusChangedAt":"2026-03-03T01:00:00.992781441Z","paidAt":"2026-03-03T01:00:00.992781441Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-4', 'asking', '2026-03-03 01:00:01.100691+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-4","transactionId":"attempt-5","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:00.993804537Z","statusChangedAt":"2026-03-03T01:00:00.993804537Z","paidAt":"2026-03-03T01:00:00.993804537Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-5', 'asking', '2026-03-03 01:00:01.100758+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-5","transactionId":"attempt-6","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:00.994798579Z","statusChangedAt":"2026-03-03T01:00:00.994798579Z","paidAt":"2026-03-03T01:00:00.994798579Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-6', 'asking', '2026-03-03 01:00:01.100823+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-6","transactionId":"attempt-7","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:00.995767713Z","statusChangedAt":"2026-03-03T01:00:00.995767713Z","paidAt":"2026-03-03T01:00:00.995767713Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-7', 'asking', '2026-03-03 01:00:01.100343+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-7","transactionId":"attempt-8","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:00.996768247Z","statusChangedAt":"2026-03-03T01:00:00.996768247Z","paidAt":"2026-03-03T01:00:00.996768247Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-8', 'asking', '2026-03-03 01:00:01.100422+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-8","transactionId":"attempt-9","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:00.998305636Z","statusChangedAt":"2026-03-03T01:00:00.998305636Z","paidAt":"2026-03-03T01:00:00.998305636Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-10', 'asking', '2026-03-03 01:00:01.110575+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-10","transactionId":"attempt-11","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:01.000798624Z","statusChangedAt":"2026-03-03T01:00:01.000798624Z","paidAt":"2026-03-03T01:00:01.000798624Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-9', 'asking', '2026-03-03 01:00:01.107912+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-9","transactionId":"attempt-10","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:00.999694848Z","statusChangedAt":"2026-03-03T01:00:00.999694848Z","paidAt":"2026-03-03T01:00:00.999694848Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-15', 'asking', '2026-03-03 01:00:01.117169+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-15","transactionId":"attempt-16","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:01.006453304Z","statusChangedAt":"2026-03-03T01:00:01.006453304Z","paidAt":"2026-03-03T01:00:01.006453304Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-11', 'asking', '2026-03-03 01:00:01.117118+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-11","transactionId":"attempt-12","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:01.002017657Z","statusChangedAt":"2026-03-03T01:00:01.002017657Z","paidAt":"2026-03-03T01:00:01.002017657Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-12', 'asking', '2026-03-03 01:00:01.117766+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-12","transactionId":"attempt-13","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:01.00308713Z","statusChangedAt":"2026-03-03T01:00:01.00308713Z","paidAt":"2026-03-03T01:00:01.00308713Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-13', 'asking', '2026-03-03 01:00:01.117971+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-13","transactionId":"attempt-14","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:01.004005119Z","statusChangedAt":"2026-03-03T01:00:01.004005119Z","paidAt":"2026-03-03T01:00:01.004005119Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-14', 'asking', '2026-03-03 01:00:01.117725+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-14","transactionId":"attempt-15","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:01.005156064Z","statusChangedAt":"2026-03-03T01:00:01.005156064Z","paidAt":"2026-03-03T01:00:01.005156064Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-16', 'asking', '2026-03-03 01:00:01.11729+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-16","transactionId":"attempt-17","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:01.007646979Z","statusChangedAt":"2026-03-03T01:00:01.007646979Z","paidAt":"2026-03-03T01:00:01.007646979Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-17', 'asking', '2026-03-03 01:00:01.117255+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-17","transactionId":"attempt-18","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:01.00869931Z","statusChangedAt":"2026-03-03T01:00:01.00869931Z","paidAt":"2026-03-03T01:00:01.00869931Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-18', 'asking', '2026-03-03 01:00:01.11722+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-18","transactionId":"attempt-19","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:01.009648728Z","statusChangedAt":"2026-03-03T01:00:01.009648728Z","paidAt":"2026-03-03T01:00:01.009648728Z","method":{"type":"PaymentMethodCard"}}}'),
	('portone', 'silent-19', 'asking', '2026-03-03 01:00:01.123573+00', 'approved', 'PAID', '{"status":200,"body":{"status":"PAID","id":"silent-19","transactionId":"attempt-20","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":1000,"discount":0,"paid":1000,"cancelled":0},"requestedAt":"2026-03-03T01:00:01.010901944Z","statusChangedAt":"2026-03-03T01:00:01.010901944Z","paidAt":"2026-03-03T01:00:01.010901944Z","method":{"type":"PaymentMethodCard"}}}'),
	('toss', 'recovered', 'asking', '2026-03-03 01:00:01.504156+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-1","orderId":"recovered","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'decided', 'asking', '2026-03-03 01:00:01.51331+00', 'pending', 'IN_PROGRESS', '{"status":200,"body":{"paymentKey":"tpay-5","orderId":"decided","type":"NORMAL","status":"IN_PROGRESS","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'declined', 'asking', '2026-03-03 01:00:01.506834+00', 'failed', 'ABORTED', '{"status":200,"body":{"paymentKey":"tpay-2","orderId":"declined","type":"NORMAL","status":"ABORTED","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","failure":{"code":"REJECT_CARD_PAYMENT"}}}'),
	('toss', 'other-amount', 'asking', '2026-03-03 01:00:01.517337+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-7","orderId":"other-amount","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":4800,"balanceAmount":4800,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'paid-after-all', 'notification', '2026-03-03 01:00:01.517127+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-8","orderId":"paid-after-all","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'refunded', 'notification', '2026-03-03 01:00:01.517104+00', 'approved', 'PARTIAL_CANCELED', '{"status":200,"body":{"paymentKey":"tpay-4","orderId":"refunded","type":"NORMAL","status":"PARTIAL_CANCELED","currency":"KRW","totalAmount":48000,"balanceAmount":40000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00","cancels":[{"transactionKey":"refund-4-1","cancelAmount":8000,"canceledAt":"2026-03-03T10:00:01+09:00","cancelStatus":"DONE"}]}}'),
	('toss', 'taken-back', 'notification', '2026-03-03 01:00:01.517294+00', 'failed', 'ABORTED', '{"status":200,"body":{"paymentKey":"tpay-9","orderId":"taken-back","type":"NORMAL","status":"ABORTED","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","failure":{"code":"REJECT_CARD_PAYMENT"}}}'),
	('toss', 'unresolved', 'asking', '2026-03-03 01:00:01.517025+00', 'pending', 'IN_PROGRESS', '{"status":200,"body":{"paymentKey":"tpay-6","orderId":"unresolved","type":"NORMAL","status":"IN_PROGRESS","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'lower-refund', 'notification', '2026-03-03 01:00:01.524568+00', 'approved', 'PARTIAL_CANCELED', '{"status":200,"body":{"paymentKey":"tpay-10","orderId":"lower-refund","type":"NORMAL","status":"PARTIAL_CANCELED","currency":"KRW","totalAmount":48000,"balanceAmount":45000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00","cancels":[{"transactionKey":"refund-10-1","cancelAmount":3000,"canceledAt":"2026-03-03T10:00:01+09:00","cancelStatus":"DONE"}]}}'),
	('portone', 'large', 'asking', '2026-03-03 01:00:01.571028+00', 'pending', 'READY', '{"status":200,"body":{"status":"READY","id":"large","transactionId":"attempt-21","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":2000000,"discount":0,"paid":0,"cancelled":0},"requestedAt":"2026-03-03T01:00:01.488270072Z","statusChangedAt":"2026-03-03T01:00:01.488270072Z","method":{"type":"PaymentMethodCard"}}}'),
	('toss', 'unresolved', 'asking', '2026-03-03 01:00:01.59615+00', 'pending', 'IN_PROGRESS', '{"status":200,"body":{"paymentKey":"tpay-6","orderId":"unresolved","type":"NORMAL","status":"IN_PROGRESS","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'other-amount', 'asking', '2026-03-03 01:00:01.596967+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-7","orderId":"other-amount","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":4800,"balanceAmount":4800,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'decided', 'asking', '2026-03-03 01:00:01.689524+00', 'pending', 'IN_PROGRESS', '{"status":200,"body":{"paymentKey":"tpay-5","orderId":"decided","type":"NORMAL","status":"IN_PROGRESS","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'other-amount', 'asking', '2026-03-03 01:00:01.696626+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-7","orderId":"other-amount","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":4800,"balanceAmount":4800,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('portone', 'large', 'asking', '2026-03-03 01:00:01.696704+00', 'pending', 'READY', '{"status":200,"body":{"status":"READY","id":"large","transactionId":"attempt-21","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":2000000,"discount":0,"paid":0,"cancelled":0},"requestedAt":"2026-03-03T01:00:01.488270072Z","statusChangedAt":"2026-03-03T01:00:01.488270072Z","method":{"type":"PaymentMethodCard"}}}'),
	('toss', 'unresolved', 'asking', '2026-03-03 01:00:01.697012+00', 'pending', 'IN_PROGRESS', '{"status":200,"body":{"paymentKey":"tpay-6","orderId":"unresolved","type":"NORMAL","status":"IN_PROGRESS","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'decided', 'asking', '2026-03-03 01:00:01.787371+00', 'pending', 'IN_PROGRESS', '{"status":200,"body":{"paymentKey":"tpay-5","orderId":"decided","type":"NORMAL","status":"IN_PROGRESS","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00"}}'),
	('portone', 'large', 'asking', '2026-03-03 01:00:01.779311+00', 'pending', 'READY', '{"status":200,"body":{"status":"READY","id":"large","transactionId":"attempt-21","storeId":"store-simulated","channel":{"type":"LIVE","pgProvider":"KCP_V2"},"currency":"KRW","amount":{"total":2000000,"discount":0,"paid":0,"cancelled":0},"requestedAt":"2026-03-03T01:00:01.488270072Z","statusChangedAt":"2026-03-03T01:00:01.488270072Z","method":{"type":"PaymentMethodCard"}}}'),
	('main', 'Z7BG7RJRQX', 'sending', '2026-03-03 01:00:02.351693+00', 'failed', 'A0002/415', '{"status":200,"body":{"bank_tran_id":"M000000001UOP9BI43NH","amount":12000,"sellers_token":true,"withdrawal":{"rsp_code":"A0002","api_tran_id":"6P52H4J7FE3M7Z74R2BVTPYUBQ","api_tran_dtm":"20260303100002358","bank_tran_id":"M000000001UOP9BI43NH","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"415","tran_amt":"12000"}}}'),
	('main', 'Z7W0R4X08Q', 'sending', '2026-03-03 01:00:02.363284+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UC1SUNM01H","amount":50000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"HSOJR4DPQB2RIDWQVIGTNKYV3W","api_tran_dtm":"20260303100002392","bank_tran_id":"M000000001UC1SUNM01H","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"50000"}}}'),
	('main', 'Z9ESACBQFG', 'sending', '2026-03-03 01:00:02.373792+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001US9VKT7WPB","amount":52000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"BIM5DDJ3XYZN7Y7MQRTMQSUDVN","api_tran_dtm":"20260303100002400","bank_tran_id":"M000000001US9VKT7WPB","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"52000"}}}'),
	('main', 'ZGS7V1HWZM', 'sending', '2026-03-03 01:00:02.38064+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UOCCTJ7M8N","amount":54000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"MOEKRJJDXM2VTDP63KTSZSPRAB","api_tran_dtm":"20260303100002406","bank_tran_id":"M000000001UOCCTJ7M8N","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"54000"}}}'),
	('main', 'ZJ3MBZVB0M', 'sending', '2026-03-03 01:00:02.403585+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001URGM0N9UE0","amount":2000000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"BR7PBEOPHP4FHHLFUJLOVWL3VW","api_tran_dtm":"20260303100002410","bank_tran_id":"M000000001URGM0N9UE0","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"2000000"}}}'),
	('main', 'ZJ6B85KF5X', 'sending', '2026-03-03 01:00:02.38664+00', 'failed', 'A0002/453', '{"status":200,"body":{"bank_tran_id":"M000000001UPV3Q63BYU","amount":11000,"sellers_token":true,"withdrawal":{"rsp_code":"A0002","api_tran_id":"YAFOANG2YX35F3TDJBDYQELRLX","api_tran_dtm":"20260303100002414","bank_tran_id":"M000000001UPV3Q63BYU","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"453","tran_amt":"11000"}}}'),
	('main', 'ZJM37HADY4', 'sending', '2026-03-03 01:00:02.406934+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UVZN9UQWKO","amount":51000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"BT34DPL6YZX5JLPNLPYVYKOBBJ","api_tran_dtm":"20260303100002414","bank_tran_id":"M000000001UVZN9UQWKO","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"51000"}}}'),
	('main', 'ZMXV8GVM1R', 'sending', '2026-03-03 01:00:02.38946+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UYYDGE2EFS","amount":53000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"4732WMV3N6JX577AZVUYFCNUD4","api_tran_dtm":"20260303100002414","bank_tran_id":"M000000001UYYDGE2EFS","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"53000"}}}'),
	('main', 'Z9ESACBQFG', 'asking', '2026-03-03 01:00:02.46672+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001US9VKT7WPB","amount":52000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"RAYEK3GJA2XWCV5WLKKTSO5ETB","api_tran_dtm":"20260303100002466","res_list":[{"tran_no":"1","bank_tran_id":"M000000001US9VKT7WPB","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"52000"}]}]}}'),
	('main', 'ZN6YNJAZYA', 'asking', '2026-03-03 01:00:02.513481+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UIPLBL3GOY","amount":55000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"OAGX54NQTOCDCRDK4TNTSSBWUF","api_tran_dtm":"20260303100002513","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UIPLBL3GOY","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"55000"}]}]}}'),
	('main', 'ZJZ4765QX2', 'sending', '2026-03-03 01:00:02.654642+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UM225WXXE0","amount":13000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"FBIGIKXYY5DUGNSUVP5THJL6IN","api_tran_dtm":"20260303100002656","bank_tran_id":"M000000001UM225WXXE0","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"13000"}}}'),
	('main', 'ZJZ4765QX2', 'asking', '2026-03-03 01:00:02.725395+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UM225WXXE0","amount":13000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"6SZB4EVEECZDYO6TP344TJSHCN","api_tran_dtm":"20260303100002725","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UM225WXXE0","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"13000"}]}]}}'),
	('main', 'Z33TQP957W', 'sending', '2026-03-03 01:00:02.798443+00', '', 'no_answer', '{"status":0}'),
	('main', 'ZSJETY8BP2', 'sending', '2026-03-03 01:00:02.806792+00', '', 'no_answer', '{"status":0}'),
	('main', 'Z33TQP957W', 'asking', '2026-03-03 01:00:02.877967+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UPUDLHZKO5","amount":15000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"WHRYAESYXDN7GHOO5RIILOWNOQ","api_tran_dtm":"20260303100002878"}]}}'),
	('main', 'ZSJETY8BP2', 'asking', '2026-03-03 01:00:02.884373+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UHSZ8B06C5","amount":14000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"FE23U4MV3QY2GDFQ4EJCPEYMYR","api_tran_dtm":"20260303100002884"}]}}'),
	('main', 'Z33TQP957W', 'asking', '2026-03-03 01:00:02.913724+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UPUDLHZKO5","amount":15000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"77TKYISGLAB2QW44S6BJ5ML45Q","api_tran_dtm":"20260303100002913"}]}}'),
	('main', 'ZSJETY8BP2', 'asking', '2026-03-03 01:00:02.918725+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UHSZ8B06C5","amount":14000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"C7OOG2FLM2WPJWP5FPGCNVWGL2","api_tran_dtm":"20260303100002918"}]}}'),
	('main', 'ZQK5GN2ZZC', 'sending', '2026-03-03 01:00:02.992076+00', '', 'no_answer', '{"status":0}'),
	('main', 'ZQK5GN2ZZC', 'asking', '2026-03-03 01:00:03.057178+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UIACG4WX54","amount":16000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"5GAH2DPGNMGTCBR362WXXKP5U2","api_tran_dtm":"20260303100003057"}]}}'),
	('main', 'ZQK5GN2ZZC', 'asking', '2026-03-03 01:00:03.117216+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UIACG4WX54","amount":16000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"B32X3YTYA3FAYA5VUIGBI4LY3B","api_tran_dtm":"20260303100003117"}]}}'),
	('main', 'Z33TQP957W', 'asking', '2026-03-03 01:31:03.203449+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UPUDLHZKO5","amount":15000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"7JB42WHNFFTSEO5LCNFCCCMUWY","api_tran_dtm":"20260303103103208"}]}}'),
	('main', 'ZN6YNJAZYA', 'sending', '2026-03-03 01:00:02.424227+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UIPLBL3GOY","amount":55000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"DIHTZUT2Z7W7HVXSWX5UKQIHKR","api_tran_dtm":"20260303100002428","bank_tran_id":"M000000001UIPLBL3GOY","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"55000"}}}'),
	('main', 'Z7W0R4X08Q', 'asking', '2026-03-03 01:00:02.458089+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UC1SUNM01H","amount":50000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"OSNBAHC4KMDBMC4S5KQS25NPMI","api_tran_dtm":"20260303100002462","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UC1SUNM01H","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"50000"}]}]}}'),
	('main', 'ZJM37HADY4', 'asking', '2026-03-03 01:00:02.475852+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UVZN9UQWKO","amount":51000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"M7H76P2NTVVNMIE5QCDYCD3JKV","api_tran_dtm":"20260303100002476","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UVZN9UQWKO","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"51000"}]}]}}'),
	('main', 'ZGS7V1HWZM', 'asking', '2026-03-03 01:00:02.475941+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UOCCTJ7M8N","amount":54000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"K2KVAMXS4OZGJGSBJ75AIWZOIF","api_tran_dtm":"20260303100002476","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UOCCTJ7M8N","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"54000"}]}]}}'),
	('main', 'ZJ3MBZVB0M', 'asking', '2026-03-03 01:00:02.475961+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001URGM0N9UE0","amount":2000000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"ZE5RH2YEK5HIPUZAGMGEMAIJ5T","api_tran_dtm":"20260303100002476","res_list":[{"tran_no":"1","bank_tran_id":"M000000001URGM0N9UE0","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"2000000"}]}]}}'),
	('main', 'ZMXV8GVM1R', 'asking', '2026-03-03 01:00:02.475858+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UYYDGE2EFS","amount":53000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"YQWZAJNEKK6JKYYASRDGIQ5MZI","api_tran_dtm":"20260303100002476","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UYYDGE2EFS","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"53000"}]}]}}'),
	('main', 'ZSJETY8BP2', 'asking', '2026-03-03 01:31:03.210017+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UHSZ8B06C5","amount":14000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"FZ6ZS5SUQHAMRWS33OZ6LQH7JA","api_tran_dtm":"20260303103103210"}]}}'),
	('main', 'Z33TQP957W', 'asking', '2026-03-03 02:32:03.470032+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UPUDLHZKO5","amount":15000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"MYHKVYOJQYHMBCFXC7IIYAFPCF","api_tran_dtm":"20260303113203470"}]}}'),
	('main', 'ZQK5GN2ZZC', 'asking', '2026-03-03 02:32:03.476471+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UIACG4WX54","amount":16000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"HA2ZWMA253T7NF643OX445NNPK","api_tran_dtm":"20260303113203476"}]}}'),
	('stripe', 'in-outage', 'asking', '2026-03-03 02:34:03.636656+00', 'approved', 'succeeded', '{"status":200,"body":{"payment_intents":[{"id":"pi_sim1","order_id":"in-outage","status":"succeeded","currency":"krw","amount":9000,"amount_received":9000,"created":1772501463,"latest_charge":{"id":"ch_sim1","created":1772501463,"booked_at":1772501463,"amount_refunded":0}}]}}'),
	('main', 'Z33TQP957W', 'asking', '2026-03-04 03:34:03.983373+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UPUDLHZKO5","amount":15000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"MBMOHEJXZYA2KVXWIRKURYH3CS","api_tran_dtm":"20260304123403983"}]}}'),
	('main', 'ZQK5GN2ZZC', 'asking', '2026-03-04 03:34:03.991634+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UIACG4WX54","amount":16000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0000","api_tran_id":"RBEDI5JWZWLQACYBKYOQ7N5LAZ","api_tran_dtm":"20260304123403991","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UIACG4WX54","bank_tran_date":"20260303","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"16000"}]}]}}'),
	('main', 'ZDDMBFWN86', 'sending', '2026-03-05 01:00:00.175358+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UG9566PZYF","amount":17000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"FIM56IRLHZ3RQCXRLWNK6HBJZ6","api_tran_dtm":"20260305100000180","bank_tran_id":"M000000001UG9566PZYF","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"17000"}}}'),
	('main', 'ZDDZHCMH0A', 'sending', '2026-03-05 01:00:00.178689+00', 'failed', 'A0002/453', '{"status":200,"body":{"bank_tran_id":"M000000001USAAD0NGMX","amount":11000,"sellers_token":true,"withdrawal":{"rsp_code":"A0002","api_tran_id":"ZZR6VYQLGTINBPIUUBXE42UE2A","api_tran_dtm":"20260305100000182","bank_tran_id":"M000000001USAAD0NGMX","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"453","tran_amt":"11000"}}}'),
	('main', 'Z3YABK2YCZ', 'asking', '2026-03-05 01:00:00.239874+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UQBN0I8PQ3","amount":18000,"inquiries":[{"org_bank_tran_date":"20260305","rsp_code":"A0000","api_tran_id":"U5IJSSRLPBHGHLSEAWQPODIMF4","api_tran_dtm":"20260305100000240","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UQBN0I8PQ3","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"18000"}]}]}}'),
	('main', 'ZDDMBFWN86', 'asking', '2026-03-05 01:00:00.249564+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UG9566PZYF","amount":17000,"inquiries":[{"org_bank_tran_date":"20260305","rsp_code":"A0000","api_tran_id":"6333DDP6WQDB2MVAC5QQJVL6NZ","api_tran_dtm":"20260305100000249","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UG9566PZYF","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"17000"}]}]}}'),
	('main', 'ZAS231K7XF', 'sending', '2026-03-05 01:00:00.329478+00', 'pending', 'A0001/400', '{"status":200,"body":{"bank_tran_id":"M000000001UWJ25RT5YN","amount":19000,"sellers_token":true,"withdrawal":{"rsp_code":"A0001","api_tran_id":"SW2FBJ2UCABWYKY5PHSNPDI7PC","api_tran_dtm":"20260305100000336","bank_tran_id":"M000000001UWJ25RT5YN","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"400","tran_amt":"19000"}}}'),
	('main', 'ZAS231K7XF', 'asking', '2026-03-05 01:00:00.39405+00', 'pending', 'A0009/400', '{"status":200,"body":{"bank_tran_id":"M000000001UWJ25RT5YN","amount":19000,"inquiries":[{"org_bank_tran_date":"20260305","rsp_code":"A0009","api_tran_id":"C2EJ4CHSZAZ5EVANHUSUNLYW73","api_tran_dtm":"20260305100000394","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UWJ25RT5YN","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"400","tran_amt":"19000"}]}]}}'),
	('main', 'ZAS231K7XF', 'asking', '2026-03-05 01:00:00.44554+00', 'pending', 'A0009/400', '{"status":200,"body":{"bank_tran_id":"M000000001UWJ25RT5YN","amount":19000,"inquiries":[{"org_bank_tran_date":"20260305","rsp_code":"A0009","api_tran_id":"JE2H6WKO5YHCAILAHBH53A5AFF","api_tran_dtm":"20260305100000445","res_list":[{"tran_no":"1","bank_tran_id":"M000000001UWJ25RT5YN","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"400","tran_amt":"19000"}]}]}}'),
	('main', 'ZQK5GN2ZZC', 'asking', '2026-03-03 01:31:03.216816+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001UIACG4WX54","amount":16000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"5PG6UI7OBDDWZNVPH2T7YYWAK7","api_tran_dtm":"20260303103103217"}]}}'),
	('main', 'Z3YABK2YCZ', 'sending', '2026-03-05 01:00:00.165156+00', 'approved', 'A0000/000', '{"status":200,"body":{"bank_tran_id":"M000000001UQBN0I8PQ3","amount":18000,"sellers_token":true,"withdrawal":{"rsp_code":"A0000","api_tran_id":"Y37GIKUAZ52ZXOGFKQ6GGM2NTO","api_tran_dtm":"20260305100000169","bank_tran_id":"M000000001UQBN0I8PQ3","bank_tran_date":"20260305","bank_code_tran":"097","bank_rsp_code":"000","tran_amt":"18000"}}}'),
	('stripe', 'after-outage', 'asking', '2026-03-03 02:34:03.585366+00', 'approved', 'succeeded', '{"status":200,"body":{"payment_intents":[{"id":"pi_sim2","order_id":"after-outage","status":"succeeded","currency":"krw","amount":9000,"amount_received":9000,"created":1772505123,"latest_charge":{"id":"ch_sim2","created":1772505123,"booked_at":1772505123,"amount_refunded":0}}]}}');
INSERT INTO public.journal VALUES
	('approval:portone:silent-0:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-0', '', '2026-03-03 01:00:00.981647+00', '2026-03-03 01:00:01.087662+00'),
	('approval:portone:silent-0:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-0', '', '2026-03-03 01:00:00.981647+00', '2026-03-03 01:00:01.087662+00'),
	('approval:portone:silent-1:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-1', '', '2026-03-03 01:00:00.989422+00', '2026-03-03 01:00:01.098657+00'),
	('approval:portone:silent-1:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-1', '', '2026-03-03 01:00:00.989422+00', '2026-03-03 01:00:01.098657+00'),
	('approval:portone:silent-2:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-2', '', '2026-03-03 01:00:00.991303+00', '2026-03-03 01:00:01.105157+00'),
	('approval:portone:silent-2:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-2', '', '2026-03-03 01:00:00.991303+00', '2026-03-03 01:00:01.105157+00'),
	('approval:portone:silent-3:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-3', '', '2026-03-03 01:00:00.992781+00', '2026-03-03 01:00:01.105157+00'),
	('approval:portone:silent-3:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-3', '', '2026-03-03 01:00:00.992781+00', '2026-03-03 01:00:01.105157+00'),
	('approval:portone:silent-4:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-4', '', '2026-03-03 01:00:00.993804+00', '2026-03-03 01:00:01.105157+00'),
	('approval:portone:silent-4:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-4', '', '2026-03-03 01:00:00.993804+00', '2026-03-03 01:00:01.105157+00'),
	('approval:portone:silent-5:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-5', '', '2026-03-03 01:00:00.994798+00', '2026-03-03 01:00:01.105157+00'),
	('approval:portone:silent-5:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-5', '', '2026-03-03 01:00:00.994798+00', '2026-03-03 01:00:01.105157+00'),
	('approval:portone:silent-6:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-6', '', '2026-03-03 01:00:00.995767+00', '2026-03-03 01:00:01.105157+00'),
	('approval:portone:silent-6:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-6', '', '2026-03-03 01:00:00.995767+00', '2026-03-03 01:00:01.105157+00'),
	('approval:portone:silent-7:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-7', '', '2026-03-03 01:00:00.996768+00', '2026-03-03 01:00:01.105157+00'),
	('approval:portone:silent-7:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-7', '', '2026-03-03 01:00:00.996768+00', '2026-03-03 01:00:01.105157+00'),
	('approval:portone:silent-8:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-8', '', '2026-03-03 01:00:00.998305+00', '2026-03-03 01:00:01.105157+00'),
	('approval:portone:silent-8:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-8', '', '2026-03-03 01:00:00.998305+00', '2026-03-03 01:00:01.105157+00'),
	('approval:portone:silent-10:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-10', '', '2026-03-03 01:00:01.000798+00', '2026-03-03 01:00:01.111231+00'),
	('approval:portone:silent-10:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-10', '', '2026-03-03 01:00:01.000798+00', '2026-03-03 01:00:01.111231+00'),
	('approval:portone:silent-9:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-9', '', '2026-03-03 01:00:00.999694+00', '2026-03-03 01:00:01.111231+00'),
	('approval:portone:silent-9:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-9', '', '2026-03-03 01:00:00.999694+00', '2026-03-03 01:00:01.111231+00'),
	('approval:portone:silent-15:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-15', '', '2026-03-03 01:00:01.006453+00', '2026-03-03 01:00:01.117584+00'),
	('approval:portone:silent-15:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-15', '', '2026-03-03 01:00:01.006453+00', '2026-03-03 01:00:01.117584+00'),
	('approval:portone:silent-11:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-11', '', '2026-03-03 01:00:01.002017+00', '2026-03-03 01:00:01.123609+00'),
	('approval:portone:silent-11:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-11', '', '2026-03-03 01:00:01.002017+00', '2026-03-03 01:00:01.123609+00'),
	('approval:portone:silent-12:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-12', '', '2026-03-03 01:00:01.003087+00', '2026-03-03 01:00:01.123609+00'),
	('approval:portone:silent-12:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-12', '', '2026-03-03 01:00:01.003087+00', '2026-03-03 01:00:01.123609+00'),
	('approval:portone:silent-13:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-13', '', '2026-03-03 01:00:01.004005+00', '2026-03-03 01:00:01.123609+00'),
	('approval:portone:silent-13:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-13', '', '2026-03-03 01:00:01.004005+00', '2026-03-03 01:00:01.123609+00'),
	('approval:portone:silent-14:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-14', '', '2026-03-03 01:00:01.005156+00', '2026-03-03 01:00:01.123609+00'),
	('approval:portone:silent-14:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-14', '', '2026-03-03 01:00:01.005156+00', '2026-03-03 01:00:01.123609+00'),
	('approval:portone:silent-16:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-16', '', '2026-03-03 01:00:01.007646+00', '2026-03-03 01:00:01.123609+00'),
	('approval:portone:silent-16:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-16', '', '2026-03-03 01:00:01.007646+00', '2026-03-03 01:00:01.123609+00'),
	('approval:portone:silent-17:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-17', '', '2026-03-03 01:00:01.008699+00', '2026-03-03 01:00:01.123609+00'),
	('approval:portone:silent-17:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-17', '', '2026-03-03 01:00:01.008699+00', '2026-03-03 01:00:01.123609+00'),
	('approval:portone:silent-18:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-18', '', '2026-03-03 01:00:01.009648+00', '2026-03-03 01:00:01.123609+00'),
	('approval:portone:silent-18:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-18', '', '2026-03-03 01:00:01.009648+00', '2026-03-03 01:00:01.123609+00'),
	('approval:portone:silent-19:0:0', 'gateway', 'portone', 1000, 'KRW', 'approval', 'in', 'silent-19', '', '2026-03-03 01:00:01.010901+00', '2026-03-03 01:00:01.130782+00'),
	('approval:portone:silent-19:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'silent-19', '', '2026-03-03 01:00:01.010901+00', '2026-03-03 01:00:01.130782+00'),
	('approval:toss:event-refused:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'event-refused', '', '2026-03-03 01:00:01.280088+00', '2026-03-03 01:00:01.280088+00'),
	('approval:toss:event-refused:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'event-refused', '', '2026-03-03 01:00:01.280088+00', '2026-03-03 01:00:01.280088+00'),
	('approval:toss:cancelled:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'cancelled', '', '2026-03-03 01:00:01.45376+00', '2026-03-03 01:00:01.45376+00'),
	('approval:toss:cancelled:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'cancelled', '', '2026-03-03 01:00:01.45376+00', '2026-03-03 01:00:01.45376+00'),
	('refund:toss:cancelled:0:48000', 'gateway', 'toss', -48000, 'KRW', 'refund', 'back', 'cancelled', '', '2026-03-03 01:00:01.45376+00', '2026-03-03 01:00:01.45376+00'),
	('refund:toss:cancelled:0:48000', 'sales', '', 48000, 'KRW', 'refund', 'back', 'cancelled', '', '2026-03-03 01:00:01.45376+00', '2026-03-03 01:00:01.45376+00'),
	('approval:toss:refunded:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'refunded', '', '2026-03-03 01:00:01.460477+00', '2026-03-03 01:00:01.460477+00'),
	('approval:toss:refunded:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'refunded', '', '2026-03-03 01:00:01.460477+00', '2026-03-03 01:00:01.460477+00'),
	('approval:toss:taken-back:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'taken-back', '', '2026-03-03 01:00:01.472568+00', '2026-03-03 01:00:01.472568+00'),
	('approval:toss:taken-back:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'taken-back', '', '2026-03-03 01:00:01.472568+00', '2026-03-03 01:00:01.472568+00'),
	('approval:toss:lower-refund:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'lower-refund', '', '2026-03-03 01:00:01.473956+00', '2026-03-03 01:00:01.473956+00'),
	('approval:toss:lower-refund:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'lower-refund', '', '2026-03-03 01:00:01.473956+00', '2026-03-03 01:00:01.473956+00'),
	('refund:toss:lower-refund:0:8000', 'gateway', 'toss', -8000, 'KRW', 'refund', 'back', 'lower-refund', '', '2026-03-03 01:00:01.473956+00', '2026-03-03 01:00:01.473956+00'),
	('refund:toss:lower-refund:0:8000', 'sales', '', 8000, 'KRW', 'refund', 'back', 'lower-refund', '', '2026-03-03 01:00:01.473956+00', '2026-03-03 01:00:01.473956+00'),
	('approval:stripe:dollars:0:0', 'gateway', 'stripe', 1250, 'USD', 'approval', 'in', 'dollars', '', '2026-03-03 01:00:01.489917+00', '2026-03-03 01:00:01.489917+00'),
	('approval:stripe:dollars:0:0', 'sales', '', -1250, 'USD', 'approval', 'in', 'dollars', '', '2026-03-03 01:00:01.489917+00', '2026-03-03 01:00:01.489917+00'),
	('approval:toss:recovered:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'recovered', '', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.505046+00'),
	('approval:toss:recovered:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'recovered', '', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.505046+00'),
	('refund:toss:refunded:0:8000', 'gateway', 'toss', -8000, 'KRW', 'refund', 'back', 'refunded', 'refund-4-1', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.518981+00'),
	('refund:toss:refunded:0:8000', 'sales', '', 8000, 'KRW', 'refund', 'back', 'refunded', 'refund-4-1', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.518981+00'),
	('approval:toss:decided:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'decided', '', '2026-03-03 01:00:01.462343+00', '2026-03-03 01:00:01.880919+00'),
	('approval:toss:decided:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'decided', '', '2026-03-03 01:00:01.462343+00', '2026-03-03 01:00:01.880919+00'),
	('advance:a-adjusted:0', 'payouts', '', -90000, 'KRW', 'advance', '', 'a-adjusted', '', '2026-03-03 01:00:02.084171+00', '2026-03-03 01:00:02.084171+00'),
	('advance:a-adjusted:0', 'advances', 's-adjusted', 90000, 'KRW', 'advance', '', 'a-adjusted', '', '2026-03-03 01:00:02.084171+00', '2026-03-03 01:00:02.084171+00'),
	('repayment:a-adjusted:1', 'transfers', '', 10000, 'KRW', 'repayment', '', 'a-adjusted', '', '2026-03-03 01:00:02.097029+00', '2026-03-03 01:00:02.097029+00'),
	('repayment:a-adjusted:1', 'advances', 's-adjusted', -10000, 'KRW', 'repayment', '', 'a-adjusted', '', '2026-03-03 01:00:02.097029+00', '2026-03-03 01:00:02.097029+00'),
	('reduction:a-adjusted:2', 'reductions', '', 5000, 'KRW', 'reduction', '', 'a-adjusted', '', '2026-03-03 01:00:02.109155+00', '2026-03-03 01:00:02.109155+00'),
	('reduction:a-adjusted:2', 'advances', 's-adjusted', -5000, 'KRW', 'reduction', '', 'a-adjusted', '', '2026-03-03 01:00:02.109155+00', '2026-03-03 01:00:02.109155+00'),
	('advance:a-written-off:0', 'payouts', '', -7000, 'KRW', 'advance', '', 'a-written-off', '', '2026-03-03 01:00:02.121721+00', '2026-03-03 01:00:02.121721+00'),
	('advance:a-written-off:0', 'advances', 's-written-off', 7000, 'KRW', 'advance', '', 'a-written-off', '', '2026-03-03 01:00:02.121721+00', '2026-03-03 01:00:02.121721+00'),
	('write_off:a-written-off:1', 'write_offs', '', 7000, 'KRW', 'write_off', '', 'a-written-off', '', '2026-03-03 01:00:02.129446+00', '2026-03-03 01:00:02.129446+00'),
	('write_off:a-written-off:1', 'advances', 's-written-off', -7000, 'KRW', 'write_off', '', 'a-written-off', '', '2026-03-03 01:00:02.129446+00', '2026-03-03 01:00:02.129446+00'),
	('advance:a-held:0', 'payouts', '', -8000, 'KRW', 'advance', '', 'a-held', '', '2026-03-03 01:00:02.13454+00', '2026-03-03 01:00:02.13454+00'),
	('advance:a-held:0', 'advances', 's-held', 8000, 'KRW', 'advance', '', 'a-held', '', '2026-03-03 01:00:02.13454+00', '2026-03-03 01:00:02.13454+00'),
	('advance:a-collected:0', 'payouts', '', -50000, 'KRW', 'advance', '', 'a-collected', '', '2026-03-03 01:00:02.140142+00', '2026-03-03 01:00:02.140142+00'),
	('advance:a-collected:0', 'advances', 's-collected', 50000, 'KRW', 'advance', '', 'a-collected', '', '2026-03-03 01:00:02.140142+00', '2026-03-03 01:00:02.140142+00'),
	('advance:a-returned:0', 'payouts', '', -51000, 'KRW', 'advance', '', 'a-returned', '', '2026-03-03 01:00:02.143529+00', '2026-03-03 01:00:02.143529+00'),
	('advance:a-returned:0', 'advances', 's-returned', 51000, 'KRW', 'advance', '', 'a-returned', '', '2026-03-03 01:00:02.143529+00', '2026-03-03 01:00:02.143529+00'),
	('advance:a-excess:0', 'payouts', '', -52000, 'KRW', 'advance', '', 'a-excess', '', '2026-03-03 01:00:02.147375+00', '2026-03-03 01:00:02.147375+00'),
	('advance:a-excess:0', 'advances', 's-excess', 52000, 'KRW', 'advance', '', 'a-excess', '', '2026-03-03 01:00:02.147375+00', '2026-03-03 01:00:02.147375+00'),
	('advance:a-twice:0', 'payouts', '', -53000, 'KRW', 'advance', '', 'a-twice', '', '2026-03-03 01:00:02.151731+00', '2026-03-03 01:00:02.151731+00'),
	('advance:a-twice:0', 'advances', 's-twice', 53000, 'KRW', 'advance', '', 'a-twice', '', '2026-03-03 01:00:02.151731+00', '2026-03-03 01:00:02.151731+00'),
	('advance:a-given-back:0', 'payouts', '', -54000, 'KRW', 'advance', '', 'a-given-back', '', '2026-03-03 01:00:02.155422+00', '2026-03-03 01:00:02.155422+00'),
	('advance:a-given-back:0', 'advances', 's-given-back', 54000, 'KRW', 'advance', '', 'a-given-back', '', '2026-03-03 01:00:02.155422+00', '2026-03-03 01:00:02.155422+00'),
	('advance:a-unapplied:0', 'payouts', '', -55000, 'KRW', 'advance', '', 'a-unapplied', '', '2026-03-03 01:00:02.159149+00', '2026-03-03 01:00:02.159149+00'),
	('advance:a-unapplied:0', 'advances', 's-unapplied', 55000, 'KRW', 'advance', '', 'a-unapplied', '', '2026-03-03 01:00:02.159149+00', '2026-03-03 01:00:02.159149+00'),
	('advance:a-large:0', 'payouts', '', -2000000, 'KRW', 'advance', '', 'a-large', '', '2026-03-03 01:00:02.162777+00', '2026-03-03 01:00:02.162777+00'),
	('advance:a-large:0', 'advances', 's-large', 2000000, 'KRW', 'advance', '', 'a-large', '', '2026-03-03 01:00:02.162777+00', '2026-03-03 01:00:02.162777+00'),
	('advance:a-no-funds:0', 'payouts', '', -11000, 'KRW', 'advance', '', 'a-no-funds', '', '2026-03-03 01:00:02.172784+00', '2026-03-03 01:00:02.172784+00'),
	('advance:a-no-funds:0', 'advances', 's-no-funds', 11000, 'KRW', 'advance', '', 'a-no-funds', '', '2026-03-03 01:00:02.172784+00', '2026-03-03 01:00:02.172784+00'),
	('advance:a-closed:0', 'payouts', '', -12000, 'KRW', 'advance', '', 'a-closed', '', '2026-03-03 01:00:02.178967+00', '2026-03-03 01:00:02.178967+00'),
	('advance:a-closed:0', 'advances', 's-closed', 12000, 'KRW', 'advance', '', 'a-closed', '', '2026-03-03 01:00:02.178967+00', '2026-03-03 01:00:02.178967+00'),
	('collection:Z7W0R4X08Q:0', 'bank', 'main', 50000, 'KRW', 'collection', 'in', 'Z7W0R4X08Q', '', '2026-03-03 01:00:02+00', '2026-03-03 01:00:02.46691+00'),
	('collection:Z7W0R4X08Q:0', 'advances', 's-collected', -50000, 'KRW', 'collection', 'in', 'Z7W0R4X08Q', '', '2026-03-03 01:00:02+00', '2026-03-03 01:00:02.46691+00'),
	('collection:Z9ESACBQFG:0', 'bank', 'main', 52000, 'KRW', 'collection', 'in', 'Z9ESACBQFG', '', '2026-03-03 01:00:02+00', '2026-03-03 01:00:02.470508+00'),
	('collection:Z9ESACBQFG:0', 'advances', 's-excess', -52000, 'KRW', 'collection', 'in', 'Z9ESACBQFG', '', '2026-03-03 01:00:02+00', '2026-03-03 01:00:02.470508+00'),
	('collection:ZJM37HADY4:0', 'bank', 'main', 51000, 'KRW', 'collection', 'in', 'ZJM37HADY4', '', '2026-03-03 01:00:02+00', '2026-03-03 01:00:02.492105+00'),
	('collection:ZJM37HADY4:0', 'advances', 's-returned', -51000, 'KRW', 'collection', 'in', 'ZJM37HADY4', '', '2026-03-03 01:00:02+00', '2026-03-03 01:00:02.492105+00'),
	('collection:ZMXV8GVM1R:0', 'bank', 'main', 53000, 'KRW', 'collection', 'in', 'ZMXV8GVM1R', '', '2026-03-03 01:00:02+00', '2026-03-03 01:00:02.496799+00'),
	('collection:ZMXV8GVM1R:0', 'advances', 's-twice', -53000, 'KRW', 'collection', 'in', 'ZMXV8GVM1R', '', '2026-03-03 01:00:02+00', '2026-03-03 01:00:02.496799+00'),
	('collection:ZGS7V1HWZM:0', 'bank', 'main', 54000, 'KRW', 'collection', 'in', 'ZGS7V1HWZM', '', '2026-03-03 01:00:02+00', '2026-03-03 01:00:02.496755+00'),
	('collection:ZGS7V1HWZM:0', 'advances', 's-given-back', -54000, 'KRW', 'collection', 'in', 'ZGS7V1HWZM', '', '2026-03-03 01:00:02+00', '2026-03-03 01:00:02.496755+00'),
	('collection:ZJ3MBZVB0M:0', 'bank', 'main', 2000000, 'KRW', 'collection', 'in', 'ZJ3MBZVB0M', '', '2026-03-03 01:00:02+00', '2026-03-03 01:00:02.496826+00'),
	('collection:ZJ3MBZVB0M:0', 'advances', 's-large', -2000000, 'KRW', 'collection', 'in', 'ZJ3MBZVB0M', '', '2026-03-03 01:00:02+00', '2026-03-03 01:00:02.496826+00'),
	('repayment:a-excess:2', 'transfers', '', 30000, 'KRW', 'repayment', '', 'a-excess', '', '2026-03-03 01:00:02.531063+00', '2026-03-03 01:00:02.531063+00'),
	('repayment:a-excess:2', 'owed_to_seller', 's-excess', -30000, 'KRW', 'repayment', '', 'a-excess', '', '2026-03-03 01:00:02.531063+00', '2026-03-03 01:00:02.531063+00'),
	('advance:a-posted-late:0', 'payouts', '', -13000, 'KRW', 'advance', '', 'a-posted-late', '', '2026-03-03 01:00:02.553379+00', '2026-03-03 01:00:02.553379+00'),
	('advance:a-posted-late:0', 'advances', 's-posted-late', 13000, 'KRW', 'advance', '', 'a-posted-late', '', '2026-03-03 01:00:02.553379+00', '2026-03-03 01:00:02.553379+00'),
	('advance:a-unresolved:0', 'payouts', '', -14000, 'KRW', 'advance', '', 'a-unresolved', '', '2026-03-03 01:00:02.691868+00', '2026-03-03 01:00:02.691868+00'),
	('advance:a-unresolved:0', 'advances', 's-unresolved', 14000, 'KRW', 'advance', '', 'a-unresolved', '', '2026-03-03 01:00:02.691868+00', '2026-03-03 01:00:02.691868+00'),
	('advance:a-doubtful:0', 'payouts', '', -15000, 'KRW', 'advance', '', 'a-doubtful', '', '2026-03-03 01:00:02.704211+00', '2026-03-03 01:00:02.704211+00'),
	('advance:a-doubtful:0', 'advances', 's-doubtful', 15000, 'KRW', 'advance', '', 'a-doubtful', '', '2026-03-03 01:00:02.704211+00', '2026-03-03 01:00:02.704211+00'),
	('collection:ZJZ4765QX2:0', 'bank', 'main', 13000, 'KRW', 'collection', 'in', 'ZJZ4765QX2', '', '2026-03-03 01:00:02+00', '2026-03-03 01:00:02.729002+00'),
	('collection:ZJZ4765QX2:0', 'advances', 's-posted-late', -13000, 'KRW', 'collection', 'in', 'ZJZ4765QX2', '', '2026-03-03 01:00:02+00', '2026-03-03 01:00:02.729002+00'),
	('advance:a-late:0', 'payouts', '', -16000, 'KRW', 'advance', '', 'a-late', '', '2026-03-03 01:00:02.840176+00', '2026-03-03 01:00:02.840176+00'),
	('advance:a-late:0', 'advances', 's-late', 16000, 'KRW', 'advance', '', 'a-late', '', '2026-03-03 01:00:02.840176+00', '2026-03-03 01:00:02.840176+00'),
	('approval:stripe:after-outage:0:0', 'gateway', 'stripe', 9000, 'KRW', 'approval', 'in', 'after-outage', '', '2026-03-03 02:32:03+00', '2026-03-03 02:34:03.588939+00'),
	('approval:stripe:after-outage:0:0', 'sales', '', -9000, 'KRW', 'approval', 'in', 'after-outage', '', '2026-03-03 02:32:03+00', '2026-03-03 02:34:03.588939+00'),
	('advance:a-dropped:0', 'payouts', '', -17000, 'KRW', 'advance', '', 'a-dropped', '', '2026-03-03 02:34:03.72011+00', '2026-03-03 02:34:03.72011+00'),
	('advance:a-dropped:0', 'advances', 's-dropped', 17000, 'KRW', 'advance', '', 'a-dropped', '', '2026-03-03 02:34:03.72011+00', '2026-03-03 02:34:03.72011+00'),
	('advance:a-confirmed:0', 'payouts', '', -18000, 'KRW', 'advance', '', 'a-confirmed', '', '2026-03-05 01:00:00.031202+00', '2026-03-05 01:00:00.031202+00'),
	('advance:a-confirmed:0', 'advances', 's-confirmed', 18000, 'KRW', 'advance', '', 'a-confirmed', '', '2026-03-05 01:00:00.031202+00', '2026-03-05 01:00:00.031202+00'),
	('advance:a-sending:0', 'payouts', '', -19000, 'KRW', 'advance', '', 'a-sending', '', '2026-03-05 01:00:00.269868+00', '2026-03-05 01:00:00.269868+00'),
	('approval:stripe:in-outage:0:0', 'gateway', 'stripe', 9000, 'KRW', 'approval', 'in', 'in-outage', '', '2026-03-03 01:31:03+00', '2026-03-03 02:34:03.637414+00'),
	('approval:stripe:in-outage:0:0', 'sales', '', -9000, 'KRW', 'approval', 'in', 'in-outage', '', '2026-03-03 01:31:03+00', '2026-03-03 02:34:03.637414+00'),
	('approval:nicepay:differs:0:0', 'gateway', 'nicepay', 3000, 'KRW', 'approval', 'in', 'differs', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:04.133341+00'),
	('approval:nicepay:differs:0:0', 'sales', '', -3000, 'KRW', 'approval', 'in', 'differs', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:04.133341+00'),
	('approval:nicepay:only-ours:0:0', 'gateway', 'nicepay', 2000, 'KRW', 'approval', 'in', 'only-ours', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:04.133341+00'),
	('approval:nicepay:only-ours:0:0', 'sales', '', -2000, 'KRW', 'approval', 'in', 'only-ours', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:04.133341+00'),
	('approval:nicepay:our-name:0:0', 'gateway', 'nicepay', 4000, 'KRW', 'approval', 'in', 'our-name', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:04.133341+00'),
	('approval:nicepay:our-name:0:0', 'sales', '', -4000, 'KRW', 'approval', 'in', 'our-name', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:04.133341+00'),
	('approval:nicepay:tied:0:0', 'gateway', 'nicepay', 1000, 'KRW', 'approval', 'in', 'tied', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:04.133341+00'),
	('approval:nicepay:tied:0:0', 'sales', '', -1000, 'KRW', 'approval', 'in', 'tied', '', '2026-03-03 00:00:00+00', '2026-03-04 03:34:04.133341+00'),
	('collection:ZDDMBFWN86:0', 'bank', 'main', 17000, 'KRW', 'collection', 'in', 'ZDDMBFWN86', '', '2026-03-05 01:00:00+00', '2026-03-05 01:00:00.252231+00'),
	('collection:ZDDMBFWN86:0', 'advances', 's-dropped', -17000, 'KRW', 'collection', 'in', 'ZDDMBFWN86', '', '2026-03-05 01:00:00+00', '2026-03-05 01:00:00.252231+00'),
	('advance:a-sending:0', 'advances', 's-sending', 19000, 'KRW', 'advance', '', 'a-sending', '', '2026-03-05 01:00:00.269868+00', '2026-03-05 01:00:00.269868+00'),
	('advance:a-planned:0', 'payouts', '', -20000, 'KRW', 'advance', '', 'a-planned', '', '2026-03-05 01:00:00.558509+00', '2026-03-05 01:00:00.558509+00'),
	('advance:a-planned:0', 'advances', 's-planned', 20000, 'KRW', 'advance', '', 'a-planned', '', '2026-03-05 01:00:00.558509+00', '2026-03-05 01:00:00.558509+00'),
	('advance:a-approved-run:0', 'payouts', '', -3000000, 'KRW', 'advance', '', 'a-approved-run', '', '2026-03-05 01:00:00.686517+00', '2026-03-05 01:00:00.686517+00'),
	('advance:a-approved-run:0', 'advances', 's-approved-run', 3000000, 'KRW', 'advance', '', 'a-approved-run', '', '2026-03-05 01:00:00.686517+00', '2026-03-05 01:00:00.686517+00'),
	('advance:a-waiting-run:0', 'payouts', '', -21000, 'KRW', 'advance', '', 'a-waiting-run', '', '2026-03-05 01:00:00.791319+00', '2026-03-05 01:00:00.791319+00'),
	('advance:a-waiting-run:0', 'advances', 's-waiting-run', 21000, 'KRW', 'advance', '', 'a-waiting-run', '', '2026-03-05 01:00:00.791319+00', '2026-03-05 01:00:00.791319+00'),
	('return:ZJM37HADY4:0', 'bank', 'main', -51000, 'KRW', 'return', 'back', 'ZJM37HADY4', '', '2026-03-05 02:01:02.981356+00', '2026-03-05 02:01:02.981356+00'),
	('return:ZJM37HADY4:0', 'advances', 's-returned', 51000, 'KRW', 'return', 'back', 'ZJM37HADY4', '', '2026-03-05 02:01:02.981356+00', '2026-03-05 02:01:02.981356+00');
INSERT INTO public.journal_seal VALUES
	(true, '-infinity', '-infinity');
INSERT INTO public.notifications VALUES
	('toss', 'refunded', '5c5041d80f904ebc5dffd22271b9896c', 'PARTIAL_CANCELED', '2026-03-03 01:00:01.480181+00'),
	('toss', 'paid-after-all', '15a8429939775656efee555462d5db2f', 'DONE', '2026-03-03 01:00:01.482354+00'),
	('toss', 'taken-back', '5e9a449d6020f806a83a8452ef7c8bda', 'ABORTED', '2026-03-03 01:00:01.483217+00'),
	('toss', 'lower-refund', '7de01795974d47b498bffb3eef8e8279', 'PARTIAL_CANCELED', '2026-03-03 01:00:01.484071+00'),
	('toss', 'notified', '3997d2eecc778176069b23190b5e957e', 'DONE', '2026-03-05 01:00:00.848544+00');
INSERT INTO public.outages VALUES
	('events', 'unavailable', 'HTTP 502', '2026-03-03 01:00:01.684176+00', '2026-03-05 01:00:15.018717+00'),
	('alerts', 'unavailable', 'HTTP 502', '2026-03-03 01:00:02.262532+00', '2026-03-05 01:00:15.028768+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(1, '32bdb78e-6bcf-4593-9cd6-9f689ad40391', 'alerts', 'pause:main', 'pause', '{"kind":"pause","source":"main","pause":{"bank":"main","paused_at":"2026-03-03T01:00:00.83475Z","paused_by":"operator-1","cause":"person","reason":"a trial of the switch"},"stop":{"by":"operator-1","cause":"person","reason":"a trial of the switch","at":"2026-03-03T01:00:00.83475Z"}}', '2026-03-03 01:00:00.83475+00', '2026-03-03 01:00:00.874187+00', NULL),
	(2, 'b32e12d9-a26d-47bb-a89f-56b9f7a7d1fa', 'alerts', 'pause:main', 'pause', '{"kind":"pause","source":"main","pause":{"bank":"main","paused_at":null,"paused_by":"operator-1"}}', '2026-03-03 01:00:00.884096+00', '2026-03-03 01:00:00.933096+00', NULL),
	(3, '1c76afa3-72d7-417b-b3e1-14fbe6ccc8b3', 'events', 'payment:portone:silent-0', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.087662Z","data":{"gateway":"portone","order_id":"silent-0","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:00.983369Z","approved_at":"2026-03-03T01:00:00.981647Z","gateway_ref":"attempt-1","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.087662Z","tries":[{"requested_at":"2026-03-03T01:00:00.983369Z","gateway_ref":"attempt-1","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.087662+00', '2026-03-03 01:00:01.180475+00', NULL),
	(4, '9304c35f-5568-4e5d-9b16-02ea7b878c1e', 'events', 'payment:portone:silent-1', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.098657Z","data":{"gateway":"portone","order_id":"silent-1","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:00.990214Z","approved_at":"2026-03-03T01:00:00.989422Z","gateway_ref":"attempt-2","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.098657Z","tries":[{"requested_at":"2026-03-03T01:00:00.990214Z","gateway_ref":"attempt-2","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.098657+00', '2026-03-03 01:00:01.18263+00', NULL),
	(7, 'edc90bef-af1b-4b23-a851-a21e002b3d3e', 'events', 'payment:portone:silent-4', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.105157Z","data":{"gateway":"portone","order_id":"silent-4","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:00.994163Z","approved_at":"2026-03-03T01:00:00.993804Z","gateway_ref":"attempt-5","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.105157Z","tries":[{"requested_at":"2026-03-03T01:00:00.994163Z","gateway_ref":"attempt-5","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.105157+00', '2026-03-03 01:00:01.189136+00', NULL),
	(11, '03d73765-32fc-40ad-8346-9b09108a962b', 'events', 'payment:portone:silent-8', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.105157Z","data":{"gateway":"portone","order_id":"silent-8","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:00.998901Z","approved_at":"2026-03-03T01:00:00.998305Z","gateway_ref":"attempt-9","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.105157Z","tries":[{"requested_at":"2026-03-03T01:00:00.998901Z","gateway_ref":"attempt-9","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.105157+00', '2026-03-03 01:00:01.201936+00', NULL),
	(12, 'd32695a7-95fc-408e-9836-d51f1dfc9df7', 'events', 'payment:portone:silent-10', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.111231Z","data":{"gateway":"portone","order_id":"silent-10","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.001104Z","approved_at":"2026-03-03T01:00:01.000798Z","gateway_ref":"attempt-11","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.111231Z","tries":[{"requested_at":"2026-03-03T01:00:01.001104Z","gateway_ref":"attempt-11","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.111231+00', '2026-03-03 01:00:01.201936+00', NULL),
	(23, '540b2de3-c7aa-4fc2-aae9-6b8914110cfb', 'alerts', 'notification_drift:portone', 'notification_drift', '{"kind":"notification_drift","source":"portone","habit":{"gateway":"portone","origin":"checkout","declared":true,"notifying":false,"sample":20,"notified":0}}', '2026-03-03 01:00:01.168598+00', NULL, NULL),
	(5, '9b51cb2a-d5bb-472f-a608-c4a31518788b', 'events', 'payment:portone:silent-2', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.105157Z","data":{"gateway":"portone","order_id":"silent-2","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:00.991774Z","approved_at":"2026-03-03T01:00:00.991303Z","gateway_ref":"attempt-3","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.105157Z","tries":[{"requested_at":"2026-03-03T01:00:00.991774Z","gateway_ref":"attempt-3","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.105157+00', '2026-03-03 01:00:01.195303+00', NULL),
	(14, '17bebd13-1a31-41e9-81f9-d9c400afbbe6', 'events', 'payment:portone:silent-15', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.117584Z","data":{"gateway":"portone","order_id":"silent-15","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.006841Z","approved_at":"2026-03-03T01:00:01.006453Z","gateway_ref":"attempt-16","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.117584Z","tries":[{"requested_at":"2026-03-03T01:00:01.006841Z","gateway_ref":"attempt-16","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.117584+00', '2026-03-03 01:00:01.208765+00', NULL),
	(15, 'da763fa6-8516-4206-8a13-c06b6b20d26b', 'events', 'payment:portone:silent-11', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.123609Z","data":{"gateway":"portone","order_id":"silent-11","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.002358Z","approved_at":"2026-03-03T01:00:01.002017Z","gateway_ref":"attempt-12","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.123609Z","tries":[{"requested_at":"2026-03-03T01:00:01.002358Z","gateway_ref":"attempt-12","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.123609+00', '2026-03-03 01:00:01.215027+00', NULL),
	(16, 'ef013383-31f3-418c-9bbe-0fa15c4919fe', 'events', 'payment:portone:silent-12', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.123609Z","data":{"gateway":"portone","order_id":"silent-12","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.003329Z","approved_at":"2026-03-03T01:00:01.003087Z","gateway_ref":"attempt-13","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.123609Z","tries":[{"requested_at":"2026-03-03T01:00:01.003329Z","gateway_ref":"attempt-13","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.123609+00', '2026-03-03 01:00:01.215537+00', NULL),
	(22, 'ef0eb36c-c1da-4124-9742-5832f44a7112', 'events', 'payment:portone:silent-19', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.130782Z","data":{"gateway":"portone","order_id":"silent-19","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.011222Z","approved_at":"2026-03-03T01:00:01.010901Z","gateway_ref":"attempt-20","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.130782Z","tries":[{"requested_at":"2026-03-03T01:00:01.011222Z","gateway_ref":"attempt-20","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.130782+00', '2026-03-03 01:00:01.22278+00', NULL),
	(17, '303160ca-e00a-4db9-93dc-d736f5f22893', 'events', 'payment:portone:silent-13', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.123609Z","data":{"gateway":"portone","order_id":"silent-13","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.004443Z","approved_at":"2026-03-03T01:00:01.004005Z","gateway_ref":"attempt-14","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.123609Z","tries":[{"requested_at":"2026-03-03T01:00:01.004443Z","gateway_ref":"attempt-14","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.123609+00', '2026-03-03 01:00:01.231414+00', NULL),
	(52, '0712eb78-7ba1-4f78-b188-de9c2d283384', 'alerts', 'unread_queue:', 'unread_queue', '{"kind":"unread_queue","subject":"gateway-misspelt","count":1}', '2026-03-03 01:00:01.969523+00', NULL, NULL),
	(93, '14c35f7c-298f-481f-9fa3-b2c04a0c55e9', 'alerts', 'unread_queue:', 'unread_queue', '{"kind":"unread_queue","subject":"gateway-misspelt","count":1}', '2026-03-04 03:34:03.965313+00', NULL, NULL),
	(6, '8aa1912c-c787-4a76-9985-09093fc17fe8', 'events', 'payment:portone:silent-3', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.105157Z","data":{"gateway":"portone","order_id":"silent-3","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:00.993115Z","approved_at":"2026-03-03T01:00:00.992781Z","gateway_ref":"attempt-4","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.105157Z","tries":[{"requested_at":"2026-03-03T01:00:00.993115Z","gateway_ref":"attempt-4","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.105157+00', '2026-03-03 01:00:01.195303+00', NULL),
	(8, '00908980-fb39-43bc-89d8-cf1e6e0fd540', 'events', 'payment:portone:silent-5', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.105157Z","data":{"gateway":"portone","order_id":"silent-5","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:00.995112Z","approved_at":"2026-03-03T01:00:00.994798Z","gateway_ref":"attempt-6","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.105157Z","tries":[{"requested_at":"2026-03-03T01:00:00.995112Z","gateway_ref":"attempt-6","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.105157+00', '2026-03-03 01:00:01.195303+00', NULL),
	(9, '7da8de4d-9f62-4ae3-8a23-32748f670803', 'events', 'payment:portone:silent-6', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.105157Z","data":{"gateway":"portone","order_id":"silent-6","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:00.996092Z","approved_at":"2026-03-03T01:00:00.995767Z","gateway_ref":"attempt-7","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.105157Z","tries":[{"requested_at":"2026-03-03T01:00:00.996092Z","gateway_ref":"attempt-7","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.105157+00', '2026-03-03 01:00:01.195303+00', NULL),
	(10, '20f42f3d-6f31-4ed7-920e-c317fbd2d275', 'events', 'payment:portone:silent-7', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.105157Z","data":{"gateway":"portone","order_id":"silent-7","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:00.997078Z","approved_at":"2026-03-03T01:00:00.996768Z","gateway_ref":"attempt-8","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.105157Z","tries":[{"requested_at":"2026-03-03T01:00:00.997078Z","gateway_ref":"attempt-8","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.105157+00', '2026-03-03 01:00:01.195303+00', NULL),
	(25, '6a855fd4-1f65-45c6-b6dd-056128a582d2', 'alerts', 'dead_letter:events', 'dead_letter', '{"kind":"dead_letter","source":"events","subject":"outbox:deliver payment:toss:event-refused","cause":"the receiver refused it: HTTP 422"}', '2026-03-03 01:00:01.396564+00', NULL, NULL),
	(33, '87f0425b-42f9-4322-b866-0229ef78ef16', 'events', 'payment:toss:recovered', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.505046Z","data":{"gateway":"toss","order_id":"recovered","amount":48000,"currency":"KRW","status":"approved","origin":"recurring","requested_at":"2026-03-03T01:00:01.449179Z","approved_at":"2026-03-03T01:00:01Z","gateway_ref":"tpay-1","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.505046Z","tries":[{"requested_at":"2026-03-03T01:00:01.449179Z","gateway_ref":"tpay-1","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.505046+00', NULL, NULL),
	(34, '6e12a2a6-f9dd-45db-819f-ba5015713f91', 'events', 'payment:toss:declined', 'payment.failed', '{"type":"payment.failed","timestamp":"2026-03-03T01:00:01.518981Z","data":{"gateway":"toss","order_id":"declined","amount":48000,"currency":"KRW","status":"failed","origin":"checkout","requested_at":"2026-03-03T01:00:01.450746Z","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.518981Z","tries":[{"requested_at":"2026-03-03T01:00:01.450746Z","amount":48000,"status":"failed"}],"cancelling":false}}', '2026-03-03 01:00:01.518981+00', NULL, NULL),
	(35, '410b0239-c3cd-4411-9081-a3ad2bd4fcda', 'events', 'payment:toss:other-amount', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.518981Z","data":{"id":1,"version":1,"kind":"payment_mismatch","topic":"payment","source":"toss","reference":"other-amount","status":"open","code":"DONE","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"other-amount","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.464891Z"},"outside":{"status":"approved","reference":"other-amount","money":{"amount":4800,"currency":"KRW"},"at":"2026-03-03T01:00:01Z","provider_ref":"tpay-7"}},"actions":["book_outside","mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:01.518981Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.518981+00', NULL, NULL),
	(36, '27624dbe-79ea-4f5c-9a6f-1256b03a0528', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":1,"version":1,"kind":"payment_mismatch","topic":"payment","source":"toss","reference":"other-amount","status":"open","code":"DONE","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"other-amount","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.464891Z"},"outside":{"status":"approved","reference":"other-amount","money":{"amount":4800,"currency":"KRW"},"at":"2026-03-03T01:00:01Z","provider_ref":"tpay-7"}},"actions":["book_outside","mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:01.518981Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.518981+00', NULL, NULL),
	(37, '21463456-bb9f-4a11-8ed8-04aa93c4725e', 'events', 'payment:toss:paid-after-all', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.518981Z","data":{"id":2,"version":1,"kind":"approved_after_failed","topic":"payment","source":"toss","reference":"paid-after-all","status":"open","code":"DONE","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"failed","reference":"paid-after-all","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.468089Z"},"outside":{"status":"approved","reference":"paid-after-all","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01Z","provider_ref":"tpay-8"}},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:01.518981Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.518981+00', NULL, NULL),
	(38, '314e1173-ecc5-4f13-b83b-d91b7eb24d6d', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":2,"version":1,"kind":"approved_after_failed","topic":"payment","source":"toss","reference":"paid-after-all","status":"open","code":"DONE","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"failed","reference":"paid-after-all","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.468089Z"},"outside":{"status":"approved","reference":"paid-after-all","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01Z","provider_ref":"tpay-8"}},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:01.518981Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.518981+00', NULL, NULL),
	(39, '056a56ce-66e4-4c8c-a3f6-9e5096bffa8f', 'events', 'payment:toss:refunded', 'payment.refunded', '{"type":"payment.refunded","timestamp":"2026-03-03T01:00:01.518981Z","data":{"gateway":"toss","order_id":"refunded","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.460477Z","approved_at":"2026-03-03T01:00:01.460477Z","gateway_ref":"tpay-4","cancelled_amount":8000,"cancelled_at":"2026-03-03T01:00:01Z","attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.460477Z","tries":[{"requested_at":"2026-03-03T01:00:01.460477Z","gateway_ref":"tpay-4","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.518981+00', NULL, NULL),
	(13, '555ba8fe-571f-4080-adf3-6373e667fe9f', 'events', 'payment:portone:silent-9', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.111231Z","data":{"gateway":"portone","order_id":"silent-9","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.00002Z","approved_at":"2026-03-03T01:00:00.999694Z","gateway_ref":"attempt-10","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.111231Z","tries":[{"requested_at":"2026-03-03T01:00:01.00002Z","gateway_ref":"attempt-10","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.111231+00', '2026-03-03 01:00:01.201936+00', NULL),
	(18, 'cb6ace54-5067-424e-a1c8-31b5e317d37c', 'events', 'payment:portone:silent-14', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.123609Z","data":{"gateway":"portone","order_id":"silent-14","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.005454Z","approved_at":"2026-03-03T01:00:01.005156Z","gateway_ref":"attempt-15","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.123609Z","tries":[{"requested_at":"2026-03-03T01:00:01.005454Z","gateway_ref":"attempt-15","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.123609+00', '2026-03-03 01:00:01.231414+00', NULL),
	(19, '749829b5-61ec-489a-9ab0-2d9ff3f0eb71', 'events', 'payment:portone:silent-16', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.123609Z","data":{"gateway":"portone","order_id":"silent-16","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.007938Z","approved_at":"2026-03-03T01:00:01.007646Z","gateway_ref":"attempt-17","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.123609Z","tries":[{"requested_at":"2026-03-03T01:00:01.007938Z","gateway_ref":"attempt-17","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.123609+00', '2026-03-03 01:00:01.231414+00', NULL),
	(20, '4841301c-e823-4f39-a559-fa57e72f3eb2', 'events', 'payment:portone:silent-17', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.123609Z","data":{"gateway":"portone","order_id":"silent-17","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.008957Z","approved_at":"2026-03-03T01:00:01.008699Z","gateway_ref":"attempt-18","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.123609Z","tries":[{"requested_at":"2026-03-03T01:00:01.008957Z","gateway_ref":"attempt-18","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.123609+00', '2026-03-03 01:00:01.231414+00', NULL),
	(21, '1a56315a-49c8-4dc5-a9ea-85027a566408', 'events', 'payment:portone:silent-18', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.123609Z","data":{"gateway":"portone","order_id":"silent-18","amount":1000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.010001Z","approved_at":"2026-03-03T01:00:01.009648Z","gateway_ref":"attempt-19","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.123609Z","tries":[{"requested_at":"2026-03-03T01:00:01.010001Z","gateway_ref":"attempt-19","amount":1000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.123609+00', '2026-03-03 01:00:01.231414+00', NULL),
	(24, '28db705c-878f-47dc-8dd0-5d4ef34ff1e6', 'events', 'payment:toss:event-refused', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.280088Z","data":{"gateway":"toss","order_id":"event-refused","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.280088Z","approved_at":"2026-03-03T01:00:01.280088Z","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.280088Z","tries":[{"requested_at":"2026-03-03T01:00:01.280088Z","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.280088+00', NULL, NULL),
	(26, 'e7059b05-c203-4ef2-85ef-9a155defea34', 'events', 'payment:toss:cancelled', 'payment.cancelled', '{"type":"payment.cancelled","timestamp":"2026-03-03T01:00:01.45376Z","data":{"gateway":"toss","order_id":"cancelled","amount":48000,"currency":"KRW","status":"cancelled","origin":"checkout","requested_at":"2026-03-03T01:00:01.45376Z","approved_at":"2026-03-03T01:00:01.45376Z","cancelled_amount":48000,"cancelled_at":"2026-03-03T01:00:01.45376Z","attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.45376Z","tries":[{"requested_at":"2026-03-03T01:00:01.45376Z","amount":48000,"status":"cancelled"}],"cancelling":false}}', '2026-03-03 01:00:01.45376+00', NULL, NULL),
	(27, '5fc7edd3-bfda-4b02-9ce7-37b255318e17', 'events', 'payment:toss:refunded', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.460477Z","data":{"gateway":"toss","order_id":"refunded","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.460477Z","approved_at":"2026-03-03T01:00:01.460477Z","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.460477Z","tries":[{"requested_at":"2026-03-03T01:00:01.460477Z","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.460477+00', NULL, NULL),
	(28, '6a578336-00bc-4eba-9e6c-6d8777d80c22', 'events', 'payment:toss:paid-after-all', 'payment.failed', '{"type":"payment.failed","timestamp":"2026-03-03T01:00:01.468089Z","data":{"gateway":"toss","order_id":"paid-after-all","amount":48000,"currency":"KRW","status":"failed","origin":"checkout","requested_at":"2026-03-03T01:00:01.468089Z","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.468089Z","tries":[{"requested_at":"2026-03-03T01:00:01.468089Z","amount":48000,"status":"failed"}],"cancelling":false}}', '2026-03-03 01:00:01.468089+00', NULL, NULL),
	(29, '708d9e35-7616-4f59-813f-2ee2f541b6d1', 'events', 'payment:toss:taken-back', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.472568Z","data":{"gateway":"toss","order_id":"taken-back","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.472568Z","approved_at":"2026-03-03T01:00:01.472568Z","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.472568Z","tries":[{"requested_at":"2026-03-03T01:00:01.472568Z","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.472568+00', NULL, NULL),
	(30, '0335a449-22e0-4038-8d13-ad7070eb7ec1', 'events', 'payment:toss:lower-refund', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.473956Z","data":{"gateway":"toss","order_id":"lower-refund","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.473956Z","approved_at":"2026-03-03T01:00:01.473956Z","cancelled_amount":8000,"cancelled_at":"2026-03-03T01:00:01.473956Z","attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.473956Z","tries":[{"requested_at":"2026-03-03T01:00:01.473956Z","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.473956+00', NULL, NULL),
	(31, '4ffd8e5f-64aa-4675-8556-e69c8e9e81b8', 'events', 'payment:toss:lower-refund', 'payment.refunded', '{"type":"payment.refunded","timestamp":"2026-03-03T01:00:01.473956Z","data":{"gateway":"toss","order_id":"lower-refund","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.473956Z","approved_at":"2026-03-03T01:00:01.473956Z","cancelled_amount":8000,"cancelled_at":"2026-03-03T01:00:01.473956Z","attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.473956Z","tries":[{"requested_at":"2026-03-03T01:00:01.473956Z","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.473956+00', NULL, NULL),
	(32, 'f745928e-bbe7-4123-84bb-da954635a701', 'events', 'payment:stripe:dollars', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.489917Z","data":{"gateway":"stripe","order_id":"dollars","amount":1250,"currency":"USD","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.489917Z","approved_at":"2026-03-03T01:00:01.489917Z","gateway_ref":"pi_1","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.489917Z","tries":[{"requested_at":"2026-03-03T01:00:01.489917Z","gateway_ref":"pi_1","amount":1250,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.489917+00', NULL, NULL),
	(51, 'c529679d-371f-4112-ac9d-725264a43ac3', 'events', 'payment:toss:decided', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.880919Z","data":{"gateway":"toss","order_id":"decided","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.462343Z","approved_at":"2026-03-03T01:00:01.462343Z","gateway_ref":"pay-7","cancelled_amount":0,"attempts":3,"in_review":false,"settled_by":"person","settled_at":"2026-03-03T01:00:01.880919Z","tries":[{"requested_at":"2026-03-03T01:00:01.462343Z","gateway_ref":"pay-7","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.880919+00', NULL, NULL),
	(54, 'c93ca989-11d1-446f-8fc0-a5e468c6dcf2', 'events', 'advance:collection:a-adjusted', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:02.097029Z","data":{"id":"a-adjusted","seller_id":"s-adjusted","amount":90000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"open","collected_amount":10000,"reduced_amount":0,"written_off_amount":0,"outstanding":80000,"owed_to_seller":0,"in_review":false,"movement":"repayment","movement_amount":10000}}', '2026-03-03 01:00:02.097029+00', NULL, NULL),
	(55, 'e2f5d122-c3df-479c-8068-1eeeac5c4c7f', 'events', 'advance:collection:a-adjusted', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:02.109155Z","data":{"id":"a-adjusted","seller_id":"s-adjusted","amount":90000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"open","collected_amount":10000,"reduced_amount":5000,"written_off_amount":0,"outstanding":75000,"owed_to_seller":0,"in_review":false,"movement":"reduction","movement_amount":5000}}', '2026-03-03 01:00:02.109155+00', NULL, NULL),
	(56, '35b0486c-d810-4d0d-bbf1-08cb92d14bc0', 'events', 'advance:collection:a-adjusted', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:02.116698Z","data":{"id":"a-adjusted","seller_id":"s-adjusted","amount":90000,"fee":0,"currency":"KRW","due_on":"2026-04-01","status":"open","collected_amount":10000,"reduced_amount":5000,"written_off_amount":0,"outstanding":75000,"owed_to_seller":0,"in_review":false}}', '2026-03-03 01:00:02.116698+00', NULL, NULL),
	(57, 'e6fd3799-d580-4e29-821b-36f96866792f', 'events', 'advance:collection:a-written-off', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:02.129446Z","data":{"id":"a-written-off","seller_id":"s-written-off","amount":7000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"written_off","collected_amount":0,"reduced_amount":0,"written_off_amount":7000,"outstanding":0,"owed_to_seller":0,"in_review":false,"movement":"write_off","movement_amount":7000}}', '2026-03-03 01:00:02.129446+00', NULL, NULL),
	(70, '085b10fd-3630-440a-ab9c-bb8d024f9500', 'events', 'advance:collection:a-excess', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:02.531063Z","data":{"id":"a-excess","seller_id":"s-excess","amount":52000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":52000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":30000,"in_review":true,"movement":"repayment","movement_amount":30000}}', '2026-03-03 01:00:02.531063+00', NULL, NULL),
	(71, '0b138a5e-c587-4e78-8bee-e28a985d0498', 'events', 'excess:collection:a-excess', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:02.531063Z","data":{"id":9,"version":1,"kind":"excess_collected","topic":"excess","source":"collection","reference":"a-excess","status":"open","code":"","amount":30000,"currency":"KRW","evidence":{"ours":{"status":"owed_to_seller","reference":"s-excess","money":{"amount":30000,"currency":"KRW"}}},"actions":["mark_paid_back"],"opened_at":"2026-03-03T01:00:02.531063Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:02.531063+00', NULL, NULL),
	(72, '9faec130-7bd9-448f-ac84-86e7f95c3b0a', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":9,"version":1,"kind":"excess_collected","topic":"excess","source":"collection","reference":"a-excess","status":"open","code":"","amount":30000,"currency":"KRW","evidence":{"ours":{"status":"owed_to_seller","reference":"s-excess","money":{"amount":30000,"currency":"KRW"}}},"actions":["mark_paid_back"],"opened_at":"2026-03-03T01:00:02.531063Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:02.531063+00', NULL, NULL),
	(82, '62c49b57-2fe9-4a94-ac5d-79866fd6cc8f', 'events', 'advance:collection:a-doubtful', 'withdrawal.failed', '{"type":"withdrawal.failed","timestamp":"2026-03-03T01:31:03.26Z","data":{"reference":"Z33TQP957W","bank":"main","advance_id":"a-doubtful","seller_id":"s-doubtful","amount":15000,"currency":"KRW","day":"2026-03-03","status":"failed","code":"A0310","send_code":"no_answer","bank_ref":"M000000001UPUDLHZKO5","planned_at":"2026-03-03T01:00:02.731854Z","sent_at":"2026-03-03T01:00:02.798443Z","in_review":false,"next_try_on":"2026-03-04"}}', '2026-03-03 01:31:03.26+00', NULL, NULL),
	(83, '131ab93e-f4a5-495c-9eea-9f9d57ea2d1d', 'events', 'advance:collection:a-late', 'withdrawal.failed', '{"type":"withdrawal.failed","timestamp":"2026-03-03T01:31:03.27718Z","data":{"reference":"ZQK5GN2ZZC","bank":"main","advance_id":"a-late","seller_id":"s-late","amount":16000,"currency":"KRW","day":"2026-03-03","status":"failed","code":"A0310","send_code":"no_answer","bank_ref":"M000000001UIACG4WX54","planned_at":"2026-03-03T01:00:02.881842Z","sent_at":"2026-03-03T01:00:02.992076Z","in_review":false,"next_try_on":"2026-03-04"}}', '2026-03-03 01:31:03.27718+00', NULL, NULL),
	(121, '5390b067-a217-4eca-986c-c82654b9598f', 'alerts', 'second_operator:collection', 'second_operator', '{"kind":"second_operator","source":"collection","review":{"id":25,"version":1,"kind":"run_above_limit","topic":"run","source":"collection","reference":"2026-03-05","status":"open","code":"","amount":3085000,"currency":"KRW","evidence":{"ours":{"status":"planned","money":{"amount":3000000,"currency":"KRW"},"count":1},"outside":{"status":"max_run_total","money":{"amount":3000000,"currency":"KRW"}}},"actions":["approve","reject"],"opened_at":"2026-03-05T01:00:00.708659Z","pending":{"review_id":25,"version":1,"reference":"2026-03-05","action":"approve","reason":"checked with the provider","decided_by":"operator-1","decided_at":"2026-03-05T01:00:00.738075Z"},"needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-05 01:00:00.738075+00', NULL, NULL),
	(131, '9434c9b2-69ff-4666-9492-07d12947dbec', 'events', 'advance:collection:a-returned', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-05T02:01:02.981356Z","data":{"id":"a-returned","seller_id":"s-returned","amount":51000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"open","collected_amount":0,"reduced_amount":0,"written_off_amount":0,"outstanding":51000,"owed_to_seller":0,"retry_on":"2026-03-06","in_review":false,"movement":"return","movement_amount":-51000,"withdrawal":"ZJM37HADY4"}}', '2026-03-05 02:01:02.981356+00', NULL, NULL),
	(40, '2a2c1346-1a37-48fe-8b6b-78bf07cae464', 'events', 'payment:toss:taken-back', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.518981Z","data":{"id":3,"version":1,"kind":"approval_taken_back","topic":"payment","source":"toss","reference":"taken-back","status":"open","code":"ABORTED","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"taken-back","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.472568Z"},"outside":{"status":"failed","reference":"taken-back","money":{"amount":48000,"currency":"KRW"},"provider_ref":"tpay-9"}},"actions":["reverse_ours","accept"],"opened_at":"2026-03-03T01:00:01.518981Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.518981+00', NULL, NULL),
	(41, '21e4dfb9-dca4-49b2-9038-fc2aab8df1b5', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":3,"version":1,"kind":"approval_taken_back","topic":"payment","source":"toss","reference":"taken-back","status":"open","code":"ABORTED","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"taken-back","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.472568Z"},"outside":{"status":"failed","reference":"taken-back","money":{"amount":48000,"currency":"KRW"},"provider_ref":"tpay-9"}},"actions":["reverse_ours","accept"],"opened_at":"2026-03-03T01:00:01.518981Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.518981+00', NULL, NULL),
	(42, '0a7e8b43-1ce0-4f21-a9f4-590627ef2b9b', 'events', 'payment:toss:lower-refund', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.533467Z","data":{"id":4,"version":1,"kind":"refund_mismatch","topic":"payment","source":"toss","reference":"lower-refund","status":"open","code":"PARTIAL_CANCELED","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"lower-refund","money":{"amount":48000,"currency":"KRW"},"refunded":8000,"at":"2026-03-03T01:00:01.473956Z","provider_ref":"tpay-10"},"outside":{"status":"approved","reference":"lower-refund","money":{"amount":48000,"currency":"KRW"},"refunded":3000,"at":"2026-03-03T01:00:01Z","provider_ref":"tpay-10"}},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:01.533467Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.533467+00', NULL, NULL),
	(43, '699950cc-8c3d-48ce-8fc6-104c96ccfd89', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":4,"version":1,"kind":"refund_mismatch","topic":"payment","source":"toss","reference":"lower-refund","status":"open","code":"PARTIAL_CANCELED","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"lower-refund","money":{"amount":48000,"currency":"KRW"},"refunded":8000,"at":"2026-03-03T01:00:01.473956Z","provider_ref":"tpay-10"},"outside":{"status":"approved","reference":"lower-refund","money":{"amount":48000,"currency":"KRW"},"refunded":3000,"at":"2026-03-03T01:00:01Z","provider_ref":"tpay-10"}},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:01.533467Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.533467+00', NULL, NULL),
	(44, 'ff6c8b0f-dc62-4a14-b6a6-aacb2e922e5d', 'alerts', 'outage:events', 'outage_began', '{"kind":"outage_began","source":"events","outage":{"source":"events","kind":"unavailable","cause":"HTTP 502","since":"2026-03-03T01:00:01.684176Z"}}', '2026-03-03 01:00:01.684176+00', NULL, NULL),
	(45, '5e4c020c-5a09-4442-8758-b6e288331d55', 'events', 'payment:toss:unresolved', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.704633Z","data":{"id":5,"version":1,"kind":"unresolved_payment","topic":"payment","source":"toss","reference":"unresolved","status":"open","code":"IN_PROGRESS","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"unresolved","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.463508Z"},"outside":{"status":"pending","at":"2026-03-03T01:00:01.697012Z"},"cause":"no final answer: pending IN_PROGRESS","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:01.704633Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.704633+00', NULL, NULL),
	(46, '8ac4722f-cf0b-4054-a875-9e8d1a00a1f0', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":5,"version":1,"kind":"unresolved_payment","topic":"payment","source":"toss","reference":"unresolved","status":"open","code":"IN_PROGRESS","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"unresolved","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.463508Z"},"outside":{"status":"pending","at":"2026-03-03T01:00:01.697012Z"},"cause":"no final answer: pending IN_PROGRESS","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:01.704633Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.704633+00', NULL, NULL),
	(47, '688c2df6-40f2-46a1-a0c9-61674602b57a', 'events', 'payment:portone:large', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.780855Z","data":{"id":6,"version":1,"kind":"unresolved_payment","topic":"payment","source":"portone","reference":"large","status":"open","code":"READY","amount":2000000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"large","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-03T01:00:01.488708Z"},"outside":{"status":"pending","at":"2026-03-03T01:00:01.779311Z"},"cause":"no final answer: pending READY","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:01.780855Z","needs_second_operator":["mark_succeeded","mark_failed"],"decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.780855+00', NULL, NULL),
	(48, 'fddb4917-4952-4ba1-98a2-51f6fb059553', 'alerts', 'review:portone', 'review', '{"kind":"review","source":"portone","review":{"id":6,"version":1,"kind":"unresolved_payment","topic":"payment","source":"portone","reference":"large","status":"open","code":"READY","amount":2000000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"large","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-03T01:00:01.488708Z"},"outside":{"status":"pending","at":"2026-03-03T01:00:01.779311Z"},"cause":"no final answer: pending READY","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:01.780855Z","needs_second_operator":["mark_succeeded","mark_failed"],"decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.780855+00', NULL, NULL),
	(49, '8a6035c5-0757-4483-a3c2-558a96335273', 'events', 'payment:toss:decided', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.789289Z","data":{"id":7,"version":1,"kind":"unresolved_payment","topic":"payment","source":"toss","reference":"decided","status":"open","code":"IN_PROGRESS","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"decided","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.462343Z"},"outside":{"status":"pending","at":"2026-03-03T01:00:01.787371Z"},"cause":"no final answer: pending IN_PROGRESS","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:01.789289Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.789289+00', NULL, NULL),
	(50, '0173b7a9-cc20-45d1-b226-7c1320aa441a', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":7,"version":1,"kind":"unresolved_payment","topic":"payment","source":"toss","reference":"decided","status":"open","code":"IN_PROGRESS","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"decided","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.462343Z"},"outside":{"status":"pending","at":"2026-03-03T01:00:01.787371Z"},"cause":"no final answer: pending IN_PROGRESS","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:01.789289Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.789289+00', NULL, NULL),
	(58, '1846796b-14a9-4165-aa2f-66860a788e9d', 'alerts', 'outage:alerts', 'outage_began', '{"kind":"outage_began","source":"alerts","outage":{"source":"alerts","kind":"unavailable","cause":"HTTP 502","since":"2026-03-03T01:00:02.262532Z"}}', '2026-03-03 01:00:02.262532+00', NULL, NULL),
	(53, 'dda39bba-a018-402e-9f88-58fe7dd7ffac', 'alerts', 'bad_task:toss', 'bad_task', '{"kind":"bad_task","source":"toss","subject":"e3b52ee4-32af-4f50-9cff-b4cf558e6445","cause":"report of \"no-amount\": gateway: \"\" is not one of the configured gateways [\"nicepay\" \"portone\" \"stripe\" \"toss\"]"}', '2026-03-03 01:00:02.071635+00', NULL, NULL),
	(59, 'c8b1c531-9b7a-445f-8b6c-e2951f10f709', 'events', 'advance:collection:a-closed', 'withdrawal.failed', '{"type":"withdrawal.failed","timestamp":"2026-03-03T01:00:02.358738Z","data":{"reference":"Z7BG7RJRQX","bank":"main","advance_id":"a-closed","seller_id":"s-closed","amount":12000,"currency":"KRW","day":"2026-03-03","status":"failed","refusal":"bad_account","code":"A0002/415","send_code":"A0002/415","bank_ref":"M000000001UOP9BI43NH","planned_at":"2026-03-03T01:00:02.238036Z","sent_at":"2026-03-03T01:00:02.351693Z","in_review":false}}', '2026-03-03 01:00:02.358738+00', NULL, NULL),
	(60, 'cd1d108f-25e7-4cda-b1a4-2c618c22ae09', 'events', 'advance:collection:a-closed', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:02.358738Z","data":{"id":8,"version":1,"kind":"collection_refused","topic":"advance","source":"collection","reference":"a-closed","status":"open","code":"A0002/415","amount":12000,"currency":"KRW","evidence":{"ours":{"status":"open","reference":"s-closed","money":{"amount":12000,"currency":"KRW"}},"outside":{"status":"bad_account","money":{"amount":12000,"currency":"KRW"},"at":"2026-03-03T01:00:02.358738Z"},"attempts":1},"actions":["collect_again","write_off"],"opened_at":"2026-03-03T01:00:02.358738Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:02.358738+00', NULL, NULL),
	(61, '3644e1f0-78d8-4921-82ef-ed9b6cc03e73', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":8,"version":1,"kind":"collection_refused","topic":"advance","source":"collection","reference":"a-closed","status":"open","code":"A0002/415","amount":12000,"currency":"KRW","evidence":{"ours":{"status":"open","reference":"s-closed","money":{"amount":12000,"currency":"KRW"}},"outside":{"status":"bad_account","money":{"amount":12000,"currency":"KRW"},"at":"2026-03-03T01:00:02.358738Z"},"attempts":1},"actions":["collect_again","write_off"],"opened_at":"2026-03-03T01:00:02.358738Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:02.358738+00', NULL, NULL),
	(62, '50e0b246-a85a-48d6-8588-194b5d63bffd', 'events', 'advance:collection:a-no-funds', 'withdrawal.failed', '{"type":"withdrawal.failed","timestamp":"2026-03-03T01:00:02.416333Z","data":{"reference":"ZJ6B85KF5X","bank":"main","advance_id":"a-no-funds","seller_id":"s-no-funds","amount":11000,"currency":"KRW","day":"2026-03-03","status":"failed","refusal":"no_funds","code":"A0002/453","send_code":"A0002/453","bank_ref":"M000000001UPV3Q63BYU","planned_at":"2026-03-03T01:00:02.238036Z","sent_at":"2026-03-03T01:00:02.38664Z","in_review":false,"next_try_on":"2026-03-04"}}', '2026-03-03 01:00:02.416333+00', NULL, NULL),
	(64, '96099022-c525-4d5d-a86f-27040efb3360', 'events', 'advance:collection:a-excess', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:02.470508Z","data":{"id":"a-excess","seller_id":"s-excess","amount":52000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":52000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false,"movement":"collection","movement_amount":52000,"withdrawal":"Z9ESACBQFG"}}', '2026-03-03 01:00:02.470508+00', NULL, NULL),
	(66, '8bb4d285-2bb8-49c5-a0a6-a10af09d1132', 'events', 'advance:collection:a-twice', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:02.496799Z","data":{"id":"a-twice","seller_id":"s-twice","amount":53000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":53000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false,"movement":"collection","movement_amount":53000,"withdrawal":"ZMXV8GVM1R"}}', '2026-03-03 01:00:02.496799+00', NULL, NULL),
	(76, '6e7bec33-a548-40c2-aaa7-441a90c7ca62', 'events', 'withdrawal:main:Z33TQP957W', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:31:03.210932Z","data":{"id":10,"version":1,"kind":"unresolved_withdrawal","topic":"withdrawal","source":"main","reference":"Z33TQP957W","status":"open","code":"A0310","amount":15000,"currency":"KRW","evidence":{"ours":{"status":"sending","reference":"a-doubtful","money":{"amount":15000,"currency":"KRW"},"at":"2026-03-03T01:00:02.798443Z","provider_ref":"M000000001UPUDLHZKO5"},"outside":{"status":"not_found","at":"2026-03-03T01:31:03.203449Z"},"cause":"no final answer: not_found A0310","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:31:03.210932Z","decisions":[],"precedents":[]}}', '2026-03-03 01:31:03.210932+00', NULL, NULL),
	(77, '99cdfe52-6ef3-4149-8583-8364553f29c6', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":10,"version":1,"kind":"unresolved_withdrawal","topic":"withdrawal","source":"main","reference":"Z33TQP957W","status":"open","code":"A0310","amount":15000,"currency":"KRW","evidence":{"ours":{"status":"sending","reference":"a-doubtful","money":{"amount":15000,"currency":"KRW"},"at":"2026-03-03T01:00:02.798443Z","provider_ref":"M000000001UPUDLHZKO5"},"outside":{"status":"not_found","at":"2026-03-03T01:31:03.203449Z"},"cause":"no final answer: not_found A0310","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:31:03.210932Z","decisions":[],"precedents":[]}}', '2026-03-03 01:31:03.210932+00', NULL, NULL),
	(78, '19ef7422-ca90-4ef7-bb92-c9791c1cdb4a', 'events', 'withdrawal:main:ZSJETY8BP2', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:31:03.21643Z","data":{"id":11,"version":1,"kind":"unresolved_withdrawal","topic":"withdrawal","source":"main","reference":"ZSJETY8BP2","status":"open","code":"A0310","amount":14000,"currency":"KRW","evidence":{"ours":{"status":"sending","reference":"a-unresolved","money":{"amount":14000,"currency":"KRW"},"at":"2026-03-03T01:00:02.806792Z","provider_ref":"M000000001UHSZ8B06C5"},"outside":{"status":"not_found","at":"2026-03-03T01:31:03.210017Z"},"cause":"no final answer: not_found A0310","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:31:03.21643Z","decisions":[],"precedents":[]}}', '2026-03-03 01:31:03.21643+00', NULL, NULL),
	(79, '4051b221-abe8-4a3e-b636-9a6c5d0a45a2', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":11,"version":1,"kind":"unresolved_withdrawal","topic":"withdrawal","source":"main","reference":"ZSJETY8BP2","status":"open","code":"A0310","amount":14000,"currency":"KRW","evidence":{"ours":{"status":"sending","reference":"a-unresolved","money":{"amount":14000,"currency":"KRW"},"at":"2026-03-03T01:00:02.806792Z","provider_ref":"M000000001UHSZ8B06C5"},"outside":{"status":"not_found","at":"2026-03-03T01:31:03.210017Z"},"cause":"no final answer: not_found A0310","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:31:03.21643Z","decisions":[],"precedents":[]}}', '2026-03-03 01:31:03.21643+00', NULL, NULL),
	(84, 'ea49b871-8323-4fb6-abd1-8c2e58333bc7', 'alerts', 'outage:stripe', 'outage_began', '{"kind":"outage_began","source":"stripe","outage":{"source":"stripe","kind":"unavailable","cause":"HTTP 500","since":"2026-03-03T01:31:03.384295Z"}}', '2026-03-03 01:31:03.384295+00', NULL, NULL),
	(63, '6e53ea2b-f179-42c5-9aef-9fcaab946be7', 'events', 'advance:collection:a-collected', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:02.46691Z","data":{"id":"a-collected","seller_id":"s-collected","amount":50000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":50000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false,"movement":"collection","movement_amount":50000,"withdrawal":"Z7W0R4X08Q"}}', '2026-03-03 01:00:02.46691+00', NULL, NULL),
	(65, '9b6acf24-c97d-45bf-89bc-adf08d57b578', 'events', 'advance:collection:a-returned', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:02.492105Z","data":{"id":"a-returned","seller_id":"s-returned","amount":51000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":51000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false,"movement":"collection","movement_amount":51000,"withdrawal":"ZJM37HADY4"}}', '2026-03-03 01:00:02.492105+00', NULL, NULL),
	(67, 'a7416f20-f48a-4663-a85a-e2b85e317870', 'events', 'advance:collection:a-given-back', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:02.496755Z","data":{"id":"a-given-back","seller_id":"s-given-back","amount":54000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":54000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false,"movement":"collection","movement_amount":54000,"withdrawal":"ZGS7V1HWZM"}}', '2026-03-03 01:00:02.496755+00', NULL, NULL),
	(68, 'fdce9875-fea0-44a5-bb39-3d9c7664144d', 'events', 'advance:collection:a-large', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:02.496826Z","data":{"id":"a-large","seller_id":"s-large","amount":2000000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":2000000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false,"movement":"collection","movement_amount":2000000,"withdrawal":"ZJ3MBZVB0M"}}', '2026-03-03 01:00:02.496826+00', NULL, NULL),
	(73, '5cc0afb6-fefd-472a-bd48-6d4476a7b4a8', 'events', 'advance:collection:a-posted-late', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:02.729002Z","data":{"id":"a-posted-late","seller_id":"s-posted-late","amount":13000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":13000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false,"movement":"collection","movement_amount":13000,"withdrawal":"ZJZ4765QX2"}}', '2026-03-03 01:00:02.729002+00', NULL, NULL),
	(74, '78eb0264-9276-42ec-831b-36cf299e38ea', 'alerts', 'collected:main', 'collected', '{"kind":"collected","source":"main","run":{"day":"2026-03-03","currency":"KRW","collected":{"count":7,"amount":2273000},"refused":{"bad_account":{"count":1,"amount":12000},"no_funds":{"count":1,"amount":11000}},"unclear":{"count":3,"amount":45000},"unbooked":{"count":1,"amount":55000},"failed":{"count":0,"amount":0},"returned":{"count":0,"amount":0},"unsent":{"count":0,"amount":0}}}', '2026-03-03 01:31:03.165357+00', NULL, NULL),
	(80, 'bdc3dbaa-1845-4e54-a283-cf343994e5f0', 'events', 'withdrawal:main:ZQK5GN2ZZC', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:31:03.220767Z","data":{"id":12,"version":1,"kind":"unresolved_withdrawal","topic":"withdrawal","source":"main","reference":"ZQK5GN2ZZC","status":"open","code":"A0310","amount":16000,"currency":"KRW","evidence":{"ours":{"status":"sending","reference":"a-late","money":{"amount":16000,"currency":"KRW"},"at":"2026-03-03T01:00:02.992076Z","provider_ref":"M000000001UIACG4WX54"},"outside":{"status":"not_found","at":"2026-03-03T01:31:03.216816Z"},"cause":"no final answer: not_found A0310","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:31:03.220767Z","decisions":[],"precedents":[]}}', '2026-03-03 01:31:03.220767+00', NULL, NULL),
	(81, 'd1d8ca16-95bc-43e2-9c93-6f16d06d7e54', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":12,"version":1,"kind":"unresolved_withdrawal","topic":"withdrawal","source":"main","reference":"ZQK5GN2ZZC","status":"open","code":"A0310","amount":16000,"currency":"KRW","evidence":{"ours":{"status":"sending","reference":"a-late","money":{"amount":16000,"currency":"KRW"},"at":"2026-03-03T01:00:02.992076Z","provider_ref":"M000000001UIACG4WX54"},"outside":{"status":"not_found","at":"2026-03-03T01:31:03.216816Z"},"cause":"no final answer: not_found A0310","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:31:03.220767Z","decisions":[],"precedents":[]}}', '2026-03-03 01:31:03.220767+00', NULL, NULL),
	(99, 'ed759dfc-9c31-4c9f-aa7f-2ca288dee261', 'events', 'withdrawal:main:ZN6YNJAZYA', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:03.993952Z","data":{"id":15,"version":1,"kind":"unapplied_withdrawal","topic":"withdrawal","source":"main","reference":"ZN6YNJAZYA","status":"open","code":"A0000/000","amount":55000,"currency":"KRW","evidence":{"ours":{"status":"confirmed","reference":"a-unapplied","money":{"amount":55000,"currency":"KRW"},"at":"2026-03-03T01:00:02.424227Z","provider_ref":"M000000001UIPLBL3GOY"},"outside":{"status":"approved","at":"2026-03-03T01:00:02.513481Z"},"cause":"on_wallet_change failed for the seller s-unapplied, collection a-unapplied: ERROR: injected failure (SQLSTATE P0001)"},"actions":["mark_succeeded"],"opened_at":"2026-03-04T03:34:03.993952Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:03.993952+00', NULL, NULL),
	(100, 'a3701541-7b35-423e-9a10-b46a2d1ce2b3', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":15,"version":1,"kind":"unapplied_withdrawal","topic":"withdrawal","source":"main","reference":"ZN6YNJAZYA","status":"open","code":"A0000/000","amount":55000,"currency":"KRW","evidence":{"ours":{"status":"confirmed","reference":"a-unapplied","money":{"amount":55000,"currency":"KRW"},"at":"2026-03-03T01:00:02.424227Z","provider_ref":"M000000001UIPLBL3GOY"},"outside":{"status":"approved","at":"2026-03-03T01:00:02.513481Z"},"cause":"on_wallet_change failed for the seller s-unapplied, collection a-unapplied: ERROR: injected failure (SQLSTATE P0001)"},"actions":["mark_succeeded"],"opened_at":"2026-03-04T03:34:03.993952Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:03.993952+00', NULL, NULL),
	(103, '6fff5efd-03c2-4dda-a0b9-1c794104d4f9', 'events', 'difference_in:nicepay:accepted', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:04.220546Z","data":{"id":16,"version":1,"kind":"missing_in_ledger","topic":"difference_in","source":"nicepay","reference":"accepted","status":"open","code":"","amount":6000,"currency":"KRW","evidence":{"outside":{"money":{"amount":6000,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"signature":"1 6000 KRW 0 0  1772496000.000000"},"actions":["book_outside","pair","accept"],"opened_at":"2026-03-04T03:34:04.220546Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:04.220546+00', NULL, NULL),
	(104, '96927894-4e17-4570-89b0-dacd63339e4b', 'events', 'difference_in:nicepay:only-theirs', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:04.220546Z","data":{"id":17,"version":1,"kind":"missing_in_ledger","topic":"difference_in","source":"nicepay","reference":"only-theirs","status":"open","code":"","amount":5000,"currency":"KRW","evidence":{"outside":{"money":{"amount":5000,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"signature":"1 5000 KRW 0 0  1772496000.000000"},"actions":["book_outside","pair","accept"],"opened_at":"2026-03-04T03:34:04.220546Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:04.220546+00', NULL, NULL),
	(105, '67c5af79-72dc-4cbb-9bd4-c8d41dcd7df4', 'events', 'difference_in:nicepay:our-name', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:04.220546Z","data":{"id":18,"version":1,"kind":"missing_outside","topic":"difference_in","source":"nicepay","reference":"our-name","status":"open","code":"","amount":4000,"currency":"KRW","evidence":{"ours":{"status":"booked","money":{"amount":4000,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"signature":"0 0  1 4000 KRW 1772496000.000000"},"actions":["reverse_ours","accept"],"opened_at":"2026-03-04T03:34:04.220546Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:04.220546+00', NULL, NULL),
	(85, '66112545-49c4-4248-8f6a-d24e102c91d7', 'events', 'payment:stripe:in-outage', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T02:32:03.476095Z","data":{"id":13,"version":1,"kind":"unresolved_payment","topic":"payment","source":"stripe","reference":"in-outage","status":"open","code":"","amount":9000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"in-outage","money":{"amount":9000,"currency":"KRW"},"at":"2026-03-03T01:31:03.280812Z"},"cause":"unavailable: HTTP 500"},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T02:32:03.476095Z","decisions":[],"precedents":[]}}', '2026-03-03 02:32:03.476095+00', NULL, NULL),
	(86, 'be87a611-0454-4a4a-bd3d-ba523f56ca55', 'alerts', 'outage:stripe', 'outage_hand_over', '{"kind":"outage_hand_over","source":"stripe","outage":{"source":"stripe","kind":"unavailable","cause":"HTTP 500","since":"2026-03-03T01:31:03.384295Z"}}', '2026-03-03 02:32:03.476095+00', NULL, NULL),
	(87, 'ab6ad39f-2b85-4271-9d28-a69e0ce3878d', 'alerts', 'outage:stripe', 'outage_ended', '{"kind":"outage_ended","source":"stripe","count":1,"outage":{"source":"stripe","kind":"unavailable","cause":"HTTP 500","since":"2026-03-03T01:31:03.384295Z","until":"2026-03-03T02:34:03.586331Z"}}', '2026-03-03 02:34:03.586331+00', NULL, NULL),
	(88, '36fe958d-7243-4b4c-a22d-365eebfbbd49', 'events', 'payment:stripe:after-outage', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T02:34:03.588939Z","data":{"gateway":"stripe","order_id":"after-outage","amount":9000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T02:32:03.521563Z","approved_at":"2026-03-03T02:32:03Z","gateway_ref":"pi_sim2","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T02:34:03.588939Z","tries":[{"requested_at":"2026-03-03T02:32:03.521563Z","gateway_ref":"pi_sim2","amount":9000,"status":"approved"}],"cancelling":false}}', '2026-03-03 02:34:03.588939+00', NULL, NULL),
	(92, '58caf571-a041-42a0-9b58-b8a1b1f539fc', 'alerts', 'unsent:main', 'unsent', '{"kind":"unsent","source":"main","subject":"2026-03-03","cause":"collection is paused"}', '2026-03-04 03:34:03.798988+00', NULL, NULL),
	(95, '4e09dcec-97ce-4617-b9b2-3c753eec0985', 'alerts', 'reminder:', 'reminder', '{"kind":"reminder","waiting":[{"source":"toss","kind":"approval_taken_back","count":1,"amount":48000,"currency":"KRW","oldest":"2026-03-03T01:00:01.518981Z"},{"source":"toss","kind":"payment_mismatch","count":1,"amount":48000,"currency":"KRW","oldest":"2026-03-03T01:00:01.518981Z"},{"source":"toss","kind":"approved_after_failed","count":1,"amount":48000,"currency":"KRW","oldest":"2026-03-03T01:00:01.518981Z"},{"source":"toss","kind":"refund_mismatch","count":1,"amount":48000,"currency":"KRW","oldest":"2026-03-03T01:00:01.533467Z"},{"source":"toss","kind":"unresolved_payment","count":1,"amount":48000,"currency":"KRW","oldest":"2026-03-03T01:00:01.704633Z"},{"source":"portone","kind":"unresolved_payment","count":1,"amount":2000000,"currency":"KRW","oldest":"2026-03-03T01:00:01.780855Z"},{"source":"collection","kind":"collection_refused","count":1,"amount":12000,"currency":"KRW","oldest":"2026-03-03T01:00:02.358738Z"},{"source":"collection","kind":"excess_collected","count":1,"amount":30000,"currency":"KRW","oldest":"2026-03-03T01:00:02.531063Z"},{"source":"main","kind":"unresolved_withdrawal","count":1,"amount":14000,"currency":"KRW","oldest":"2026-03-03T01:31:03.21643Z"}]}', '2026-03-04 03:34:03.991158+00', NULL, NULL),
	(101, 'cc31091e-8196-4aa3-8d09-ef8c14790b04', 'alerts', 'broken_books:', 'broken_books', '{"kind":"broken_books","count":2,"discrepancies":[{"subject":"seller s-held","figure":"owed_to_seller","stored":1,"expected":0,"against":"the advances"},{"subject":"seller s-held","figure":"owed_to_seller","stored":1,"expected":0,"against":"the journal"}]}', '2026-03-04 03:34:04.025998+00', NULL, NULL),
	(90, 'adc6b42d-0ad3-46ed-b221-daeb35a20c43', 'events', 'payment:stripe:in-outage', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T02:34:03.637414Z","data":{"gateway":"stripe","order_id":"in-outage","amount":9000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:31:03.280812Z","approved_at":"2026-03-03T01:31:03Z","gateway_ref":"pi_sim1","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T02:34:03.637414Z","tries":[{"requested_at":"2026-03-03T01:31:03.280812Z","gateway_ref":"pi_sim1","amount":9000,"status":"approved"}],"cancelling":false}}', '2026-03-03 02:34:03.637414+00', NULL, NULL),
	(91, '31ea851a-3e39-47e3-8bb2-357c6ba91afa', 'alerts', 'pause:main', 'pause', '{"kind":"pause","source":"main","pause":{"bank":"main","paused_at":"2026-03-03T02:34:03.708219Z","paused_by":"operator-1","cause":"person","reason":"the bank announced maintenance"},"stop":{"by":"operator-1","cause":"person","reason":"the bank announced maintenance","at":"2026-03-03T02:34:03.708219Z"}}', '2026-03-03 02:34:03.708219+00', NULL, NULL),
	(94, 'be9aa366-1ec8-4b63-a95e-8eb3f55af0c8', 'alerts', 'collected:main', 'collected', '{"kind":"collected","source":"main","run":{"day":"2026-03-03","currency":"KRW","collected":{"count":7,"amount":2273000},"refused":{"bad_account":{"count":1,"amount":12000},"no_funds":{"count":1,"amount":11000}},"unclear":{"count":1,"amount":14000},"unbooked":{"count":1,"amount":55000},"failed":{"count":2,"amount":31000},"returned":{"count":0,"amount":0},"unsent":{"count":1,"amount":17000}}}', '2026-03-04 03:34:03.96535+00', NULL, NULL),
	(97, '539c426f-7a36-4103-a6fe-0f58123a3c56', 'events', 'withdrawal:main:ZQK5GN2ZZC', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:03.992119Z","data":{"id":14,"version":1,"kind":"late_success","topic":"withdrawal","source":"main","reference":"ZQK5GN2ZZC","status":"open","code":"A0000/000","amount":16000,"currency":"KRW","evidence":{"ours":{"status":"failed","reference":"a-late","money":{"amount":16000,"currency":"KRW"},"at":"2026-03-03T01:00:02.992076Z","provider_ref":"M000000001UIACG4WX54"},"outside":{"status":"approved","money":{"amount":16000,"currency":"KRW"}}},"actions":["book_outside","accept"],"opened_at":"2026-03-04T03:34:03.992119Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:03.992119+00', NULL, NULL),
	(98, '7df0c7f5-10e0-4647-a5a0-7fa2657cc112', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":14,"version":1,"kind":"late_success","topic":"withdrawal","source":"main","reference":"ZQK5GN2ZZC","status":"open","code":"A0000/000","amount":16000,"currency":"KRW","evidence":{"ours":{"status":"failed","reference":"a-late","money":{"amount":16000,"currency":"KRW"},"at":"2026-03-03T01:00:02.992076Z","provider_ref":"M000000001UIACG4WX54"},"outside":{"status":"approved","money":{"amount":16000,"currency":"KRW"}}},"actions":["book_outside","accept"],"opened_at":"2026-03-04T03:34:03.992119Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:03.992119+00', NULL, NULL),
	(102, 'a919eba3-a151-4e7d-acb5-28e1d8826977', 'alerts', 'pause:main', 'pause', '{"kind":"pause","source":"main","pause":{"bank":"main","paused_at":null,"paused_by":"operator-1","reason":"the maintenance is over"}}', '2026-03-04 03:34:04.103758+00', NULL, NULL),
	(115, 'be0d1134-3a2f-42d9-9a74-68bdcb37767d', 'events', 'advance:collection:a-no-funds', 'withdrawal.failed', '{"type":"withdrawal.failed","timestamp":"2026-03-05T01:00:00.187029Z","data":{"reference":"ZDDZHCMH0A","bank":"main","advance_id":"a-no-funds","seller_id":"s-no-funds","amount":11000,"currency":"KRW","day":"2026-03-05","status":"failed","refusal":"no_funds","code":"A0002/453","send_code":"A0002/453","bank_ref":"M000000001USAAD0NGMX","planned_at":"2026-03-05T01:00:00.059772Z","sent_at":"2026-03-05T01:00:00.178689Z","in_review":false,"next_try_on":"2026-03-09"}}', '2026-03-05 01:00:00.187029+00', NULL, NULL),
	(117, '65907321-75e2-438a-9616-73d191f10a3c', 'events', 'advance:collection:a-dropped', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-05T01:00:00.252231Z","data":{"id":"a-dropped","seller_id":"s-dropped","amount":17000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":17000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false,"movement":"collection","movement_amount":17000,"withdrawal":"ZDDMBFWN86"}}', '2026-03-05 01:00:00.252231+00', NULL, NULL),
	(106, 'f541d5e4-4e73-4b2f-8ee8-c812d694ed5d', 'events', 'difference_in:nicepay:their-name', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:04.220546Z","data":{"id":19,"version":1,"kind":"missing_in_ledger","topic":"difference_in","source":"nicepay","reference":"their-name","status":"open","code":"","amount":4000,"currency":"KRW","evidence":{"outside":{"money":{"amount":4000,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"partner":{"status":"booked","reference":"our-name","money":{"amount":4000,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"signature":"1 4000 KRW 0 0  1772496000.000000"},"actions":["pair","book_outside","accept"],"opened_at":"2026-03-04T03:34:04.220546Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:04.220546+00', NULL, NULL),
	(107, 'c0f419d0-e8ac-457c-96ec-43976bc20cb7', 'events', 'difference_in:nicepay:only-ours', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:04.220546Z","data":{"id":20,"version":1,"kind":"missing_outside","topic":"difference_in","source":"nicepay","reference":"only-ours","status":"open","code":"","amount":2000,"currency":"KRW","evidence":{"ours":{"status":"booked","money":{"amount":2000,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"signature":"0 0  1 2000 KRW 1772496000.000000"},"actions":["reverse_ours","accept"],"opened_at":"2026-03-04T03:34:04.220546Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:04.220546+00', NULL, NULL),
	(108, '7a328a5f-079c-4c93-9621-2a545dca5bf1', 'events', 'difference_in:nicepay:differs', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:04.220546Z","data":{"id":21,"version":1,"kind":"amount_mismatch","topic":"difference_in","source":"nicepay","reference":"differs","status":"open","code":"","amount":300,"currency":"KRW","evidence":{"ours":{"status":"booked","money":{"amount":3000,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"outside":{"money":{"amount":3300,"currency":"KRW"},"count":1,"at":"2026-03-03T00:00:00Z"},"signature":"1 3300 KRW 1 3000 KRW 1772496000.000000 1772496000.000000"},"actions":["book_outside","accept"],"opened_at":"2026-03-04T03:34:04.220546Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:04.220546+00', NULL, NULL),
	(109, '5c2d60a9-1aac-499a-b395-950980b25344', 'alerts', 'reconciled:nicepay', 'reconciled', '{"kind":"reconciled","source":"nicepay","report":{"source":"nicepay","date":"2026-03-03","result":"differences","totals":[{"currency":"KRW","outside":{"count":5,"amount":19300},"ledger":{"count":4,"amount":10000},"differences":{"count":1,"amount":9300},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":6,"awaited_count":0,"largest":[{"kind":"missing_in_ledger","class":"difference","reference":"accepted","movement":"in","outside_amount":6000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-03T00:00:00Z","review_id":16},{"kind":"missing_in_ledger","class":"difference","reference":"only-theirs","movement":"in","outside_amount":5000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-03T00:00:00Z","review_id":17},{"kind":"missing_outside","class":"difference","reference":"our-name","movement":"in","outside_amount":0,"ledger_amount":4000,"ledger_currency":"KRW","outside_count":0,"ledger_count":1,"ledger_at":"2026-03-03T00:00:00Z","review_id":18},{"kind":"missing_in_ledger","class":"difference","reference":"their-name","movement":"in","outside_amount":4000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-03T00:00:00Z","review_id":19},{"kind":"missing_outside","class":"difference","reference":"only-ours","movement":"in","outside_amount":0,"ledger_amount":2000,"ledger_currency":"KRW","outside_count":0,"ledger_count":1,"ledger_at":"2026-03-03T00:00:00Z","review_id":20}],"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":null,"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-04T03:34:04.220546Z"}}', '2026-03-04 03:34:04.220546+00', NULL, NULL),
	(110, 'd5af3046-0937-46d3-8215-982568e3e6bf', 'events', 'difference_in:main:ZN6YNJAZYA', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:04.986393Z","data":{"id":22,"version":1,"kind":"missing_in_ledger","topic":"difference_in","source":"main","reference":"ZN6YNJAZYA","status":"open","code":"대체","amount":55000,"currency":"KRW","evidence":{"outside":{"status":"대체","money":{"amount":55000,"currency":"KRW"},"count":1,"at":"2026-03-03T01:00:02Z","text":"ZN6YNJAZYA"},"signature":"1 55000 KRW 0 0  1772499602.000000"},"actions":["book_outside","pair","accept"],"opened_at":"2026-03-04T03:34:04.986393Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:04.986393+00', NULL, NULL),
	(111, '133367b3-7325-42b8-9e66-947055b6a4a7', 'events', 'difference_back:main:ZGS7V1HWZM', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:04.986393Z","data":{"id":23,"version":1,"kind":"unrecorded_reversal","topic":"difference_back","source":"main","reference":"ZGS7V1HWZM","status":"open","code":"대체","amount":54000,"currency":"KRW","evidence":{"outside":{"status":"대체","money":{"amount":-54000,"currency":"KRW"},"count":1,"at":"2026-03-03T01:00:02Z","text":"ZGS7V1HWZM"},"signature":"1 -54000 KRW 0 0  1772499602.000000"},"actions":["book_outside","pair","accept"],"opened_at":"2026-03-04T03:34:04.986393Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:04.986393+00', NULL, NULL),
	(112, '03d3d168-c675-452a-ab07-ce3b830d7bc6', 'events', 'difference_in:main:ZMXV8GVM1R', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T03:34:04.986393Z","data":{"id":24,"version":1,"kind":"duplicate","topic":"difference_in","source":"main","reference":"ZMXV8GVM1R","status":"open","code":"대체","amount":53000,"currency":"KRW","evidence":{"ours":{"status":"booked","money":{"amount":53000,"currency":"KRW"},"count":1,"at":"2026-03-03T01:00:02Z"},"outside":{"status":"대체","money":{"amount":53000,"currency":"KRW"},"count":1,"at":"2026-03-03T01:00:02Z","text":"ZMXV8GVM1R"},"signature":"1 53000 KRW 0 0  1772499602.000000"},"actions":["book_outside","accept"],"opened_at":"2026-03-04T03:34:04.986393Z","decisions":[],"precedents":[]}}', '2026-03-04 03:34:04.986393+00', NULL, NULL),
	(113, '91c49ddf-1d85-4208-9bb5-f1f342120713', 'alerts', 'reconciled:main', 'reconciled', '{"kind":"reconciled","source":"main","report":{"source":"main","date":"2026-03-03","result":"differences","totals":[{"currency":"KRW","outside":{"count":10,"amount":2313500},"ledger":{"count":7,"amount":2273000},"differences":{"count":3,"amount":54000},"other_days":{"count":0,"amount":0},"awaited":{"count":-1,"amount":-13000},"ignored":{"count":1,"amount":-500}}],"difference_count":3,"awaited_count":1,"set_aside":[{"rule":"fees","currency":"KRW","count":1,"amount":-500}],"handed_over":[{"review_id":11,"reference":"ZSJETY8BP2"}],"largest":[{"kind":"missing_in_ledger","class":"difference","reference":"ZN6YNJAZYA","movement":"in","outside_amount":55000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-03T01:00:02Z","status":"대체","text":"ZN6YNJAZYA","review_id":22},{"kind":"unrecorded_reversal","class":"difference","reference":"ZGS7V1HWZM","movement":"back","outside_amount":-54000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-03T01:00:02Z","status":"대체","text":"ZGS7V1HWZM","review_id":23},{"kind":"duplicate","class":"difference","reference":"ZMXV8GVM1R","movement":"in","outside_amount":53000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-03T01:00:02Z","status":"대체","text":"ZMXV8GVM1R","review_id":24}],"basis":{"from":"api","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":1,"skip_weekends":false,"holidays":null,"since":"","scope":"all","daily_sum":false,"ignore":[{"name":"fees","text":"수수료","status":"","direction":""}]},"finished_at":"2026-03-04T03:34:04.986393Z"}}', '2026-03-04 03:34:04.986393+00', NULL, NULL),
	(114, '8f4fc6e2-bf3e-4bc3-9968-ed4b04224701', 'alerts', 'incomplete:nicepay', 'incomplete', '{"kind":"incomplete","source":"nicepay","report":{"source":"nicepay","date":"2026-03-02","result":"incomplete","shortfall":"no_record","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":null,"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-04T03:34:05.1085Z"}}', '2026-03-04 03:34:05.1085+00', NULL, NULL),
	(118, '9836db11-3c37-46a2-a04f-6fa4b3b832dc', 'alerts', 'pause:main', 'pause', '{"kind":"pause","source":"main","pause":{"bank":"main","paused_at":"2026-03-05T01:00:00.670075Z","paused_by":"operator-1","cause":"person","reason":"before the upgrade"},"stop":{"by":"operator-1","cause":"person","reason":"before the upgrade","at":"2026-03-05T01:00:00.670075Z"}}', '2026-03-05 01:00:00.670075+00', NULL, NULL),
	(119, '4e4e876d-fc65-426d-aefe-aa1bfd4be730', 'events', 'run:collection:2026-03-05', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-05T01:00:00.708659Z","data":{"id":25,"version":1,"kind":"run_above_limit","topic":"run","source":"collection","reference":"2026-03-05","status":"open","code":"","amount":3085000,"currency":"KRW","evidence":{"ours":{"status":"planned","money":{"amount":3000000,"currency":"KRW"},"count":1},"outside":{"status":"max_run_total","money":{"amount":3000000,"currency":"KRW"}}},"actions":["approve","reject"],"opened_at":"2026-03-05T01:00:00.708659Z","needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-05 01:00:00.708659+00', NULL, NULL),
	(120, '67068cff-e176-4396-a8a6-5b9295362c46', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":25,"version":1,"kind":"run_above_limit","topic":"run","source":"collection","reference":"2026-03-05","status":"open","code":"","amount":3085000,"currency":"KRW","evidence":{"ours":{"status":"planned","money":{"amount":3000000,"currency":"KRW"},"count":1},"outside":{"status":"max_run_total","money":{"amount":3000000,"currency":"KRW"}}},"actions":["approve","reject"],"opened_at":"2026-03-05T01:00:00.708659Z","needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-05 01:00:00.708659+00', NULL, NULL),
	(122, 'db10023b-f938-4a75-b41b-eff05dcdafad', 'events', 'run:collection:2026-03-05', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-05T01:00:00.820955Z","data":{"id":26,"version":1,"kind":"run_above_limit","topic":"run","source":"collection","reference":"2026-03-05","status":"open","code":"","amount":3106000,"currency":"KRW","evidence":{"ours":{"status":"planned","money":{"amount":3021000,"currency":"KRW"},"count":2},"outside":{"status":"max_run_total","money":{"amount":3000000,"currency":"KRW"}}},"actions":["approve","reject"],"opened_at":"2026-03-05T01:00:00.820955Z","needs_second_operator":["approve"],"decisions":[],"precedents":[{"review_id":25,"version":1,"reference":"2026-03-05","action":"approve","reason":"checked with the provider","decided_by":"operator-1","seconded_by":"operator-2","second_reason":"checked with the provider","decided_at":"2026-03-05T01:00:00.769046Z"}]}}', '2026-03-05 01:00:00.820955+00', NULL, NULL),
	(123, '71428e69-99a6-4f51-9db4-32be4549dcd0', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":26,"version":1,"kind":"run_above_limit","topic":"run","source":"collection","reference":"2026-03-05","status":"open","code":"","amount":3106000,"currency":"KRW","evidence":{"ours":{"status":"planned","money":{"amount":3021000,"currency":"KRW"},"count":2},"outside":{"status":"max_run_total","money":{"amount":3000000,"currency":"KRW"}}},"actions":["approve","reject"],"opened_at":"2026-03-05T01:00:00.820955Z","needs_second_operator":["approve"],"decisions":[],"precedents":[{"review_id":25,"version":1,"reference":"2026-03-05","action":"approve","reason":"checked with the provider","decided_by":"operator-1","seconded_by":"operator-2","second_reason":"checked with the provider","decided_at":"2026-03-05T01:00:00.769046Z"}]}}', '2026-03-05 01:00:00.820955+00', NULL, NULL),
	(124, '3730d96b-98c2-403a-ab65-c2696925eecf', 'alerts', 'unread_queue:', 'unread_queue', '{"kind":"unread_queue","subject":"gateway-misspelt","count":1}', '2026-03-05 02:01:00.992876+00', NULL, NULL),
	(125, 'c6645b6f-5030-4e4b-a4be-80397117faa9', 'alerts', 'stalled:main', 'stalled', '{"kind":"stalled","source":"main","subject":"collection:apply","count":1}', '2026-03-05 02:01:02.933011+00', NULL, NULL),
	(126, '7402ebaa-f39a-474e-ae87-29f93b515c80', 'alerts', 'stalled:main', 'stalled', '{"kind":"stalled","source":"main","subject":"collection:plan","count":1}', '2026-03-05 02:01:02.936414+00', NULL, NULL),
	(127, 'a3d73443-6eea-4325-9b2a-73dcadab18d1', 'alerts', 'stalled:main', 'stalled', '{"kind":"stalled","source":"main","subject":"collection:withdraw","count":1}', '2026-03-05 02:01:02.93874+00', NULL, NULL),
	(128, 'fc2cccad-caf2-4990-a1e5-e30450014115', 'alerts', 'stalled:toss', 'stalled', '{"kind":"stalled","source":"toss","subject":"payment:inquire","count":2}', '2026-03-05 02:01:02.939283+00', NULL, NULL),
	(129, '047ec087-cc44-4464-92cc-2cb07ed4e6da', 'alerts', 'stalled:toss', 'stalled', '{"kind":"stalled","source":"toss","subject":"payment:notified","count":1}', '2026-03-05 02:01:02.93982+00', NULL, NULL),
	(130, '4e4ae4e3-238a-4e56-a3e8-b65378d8c864', 'alerts', 'stalled:nicepay', 'stalled', '{"kind":"stalled","source":"nicepay","subject":"source:reconcile","count":1}', '2026-03-05 02:01:02.941434+00', NULL, NULL),
	(132, '40a119f9-8992-4226-b459-6bc1035cdcf9', 'events', 'withdrawal:main:ZJ3MBZVB0M', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-05T02:01:02.993303Z","data":{"id":27,"version":1,"kind":"reported_return","topic":"withdrawal","source":"main","reference":"ZJ3MBZVB0M","status":"open","code":"A0000/000","amount":2000000,"currency":"KRW","evidence":{"ours":{"status":"applied","reference":"a-large","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-03T01:00:02.403585Z","provider_ref":"M000000001URGM0N9UE0"},"outside":{"status":"returned","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-05T02:01:02.993303Z","text":"disputed by the seller"}},"actions":["book_outside","reject"],"opened_at":"2026-03-05T02:01:02.993303Z","needs_second_operator":["book_outside"],"decisions":[],"precedents":[]}}', '2026-03-05 02:01:02.993303+00', NULL, NULL),
	(133, 'd068d592-9599-4b77-afba-c884a4941182', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":27,"version":1,"kind":"reported_return","topic":"withdrawal","source":"main","reference":"ZJ3MBZVB0M","status":"open","code":"A0000/000","amount":2000000,"currency":"KRW","evidence":{"ours":{"status":"applied","reference":"a-large","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-03T01:00:02.403585Z","provider_ref":"M000000001URGM0N9UE0"},"outside":{"status":"returned","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-05T02:01:02.993303Z","text":"disputed by the seller"}},"actions":["book_outside","reject"],"opened_at":"2026-03-05T02:01:02.993303Z","needs_second_operator":["book_outside"],"decisions":[],"precedents":[]}}', '2026-03-05 02:01:02.993303+00', NULL, NULL),
	(135, '59d14f5a-c7ef-49a1-af4a-896c0bee8433', 'alerts', 'second_operator:main', 'second_operator', '{"kind":"second_operator","source":"main","review":{"id":27,"version":1,"kind":"reported_return","topic":"withdrawal","source":"main","reference":"ZJ3MBZVB0M","status":"open","code":"A0000/000","amount":2000000,"currency":"KRW","evidence":{"ours":{"status":"applied","reference":"a-large","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-03T01:00:02.403585Z","provider_ref":"M000000001URGM0N9UE0"},"outside":{"status":"returned","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-05T02:01:02.993303Z","text":"disputed by the seller"}},"actions":["book_outside","reject"],"opened_at":"2026-03-05T02:01:02.993303Z","pending":{"review_id":27,"version":1,"reference":"ZJ3MBZVB0M","action":"book_outside","reason":"checked with the provider","decided_by":"operator-1","decided_at":"2026-03-05T02:01:03.007907Z"},"needs_second_operator":["book_outside"],"decisions":[],"precedents":[]}}', '2026-03-05 02:01:03.007907+00', NULL, NULL),
	(137, '38aa9845-bfe4-4b1c-8641-de637ef2b077', 'alerts', 'second_operator:portone', 'second_operator', '{"kind":"second_operator","source":"portone","review":{"id":6,"version":1,"kind":"unresolved_payment","topic":"payment","source":"portone","reference":"large","status":"open","code":"READY","amount":2000000,"currency":"KRW","evidence":{"ours":{"status":"unknown","reference":"large","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-03T01:00:01.488708Z"},"outside":{"status":"pending","at":"2026-03-03T01:00:01.779311Z"},"cause":"no final answer: pending READY","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:01.780855Z","pending":{"review_id":6,"version":2,"reference":"large","action":"mark_succeeded","reason":"checked with the provider","decided_by":"operator-1","decided_at":"2026-03-05T02:01:03.038001Z","occurred_at":"2026-03-03T01:05:00Z","provider_ref":"pay-8"},"needs_second_operator":["mark_succeeded","mark_failed"],"decisions":[],"precedents":[]}}', '2026-03-05 02:01:03.038001+00', NULL, NULL);
INSERT INTO public.pairings VALUES
	('nicepay', 'their-name', 'in', 'our-name', true, 19);
INSERT INTO public.payments VALUES
	('portone', 'silent-1', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:00.990214+00', false, '2026-03-03 01:00:00.989422+00', 'attempt-2', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.098657+00', 2, '2026-03-03 01:00:01.098657+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:00.990214Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-2", "requested_at": "2026-03-03T01:00:00.990214Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-10', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.001104+00', false, '2026-03-03 01:00:01.000798+00', 'attempt-11', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.111231+00', 2, '2026-03-03 01:00:01.111231+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.001104Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-11", "requested_at": "2026-03-03T01:00:01.001104Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-9', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.00002+00', false, '2026-03-03 01:00:00.999694+00', 'attempt-10', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.111231+00', 2, '2026-03-03 01:00:01.111231+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.00002Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-10", "requested_at": "2026-03-03T01:00:01.00002Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-15', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.006841+00', false, '2026-03-03 01:00:01.006453+00', 'attempt-16', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.117584+00', 2, '2026-03-03 01:00:01.117584+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.006841Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-16", "requested_at": "2026-03-03T01:00:01.006841Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-11', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.002358+00', false, '2026-03-03 01:00:01.002017+00', 'attempt-12', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.123609+00', 2, '2026-03-03 01:00:01.123609+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.002358Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-12", "requested_at": "2026-03-03T01:00:01.002358Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-12', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.003329+00', false, '2026-03-03 01:00:01.003087+00', 'attempt-13', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.123609+00', 2, '2026-03-03 01:00:01.123609+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.003329Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-13", "requested_at": "2026-03-03T01:00:01.003329Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-13', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.004443+00', false, '2026-03-03 01:00:01.004005+00', 'attempt-14', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.123609+00', 2, '2026-03-03 01:00:01.123609+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.004443Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-14", "requested_at": "2026-03-03T01:00:01.004443Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-14', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.005454+00', false, '2026-03-03 01:00:01.005156+00', 'attempt-15', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.123609+00', 2, '2026-03-03 01:00:01.123609+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.005454Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-15", "requested_at": "2026-03-03T01:00:01.005454Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-16', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.007938+00', false, '2026-03-03 01:00:01.007646+00', 'attempt-17', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.123609+00', 2, '2026-03-03 01:00:01.123609+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.007938Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-17", "requested_at": "2026-03-03T01:00:01.007938Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-0', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:00.983369+00', false, '2026-03-03 01:00:00.981647+00', 'attempt-1', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.087662+00', 2, '2026-03-03 01:00:01.087662+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:00.983369Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-1", "requested_at": "2026-03-03T01:00:00.983369Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-2', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:00.991774+00', false, '2026-03-03 01:00:00.991303+00', 'attempt-3', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.105157+00', 2, '2026-03-03 01:00:01.105157+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:00.991774Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-3", "requested_at": "2026-03-03T01:00:00.991774Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-3', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:00.993115+00', false, '2026-03-03 01:00:00.992781+00', 'attempt-4', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.105157+00', 2, '2026-03-03 01:00:01.105157+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:00.993115Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-4", "requested_at": "2026-03-03T01:00:00.993115Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-4', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:00.994163+00', false, '2026-03-03 01:00:00.993804+00', 'attempt-5', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.105157+00', 2, '2026-03-03 01:00:01.105157+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:00.994163Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-5", "requested_at": "2026-03-03T01:00:00.994163Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-5', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:00.995112+00', false, '2026-03-03 01:00:00.994798+00', 'attempt-6', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.105157+00', 2, '2026-03-03 01:00:01.105157+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:00.995112Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-6", "requested_at": "2026-03-03T01:00:00.995112Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-6', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:00.996092+00', false, '2026-03-03 01:00:00.995767+00', 'attempt-7', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.105157+00', 2, '2026-03-03 01:00:01.105157+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:00.996092Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-7", "requested_at": "2026-03-03T01:00:00.996092Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-7', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:00.997078+00', false, '2026-03-03 01:00:00.996768+00', 'attempt-8', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.105157+00', 2, '2026-03-03 01:00:01.105157+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:00.997078Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-8", "requested_at": "2026-03-03T01:00:00.997078Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-8', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:00.998901+00', false, '2026-03-03 01:00:00.998305+00', 'attempt-9', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.105157+00', 2, '2026-03-03 01:00:01.105157+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:00.998901Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-9", "requested_at": "2026-03-03T01:00:00.998901Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-17', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.008957+00', false, '2026-03-03 01:00:01.008699+00', 'attempt-18', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.123609+00', 2, '2026-03-03 01:00:01.123609+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.008957Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-18", "requested_at": "2026-03-03T01:00:01.008957Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-18', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.010001+00', false, '2026-03-03 01:00:01.009648+00', 'attempt-19', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.123609+00', 2, '2026-03-03 01:00:01.123609+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.010001Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-19", "requested_at": "2026-03-03T01:00:01.010001Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'silent-19', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.011222+00', false, '2026-03-03 01:00:01.010901+00', 'attempt-20', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.130782+00', 2, '2026-03-03 01:00:01.130782+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.011222Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "attempt-20", "requested_at": "2026-03-03T01:00:01.011222Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'event-refused', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.280088+00', false, '2026-03-03 01:00:01.280088+00', '', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:01.280088+00', 1, '2026-03-03 01:00:01.280088+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.280088Z", "status": "approved"}], "announced": true, "requested_at": "2026-03-03T01:00:01.280088Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'cancelled', 48000, 'KRW', 'cancelled', 'checkout', '2026-03-03 01:00:01.45376+00', false, '2026-03-03 01:00:01.45376+00', '', 48000, '2026-03-03 01:00:01.45376+00', 0, false, 'producer', '2026-03-03 01:00:01.45376+00', 1, '2026-03-03 01:00:01.45376+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "cancelled", "reports": [{"at": "2026-03-03T01:00:01.45376Z", "status": "cancelled"}], "requested_at": "2026-03-03T01:00:01.45376Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'declined', 48000, 'KRW', 'failed', 'checkout', '2026-03-03 01:00:01.450746+00', false, NULL, '', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.518981+00', 2, '2026-03-03 01:00:01.518981+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"amount": 48000, "number": 1, "status": "failed", "reports": [{"at": "2026-03-03T01:00:01.450746Z", "status": "unknown"}], "requested_at": "2026-03-03T01:00:01.450746Z"}]', 'null', 'null', '', NULL, 0, 0),
	('stripe', 'dollars', 1250, 'USD', 'approved', 'checkout', '2026-03-03 01:00:01.489917+00', false, '2026-03-03 01:00:01.489917+00', 'pi_1', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:01.489917+00', 1, '2026-03-03 01:00:01.489917+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1250, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.489917Z", "status": "approved"}], "announced": true, "ref_stated": true, "gateway_ref": "pi_1", "requested_at": "2026-03-03T01:00:01.489917Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'recovered', 48000, 'KRW', 'approved', 'recurring', '2026-03-03 01:00:01.449179+00', false, '2026-03-03 01:00:01+00', 'tpay-1', 0, NULL, 1, false, 'asking', '2026-03-03 01:00:01.505046+00', 2, '2026-03-03 01:00:01.505046+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.449179Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "tpay-1", "requested_at": "2026-03-03T01:00:01.449179Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'paid-after-all', 48000, 'KRW', 'failed', 'checkout', '2026-03-03 01:00:01.468089+00', false, NULL, '', 0, NULL, 0, true, 'producer', '2026-03-03 01:00:01.468089+00', 2, '2026-03-03 01:00:01.518981+00', false, false, 'approved_after_failed', 0, '', '', 0, 0, false, 0, NULL, '[{"amount": 48000, "number": 1, "status": "failed", "reports": [{"at": "2026-03-03T01:00:01.468089Z", "status": "failed"}], "requested_at": "2026-03-03T01:00:01.468089Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'refunded', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.460477+00', false, '2026-03-03 01:00:01.460477+00', 'tpay-4', 8000, '2026-03-03 01:00:01+00', 0, false, 'producer', '2026-03-03 01:00:01.460477+00', 2, '2026-03-03 01:00:01.518981+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.460477Z", "status": "approved"}], "announced": true, "gateway_ref": "tpay-4", "requested_at": "2026-03-03T01:00:01.460477Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'taken-back', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.472568+00', false, '2026-03-03 01:00:01.472568+00', '', 0, NULL, 0, true, 'producer', '2026-03-03 01:00:01.472568+00', 2, '2026-03-03 01:00:01.518981+00', false, false, 'approval_taken_back', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.472568Z", "status": "approved"}], "announced": true, "requested_at": "2026-03-03T01:00:01.472568Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'decided', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.462343+00', false, '2026-03-03 01:00:01.462343+00', 'pay-7', 0, NULL, 3, false, 'person', '2026-03-03 01:00:01.880919+00', 3, '2026-03-03 01:00:01.880919+00', false, false, '', 0, '', 'unresolved_payment	pending		0		0	', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.462343Z", "status": "unknown"}], "announced": true, "gateway_ref": "pay-7", "requested_at": "2026-03-03T01:00:01.462343Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'lower-refund', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.473956+00', false, '2026-03-03 01:00:01.473956+00', 'tpay-10', 8000, '2026-03-03 01:00:01.473956+00', 0, true, 'producer', '2026-03-03 01:00:01.473956+00', 2, '2026-03-03 01:00:01.533467+00', false, false, 'refund_mismatch', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.473956Z", "status": "approved"}], "announced": true, "gateway_ref": "tpay-10", "requested_at": "2026-03-03T01:00:01.473956Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'unresolved', 48000, 'KRW', 'unknown', 'checkout', '2026-03-03 01:00:01.463508+00', false, NULL, '', 0, NULL, 3, true, '', NULL, 2, '2026-03-03 01:00:01.704633+00', false, false, 'unresolved_payment', 0, '', '', 0, 0, false, 0, NULL, '[{"amount": 48000, "number": 1, "status": "unknown", "reports": [{"at": "2026-03-03T01:00:01.463508Z", "status": "unknown"}], "requested_at": "2026-03-03T01:00:01.463508Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'other-amount', 48000, 'KRW', 'unknown', 'checkout', '2026-03-03 01:00:01.464891+00', false, NULL, '', 0, NULL, 3, true, '', NULL, 2, '2026-03-03 01:00:01.518981+00', false, false, 'payment_mismatch', 0, '', '', 0, 0, false, 0, NULL, '[{"amount": 48000, "number": 1, "status": "unknown", "reports": [{"at": "2026-03-03T01:00:01.464891Z", "status": "unknown"}], "requested_at": "2026-03-03T01:00:01.464891Z"}]', 'null', 'null', '', NULL, 0, 0),
	('stripe', 'after-outage', 9000, 'KRW', 'approved', 'checkout', '2026-03-03 02:32:03.521563+00', false, '2026-03-03 02:32:03+00', 'pi_sim2', 0, NULL, 1, false, 'asking', '2026-03-03 02:34:03.588939+00', 2, '2026-03-03 02:34:03.588939+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 9000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T02:32:03.521563Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "pi_sim2", "requested_at": "2026-03-03T02:32:03.521563Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'large', 2000000, 'KRW', 'unknown', 'checkout', '2026-03-03 01:00:01.488708+00', false, NULL, '', 0, NULL, 3, true, '', NULL, 2, '2026-03-03 01:00:01.780855+00', false, false, 'unresolved_payment', 0, '', '', 0, 0, false, 0, NULL, '[{"amount": 2000000, "number": 1, "status": "unknown", "reports": [{"at": "2026-03-03T01:00:01.488708Z", "status": "unknown"}], "requested_at": "2026-03-03T01:00:01.488708Z"}]', 'null', 'null', '', NULL, 0, 0),
	('stripe', 'in-outage', 9000, 'KRW', 'approved', 'checkout', '2026-03-03 01:31:03.280812+00', false, '2026-03-03 01:31:03+00', 'pi_sim1', 0, NULL, 1, false, 'asking', '2026-03-03 02:34:03.637414+00', 3, '2026-03-03 02:34:03.637414+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 9000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:31:03.280812Z", "status": "unknown"}], "announced": true, "confirmed": true, "gateway_ref": "pi_sim1", "requested_at": "2026-03-03T01:31:03.280812Z"}]', 'null', 'null', '', NULL, 0, 0),
	('nicepay', 'differs', 3000, 'KRW', 'approved', 'checkout', '2026-03-03 00:00:00+00', false, '2026-03-03 00:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-04 03:34:04.133341+00', 1, '2026-03-04 03:34:04.133341+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 3000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-04T03:34:04.133341Z", "status": "approved"}], "announced": true, "requested_at": "2026-03-03T00:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('nicepay', 'only-ours', 2000, 'KRW', 'approved', 'checkout', '2026-03-03 00:00:00+00', false, '2026-03-03 00:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-04 03:34:04.133341+00', 1, '2026-03-04 03:34:04.133341+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 2000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-04T03:34:04.133341Z", "status": "approved"}], "announced": true, "requested_at": "2026-03-03T00:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'waiting', 48000, 'KRW', 'unknown', 'checkout', '2026-03-05 01:00:00.844649+00', false, NULL, '', 0, NULL, 0, false, '', NULL, 1, '2026-03-05 01:00:00.844649+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"amount": 48000, "number": 1, "status": "unknown", "reports": [{"at": "2026-03-05T01:00:00.844649Z", "status": "unknown"}], "requested_at": "2026-03-05T01:00:00.844649Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'notified', 48000, 'KRW', 'unknown', 'checkout', '2026-03-05 01:00:00.84758+00', false, NULL, '', 0, NULL, 0, false, '', NULL, 1, '2026-03-05 01:00:00.84758+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"amount": 48000, "number": 1, "status": "unknown", "reports": [{"at": "2026-03-05T01:00:00.84758Z", "status": "unknown"}], "requested_at": "2026-03-05T01:00:00.84758Z"}]', 'null', 'null', '', NULL, 0, 0),
	('nicepay', 'our-name', 4000, 'KRW', 'approved', 'checkout', '2026-03-03 00:00:00+00', false, '2026-03-03 00:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-04 03:34:04.133341+00', 1, '2026-03-04 03:34:04.133341+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 4000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-04T03:34:04.133341Z", "status": "approved"}], "announced": true, "requested_at": "2026-03-03T00:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('nicepay', 'tied', 1000, 'KRW', 'approved', 'checkout', '2026-03-03 00:00:00+00', false, '2026-03-03 00:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-04 03:34:04.133341+00', 1, '2026-03-04 03:34:04.133341+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 1000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-04T03:34:04.133341Z", "status": "approved"}], "announced": true, "requested_at": "2026-03-03T00:00:00Z"}]', 'null', 'null', '', NULL, 0, 0);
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
INSERT INTO public.proposals OVERRIDING SYSTEM VALUE VALUES
	(25, 1, '{"action": "approve", "reason": "checked with the provider", "version": 1, "reference": "2026-03-05", "review_id": 25, "decided_at": "2026-03-05T01:00:00.738075Z", "decided_by": "operator-1"}'),
	(27, 2, '{"action": "book_outside", "reason": "checked with the provider", "version": 1, "reference": "ZJ3MBZVB0M", "review_id": 27, "decided_at": "2026-03-05T02:01:03.007907Z", "decided_by": "operator-1"}'),
	(6, 3, '{"action": "mark_succeeded", "reason": "checked with the provider", "version": 2, "reference": "large", "review_id": 6, "decided_at": "2026-03-05T02:01:03.038001Z", "decided_by": "operator-1", "occurred_at": "2026-03-03T01:05:00Z", "provider_ref": "pay-8"}');
INSERT INTO public.reconciliations VALUES
	('nicepay', '2026-03-03', 'differences', '{"date": "2026-03-03", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": null, "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "differences", "source": "nicepay", "totals": [{"ledger": {"count": 4, "amount": 10000}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 1, "amount": 6000}, "outside": {"count": 5, "amount": 19300}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 0, "amount": 3300}}], "largest": [{"kind": "missing_in_ledger", "class": "difference", "movement": "in", "reference": "only-theirs", "review_id": 17, "outside_at": "2026-03-03T00:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 5000, "outside_currency": "KRW"}, {"kind": "missing_outside", "class": "difference", "movement": "in", "ledger_at": "2026-03-03T00:00:00Z", "reference": "only-ours", "review_id": 20, "ledger_count": 1, "ledger_amount": 2000, "outside_count": 0, "outside_amount": 0, "ledger_currency": "KRW"}, {"kind": "amount_mismatch", "class": "difference", "movement": "in", "ledger_at": "2026-03-03T00:00:00Z", "reference": "differs", "review_id": 21, "outside_at": "2026-03-03T00:00:00Z", "ledger_count": 1, "ledger_amount": 3000, "outside_count": 1, "outside_amount": 3300, "ledger_currency": "KRW", "outside_currency": "KRW"}], "set_aside": [{"rule": "accepted", "count": 1, "amount": 6000, "currency": "KRW"}], "precedents": {"missing_in_ledger": {"action": "pair", "reason": "checked with the provider", "partner": "our-name", "version": 1, "reference": "their-name", "review_id": 19, "decided_at": "2026-03-04T03:34:04.469922Z", "decided_by": "operator-1"}}, "finished_at": "2026-03-04T03:34:04.763457Z", "awaited_count": 0, "difference_count": 3}', '2026-03-04 03:34:04.763457+00', '2026-03-04 03:34:04.220546+00'),
	('main', '2026-03-03', 'differences', '{"date": "2026-03-03", "basis": {"from": "api", "scope": "all", "since": "", "cutoff": "00:00", "ignore": [{"name": "fees", "text": "수수료", "status": "", "direction": ""}], "holidays": null, "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 1, "cancel_day": "own", "skip_weekends": false}, "result": "differences", "source": "main", "totals": [{"ledger": {"count": 7, "amount": 2273000}, "awaited": {"count": -1, "amount": -13000}, "ignored": {"count": 1, "amount": -500}, "outside": {"count": 10, "amount": 2313500}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 3, "amount": 54000}}], "largest": [{"kind": "missing_in_ledger", "text": "ZN6YNJAZYA", "class": "difference", "status": "대체", "movement": "in", "reference": "ZN6YNJAZYA", "review_id": 22, "outside_at": "2026-03-03T01:00:02Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 55000, "outside_currency": "KRW"}, {"kind": "unrecorded_reversal", "text": "ZGS7V1HWZM", "class": "difference", "status": "대체", "movement": "back", "reference": "ZGS7V1HWZM", "review_id": 23, "outside_at": "2026-03-03T01:00:02Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": -54000, "outside_currency": "KRW"}, {"kind": "duplicate", "text": "ZMXV8GVM1R", "class": "difference", "status": "대체", "movement": "in", "reference": "ZMXV8GVM1R", "review_id": 24, "outside_at": "2026-03-03T01:00:02Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 53000, "outside_currency": "KRW"}], "set_aside": [{"rule": "fees", "count": 1, "amount": -500, "currency": "KRW"}], "finished_at": "2026-03-04T03:34:04.986393Z", "handed_over": [{"reference": "ZSJETY8BP2", "review_id": 11}], "awaited_count": 1, "difference_count": 3}', '2026-03-04 03:34:04.986393+00', NULL),
	('nicepay', '2026-03-02', 'incomplete', '{"date": "2026-03-02", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": null, "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "incomplete", "source": "nicepay", "totals": [], "shortfall": "no_record", "finished_at": "2026-03-04T03:34:05.1085Z", "awaited_count": 0, "difference_count": 0}', '2026-03-04 03:34:05.1085+00', NULL);
INSERT INTO public.records VALUES
	('nicepay', 'accepted', -7353827717797096489, 1, 6000, '2026-03-03 00:00:00+00', false, 'KRW', '', '', '', '', '', false, 1, NULL),
	('nicepay', 'differs', 175383517772660735, 1, 3300, '2026-03-03 00:00:00+00', false, 'KRW', '', '', '', '', '', false, 1, NULL),
	('nicepay', 'only-theirs', 7104803289019379959, 1, 5000, '2026-03-03 00:00:00+00', false, 'KRW', '', '', '', '', '', false, 1, NULL),
	('nicepay', 'their-name', 666431871198113662, 1, 4000, '2026-03-03 00:00:00+00', false, 'KRW', '', '', '', '', '', false, 1, NULL),
	('nicepay', 'tied', 8357675553178988585, 1, 1000, '2026-03-03 00:00:00+00', false, 'KRW', '', '', '', '', '', false, 1, NULL),
	('main', 'Z7W0R4X08Q', 5899731015446161591, 1, 50000, '2026-03-03 01:00:02+00', false, 'KRW', '', '대체', '', 'Z7W0R4X08Q', '', false, 0, 50000),
	('main', 'Z9ESACBQFG', 851038772962255147, 1, 52000, '2026-03-03 01:00:02+00', false, 'KRW', '', '대체', '', 'Z9ESACBQFG', '', false, 0, 102000),
	('main', 'ZGS7V1HWZM', -2257598160062946801, 1, -54000, '2026-03-03 01:00:02+00', false, 'KRW', '', '대체', '', 'ZGS7V1HWZM', '', false, 0, 2314000),
	('main', 'ZGS7V1HWZM', -590159228049088404, 1, 54000, '2026-03-03 01:00:02+00', false, 'KRW', '', '대체', '', 'ZGS7V1HWZM', '', false, 0, 156000),
	('main', 'ZJ3MBZVB0M', 4986295495353350831, 1, 2000000, '2026-03-03 01:00:02+00', false, 'KRW', '', '대체', '', 'ZJ3MBZVB0M', '', false, 0, 2156000),
	('main', 'ZJM37HADY4', -2149393644638260598, 1, 51000, '2026-03-03 01:00:02+00', false, 'KRW', '', '대체', '', 'ZJM37HADY4', '', false, 0, 2207000),
	('main', 'ZMXV8GVM1R', -908608861453493674, 1, 53000, '2026-03-03 01:00:02+00', false, 'KRW', '', '대체', '', 'ZMXV8GVM1R', '', false, 0, 2260000),
	('main', 'ZMXV8GVM1R', -658203510230597214, 1, 53000, '2026-03-03 01:00:02+00', false, 'KRW', '', '대체', '', 'ZMXV8GVM1R', '', false, 0, 2368000),
	('main', 'ZN6YNJAZYA', 4218111364391636649, 1, 55000, '2026-03-03 01:00:02+00', false, 'KRW', '', '대체', '', 'ZN6YNJAZYA', '', false, 0, 2315000),
	('main', 'row:25620aba96dbd3af', 2693727323632161711, 1, -500, '2026-03-03 01:00:02+00', false, 'KRW', '', '대체', '이체수수료', '이체수수료', '', false, 0, 2313500),
	('nicepay', 'next-day', -534779345882225074, 1, 7000, '2026-03-04 00:00:00+00', false, 'KRW', '', '', '', '', '', false, 2, NULL);
INSERT INTO public.refunds VALUES
	('toss', 'refunded', 0, 'refund-4-1', 8000, '2026-03-03 01:00:01+00');
INSERT INTO public.repayments VALUES
	('a-adjusted', '1', '', false, false, false),
	('a-excess', '1', '', false, false, false);
INSERT INTO public.reviews OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'payment_mismatch', 'payment', 'toss', 'other-amount', 'open', 'DONE', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:01.464891Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "unknown", "reference": "other-amount"}, "outside": {"at": "2026-03-03T01:00:01Z", "money": {"amount": 4800, "currency": "KRW"}, "status": "approved", "reference": "other-amount", "provider_ref": "tpay-7"}}', '["book_outside", "mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:00:01.518981+00', NULL, '', false),
	(2, 1, 'approved_after_failed', 'payment', 'toss', 'paid-after-all', 'open', 'DONE', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:01.468089Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "failed", "reference": "paid-after-all"}, "outside": {"at": "2026-03-03T01:00:01Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "reference": "paid-after-all", "provider_ref": "tpay-8"}}', '["book_outside", "accept"]', NULL, '2026-03-03 01:00:01.518981+00', NULL, '', false),
	(3, 1, 'approval_taken_back', 'payment', 'toss', 'taken-back', 'open', 'ABORTED', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:01.472568Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "reference": "taken-back"}, "outside": {"money": {"amount": 48000, "currency": "KRW"}, "status": "failed", "reference": "taken-back", "provider_ref": "tpay-9"}}', '["reverse_ours", "accept"]', NULL, '2026-03-03 01:00:01.518981+00', NULL, '', false),
	(4, 1, 'refund_mismatch', 'payment', 'toss', 'lower-refund', 'open', 'PARTIAL_CANCELED', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:01.473956Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "refunded": 8000, "reference": "lower-refund", "provider_ref": "tpay-10"}, "outside": {"at": "2026-03-03T01:00:01Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "refunded": 3000, "reference": "lower-refund", "provider_ref": "tpay-10"}}', '["book_outside", "accept"]', NULL, '2026-03-03 01:00:01.533467+00', NULL, '', false),
	(5, 1, 'unresolved_payment', 'payment', 'toss', 'unresolved', 'open', 'IN_PROGRESS', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:01.463508Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "unknown", "reference": "unresolved"}, "cause": "no final answer: pending IN_PROGRESS", "outside": {"at": "2026-03-03T01:00:01.697012Z", "status": "pending"}, "attempts": 3}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:00:01.704633+00', NULL, '', false),
	(7, 1, 'unresolved_payment', 'payment', 'toss', 'decided', 'closed', 'IN_PROGRESS', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:01.462343Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "unknown", "reference": "decided"}, "cause": "no final answer: pending IN_PROGRESS", "outside": {"at": "2026-03-03T01:00:01.787371Z", "status": "pending"}, "attempts": 3}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:00:01.789289+00', '2026-03-03 01:00:01.880919+00', 'decision', false),
	(8, 1, 'collection_refused', 'advance', 'collection', 'a-closed', 'open', 'A0002/415', 12000, 'KRW', '{"ours": {"money": {"amount": 12000, "currency": "KRW"}, "status": "open", "reference": "s-closed"}, "outside": {"at": "2026-03-03T01:00:02.358738Z", "money": {"amount": 12000, "currency": "KRW"}, "status": "bad_account"}, "attempts": 1}', '["collect_again", "write_off"]', NULL, '2026-03-03 01:00:02.358738+00', NULL, '', false),
	(9, 1, 'excess_collected', 'excess', 'collection', 'a-excess', 'open', '', 30000, 'KRW', '{"ours": {"money": {"amount": 30000, "currency": "KRW"}, "status": "owed_to_seller", "reference": "s-excess"}}', '["mark_paid_back"]', NULL, '2026-03-03 01:00:02.531063+00', NULL, '', false),
	(11, 1, 'unresolved_withdrawal', 'withdrawal', 'main', 'ZSJETY8BP2', 'open', 'A0310', 14000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:02.806792Z", "money": {"amount": 14000, "currency": "KRW"}, "status": "sending", "reference": "a-unresolved", "provider_ref": "M000000001UHSZ8B06C5"}, "cause": "no final answer: not_found A0310", "outside": {"at": "2026-03-03T01:31:03.210017Z", "status": "not_found"}, "attempts": 3}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:31:03.21643+00', NULL, '', false),
	(10, 1, 'unresolved_withdrawal', 'withdrawal', 'main', 'Z33TQP957W', 'closed', 'A0310', 15000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:02.798443Z", "money": {"amount": 15000, "currency": "KRW"}, "status": "sending", "reference": "a-doubtful", "provider_ref": "M000000001UPUDLHZKO5"}, "cause": "no final answer: not_found A0310", "outside": {"at": "2026-03-03T01:31:03.203449Z", "status": "not_found"}, "attempts": 3}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:31:03.210932+00', '2026-03-03 01:31:03.26+00', 'decision', false),
	(12, 1, 'unresolved_withdrawal', 'withdrawal', 'main', 'ZQK5GN2ZZC', 'closed', 'A0310', 16000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:02.992076Z", "money": {"amount": 16000, "currency": "KRW"}, "status": "sending", "reference": "a-late", "provider_ref": "M000000001UIACG4WX54"}, "cause": "no final answer: not_found A0310", "outside": {"at": "2026-03-03T01:31:03.216816Z", "status": "not_found"}, "attempts": 3}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:31:03.220767+00', '2026-03-03 01:31:03.27718+00', 'decision', false),
	(13, 1, 'unresolved_payment', 'payment', 'stripe', 'in-outage', 'closed', '', 9000, 'KRW', '{"ours": {"at": "2026-03-03T01:31:03.280812Z", "money": {"amount": 9000, "currency": "KRW"}, "status": "unknown", "reference": "in-outage"}, "cause": "unavailable: HTTP 500"}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 02:32:03.476095+00', '2026-03-03 02:34:03.637414+00', 'agreement', true),
	(14, 1, 'late_success', 'withdrawal', 'main', 'ZQK5GN2ZZC', 'open', 'A0000/000', 16000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:02.992076Z", "money": {"amount": 16000, "currency": "KRW"}, "status": "failed", "reference": "a-late", "provider_ref": "M000000001UIACG4WX54"}, "outside": {"money": {"amount": 16000, "currency": "KRW"}, "status": "approved"}}', '["book_outside", "accept"]', NULL, '2026-03-04 03:34:03.992119+00', NULL, '', false),
	(15, 1, 'unapplied_withdrawal', 'withdrawal', 'main', 'ZN6YNJAZYA', 'open', 'A0000/000', 55000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:02.424227Z", "money": {"amount": 55000, "currency": "KRW"}, "status": "confirmed", "reference": "a-unapplied", "provider_ref": "M000000001UIPLBL3GOY"}, "cause": "on_wallet_change failed for the seller s-unapplied, collection a-unapplied: ERROR: injected failure (SQLSTATE P0001)", "outside": {"at": "2026-03-03T01:00:02.513481Z", "status": "approved"}}', '["mark_succeeded"]', NULL, '2026-03-04 03:34:03.993952+00', NULL, '', false),
	(17, 1, 'missing_in_ledger', 'difference_in', 'nicepay', 'only-theirs', 'open', '', 5000, 'KRW', '{"outside": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 5000, "currency": "KRW"}}, "signature": "1 5000 KRW 0 0  1772496000.000000"}', '["book_outside", "pair", "accept"]', NULL, '2026-03-04 03:34:04.220546+00', NULL, '', false),
	(20, 1, 'missing_outside', 'difference_in', 'nicepay', 'only-ours', 'open', '', 2000, 'KRW', '{"ours": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 2000, "currency": "KRW"}, "status": "booked"}, "signature": "0 0  1 2000 KRW 1772496000.000000"}', '["reverse_ours", "accept"]', NULL, '2026-03-04 03:34:04.220546+00', NULL, '', false),
	(21, 1, 'amount_mismatch', 'difference_in', 'nicepay', 'differs', 'open', '', 300, 'KRW', '{"ours": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 3000, "currency": "KRW"}, "status": "booked"}, "outside": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 3300, "currency": "KRW"}}, "signature": "1 3300 KRW 1 3000 KRW 1772496000.000000 1772496000.000000"}', '["book_outside", "accept"]', NULL, '2026-03-04 03:34:04.220546+00', NULL, '', false),
	(19, 1, 'missing_in_ledger', 'difference_in', 'nicepay', 'their-name', 'closed', '', 4000, 'KRW', '{"outside": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 4000, "currency": "KRW"}}, "partner": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 4000, "currency": "KRW"}, "status": "booked", "reference": "our-name"}, "signature": "1 4000 KRW 0 0  1772496000.000000"}', '["pair", "book_outside", "accept"]', NULL, '2026-03-04 03:34:04.220546+00', '2026-03-04 03:34:04.469922+00', 'decision', false),
	(18, 1, 'missing_outside', 'difference_in', 'nicepay', 'our-name', 'closed', '', 4000, 'KRW', '{"ours": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 4000, "currency": "KRW"}, "status": "booked"}, "signature": "0 0  1 4000 KRW 1772496000.000000"}', '["reverse_ours", "accept"]', NULL, '2026-03-04 03:34:04.220546+00', '2026-03-04 03:34:04.469922+00', 'agreement', false),
	(16, 1, 'missing_in_ledger', 'difference_in', 'nicepay', 'accepted', 'closed', '', 6000, 'KRW', '{"outside": {"at": "2026-03-03T00:00:00Z", "count": 1, "money": {"amount": 6000, "currency": "KRW"}}, "signature": "1 6000 KRW 0 0  1772496000.000000"}', '["book_outside", "pair", "accept"]', NULL, '2026-03-04 03:34:04.220546+00', '2026-03-04 03:34:04.378401+00', 'decision', false),
	(22, 1, 'missing_in_ledger', 'difference_in', 'main', 'ZN6YNJAZYA', 'open', '대체', 55000, 'KRW', '{"outside": {"at": "2026-03-03T01:00:02Z", "text": "ZN6YNJAZYA", "count": 1, "money": {"amount": 55000, "currency": "KRW"}, "status": "대체"}, "signature": "1 55000 KRW 0 0  1772499602.000000"}', '["book_outside", "pair", "accept"]', NULL, '2026-03-04 03:34:04.986393+00', NULL, '', false),
	(23, 1, 'unrecorded_reversal', 'difference_back', 'main', 'ZGS7V1HWZM', 'open', '대체', 54000, 'KRW', '{"outside": {"at": "2026-03-03T01:00:02Z", "text": "ZGS7V1HWZM", "count": 1, "money": {"amount": -54000, "currency": "KRW"}, "status": "대체"}, "signature": "1 -54000 KRW 0 0  1772499602.000000"}', '["book_outside", "pair", "accept"]', NULL, '2026-03-04 03:34:04.986393+00', NULL, '', false),
	(24, 1, 'duplicate', 'difference_in', 'main', 'ZMXV8GVM1R', 'open', '대체', 53000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:02Z", "count": 1, "money": {"amount": 53000, "currency": "KRW"}, "status": "booked"}, "outside": {"at": "2026-03-03T01:00:02Z", "text": "ZMXV8GVM1R", "count": 1, "money": {"amount": 53000, "currency": "KRW"}, "status": "대체"}, "signature": "1 53000 KRW 0 0  1772499602.000000"}', '["book_outside", "accept"]', NULL, '2026-03-04 03:34:04.986393+00', NULL, '', false),
	(25, 1, 'run_above_limit', 'run', 'collection', '2026-03-05', 'closed', '', 3085000, 'KRW', '{"ours": {"count": 1, "money": {"amount": 3000000, "currency": "KRW"}, "status": "planned"}, "outside": {"money": {"amount": 3000000, "currency": "KRW"}, "status": "max_run_total"}}', '["approve", "reject"]', '{"action": "approve", "reason": "checked with the provider", "version": 1, "reference": "2026-03-05", "review_id": 25, "decided_at": "2026-03-05T01:00:00.738075Z", "decided_by": "operator-1"}', '2026-03-05 01:00:00.708659+00', '2026-03-05 01:00:00.769046+00', 'decision', false),
	(26, 1, 'run_above_limit', 'run', 'collection', '2026-03-05', 'open', '', 3106000, 'KRW', '{"ours": {"count": 2, "money": {"amount": 3021000, "currency": "KRW"}, "status": "planned"}, "outside": {"money": {"amount": 3000000, "currency": "KRW"}, "status": "max_run_total"}}', '["approve", "reject"]', NULL, '2026-03-05 01:00:00.820955+00', NULL, '', false),
	(27, 1, 'reported_return', 'withdrawal', 'main', 'ZJ3MBZVB0M', 'open', 'A0000/000', 2000000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:02.403585Z", "money": {"amount": 2000000, "currency": "KRW"}, "status": "applied", "reference": "a-large", "provider_ref": "M000000001URGM0N9UE0"}, "outside": {"at": "2026-03-05T02:01:02.993303Z", "text": "disputed by the seller", "money": {"amount": 2000000, "currency": "KRW"}, "status": "returned"}}', '["book_outside", "reject"]', '{"action": "book_outside", "reason": "checked with the provider", "version": 1, "reference": "ZJ3MBZVB0M", "review_id": 27, "decided_at": "2026-03-05T02:01:03.007907Z", "decided_by": "operator-1"}', '2026-03-05 02:01:02.993303+00', NULL, '', false),
	(6, 2, 'unresolved_payment', 'payment', 'portone', 'large', 'open', 'READY', 2000000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:01.488708Z", "money": {"amount": 2000000, "currency": "KRW"}, "status": "unknown", "reference": "large"}, "cause": "no final answer: pending READY", "outside": {"at": "2026-03-03T01:00:01.779311Z", "status": "pending"}, "attempts": 3}', '["mark_succeeded", "mark_failed", "ask_again"]', '{"action": "mark_succeeded", "reason": "checked with the provider", "version": 2, "reference": "large", "review_id": 6, "decided_at": "2026-03-05T02:01:03.038001Z", "decided_by": "operator-1", "occurred_at": "2026-03-03T01:05:00Z", "provider_ref": "pay-8"}', '2026-03-03 01:00:01.780855+00', NULL, '', false);
INSERT INTO public.sellers VALUES
	('s-adjusted', '상점 s-adjusted', 'KRW', 10000000, 75000, 9925000, 0, '\x9daaa43f0202ce0ea8f4745342b6df8cbb2e91904e05ffcd55fc4ecb5f36dfcaa14ad4c41be537f4f1649f126fcbea46bbeab4f7b9293eac2dd52013758f3825f57f7174633f93396324c712dea0875e191ef227d381862775cb51fc2dd2b44dfcfc6d5e02c1ce72cdd4cf8be24cc170f199a455b0c56958501f07f6076659afdb94597eaed3441d7bb07184a0bb49591decbcec744fd5093c0f34532921e5ccd28811674e031c1c0113dca0579a1cc932a37d6d465cb84b78e9f7bf5f42c59e2821c6662ab2c3dc83848bcedd5535803326051b4d43', '****0001', false, '', 'null', 1),
	('s-twice', '상점 s-twice', 'KRW', 10000000, 0, 10000000, 0, '\xd20a1bbc7efb6f30021a9d52942efad49da679861d2b80175bdb78de5c5fc903f6db0a84047a21f6649f718b4428fb53d052d08e5522c58bc0a2f8ad3207e09efa9bd998acc9959f8e052c40d1b23bf58218af585d447c417f3e50e0fe5b3959aae0116d9d8d5639a1bf0ab024f3f2fbf57feb9c0f1b9b29299e15cb230b114907133d3f6a7e5da89dce87a4f50eafbc1c72c10cc499add65906738c79f7a8c95411ae638f628563ea1a55c93b124fadcf70a4e594cdeba4e373f328e810099da52ba3ce19f88affb3b31ec16d41577498d43ce8ea11', '****0007', false, '', 'null', 1),
	('s-written-off', '상점 s-written-off', 'KRW', 10000000, 0, 10000000, 0, '\x06bd138571ac126f810e204589fb83be4b91789dfe1337425c56a0eaf428283d3f92265f82f0efe4e18c2d320d3e27b7be0679c1fa1695dd570f361f57edb395a4516337f9d507d871b673d9688909e7ca17b882cbaa10e77be4cc969bbdf4972cc5a0952c3d3f844444c66ab5b6c59798e7b9683a4a633db802056dd82ebaf8d2b59abdf7a08d61679faea010fdfa4183e0463a2d8219255ebca79b0782ead90d7ee089be68c307721691fc401f4e3b4981a6ba82e6c901127af325812495ed9555da688b466ed8d9e55054243391ff9166fa8e14c3', '****0002', false, '', 'null', 1),
	('s-excess', '상점 s-excess', 'KRW', 10000000, 0, 10000000, 30000, '\xb43dcc62da0794d0254b795be6a4d2c4da23a76526bae90ad6e2e8baf3f38d083edb5c43328ac8c5ee52e48b112633cbe4469388c0894b9854845157abaca94311458e053294085d2b4dcb0c51aa1fbcd45a6668d032c8f291f3b6b7f9dc2f9f651f3fe1221bd0886005d7aea7addc2291578eac0060ac6e0fe2d5e1ef19492dc3c440768be939d86049c33886498afd47895ed7ac73814cfef8d1ddbc8dcde949c93ef13c5fed91dfb044a2558a77ab220fdab93815eb635e9089589694bec88c3bd92863b2e8e859b90a32de4f0033fe19b155b927', '****0006', false, '', 'null', 1),
	('s-collected', '상점 s-collected', 'KRW', 10000000, 0, 10000000, 0, '\x278e60f02ddf2ae198573b7be5c9d3eae2a213afd94a56b01e7dd54e7c8c09cf3caa297e17fb73aa7ccd18ef68c6665408676924007ce1be7d2fe92184bdc1938c140294ee84344366e9a0cb39bec90bf49595fd81006dd0ef17d6175c359787139e3e22cc6939bf03c5ca30c0ecacac1587e572e44ce688ed5a8e9b4c1b845afd765c05b2aaa0ffd543640c51ea3ae0a8bc553818338533fa572e082e2b4b59b1c8ff086ab1729fb41d226be7103e3b838d4fdfb4b3b9f4888c6feb6cc78aa2760b6859c383d409a845d03ba82dcde4ca2903339697', '****0004', false, '', 'null', 1),
	('s-held', '상점 s-held', 'KRW', 10000000, 8000, 9992000, 0, '\xd71c1db034243d92a7bed5d872099dfce4ee36c69fbfd214cd319da30484d93328e9487bcd0284e5b52512852dab2601edf9cb9c74ed38ab81465710156af8b94585b8f130d693f52a23218d46e33b3e7d8c942f559a4de2f68539e272580b038b48a54c49382f04ba6afe3e6f74affd495c3173f89b29841c6c139d5609ef2e630e3a30b703972e8e8244852e0797c33fba2c2cec39ae93455fa6777e1be23f3eed1a3fca44a386094bf70b083665566edf13892fca50a9b39abce3f9c06e568c32a2607d958509aee30a9f755a705206000e4ad448', '****0003', true, 'in dispute', '[{"at": "2026-03-03T01:00:02.137381Z", "by": "operator-1", "reason": "in dispute"}]', 2),
	('s-returned', '상점 s-returned', 'KRW', 10000000, 51000, 9949000, 0, '\x535457b0abf78a380ae1cb4eac3455bf413ca218d5a02aa926ce59d9d31e9c796dcb94efc3f2d4eaab742b0638c2d58a58ab6eda49561d7c1bd6bd597ae8382e6d362e6714530e803c9c3eeb71d3e71e4f59dd167e06a745bd51b60b4a4c13be71ae19f3f30e1c1203140a56789f483cd69fe794bc16564d78d95347e682150f069f0dd70e918bd380d6c6504300b6e288c8528f40bd404210af35ff573a1ad886295a79264e57afa67d136611b5f43b9e6769df134e942271515ac387790b9fb19d6163cd96c0c475a3f8e1e224d7fb59fba68eb3d7', '****0005', false, '', 'null', 1),
	('s-posted-late', '상점 s-posted-late', 'KRW', 10000000, 0, 10000000, 0, '\xcdfb888f15f95eb03b3d45ab0f25bc4682d8aae080d149b0dfa5aac6d62bd8ab17c171d939c59fa3b45fe0091a4c90d3f98c91c7103bcee4d40605fc359cd7f80fddd4a80f7b4e3465099ff2790d67306e31cd8f0062267eaaa568bcf43449309534d4033049cf1f5ea16231dae3e94e9c38c5b5c5f1f07a63f1dcc5ed43e95790bddb6fda3b304f3a65241e2fd245da6c6a40c2283c91b04436a21603d60dce29dc3e2248e5d3cc19d4f14b8229b75b8ddf7f452a846c1cd94230ffddc7ba6ff5b1c26c961209ab1a9159abb037b4b9243d9d946399', '****0013', false, '', 'null', 1),
	('s-unapplied', '상점 s-unapplied', 'KRW', 10000000, 55000, 9945000, 0, '\xad61ba69ff94e664be69b65941c7f1b090c4b17783420aa226d0189f9194fc1fa8bcd860ff832769e7494631864fbc777e0f4be3e73f2cd7b733ab024bb53de4c713ce7d6e54565e8938383bda4c96568b727a0575f474de0b77f03a5eae05dcc856a6da2f5ec4c1909e64c44be52add421d8bc556560b8ac2f4e6796f6773515f21a0edc8e233ba311f538c6d1e753133595d2dafaab8c6e382468908bc575e33bf75e5ff9870b47d8757018a47b3e29b64324ad84549ff2112f635fb7f232547549a1e5c9887a5b5e7b560d0382d314838fb8a4b92', '****0009', false, '', 'null', 1),
	('s-no-funds', '상점 s-no-funds', 'KRW', 10000000, 11000, 9989000, 0, '\x2498b85e32ac05afbe13666be40656f7d37c9ecef61dfab0d8c439b7547113274fdc0d323d6a8ab203884189375da81949a96decb9bcad922515084e64fd837a572e2830545b3888383baf9aaa12fbd13fc211d6ad70695ffab8d1872885030edd98640305319c2913fd5e7805602f776b12883608fecbeb8151a27f4afce8997dffda3486747e66c220a716bf287767cd32fde0e6896a9334f0d92e85441f09285418c3d0b5903b9b5d71d5f78fbdb0fa6bc0f49bc25da4928fe377f44112ec814b70b41cfc2004fedd1b874d81a3fd8d1a15f5e727', '****0011', false, '', 'null', 1),
	('s-closed', '상점 s-closed', 'KRW', 10000000, 12000, 9988000, 0, '\x81002078da0a729b8105611ba02f83b32331361e30a2c9594342eb8557c5e11454a86c2402635410cc758fac45b719115de37cf1a4bffb8d7add06c05e21cc08e1cb25d6a22b67a92d046f0c3b9b02f566821c87a19253477f7d98abc0ef536498a99c87baa93113bd741d5975f20603f5af6df0f31aec5b55f676adc03b44f8867a18e426ae91117711d4e656f752e71bd720d922585b24cd3125ae839f13a5fe2e648ba58feb3eb2edcf718392b905d7c87f93b7c849823b3f95116e7c19cf7f4b69a8befa372aad2c87c70d93570eade27ebc5142', '****0012', false, '', 'null', 1),
	('s-given-back', '상점 s-given-back', 'KRW', 10000000, 0, 10000000, 0, '\xdd1f247a96c85e447805b75ca9daace256499a5a3e360e069e49f75565c7b62473689c2d44f7a3353847b4df2906420d96406389d7b05c8e0adc213578fc127698ab205a9d98194c2cec9e1fa56199f2d848947180f43ffc9c2b10917f804314c6bc5e93e869182e9ccfa4adbde7a6900185125c5de4bdc7db95879f26bbaf5855e7c8d622e624b8add187af612364d244e50010eaa9fedba8fc0afe12ca00c2285e8d5d628b02625a1b331e2a7c0ebe166762c7b9130d391b404acb69cceea916da9cb3b24fe6f38908135502d55a5ee3152e6276ec', '****0008', false, '', 'null', 1),
	('s-large', '상점 s-large', 'KRW', 10000000, 0, 10000000, 0, '\xc379fc15a9d2678584c6835541c6e4ca7dedbe0ec20f0d2356ce7a664722ce1b1baaf2534e094a81d48a0c7d502cc56eafdf6170d068a7948532f2e2dccf1bf6ed8869dbf49fbe134398e179c74a87cf82462b13e691e61117adf71ae70a838d678582681668bb6621ac76b51a5c0d20a9794107f7249a1c778e9fc578751f2776abbf3b6e7833c7556a102d0826caf4caf4d88cf503a4058b91d3438ed8d17bf781fd45620a25715a1531502121799a3a09fe7122112e589d80ef6a87fdd32c5d70654e46466793545a1c1887ee3b56fe73d699d5a1', '****0010', false, '', 'null', 1),
	('s-late', '상점 s-late', 'KRW', 10000000, 16000, 9984000, 0, '\x79ca56b0b7905e2e8b59cb6b16ce467388c34843e810c42acefcb16cd05273a57a6c10a23eb63add66aac2873595944431a2d78d84f11fc0e2fdcad9005d518c7d5a922afdd2505a8db3c183b3ff4315443d982cd03af9e1b277dbc9462d5ec90decd553e7d14df3e6250431d6067fcd63e6b3ea32113803c91bf686588e69fcad00342a100b27e4401820e8a30c2a34636a05a92e67a4a93e80420113a3a59336677301aed5e5e5191cf46a3ced42c82217c77fe5d5084c4bb0ca5f8be0c1f10aa41f432dbc5fb4d1aa90b1805b5642c233881f0479', '****0016', false, '', 'null', 1),
	('s-dropped', '상점 s-dropped', 'KRW', 10000000, 0, 10000000, 0, '\xdeeb5be0cb95852c82a60e4dfb513f6077a246af1275fe1d639ad061b0bb4b8017308c9e6fa0b75282545ea355f9a60defb9e03e8bd6ab357ea1aca8fa3d15845aad65bd50aaadc0a09a34f53e63d5d65a600e023d28b236fb35809aa29be509018230a8838d6a5bb26b982fb96100babaf5bbdb8793e91b11c0acdad88a67e6ca16ec2f01ef9fac3a8c684ba3e679dfd702e1326e52e58b4b3bbf3a69caae166f07badacb4597bd6c0803683a57f5fafb3294d4bd16578484eeb953cf4c9c249b76a1c46b112b1fe4b907d20684b718530fd0b4f268', '****0017', false, '', 'null', 1),
	('s-unresolved', '상점 s-unresolved', 'KRW', 10000000, 14000, 9986000, 0, '\xce510043ec1d5a5e76aca73dedf5e0784e842a0a4f29987390ad30d51ec89e7cca8d45c9545fe04f251820aee1382d5fa0ffeb6619a0877490dbdf0766a5b631ba8090ae27a6806fe73202414f59a512f36148393a2d10a27dab70235cd0f40ec8b6e9e87c50b14e3e8eebdf696acdb4025528adfb75c455e7799b29ea2ba4e31d9002c76526e6055f3e9612a533e2c1840480f20de36ac6c7dbfe34fb248bc30bf82289bac4eaa164dc0c0895edb93fc1f6cb888c3771f0c32fff3bc77fc8dd49df8071c47e11d126e778205e974cfd062a4cfc7f3b', '****0014', false, '', 'null', 1),
	('s-doubtful', '상점 s-doubtful', 'KRW', 10000000, 15000, 9985000, 0, '\x10d561ab1b2e074068361731aa6d1b3d0e5dea01980b537b2c3f6f0a07e017c17d5541c61a2aa51c33982c32993c72ee2dd357bf6ca86847caef9cf4f2e40d62864b08bb21986628b16de0a1c63cfc5c1c52eb645b6f0e86afa4686d4e51adf89ff38c9bf8a6e61d2a6e446fbf0d446df7b4ebc11664002608e6aef42a71837f29f1a84548f56c5f331e4ea756c6dc91b94e8eff1e48045ca30df01dbcc40e6546502d11b4a47b500a7026915399860e0d0cc0db11dfb60c6f392bd31fb22fe91df2cb505de36ae3d96a62fde226a91d8741d0b26de5', '****0015', false, '', 'null', 1),
	('s-sending', '상점 s-sending', 'KRW', 10000000, 19000, 9981000, 0, '\xd584728e6aaeb9254746188d234434f2d96c89b4519f712111c11742ed8625d4a69bad4491fa8f4c3ec40c9a94f9fae5a75d1c12ce06134a65f716eca4f17d1484ebbbec90c9d39d430e56c21657f050cec2b6401e9b9141c63602c96531be3e57b6193f7fbcfe0687bb779eb9656e09aabbd20b6b626442dfc29f4c04718eb0daf1c404c4cf7c7daeef94f183e885f20e8dd3d53d601cd7c6b922abb0310abac79a3c537246d04c8cb9b47aceffb93b89cbedf2fdaa99fdedffb0d7e062eeba56517945acbee20179ad58236454125da63302f7b2fc', '****0019', false, '', 'null', 1),
	('s-confirmed', '상점 s-confirmed', 'KRW', 10000000, 18000, 9982000, 0, '\x8239b1e0b63cc0767df6887e9dca5cb65296c04c99196bad56de55fb2530b8edbb269e959b114da575a69868e4d869cacff10a4d1e8a752175623c5674c8a27ae5160652e95a49dfd3c2d24bcf1ab126ee3b074fcfedc3cf72b83c5fa277cde8dfbbc2e0de94a6307772027597efcf4d3aab3d6c4a6d04c5cad4cc001e7a7b767b1744e65e5272411192562e17d5e3f5b7420cd9800cc8173551a15b2b19b60fb7dd8a25fbbbd690d3bc612624ca3f77446976830146fd3ed1848a3537603a733ec34b2e229c5be4a33da750b0fdc0981dda0ebf19c3', '****0018', false, '', 'null', 1),
	('s-planned', '상점 s-planned', 'KRW', 10000000, 20000, 9980000, 0, '\xa23ebc8729a8cde9c57729b39e141ee4d3f64755fe610e2ca5397d4a85b70c10bd932889c6bfc4dbb8d67de6f7f71c66933422a3898409b5d7e239150b306368a3d4a7eb70d23def6d1aa491567ed377d51558b38c70eaf81581d1a6795f05a96cc8e68f6e895980b80394befc54e6cea2de5a8c027eab714895242804e906b8bf763339f1f0ec73be0f372ea2409ce6a29a773265a2fcf27cc243e0a4133404c3f66b1dc822d3a1e43aa34dda945f87520f7de8764599e8cd8d494201163513bd2279c6681da338a9aedb41a9d86ed33e828d515b37', '****0020', false, '', 'null', 1),
	('s-approved-run', '상점 s-approved-run', 'KRW', 10000000, 3000000, 7000000, 0, '\x9b482fcf25d97082e0dc1ed4cd607fa39eb2c584e62a93cd79f3cd248829856872e6888dd0ca926560dd39998f806eee17ede33435cbf6eba2031380d64a55c8968a8075427f7ecb42d3f59d47697823633adb94cdbc78b70e50082528924d872986e27ce6a1df4147f4fe78fb38eb1c014617747457de2f754e259edfb1903b13ebcb715f6494d3f3ad8a8cfd8ea0b59988d1c96a29ca420e17384c6fdea7ee2f442ed5da22e9590c5f0cf4bcf5adb5f735eec76261a01244be6c4f321a372879cc6176eb8ad45edca64fec128657a3f322a4e2a0ff', '****0021', false, '', 'null', 1),
	('s-waiting-run', '상점 s-waiting-run', 'KRW', 10000000, 21000, 9979000, 0, '\xdbd29fac63a30e836843e0673148d5ee9fffd6a06c9fd98960697c3cceabce7d6f99045bf2d52d33ae35199ed2cf577b7685258198fdd58163101b4c1bb3239a7d5295be0521ea23c1313454f80b191175773e0f75410a4a6adfd3ee49d4d9c68c86d59e2e55a3c1766bdec93f5f8a86653287658e1ac8025dac9ffacc39e55ea1cecfb6fe6e7ffd479b8bdfbe03c77adc0859b05f08495dca9aedf9d318c1de037aed4d9d979a4f52a105456d049240d1e925a1a1037dc945f952888915f0add72a765930963aabb3a7b8e4063d3074f1f52f4fab46', '****0022', false, '', 'null', 1);
INSERT INTO public.sends OVERRIDING SYSTEM VALUE VALUES
	('Z7BG7RJRQX', 'main', 'M000000001UOP9BI43NH', 1),
	('Z7W0R4X08Q', 'main', 'M000000001UC1SUNM01H', 2),
	('Z9ESACBQFG', 'main', 'M000000001US9VKT7WPB', 3),
	('ZGS7V1HWZM', 'main', 'M000000001UOCCTJ7M8N', 4),
	('ZMXV8GVM1R', 'main', 'M000000001UYYDGE2EFS', 5),
	('ZJ6B85KF5X', 'main', 'M000000001UPV3Q63BYU', 6),
	('ZJ3MBZVB0M', 'main', 'M000000001URGM0N9UE0', 7),
	('ZJM37HADY4', 'main', 'M000000001UVZN9UQWKO', 8),
	('ZN6YNJAZYA', 'main', 'M000000001UIPLBL3GOY', 9),
	('ZJZ4765QX2', 'main', 'M000000001UM225WXXE0', 10),
	('Z33TQP957W', 'main', 'M000000001UPUDLHZKO5', 11),
	('ZSJETY8BP2', 'main', 'M000000001UHSZ8B06C5', 12),
	('ZQK5GN2ZZC', 'main', 'M000000001UIACG4WX54', 13),
	('Z3YABK2YCZ', 'main', 'M000000001UQBN0I8PQ3', 14),
	('ZDDMBFWN86', 'main', 'M000000001UG9566PZYF', 15),
	('ZDDZHCMH0A', 'main', 'M000000001USAAD0NGMX', 16),
	('ZAS231K7XF', 'main', 'M000000001UWJ25RT5YN', 17);
INSERT INTO public.sessions VALUES
	('\x6dd7e71db4b7d4dead61a687f0fa26e5e822db798439a1d0350f44fe474ad590', '\x257f030102ff800001020108446561646c696e6501ff8200010656616c75657301ff8400000010ff810501010454696d6501ff8200000027ff83040101176d61705b737472696e675d696e74657266616365207b7d01ff8400010c0110000036ff80010f010000000ee2c88a450e86f7eaffff0102047573657205696e7436340402000205647261667406737472696e670c02000000', '2026-12-31 17:39:17.243726+00');
INSERT INTO public.sign_in_attempts VALUES
	('\x5cb01652e9d4c3a822628b8cb5cad545ebe438dfbcb8533942aea3079556bb53', 0, '2026-03-03 01:15:00.736419+00'),
	('\x4071e1f07212271271490f5f1ecade2383574a593635b2fe05ccfc6da3725f6b', 0, '2026-03-03 01:15:00.748656+00');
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
	('operator-1', 'operator', '\x37d6809e179dae3d9e73e2e9b5c91ffd4c9b5ca7fb83378b9762061b715f5a99', '2026-03-03 01:00:00.147312+00', NULL, 'null'),
	('operator-2', 'operator', '\x9f850383574cd6499dbcc44a4be2a06cba87f7113accae9ff264f5b8dd726601', '2026-03-03 01:00:00.287717+00', NULL, 'null'),
	('producer-1', 'producer', '\x066ba6d59c092f9215d6a30dce0ff4ea89d9517a0e8c645bf975d682be2976a5', '2026-03-03 01:00:00.321438+00', NULL, 'null'),
	('viewer-1', 'viewer', '\xf5cf1e1a76913ffc734a9c7f5421611862410084c44bbdba22901cfca36753c9', '2026-03-03 01:00:00.33994+00', NULL, 'null'),
	('revoked-1', 'operator', '\x80a6a4e25bae8fb233557d498cd828dd2f61f193128c02fec708750fcc71389b', '2026-03-03 01:00:00.437392+00', '2026-03-03 01:00:00.522346+00', 'null');
INSERT INTO public.uploads OVERRIDING SYSTEM VALUE VALUES
	(1, 'nicepay', 'file.csv', 'operator-1', '2026-03-04 03:34:04.161953+00', '2026-03-02 15:00:00+00', '2026-03-03 15:00:00+00', '[]', 5, 5, 0, NULL, '', '', 'e265e9f77495bf8c663f883730bcfc5ecf7b44e2eda5753e69f5d9c8bbba6581'),
	(2, 'nicepay', 'file.csv', 'operator-1', '2026-03-05 01:00:00.879169+00', '2026-03-03 15:00:00+00', '2026-03-04 15:00:00+00', '[]', 1, 1, 0, NULL, '', '', 'fcb8dc3ec545adaf2acc6c66a9ab75d2a55284add0c20e481dac203e5d46a1da');
INSERT INTO public.users OVERRIDING SYSTEM VALUE VALUES
	(1, 'operator-1', 'operator', '$argon2id$v=19$m=19456,t=2,p=1$djUshLOxwVE8OfnFpu1yUQ$At+TxKW0SpZjWrXhK4RcKugUp/nNn/eO7lyZWszThV0', '2026-03-03 01:00:00.256502+00', NULL),
	(2, 'viewer-1', 'viewer', '$argon2id$v=19$m=19456,t=2,p=1$kA890FGl09fCtQHplxqk7w$jUnR4eGuFK5sGxs2jLe7DTnTPvJXRLSA8/88XQ5x+Fg', '2026-03-03 01:00:00.414377+00', NULL),
	(3, 'revoked-1', 'operator', '$argon2id$v=19$m=19456,t=2,p=1$WO4kLUrhWO8HKXnz/ZWZSQ$lhNlgwKomVtoZNgTNcA3WOftCcmoI7HjEQVIR1y/nRc', '2026-03-03 01:00:00.501906+00', '2026-03-03 01:00:00.541827+00');
INSERT INTO public.wallet OVERRIDING SYSTEM VALUE VALUES
	('s-adjusted', 1, 'a-adjusted', 'advance', 90000, 90000, 9910000, '2026-03-03 01:00:02.084171+00'),
	('s-adjusted', 2, 'a-adjusted', 'repayment', -10000, 80000, 9920000, '2026-03-03 01:00:02.097029+00'),
	('s-adjusted', 3, 'a-adjusted', 'reduction', -5000, 75000, 9925000, '2026-03-03 01:00:02.109155+00'),
	('s-written-off', 4, 'a-written-off', 'advance', 7000, 7000, 9993000, '2026-03-03 01:00:02.121721+00'),
	('s-written-off', 5, 'a-written-off', 'write_off', -7000, 0, 10000000, '2026-03-03 01:00:02.129446+00'),
	('s-held', 6, 'a-held', 'advance', 8000, 8000, 9992000, '2026-03-03 01:00:02.13454+00'),
	('s-collected', 7, 'a-collected', 'advance', 50000, 50000, 9950000, '2026-03-03 01:00:02.140142+00'),
	('s-returned', 8, 'a-returned', 'advance', 51000, 51000, 9949000, '2026-03-03 01:00:02.143529+00'),
	('s-excess', 9, 'a-excess', 'advance', 52000, 52000, 9948000, '2026-03-03 01:00:02.147375+00'),
	('s-twice', 10, 'a-twice', 'advance', 53000, 53000, 9947000, '2026-03-03 01:00:02.151731+00'),
	('s-given-back', 11, 'a-given-back', 'advance', 54000, 54000, 9946000, '2026-03-03 01:00:02.155422+00'),
	('s-unapplied', 12, 'a-unapplied', 'advance', 55000, 55000, 9945000, '2026-03-03 01:00:02.159149+00'),
	('s-large', 13, 'a-large', 'advance', 2000000, 2000000, 8000000, '2026-03-03 01:00:02.162777+00'),
	('s-no-funds', 14, 'a-no-funds', 'advance', 11000, 11000, 9989000, '2026-03-03 01:00:02.172784+00'),
	('s-closed', 15, 'a-closed', 'advance', 12000, 12000, 9988000, '2026-03-03 01:00:02.178967+00'),
	('s-collected', 16, 'a-collected', 'collection', -50000, 0, 10000000, '2026-03-03 01:00:02.46691+00'),
	('s-excess', 17, 'a-excess', 'collection', -52000, 0, 10000000, '2026-03-03 01:00:02.470508+00'),
	('s-returned', 18, 'a-returned', 'collection', -51000, 0, 10000000, '2026-03-03 01:00:02.492105+00'),
	('s-twice', 19, 'a-twice', 'collection', -53000, 0, 10000000, '2026-03-03 01:00:02.496799+00'),
	('s-given-back', 20, 'a-given-back', 'collection', -54000, 0, 10000000, '2026-03-03 01:00:02.496755+00'),
	('s-large', 21, 'a-large', 'collection', -2000000, 0, 10000000, '2026-03-03 01:00:02.496826+00'),
	('s-excess', 23, 'a-excess', 'repayment', 0, 0, 10000000, '2026-03-03 01:00:02.531063+00'),
	('s-posted-late', 24, 'a-posted-late', 'advance', 13000, 13000, 9987000, '2026-03-03 01:00:02.553379+00'),
	('s-unresolved', 25, 'a-unresolved', 'advance', 14000, 14000, 9986000, '2026-03-03 01:00:02.691868+00'),
	('s-doubtful', 26, 'a-doubtful', 'advance', 15000, 15000, 9985000, '2026-03-03 01:00:02.704211+00'),
	('s-posted-late', 27, 'a-posted-late', 'collection', -13000, 0, 10000000, '2026-03-03 01:00:02.729002+00'),
	('s-late', 28, 'a-late', 'advance', 16000, 16000, 9984000, '2026-03-03 01:00:02.840176+00'),
	('s-dropped', 31, 'a-dropped', 'advance', 17000, 17000, 9983000, '2026-03-03 02:34:03.72011+00'),
	('s-confirmed', 33, 'a-confirmed', 'advance', 18000, 18000, 9982000, '2026-03-05 01:00:00.031202+00'),
	('s-dropped', 35, 'a-dropped', 'collection', -17000, 0, 10000000, '2026-03-05 01:00:00.252231+00'),
	('s-sending', 36, 'a-sending', 'advance', 19000, 19000, 9981000, '2026-03-05 01:00:00.269868+00'),
	('s-planned', 37, 'a-planned', 'advance', 20000, 20000, 9980000, '2026-03-05 01:00:00.558509+00'),
	('s-approved-run', 38, 'a-approved-run', 'advance', 3000000, 3000000, 7000000, '2026-03-05 01:00:00.686517+00'),
	('s-waiting-run', 39, 'a-waiting-run', 'advance', 21000, 21000, 9979000, '2026-03-05 01:00:00.791319+00'),
	('s-returned', 40, 'a-returned', 'return', 51000, 51000, 9949000, '2026-03-05 02:01:02.981356+00');
INSERT INTO public.withdrawals VALUES
	('Z7BG7RJRQX', 'main', 'a-closed', 's-closed', 'KRW', '2026-03-03', '2026-03-03 01:00:02.238036+00', 0, false, 0, false, 12000, 'failed', 'bad_account', 'A0002/415', 'A0002/415', 'M000000001UOP9BI43NH', '2026-03-03 01:00:02.351693+00', '2026-03-03 01:00:07.351693+00', NULL, '20260303', false, false, false, 0, false, 0, ''),
	('ZJ6B85KF5X', 'main', 'a-no-funds', 's-no-funds', 'KRW', '2026-03-03', '2026-03-03 01:00:02.238036+00', 0, false, 0, false, 11000, 'failed', 'no_funds', 'A0002/453', 'A0002/453', 'M000000001UPV3Q63BYU', '2026-03-03 01:00:02.38664+00', '2026-03-03 01:00:07.38664+00', NULL, '20260303', false, false, false, 0, false, 0, ''),
	('Z33TQP957W', 'main', 'a-doubtful', 's-doubtful', 'KRW', '2026-03-03', '2026-03-03 01:00:02.731854+00', 0, false, 0, false, 15000, 'failed', '', 'A0310', 'no_answer', 'M000000001UPUDLHZKO5', '2026-03-03 01:00:02.798443+00', '2026-03-03 01:00:07.798443+00', NULL, '', false, false, true, 0, false, 0, ''),
	('Z7W0R4X08Q', 'main', 'a-collected', 's-collected', 'KRW', '2026-03-03', '2026-03-03 01:00:02.238036+00', 0, false, 0, false, 50000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001UC1SUNM01H', '2026-03-03 01:00:02.363284+00', '2026-03-03 01:00:07.363284+00', '2026-03-03 01:00:02+00', '20260303', false, true, false, 0, false, 0, ''),
	('Z9ESACBQFG', 'main', 'a-excess', 's-excess', 'KRW', '2026-03-03', '2026-03-03 01:00:02.238036+00', 0, false, 0, false, 52000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001US9VKT7WPB', '2026-03-03 01:00:02.373792+00', '2026-03-03 01:00:07.373792+00', '2026-03-03 01:00:02+00', '20260303', false, true, false, 0, false, 0, ''),
	('ZMXV8GVM1R', 'main', 'a-twice', 's-twice', 'KRW', '2026-03-03', '2026-03-03 01:00:02.238036+00', 0, false, 0, false, 53000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001UYYDGE2EFS', '2026-03-03 01:00:02.38946+00', '2026-03-03 01:00:07.38946+00', '2026-03-03 01:00:02+00', '20260303', false, true, false, 0, false, 0, ''),
	('ZGS7V1HWZM', 'main', 'a-given-back', 's-given-back', 'KRW', '2026-03-03', '2026-03-03 01:00:02.238036+00', 0, false, 0, false, 54000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001UOCCTJ7M8N', '2026-03-03 01:00:02.38064+00', '2026-03-03 01:00:07.38064+00', '2026-03-03 01:00:02+00', '20260303', false, true, false, 0, false, 0, ''),
	('ZJZ4765QX2', 'main', 'a-posted-late', 's-posted-late', 'KRW', '2026-03-03', '2026-03-03 01:00:02.580893+00', 0, false, 0, false, 13000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001UM225WXXE0', '2026-03-03 01:00:02.654642+00', '2026-03-03 01:00:07.654642+00', '2026-03-03 01:00:02+00', '20260303', false, true, false, 0, false, 0, ''),
	('Z7XTG2VR4K', 'main', 'a-dropped', 's-dropped', 'KRW', '2026-03-03', '2026-03-03 02:34:03.746334+00', 0, false, 0, false, 17000, 'dropped', '', 'collection is paused', '', '', NULL, NULL, NULL, '', false, false, false, 0, false, 0, ''),
	('ZDDMBFWN86', 'main', 'a-dropped', 's-dropped', 'KRW', '2026-03-05', '2026-03-05 01:00:00.059772+00', 0, false, 0, false, 17000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001UG9566PZYF', '2026-03-05 01:00:00.175358+00', '2026-03-05 01:00:05.175358+00', '2026-03-05 01:00:00+00', '20260305', false, true, false, 0, false, 0, ''),
	('ZSJETY8BP2', 'main', 'a-unresolved', 's-unresolved', 'KRW', '2026-03-03', '2026-03-03 01:00:02.731854+00', 0, false, 0, false, 14000, 'sending', '', 'A0310', 'no_answer', 'M000000001UHSZ8B06C5', '2026-03-03 01:00:02.806792+00', '2026-03-03 01:00:07.806792+00', NULL, '', false, false, false, 0, true, 0, ''),
	('ZQK5GN2ZZC', 'main', 'a-late', 's-late', 'KRW', '2026-03-03', '2026-03-03 01:00:02.881842+00', 0, false, 0, false, 16000, 'failed', '', 'A0000/000', 'no_answer', 'M000000001UIACG4WX54', '2026-03-03 01:00:02.992076+00', '2026-03-03 01:00:07.992076+00', NULL, '', false, false, true, 3, true, 0, ''),
	('ZN6YNJAZYA', 'main', 'a-unapplied', 's-unapplied', 'KRW', '2026-03-03', '2026-03-03 01:00:02.238036+00', 0, false, 0, false, 55000, 'confirmed', '', 'A0000/000', 'A0000/000', 'M000000001UIPLBL3GOY', '2026-03-03 01:00:02.424227+00', '2026-03-03 01:00:07.424227+00', '2026-03-03 01:00:02+00', '20260303', false, true, false, 0, true, 0, ''),
	('ZDDZHCMH0A', 'main', 'a-no-funds', 's-no-funds', 'KRW', '2026-03-05', '2026-03-05 01:00:00.059772+00', 0, false, 0, false, 11000, 'failed', 'no_funds', 'A0002/453', 'A0002/453', 'M000000001USAAD0NGMX', '2026-03-05 01:00:00.178689+00', '2026-03-05 01:00:05.178689+00', NULL, '20260305', false, false, false, 0, false, 0, ''),
	('Z3YABK2YCZ', 'main', 'a-confirmed', 's-confirmed', 'KRW', '2026-03-05', '2026-03-05 01:00:00.059772+00', 0, false, 0, false, 18000, 'confirmed', '', 'A0000/000', 'A0000/000', 'M000000001UQBN0I8PQ3', '2026-03-05 01:00:00.165156+00', '2026-03-05 01:00:05.165156+00', '2026-03-05 01:00:00+00', '20260305', false, true, false, 0, false, 0, ''),
	('ZAS231K7XF', 'main', 'a-sending', 's-sending', 'KRW', '2026-03-05', '2026-03-05 01:00:00.301267+00', 0, false, 0, false, 19000, 'sending', '', 'A0009/400', 'A0001/400', 'M000000001UWJ25RT5YN', '2026-03-05 01:00:00.329478+00', '2026-03-05 01:00:05.329478+00', NULL, '20260305', true, false, false, 0, false, 0, ''),
	('Z65RZJPZ3B', 'main', 'a-planned', 's-planned', 'KRW', '2026-03-05', '2026-03-05 01:00:00.584704+00', 0, false, 0, false, 20000, 'planned', '', '', '', '', NULL, NULL, NULL, '', false, false, false, 0, false, 0, ''),
	('ZJM37HADY4', 'main', 'a-returned', 's-returned', 'KRW', '2026-03-03', '2026-03-03 01:00:02.238036+00', 0, false, 0, false, 51000, 'returned', '', 'A0000/000', 'A0000/000', 'M000000001UVZN9UQWKO', '2026-03-03 01:00:02.406934+00', '2026-03-03 01:00:07.406934+00', '2026-03-03 01:00:02+00', '20260303', false, true, false, 0, false, 0, ''),
	('ZJ3MBZVB0M', 'main', 'a-large', 's-large', 'KRW', '2026-03-03', '2026-03-03 01:00:02.238036+00', 0, false, 0, false, 2000000, 'applied', '', 'A0000/000', 'A0000/000', 'M000000001URGM0N9UE0', '2026-03-03 01:00:02.403585+00', '2026-03-03 01:00:07.403585+00', '2026-03-03 01:00:02+00', '20260303', false, true, false, 0, true, 0, '');
INSERT INTO public.work OVERRIDING SYSTEM VALUE VALUES
	(47, 'outbox:deliver', 'events', 'payment:toss:event-refused', '2026-03-03 01:00:01.318568+00', '2026-03-03 01:00:01.280088+00', 2, 0, true, 1, 2, NULL, '2026-03-03 01:00:01.398423+00', false, 'the receiver refused it: HTTP 422', NULL),
	(65, 'outbox:deliver', 'events', 'payment:toss:recovered', '2026-03-03 01:00:01.634135+00', '2026-03-03 01:00:01.505046+00', 0, 1, false, 1, 2, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.579021+00'),
	(51, 'outbox:deliver', 'events', 'payment:toss:cancelled', '2026-03-03 01:00:01.786213+00', '2026-03-03 01:00:01.45376+00', 0, 2, false, 1, 2, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.564964+00'),
	(77, 'outbox:deliver', 'events', 'payment:toss:unresolved', '2026-03-03 01:00:01.704633+00', '2026-03-03 01:00:01.704633+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(81, 'outbox:deliver', 'events', 'payment:toss:decided', '2026-03-03 01:00:01.880919+00', '2026-03-03 01:00:01.880919+00', 0, 0, false, 1, 0, NULL, NULL, false, '', NULL),
	(66, 'outbox:deliver', 'events', 'payment:toss:declined', '2026-03-03 01:00:01.644418+00', '2026-03-03 01:00:01.518981+00', 0, 1, false, 1, 2, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.593327+00'),
	(54, 'payment:inquire', 'toss', 'unresolved', '2026-03-03 01:00:01.621072+00', '2026-03-03 01:00:01.463508+00', 3, 0, true, 1, 3, NULL, '2026-03-03 01:00:01.715068+00', false, 'no final answer: pending IN_PROGRESS', NULL),
	(79, 'outbox:deliver', 'events', 'payment:portone:large', '2026-03-03 01:00:01.780855+00', '2026-03-03 01:00:01.780855+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(64, 'outbox:deliver', 'events', 'payment:stripe:dollars', '2026-03-03 01:00:01.634208+00', '2026-03-03 01:00:01.489917+00', 0, 1, false, 1, 2, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.579131+00'),
	(57, 'outbox:deliver', 'events', 'payment:toss:taken-back', '2026-03-03 01:00:01.638538+00', '2026-03-03 01:00:01.518981+00', 0, 1, false, 3, 2, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.587513+00'),
	(58, 'outbox:deliver', 'events', 'payment:toss:lower-refund', '2026-03-03 01:00:01.647998+00', '2026-03-03 01:00:01.533467+00', 0, 1, false, 3, 2, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.593462+00'),
	(56, 'outbox:deliver', 'events', 'payment:toss:paid-after-all', '2026-03-03 01:00:01.639181+00', '2026-03-03 01:00:01.518981+00', 0, 1, false, 3, 2, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.587573+00'),
	(52, 'outbox:deliver', 'events', 'payment:toss:refunded', '2026-03-03 01:00:01.622667+00', '2026-03-03 01:00:01.518981+00', 0, 1, false, 3, 2, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.566731+00'),
	(63, 'payment:inquire', 'portone', 'large', '2026-03-03 01:00:01.724442+00', '2026-03-03 01:00:01.488708+00', 3, 0, true, 1, 3, NULL, '2026-03-03 01:00:01.788248+00', false, 'no final answer: pending READY', NULL),
	(67, 'outbox:deliver', 'events', 'payment:toss:other-amount', '2026-03-03 01:00:01.650476+00', '2026-03-03 01:00:01.518981+00', 0, 1, false, 1, 2, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.593366+00'),
	(55, 'payment:inquire', 'toss', 'other-amount', '2026-03-03 01:00:01.62884+00', '2026-03-03 01:00:01.464891+00', 3, 0, true, 1, 3, NULL, '2026-03-03 01:00:01.701528+00', false, 'no final answer: approved DONE', NULL),
	(86, 'outbox:deliver', 'events', 'advance:collection:a-adjusted', '2026-03-03 01:00:02.116698+00', '2026-03-03 01:00:02.116698+00', 0, 0, false, 2, 0, NULL, NULL, false, '', NULL),
	(89, 'outbox:deliver', 'events', 'advance:collection:a-written-off', '2026-03-03 01:00:02.129446+00', '2026-03-03 01:00:02.129446+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(85, 'outbox:deliver', 'alerts', 'bad_task:toss', '2026-03-03 01:00:03.263765+00', '2026-03-03 01:00:02.071635+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:02.262006+00'),
	(48, 'outbox:deliver', 'alerts', 'dead_letter:events', '2026-03-03 01:00:02.409435+00', '2026-03-03 01:00:01.396564+00', 0, 1, false, 1, 2, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.408962+00'),
	(68, 'outbox:deliver', 'alerts', 'review:toss', '2026-03-03 01:00:03.256484+00', '2026-03-03 01:00:01.789289+00', 0, 1, false, 9, 2, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:02.255511+00'),
	(155, 'outbox:deliver', 'events', 'withdrawal:main:ZSJETY8BP2', '2026-03-03 01:31:03.21643+00', '2026-03-03 01:31:03.21643+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(76, 'outbox:deliver', 'alerts', 'outage:events', '2026-03-03 01:00:03.243434+00', '2026-03-03 01:00:01.684176+00', 0, 1, false, 2, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:02.242969+00'),
	(80, 'outbox:deliver', 'alerts', 'review:portone', '2026-03-03 01:00:03.253137+00', '2026-03-03 01:00:01.780855+00', 0, 1, false, 1, 2, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:02.252527+00'),
	(164, 'outbox:deliver', 'alerts', 'outage:stripe', '2026-03-03 02:34:03.586331+00', '2026-03-03 02:34:03.586331+00', 0, 0, false, 4, 2, NULL, NULL, false, 'unavailable: HTTP 502', NULL),
	(46, 'outbox:deliver', 'alerts', 'notification_drift:portone', '2026-03-03 01:00:04.238767+00', '2026-03-03 01:00:01.168598+00', 0, 2, false, 1, 3, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.233703+00'),
	(84, 'outbox:deliver', 'alerts', 'unread_queue:', '2026-03-05 02:01:00.992876+00', '2026-03-05 02:01:00.992876+00', 0, 0, false, 3, 2, NULL, NULL, false, 'unavailable: HTTP 502', NULL),
	(90, 'outbox:deliver', 'alerts', 'outage:alerts', '2026-03-03 01:00:02.262532+00', '2026-03-03 01:00:02.262532+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(115, 'outbox:deliver', 'events', 'advance:collection:a-no-funds', '2026-03-05 01:00:00.187029+00', '2026-03-05 01:00:00.187029+00', 0, 0, false, 1, 0, NULL, NULL, false, '', NULL),
	(102, 'outbox:deliver', 'events', 'advance:collection:a-closed', '2026-03-03 01:00:02.358738+00', '2026-03-03 01:00:02.358738+00', 0, 0, false, 1, 0, NULL, NULL, false, '', NULL),
	(110, 'outbox:deliver', 'alerts', 'review:collection', '2026-03-05 01:00:00.820955+00', '2026-03-05 01:00:00.820955+00', 0, 0, false, 3, 0, NULL, NULL, false, '', NULL),
	(129, 'outbox:deliver', 'events', 'advance:collection:a-twice', '2026-03-03 01:00:02.496799+00', '2026-03-03 01:00:02.496799+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(123, 'outbox:deliver', 'events', 'advance:collection:a-excess', '2026-03-03 01:00:02.531063+00', '2026-03-03 01:00:02.531063+00', 0, 0, false, 1, 0, NULL, NULL, false, '', NULL),
	(153, 'outbox:deliver', 'events', 'withdrawal:main:Z33TQP957W', '2026-03-03 01:31:03.210932+00', '2026-03-03 01:31:03.210932+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(146, 'collection:confirm', 'main', 'ZSJETY8BP2', '2026-03-03 01:30:02.920133+00', '2026-03-03 01:00:02.809998+00', 3, 0, true, 4, 3, NULL, '2026-03-03 01:31:03.225971+00', false, 'no final answer: not_found A0310', NULL),
	(154, 'outbox:deliver', 'alerts', 'review:main', '2026-03-05 02:01:02.993303+00', '2026-03-05 02:01:02.993303+00', 0, 0, false, 5, 0, NULL, NULL, false, '', NULL),
	(165, 'outbox:deliver', 'events', 'payment:stripe:in-outage', '2026-03-03 02:34:03.637414+00', '2026-03-03 02:34:03.637414+00', 0, 0, false, 2, 1, NULL, NULL, false, 'unavailable: HTTP 502', NULL),
	(169, 'outbox:deliver', 'events', 'payment:stripe:after-outage', '2026-03-04 03:34:03.847344+00', '2026-03-03 02:34:03.588939+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-04 03:34:03.796952+00'),
	(174, 'outbox:deliver', 'alerts', 'unsent:main', '2026-03-04 03:34:04.819964+00', '2026-03-04 03:34:03.798988+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-04 03:34:03.819727+00'),
	(180, 'outbox:deliver', 'alerts', 'reminder:', '2026-03-04 03:34:03.991158+00', '2026-03-04 03:34:03.991158+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(122, 'outbox:deliver', 'events', 'advance:collection:a-collected', '2026-03-03 01:00:02.46691+00', '2026-03-03 01:00:02.46691+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(130, 'outbox:deliver', 'events', 'advance:collection:a-given-back', '2026-03-03 01:00:02.496755+00', '2026-03-03 01:00:02.496755+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(128, 'outbox:deliver', 'events', 'advance:collection:a-returned', '2026-03-05 02:01:02.981356+00', '2026-03-05 02:01:02.981356+00', 0, 0, false, 1, 0, NULL, NULL, false, '', NULL),
	(131, 'outbox:deliver', 'events', 'advance:collection:a-large', '2026-03-03 01:00:02.496826+00', '2026-03-03 01:00:02.496826+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(157, 'outbox:deliver', 'events', 'withdrawal:main:ZQK5GN2ZZC', '2026-03-04 03:34:03.992119+00', '2026-03-04 03:34:03.992119+00', 0, 0, false, 1, 0, NULL, NULL, false, '', NULL),
	(184, 'outbox:deliver', 'events', 'withdrawal:main:ZN6YNJAZYA', '2026-03-04 03:34:03.993952+00', '2026-03-04 03:34:03.993952+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(132, 'collection:apply', 'main', 'ZN6YNJAZYA', '2026-03-03 02:34:05.635838+00', '2026-03-03 01:00:02.513874+00', 0, 3, true, 3, 3, NULL, '2026-03-04 03:34:04.00783+00', false, 'on_wallet_change failed for the seller s-unapplied, collection a-unapplied: ERROR: injected failure (SQLSTATE P0001)', NULL),
	(189, 'outbox:deliver', 'events', 'difference_in:nicepay:accepted', '2026-03-04 03:34:04.220546+00', '2026-03-04 03:34:04.220546+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(141, 'outbox:deliver', 'events', 'advance:collection:a-posted-late', '2026-03-03 01:31:03.266375+00', '2026-03-03 01:00:02.729002+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:31:03.216156+00'),
	(190, 'outbox:deliver', 'events', 'difference_in:nicepay:only-theirs', '2026-03-04 03:34:04.220546+00', '2026-03-04 03:34:04.220546+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(191, 'outbox:deliver', 'events', 'difference_in:nicepay:our-name', '2026-03-04 03:34:04.220546+00', '2026-03-04 03:34:04.220546+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(192, 'outbox:deliver', 'events', 'difference_in:nicepay:their-name', '2026-03-04 03:34:04.220546+00', '2026-03-04 03:34:04.220546+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(193, 'outbox:deliver', 'events', 'difference_in:nicepay:only-ours', '2026-03-04 03:34:04.220546+00', '2026-03-04 03:34:04.220546+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(194, 'outbox:deliver', 'events', 'difference_in:nicepay:differs', '2026-03-04 03:34:04.220546+00', '2026-03-04 03:34:04.220546+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(195, 'outbox:deliver', 'alerts', 'reconciled:nicepay', '2026-03-04 03:34:04.220546+00', '2026-03-04 03:34:04.220546+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(172, 'outbox:deliver', 'alerts', 'pause:main', '2026-03-05 01:00:00.670075+00', '2026-03-05 01:00:00.670075+00', 0, 0, false, 2, 0, NULL, NULL, false, '', NULL),
	(135, 'outbox:deliver', 'events', 'excess:collection:a-excess', '2026-03-03 01:00:02.755827+00', '2026-03-03 01:00:02.531063+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:02.705623+00'),
	(224, 'outbox:deliver', 'alerts', 'second_operator:collection', '2026-03-05 01:00:00.738075+00', '2026-03-05 01:00:00.738075+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(160, 'outbox:deliver', 'events', 'advance:collection:a-doubtful', '2026-03-03 01:31:03.26+00', '2026-03-03 01:31:03.26+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(162, 'outbox:deliver', 'events', 'advance:collection:a-late', '2026-03-03 02:34:03.615143+00', '2026-03-03 01:31:03.27718+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 02:34:03.56486+00'),
	(151, 'outbox:deliver', 'alerts', 'collected:main', '2026-03-04 03:34:03.96535+00', '2026-03-04 03:34:03.96535+00', 0, 0, false, 2, 1, NULL, NULL, false, 'unavailable: HTTP 502', NULL),
	(159, 'collection:recheck', 'main', 'Z33TQP957W', '2026-03-05 03:34:03.985032+00', '2026-03-03 01:31:03.26+00', 2, 0, true, 3, 2, NULL, NULL, false, 'the bank still does not have it', NULL),
	(228, 'payment:inquire', 'toss', 'waiting', '2026-03-05 01:00:00.864649+00', '2026-03-05 01:00:00.844649+00', 0, 0, true, 1, 0, NULL, NULL, false, '', NULL),
	(161, 'collection:recheck', 'main', 'ZQK5GN2ZZC', '2026-03-05 03:34:03.997929+00', '2026-03-03 01:31:03.27718+00', 2, 0, true, 3, 2, NULL, NULL, false, 'the bank still does not have it', NULL),
	(229, 'payment:inquire', 'toss', 'notified', '2026-03-05 01:00:00.86758+00', '2026-03-05 01:00:00.84758+00', 0, 0, true, 1, 0, NULL, NULL, false, '', NULL),
	(230, 'payment:notified', 'toss', 'notified', '2026-03-05 01:00:00.848544+00', '2026-03-05 01:00:00.848544+00', 0, 0, true, 1, 0, NULL, NULL, false, '', NULL),
	(225, 'collection:plan', 'main', '2026-03-05:manual', '2026-03-05 01:00:00.769046+00', '2026-03-05 01:00:00.769046+00', 0, 0, true, 1, 0, NULL, NULL, false, '', NULL),
	(243, 'outbox:deliver', 'events', 'withdrawal:main:ZJ3MBZVB0M', '2026-03-05 02:01:02.993303+00', '2026-03-05 02:01:02.993303+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(246, 'outbox:deliver', 'alerts', 'second_operator:main', '2026-03-05 02:01:03.007907+00', '2026-03-05 02:01:03.007907+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(248, 'outbox:deliver', 'alerts', 'second_operator:portone', '2026-03-05 02:01:03.038001+00', '2026-03-05 02:01:03.038001+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(186, 'outbox:deliver', 'alerts', 'broken_books:', '2026-03-04 03:34:04.025998+00', '2026-03-04 03:34:04.025998+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(198, 'outbox:deliver', 'events', 'difference_in:main:ZN6YNJAZYA', '2026-03-04 03:34:04.986393+00', '2026-03-04 03:34:04.986393+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(199, 'outbox:deliver', 'events', 'difference_back:main:ZGS7V1HWZM', '2026-03-04 03:34:04.986393+00', '2026-03-04 03:34:04.986393+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(201, 'outbox:deliver', 'alerts', 'reconciled:main', '2026-03-04 03:34:04.986393+00', '2026-03-04 03:34:04.986393+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(202, 'outbox:deliver', 'alerts', 'incomplete:nicepay', '2026-03-05 01:00:01.046105+00', '2026-03-04 03:34:05.1085+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-05 01:00:00.045899+00'),
	(200, 'outbox:deliver', 'events', 'difference_in:main:ZMXV8GVM1R', '2026-03-05 01:00:00.107159+00', '2026-03-04 03:34:04.986393+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-05 01:00:00.056806+00'),
	(215, 'outbox:deliver', 'events', 'advance:collection:a-dropped', '2026-03-05 01:00:00.252231+00', '2026-03-05 01:00:00.252231+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(221, 'outbox:deliver', 'events', 'run:collection:2026-03-05', '2026-03-05 01:00:00.820955+00', '2026-03-05 01:00:00.820955+00', 0, 0, false, 1, 0, NULL, NULL, false, '', NULL),
	(231, 'source:reconcile', 'nicepay', '2026-03-04', '2026-03-05 01:00:00.87913+00', '2026-03-05 01:00:00.879169+00', 0, 0, true, 1, 0, NULL, NULL, false, '', NULL),
	(219, 'collection:withdraw', 'main', 'Z65RZJPZ3B', '2026-03-05 01:00:00.584704+00', '2026-03-05 01:00:00.584704+00', 0, 0, true, 1, 0, NULL, NULL, false, '', NULL),
	(212, 'collection:apply', 'main', 'Z3YABK2YCZ', '2026-03-05 01:00:01.241697+00', '2026-03-05 01:00:00.241697+00', 0, 0, true, 1, 0, NULL, NULL, false, '', NULL),
	(217, 'collection:confirm', 'main', 'ZAS231K7XF', '2026-03-05 01:30:00.447197+00', '2026-03-05 01:00:00.336983+00', 2, 0, true, 4, 2, NULL, NULL, false, 'no final answer: pending A0009/400', NULL),
	(233, 'books:prune', 'books', '2026-03-05', '2026-03-05 02:01:00.936916+00', '2026-03-05 02:01:00.936916+00', 0, 0, true, 1, 0, NULL, NULL, false, '', NULL),
	(234, 'books:remind', 'books', '2026-03-05', '2026-03-05 02:01:00.938015+00', '2026-03-05 02:01:00.938015+00', 0, 0, true, 1, 0, NULL, NULL, false, '', NULL),
	(232, 'books:verify', 'books', '2026-03-05', '2026-03-05 02:01:00.92902+00', '2026-03-05 02:01:00.92902+00', 0, 0, true, 1, 0, NULL, NULL, false, '', NULL),
	(236, 'outbox:deliver', 'alerts', 'stalled:main', '2026-03-05 02:01:02.93874+00', '2026-03-05 02:01:02.93874+00', 0, 0, false, 2, 0, NULL, NULL, false, '', NULL),
	(239, 'outbox:deliver', 'alerts', 'stalled:toss', '2026-03-05 02:01:02.93982+00', '2026-03-05 02:01:02.93982+00', 0, 0, false, 1, 0, NULL, NULL, false, '', NULL),
	(241, 'outbox:deliver', 'alerts', 'stalled:nicepay', '2026-03-05 02:01:02.941434+00', '2026-03-05 02:01:02.941434+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL);
SELECT pg_catalog.setval('public.audit_log_id_seq', 46, true);
SELECT pg_catalog.setval('public.cancels_number_seq', 1, false);
SELECT pg_catalog.setval('public.decisions_id_seq', 9, true);
SELECT pg_catalog.setval('public.early_notification_slots', 0, true);
SELECT pg_catalog.setval('public.handovers_id_seq', 1, false);
SELECT pg_catalog.setval('public.outbox_id_seq', 137, true);
SELECT pg_catalog.setval('public.proposals_id_seq', 3, true);
SELECT pg_catalog.setval('public.reviews_id_seq', 27, true);
SELECT pg_catalog.setval('public.rules_id_seq', 1, false);
SELECT pg_catalog.setval('public.sends_number_seq', 17, true);
SELECT pg_catalog.setval('public.settlement_batches_id_seq', 1, false);
SELECT pg_catalog.setval('public.tieout_db_version_id_seq', 20, true);
SELECT pg_catalog.setval('public.uploads_id_seq', 2, true);
SELECT pg_catalog.setval('public.users_id_seq', 3, true);
SELECT pg_catalog.setval('public.wallet_id_seq', 41, true);
SELECT pg_catalog.setval('public.work_id_seq', 248, true);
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
