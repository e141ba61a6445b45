-- Stage 1, lines: put both sides in one shape. Nothing is read until a later stage asks for a time or a reference.
--
-- Order a is approved on Monday and partly refunded on Tuesday, and the ledger's approval is then reversed:
--
--                       side  movement  amount  weight  counted_at
--   record    +100         1  in           100       1  Monday
--   record     -30         1  back         -30       1  Tuesday, or Monday if cancels count on the original day
--   approval  +100        -1  in           100       1  Monday
--   reversal  -100        -1  in          -100      -1  Monday
--
-- A line of a kind of its own, such as a dispute, has that kind as its movement, and counts whatever its status.

planted AS (
    SELECT side, reference COLLATE "C", movement COLLATE "C", amount
    FROM jsonb_to_recordset(CAST(@Planted AS jsonb)) AS p (side integer, reference text, movement text, amount bigint)
),
rules AS MATERIALIZED (
    SELECT name, text, status, direction
    FROM jsonb_to_recordset(CAST(@Rules AS jsonb)) AS r (name text, text text, status text, direction text)
),

-- total is the reference of the day's sum, if the line is compared as a part of it. counts is false if the basis
-- leaves out the line's status. ignore_rule is the first that fits the line.
lines AS NOT MATERIALIZED (
    SELECT 1 AS side, reference,
        CASE WHEN kind <> '' THEN kind WHEN amount > 0 THEN 'in' ELSE 'back' END COLLATE "C" AS movement,
        amount, currency, occurred_at AS at,
        1 AS weight,
        CASE WHEN @ByID AND amount < 0 THEN record_id ELSE '' END AS record_id,
        status, label, text, void,
        NULL::text COLLATE "C" AS total,
        CASE WHEN kind <> '' OR cardinality(CAST(@Statuses AS text[])) = 0 THEN NOT void
            ELSE status = ANY(CAST(@Statuses AS text[])) END AS counts,
        (SELECT r.name FROM rules r
            WHERE strpos(lower(concat_ws(' ', l.reference, l.label, l.text)), lower(r.text)) > 0
                AND r.status IN ('', l.status)
                AND r.direction IN ('', CASE WHEN l.amount > 0 THEN 'credit' ELSE 'debit' END)
            LIMIT 1) AS ignore_rule
    FROM records l WHERE source = @Source

    UNION ALL
    SELECT -1 AS side, reference, movement, amount, currency, occurred_at AS at,
        CASE WHEN (amount > 0) = (movement = 'in') OR movement NOT IN ('in', 'back') THEN 1 ELSE -1 END AS weight,
        CASE WHEN @ByID THEN record_id ELSE '' END AS record_id,
        '' AS status, '' AS label, '' AS text, false AS void,
        CASE WHEN kind = ANY(CAST(@Totalled AS text[])) AND reference NOT LIKE 'row:%' THEN 'total:' || to_char(
            occurred_at AT TIME ZONE CAST(@Zone AS text) - make_interval(secs => @Cutoff), 'YYYY-MM-DD')
        END COLLATE "C" AS total,
        true AS counts, NULL AS ignore_rule
    FROM journal WHERE account IN ('gateway', 'bank') AND holder = @Source AND kind <> 'settlement'

    UNION ALL
    SELECT side, reference, movement, amount, 'XTS' AS currency, CAST(@From AS timestamptz) AS at,
        1 AS weight, '' AS record_id, '' AS status, '' AS label, '' AS text, false AS void,
        NULL AS total, true AS counts, NULL AS ignore_rule
    FROM planted
),

-- counted_at decides the day on which a line counts. tie_break orders the lines of one moment.
dated AS NOT MATERIALIZED (
    SELECT side, reference, movement, amount, currency, at, weight, record_id, status, label, text, total, counts,
        ignore_rule,
        CASE WHEN @OnOriginalDay AND movement = 'back' THEN coalesce((
            SELECT min(o.at) FROM lines o WHERE o.reference = l.reference AND o.side = l.side AND o.movement = 'in'
        ), at) ELSE at END AS counted_at,
        ARRAY[reference, record_id, status, label, text, coalesce(total, '')] COLLATE "C" AS tie_break
    FROM lines l
)
