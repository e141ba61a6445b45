package views

import (
	"context"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// Each invariant is one statement, and so sees one moment. It gives a subject, a figure as it is stored, and the same
// figure worked out from elsewhere.
var invariants = []struct{ figure, against, query string }{
	{"sum", "double entry", `SELECT 'journal entry ' || entry, sum(amount), 0 FROM journal GROUP BY entry, currency`},

	{"balance", "the journal", `SELECT 'seller ' || id, balance, total FROM sellers LEFT JOIN
		(SELECT holder AS id, sum(amount) AS total FROM journal WHERE account = 'advances' GROUP BY holder) j USING (id)`},
	{"owed_to_seller", "the journal", `SELECT 'seller ' || id, owed, total FROM sellers LEFT JOIN
		(SELECT holder AS id, -sum(amount) AS total FROM journal WHERE account = 'owed_to_seller' GROUP BY holder) j USING (id)`},
	{"available_limit", "the limit less the balance", `SELECT 'seller ' || id, available_limit, credit_limit - balance FROM sellers`},
	{"balance", "the advances", `SELECT 'seller ' || id, balance, (SELECT sum(outstanding) FROM advances WHERE seller_id = sellers.id) FROM sellers`},
	{"owed_to_seller", "the advances", `SELECT 'seller ' || id, owed, (SELECT sum(owed) FROM advances WHERE seller_id = sellers.id) FROM sellers`},
	{"balance", "the wallet", `SELECT 'seller ' || id, balance, (SELECT sum(amount) FROM wallet WHERE seller_id = sellers.id) FROM sellers`},
	{"available_limit", "the wallet", `SELECT 'seller ' || id, available_limit,
		coalesce((SELECT available_after FROM wallet WHERE seller_id = sellers.id ORDER BY wallet.id DESC LIMIT 1), available_limit) FROM sellers`},
	{"balance_after", "the lines before it", `SELECT 'wallet line ' || id || ' of seller ' || seller_id, balance_after,
		amount + lag(balance_after, 1, 0::bigint) OVER (PARTITION BY seller_id ORDER BY id) FROM wallet`},

	{"outstanding", "the amount less what was collected, reduced and written off", `SELECT 'advance ' || id || ' of seller ' || seller_id,
		outstanding, amount - collected_amount - reduced_amount - written_off_amount FROM advances`},
	{"outstanding", "the wallet", `SELECT 'advance ' || id || ' of seller ' || seller_id, outstanding, total FROM advances LEFT JOIN
		(SELECT advance_id AS id, sum(amount) AS total FROM wallet GROUP BY advance_id) w USING (id)`},
	{"outstanding", "its status", `SELECT 'advance ' || id || ' of seller ' || seller_id, outstanding,
		CASE WHEN status IN ('open', 'collecting') THEN greatest(outstanding, 1) END FROM advances`},
	{"withdrawals under way", "the withdrawals", `SELECT 'advance ' || id || ' of seller ' || seller_id, in_flight::int, (SELECT count(*)
		FROM withdrawals WHERE advance_id = advances.id AND state IN ('planned', 'sending', 'confirmed')) FROM advances`},

	{"amount applied", "the journal", `SELECT 'withdrawal ' || reference || ' of seller ' || seller_id,
		CASE WHEN state = 'applied' THEN amount END, total FROM withdrawals LEFT JOIN (SELECT reference, sum(amount) AS total FROM journal
			WHERE account = 'bank' AND kind IN ('collection', 'collection_reversal', 'return', 'return_reversal', 'old_batch') GROUP BY reference) j USING (reference)`},
	{"amount returned", "what was applied", `SELECT 'withdrawal ' || reference, returned, least(returned, taken) FROM (
		SELECT reference, -sum(amount) FILTER (WHERE movement = 'back') AS returned, coalesce(sum(amount) FILTER (WHERE movement = 'in'), 0) AS taken
		FROM journal WHERE account = 'bank' AND kind NOT IN ('suspense', 'assigned') GROUP BY holder, reference) j WHERE returned IS NOT NULL`},
	{"amount less refunds", "the journal", `SELECT 'payment ' || gateway || ' ' || order_id,
		CASE WHEN status = 'approved' THEN amount - cancelled_amount END, total FROM payments FULL JOIN
		(SELECT holder AS gateway, reference AS order_id, sum(amount) AS total FROM journal
			WHERE account = 'gateway' AND kind IN ('approval', 'approval_reversal', 'refund', 'refund_reversal', 'refund_failure')
			GROUP BY holder, reference) j
		USING (gateway, order_id)`},
	{"owed_to_buyer", "the journal", `SELECT 'payment ' || gateway || ' ' || order_id, owed_to_buyer, total
		FROM (SELECT gateway, order_id, owed_to_buyer FROM payments WHERE owed_to_buyer <> 0) p FULL JOIN
		(SELECT holder AS gateway, reference AS order_id, sum(amount) AS total FROM journal
			WHERE account = 'gateway' AND kind IN ('second_approval', 'second_refund') GROUP BY holder, reference) j
		USING (gateway, order_id)`},
	{"disputed_amount", "the journal", `SELECT 'payment ' || gateway || ' ' || order_id, disputed_amount, total
		FROM (SELECT gateway, order_id, disputed_amount FROM payments WHERE disputed_amount <> 0) p FULL JOIN
		(SELECT holder AS gateway, reference AS order_id, -sum(amount) AS total FROM journal
			WHERE account = 'gateway' AND kind IN ('dispute', 'dispute_reversal') GROUP BY holder, reference) j
		USING (gateway, order_id)`},

	// A gateway's open items are its entries, less the lines that were booked and cleared one.
	{"receivable", "its open items", `SELECT 'gateway ' || gateway, balance,
		coalesce(entered, 0) - coalesce(settled, 0) + coalesce(uncleared, 0)
		FROM settlements s, LATERAL (SELECT sum(amount) AS balance, sum(amount) FILTER (WHERE kind <> 'settlement') AS entered FROM journal
			WHERE account = 'gateway' AND holder = s.gateway) j,
		LATERAL (SELECT sum(gross) AS settled FROM settlement_lines
			WHERE gateway = s.gateway AND movement <> '' AND batch <= (s.lines->>'through_batch')::bigint) l,
		LATERAL (SELECT sum(uncleared) AS uncleared FROM payout_bookings WHERE gateway = s.gateway) b`},
	{"payouts_due", "the payouts and their credits", `SELECT 'gateway ' || gateway, balance, total FROM
		(SELECT holder AS gateway, sum(amount) AS balance FROM journal WHERE account = 'payouts_due' GROUP BY holder) j FULL JOIN
		(SELECT gateway, sum(amount) AS total FROM (SELECT gateway, (postings->>'payouts_due')::bigint AS amount FROM payout_bookings
			UNION ALL SELECT gateway, -amount * count FROM payout_credits) parts GROUP BY gateway) p USING (gateway)`},
}

const mostDiscrepancies = 100

// Verify checks the books' invariants, and returns the first discrepancies of each.
func (s *Store) Verify(ctx context.Context) ([]books.Discrepancy, error) {
	found := []books.Discrepancy{}
	for _, invariant := range invariants {
		broken, err := store.All[books.Discrepancy](s.db.On(ctx), `
			SELECT subject, coalesce(stored, 0) AS stored, coalesce(expected, 0) AS expected, ?::text AS figure, ?::text AS against
			FROM (`+invariant.query+`) AS figures (subject, stored, expected)
			WHERE coalesce(stored, 0) <> coalesce(expected, 0) ORDER BY subject LIMIT ?`, invariant.figure, invariant.against, mostDiscrepancies)
		if err != nil {
			return nil, err
		}
		found = append(found, broken...)
	}
	return found, nil
}
