package lookups

import (
	"context"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLookupsOfAMillionLinesKeepABoundedNumberOfPayments(t *testing.T) {
	const lines, linesPerPayment = 1_000_000, 4
	asked, mostKept := 0, 0
	lookups := New(func(_ context.Context, id string) (string, error) {
		asked++
		return id, nil
	})
	for line := range lines {
		id := strconv.Itoa(line / linesPerPayment)
		payment, err := lookups.Get(t.Context(), id)
		if err != nil || payment != id {
			require.FailNow(t, "wrong lookup", "%s gave %q, %v", id, payment, err)
		}
		mostKept = max(mostKept, len(lookups.known))
	}
	assert.Equal(t, lines/linesPerPayment, asked)
	assert.Equal(t, maxLookups, mostKept)
}
