package adaptertest

import (
	"context"
	"slices"
)

// attemptsByRef is [Harness.Attempts] as they are asked about.
func (t *trial) attemptsByRef() []Payment {
	attempts := slices.Clone(t.Attempts)
	for index := range attempts {
		attempts[index].Lookup.ByRef = true
	}
	return attempts
}

func (t *trial) checkAttempts(ctx context.Context) {
	if len(t.Attempts) == 0 {
		t.skip("the harness has no Attempts")
		return
	}
	if len(t.Attempts) == 1 {
		t.failf("the harness has no second attempt, so a lookup by order id would pass")
	}
	for _, attempt := range t.attemptsByRef() {
		t.checkVerdict(ctx, attempt)
	}
}
