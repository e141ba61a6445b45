package main

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/tieout/tieout/internal/local"
)

// process is the place of one worker, scheduler or server, which is filled again after each kill.
type process struct {
	role, name, address string

	// mutex is held while the process is started, killed or frozen.
	mutex   sync.Mutex
	running *local.Process
}

func (s *stage) pair(role string) []*process {
	return []*process{
		{role: role, name: role + "-1", address: s.freeAddress()},
		{role: role, name: role + "-2", address: s.freeAddress()},
	}
}

func (s *stage) processes() []*process { return slices.Concat(s.workers, s.schedulers, s.servers) }

func (s *stage) start(processes ...*process) {
	for _, p := range processes {
		p.mutex.Lock()
		s.do(func() (err error) {
			command := exec.Command(s.programs.tieout, p.role, "--wait", s.patience.String(), "--config", s.configPath())
			if _, port, _ := net.SplitHostPort(p.address); p.role == "server" {
				command.Args = append(command.Args, "--port", port)
			}
			// The name lets a fault that is aimed at a worker's transaction find it.
			command.Env = append(os.Environ(), "PGAPPNAME="+p.role)
			p.running, err = local.Start(command, filepath.Join(s.dir, p.name+".log"))
			return err
		})
		p.mutex.Unlock()
	}
}

// kill is kill -9. No fault may end a process but this one, so finding it gone already is a failure.
func (s *stage) kill(processes ...*process) {
	const endedBySignal = -1
	for _, p := range processes {
		p.mutex.Lock()
		if p.running != nil {
			if status := p.running.Stop(syscall.SIGKILL); status != endedBySignal {
				s.fail(fmt.Errorf("%w: %s had ended by itself, with status %d", errRed, p.name, status))
			}
		}
		p.running = nil
		p.mutex.Unlock()
	}
}

// command runs one of tieout's commands until it succeeds, and returns what it printed. A check that found something
// has succeeded.
func (s *stage) command(args ...string) (printed string) {
	const foundSomething, longestCommand = 1, 5 * time.Minute
	s.insist(func() (err error) {
		ctx, cancel := context.WithTimeout(s.ctx, longestCommand)
		defer cancel()
		command := exec.CommandContext(ctx, s.programs.tieout, append(args, "--config", s.configPath())...)
		if printed, err = output(command); command.ProcessState.ExitCode() == foundSomething {
			return nil
		}
		return err
	})
	return printed
}
