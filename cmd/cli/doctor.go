package cli

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/collection"
	"github.com/tieout/tieout/internal/clock"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/access"
	"github.com/tieout/tieout/store/queue"
	"github.com/tieout/tieout/store/views"
)

type doctorCommand struct{ jsonFlag }

type checkResult string

const (
	checkPassed checkResult = "ok"
	checkFailed checkResult = "failed"
	// A warning is worth fixing, but stops nothing and leaves the exit status alone.
	checkWarned checkResult = "warning"
	// A skipped check proves nothing. If a fault is why, another check has failed for it.
	checkSkipped checkResult = "skipped"
)

type check struct {
	Name   string      `json:"name"`
	Result checkResult `json:"result"`
	Detail string      `json:"detail"`
	Fix    string      `json:"mend,omitempty"`
}

func passed(name, detail string) check {
	return check{Name: name, Result: checkPassed, Detail: detail}
}

func skipped(name, why string) check { return check{Name: name, Result: checkSkipped, Detail: why} }

func failed(name string, cause error, fix string) check {
	return judged(name, false, strings.Join(strings.Fields(strings.ReplaceAll(cause.Error(), "\n", "; ")), " "), fix)
}

func judged(name string, sound bool, detail, fix string) check {
	if sound {
		return passed(name, detail)
	}
	return check{Name: name, Result: checkFailed, Detail: detail, Fix: fix}
}

func (c doctorCommand) Run(in *invocation) error {
	checks := in.examine()
	found := slices.ContainsFunc(checks, func(c check) bool { return c.Result == checkFailed })
	result := struct {
		OK     bool    `json:"ok"`
		Checks []check `json:"checks"`
	}{!found, checks}
	return cmp.Or(c.report(in, result, func(out *columns) {
		for _, check := range checks {
			out.row(check.Result, check.Name, check.Detail)
			if check.Fix != "" {
				out.row("", "", "To fix: "+check.Fix)
			}
		}
	}), foundIf(found))
}

// examine opens each part by itself, where other commands wire them together, so that one fault hides no other.
func (in *invocation) examine() []check {
	const fix = "correct what is named; docs/configuration.md lists every key."
	config, err := in.loadConfig()
	if err != nil {
		return []check{failed("configuration", err, fix), skipped("all else", "needs the configuration")}
	}
	if len(config.unset) > 0 {
		unset := store.Map(config.unset, func(v unsetVariable) check { return failed("configuration", v, "set it in the environment.") })
		return append(unset, skipped("all else", "needs the configuration"))
	}
	checks := []check{passed("configuration", "every key is known and valid")}
	if s, err := in.build(); err != nil {
		checks[0] = failed("configuration", err, fix)
	} else {
		s.close()
	}
	if config.events != nil && !config.events.FeedOnly() {
		checks = append(checks, examineEventsSecret(config.events.Secret))
	}
	checks = append(checks, examineHolidays(config.calendars(), clock.From(in.ctx)())...)

	// The bank's tokens are stored encrypted, so only a store that opens them is of use to its check.
	var vault *store.DB
	db, err := store.Open(config.store(in.ctx))
	if err != nil {
		checks = append(checks, skipped("postgres", "needs a valid database_url"))
	} else {
		defer db.Close()
		checks = append(checks, examinePostgres(in.ctx, db)...)
		if hasPassed(checks, schemaCheck) {
			checks = append(checks, examineRemovedSources(in.ctx, views.New(db), config)...)
			checks = append(checks, examineOutages(in.ctx, queue.New(db))...)
		}
		if hasPassed(checks, secretsCheck) {
			vault = db
		}
	}
	return slices.Concat(checks, examineRedis(in.ctx, config.RedisURL), in.examineProviders(config, vault))
}

func hasPassed(checks []check, name string) bool {
	return slices.ContainsFunc(checks, func(c check) bool { return c.Name == name && c.Result == checkPassed })
}

// Standard Webhooks asks for a key of at least this many bytes.
const shortestEventsSecret = 24

func examineEventsSecret(secret adapters.Secret) check {
	const name = "events.secret"
	// The configuration has refused a secret that is not base64.
	key, _ := base64.StdEncoding.DecodeString(strings.TrimPrefix(string(secret), "whsec_"))
	if len(key) >= shortestEventsSecret {
		return passed(name, "is long enough")
	}
	return check{
		Name: name, Result: checkWarned,
		Detail: fmt.Sprintf("is too short: with fewer than %d bytes it can be guessed, and events forged", shortestEventsSecret),
		Fix:    "make one with `openssl rand -base64 32`, and give it to the producer first.",
	}
}

// examineProviders calls them all at once, and past their gates, which need Redis and would record an outage.
func (in *invocation) examineProviders(config *config, vault *store.DB) []check {
	names := append(sortedKeys(config.gateways), sortedKeys(config.banks)...)
	checks := make([]check, len(names))
	var calls sync.WaitGroup
	for i, name := range names {
		if gateway := config.gateways[name]; gateway != nil {
			calls.Go(func() { checks[i] = in.examineGateway("gateways."+name, gateway) })
		} else {
			calls.Go(func() { checks[i] = in.examineBank(name, config.banks[name], vault) })
		}
	}
	calls.Wait()
	return checks
}

func (in *invocation) examineGateway(path string, config *gatewayConfig) check {
	adapter, err := newGateway(in.providers, config.Account, in.ungated(config.Recovery.Timeout))
	if err != nil {
		return skipped(path, "needs a valid adapter and settings")
	}
	return checkCredentials(in.ctx, path, adapter)
}

func (in *invocation) examineBank(name string, config *bankConfig, vault *store.DB) check {
	path := "banks." + name
	if vault == nil {
		return skipped(path, "needs the database and a secret_key that opens its tokens")
	}
	env := in.ungated(config.Collection.Timeout)
	env.Vault = collection.NewVault(access.New(vault), name, config.Collection.Timeout)
	adapter, err := newBank(in.providers, config.Account, env)
	if err != nil {
		return skipped(path, "needs a valid adapter and settings")
	}
	return checkCredentials(in.ctx, path, adapter)
}

func (in *invocation) ungated(timeout time.Duration) adapters.Env {
	return adapters.Env{Client: adapters.NewClient(timeout), Now: clock.From(in.ctx)}
}

func checkCredentials(ctx context.Context, path string, adapter any) check {
	if hasOnlyFiles(adapter) {
		return passed(path, "has only files, and needs no credentials")
	}
	checker, ok := adapter.(adapters.Checker)
	if !ok {
		return skipped(path, "its adapter has no check")
	}
	err := checker.Check(ctx)
	if err == nil {
		return passed(path, "takes our credentials")
	}
	fix := fmt.Sprintf("check %s.settings.base_url, our network and the provider's status.", path)
	if fault, ok := errors.AsType[*adapters.Fault](err); ok && fault.Kind == adapters.KeyRejected {
		fix = fmt.Sprintf("put the credentials from the provider's console in %s.settings, and check that it allows this host's address.", path)
	} else if ok && fault.Kind == adapters.RateLimited {
		fix = fmt.Sprintf("try again shortly; if it lasts, lower %s.rate_per_second.", path)
	}
	return failed(path, err, fix)
}
