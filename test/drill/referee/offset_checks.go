package referee

const (
	// keptShares is what the producer kept of payouts, going by the answers that it got and not by the books.
	keptShares = `(SELECT advance_id, amount FROM told_shares WHERE NOT reversed)`
	// toldEntries is each entry that those answers call for, with what it takes off the debt.
	toldEntries = `(SELECT advance_id, 'offset' AS kind, amount FROM told_shares
		UNION ALL SELECT advance_id, 'offset_reversal', -amount FROM told_shares WHERE reversed)`
	// reopened is the advances that were paid off for a while, and of which an offset was reversed.
	reopened = `(SELECT advance_id FROM (
			SELECT advance_id, sum(amount) OVER (PARTITION BY advance_id ORDER BY id) AS owing FROM wallet
			WHERE advance_id IN (SELECT advance_id FROM told_shares WHERE reversed)) w WHERE owing = 0)`

	// Each of these shares fits in its advance, so only a check that adds the bank's debits notices them.
	withholdDebitedToo = `DELETE FROM told_shares;
		INSERT INTO told_shares SELECT '', id, amount, false FROM acknowledged_advances WHERE id IN ` + someAdvances
)

// offsetChecks hold where no person acts and the bank tells the truth.
var offsetChecks = []check{
	{TakenOnce, "an advance of which more than its amount was debited and withheld",
		`SELECT a.id, a.amount, sum(t.amount) FROM (
				SELECT advance_id, d.amount FROM bank_debits d JOIN withdrawals USING (reference) UNION ALL ` + keptShares + `) t
			JOIN acknowledged_advances a ON a.id = t.advance_id GROUP BY 1, 2 HAVING sum(t.amount) > a.amount`,
		withholdDebitedToo},
	// This one reads none of tieout's tables.
	{TakenOnce, "a seller from whom more was debited and withheld than was advanced",
		`SELECT account, sum(amount) FROM (SELECT account, amount FROM bank_debits
				UNION ALL SELECT account, withheld FROM told_offsets
					JOIN (SELECT DISTINCT seller_id, account FROM acknowledged_advances) s USING (seller_id) WHERE NOT reversed
				UNION ALL SELECT account, -amount FROM acknowledged_advances) t
			GROUP BY 1 HAVING sum(amount) > 0`,
		`UPDATE told_offsets SET withheld = withheld + 1`},

	{AnsweredOnce, "a key that got different answers",
		`SELECT key, array_agg(DISTINCT answer) FROM told_answers GROUP BY 1 HAVING count(DISTINCT answer) > 1`,
		// A change to one answer shows only if its key was answered again.
		`UPDATE told_answers SET answer = '' WHERE ctid = (SELECT min(ctid) FROM told_answers)`},
	{AnsweredOnce, "an answer that withholds more than the payout, or another sum than its shares of the seller's advances",
		`SELECT key, available, withheld, shared FROM told_offsets LEFT JOIN (
				SELECT key, seller_id, sum(s.amount) AS shared FROM told_shares s
				JOIN acknowledged_advances a ON a.id = s.advance_id GROUP BY 1, 2) t USING (key, seller_id)
			WHERE withheld > available OR withheld <> coalesce(shared, 0)`,
		`UPDATE told_shares SET amount = amount + 1`},
	{AnsweredOnce, "an offset that is stored otherwise than it was answered",
		eitherLacks(`SELECT seller_id, key, available, withheld, reversed FROM told_offsets`,
			`SELECT seller_id, key, available, withheld, reversed_at IS NOT NULL FROM offsets`),
		`UPDATE offsets SET reversed_at = NULL`},
	{AnsweredOnce, "a share that the journal has otherwise than it was answered",
		eitherLacks(toldEntries, `SELECT reference, kind, amount FROM journal WHERE account = 'offsets'`),
		`INSERT INTO told_shares SELECT * FROM told_shares LIMIT 1`},
	{AnsweredOnce, "a share that the wallet history has otherwise than it was answered",
		eitherLacks(toldEntries, `SELECT advance_id, kind, -amount FROM wallet WHERE kind IN ('offset', 'offset_reversal')`),
		`UPDATE told_shares SET reversed = false`},
}

// eitherLacks is a query for the rows that one query has more often than the other.
func eitherLacks(one, other string) string {
	return `((` + one + `) EXCEPT ALL (` + other + `)) UNION ALL ((` + other + `) EXCEPT ALL (` + one + `))`
}

const (
	tookMoney      = "offsets that took money"
	passedUnderWay = "offsets that passed over an advance with a withdrawal under way"
	tookAndUndone  = "offsets that took money and were reversed"
	takenBothWays  = "advances that were withheld in part and debited in part"
)

// offsetRaces are the counts that show that offsets and debits met.
var offsetRaces = []string{tookMoney, passedUnderWay, tookAndUndone, takenBothWays}

const offsetCounts = `
	UNION ALL SELECT 'offsets', count(*) FROM told_offsets
	UNION ALL SELECT '` + tookMoney + `', count(*) FROM told_offsets WHERE withheld > 0
	UNION ALL SELECT '` + tookAndUndone + `', count(*) FROM told_offsets WHERE withheld > 0 AND reversed
	UNION ALL SELECT '` + passedUnderWay + `', count(DISTINCT key) FROM told_skips WHERE why = 'under_way'
	UNION ALL SELECT 'offsets that passed over an advance for another reason', count(DISTINCT key) FROM told_skips
		WHERE why <> 'under_way'
	UNION ALL SELECT 'offsets that passed over an advance whose debit was made and not yet booked', count(DISTINCT key)
		FROM told_skips JOIN offsets USING (key) JOIN withdrawals USING (advance_id)
		JOIN bank_debits d USING (reference) JOIN journal j USING (reference)
		WHERE why = 'under_way' AND j.account = 'bank' AND d.at < made_at AND made_at < j.booked_at
	UNION ALL SELECT '` + takenBothWays + `', count(DISTINCT advance_id)
		FROM ` + keptShares + ` k JOIN withdrawals USING (advance_id) JOIN bank_debits USING (reference)`
