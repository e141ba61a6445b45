//go:build record

package release_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/test/rig"
)

var releaseName = flag.String("release", "", "the name of the release that is checked out")

// TestRecord writes the directory of the release that is checked out. `make record-release` runs it.
func TestRecord(t *testing.T) {
	require.NotEmpty(t, *releaseName, "name the release with -release")
	dir := directory(filepath.Join("testdata", *releaseName))
	require.NoFileExists(t, dir.path("openapi.json"), "what a release recorded is never replaced")

	t.Run("live", func(t *testing.T) { recordDatabase(t, directory(dir.path("live")), playLive) })
	t.Run("cutover", func(t *testing.T) { recordDatabase(t, directory(dir.path("cutover")), playCutover) })
	t.Run("months", func(t *testing.T) { recordDatabase(t, directory(dir.path("months")), playMonths) })
	dir.write(t, "commands.json", linePerKey(t, allCommands(t, "")))
	dir.write(t, "program.json", linePerKey(t, playProgram(t)))
	require.False(t, t.Failed())
	var document bytes.Buffer
	require.NoError(t, json.Indent(&document, openAPIDocument(t), "", " "))
	dir.write(t, "openapi.json", document.Bytes())
}

func recordDatabase(t *testing.T, dir directory, play func(*testing.T) *scene) {
	s := play(t)
	s.Must("verify")
	s.outside.Now, s.outside.Bank = s.Now(), s.Bank.Snapshot()
	for name, gateway := range s.Gateways {
		s.outside.Gateways[name] = gateway.Payments()
	}
	dir.write(t, "dump.sql", []byte(s.Dump()))
	dir.write(t, "surroundings.json", linePerKey(t, decode[map[string]json.RawMessage](t, encode(t, s.outside))))

	r, _ := restore(t, dir)
	r.Process("server")
	read := answers{}
	for _, question := range allQuestions(r) {
		read[question] = ask(r, question)
		require.Contains(t, []int{0, 200}, read[question].Status, question)
	}
	dir.write(t, "answers.json", linePerKey(t, read))
}

// allQuestions lists the routes and commands that read all of the database and change nothing.
func allQuestions(r *rig.Rig) []string {
	return append(column(r, `
		SELECT 'GET /v1/payments/' || gateway || '/' || order_id FROM payments
		UNION SELECT 'GET /v1/sellers/' || id || part FROM sellers, unnest('{"",/wallet}'::text[]) AS part
		UNION SELECT 'GET /v1/advances/' || id || part FROM advances, unnest('{"",/withdrawals}'::text[]) AS part
		UNION SELECT 'GET /v1/withdrawals/' || reference FROM withdrawals
		UNION SELECT 'GET /v1/reviews/' || id FROM reviews
		UNION SELECT 'tieout review show ' || id || ' --json' FROM reviews WHERE pending IS NOT NULL
		UNION SELECT 'GET /v1/sellers/' || seller_id || '/offsets/' || key FROM offsets
		UNION SELECT 'GET /v1/rules/' || id || part FROM rules, unnest('{"",/reviews}'::text[]) AS part
		UNION SELECT 'GET /v1/entries/' || key FROM manual_entries
		UNION SELECT 'tieout statement list ' || source || ' --json' FROM uploads
		UNION SELECT command FROM closes, unnest(ARRAY['tieout close ' || month || ' --dry-run --json',
			'tieout export trial-balance --month ' || month, 'tieout export vouchers --month ' || month]) AS command
		UNION SELECT 'GET /v1/reconciliations/' || source || '/' || day FROM reconciliations`),
		"GET /v1/payments?limit=2", "GET /v1/sellers?limit=2", "GET /v1/advances?limit=2", "GET /v1/withdrawals?limit=2",
		"GET /v1/journal?limit=2", "GET /v1/events?limit=2", "tieout export payments", "tieout verify --all --json",
		"GET /v1/reviews?limit=2", "GET /v1/dead-letters",
		"tieout reviews --json", "tieout review list --status closed --json", "tieout dead-letters --json",
		"tieout token list --json", "tieout user list --json", "tieout gateways --json", "tieout cutover --json",
		"tieout verify --json", "tieout export journal --from 2026-03-01 --to 2026-03-31",
		"tieout export balances --as-of 2026-03-03")
}

func (d directory) write(t *testing.T, name string, content []byte) {
	t.Helper()
	require.NoError(t, os.MkdirAll(string(d), 0o755))
	require.NoError(t, os.WriteFile(d.path(name), content, 0o644))
}

// linePerKey writes a JSON object that is small and can be searched with grep.
func linePerKey[T any](t *testing.T, object map[string]T) []byte {
	t.Helper()
	var lines [][]byte
	for _, key := range slices.Sorted(maps.Keys(object)) {
		lines = append(lines, fmt.Appendf(nil, "%s: %s", encode(t, key), encode(t, object[key])))
	}
	return fmt.Appendf(nil, "{\n%s\n}\n", bytes.Join(lines, []byte(",\n")))
}
