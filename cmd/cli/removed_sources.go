package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tieout/tieout/store/views"
)

// removedSources are the gateways and banks that have unfinished cases, and that the configuration no longer names.
// No worker serves them, so their cases wait until they are put back.
type removedSources struct{ gateways, banks []views.Backlog }

func findRemovedSources(ctx context.Context, db *views.Store, config *config) (removedSources, error) {
	unknown, err := db.UnknownPayments(ctx)
	if err != nil {
		return removedSources{}, err
	}
	unfinished, err := db.UnfinishedWithdrawals(ctx)
	if err != nil {
		return removedSources{}, err
	}
	return removedSources{gateways: notIn(config.gateways, unknown), banks: notIn(config.banks, unfinished)}, nil
}

func notIn[Config any](configured map[string]*Config, backlogs []views.Backlog) []views.Backlog {
	backlogs = slices.DeleteFunc(backlogs, func(b views.Backlog) bool { return configured[b.Source] != nil })
	slices.SortFunc(backlogs, func(a, b views.Backlog) int { return strings.Compare(a.Source, b.Source) })
	return backlogs
}

func examineRemovedSources(ctx context.Context, db *views.Store, config *config) []check {
	removed, err := findRemovedSources(ctx, db, config)
	if err != nil {
		return []check{failed("unfinished cases", err, "grant our role SELECT on tieout's tables.")}
	}
	var checks []check
	add := func(section, cases string, backlogs []views.Backlog) {
		for _, b := range backlogs {
			checks = append(checks, judged(section+"."+b.Source, false,
				fmt.Sprintf("is not in the configuration, so nothing settles its %s: %d", cases, b.Count),
				fmt.Sprintf("put %s back under %s, with the same name, until they are settled.", b.Source, section)))
		}
	}
	add("gateways", "unknown payments", removed.gateways)
	add("banks", "unfinished withdrawals", removed.banks)
	return checks
}
