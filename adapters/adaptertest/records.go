package adaptertest

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/ratelimit"
)

// listing is what came of one call of Records or Settlements.
type listing[T any] struct {
	lines    []T
	err      error
	requests int64
}

func collect[T any](ctx context.Context, t *trial, plan *plan, call func(context.Context) iter.Seq2[T, error]) listing[T] {
	// The built-in adapters wait out a rate limit before they give up, and the suite need not wait with them.
	ctx = ratelimit.WithSleep(ctx, func(time.Duration) {})
	var result listing[T]
	result.requests = t.wire.during(plan, func() {
		for line, err := range call(ctx) {
			if result.err != nil {
				t.failf("the listing went on after an error")
				return
			}
			if result.err = err; err == nil {
				result.lines = append(result.lines, line)
			}
		}
	})
	return result
}

func (t *trial) list(ctx context.Context, recorder adapters.Recorder, period adapters.Period, plan *plan) listing[adapters.Record] {
	return collect(ctx, t, plan, func(ctx context.Context) iter.Seq2[adapters.Record, error] { return recorder.Records(ctx, period) })
}

func (t *trial) recorder() (adapters.Recorder, bool) {
	recorder, implemented := t.gateway.(adapters.Recorder)
	if !implemented {
		t.skip("the adapter is no Recorder")
	}
	if implemented && len(t.Records) == 0 {
		t.failf("the adapter lists records, and the harness has none")
		return nil, false
	}
	return recorder, implemented
}

func (t *trial) checkRecords(ctx context.Context) {
	recorder, testable := t.recorder()
	if !testable {
		return
	}
	// Cut the period at the very time of a line, which then belongs to the second part alone.
	cut := t.Records[len(t.Records)/2].OccurredAt
	for _, period := range []adapters.Period{t.Period, {From: t.Period.From, Until: cut}, {From: cut, Until: t.Period.Until}} {
		got := t.list(ctx, recorder, period, nil)
		if got.err != nil {
			t.failf("from %s until %s: %w", period.From, period.Until, got.err)
			continue
		}
		for _, difference := range t.differences(period, got.lines) {
			t.failf("from %s until %s: %s", period.From, period.Until, difference)
		}
		for _, record := range got.lines {
			t.forbidSecrets("the line "+record.ID, record.Text+" "+record.Status)
		}
	}
	// An iterator that ignores a break makes the runtime panic here.
	for _, err := range recorder.Records(ctx, t.Period) {
		if err != nil {
			t.failf("the first line: %w", err)
		}
		break
	}
	t.checkIDs()
}

func (t *trial) differences(period adapters.Period, records []adapters.Record) []string {
	surplus := map[string]int{}
	for _, record := range records {
		surplus[describeRecord(record)]++
	}
	for _, record := range t.Records {
		if period.Contains(record.OccurredAt) {
			surplus[describeRecord(record)]--
		}
	}
	var differences []string
	for line, count := range surplus {
		if count > 0 {
			differences = append(differences, line+" is unexpected or repeated")
		} else if count < 0 {
			differences = append(differences, line+" is missing")
		}
	}
	slices.Sort(differences)
	return differences
}

func describeRecord(record adapters.Record) string {
	return fmt.Sprintf("line %q of %q (%s at %s, void: %t)",
		record.ID, record.Reference, record.Money, record.OccurredAt.UTC().Format(time.RFC3339Nano), record.Void)
}

// checkIDs holds the verdicts against the records, since reconciliation matches refunds by their ids.
func (t *trial) checkIDs() {
	amounts := map[string]int64{}
	for _, record := range t.Records {
		if _, repeated := amounts[record.ID]; repeated && record.ID != "" {
			t.failf("two lines have the id %q", record.ID)
		}
		amounts[record.ID] = record.Money.Amount
	}
	for _, payment := range t.Payments {
		for _, refund := range payment.Want.Refunds {
			if refund.ID != "" && t.Period.Contains(refund.At) && amounts[refund.ID] != -refund.Amount {
				t.failf("%s: no line has the id and amount of the refund %q", payment.Lookup.OrderID, refund.ID)
			}
		}
	}
}

func (t *trial) checkBrokenRecords(ctx context.Context) {
	recorder, testable := t.recorder()
	if !testable {
		return
	}
	last := t.list(ctx, recorder, t.Period, nil).requests
	for _, from := range slices.Compact([]int64{1, last}) {
		for _, broken := range breakages {
			what := fmt.Sprintf("Records, with %s for request %d of %d", broken.name, from, last)
			if got := t.list(ctx, recorder, t.Period, &plan{breakage: broken, from: from}); got.err != nil {
				t.judgeError(what, broken, got.err)
			} else if broken.kind != "" || len(t.differences(t.Period, got.lines)) > 0 {
				t.failf("%s: there was no error", what)
			}
		}
	}
	stuck := t.list(ctx, recorder, t.Period, &plan{stuck: true})
	if stuck.requests > maxRequests || stuck.err == nil && len(t.differences(t.Period, stuck.lines)) > 0 {
		t.failf("Records does not notice a cursor that never advances")
	}
}
