package adaptertest

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/tieout/tieout/adapters"
)

// Settlements says what the fake pays out.
type Settlements struct {
	// First and Last are days, written YYYY-MM-DD. The fake should also have lines on the days just outside them.
	First, Last string
	// Lines are all that is paid out from First to Last, in any order. They are compared in every field, and should
	// fill more than one page.
	Lines []adapters.SettlementLine
	// Unlistable are days on which the fake has a payout whose lines are not ready, or cannot be listed.
	Unlistable []string
}

func (t *trial) listSettlements(
	ctx context.Context, settler adapters.Settler, first, last string, plan *plan,
) listing[adapters.SettlementLine] {
	return collect(ctx, t, plan, func(ctx context.Context) iter.Seq2[adapters.SettlementLine, error] {
		return settler.Settlements(ctx, first, last)
	})
}

func (t *trial) settler() (adapters.Settler, bool) {
	settler, implemented := t.gateway.(adapters.Settler)
	if !implemented {
		t.skip("the adapter is no Settler")
		return nil, false
	}
	if t.Settlements == nil || len(t.Settlements.Lines) == 0 {
		t.failf("the adapter lists settlements, and the harness has none")
		return nil, false
	}
	return settler, true
}

func (t *trial) checkSettlements(ctx context.Context) {
	settler, testable := t.settler()
	if !testable {
		return
	}
	// Cut at a day that has lines, which then belongs to both parts.
	first, last, cut := t.Settlements.First, t.Settlements.Last, t.Settlements.Lines[len(t.Settlements.Lines)/2].PayoutOn
	for _, days := range [][2]string{{first, last}, {first, cut}, {cut, last}} {
		got := t.listSettlements(ctx, settler, days[0], days[1], nil)
		if got.err != nil {
			t.failf("from %s to %s: %w", days[0], days[1], got.err)
			continue
		}
		for _, difference := range t.lineDifferences(days[0], days[1], got.lines) {
			t.failf("from %s to %s: %s", days[0], days[1], difference)
		}
		for _, line := range got.lines {
			t.forbidSecrets("the line "+line.ID, line.Reference+" "+line.Method)
		}
	}
	// An iterator that ignores a break makes the runtime panic here.
	for _, err := range settler.Settlements(ctx, first, last) {
		if err != nil {
			t.failf("the first line: %w", err)
		}
		break
	}
}

func (t *trial) lineDifferences(first, last string, lines []adapters.SettlementLine) []string {
	surplus := map[adapters.SettlementLine]int{}
	count := func(line adapters.SettlementLine, step int) {
		line.OccurredAt = line.OccurredAt.UTC()
		surplus[line] += step
	}
	for _, line := range lines {
		count(line, +1)
	}
	for _, line := range t.Settlements.Lines {
		if line.PayoutOn >= first && line.PayoutOn <= last {
			count(line, -1)
		}
	}
	var differences []string
	for line, count := range surplus {
		if count > 0 {
			differences = append(differences, fmt.Sprintf("%+v is unexpected or repeated", line))
		} else if count < 0 {
			differences = append(differences, fmt.Sprintf("%+v is missing", line))
		}
	}
	slices.Sort(differences)
	return differences
}

func (t *trial) checkBrokenSettlements(ctx context.Context) {
	settler, testable := t.settler()
	if !testable {
		return
	}
	first, last := t.Settlements.First, t.Settlements.Last
	requests := t.listSettlements(ctx, settler, first, last, nil).requests
	for _, from := range slices.Compact([]int64{1, min(2, requests), requests}) {
		for _, broken := range breakages {
			what := fmt.Sprintf("Settlements, with %s for request %d of %d", broken.name, from, requests)
			if got := t.listSettlements(ctx, settler, first, last, &plan{breakage: broken, from: from}); got.err != nil {
				t.judgeError(what, broken, got.err)
			} else if broken.kind != "" || len(t.lineDifferences(first, last, got.lines)) > 0 {
				t.failf("%s: there was no error", what)
			}
		}
	}
	// The first page must have lines, or else a fake that repeats it only says that there are none.
	day := t.Settlements.Lines[0].PayoutOn
	stuck := t.listSettlements(ctx, settler, day, day, &plan{stuck: true})
	if stuck.requests > maxRequests || stuck.err == nil && len(t.lineDifferences(day, day, stuck.lines)) > 0 {
		t.failf("Settlements does not notice pages that never advance")
	}
}

func (t *trial) checkUnlistablePayouts(ctx context.Context) {
	settler, testable := t.settler()
	if !testable {
		return
	}
	if len(t.Settlements.Unlistable) == 0 {
		t.skip("the harness has no payout that cannot be listed")
	}
	for _, day := range t.Settlements.Unlistable {
		got := t.listSettlements(ctx, settler, day, day, nil)
		if got.err == nil {
			t.failf("%s has a payout that cannot be listed, and there was no error", day)
			continue
		}
		t.forbidSecrets(day+": the error", got.err.Error())
	}
}
