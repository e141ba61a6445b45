package store

import (
	_ "embed"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// The stages of matching. Each is a part of one WITH clause, and reads the stages before it. recon.Match has the same
// stages in plain Go, and a property test holds these to it.
var (
	//go:embed match/1_lines.sql
	linesStage string
	//go:embed match/2_candidates.sql
	candidatesStage string
	//go:embed match/3_pairs.sql
	pairsStage string
	//go:embed match/4_remainders.sql
	remaindersStage string
	//go:embed match/5_classes.sql
	classesStage string
	//go:embed match/6_results.sql
	resultsStage string
)

var (
	//go:embed match/prepare.sql
	prepareMatch string
	//go:embed match/credits.sql
	selectCredits string
)

// matchQuery is one statement, so that the totals and the findings see one moment of the database.
var matchQuery = "WITH " + strings.Join([]string{
	linesStage, candidatesStage, pairsStage, remaindersStage, classesStage, resultsStage,
}, ",\n")

var creditsQuery = "WITH " + linesStage + selectCredits

// An entry can be committed this long after the time that it carries, as in a large import.
const longestTransaction = time.Hour

// comparison is the parameters of the SQL in match/.
type comparison struct {
	Source      string
	Day         books.Day
	From, Until time.Time
	// Reach is the end of the times at which a line that counts on the day can have occurred.
	Reach time.Time
	Start time.Time
	// LastRun is a little before the source's latest run was made.
	LastRun time.Time
	// WholeDay is false if only the References are to be looked at.
	WholeDay   bool
	References list[string]

	Zone                              string
	Cutoff, Neighbourhood             int
	Statuses                          list[string]
	ByID, OnOriginalDay, OnlyReported bool
	// Totalled are the kinds of entry that are compared as one sum a day.
	Totalled list[books.EntryKind]
	// These are JSON.
	Planted, Covered, Ran, PastGracePeriod, Rules string

	basis    recon.Basis
	coverage recon.Coverage
}

// lockSource lets one transaction at a time change a source's records, findings and differences.
func (t *tx) lockSource(source string) error {
	_, err := t.exec(`SELECT pg_advisory_xact_lock(hashtext('tieout source'), hashtext(?))`, source)
	return err
}

func (s *Store) comparison(t *tx, source string, day books.Day) (comparison, error) {
	basis, configured := s.config.Bases[source]
	if !configured {
		return comparison{}, books.Conflict("source", "%s has no reconcile section in the configuration", source)
	}
	if err := t.lockSource(source); err != nil {
		return comparison{}, err
	}
	coverage, err := t.coverage(source)
	period := basis.Period(day)
	c := comparison{
		Source: source, Day: day, From: period.From, Until: period.Until, Reach: period.Until, Start: basis.Start(), WholeDay: true,
		Zone: basis.Timezone.String(), Cutoff: int(basis.Cutoff), Neighbourhood: basis.Neighbourhood(day) + 1, Statuses: basis.Statuses,
		// A file's ids need not be those that the gateway's answers have.
		ByID: basis.From == recon.FromAPI, OnOriginalDay: basis.CancelDay == recon.OriginalDay, OnlyReported: basis.Scope == recon.ScopeReported,
		Planted: "[]", Covered: t.json(coverage), PastGracePeriod: t.json(coverage.PastGracePeriod(basis)), Rules: t.json(append([]recon.IgnoreRule{}, basis.Ignore...)),
		basis: basis, coverage: coverage,
	}
	runs, runsErr := all[DayResult](t, `SELECT day, finished_at FROM reconciliations WHERE source = ? AND result <> 'incomplete' ORDER BY day`, source)
	c.Ran = t.json(recon.Cover(column(runs, func(run DayResult) adapters.Period { return basis.Period(run.Day) })))
	if c.LastRun = t.now; len(runs) > 0 {
		c.LastRun = slices.MaxFunc(runs, func(a, b DayResult) int { return a.FinishedAt.Compare(b.FinishedAt) }).FinishedAt.Add(-longestTransaction)
	}
	if c.OnOriginalDay {
		c.Reach = books.Latest(t.now, period.Until).AddDate(1, 0, 0)
	}
	if _, isBank := s.config.Collection.Banks[source]; isBank {
		c.Totalled = list[books.EntryKind]{books.OldBatchEntry}
	}
	if basis.DailySum {
		c.Totalled = append(c.Totalled, books.CollectionEntry, books.CollectionReversalEntry)
	}
	return c, errors.Join(err, runsErr)
}

func (t *tx) coverage(source string) (recon.Coverage, error) {
	periods, err := all[adapters.Period](t, `SELECT starts_at AS "from", ends_at AS until FROM coverage WHERE source = ? ORDER BY starts_at`, source)
	return recon.Cover(periods), err
}

// only narrows a comparison to the references.
func (c comparison) only(references ...string) comparison {
	c.WholeDay, c.References, c.Until, c.Reach = false, references, c.From, c.From
	return c
}

// match fills the temporary tables found and tallies. A finding is listed if it belongs in the day's report.
func (t *tx) match(c comparison) error {
	_, err := t.exec(prepareMatch)
	if err != nil {
		return err
	}
	_, err = t.exec(matchQuery, c)
	if err != nil {
		return err
	}
	_, err = t.exec(`ANALYZE found`)
	return err
}

// assignTotals pairs the credits that name no case with the totals of the days that are compared by total. It looks
// ahead as far as the day's own total may be posted.
func (t *tx) assignTotals(c *comparison) error {
	for day := c.Day; len(c.Totalled) > 0 && day <= c.basis.LastAwaited(c.Day); day = day.Add(1) {
		period := c.basis.Period(day)
		t.write(`DELETE FROM pairings WHERE source = ? AND NOT by_person
			AND record IN (SELECT reference FROM records WHERE source = ? AND occurred_at >= ? AND occurred_at < ?)`,
			c.Source, c.Source, period.From, period.Until)
		open, err := t.uncreditedTotals(*c, day)
		if err != nil {
			return err
		}
		if len(open) == 0 {
			continue
		}
		credits, err := t.unassignedCredits(*c, period)
		if err != nil {
			return err
		}
		var records, totals, exact list[string]
		for _, credit := range recon.AssignCredits(credits, open) {
			records, totals = append(records, credit.Reference), append(totals, recon.TotalReference(credit.Total.Day))
			if credit.Amount == credit.Total.Amount {
				exact = append(exact, recon.TotalReference(credit.Total.Day))
			}
		}
		// A credit that was only held against an earlier day's total, for want of a better one, now stands alone.
		displaced, err := all[string](t, `DELETE FROM pairings WHERE source = ? AND NOT by_person AND reference = ANY(?) RETURNING record`, c.Source, exact)
		if err != nil {
			return err
		}
		c.References = append(c.References, displaced...)
		_, err = t.exec(`INSERT INTO pairings (source, record, movement, reference, by_person)
			SELECT ?, unnest(?::text[]), 'in', unnest(?::text[]), false`, c.Source, records, totals)
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *tx) unassignedCredits(c comparison, period adapters.Period) ([]recon.Credit, error) {
	c.From, c.Until, c.Planted = period.From, period.Until, "[]"
	return all[recon.Credit](t, creditsQuery, c)
}

func (t *tx) uncreditedTotals(c comparison, credited books.Day) (open []recon.DayTotal, err error) {
	for day := max(credited.Add(-c.basis.Neighbourhood(credited)), c.basis.Since); day <= credited; day = day.Add(1) {
		period := c.basis.Period(day)
		sums, err := one[struct{ Booked, Credited int64 }](t, `SELECT coalesce(sum(amount), 0) AS booked,
				(SELECT coalesce(sum(amount), 0) FROM pairings p, LATERAL (
					SELECT amount FROM records WHERE source = p.source AND reference = p.record OFFSET 0) r
					WHERE p.source = ? AND p.reference = ?) AS credited
			FROM journal WHERE account = 'bank' AND holder = ? AND occurred_at >= ? AND occurred_at < ? AND kind = ANY(?) AND reference NOT LIKE 'row:%'`,
			c.Source, recon.TotalReference(day), c.Source, period.From, period.Until, c.Totalled)
		if err != nil {
			return nil, err
		}
		if sums.Booked != 0 && (day == credited || sums.Credited < sums.Booked) {
			open = append(open, recon.DayTotal{Day: day, Amount: sums.Booked})
		}
	}
	return open, nil
}
