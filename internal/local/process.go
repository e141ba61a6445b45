// Package local starts private PostgreSQL and Redis servers, and other child processes, on loopback.
package local

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"sync/atomic"
	"syscall"
	"time"
)

const (
	startTimeout = time.Minute
	stopTimeout  = 30 * time.Second
	logTailBytes = 2000
)

// Process is a child process that logs to a file.
type Process struct {
	command *exec.Cmd
	logPath string
	ended   chan struct{}
}

// Start starts the command in a process group of its own, so that Ctrl-C reaches it only when its turn has come.
func Start(command *exec.Cmd, logPath string) (*Process, error) {
	log, err := os.OpenFile(logPath, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	command.Stdout, command.Stderr = log, log
	if command.SysProcAttr == nil {
		command.SysProcAttr = &syscall.SysProcAttr{}
	}
	command.SysProcAttr.Setpgid = true
	endWithParent(command.SysProcAttr)
	if err := command.Start(); err != nil {
		return nil, err
	}
	p := &Process{command: command, logPath: logPath, ended: make(chan struct{})}
	go func() {
		_ = command.Wait()
		close(p.ended)
	}()
	return p, nil
}

// Signal sends a signal to the process, if it still runs.
func (p *Process) Signal(signal syscall.Signal) { _ = p.command.Process.Signal(signal) }

// Stop sends the signal and waits for the process to end, killing it if it takes too long. It returns the exit status.
func (p *Process) Stop(signal syscall.Signal) int {
	p.Signal(signal)
	select {
	case <-p.ended:
	case <-time.After(stopTimeout):
		p.Signal(syscall.SIGKILL)
		<-p.ended
	}
	return p.command.ProcessState.ExitCode()
}

// PID is the process's id.
func (p *Process) PID() int { return p.command.Process.Pid }

// Await polls until ready returns nil. If it never does, the process is stopped.
func (p *Process) Await(ctx context.Context, ready func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		err := ready(ctx)
		if err == nil {
			return nil
		}
		select {
		case <-time.After(20 * time.Millisecond):
			continue
		case <-p.ended:
			err = errors.New("it ended")
		case <-ctx.Done():
			p.Stop(syscall.SIGQUIT)
		}
		log, _ := os.ReadFile(p.logPath)
		return fmt.Errorf("start %s: %w\n%s", p.command.Path, err, log[max(0, len(log)-logTailBytes):])
	}
}

// Ports from 32768 up are those that the kernel gives to connections, which could take one before its server starts.
const firstPort, portCount = 15000, 17000

var (
	portOffset = rand.IntN(portCount) //nolint:gosec // It only keeps processes apart.
	portsTried atomic.Int64
)

// FreeAddress returns a loopback address on which nothing listens, and another each time.
func FreeAddress() (address string, err error) {
	for range 1000 {
		address = fmt.Sprint("127.0.0.1:", firstPort+(portOffset+int(portsTried.Add(1)))%portCount)
		var listener net.Listener
		if listener, err = net.Listen("tcp", address); err == nil {
			return address, listener.Close()
		}
	}
	return "", fmt.Errorf("find a free port: %w", err)
}
