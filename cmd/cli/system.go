package cli

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"

	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/collection"
	"github.com/tieout/tieout/handlers/metrics"
	"github.com/tieout/tieout/handlers/outbox"
	"github.com/tieout/tieout/handlers/reconcile"
	"github.com/tieout/tieout/handlers/recovery"
	"github.com/tieout/tieout/handlers/settle"
	"github.com/tieout/tieout/handlers/upkeep"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/clock"
	"github.com/tieout/tieout/internal/words"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/stores"
)

// system is the configured parts, wired together. Building it connects to nothing.
type system struct {
	config  *config
	log     *slog.Logger
	store   stores.All
	redis   redis.UniversalClient
	voice   words.Voice
	metrics *metrics.Process

	gateways map[string]gateway
	banks    map[string]bank
	// switches are the stop switches of all gateways and banks.
	switches    map[string]*work.Switch
	collection  debt.Rules
	reconcilers map[string]*reconcile.Reconciler
	settlements map[string]*settle.Settlement
	queues      []work.Queue
	// duties are the scheduler's, beside the sweep.
	duties []work.Duty
	// watches are made by workers and servers, which keep an eye on the scheduler.
	watches []work.Duty
	// unbuilt names the variables without which some adapter could not be built. Then there are only the stores.
	unbuilt error
}

type gateway struct {
	adapter  adapters.Gateway
	recovery *recovery.Recovery
}

type bank struct {
	adapter    adapters.Bank
	collection *collection.Collection
}

// withSystem is withBooks for a command that needs the adapters' rules, and the secrets under the keys.
func (in *invocation) withSystem(use func(*system) error, keys ...string) error {
	return in.withBooks(func(s *system) error {
		if err := s.need(keys...); err != nil {
			return err
		}
		return use(s)
	})
}

// need names the variables that are not set, and that the keys or the adapters' rules need.
func (s *system) need(keys ...string) error { return cmp.Or(s.config.unset.need(keys...), s.unbuilt) }

// withBooks runs use on a system whose schema is up to date. It may use the stores, and no adapter, job or secret.
func (in *invocation) withBooks(use func(*system) error) error {
	s, err := in.build()
	if err != nil {
		return err
	}
	defer s.close()
	if err := s.store.DB.CheckSchema(in.ctx); err != nil {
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
		config: config, log: in.log, gateways: map[string]gateway{}, banks: map[string]bank{}, switches: map[string]*work.Switch{},
		reconcilers: map[string]*reconcile.Reconciler{}, metrics: metrics.NewProcess(version()), voice: config.voice(),
		settlements: map[string]*settle.Settlement{},
	}
	if s.redis, err = openRedis(config.RedisURL); err != nil {
		return nil, err
	}
	s.store, err = stores.Open(config.store(in.ctx))
	if err != nil {
		return nil, errors.Join(err, s.redis.Close())
	}
	if err := s.wire(in.providers); err != nil {
		s.close()
		return nil, err
	}
	in.voice = voice{s.voice}
	return s, nil
}

func (c *config) store(ctx context.Context) store.Config {
	return store.Config{
		URL: string(c.DatabaseURL), Connections: c.DatabaseConnections, Schema: c.DatabaseSchema,
		Events: c.events != nil, FeedOnly: c.events != nil && c.events.FeedOnly(),
		Keys: c.keys, SecondOperator: c.SecondOperatorAbove, Now: clock.From(ctx),
	}
}

// wire builds each part from those before it: the adapters, the rules that they give, the stores, and the jobs.
func (s *system) wire(providers []adapters.Provider) error {
	outside, err := s.connect(providers)
	if err != nil {
		return err
	}
	s.collection = outside.collectionRules(s.config)
	s.store = s.store.With(outside.gatewayRules(s.config), s.collection, slices.Collect(maps.Values(outside.sources)),
		s.config.settlementRules(), s.config.Timezone)
	if s.unbuilt != nil {
		return nil //nolint:nilerr // Only a command that needs a provider is given that error.
	}
	for _, name := range sortedKeys(outside.gateways) {
		if err := s.addGateway(name, outside); err != nil {
			return about("gateways."+name, err)
		}
	}
	for _, name := range sortedKeys(outside.banks) {
		if err := s.addBank(name, outside); err != nil {
			return about("banks."+name, err)
		}
	}
	for name, job := range s.settlements {
		if bank := s.reconcilers[s.config.gateways[name].settlement.Bank]; bank != nil {
			bank.BeforeRun = append(bank.BeforeRun, job.ExplainCredits)
		}
	}
	daily := upkeep.New(s.store, s.config.Timezone, s.config.retention)
	s.queues = append(s.queues, daily.Queue(s.gate(books.BooksSource, upkeep.Config())))
	s.addDuty("start the upkeep", daily.Schedule)
	return s.addOutbox()
}

func (s *system) close() {
	if err := errors.Join(s.store.DB.Close(), s.redis.Close()); err != nil {
		s.log.Warn("cannot close the connections", "error", err)
	}
}

func (s *system) gate(source string, config work.Config) *work.Gate {
	return work.NewGate(source, config, s.store.Queue, s.redis, s.log, s.metrics.Observer(source))
}

func (s *system) addGateway(name string, o outside) error {
	stop := s.addSwitch(store.Switch{Source: name, OfGateway: true}, s.store.Payments.Rules(name).Cancels)
	job := recovery.New(s.store.Payments, o.gates[name], stop, o.gateways[name])
	s.gateways[name] = gateway{adapter: o.gateways[name], recovery: job}
	s.addDuty("watch the notifications of "+name, job.WatchDrift)
	queue := job.Queue()
	if config := s.config.gateways[name].settlement; config != nil {
		settlement, err := settle.New(s.store.Settlements, s.store.Queue, name, o.gateways[name], *config)
		if err != nil {
			return about("settlement", err)
		}
		s.settlements[name], queue.Jobs = settlement, append(queue.Jobs, settlement.Job())
		s.addDuty("start the settlement of "+name, settlement.Schedule)
	}
	return s.addQueue(queue, o.sources[name], o.gateways[name])
}

func (s *system) addBank(name string, o outside) error {
	stop := s.addSwitch(store.Switch{Source: name}, name == s.collection.Bank)
	job := collection.New(s.store.Debts, s.store.Queue, stop, s.log, o.gates[name], o.banks[name])
	s.banks[name] = bank{adapter: o.banks[name], collection: job}
	if name == s.collection.Bank {
		s.duties = append(s.duties, job.Duties(s.config.collection.At, s.config.SweepEvery)...)
	}
	return s.addQueue(job.Queue(), o.sources[name], o.banks[name])
}

// addSwitch adds a source's stop switch. It is watched if anything is sent to the source.
func (s *system) addSwitch(of store.Switch, inUse bool) *work.Switch {
	stop := work.NewSwitch(of, s.store.DB, s.redis)
	s.switches[of.Source] = stop
	if inUse {
		s.addDuty("watch "+of.Source+" for a restore", stop.WatchForRestore)
	}
	return stop
}

// addQueue adds a source's queue, with its reconciliation if it has one.
func (s *system) addQueue(queue work.Queue, source recon.Source, adapter any) error {
	if config := s.config.reconciles[source.Name]; config != nil {
		reconciler, err := reconcile.New(s.store.Recon, s.store.Queue, s.log, source, adapter, *config)
		if err != nil {
			return about("reconcile", err)
		}
		s.reconcilers[source.Name], queue.Jobs = reconciler, append(queue.Jobs, reconciler.Jobs()...)
		s.addDuty("start the reconciliation of "+source.Name, reconciler.Schedule)
		s.watches = append(s.watches, work.Duty{Name: "watch the reconciliation of " + source.Name, Every: 4 * s.config.SweepEvery, Pass: reconciler.Watch})
	}
	queue.Checker, _ = adapter.(adapters.Checker)
	s.queues = append(s.queues, queue)
	return nil
}

func (s *system) addDuty(name string, pass func(context.Context) error) {
	s.duties = append(s.duties, work.Duty{Name: name, Every: s.config.SweepEvery, Pass: pass})
}

func (s *system) addOutbox() error {
	alerts := s.config.alerts
	s.queues = append(s.queues, outbox.Alerts(s.store.Queue, s.gate(books.AlertChannel, alerts.Config), s.log, alerts, s.voice))
	if s.config.events == nil || s.config.events.FeedOnly() {
		return nil
	}
	events, err := outbox.Events(s.store.Queue, s.gate(books.EventChannel, s.config.events.Config), *s.config.events)
	s.queues = append(s.queues, events)
	return err
}

func (s *system) loop() *work.Loop {
	return work.NewLoop(s.store.Queue, s.redis, s.log, s.config.SweepEvery, s.queues)
}
