package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/collection"
	"github.com/tieout/tieout/handlers/metrics"
	"github.com/tieout/tieout/handlers/outbox"
	"github.com/tieout/tieout/handlers/reconcile"
	"github.com/tieout/tieout/handlers/recovery"
	"github.com/tieout/tieout/handlers/upkeep"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/clock"
	"github.com/tieout/tieout/internal/words"
	"github.com/tieout/tieout/store"
)

// system is the configured parts, wired together. Building it connects to nothing.
type system struct {
	config  *config
	log     *slog.Logger
	store   *store.Store
	redis   redis.UniversalClient
	voice   words.Voice
	metrics *metrics.Process

	gateways    map[string]gateway
	banks       map[string]bank
	collection  *debt.Rules
	reconcilers map[string]*reconcile.Reconciler
	queues      []work.Queue
	// duties are the scheduler's, beside the sweep.
	duties []work.Duty
	// watches are made by workers and servers, which keep an eye on the scheduler.
	watches []work.Duty
}

type gateway struct {
	adapter  adapters.Gateway
	recovery *recovery.Recovery
}

type bank struct {
	adapter    adapters.Bank
	collection *collection.Collection
}

// withSystem runs use on a system whose schema is up to date.
func (in *invocation) withSystem(use func(*system) error) error {
	s, err := in.build()
	if err != nil {
		return err
	}
	defer s.close()
	if err := s.store.CheckSchema(in.ctx); err != nil {
		return err
	}
	return use(s)
}

func (in *invocation) build() (*system, error) {
	config, err := in.loadConfig()
	if err != nil {
		return nil, err
	}
	s := &system{
		config: config, log: in.log, gateways: map[string]gateway{}, banks: map[string]bank{}, collection: new(config.collection.Rules()),
		reconcilers: map[string]*reconcile.Reconciler{}, metrics: metrics.NewProcess(version()),
		voice: words.Voice{
			Language: config.Language, PublicURL: config.PublicURL, Zone: config.Timezone.Location, Zones: map[string]*time.Location{},
		},
	}
	if s.redis, err = openRedis(config.RedisURL); err != nil {
		return nil, err
	}
	// The rules depend on the adapters, whose gates depend on the store, so they are filled in afterwards.
	rules := payment.Gateways{}
	bases, quiet := map[string]recon.Basis{}, map[string]bool{}
	for name, section := range config.reconciles {
		bases[name], quiet[name], s.voice.Zones[name] = section.Basis, section.QuietWhenTied, section.Timezone.Location
	}
	s.store, err = store.Open(store.Config{
		URL: string(config.DatabaseURL), Connections: config.DatabaseConnections, Events: config.events != nil,
		Gateways: rules, Collection: s.collection, Bases: bases, QuietWhenTied: quiet, Keys: config.keys,
		SecondOperator: config.SecondOperatorAbove, Now: clock.From(in.ctx),
	})
	if err != nil {
		return nil, errors.Join(err, s.redis.Close())
	}
	for _, name := range sortedKeys(config.gateways) {
		err = errors.Join(err, about("gateways."+name, s.addGateway(name, in.providers, rules)))
	}
	for _, name := range sortedKeys(config.banks) {
		err = errors.Join(err, about("banks."+name, s.addBank(name, in.providers)))
	}
	daily := upkeep.New(s.store, config.Timezone, config.retention)
	s.queues = append(s.queues, daily.Queue(s.gate(books.BooksSource, upkeep.Config())))
	s.addDuty("start the upkeep", daily.Schedule)
	if err = errors.Join(err, s.addOutbox()); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *system) close() {
	if err := errors.Join(s.store.Close(), s.redis.Close()); err != nil {
		s.log.Warn("cannot close the connections", "error", err)
	}
}

func (s *system) gate(source string, config work.Config) *work.Gate {
	return work.NewGate(source, config, s.store, s.redis, s.log, s.metrics.Observer(source))
}

// findProvider prefers the last of that name, so that an extra provider can replace a built-in one.
func findProvider(providers []adapters.Provider, name string, suits func(adapters.Provider) bool) (found adapters.Provider, err error) {
	var names []string
	for _, provider := range providers {
		if suits(provider) {
			names = append(names, provider.Name)
			if provider.Name == name {
				found = provider
			}
		}
	}
	if !suits(found) {
		return found, fmt.Errorf("adapter: %q is not one of %q", name, names)
	}
	return found, nil
}

func (s *system) addGateway(name string, providers []adapters.Provider, rules payment.Gateways) error {
	config := s.config.gateways[name]
	provider, err := findProvider(providers, config.Account.Adapter, func(p adapters.Provider) bool { return p.NewGateway != nil })
	if err != nil {
		return err
	}
	gate := s.gate(name, config.Recovery.Config)
	adapter, err := provider.NewGateway(adapters.Env{Settings: config.Account.Settings, Client: gate.Client(), Now: s.store.Now})
	if err != nil {
		return fmt.Errorf("settings: %w", err)
	}
	rules[name] = config.Recovery.Rules(adapter)
	job := recovery.New(s.store, gate, adapter, rules[name])
	s.gateways[name] = gateway{adapter: adapter, recovery: job}
	s.addDuty("watch the notifications of "+name, job.WatchDrift)
	return s.addQueue(job.Queue(), reconcile.Source{Name: name, Adapter: adapter})
}

func (s *system) addBank(name string, providers []adapters.Provider) error {
	config := s.config.banks[name]
	provider, err := findProvider(providers, config.Account.Adapter, func(p adapters.Provider) bool { return p.NewBank != nil })
	if err != nil {
		return err
	}
	gate := s.gate(name, config.Collection.Config)
	adapter, err := provider.NewBank(adapters.Env{
		Settings: config.Account.Settings, Client: gate.Client(), Now: s.store.Now, Vault: collection.NewVault(s.store, name, config.Collection.Timeout),
	})
	if err != nil {
		return fmt.Errorf("settings: %w", err)
	}
	s.collection.Banks[name] = config.Collection.Rules(s.config.reconciles[name] != nil)
	job := collection.New(s.store, s.redis, s.log, gate, adapter, s.collection)
	s.banks[name] = bank{adapter: adapter, collection: job}
	if name == s.collection.Bank {
		s.collection.Currency, s.collection.CheckAccount = adapter.Currency(), adapter.CheckAccount
		s.addDuty("watch for a restore", job.WatchForRestore)
		if at := s.config.collection.At; at != nil {
			s.addDuty("start the collection", func(ctx context.Context) error { return job.StartRun(ctx, *at) })
		}
	}
	return s.addQueue(job.Queue(), reconcile.Source{Name: name, IsBank: true, Adapter: adapter})
}

// addQueue adds a source's queue, with its reconciliation if it has one.
func (s *system) addQueue(queue work.Queue, source reconcile.Source) error {
	if config := s.config.reconciles[source.Name]; config != nil {
		reconciler, err := reconcile.New(s.store, s.log, source, *config)
		if err != nil {
			return about("reconcile", err)
		}
		s.reconcilers[source.Name], queue.Jobs = reconciler, append(queue.Jobs, reconciler.Job())
		s.addDuty("start the reconciliation of "+source.Name, reconciler.Schedule)
		s.watches = append(s.watches, work.Duty{Name: "watch the reconciliation of " + source.Name, Every: 4 * s.config.SweepEvery, Pass: reconciler.Watch})
	}
	s.queues = append(s.queues, queue)
	return nil
}

func (s *system) addDuty(name string, pass func(context.Context) error) {
	s.duties = append(s.duties, work.Duty{Name: name, Every: s.config.SweepEvery, Pass: pass})
}

func (s *system) addOutbox() error {
	alerts := s.config.alerts
	s.queues = append(s.queues, outbox.Alerts(s.store, s.gate(books.AlertChannel, alerts.Config), s.log, alerts, s.voice))
	if s.config.events == nil {
		return nil
	}
	events, err := outbox.Events(s.store, s.gate(books.EventChannel, s.config.events.Config), *s.config.events)
	s.queues = append(s.queues, events)
	return err
}

func (s *system) loop() *work.Loop {
	return work.NewLoop(s.store, s.redis, s.log, s.config.SweepEvery, s.queues)
}
