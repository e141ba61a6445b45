package recon

import (
	"context"

	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// MatchQuery lets a test break the matcher.
var MatchQuery = &matchQuery

// MatchStored runs the SQL matcher on what is stored of a source. Of the input it takes only what a caller chooses: the
// day, the planted rows, the references and the totalled kinds.
func (s *Store) MatchStored(ctx context.Context, source Source, input recon.MatchInput) (recon.MatchOutput, error) {
	var output recon.MatchOutput
	err := s.db.Transact(ctx, func(tx *store.Tx) error {
		c, err := newComparison(tx, source, input.Day)
		if err != nil {
			return err
		}
		c.Planted = tx.JSON(append([]recon.PlantedRow{}, input.Planted...))
		c.References, c.AtBank, c.Holding = input.References, input.AtBank, input.Holding
		if input.OnlyReferences {
			c = c.only(input.References...)
		}
		err = match(tx, c)
		if err != nil {
			return err
		}
		output, err = matchOutput(tx)
		return err
	})
	return output, err
}

func matchOutput(tx *store.Tx) (recon.MatchOutput, error) {
	findings, err := store.All[recon.DayFinding](tx, `SELECT * FROM found ORDER BY reference, movement`)
	if err != nil {
		return recon.MatchOutput{}, err
	}
	rows, err := store.All[struct {
		recon.TallyKey
		recon.Tally
	}](tx, `SELECT currency, class, rule, count, amount FROM tallies`)
	if err != nil {
		return recon.MatchOutput{}, err
	}
	tallies := map[recon.TallyKey]recon.Tally{}
	for _, row := range rows {
		tallies[row.TallyKey] = row.Tally
	}
	return recon.MatchOutput{Findings: findings, Tallies: tallies}, nil
}
