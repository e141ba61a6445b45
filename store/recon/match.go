package recon

import (
	_ "embed"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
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
	References store.List[string]

	Zone                              string
	Cutoff, Neighbourhood             int
	Statuses                          store.List[string]
	ByID, OnOriginalDay, OnlyReported bool
	// Totalled are the kinds of entry that are compared as one sum a day.
	Totalled store.List[books.EntryKind]
	// Holding are the references of a bank's lines that hold an advance back.
	AtBank  bool
	Holding store.List[string]
	// These are JSON.
	Planted, Covered, Ran, PastGracePeriod, Rules string

	source   Source
	coverage recon.Coverage
	// again says that this is no run, and only brings the day's report up to date.
	again bool
	// closedBy ends the reviews of differences that are gone.
	closedBy books.ClosedBy
}

// lockSource lets one transaction at a time change a source's records, findings and differences.
func lockSource(tx *store.Tx, source string) error {
	_, err := tx.Exec(`SELECT pg_advisory_xact_lock(hashtext('tieout source'), hashtext(?))`, source)
	return err
}

// newComparison locks the source, and gathers the parameters of one of its days.
func newComparison(tx *store.Tx, source Source, day books.Day) (comparison, error) {
	if err := lockSource(tx, source.Name); err != nil {
		return comparison{}, err
	}
	covered, err := coverage(tx, source.Name)
	if err != nil {
		return comparison{}, err
	}
	runs, err := store.All[DayResult](tx, selectCompleteRuns+` ORDER BY day`, source.Name)
	if err != nil {
		return comparison{}, err
	}
	basis, period := source.Basis, source.Period(day)
	c := comparison{
		Source: source.Name, Day: day, From: period.From, Until: period.Until, Reach: period.Until, Start: basis.Start(), LastRun: tx.Now,
		WholeDay: true, Zone: basis.Timezone.String(), Cutoff: int(basis.Cutoff), Neighbourhood: basis.Neighbourhood(day) + 1,
		Statuses: basis.Statuses, Totalled: source.Totalled,
		// A file's ids need not be those that the gateway's answers have.
		ByID: basis.From == recon.FromAPI, OnOriginalDay: basis.CancelDay == recon.OriginalDay, OnlyReported: basis.Scope == recon.ScopeReported,
		Planted: "[]", Covered: tx.JSON(covered), PastGracePeriod: tx.JSON(covered.PastGracePeriod(basis)),
		Rules:  tx.JSON(append([]recon.IgnoreRule{}, basis.Ignore...)),
		Ran:    tx.JSON(recon.Cover(store.Map(runs, func(run DayResult) adapters.Period { return basis.Period(run.Day) }))),
		AtBank: source.Debits != nil, source: source, coverage: covered, closedBy: books.ClosedByAgreement,
	}
	if len(runs) > 0 {
		c.LastRun = slices.MaxFunc(runs, func(a, b DayResult) int { return a.FinishedAt.Compare(b.FinishedAt) }).FinishedAt.Add(-longestTransaction)
	}
	if c.OnOriginalDay {
		c.Reach = books.Latest(tx.Now, period.Until).AddDate(1, 0, 0)
	}
	if c.AtBank && len(basis.Ignore) > 0 {
		if c.Holding, err = source.Debits.Holding(tx, source.Name); err != nil {
			return comparison{}, err
		}
	}
	return c, nil
}

func coverage(tx *store.Tx, source string) (recon.Coverage, error) {
	periods, err := store.All[adapters.Period](tx, `SELECT starts_at AS "from", ends_at AS until FROM coverage WHERE source = ? ORDER BY starts_at`, source)
	return recon.Cover(periods), err
}

// only narrows a comparison to the references.
func (c comparison) only(references ...string) comparison {
	c.WholeDay, c.References, c.Until, c.Reach = false, references, c.From, c.From
	return c
}

// match fills the temporary tables found and tallies. A finding is listed if it belongs in the day's report.
func match(tx *store.Tx, c comparison) error {
	if err := matchOnce(tx, c); err != nil {
		return err
	}
	outdated, err := followGatewayRefs(tx, c)
	if err != nil || !outdated {
		return err
	}
	return matchOnce(tx, c)
}

func matchOnce(tx *store.Tx, c comparison) error {
	_, err := tx.Exec(prepareMatch)
	if err != nil {
		return err
	}
	_, err = tx.Exec(matchQuery, c)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`ANALYZE found`)
	return err
}
