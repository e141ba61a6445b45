package store

import (
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
)

// unexplainedCredits lists when a source was credited with money that names no case and is in review.
const unexplainedCredits = `SELECT (evidence->'outside'->>'at')::timestamptz AS at FROM reviews
	WHERE source = ? AND status = 'open' AND topic = 'difference_in' AND (reference LIKE 'row:%' OR reference LIKE 'total:%')
		AND evidence->'outside' IS NOT NULL`

// clearDoubts frees the advances of withdrawals that were failed without the bank's word, once complete runs of every
// day on which one could have been posted show no trace of it, under its reference or under none.
func (t *tx) clearDoubts(c comparison) error {
	doubtful, err := all[debt.Withdrawal](t, `SELECT * FROM withdrawals w WHERE bank = ? AND doubtful
		AND NOT EXISTS (SELECT FROM records WHERE source = w.bank AND reference = w.reference AND amount > 0)
		AND NOT EXISTS (SELECT FROM pairings WHERE source = w.bank AND reference = w.reference)`, c.Source)
	for i := 0; i < len(doubtful) && err == nil; i++ {
		first := c.basis.Day(*doubtful[i].SentAt)
		last := c.basis.LastAwaited(first)
		_, err = t.exec(`UPDATE withdrawals SET doubtful = false WHERE reference = ? AND (? OR
			(SELECT count(*) FROM reconciliations WHERE source = ? AND day BETWEEN ? AND ? AND result <> 'incomplete') = ?::date - ?::date + 1
			AND NOT EXISTS (SELECT FROM (`+unexplainedCredits+`) u WHERE at >= ?))`,
			doubtful[i].Reference, first < c.basis.Since, c.Source, first, last, last, first, c.Source, c.basis.Period(first).From)
	}
	return err
}

// proposeDecisions adds to each case that was handed over what the record says of it.
func (t *tx) proposeDecisions(c comparison) ([]recon.HandedOver, error) {
	reviews, err := all[books.Review](t, `SELECT * FROM reviews WHERE source = ? AND status = 'open' AND kind IN (?, ?)
		AND (evidence->'ours'->>'at')::timestamptz < ? ORDER BY id LIMIT ?`, c.Source, books.UnresolvedPayment, books.UnresolvedWithdrawal, c.Until, mostReviews)
	if err != nil {
		return nil, err
	}
	unexplained, err := all[time.Time](t, unexplainedCredits, c.Source)
	if err != nil {
		return nil, err
	}
	var proposals []recon.HandedOver
	for _, review := range reviews {
		line, found, err := maybe[recon.Finding](t, `SELECT amount AS outside_amount, currency AS outside_currency, occurred_at AS outside_at, status,
			count(*) OVER () AS outside_count FROM records WHERE source = ? AND amount > 0 AND NOT void
				AND reference = ANY(ARRAY(SELECT record FROM pairings WHERE source = ? AND reference = ?) || ?::text) ORDER BY occurred_at LIMIT 1`,
			c.Source, c.Source, review.Reference, review.Reference)
		if err != nil {
			return nil, err
		}
		_, record := line.Sides()
		day := c.basis.Day(review.Evidence.Ours.At)
		possible := adapters.Period{From: c.basis.Period(day).From, Until: c.basis.Period(c.basis.LastAwaited(day)).Until}
		proposal := recon.Propose(review, record,
			!found && !c.basis.DailySum && c.coverage.Covers(possible) && !slices.ContainsFunc(unexplained, possible.Contains))
		proposals = append(proposals, proposal)
		if proposal.Proposed != review.Evidence.Proposed || record.Count != review.Evidence.Record.Count {
			added := struct {
				Record   books.Side   `json:"record"`
				Proposed books.Action `json:"proposed"`
			}{record, proposal.Proposed}
			t.write(`UPDATE reviews SET version = version + 1, evidence = evidence || ?::jsonb WHERE id = ? AND status = 'open'`, t.json(added), review.ID)
		}
	}
	return proposals, nil
}
