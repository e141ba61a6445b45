package referee

const (
	threshold = `(SELECT threshold FROM office)`
	// A review names an advance, one of its withdrawals, or an adjustment as "advance/key".
	reviewsOfAdvances = `(SELECT r.*, coalesce(w.advance_id, split_part(reference, '/', 1)) AS advance_id,
			coalesce(closed_at, 'infinity') AS open_until
		FROM reviews r LEFT JOIN withdrawals w USING (reference))`
	// A review is judged by its larger side.
	largeReviews = `(SELECT id FROM reviews WHERE greatest(amount, abs((evidence #>> '{ours,money,amount}')::bigint),
		abs((evidence #>> '{outside,money,amount}')::bigint)) > ` + threshold + `)`
	// decidedByTwo goes by who really sent the requests, not by the names that tieout stored.
	decidedByTwo = `(SELECT d.* FROM decisions d
		JOIN sent_decisions a ON (a.review_id, a.action, a.reason) = (d.review_id, d.action, d.reason)
		JOIN sent_decisions b ON (b.review_id, b.action, b.reason) = (d.review_id, d.action, d.second_reason)
		WHERE a.who <> b.who)`
	// Money in suspense belongs to no withdrawal.
	bankLines = `(SELECT * FROM journal WHERE account = 'bank' AND kind <> 'suspense')`
	// keptByBank is what the seller is really out of pocket for each withdrawal.
	keptByBank = `(SELECT reference, amount - returned AS kept FROM bank_debits)`

	oneOperatorDidAll = `UPDATE sent_decisions SET who = 'operator-1'`
)

var officeChecks = []check{
	// opened_at is from before the commit, so a send just after it may rightly have seen nothing. seen_at is not.
	{HeldBack, "a withdrawal sent while a review or a difference named its advance",
		`SELECT w.advance_id, w.reference, r.id, r.kind FROM withdrawals w JOIN bank_requests USING (reference)
			JOIN ` + reviewsOfAdvances + ` r USING (advance_id) JOIN seen_reviews USING (id)
			WHERE seen_at < sent_at AND sent_at < open_until`,
		`UPDATE reviews SET closed_at = NULL WHERE topic LIKE 'difference%'`},
	// Each statement is compared before the next run, so only a person's word can excuse this.
	{HeldBack, "an advance for which the bank kept too much, with no difference accepted and nothing paid back",
		`SELECT a.id, a.amount, sum(kept) FROM ` + keptByBank + ` k JOIN withdrawals w USING (reference)
			JOIN acknowledged_advances a ON a.id = w.advance_id
			WHERE a.id NOT IN (SELECT r.advance_id FROM ` + reviewsOfAdvances + ` r JOIN decisions d ON d.review_id = r.id
				WHERE action = 'mark_paid_back' OR action = 'accept' AND topic LIKE 'difference%')
			GROUP BY 1, 2 HAVING sum(kept) > a.amount`,
		debitAgain},

	// Each night is looked at, since an operator may later reverse the return that was too much.
	{ReturnsWithin, "a withdrawal of which the books gave back more than they took",
		`SELECT DISTINCT reference, sum(amount) FROM ` + bankLines + ` j JOIN nights ON booked_at < at
			GROUP BY reference, at HAVING sum(amount) < 0`,
		`UPDATE journal SET amount = amount - 1 WHERE account = 'bank' AND kind = 'return'`},

	{TwoOperators, "a large review that two operators did not both decide",
		`SELECT review_id, action FROM decisions WHERE action NOT IN ('ask_again', 'reject')
				AND review_id IN ` + largeReviews + `
			EXCEPT SELECT review_id, action FROM ` + decidedByTwo + ` d`,
		oneOperatorDidAll},
	{TwoOperators, "an advance that was forgiven a large sum, in one step or several, without two operators",
		// A write-off that only comes back, after money had undone it, reaches no new height.
		`SELECT advance_id FROM (SELECT DISTINCT advance_id, max(forgiven) OVER (PARTITION BY advance_id ORDER BY id) AS height
				FROM (SELECT *, -sum(amount) OVER (PARTITION BY advance_id ORDER BY id) AS forgiven
					FROM wallet WHERE kind IN ('reduction', 'write_off', 'write_off_reversal')) w) heights
			WHERE height > ` + threshold + `
			EXCEPT ALL SELECT split_part(reference, '/', 1) FROM ` + decidedByTwo + ` d
				WHERE action = 'write_off' OR action = 'approve' AND code IN ('reduction', 'write_off')`,
		oneOperatorDidAll + `;
			UPDATE wallet SET amount = amount - ` + threshold + ` WHERE kind IN ('reduction', 'write_off')`},
	{TwoOperators, "a large return that was booked without two operators",
		`SELECT reference FROM ` + bankLines + ` j WHERE kind = 'return' AND -amount > ` + threshold + `
			EXCEPT ALL SELECT reference FROM ` + decidedByTwo + ` d
				WHERE action = 'book_outside' AND kind IN ('reported_return', 'unrecorded_reversal')`,
		`UPDATE journal SET amount = amount - ` + threshold + ` WHERE kind = 'return'`},
	{TwoOperators, "a large repayment that was never in a review",
		`SELECT advance_id || '/' || key FROM adjustments WHERE kind = 'repayment' AND amount > ` + threshold + `
			EXCEPT SELECT reference FROM reviews WHERE kind = 'unmatched_repayment'`,
		`UPDATE adjustments SET amount = amount + ` + threshold},
	{TwoOperators, "a large repayment that was reversed without two operators",
		`SELECT reference FROM journal WHERE kind = 'repayment_reversal' AND account = 'transfers'
				AND -amount > ` + threshold + `
			EXCEPT ALL SELECT split_part(reference, '/', 1) FROM ` + decidedByTwo + ` d
				WHERE (kind, action) = ('unmatched_repayment', 'reverse_ours')
					OR (code, action) = ('repayment_reversal', 'approve')`,
		`UPDATE journal SET amount = amount - ` + threshold + ` WHERE kind = 'repayment_reversal'`},

	{NothingStale, "a stale decision that was carried out, or kept for a second operator",
		`SELECT reason FROM sent_decisions WHERE stale INTERSECT (SELECT reason FROM decisions
			UNION SELECT second_reason FROM decisions UNION SELECT decision ->> 'reason' FROM proposals)`,
		`UPDATE decisions SET reason = (SELECT min(reason) FROM sent_decisions WHERE stale)`},
	{NothingStale, "a stale decision that was answered with success",
		`SELECT review_id, reason FROM sent_decisions WHERE stale AND taken`,
		`UPDATE sent_decisions SET taken = true`},

	{AppliedWhole, "an advance that disagrees with its wallet history or the journal",
		`SELECT id, outstanding, in_wallet, booked FROM advances
			LEFT JOIN (SELECT advance_id AS id, sum(amount) AS in_wallet FROM wallet GROUP BY 1) h USING (id)
			LEFT JOIN (SELECT coalesce(advance_id, reference) AS id, sum(j.amount) AS booked
				FROM journal j LEFT JOIN withdrawals USING (reference) WHERE account = 'advances' GROUP BY 1) j USING (id)
			WHERE outstanding IS DISTINCT FROM in_wallet OR outstanding IS DISTINCT FROM booked`,
		`DELETE FROM journal WHERE reference IN ` + someApplied},
	{TrueOutcomes, "a withdrawal on which the bank and the books differ, with no difference open or accepted",
		`SELECT reference FROM ` + keptByBank + ` k
			FULL JOIN (SELECT reference, sum(amount) AS booked FROM journal WHERE account = 'bank' GROUP BY 1) j
				USING (reference)
			WHERE coalesce(kept, 0) <> coalesce(booked, 0)
			EXCEPT SELECT reference FROM reviews WHERE status = 'open'
				AND (topic LIKE 'difference%' OR kind = 'unresolved_withdrawal')
			EXCEPT SELECT reference FROM decisions WHERE action = 'accept'`,
		`UPDATE bank_debits SET returned = returned + 1`},
}

// situations counts what the checks above are about. Each must have arisen.
const situations = `
	WITH held AS (
		SELECT advance_id, at, array_agg(kind) AS kinds FROM skips JOIN ` + reviewsOfAdvances + ` r USING (advance_id)
		WHERE opened_at < at AND at < open_until GROUP BY 1, 2 HAVING bool_and(topic LIKE 'difference%')
	), sent AS (SELECT advance_id, sent_at FROM withdrawals JOIN bank_requests USING (reference))
	SELECT 'debits that the bank answered with "no funds"', count(*) FROM bank_debits JOIN withdrawals USING (reference)
		WHERE refusal <> ''
	UNION ALL SELECT 'debits that the bank returned whole', count(*) FROM bank_debits WHERE returned = amount
	UNION ALL SELECT 'debits that the bank returned in part', count(*) FROM bank_debits
		WHERE returned BETWEEN 1 AND amount - 1
	UNION ALL SELECT 'debits held back only by a difference: money taken and not booked', count(*) FROM held
		WHERE 'missing_in_ledger' = ANY(kinds)
	UNION ALL SELECT 'debits held back only by a difference: a return that the bank did not make', count(*) FROM held
		WHERE 'missing_outside' = ANY(kinds)
	UNION ALL SELECT 'advances debited again once a difference was decided', count(DISTINCT advance_id)
		FROM sent JOIN ` + reviewsOfAdvances + ` r USING (advance_id) WHERE topic LIKE 'difference%' AND sent_at > open_until
	UNION ALL SELECT 'whole returns asked for after a part was booked', count(*) FROM sent_returns
		JOIN journal USING (reference) WHERE account = 'bank' AND kind = 'extra_return' AND booked_at < at
	UNION ALL SELECT 'decisions by one operator', count(*) FROM decisions WHERE seconded_by = ''
	UNION ALL SELECT 'decisions by two operators', count(*) FROM ` + decidedByTwo + ` d
	UNION ALL SELECT 'attempts to second one''s own proposal', count(*) FROM sent_decisions s
		JOIN proposals USING (review_id)
		WHERE (who, action) = (decision ->> 'decided_by', decision ->> 'action') AND NOT stale AND NOT taken
			AND at > (decision ->> 'decided_at')::timestamptz
	UNION ALL SELECT 'stale decisions on a review that was still open', count(*) FROM sent_decisions
		JOIN ` + reviewsOfAdvances + ` r ON id = review_id WHERE stale AND at < open_until
	UNION ALL SELECT 'adjustments made', count(*) FROM adjustments
	UNION ALL SELECT 'adjustments kept for two operators', count(*) FROM reviews WHERE kind = 'requested_adjustment'
	UNION ALL SELECT 'returns kept for two operators', count(*) FROM reviews WHERE kind = 'reported_return'`
