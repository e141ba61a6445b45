package referee

// check is a query for rows that must not exist.
type check struct {
	promise   Promise
	what      string
	offenders string
	// spoiler is a statement after which the check must find some.
	spoiler string
}

const (
	openReviews       = `(SELECT DISTINCT source, reference FROM reviews WHERE status = 'open' AND topic IN ('payment', 'withdrawal'))`
	differenceReviews = `(SELECT source, reference, kind, status FROM reviews WHERE topic LIKE 'difference%')`
	// The producer's word on a planted difference is false on purpose.
	unplantedPayments = `(SELECT * FROM payments p WHERE NOT EXISTS (SELECT FROM planted WHERE (source, reference) = (p.gateway, p.order_id)))`
	// Money that moved is rightly missing in the ledger while its case is before a person, or was failed in doubt.
	expectedDifferences = `(SELECT * FROM planted
		UNION SELECT gateway, order_id, kind FROM payments p JOIN gateway_payments g USING (gateway, order_id),
			LATERAL (VALUES ('missing_in_ledger', true), ('unrecorded_reversal', refunded > 0)) k (kind, applies)
			WHERE status = 'unknown' AND in_review AND state = 'paid' AND applies
		UNION SELECT gateway, order_id, unnest(ARRAY['missing_in_ledger', 'unrecorded_reversal', 'duplicate']) FROM ` + unbookedInReview + ` u
		UNION SELECT bank, reference, 'missing_in_ledger' FROM withdrawals JOIN bank_debits USING (reference)
			WHERE state <> 'applied' AND (in_review OR doubtful))`

	debitAgain = `INSERT INTO bank_debits SELECT * FROM bank_debits`
	// A load of any size has some of each, and spoiling them all would take long.
	someAdvances = `(SELECT id FROM advances WHERE status = 'collected'
		AND id IN (SELECT advance_id FROM withdrawals WHERE state = 'applied') LIMIT 5)`
	somePayments = `(SELECT order_id FROM ` + unplantedPayments + ` p WHERE status = 'approved' AND NOT ` + isAbandoned + ` LIMIT 5)`
	someApplied  = `(SELECT reference FROM withdrawals WHERE state = 'applied' LIMIT 5)`
)

// commonChecks hold whatever operators do and whatever the bank answers.
var commonChecks = []check{
	{DebitedOnce, "a withdrawal that reached the bank more than once",
		`SELECT reference, count(*) FROM bank_requests GROUP BY 1 HAVING count(*) > 1`,
		`INSERT INTO bank_requests SELECT * FROM bank_requests LIMIT 1`},
	{AppliedWhole, "a journal entry that does not sum to zero",
		`SELECT entry FROM journal GROUP BY entry, currency HAVING sum(amount) <> 0`,
		`DELETE FROM journal WHERE account = 'sales' AND reference IN ` + somePayments},
	{AppliedWhole, "a seller whose balance or limit disagrees with the advances or the journal",
		`SELECT id, balance, owing, booked FROM sellers
			LEFT JOIN (SELECT seller_id AS id, sum(outstanding) AS owing FROM advances GROUP BY 1) a USING (id)
			LEFT JOIN (SELECT holder AS id, sum(amount) AS booked FROM journal WHERE account = 'advances' GROUP BY 1) j USING (id)
			WHERE balance <> coalesce(owing, 0) OR balance <> coalesce(booked, 0) OR available_limit <> credit_limit - coalesce(owing, 0)`,
		`UPDATE sellers SET balance = balance + 1, available_limit = available_limit - 1`},
	{AppliedWhole, "a wallet line whose balance does not follow from the lines before",
		`SELECT seller_id, id FROM (SELECT *, sum(amount) OVER (PARTITION BY seller_id ORDER BY id) AS running FROM wallet) w WHERE balance_after <> running`,
		`UPDATE wallet SET balance_after = balance_after + 1 WHERE advance_id IN ` + someAdvances},
	{TrueOutcomes, "a withdrawal booked that the bank did not make, for that amount from that account",
		`SELECT reference, w.amount, a.account FROM withdrawals w LEFT JOIN acknowledged_advances a ON a.id = w.advance_id WHERE state IN ('confirmed', 'applied')
			EXCEPT SELECT reference, amount, account FROM bank_debits`,
		`DELETE FROM bank_debits WHERE reference IN ` + someApplied},
	{NoneStranded, "an acknowledged payment or advance that is not stored",
		`(SELECT gateway, order_id, amount FROM acknowledged_payments EXCEPT SELECT gateway, order_id, amount FROM payments)
			UNION ALL (SELECT seller_id, id, amount FROM acknowledged_advances EXCEPT SELECT seller_id, id, amount FROM advances)`,
		`DELETE FROM payments WHERE order_id IN ` + somePayments},
	{NoneStranded, "an unfinished withdrawal without a review",
		`SELECT bank, reference FROM withdrawals WHERE state IN ('planned', 'sending', 'confirmed') EXCEPT ` + openReviews,
		`UPDATE withdrawals SET state = 'sending' WHERE reference IN (SELECT min(reference) FROM withdrawals WHERE advance_id IN ` + someAdvances + `)`},
	{EventsArrive, "an event in the outbox that the producer never got",
		`SELECT 'msg_' || uid, type FROM outbox WHERE channel = 'events' EXCEPT SELECT id, type FROM received_events`,
		`DELETE FROM received_events WHERE subject IN ` + someAdvances},
	{AlertsArrive, "an alert that is still in the outbox",
		`SELECT id, stream FROM outbox WHERE channel = 'alerts' AND delivered_at IS NULL`,
		`UPDATE outbox SET delivered_at = NULL WHERE channel = 'alerts'`},
}

// unattendedChecks hold where no person acts and the bank tells the truth.
var unattendedChecks = []check{
	{DebitedOnce, "an advance debited for more than its amount",
		`SELECT a.id, a.amount, sum(d.amount) FROM bank_debits d JOIN withdrawals w USING (reference)
			JOIN acknowledged_advances a ON a.id = w.advance_id GROUP BY 1, 2 HAVING sum(d.amount) > a.amount`,
		debitAgain},
	{DebitedOnce, "an account debited for more than was advanced",
		`SELECT account, sum(amount) FROM (SELECT account, amount FROM bank_debits UNION ALL SELECT account, -amount FROM acknowledged_advances) t
			GROUP BY 1 HAVING sum(amount) > 0`,
		debitAgain},

	{AppliedWhole, "a payment whose status and journal disagree",
		`SELECT order_id, status, booked FROM payments
			FULL JOIN (SELECT holder AS gateway, reference AS order_id, sum(amount) AS booked FROM journal WHERE account = 'gateway' GROUP BY 1, 2) j USING (gateway, order_id)
			WHERE booked IS DISTINCT FROM CASE WHEN status IN ('approved', 'cancelled') THEN amount - cancelled_amount END
				+ CASE WHEN ` + isAbandoned + ` THEN owed_to_buyer ELSE 0 END`,
		`DELETE FROM journal WHERE reference IN ` + somePayments},
	{AppliedWhole, "a withdrawal whose state and journal disagree",
		`SELECT reference, state, booked FROM withdrawals
			FULL JOIN (SELECT reference, sum(amount) AS booked FROM journal WHERE account = 'bank' GROUP BY 1) j USING (reference)
			WHERE booked IS DISTINCT FROM CASE WHEN state = 'applied' THEN amount END`,
		`DELETE FROM journal WHERE reference IN ` + someApplied},
	{AppliedWhole, "an advance that disagrees with its withdrawals, its offsets or its wallet history",
		`SELECT id, status, outstanding, applied, withheld, in_wallet FROM advances
			LEFT JOIN (SELECT advance_id AS id, sum(amount) AS applied FROM withdrawals WHERE state = 'applied' GROUP BY 1) w USING (id)
			LEFT JOIN (SELECT advance_id AS id, sum(amount) AS withheld FROM ` + keptShares + ` k GROUP BY 1) o USING (id)
			LEFT JOIN (SELECT advance_id AS id, sum(amount) AS in_wallet FROM wallet GROUP BY 1) h USING (id)
			WHERE collected_amount <> coalesce(applied, 0) + coalesce(withheld, 0)
				OR outstanding IS DISTINCT FROM in_wallet OR (status = 'collected') <> (outstanding = 0)`,
		`DELETE FROM wallet WHERE amount < 0 AND advance_id IN ` + someAdvances},
	{AppliedWhole, "a seller whom the adopter's hook has otherwise than the books",
		eitherLacks(`SELECT seller_id, calls, total, balance_after, available_after FROM adopter.balances`,
			`SELECT id, lines, balance, balance, available_limit FROM sellers
				JOIN (SELECT seller_id AS id, count(*) AS lines FROM wallet GROUP BY 1) w USING (id)`),
		`UPDATE adopter.balances SET total = total + 1`},

	{TrueOutcomes, "a payment settled otherwise than at its gateway",
		`SELECT order_id, status, state FROM ` + unplantedPayments + ` p LEFT JOIN ` + lastAttempts + ` g USING (gateway, order_id)
			WHERE (gateway, order_id) NOT IN ` + unbookedInReview + `
			AND CASE status WHEN 'unknown' THEN false WHEN 'failed' THEN coalesce(state, 'failed') NOT IN ('failed', 'cancelled')
				ELSE (state, g.amount, refunded) IS DISTINCT FROM ('paid', p.amount, cancelled_amount) END`,
		`UPDATE gateway_payments SET state = 'failed' WHERE order_id IN ` + somePayments},
	{TrueOutcomes, "a debit that is neither booked nor in a review",
		`SELECT reference FROM bank_debits EXCEPT SELECT reference FROM withdrawals WHERE state IN ('sending', 'confirmed', 'applied')
			EXCEPT SELECT reference FROM reviews JOIN withdrawals USING (reference) WHERE status = 'open' AND (doubtful OR in_review)`,
		`UPDATE withdrawals SET state = 'failed' WHERE reference IN ` + someApplied},
	{TrueOutcomes, "an event that announced an outcome which the books do not have",
		`SELECT type, subject FROM received_events WHERE type <> 'review.opened' AND type <> 'advance.changed' EXCEPT SELECT * FROM ` + dueEvents + ` due
			EXCEPT ` + passingEvents,
		`INSERT INTO received_events SELECT '', 'payment.failed', order_id FROM ` + somePayments + ` p`},

	{NoneStranded, "an unknown payment without a review",
		`SELECT gateway, order_id FROM payments WHERE status = 'unknown' EXCEPT ` + openReviews,
		`UPDATE payments SET status = 'unknown', approved_at = NULL WHERE order_id IN ` + somePayments},
	{NoneStranded, "an advance that is neither collected, under way, in a review nor put off to another day",
		`SELECT id FROM advances WHERE outstanding > 0 AND NOT in_review AND retry_on IS NULL
			EXCEPT SELECT advance_id FROM withdrawals WHERE state IN ('planned', 'sending', 'confirmed')`,
		`UPDATE advances SET collected_amount = 0, outstanding = amount WHERE id IN ` + someAdvances},
	// Handing everything over would keep the promise to the letter.
	{NoneStranded, "more than a twentieth of the money that moved left to a person",
		`SELECT count(r.reference), count(*) FROM (SELECT order_id FROM gateway_payments WHERE state = 'paid' AND NOT ` + isAbandoned + `
				UNION SELECT reference FROM bank_debits) m
			LEFT JOIN ` + openReviews + ` r ON r.reference = m.order_id HAVING 20 * count(r.reference) > count(*)`,
		`DELETE FROM gateway_payments; DELETE FROM bank_debits; INSERT INTO bank_debits SELECT reference FROM reviews;
			UPDATE reviews SET topic = 'payment' WHERE id = (SELECT min(id) FROM reviews WHERE status = 'open' AND topic LIKE 'difference%');
			DELETE FROM bank_debits WHERE reference NOT IN (SELECT reference FROM ` + openReviews + ` r)`},

	{EventsArrive, "an outcome of which the producer never heard",
		dueEvents + ` EXCEPT SELECT type, subject FROM received_events`,
		`DELETE FROM received_events WHERE subject IN ` + somePayments},

	{AlertsArrive, "a case handed over without an alert",
		`SELECT id::text FROM reviews WHERE topic NOT LIKE 'difference%' AND NOT unannounced
			EXCEPT SELECT body::jsonb #>> '{review,id}' FROM outbox WHERE channel = 'alerts'`,
		`UPDATE reviews SET topic = 'payment' WHERE topic = 'difference_back'; DELETE FROM outbox WHERE channel = 'alerts'`},
	{AlertsArrive, "a source whose differences were never announced",
		`SELECT source FROM planted EXCEPT SELECT body::jsonb ->> 'source' FROM outbox WHERE channel = 'alerts' AND type = 'reconciled'`,
		`DELETE FROM outbox WHERE type = 'reconciled'`},
	{AlertsArrive, "a source with more alerts than Slack's messages stand for",
		`SELECT source, sum(alerts) FROM (SELECT body::jsonb ->> 'source' AS source, 1 AS alerts FROM outbox WHERE channel = 'alerts'
			UNION ALL SELECT source, -alerts FROM slack_messages) t GROUP BY 1 HAVING sum(alerts) > 0`,
		`DELETE FROM slack_messages`},
	{AlertsArrive, "a source with reviews that Slack neither named nor counted in a summary",
		`SELECT source, sum(unnamed) FROM (SELECT source, 1 AS unnamed FROM (
				SELECT body::jsonb ->> 'source' AS source, body::jsonb #>> '{review,reference}' FROM outbox WHERE channel = 'alerts' AND type = 'review'
				EXCEPT SELECT source, unnest(named) FROM slack_messages) missing
			UNION ALL SELECT source, -unnamed FROM slack_messages) t GROUP BY 1 HAVING sum(unnamed) > 0`,
		`UPDATE outbox SET type = 'review' WHERE channel = 'alerts'; UPDATE slack_messages SET unnamed = 0`},

	{PlantedReported, "a planted difference that the report lacks",
		`SELECT * FROM planted EXCEPT SELECT * FROM reported`,
		`DELETE FROM reported`},
	{PlantedReported, "a planted difference without an open review",
		`SELECT * FROM planted EXCEPT SELECT source, reference, kind FROM ` + differenceReviews + ` r WHERE status = 'open'`,
		`UPDATE reviews SET status = 'closed'`},
	{PlantedReported, "unbooked money that the report lacks",
		`SELECT source, reference FROM ` + expectedDifferences + ` e EXCEPT SELECT source, reference FROM planted EXCEPT SELECT source, reference FROM reported`,
		`UPDATE withdrawals SET state = 'failed', doubtful = true WHERE reference IN ` + someApplied},
	{NoOtherReported, "a difference, in the report or ever in a review, that nobody planted",
		`(SELECT * FROM reported UNION SELECT source, reference, kind FROM ` + differenceReviews + ` r) EXCEPT ` + expectedDifferences,
		`DELETE FROM planted`},
}

// dueEvents is what the producer must have heard, going by the books and not by the outbox.
const dueEvents = `(SELECT 'payment.' || status, order_id FROM payments WHERE status <> 'unknown'
		AND NOT (status = 'approved' AND ` + isAbandoned + ` AND gateway_ref NOT IN (SELECT next_ref FROM flags WHERE next_ref <> ''))
	UNION ALL SELECT 'payment.refunded', order_id FROM payments WHERE status = 'approved' AND cancelled_amount > 0
	UNION ALL SELECT 'advance.collected', id FROM advances WHERE status = 'collected'
	UNION ALL SELECT 'advance.collected', advance_id FROM ` + reopened + ` r
	UNION ALL SELECT 'withdrawal.failed', reference FROM withdrawals WHERE state = 'failed')`
