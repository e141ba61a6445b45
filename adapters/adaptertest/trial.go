package adaptertest

import (
	"errors"
	"fmt"
	"net/http/httptest"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
)

// maxProblems keeps one flaw from being reported for each of a thousand lines.
const maxProblems = 10

// trial is one check's adapter, its way to the fake, and what was found wrong.
type trial struct {
	Harness
	gateway  adapters.Gateway
	wire     *wire
	stop     func()
	problems []error
	skipped  error
}

func start(harness Harness) (*trial, error) {
	if harness.Provider.NewGateway == nil || harness.Settings == nil || harness.Server == nil || len(harness.Secrets) == 0 {
		return nil, errors.New("the harness needs a gateway's Provider, Settings, Server and Secrets")
	}
	client := adapters.NewClient(time.Minute)
	wire := &wire{
		provider: harness.Server, transport: client.Transport, secrets: strings.Join(harness.Secrets, " "),
		isCancel: harness.Cancels.isCancel,
	}
	client.Transport = wire
	server := httptest.NewServer(wire)

	env := adapters.Env{Client: client, Now: time.Now}
	if !harness.Now.IsZero() {
		env.Now = func() time.Time { return harness.Now }
	}
	t := &trial{Harness: harness, wire: wire, stop: server.Close}
	var err error
	if env.Settings, err = adapters.ParseSettings(harness.Settings(server.URL)); err == nil {
		t.gateway, err = harness.Provider.NewGateway(env)
	}
	if err != nil {
		t.stop()
		return nil, fmt.Errorf("make the gateway: %w", err)
	}
	if wire.sent.Load() > 0 {
		t.failf("NewGateway called the provider")
	}
	return t, nil
}

func (t *trial) failf(format string, args ...any) {
	if len(t.problems) < maxProblems {
		t.problems = append(t.problems, fmt.Errorf(format, args...))
	}
}

func (t *trial) skip(why string) { t.skipped = fmt.Errorf("%w: %s", errSkipped, why) }

func (t *trial) forbidSecrets(where, text string) {
	for index, secret := range t.Secrets {
		if strings.Contains(text, secret) {
			t.failf("%s holds Secrets[%d]", where, index)
		}
	}
}

// judgeError checks the error that a breakage caused.
func (t *trial) judgeError(what string, broken breakage, err error) {
	t.forbidSecrets(what+": the error", err.Error())
	fault := adapters.AsFault(err)
	if broken.kind != "" && (fault.Kind != broken.kind || fault.RetryAfter != broken.retryAfter) {
		t.failf("%s: got a fault of kind %q with RetryAfter %s, want %q with %s", what, fault.Kind, fault.RetryAfter, broken.kind, broken.retryAfter)
	}
}
