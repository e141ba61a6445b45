package work

import (
	"context"
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// tendOutage tries a source that is down now and then, and hands over the rows that have reached their greatest age.
func (l *Loop) tendOutage(ctx context.Context, q *runningQueue) error {
	outage := q.Gate.Outage()
	if outage == nil {
		return nil
	}
	now := l.store.Now()
	ourTurn, err := l.store.TakeProbeTurn(ctx, outage.Source, q.Gate.probeEvery(now.Sub(outage.Since)))
	if err != nil || !ourTurn {
		return err
	}
	jobs := slices.DeleteFunc(slices.Clone(q.Jobs), func(job Job) bool { return job.Offline })
	if err := l.probe(ctx, q, jobs, *outage); err != nil || q.Gate.Outage() == nil {
		return err
	}
	for _, job := range jobs {
		rows, err := l.store.TakeExpired(ctx, q.lane(job), now.Add(-job.GiveUpAfter), mostPending)
		if err != nil {
			return err
		}
		if err := l.enqueue(ctx, q, job, rows, false); err != nil {
			return err
		}
	}
	return nil
}

// probe makes one call to the source: its checker's, or else one for a row. A key may be good for the checker's call
// and for nothing else, so a rejected key is tried with a row while there is one.
func (l *Loop) probe(ctx context.Context, q *runningQueue, jobs []Job, outage books.Outage) error {
	// The two take turns, since either may be the only one that fails.
	turn := int(q.probes.Add(1))
	byRow := q.Checker == nil || outage.Kind == adapters.KeyRejected || turn%2 == 0
	if q.Checker != nil {
		turn /= 2
	}
	if byRow {
		if sent, err := l.probeWithRow(ctx, q, jobs, turn); err != nil || sent {
			return err
		}
	}
	if q.Checker == nil {
		return l.store.ForgetIdleOutage(ctx, outage.Source, store.Map(jobs, func(job Job) string { return string(job.Kind) }))
	}
	// The gate ends the outage if the check is answered. A failure is no news.
	_ = q.Gate.check(ctx, q.Checker)
	return nil
}

// probeWithRow has the jobs take turns to go first, so that a few rows that always fail do not hide the others.
func (l *Loop) probeWithRow(ctx context.Context, q *runningQueue, jobs []Job, first int) (sent bool, err error) {
	for _, revive := range []bool{false, true} {
		for i := range jobs {
			job := jobs[(first+i)%len(jobs)]
			if revive {
				if err := l.store.ReviveForProbe(ctx, q.lane(job)); err != nil {
					return false, err
				}
			}
			rows, err := l.store.TakeProbe(ctx, q.lane(job))
			if err != nil {
				return false, err
			}
			if len(rows) > 0 {
				return true, l.enqueue(ctx, q, job, rows, true)
			}
		}
	}
	return false, nil
}
