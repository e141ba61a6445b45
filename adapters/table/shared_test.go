package table

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters/table/budget"
)

func TestSharedTextsAreLimitedInNumber(t *testing.T) {
	texts := sharedTexts{ends: make([]int32, budget.SharedTexts-1, budget.SharedTexts)}
	require.NoError(t, texts.add(""))
	require.ErrorContains(t, texts.add(""), "more than the limit of 6000000 texts")
}
