package store

import (
	"context"

	"github.com/tieout/tieout/internal/books/recon"
)

// MatchQuery lets a test break the matcher.
var MatchQuery = &matchQuery

// MatchStored runs the SQL matcher on what is stored of a source. Of the input it takes only what a caller chooses: the
// day, the planted rows, the references and the totalled kinds.
func (s *Store) MatchStored(ctx context.Context, source string, input recon.MatchInput) (recon.MatchOutput, error) {
	var output recon.MatchOutput
	err := s.transact(ctx, func(t *tx) error {
		c, err := s.comparison(t, source, input.Day)
		if err != nil {
			return err
		}
		c.Planted = t.json(append([]recon.PlantedRow{}, input.Planted...))
		c.References = input.References
		c.Totalled = input.Totalled
		if input.OnlyReferences {
			c = c.only(input.References...)
		}
		err = t.match(c)
		if err != nil {
			return err
		}
		output, err = t.matchOutput()
		return err
	})
	return output, err
}

func (t *tx) matchOutput() (recon.MatchOutput, error) {
	findings, err := all[recon.DayFinding](t, `SELECT * FROM found ORDER BY reference, movement`)
	if err != nil {
		return recon.MatchOutput{}, err
	}
	rows, err := all[struct {
		recon.TallyKey
		recon.Tally
	}](t, `SELECT currency, class, rule, count, amount FROM tallies`)
	if err != nil {
		return recon.MatchOutput{}, err
	}
	tallies := map[recon.TallyKey]recon.Tally{}
	for _, row := range rows {
		tallies[row.TallyKey] = row.Tally
	}
	return recon.MatchOutput{Findings: findings, Tallies: tallies}, nil
}
