package e2e_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/test/rig"
)

// None of these variables is set.
const withoutSecrets = `{redis_url: "${NO_REDIS}", secret_key: "${NO_KEY}", alerts: {slack_webhook: "${NO_SLACK}"},
	events: {url: "${NO_URL}", secret: "${NO_SIGNING}"},
	gateways: {toss: {settings: {secret_key: "${NO_TOSS}"}, reconcile: {from: api}, settlement: {from: api}},
		portone: {settings: {api_secret: "${NO_PORTONE}", webhook_secret: ["${NO_HOOK}"]}, reconcile: {from: file, file: {password: "${NO_PASSWORD}"}}}},
	banks: {main: {settings: {client_id: "${NO_CLIENT}", client_secret: "${NO_BANK}"}, reconcile: {from: api}}}}`

// assertNeeds runs a command that must stop for exactly these variables.
func assertNeeds(r *rig.Rig, command string, variables ...string) {
	r.T.Helper()
	output := r.Run(strings.Fields(command)...)
	assert.NotZero(r.T, output.Status, command)
	for _, variable := range variables {
		assert.Contains(r.T, output.Stdout+output.Stderr, "variable "+variable+" is not set", command)
	}
	assert.Equal(r.T, len(variables), strings.Count(output.Stdout+output.Stderr, "is not set"), "%s: %s", command, output.Stderr)
}

func TestCommandNeedsOnlyTheSecretsThatItUsesAndNamesThose(t *testing.T) {
	r := newRig(t, collecting, withoutSecrets)
	payments := r.File("gateway,order_id,amount,currency,status\ntoss,a,100,KRW,approved\n")
	for _, command := range []string{
		"migrate", "import payments " + payments, "export payments", "export journal", "export balances", "export trial-balance --month 2026-03",
		"verify", "token create shop --role producer", "review list", "dead-letter list", "statement list portone", "gateways",
	} {
		r.Must(strings.Fields(command)...)
	}
	assert.Equal(t, 1, r.Count("work WHERE source = 'events'"), "the event is for a worker that has the URL")

	assertNeeds(r, "reconcile toss", "NO_TOSS", "NO_REDIS")
	assertNeeds(r, "settlement check toss", "NO_TOSS", "NO_REDIS")
	assertNeeds(r, "reconcile main", "NO_CLIENT", "NO_BANK", "NO_KEY", "NO_REDIS")
	assertNeeds(r, "statement import portone "+payments, "NO_PASSWORD")
	assertNeeds(r, "import sellers "+payments, "NO_KEY")
	assertNeeds(r, "rotate-key", "NO_KEY")
	assertNeeds(r, "pause main", "NO_REDIS")
	assertNeeds(r, "collect", "NO_REDIS")
	assertNeeds(r, "scheduler", "NO_REDIS")
	server := []string{"NO_REDIS", "NO_KEY", "NO_TOSS", "NO_PORTONE", "NO_HOOK", "NO_PASSWORD"}
	assertNeeds(r, "server", server...)
	for _, command := range []string{"worker", "run", "doctor"} {
		assertNeeds(r, command, append(server, "NO_SLACK", "NO_URL", "NO_SIGNING", "NO_CLIENT", "NO_BANK")...)
	}
	assert.Empty(t, r.Gateways["toss"].Calls())
}

func TestBooksAreReadThoughAnAdapterCannotBeBuiltWithoutItsVariable(t *testing.T) {
	r := newRig(t, collecting, `banks: {main: {settings: {account_number: "${NO_ACCOUNT}"}, reconcile: {from: api}}}`)
	for _, command := range []string{"migrate", "export payments", "export journal", "verify", "review list"} {
		r.Must(strings.Fields(command)...)
	}
	assert.Equal(t, 1, r.Run("close", "2026-03", "--dry-run").Status)
	assertNeeds(r, "collect", "NO_ACCOUNT")
}

func TestVariableIsNeededUnderEachKeyThatSharesItByAnAnchor(t *testing.T) {
	r := newRig(t)
	require.NoError(t, os.WriteFile(r.ConfigPath, []byte(`
database_url: `+r.DatabaseURL+`
redis_url: `+r.Redis.URL()+`
gateways:
  first: &shared
    adapter: toss
    settings: {secret_key: "${NO_TOSS}", base_url: "http://127.0.0.1:1"}
  second:
    <<: *shared
    reconcile: {from: api}
`), 0o600))
	r.Must("migrate")
	assertNeeds(r, "reconcile second", "NO_TOSS")
}
