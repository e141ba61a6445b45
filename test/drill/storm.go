package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/drill/referee"
)

// Each use of the seed draws from a stream of its own, so that the timing of one cannot change another.
const (
	loadStream = iota
	faultStream
	providerStream
	officeStream
	// Each operator has a stream, from this one on.
	operatorStream
)

// storm is the main part of the drill: a load, in rounds, with a fault in each.
type storm struct {
	load
	struck, caught tally
	// planTook is how long the last `tieout collect` took.
	planTook time.Duration
}

func runStorm(ctx context.Context, o options, programs programs, dir string) (referee.Verdict, error) {
	advances := o.cases * 2 / 5
	s := &storm{struck: tally{}, caught: tally{}, load: load{
		stage: newStage(ctx, o, programs, filepath.Join(dir, "storm")), random: rand.New(rand.NewPCG(o.seed, loadStream)), sellers: advances / 4,
	}}
	s.outside = s.makeUnreliable(rand.New(rand.NewPCG(o.seed, providerStream)))
	s.do(func() error { s.open(); return nil })

	random := rand.New(rand.NewPCG(o.seed, faultStream))
	for round, fault := range deal(random, o.faults) {
		share := func(total int) int { return total*(round+1)/o.faults - total*round/o.faults }
		s.do(func() error {
			progress("fault %d of %d, after %d cases: %s", round+1, o.faults, len(s.payments)+len(s.advances), fault.name)
			s.round(fault, random, share(o.cases-advances), share(advances))
			return nil
		})
	}
	s.background.Wait()
	mishaps := s.outside.end()

	var verdict referee.Verdict
	s.do(func() error { verdict = s.judge(s.closeTheDay()); return nil })
	if err := s.close(); err != nil {
		return verdict, err
	}
	fmt.Printf("\nFaults\n%s%s\nRequests that the outside mishandled\n%s\nCases\n%s\nReferee\n%s\n",
		s.struck, s.caught, mishaps, tally(verdict.Counts), verdict)
	return verdict, nil
}

// open loads the sellers and yesterday's payments, and starts the workers and schedulers. Yesterday's reconciliations
// come due one by one among the first faults.
func (s *storm) open() {
	s.installHook()
	inParallel(append(repeat(s.sellers, s.seller), s.history()...))
	var layers []string
	for index, source := range sources {
		layers = append(layers, s.reconciled(source, "at", time.Now().Add(time.Duration(index+1)*2*time.Second)))
	}
	s.configure(layers...)
	s.start(s.workers...)
	s.start(s.schedulers...)
}

func (s *storm) round(f fault, random *rand.Rand, payments, advances int) {
	// Were the load to run far ahead of the workers, most cases would be carried out after the last fault.
	const mostBehind, longestCatchUp = 500, 10 * time.Second
	s.watch(longestCatchUp, unfinished+` AND due_at <= now()`, func(count int) bool { return count <= mostBehind })

	grants, payouts := s.advancesWithPayouts(advances)
	inParallel(grants)
	steps := repeat(payments, s.payment)
	var producing sync.WaitGroup
	s.inject(f, random, func() <-chan struct{} {
		planned := make(chan struct{})
		run := collectionRun{planned: planned, planTakes: s.planTook, walletLocked: f.aim == "wallet"}
		for _, p := range payouts {
			s.background.Go(func() { p.race(run) })
		}
		producing.Go(func() {
			started := time.Now()
			s.command("collect")
			s.planTook = time.Since(started)
			close(planned)
			inParallel(steps)
		})
		return planned
	})
	producing.Wait()
}

// closeTheDay lets all work finish, then ends the day by a cut-off and reconciles it. It returns the differences.
func (s *storm) closeTheDay() (reported []referee.Difference) {
	s.strayDeposit(time.Now())
	// An answer must still be the same after every fault, and whatever has become of the advances.
	inParallel(repeat(len(s.payouts), func(index int) func() { return s.payouts[index].repeatLast }))
	if s.settle() {
		// A withdrawal that never reached the bank, or a reversed offset, leaves its advance to the next run.
		s.command("collect")
		s.settle()
	}

	cutoff := time.Now().Add(lateness + time.Second).Truncate(time.Second)
	var layers []string
	for _, source := range sources {
		layers = append(layers, s.reconciled(source, "cutoff", cutoff))
	}
	s.configure(layers...)
	s.sleep(time.Until(cutoff))
	for _, source := range sources {
		progress("reconciling %s", source)
		var report struct{ Differences, Awaited []referee.Difference }
		printed := s.command("reconcile", source, "--date", s.yesterday().Format(time.DateOnly), "--json")
		s.do(func() error { return json.Unmarshal([]byte(printed), &report) })
		for _, difference := range append(report.Differences, report.Awaited...) {
			difference.Source = source
			reported = append(reported, difference)
		}
	}
	// Even in a run that is red already, the reports' own alerts and events must have their time.
	s.settle()
	return reported
}

func (s *storm) judge(reported []referee.Difference) (verdict referee.Verdict) {
	progress("the referee is judging")
	s.kill(s.processes()...)
	evidence := referee.Evidence{
		Payments: s.payments, Advances: s.advances, Planted: s.planted, Reported: reported,
		Gateways: map[string][]sim.Payment{}, Requests: s.Bank.Requests(), Debits: s.Bank.Debits(),
		Events: s.events.received(), Slack: s.Slack.Texts(), Cancels: map[string][]sim.CancelCall{},
	}
	for _, flag := range s.flags {
		evidence.Flags = append(evidence.Flags, *flag)
	}
	for _, p := range s.payouts {
		evidence.Offsets = append(evidence.Offsets, p.record)
	}
	for _, gateway := range gateways {
		evidence.Gateways[gateway] = s.Gateways[gateway].Payments()
		evidence.Cancels[gateway] = s.Gateways[gateway].Cancels()
	}
	s.connected(func(connection *pgx.Conn) (err error) {
		verdict, err = referee.Judge(s.ctx, connection, evidence)
		return err
	})
	return verdict
}
