package queue

import (
	"context"
	"slices"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// Lane is the work of one kind for one source.
type Lane struct {
	Kind   books.WorkKind
	Source string
}

const waitingInLane = `kind = ? AND source = ? AND NOT queued AND dead_at IS NULL AND due_at <= ?
	AND (lease_until IS NULL OR lease_until <= ?)`

// DueLanes returns those of the lanes that have work due and not queued.
func (s *Store) DueLanes(ctx context.Context, lanes []Lane) ([]Lane, error) {
	var kinds, sources store.List[string]
	for _, lane := range lanes {
		kinds, sources = append(kinds, string(lane.Kind)), append(sources, lane.Source)
	}
	tx := s.db.On(ctx)
	return store.All[Lane](tx, `
		SELECT * FROM unnest(?::text[], ?::text[]) AS lane (kind, source)
		WHERE (SELECT min(due_at) FROM work WHERE kind = lane.kind AND source = lane.source AND NOT queued AND dead_at IS NULL) <= ?`,
		kinds, sources, tx.Now)
}

// TakeDue marks a lane's longest due rows as queued, each under a new generation, for the caller to enqueue.
func (s *Store) TakeDue(ctx context.Context, lane Lane, limit int) ([]books.Work, error) {
	return s.take(ctx, lane, `ORDER BY due_at LIMIT ?`, limit)
}

// TakeExpired is TakeDue for rows whose age is counted from before a moment.
func (s *Store) TakeExpired(ctx context.Context, lane Lane, before time.Time, limit int) ([]books.Work, error) {
	return s.take(ctx, lane, `AND age_from <= ? LIMIT ?`, before, limit)
}

// TakeProbe is TakeDue for one row with which to try a source that is down. It prefers the newest of the rows that
// have failed least, since the fault may lie with the rows that began the outage.
func (s *Store) TakeProbe(ctx context.Context, lane Lane) ([]books.Work, error) {
	now := s.db.Now()
	return s.take(ctx, lane, `AND id = (
		SELECT id FROM (SELECT id, faults FROM work WHERE `+waitingInLane+` ORDER BY due_at DESC LIMIT 1000) AS newest
		ORDER BY faults, id DESC LIMIT 1)`, lane.Kind, lane.Source, now, now)
}

func (s *Store) take(ctx context.Context, lane Lane, selection string, args ...any) ([]books.Work, error) {
	tx := s.db.On(ctx)
	return store.All[books.Work](tx, `
		WITH taken AS (
			UPDATE work SET queued = true, generation = generation + 1
			WHERE id = ANY(ARRAY(SELECT id FROM work WHERE `+waitingInLane+` `+selection+` FOR UPDATE SKIP LOCKED))
			RETURNING id, kind, source, subject, generation, due_at)
		SELECT * FROM taken ORDER BY due_at, id`, append([]any{lane.Kind, lane.Source, tx.Now, tx.Now}, args...)...)
}

// Overdue lists the queued rows that were due before a moment and that no attempt holds.
func (s *Store) Overdue(ctx context.Context, before time.Time, limit int) ([]books.Work, error) {
	tx := s.db.On(ctx)
	return store.All[books.Work](tx, `SELECT `+workColumns+` FROM work
		WHERE queued AND dead_at IS NULL AND (lease_until IS NULL AND due_at <= ? OR lease_until <= ?) AND due_at <= ?
		ORDER BY due_at LIMIT ?`, before, tx.Now, tx.Now, limit)
}

// Orphan gives up on the tasks that carry these rows, so that the rows are enqueued anew. It passes over a row that
// has moved on since it was read.
func (s *Store) Orphan(ctx context.Context, rows []books.Work) error {
	ids, generations := tickets(rows)
	tx := s.db.On(ctx)
	_, err := tx.Exec(`
		UPDATE work SET lease_until = NULL, `+store.NextGeneration+` WHERE id IN (
			SELECT id FROM work JOIN unnest(?::bigint[], ?::bigint[]) AS lost (id, generation) USING (id, generation)
			WHERE dead_at IS NULL AND (lease_until IS NULL OR lease_until <= ?) FOR UPDATE OF work SKIP LOCKED)`,
		ids, generations, tx.Now)
	return err
}

// Superseded returns those of the rows that are gone or have moved to another generation.
func (s *Store) Superseded(ctx context.Context, rows []books.Work) ([]books.Work, error) {
	ids, _ := tickets(rows)
	current, err := store.All[books.Work](s.db.On(ctx), `SELECT id, generation FROM work WHERE id = ANY(?)`, ids)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(slices.Clone(rows), func(row books.Work) bool {
		return slices.ContainsFunc(current, func(c books.Work) bool { return c.ID == row.ID && c.Generation == row.Generation })
	}), nil
}

func tickets(rows []books.Work) (ids, generations store.List[int64]) {
	for _, row := range rows {
		ids, generations = append(ids, row.ID), append(generations, int64(row.Generation))
	}
	return ids, generations
}

// LaneBacklog is a lane's work that is due.
type LaneBacklog struct {
	Lane
	Due    int
	Oldest time.Time
}

// Backlogs counts the living work that was due before a moment.
func (s *Store) Backlogs(ctx context.Context, before time.Time) ([]LaneBacklog, error) {
	return store.All[LaneBacklog](s.db.On(ctx), `
		SELECT kind, source, count(*) AS due, min(due_at) AS oldest FROM work
		WHERE dead_at IS NULL AND due_at <= ? GROUP BY kind, source`, before)
}
