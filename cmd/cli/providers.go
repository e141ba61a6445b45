package cli

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/collection"
	"github.com/tieout/tieout/handlers/reconcile"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
)

// outside is the configured gateways and banks, each behind its gate.
type outside struct {
	gates    map[string]*work.Gate
	gateways map[string]adapters.Gateway
	banks    map[string]adapters.Bank
	// sources are those that are reconciled.
	sources map[string]recon.Source
}

// connect builds every adapter, and reports all that cannot be built.
func (s *system) connect(providers []adapters.Provider) (outside, error) {
	o := outside{
		gates: map[string]*work.Gate{}, gateways: map[string]adapters.Gateway{}, banks: map[string]adapters.Bank{},
		sources: map[string]recon.Source{},
	}
	var faults []error
	for _, name := range sortedKeys(s.config.gateways) {
		config := s.config.gateways[name]
		o.gates[name] = s.gate(name, config.Recovery.Config)
		adapter, err := newGateway(providers, config.Account, adapters.Env{Client: s.clientOf(o.gates[name]), Now: s.store.DB.Now})
		o.gateways[name] = adapter
		err = s.unlessUnset(name, cmp.Or(err, config.Recovery.Suits(adapter)))
		faults = append(faults, about("gateways."+name, cmp.Or(err, o.addSource(name, s.config.reconciles[name], recon.Gateway))))
	}
	for _, name := range sortedKeys(s.config.banks) {
		config := s.config.banks[name]
		o.gates[name] = s.gate(name, config.Collection.Config)
		vault := collection.NewVault(s.store.Access, name, config.Collection.Timeout)
		adapter, err := newBank(providers, config.Account, adapters.Env{Client: s.clientOf(o.gates[name]), Now: s.store.DB.Now, Vault: vault})
		o.banks[name] = adapter
		err = s.unlessUnset(name, err)
		faults = append(faults, about("banks."+name, cmp.Or(err, o.addSource(name, s.config.reconciles[name], recon.Bank))))
	}
	if name := s.config.collection.Bank; hasOnlyFiles(o.banks[name]) {
		faults = append(faults, fmt.Errorf("collection: bank: %q has only files, so it cannot withdraw", name))
	}
	return o, errors.Join(faults...)
}

// clientOf is the gate's client, or one that sends nothing if a variable of the source's settings is not set.
func (s *system) clientOf(gate *work.Gate) *http.Client {
	if unset := s.config.unset.need(keyOf(gate.Source(), "settings")); unset != nil {
		return &http.Client{Transport: refusal{unset}}
	}
	return gate.Client()
}

// unlessUnset passes on an adapter's fault, unless a stand-in may be its cause. That is kept for the commands that
// need the adapter.
func (s *system) unlessUnset(source string, fault error) error {
	unset := s.config.unset.need(keyOf(source, "settings"))
	if fault == nil || unset == nil {
		return fault
	}
	s.unbuilt = errors.Join(s.unbuilt, unset)
	return nil
}

func hasOnlyFiles(adapter any) bool {
	_, is := adapter.(adapters.FilesOnly)
	return is
}

func (o outside) addSource(name string, config *reconcile.Config, declare func(string, recon.Basis) (recon.Source, error)) error {
	if config == nil {
		return nil
	}
	source, err := declare(name, config.Basis)
	source.QuietWhenTied = config.QuietWhenTied
	o.sources[name] = source
	return about("reconcile", err)
}

func (o outside) gatewayRules(c *config) payment.Gateways {
	rules := payment.Gateways{}
	for name, adapter := range o.gateways {
		rules[name] = c.gateways[name].Recovery.Rules(adapter)
	}
	return rules
}

func (o outside) collectionRules(c *config) debt.Rules {
	banks := map[string]debt.BankRules{}
	for name := range o.banks {
		banks[name] = c.banks[name].Collection.Rules(c.reconciles[name] != nil)
	}
	return c.collection.Rules(banks, o.banks[c.collection.Bank])
}

func newGateway(providers []adapters.Provider, account accountConfig, env adapters.Env) (adapters.Gateway, error) {
	provider, err := findProvider(providers, account.Adapter, func(p adapters.Provider) bool { return p.NewGateway != nil })
	if err != nil {
		return nil, err
	}
	env.Settings = account.Settings
	adapter, err := provider.NewGateway(env)
	return adapter, about("settings", err)
}

func newBank(providers []adapters.Provider, account accountConfig, env adapters.Env) (adapters.Bank, error) {
	provider, err := findProvider(providers, account.Adapter, func(p adapters.Provider) bool { return p.NewBank != nil })
	if err != nil {
		return nil, err
	}
	env.Settings = account.Settings
	adapter, err := provider.NewBank(env)
	return adapter, about("settings", err)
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
