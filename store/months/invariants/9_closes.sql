-- Only a check of everything has the lines with which to prove the balances that the others start from.
SELECT rtrim('account ' || account || ' ' || holder), 'balance', sum(kept), 'the journal', sum(posted)
FROM (SELECT * FROM baselines WHERE CAST(@Month AS text) = '' ORDER BY month DESC LIMIT 1) last, LATERAL (
    SELECT account, holder, currency, amount AS kept, 0 AS posted FROM close_balances WHERE month = last.month
    UNION ALL
    SELECT account, holder, currency, 0, amount FROM journal WHERE occurred_at < last.moved_before AND booked_at < last.booked_before) parts
GROUP BY account, holder, currency
