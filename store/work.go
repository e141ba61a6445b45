package store

import (
	"cmp"
	"fmt"
	"time"

	"github.com/tieout/tieout/internal/books"
)

// NextGeneration is the assignment that orphans the task which carried a row of work, so the row is no longer queued.
const NextGeneration = `generation = work.generation + 1, queued = false`

// Alive is the assignment that makes a row of work no dead letter.
const Alive = `dead_at = NULL, dead_in_outage = false`

type scheduleRow struct {
	Kind            books.WorkKind
	Source, Subject string
	DueAt, AgeFrom  time.Time
}

var scheduleWork = NewStatement[scheduleRow](`
	INSERT INTO work (kind, source, subject, due_at, age_from)
	SELECT unnest($1::text[]), unnest($2::text[]), unnest($3::text[]), unnest($4::timestamptz[]), unnest($5::timestamptz[])
	ON CONFLICT (subject, source, kind) DO UPDATE
	SET due_at = excluded.due_at, age_from = excluded.age_from, attempts = 0, faults = 0, failing_since = NULL,
		` + NextGeneration + `, ` + Alive)

var endWork = NewStatement[books.WorkKey](`
	DELETE FROM work WHERE id = ANY(ARRAY(
		SELECT (SELECT id FROM work WHERE subject = key.subject AND source = key.source AND kind = key.kind)
		FROM (SELECT unnest($1::text[]), unnest($2::text[]), unnest($3::text[])) key (kind, source, subject)))`)

// Schedule starts pieces of work afresh. One that is scheduled twice in a flush keeps its first time.
func (tx *Tx) Schedule(schedules ...books.Schedule) {
	for _, s := range schedules {
		if tx.scheduled[s.WorkKey] {
			continue
		}
		if tx.scheduled == nil {
			tx.scheduled = map[books.WorkKey]bool{}
		}
		tx.scheduled[s.WorkKey] = true
		// Work is ended before work is scheduled, whichever was asked for first.
		endWork.Add(tx)
		scheduleWork.Add(tx, scheduleRow{Kind: s.Kind, Source: s.Source, Subject: s.Subject, DueAt: s.DueAt, AgeFrom: tx.Now})
	}
}

func (tx *Tx) endWork(keys []books.WorkKey) {
	for _, key := range keys {
		if tx.scheduled[key] {
			tx.err = cmp.Or(tx.err, fmt.Errorf("two changes to the work %v in one flush", key))
		}
		endWork.Add(tx, key)
	}
}
