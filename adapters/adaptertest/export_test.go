package adaptertest

import "context"

// ErrSkipped is what [Problems] returns for a check that Run would skip.
var ErrSkipped = errSkipped

// Problems runs one check, and returns what Run would report.
func Problems(ctx context.Context, name string, harness Harness) error {
	for _, check := range checks {
		if check.name == name {
			return check.run(ctx, harness)
		}
	}
	return nil
}
