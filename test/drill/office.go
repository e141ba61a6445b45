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

	"github.com/tieout/tieout/test/drill/referee"
)

const (
	officeDays, officeDaysWithAdvances = 4, 2
	// Fewer advances would leave some situations to luck. With more, some differences would get no review that day.
	fewestOfficeAdvances, mostOfficeAdvances = 200, 2000
	// About half of the advances are above it.
	secondOperatorAbove = 500_000
)

// office is the part of the drill that has people in it. For a few days, operators work beside collection runs and a
// bank that sometimes answers wrongly.
type office struct {
	load
	bank      *wrongBank
	operators []*operator
	diary     *diary
}

func runOffice(ctx context.Context, o options, programs programs, dir string) (referee.Verdict, error) {
	advances := min(max(o.cases/5, fewestOfficeAdvances), mostOfficeAdvances)
	stage := newStage(ctx, o, programs, filepath.Join(dir, "office"))
	s := &office{
		load:  load{stage: stage, random: rand.New(rand.NewPCG(o.seed, officeStream)), sellers: advances / 4},
		bank:  newWrongBank(stage.Bank),
		diary: newDiary(),
	}
	s.do(func() error { s.open(o.seed); return nil })
	for day := range officeDays {
		progress("day %d of %d in the office", day+1, officeDays)
		if day < officeDaysWithAdvances {
			inParallel(repeat(advances/officeDaysWithAdvances, s.advance))
		}
		s.do(func() error { s.workDay(); return nil })
		s.do(func() error { s.passNight(); return nil })
	}
	s.watch(s.patience, unfinished, none)

	var verdict referee.Verdict
	s.do(func() error { verdict = s.judge(); return nil })
	err := s.close()
	if len(verdict.Promises) > 0 {
		fmt.Printf("\nSituations in the office\n%s\nReferee\n%s\n", tally(verdict.Counts), verdict)
	}
	return verdict, err
}

func (s *office) open(seed uint64) {
	inParallel(repeat(s.sellers, s.seller))
	for number := range uint64(operatorCount) {
		name := fmt.Sprint("operator-", number+1)
		s.operators = append(s.operators, &operator{
			office: s, name: name, token: s.command("token", "create", name, "--role", "operator"),
			random: rand.New(rand.NewPCG(seed, operatorStream+number)),
		})
	}
	s.endDayAt(time.Now())
	s.start(s.workers...)
	s.start(s.schedulers...)
}

// endDayAt sets the bank's cut-off. The servers are restarted, since they match a difference afresh for a decision.
func (s *office) endDayAt(cutoff time.Time) {
	s.configure(
		s.reconciled(bank, "cutoff", cutoff),
		fmt.Sprintf("second_operator_above: {KRW: %d}", secondOperatorAbove),
		"collection: {skip_weekends: false, retry_after_days: [1]}")
	s.kill(s.servers...)
	s.start(s.servers...)
}

// workDay starts a collection run. The operators work while it is being sent, and a server is killed under them. Then
// the bank returns some debits, and they work again.
func (s *office) workDay() {
	// The referee holds a review against a debit only if it was seen first.
	s.operators[0].openReviews()
	s.collect()
	s.inShift(func() { s.killOne(blow{random: s.random}, s.servers) })
	s.finishCollecting()
	s.bank.returnSome(s.random)
	s.inShift(func() {})
	s.finishCollecting()
}

func (s *office) inShift(meanwhile func()) {
	var shift sync.WaitGroup
	for _, operator := range s.operators {
		shift.Go(operator.work)
	}
	meanwhile()
	shift.Wait()
}

func (s *office) collect() {
	var plan struct {
		Skipped []struct {
			AdvanceID string `json:"advance_id"`
		}
	}
	printed := s.command("collect", "--json")
	s.do(func() error { return json.Unmarshal([]byte(printed), &plan) })
	for _, skipped := range plan.Skipped {
		s.diary.noteSkip(skipped.AdvanceID)
	}
}

func (s *office) finishCollecting() {
	left := s.watch(s.patience, unfinished+` AND kind LIKE 'collection:%'`, none)
	if left > 0 {
		s.fail(fmt.Errorf("%w: %d pieces of a day's collection were never finished", errRed, left))
	}
}

// passNight reconciles all that has happened so far. The processes run on the real clock, so the next day cannot
// come. Each advance's retry comes a day nearer instead, and nothing but the gate then keeps it from the next run.
func (s *office) passNight() {
	cutoff := time.Now().Add(time.Second).Truncate(time.Second)
	s.endDayAt(cutoff)
	s.sleep(time.Until(cutoff))
	s.command("reconcile", bank, "--date", s.yesterday().Format(time.DateOnly))
	s.diary.noteNight()
	s.execute(`UPDATE advances SET retry_on = retry_on - 1 WHERE retry_on IS NOT NULL`)
}

func (s *office) judge() referee.Verdict {
	progress("the referee is judging")
	s.kill(s.processes()...)
	evidence := referee.Evidence{
		Advances: s.advances, Requests: s.Bank.Requests(), Debits: s.Bank.Debits(), Events: s.events.received(),
	}
	var verdict referee.Verdict
	s.connected(func(connection *pgx.Conn) (err error) {
		verdict, err = referee.JudgeOffice(s.ctx, connection, evidence, s.diary.record)
		return err
	})
	return verdict
}
