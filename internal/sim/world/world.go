// Package world stands in for everything outside tieout: the simulated gateways, the bank, Slack and a producer,
// each on a loopback port. The demo, the tests and the drill share it.
package world

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/internal/sim/kakaopaysim"
	"github.com/tieout/tieout/internal/sim/nicepaysim"
	"github.com/tieout/tieout/internal/sim/portonesim"
	"github.com/tieout/tieout/internal/sim/stripesim"
	"github.com/tieout/tieout/internal/sim/tosssim"
)

// Made-up secrets.
const (
	EventsSecret = "whsec_bWFkZS11cC1ldmVudHMtc2VjcmV0LTAxMjM0NQ=="
	SecretKey    = "bWFkZS11cC1zZWNyZXQta2V5LTAxMjM0NTY3ODlhYmM="
	SlackPath    = "/services/made-up-slack-secret"
)

// World is the outside.
type World struct {
	// Gateways are by their adapters' names.
	Gateways map[string]*sim.Gateway
	Bank     *banksim.Bank
	Slack    *sim.Inbox
	Producer *sim.Inbox

	servers map[http.Handler]*httptest.Server
}

// New returns a world that runs by the clock.
func New(now func() time.Time) *World {
	w := &World{
		Gateways: map[string]*sim.Gateway{}, Bank: banksim.New(), Slack: &sim.Inbox{}, Producer: &sim.Inbox{},
		servers: map[http.Handler]*httptest.Server{},
	}
	w.Bank.SetClock(now)
	for _, gateway := range []*sim.Gateway{tosssim.New(), portonesim.New(), nicepaysim.New(), stripesim.New(), kakaopaysim.New()} {
		gateway.SetClock(now)
		w.Gateways[gateway.Adapter()] = gateway
	}
	return w
}

// URL is where one of the world's parts, or any other comparable handler, is served.
func (w *World) URL(part http.Handler) string {
	if w.servers[part] == nil {
		w.servers[part] = httptest.NewServer(part)
	}
	return w.servers[part].URL
}

// Close stops serving, hanging requests included.
func (w *World) Close() {
	for _, server := range w.servers {
		_ = server.Listener.Close()
		server.CloseClientConnections()
		server.Close()
	}
}

// tree is YAML of any shape.
type tree = map[string]any

// Config writes a configuration that points at the world, with waits short enough to watch. Each layer is YAML that
// is laid over what came before. A gateway is named by its adapter, and only those that a layer names are configured.
func (w *World) Config(layers ...string) (string, error) {
	var chosen struct{ Gateways, Banks map[string]yaml.Node }
	for _, layer := range layers {
		if err := yaml.Unmarshal([]byte(layer), &chosen); err != nil {
			return "", err
		}
	}
	const quick = "timeout: 5s, ask_after: [20ms, 20ms, 20ms]"
	defaults := []string{fmt.Sprintf(`{sweep_every: 200ms, secret_key: %q, alerts: {slack_webhook: %q, rate_per_second: 0}, events: {url: %q, secret: %q}}`,
		SecretKey, w.URL(w.Slack)+SlackPath, w.URL(w.Producer), EventsSecret)}
	for name := range chosen.Gateways {
		if gateway, ok := w.Gateways[name]; ok {
			defaults = append(defaults, fmt.Sprintf("gateways: {%s: {adapter: %[1]s, settings: %s, %s}}", name, gateway.Settings(w.URL(gateway)), quick))
		}
	}
	for name := range chosen.Banks {
		defaults = append(defaults, fmt.Sprintf("banks: {%s: {adapter: openbanking, settings: %s, %s}}", name, w.Bank.Settings(w.URL(w.Bank)), quick))
	}

	config := tree{}
	for _, layer := range append(defaults, layers...) {
		var over tree
		if err := yaml.Unmarshal([]byte(layer), &over); err != nil {
			return "", err
		}
		lay(config, over)
	}
	text, err := yaml.Marshal(config)
	return string(text), err
}

func lay(under, over tree) {
	for key, value := range over {
		below, belowIsTree := under[key].(tree)
		if above, ok := value.(tree); ok && belowIsTree {
			lay(below, above)
		} else {
			under[key] = value
		}
	}
}
