package rig

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"sync"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/cmd/cli"
	"github.com/tieout/tieout/internal/clock"
)

type logs struct {
	mutex sync.Mutex
	text  bytes.Buffer
}

func (l *logs) Write(line []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.Write(line)
}

// Logs is all that the processes have logged.
func (r *Rig) Logs() string {
	r.logs.mutex.Lock()
	defer r.logs.mutex.Unlock()
	return r.logs.text.String()
}

// Output is how a command ended.
type Output struct {
	Status         int
	Stdout, Stderr string
}

// Run runs a command to its end.
func (r *Rig) Run(args ...string) Output { return r.RunWithInput("", args...) }

// RunWithInput is Run with text on standard input.
func (r *Rig) RunWithInput(input string, args ...string) Output {
	var stdout, stderr strings.Builder
	status := cli.Run(clock.With(context.Background(), r.Now), append(args, "--config", r.ConfigPath),
		strings.NewReader(input), &stdout, &stderr, r.Providers...)
	_, _ = r.logs.Write([]byte(stderr.String()))
	return Output{Status: status, Stdout: stdout.String(), Stderr: stderr.String()}
}

// Must runs a command that must succeed, and returns what it printed.
func (r *Rig) Must(args ...string) string {
	r.T.Helper()
	output := r.Run(args...)
	require.Zero(r.T, output.Status, "%s\n%s%s", args, output.Stdout, output.Stderr)
	return strings.TrimSpace(output.Stdout)
}

// RunJSON runs a command with --json that must end with the status, and decodes what it printed.
func RunJSON[T any](r *Rig, status int, args ...string) (value T) {
	r.T.Helper()
	output := r.Run(append(args, "--json")...)
	require.Equal(r.T, status, output.Status, "%s\n%s%s", args, output.Stdout, output.Stderr)
	require.NoError(r.T, json.Unmarshal([]byte(output.Stdout), &value))
	return value
}

// Process starts a worker, a scheduler or a server. It runs until stop is called or the test ends.
func (r *Rig) Process(name string) (stop func()) {
	r.T.Helper()
	ctx, cancel := context.WithCancel(clock.With(context.Background(), r.Now))
	started := name + " started"
	before := strings.Count(r.Logs(), started)
	status := make(chan int, 1)
	go func() {
		status <- cli.Run(ctx, []string{name, "--config", r.ConfigPath}, nil, &r.logs, &r.logs, r.Providers...)
	}()
	stop = sync.OnceFunc(func() {
		cancel()
		assert.Zero(r.T, <-status, "%s ended badly", name)
	})
	r.T.Cleanup(stop)
	r.Until(started, func() bool { return len(status) > 0 || strings.Count(r.Logs(), started) > before })
	require.Empty(r.T, status, "%s ended at once", name)
	if name == "server" && r.API.Token == "" {
		r.API.Token = r.Must("token", "create", "operator-1", "--role", "operator")
	}
	return stop
}

// Start starts one of each process.
func (r *Rig) Start() *Rig {
	r.T.Helper()
	for _, name := range []string{"scheduler", "worker", "server"} {
		r.Process(name)
	}
	return r
}

// Send calls the API, and returns the status and the body.
func (r *Rig) Send(method, path, body string) (int, string) {
	r.T.Helper()
	response, err := r.API.Do(r.T.Context(), method, path, body)
	require.NoError(r.T, err)
	return response.Status, string(response.Body)
}

// Put sends a PUT that must succeed.
func (r *Rig) Put(path, body string) {
	r.T.Helper()
	require.NoError(r.T, r.API.Call(r.T.Context(), http.MethodPut, path, body, nil))
}

// Get reads something that must exist.
func Get[T any](r *Rig, path string) (value T) {
	r.T.Helper()
	require.NoError(r.T, r.API.Call(r.T.Context(), http.MethodGet, path, "", &value))
	return value
}
