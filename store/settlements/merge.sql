-- Holds the lines of a batch, given, against those that are stored. It adds the new ones, and notes the changed ones.
--
-- A line's key finds it, unless one download has ids and the other has none, or the two number a day's twins in
-- different ways. So what the keys leave over is paired within its reference, kind and day: first with a line of equal
-- figures, then with any. Two lines with different ids are never a pair.
--
--   stored         given          outcome
--   a  100         a  100  id 1   the same
--   b  -20         b  -10         new
--                  b  -20         the same
--   c  100         c   90         changed
--   d  100  id 2   d  100  id 3   new

keyed AS (
    SELECT g.*, (
        SELECT (l.gross, l.fee + l.vat, l.net, l.payout_on, l.payout_id) = (g.gross, g.fee + g.vat, g.net, g.payout_on, g.payout_id)
        FROM settlement_lines l
        WHERE (l.reference, l.gateway, l.digest, l.occurrence) = (g.reference, g.gateway, g.digest, g.occurrence)) AS same
    FROM given g
),
found AS NOT MATERIALIZED (SELECT * FROM keyed WHERE same OR has_id AND same IS NOT NULL),
unfound AS (SELECT * FROM keyed WHERE same IS NULL OR NOT has_id AND NOT same),
unclaimed AS (
    SELECT l.* FROM (SELECT DISTINCT reference FROM unfound) u, LATERAL (
        SELECT reference, digest, occurrence FROM settlement_lines
        WHERE reference = u.reference AND gateway = @Gateway AND NOT (has_id AND EXISTS (SELECT FROM staged WHERE has_id)) OFFSET 0) l
    EXCEPT SELECT reference, digest, occurrence FROM found
),
sides AS (
    SELECT *, row_number() OVER (
        PARTITION BY reference, kind, sold_on, gross, fee + vat, net, payout_on, payout_id, stored ORDER BY digest, occurrence) AS twin
    FROM (
        SELECT false AS stored, {columns} FROM unfound
        UNION ALL
        SELECT true, l.* FROM unclaimed u, LATERAL (
            SELECT {columns} FROM settlement_lines
            WHERE (reference, gateway, digest, occurrence) = (u.reference, @Gateway, u.digest, u.occurrence) OFFSET 0) l
    ) both_sides
),
equals AS (
    SELECT *, count(*) OVER (
        PARTITION BY reference, kind, sold_on, gross, fee + vat, net, payout_on, payout_id, twin) = 2 AS same
    FROM sides
),
others AS (
    SELECT *, row_number() OVER (PARTITION BY reference, kind, sold_on, stored ORDER BY digest, occurrence) AS place
    FROM equals WHERE NOT same
),
paired AS (
    SELECT *, min(digest) FILTER (WHERE stored) OVER pair AS stored_digest,
        min(occurrence) FILTER (WHERE stored) OVER pair AS stored_occurrence
    FROM others WINDOW pair AS (PARTITION BY reference, kind, sold_on, place)
),
added AS (
    INSERT INTO settlement_lines ({columns})
    SELECT reference, gateway, digest, row_number() OVER (PARTITION BY reference, digest ORDER BY occurrence) + coalesce((
        SELECT max(occurrence) FROM settlement_lines l WHERE (l.reference, l.gateway, l.digest) = (p.reference, p.gateway, p.digest)
    ), 0), {contents}
    FROM paired p WHERE stored_digest IS NULL RETURNING 1
),
changed AS (
    SELECT {columns} FROM found WHERE NOT same
    UNION ALL
    SELECT reference, gateway, stored_digest, stored_occurrence, {contents} FROM paired WHERE NOT stored AND stored_digest IS NOT NULL
),
changed_back AS (
    DELETE FROM settlement_changes WHERE gateway = @Gateway AND (reference, digest, occurrence) IN (
        SELECT reference, digest, occurrence FROM found WHERE same
        UNION ALL SELECT reference, digest, occurrence FROM equals WHERE same AND stored)
),
noted AS (
    INSERT INTO settlement_changes AS c ({columns}) TABLE changed
    ON CONFLICT (reference, gateway, digest, occurrence) DO UPDATE
    SET (batch, accepted, {figures}) = (SELECT batch, false, {figures} FROM (SELECT excluded.*) e)
    WHERE (c.gross, c.fee + c.vat, c.net, c.payout_on, c.payout_id)
        <> (excluded.gross, excluded.fee + excluded.vat, excluded.net, excluded.payout_on, excluded.payout_id)
)
SELECT (SELECT count(*) FROM added) AS new, (SELECT count(*) FROM changed) AS changed
