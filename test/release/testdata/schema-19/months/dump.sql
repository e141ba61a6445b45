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
INSERT INTO public.adjustments VALUES
	('a-offset-1', 'transfer-1', 'repayment', 20000, '', 'by transfer', 'operator-1', '2026-03-03 01:00:01.547533+00', '', 60000),
	('a-offset-2', 'transfer-1', 'repayment', 40000, '', 'by transfer', 'operator-1', '2026-03-03 01:00:01.547533+00', '', 60000),
	('a-repaid-twice', '1', 'repayment', 30000, '', 'by transfer', 'operator-1', '2026-03-03 01:00:01.894495+00', '', 0);
INSERT INTO public.advances VALUES
	('a-offset-0', 's-offset', 2000000, 'KRW', '2026-03-01', '2026-03-01', 'collected', 2000000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 4, 500, NULL, 0),
	('a-offset-1', 's-offset', 30000, 'KRW', '2026-03-02', '2026-03-02', 'collected', 30000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 3, 500, NULL, 0),
	('a-offset-2', 's-offset', 40000, 'KRW', '2026-03-03', '2026-03-03', 'collected', 40000, 0, 0, 0, 0, NULL, false, false, 0, false, 0, 2, 500, NULL, 0),
	('a-reduced', 's-reduced', 3000000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 3000000, 0, NULL, true, false, 0, false, 1, 1, 0, NULL, 0),
	('a-repaid-twice', 's-repaid-twice', 100000, 'KRW', '2026-03-03', '2026-03-03', 'open', 60000, 0, 0, 40000, 0, NULL, true, false, 0, false, 1, 3, 0, NULL, 0),
	('a-unchecked', 's-unchecked', 14000, 'KRW', '2026-03-03', '2026-03-03', 'open', 0, 0, 0, 14000, 0, '2026-03-04', true, false, 0, false, 1, 1, 0, NULL, 0);
INSERT INTO public.alert_keys VALUES
	('outage_began:alerts:unavailable:1772499601750427'),
	('incomplete:operating:2026-01-02:no_record'),
	('reminder:2026-03-04');
INSERT INTO public.attempt_refs VALUES
	('toss', 'paid-twice-1', 'paid-twice'),
	('toss', 'paid-twice-2', 'paid-twice'),
	('toss', 'cancel-waits-1', 'cancel-waits'),
	('toss', 'cancel-waits-2', 'cancel-waits'),
	('toss', 'never-seen', 'tried-twice'),
	('toss', 'tpay-7', 'tried-twice');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-03-03 01:00:00.145588+00', 'operator-1', 'tokens.add', 'producer-1', 'producer'),
	(2, '2026-03-03 01:00:00.183944+00', 'operator-1', 'tokens.add', 'viewer-1', 'viewer'),
	(3, '2026-03-03 01:00:00.333756+00', 'operator-1', 'users.add', 'viewer-1', 'viewer'),
	(4, '2026-03-03 01:00:00.365119+00', 'operator-1', 'tokens.add', 'revoked-1', 'operator'),
	(5, '2026-03-03 01:00:00.469855+00', 'operator-1', 'users.add', 'revoked-1', 'operator'),
	(6, '2026-03-03 01:00:00.519917+00', 'operator-1', 'tokens.add', 'operator-1', 'operator'),
	(7, '2026-03-03 01:00:00.609489+00', 'operator-1', 'users.add', 'operator-1', 'operator'),
	(8, '2026-03-03 01:00:00.640617+00', 'operator-1', 'tokens.add', 'operator-2', 'operator'),
	(9, '2026-03-03 01:00:00.667962+00', 'operator-1', 'tokens.revoke', 'revoked-1', ''),
	(10, '2026-03-03 01:00:00.702167+00', 'operator-1', 'users.revoke', 'revoked-1', ''),
	(11, '2026-03-03 01:00:01.042346+00', 'operator-1', 'tokens.add', 'toss-only', 'producer toss'),
	(12, '2026-03-03 01:00:01.518132+00', 'operator-1', 'offset.reverse', 's-offset/reversed', 'the payout was not made'),
	(13, '2026-03-03 01:00:01.530023+00', 'operator-1', 'offset.request.reverse', 's-offset/large', 'the payout was not made'),
	(14, '2026-03-03 01:00:01.547533+00', 'operator-1', 'advance.repayment', 'a-offset-1', 'by transfer'),
	(15, '2026-03-03 01:00:01.547533+00', 'operator-1', 'advance.repayment', 'a-offset-2', 'by transfer'),
	(16, '2026-03-03 01:00:01.571291+00', 'operator-1', 'advance.request.reduction', 'a-reduced', 'agreed'),
	(17, '2026-03-03 01:00:01.761676+00', 'operator-1', 'review.book_outside', 'row:da8a28a39be9cda6', 'checked with the provider'),
	(18, '2026-03-03 01:00:01.894495+00', 'operator-1', 'advance.repayment', 'a-repaid-twice', 'by transfer'),
	(19, '2026-03-03 01:00:01.929173+00', 'operator-1', 'collect', '2026-03-03', ''),
	(20, '2026-03-03 01:00:02.190553+00', 'operator-1', 'review.book_outside', 'dispute-lost', 'checked with the provider'),
	(21, '2026-03-03 01:00:02.26848+00', 'root', 'import.payments', 'file.csv', 'opening, SHA-256 65a3755f8c86048082386749c8b8820616dd4b5d67d0d6cd32f5db9ca8abc6cf'),
	(22, '2026-03-03 01:00:02.3134+00', 'operator-1', 'statement.import', 'nicepay', 'file.csv'),
	(23, '2026-03-03 01:00:02.358899+00', 'operator-1', 'settlement.import', 'nicepay', 'file.csv'),
	(24, '2026-03-03 01:00:02.41513+00', 'operator-1', 'settlement.import', 'nicepay', 'file.csv'),
	(25, '2026-03-03 01:00:02.474451+00', 'operator-1', 'statement.import', 'operating', 'file.csv'),
	(26, '2026-03-03 01:00:02.569762+00', 'operator-1', 'statement.withdraw', 'operating', 'file.csv: the wrong file'),
	(27, '2026-03-03 01:00:02.681432+00', 'operator-1', 'statement.import', 'operating', 'file.csv'),
	(28, '2026-03-03 01:00:02.729788+00', 'operator-1', 'statement.import', 'operating', 'file.csv'),
	(29, '2026-03-03 01:00:08.161895+00', 'operator-1', 'rule.add', 'rule 1', 'the bank''s charges'),
	(30, '2026-03-03 01:00:08.21893+00', 'operator-1', 'rule.add', 'rule 2', 'the bank''s charges'),
	(31, '2026-03-03 01:00:08.21893+00', 'operator-1', 'review.propose.approve', '2', 'the bank''s charges'),
	(32, '2026-03-03 01:00:08.227864+00', 'operator-1', 'entry.make', 'small', 'interest'),
	(33, '2026-03-03 01:00:08.230926+00', 'operator-1', 'entry.make', 'large', 'interest'),
	(34, '2026-03-03 01:00:08.230926+00', 'operator-1', 'review.propose.approve', 'large', 'interest'),
	(35, '2026-03-03 01:00:08.260421+00', 'operator-1', 'collect', '2026-03-03', ''),
	(36, '2026-03-03 01:31:08.627269+00', 'operator-1', 'review.mark_failed', 'Z6P27XTN6X', 'checked with the provider'),
	(37, '2026-03-04 01:32:40.080352+00', 'operator-1', 'review.cancel', 'cancel-waits', 'checked with the provider'),
	(39, '2026-03-04 01:32:40.103788+00', 'operator-1', 'review.propose.approve', '2026-01', 'the gateway has not answered'),
	(40, '2026-03-04 01:32:40.168458+00', 'operator-2', 'review.approve', '2026-01', 'checked with the provider'),
	(41, '2026-03-04 01:32:40.168458+00', 'operator-1', 'month.close', '2026-01', 'the gateway has not answered'),
	(43, '2026-03-04 01:32:40.217449+00', 'operator-1', 'review.propose.approve', '2026-02', 'the gateway has not answered');
INSERT INTO public.banks VALUES
	('portone', '7725338587091024250/00000001/18887/16679', NULL, '', '', '', 0, 0, NULL, 1, true, NULL),
	('toss', '7725338587091024250/00000001/18887/16679', NULL, '', '', '', 0, 0, NULL, 1, true, NULL),
	('main', '7725338587091024250/00000001/18887/16679', NULL, '', '', '', 1, 0, 'null', 1, false, NULL);
INSERT INTO public.cancels OVERRIDING SYSTEM VALUE VALUES
	('tieout-214f0a789e7f646cf1ac3d07d43b5a88', 1, 1, 'toss', 'cancel-refused', 'tpay-2', 48000, 'KRW', '2026-03-03 01:00:01.223532+00'),
	('tieout-c5caa425315bea6e9657ab960e23c6b3', 1, 2, 'toss', 'abandoned', 'tpay-1', 48000, 'KRW', '2026-03-03 01:00:01.228671+00');
INSERT INTO public.close_items VALUES
	('2026-01', 'decisions', 'toss', 'cancel-waits', 'cancel', '#2, operator-1: checked with the provider', '2026-03-04', 48000, 'KRW'),
	('2026-01', 'decisions', 'main', 'row:da8a28a39be9cda6', 'book_outside', '#8, operator-1: checked with the provider', '2026-03-03', 30000, 'KRW'),
	('2026-01', 'decisions', 'stripe', 'dispute-lost', 'book_outside', '#10, operator-1: checked with the provider', '2026-03-03', 48000, 'KRW'),
	('2026-01', 'rules', 'operating', 'row:e6174bef172f5b8e', 'book_outside', '#15, rule 1, bank_fees: the bank''s charges', '2026-03-03', 500, 'KRW'),
	('2026-01', 'decisions', 'main', 'Z6P27XTN6X', 'mark_failed', '#27, operator-1: checked with the provider', '2026-03-03', 14000, 'KRW'),
	('2026-01', 'files', 'operating', 'file.csv', 'statement', '02ca4328dbb49f20b1190a7d3db7b6e063af47c0a394be717a3ee0f5ab374f3c', '2026-03-03', 0, ''),
	('2026-01', 'files', 'nicepay', 'file.csv', 'settlement', '4e3b6a116d950a826cb5630eaf9f548ece5bc1431077a4c94ee2e6737a932640', '2026-03-03', 0, ''),
	('2026-01', 'files', '', 'file.csv', 'payments', '65a3755f8c86048082386749c8b8820616dd4b5d67d0d6cd32f5db9ca8abc6cf', '2026-03-03', 0, '');
INSERT INTO public.closes VALUES
	('2026-01', 'Asia/Seoul', '2026-03-04 01:32:40.174053+00', 'operator-1', 'operator-2', 'the gateway has not answered', '[{"kind": "days_not_tied", "count": 27, "first": "2026-01-05", "source": "nicepay"}, {"kind": "days_not_tied", "count": 25, "first": "2026-01-07", "source": "operating"}]');
INSERT INTO public.collection_runs VALUES
	('2026-03-03', '2026-03-03', false, 14000, 0, 14000);
INSERT INTO public.coverage VALUES
	('main', '2026-03-01 15:00:00+00', '2026-03-02 15:00:00+00', 'api', '2026-03-03 01:00:01.624964+00', '{0}'),
	('stripe', '2026-02-28 15:00:00+00', '2026-03-01 15:00:00+00', 'api', '2026-03-03 01:00:02.000795+00', '{0}'),
	('stripe', '2026-03-01 15:00:00+00', '2026-03-02 15:00:00+00', 'api', '2026-03-03 01:00:02.100188+00', '{0}'),
	('nicepay', '2026-02-11 15:00:00+00', '2026-02-12 15:00:00+00', 'file.csv', '2026-03-03 01:00:02.3134+00', '{1}'),
	('operating', '2026-01-05 15:00:00+00', '2026-01-06 15:00:00+00', 'file.csv', '2026-03-03 01:00:02.681432+00', '{3}'),
	('operating', '2026-02-02 15:00:00+00', '2026-02-24 15:00:00+00', 'file.csv', '2026-03-03 01:00:02.729788+00', '{4}');
INSERT INTO public.credentials VALUES
	('main', 'institution/a9efae3d17d6cc6b1cead7b3a0c2483d', '\x37f028e9d603d73fbda2ed1df2e456f568e7b7a5a70701bedb799987bcf31f6ee50fce8f138b5dc195db8d15ab544d9cafcce8046440539c94e9194faf74db32bff85b7dd597443622a27e33b16739dab2a13ba5f550f3b97bd4dbd07c03bd914780f43a053f9686d00740a619ae0a23de64ae891eefb2bd90c3a5abbd1f32622c8e6785b30696b9a00bab2108b67eca921c0ddbbb7270259fc573986009214548e12730', NULL, 0);
INSERT INTO public.decisions OVERRIDING SYSTEM VALUE VALUES
	(1, 8, 1, 'missing_in_ledger', 'main', '대체', 'row:da8a28a39be9cda6', 'book_outside', 'checked with the provider', 'operator-1', '2026-03-03 01:00:01.761676+00', NULL, '', '', 'a-repaid-twice', '', '', ''),
	(2, 10, 1, 'dispute', 'stripe', 'dispute', 'dispute-lost', 'book_outside', 'checked with the provider', 'operator-1', '2026-03-03 01:00:02.190553+00', NULL, '', '', '', '', '', ''),
	(3, 15, 1, 'unrecorded_reversal', 'operating', '', 'row:e6174bef172f5b8e', 'book_outside', 'the bank''s charges', 'rule 1', '2026-03-03 01:00:08.161895+00', NULL, '', '', '', '', '', 'bank_fees'),
	(6, 27, 1, 'unresolved_withdrawal', 'main', 'A0310', 'Z6P27XTN6X', 'mark_failed', 'checked with the provider', 'operator-1', '2026-03-03 01:31:08.627269+00', NULL, '', '', '', '', '', ''),
	(7, 2, 1, 'paid_twice', 'toss', '', 'cancel-waits', 'cancel', 'checked with the provider', 'operator-1', '2026-03-04 01:32:40.080352+00', NULL, '', '', '', '', '', ''),
	(9, 29, 1, 'requested_close', 'books', '', '2026-01', 'approve', 'the gateway has not answered', 'operator-1', '2026-03-04 01:32:40.168458+00', NULL, '', '', '', 'operator-2', 'checked with the provider', '');
INSERT INTO public.earlier_findings VALUES
	('main', '2026-03-02', 'row:da8a28a39be9cda6', 'in', 'difference', 'missing_in_ledger', '', 1, 30000, 'KRW', '2026-03-02 01:00:01+00', 30000, '대체', '상점', '상점', 0, 0, '', NULL, false, '2026-03-02 01:00:01+00', '2026-03-02 01:00:01+00', '1 30000 KRW 0 0  1772413201.000000', 1, true),
	('stripe', '2026-03-02', 'dispute-lost', 'dispute', 'difference', 'dispute', '', 1, -48000, 'KRW', '2026-03-02 03:00:00+00', -48000, 'dispute', '', '', 0, 0, '', NULL, true, '2026-03-02 03:00:00+00', '2026-03-02 03:00:00+00', '1 -48000 KRW 0 0  1772420400.000000', 1, true),
	('operating', '2026-02-13', 'row:e6174bef172f5b8e', 'back', 'difference', 'unrecorded_reversal', '', 1, -500, 'KRW', '2026-02-13 01:00:00+00', -500, '', 'fee', '', 0, 0, '', NULL, false, '2026-02-13 01:00:00+00', '2026-02-13 01:00:00+00', '1 -500 KRW 0 0  1770944400.000000', 1, true);
INSERT INTO public.earlier_reports VALUES
	('main', '2026-03-02', 1, '{"date": "2026-03-02", "basis": {"from": "api", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 1, "cancel_day": "own", "skip_weekends": false}, "result": "differences", "source": "main", "totals": [{"ledger": {"count": 0, "amount": 0}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": 30000}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 1, "amount": 30000}}], "largest": [{"kind": "missing_in_ledger", "text": "상점", "class": "difference", "status": "대체", "no_case": true, "movement": "in", "reference": "상점", "review_id": 8, "outside_at": "2026-03-02T01:00:01Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 30000, "outside_currency": "KRW"}], "finished_at": "2026-03-03T01:00:01.648693Z", "awaited_count": 0, "difference_count": 1}'),
	('stripe', '2026-03-02', 1, '{"date": "2026-03-02", "basis": {"from": "api", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "differences", "source": "stripe", "totals": [{"ledger": {"count": 0, "amount": 0}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 3, "amount": -48000}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 3, "amount": -48000}}, {"ledger": {"count": 0, "amount": 0}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": -1400}, "currency": "SGD", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 1, "amount": -1400}}], "largest": [{"kind": "dispute", "class": "difference", "status": "dispute", "movement": "dispute", "reference": "dispute-lost", "review_id": 10, "outside_at": "2026-03-02T03:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": -48000, "outside_currency": "KRW"}, {"kind": "dispute", "class": "difference", "status": "dispute", "movement": "dispute", "reference": "disputed", "review_id": 11, "outside_at": "2026-03-02T03:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": -48000, "outside_currency": "KRW"}, {"kind": "refund_failed", "class": "difference", "status": "refund_failure", "movement": "refund_failure", "reference": "refund-failed", "review_id": 12, "outside_at": "2026-03-02T03:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 48000, "outside_currency": "KRW"}, {"kind": "unclassified", "text": "adjustment", "class": "difference", "status": "new_category", "movement": "unclassified", "reference": "adjustment-3-1", "review_id": 13, "outside_at": "2026-03-02T03:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": -1400, "outside_currency": "SGD"}], "finished_at": "2026-03-03T01:00:02.106128Z", "awaited_count": 0, "difference_count": 4}'),
	('operating', '2026-02-13', 1, '{"date": "2026-02-13", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "differences", "source": "operating", "totals": [{"ledger": {"count": 0, "amount": 0}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": -500}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 1, "amount": -500}}], "largest": [{"kind": "unrecorded_reversal", "class": "difference", "no_case": true, "movement": "back", "reference": "fee", "review_id": 15, "outside_at": "2026-02-13T01:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": -500, "outside_currency": "KRW"}], "finished_at": "2026-03-03T01:00:05.317513Z", "awaited_count": 0, "difference_count": 1}');
INSERT INTO public.event_feed VALUES
	(true, 0, 0);
INSERT INTO public.failed_calls VALUES
	('Z6P27XTN6X', 'main', 'unavailable', 'unavailable: HTTP 500', 6, '2026-03-04 01:31:28.700229+00', '2026-03-04 01:32:34.941024+00');
INSERT INTO public.findings VALUES
	('stripe', '2026-03-02', 'adjustment-3-1', 'unclassified', 'difference', 'unclassified', '', 1, -1400, 'SGD', '2026-03-02 03:00:00+00', -1400, 'new_category', '', 'adjustment', 0, 0, '', NULL, false, '2026-03-02 03:00:00+00', '2026-03-02 03:00:00+00', '1 -1400 SGD 0 0  1772420400.000000'),
	('stripe', '2026-03-02', 'refund-failed', 'refund_failure', 'difference', 'refund_failed', '', 1, 48000, 'KRW', '2026-03-02 03:00:00+00', 48000, 'refund_failure', '', '', 0, 0, '', NULL, true, '2026-03-02 03:00:00+00', '2026-03-02 03:00:00+00', '1 48000 KRW 0 0  1772420400.000000'),
	('stripe', '2026-03-02', 'disputed', 'dispute', 'difference', 'dispute', '', 1, -48000, 'KRW', '2026-03-02 03:00:00+00', -48000, 'dispute', '', '', 0, 0, '', NULL, true, '2026-03-02 03:00:00+00', '2026-03-02 03:00:00+00', '1 -48000 KRW 0 0  1772420400.000000'),
	('operating', '2026-02-05', 'row:d1f678db1a4465ce', 'in', 'difference', 'missing_in_ledger', '', 1, 123, 'KRW', '2026-02-05 01:00:00+00', 123, '', 'NICE', '', 0, 0, '', NULL, false, '2026-02-05 01:00:00+00', '2026-02-05 01:00:00+00', '1 123 KRW 0 0  1770253200.000000');
INSERT INTO public.inquiries VALUES
	('toss', 'abandoned', 'asking', '2026-03-03 01:00:01.09556+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-1","orderId":"abandoned","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'cancel-refused', 'asking', '2026-03-03 01:00:01.102265+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-2","orderId":"cancel-refused","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'cancel-waits', 'asking', '2026-03-03 01:00:01.10951+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"cancel-waits-1","orderId":"cancel-waits","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'paid-twice', 'asking', '2026-03-03 01:00:01.109589+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"paid-twice-1","orderId":"paid-twice","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'cancel-waits', 'asking', '2026-03-03 01:00:01.120004+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"cancel-waits-2","orderId":"cancel-waits","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'paid-twice', 'asking', '2026-03-03 01:00:01.126365+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"paid-twice-2","orderId":"paid-twice","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'tried-twice', 'asking', '2026-03-03 01:00:01.16496+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-7","orderId":"tried-twice","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'tried-twice', 'asking', '2026-03-03 01:00:01.179712+00', 'not_found', 'NOT_FOUND_PAYMENT', '{"status":404,"body":{"code":"NOT_FOUND_PAYMENT"}}'),
	('toss', 'refund-found', 'asking', '2026-03-03 01:00:01.206996+00', 'approved', 'PARTIAL_CANCELED', '{"status":200,"body":{"paymentKey":"tpay-8","orderId":"refund-found","type":"NORMAL","status":"PARTIAL_CANCELED","currency":"KRW","totalAmount":48000,"balanceAmount":40000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00","cancels":[{"transactionKey":"refund-8-1","cancelAmount":8000,"canceledAt":"2026-03-03T10:00:01+09:00","cancelStatus":"DONE"}]}}'),
	('toss', 'refund-lost', 'asking', '2026-03-03 01:00:01.213188+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-9","orderId":"refund-lost","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'cancel-refused', 'asking', '2026-03-03 01:00:01.22024+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-2","orderId":"cancel-refused","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'abandoned', 'asking', '2026-03-03 01:00:01.220306+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-1","orderId":"abandoned","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'cancel-refused', 'sending', '2026-03-03 01:00:01.237581+00', 'cancel_refused', 'EXCEED_MAX_REFUND_DUE', '{"status":403,"body":{"code":"EXCEED_MAX_REFUND_DUE"}}'),
	('toss', 'cancel-refused', 'asking', '2026-03-03 01:00:01.24215+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-2","orderId":"cancel-refused","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'abandoned', 'sending', '2026-03-03 01:00:01.247832+00', 'cancel_accepted', 'cancel:DONE', '{"status":200,"body":{"paymentKey":"tpay-1","orderId":"abandoned","type":"NORMAL","status":"CANCELED","currency":"KRW","totalAmount":48000,"balanceAmount":0,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00","cancels":[{"transactionKey":"refund-1-1","cancelAmount":48000,"canceledAt":"2026-03-03T10:00:01+09:00","cancelStatus":"DONE"}]}}'),
	('toss', 'abandoned', 'asking', '2026-03-03 01:00:01.249108+00', 'approved', 'CANCELED', '{"status":200,"body":{"paymentKey":"tpay-1","orderId":"abandoned","type":"NORMAL","status":"CANCELED","currency":"KRW","totalAmount":48000,"balanceAmount":0,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00","cancels":[{"transactionKey":"refund-1-1","cancelAmount":48000,"canceledAt":"2026-03-03T10:00:01+09:00","cancelStatus":"DONE"}]}}'),
	('toss', 'tried-twice', 'asking', '2026-03-03 01:00:01.265291+00', 'not_found', 'NOT_FOUND_PAYMENT', '{"status":404,"body":{"code":"NOT_FOUND_PAYMENT"}}'),
	('toss', 'refund-lost', 'asking', '2026-03-03 01:00:01.271891+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-9","orderId":"refund-lost","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('toss', 'tried-twice', 'asking', '2026-03-03 01:00:01.379325+00', 'not_found', 'NOT_FOUND_PAYMENT', '{"status":404,"body":{"code":"NOT_FOUND_PAYMENT"}}'),
	('toss', 'refund-lost', 'asking', '2026-03-03 01:00:01.384431+00', 'approved', 'DONE', '{"status":200,"body":{"paymentKey":"tpay-9","orderId":"refund-lost","type":"NORMAL","status":"DONE","currency":"KRW","totalAmount":48000,"balanceAmount":48000,"requestedAt":"2026-03-03T10:00:01+09:00","approvedAt":"2026-03-03T10:00:01+09:00"}}'),
	('main', 'Z6P27XTN6X', 'sending', '2026-03-03 01:00:08.294241+00', '', 'no_answer', '{"status":0}'),
	('main', 'Z6P27XTN6X', 'asking', '2026-03-03 01:00:08.346293+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001U3FMDV73DJ","amount":14000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"F3DX2YHLBCDXIDBDZVD2TF5QFQ","api_tran_dtm":"20260303100008350"}]}}'),
	('main', 'Z6P27XTN6X', 'asking', '2026-03-03 01:00:08.405943+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001U3FMDV73DJ","amount":14000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"L6SXVQG2X27TYGJYWOWRKJPQXC","api_tran_dtm":"20260303100008406"}]}}'),
	('main', 'Z6P27XTN6X', 'asking', '2026-03-03 01:00:08.504498+00', 'not_found', 'A0310', '{"status":200,"body":{"bank_tran_id":"M000000001U3FMDV73DJ","amount":14000,"inquiries":[{"org_bank_tran_date":"20260303","rsp_code":"A0310","api_tran_id":"7I7M7VA6BLODOJ72AFSJVD4OWY","api_tran_dtm":"20260303100008504"}]}}');
INSERT INTO public.journal VALUES
	('approval:toss:paid-twice:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'paid-twice', '', '2026-03-03 01:00:01.058363+00', '2026-03-03 01:00:01.058363+00'),
	('approval:toss:paid-twice:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'paid-twice', '', '2026-03-03 01:00:01.058363+00', '2026-03-03 01:00:01.058363+00'),
	('approval:toss:cancel-waits:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'cancel-waits', '', '2026-03-03 01:00:01.077525+00', '2026-03-03 01:00:01.077525+00'),
	('approval:toss:cancel-waits:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'cancel-waits', '', '2026-03-03 01:00:01.077525+00', '2026-03-03 01:00:01.077525+00'),
	('approval:toss:refund-found:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'refund-found', '', '2026-03-03 01:00:01.087438+00', '2026-03-03 01:00:01.087438+00'),
	('approval:toss:refund-found:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'refund-found', '', '2026-03-03 01:00:01.087438+00', '2026-03-03 01:00:01.087438+00'),
	('approval:toss:refund-lost:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'refund-lost', '', '2026-03-03 01:00:01.091311+00', '2026-03-03 01:00:01.091311+00'),
	('approval:toss:refund-lost:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'refund-lost', '', '2026-03-03 01:00:01.091311+00', '2026-03-03 01:00:01.091311+00'),
	('approval:toss:abandoned:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'abandoned', '', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.096253+00'),
	('approval:toss:abandoned:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'abandoned', '', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.096253+00'),
	('approval:toss:cancel-refused:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'cancel-refused', '', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.112386+00'),
	('approval:toss:cancel-refused:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'cancel-refused', '', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.112386+00'),
	('second_approval:toss:cancel-waits:2:0', 'gateway', 'toss', 48000, 'KRW', 'second_approval', 'in', 'cancel-waits', '', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.126435+00'),
	('second_approval:toss:cancel-waits:2:0', 'owed_to_buyers', '', -48000, 'KRW', 'second_approval', 'in', 'cancel-waits', '', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.126435+00'),
	('second_approval:toss:paid-twice:2:0', 'gateway', 'toss', 48000, 'KRW', 'second_approval', 'in', 'paid-twice', '', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.133064+00'),
	('second_approval:toss:paid-twice:2:0', 'owed_to_buyers', '', -48000, 'KRW', 'second_approval', 'in', 'paid-twice', '', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.133064+00'),
	('approval:toss:tried-twice:0:0', 'gateway', 'toss', 48000, 'KRW', 'approval', 'in', 'tried-twice', '', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.16976+00'),
	('approval:toss:tried-twice:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'tried-twice', '', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.16976+00'),
	('refund:toss:refund-found:0:8000', 'gateway', 'toss', -8000, 'KRW', 'refund', 'back', 'refund-found', 'refund-8-1', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.207542+00'),
	('refund:toss:refund-found:0:8000', 'sales', '', 8000, 'KRW', 'refund', 'back', 'refund-found', 'refund-8-1', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.207542+00'),
	('refund:toss:abandoned:0:48000', 'gateway', 'toss', -48000, 'KRW', 'refund', 'back', 'abandoned', 'refund-1-1', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.250431+00'),
	('refund:toss:abandoned:0:48000', 'sales', '', 48000, 'KRW', 'refund', 'back', 'abandoned', 'refund-1-1', '2026-03-03 01:00:01+00', '2026-03-03 01:00:01.250431+00'),
	('advance:a-offset-0:0', 'fee_income', '', -500, 'KRW', 'advance', '', 'a-offset-0', '', '2026-03-03 01:00:01.481862+00', '2026-03-03 01:00:01.481862+00'),
	('advance:a-offset-0:0', 'payouts', '', -1999500, 'KRW', 'advance', '', 'a-offset-0', '', '2026-03-03 01:00:01.481862+00', '2026-03-03 01:00:01.481862+00'),
	('advance:a-offset-0:0', 'advances', 's-offset', 2000000, 'KRW', 'advance', '', 'a-offset-0', '', '2026-03-03 01:00:01.481862+00', '2026-03-03 01:00:01.481862+00'),
	('advance:a-offset-1:0', 'fee_income', '', -500, 'KRW', 'advance', '', 'a-offset-1', '', '2026-03-03 01:00:01.500404+00', '2026-03-03 01:00:01.500404+00'),
	('advance:a-offset-1:0', 'payouts', '', -29500, 'KRW', 'advance', '', 'a-offset-1', '', '2026-03-03 01:00:01.500404+00', '2026-03-03 01:00:01.500404+00'),
	('advance:a-offset-1:0', 'advances', 's-offset', 30000, 'KRW', 'advance', '', 'a-offset-1', '', '2026-03-03 01:00:01.500404+00', '2026-03-03 01:00:01.500404+00'),
	('advance:a-offset-2:0', 'fee_income', '', -500, 'KRW', 'advance', '', 'a-offset-2', '', '2026-03-03 01:00:01.505287+00', '2026-03-03 01:00:01.505287+00'),
	('advance:a-offset-2:0', 'payouts', '', -39500, 'KRW', 'advance', '', 'a-offset-2', '', '2026-03-03 01:00:01.505287+00', '2026-03-03 01:00:01.505287+00'),
	('advance:a-offset-2:0', 'advances', 's-offset', 40000, 'KRW', 'advance', '', 'a-offset-2', '', '2026-03-03 01:00:01.505287+00', '2026-03-03 01:00:01.505287+00'),
	('offset:a-offset-0:1', 'offsets', '', 1000, 'KRW', 'offset', '', 'a-offset-0', '', '2026-03-03 01:00:01.507638+00', '2026-03-03 01:00:01.507638+00'),
	('offset:a-offset-0:1', 'advances', 's-offset', -1000, 'KRW', 'offset', '', 'a-offset-0', '', '2026-03-03 01:00:01.507638+00', '2026-03-03 01:00:01.507638+00'),
	('offset_reversal:a-offset-0:2', 'offsets', '', -1000, 'KRW', 'offset_reversal', '', 'a-offset-0', '', '2026-03-03 01:00:01.518132+00', '2026-03-03 01:00:01.518132+00'),
	('offset_reversal:a-offset-0:2', 'advances', 's-offset', 1000, 'KRW', 'offset_reversal', '', 'a-offset-0', '', '2026-03-03 01:00:01.518132+00', '2026-03-03 01:00:01.518132+00'),
	('offset:a-offset-0:3', 'offsets', '', 2000000, 'KRW', 'offset', '', 'a-offset-0', '', '2026-03-03 01:00:01.522285+00', '2026-03-03 01:00:01.522285+00'),
	('offset:a-offset-0:3', 'advances', 's-offset', -2000000, 'KRW', 'offset', '', 'a-offset-0', '', '2026-03-03 01:00:01.522285+00', '2026-03-03 01:00:01.522285+00'),
	('offset:a-offset-1:1', 'offsets', '', 10000, 'KRW', 'offset', '', 'a-offset-1', '', '2026-03-03 01:00:01.522285+00', '2026-03-03 01:00:01.522285+00'),
	('offset:a-offset-1:1', 'advances', 's-offset', -10000, 'KRW', 'offset', '', 'a-offset-1', '', '2026-03-03 01:00:01.522285+00', '2026-03-03 01:00:01.522285+00'),
	('repayment:a-offset-1:2', 'transfers', '', 20000, 'KRW', 'repayment', '', 'a-offset-1', '', '2026-03-03 01:00:01.547533+00', '2026-03-03 01:00:01.547533+00'),
	('repayment:a-offset-1:2', 'advances', 's-offset', -20000, 'KRW', 'repayment', '', 'a-offset-1', '', '2026-03-03 01:00:01.547533+00', '2026-03-03 01:00:01.547533+00'),
	('repayment:a-offset-2:1', 'transfers', '', 40000, 'KRW', 'repayment', '', 'a-offset-2', '', '2026-03-03 01:00:01.547533+00', '2026-03-03 01:00:01.547533+00'),
	('repayment:a-offset-2:1', 'advances', 's-offset', -40000, 'KRW', 'repayment', '', 'a-offset-2', '', '2026-03-03 01:00:01.547533+00', '2026-03-03 01:00:01.547533+00'),
	('advance:a-reduced:0', 'payouts', '', -3000000, 'KRW', 'advance', '', 'a-reduced', '', '2026-03-03 01:00:01.564308+00', '2026-03-03 01:00:01.564308+00'),
	('advance:a-reduced:0', 'advances', 's-reduced', 3000000, 'KRW', 'advance', '', 'a-reduced', '', '2026-03-03 01:00:01.564308+00', '2026-03-03 01:00:01.564308+00'),
	('advance:a-repaid-twice:0', 'payouts', '', -100000, 'KRW', 'advance', '', 'a-repaid-twice', '', '2026-03-03 01:00:01.583616+00', '2026-03-03 01:00:01.583616+00'),
	('advance:a-repaid-twice:0', 'advances', 's-repaid-twice', 100000, 'KRW', 'advance', '', 'a-repaid-twice', '', '2026-03-03 01:00:01.583616+00', '2026-03-03 01:00:01.583616+00'),
	('collection:row:da8a28a39be9cda6:0', 'bank', 'main', 30000, 'KRW', 'collection', 'in', 'row:da8a28a39be9cda6', '', '2026-03-02 01:00:01+00', '2026-03-03 01:00:01.761676+00'),
	('collection:row:da8a28a39be9cda6:0', 'advances', 's-repaid-twice', -30000, 'KRW', 'collection', 'in', 'row:da8a28a39be9cda6', '', '2026-03-02 01:00:01+00', '2026-03-03 01:00:01.761676+00'),
	('repayment:a-repaid-twice:2', 'transfers', '', 30000, 'KRW', 'repayment', '', 'a-repaid-twice', '', '2026-03-03 01:00:01.894495+00', '2026-03-03 01:00:01.894495+00'),
	('repayment:a-repaid-twice:2', 'advances', 's-repaid-twice', -30000, 'KRW', 'repayment', '', 'a-repaid-twice', '', '2026-03-03 01:00:01.894495+00', '2026-03-03 01:00:01.894495+00'),
	('approval:stripe:disputed:0:0', 'gateway', 'stripe', 48000, 'KRW', 'approval', 'in', 'disputed', '', '2026-03-01 03:00:00+00', '2026-03-03 01:00:01.958748+00'),
	('approval:stripe:disputed:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'disputed', '', '2026-03-01 03:00:00+00', '2026-03-03 01:00:01.958748+00'),
	('approval:stripe:dispute-lost:0:0', 'gateway', 'stripe', 48000, 'KRW', 'approval', 'in', 'dispute-lost', '', '2026-03-01 03:00:00+00', '2026-03-03 01:00:01.961037+00'),
	('approval:stripe:dispute-lost:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'dispute-lost', '', '2026-03-01 03:00:00+00', '2026-03-03 01:00:01.961037+00'),
	('approval:stripe:odd-line:0:0', 'gateway', 'stripe', 48000, 'KRW', 'approval', 'in', 'odd-line', '', '2026-03-01 03:00:00+00', '2026-03-03 01:00:01.963869+00'),
	('approval:stripe:odd-line:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'odd-line', '', '2026-03-01 03:00:00+00', '2026-03-03 01:00:01.963869+00'),
	('approval:stripe:refund-failed:0:0', 'gateway', 'stripe', 48000, 'KRW', 'approval', 'in', 'refund-failed', '', '2026-03-01 03:00:00+00', '2026-03-03 01:00:01.966397+00'),
	('approval:stripe:refund-failed:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'refund-failed', '', '2026-03-01 03:00:00+00', '2026-03-03 01:00:01.966397+00'),
	('refund:stripe:refund-failed:0:48000', 'gateway', 'stripe', -48000, 'KRW', 'refund', 'back', 'refund-failed', '', '2026-03-01 04:00:00+00', '2026-03-03 01:00:01.966397+00'),
	('refund:stripe:refund-failed:0:48000', 'sales', '', 48000, 'KRW', 'refund', 'back', 'refund-failed', '', '2026-03-01 04:00:00+00', '2026-03-03 01:00:01.966397+00'),
	('dispute:stripe:dispute-lost:0:0', 'gateway', 'stripe', -48000, 'KRW', 'dispute', 'dispute', 'dispute-lost', '', '2026-03-02 03:00:00+00', '2026-03-03 01:00:02.190553+00'),
	('dispute:stripe:dispute-lost:0:0', 'disputes', '', 48000, 'KRW', 'dispute', 'dispute', 'dispute-lost', '', '2026-03-02 03:00:00+00', '2026-03-03 01:00:02.190553+00'),
	('approval:nicepay:bad-sum:0:0', 'gateway', 'nicepay', 100000, 'KRW', 'approval', 'in', 'bad-sum', '', '2026-02-03 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:bad-sum:0:0', 'sales', '', -100000, 'KRW', 'approval', 'in', 'bad-sum', '', '2026-02-03 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:changed:0:0', 'gateway', 'nicepay', 100000, 'KRW', 'approval', 'in', 'changed', '', '2026-02-11 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:changed:0:0', 'sales', '', -100000, 'KRW', 'approval', 'in', 'changed', '', '2026-02-11 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:dear:0:0', 'gateway', 'nicepay', 100000, 'KRW', 'approval', 'in', 'dear', '', '2026-02-02 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:dear:0:0', 'sales', '', -100000, 'KRW', 'approval', 'in', 'dear', '', '2026-02-02 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:late:0:0', 'gateway', 'nicepay', 100000, 'KRW', 'approval', 'in', 'late', '', '2026-02-04 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:late:0:0', 'sales', '', -100000, 'KRW', 'approval', 'in', 'late', '', '2026-02-04 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:paid:0:0', 'gateway', 'nicepay', 100000, 'KRW', 'approval', 'in', 'paid', '', '2026-01-05 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:paid:0:0', 'sales', '', -100000, 'KRW', 'approval', 'in', 'paid', '', '2026-01-05 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:short:0:0', 'gateway', 'nicepay', 100000, 'KRW', 'approval', 'in', 'short', '', '2026-02-10 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:short:0:0', 'sales', '', -100000, 'KRW', 'approval', 'in', 'short', '', '2026-02-10 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:unpaid:0:0', 'gateway', 'nicepay', 100000, 'KRW', 'approval', 'in', 'unpaid', '', '2026-02-09 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:unpaid:0:0', 'sales', '', -100000, 'KRW', 'approval', 'in', 'unpaid', '', '2026-02-09 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:unsettled:0:0', 'gateway', 'nicepay', 100000, 'KRW', 'approval', 'in', 'unsettled', '', '2026-02-12 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('approval:nicepay:unsettled:0:0', 'sales', '', -100000, 'KRW', 'approval', 'in', 'unsettled', '', '2026-02-12 03:00:00+00', '2026-03-03 01:00:02.26848+00'),
	('settlement:nicepay:2026-01-06:1', 'fees', 'nicepay', 3000, 'KRW', 'settlement', 'in', 'payout:2026-01-06', '', '2026-01-04 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-01-06:1', 'gateway', 'nicepay', -100000, 'KRW', 'settlement', 'in', 'payout:2026-01-06', '', '2026-01-04 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-01-06:1', 'payouts_due', 'nicepay', 97000, 'KRW', 'settlement', 'in', 'payout:2026-01-06', '', '2026-01-04 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-03:1', 'fees', 'nicepay', 4000, 'KRW', 'settlement', 'in', 'payout:2026-02-03', '', '2026-02-01 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-03:1', 'gateway', 'nicepay', -100000, 'KRW', 'settlement', 'in', 'payout:2026-02-03', '', '2026-02-01 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-03:1', 'payouts_due', 'nicepay', 96000, 'KRW', 'settlement', 'in', 'payout:2026-02-03', '', '2026-02-01 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-04:1', 'fees', 'nicepay', 3000, 'KRW', 'settlement', 'in', 'payout:2026-02-04', '', '2026-02-02 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-04:1', 'gateway', 'nicepay', -100000, 'KRW', 'settlement', 'in', 'payout:2026-02-04', '', '2026-02-02 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-04:1', 'payouts_due', 'nicepay', 90000, 'KRW', 'settlement', 'in', 'payout:2026-02-04', '', '2026-02-02 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-04:1', 'suspense', '', 7000, 'KRW', 'settlement', 'in', 'payout:2026-02-04', '', '2026-02-02 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-06:1', 'fees', 'nicepay', 3000, 'KRW', 'settlement', 'in', 'payout:2026-02-06', '', '2026-02-03 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-06:1', 'gateway', 'nicepay', -100000, 'KRW', 'settlement', 'in', 'payout:2026-02-06', '', '2026-02-03 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-06:1', 'payouts_due', 'nicepay', 97000, 'KRW', 'settlement', 'in', 'payout:2026-02-06', '', '2026-02-03 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-10:1', 'fees', 'nicepay', 3000, 'KRW', 'settlement', 'in', 'payout:2026-02-10', '', '2026-02-08 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-10:1', 'gateway', 'nicepay', -100000, 'KRW', 'settlement', 'in', 'payout:2026-02-10', '', '2026-02-08 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-10:1', 'payouts_due', 'nicepay', 97000, 'KRW', 'settlement', 'in', 'payout:2026-02-10', '', '2026-02-08 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-11:1', 'fees', 'nicepay', 3000, 'KRW', 'settlement', 'in', 'payout:2026-02-11', '', '2026-02-09 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-11:1', 'gateway', 'nicepay', -100000, 'KRW', 'settlement', 'in', 'payout:2026-02-11', '', '2026-02-09 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-11:1', 'payouts_due', 'nicepay', 97000, 'KRW', 'settlement', 'in', 'payout:2026-02-11', '', '2026-02-09 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-12:1', 'fees', 'nicepay', 3000, 'KRW', 'settlement', 'in', 'payout:2026-02-12', '', '2026-02-10 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-12:1', 'gateway', 'nicepay', -100000, 'KRW', 'settlement', 'in', 'payout:2026-02-12', '', '2026-02-10 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-12:1', 'payouts_due', 'nicepay', 97000, 'KRW', 'settlement', 'in', 'payout:2026-02-12', '', '2026-02-10 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-24:1', 'fees', 'nicepay', 3000, 'KRW', 'settlement', 'in', 'payout:2026-02-24', '', '2026-02-22 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-24:1', 'payouts_due', 'nicepay', 97000, 'KRW', 'settlement', 'in', 'payout:2026-02-24', '', '2026-02-22 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('settlement:nicepay:2026-02-24:1', 'suspense', '', -100000, 'KRW', 'settlement', 'in', 'payout:2026-02-24', '', '2026-02-22 15:00:00+00', '2026-03-03 01:00:02.589953+00'),
	('payout:nicepay:operating:row:5ff5963ea1d870c3:1', 'bank', 'operating', 97000, 'KRW', 'payout', 'in', 'row:5ff5963ea1d870c3', '', '2026-01-06 01:00:00+00', '2026-03-03 01:00:02.759535+00'),
	('payout:nicepay:operating:row:5ff5963ea1d870c3:1', 'payouts_due', 'nicepay', -97000, 'KRW', 'payout', 'in', 'row:5ff5963ea1d870c3', '', '2026-01-06 01:00:00+00', '2026-03-03 01:00:02.759535+00'),
	('payout:nicepay:operating:row:ef1b546556af045:1', 'bank', 'operating', 96000, 'KRW', 'payout', 'in', 'row:ef1b546556af045', '', '2026-02-03 01:00:00+00', '2026-03-03 01:00:02.759535+00'),
	('payout:nicepay:operating:row:ef1b546556af045:1', 'payouts_due', 'nicepay', -96000, 'KRW', 'payout', 'in', 'row:ef1b546556af045', '', '2026-02-03 01:00:00+00', '2026-03-03 01:00:02.759535+00'),
	('payout:nicepay:operating:row:8e90b4dbdf5e7952:1', 'bank', 'operating', 90000, 'KRW', 'payout', 'in', 'row:8e90b4dbdf5e7952', '', '2026-02-04 01:00:00+00', '2026-03-03 01:00:02.759535+00'),
	('payout:nicepay:operating:row:8e90b4dbdf5e7952:1', 'payouts_due', 'nicepay', -90000, 'KRW', 'payout', 'in', 'row:8e90b4dbdf5e7952', '', '2026-02-04 01:00:00+00', '2026-03-03 01:00:02.759535+00'),
	('payout:nicepay:operating:row:ad6334d253081a6a:1', 'bank', 'operating', 97000, 'KRW', 'payout', 'in', 'row:ad6334d253081a6a', '', '2026-02-06 01:00:00+00', '2026-03-03 01:00:02.759535+00'),
	('payout:nicepay:operating:row:ad6334d253081a6a:1', 'payouts_due', 'nicepay', -97000, 'KRW', 'payout', 'in', 'row:ad6334d253081a6a', '', '2026-02-06 01:00:00+00', '2026-03-03 01:00:02.759535+00'),
	('payout:nicepay:operating:row:1041ffdbfca64d52:1', 'bank', 'operating', 50000, 'KRW', 'payout', 'in', 'row:1041ffdbfca64d52', '', '2026-02-11 01:00:00+00', '2026-03-03 01:00:02.759535+00'),
	('payout:nicepay:operating:row:1041ffdbfca64d52:1', 'payouts_due', 'nicepay', -50000, 'KRW', 'payout', 'in', 'row:1041ffdbfca64d52', '', '2026-02-11 01:00:00+00', '2026-03-03 01:00:02.759535+00'),
	('payout:nicepay:operating:row:cc43d22bedbef20a:1', 'bank', 'operating', 97000, 'KRW', 'payout', 'in', 'row:cc43d22bedbef20a', '', '2026-02-12 01:00:00+00', '2026-03-03 01:00:02.759535+00'),
	('payout:nicepay:operating:row:cc43d22bedbef20a:1', 'payouts_due', 'nicepay', -97000, 'KRW', 'payout', 'in', 'row:cc43d22bedbef20a', '', '2026-02-12 01:00:00+00', '2026-03-03 01:00:02.759535+00'),
	('payout:nicepay:operating:row:be0273aea67072d4:1', 'bank', 'operating', 97000, 'KRW', 'payout', 'in', 'row:be0273aea67072d4', '', '2026-02-24 01:00:00+00', '2026-03-03 01:00:02.759535+00'),
	('payout:nicepay:operating:row:be0273aea67072d4:1', 'payouts_due', 'nicepay', -97000, 'KRW', 'payout', 'in', 'row:be0273aea67072d4', '', '2026-02-24 01:00:00+00', '2026-03-03 01:00:02.759535+00'),
	('difference:15', 'bank', 'operating', -500, 'KRW', 'assigned', 'back', 'row:e6174bef172f5b8e', '', '2026-02-13 01:00:00+00', '2026-03-03 01:00:08.161895+00'),
	('difference:15', 'bank_fees', '', 500, 'KRW', 'assigned', 'back', 'row:e6174bef172f5b8e', '', '2026-02-13 01:00:00+00', '2026-03-03 01:00:08.161895+00'),
	('manual:small', 'interest_due', '', 70, 'KRW', 'manual', 'in', 'small', '', '2026-01-30 15:00:00+00', '2026-03-03 01:00:08.227864+00'),
	('manual:small', 'interest_income', '', -70, 'KRW', 'manual', 'in', 'small', '', '2026-01-30 15:00:00+00', '2026-03-03 01:00:08.227864+00'),
	('advance:a-unchecked:0', 'payouts', '', -14000, 'KRW', 'advance', '', 'a-unchecked', '', '2026-03-03 01:00:08.241313+00', '2026-03-03 01:00:08.241313+00'),
	('advance:a-unchecked:0', 'advances', 's-unchecked', 14000, 'KRW', 'advance', '', 'a-unchecked', '', '2026-03-03 01:00:08.241313+00', '2026-03-03 01:00:08.241313+00'),
	('approval:portone:refund-waits:0:0', 'gateway', 'portone', 48000, 'KRW', 'approval', 'in', 'refund-waits', '', '2026-03-04 01:32:40.084743+00', '2026-03-04 01:32:40.084743+00'),
	('approval:portone:refund-waits:0:0', 'sales', '', -48000, 'KRW', 'approval', 'in', 'refund-waits', '', '2026-03-04 01:32:40.084743+00', '2026-03-04 01:32:40.084743+00');
INSERT INTO public.journal_seal VALUES
	(true, '2026-03-04 01:32:40.231421+00', '2026-03-04 01:32:40.231421+00');
INSERT INTO public.manual_entries VALUES
	('small', '{"day": "2026-01-31", "lines": [{"amount": 70, "account": "interest_due"}, {"amount": -70, "account": "interest_income"}], "reason": "interest", "currency": "KRW"}', 'booked', 'operator-1', '2026-03-03 01:00:08.227864+00'),
	('large', '{"day": "2026-03-02", "lines": [{"amount": 2000000, "account": "interest_due"}, {"amount": -2000000, "account": "interest_income"}], "reason": "interest", "currency": "KRW"}', 'waiting', 'operator-1', '2026-03-03 01:00:08.230926+00');
INSERT INTO public.offsets VALUES
	('s-offset', 'reversed', 'KRW', 1000, false, 1000, '[{"amount": 1000, "advance_id": "a-offset-0"}]', '[]', 'operator-1', '2026-03-03 01:00:01.507638+00', '2026-03-03 01:00:01.518132+00'),
	('s-offset', 'large', 'KRW', 2010000, false, 2010000, '[{"amount": 2000000, "advance_id": "a-offset-0"}, {"amount": 10000, "advance_id": "a-offset-1"}]', '[]', 'operator-1', '2026-03-03 01:00:01.522285+00', NULL);
INSERT INTO public.outages VALUES
	('alerts', 'unavailable', 'HTTP 502', '2026-03-03 01:00:01.750427+00', '2026-03-04 01:32:44.831832+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(3, '579ea35e-663e-4a6a-82d9-64724de4e466', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":1,"version":1,"kind":"paid_twice","topic":"payment","source":"toss","reference":"paid-twice","status":"open","code":"","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"paid-twice","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.058363Z","provider_ref":"paid-twice-1"},"outside":{"status":"approved","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.068083Z","provider_ref":"paid-twice-2"}},"actions":["cancel","accept"],"opened_at":"2026-03-03T01:00:01.068083Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.068083+00', NULL, NULL),
	(6, '3c769792-c27d-4161-a532-bf61f84527d5', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":2,"version":1,"kind":"paid_twice","topic":"payment","source":"toss","reference":"cancel-waits","status":"open","code":"","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"cancel-waits","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.077525Z","provider_ref":"cancel-waits-1"},"outside":{"status":"approved","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.079309Z","provider_ref":"cancel-waits-2"}},"actions":["cancel","accept"],"opened_at":"2026-03-03T01:00:01.079309Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.079309+00', NULL, NULL),
	(4, 'b651a56a-3195-4712-ac40-075b911873b3', 'events', 'payment:toss:cancel-waits', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.077525Z","data":{"gateway":"toss","order_id":"cancel-waits","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.077525Z","approved_at":"2026-03-03T01:00:01.077525Z","gateway_ref":"cancel-waits-1","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.077525Z","tries":[{"requested_at":"2026-03-03T01:00:01.077525Z","gateway_ref":"cancel-waits-1","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.077525+00', '2026-03-03 01:00:01.154537+00', NULL),
	(1, 'ba72cc12-257d-4fbd-89e6-b5c9a03ab9f4', 'events', 'payment:toss:paid-twice', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.058363Z","data":{"gateway":"toss","order_id":"paid-twice","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.058363Z","approved_at":"2026-03-03T01:00:01.058363Z","gateway_ref":"paid-twice-1","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.058363Z","tries":[{"requested_at":"2026-03-03T01:00:01.058363Z","gateway_ref":"paid-twice-1","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.058363+00', '2026-03-03 01:00:01.163855+00', NULL),
	(2, '805217c1-016c-427a-819a-453e7007abca', 'events', 'payment:toss:paid-twice', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.068083Z","data":{"id":1,"version":1,"kind":"paid_twice","topic":"payment","source":"toss","reference":"paid-twice","status":"open","code":"","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"paid-twice","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.058363Z","provider_ref":"paid-twice-1"},"outside":{"status":"approved","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.068083Z","provider_ref":"paid-twice-2"}},"actions":["cancel","accept"],"opened_at":"2026-03-03T01:00:01.068083Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.068083+00', '2026-03-03 01:00:01.170128+00', NULL),
	(7, 'e4f20e38-f5a6-48a6-b5f4-53d9af4036a3', 'events', 'payment:toss:refund-found', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.087438Z","data":{"gateway":"toss","order_id":"refund-found","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.087438Z","approved_at":"2026-03-03T01:00:01.087438Z","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.087438Z","tries":[{"requested_at":"2026-03-03T01:00:01.087438Z","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.087438+00', '2026-03-03 01:00:01.196484+00', NULL),
	(8, '71807e28-aea5-4fe7-97da-987eaaa71b8f', 'events', 'payment:toss:refund-lost', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.091311Z","data":{"gateway":"toss","order_id":"refund-lost","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.091311Z","approved_at":"2026-03-03T01:00:01.091311Z","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.091311Z","tries":[{"requested_at":"2026-03-03T01:00:01.091311Z","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.091311+00', '2026-03-03 01:00:01.204469+00', NULL),
	(19, '03e519c5-8435-4586-b513-9beafad59681', 'events', 'advance:collection:a-offset-0', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:01.507638Z","data":{"id":"a-offset-0","seller_id":"s-offset","amount":2000000,"fee":500,"currency":"KRW","due_on":"2026-03-01","status":"open","collected_amount":1000,"reduced_amount":0,"written_off_amount":0,"outstanding":1999000,"owed_to_seller":0,"in_review":false,"movement":"offset","movement_amount":1000}}', '2026-03-03 01:00:01.507638+00', '2026-03-03 01:00:01.5564+00', NULL),
	(20, '28294d56-8753-4268-9414-38598e4ad502', 'events', 'advance:collection:a-offset-0', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:01.518132Z","data":{"id":"a-offset-0","seller_id":"s-offset","amount":2000000,"fee":500,"currency":"KRW","due_on":"2026-03-01","status":"open","collected_amount":0,"reduced_amount":0,"written_off_amount":0,"outstanding":2000000,"owed_to_seller":0,"in_review":false,"movement":"offset_reversal","movement_amount":-1000}}', '2026-03-03 01:00:01.518132+00', '2026-03-03 01:00:01.557162+00', NULL),
	(21, 'd39941c6-3923-4e39-bafc-752d9d36f321', 'events', 'advance:collection:a-offset-0', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:01.522285Z","data":{"id":"a-offset-0","seller_id":"s-offset","amount":2000000,"fee":500,"currency":"KRW","due_on":"2026-03-01","status":"collected","collected_amount":2000000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false,"movement":"offset","movement_amount":2000000}}', '2026-03-03 01:00:01.522285+00', '2026-03-03 01:00:01.559749+00', NULL),
	(5, 'aa50a90f-d0ea-4ba6-9130-10d82b4be357', 'events', 'payment:toss:cancel-waits', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.079309Z","data":{"id":2,"version":1,"kind":"paid_twice","topic":"payment","source":"toss","reference":"cancel-waits","status":"open","code":"","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"cancel-waits","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.077525Z","provider_ref":"cancel-waits-1"},"outside":{"status":"approved","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.079309Z","provider_ref":"cancel-waits-2"}},"actions":["cancel","accept"],"opened_at":"2026-03-03T01:00:01.079309Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.079309+00', '2026-03-03 01:00:01.170128+00', NULL),
	(9, '0112f9a4-d638-4afb-8233-56e055e51b55', 'events', 'payment:toss:tried-twice', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.16976Z","data":{"gateway":"toss","order_id":"tried-twice","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.084225Z","approved_at":"2026-03-03T01:00:01Z","gateway_ref":"tpay-7","cancelled_amount":0,"attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.16976Z","tries":[{"requested_at":"2026-03-03T01:00:01.084225Z","gateway_ref":"never-seen","amount":48000,"status":"unknown","abandoned":true},{"requested_at":"2026-03-03T01:00:01.084225Z","gateway_ref":"tpay-7","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.16976+00', '2026-03-03 01:00:01.213693+00', NULL),
	(13, 'd4806544-d306-4365-9dcd-50d83a413a8f', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":3,"version":1,"kind":"unresolved_cancel","topic":"payment","source":"toss","reference":"cancel-refused","status":"open","code":"EXCEED_MAX_REFUND_DUE","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"cancel-refused","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01Z","provider_ref":"tpay-2"},"outside":{"status":"approved","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.056163Z","provider_ref":"tpay-2"},"cause":"cancel_refused"},"actions":["cancel","mark_succeeded","accept"],"opened_at":"2026-03-03T01:00:01.244848Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.244848+00', NULL, NULL),
	(10, 'ec392ef4-37f2-48eb-8ca3-61797a45b9a4', 'events', 'payment:toss:refund-found', 'payment.refunded', '{"type":"payment.refunded","timestamp":"2026-03-03T01:00:01.207542Z","data":{"gateway":"toss","order_id":"refund-found","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-03T01:00:01.087438Z","approved_at":"2026-03-03T01:00:01.087438Z","gateway_ref":"tpay-8","cancelled_amount":8000,"cancelled_at":"2026-03-03T01:00:01Z","attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.087438Z","tries":[{"requested_at":"2026-03-03T01:00:01.087438Z","gateway_ref":"tpay-8","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.207542+00', '2026-03-03 01:00:01.260741+00', NULL),
	(11, '75f91f2a-68b9-4a47-841b-7cf2d4c0c104', 'events', 'payment:toss:refund-found', 'refund.succeeded', '{"type":"refund.succeeded","timestamp":"2026-03-03T01:00:01.207542Z","data":{"gateway":"toss","order_id":"refund-found","id":"return-1","amount":8000,"currency":"KRW","status":"succeeded","requested_at":"2026-03-03T01:00:01.095389Z","in_review":false,"cancelled_amount":8000}}', '2026-03-03 01:00:01.207542+00', '2026-03-03 01:00:01.26119+00', NULL),
	(12, '51753ab7-8f83-4e59-b9bd-dc7e89a7721c', 'events', 'payment:toss:cancel-refused', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.244848Z","data":{"id":3,"version":1,"kind":"unresolved_cancel","topic":"payment","source":"toss","reference":"cancel-refused","status":"open","code":"EXCEED_MAX_REFUND_DUE","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"cancel-refused","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01Z","provider_ref":"tpay-2"},"outside":{"status":"approved","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.056163Z","provider_ref":"tpay-2"},"cause":"cancel_refused"},"actions":["cancel","mark_succeeded","accept"],"opened_at":"2026-03-03T01:00:01.244848Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.244848+00', '2026-03-03 01:00:01.301672+00', NULL),
	(14, '8e44f52f-3bd6-4cdd-8cd6-6bbdbfcb27f8', 'events', 'payment:toss:abandoned', 'payment.cancelled', '{"type":"payment.cancelled","timestamp":"2026-03-03T01:00:01.250431Z","data":{"gateway":"toss","order_id":"abandoned","amount":48000,"currency":"KRW","status":"cancelled","origin":"checkout","requested_at":"2026-03-03T01:00:01.047537Z","approved_at":"2026-03-03T01:00:01Z","gateway_ref":"tpay-1","cancelled_amount":48000,"cancelled_at":"2026-03-03T01:00:01Z","attempts":1,"in_review":false,"settled_by":"asking","settled_at":"2026-03-03T01:00:01.096253Z","group":"cart-1","metadata":{"channel":"app"},"tries":[{"requested_at":"2026-03-03T01:00:01.047537Z","gateway_ref":"tpay-1","amount":48000,"status":"cancelled","abandoned":true}],"cancelling":false}}', '2026-03-03 01:00:01.250431+00', '2026-03-03 01:00:01.307983+00', NULL),
	(16, 'd26c4bf5-73ca-4a6b-9d17-d7a04e177845', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":4,"version":1,"kind":"unresolved_attempt","topic":"payment","source":"toss","reference":"tried-twice","status":"open","code":"NOT_FOUND_PAYMENT","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"tried-twice","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01Z","provider_ref":"tpay-7"},"outside":{"status":"unknown","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.084225Z","provider_ref":"never-seen"},"cause":"no final answer: not_found NOT_FOUND_PAYMENT"},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:01.381267Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.381267+00', NULL, NULL),
	(15, 'bc1d38a3-e620-4b42-b7ac-183214f6141b', 'events', 'payment:toss:tried-twice', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.381267Z","data":{"id":4,"version":1,"kind":"unresolved_attempt","topic":"payment","source":"toss","reference":"tried-twice","status":"open","code":"NOT_FOUND_PAYMENT","amount":48000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"tried-twice","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01Z","provider_ref":"tpay-7"},"outside":{"status":"unknown","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.084225Z","provider_ref":"never-seen"},"cause":"no final answer: not_found NOT_FOUND_PAYMENT"},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:01.381267Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.381267+00', '2026-03-03 01:00:01.469666+00', NULL),
	(31, '83753c08-f9c7-48a7-8aea-999263a041c6', 'alerts', 'outage:alerts', 'outage_began', '{"kind":"outage_began","source":"alerts","outage":{"source":"alerts","kind":"unavailable","cause":"HTTP 502","since":"2026-03-03T01:00:01.750427Z"}}', '2026-03-03 01:00:01.750427+00', NULL, NULL),
	(18, 'cc1ddb8f-7197-4190-8041-76b35c7f9f31', 'alerts', 'review:toss', 'review', '{"kind":"review","source":"toss","review":{"id":5,"version":1,"kind":"unresolved_refund","topic":"payment","source":"toss","reference":"refund-lost","status":"open","code":"DONE","amount":8000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"refund-lost","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.091311Z","provider_ref":"tpay-9"},"outside":{"status":"unknown","reference":"return-1","money":{"amount":8000,"currency":"KRW"},"at":"2026-03-03T01:00:01.099495Z"},"cause":"no refund at the gateway is clearly this one: approved DONE"},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:01.390507Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.390507+00', NULL, NULL),
	(17, '865c9008-b6ce-4162-9ff4-eea7fbabcf4e', 'events', 'payment:toss:refund-lost', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.390507Z","data":{"id":5,"version":1,"kind":"unresolved_refund","topic":"payment","source":"toss","reference":"refund-lost","status":"open","code":"DONE","amount":8000,"currency":"KRW","evidence":{"ours":{"status":"approved","reference":"refund-lost","money":{"amount":48000,"currency":"KRW"},"at":"2026-03-03T01:00:01.091311Z","provider_ref":"tpay-9"},"outside":{"status":"unknown","reference":"return-1","money":{"amount":8000,"currency":"KRW"},"at":"2026-03-03T01:00:01.099495Z"},"cause":"no refund at the gateway is clearly this one: approved DONE"},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:01.390507Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.390507+00', '2026-03-03 01:00:01.477957+00', NULL),
	(47, '12e70257-f28c-4948-98de-fe97418531fc', 'alerts', 'reconciled:nicepay', 'reconciled', '{"kind":"reconciled","source":"nicepay","report":{"source":"nicepay","date":"2026-02-12","result":"tied","totals":[{"currency":"KRW","outside":{"count":1,"amount":100000},"ledger":{"count":1,"amount":100000},"differences":{"count":0,"amount":0},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:02.395935Z"}}', '2026-03-03 01:00:02.395935+00', NULL, NULL),
	(24, '83052408-5f6d-4bd1-a531-c3f338c7c7a1', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":6,"version":1,"kind":"requested_reversal","topic":"offset","source":"collection","reference":"s-offset/large","status":"open","code":"","amount":2010000,"currency":"KRW","evidence":{"ours":{"status":"offset","reference":"s-offset","money":{"amount":2011000,"currency":"KRW"},"at":"2026-03-03T01:00:01.522285Z"},"outside":{"status":"offset_reversal","reference":"large","money":{"amount":2010000,"currency":"KRW"},"at":"2026-03-03T01:00:01.530023Z","text":"operator-1: the payout was not made"}},"actions":["approve","reject"],"opened_at":"2026-03-03T01:00:01.530023Z","needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.530023+00', NULL, NULL),
	(28, '029468c5-2282-442d-a52b-ba23af19abe7', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":7,"version":1,"kind":"requested_adjustment","topic":"adjustment","source":"collection","reference":"a-reduced/1","status":"open","code":"reduction","amount":2000000,"currency":"KRW","evidence":{"ours":{"status":"open","reference":"s-reduced","money":{"amount":3000000,"currency":"KRW"}},"outside":{"status":"reduction","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-03T01:00:01.571291Z","text":"operator-1: agreed"},"adjustment":{"advance_id":"a-reduced","key":"1","kind":"reduction","amount":2000000,"reason":"agreed","made_by":"operator-1","made_at":"2026-03-03T01:00:01.571291Z"}},"actions":["approve","reject"],"opened_at":"2026-03-03T01:00:01.571291Z","needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.571291+00', NULL, NULL),
	(23, '2d43dff6-9e45-44f3-a31a-48236646d1af', 'events', 'offset:collection:s-offset/large', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.530023Z","data":{"id":6,"version":1,"kind":"requested_reversal","topic":"offset","source":"collection","reference":"s-offset/large","status":"open","code":"","amount":2010000,"currency":"KRW","evidence":{"ours":{"status":"offset","reference":"s-offset","money":{"amount":2011000,"currency":"KRW"},"at":"2026-03-03T01:00:01.522285Z"},"outside":{"status":"offset_reversal","reference":"large","money":{"amount":2010000,"currency":"KRW"},"at":"2026-03-03T01:00:01.530023Z","text":"operator-1: the payout was not made"}},"actions":["approve","reject"],"opened_at":"2026-03-03T01:00:01.530023Z","needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.530023+00', '2026-03-03 01:00:01.599317+00', NULL),
	(22, '6c92c21b-9591-497a-ac3e-0fe33d9ec01b', 'events', 'advance:collection:a-offset-1', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:01.522285Z","data":{"id":"a-offset-1","seller_id":"s-offset","amount":30000,"fee":500,"currency":"KRW","due_on":"2026-03-02","status":"open","collected_amount":10000,"reduced_amount":0,"written_off_amount":0,"outstanding":20000,"owed_to_seller":0,"in_review":false,"movement":"offset","movement_amount":10000}}', '2026-03-03 01:00:01.522285+00', '2026-03-03 01:00:01.600255+00', NULL),
	(25, '1ceafb1f-5e2f-4734-939d-321cfdb86f1a', 'events', 'advance:collection:a-offset-1', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:01.547533Z","data":{"id":"a-offset-1","seller_id":"s-offset","amount":30000,"fee":500,"currency":"KRW","due_on":"2026-03-02","status":"collected","collected_amount":30000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false,"movement":"repayment","movement_amount":20000}}', '2026-03-03 01:00:01.547533+00', '2026-03-03 01:00:01.600962+00', NULL),
	(27, '8d7d6176-071b-4283-a587-bf94e2a7f5c7', 'events', 'adjustment:collection:a-reduced/1', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.571291Z","data":{"id":7,"version":1,"kind":"requested_adjustment","topic":"adjustment","source":"collection","reference":"a-reduced/1","status":"open","code":"reduction","amount":2000000,"currency":"KRW","evidence":{"ours":{"status":"open","reference":"s-reduced","money":{"amount":3000000,"currency":"KRW"}},"outside":{"status":"reduction","money":{"amount":2000000,"currency":"KRW"},"at":"2026-03-03T01:00:01.571291Z","text":"operator-1: agreed"},"adjustment":{"advance_id":"a-reduced","key":"1","kind":"reduction","amount":2000000,"reason":"agreed","made_by":"operator-1","made_at":"2026-03-03T01:00:01.571291Z"}},"actions":["approve","reject"],"opened_at":"2026-03-03T01:00:01.571291Z","needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.571291+00', '2026-03-03 01:00:01.608321+00', NULL),
	(26, 'a2677a15-e911-4c42-9758-dab23875b856', 'events', 'advance:collection:a-offset-2', 'advance.collected', '{"type":"advance.collected","timestamp":"2026-03-03T01:00:01.547533Z","data":{"id":"a-offset-2","seller_id":"s-offset","amount":40000,"fee":500,"currency":"KRW","due_on":"2026-03-03","status":"collected","collected_amount":40000,"reduced_amount":0,"written_off_amount":0,"outstanding":0,"owed_to_seller":0,"in_review":false,"movement":"repayment","movement_amount":40000}}', '2026-03-03 01:00:01.547533+00', '2026-03-03 01:00:01.619587+00', NULL),
	(30, 'a94ac9e0-f73f-43d3-831b-3032f76886bb', 'alerts', 'reconciled:main', 'reconciled', '{"kind":"reconciled","source":"main","report":{"source":"main","date":"2026-03-02","result":"differences","totals":[{"currency":"KRW","outside":{"count":1,"amount":30000},"ledger":{"count":0,"amount":0},"differences":{"count":1,"amount":30000},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":1,"awaited_count":0,"largest":[{"kind":"missing_in_ledger","class":"difference","reference":"상점","movement":"in","outside_amount":30000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-02T01:00:01Z","status":"대체","text":"상점","review_id":8,"no_case":true}],"basis":{"from":"api","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":1,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:01.648693Z"}}', '2026-03-03 01:00:01.648693+00', NULL, NULL),
	(29, 'f0d45ef5-5e63-49e7-bd0d-d20a8a67feae', 'events', 'difference_in:main:row:da8a28a39be9cda6', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.648693Z","data":{"id":8,"version":1,"kind":"missing_in_ledger","topic":"difference_in","source":"main","reference":"row:da8a28a39be9cda6","status":"open","code":"대체","amount":30000,"currency":"KRW","evidence":{"outside":{"status":"대체","reference":"상점","money":{"amount":30000,"currency":"KRW"},"count":1,"at":"2026-03-02T01:00:01Z","text":"상점"},"signature":"1 30000 KRW 0 0  1772413201.000000"},"actions":["book_outside","pair","accept"],"opened_at":"2026-03-03T01:00:01.648693Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.648693+00', '2026-03-03 01:00:01.750774+00', NULL),
	(35, '9c25eaa9-b274-4ac7-9029-06532974ea5f', 'alerts', 'review:collection', 'review', '{"kind":"review","source":"collection","review":{"id":9,"version":1,"kind":"unmatched_repayment","topic":"adjustment","source":"collection","reference":"a-repaid-twice/1","status":"open","code":"","amount":30000,"currency":"KRW","evidence":{"ours":{"status":"credit_booked_already","reference":"s-repaid-twice","money":{"amount":30000,"currency":"KRW"},"count":1},"outside":{"status":"repayment","money":{"amount":30000,"currency":"KRW"},"at":"2026-03-03T01:00:01.894495Z","text":"operator-1: by transfer"},"adjustment":{"advance_id":"a-repaid-twice","key":"1","kind":"repayment","amount":30000,"reason":"by transfer","made_by":"operator-1","made_at":"2026-03-03T01:00:01.894495Z"}},"actions":["accept","reverse_ours"],"opened_at":"2026-03-03T01:00:01.894495Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.894495+00', NULL, NULL),
	(34, '8a5f17df-7628-48cc-8bf7-b48cbd8c7a90', 'events', 'adjustment:collection:a-repaid-twice/1', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:01.894495Z","data":{"id":9,"version":1,"kind":"unmatched_repayment","topic":"adjustment","source":"collection","reference":"a-repaid-twice/1","status":"open","code":"","amount":30000,"currency":"KRW","evidence":{"ours":{"status":"credit_booked_already","reference":"s-repaid-twice","money":{"amount":30000,"currency":"KRW"},"count":1},"outside":{"status":"repayment","money":{"amount":30000,"currency":"KRW"},"at":"2026-03-03T01:00:01.894495Z","text":"operator-1: by transfer"},"adjustment":{"advance_id":"a-repaid-twice","key":"1","kind":"repayment","amount":30000,"reason":"by transfer","made_by":"operator-1","made_at":"2026-03-03T01:00:01.894495Z"}},"actions":["accept","reverse_ours"],"opened_at":"2026-03-03T01:00:01.894495Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:01.894495+00', '2026-03-03 01:00:01.948643+00', NULL),
	(32, 'c995d381-df17-4ee0-a17f-f073acd11a86', 'events', 'advance:collection:a-repaid-twice', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:01.761676Z","data":{"id":"a-repaid-twice","seller_id":"s-repaid-twice","amount":100000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"open","collected_amount":30000,"reduced_amount":0,"written_off_amount":0,"outstanding":70000,"owed_to_seller":0,"in_review":false,"movement":"collection","movement_amount":30000,"withdrawal":"row:da8a28a39be9cda6"}}', '2026-03-03 01:00:01.761676+00', '2026-03-03 01:00:01.949148+00', NULL),
	(33, '28fa2a16-8cb4-4f37-9363-5fc1d7b9b190', 'events', 'advance:collection:a-repaid-twice', 'advance.changed', '{"type":"advance.changed","timestamp":"2026-03-03T01:00:01.894495Z","data":{"id":"a-repaid-twice","seller_id":"s-repaid-twice","amount":100000,"fee":0,"currency":"KRW","due_on":"2026-03-03","status":"open","collected_amount":60000,"reduced_amount":0,"written_off_amount":0,"outstanding":40000,"owed_to_seller":0,"in_review":true,"movement":"repayment","movement_amount":30000}}', '2026-03-03 01:00:01.894495+00', '2026-03-03 01:00:01.949638+00', NULL),
	(36, '39292b23-9108-438c-8a7b-90705712be8d', 'events', 'payment:stripe:disputed', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.958748Z","data":{"gateway":"stripe","order_id":"disputed","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-01T03:00:00Z","approved_at":"2026-03-01T03:00:00Z","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.958748Z","tries":[{"requested_at":"2026-03-01T03:00:00Z","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.958748+00', '2026-03-03 01:00:01.999423+00', NULL),
	(37, '0adb236a-20f3-4cd4-9b0f-985981117845', 'events', 'payment:stripe:dispute-lost', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.961037Z","data":{"gateway":"stripe","order_id":"dispute-lost","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-01T03:00:00Z","approved_at":"2026-03-01T03:00:00Z","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.961037Z","tries":[{"requested_at":"2026-03-01T03:00:00Z","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.961037+00', '2026-03-03 01:00:02.001501+00', NULL),
	(39, '8e038e7b-9e8d-43ba-be42-f5ad1e601832', 'events', 'payment:stripe:refund-failed', 'payment.cancelled', '{"type":"payment.cancelled","timestamp":"2026-03-03T01:00:01.966397Z","data":{"gateway":"stripe","order_id":"refund-failed","amount":48000,"currency":"KRW","status":"cancelled","origin":"checkout","requested_at":"2026-03-01T03:00:00Z","approved_at":"2026-03-01T03:00:00Z","cancelled_amount":48000,"cancelled_at":"2026-03-01T04:00:00Z","attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.966397Z","tries":[{"requested_at":"2026-03-01T03:00:00Z","amount":48000,"status":"cancelled"}],"cancelling":false}}', '2026-03-03 01:00:01.966397+00', '2026-03-03 01:00:02.008942+00', NULL),
	(38, '82a6886e-0c2b-420e-8568-8da5a398f1f9', 'events', 'payment:stripe:odd-line', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-03T01:00:01.963869Z","data":{"gateway":"stripe","order_id":"odd-line","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-01T03:00:00Z","approved_at":"2026-03-01T03:00:00Z","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.963869Z","tries":[{"requested_at":"2026-03-01T03:00:00Z","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:01.963869+00', '2026-03-03 01:00:02.015103+00', NULL),
	(40, '6ff425ec-4c94-4c20-a6d0-2fc837b6303a', 'alerts', 'reconciled:stripe', 'reconciled', '{"kind":"reconciled","source":"stripe","report":{"source":"stripe","date":"2026-03-01","result":"tied","totals":[{"currency":"KRW","outside":{"count":5,"amount":144000},"ledger":{"count":5,"amount":144000},"differences":{"count":0,"amount":0},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":0,"awaited_count":0,"basis":{"from":"api","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:02.01636Z"}}', '2026-03-03 01:00:02.01636+00', NULL, NULL),
	(57, 'eb6bdb77-8275-482d-b13a-9554bd95815a', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-09","result":"tied","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:04.562392Z"}}', '2026-03-03 01:00:04.562392+00', NULL, NULL),
	(69, '0c68986b-5955-4394-8247-404eb75c5fea', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-20","result":"tied","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:07.015519Z"}}', '2026-03-03 01:00:07.015519+00', NULL, NULL),
	(71, '33c1c3b7-827d-418b-a683-633ab77d106b', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-22","result":"tied","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:07.499723Z"}}', '2026-03-03 01:00:07.499723+00', NULL, NULL),
	(45, 'be963657-8b59-4c67-ae54-ae83e2016563', 'alerts', 'reconciled:stripe', 'reconciled', '{"kind":"reconciled","source":"stripe","report":{"source":"stripe","date":"2026-03-02","result":"differences","totals":[{"currency":"KRW","outside":{"count":3,"amount":-48000},"ledger":{"count":0,"amount":0},"differences":{"count":3,"amount":-48000},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}},{"currency":"SGD","outside":{"count":1,"amount":-1400},"ledger":{"count":0,"amount":0},"differences":{"count":1,"amount":-1400},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":4,"awaited_count":0,"largest":[{"kind":"dispute","class":"difference","reference":"dispute-lost","movement":"dispute","outside_amount":-48000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-02T03:00:00Z","status":"dispute","review_id":10},{"kind":"dispute","class":"difference","reference":"disputed","movement":"dispute","outside_amount":-48000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-02T03:00:00Z","status":"dispute","review_id":11},{"kind":"refund_failed","class":"difference","reference":"refund-failed","movement":"refund_failure","outside_amount":48000,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-03-02T03:00:00Z","status":"refund_failure","review_id":12},{"kind":"unclassified","class":"difference","reference":"adjustment-3-1","movement":"unclassified","outside_amount":-1400,"ledger_amount":0,"outside_currency":"SGD","outside_count":1,"ledger_count":0,"outside_at":"2026-03-02T03:00:00Z","status":"new_category","text":"adjustment","review_id":13}],"basis":{"from":"api","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:02.106128Z"}}', '2026-03-03 01:00:02.106128+00', NULL, NULL),
	(41, '9801df5a-2e83-4f29-bea5-d228fd25b39b', 'events', 'difference_dispute:stripe:dispute-lost', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:02.106128Z","data":{"id":10,"version":1,"kind":"dispute","topic":"difference_dispute","source":"stripe","reference":"dispute-lost","status":"open","code":"dispute","amount":48000,"currency":"KRW","evidence":{"outside":{"status":"dispute","money":{"amount":-48000,"currency":"KRW"},"count":1,"at":"2026-03-02T03:00:00Z"},"signature":"1 -48000 KRW 0 0  1772420400.000000"},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:02.106128Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:02.106128+00', '2026-03-03 01:00:02.191405+00', NULL),
	(42, 'a89967ef-8c35-4e3f-87f8-b61b345533d6', 'events', 'difference_dispute:stripe:disputed', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:02.106128Z","data":{"id":11,"version":1,"kind":"dispute","topic":"difference_dispute","source":"stripe","reference":"disputed","status":"open","code":"dispute","amount":48000,"currency":"KRW","evidence":{"outside":{"status":"dispute","money":{"amount":-48000,"currency":"KRW"},"count":1,"at":"2026-03-02T03:00:00Z"},"signature":"1 -48000 KRW 0 0  1772420400.000000"},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:02.106128Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:02.106128+00', '2026-03-03 01:00:02.197785+00', NULL),
	(43, '3ea71b5c-0a9b-4e13-9af5-3909f216d29b', 'events', 'difference_refund_failure:stripe:refund-failed', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:02.106128Z","data":{"id":12,"version":1,"kind":"refund_failed","topic":"difference_refund_failure","source":"stripe","reference":"refund-failed","status":"open","code":"refund_failure","amount":48000,"currency":"KRW","evidence":{"outside":{"status":"refund_failure","money":{"amount":48000,"currency":"KRW"},"count":1,"at":"2026-03-02T03:00:00Z"},"signature":"1 48000 KRW 0 0  1772420400.000000"},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:02.106128Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:02.106128+00', '2026-03-03 01:00:02.203796+00', NULL),
	(44, 'db98364f-d712-404a-8ae8-2d920dafd61c', 'events', 'difference_unclassified:stripe:adjustment-3-1', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:02.106128Z","data":{"id":13,"version":1,"kind":"unclassified","topic":"difference_unclassified","source":"stripe","reference":"adjustment-3-1","status":"open","code":"new_category","amount":1400,"currency":"SGD","evidence":{"outside":{"status":"new_category","money":{"amount":-1400,"currency":"SGD"},"count":1,"at":"2026-03-02T03:00:00Z","text":"adjustment"},"signature":"1 -1400 SGD 0 0  1772420400.000000"},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:02.106128Z","needs_second_operator":["book_outside","accept"],"decisions":[],"precedents":[]}}', '2026-03-03 01:00:02.106128+00', '2026-03-03 01:00:02.205084+00', NULL),
	(46, '98930694-c9ab-47a4-abea-a475c550629b', 'events', 'payment:stripe:dispute-lost', 'payment.disputed', '{"type":"payment.disputed","timestamp":"2026-03-03T01:00:02.190553Z","data":{"gateway":"stripe","order_id":"dispute-lost","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-01T03:00:00Z","approved_at":"2026-03-01T03:00:00Z","cancelled_amount":0,"disputed_amount":48000,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-03T01:00:01.961037Z","tries":[{"requested_at":"2026-03-01T03:00:00Z","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-03 01:00:02.190553+00', '2026-03-03 01:00:02.274846+00', NULL),
	(48, '2d426947-aa9b-4c7a-b701-956f6d999dbc', 'alerts', 'incomplete:operating', 'incomplete', '{"kind":"incomplete","source":"operating","report":{"source":"operating","date":"2026-01-02","result":"incomplete","shortfall":"no_record","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:02.661677Z"}}', '2026-03-03 01:00:02.661677+00', NULL, NULL),
	(49, '8d8ec8f9-057b-4427-8d21-fdea1da9311d', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-01-06","result":"tied","totals":[{"currency":"KRW","outside":{"count":1,"amount":97000},"ledger":{"count":1,"amount":97000},"differences":{"count":0,"amount":0},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:02.865308Z"}}', '2026-03-03 01:00:02.865308+00', NULL, NULL),
	(50, '93a3ef0f-516a-44d5-b313-e932f5052096', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-03","result":"tied","totals":[{"currency":"KRW","outside":{"count":1,"amount":96000},"ledger":{"count":1,"amount":96000},"differences":{"count":0,"amount":0},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:03.063907Z"}}', '2026-03-03 01:00:03.063907+00', NULL, NULL),
	(51, '95ca64ef-fd66-4bad-9bac-074d8f79a053', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-04","result":"tied","totals":[{"currency":"KRW","outside":{"count":1,"amount":90000},"ledger":{"count":1,"amount":90000},"differences":{"count":0,"amount":0},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:03.339615Z"}}', '2026-03-03 01:00:03.339615+00', NULL, NULL),
	(53, 'f4eeedda-b9ea-4750-a518-6be890f7265e', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-05","result":"differences","totals":[{"currency":"KRW","outside":{"count":1,"amount":123},"ledger":{"count":0,"amount":0},"differences":{"count":1,"amount":123},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":1,"awaited_count":0,"largest":[{"kind":"missing_in_ledger","class":"difference","reference":"NICE","movement":"in","outside_amount":123,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-02-05T01:00:00Z","review_id":14,"no_case":true}],"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:03.567495Z"}}', '2026-03-03 01:00:03.567495+00', NULL, NULL),
	(52, '5904367a-a9ec-485e-80f4-0230dc8e675c', 'events', 'difference_in:operating:row:d1f678db1a4465ce', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:03.567495Z","data":{"id":14,"version":1,"kind":"missing_in_ledger","topic":"difference_in","source":"operating","reference":"row:d1f678db1a4465ce","status":"open","code":"","amount":123,"currency":"KRW","evidence":{"outside":{"reference":"NICE","money":{"amount":123,"currency":"KRW"},"count":1,"at":"2026-02-05T01:00:00Z"},"signature":"1 123 KRW 0 0  1770253200.000000"},"actions":["book_outside","pair","accept"],"opened_at":"2026-03-03T01:00:03.567495Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:03.567495+00', '2026-03-03 01:00:03.70637+00', NULL),
	(55, 'c6dab1db-8391-4eba-ab78-c6e3a4a72125', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-07","result":"tied","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:04.076494Z"}}', '2026-03-03 01:00:04.076494+00', NULL, NULL),
	(56, 'fa659c71-5f41-4506-aa65-5bf52ed1537d', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-08","result":"tied","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:04.317466Z"}}', '2026-03-03 01:00:04.317466+00', NULL, NULL),
	(63, '8ef497ac-580e-4d96-afa3-fc77640f7be3', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-14","result":"tied","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:05.562628Z"}}', '2026-03-03 01:00:05.562628+00', NULL, NULL),
	(64, '45b60ad3-c304-4c2f-9651-5b98375d1420', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-15","result":"tied","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:05.830345Z"}}', '2026-03-03 01:00:05.830345+00', NULL, NULL),
	(65, '00a93ffd-1ebc-4497-8164-0e95555dc371', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-16","result":"tied","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:06.050548Z"}}', '2026-03-03 01:00:06.050548+00', NULL, NULL),
	(54, 'cbe495da-7ad0-4673-b7e2-e333bcfc9579', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-06","result":"tied","totals":[{"currency":"KRW","outside":{"count":1,"amount":97000},"ledger":{"count":1,"amount":97000},"differences":{"count":0,"amount":0},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:03.831512Z"}}', '2026-03-03 01:00:03.831512+00', NULL, NULL),
	(58, 'f241fda7-f3d0-4775-85cd-f2d7c0c1e1fe', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-10","result":"tied","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:04.823734Z"}}', '2026-03-03 01:00:04.823734+00', NULL, NULL),
	(59, 'd790be42-04a7-4ef3-8ac1-c9ce0ae893b9', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-11","result":"tied","totals":[{"currency":"KRW","outside":{"count":1,"amount":50000},"ledger":{"count":1,"amount":50000},"differences":{"count":0,"amount":0},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:05.015486Z"}}', '2026-03-03 01:00:05.015486+00', NULL, NULL),
	(60, 'c3f6e8d5-ecc1-4983-b347-fee1c764b7eb', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-12","result":"tied","totals":[{"currency":"KRW","outside":{"count":1,"amount":97000},"ledger":{"count":1,"amount":97000},"differences":{"count":0,"amount":0},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:05.129693Z"}}', '2026-03-03 01:00:05.129693+00', NULL, NULL),
	(62, '0101b057-4c29-4ea7-a24a-9c070a471354', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-13","result":"differences","totals":[{"currency":"KRW","outside":{"count":1,"amount":-500},"ledger":{"count":0,"amount":0},"differences":{"count":1,"amount":-500},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":1,"awaited_count":0,"largest":[{"kind":"unrecorded_reversal","class":"difference","reference":"fee","movement":"back","outside_amount":-500,"ledger_amount":0,"outside_currency":"KRW","outside_count":1,"ledger_count":0,"outside_at":"2026-02-13T01:00:00Z","review_id":15,"no_case":true}],"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:05.317513Z"}}', '2026-03-03 01:00:05.317513+00', NULL, NULL),
	(61, 'c5ecc10f-a71e-4964-9d6f-d563598c2b6a', 'events', 'difference_back:operating:row:e6174bef172f5b8e', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:05.317513Z","data":{"id":15,"version":1,"kind":"unrecorded_reversal","topic":"difference_back","source":"operating","reference":"row:e6174bef172f5b8e","status":"open","code":"","amount":500,"currency":"KRW","evidence":{"outside":{"reference":"fee","money":{"amount":-500,"currency":"KRW"},"count":1,"at":"2026-02-13T01:00:00Z"},"signature":"1 -500 KRW 0 0  1770944400.000000"},"actions":["book_outside","pair","accept"],"opened_at":"2026-03-03T01:00:05.317513Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:05.317513+00', '2026-03-03 01:00:05.4171+00', NULL),
	(66, '03583c56-567c-447c-a460-a91819087a46', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-17","result":"tied","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:06.324404Z"}}', '2026-03-03 01:00:06.324404+00', NULL, NULL),
	(67, 'f7b7ab46-5664-4887-abd4-f97eda96002e', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-18","result":"tied","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:06.503655Z"}}', '2026-03-03 01:00:06.503655+00', NULL, NULL),
	(68, '0f99ecdc-5eb0-46e1-9f45-f30670a7cd13', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-19","result":"tied","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:06.780641Z"}}', '2026-03-03 01:00:06.780641+00', NULL, NULL),
	(70, '80651fe2-4c8f-4fe1-aa20-9a504fb4de94', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-21","result":"tied","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:07.263253Z"}}', '2026-03-03 01:00:07.263253+00', NULL, NULL),
	(73, 'aac5f13d-2f20-4445-8034-ea138d949e33', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-24","result":"tied","totals":[{"currency":"KRW","outside":{"count":1,"amount":97000},"ledger":{"count":1,"amount":97000},"differences":{"count":0,"amount":0},"other_days":{"count":0,"amount":0},"awaited":{"count":0,"amount":0},"ignored":{"count":0,"amount":0}}],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:07.99265Z"}}', '2026-03-03 01:00:07.99265+00', NULL, NULL),
	(72, 'fc98c0c8-63c1-47ad-8ab7-5710a770add8', 'alerts', 'reconciled:operating', 'reconciled', '{"kind":"reconciled","source":"operating","report":{"source":"operating","date":"2026-02-23","result":"tied","totals":[],"difference_count":0,"awaited_count":0,"basis":{"from":"file","timezone":"Asia/Seoul","cutoff":"00:00","statuses":null,"cancel_day":"own","late_days":0,"skip_weekends":false,"holidays":["KR"],"since":"","scope":"all","daily_sum":false,"ignore":null},"finished_at":"2026-03-03T01:00:07.775056Z"}}', '2026-03-03 01:00:07.775056+00', NULL, NULL),
	(74, 'ff65b97c-81a8-4926-8e60-1a93c0733a7d', 'events', 'settlement:nicepay:line_does_not_add_up', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:08.122506Z","data":{"id":16,"version":1,"kind":"line_does_not_add_up","topic":"settlement","source":"nicepay","reference":"line_does_not_add_up","status":"open","code":"","amount":7000,"currency":"KRW","evidence":{"ours":{"money":{"amount":97000,"currency":"KRW"}},"outside":{"reference":"bad-sum","money":{"amount":90000,"currency":"KRW"},"count":1,"text":"2026-02-03"},"signature":"1 7000"},"actions":["accept"],"opened_at":"2026-03-03T01:00:08.122506Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.122506+00', '2026-03-03 01:00:08.220246+00', NULL),
	(78, '69d5e161-5eb5-4bec-b9b5-97b46c9adc77', 'events', 'settlement:nicepay:payout 2026-02-11', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:08.122506Z","data":{"id":20,"version":1,"kind":"payout_mismatch","topic":"settlement","source":"nicepay","reference":"payout 2026-02-11","status":"open","code":"","amount":47000,"currency":"KRW","evidence":{"ours":{"money":{"amount":97000,"currency":"KRW"}},"outside":{"reference":"2026-02-11","money":{"amount":50000,"currency":"KRW"},"count":1,"text":"2026-02-11"},"signature":"1 47000"},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:08.122506Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.122506+00', '2026-03-03 01:00:08.234326+00', NULL),
	(76, '6dc15f12-1051-483c-860b-3751ad812370', 'events', 'settlement:nicepay:late 1', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:08.122506Z","data":{"id":18,"version":1,"kind":"payout_late","topic":"settlement","source":"nicepay","reference":"late 1","status":"open","code":"","amount":97000,"currency":"KRW","evidence":{"ours":{"money":{"amount":97000,"currency":"KRW"}},"outside":{"reference":"2026-02-06","money":{"amount":97000,"currency":"KRW"},"count":1,"text":"2026-02-04"},"days_late":1,"signature":"1 97000"},"actions":["accept"],"opened_at":"2026-03-03T01:00:08.122506Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.122506+00', '2026-03-03 01:00:08.240514+00', NULL),
	(77, 'b7570d79-9ece-42cb-81f8-3bac569c9d33', 'events', 'settlement:nicepay:payout 2026-02-10', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:08.122506Z","data":{"id":19,"version":1,"kind":"payout_missing","topic":"settlement","source":"nicepay","reference":"payout 2026-02-10","status":"open","code":"","amount":97000,"currency":"KRW","evidence":{"ours":{"money":{"amount":97000,"currency":"KRW"}},"outside":{"reference":"2026-02-10","money":{"amount":0,"currency":"KRW"},"count":1,"text":"2026-02-10"},"signature":"1 97000"},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:08.122506Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.122506+00', '2026-03-03 01:00:08.240514+00', NULL),
	(84, '9d4d251b-c931-4a5d-b8df-c47326001223', 'events', 'rule:operating:2', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:08.21893Z","data":{"id":25,"version":1,"kind":"requested_rule","topic":"rule","source":"operating","reference":"2","status":"open","code":"","amount":2000000,"currency":"KRW","evidence":{"rule":{"source":"operating","kind":"unrecorded_reversal","text":"charge","action":"book_outside","account":"bank_fees","reason":"the bank''s charges","max_amount":2000000,"currency":"KRW","expires_on":"2026-12-31"}},"actions":["approve","reject"],"opened_at":"2026-03-03T01:00:08.21893Z","needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.21893+00', '2026-03-03 01:00:08.24914+00', NULL),
	(83, '57f3da41-8a0b-416d-9ab4-5bee7f7a6e79', 'alerts', 'settlement:nicepay', 'settlement', '{"kind":"settlement","source":"nicepay","count":9,"settlement":{"gateway":"nicepay","days":{"first":"2026-01-02","last":"2026-03-02"},"result":"differences","currency":"KRW","owed":776000,"received":624000,"held":0,"not_yet_due":0,"accepted":0,"differences":[{"kind":"line_does_not_add_up","reference":"bad-sum","count":1,"amount":-7000,"since":"2026-02-03","expected":97000,"review_id":16},{"kind":"fee_mismatch","reference":"4%","count":1,"amount":-1000,"since":"2026-02-02","expected":3000,"review_id":17},{"kind":"payout_late","reference":"2026-02-06","count":1,"amount":0,"since":"2026-02-04","expected":97000,"days_late":1,"review_id":18},{"kind":"payout_missing","reference":"2026-02-10","count":1,"amount":-97000,"since":"2026-02-10","expected":97000,"review_id":19},{"kind":"payout_mismatch","reference":"2026-02-11","count":1,"amount":-47000,"since":"2026-02-11","expected":97000,"review_id":20},{"kind":"unexplained_credit","reference":"2026-02-05","count":1,"amount":123,"since":"2026-02-05","expected":0,"review_id":21},{"kind":"missing_in_ledger","reference":"unreported","count":1,"amount":100000,"since":"2026-02-23","expected":0,"review_id":22},{"kind":"not_settled","reference":"unsettled","count":1,"amount":-100000,"since":"2026-02-12","expected":100000,"review_id":23}],"unlisted":1,"gaps":[{"of_statement":true,"first":"2026-01-02","last":"2026-01-05"},{"of_statement":true,"first":"2026-01-07","last":"2026-02-02"},{"of_statement":true,"first":"2026-02-25","last":"2026-02-27"}],"unchecked":[],"lines":8,"unsettled":100000,"coming":null,"payouts":null,"fees":null,"depositor":"NICE","checked_at":"2026-03-03T01:00:08.122506Z"}}', '2026-03-03 01:00:08.122506+00', NULL, NULL),
	(75, 'c9026437-4152-4b23-8345-18cdc7276c52', 'events', 'settlement:nicepay:fee 4%', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:08.122506Z","data":{"id":17,"version":1,"kind":"fee_mismatch","topic":"settlement","source":"nicepay","reference":"fee 4%","status":"open","code":"","amount":1000,"currency":"KRW","evidence":{"ours":{"money":{"amount":3000,"currency":"KRW"}},"outside":{"reference":"4%","money":{"amount":4000,"currency":"KRW"},"count":1,"text":"2026-02-02"},"signature":"1 1000"},"actions":["accept"],"opened_at":"2026-03-03T01:00:08.122506Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.122506+00', '2026-03-03 01:00:08.225989+00', NULL),
	(85, 'f1500bb6-e9f9-4d78-aecd-95f6170fd46d', 'alerts', 'second_operator:operating', 'second_operator', '{"kind":"second_operator","source":"operating","review":{"id":25,"version":1,"kind":"requested_rule","topic":"rule","source":"operating","reference":"2","status":"open","code":"","amount":2000000,"currency":"KRW","evidence":{"rule":{"source":"operating","kind":"unrecorded_reversal","text":"charge","action":"book_outside","account":"bank_fees","reason":"the bank''s charges","max_amount":2000000,"currency":"KRW","expires_on":"2026-12-31"}},"actions":["approve","reject"],"opened_at":"2026-03-03T01:00:08.21893Z","pending":{"review_id":25,"version":1,"reference":"2","action":"approve","reason":"the bank''s charges","decided_by":"operator-1","decided_at":"2026-03-03T01:00:08.21893Z"},"needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.21893+00', NULL, NULL),
	(87, '685af388-9484-4a4a-8f75-bee7f3754cc8', 'alerts', 'second_operator:books', 'second_operator', '{"kind":"second_operator","source":"books","review":{"id":26,"version":1,"kind":"requested_entry","topic":"entry","source":"books","reference":"large","status":"open","code":"","amount":2000000,"currency":"KRW","evidence":{"entry":{"day":"2026-03-02","currency":"KRW","reason":"interest","lines":[{"account":"interest_due","amount":2000000},{"account":"interest_income","amount":-2000000}]}},"actions":["approve","reject"],"opened_at":"2026-03-03T01:00:08.230926Z","pending":{"review_id":26,"version":1,"reference":"large","action":"approve","reason":"interest","decided_by":"operator-1","decided_at":"2026-03-03T01:00:08.230926Z"},"needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.230926+00', NULL, NULL),
	(86, '8840c918-292c-4878-ae8a-07155b8385fd', 'events', 'entry:books:large', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:08.230926Z","data":{"id":26,"version":1,"kind":"requested_entry","topic":"entry","source":"books","reference":"large","status":"open","code":"","amount":2000000,"currency":"KRW","evidence":{"entry":{"day":"2026-03-02","currency":"KRW","reason":"interest","lines":[{"account":"interest_due","amount":2000000},{"account":"interest_income","amount":-2000000}]}},"actions":["approve","reject"],"opened_at":"2026-03-03T01:00:08.230926Z","needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.230926+00', '2026-03-03 01:00:08.289554+00', NULL),
	(91, '0a8c7943-667a-4646-926b-e46cfe774795', 'events', 'advance:collection:a-unchecked', 'withdrawal.failed', '{"type":"withdrawal.failed","timestamp":"2026-03-03T01:31:08.627269Z","data":{"reference":"Z6P27XTN6X","bank":"main","advance_id":"a-unchecked","seller_id":"s-unchecked","amount":14000,"currency":"KRW","day":"2026-03-03","status":"failed","code":"A0310","send_code":"no_answer","bank_ref":"M000000001U3FMDV73DJ","planned_at":"2026-03-03T01:00:08.261358Z","sent_at":"2026-03-03T01:00:08.294241Z","in_review":false,"next_try_on":"2026-03-04"}}', '2026-03-03 01:31:08.627269+00', '2026-03-04 01:31:28.704589+00', NULL),
	(95, '9fa3eacf-97ac-44dd-8b88-c07998d9f310', 'events', 'payment:portone:refund-waits', 'payment.approved', '{"type":"payment.approved","timestamp":"2026-03-04T01:32:40.084743Z","data":{"gateway":"portone","order_id":"refund-waits","amount":48000,"currency":"KRW","status":"approved","origin":"checkout","requested_at":"2026-03-04T01:32:40.084743Z","approved_at":"2026-03-04T01:32:40.084743Z","cancelled_amount":0,"attempts":0,"in_review":false,"settled_by":"producer","settled_at":"2026-03-04T01:32:40.084743Z","tries":[{"requested_at":"2026-03-04T01:32:40.084743Z","amount":48000,"status":"approved"}],"cancelling":false}}', '2026-03-04 01:32:40.084743+00', NULL, NULL),
	(79, 'f19a02d1-42d0-4f8b-84bd-34661e80bc02', 'events', 'settlement:nicepay:credit 2026-02-05', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:08.122506Z","data":{"id":21,"version":1,"kind":"unexplained_credit","topic":"settlement","source":"nicepay","reference":"credit 2026-02-05","status":"open","code":"","amount":123,"currency":"KRW","evidence":{"ours":{"money":{"amount":0,"currency":"KRW"}},"outside":{"reference":"2026-02-05","money":{"amount":123,"currency":"KRW"},"count":1,"text":"2026-02-05"},"signature":"1 123"},"actions":["accept"],"opened_at":"2026-03-03T01:00:08.122506Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.122506+00', '2026-03-03 01:00:08.240514+00', NULL),
	(80, '3a392a12-801e-495c-8e02-0a9b2bed174f', 'events', 'settlement:nicepay:unmatched_orders', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:08.122506Z","data":{"id":22,"version":1,"kind":"unmatched_orders","topic":"settlement","source":"nicepay","reference":"unmatched_orders","status":"open","code":"","amount":100000,"currency":"KRW","evidence":{"ours":{"money":{"amount":0,"currency":"KRW"}},"outside":{"reference":"unreported","money":{"amount":100000,"currency":"KRW"},"count":1,"text":"2026-02-23"},"signature":"1 100000"},"actions":["accept"],"opened_at":"2026-03-03T01:00:08.122506Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.122506+00', '2026-03-03 01:00:08.240514+00', NULL),
	(81, '6ac16311-acae-443f-9cc0-f4080d654af8', 'events', 'settlement:nicepay:not_settled', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:08.122506Z","data":{"id":23,"version":1,"kind":"not_settled","topic":"settlement","source":"nicepay","reference":"not_settled","status":"open","code":"","amount":100000,"currency":"KRW","evidence":{"ours":{"money":{"amount":100000,"currency":"KRW"}},"outside":{"reference":"unsettled","money":{"amount":0,"currency":"KRW"},"count":1,"text":"2026-02-12"},"signature":"1 100000"},"actions":["accept"],"opened_at":"2026-03-03T01:00:08.122506Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.122506+00', '2026-03-03 01:00:08.240514+00', NULL),
	(82, '47c0e5e0-0196-47d8-bf2a-1dc99859b76c', 'events', 'settlement:nicepay:changed_lines', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:08.122506Z","data":{"id":24,"version":1,"kind":"changed_lines","topic":"settlement","source":"nicepay","reference":"changed_lines","status":"open","code":"","amount":500,"currency":"KRW","evidence":{"ours":{"money":{"amount":97000,"currency":"KRW"}},"outside":{"reference":"changed","money":{"amount":96500,"currency":"KRW"},"count":1,"text":"2026-02-11"},"signature":"1 500"},"actions":["book_outside","accept"],"opened_at":"2026-03-03T01:00:08.122506Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.122506+00', '2026-03-03 01:00:08.240514+00', NULL),
	(94, '91fe913c-7dd7-48f1-a02c-1ce39ab8ee3c', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":28,"version":1,"kind":"unchecked_withdrawal","topic":"withdrawal","source":"main","reference":"Z6P27XTN6X","status":"open","code":"A0310","amount":14000,"currency":"KRW","evidence":{"ours":{"status":"failed","reference":"a-unchecked","money":{"amount":14000,"currency":"KRW"},"at":"2026-03-03T01:00:08.294241Z","provider_ref":"M000000001U3FMDV73DJ"},"cause":"unavailable: HTTP 500"},"actions":["book_outside","accept"],"opened_at":"2026-03-04T01:32:34.94132Z","decisions":[],"precedents":[]}}', '2026-03-04 01:32:34.94132+00', NULL, NULL),
	(93, '385d6ff7-5519-476c-8366-e83e759d24d2', 'events', 'withdrawal:main:Z6P27XTN6X', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T01:32:34.94132Z","data":{"id":28,"version":1,"kind":"unchecked_withdrawal","topic":"withdrawal","source":"main","reference":"Z6P27XTN6X","status":"open","code":"A0310","amount":14000,"currency":"KRW","evidence":{"ours":{"status":"failed","reference":"a-unchecked","money":{"amount":14000,"currency":"KRW"},"at":"2026-03-03T01:00:08.294241Z","provider_ref":"M000000001U3FMDV73DJ"},"cause":"unavailable: HTTP 500"},"actions":["book_outside","accept"],"opened_at":"2026-03-04T01:32:34.94132Z","decisions":[],"precedents":[]}}', '2026-03-04 01:32:34.94132+00', '2026-03-04 01:32:34.997415+00', NULL),
	(89, '92a5ff54-98e2-4d5e-b2b7-22b825455131', 'alerts', 'review:main', 'review', '{"kind":"review","source":"main","review":{"id":27,"version":1,"kind":"unresolved_withdrawal","topic":"withdrawal","source":"main","reference":"Z6P27XTN6X","status":"open","code":"A0310","amount":14000,"currency":"KRW","evidence":{"ours":{"status":"sending","reference":"a-unchecked","money":{"amount":14000,"currency":"KRW"},"at":"2026-03-03T01:00:08.294241Z","provider_ref":"M000000001U3FMDV73DJ"},"outside":{"status":"not_found","at":"2026-03-03T01:00:08.504498Z"},"cause":"no final answer: not_found A0310","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:08.507798Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.507798+00', NULL, NULL),
	(90, '6a6c425d-db24-4131-a2ff-5297d9a287d9', 'alerts', 'collected:main', 'collected', '{"kind":"collected","source":"main","run":{"day":"2026-03-03","currency":"KRW","collected":{"count":0,"amount":0},"refused":{},"unclear":{"count":1,"amount":14000},"unbooked":{"count":0,"amount":0},"failed":{"count":0,"amount":0},"returned":{"count":0,"amount":0},"unsent":{"count":0,"amount":0}}}', '2026-03-03 01:00:08.538815+00', NULL, NULL),
	(88, 'b7243b29-341f-4d76-afbf-dc6f6d5d6e74', 'events', 'withdrawal:main:Z6P27XTN6X', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-03T01:00:08.507798Z","data":{"id":27,"version":1,"kind":"unresolved_withdrawal","topic":"withdrawal","source":"main","reference":"Z6P27XTN6X","status":"open","code":"A0310","amount":14000,"currency":"KRW","evidence":{"ours":{"status":"sending","reference":"a-unchecked","money":{"amount":14000,"currency":"KRW"},"at":"2026-03-03T01:00:08.294241Z","provider_ref":"M000000001U3FMDV73DJ"},"outside":{"status":"not_found","at":"2026-03-03T01:00:08.504498Z"},"cause":"no final answer: not_found A0310","attempts":3},"actions":["mark_succeeded","mark_failed","ask_again"],"opened_at":"2026-03-03T01:00:08.507798Z","decisions":[],"precedents":[]}}', '2026-03-03 01:00:08.507798+00', '2026-03-03 01:00:08.562263+00', NULL),
	(92, 'c9c8e0f5-cf65-40ec-9251-76461fcc13e9', 'alerts', 'reminder:', 'reminder', '{"kind":"reminder","waiting":[{"source":"toss","kind":"paid_twice","count":2,"amount":96000,"currency":"KRW","oldest":"2026-03-03T01:00:01.068083Z"},{"source":"toss","kind":"unresolved_cancel","count":1,"amount":48000,"currency":"KRW","oldest":"2026-03-03T01:00:01.244848Z"},{"source":"toss","kind":"unresolved_attempt","count":1,"amount":48000,"currency":"KRW","oldest":"2026-03-03T01:00:01.381267Z"},{"source":"toss","kind":"unresolved_refund","count":1,"amount":8000,"currency":"KRW","oldest":"2026-03-03T01:00:01.390507Z"},{"source":"collection","kind":"requested_reversal","count":1,"amount":2010000,"currency":"KRW","oldest":"2026-03-03T01:00:01.530023Z"},{"source":"collection","kind":"requested_adjustment","count":1,"amount":2000000,"currency":"KRW","oldest":"2026-03-03T01:00:01.571291Z"},{"source":"collection","kind":"unmatched_repayment","count":1,"amount":30000,"currency":"KRW","oldest":"2026-03-03T01:00:01.894495Z"},{"source":"stripe","kind":"unclassified","count":1,"amount":1400,"currency":"SGD","oldest":"2026-03-03T01:00:02.106128Z"},{"source":"stripe","kind":"refund_failed","count":1,"amount":48000,"currency":"KRW","oldest":"2026-03-03T01:00:02.106128Z"},{"source":"stripe","kind":"dispute","count":1,"amount":48000,"currency":"KRW","oldest":"2026-03-03T01:00:02.106128Z"},{"source":"operating","kind":"missing_in_ledger","count":1,"amount":123,"currency":"KRW","oldest":"2026-03-03T01:00:03.567495Z"},{"source":"nicepay","kind":"unexplained_credit","count":1,"amount":123,"currency":"KRW","oldest":"2026-03-03T01:00:08.122506Z"},{"source":"nicepay","kind":"changed_lines","count":1,"amount":500,"currency":"KRW","oldest":"2026-03-03T01:00:08.122506Z"},{"source":"nicepay","kind":"fee_mismatch","count":1,"amount":1000,"currency":"KRW","oldest":"2026-03-03T01:00:08.122506Z"},{"source":"nicepay","kind":"line_does_not_add_up","count":1,"amount":7000,"currency":"KRW","oldest":"2026-03-03T01:00:08.122506Z"},{"source":"nicepay","kind":"not_settled","count":1,"amount":100000,"currency":"KRW","oldest":"2026-03-03T01:00:08.122506Z"},{"source":"nicepay","kind":"payout_late","count":1,"amount":97000,"currency":"KRW","oldest":"2026-03-03T01:00:08.122506Z"},{"source":"nicepay","kind":"payout_mismatch","count":1,"amount":47000,"currency":"KRW","oldest":"2026-03-03T01:00:08.122506Z"},{"source":"nicepay","kind":"payout_missing","count":1,"amount":97000,"currency":"KRW","oldest":"2026-03-03T01:00:08.122506Z"},{"source":"nicepay","kind":"unmatched_orders","count":1,"amount":100000,"currency":"KRW","oldest":"2026-03-03T01:00:08.122506Z"},{"source":"operating","kind":"requested_rule","count":1,"amount":2000000,"currency":"KRW","oldest":"2026-03-03T01:00:08.21893Z"},{"source":"books","kind":"requested_entry","count":1,"amount":2000000,"currency":"KRW","oldest":"2026-03-03T01:00:08.230926Z"}]}', '2026-03-04 01:31:33.752099+00', NULL, NULL),
	(96, '1283a964-6d82-4f7d-a6c7-3daab1a55e16', 'events', 'close:books:2026-01', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T01:32:40.103788Z","data":{"id":29,"version":1,"kind":"requested_close","topic":"close","source":"books","reference":"2026-01","status":"open","code":"","amount":0,"currency":"","evidence":{"blockers":[{"kind":"days_not_tied","source":"nicepay","count":27,"first":"2026-01-05"},{"kind":"days_not_tied","source":"operating","count":25,"first":"2026-01-07"}]},"actions":["approve","reject"],"opened_at":"2026-03-04T01:32:40.103788Z","needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-04 01:32:40.103788+00', NULL, NULL),
	(97, '1253e3c3-5530-49cd-8134-e0418b108b44', 'alerts', 'second_operator:books', 'second_operator', '{"kind":"second_operator","source":"books","review":{"id":29,"version":1,"kind":"requested_close","topic":"close","source":"books","reference":"2026-01","status":"open","code":"","amount":0,"currency":"","evidence":{"blockers":[{"kind":"days_not_tied","source":"nicepay","count":27,"first":"2026-01-05"},{"kind":"days_not_tied","source":"operating","count":25,"first":"2026-01-07"}]},"actions":["approve","reject"],"opened_at":"2026-03-04T01:32:40.103788Z","pending":{"review_id":29,"version":1,"reference":"2026-01","action":"approve","reason":"the gateway has not answered","decided_by":"operator-1","decided_at":"2026-03-04T01:32:40.103788Z"},"needs_second_operator":["approve"],"decisions":[],"precedents":[]}}', '2026-03-04 01:32:40.103788+00', NULL, NULL),
	(98, 'f223fb3c-68a1-4d1c-a736-3514a61c36f4', 'events', 'close:books:2026-02', 'review.opened', '{"type":"review.opened","timestamp":"2026-03-04T01:32:40.217449Z","data":{"id":30,"version":1,"kind":"requested_close","topic":"close","source":"books","reference":"2026-02","status":"open","code":"","amount":0,"currency":"","evidence":{"blockers":[{"kind":"days_not_tied","source":"nicepay","count":27,"first":"2026-02-01"},{"kind":"days_not_tied","source":"operating","count":7,"first":"2026-02-01"},{"kind":"open_reviews","source":"nicepay","count":9,"amount":449623,"currency":"KRW","first":"16"},{"kind":"open_reviews","source":"operating","count":1,"amount":123,"currency":"KRW","first":"14"},{"kind":"suspense","count":1,"amount":-93000,"currency":"KRW"}]},"actions":["approve","reject"],"opened_at":"2026-03-04T01:32:40.217449Z","needs_second_operator":["approve"],"decisions":[],"precedents":[{"review_id":29,"version":1,"reference":"2026-01","action":"approve","reason":"the gateway has not answered","decided_by":"operator-1","seconded_by":"operator-2","second_reason":"checked with the provider","decided_at":"2026-03-04T01:32:40.168458Z"}]}}', '2026-03-04 01:32:40.217449+00', NULL, NULL),
	(99, '43304274-86a6-4e7d-9f58-dcc937e87577', 'alerts', 'second_operator:books', 'second_operator', '{"kind":"second_operator","source":"books","review":{"id":30,"version":1,"kind":"requested_close","topic":"close","source":"books","reference":"2026-02","status":"open","code":"","amount":0,"currency":"","evidence":{"blockers":[{"kind":"days_not_tied","source":"nicepay","count":27,"first":"2026-02-01"},{"kind":"days_not_tied","source":"operating","count":7,"first":"2026-02-01"},{"kind":"open_reviews","source":"nicepay","count":9,"amount":449623,"currency":"KRW","first":"16"},{"kind":"open_reviews","source":"operating","count":1,"amount":123,"currency":"KRW","first":"14"},{"kind":"suspense","count":1,"amount":-93000,"currency":"KRW"}]},"actions":["approve","reject"],"opened_at":"2026-03-04T01:32:40.217449Z","pending":{"review_id":30,"version":1,"reference":"2026-02","action":"approve","reason":"the gateway has not answered","decided_by":"operator-1","decided_at":"2026-03-04T01:32:40.217449Z"},"needs_second_operator":["approve"],"decisions":[],"precedents":[{"review_id":29,"version":1,"reference":"2026-01","action":"approve","reason":"the gateway has not answered","decided_by":"operator-1","seconded_by":"operator-2","second_reason":"checked with the provider","decided_at":"2026-03-04T01:32:40.168458Z"}]}}', '2026-03-04 01:32:40.217449+00', NULL, NULL);
INSERT INTO public.payment_groups VALUES
	('cart-1');
INSERT INTO public.payments VALUES
	('toss', 'refund-found', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.087438+00', false, '2026-03-03 01:00:01.087438+00', 'tpay-8', 8000, '2026-03-03 01:00:01+00', 0, false, 'producer', '2026-03-03 01:00:01.087438+00', 3, '2026-03-03 01:00:01.207542+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.087438Z", "status": "approved"}], "announced": true, "gateway_ref": "tpay-8", "requested_at": "2026-03-03T01:00:01.087438Z"}]', '[{"id": "return-1", "try": 1, "amount": 8000, "status": "succeeded", "requested_at": "2026-03-03T01:00:01.095389Z"}]', 'null', '', NULL, 0, 0),
	('toss', 'cancel-refused', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.056163+00', false, '2026-03-03 01:00:01+00', 'tpay-2', 0, NULL, 1, true, 'asking', '2026-03-03 01:00:01.112386+00', 5, '2026-03-03 01:00:01.244848+00', false, false, 'unresolved_cancel', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "cancel": {"code": "EXCEED_MAX_REFUND_DUE", "reply": "cancel_refused", "sends": 1, "since": "2026-03-03T01:00:01.112386Z", "sent_at": "2026-03-03T01:00:01.223532Z"}, "number": 1, "status": "approved", "concern": {"code": "EXCEED_MAX_REFUND_DUE", "kind": "unresolved_cancel", "cause": "cancel_refused"}, "reports": [{"at": "2026-03-03T01:00:01.056163Z", "status": "unknown", "abandoned": true}], "abandoned": true, "confirmed": true, "gateway_ref": "tpay-2", "requested_at": "2026-03-03T01:00:01.056163Z"}]', 'null', 'null', '', '2026-03-03 01:00:01.112386+00', 48000, 0),
	('toss', 'abandoned', 48000, 'KRW', 'cancelled', 'checkout', '2026-03-03 01:00:01.047537+00', false, '2026-03-03 01:00:01+00', 'tpay-1', 48000, '2026-03-03 01:00:01+00', 1, false, 'asking', '2026-03-03 01:00:01.096253+00', 5, '2026-03-03 01:00:01.250431+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "cancel": {"code": "cancel:DONE", "reply": "cancel_accepted", "sends": 1, "sent_at": "2026-03-03T01:00:01.228671Z"}, "number": 1, "status": "cancelled", "reports": [{"at": "2026-03-03T01:00:01.047537Z", "status": "unknown", "abandoned": true}], "abandoned": true, "confirmed": true, "gateway_ref": "tpay-1", "requested_at": "2026-03-03T01:00:01.047537Z"}]', 'null', '{"channel": "app"}', 'cart-1', NULL, 0, 0),
	('toss', 'cancel-waits', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.077525+00', false, '2026-03-03 01:00:01.077525+00', 'cancel-waits-1', 0, NULL, 1, false, 'producer', '2026-03-03 01:00:01.077525+00', 5, '2026-03-04 01:32:40.080352+00', true, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.077525Z", "status": "approved"}], "announced": true, "confirmed": true, "ref_stated": true, "gateway_ref": "cancel-waits-1", "requested_at": "2026-03-03T01:00:01.077525Z"}, {"amount": 48000, "cancel": {"since": "2026-03-04T01:32:40.080352Z", "decisions": 1, "for_order": true}, "number": 2, "second": true, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.079309Z", "status": "approved"}], "confirmed": true, "ref_stated": true, "gateway_ref": "cancel-waits-2", "requested_at": "2026-03-03T01:00:01.079309Z"}]', 'null', 'null', '', '2026-03-04 01:32:40.080352+00', 48000, 48000),
	('toss', 'tried-twice', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.084225+00', false, '2026-03-03 01:00:01+00', 'tpay-7', 0, NULL, 3, true, 'asking', '2026-03-03 01:00:01.16976+00', 3, '2026-03-03 01:00:01.381267+00', true, false, 'unresolved_attempt', 0, '', '', 0, 0, false, 0, NULL, '[{"amount": 48000, "number": 1, "status": "unknown", "concern": {"code": "NOT_FOUND_PAYMENT", "kind": "unresolved_attempt", "cause": "no final answer: not_found NOT_FOUND_PAYMENT"}, "reports": [{"at": "2026-03-03T01:00:01.084225Z", "status": "unknown", "abandoned": true}], "abandoned": true, "ref_stated": true, "gateway_ref": "never-seen", "requested_at": "2026-03-03T01:00:01.084225Z"}, {"main": true, "amount": 48000, "number": 2, "status": "approved", "announced": true, "confirmed": true, "gateway_ref": "tpay-7", "requested_at": "2026-03-03T01:00:01.084225Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'refund-lost', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.091311+00', false, '2026-03-03 01:00:01.091311+00', 'tpay-9', 0, NULL, 0, true, 'producer', '2026-03-03 01:00:01.091311+00', 4, '2026-03-03 01:00:01.390507+00', false, false, 'unresolved_refund', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.091311Z", "status": "approved"}], "announced": true, "gateway_ref": "tpay-9", "requested_at": "2026-03-03T01:00:01.091311Z"}]', '[{"id": "return-1", "try": 1, "amount": 8000, "status": "unknown", "concern": {"code": "DONE", "kind": "unresolved_refund", "cause": "no refund at the gateway is clearly this one: approved DONE"}, "requested_at": "2026-03-03T01:00:01.099495Z"}]', 'null', '', NULL, 0, 0),
	('stripe', 'disputed', 48000, 'KRW', 'approved', 'checkout', '2026-03-01 03:00:00+00', false, '2026-03-01 03:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:01.958748+00', 1, '2026-03-03 01:00:01.958748+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.958748Z", "status": "approved"}], "announced": true, "requested_at": "2026-03-01T03:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('toss', 'paid-twice', 48000, 'KRW', 'approved', 'checkout', '2026-03-03 01:00:01.058363+00', false, '2026-03-03 01:00:01.058363+00', 'paid-twice-1', 0, NULL, 1, true, 'producer', '2026-03-03 01:00:01.058363+00', 4, '2026-03-03 01:00:01.133064+00', true, false, 'paid_twice', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.058363Z", "status": "approved"}], "announced": true, "confirmed": true, "ref_stated": true, "gateway_ref": "paid-twice-1", "requested_at": "2026-03-03T01:00:01.058363Z"}, {"amount": 48000, "number": 2, "second": true, "status": "approved", "concern": {"kind": "paid_twice"}, "reports": [{"at": "2026-03-03T01:00:01.068083Z", "status": "approved"}], "confirmed": true, "ref_stated": true, "gateway_ref": "paid-twice-2", "requested_at": "2026-03-03T01:00:01.068083Z"}]', 'null', 'null', '', NULL, 0, 48000),
	('stripe', 'odd-line', 48000, 'KRW', 'approved', 'checkout', '2026-03-01 03:00:00+00', false, '2026-03-01 03:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:01.963869+00', 1, '2026-03-03 01:00:01.963869+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.963869Z", "status": "approved"}], "announced": true, "requested_at": "2026-03-01T03:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('stripe', 'refund-failed', 48000, 'KRW', 'cancelled', 'checkout', '2026-03-01 03:00:00+00', false, '2026-03-01 03:00:00+00', '', 48000, '2026-03-01 04:00:00+00', 0, false, 'producer', '2026-03-03 01:00:01.966397+00', 1, '2026-03-03 01:00:01.966397+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "cancelled", "reports": [{"at": "2026-03-03T01:00:01.966397Z", "status": "cancelled"}], "requested_at": "2026-03-01T03:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('stripe', 'dispute-lost', 48000, 'KRW', 'approved', 'checkout', '2026-03-01 03:00:00+00', false, '2026-03-01 03:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:01.961037+00', 2, '2026-03-03 01:00:02.190553+00', false, false, '', 1, '', '', 48000, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:01.961037Z", "status": "approved"}], "announced": true, "requested_at": "2026-03-01T03:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('nicepay', 'bad-sum', 100000, 'KRW', 'approved', 'checkout', '2026-02-03 03:00:00+00', false, '2026-02-03 03:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:02.26848+00', 1, '2026-03-03 01:00:02.26848+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 100000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:02.26848Z", "status": "approved"}], "announced": true, "requested_at": "2026-02-03T03:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('nicepay', 'changed', 100000, 'KRW', 'approved', 'checkout', '2026-02-11 03:00:00+00', false, '2026-02-11 03:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:02.26848+00', 1, '2026-03-03 01:00:02.26848+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 100000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:02.26848Z", "status": "approved"}], "announced": true, "requested_at": "2026-02-11T03:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('nicepay', 'dear', 100000, 'KRW', 'approved', 'checkout', '2026-02-02 03:00:00+00', false, '2026-02-02 03:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:02.26848+00', 1, '2026-03-03 01:00:02.26848+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 100000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:02.26848Z", "status": "approved"}], "announced": true, "requested_at": "2026-02-02T03:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('nicepay', 'late', 100000, 'KRW', 'approved', 'checkout', '2026-02-04 03:00:00+00', false, '2026-02-04 03:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:02.26848+00', 1, '2026-03-03 01:00:02.26848+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 100000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:02.26848Z", "status": "approved"}], "announced": true, "requested_at": "2026-02-04T03:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('nicepay', 'paid', 100000, 'KRW', 'approved', 'checkout', '2026-01-05 03:00:00+00', false, '2026-01-05 03:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:02.26848+00', 1, '2026-03-03 01:00:02.26848+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 100000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:02.26848Z", "status": "approved"}], "announced": true, "requested_at": "2026-01-05T03:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('nicepay', 'short', 100000, 'KRW', 'approved', 'checkout', '2026-02-10 03:00:00+00', false, '2026-02-10 03:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:02.26848+00', 1, '2026-03-03 01:00:02.26848+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 100000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:02.26848Z", "status": "approved"}], "announced": true, "requested_at": "2026-02-10T03:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('nicepay', 'unpaid', 100000, 'KRW', 'approved', 'checkout', '2026-02-09 03:00:00+00', false, '2026-02-09 03:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:02.26848+00', 1, '2026-03-03 01:00:02.26848+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 100000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:02.26848Z", "status": "approved"}], "announced": true, "requested_at": "2026-02-09T03:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('nicepay', 'unsettled', 100000, 'KRW', 'approved', 'checkout', '2026-02-12 03:00:00+00', false, '2026-02-12 03:00:00+00', '', 0, NULL, 0, false, 'producer', '2026-03-03 01:00:02.26848+00', 1, '2026-03-03 01:00:02.26848+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 100000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-03T01:00:02.26848Z", "status": "approved"}], "announced": true, "requested_at": "2026-02-12T03:00:00Z"}]', 'null', 'null', '', NULL, 0, 0),
	('portone', 'refund-waits', 48000, 'KRW', 'approved', 'checkout', '2026-03-04 01:32:40.084743+00', false, '2026-03-04 01:32:40.084743+00', '', 0, NULL, 0, false, 'producer', '2026-03-04 01:32:40.084743+00', 2, '2026-03-04 01:32:40.086497+00', false, false, '', 0, '', '', 0, 0, false, 0, NULL, '[{"main": true, "amount": 48000, "number": 1, "status": "approved", "reports": [{"at": "2026-03-04T01:32:40.084743Z", "status": "approved"}], "announced": true, "requested_at": "2026-03-04T01:32:40.084743Z"}]', '[{"id": "return-1", "try": 1, "amount": 8000, "status": "unknown", "requested_at": "2026-03-04T01:32:40.086497Z"}]', 'null', '', NULL, 0, 0);
INSERT INTO public.payout_bookings VALUES
	('nicepay', '2026-01-06', 'KRW', '{"fees": 3000, "gateway": -100000, "payouts_due": 97000}', 0, 1, '2026-01-05'),
	('nicepay', '2026-02-03', 'KRW', '{"fees": 4000, "gateway": -100000, "payouts_due": 96000}', 0, 1, '2026-02-02'),
	('nicepay', '2026-02-04', 'KRW', '{"fees": 3000, "gateway": -100000, "suspense": 7000, "payouts_due": 90000}', 0, 1, '2026-02-03'),
	('nicepay', '2026-02-06', 'KRW', '{"fees": 3000, "gateway": -100000, "payouts_due": 97000}', 0, 1, '2026-02-04'),
	('nicepay', '2026-02-10', 'KRW', '{"fees": 3000, "gateway": -100000, "payouts_due": 97000}', 0, 1, '2026-02-09'),
	('nicepay', '2026-02-11', 'KRW', '{"fees": 3000, "gateway": -100000, "payouts_due": 97000}', 0, 1, '2026-02-10'),
	('nicepay', '2026-02-12', 'KRW', '{"fees": 3000, "gateway": -100000, "payouts_due": 97000}', 0, 1, '2026-02-11'),
	('nicepay', '2026-02-24', 'KRW', '{"fees": 3000, "suspense": -100000, "payouts_due": 97000}', 100000, 1, '2026-02-23');
INSERT INTO public.payout_credits VALUES
	('nicepay', 'operating', 'row:5ff5963ea1d870c3', 97000, 'KRW', '2026-01-06 01:00:00+00', 1, 0, 1),
	('nicepay', 'operating', 'row:ef1b546556af045', 96000, 'KRW', '2026-02-03 01:00:00+00', 1, 0, 1),
	('nicepay', 'operating', 'row:8e90b4dbdf5e7952', 90000, 'KRW', '2026-02-04 01:00:00+00', 1, 0, 1),
	('nicepay', 'operating', 'row:ad6334d253081a6a', 97000, 'KRW', '2026-02-06 01:00:00+00', 1, 0, 1),
	('nicepay', 'operating', 'row:1041ffdbfca64d52', 50000, 'KRW', '2026-02-11 01:00:00+00', 1, 0, 1),
	('nicepay', 'operating', 'row:cc43d22bedbef20a', 97000, 'KRW', '2026-02-12 01:00:00+00', 1, 0, 1),
	('nicepay', 'operating', 'row:be0273aea67072d4', 97000, 'KRW', '2026-02-24 01:00:00+00', 1, 0, 1);
INSERT INTO public.periods VALUES
	('books:verify', 'books', '2026-03-03'),
	('books:prune', 'books', '2026-03-03'),
	('books:remind', 'books', '2026-03-03'),
	('books:verify', 'books', '2026-03-04'),
	('books:prune', 'books', '2026-03-04'),
	('books:remind', 'books', '2026-03-04');
INSERT INTO public.proposals OVERRIDING SYSTEM VALUE VALUES
	(25, 1, '{"action": "approve", "reason": "the bank''s charges", "version": 1, "reference": "2", "review_id": 25, "decided_at": "2026-03-03T01:00:08.21893Z", "decided_by": "operator-1"}'),
	(26, 2, '{"action": "approve", "reason": "interest", "version": 1, "reference": "large", "review_id": 26, "decided_at": "2026-03-03T01:00:08.230926Z", "decided_by": "operator-1"}'),
	(29, 3, '{"action": "approve", "reason": "the gateway has not answered", "version": 1, "reference": "2026-01", "review_id": 29, "decided_at": "2026-03-04T01:32:40.103788Z", "decided_by": "operator-1"}'),
	(30, 4, '{"action": "approve", "reason": "the gateway has not answered", "version": 1, "reference": "2026-02", "review_id": 30, "decided_at": "2026-03-04T01:32:40.217449Z", "decided_by": "operator-1"}');
INSERT INTO public.reconciliations VALUES
	('stripe', '2026-03-01', 'tied', '{"date": "2026-03-01", "basis": {"from": "api", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "stripe", "totals": [{"ledger": {"count": 5, "amount": 144000}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 5, "amount": 144000}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 0, "amount": 0}}], "finished_at": "2026-03-03T01:00:02.01636Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:02.01636+00', NULL),
	('main', '2026-03-02', 'tied', '{"date": "2026-03-02", "basis": {"from": "api", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 1, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "main", "totals": [{"ledger": {"count": 1, "amount": 30000}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": 30000}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 0, "amount": 0}}], "finished_at": "2026-03-03T01:00:02.055993Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:02.055993+00', '2026-03-03 01:00:01.648693+00'),
	('nicepay', '2026-02-12', 'tied', '{"date": "2026-02-12", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "nicepay", "totals": [{"ledger": {"count": 1, "amount": 100000}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": 100000}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 0, "amount": 0}}], "finished_at": "2026-03-03T01:00:02.395935Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:02.395935+00', NULL),
	('stripe', '2026-03-02', 'differences', '{"date": "2026-03-02", "basis": {"from": "api", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "differences", "source": "stripe", "totals": [{"ledger": {"count": 1, "amount": -48000}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 3, "amount": -48000}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 2, "amount": 0}}, {"ledger": {"count": 0, "amount": 0}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": -1400}, "currency": "SGD", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 1, "amount": -1400}}], "largest": [{"kind": "dispute", "class": "difference", "status": "dispute", "movement": "dispute", "reference": "disputed", "review_id": 11, "outside_at": "2026-03-02T03:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": -48000, "outside_currency": "KRW"}, {"kind": "refund_failed", "class": "difference", "status": "refund_failure", "movement": "refund_failure", "reference": "refund-failed", "review_id": 12, "outside_at": "2026-03-02T03:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 48000, "outside_currency": "KRW"}, {"kind": "unclassified", "text": "adjustment", "class": "difference", "status": "new_category", "movement": "unclassified", "reference": "adjustment-3-1", "review_id": 13, "outside_at": "2026-03-02T03:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": -1400, "outside_currency": "SGD"}], "precedents": {"dispute": {"action": "book_outside", "reason": "checked with the provider", "version": 1, "reference": "dispute-lost", "review_id": 10, "decided_at": "2026-03-03T01:00:02.190553Z", "decided_by": "operator-1"}}, "finished_at": "2026-03-03T01:00:02.514204Z", "awaited_count": 0, "difference_count": 3}', '2026-03-03 01:00:02.514204+00', '2026-03-03 01:00:02.106128+00'),
	('operating', '2026-01-02', 'incomplete', '{"date": "2026-01-02", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "incomplete", "source": "operating", "totals": [], "shortfall": "no_record", "finished_at": "2026-03-03T01:00:02.661677Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:02.661677+00', NULL),
	('operating', '2026-01-06', 'tied', '{"date": "2026-01-06", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [{"ledger": {"count": 1, "amount": 97000}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": 97000}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 0, "amount": 0}}], "finished_at": "2026-03-03T01:00:02.865308Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:02.865308+00', NULL),
	('operating', '2026-02-03', 'tied', '{"date": "2026-02-03", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [{"ledger": {"count": 1, "amount": 96000}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": 96000}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 0, "amount": 0}}], "finished_at": "2026-03-03T01:00:03.063907Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:03.063907+00', NULL),
	('operating', '2026-02-04', 'tied', '{"date": "2026-02-04", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [{"ledger": {"count": 1, "amount": 90000}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": 90000}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 0, "amount": 0}}], "finished_at": "2026-03-03T01:00:03.339615Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:03.339615+00', NULL),
	('operating', '2026-02-07', 'tied', '{"date": "2026-02-07", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [], "finished_at": "2026-03-03T01:00:04.076494Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:04.076494+00', NULL),
	('operating', '2026-02-05', 'differences', '{"date": "2026-02-05", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "differences", "source": "operating", "totals": [{"ledger": {"count": 0, "amount": 0}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": 123}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 1, "amount": 123}}], "largest": [{"kind": "missing_in_ledger", "class": "difference", "no_case": true, "movement": "in", "reference": "NICE", "review_id": 14, "outside_at": "2026-02-05T01:00:00Z", "ledger_count": 0, "ledger_amount": 0, "outside_count": 1, "outside_amount": 123, "outside_currency": "KRW"}], "finished_at": "2026-03-03T01:00:03.567495Z", "awaited_count": 0, "difference_count": 1}', '2026-03-03 01:00:03.567495+00', NULL),
	('operating', '2026-02-06', 'tied', '{"date": "2026-02-06", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [{"ledger": {"count": 1, "amount": 97000}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": 97000}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 0, "amount": 0}}], "finished_at": "2026-03-03T01:00:03.831512Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:03.831512+00', NULL),
	('operating', '2026-02-08', 'tied', '{"date": "2026-02-08", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [], "finished_at": "2026-03-03T01:00:04.317466Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:04.317466+00', NULL),
	('operating', '2026-02-09', 'tied', '{"date": "2026-02-09", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [], "finished_at": "2026-03-03T01:00:04.562392Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:04.562392+00', NULL),
	('operating', '2026-02-10', 'tied', '{"date": "2026-02-10", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [], "finished_at": "2026-03-03T01:00:04.823734Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:04.823734+00', NULL),
	('operating', '2026-02-11', 'tied', '{"date": "2026-02-11", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [{"ledger": {"count": 1, "amount": 50000}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": 50000}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 0, "amount": 0}}], "finished_at": "2026-03-03T01:00:05.015486Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:05.015486+00', NULL),
	('operating', '2026-02-12', 'tied', '{"date": "2026-02-12", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [{"ledger": {"count": 1, "amount": 97000}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": 97000}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 0, "amount": 0}}], "finished_at": "2026-03-03T01:00:05.129693Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:05.129693+00', NULL),
	('operating', '2026-02-17', 'tied', '{"date": "2026-02-17", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [], "finished_at": "2026-03-03T01:00:06.324404Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:06.324404+00', NULL),
	('operating', '2026-02-18', 'tied', '{"date": "2026-02-18", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [], "finished_at": "2026-03-03T01:00:06.503655Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:06.503655+00', NULL),
	('operating', '2026-02-14', 'tied', '{"date": "2026-02-14", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [], "finished_at": "2026-03-03T01:00:05.562628Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:05.562628+00', NULL),
	('operating', '2026-02-15', 'tied', '{"date": "2026-02-15", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [], "finished_at": "2026-03-03T01:00:05.830345Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:05.830345+00', NULL),
	('operating', '2026-02-16', 'tied', '{"date": "2026-02-16", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [], "finished_at": "2026-03-03T01:00:06.050548Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:06.050548+00', NULL),
	('operating', '2026-02-13', 'tied', '{"date": "2026-02-13", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [{"ledger": {"count": 1, "amount": -500}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": -500}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 0, "amount": 0}}], "by_rules": [{"count": 1, "amount": 500, "rule_id": 1, "currency": "KRW"}], "finished_at": "2026-03-03T01:00:08.46383Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:08.46383+00', '2026-03-03 01:00:05.317513+00'),
	('operating', '2026-02-19', 'tied', '{"date": "2026-02-19", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [], "finished_at": "2026-03-03T01:00:06.780641Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:06.780641+00', NULL),
	('operating', '2026-02-24', 'tied', '{"date": "2026-02-24", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [{"ledger": {"count": 1, "amount": 97000}, "awaited": {"count": 0, "amount": 0}, "ignored": {"count": 0, "amount": 0}, "outside": {"count": 1, "amount": 97000}, "currency": "KRW", "other_days": {"count": 0, "amount": 0}, "differences": {"count": 0, "amount": 0}}], "finished_at": "2026-03-03T01:00:07.99265Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:07.99265+00', NULL),
	('operating', '2026-02-20', 'tied', '{"date": "2026-02-20", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [], "finished_at": "2026-03-03T01:00:07.015519Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:07.015519+00', NULL),
	('operating', '2026-02-22', 'tied', '{"date": "2026-02-22", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [], "finished_at": "2026-03-03T01:00:07.499723Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:07.499723+00', NULL),
	('operating', '2026-02-23', 'tied', '{"date": "2026-02-23", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [], "finished_at": "2026-03-03T01:00:07.775056Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:07.775056+00', NULL),
	('operating', '2026-02-21', 'tied', '{"date": "2026-02-21", "basis": {"from": "file", "scope": "all", "since": "", "cutoff": "00:00", "ignore": null, "holidays": ["KR"], "statuses": null, "timezone": "Asia/Seoul", "daily_sum": false, "late_days": 0, "cancel_day": "own", "skip_weekends": false}, "result": "tied", "source": "operating", "totals": [], "finished_at": "2026-03-03T01:00:07.263253Z", "awaited_count": 0, "difference_count": 0}', '2026-03-03 01:00:07.263253+00', NULL);
INSERT INTO public.records VALUES
	('main', 'row:da8a28a39be9cda6', -2699300343494619738, 1, 30000, '2026-03-02 01:00:01+00', false, 'KRW', '', '대체', '상점', '상점', '', false, 0, 30000),
	('stripe', 'dispute-lost', 6475513861379566683, 1, 48000, '2026-03-01 03:00:00+00', false, 'KRW', 'approval-2', 'charge', '', '', '', false, 0, NULL),
	('stripe', 'disputed', 7270066982009015672, 1, 48000, '2026-03-01 03:00:00+00', false, 'KRW', 'approval-1', 'charge', '', '', '', false, 0, NULL),
	('stripe', 'odd-line', -6357636018788201164, 1, 48000, '2026-03-01 03:00:00+00', false, 'KRW', 'approval-3', 'charge', '', '', '', false, 0, NULL),
	('stripe', 'refund-failed', 3514125952332997463, 1, -48000, '2026-03-01 04:00:00+00', false, 'KRW', 're_1', 'refund', '', '', '', false, 0, NULL),
	('stripe', 'refund-failed', 6721617808385947754, 1, 48000, '2026-03-01 03:00:00+00', false, 'KRW', 'approval-4', 'charge', '', '', '', false, 0, NULL),
	('stripe', 'adjustment-3-1', -8175902929619168895, 1, -1400, '2026-03-02 03:00:00+00', false, 'SGD', 'adjustment-3-1', 'new_category', '', 'adjustment', 'unclassified', false, 0, NULL),
	('stripe', 'dispute-lost', 2231056716690800389, 1, -48000, '2026-03-02 03:00:00+00', false, 'KRW', 'adjustment-2-1', 'dispute', '', '', 'dispute', false, 0, NULL),
	('stripe', 'disputed', 6169849584207828226, 1, -48000, '2026-03-02 03:00:00+00', false, 'KRW', 'adjustment-1-1', 'dispute', '', '', 'dispute', false, 0, NULL),
	('stripe', 'refund-failed', -3316703203493965786, 1, 48000, '2026-03-02 03:00:00+00', false, 'KRW', 'returned-re_1', 'refund_failure', '', '', 'refund_failure', false, 0, NULL),
	('nicepay', 'unsettled', 8871141188152796041, 1, 100000, '2026-02-12 03:00:00+00', false, 'KRW', '', '', '', '', '', false, 1, NULL),
	('operating', 'row:5ff5963ea1d870c3', 6914597998644719811, 1, 97000, '2026-01-06 01:00:00+00', false, 'KRW', '', '', 'NICE', '', '', false, 3, NULL),
	('operating', 'row:1041ffdbfca64d52', 1171498698394717522, 1, 50000, '2026-02-11 01:00:00+00', false, 'KRW', '', '', 'NICE', '', '', false, 4, NULL),
	('operating', 'row:8e90b4dbdf5e7952', -8173834467239102126, 1, 90000, '2026-02-04 01:00:00+00', false, 'KRW', '', '', 'NICE', '', '', false, 4, NULL),
	('operating', 'row:ad6334d253081a6a', -5952856204512847254, 1, 97000, '2026-02-06 01:00:00+00', false, 'KRW', '', '', 'NICE', '', '', false, 4, NULL),
	('operating', 'row:be0273aea67072d4', -4755111062595931436, 1, 97000, '2026-02-24 01:00:00+00', false, 'KRW', '', '', 'NICE', '', '', false, 4, NULL),
	('operating', 'row:cc43d22bedbef20a', -3727904980418498038, 1, 97000, '2026-02-12 01:00:00+00', false, 'KRW', '', '', 'NICE', '', '', false, 4, NULL),
	('operating', 'row:d1f678db1a4465ce', -3317331193077930546, 1, 123, '2026-02-05 01:00:00+00', false, 'KRW', '', '', 'NICE', '', '', false, 4, NULL),
	('operating', 'row:e6174bef172f5b8e', -1866940030263534706, 1, -500, '2026-02-13 01:00:00+00', false, 'KRW', '', '', 'fee', '', '', false, 4, NULL),
	('operating', 'row:ef1b546556af045', 1076841099603669061, 1, 96000, '2026-02-03 01:00:00+00', false, 'KRW', '', '', 'NICE', '', '', false, 4, NULL);
INSERT INTO public.refunds VALUES
	('toss', 'refund-found', 0, 'refund-8-1', 8000, '2026-03-03 01:00:01+00'),
	('toss', 'abandoned', 0, 'refund-1-1', 48000, '2026-03-03 01:00:01+00');
INSERT INTO public.repayments VALUES
	('a-offset-1', 'transfer-1', '', false, false, false),
	('a-offset-2', 'transfer-1', '', false, false, false),
	('a-repaid-twice', '1', '', false, false, true);
INSERT INTO public.reviews OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 'paid_twice', 'payment', 'toss', 'paid-twice', 'open', '', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:01.058363Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "reference": "paid-twice", "provider_ref": "paid-twice-1"}, "outside": {"at": "2026-03-03T01:00:01.068083Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "provider_ref": "paid-twice-2"}}', '["cancel", "accept"]', NULL, '2026-03-03 01:00:01.068083+00', NULL, '', false),
	(3, 1, 'unresolved_cancel', 'payment', 'toss', 'cancel-refused', 'open', 'EXCEED_MAX_REFUND_DUE', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:01Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "reference": "cancel-refused", "provider_ref": "tpay-2"}, "cause": "cancel_refused", "outside": {"at": "2026-03-03T01:00:01.056163Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "provider_ref": "tpay-2"}}', '["cancel", "mark_succeeded", "accept"]', NULL, '2026-03-03 01:00:01.244848+00', NULL, '', false),
	(4, 1, 'unresolved_attempt', 'payment', 'toss', 'tried-twice', 'open', 'NOT_FOUND_PAYMENT', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:01Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "reference": "tried-twice", "provider_ref": "tpay-7"}, "cause": "no final answer: not_found NOT_FOUND_PAYMENT", "outside": {"at": "2026-03-03T01:00:01.084225Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "unknown", "provider_ref": "never-seen"}}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:00:01.381267+00', NULL, '', false),
	(5, 1, 'unresolved_refund', 'payment', 'toss', 'refund-lost', 'open', 'DONE', 8000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:01.091311Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "reference": "refund-lost", "provider_ref": "tpay-9"}, "cause": "no refund at the gateway is clearly this one: approved DONE", "outside": {"at": "2026-03-03T01:00:01.099495Z", "money": {"amount": 8000, "currency": "KRW"}, "status": "unknown", "reference": "return-1"}}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:00:01.390507+00', NULL, '', false),
	(6, 1, 'requested_reversal', 'offset', 'collection', 's-offset/large', 'open', '', 2010000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:01.522285Z", "money": {"amount": 2011000, "currency": "KRW"}, "status": "offset", "reference": "s-offset"}, "outside": {"at": "2026-03-03T01:00:01.530023Z", "text": "operator-1: the payout was not made", "money": {"amount": 2010000, "currency": "KRW"}, "status": "offset_reversal", "reference": "large"}}', '["approve", "reject"]', NULL, '2026-03-03 01:00:01.530023+00', NULL, '', false),
	(7, 1, 'requested_adjustment', 'adjustment', 'collection', 'a-reduced/1', 'open', 'reduction', 2000000, 'KRW', '{"ours": {"money": {"amount": 3000000, "currency": "KRW"}, "status": "open", "reference": "s-reduced"}, "outside": {"at": "2026-03-03T01:00:01.571291Z", "text": "operator-1: agreed", "money": {"amount": 2000000, "currency": "KRW"}, "status": "reduction"}, "adjustment": {"key": "1", "kind": "reduction", "amount": 2000000, "reason": "agreed", "made_at": "2026-03-03T01:00:01.571291Z", "made_by": "operator-1", "advance_id": "a-reduced"}}', '["approve", "reject"]', NULL, '2026-03-03 01:00:01.571291+00', NULL, '', false),
	(8, 1, 'missing_in_ledger', 'difference_in', 'main', 'row:da8a28a39be9cda6', 'closed', '대체', 30000, 'KRW', '{"outside": {"at": "2026-03-02T01:00:01Z", "text": "상점", "count": 1, "money": {"amount": 30000, "currency": "KRW"}, "status": "대체", "reference": "상점"}, "signature": "1 30000 KRW 0 0  1772413201.000000"}', '["book_outside", "pair", "accept"]', NULL, '2026-03-03 01:00:01.648693+00', '2026-03-03 01:00:01.761676+00', 'decision', false),
	(9, 1, 'unmatched_repayment', 'adjustment', 'collection', 'a-repaid-twice/1', 'open', '', 30000, 'KRW', '{"ours": {"count": 1, "money": {"amount": 30000, "currency": "KRW"}, "status": "credit_booked_already", "reference": "s-repaid-twice"}, "outside": {"at": "2026-03-03T01:00:01.894495Z", "text": "operator-1: by transfer", "money": {"amount": 30000, "currency": "KRW"}, "status": "repayment"}, "adjustment": {"key": "1", "kind": "repayment", "amount": 30000, "reason": "by transfer", "made_at": "2026-03-03T01:00:01.894495Z", "made_by": "operator-1", "advance_id": "a-repaid-twice"}}', '["accept", "reverse_ours"]', NULL, '2026-03-03 01:00:01.894495+00', NULL, '', false),
	(11, 1, 'dispute', 'difference_dispute', 'stripe', 'disputed', 'open', 'dispute', 48000, 'KRW', '{"outside": {"at": "2026-03-02T03:00:00Z", "count": 1, "money": {"amount": -48000, "currency": "KRW"}, "status": "dispute"}, "signature": "1 -48000 KRW 0 0  1772420400.000000"}', '["book_outside", "accept"]', NULL, '2026-03-03 01:00:02.106128+00', NULL, '', false),
	(12, 1, 'refund_failed', 'difference_refund_failure', 'stripe', 'refund-failed', 'open', 'refund_failure', 48000, 'KRW', '{"outside": {"at": "2026-03-02T03:00:00Z", "count": 1, "money": {"amount": 48000, "currency": "KRW"}, "status": "refund_failure"}, "signature": "1 48000 KRW 0 0  1772420400.000000"}', '["book_outside", "accept"]', NULL, '2026-03-03 01:00:02.106128+00', NULL, '', false),
	(13, 1, 'unclassified', 'difference_unclassified', 'stripe', 'adjustment-3-1', 'open', 'new_category', 1400, 'SGD', '{"outside": {"at": "2026-03-02T03:00:00Z", "text": "adjustment", "count": 1, "money": {"amount": -1400, "currency": "SGD"}, "status": "new_category"}, "signature": "1 -1400 SGD 0 0  1772420400.000000"}', '["book_outside", "accept"]', NULL, '2026-03-03 01:00:02.106128+00', NULL, '', false),
	(10, 1, 'dispute', 'difference_dispute', 'stripe', 'dispute-lost', 'closed', 'dispute', 48000, 'KRW', '{"outside": {"at": "2026-03-02T03:00:00Z", "count": 1, "money": {"amount": -48000, "currency": "KRW"}, "status": "dispute"}, "signature": "1 -48000 KRW 0 0  1772420400.000000"}', '["book_outside", "accept"]', NULL, '2026-03-03 01:00:02.106128+00', '2026-03-03 01:00:02.190553+00', 'decision', false),
	(14, 1, 'missing_in_ledger', 'difference_in', 'operating', 'row:d1f678db1a4465ce', 'open', '', 123, 'KRW', '{"outside": {"at": "2026-02-05T01:00:00Z", "count": 1, "money": {"amount": 123, "currency": "KRW"}, "reference": "NICE"}, "signature": "1 123 KRW 0 0  1770253200.000000"}', '["book_outside", "pair", "accept"]', NULL, '2026-03-03 01:00:03.567495+00', NULL, '', false),
	(28, 1, 'unchecked_withdrawal', 'withdrawal', 'main', 'Z6P27XTN6X', 'open', 'A0310', 14000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:08.294241Z", "money": {"amount": 14000, "currency": "KRW"}, "status": "failed", "reference": "a-unchecked", "provider_ref": "M000000001U3FMDV73DJ"}, "cause": "unavailable: HTTP 500"}', '["book_outside", "accept"]', NULL, '2026-03-04 01:32:34.94132+00', NULL, '', false),
	(16, 1, 'line_does_not_add_up', 'settlement', 'nicepay', 'line_does_not_add_up', 'open', '', 7000, 'KRW', '{"ours": {"money": {"amount": 97000, "currency": "KRW"}}, "outside": {"text": "2026-02-03", "count": 1, "money": {"amount": 90000, "currency": "KRW"}, "reference": "bad-sum"}, "signature": "1 7000"}', '["accept"]', NULL, '2026-03-03 01:00:08.122506+00', NULL, '', false),
	(17, 1, 'fee_mismatch', 'settlement', 'nicepay', 'fee 4%', 'open', '', 1000, 'KRW', '{"ours": {"money": {"amount": 3000, "currency": "KRW"}}, "outside": {"text": "2026-02-02", "count": 1, "money": {"amount": 4000, "currency": "KRW"}, "reference": "4%"}, "signature": "1 1000"}', '["accept"]', NULL, '2026-03-03 01:00:08.122506+00', NULL, '', false),
	(18, 1, 'payout_late', 'settlement', 'nicepay', 'late 1', 'open', '', 97000, 'KRW', '{"ours": {"money": {"amount": 97000, "currency": "KRW"}}, "outside": {"text": "2026-02-04", "count": 1, "money": {"amount": 97000, "currency": "KRW"}, "reference": "2026-02-06"}, "days_late": 1, "signature": "1 97000"}', '["accept"]', NULL, '2026-03-03 01:00:08.122506+00', NULL, '', false),
	(19, 1, 'payout_missing', 'settlement', 'nicepay', 'payout 2026-02-10', 'open', '', 97000, 'KRW', '{"ours": {"money": {"amount": 97000, "currency": "KRW"}}, "outside": {"text": "2026-02-10", "count": 1, "money": {"amount": 0, "currency": "KRW"}, "reference": "2026-02-10"}, "signature": "1 97000"}', '["book_outside", "accept"]', NULL, '2026-03-03 01:00:08.122506+00', NULL, '', false),
	(20, 1, 'payout_mismatch', 'settlement', 'nicepay', 'payout 2026-02-11', 'open', '', 47000, 'KRW', '{"ours": {"money": {"amount": 97000, "currency": "KRW"}}, "outside": {"text": "2026-02-11", "count": 1, "money": {"amount": 50000, "currency": "KRW"}, "reference": "2026-02-11"}, "signature": "1 47000"}', '["book_outside", "accept"]', NULL, '2026-03-03 01:00:08.122506+00', NULL, '', false),
	(21, 1, 'unexplained_credit', 'settlement', 'nicepay', 'credit 2026-02-05', 'open', '', 123, 'KRW', '{"ours": {"money": {"amount": 0, "currency": "KRW"}}, "outside": {"text": "2026-02-05", "count": 1, "money": {"amount": 123, "currency": "KRW"}, "reference": "2026-02-05"}, "signature": "1 123"}', '["accept"]', NULL, '2026-03-03 01:00:08.122506+00', NULL, '', false),
	(22, 1, 'unmatched_orders', 'settlement', 'nicepay', 'unmatched_orders', 'open', '', 100000, 'KRW', '{"ours": {"money": {"amount": 0, "currency": "KRW"}}, "outside": {"text": "2026-02-23", "count": 1, "money": {"amount": 100000, "currency": "KRW"}, "reference": "unreported"}, "signature": "1 100000"}', '["accept"]', NULL, '2026-03-03 01:00:08.122506+00', NULL, '', false),
	(23, 1, 'not_settled', 'settlement', 'nicepay', 'not_settled', 'open', '', 100000, 'KRW', '{"ours": {"money": {"amount": 100000, "currency": "KRW"}}, "outside": {"text": "2026-02-12", "count": 1, "money": {"amount": 0, "currency": "KRW"}, "reference": "unsettled"}, "signature": "1 100000"}', '["accept"]', NULL, '2026-03-03 01:00:08.122506+00', NULL, '', false),
	(24, 1, 'changed_lines', 'settlement', 'nicepay', 'changed_lines', 'open', '', 500, 'KRW', '{"ours": {"money": {"amount": 97000, "currency": "KRW"}}, "outside": {"text": "2026-02-11", "count": 1, "money": {"amount": 96500, "currency": "KRW"}, "reference": "changed"}, "signature": "1 500"}', '["book_outside", "accept"]', NULL, '2026-03-03 01:00:08.122506+00', NULL, '', false),
	(15, 1, 'unrecorded_reversal', 'difference_back', 'operating', 'row:e6174bef172f5b8e', 'closed', '', 500, 'KRW', '{"outside": {"at": "2026-02-13T01:00:00Z", "count": 1, "money": {"amount": -500, "currency": "KRW"}, "reference": "fee"}, "signature": "1 -500 KRW 0 0  1770944400.000000"}', '["book_outside", "pair", "accept"]', NULL, '2026-03-03 01:00:05.317513+00', '2026-03-03 01:00:08.161895+00', 'decision', false),
	(25, 1, 'requested_rule', 'rule', 'operating', '2', 'open', '', 2000000, 'KRW', '{"rule": {"kind": "unrecorded_reversal", "text": "charge", "action": "book_outside", "reason": "the bank''s charges", "source": "operating", "account": "bank_fees", "currency": "KRW", "expires_on": "2026-12-31", "max_amount": 2000000}}', '["approve", "reject"]', '{"action": "approve", "reason": "the bank''s charges", "version": 1, "reference": "2", "review_id": 25, "decided_at": "2026-03-03T01:00:08.21893Z", "decided_by": "operator-1"}', '2026-03-03 01:00:08.21893+00', NULL, '', false),
	(26, 1, 'requested_entry', 'entry', 'books', 'large', 'open', '', 2000000, 'KRW', '{"entry": {"day": "2026-03-02", "lines": [{"amount": 2000000, "account": "interest_due"}, {"amount": -2000000, "account": "interest_income"}], "reason": "interest", "currency": "KRW"}}', '["approve", "reject"]', '{"action": "approve", "reason": "interest", "version": 1, "reference": "large", "review_id": 26, "decided_at": "2026-03-03T01:00:08.230926Z", "decided_by": "operator-1"}', '2026-03-03 01:00:08.230926+00', NULL, '', false),
	(27, 1, 'unresolved_withdrawal', 'withdrawal', 'main', 'Z6P27XTN6X', 'closed', 'A0310', 14000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:08.294241Z", "money": {"amount": 14000, "currency": "KRW"}, "status": "sending", "reference": "a-unchecked", "provider_ref": "M000000001U3FMDV73DJ"}, "cause": "no final answer: not_found A0310", "outside": {"at": "2026-03-03T01:00:08.504498Z", "status": "not_found"}, "attempts": 3}', '["mark_succeeded", "mark_failed", "ask_again"]', NULL, '2026-03-03 01:00:08.507798+00', '2026-03-03 01:31:08.627269+00', 'decision', false),
	(2, 1, 'paid_twice', 'payment', 'toss', 'cancel-waits', 'closed', '', 48000, 'KRW', '{"ours": {"at": "2026-03-03T01:00:01.077525Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "reference": "cancel-waits", "provider_ref": "cancel-waits-1"}, "outside": {"at": "2026-03-03T01:00:01.079309Z", "money": {"amount": 48000, "currency": "KRW"}, "status": "approved", "provider_ref": "cancel-waits-2"}}', '["cancel", "accept"]', NULL, '2026-03-03 01:00:01.079309+00', '2026-03-04 01:32:40.080352+00', 'decision', false),
	(29, 1, 'requested_close', 'close', 'books', '2026-01', 'closed', '', 0, '', '{"blockers": [{"kind": "days_not_tied", "count": 27, "first": "2026-01-05", "source": "nicepay"}, {"kind": "days_not_tied", "count": 25, "first": "2026-01-07", "source": "operating"}]}', '["approve", "reject"]', '{"action": "approve", "reason": "the gateway has not answered", "version": 1, "reference": "2026-01", "review_id": 29, "decided_at": "2026-03-04T01:32:40.103788Z", "decided_by": "operator-1"}', '2026-03-04 01:32:40.103788+00', '2026-03-04 01:32:40.168458+00', 'decision', false),
	(30, 1, 'requested_close', 'close', 'books', '2026-02', 'open', '', 0, '', '{"blockers": [{"kind": "days_not_tied", "count": 27, "first": "2026-02-01", "source": "nicepay"}, {"kind": "days_not_tied", "count": 7, "first": "2026-02-01", "source": "operating"}, {"kind": "open_reviews", "count": 9, "first": "16", "amount": 449623, "source": "nicepay", "currency": "KRW"}, {"kind": "open_reviews", "count": 1, "first": "14", "amount": 123, "source": "operating", "currency": "KRW"}, {"kind": "suspense", "count": 1, "amount": -93000, "currency": "KRW"}]}', '["approve", "reject"]', '{"action": "approve", "reason": "the gateway has not answered", "version": 1, "reference": "2026-02", "review_id": 30, "decided_at": "2026-03-04T01:32:40.217449Z", "decided_by": "operator-1"}', '2026-03-04 01:32:40.217449+00', NULL, '', false);
INSERT INTO public.rule_decisions VALUES
	(1, 15, '2026-02-13', 500);
INSERT INTO public.rules OVERRIDING SYSTEM VALUE VALUES
	(1, 'operating', '{"kind": "unrecorded_reversal", "text": "fee", "action": "book_outside", "reason": "the bank''s charges", "source": "operating", "account": "bank_fees", "currency": "KRW", "expires_on": "2026-12-31", "max_amount": 1000}', 'active', 'operator-1', '2026-03-03 01:00:08.161895+00', '', 0, '', NULL),
	(2, 'operating', '{"kind": "unrecorded_reversal", "text": "charge", "action": "book_outside", "reason": "the bank''s charges", "source": "operating", "account": "bank_fees", "currency": "KRW", "expires_on": "2026-12-31", "max_amount": 2000000}', 'waiting', 'operator-1', '2026-03-03 01:00:08.21893+00', '', 25, '', NULL);
INSERT INTO public.sellers VALUES
	('s-offset', '상점 s-offset', 'KRW', 10000000, 0, 10000000, 0, '\x0ba2ad957b2fe490224706245b0578ccb834134ad0e5d899df2d8931892cfc11644b033bf1ebffff67503536ddae0c85cbbd08a9fa6fda0dfecce7d5deb22295e6a0362d935f3dc81561f4c0633483e6491ce0555416075516fe18319f7304176dc5af8cafb75d3ceab282a0ee18237cc1451a80d35c39ede8f761de73c598a3ac65c2ae4a051ff9740b268b59072c28261b03eb258d9cef4a90d38b3193255f23b7a4b94032f2841b2569e1640ebb14c5d5dee4c243741b17c3c0b7ff57d1edfd29b542fed0736209a621a33905cb70683b0554ddd3', '****0001', false, '', 'null', 1),
	('s-reduced', '상점 s-reduced', 'KRW', 10000000, 3000000, 7000000, 0, '\xeac700cfb95e78b4cc5fd7d3c6dd2d872bf223612e93624137608d79d0291ead8bc84204b8e6a511c87ebbb9038db78295f98387115ad036b40e62a8157462600f5a289b512070219d4b267f42041169071006bf1cd1537cb605f63f3652ec57898f5bcca31c310eb538c025f58b2f55ab39441c9beb73544ab7c62aac9cfd97b7150ce290008aaa8407349fa60cd91a0977f5394a7f3aee6ea80d0d5b83587674886e3a5ca2346f6300f6a20ff860b60d097191f005728e1298670ebcc859fec886e6a5f535bb7626f377098e0a68f980d001018575', '****0002', false, '', 'null', 1),
	('s-repaid-twice', '상점 s-repaid-twice', 'KRW', 10000000, 40000, 9960000, 0, '\x8ccea2405e4618b3f34e541613415addae226f2bc229122fad85310444dd6695f62bf25688a910cb41d7383a5e67bb1936e9cd278f47986e44ff6472f89605d4f8ef250a95cbf4ef599ab025006461ff07ebdd08fd7de6e6148af8296a1c5a64b1528643f7cc87e4fb75073a914675d7a3797f5d1afe5c5bd4abff43383aa2df7261f2f089fa250f0e4e8182d420c9f8247dcdcba234b5fc10500ae645110bad4f63a1810ff647896529cf03e62f600aadab95c631c828a809f552e75ffdd127169b79681b8243c7e2c64859b77d49198594cdb10848', '****0003', false, '', 'null', 1),
	('s-unchecked', '상점 s-unchecked', 'KRW', 10000000, 14000, 9986000, 0, '\x9f144b6b5b658a5f04ff6fc0d8b34a668d4776ffa18b48fe7e4ebce389bdc80bbc55e964e1ae22172f7635bc2b945034907959e73f58e6e41f45be3740ae208348b139fb7d6f1fc43d81819a2820ebec6c53554c48cbb5519b4dca8baf962ada7593eb2f552a7ec56a687737ba4e699948857625b1d1fd3b5accc242435a572831f792fb3b039a6753eea46c8d3b3fe75db24fc458dfa6e977947a2e7a547c965c092b5f12b492f68772f1f7c20d3025f6875eaa78b4b26b64441cc5eb9364aec198ec238f3fe99d80b07d4b1334975c04551d72f8de', '****0004', false, '', 'null', 1);
INSERT INTO public.sends OVERRIDING SYSTEM VALUE VALUES
	('Z6P27XTN6X', 'main', 'M000000001U3FMDV73DJ', 1);
INSERT INTO public.settlement_batches OVERRIDING SYSTEM VALUE VALUES
	(1, 'nicepay', 'file.csv', '4e3b6a116d950a826cb5630eaf9f548ece5bc1431077a4c94ee2e6737a932640', 'operator-1', '2026-03-03 01:00:02.358899+00', 'KRW', true, '2026-01-02', '2026-03-02', '2026-01-05', '2026-02-23', NULL),
	(2, 'nicepay', 'file.csv', '4763e76ef758db30ae3404c4da25b92178a5894a80377eb744021a8cc03c91dd', 'operator-1', '2026-03-03 01:00:02.41513+00', 'KRW', false, '2026-02-12', '2026-02-12', '2026-02-11', '2026-02-11', NULL);
INSERT INTO public.settlement_changes VALUES
	(-8727015533833855308, 2, 100000, 3500, 0, 96500, 1, '2026-02-11', '2026-02-12', true, false, 'nicepay', 'changed', 'sale', 'in', '', '', false);
INSERT INTO public.settlement_lines VALUES
	(4837724674666427714, 1, 100000, 3000, 0, 90000, 1, '2026-02-03', '2026-02-04', true, false, 'nicepay', 'bad-sum', 'sale', 'in', '', ''),
	(-8727015533833855308, 1, 100000, 3000, 0, 97000, 1, '2026-02-11', '2026-02-12', true, false, 'nicepay', 'changed', 'sale', 'in', '', ''),
	(3984920897275918196, 1, 100000, 4000, 0, 96000, 1, '2026-02-02', '2026-02-03', true, false, 'nicepay', 'dear', 'sale', 'in', '', ''),
	(-4800856209581107131, 1, 100000, 3000, 0, 97000, 1, '2026-02-04', '2026-02-06', true, false, 'nicepay', 'late', 'sale', 'in', '', ''),
	(4792751839921988938, 1, 100000, 3000, 0, 97000, 1, '2026-01-05', '2026-01-06', true, false, 'nicepay', 'paid', 'sale', 'in', '', ''),
	(-1594337792482319602, 1, 100000, 3000, 0, 97000, 1, '2026-02-10', '2026-02-11', true, false, 'nicepay', 'short', 'sale', 'in', '', ''),
	(5477895318917794236, 1, 100000, 3000, 0, 97000, 1, '2026-02-09', '2026-02-10', true, false, 'nicepay', 'unpaid', 'sale', 'in', '', ''),
	(-5857793297331974000, 1, 100000, 3000, 0, 97000, 1, '2026-02-23', '2026-02-24', true, false, 'nicepay', 'unreported', 'sale', 'in', '', '');
INSERT INTO public.settlements VALUES
	('nicepay', '{"fees": [{"day": "2026-01-05", "fee": 3000, "gross": 100000, "agreed": 3000}, {"day": "2026-02-02", "fee": 4000, "gross": 100000, "agreed": 3000}, {"day": "2026-02-03", "fee": 3000, "gross": 100000, "agreed": 3000}, {"day": "2026-02-04", "fee": 3000, "gross": 100000, "agreed": 3000}, {"day": "2026-02-09", "fee": 3000, "gross": 100000, "agreed": 3000}, {"day": "2026-02-10", "fee": 3000, "gross": 100000, "agreed": 3000}, {"day": "2026-02-11", "fee": 3000, "gross": 100000, "agreed": 3000}, {"day": "2026-02-23", "fee": 3000, "gross": 100000, "agreed": 3000}], "held": 0, "owed": 776000, "count": 8, "orders": {"open": 100000, "count": 3, "coming": {}, "listed": [{"keys": ["in unreported"], "kind": "missing_in_ledger", "count": 1, "since": "2026-02-23", "amount": 100000, "expected": 0, "reference": "unreported"}, {"keys": ["in unsettled"], "kind": "not_settled", "count": 1, "since": "2026-02-12", "amount": -100000, "expected": 100000, "reference": "unsettled"}, {"kind": "amount_mismatch", "count": 1, "since": "2026-02-11", "amount": -500, "changed": true, "expected": 97000, "reference": "changed"}], "open_count": 1, "open_since": "2026-02-12"}, "payouts": [{"on": "2026-01-06", "fee": 3000, "net": 97000, "vat": 0, "count": 1, "gross": 100000, "last_sold_on": "2026-01-05"}, {"on": "2026-02-03", "fee": 4000, "net": 96000, "vat": 0, "count": 1, "gross": 100000, "last_sold_on": "2026-02-02"}, {"on": "2026-02-04", "fee": 3000, "net": 90000, "odd": -7000, "vat": 0, "count": 1, "gross": 100000, "last_sold_on": "2026-02-03"}, {"on": "2026-02-06", "fee": 3000, "net": 97000, "vat": 0, "count": 1, "gross": 100000, "last_sold_on": "2026-02-04"}, {"on": "2026-02-10", "fee": 3000, "net": 97000, "vat": 0, "count": 1, "gross": 100000, "last_sold_on": "2026-02-09"}, {"on": "2026-02-11", "fee": 3000, "net": 97000, "vat": 0, "count": 1, "gross": 100000, "last_sold_on": "2026-02-10"}, {"on": "2026-02-12", "fee": 3000, "net": 97000, "vat": 0, "count": 1, "gross": 100000, "last_sold_on": "2026-02-11"}, {"on": "2026-02-24", "fee": 3000, "net": 97000, "vat": 0, "count": 1, "gross": 100000, "unmatched": 100000, "last_sold_on": "2026-02-23"}], "accepted": 0, "currency": "KRW", "unchecked": [], "differences": [{"keys": ["net"], "kind": "line_does_not_add_up", "count": 1, "since": "2026-02-03", "amount": -7000, "expected": 97000, "reference": "bad-sum"}, {"keys": ["4%"], "kind": "fee_mismatch", "count": 1, "since": "2026-02-02", "amount": -1000, "expected": 3000, "reference": "4%"}, {"keys": ["1"], "kind": "payout_late", "count": 1, "since": "2026-02-04", "amount": 0, "expected": 97000, "days_late": 1, "reference": "2026-02-06"}], "through_batch": 2}', '{"days": {"last": "2026-03-02", "first": "2026-01-02"}, "fees": [{"day": "2026-01-05", "fee": 3000, "gross": 100000, "agreed": 3000}, {"day": "2026-02-02", "fee": 4000, "gross": 100000, "agreed": 3000}, {"day": "2026-02-03", "fee": 3000, "gross": 100000, "agreed": 3000}, {"day": "2026-02-04", "fee": 3000, "gross": 100000, "agreed": 3000}, {"day": "2026-02-09", "fee": 3000, "gross": 100000, "agreed": 3000}, {"day": "2026-02-10", "fee": 3000, "gross": 100000, "agreed": 3000}, {"day": "2026-02-11", "fee": 3000, "gross": 100000, "agreed": 3000}, {"day": "2026-02-23", "fee": 3000, "gross": 100000, "agreed": 3000}], "gaps": [{"last": "2026-01-05", "first": "2026-01-02", "of_statement": true}, {"last": "2026-02-02", "first": "2026-01-07", "of_statement": true}, {"last": "2026-02-27", "first": "2026-02-25", "of_statement": true}], "held": 0, "owed": 776000, "lines": 8, "coming": {}, "result": "differences", "gateway": "nicepay", "payouts": [{"on": "2026-01-06", "due": true, "fee": 3000, "net": 97000, "vat": 0, "count": 1, "gross": 100000, "expected": 97000, "received": 97000, "received_on": "2026-01-06", "last_sold_on": "2026-01-05"}, {"on": "2026-02-03", "due": true, "fee": 4000, "net": 96000, "vat": 0, "count": 1, "gross": 100000, "expected": 96000, "received": 96000, "received_on": "2026-02-03", "last_sold_on": "2026-02-02"}, {"on": "2026-02-04", "due": true, "fee": 3000, "net": 90000, "odd": -7000, "vat": 0, "count": 1, "gross": 100000, "expected": 90000, "received": 90000, "received_on": "2026-02-04", "last_sold_on": "2026-02-03"}, {"on": "2026-02-06", "due": true, "fee": 3000, "net": 97000, "vat": 0, "count": 1, "gross": 100000, "expected": 97000, "received": 97000, "received_on": "2026-02-06", "last_sold_on": "2026-02-04"}, {"on": "2026-02-10", "due": true, "fee": 3000, "net": 97000, "vat": 0, "count": 1, "gross": 100000, "expected": 97000, "received": 0, "last_sold_on": "2026-02-09"}, {"on": "2026-02-11", "due": true, "fee": 3000, "net": 97000, "vat": 0, "count": 1, "gross": 100000, "expected": 97000, "received": 50000, "received_on": "2026-02-11", "last_sold_on": "2026-02-10"}, {"on": "2026-02-12", "due": true, "fee": 3000, "net": 97000, "vat": 0, "count": 1, "gross": 100000, "expected": 97000, "received": 97000, "received_on": "2026-02-12", "last_sold_on": "2026-02-11"}, {"on": "2026-02-24", "due": true, "fee": 3000, "net": 97000, "vat": 0, "count": 1, "gross": 100000, "expected": 97000, "received": 97000, "unmatched": 100000, "received_on": "2026-02-24", "last_sold_on": "2026-02-23"}], "accepted": 0, "currency": "KRW", "received": 624000, "depositor": "NICE", "unchecked": [], "unsettled": 100000, "checked_at": "2026-03-03T01:00:08.122506Z", "differences": [{"keys": ["net"], "kind": "line_does_not_add_up", "count": 1, "since": "2026-02-03", "amount": -7000, "expected": 97000, "reference": "bad-sum", "review_id": 16}, {"keys": ["4%"], "kind": "fee_mismatch", "count": 1, "since": "2026-02-02", "amount": -1000, "expected": 3000, "reference": "4%", "review_id": 17}, {"keys": ["1"], "kind": "payout_late", "count": 1, "since": "2026-02-04", "amount": 0, "expected": 97000, "days_late": 1, "reference": "2026-02-06", "review_id": 18}, {"keys": ["2026-02-10"], "kind": "payout_missing", "count": 1, "since": "2026-02-10", "amount": -97000, "expected": 97000, "reference": "2026-02-10", "review_id": 19}, {"keys": ["2026-02-11"], "kind": "payout_mismatch", "count": 1, "since": "2026-02-11", "amount": -47000, "expected": 97000, "reference": "2026-02-11", "review_id": 20}, {"keys": ["2026-02-05"], "kind": "unexplained_credit", "count": 1, "since": "2026-02-05", "amount": 123, "expected": 0, "reference": "2026-02-05", "review_id": 21}, {"keys": ["in unreported"], "kind": "missing_in_ledger", "count": 1, "since": "2026-02-23", "amount": 100000, "expected": 0, "reference": "unreported", "review_id": 22}, {"keys": ["in unsettled"], "kind": "not_settled", "count": 1, "since": "2026-02-12", "amount": -100000, "expected": 100000, "reference": "unsettled", "review_id": 23}, {"kind": "amount_mismatch", "count": 1, "since": "2026-02-11", "amount": -500, "changed": true, "expected": 97000, "reference": "changed", "review_id": 24}], "not_yet_due": 0}', '{"days": {"last": "2026-03-02", "first": "2026-01-02"}, "fees": null, "gaps": [{"last": "2026-01-05", "first": "2026-01-02", "of_statement": true}, {"last": "2026-02-02", "first": "2026-01-07", "of_statement": true}, {"last": "2026-02-27", "first": "2026-02-25", "of_statement": true}], "held": 0, "owed": 776000, "lines": 8, "coming": null, "result": "differences", "gateway": "nicepay", "payouts": null, "accepted": 0, "currency": "KRW", "received": 624000, "unlisted": 1, "depositor": "NICE", "unchecked": [], "unsettled": 100000, "checked_at": "2026-03-03T01:00:08.122506Z", "differences": [{"kind": "line_does_not_add_up", "count": 1, "since": "2026-02-03", "amount": -7000, "expected": 97000, "reference": "bad-sum", "review_id": 16}, {"kind": "fee_mismatch", "count": 1, "since": "2026-02-02", "amount": -1000, "expected": 3000, "reference": "4%", "review_id": 17}, {"kind": "payout_late", "count": 1, "since": "2026-02-04", "amount": 0, "expected": 97000, "days_late": 1, "reference": "2026-02-06", "review_id": 18}, {"kind": "payout_missing", "count": 1, "since": "2026-02-10", "amount": -97000, "expected": 97000, "reference": "2026-02-10", "review_id": 19}, {"kind": "payout_mismatch", "count": 1, "since": "2026-02-11", "amount": -47000, "expected": 97000, "reference": "2026-02-11", "review_id": 20}, {"kind": "unexplained_credit", "count": 1, "since": "2026-02-05", "amount": 123, "expected": 0, "reference": "2026-02-05", "review_id": 21}, {"kind": "missing_in_ledger", "count": 1, "since": "2026-02-23", "amount": 100000, "expected": 0, "reference": "unreported", "review_id": 22}, {"kind": "not_settled", "count": 1, "since": "2026-02-12", "amount": -100000, "expected": 100000, "reference": "unsettled", "review_id": 23}], "not_yet_due": 0}');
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
	('producer-1', 'producer', '\xea77cec36c4eac8aa122f804d4bf893454ecc60ba11f359879ee8c92b25b59b9', '2026-03-03 01:00:00.145588+00', NULL, 'null'),
	('viewer-1', 'viewer', '\x0514753d967bb07f514d21ccb6950b8ddd9641f7e173bb46287a971eecb5b549', '2026-03-03 01:00:00.183944+00', NULL, 'null'),
	('operator-1', 'operator', '\x8136aaf3ddf265644c8c8a13982ba9fbc120973115abf3283c43764eeab02883', '2026-03-03 01:00:00.519917+00', NULL, 'null'),
	('operator-2', 'operator', '\x15d2b58da45610dd0a44709f8a773c6c6f5b16956084f49889ec1ec62b11e447', '2026-03-03 01:00:00.640617+00', NULL, 'null'),
	('revoked-1', 'operator', '\xeda267847d823abf150d79c9ce93060d9f738722607073fd84272e66fae3ad0a', '2026-03-03 01:00:00.365119+00', '2026-03-03 01:00:00.667962+00', 'null'),
	('toss-only', 'producer', '\x1aa7fca1791d81f0ab3ebf6cf0de14eca3ac758885d9fbc3f01332430bd2b760', '2026-03-03 01:00:01.042346+00', NULL, '["toss"]');
INSERT INTO public.uploads OVERRIDING SYSTEM VALUE VALUES
	(1, 'nicepay', 'file.csv', 'operator-1', '2026-03-03 01:00:02.3134+00', '2026-02-11 15:00:00+00', '2026-02-12 15:00:00+00', '[]', 1, 1, 0, NULL, '', '', '55b048124bfd0510c9ea5f4bb207e50f36340752b335b02982df20f209edab80'),
	(2, 'operating', 'file.csv', 'operator-1', '2026-03-03 01:00:02.474451+00', '2026-01-01 15:00:00+00', '2026-01-02 15:00:00+00', '[]', 1, 1, 0, '2026-03-03 01:00:02.569762+00', 'operator-1', 'the wrong file', '9db9ca66a1a9b2c568e99000791fa995f55ad9c9aca7af4e7ec079c2da017b12'),
	(3, 'operating', 'file.csv', 'operator-1', '2026-03-03 01:00:02.681432+00', '2026-01-05 15:00:00+00', '2026-01-06 15:00:00+00', '[]', 1, 1, 0, NULL, '', '', '02ca4328dbb49f20b1190a7d3db7b6e063af47c0a394be717a3ee0f5ab374f3c'),
	(4, 'operating', 'file.csv', 'operator-1', '2026-03-03 01:00:02.729788+00', '2026-02-02 15:00:00+00', '2026-02-24 15:00:00+00', '[]', 8, 8, 0, NULL, '', '', '22b7084ee121eceafab2a9bffa3a387173b1b6e113b92de1b542aff7558ef99f');
INSERT INTO public.users OVERRIDING SYSTEM VALUE VALUES
	(1, 'viewer-1', 'viewer', '$argon2id$v=19$m=19456,t=2,p=1$5fRbxQ0Y/CkEmGN5tA4heQ$GCfTi5X+3tXB+xfk2X1onNEV6p25Qi/3gUGhI78ZfW4', '2026-03-03 01:00:00.333756+00', NULL),
	(3, 'operator-1', 'operator', '$argon2id$v=19$m=19456,t=2,p=1$yIldQqhNpX8MpycaZ1HzmQ$EFrL8dzovkEGEmU/PT9xeulvp6lvlP3p27n776ubJZk', '2026-03-03 01:00:00.609489+00', NULL),
	(2, 'revoked-1', 'operator', '$argon2id$v=19$m=19456,t=2,p=1$Kcx/F7AZj0OeNZ9IOlLjjQ$ur2kwmJHm/KELAxrkg0Q/7NZEP8/EdRSNHYDjfOeHNY', '2026-03-03 01:00:00.469855+00', '2026-03-03 01:00:00.702167+00');
INSERT INTO public.wallet OVERRIDING SYSTEM VALUE VALUES
	('s-offset', 1, 'a-offset-0', 'advance', 2000000, 2000000, 8000000, '2026-03-03 01:00:01.481862+00'),
	('s-offset', 2, 'a-offset-1', 'advance', 30000, 2030000, 7970000, '2026-03-03 01:00:01.500404+00'),
	('s-offset', 3, 'a-offset-2', 'advance', 40000, 2070000, 7930000, '2026-03-03 01:00:01.505287+00'),
	('s-offset', 4, 'a-offset-0', 'offset', -1000, 2069000, 7931000, '2026-03-03 01:00:01.507638+00'),
	('s-offset', 5, 'a-offset-0', 'offset_reversal', 1000, 2070000, 7930000, '2026-03-03 01:00:01.518132+00'),
	('s-offset', 6, 'a-offset-0', 'offset', -2000000, 70000, 9930000, '2026-03-03 01:00:01.522285+00'),
	('s-offset', 7, 'a-offset-1', 'offset', -10000, 60000, 9940000, '2026-03-03 01:00:01.522285+00'),
	('s-offset', 8, 'a-offset-1', 'repayment', -20000, 40000, 9960000, '2026-03-03 01:00:01.547533+00'),
	('s-offset', 9, 'a-offset-2', 'repayment', -40000, 0, 10000000, '2026-03-03 01:00:01.547533+00'),
	('s-reduced', 10, 'a-reduced', 'advance', 3000000, 3000000, 7000000, '2026-03-03 01:00:01.564308+00'),
	('s-repaid-twice', 11, 'a-repaid-twice', 'advance', 100000, 100000, 9900000, '2026-03-03 01:00:01.583616+00'),
	('s-repaid-twice', 12, 'a-repaid-twice', 'collection', -30000, 70000, 9930000, '2026-03-03 01:00:01.761676+00'),
	('s-repaid-twice', 13, 'a-repaid-twice', 'repayment', -30000, 40000, 9960000, '2026-03-03 01:00:01.894495+00'),
	('s-unchecked', 14, 'a-unchecked', 'advance', 14000, 14000, 9986000, '2026-03-03 01:00:08.241313+00');
INSERT INTO public.withdrawals VALUES
	('row:da8a28a39be9cda6', 'main', 'a-repaid-twice', 's-repaid-twice', 'KRW', '2026-03-02', '2026-03-02 01:00:01+00', 0, false, 0, false, 30000, 'applied', '', '', '', '', '2026-03-02 01:00:01+00', NULL, '2026-03-02 01:00:01+00', '', false, false, false, 0, false, 0, ''),
	('Z6P27XTN6X', 'main', 'a-unchecked', 's-unchecked', 'KRW', '2026-03-03', '2026-03-03 01:00:08.261358+00', 0, false, 0, false, 14000, 'failed', '', 'A0310', 'no_answer', 'M000000001U3FMDV73DJ', '2026-03-03 01:00:08.294241+00', '2026-03-03 01:00:13.294241+00', NULL, '', false, false, true, 0, true, 0, 'in_review');
INSERT INTO public.work OVERRIDING SYSTEM VALUE VALUES
	(42, 'outbox:deliver', 'alerts', 'outage:alerts', '2026-03-03 01:00:01.750427+00', '2026-03-03 01:00:01.750427+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(14, 'payment:inquire', 'toss', 'tried-twice', '2026-03-03 01:00:01.287489+00', '2026-03-03 01:00:01.084225+00', 3, 0, true, 1, 3, NULL, '2026-03-03 01:00:01.384586+00', false, 'no final answer: not_found NOT_FOUND_PAYMENT', NULL),
	(18, 'payment:inquire_refund', 'toss', 'refund-lost', '2026-03-03 01:00:01.292966+00', '2026-03-03 01:00:01.099495+00', 3, 0, true, 1, 3, NULL, '2026-03-03 01:00:01.399937+00', false, 'no refund at the gateway is clearly this one: approved DONE', NULL),
	(9, 'outbox:deliver', 'alerts', 'review:toss', '2026-03-03 01:00:02.448271+00', '2026-03-03 01:00:01.390507+00', 0, 1, false, 7, 4, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.447904+00'),
	(61, 'outbox:deliver', 'alerts', 'reconciled:nicepay', '2026-03-03 01:00:02.395935+00', '2026-03-03 01:00:02.395935+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(63, 'outbox:deliver', 'alerts', 'incomplete:operating', '2026-03-03 01:00:03.834392+00', '2026-03-03 01:00:02.661677+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:02.834144+00'),
	(87, 'outbox:deliver', 'alerts', 'reconciled:operating', '2026-03-03 01:00:07.99265+00', '2026-03-03 01:00:07.99265+00', 0, 0, false, 26, 4, NULL, NULL, false, 'unavailable: HTTP 502', NULL),
	(138, 'outbox:deliver', 'alerts', 'reminder:', '2026-03-04 01:31:44.970746+00', '2026-03-04 01:31:33.752099+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-04 01:31:43.969893+00'),
	(131, 'outbox:deliver', 'alerts', 'review:main', '2026-03-04 01:32:34.94132+00', '2026-03-04 01:32:34.94132+00', 0, 0, false, 2, 1, NULL, NULL, false, 'unavailable: HTTP 502', NULL),
	(41, 'outbox:deliver', 'alerts', 'reconciled:main', '2026-03-03 01:00:02.756673+00', '2026-03-03 01:00:01.648693+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-03 01:00:01.743924+00'),
	(35, 'outbox:deliver', 'alerts', 'review:collection', '2026-03-03 01:00:01.894495+00', '2026-03-03 01:00:01.894495+00', 0, 0, false, 3, 1, NULL, NULL, false, 'unavailable: HTTP 502', NULL),
	(52, 'outbox:deliver', 'alerts', 'reconciled:stripe', '2026-03-03 01:00:02.106128+00', '2026-03-03 01:00:02.106128+00', 0, 0, false, 1, 0, NULL, NULL, false, '', NULL),
	(124, 'outbox:deliver', 'alerts', 'second_operator:operating', '2026-03-04 01:32:15.569031+00', '2026-03-03 01:00:08.21893+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-04 01:32:14.568747+00'),
	(126, 'outbox:deliver', 'alerts', 'second_operator:books', '2026-03-04 01:32:40.217449+00', '2026-03-04 01:32:40.217449+00', 0, 0, false, 3, 1, NULL, NULL, false, 'unavailable: HTTP 502', NULL),
	(132, 'outbox:deliver', 'alerts', 'collected:main', '2026-03-04 01:31:24.655249+00', '2026-03-03 01:00:08.538815+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-04 01:31:23.654999+00'),
	(121, 'outbox:deliver', 'alerts', 'settlement:nicepay', '2026-03-04 01:32:30.843212+00', '2026-03-03 01:00:08.122506+00', 0, 1, false, 1, 1, NULL, NULL, false, 'unavailable: HTTP 502', '2026-03-04 01:32:29.842858+00'),
	(133, 'collection:recheck', 'main', 'Z6P27XTN6X', '2026-03-04 07:32:34.94595+00', '2026-03-03 01:31:08.627269+00', 1, 0, true, 9, 6, NULL, NULL, false, 'the bank still does not have it', NULL),
	(141, 'payment:cancel', 'toss', 'cancel-waits', '2026-03-04 01:32:40.080352+00', '2026-03-04 01:32:40.080352+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(142, 'outbox:deliver', 'events', 'payment:portone:refund-waits', '2026-03-04 01:32:40.084743+00', '2026-03-04 01:32:40.084743+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(143, 'payment:inquire_refund', 'portone', 'refund-waits', '2026-03-04 01:32:40.106497+00', '2026-03-04 01:32:40.086497+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(144, 'outbox:deliver', 'events', 'close:books:2026-01', '2026-03-04 01:32:40.103788+00', '2026-03-04 01:32:40.103788+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL),
	(146, 'outbox:deliver', 'events', 'close:books:2026-02', '2026-03-04 01:32:40.217449+00', '2026-03-04 01:32:40.217449+00', 0, 0, false, 0, 0, NULL, NULL, false, '', NULL);
SELECT pg_catalog.setval('public.audit_log_id_seq', 43, true);
SELECT pg_catalog.setval('public.cancels_number_seq', 2, true);
SELECT pg_catalog.setval('public.decisions_id_seq', 10, true);
SELECT pg_catalog.setval('public.early_notification_slots', 0, false);
SELECT pg_catalog.setval('public.handovers_id_seq', 1, false);
SELECT pg_catalog.setval('public.outbox_id_seq', 99, true);
SELECT pg_catalog.setval('public.proposals_id_seq', 4, true);
SELECT pg_catalog.setval('public.reviews_id_seq', 30, true);
SELECT pg_catalog.setval('public.rules_id_seq', 2, true);
SELECT pg_catalog.setval('public.sends_number_seq', 1, true);
SELECT pg_catalog.setval('public.settlement_batches_id_seq', 2, true);
SELECT pg_catalog.setval('public.tieout_db_version_id_seq', 20, true);
SELECT pg_catalog.setval('public.uploads_id_seq', 4, true);
SELECT pg_catalog.setval('public.users_id_seq', 3, true);
SELECT pg_catalog.setval('public.wallet_id_seq', 14, true);
SELECT pg_catalog.setval('public.work_id_seq', 147, true);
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
