-- Stage 5, classes: say what kind of finding a remainder is, and whether it is a difference.
--
--   outside    ledger                                   kind                 class
--   -10, -20   -30     refunds agree by sum                                  paired
--   -5                 an ignore rule fits              unrecorded_reversal  ignored
--              100     the late days are not yet over   missing_outside      awaited
--   100        101                                      amount_mismatch      difference

-- The times whose ledger rows have been awaited long enough.
ripe AS (
    SELECT "from", until FROM jsonb_to_recordset(CAST(@PastGracePeriod AS jsonb)) AS p ("from" timestamptz, until timestamptz)
),

-- The signature is stored with acceptances and reviews, so its form must not change.
kinds AS (
    SELECT *, CASE
        WHEN outside_count = 0 THEN 'missing_outside'
        WHEN movement IN ('dispute', 'dispute_reversal') THEN 'dispute'
        WHEN movement = 'refund_failure' THEN 'refund_failed'
        WHEN movement = 'unclassified' THEN 'unclassified'
        WHEN movement = 'back' AND outside_amount < ledger_amount THEN 'unrecorded_reversal'
        WHEN ledger_currency <> '' THEN 'amount_mismatch'
        WHEN had_match THEN 'duplicate'
        ELSE 'missing_in_ledger' END AS kind,
        concat_ws(' ', outside_count, outside_amount, outside_currency, ledger_count, ledger_amount, ledger_currency,
            extract(epoch FROM outside_at), extract(epoch FROM ledger_at)) AS signature,
        NOT any_open OR outside_amount = ledger_amount AND one_currency
            AND (outside_count = 0 OR by_sum AND NOT all_have_ids)
            -- A failed refund may be booked from a lookup, and not every record lists it.
            OR movement = 'refund_failure' AND outside_amount < ledger_amount AND one_currency AS agrees
    FROM remainders
),
excused AS (
    SELECT *, CASE
        WHEN agrees OR planted THEN NULL
        -- No ignore rule sets aside a credit that keeps an advance from being debited again.
        WHEN rule IS NOT NULL AND NOT (@AtBank AND movement = 'in'
            AND (reference NOT LIKE 'row:%' OR reference = ANY(CAST(@Holding AS text[])))) THEN rule
        WHEN @OnlyReported AND NOT known AND movement IN ('in', 'back')
            AND NOT EXISTS (SELECT FROM payments WHERE gateway = @Source AND order_id = k.reference OFFSET 0)
            THEN 'not reported'
        WHEN EXISTS (SELECT FROM acceptances a
            WHERE a.source = @Source AND a.reference = k.reference AND a.movement = k.movement
                AND a.signature = k.signature OFFSET 0)
            THEN 'accepted' END AS excuse
    FROM kinds k
),
classes AS (
    SELECT *, CASE
        WHEN agrees THEN 'paired'
        WHEN excuse IS NOT NULL THEN 'ignored'
        WHEN (outside_count = 0 OR by_sum AND abs(outside_amount) < abs(ledger_amount))
            AND NOT EXISTS (SELECT FROM ripe WHERE ledger_at >= "from" AND ledger_at < until) THEN 'awaited'
        ELSE 'difference' END AS class
    FROM excused
)
