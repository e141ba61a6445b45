package referee

const (
	// A flag that came too late abandons nothing, so its payment is judged as any other is.
	abandoned         = `(SELECT * FROM flags WHERE NOT too_late)`
	isAbandoned       = `(gateway, order_id) IN (SELECT gateway, order_id FROM flags WHERE NOT too_late)`
	abandonedAttempts = `(SELECT * FROM ` + abandoned + ` a JOIN gateway_payments USING (gateway, order_id, ref))`
	// lastAttempts leaves out each abandoned attempt after which the buyer paid again.
	lastAttempts = `(SELECT * FROM gateway_payments WHERE (gateway, ref) NOT IN (SELECT gateway, ref FROM flags WHERE next_ref <> ''))`
	// unbooked is the abandoned orders of which the gateway holds another sum than the journal says.
	unbooked = `(SELECT gateway, order_id FROM (
			SELECT gateway, order_id, amount - refunded AS held FROM gateway_payments WHERE state = 'paid'
			UNION ALL SELECT holder, reference, -amount FROM journal WHERE account = 'gateway') t
		WHERE ` + isAbandoned + ` GROUP BY 1, 2 HAVING sum(held) <> 0)`
	unbookedInReview = `(SELECT * FROM ` + unbooked + ` u INTERSECT ` + openReviews + `)`

	// passingEvents is what was true of an abandoned attempt for a while, though its order may have ended otherwise.
	passingEvents = `(SELECT type, order_id FROM ` + abandonedAttempts + ` a, LATERAL (VALUES
			('payment.failed', said_failed OR state = 'failed'),
			('payment.refunded', refunds > 1),
			('payment.cancelled', refunded = amount)) e (type, applies) WHERE applies)`

	someCancelled = `(SELECT ref FROM ` + abandonedAttempts + ` a WHERE refunded = amount
		AND (gateway, order_id) NOT IN ` + openReviews + ` ORDER BY ref LIMIT 5)`
)

// cancelChecks hold where no person acts. A gateway refuses to refund more than remains, so the first check alone would
// prove little. The next two hold tieout to its own part.
var cancelChecks = []check{
	{RefundedOnce, "a payment refunded for more than its amount",
		`SELECT order_id, ref, amount, refunded FROM gateway_payments WHERE refunded > amount`,
		`UPDATE gateway_payments SET refunded = 2 * refunded WHERE ref IN ` + someCancelled},
	{RefundedOnce, "a payment for which more than one cancel moved money",
		`SELECT gateway, ref, count(*) FROM cancel_calls WHERE refunded > 0 GROUP BY 1, 2 HAVING count(*) > 1`,
		`INSERT INTO cancel_calls SELECT * FROM cancel_calls`},
	{RefundedOnce, "a payment whose cancels did not all have the same idempotency key",
		`SELECT gateway, ref FROM cancel_calls GROUP BY 1, 2 HAVING count(DISTINCT key) > 1 OR min(key) = ''`,
		`INSERT INTO cancel_calls SELECT gateway, ref, 'another', 0 FROM cancel_calls LIMIT 1`},

	{OnlyAbandoned, "a cancel sent for an attempt that was not abandoned",
		`SELECT gateway, ref FROM cancel_calls EXCEPT SELECT gateway, ref FROM ` + abandoned + ` a`,
		`INSERT INTO cancel_calls SELECT gateway, next_ref, 'key', 0 FROM flags WHERE next_ref <> '' LIMIT 1`},

	{AbandonedEnds, "an abandoned approval that the gateway still holds, without a review",
		`SELECT gateway, order_id FROM ` + abandonedAttempts + ` a WHERE state = 'paid' AND refunded < amount EXCEPT ` + openReviews,
		`UPDATE gateway_payments SET refunded = refunded - 1 WHERE ref IN ` + someCancelled},
	{AbandonedEnds, "an abandoned attempt that has not ended in the books as at its gateway, without a review",
		`SELECT gateway, order_id FROM (
				SELECT gateway, order_id, CASE state WHEN 'paid' THEN 'cancelled' ELSE 'failed' END FROM ` + abandonedAttempts + ` a
				EXCEPT SELECT gateway, order_id, try ->> 'status' FROM payments, jsonb_array_elements(tries) try
					WHERE try ->> 'abandoned' = 'true' AND cancelling_since IS NULL) t
			EXCEPT ` + openReviews,
		`UPDATE gateway_payments SET state = 'failed' WHERE ref IN ` + someCancelled},
	{AbandonedEnds, "an abandoned order whose journal disagrees with its gateway, without a review",
		unbooked + ` EXCEPT ` + openReviews,
		`DELETE FROM journal WHERE amount < 0 AND reference IN (SELECT order_id FROM flags WHERE ref IN ` + someCancelled + `)`},
	// Handing every cancel over, or refusing every flag, would keep the promise to the letter.
	{AbandonedEnds, "more than a tenth of the abandoned approvals left to a person, though the gateway would cancel them",
		`SELECT count(r.reference), count(*) FROM ` + abandonedAttempts + ` a LEFT JOIN ` + openReviews + ` r ON r.reference = a.order_id
			WHERE state = 'paid' AND NOT refuses_cancel HAVING 10 * count(r.reference) > count(*)`,
		`DELETE FROM gateway_payments WHERE NOT refuses_cancel; UPDATE gateway_payments SET refuses_cancel = false`},
	{AbandonedEnds, "a flag that was refused, though payment.approved was never sent",
		`SELECT order_id FROM flags WHERE too_late EXCEPT SELECT subject FROM received_events WHERE type = 'payment.approved'`,
		`UPDATE flags SET too_late = true`},

	{NotAnnounced, "a payment.approved for an abandoned order that is not about the buyer's next attempt",
		`SELECT order_id, e.ref FROM ` + abandoned + ` a JOIN received_events e ON e.subject = a.order_id
			WHERE type = 'payment.approved' AND (next_ref = '' OR e.ref <> next_ref)`,
		`INSERT INTO received_events SELECT '', 'payment.approved', order_id, ref FROM ` + abandoned + ` a WHERE next_ref <> '' LIMIT 1`},
}

const cancelCounts = `
	UNION ALL SELECT 'flags refused as too late', count(*) FROM flags WHERE too_late
	UNION ALL SELECT 'abandoned attempts ' || CASE
			WHEN state <> 'paid' THEN 'that failed'
			WHEN refunded < amount AND refuses_cancel THEN 'whose cancel was refused'
			WHEN refunded < amount THEN 'not cancelled for another reason'
			WHEN (gateway, ref) NOT IN (SELECT gateway, ref FROM cancel_calls WHERE refunded > 0) THEN 'refunded by the producer'
			WHEN refunds > 1 THEN 'refunded in part by the producer, then cancelled'
			ELSE 'cancelled' END, count(*) FROM ` + abandonedAttempts + ` a GROUP BY 1
	UNION ALL SELECT 'abandoned orders paid by a second attempt', count(*) FROM flags WHERE next_ref <> ''
	UNION ALL SELECT 'abandoned orders in a review', count(*) FROM payments WHERE in_review AND ` + isAbandoned + `
	UNION ALL SELECT 'cancel calls', count(*) FROM cancel_calls
	UNION ALL SELECT 'cancel calls that moved no money', count(*) FROM cancel_calls WHERE refunded = 0`
