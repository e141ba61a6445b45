package store

import (
	"context"
	"sync"
	"time"
)

const (
	// A statement leaves when it has this many keys, which is also the default concurrency of a queue. With fewer it
	// keeps a gap to the statement before it.
	fullGathering   = 8
	gatheringGap    = 20 * time.Millisecond
	gatheredTimeout = time.Minute
)

// gatherer serves the calls that arrive close together with one statement, since a small statement costs far more
// than a further row in it. A call after a quiet spell waits only a millisecond for others.
type gatherer[Key, Row any] struct {
	// query returns at most one row for each key.
	query func(context.Context, []Key) ([]numbered[Row], error)

	mutex  sync.Mutex
	open   *gathering[Key, Row]
	nextAt time.Time
}

type gathering[Key, Row any] struct {
	keys   []Key
	timer  *time.Timer
	served chan struct{}
	rows   []numbered[Row]
	err    error
}

// get returns the key's row, if it has one, from a statement that begins after the call.
func (g *gatherer[Key, Row]) get(ctx context.Context, key Key) (row Row, found bool, err error) {
	g.mutex.Lock()
	if g.open == nil {
		g.open = &gathering[Key, Row]{served: make(chan struct{})}
		g.open.timer = time.AfterFunc(max(time.Until(g.nextAt), time.Millisecond), g.serve)
	}
	batch := g.open
	batch.keys = append(batch.keys, key)
	position := len(batch.keys)
	if position == fullGathering && batch.timer.Stop() {
		go g.serve()
	}
	g.mutex.Unlock()

	select {
	case <-ctx.Done():
		return row, false, ctx.Err()
	case <-batch.served:
	}
	for _, candidate := range batch.rows {
		if candidate.Ordinality == position {
			return candidate.Row, true, nil
		}
	}
	return row, false, batch.err
}

func (g *gatherer[Key, Row]) serve() {
	g.mutex.Lock()
	batch := g.open
	g.open, g.nextAt = nil, time.Now().Add(gatheringGap)
	g.mutex.Unlock()

	ctx, cancel := context.WithTimeout(context.Background(), gatheredTimeout)
	defer cancel()
	batch.rows, batch.err = g.query(ctx, batch.keys)
	close(batch.served)
}

// keysOf is the placeholder for a gathering's keys. It hides their number from the planner, which would otherwise plan
// the statement anew each time.
func keysOf(sqlType string) string { return `(SELECT ?::` + sqlType + `[])` }
