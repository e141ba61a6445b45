package cli

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/api"
	"github.com/tieout/tieout/handlers/reconcile"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

const (
	serverShutdown = 30 * time.Second
	// A request whose case stays locked, as during an import, gets 503 after this long.
	requestLockLimit = 5 * time.Second
)

type processFlags struct {
	metricsFlag
	Wait time.Duration `placeholder:"DURATION" help:"Wait this long for the database and its schema before giving up."`
}

// run runs the parts until the process is told to stop, or one of them fails. They need the secrets under the keys.
func (f processFlags) run(in *invocation, keys []string, parts ...func(context.Context, *system) error) error {
	s, err := in.build()
	if err != nil {
		return err
	}
	defer s.close()
	if err := s.need(keys...); err != nil {
		return err
	}
	s.store.DB.Observe(s.metrics)
	s.metrics.ExpectOutcomes(sortedKeys(s.gateways))
	for deadline := time.Now().Add(f.Wait); ; {
		if err = s.store.DB.CheckSchema(in.ctx); err == nil {
			break
		}
		if time.Now().After(deadline) || work.Sleep(in.ctx, 250*time.Millisecond) != nil {
			return err
		}
	}
	if err := s.store.Debts.BeginCutover(in.ctx); err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(in.ctx)
	for _, part := range append(parts, f.serveMetrics) {
		group.Go(func() error { return part(ctx, s) })
	}
	defer s.log.Info("stopped")
	return group.Wait()
}

type workerCommand struct{ processFlags }

func (c workerCommand) Run(in *invocation) error {
	return c.run(in, []string{allKeys}, runWorker, runWatches)
}

func runWorker(ctx context.Context, s *system) error {
	s.log.Info("worker started", "version", version(), "queues", len(s.queues))
	return s.loop().Work(ctx)
}

// runWatches first gives a scheduler that starts at the same time its chance to catch up.
func runWatches(ctx context.Context, s *system) error {
	if work.Sleep(ctx, max(4*s.config.SweepEvery, 2*time.Second)) == nil {
		work.RunDuties(ctx, s.log, s.watches...)
	}
	return nil
}

type schedulerCommand struct{ processFlags }

func (c schedulerCommand) Run(in *invocation) error {
	return c.run(in, []string{redisKey}, runScheduler)
}

func runScheduler(ctx context.Context, s *system) error {
	s.log.Info("scheduler started", "version", version())
	work.RunDuties(ctx, s.log, append(s.loop().Duties(), s.duties...)...)
	return nil
}

type serverCommand struct {
	processFlags
	Port string `help:"Listen on this port in place of the configured one."`
}

// Run needs the gateways' secrets to verify their notifications.
func (c serverCommand) Run(in *invocation) error {
	keys := append(statementKeys("*"), redisKey, sealingKeys, "gateways/*/settings")
	return c.run(in, keys, c.serve, runWatches)
}

func (c serverCommand) serve(ctx context.Context, s *system) error {
	handler, err := s.handler()
	if err != nil {
		return err
	}
	address := cmp.Or(s.config.Listen, defaultListen)
	if c.Port != "" {
		host, _, _ := net.SplitHostPort(s.config.Listen)
		address = net.JoinHostPort(host, c.Port)
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return fmt.Errorf("listen: %w", err)
	}
	s.log.Info("server started", "version", version(), "address", listener.Addr().String())
	server := &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		BaseContext: func(net.Listener) context.Context {
			return store.WithLockLimit(context.Background(), requestLockLimit)
		},
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 2 * time.Minute, IdleTimeout: 2 * time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), serverShutdown)
	defer cancel()
	return server.Shutdown(ctx)
}

func (s *system) handler() (http.Handler, error) {
	notifiers := map[string]adapters.Notifier{}
	for name, gateway := range s.gateways {
		if notifier, ok := gateway.adapter.(adapters.Notifier); ok {
			notifiers[name] = notifier
		}
	}
	importers := map[string]api.Importer{}
	for name, reconciler := range s.reconcilers {
		importers[name] = func(ctx context.Context, upload api.Upload) (recon.Imported, error) {
			return reconciler.Import(ctx, reconcile.Upload(upload))
		}
	}
	pages, err := s.console()
	if err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle(metricsRoute, s.metricsHandler())
	api.Mount(mux, api.Config{
		Store: s.store, Version: version(), Notifiers: notifiers, Importers: importers, Zone: s.config.Timezone, Events: s.config.events != nil,
	})
	mux.Handle("/", pages)
	return api.Watch(mux, s.log, s.metrics.Served), nil
}

type runCommand struct{ serverCommand }

func (c runCommand) Run(in *invocation) error {
	if in.Local != "" {
		stop, err := in.startLocalServers()
		if err != nil {
			return err
		}
		defer stop()
		if err := (migrateCommand{}).Run(in); err != nil {
			return err
		}
	}
	return c.run(in, []string{allKeys}, runWorker, runScheduler, c.serve, runWatches)
}

type migrateCommand struct{}

func (migrateCommand) Run(in *invocation) error {
	s, err := in.build()
	if err != nil {
		return err
	}
	defer s.close()
	applied, err := s.store.DB.Migrate(in.ctx)
	for _, name := range applied {
		fmt.Fprintln(in.stdout, in.voice.T("applied %s", name))
	}
	if err != nil {
		return err
	}
	return in.linef("the schema is up to date")
}
