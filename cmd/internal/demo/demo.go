// Package demo plays a day: it runs tieout's real processes against the simulators, and tells what happened from
// what they left in the database.
package demo

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/local"
	"github.com/tieout/tieout/internal/sim/world"
)

const configuration = `
gateways:
  toss: {notifies: [checkout], wait_for_notification: 3s, ask_after: [300ms, 100ms, 100ms]}
  portone: {cancels: true, notifies: [checkout, recurring], wait_for_notification: 1s, ask_after: [300ms, 100ms, 100ms]}
banks:
  main: {timeout: 2s, concurrency: 1, closed: []}
collection: {bank: main, mode: live}
`

// Play plays the scenes, and if serve is set then stays up until the context ends.
func Play(ctx context.Context, out io.Writer, serve bool) error {
	dir, err := os.MkdirTemp("", "tieout-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	servers, err := local.StartServers(ctx, dir)
	if err != nil {
		return err
	}
	defer servers.Close()
	outside := world.New(time.Now)
	defer outside.Close()

	s := &stage{World: outside, ctx: ctx, out: out, dir: dir}
	defer s.stop()
	s.start(servers)
	redis := "Redis"
	if servers.InProcess {
		redis = "an in-process Redis"
	}
	s.say("A worker, a scheduler and a server run on a private PostgreSQL and %s. The providers are simulated.", redis)
	for _, scene := range []func(*stage){recovery, lateApproval, collection, reconciliation, drift, cutover} {
		scene(s)
	}
	if serve {
		s.serve()
	}
	return s.err
}

func (s *stage) serve() {
	password := strings.ToLower(rand.Text()[:12])
	s.commandWithInput(password, "user", "add", "demo", "--role", "operator")
	if s.err != nil {
		return
	}
	s.heading("The console")
	s.say("  %s   name: demo   password: %s", s.api.URL, password)
	s.say("  API token: %s\n  Commands:  tieout --config %s review list", s.api.Token, s.configPath())
	fmt.Fprintln(s.out, "\nCtrl-C stops everything and removes the data.")
	<-s.ctx.Done()
}
