// Command drill runs tieout's real processes under faults, and has a referee compare the simulators' books with ours.
// docs/drill.md is its manual.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/tieout/tieout/test/drill/referee"
)

// The load must be large enough to hold every sort of case.
const fewestCases = 200

// errRed says that the drill ran to its end and found a promise broken.
var errRed = errors.New("the drill is red")

type options struct {
	seed          uint64
	cases, faults int
	// patience is how long the drill waits while nothing moves.
	patience time.Duration
	mutants  bool
	// only names the one part or mutant to run.
	only string
	keep bool
}

func main() {
	var o options
	flag.Uint64Var(&o.seed, "seed", rand.Uint64N(1_000_000), "seed of the load and the faults")
	flag.IntVar(&o.cases, "cases", 1000, "number of payments and advances")
	flag.IntVar(&o.faults, "faults", len(faults), "number of faults")
	flag.DurationVar(&o.patience, "patience", 2*time.Minute, "how long to wait while nothing moves")
	flag.BoolVar(&o.mutants, "mutants", false, "run against broken builds, and require the referee to catch each")
	flag.StringVar(&o.only, "only", "", "run one part (storm, office or scenes), or one mutant")
	flag.BoolVar(&o.keep, "keep", false, "keep the logs and data of a green run too")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	err := run(ctx, o)
	stop()
	if err == nil {
		return
	}
	fmt.Fprintf(os.Stderr, "drill: %v (seed %d)\n", err, o.seed)
	if errors.Is(err, errRed) {
		os.Exit(1)
	}
	os.Exit(2)
}

func run(ctx context.Context, o options) (err error) {
	if o.cases < fewestCases || o.faults < 1 || o.faults > o.cases/10 {
		return fmt.Errorf("it takes at least %d cases, and from one fault to one for every ten cases", fewestCases)
	}
	dir, err := os.MkdirTemp("", "tieout-drill-")
	if err != nil {
		return err
	}
	defer func() {
		if o.keep || err != nil && ctx.Err() == nil {
			progress("logs and data are kept in %s", dir)
		} else {
			err = errors.Join(err, os.RemoveAll(dir))
		}
	}()
	fmt.Printf("seed %d, %d cases, %d faults\n", o.seed, o.cases, o.faults)
	if o.mutants {
		return runMutants(ctx, o, dir)
	}
	return runParts(ctx, o, dir)
}

// part is a piece of the drill that has a system of its own.
type part struct {
	name string
	run  runPart
}

type runPart func(ctx context.Context, o options, programs programs, dir string) (referee.Verdict, error)

var parts = []part{{"storm", runStorm}, {"office", runOffice}, {"scenes", runScenes}}

func (o options) skips(name string) bool { return o.only != "" && o.only != name }

func runParts(ctx context.Context, o options, dir string) error {
	chosen := slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return o.skips(p.name) })
	if len(chosen) == 0 {
		return fmt.Errorf("no part is named %q", o.only)
	}
	programs, err := build(ctx, dir)
	if err != nil {
		return err
	}
	started := time.Now()
	for _, p := range chosen {
		verdict, err := p.run(ctx, o, programs, dir)
		if err != nil {
			return err
		}
		if len(verdict.Breaches) > 0 {
			return errRed
		}
	}
	fmt.Printf("green in %s (seed %d)\n", time.Since(started).Round(time.Second), o.seed)
	return nil
}

func progress(format string, args ...any) {
	fmt.Fprintln(os.Stderr, time.Now().Format(time.TimeOnly), fmt.Sprintf(format, args...))
}
