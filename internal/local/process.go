// Package local starts private PostgreSQL and Redis servers, and other child processes, on loopback.
package local

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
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

// FreeAddress returns a loopback address on which nothing listens.
func FreeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}
