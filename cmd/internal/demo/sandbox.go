package demo

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/local"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/internal/sim/world"
)

// The waits are short, the bank never closes, and alerts go to the log, where the reader can see them.
const sandboxConfiguration = `
listen: 127.0.0.1:8080
sweep_every: 1s
alerts: {slack_webhook: ""}
gateways:
  toss: {ask_after: [1s, 2s, 5s], reconcile: {from: api}}
banks:
  main: {ask_after: [1s, 2s, 5s], closed: []}
collection: {bank: main, mode: live, skip_weekends: false}
`

// Sandbox starts private servers and simulated providers, and writes a configuration for them to a new file at path.
// It runs no process of tieout's, and stays up until the context ends. docs/tutorial.md uses it.
func Sandbox(ctx context.Context, out io.Writer, path string) error {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s exists already; remove it, or run this in an empty folder", path)
	}
	dir, err := os.MkdirTemp("", "tieout-sandbox-")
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

	addresses := fmt.Sprintf("{database_url: %q, redis_url: %q}", servers.DatabaseURL, servers.RedisURL)
	text, err := outside.Config(sandboxConfiguration, addresses)
	if err != nil {
		return err
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		return err
	}
	fmt.Fprintf(out, "Wrote %s. It points at a private PostgreSQL and Redis, and at simulated providers.\n", path)
	stockSandbox(out, outside)
	fmt.Fprintln(out, "Ctrl-C stops them and removes their data.")
	<-ctx.Done()
	return nil
}

// stockSandbox gives the providers their orders and accounts, and lists them. The day is fixed and has ended, so it can
// be reconciled at once.
func stockSandbox(out io.Writer, outside *world.World) {
	at := time.Date(2026, time.March, 2, 10, 15, 33, 0, books.DefaultZone().Location)
	fmt.Fprintf(out, "The gateway toss has these orders of %s:\n", at.Format(time.DateOnly))
	for _, order := range []struct {
		id     string
		amount int64
		state  sim.State
		story  string
	}{
		{"order-1001", 48_000, sim.Paid, "paid"},
		{"order-1002", 29_000, sim.Failed, "failed"},
		{"order-1003", 63_000, sim.Paid, "paid"},
	} {
		outside.Gateways["toss"].Put(sim.Payment{OrderID: order.id, Amount: order.amount, Currency: "KRW", State: order.state, At: at})
		fmt.Fprintf(out, "  %s  %d KRW  %s\n", order.id, order.amount, order.story)
	}
	fmt.Fprintln(out, "The bank main has these accounts:")
	for i, funds := range []int64{1_000_000, 20_000} {
		account := banksim.Account(i + 1)
		outside.Bank.Open(account, funds)
		fmt.Fprintf(out, "  %s  %d KRW\n", account, funds)
	}
}
