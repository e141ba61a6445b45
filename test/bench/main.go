// Command bench measures each kind of work beside its yardstick, interleaved in one run on a private PostgreSQL with
// fsync on, and prints medians and ratios. It exits with 1 if a ratio falls short.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"syscall"
)

var benchmarks = []struct {
	name string
	run  func(*bench)
}{
	{"drain", drain}, {"apply", apply}, {"collect", collect}, {"limit", limit}, {"isolation", isolation},
	{"reconcile", reconcile}, {"reconcile-growth", reconcileGrowth}, {"sweep", sweep}, {"backlog", backlog},
	{"intake", intake}, {"import", imports}, {"deliver", deliver}, {"verify", verify}, {"settlement", settlement}, {"compare", compare},
	{"lists", lists}, {"list-indexes", listIndexes},
}

func main() {
	only := flag.String("only", "", "run the benchmarks whose whole names match this expression")
	rounds := flag.Int("rounds", 3, "how often each side is measured")
	scale := flag.Float64("scale", 1, "a factor on every size")
	flag.Parse()
	chosen, err := regexp.Compile("^(" + *only + ")$")
	if err != nil {
		log.Fatal(err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	b := &bench{ctx: ctx, rounds: *rounds, scale: *scale}
	err = b.withServers(func() {
		for _, benchmark := range benchmarks {
			if *only == "" || chosen.MatchString(benchmark.name) {
				fmt.Printf("\n%s\n", benchmark.name)
				benchmark.run(b)
			}
		}
	})
	stop()
	if err != nil {
		log.Fatal(err)
	}
	if b.short {
		os.Exit(1)
	}
}

// medians measures the sides in turn, round after round, so that a change in the machine strikes all alike.
func (b *bench) medians(sides ...func() float64) []float64 { return mediansOf(b.rounds, sides...) }

func mediansOf(rounds int, sides ...func() float64) []float64 {
	samples := make([][]float64, len(sides))
	for range rounds {
		for i, side := range sides {
			samples[i] = append(samples[i], side())
		}
	}
	medians := make([]float64, len(sides))
	for i, sample := range samples {
		slices.Sort(sample)
		medians[i] = sample[len(sample)/2]
	}
	return medians
}

func (b *bench) atLeast(what string, value, bound float64) {
	b.judge(what, value, "at least", bound, value >= bound)
}
func (b *bench) atMost(what string, value, bound float64) {
	b.judge(what, value, "at most", bound, value <= bound)
}

func (b *bench) judge(what string, value float64, relation string, bound float64, holds bool) {
	verdict := "holds"
	if !holds {
		verdict, b.short = "FALLS SHORT", true
	}
	fmt.Printf("  %s: %.2f (%s %g: %s)\n", what, value, relation, bound, verdict)
}

func (b *bench) size(full int) int { return max(int(float64(full)*b.scale), 16) }
