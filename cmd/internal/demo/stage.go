package demo

import (
	"context"
	"errors"
	"fmt"
	"html"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/tieout/tieout/internal/local"
	"github.com/tieout/tieout/internal/sim/world"
)

const patience = 25 * time.Second

// stage is the running system. After its first error every step does nothing, so that a scene reads as a story.
type stage struct {
	*world.World
	ctx context.Context
	out io.Writer
	dir string
	err error

	program   string
	layers    []string
	api       world.Client
	processes []*local.Process
}

// do runs a step unless an earlier one failed.
func (s *stage) do(step func() error) {
	if s.err == nil {
		s.err = step()
	}
}

func (s *stage) configPath() string { return filepath.Join(s.dir, "tieout.yaml") }

func (s *stage) configure(layers ...string) {
	s.do(func() error {
		s.layers = append(s.layers, layers...)
		text, err := s.Config(s.layers...)
		return errors.Join(err, os.WriteFile(s.configPath(), []byte(text), 0o600))
	})
}

func (s *stage) start(servers *local.Servers) {
	var address string
	s.do(func() (err error) { s.program, err = os.Executable(); return err })
	s.do(func() (err error) { address, err = local.FreeAddress(); return err })
	s.configure(configuration, fmt.Sprintf("{database_url: %q, redis_url: %q, listen: %q}", servers.DatabaseURL, servers.RedisURL, address))
	s.command("migrate")
	s.api = world.Client{URL: "http://" + address, Token: s.command("token", "create", "demo", "--role", "operator")}
	s.restart()
}

// restart starts the three processes on the configuration as it is now.
func (s *stage) restart() {
	s.stop()
	for _, name := range []string{"worker", "scheduler", "server"} {
		s.do(func() error {
			process, err := local.Start(exec.Command(s.program, name, "--config", s.configPath()), filepath.Join(s.dir, "tieout.log"))
			if err == nil {
				s.processes = append(s.processes, process)
			}
			return err
		})
	}
	s.do(func() error {
		return s.processes[2].Await(s.ctx, local.Listening(strings.TrimPrefix(s.api.URL, "http://")))
	})
}

func (s *stage) stop() {
	var stopping sync.WaitGroup
	for _, process := range s.processes {
		stopping.Go(func() { process.Stop(syscall.SIGTERM) })
	}
	stopping.Wait()
	s.processes = nil
}

func (s *stage) command(args ...string) string { return s.commandWithInput("", args...) }

// commandWithInput returns what a command printed. A check that found something is no failure.
func (s *stage) commandWithInput(input string, args ...string) (printed string) {
	s.do(func() error {
		var stderr strings.Builder
		command := exec.CommandContext(s.ctx, s.program, append(args, "--config", s.configPath())...)
		command.Stdin, command.Stderr = strings.NewReader(input), &stderr
		output, err := command.Output()
		if printed = strings.TrimSpace(string(output)); err != nil && command.ProcessState.ExitCode() != 1 {
			return fmt.Errorf("tieout %s: %w: %s", args[0], err, stderr.String())
		}
		return nil
	})
	return printed
}

func (s *stage) put(path, format string, args ...any) {
	s.do(func() error { return s.api.Call(s.ctx, http.MethodPut, path, fmt.Sprintf(format, args...), nil) })
}

func get[T any](s *stage, path string) (value T) {
	s.do(func() error { return s.api.Call(s.ctx, http.MethodGet, path, "", &value) })
	return value
}

func (s *stage) until(what string, holds func() bool) {
	for deadline := time.Now().Add(patience); s.err == nil && !holds(); time.Sleep(30 * time.Millisecond) {
		s.do(s.ctx.Err)
		if time.Now().After(deadline) {
			s.do(func() error { return fmt.Errorf("the demo gave up waiting until %s", what) })
		}
	}
}

func (s *stage) say(format string, args ...any) {
	s.do(func() error {
		_, err := fmt.Fprintf(s.out, format+"\n", args...)
		return err
	})
}

func (s *stage) heading(title string) { s.say("\n== %s ==", title) }

func (s *stage) quote(prefix, text string) {
	s.say("%s%s", prefix, strings.ReplaceAll(text, "\n", "\n"+prefix))
}

// showAlert waits for the message that contains the text, and prints it as Slack got it.
func (s *stage) showAlert(text string) {
	at := -1
	s.until("Slack hears "+text, func() bool {
		at = slices.IndexFunc(s.Slack.Texts(), func(message string) bool { return strings.Contains(message, text) })
		return at >= 0
	})
	if at >= 0 {
		s.say("\nSlack got this alert:")
		s.quote("  | ", html.UnescapeString(s.Slack.Texts()[at]))
	}
}
