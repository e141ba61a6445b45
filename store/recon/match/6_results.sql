-- Stage 6, results: write the findings into found, and the day's tallies into tallies.
--
-- On Monday a ties at 100, b is booked at 200 and posted outside on Tuesday, and c is 50 that is not booked:
--
--            outside  =  ledger  +  paired (b)  +  difference (c)
--   count          2          2             -1                  1
--   amount       150        300           -200                 50
--
-- The two totals come straight from the day and the rest from the findings, so their adding up is a real check.

tallied AS (
    INSERT INTO tallies (currency, class, rule, count, amount)
    SELECT currency, class, rule, coalesce(sum(count), 0), coalesce(sum(amount), 0) FROM (
        SELECT currency, CASE side WHEN 1 THEN 'outside' ELSE 'ledger' END, '', sum(weight), sum(amount)
        FROM day WHERE in_day GROUP BY currency, side
        UNION ALL
        SELECT currency, 'paired', '', side * weight, side * amount FROM pairs WHERE in_day AND counts AND NOT open
        UNION ALL
        SELECT share.currency, class, coalesce(excuse, ''), share.count, share.amount
        FROM classes, unnest(day_currencies, day_counts, day_amounts) AS share (currency, count, amount)
    ) AS shares (currency, class, rule, count, amount)
    WHERE currency <> 'XTS' GROUP BY currency, class, rule
)

-- A finding is listed if it belongs in the day's report. What was not reported is only tallied.
INSERT INTO found (
    source, day, reference, movement, class, kind, rule,
    outside_count, outside_amount, outside_currency, outside_at, first_amount, status, label, text,
    ledger_count, ledger_amount, ledger_currency, ledger_at, known, first_at, last_at, signature,
    listed)
SELECT @Source, @Day, reference, movement, class, kind, coalesce(excuse, ''),
    outside_count, outside_amount, outside_currency, outside_at, first_amount, status, label, text,
    ledger_count, ledger_amount, ledger_currency, ledger_at, known, first_at, last_at, signature,
    CASE WHEN agrees THEN seen_in_day AND (first_at < @From OR last_at >= @Until)
        ELSE open_in_day
            OR class = 'awaited' AND EXISTS (SELECT FROM ran WHERE ledger_at >= "from" AND ledger_at < until) END
FROM classes WHERE excuse IS DISTINCT FROM 'not reported'
