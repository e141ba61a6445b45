package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	largestGroup = 128
	// A group waits for the one before it, but no longer than this.
	longestGroupWait = 25 * time.Millisecond
	// While calls come in crowds of at least this size, groups leave this far apart.
	crowd, crowdGap = 3, 6 * time.Millisecond
	groupTimeout    = time.Minute
)

// Group serves the calls that arrive together with one commit, since a commit costs far more than a further row in
// it. A lone call goes at once. If a group fails, or meets a row that someone has locked, each of its calls is made
// again alone, so that one case cannot fail or delay another.
type Group[In, Out any] struct {
	// run returns a result for each input, in their order.
	run       func(*Tx, []In) ([]Out, error)
	begin     func(ctx context.Context, lockTimeout time.Duration, use func(*Tx) error) error
	lockWaits *lockWaits

	mutex  sync.Mutex
	latest *gathering[In, Out]
}

type gathering[In, Out any] struct {
	inputs []In
	// leftAt is zero while calls can join.
	leftAt     time.Time
	full, done chan struct{}
	outputs    []Out
	err        error
}

// NewTransactionGroup returns a group whose calls share a transaction.
func NewTransactionGroup[In, Out any](db *DB, run func(*Tx, []In) ([]Out, error)) *Group[In, Out] {
	return &Group[In, Out]{run: run, begin: db.transact, lockWaits: db.lockWaits}
}

// NewBatchGroup returns a group for work that takes one flush, and so needs no transaction around it. The work
// must be safe to repeat.
func NewBatchGroup[In, Out any](db *DB, run func(*Tx, []In) ([]Out, error)) *Group[In, Out] {
	begin := func(ctx context.Context, lockTimeout time.Duration, use func(*Tx) error) error {
		tx := db.On(ctx)
		tx.lockTimeout = lockTimeout
		return use(tx)
	}
	return &Group[In, Out]{run: run, begin: begin, lockWaits: db.lockWaits}
}

// Do returns the input's result, from statements that begin after the call.
func (g *Group[In, Out]) Do(ctx context.Context, input In) (none Out, err error) {
	if err := ctx.Err(); err != nil {
		return none, err
	}
	group, position := g.join(input)
	select {
	case <-ctx.Done():
		return none, ctx.Err()
	case <-group.done:
	}
	switch {
	case group.err == nil:
		return group.outputs[position], nil
	case errors.Is(group.err, errMaybeCommitted):
		return none, group.err
	}
	var outputs []Out
	err = g.lockWaits.until(ctx, g.attempt(ctx, []In{input}, &outputs))
	if err != nil {
		return none, err
	}
	return outputs[0], nil
}

func (g *Group[In, Out]) join(input In) (*gathering[In, Out], int) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if before := g.latest; before == nil || !before.leftAt.IsZero() || len(before.inputs) == largestGroup {
		g.latest = &gathering[In, Out]{full: make(chan struct{}), done: make(chan struct{})}
		go g.serve(g.latest, before)
	}
	group := g.latest
	group.inputs = append(group.inputs, input)
	if len(group.inputs) == largestGroup {
		close(group.full)
	}
	return group, len(group.inputs) - 1
}

func (g *Group[In, Out]) serve(group, before *gathering[In, Out]) {
	defer close(group.done)
	if before != nil {
		g.gather(group, before)
	}
	g.mutex.Lock()
	group.leftAt = time.Now()
	g.mutex.Unlock()
	// A rule that panics must do so in its own caller, which is told to try alone.
	defer func() {
		if panicked := recover(); panicked != nil {
			group.err = fmt.Errorf("panic: %v", panicked)
		}
	}()
	ctx, cancel := context.WithTimeout(context.Background(), groupTimeout)
	defer cancel()
	group.err = g.lockWaits.once(g.attempt(ctx, group.inputs, &group.outputs))
}

// gather waits only if there are others to wait for: the group before is still under way, or it was a crowd and has
// only just left.
func (g *Group[In, Out]) gather(group, before *gathering[In, Out]) {
	g.mutex.Lock()
	crowded, leaveAt := len(before.inputs) >= crowd, before.leftAt.Add(crowdGap)
	g.mutex.Unlock()
	select {
	case <-before.done:
	default:
		crowded = true
		select {
		case <-before.done:
		case <-group.full:
		case <-time.After(longestGroupWait):
		}
	}
	if crowded {
		select {
		case <-group.full:
		case <-time.After(time.Until(leaveAt)):
		}
	}
}

func (g *Group[In, Out]) attempt(ctx context.Context, inputs []In, outputs *[]Out) attempt {
	return func(lockTimeout time.Duration) error {
		return g.begin(ctx, lockTimeout, func(tx *Tx) (err error) {
			if *outputs, err = g.run(tx, inputs); err != nil {
				return err
			}
			return tx.Flush()
		})
	}
}

// Rounds splits the inputs' positions so that no round has two with the same key. Inputs that share a key keep their
// order. Each round is sorted by key, which is the order in which to lock.
func Rounds[In any](inputs []In, key func(In) string) (rounds [][]int) {
	keys := Map(inputs, key)
	seen := map[string]int{}
	for position, key := range keys {
		if seen[key] == len(rounds) {
			rounds = append(rounds, nil)
		}
		rounds[seen[key]] = append(rounds[seen[key]], position)
		seen[key]++
	}
	for _, round := range rounds {
		slices.SortFunc(round, func(a, b int) int { return strings.Compare(keys[a], keys[b]) })
	}
	return rounds
}
