-- Only a check of everything has the lines with which to prove the balances that each close has kept. It reads the
-- journal once, and sums up the lines that no close parts.
SELECT rtrim('account ' || account || ' ' || holder) || ' in ' || currency || ' at the close of ' || month,
    'balance', sum(kept), 'the journal', sum(posted)
FROM (
    SELECT month, account, holder, currency, amount AS kept, 0 AS posted FROM close_balances
    UNION ALL
    SELECT month, account, holder, currency, 0, amount
    FROM (SELECT account, holder, currency, sum(amount) AS amount, max(occurred_at) AS occurred_at, max(booked_at) AS booked_at
        FROM journal GROUP BY account, holder, currency,
            width_bucket(occurred_at, ARRAY(SELECT moved_before FROM baselines ORDER BY 1)),
            width_bucket(booked_at, ARRAY(SELECT booked_before FROM baselines ORDER BY 1))) sums
    JOIN baselines ON occurred_at < moved_before AND booked_at < booked_before) parts
WHERE CAST(@Month AS text) = '' AND EXISTS (SELECT FROM baselines)
GROUP BY month, account, holder, currency
