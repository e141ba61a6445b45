package e2e_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWrongConfigurationIsRefusedByName(t *testing.T) {
	r := newRig(t)
	for layer, names := range map[string]string{
		`sweep_evry: 1s`:                                 "sweep_evry",
		`gateways: {toss: {ask_afer: [1s]}}`:             "gateways.toss: unknown key: ask_afer",
		`gateways: {toss: {ask_after: []}}`:              "ask_after",
		`gateways: {toss: {timeout: 60}}`:                "timeout",
		`gateways: {toss: {notifies: [web]}}`:            `"web"`,
		`gateways: {toss: {settings: {secret: x}}}`:      "secret",
		`gateways: {main: {adapter: tos}}`:               `adapter: "tos"`,
		`gateways: {"a/b": {adapter: toss}}`:             `"a/b"`,
		`alerts: {burst_pause: 1h}`:                      "alerts: burst_pause",
		`events: {secret: "not base64!"}`:                "events: secret",
		`database_url: "${TIEOUT_TEST_UNSET}"`:           "TIEOUT_TEST_UNSET",
		`database_url: "postgres://u:made-up@host:port"`: "database_url",
		`redis_url: "redis://:made-up@host:port"`:        "redis_url",
	} {
		text, err := r.Config(`{database_url: "postgres://127.0.0.1", redis_url: "redis://127.0.0.1"}`, layer)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(r.ConfigPath, []byte(text), 0o600))
		output := r.Run("token", "list")
		assert.Equal(t, 2, output.Status, layer)
		assert.Contains(t, output.Stderr, names)
	}
}

func TestCommandsRefuseAnOlderSchemaAndSaySo(t *testing.T) {
	r := newRig(t)
	r.Exec("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
	output := r.Run("worker")
	assert.Equal(t, 2, output.Status)
	assert.Contains(t, output.Stderr, "run `tieout migrate`")

	assert.Contains(t, r.Must("migrate"), "applied")
	assert.Equal(t, "the schema is up to date", r.Must("migrate"))
	r.Must("token", "list")
}

func TestPostgresRefusesAnUnbalancedEntryASecondApplicationAndChangesToHistory(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	r.Decide(handedOver(r, order), "mark_succeeded")
	const copied = `, account, holder, amount, currency, kind, movement, reference, record_id, occurred_at, booked_at FROM journal`
	for statement, cause := range map[string]string{
		`INSERT INTO journal SELECT 'new'` + copied + ` LIMIT 1`: "sum to zero",
		`INSERT INTO journal SELECT entry` + copied:              "duplicate key",
		`UPDATE journal SET amount = -amount`:                    "history",
		`DELETE FROM journal`:                                    "history",
		`TRUNCATE journal`:                                       "history",
		`UPDATE inquiries SET code = 'DONE'`:                     "history",
		`UPDATE inquiries SET answer = '{}'`:                     "history",
		`DELETE FROM inquiries`:                                  "history",
		`UPDATE decisions SET reason = 'another'`:                "history",
		`DELETE FROM decisions`:                                  "history",
		`DELETE FROM audit_log`:                                  "history",
	} {
		_, err := r.DB.ExecContext(t.Context(), statement)
		assert.ErrorContains(t, err, cause, statement)
	}
}
