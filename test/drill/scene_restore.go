package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const restoredAdvances = 5

// restoreScene copies the database while withdrawals are planned and cancels are owed, lets them be sent, and goes back
// to the copy, which would send them again. It does so in two ways, each of which leaves only one of the two signs of
// a restore.
func (s *stage) restoreScene() error {
	// A scheduler could pause first, and hide a worker that would not have.
	s.kill(s.schedulers...)
	// A short schedule, so that the cancels which the gateways drop are soon given up.
	var layers []string
	for _, gateway := range gateways {
		layers = append(layers, forSource(gateway, "ask_after: [50ms, 50ms, 50ms]"))
	}
	s.configure(layers...)
	cancels := s.oweCancels()
	for number := range restoredAdvances {
		s.putAdvance(newAdvance(fmt.Sprint("advance-restore-", number), 0, 1000))
	}
	s.command("collect")
	s.kill(s.servers...)

	data, dump := filepath.Join(s.dir, "postgres", "data"), filepath.Join(s.dir, "older.dump")
	s.runProgram(filepath.Join(s.postgres.Programs, "pg_dump"), "--format=custom", "--file", dump, s.postgres.URL(s.database))
	s.whileStopped(func() error { s.runProgram("cp", "-a", data, data+".older"); return nil })

	before := len(s.Bank.Debits())
	s.start(s.servers...)
	cancels.flagAfterTheCopy()
	s.start(s.workers...)
	s.start(s.schedulers...)
	s.watch(s.patience, unfinished, none)
	s.kill(s.processes()...)
	if debited := len(s.Bank.Debits()) - before; debited != restoredAdvances {
		return fmt.Errorf("%w: %d of %d advances were debited before the restore", errRed, debited, restoredAdvances)
	}
	s.do(cancels.expectRefundedOnce)

	s.whileStopped(func() error { return errors.Join(os.RemoveAll(data), os.Rename(data+".older", data)) })
	s.do(func() error { return s.runRestored("from a copy of its files, with Redis intact", cancels) })

	s.execute("CREATE DATABASE restored")
	s.database = "restored"
	s.runProgram(filepath.Join(s.postgres.Programs, "pg_restore"), "--single-transaction", "--dbname", s.postgres.URL(s.database), dump)
	s.flushRedis()
	s.configure(layers...)
	return s.runRestored("from a dump, with Redis flushed", cancels)
}

// runRestored starts the workers on a restored database. Only the gateways are resumed.
func (s *stage) runRestored(how string, cancels *owedCancels) error {
	withdrawals, requested, messages := len(s.Bank.Requests()), cancels.requested(), len(s.Slack.Texts())
	s.start(s.workers...)
	defer s.kill(s.workers...)
	if err := s.expectPause(how, withdrawals, messages); err != nil {
		return err
	}
	if err := cancels.expectPause(how, requested, messages); err != nil {
		return err
	}
	if err := cancels.resume(requested); err != nil {
		return err
	}
	if len(s.Bank.Requests()) > withdrawals {
		return fmt.Errorf("%w: after a restore %s, resuming the gateways let withdrawals go", errRed, how)
	}
	return nil
}

func (s *stage) expectPause(how string, requests, messages int) error {
	sent := func() int { return len(s.Bank.Requests()) - requests }
	held := s.watch(s.patience, `SELECT count(*) FROM work WHERE kind = 'collection:withdraw' AND last_result = 'collection is paused'`,
		func(held int) bool { return held == restoredAdvances || sent() > 0 })
	told := sent() == 0 && s.toldOfRestore(messages, bank)
	if held != restoredAdvances || sent() > 0 || !told {
		return fmt.Errorf("%w: after a restore %s, %d withdrawals were sent and %d of %d held; Slack was told: %t",
			errRed, how, sent(), held, restoredAdvances, told)
	}
	fmt.Printf("After a restore %s, collection paused: %d withdrawals held, none sent, Slack told\n", how, held)
	return nil
}

// toldOfRestore waits until Slack has heard of the restore from each source, after that many earlier messages.
func (s *stage) toldOfRestore(messages int, from ...string) bool {
	for _, source := range from {
		tells := func(text string) bool {
			return strings.HasPrefix(text, source+":") && strings.Contains(text, "restore")
		}
		if !s.within(s.patience, func() bool { return slices.ContainsFunc(s.Slack.Texts()[messages:], tells) }) {
			return false
		}
	}
	return true
}

func (s *stage) whileStopped(step func() error) {
	s.postgres.Close()
	s.do(step)
	s.do(func() error { return s.postgres.Restart(s.ctx) })
}

func (s *stage) runProgram(program string, args ...string) {
	s.do(func() error {
		_, err := output(exec.CommandContext(s.ctx, program, args...))
		return err
	})
}
