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

// restoreScene copies the database while withdrawals are planned, lets them be sent, and goes back to the copy, which
// would send them again. It does so in two ways, each of which leaves only one of the two signs of a restore.
func (s *stage) restoreScene() error {
	// A scheduler could pause first, and hide a worker that would not have.
	s.kill(s.schedulers...)
	s.configure()
	for number := range restoredAdvances {
		s.putAdvance(newAdvance(fmt.Sprint("advance-restore-", number), 0, 1000))
	}
	s.command("collect")
	s.kill(s.servers...)

	data, dump := filepath.Join(s.dir, "postgres", "data"), filepath.Join(s.dir, "older.dump")
	s.runProgram(filepath.Join(s.postgres.Programs, "pg_dump"), "--format=custom", "--file", dump, s.postgres.URL(s.database))
	s.whileStopped(func() error { s.runProgram("cp", "-a", data, data+".older"); return nil })

	before := len(s.Bank.Debits())
	s.start(s.workers...)
	s.start(s.schedulers...)
	s.watch(s.patience, unfinished, none)
	s.kill(s.processes()...)
	if debited := len(s.Bank.Debits()) - before; debited != restoredAdvances {
		return fmt.Errorf("%w: %d of %d advances were debited before the restore", errRed, debited, restoredAdvances)
	}

	s.whileStopped(func() error { return errors.Join(os.RemoveAll(data), os.Rename(data+".older", data)) })
	s.do(func() error { return s.expectPause("from a copy of its files, with Redis intact") })

	s.execute("CREATE DATABASE restored")
	s.database = "restored"
	s.runProgram(filepath.Join(s.postgres.Programs, "pg_restore"), "--single-transaction", "--dbname", s.postgres.URL(s.database), dump)
	s.flushRedis()
	s.configure()
	return s.expectPause("from a dump, with Redis flushed")
}

func (s *stage) expectPause(how string) error {
	requests, messages := len(s.Bank.Requests()), len(s.Slack.Texts())
	sent := func() int { return len(s.Bank.Requests()) - requests }
	s.start(s.workers...)
	defer s.kill(s.workers...)
	held := s.watch(s.patience, `SELECT count(*) FROM work WHERE kind = 'collection:withdraw' AND last_result = 'collection is paused'`,
		func(held int) bool { return held == restoredAdvances || sent() > 0 })
	told := sent() == 0 && s.within(s.patience, func() bool {
		return slices.ContainsFunc(s.Slack.Texts()[messages:], func(text string) bool { return strings.Contains(text, "restore") })
	})
	if held != restoredAdvances || sent() > 0 || !told {
		return fmt.Errorf("%w: after a restore %s, %d withdrawals were sent and %d of %d held; Slack was told: %t",
			errRed, how, sent(), held, restoredAdvances, told)
	}
	fmt.Printf("After a restore %s, collection paused: %d withdrawals held, none sent, Slack told\n", how, held)
	return nil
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
