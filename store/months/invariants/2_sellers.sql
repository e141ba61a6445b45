SELECT 'seller ' || s.id, f.*
FROM sellers s
LEFT JOIN balances lent ON lent.holder = s.id AND lent.account = 'advances'
LEFT JOIN balances taken ON taken.holder = s.id AND taken.account = 'owed_to_seller'
LEFT JOIN (SELECT seller_id, sum(outstanding) AS total FROM advances WHERE outstanding > 0 GROUP BY 1) open ON open.seller_id = s.id
LEFT JOIN (SELECT seller_id, sum(owed) AS total FROM advances WHERE owed > 0 GROUP BY 1) overpaid ON overpaid.seller_id = s.id
LEFT JOIN LATERAL (SELECT balance_after, available_after FROM wallet WHERE seller_id = s.id ORDER BY wallet.id DESC LIMIT 1) last ON true,
LATERAL (VALUES
    ('balance', s.balance, 'the journal', lent.total),
    ('balance', s.balance, 'the advances', open.total),
    ('balance', s.balance, 'the wallet', last.balance_after),
    ('owed_to_seller', s.owed, 'the journal', -taken.total),
    ('owed_to_seller', s.owed, 'the advances', overpaid.total),
    ('available_limit', s.available_limit, 'the limit less the balance', s.credit_limit - s.balance),
    ('available_limit', s.available_limit, 'the wallet', coalesce(last.available_after, s.available_limit))) f
