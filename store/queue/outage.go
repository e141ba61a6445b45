package queue

import (
	"context"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// Outages lists the sources that are down.
func (s *Store) Outages(ctx context.Context) ([]books.Outage, error) {
	return store.Find[books.Outage](s.db.On(ctx).Table("outages").Select("source", "kind", "cause", "since").Order("source"))
}

// HasUntried reports whether other work like this row is due that has not failed yet.
func (s *Store) HasUntried(ctx context.Context, row books.Work) (bool, error) {
	tx := s.db.On(ctx)
	return store.One[bool](tx, `SELECT EXISTS (SELECT FROM work
		WHERE kind = ? AND source = ? AND id <> ? AND dead_at IS NULL AND due_at <= ? AND failing_since IS NULL)`,
		row.Kind, row.Source, row.ID, tx.Now)
}

// BeginOutage records that a source is down and says so, unless that is known. A rejected key during an outage is news.
func (s *Store) BeginOutage(ctx context.Context, source string, fault *adapters.Fault, nextProbe time.Duration) (outage books.Outage, err error) {
	err = s.db.Transact(ctx, func(tx *store.Tx) error {
		outage, err = store.One[books.Outage](tx, `
			INSERT INTO outages (source, kind, cause, since, probe_at) VALUES (?, ?, ?, ?, ?) ON CONFLICT (source) DO UPDATE
			SET kind = CASE WHEN excluded.kind = 'key_rejected' THEN excluded.kind ELSE outages.kind END, cause = excluded.cause,
				probe_at = greatest(outages.probe_at, excluded.probe_at)
			RETURNING source, kind, cause, since`,
			source, fault.Kind, books.Printable(fault.Err.Error()), tx.Now, tx.Now.Add(nextProbe))
		if err != nil {
			return err
		}
		return tx.Alert(outage.Began())
	})
	return outage, err
}

// revive is the assignment that starts a row afresh. Both its arguments are the present time.
const revive = `due_at = ?, age_from = ?, faults = 0, ` + store.NextGeneration + `, ` + store.Alive

// EndOutage records that a source answers again, says so, and revives the work that was given up meanwhile.
func (s *Store) EndOutage(ctx context.Context, source string) error {
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		outage, ended, err := store.Optional(store.One[books.Outage](tx, `DELETE FROM outages WHERE source = ? RETURNING source, kind, cause, since`, source))
		if !ended {
			return err
		}
		revived, err := tx.Exec(`UPDATE work SET `+revive+` WHERE source = ? AND dead_at IS NOT NULL AND dead_in_outage`, tx.Now, tx.Now, source)
		if err != nil {
			return err
		}
		// The failures so far were the source's.
		_, err = tx.Exec(`UPDATE work SET failing_since = NULL WHERE id IN (
			SELECT id FROM work WHERE source = ? AND failing_since IS NOT NULL FOR UPDATE SKIP LOCKED)`, source)
		if err != nil {
			return err
		}
		return tx.Alert(outage.Ended(tx.Now, int(revived)))
	})
}

// ForgetIdleOutage ends an outage that holds no work of these kinds back, and so has nothing to be tried with. It
// announces nothing, since the source has not answered.
func (s *Store) ForgetIdleOutage(ctx context.Context, source string, kinds store.List[string]) error {
	_, err := s.db.On(ctx).Exec(`DELETE FROM outages WHERE source = ? AND NOT EXISTS (
		SELECT FROM work WHERE source = outages.source AND kind = ANY(?) AND (dead_at IS NULL OR dead_in_outage))`, source, kinds)
	return err
}

// TakeProbeTurn reports whether it is this caller's turn to try a source that is down, and sets the next turn.
func (s *Store) TakeProbeTurn(ctx context.Context, source string, nextIn time.Duration) (bool, error) {
	tx := s.db.On(ctx)
	claimed, err := tx.Exec(`UPDATE outages SET probe_at = ? WHERE source = ? AND probe_at <= ?`, tx.Now.Add(nextIn), source, tx.Now)
	return claimed > 0, err
}

// ReviveForProbe brings back one row that was given up in the outage, for when no living row is left to try with.
func (s *Store) ReviveForProbe(ctx context.Context, lane Lane) error {
	tx := s.db.On(ctx)
	_, err := tx.Exec(`UPDATE work SET due_at = ?, `+store.NextGeneration+`, `+store.Alive+` WHERE id = (
		SELECT id FROM work WHERE kind = ? AND source = ? AND dead_at IS NOT NULL AND dead_in_outage ORDER BY dead_at LIMIT 1)`,
		tx.Now, lane.Kind, lane.Source)
	return err
}
