-- Pairs the lines that carry a gateway's id with the payment that has it, and counts the pairings that changed.
-- It looks only at what the table found leaves open, so a day that ties by order ids costs nothing.
--
--   line  payments (order id, gateway_ref)
--   t1    a t1                              is matched under a
--   t2    t2 -, b t2                        stays: an order's own id comes first
--   t3    c t3, d t3                        stays: it is not one payment's

WITH untied AS (
    SELECT reference FROM found WHERE class <> 'paired'
    UNION SELECT reference FROM reviews
        WHERE @WholeDay AND source = @Source AND status = 'open' AND kind = 'unresolved_payment'
    -- A line that seems not to be reported is no finding.
    UNION SELECT reference FROM records
        WHERE @OnlyReported AND source = @Source AND occurred_at >= @From AND occurred_at < @Until
),
named AS MATERIALIZED (
    SELECT reference, (SELECT gateway_ref FROM payments WHERE gateway = @Source AND order_id = u.reference) AS gateway_ref
    FROM untied u
),
-- An untied reference is either an order, whose id is looked for, or may be such an id itself.
ids AS (
    SELECT DISTINCT coalesce(gateway_ref, reference) AS id FROM named WHERE gateway_ref IS DISTINCT FROM ''
    UNION SELECT a.gateway_ref FROM named, LATERAL (
        SELECT gateway_ref FROM attempt_refs WHERE order_id = named.reference AND gateway = @Source OFFSET 0) a
),
added AS (
    INSERT INTO pairings (source, record, movement, reference, by_person)
    SELECT @Source, id, line.movement, owner.order_id, false
    FROM ids,
        LATERAL (
            SELECT min(order_id) AS order_id FROM payment_refs
            WHERE gateway_ref = id AND gateway || '' = @Source HAVING count(DISTINCT order_id) = 1) owner,
        LATERAL (
            SELECT DISTINCT CASE WHEN kind <> '' THEN kind WHEN amount > 0 THEN 'in' ELSE 'back' END AS movement
            FROM records WHERE reference = id AND source || '' = @Source) line
    WHERE NOT EXISTS (SELECT FROM payments WHERE gateway = @Source AND order_id = id OFFSET 0)
    ON CONFLICT DO NOTHING RETURNING 1
),
-- An order that is reported late takes back the lines that have its id.
removed AS (
    DELETE FROM pairings WHERE source = @Source AND NOT by_person
        AND record = ANY(ARRAY(SELECT reference FROM named WHERE gateway_ref IS NOT NULL))
    RETURNING 1
)
SELECT (SELECT count(*) FROM added) + (SELECT count(*) FROM removed)
