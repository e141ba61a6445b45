package release_test

import (
	"encoding/csv"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/test/rig"
)

// answer is what a route or a command gave: its HTTP or exit status, and its output as JSON.
type answer struct {
	Status int             `json:"status"`
	Body   json.RawMessage `json:"body,omitempty"`
}

// answers are by their questions, such as "GET /v1/reviews/1" or "tieout verify --json".
type answers map[string]answer

// ask puts a question that needs no body or file.
func ask(r *rig.Rig, question string) answer {
	r.T.Helper()
	words := strings.Fields(question)
	if words[0] == "tieout" {
		return runCommand(r, words[1:]...)
	}
	return callRoute(r, words[0], words[1], "")
}

func callRoute(r *rig.Rig, method, path, body string) answer {
	r.T.Helper()
	status, text := r.Send(method, path, body)
	if !json.Valid([]byte(text)) {
		return answer{Status: status}
	}
	return answer{Status: status, Body: json.RawMessage(text)}
}

// runCommand runs a command that prints JSON or CSV. CSV becomes an object for each row, so that a new column passes.
func runCommand(r *rig.Rig, args ...string) answer {
	r.T.Helper()
	output := r.Run(args...)
	require.NotEmpty(r.T, output.Stdout, "%s: %s", args, output.Stderr)
	if slices.Contains(args, "--json") {
		return answer{Status: output.Status, Body: json.RawMessage(output.Stdout)}
	}
	lines, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(output.Stdout, "\ufeff"))).ReadAll()
	require.NoError(r.T, err, args)
	rows := []map[string]string{}
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, name := range lines[0] {
			row[name] = line[i]
		}
		rows = append(rows, row)
	}
	return answer{Status: output.Status, Body: encode(r.T, rows)}
}

func assertAnswersKept(t *testing.T, released, present answers, rules leeway) {
	t.Helper()
	require.NotEmpty(t, released)
	for _, question := range slices.Sorted(maps.Keys(released)) {
		was, is := released[question], present[question]
		if !assert.Contains(t, slices.Collect(maps.Keys(present)), question) {
			continue
		}
		assert.Equal(t, was.Status, is.Status, "%s: %s", question, is.Body)
		if was.Body != nil {
			assert.Empty(t, rules.losses("", "", decode[any](t, was.Body), decode[any](t, is.Body)), question)
		}
	}
}
