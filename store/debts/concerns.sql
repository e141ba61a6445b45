-- What speaks against debiting each of some advances. $1 names advances, $2 withdrawals whose advances are meant, and
-- $3 the banks. The fields are those of debt.Concerns, and then the withdrawal's Beside. A column written with
-- || '' is kept from choosing the index, since the plan is made once, perhaps while the tables are empty.
SELECT key.advance_id,
    own.differences + (
        -- A credit under no reference of ours, whose text, suggested partner or pending decision names one.
        SELECT count(*) FROM reviews
        WHERE status || '' = 'open' AND topic || '' = 'difference_in' AND source || '' = ANY($3::text[])
            AND ARRAY[pending->>'advance_id', pending->>'partner', evidence->'partner'->>'reference', evidence->'outside'->>'reference']
                && (own.names || key.advance_id) COLLATE "default"),
    own.awaits_record,
    own.returns,
    (SELECT coalesce(sum(amount), 0)::bigint FROM journal
        WHERE reference = key.reference AND kind IN ('extra_collection', 'extra_return')
            AND account || '' = 'bank' AND holder || '' = key.bank)
FROM (
    SELECT unnest($1::text[]) COLLATE "C", NULL, NULL
    UNION ALL
    SELECT w.* FROM unnest($2::text[]) named (reference),
        LATERAL (SELECT advance_id, bank, reference FROM withdrawals WHERE reference = named.reference LIMIT 1) w
) key (advance_id, bank, reference), LATERAL (
    SELECT array_agg(reference) AS names, count(*) FILTER (WHERE state = 'returned') AS returns,
        count(*) FILTER (WHERE EXISTS (
            SELECT FROM reviews WHERE reference = w.reference AND source || '' = w.bank AND status || '' = 'open'
                AND topic IN ('difference_in', 'difference_back') OFFSET 0
        ) OR found.undecided) AS differences,
        coalesce(bool_or(doubtful OR found.return_awaited OR state IN ('failed', 'dropped') AND found.count = 0 AND EXISTS (
            SELECT FROM records WHERE reference = w.reference AND source || '' = w.bank AND amount > 0 AND NOT void
                AND NOT EXISTS (SELECT FROM pairings WHERE source = w.bank AND record = w.reference AND movement = 'in') OFFSET 0
        ) OR state IN ('applied', 'returned') AND EXISTS (
            SELECT FROM unproven_returns WHERE reference = w.reference OFFSET 0
        )), false) AS awaits_record
    FROM withdrawals w, LATERAL (
        SELECT count(*), bool_or(class = 'awaited' AND movement = 'back') AS return_awaited,
            -- A day opens reviews for its largest differences only, so a finding counts until a review of it has been
            -- closed, or until the withdrawal that the ledger lacked has been booked.
            bool_or(class = 'difference' AND NOT (kind = 'missing_in_ledger' AND w.state IN ('confirmed', 'applied', 'returned'))
                AND NOT EXISTS (
                    SELECT FROM reviews WHERE reference = f.reference AND source || '' = f.source AND topic = 'difference_' || f.movement
                        AND closed_at >= (SELECT finished_at FROM reconciliations WHERE source = f.source AND day = f.day) OFFSET 0
                )) AS undecided
        FROM findings f WHERE reference = w.reference AND source || '' = w.bank
    ) found
    WHERE advance_id = key.advance_id
) own
