SELECT 'advance ' || a.id || ' of seller ' || a.seller_id, f.*
FROM (SELECT advance_id AS id FROM wallet WHERE created_at >= @RestFrom
    UNION SELECT id FROM advances WHERE outstanding > 0
    UNION SELECT id FROM advances WHERE CAST(@Month AS text) = '') touched,
LATERAL (SELECT * FROM advances WHERE id = touched.id LIMIT 1) a,
LATERAL (VALUES
    ('outstanding', outstanding, 'the amount less what was collected, reduced and written off',
        amount - collected_amount - reduced_amount - written_off_amount),
    ('outstanding', outstanding, 'the wallet', (SELECT sum(amount) FROM wallet WHERE advance_id = a.id)),
    ('outstanding', outstanding, 'its status', CASE WHEN status IN ('open', 'collecting') THEN greatest(outstanding, 1) END),
    ('withdrawals under way', CAST(in_flight AS int), 'the withdrawals',
        (SELECT count(*) FROM withdrawals WHERE advance_id = a.id AND state IN ('planned', 'sending', 'confirmed')))) f
