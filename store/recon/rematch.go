package recon

import (
	"context"
	_ "embed"
	"slices"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

const (
	// Decisions that follow each other faster than this share one matching.
	rematchAfter = 250 * time.Millisecond
	// A transaction matches this many other days again, and leaves the rest to workers.
	mostRematchedAtOnce = 8
)

//go:embed outdated.sql
var selectOutdated string

// Rematch brings a day's report up to date from its stored record. It is no run: it fetches nothing, completes no
// day, and clears no withdrawal of its doubt.
func (s *Store) Rematch(ctx context.Context, name string, day books.Day) error {
	source, err := s.source(name)
	if err != nil {
		return err
	}
	return s.db.Transact(store.Lengthy(ctx), func(tx *store.Tx) error { return rematch(tx, source, day) })
}

func rematch(tx *store.Tx, source Source, day books.Day) error {
	c, err := newComparison(tx, source, day)
	if err != nil {
		return err
	}
	earlier, ran, err := store.Optional(latestReport(tx, source.Name, day))
	if err != nil || !ran || earlier.Result == recon.Incomplete || day < source.Since {
		return err
	}
	c.again = true
	report, err := compare(tx, c, recon.Report{Source: source.Name, Day: day, Basis: source.Basis, TrustedEmpty: earlier.TrustedEmpty})
	if err != nil {
		return err
	}
	if report.Result == recon.Incomplete {
		_, err := saveIncomplete(tx, report)
		return err
	}
	changes, err := concludeWithRules(tx, c, &report)
	if err != nil {
		return err
	}
	// On a day with more differences than reviews, each decision makes room for one that has been announced already.
	news := len(changes.news) > 0 && report.DifferenceCount < mostReviews
	if news {
		_, err := tx.Exec(`INSERT INTO unlisted_differences (source, reference, movement)
			SELECT source, reference, movement FROM found WHERE class = 'difference' AND reference = ANY(?) ON CONFLICT DO NOTHING`, changes.opened)
		if err != nil {
			return err
		}
	}
	if _, err := saveReport(tx, report, byRematch, news || len(report.BasisChanges) > 0); err != nil {
		return err
	}
	others, err := daysListing(tx, source.Name, changes.altered...)
	scheduleRematch(tx, source.Name, without(others, day))
	return err
}

// rematchDays matches the latest of the days again in this transaction, which overwrites the table found.
func rematchDays(tx *store.Tx, source Source, days []books.Day) error {
	days = slices.Compact(slices.Sorted(slices.Values(days)))
	later := max(0, len(days)-mostRematchedAtOnce)
	for _, day := range days[later:] {
		if err := rematch(tx, source, day); err != nil {
			return err
		}
	}
	scheduleRematch(tx, source.Name, days[:later])
	return nil
}

func scheduleRematch(tx *store.Tx, source string, days []books.Day) {
	for _, day := range days {
		key := books.WorkKey{Kind: books.RematchWork, Source: source, Subject: string(day)}
		tx.Schedule(books.Schedule{WorkKey: key, DueAt: tx.Now.Add(rematchAfter)})
	}
}

func without(days []books.Day, day books.Day) []books.Day {
	return slices.DeleteFunc(days, func(other books.Day) bool { return other == day })
}

// daysListing returns the days whose reports have any of the references.
func daysListing(tx *store.Tx, source string, references ...string) ([]books.Day, error) {
	return store.All[books.Day](tx, `SELECT DISTINCT day FROM unnest(?::text[]) named (reference), LATERAL (
		SELECT day FROM findings WHERE reference = named.reference COLLATE "C" AND source = ? OFFSET 0) f`, store.List[string](references), source)
}

// outdatedDays returns the days whose reports have any of the references, or disagree with the table found.
func outdatedDays(tx *store.Tx, c comparison, references ...string) ([]books.Day, error) {
	listing, err := daysListing(tx, c.Source, references...)
	if err != nil {
		return nil, err
	}
	disagreeing, err := store.All[books.Day](tx, selectOutdated, c)
	if err != nil {
		return nil, err
	}
	return append(listing, disagreeing...), nil
}

// Rematching wraps the carrier of a case's own reviews, so that a decision also has the days that list the case
// matched again.
func (s *Store) Rematching(carrier store.Carrier) store.Carrier {
	return func(tx *store.Tx, review books.Review) (store.CarryOut, error) {
		carryOut, err := carrier(tx, review)
		if _, reconciled := s.sources[review.Source]; err != nil || carryOut == nil || !reconciled {
			return carryOut, err
		}
		return func(review books.Review, decision books.Decision) error {
			if err := carryOut(review, decision); err != nil || decision.Action == books.AskAgain {
				return err
			}
			days, err := store.All[books.Day](tx, `SELECT day FROM findings WHERE reference = ? AND source = ?
				UNION SELECT day FROM reconciliations
				WHERE source = ? AND jsonb_contains(report->'handed_over', jsonb_build_array(jsonb_build_object('review_id', ?::bigint)))`,
				review.Reference, review.Source, review.Source, review.ID)
			scheduleRematch(tx, review.Source, days)
			return err
		}, nil
	}
}

// RunAgain has a worker run a day, with a new fetch if its source has an API.
func (s *Store) RunAgain(ctx context.Context, name string, day books.Day, who string) error {
	source, err := s.source(name)
	if err != nil {
		return err
	}
	if !source.CanRun(day, s.Now()) {
		return books.Invalid("date", "%s has not ended, or is before since", day)
	}
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		scheduleRun(tx, name, day)
		tx.Audit(who, "reconciliation.run", name, string(day))
		return nil
	})
}

func scheduleRun(tx *store.Tx, source string, day books.Day) {
	tx.Schedule(books.Schedule{WorkKey: books.WorkKey{Kind: books.ReconcileWork, Source: source, Subject: string(day)}, DueAt: tx.Now})
}

// IsWaiting reports whether a day waits for a worker to run it or to match it again.
func (s *Store) IsWaiting(ctx context.Context, source string, day books.Day) (bool, error) {
	return store.One[bool](s.db.On(ctx), `SELECT EXISTS (SELECT FROM work WHERE subject = ? AND source = ? AND kind IN (?, ?) AND dead_at IS NULL)`,
		string(day), source, books.ReconcileWork, books.RematchWork)
}
