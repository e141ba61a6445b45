package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/tieout/tieout/store/queue"
)

// examineOutages shows what the workers know. A source may answer doctor's own call and still keep them waiting.
func examineOutages(ctx context.Context, db *queue.Store) []check {
	outages, err := db.Outages(ctx)
	if err != nil {
		return []check{failed("outages", err, "grant our role SELECT on tieout's tables.")}
	}
	var checks []check
	for _, outage := range outages {
		checks = append(checks, check{
			Name: "outage of " + outage.Source, Result: checkWarned,
			Detail: fmt.Sprintf("its work has waited since %s: %s", outage.Since.UTC().Format(time.RFC3339), outage.Cause),
			Fix:    "check the provider's status. The workers keep trying it, and go on when it answers.",
		})
	}
	return checks
}
