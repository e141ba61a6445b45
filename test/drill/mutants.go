package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tieout/tieout/test/drill/referee"
)

// mutant is the product with one safeguard removed, and the promise that must then be found broken.
type mutant struct {
	name   string
	breaks referee.Promise
	edits  []edit
	// run is the part of the drill that must catch it.
	run runPart
	// modelled says that the model tests must catch it too.
	modelled bool
}

// modelTests is in the name of each model test.
const modelTests = "InAnyOrder"

var failedTest = regexp.MustCompile(`--- FAIL: (\w+)`)

// edit replaces text that occurs exactly once in a file.
type edit struct{ file, old, new string }

var mutants = []mutant{
	{name: "send-once-guard", breaks: referee.DebitedOnce, run: runStorm, edits: []edit{
		// A call that got no answer is retried, as any other job's would be, and none of the three checks stops it.
		{"internal/books/debt/answer.go", "case a.Trigger == books.BySending:",
			"case a.Trigger == books.BySending && v.Code == NoAnswer:\nc.Schedule(w.Work(books.WithdrawWork), c.now)\ncase a.Trigger == books.BySending:"},
		{"handlers/collection/withdraw.go", "!= debt.Planned", "!= debt.Planned && withdrawal.State != debt.Sending"},
		{"store/debts/send.go", "!= debt.Planned", "!= debt.Planned && locked.Withdrawal.State != debt.Sending"},
		{"store/migrations/00003_collection.sql", "CREATE TABLE collection_runs", "ALTER TABLE sends DROP CONSTRAINT sends_pkey;\nCREATE TABLE collection_runs"},
	}},
	{name: "apply-transaction", breaks: referee.AppliedWhole, run: runStorm, edits: []edit{
		// The apply has no transaction around it, and each of its writes is a statement that commits by itself.
		{"store/debts/send.go", "return s.db.Transact(ctx, func(", "return s.db.Piecemeal(ctx, func("},
		{"store/tx.go", "// Change is [DB.Transact]", `func (db *DB) Piecemeal(ctx context.Context, change func(*Tx) error) error {
				tx := db.On(ctx)
				if err := change(tx); err != nil {
					return err
				}
				for _, statement := range tx.waiting {
					tx.waiting = []waiting{statement}
					if err := tx.Flush(); err != nil {
						return err
					}
				}
				return nil
			}
			// Change is`},
	}},
	{name: "sweep", breaks: referee.NoneStranded, run: runStorm, edits: []edit{
		{"handlers/work/sweep.go", "Pass: l.Sweep", "Pass: func(context.Context) error { return nil }"},
	}},
	{name: "cancel-guard", breaks: referee.OnlyAbandoned, run: runStorm, modelled: true, edits: []edit{
		// Every approval that is booked is owed a cancel.
		{"internal/books/payment/cancel.go", "if try.Abandoned && try.Status == Approved", "if try.Status == Approved"},
	}},
	{name: "offset-gate", breaks: referee.TakenOnce, run: runStorm, modelled: true, edits: []edit{
		{"internal/books/debt/gate.go", "case advance.InFlight:\n\t\treturn UnderWay", ""},
		{"internal/books/debt/gate.go", "case advance.Concerns.AwaitsRecord:\n\t\treturn WaitsForProof", ""},
	}},
	{name: "debit-gate", breaks: referee.HeldBack, run: runOffice, modelled: true, edits: []edit{
		{"internal/books/debt/gate.go", " || advance.Concerns.Differences > 0:", ":"},
	}},
	{name: "return-guard", breaks: referee.ReturnsWithin, run: runOffice, modelled: true, edits: []edit{
		{"internal/books/debt/change.go", "< min(held, 0)", "< min(held, 0) && false"},
		{"store/migrations/00014_standing_rules.sql", "WHEN (NEW.amount < 0 AND", "WHEN (false AND"},
	}},
	{name: "second-operator-gate", breaks: referee.TwoOperators, run: runOffice, modelled: true, edits: []edit{
		{"internal/books/second_operator.go", "return len(s) > 0 &&", "return false &&"},
	}},
	{name: "version-check", breaks: referee.NothingStale, run: runOffice, edits: []edit{
		{"internal/books/decision.go", "case request.Version != r.Version:", "case false:"},
	}},
}

func runMutants(ctx context.Context, o options, dir string) error {
	chosen := slices.DeleteFunc(slices.Clone(mutants), func(m mutant) bool { return o.skips(m.name) })
	if len(chosen) == 0 {
		return fmt.Errorf("no mutant is named %q", o.only)
	}
	for _, m := range chosen {
		fmt.Printf("\n== without the %s ==\n", m.name)
		if err := m.catch(ctx, o, filepath.Join(dir, m.name)); err != nil {
			return fmt.Errorf("mutant %s: %w", m.name, err)
		}
	}
	fmt.Printf("all %d mutants were caught (seed %d)\n", len(chosen), o.seed)
	return nil
}

func (m mutant) catch(ctx context.Context, o options, dir string) error {
	overlay, err := m.writeOverlay(".", dir)
	if err != nil {
		return err
	}
	programs, err := build(ctx, dir, "-overlay", overlay)
	if err != nil {
		return err
	}
	verdict, err := m.run(ctx, o, programs, dir)
	if err != nil {
		return err
	}
	if len(verdict.Breaches[m.breaks]) == 0 {
		return fmt.Errorf("%w: the referee did not find %q broken", errRed, m.breaks)
	}
	fmt.Printf("caught: without the %s, %q is broken\n", m.name, m.breaks)
	if m.modelled {
		return m.failModelTests(ctx, overlay)
	}
	return nil
}

// failModelTests requires that a model test fails. A build that fails does not count.
func (m mutant) failModelTests(ctx context.Context, overlay string) error {
	progress("running the model tests")
	args := []string{"test", "-overlay", overlay, "-vet=off", "-run", modelTests, "./internal/books/..."}
	printed, err := output(exec.CommandContext(ctx, "go", args...))
	if err == nil {
		return fmt.Errorf("%w: the model tests pass", errRed)
	}
	failed := failedTest.FindStringSubmatch(printed)
	if failed == nil {
		return fmt.Errorf("the model tests did not run: %w\n%s", err, printed)
	}
	fmt.Printf("caught: without the %s, %s fails\n", m.name, failed[1])
	return nil
}

// writeOverlay writes edited copies of the repository's files into dir, and returns the file for `go build -overlay`.
func (m mutant) writeOverlay(repository, dir string) (string, error) {
	if err := os.MkdirAll(dir, 0o711); err != nil {
		return "", err
	}
	overlay := struct{ Replace map[string]string }{map[string]string{}}
	for _, e := range m.edits {
		original, edited := filepath.Join(repository, e.file), filepath.Join(dir, strings.ReplaceAll(e.file, "/", "-"))
		latest := original
		if overlay.Replace[original] != "" {
			latest = edited
		}
		source, err := os.ReadFile(latest)
		if err != nil {
			return "", err
		}
		if count := strings.Count(string(source), e.old); count != 1 {
			return "", fmt.Errorf("%s has %q %d times, not once: bring test/drill/mutants.go up to date", e.file, e.old, count)
		}
		if err := os.WriteFile(edited, []byte(strings.Replace(string(source), e.old, e.new, 1)), 0o600); err != nil {
			return "", err
		}
		overlay.Replace[original] = edited
	}
	path := filepath.Join(dir, "overlay.json")
	encoded, err := json.Marshal(overlay)
	return path, errors.Join(err, os.WriteFile(path, encoded, 0o600))
}
