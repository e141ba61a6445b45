package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/local"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/world"
	"github.com/tieout/tieout/test/rig"
)

type doctorsCheck struct {
	Name, Result, Detail string
	Fix                  string `json:"mend"`
}

type diagnosis struct {
	OK     bool
	Checks []doctorsCheck
}

// diagnose expects findings, since the tests' servers trade safety for speed.
func diagnose(r *rig.Rig) diagnosis {
	r.T.Helper()
	found := rig.RunJSON[diagnosis](r, 1, "doctor")
	assert.False(r.T, found.OK)
	for _, check := range found.Checks {
		assert.Equal(r.T, check.Result == "failed" || check.Result == "warning", check.Fix != "", "%s says how to fix it if it failed", check.Name)
	}
	assert.NotRegexp(r.T, "made-up|simulated|://[^ ]*@", fmt.Sprint(found), "no secret is printed")
	return found
}

func (d diagnosis) named(result string) (names []string) {
	for _, check := range d.Checks {
		if check.Result == result {
			names = append(names, check.Name)
		}
	}
	return names
}

func (d diagnosis) check(name string) doctorsCheck {
	for _, check := range d.Checks {
		if check.Name == name {
			return check
		}
	}
	return doctorsCheck{}
}

func TestDoctorNamesEveryFaultAtOnceAndHowToMendIt(t *testing.T) {
	r := newRig(t, collecting, `gateways: {toss: {settings: {secret_key: made-up-wrong}}, portone: {}, nicepay: {settings: {secret: x}}, stripe: {}}`)
	r.Gateways["portone"].SetFault(sim.ServerError)
	require.NoError(t, r.RedisClient.ConfigSet(t.Context(), "maxmemory-policy", "allkeys-lru").Err())
	require.NoError(t, r.RedisClient.Do(t.Context(), "ACL", "SETUSER", "default", "-config").Err())
	r.Configure(fmt.Sprintf("database_url: %q", r.DatabaseURL+"&synchronous_commit=off"))

	found := diagnose(r)
	assert.Equal(t, []string{
		"configuration", "postgres fsync", "postgres synchronous_commit", "redis persistence", "redis eviction", "gateways.portone", "gateways.toss",
	}, found.named("failed"))
	assert.Equal(t, []string{"gateways.nicepay"}, found.named("skipped"))
	assert.Subset(t, found.named("ok"), []string{"schema", "clock", "postgres identity", "redis version", "gateways.stripe", "banks.main"})
	assert.Contains(t, found.check("configuration").Detail, "gateways.nicepay")
	assert.Contains(t, found.check("gateways.toss").Fix, "credentials")
	assert.Contains(t, found.check("gateways.portone").Fix, "base_url")
	assert.Zero(t, r.Count("outages")+r.Count("outbox"), "a check raises nothing")
	assert.Empty(t, r.Bank.Debits())
	assert.Contains(t, r.Run("doctor").Stdout, "To fix: set maxmemory-policy noeviction")
}

func TestDoctorStillChecksGatewaysWhenTheServersAreAway(t *testing.T) {
	r := newRig(t, collecting, tossOnly)
	nobody, err := local.FreeAddress()
	require.NoError(t, err)
	r.Configure(fmt.Sprintf(`{database_url: "postgres://tieout:made-up@%s/x", redis_url: "redis://:made-up@%[1]s"}`, nobody))
	found := diagnose(r)
	assert.Equal(t, []string{"postgres", "redis"}, found.named("failed"))
	assert.Equal(t, []string{"schema", "secret_key", "banks.main"}, found.named("skipped"))
	assert.Equal(t, []string{"configuration", "events.secret", "gateways.toss"}, found.named("ok"))

	r.Configure(`sweep_evry: 1s`)
	assert.Contains(t, diagnose(r).check("configuration").Detail, "sweep_evry")
}

func TestDoctorFindsAnOldSchemaAndARoleThatCouldNotNoticeARestore(t *testing.T) {
	r := newRig(t)
	address, err := url.Parse(r.DatabaseURL)
	require.NoError(t, err)
	role := "role_of_" + strings.TrimPrefix(address.Path, "/")
	r.Exec("CREATE ROLE " + role + " LOGIN PASSWORD 'made-up' IN ROLE pg_read_all_data; REVOKE EXECUTE ON FUNCTION pg_control_system() FROM PUBLIC")
	address.User = url.UserPassword(role, "made-up")
	r.Configure(fmt.Sprintf("database_url: %q", address))
	require.NoError(t, r.RedisClient.Do(t.Context(), "ACL", "SETUSER", "default", "-info").Err())
	found := diagnose(r)
	assert.Equal(t, []string{"postgres writes", "postgres fsync", "postgres identity"}, found.named("failed"))
	assert.Contains(t, found.named("skipped"), "redis eviction", "what cannot be seen is not called sound")

	r.Exec("DELETE FROM tieout_db_version WHERE version_id > 1")
	assert.Contains(t, diagnose(r).check("schema").Fix, "tieout migrate")
}

func TestDoctorFollowsAKeyThroughItsRotation(t *testing.T) {
	r := newRig(t, collecting)
	stop := r.Process("server")
	oneAdvance(r)
	stop()
	assert.Equal(t, "ok", diagnose(r).check("banks.main").Result)

	r.Configure(`secret_key: bWFkZS11cC1zZWNvbmQta2V5LTAxMjM0NTY3ODlhYmM=`)
	found := diagnose(r)
	assert.Equal(t, "no configured key opens 2 of 2 stored secrets", found.check("secret_key").Detail)
	assert.Equal(t, "skipped", found.check("banks.main").Result)

	r.Configure(fmt.Sprintf("old_secret_keys: [%q]", world.SecretKey))
	assert.Contains(t, diagnose(r).check("secret_key").Detail, "2 of 2 stored secrets still need old_secret_keys")
	r.Must("rotate-key")
	r.Configure(`old_secret_keys: []`)
	assert.Equal(t, doctorsCheck{Name: "secret_key", Result: "ok", Detail: "opens 2 of 2 stored secrets"}, diagnose(r).check("secret_key"))
	r.Start()
	collect(r)
	r.UntilCount(1, "advances WHERE status = 'collected'")
}

func TestDoctorAndReadyzNoticeAReadOnlyDatabaseAndDoctorAFullRedisAndAShortSecret(t *testing.T) {
	r := newRig(t, tossOnly, `events: {secret: whsec_c2hvcnQ=}`)
	r.API.Token = r.Must("token", "create", "orders", "--role", "producer")
	require.NoError(t, r.RedisClient.ConfigSet(t.Context(), "maxmemory", "1").Err())
	// The test's own session begins before the change, and so can undo it.
	session, err := r.DB.Conn(t.Context())
	require.NoError(t, err)
	defer session.Close()
	setReadOnly := func(value string) {
		_, err := session.ExecContext(t.Context(),
			`DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET default_transaction_read_only = `+value+`', current_database()); END $$`)
		require.NoError(t, err)
	}
	setReadOnly("on")
	r.Process("server")

	found := diagnose(r)
	assert.Equal(t, []string{"postgres writes", "postgres fsync", "redis persistence", "redis memory", "redis writes"}, found.named("failed"))
	assert.Equal(t, []string{"events.secret"}, found.named("warning"))
	status, body := r.Send(http.MethodGet, "/readyz", "")
	assert.Equal(t, http.StatusServiceUnavailable, status)
	assert.Contains(t, body, "read-only")

	setReadOnly("off")
	r.Until("the running server is ready, and takes a report", func() bool {
		ready, _ := r.Send(http.MethodGet, "/readyz", "")
		stored, _ := r.Send(http.MethodPut, paymentPath("toss", order), facts())
		return ready == http.StatusOK && stored/100 == 2
	})
}

func TestAGatewayOrBankThatIsRemovedWithUnfinishedCasesIsShown(t *testing.T) {
	r := newRig(t, collecting, `gateways: {toss: {}, stripe: {}}`)
	r.Process("server")
	importUnknown(r, "toss", 3, sim.Paid)
	r.Put(paymentPath("stripe", order), facts(`"status":"approved"`))
	oneAdvance(r)
	r.Must("collect")
	assert.NotContains(t, r.Must("gateways"), "not in the configuration")

	r.ConfigPath = r.File(fmt.Sprintf(`{database_url: %q, redis_url: %q, secret_key: %q}`, r.DatabaseURL, r.Redis.URL(), world.SecretKey))
	shown := r.Must("gateways")
	assert.Regexp(t, `toss +not in the configuration +3 `, shown)
	assert.Regexp(t, `main +not in the configuration +1 `, shown)
	assert.NotContains(t, shown, "stripe", "it has nothing unfinished")
	assert.Regexp(t, `(?s)"removed": true,\s+"unknown": 3,.*"bank": "main",\s+"unfinished": 1`, r.Must("gateways", "--json"))
	found := diagnose(r)
	assert.Equal(t, []string{"postgres fsync", "gateways.toss", "banks.main", "redis persistence"}, found.named("failed"))
	assert.Contains(t, found.check("gateways.toss").Detail, "unknown payments: 3")
}
