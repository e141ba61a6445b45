SELECT 'wallet line ' || w.id || ' of seller ' || r.seller_id, 'balance_after', w.balance_after, 'the lines before it', w.expected
FROM (SELECT seller_id, min(id) AS first FROM wallet WHERE created_at >= @RestFrom GROUP BY seller_id) r
LEFT JOIN LATERAL (SELECT balance_after FROM wallet WHERE seller_id = r.seller_id AND id < r.first ORDER BY id DESC LIMIT 1) earlier ON true,
LATERAL (SELECT id, balance_after, amount + lag(balance_after, 1, coalesce(earlier.balance_after, 0)) OVER (ORDER BY id) AS expected
    FROM wallet WHERE seller_id = r.seller_id AND id >= r.first) w
