-- A shop that keeps its own tables in the schema "public", and has tieout keep them in step.
-- Run this after `tieout migrate`, as the owner of the shop's tables. tieout has `database_schema: tieout`, and
-- connects as the role "tieout_app", which owns that schema and nothing else.

CREATE TABLE public.users (
    id    bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    email text NOT NULL UNIQUE
);

CREATE TABLE public.sellers (
    code            text PRIMARY KEY,
    user_id         bigint REFERENCES public.users,
    advance_balance bigint NOT NULL DEFAULT 0 CHECK (advance_balance >= 0),
    free_limit      bigint
);

CREATE TABLE public.wallet_history (
    tieout_id   bigint PRIMARY KEY,
    seller_code text NOT NULL REFERENCES public.sellers,
    advance_id  text,
    kind        text NOT NULL,
    amount      bigint NOT NULL,
    withdrawal  text
);

-- The role needs no more than the function does.
GRANT USAGE ON SCHEMA public TO tieout_app;
GRANT SELECT, UPDATE (advance_balance, free_limit) ON public.sellers TO tieout_app;
GRANT INSERT ON public.wallet_history TO tieout_app;

-- Name the schema of every table here: a plain "sellers" would be tieout's own.
CREATE OR REPLACE FUNCTION tieout.on_wallet_change(change jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    balance bigint;
BEGIN
    UPDATE public.sellers
    SET advance_balance = advance_balance + (change->>'amount')::bigint,
        free_limit = (change->>'available_after')::bigint
    WHERE code = change->>'seller_id'
    RETURNING advance_balance INTO balance;

    -- An error undoes the change on both sides.
    IF NOT FOUND THEN
        RAISE 'the shop has no seller %', change->>'seller_id';
    ELSIF balance <> (change->>'balance_after')::bigint THEN
        RAISE 'the shop would have a balance of % for %, and tieout of %', balance, change->>'seller_id', change->>'balance_after';
    END IF;

    INSERT INTO public.wallet_history (tieout_id, seller_code, advance_id, kind, amount, withdrawal)
    VALUES ((change->>'id')::bigint, change->>'seller_id', change->>'advance_id', change->>'kind',
        (change->>'amount')::bigint, change->>'withdrawal');
END $$;
