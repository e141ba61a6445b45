package adaptertest

import "context"

// Problems runs one check, and returns what Run would report.
func Problems(ctx context.Context, name string, harness Harness) error {
	for _, check := range checks {
		if check.name == name {
			return check.run(ctx, harness)
		}
	}
	return nil
}
