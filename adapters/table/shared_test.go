package table

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters/table/budget"
)

// A workbook that is padded with a picture has the work to spare, and is stopped only here.
func TestSharedTextsAreLimitedInNumberAndLength(t *testing.T) {
	many := sharedTexts{ends: make([]int32, budget.SharedTexts-1, budget.SharedTexts)}
	require.NoError(t, many.add(""))
	require.ErrorContains(t, many.add(""), "more than the limit of 5000000 texts")

	var long sharedTexts
	require.NoError(t, long.add("x"))
	require.ErrorContains(t, long.add(strings.Repeat("x", budget.SharedBytes)), "112 MiB of text")
}
