-- The credits of a day that may belong to a total: they name no case, fit no ignore rule, and are neither paired nor
-- booked. This query follows stage 1, whose lines it reads.

SELECT reference, sum(amount) AS amount FROM lines l
WHERE side = 1 AND at >= @From AND at < @Until AND amount > 0 AND NOT void AND reference LIKE 'row:%'
    AND ignore_rule IS NULL
    AND NOT EXISTS (SELECT FROM pairings WHERE source = @Source AND record = l.reference OFFSET 0)
    AND NOT EXISTS (
        SELECT FROM journal WHERE account = 'bank' AND holder = @Source AND reference = l.reference OFFSET 0)
GROUP BY reference ORDER BY min(at), reference
