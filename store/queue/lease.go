package queue

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// What a crash forgets of these steps only lets an attempt run twice, which every attempt must bear anyway.
const withoutWaitingForDisk = `SELECT set_config('synchronous_commit', 'off', true)`

func ignore(pgx.Rows) error { return nil }

// Lease gives a row to the task of its present generation, if the row is due and nobody else holds it. A dead row is
// always due. If it is not leased, the row is returned as it stands, or [books.ErrNotFound] for a stale task.
func (s *Store) Lease(ctx context.Context, id int64, generation int, duration time.Duration) (books.Work, bool, error) {
	leased, err := s.leases.Do(ctx, leaseRequest{id, int64(generation), duration})
	if err != nil {
		return books.Work{}, false, err
	}
	if leased != nil {
		return *leased, true, nil
	}
	work, err := store.One[books.Work](s.db.On(ctx), `SELECT `+workColumns+` FROM work WHERE id = ? AND generation = ?`, id, generation)
	return work, false, err
}

type leaseRequest struct {
	id, generation int64
	duration       time.Duration
}

// This passes over a row that is locked, which would hold up the others. Of two requests for one row it grants one.
const updateLeases = `
	UPDATE work SET claims = claims + 1, lease_until = request.until
	FROM unnest($1::bigint[], $2::bigint[], $3::timestamptz[]) WITH ORDINALITY AS request (row_id, row_generation, until)
	WHERE id = (
		SELECT id FROM work WHERE id = row_id AND generation = row_generation AND (due_at <= $4 OR dead_at IS NOT NULL)
			AND (lease_until IS NULL OR lease_until <= $4) FOR NO KEY UPDATE SKIP LOCKED)
		AND id = ANY($1)
	RETURNING ordinality, ` + workColumns

func grantLeases(tx *store.Tx, requests []leaseRequest) ([]*books.Work, error) {
	granted := make([]*books.Work, len(requests))
	tx.Queue(ignore, withoutWaitingForDisk)
	tx.Queue(func(rows pgx.Rows) error {
		var position int
		var w books.Work
		err := rows.Scan(&position, &w.ID, &w.Kind, &w.Source, &w.Subject, &w.Generation, &w.Leases, &w.DueAt, &w.Attempts,
			&w.Faults, &w.AgeFrom, &w.LeaseUntil, &w.DeadAt, &w.LastResult, &w.FailingSince)
		if err == nil {
			granted[position-1] = &w
		}
		return err
	}, updateLeases,
		store.Map(requests, func(r leaseRequest) int64 { return r.id }), store.Map(requests, func(r leaseRequest) int64 { return r.generation }),
		store.Map(requests, func(r leaseRequest) time.Time { return tx.Now.Add(r.duration) }), tx.Now)
	return granted, tx.Flush()
}

// FinishWork deletes a leased row. One that was scheduled anew meanwhile only has its lease returned.
func (s *Store) FinishWork(ctx context.Context, work books.Work) error {
	_, err := s.finished.Do(ctx, work)
	return err
}

type leaseRow struct{ ID, Leases, Generation int64 }

const leasedRows = `unnest($1::bigint[], $2::bigint[], $3::bigint[]) leased (id, claims, generation)
	WHERE work.id = ANY($1) AND (work.id, work.claims) = (leased.id, leased.claims)`

var (
	deleteFinished = store.NewStatement[leaseRow](`DELETE FROM work USING ` + leasedRows + ` AND work.generation = leased.generation`)
	returnLeases   = store.NewStatement[leaseRow](`UPDATE work SET lease_until = NULL FROM ` + leasedRows)
)

func leaseOf(work books.Work) leaseRow {
	return leaseRow{work.ID, int64(work.Leases), int64(work.Generation)}
}

func finish(tx *store.Tx, rows []books.Work) ([]struct{}, error) {
	tx.Queue(ignore, withoutWaitingForDisk)
	deleteFinished.Add(tx, store.Map(rows, leaseOf)...)
	returnLeases.Add(tx, store.Map(rows, leaseOf)...)
	return make([]struct{}, len(rows)), nil
}

// RenewLease keeps the lease of an attempt that is still running.
func (s *Store) RenewLease(ctx context.Context, work books.Work, lease time.Duration) error {
	tx := s.db.On(ctx)
	_, err := tx.Exec(`UPDATE work SET lease_until = ? WHERE id = ? AND claims = ? AND lease_until IS NOT NULL`,
		tx.Now.Add(lease), work.ID, work.Leases)
	return err
}

// Reschedule stores a leased row's new count and due time. queued says whether its task will come back for it.
func (s *Store) Reschedule(ctx context.Context, work books.Work, queued bool) (bool, error) {
	return release(s.db.On(ctx), work, `
		UPDATE work SET lease_until = NULL, due_at = ?, age_from = ?, attempts = ?, faults = ?, failing_since = ?,
			last_result = ?, queued = ?, `+store.Alive,
		work.DueAt, work.AgeFrom, work.Attempts, work.Faults, work.FailingSince, work.LastResult, queued)
}

// MarkDead makes a leased row a dead letter, and reports whether it has. A row that was given up in an outage which
// has ended meanwhile is revived instead, as the others were.
func (s *Store) MarkDead(ctx context.Context, work books.Work, inOutage bool) (bool, error) {
	return store.Change(ctx, s.db, func(tx *store.Tx) (bool, error) {
		if inOutage {
			// The lock makes the end of the outage wait, so that it finds this row dead.
			lasting, err := tx.Exec(`SELECT FROM outages WHERE source = ? FOR KEY SHARE`, work.Source)
			if err != nil {
				return false, err
			}
			if lasting == 0 {
				_, err := release(tx, work, `UPDATE work SET lease_until = NULL, `+revive, tx.Now, tx.Now)
				return false, err
			}
		}
		return release(tx, work, `
			UPDATE work SET lease_until = NULL, dead_at = ?, dead_in_outage = ?, attempts = ?, faults = ?, last_result = ?`,
			tx.Now, inOutage, work.Attempts, work.Faults, work.LastResult)
	})
}

// release runs the statement on a leased row, and reports whether the row was still this attempt's to change.
// One that was scheduled anew meanwhile only has its lease returned.
func release(tx *store.Tx, work books.Work, statement string, args ...any) (bool, error) {
	changed, err := tx.Exec(statement+` WHERE id = ? AND claims = ? AND generation = ?`,
		append(args, work.ID, work.Leases, work.Generation)...)
	if err == nil && changed == 0 {
		returnLeases.Add(tx, leaseOf(work))
		err = tx.Flush()
	}
	return changed > 0, err
}
