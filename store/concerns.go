package store

import (
	"github.com/tieout/tieout/internal/books/debt"
)

// concernsOfAdvance gathers, for the advance a, the facts of [books.Concerns]. A day opens reviews for its largest
// differences only, so a finding counts too, until a review of it has been closed.
const concernsOfAdvance = `(SELECT
		count(*) FILTER (WHERE EXISTS (
			SELECT FROM reviews WHERE reference = w.reference AND source = w.bank AND status = 'open'
				AND topic IN ('difference_in', 'difference_back') OFFSET 0
		) OR EXISTS (
			SELECT FROM findings f WHERE reference = w.reference AND source = w.bank AND class = 'difference' AND NOT EXISTS (
				SELECT FROM reviews WHERE reference = f.reference AND source = f.source
					AND (topic = 'difference_' || f.movement OR kind = 'unresolved_withdrawal')
					AND closed_at >= (SELECT finished_at FROM reconciliations WHERE source = f.source AND day = f.day) OFFSET 0) OFFSET 0
		)) + (
			SELECT count(*) FROM reviews WHERE status = 'open' AND topic = 'difference_in'
				AND coalesce(pending->>'advance_id', evidence->'outside'->>'reference') COLLATE "C" = a.id
		) AS differences,
		coalesce(bool_or(doubtful OR EXISTS (
			SELECT FROM findings WHERE reference = w.reference AND source = w.bank AND class = 'awaited' AND movement = 'back' OFFSET 0
		) OR state IN ('failed', 'dropped') AND EXISTS (
			SELECT FROM records WHERE reference = w.reference AND source = w.bank AND amount > 0 AND NOT void OFFSET 0
		) AND NOT EXISTS (
			SELECT FROM findings WHERE reference = w.reference AND source = w.bank OFFSET 0
		)), false) AS awaits_record
	FROM withdrawals w WHERE advance_id = a.id)`

// advancesWithConcerns is the table of advances as the rules see them.
const advancesWithConcerns = `advances a CROSS JOIN LATERAL ` + concernsOfAdvance + ` concerns`

// inspect adds to a locked debt the facts that other tables hold. It is a statement of its own, since one that has
// waited for a lock does not see what was committed meanwhile.
func (t *tx) inspect(d debt.Debt) (debt.Debt, error) {
	facts, err := one[struct {
		debt.Concerns
		Beside int64
	}](t, `SELECT differences, awaits_record, (SELECT coalesce(sum(amount), 0) FROM journal
			WHERE account = 'bank' AND holder = ? AND reference = ? AND kind IN ('extra_collection', 'extra_return')) AS beside
		FROM `+advancesWithConcerns+` WHERE a.id = ?`, d.Withdrawal.Bank, d.Withdrawal.Reference, d.Advance.ID)
	d.Advance, d.Withdrawal.Beside = d.Advance.With(facts.Concerns), facts.Beside
	return d, err
}

const selectTransfers = `SELECT advance_id, key, kind, adjustments.amount, reason, made_by, made_at, currency, coalesce(credit, '') AS credit,
	accepted IS TRUE AS accepted, reversed IS TRUE AS reversed, repayments.in_review IS TRUE AS in_review
	FROM adjustments LEFT JOIN repayments USING (advance_id, key) JOIN advances ON advances.id = advance_id WHERE kind = 'repayment'`
