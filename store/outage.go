package store

import (
	"context"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Outages lists the sources that are down.
func (s *Store) Outages(ctx context.Context) ([]books.Outage, error) {
	return all[books.Outage](s.on(ctx), `SELECT source, kind, cause, since FROM outages ORDER BY source`)
}

// BeginOutage records that a source is down and says so, unless that is known. A rejected key during an outage is news.
func (s *Store) BeginOutage(ctx context.Context, source string, fault *adapters.Fault, firstProbe time.Duration) (outage books.Outage, err error) {
	err = s.transact(ctx, func(t *tx) error {
		outage, err = one[books.Outage](t, `
			INSERT INTO outages VALUES (?, ?, ?, ?, ?) ON CONFLICT (source) DO UPDATE
			SET kind = CASE WHEN excluded.kind = 'key_rejected' THEN excluded.kind ELSE outages.kind END, cause = excluded.cause
			RETURNING source, kind, cause, since`,
			source, fault.Kind, books.Printable(fault.Err.Error()), t.now, t.now.Add(firstProbe))
		if err != nil {
			return err
		}
		return t.alert(outage.Began())
	})
	return outage, err
}

// EndOutage records that a source answers again, says so, and revives the work that was given up meanwhile.
func (s *Store) EndOutage(ctx context.Context, source string) error {
	return s.transact(ctx, func(t *tx) error {
		outage, ended, err := maybe[books.Outage](t, `DELETE FROM outages WHERE source = ? RETURNING source, kind, cause, since`, source)
		if !ended {
			return err
		}
		revived, err := t.exec(`UPDATE work SET due_at = ?, age_from = ?, faults = 0, `+nextGeneration+`, `+alive+`
			WHERE source = ? AND dead_at IS NOT NULL AND dead_in_outage`, t.now, t.now, source)
		if err != nil {
			return err
		}
		return t.alert(outage.Ended(t.now, int(revived)))
	})
}

// ClaimProbe reports whether it is this caller's turn to try a source that is down, and sets the next turn.
func (s *Store) ClaimProbe(ctx context.Context, source string, nextIn time.Duration) (bool, error) {
	t := s.on(ctx)
	claimed, err := t.exec(`UPDATE outages SET probe_at = ? WHERE source = ? AND probe_at <= ?`, t.now.Add(nextIn), source, t.now)
	return claimed > 0, err
}

// ReviveForProbe brings back one row that was given up in the outage, for when no living row is left to try with.
func (s *Store) ReviveForProbe(ctx context.Context, lane Lane) error {
	t := s.on(ctx)
	_, err := t.exec(`UPDATE work SET due_at = ?, `+nextGeneration+`, `+alive+` WHERE id = (
		SELECT id FROM work WHERE kind = ? AND source = ? AND dead_at IS NOT NULL AND dead_in_outage ORDER BY dead_at LIMIT 1)`,
		t.now, lane.Kind, lane.Source)
	return err
}
