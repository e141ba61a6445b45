package cli

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/file"
	"github.com/tieout/tieout/handlers/collection"
	"github.com/tieout/tieout/handlers/console"
	"github.com/tieout/tieout/handlers/outbox"
	"github.com/tieout/tieout/handlers/reconcile"
	"github.com/tieout/tieout/handlers/recovery"
	"github.com/tieout/tieout/handlers/settle"
	"github.com/tieout/tieout/handlers/upkeep"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/words"
)

const (
	defaultConfigFile = "tieout.yaml"
	defaultListen     = "127.0.0.1:8080"
)

// config is the configuration file. A section is first kept as it is written, then decoded over its owner's defaults.
type config struct {
	DatabaseURL         adapters.Secret      `yaml:"database_url"`
	DatabaseConnections int                  `yaml:"database_connections"`
	DatabaseSchema      string               `yaml:"database_schema"`
	RedisURL            adapters.Secret      `yaml:"redis_url"`
	Listen              string               `yaml:"listen"`
	PublicURL           string               `yaml:"public_url"`
	TrustedProxies      []console.Proxy      `yaml:"trusted_proxies"`
	SecretKey           adapters.Secret      `yaml:"secret_key"`
	OldSecretKeys       []adapters.Secret    `yaml:"old_secret_keys"`
	SweepEvery          time.Duration        `yaml:"sweep_every"`
	SecondOperatorAbove books.SecondOperator `yaml:"second_operator_above"`
	Language            words.Language       `yaml:"language"`
	Timezone            books.Zone           `yaml:"timezone"`
	Accounts            books.AccountCodes   `yaml:"accounts"`
	// Holidays is the default of each section that has that key.
	Holidays books.Holidays `yaml:"holidays"`

	AlertsSection     *adapters.Settings           `yaml:"alerts"`
	EventsSection     *adapters.Settings           `yaml:"events"`
	GatewaySections   map[string]adapters.Settings `yaml:"gateways"`
	BankSections      map[string]adapters.Settings `yaml:"banks"`
	CollectionSection *adapters.Settings           `yaml:"collection"`
	RetentionSection  *adapters.Settings           `yaml:"retention"`

	alerts     outbox.AlertsConfig
	events     *outbox.EventsConfig
	gateways   map[string]*gatewayConfig
	banks      map[string]*bankConfig
	reconciles map[string]*reconcile.Config
	collection collection.Config
	retention  upkeep.Retention
	keys       [][]byte
	// unset are the variables whose values are stand-ins.
	unset unsetVariables
}

// accountConfig is what every gateway and bank has.
type accountConfig struct {
	Adapter          string             `yaml:"adapter"`
	Settings         adapters.Settings  `yaml:"settings"`
	ReconcileSection *adapters.Settings `yaml:"reconcile"`
}

type gatewayConfig struct {
	Account           accountConfig      `yaml:",inline"`
	Recovery          recovery.Config    `yaml:",inline"`
	SettlementSection *adapters.Settings `yaml:"settlement"`

	settlement *settle.Config
}

func (g gatewayConfig) Validate() error { return g.Recovery.Validate() }

type bankConfig struct {
	Account    accountConfig         `yaml:",inline"`
	Collection collection.BankConfig `yaml:",inline"`
}

func (b bankConfig) Validate() error { return b.Collection.Validate() }

func (in *invocation) loadConfig() (*config, error) {
	servers, err := in.localServers()
	if err != nil {
		return nil, err
	}
	path := cmp.Or(in.Config, defaultConfigFile)
	text, err := os.ReadFile(path)
	if optional := servers != nil && in.Config == "" && errors.Is(err, fs.ErrNotExist); err != nil && !optional {
		return nil, fmt.Errorf("read the configuration (name it with --config or TIEOUT_CONFIG): %w", err)
	}
	c := &config{
		DatabaseConnections: 16, SweepEvery: 15 * time.Second, Language: words.English, Timezone: books.DefaultZone(),
		alerts: outbox.DefaultAlertsConfig(), retention: upkeep.DefaultRetention(),
		gateways: map[string]*gatewayConfig{}, banks: map[string]*bankConfig{}, reconciles: map[string]*reconcile.Config{},
	}
	if text, c.unset, err = withStandIns(text); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	settings, err := adapters.ParseSettings(string(text))
	if err == nil {
		err = settings.Decode(c)
	}
	if servers != nil {
		c.DatabaseURL, c.RedisURL = adapters.Secret(servers.DatabaseURL), adapters.Secret(servers.RedisURL)
		c.unset = slices.DeleteFunc(c.unset, func(v unsetVariable) bool { return v.isUnder(redisKey) })
	}
	if err == nil {
		err = errors.Join(c.validate(), c.decodeSections(), c.decodeKeys())
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

func (c *config) validate() error {
	switch {
	case c.DatabaseURL == "":
		return errors.New("database_url is required")
	case c.RedisURL == "":
		return errors.New("redis_url is required")
	case c.DatabaseConnections < 2:
		return errors.New("database_connections must be at least 2")
	case c.DatabaseSchema != "" && !schemaName.MatchString(c.DatabaseSchema):
		return errors.New("database_schema must be a name of up to 63 small letters, digits and _")
	case c.SweepEvery < 10*time.Millisecond:
		return errors.New("sweep_every must be at least 10ms")
	case c.Language != words.English && c.Language != words.Korean:
		return errors.New("language must be en or ko")
	case c.PublicURL != "" && !adapters.IsHTTPURL(c.PublicURL):
		return errors.New("public_url must be an http or https URL")
	}
	for currency, amount := range c.SecondOperatorAbove {
		if parsed, _ := adapters.ParseCurrency(string(currency)); parsed != currency || amount < 0 {
			return errors.New("second_operator_above must give currencies in capitals their amounts, such as {KRW: 1000000}")
		}
	}
	c.PublicURL = strings.TrimSuffix(cmp.Or(c.PublicURL, "http://"+cmp.Or(c.Listen, defaultListen)), "/")
	return nil
}

func (c *config) decodeSections() (err error) {
	if c.AlertsSection != nil {
		err = decodeSection("alerts", *c.AlertsSection, &c.alerts)
	}
	if c.EventsSection != nil {
		c.events = new(outbox.DefaultEventsConfig())
		err = errors.Join(err, decodeSection("events", *c.EventsSection, c.events))
	}
	for _, name := range sortedKeys(c.GatewaySections) {
		c.gateways[name] = &gatewayConfig{Recovery: recovery.DefaultConfig()}
		err = errors.Join(err, checkSourceName(name), decodeSection("gateways."+name, c.GatewaySections[name], c.gateways[name]))
		err = errors.Join(err, c.decodeReconcile("gateways", name, c.gateways[name].Account))
	}
	for _, name := range sortedKeys(c.BankSections) {
		c.banks[name] = &bankConfig{Collection: collection.DefaultBankConfig()}
		err = errors.Join(err, checkSourceName(name), decodeSection("banks."+name, c.BankSections[name], c.banks[name]))
		err = errors.Join(err, c.decodeReconcile("banks", name, c.banks[name].Account))
		if c.gateways[name] != nil {
			err = errors.Join(err, fmt.Errorf("%q names both a gateway and a bank", name))
		}
	}
	if err == nil {
		err = c.decodeSettlements()
	}
	c.collection = collection.DefaultConfig(c.Timezone)
	c.collection.Holidays = slices.Clone(c.Holidays)
	if c.CollectionSection != nil {
		err = errors.Join(err, decodeSection("collection", *c.CollectionSection, &c.collection))
		if c.banks[c.collection.Bank] == nil {
			err = errors.Join(err, fmt.Errorf("collection: bank: %q is not one of the banks %q", c.collection.Bank, sortedKeys(c.banks)))
		}
	}
	if c.RetentionSection != nil {
		err = errors.Join(err, decodeSection("retention", *c.RetentionSection, &c.retention))
	}
	return err
}

func (c *config) decodeReconcile(group, name string, account accountConfig) error {
	if account.ReconcileSection == nil {
		return nil
	}
	c.reconciles[name] = new(reconcile.DefaultConfig(c.Timezone))
	c.reconciles[name].Holidays = slices.Clone(c.Holidays)
	return decodeSection(group+"."+name+".reconcile", *account.ReconcileSection, c.reconciles[name])
}

func (c *config) decodeKeys() error {
	needed := false
	for _, bank := range c.banks {
		needed = needed || bank.Account.Adapter != file.Name
	}
	// A stand-in must never encrypt anything.
	hasStandIn := len(c.unset.under(sealingKeys)) > 0
	if hasStandIn || c.SecretKey == "" && !needed {
		return nil
	}
	for _, text := range append([]adapters.Secret{c.SecretKey}, c.OldSecretKeys...) {
		key, err := base64.StdEncoding.DecodeString(string(text))
		if err != nil || len(key) != 32 {
			return errors.New("secret_key, which banks need, and each of old_secret_keys must be 32 bytes in base64; `openssl rand -base64 32` makes one")
		}
		c.keys = append(c.keys, key)
	}
	return nil
}

func (c *config) voice() words.Voice {
	voice := words.Voice{
		Language: c.Language, PublicURL: c.PublicURL, CollectingBank: c.collection.Bank,
		Zone: c.Timezone.Location, Zones: map[string]*time.Location{},
	}
	for name, section := range c.reconciles {
		voice.Zones[name] = section.Timezone.Location
	}
	return voice
}

func decodeSection(path string, section adapters.Settings, into interface{ Validate() error }) error {
	err := section.Decode(into)
	if err == nil {
		err = into.Validate()
	}
	return about(path, err)
}

var (
	sourceName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,49}$`)
	schemaName = regexp.MustCompile(`^[a-z_][a-z0-9_]{0,62}$`)
)

func checkSourceName(name string) error {
	if !sourceName.MatchString(name) || slices.Contains(books.ReservedSources, name) {
		return fmt.Errorf("%q cannot name a gateway or a bank: use up to 50 letters, digits, - and _, and none of %q", name, books.ReservedSources)
	}
	return nil
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
