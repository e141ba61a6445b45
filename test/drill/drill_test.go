package main

import (
	gobuild "go/build"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryMutationMatchesTheSource(t *testing.T) {
	for _, m := range mutants {
		_, err := m.writeOverlay("../..", t.TempDir())
		assert.NoError(t, err, m.name)
	}
}

func TestMutationThatNoLongerMatchesIsAnError(t *testing.T) {
	stale := mutant{edits: []edit{{file: "go.mod", old: "text that is not there"}}}
	_, err := stale.writeOverlay("../..", t.TempDir())
	assert.ErrorContains(t, err, "0 times")
}

func TestEachFaultComesOnceBeforeAnyComesAgain(t *testing.T) {
	dealt := tally{}
	for _, f := range deal(rand.New(rand.NewPCG(1, 1)), len(faults)) {
		dealt[f.name]++
	}
	assert.Len(t, dealt, len(faults))
}

func TestRefereeImportsNothingOfTheProduct(t *testing.T) {
	referee, err := gobuild.ImportDir("referee", 0)
	require.NoError(t, err)
	require.NotEmpty(t, referee.Imports)
	for _, path := range referee.Imports {
		if ours, found := strings.CutPrefix(path, "github.com/tieout/tieout/"); found {
			assert.True(t, strings.HasPrefix(ours, "internal/sim"), "the referee imports %s", ours)
		}
	}
}
