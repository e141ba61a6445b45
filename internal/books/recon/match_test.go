package recon_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

const monday = books.Day("2026-03-02")

// hour is a time counted from the start of Monday.
func hour(hours int) time.Time { return time.Date(2026, 3, 2, hours, 0, 0, 0, time.UTC) }

// newInput compares Monday, with a complete record of Sunday to Tuesday.
func newInput() recon.MatchInput {
	return recon.MatchInput{
		Day:      monday,
		Basis:    recon.Basis{From: recon.FromAPI, Timezone: books.Zone{Location: time.UTC}},
		Coverage: recon.Coverage{{From: hour(-24), Until: hour(48)}},
	}
}

func theirs(reference string, amount int64, hours int) recon.OutsideLine {
	return recon.OutsideLine{Reference: reference, Amount: amount, Currency: "KRW", At: hour(hours)}
}

func ours(reference string, amount int64, hours int) recon.LedgerLine {
	line := recon.LedgerLine{Reference: reference, Movement: books.Inward, Amount: amount, Currency: "KRW"}
	line.At = hour(hours)
	if amount < 0 {
		line.Movement = books.Backward
	}
	return line
}

type (
	outside = []recon.OutsideLine
	ledger  = []recon.LedgerLine
)

type example struct {
	name    string
	outside outside
	ledger  ledger
	change  func(*recon.MatchInput)
	want    []string
}

func describe(f recon.DayFinding) string {
	text := fmt.Sprintf("%s %s: %s", f.Reference, f.Movement, f.Class)
	if f.Class != recon.Paired {
		text += fmt.Sprintf(" %s, %d against %d", f.Kind, f.OutsideAmount, f.LedgerAmount)
	}
	if f.Rule != "" {
		text += ", " + f.Rule
	}
	if !f.Listed {
		text += " (unlisted)"
	}
	return text
}

func checkExamples(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			input := newInput()
			input.Outside, input.Ledger = e.outside, e.ledger
			if e.change != nil {
				e.change(&input)
			}
			var found []string
			for _, f := range recon.Match(input).Findings {
				found = append(found, describe(f))
			}
			assert.Equal(t, e.want, found)
		})
	}
}

func TestBothSidesAreShapedByTheBasis(t *testing.T) {
	checkExamples(t, []example{{
		name:    "a void line does not count",
		outside: outside{theirs("a", 100, 9)}, ledger: ledger{ours("a", 100, 9)},
		change: func(in *recon.MatchInput) { in.Outside[0].Void = true },
		want:   []string{"a in: difference missing_outside, 0 against 100"},
	}, {
		name:    "only the listed statuses count",
		outside: outside{theirs("a", 100, 9), theirs("b", 200, 9)},
		change: func(in *recon.MatchInput) {
			in.Basis.Statuses = []string{"DONE"}
			in.Outside[1].Status = "DONE"
		},
		want: []string{"b in: difference missing_in_ledger, 200 against 0"},
	}, {
		name:    "a refund counts on the original day if the basis says so",
		outside: outside{theirs("a", 100, 9), theirs("a", -30, 33)}, ledger: ledger{ours("a", 100, 9)},
		change: func(in *recon.MatchInput) { in.Basis.CancelDay = recon.OriginalDay },
		want:   []string{"a back: difference unrecorded_reversal, -30 against 0", "a in: paired (unlisted)"},
	}, {
		name:    "totalled entries are compared as the day's sum",
		outside: outside{theirs("row:1", 350, 20)}, ledger: ledger{ours("a", 100, 9), ours("b", 200, 9)},
		change: func(in *recon.MatchInput) {
			in.Totalled = []books.EntryKind{books.CollectionEntry}
			in.Ledger[0].Kind, in.Ledger[1].Kind = books.CollectionEntry, books.CollectionEntry
			in.Pairings = map[recon.Subject]string{{Reference: "row:1", Movement: books.Inward}: "total:2026-03-02"}
		},
		want: []string{"total:2026-03-02 in: difference amount_mismatch, 350 against 300"},
	}})
}

func TestOnlyWhatDoesNotSimplyTieIsLookedAt(t *testing.T) {
	checkExamples(t, []example{{
		name:    "a tie is dropped, and a partner is fetched from another day",
		outside: outside{theirs("a", 100, 9), theirs("b", 200, 24), theirs("c", 300, 30)},
		ledger:  ledger{ours("a", 100, 9), ours("b", 200, 23)},
		want:    []string{"b in: paired"},
	}, {
		name:   "what an earlier day awaited is looked at again",
		ledger: ledger{ours("a", 100, -5), ours("b", 100, -5)},
		change: func(in *recon.MatchInput) {
			in.Earlier.Findings = []recon.DayFinding{{Finding: recon.Finding{Reference: "a", Class: recon.Awaited}}}
		},
		want: []string{"a in: difference missing_outside, 0 against 100 (unlisted)"},
	}, {
		name:    "a decision looks at its own reference alone",
		outside: outside{theirs("a", 100, 9), theirs("b", 200, 9)},
		change:  func(in *recon.MatchInput) { in.References, in.OnlyReferences = []string{"b"}, true },
		want:    []string{"b in: difference missing_in_ledger, 200 against 0 (unlisted)"},
	}})
}

func TestLinesCancelOrPairByIDAndThenByAmount(t *testing.T) {
	checkExamples(t, []example{{
		name:    "a reversing entry cancels what it reverses",
		outside: outside{theirs("a", 120, 9)}, ledger: ledger{ours("a", 100, 9), ours("a", -100, 10), ours("a", 120, 9)},
		change: func(in *recon.MatchInput) { in.Ledger[1].Movement = books.Inward },
		want:   []string{"a in: paired (unlisted)"},
	}, {
		name:    "refunds with different ids are different refunds",
		outside: outside{theirs("a", -30, 9)}, ledger: ledger{ours("a", -30, 9)},
		change: func(in *recon.MatchInput) { in.Outside[0].RecordID, in.Ledger[0].RecordID = "r1", "r2" },
		want:   []string{"a back: difference amount_mismatch, -30 against -30"},
	}, {
		name:    "the earlier twin takes the partner",
		outside: outside{theirs("a", 100, 9), theirs("a", 100, 30)}, ledger: ledger{ours("a", 100, 9)},
		change: func(in *recon.MatchInput) { in.References = []string{"a"} },
		want:   []string{"a in: difference duplicate, 100 against 0 (unlisted)"},
	}, {
		name:    "an entry from long before the record is no partner",
		outside: outside{theirs("a", -30, 9)}, ledger: ledger{ours("a", -30, -240)},
		want: []string{"a back: difference unrecorded_reversal, -30 against 0"},
	}})
}

func TestWhatIsLeftOfAReferenceIsSummedIntoOneFinding(t *testing.T) {
	input := newInput()
	input.Outside = outside{theirs("a", -20, 11), theirs("a", -30, 10), theirs("a", -5, 8)}
	input.Ledger = ledger{ours("a", -40, 12), ours("a", -5, 8)}

	assert.Equal(t, []recon.DayFinding{{
		Day: monday, FirstAt: hour(8), LastAt: hour(12), Listed: true,
		Finding: recon.Finding{
			Reference: "a", Movement: books.Backward, Kind: books.UnrecordedReversal, Class: recon.Difference,
			OutsideCount: 2, OutsideAmount: -50, OutsideCurrency: "KRW", OutsideAt: new(hour(10)), FirstAmount: -30,
			LedgerCount: 1, LedgerAmount: -40, LedgerCurrency: "KRW", LedgerAt: new(hour(12)), Known: true,
			Signature: "2 -50 KRW 1 -40 KRW 1772445600.000000 1772452800.000000",
		},
	}}, recon.Match(input).Findings)
}

func TestARemainderIsADifferenceUnlessItAgreesIsExcusedOrIsAwaited(t *testing.T) {
	checkExamples(t, []example{{
		name:    "refunds agree by sum, and approvals do not",
		outside: outside{theirs("a", -10, 9), theirs("a", -20, 9), theirs("b", 10, 9), theirs("b", 20, 9)},
		ledger:  ledger{ours("a", -30, 9), ours("b", 30, 9)},
		want:    []string{"a back: paired (unlisted)", "b in: difference amount_mismatch, 30 against 30"},
	}, {
		name:   "a ledger line is awaited until the record covers the late days",
		ledger: ledger{ours("a", 100, 9)},
		change: func(in *recon.MatchInput) { in.Basis.LateDays = 2 },
		want:   []string{"a in: awaited missing_outside, 0 against 100"},
	}, {
		name:    "an ignore rule sets aside only what the ledger does not know",
		outside: outside{theirs("fee-1", -5, 9), theirs("fee-2", -5, 9)}, ledger: ledger{ours("fee-2", -6, 9)},
		change: func(in *recon.MatchInput) { in.Basis.Ignore = []recon.IgnoreRule{{Name: "fees", Text: "FEE"}} },
		want: []string{
			"fee-1 back: ignored unrecorded_reversal, -5 against 0, fees",
			"fee-2 back: difference amount_mismatch, -5 against -6",
		},
	}, {
		name:    "a payment that was never reported is no finding",
		outside: outside{theirs("a", 100, 9), theirs("b", 200, 9)},
		change: func(in *recon.MatchInput) {
			in.Basis.Scope, in.Reported = recon.ScopeReported, map[string]bool{"b": true}
		},
		want: []string{"b in: difference missing_in_ledger, 200 against 0"},
	}, {
		name:    "an accepted difference is set aside",
		outside: outside{theirs("a", 100, 9)},
		change: func(in *recon.MatchInput) {
			subject := recon.Subject{Reference: "a", Movement: books.Inward}
			in.Accepted = map[recon.Acceptance]bool{{Subject: subject, Signature: "1 100 KRW 0 0  1772442000.000000"}: true}
		},
		want: []string{"a in: ignored missing_in_ledger, 100 against 0, accepted"},
	}})
}

func TestTheTalliesExplainWhatTheOutsideHasMoreThanTheLedger(t *testing.T) {
	input := newInput()
	input.Outside = outside{theirs("a", 100, 9), theirs("b", 200, 24), theirs("c", 50, 9)}
	input.Ledger = ledger{ours("a", 100, 9), ours("b", 200, 23)}

	assert.Equal(t, map[recon.TallyKey]recon.Tally{
		{Currency: "KRW", Class: recon.OutsideTotal}: {Count: 2, Amount: 150},
		{Currency: "KRW", Class: recon.LedgerTotal}:  {Count: 2, Amount: 300},
		{Currency: "KRW", Class: recon.Paired}:       {Count: -1, Amount: -200},
		{Currency: "KRW", Class: recon.Difference}:   {Count: 1, Amount: 50},
	}, recon.Match(input).Tallies)
}

func TestPlantedDifferencesAreFoundAndNotTallied(t *testing.T) {
	planting := recon.Plant()
	input := newInput()
	input.Planted = planting.Rows

	output := recon.Match(input)
	var findings []recon.Finding
	for _, f := range output.Findings {
		findings = append(findings, f.Finding)
	}
	require.NoError(t, planting.Check(findings))
	assert.Empty(t, output.Tallies)
}

func BenchmarkMatch(b *testing.B) {
	for _, size := range []struct{ orders, differing int }{{1e5, 1e3}, {1e6, 1e4}, {1e6, 1e6}} {
		b.Run(fmt.Sprintf("%d orders, %d differ", size.orders, size.differing), func(b *testing.B) {
			input := newInput()
			input.Outside, input.Ledger = make(outside, size.orders), make(ledger, size.orders)
			for n := range size.orders {
				reference := fmt.Sprintf("order-%08d", n*7919%10_000_019)
				input.Outside[n], input.Ledger[n] = theirs(reference, 1000, n%24), ours(reference, 1000, n%24)
			}
			for n := range size.differing {
				input.Ledger[n].Amount++
			}
			for b.Loop() {
				require.Len(b, recon.Match(input).Findings, size.differing)
			}
		})
	}
}
