package store

import (
	"context"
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
	// After a group that had company, the next gathers for this long.
	busyGroupWait = 3 * time.Millisecond
	groupTimeout  = time.Minute
)

// Group serves the calls that arrive together with one commit, since a commit costs far more than a further row in
// it. A lone call goes at once. If a group fails, or meets a row that someone has locked, each of its calls is made
// again alone, so that one case cannot fail or delay another.
type Group[In, Out any] struct {
	// run returns a result for each input, in their order.
	run   func(*Tx, []In) ([]Out, error)
	begin func(context.Context, func(*Tx) error) error

	mutex  sync.Mutex
	latest *gathering[In, Out]
}

type gathering[In, Out any] struct {
	inputs     []In
	closed     bool
	full, done chan struct{}
	outputs    []Out
	err        error
}

// NewTransactionGroup returns a group whose calls share a transaction.
func NewTransactionGroup[In, Out any](db *DB, run func(*Tx, []In) ([]Out, error)) *Group[In, Out] {
	return &Group[In, Out]{run: run, begin: db.Transact}
}

// NewBatchGroup returns a group for work that takes one flush, and so needs no transaction around it.
func NewBatchGroup[In, Out any](db *DB, run func(*Tx, []In) ([]Out, error)) *Group[In, Out] {
	begin := func(ctx context.Context, use func(*Tx) error) error { return use(db.On(ctx)) }
	return &Group[In, Out]{run: run, begin: begin}
}

// Do returns the input's result, from statements that begin after the call.
func (g *Group[In, Out]) Do(ctx context.Context, input In) (none Out, err error) {
	group, position := g.join(input)
	select {
	case <-ctx.Done():
		return none, ctx.Err()
	case <-group.done:
	}
	if group.err == nil {
		return group.outputs[position], nil
	}
	outputs, err := g.try(ctx, []In{input}, false)
	if err != nil {
		return none, err
	}
	return outputs[0], nil
}

func (g *Group[In, Out]) join(input In) (*gathering[In, Out], int) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if before := g.latest; before == nil || before.closed {
		g.latest = &gathering[In, Out]{full: make(chan struct{}), done: make(chan struct{})}
		go g.serve(g.latest, before)
	}
	group := g.latest
	group.inputs = append(group.inputs, input)
	if len(group.inputs) == largestGroup {
		group.closed = true
		close(group.full)
	}
	return group, len(group.inputs) - 1
}

func (g *Group[In, Out]) serve(group, before *gathering[In, Out]) {
	defer close(group.done)
	if before != nil {
		group.gather(before)
	}
	g.mutex.Lock()
	group.closed = true
	g.mutex.Unlock()
	// A rule that panics must do so in its own caller, which is told to try alone.
	defer func() {
		if panicked := recover(); panicked != nil {
			group.err = fmt.Errorf("panic: %v", panicked)
		}
	}()
	ctx, cancel := context.WithTimeout(context.Background(), groupTimeout)
	defer cancel()
	group.outputs, group.err = g.try(ctx, group.inputs, true)
}

// gather waits while the group before is under way. With nothing under way, it does not wait.
func (group *gathering[In, Out]) gather(before *gathering[In, Out]) {
	select {
	case <-before.done:
		return
	default:
	}
	busy, longest := time.After(busyGroupWait), time.After(longestGroupWait)
	select {
	case <-before.done:
	case <-longest:
	case <-group.full:
	}
	if len(before.inputs) > 1 {
		select {
		case <-busy:
		case <-group.full:
		}
	}
}

func (g *Group[In, Out]) try(ctx context.Context, inputs []In, shared bool) (outputs []Out, err error) {
	err = g.begin(ctx, func(tx *Tx) (err error) {
		tx.impatient = shared
		if outputs, err = g.run(tx, inputs); err != nil {
			return err
		}
		return tx.Flush()
	})
	return outputs, err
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
