package recon

import (
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// proposeDecisions adds to each case that was handed over what the record says of it.
func proposeDecisions(tx *store.Tx, c comparison) ([]recon.HandedOver, error) {
	reviews, err := store.FindReviews(tx.Reviews().
		Where("source = ? AND status = 'open' AND kind IN (?, ?)", c.Source, books.UnresolvedPayment, books.UnresolvedWithdrawal).
		Where("(evidence->'ours'->>'at')::timestamptz < ?", c.Until).Order("id").Limit(mostReviews))
	if err != nil {
		return nil, err
	}
	unexplained, err := tx.UnexplainedCredits(c.Source)
	if err != nil {
		return nil, err
	}
	var proposals []recon.HandedOver
	for _, review := range reviews {
		line, found, err := store.Optional(store.One[recon.Finding](tx, `SELECT amount AS outside_amount, currency AS outside_currency, occurred_at AS outside_at, status,
			count(*) OVER () AS outside_count FROM records WHERE source = ? AND amount > 0 AND NOT void AND kind = ''
				AND reference = ANY(ARRAY(SELECT record FROM pairings WHERE source = ? AND reference = ?) || ?::text) ORDER BY occurred_at LIMIT 1`,
			c.Source, c.Source, review.Reference, review.Reference))
		if err != nil {
			return nil, err
		}
		underWay, err := store.One[bool](tx, `SELECT EXISTS (SELECT FROM records WHERE source = ? AND reference = ? AND pending)`,
			c.Source, review.Reference)
		if err != nil {
			return nil, err
		}
		_, record := line.Sides()
		day := c.source.Day(review.Evidence.Ours.At)
		possible := adapters.Period{From: c.source.Period(day).From, Until: c.source.Period(c.source.LastAwaited(day)).Until}
		proposal := recon.Propose(review, record,
			!found && !underWay && !c.source.DailySum && c.coverage.Covers(possible) && !slices.ContainsFunc(unexplained, possible.Contains))
		proposals = append(proposals, proposal)
		if proposal.Proposed != review.Evidence.Proposed || record.Count != review.Evidence.Record.Count {
			added := struct {
				Record   books.Side   `json:"record"`
				Proposed books.Action `json:"proposed"`
			}{record, proposal.Proposed}
			_, err := tx.Exec(`UPDATE reviews SET version = version + 1, evidence = evidence || ?::jsonb WHERE id = ? AND status = 'open'`, tx.JSON(added), review.ID)
			if err != nil {
				return nil, err
			}
		}
	}
	return proposals, nil
}
