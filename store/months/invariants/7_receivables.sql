-- A gateway has as open items its entries, less the lines that were booked and cleared one. Lines are read from the close on,
-- or from the earliest payout that was booked since. For an older payout, what was booked stands for its lines.
SELECT 'gateway ' || gateway, 'receivable', b.total, 'its open items',
    coalesce(b.total, 0) - coalesce(booked, 0) - coalesce(settled, 0) + coalesce(others, 0)
FROM settlements s
LEFT JOIN balances b ON b.account = 'gateway' AND b.holder = s.gateway,
LATERAL (SELECT sum(amount) AS booked, min(substring(reference FROM '^payout:(.{10})')) FILTER (WHERE booked_at >= @RestFrom) AS rebooked
    FROM journal WHERE kind = 'settlement' AND account = 'gateway' AND holder = s.gateway) j,
LATERAL (SELECT least(CAST(CAST(@RestFrom AS timestamptz) AT TIME ZONE 'UTC' AS date), CAST(rebooked AS date)) AS first) d,
LATERAL (SELECT sum(gross) AS settled FROM settlement_lines
    WHERE gateway = s.gateway AND movement <> '' AND batch <= CAST(s.lines->>'through_batch' AS bigint) AND payout_on >= d.first) l,
LATERAL (SELECT sum(CASE WHEN payout >= to_char(d.first, 'YYYY-MM-DD') THEN uncleared ELSE CAST(postings->>'gateway' AS bigint) END) AS others
    FROM payout_bookings WHERE gateway = s.gateway) p
