-- Stage 4, remainders: sum up the open lines of each reference and movement into one row.
--
-- The refunds of one order, of which -5 has a partner:
--
--   outside  -5 matched, -30 at 10:00, -20 at 11:00  outside_count 2, outside_amount -50, first_amount -30
--   ledger   -5 matched, -40 at 12:00                ledger_count 1, ledger_amount -40

remainders AS (
    SELECT key AS reference, movement,
        bool_or(known) AS known,
        min(counted_at) AS first_at,
        max(counted_at) AS last_at,
        bool_or(matched) AS had_match,
        bool_or(open) AS any_open,
        -- The sides may split one amount differently.
        bool_or(open AND total IS NOT NULL) OR movement <> 'in' AS by_sum,
        bool_and(record_id <> '') FILTER (WHERE open) AS all_have_ids,
        bool_and(currency = 'XTS') AS planted,
        bool_or(in_day OR at >= @From AND at < @Until) AS seen_in_day,
        coalesce(bool_or(in_day OR at >= @From AND at < @Until) FILTER (WHERE open), false) AS open_in_day,
        min(currency) FILTER (WHERE open) = max(currency) FILTER (WHERE open) AS one_currency,
        CASE WHEN bool_and(rule IS NOT NULL) FILTER (WHERE open) THEN min(rule) END AS rule,

        count(*) FILTER (WHERE open AND side = 1) AS outside_count,
        coalesce(sum(amount) FILTER (WHERE open AND side = 1), 0) AS outside_amount,
        coalesce(min(currency) FILTER (WHERE open AND side = 1), '') AS outside_currency,
        min(at) FILTER (WHERE open AND side = 1) AS outside_at,
        coalesce((min(ARRAY[extract(epoch FROM at), amount]) FILTER (WHERE open AND side = 1))[2], 0) AS first_amount,
        coalesce(min(status) FILTER (WHERE open AND side = 1), min(status) FILTER (WHERE NOT counts), '') AS status,
        coalesce(min(label) FILTER (WHERE open AND side = 1), '') AS label,
        coalesce(min(text) FILTER (WHERE open AND side = 1), '') AS text,

        coalesce(sum(weight) FILTER (WHERE open AND side = -1), 0) AS ledger_count,
        coalesce(sum(amount) FILTER (WHERE open AND side = -1), 0) AS ledger_amount,
        coalesce(min(currency) FILTER (WHERE open AND side = -1), '') AS ledger_currency,
        max(at) FILTER (WHERE open AND side = -1) AS ledger_at,

        -- The open lines' shares in the day's tallies.
        array_agg(currency) FILTER (WHERE open AND in_day) AS day_currencies,
        array_agg(side * weight) FILTER (WHERE open AND in_day) AS day_counts,
        array_agg(side * amount) FILTER (WHERE open AND in_day) AS day_amounts
    FROM pairs GROUP BY key, movement
)
