package recon_test

import (
	"flag"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/tieout/tieout/internal/books/recon"
	reconstore "github.com/tieout/tieout/store/recon"
)

// useFixedSeed makes the test repeatable, unless -rapid.seed asks for other cases.
func useFixedSeed(t *testing.T) {
	seed := flag.Lookup("rapid.seed")
	if seed.Value.String() != seed.DefValue {
		return
	}
	require.NoError(t, seed.Value.Set("1"))
	t.Cleanup(func() { assert.NoError(t, seed.Value.Set(seed.DefValue)) })
}

func TestTheSQLFindsAndTalliesWhatTheGoMatcherDoes(t *testing.T) {
	useFixedSeed(t)
	database := newMatchDatabase(t)
	rapid.Check(t, func(t *rapid.T) {
		input := drawMatchInput(t)
		source := database.insert(t, input)
		require.Equal(t, recon.Match(input), database.match(t, source, input))
	})
}

// None of these breaks touches a planted row, so a run's own check would pass.
func TestTheGoMatcherExposesSubtleBreaksOfTheSQL(t *testing.T) {
	const mostInputs = 100
	database := newMatchDatabase(t)
	var inputs []recon.MatchInput
	var sources []string
	firstDisagreement := func() int {
		for i := range mostInputs {
			if i == len(inputs) {
				inputs = append(inputs, rapid.Custom(drawMatchInput).Example(i))
				sources = append(sources, database.insert(t, inputs[i]))
			}
			if !assert.ObjectsAreEqual(recon.Match(inputs[i]), database.match(t, sources[i], inputs[i])) {
				return i
			}
		}
		return mostInputs
	}
	sound := *reconstore.MatchQuery
	defer func() { *reconstore.MatchQuery = sound }()

	for _, fault := range []struct{ name, part, broken string }{
		{"void lines count", "THEN NOT void", "THEN true"},
		{"totals ignore the cut-off", "secs => @Cutoff", "secs => 0 * @Cutoff"},
		{"awaited rows are forgotten", "AND class = 'awaited'", "AND false"},
		{"reversing entries cancel nothing", "weight * sum(weight) OVER alike", "count(*) OVER alike"},
		{"different ids pair by amount", "NOT bool_and(record_id <> '') OVER alike", "true"},
		{"rules set aside known references", "NOT matched AND NOT known", "NOT matched"},
		{"a stale acceptance holds", "a.signature = k.signature", "true"},
		{"reversing entries are tallied as rows", "'paired', '', side * weight", "'paired', '', side"},
	} {
		require.Contains(t, sound, fault.part)
		*reconstore.MatchQuery = strings.Replace(sound, fault.part, fault.broken, 1)
		exposing := firstDisagreement()
		require.Less(t, exposing, mostInputs, fault.name)

		*reconstore.MatchQuery = sound
		input := inputs[exposing]
		require.Equal(t, recon.Match(input), database.match(t, sources[exposing], input), "the sound SQL disagrees too")
		t.Logf("%s: exposed by input %d", fault.name, exposing)
	}
}
