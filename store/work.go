package store

import (
	"context"
	"slices"
	"time"

	"github.com/tieout/tieout/internal/books"
)

const workColumns = `id, kind, source, subject, generation, claims, due_at, attempts, faults, age_from, lease_until, dead_at, last_result`

// Whatever moves a row to its next generation orphans the task that carried it, so the row is no longer queued.
const nextGeneration = `generation = work.generation + 1, queued = false`

// A lease that a crash forgets only lets an attempt run twice, which every attempt must bear anyway.
const withoutWaitingForDisk = `set_config('synchronous_commit', 'off', true) = 'off'`

const alive = `dead_at = NULL, dead_in_outage = false`

func (t *tx) wake(wake books.Schedule) {
	if slices.Contains(t.woken, wake.WorkKey) {
		return
	}
	t.woken = append(t.woken, wake.WorkKey)
	t.write(`INSERT INTO work (kind, source, subject, due_at, age_from) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (subject, source, kind) DO UPDATE
		SET due_at = excluded.due_at, age_from = excluded.age_from, attempts = 0, faults = 0, `+nextGeneration+`, `+alive,
		wake.Kind, wake.Source, wake.Subject, wake.DueAt, t.now)
}

func (t *tx) end(key books.WorkKey) {
	t.write(`DELETE FROM work WHERE subject = ? AND source = ? AND kind = ?`, key.Subject, key.Source, key.Kind)
}

// StartPeriod starts a period's work unless it has been started before, by this process or any other.
func (s *Store) StartPeriod(ctx context.Context, key books.WorkKey) error {
	t := s.on(ctx)
	_, err := t.exec(`
		WITH first AS (INSERT INTO periods VALUES (?, ?, ?) ON CONFLICT DO NOTHING RETURNING *)
		INSERT INTO work (kind, source, subject, due_at, age_from) SELECT kind, source, subject, ?, ? FROM first
		ON CONFLICT DO NOTHING`, key.Kind, key.Source, key.Subject, t.now, t.now)
	return err
}

// Claim leases a row to the task of its present generation, if the row is due and nobody else holds it. A dead row
// is always due. If it is not claimed, the row is returned as it stands, or [books.ErrNotFound] for a stale task.
func (s *Store) Claim(ctx context.Context, id int64, generation int, lease time.Duration) (books.Work, bool, error) {
	work, claimed, err := s.claims.get(ctx, claim{id, int64(generation), lease})
	if err != nil || claimed {
		return work, claimed, err
	}
	work, err = one[books.Work](s.on(ctx), `SELECT `+workColumns+` FROM work WHERE id = ? AND generation = ?`, id, generation)
	return work, false, err
}

type claim struct {
	id, generation int64
	lease          time.Duration
}

// makeClaims passes over a row that is locked, which would hold up the others. Of two claims on one row it grants one.
func (s *Store) makeClaims(ctx context.Context, claims []claim) ([]numbered[books.Work], error) {
	t := s.on(ctx)
	return all[numbered[books.Work]](t, `
		UPDATE work SET claims = claims + 1, lease_until = claim.until
		FROM unnest(`+keysOf("bigint")+`, `+keysOf("bigint")+`, `+keysOf("timestamptz")+`) WITH ORDINALITY AS claim (row_id, row_generation, until)
		WHERE id = (
			SELECT id FROM work WHERE id = row_id AND generation = row_generation AND (due_at <= ? OR dead_at IS NOT NULL)
				AND (lease_until IS NULL OR lease_until <= ?) FOR NO KEY UPDATE SKIP LOCKED)
			AND `+withoutWaitingForDisk+` RETURNING ordinality, `+workColumns,
		column(claims, func(c claim) int64 { return c.id }), column(claims, func(c claim) int64 { return c.generation }),
		column(claims, func(c claim) time.Time { return t.now.Add(c.lease) }), t.now, t.now)
}

// RenewLease keeps the claim of an attempt that is still running.
func (s *Store) RenewLease(ctx context.Context, work books.Work, lease time.Duration) error {
	t := s.on(ctx)
	_, err := t.exec(`UPDATE work SET lease_until = ? WHERE id = ? AND claims = ? AND lease_until IS NOT NULL`,
		t.now.Add(lease), work.ID, work.Leases)
	return err
}

// FinishWork deletes a claimed row.
func (s *Store) FinishWork(ctx context.Context, work books.Work) error {
	_, err := s.release(ctx, work, `DELETE FROM work`)
	return err
}

// Reschedule stores a claimed row's new count and due time. queued says whether its task will come back for it.
func (s *Store) Reschedule(ctx context.Context, work books.Work, queued bool) (bool, error) {
	return s.release(ctx, work, `
		UPDATE work SET lease_until = NULL, due_at = ?, age_from = ?, attempts = ?, faults = ?, last_result = ?, queued = ?, `+alive,
		work.DueAt, work.AgeFrom, work.Attempts, work.Faults, work.LastResult, queued)
}

// Bury makes a claimed row a dead letter.
func (s *Store) Bury(ctx context.Context, work books.Work, inOutage bool) (bool, error) {
	return s.release(ctx, work, `
		UPDATE work SET lease_until = NULL, dead_at = ?, dead_in_outage = ?, attempts = ?, faults = ?, last_result = ?`,
		s.Now(), inOutage, work.Attempts, work.Faults, work.LastResult)
}

// release runs the statement on a claimed row, and reports whether the row was still this attempt's to change.
// One that was woken meanwhile only has its lease returned.
func (s *Store) release(ctx context.Context, work books.Work, statement string, args ...any) (bool, error) {
	t := s.on(ctx)
	changed, err := t.exec(statement+` WHERE id = ? AND claims = ? AND generation = ?`,
		append(args, work.ID, work.Leases, work.Generation)...)
	if err == nil && changed == 0 {
		_, err = t.exec(`UPDATE work SET lease_until = NULL WHERE id = ? AND claims = ?`, work.ID, work.Leases)
	}
	return changed > 0, err
}

// DeadLetters lists the work that was given up, oldest first.
func (s *Store) DeadLetters(ctx context.Context, page Page) ([]books.Work, error) {
	return all[books.Work](s.on(ctx), `SELECT `+workColumns+` FROM work WHERE dead_at IS NOT NULL AND id > ? ORDER BY id LIMIT ?`,
		page.After, page.Limit)
}

// RetryDeadLetter has a dead letter tried once more. Its count and age stand, so it dies again unless that settles it.
func (s *Store) RetryDeadLetter(ctx context.Context, id int64, who string) error {
	return s.transact(ctx, func(t *tx) error {
		work, err := one[books.Work](t, `UPDATE work SET due_at = ?, `+nextGeneration+`, `+alive+`
			WHERE id = ? AND dead_at IS NOT NULL RETURNING `+workColumns, t.now, id)
		t.audit(who, "dead_letter.retry", work.Subject, string(work.Kind)+" "+work.Source)
		return err
	})
}
