package recon_test

import (
	"fmt"
	"slices"
	"time"

	"pgregory.net/rapid"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// Every value is drawn from a few, so that lines often share a reference, an amount or a moment.

const matchedDay = books.Day("2026-03-02")

var (
	drawnReferences = []string{
		"a", "b", "c", "d", "e", "f", "g", "h", "Fee-1", "row:1", "row:2",
		recon.TotalReference(matchedDay), recon.TotalReference(matchedDay.Add(-1)),
	}
	drawnMovements = []books.Movement{books.Inward, books.Backward}
)

func pick[T any](t *rapid.T, label string, values ...T) T {
	return rapid.SampledFrom(values).Draw(t, label)
}

func sometimes(t *rapid.T, label string) bool { return pick(t, label, false, false, false, true) }

func some[T any](t *rapid.T, label string, most int, draw func(*rapid.T) T) []T {
	return rapid.SliceOfN(rapid.Custom(draw), 0, most).Draw(t, label)
}

func drawReference(t *rapid.T) string { return pick(t, "reference", drawnReferences...) }

func drawSubject(t *rapid.T) recon.Subject {
	return recon.Subject{Reference: drawReference(t), Movement: pick(t, "movement", drawnMovements...)}
}

func drawMatchInput(t *rapid.T) recon.MatchInput {
	input := recon.MatchInput{Day: matchedDay, Basis: drawBasis(t)}
	input.Coverage = drawDays(t, input.Basis)
	input.Totalled = pick(t, "totalled", nil, []books.EntryKind{books.OldBatchEntry},
		[]books.EntryKind{books.OldBatchEntry, books.CollectionEntry})
	for _, reference := range drawnReferences {
		for range rapid.IntRange(0, 3).Draw(t, "events") {
			drawEvent(t, &input, reference)
		}
	}
	if sometimes(t, "planted") {
		input.Planted = recon.Plant().Rows
	}
	input.References = some(t, "references", 4, drawReference)
	input.OnlyReferences = pick(t, "only references", false, false, false, false, false, true)
	input.Earlier = drawEarlierRuns(t, input.Basis)

	input.Pairings = map[recon.Subject]string{}
	for _, record := range some(t, "paired", 5, drawSubject) {
		input.Pairings[record] = drawReference(t)
	}
	input.Reported = map[string]bool{}
	for _, reference := range some(t, "reported", 6, drawReference) {
		input.Reported[reference] = true
	}
	input.AtBank, input.Holding = sometimes(t, "at a bank"), some(t, "holding", 4, drawReference)
	input.Accepted = drawAcceptances(t, recon.Match(input).Findings)
	return input
}

func drawBasis(t *rapid.T) recon.Basis {
	basis := recon.Basis{
		From:      pick(t, "from", recon.FromAPI, recon.FromAPI, recon.FromFile),
		Timezone:  pick(t, "zone", books.DefaultZone(), books.Zone{Location: time.UTC}),
		Cutoff:    pick[books.TimeOfDay](t, "cutoff", 0, 6*3600, 23*3600+1800),
		Statuses:  pick(t, "statuses", nil, nil, []string{"DONE", "CANCELED"}),
		CancelDay: pick(t, "cancel day", recon.OwnDay, recon.OriginalDay),
		LateDays:  pick(t, "late days", 0, 1, 2),
		Calendar:  books.Calendar{SkipWeekends: sometimes(t, "skip weekends")},
		Since:     pick(t, "since", "", "", matchedDay.Add(-1), matchedDay),
		Scope:     pick(t, "scope", recon.ScopeAll, recon.ScopeAll, recon.ScopeReported),
	}
	basis.Ignore = some(t, "ignore", 3, func(t *rapid.T) recon.IgnoreRule {
		return recon.IgnoreRule{
			Name:      pick(t, "name", "fees", "interest", "cards"),
			Text:      pick(t, "text", "", "fEE", "수수료", "row:", "card"),
			Status:    pick(t, "status", "", "", "DONE"),
			Direction: pick(t, "direction", "", "credit", "debit"),
		}
	})
	return basis
}

// drawnDays are around the matched day, with one long before it.
var drawnDays = []int{-9, -3, -2, -1, 0, 1, 2}

func drawDays(t *rapid.T, basis recon.Basis) recon.Coverage {
	var periods []adapters.Period
	for _, offset := range drawnDays {
		if !sometimes(t, "gap") {
			periods = append(periods, basis.Period(matchedDay.Add(offset)))
		}
	}
	return recon.Cover(periods)
}

// drawTime favours the matched day, and the edges of every day.
func drawTime(t *rapid.T, basis recon.Basis) time.Time {
	offset := pick(t, "day", slices.Concat([]int{0, 0, 0, 0}, drawnDays)...)
	clock := pick(t, "clock", 12*time.Hour, 0, 24*time.Hour-time.Microsecond, time.Hour)
	return basis.Period(matchedDay.Add(offset)).From.Add(clock).UTC()
}

// drawEvent adds one movement of money, as each side has it: alike, differently, twice, in parts or not at all.
func drawEvent(t *rapid.T, input *recon.MatchInput, reference string) {
	theirs := recon.OutsideLine{
		Reference: reference, Currency: "KRW", Status: "DONE",
		RecordID: pick(t, "id", "", "r1", "r2"),
		Amount:   pick[int64](t, "amount", 100, -100, 200, -200),
		At:       drawTime(t, input.Basis),
		Label:    pick(t, "label", "", "Card 7"),
		Text:     pick(t, "text", "", "이체 수수료", "FEE"),
	}
	ours := recon.LedgerLine{
		Reference: reference, RecordID: theirs.RecordID, Amount: theirs.Amount, Currency: "KRW", At: theirs.At,
		Movement:           books.Inward,
		Kind:               pick(t, "kind", books.ApprovalEntry, books.ApprovalEntry, books.CollectionEntry, books.OldBatchEntry),
		BookedSinceLastRun: sometimes(t, "booked since"),
	}
	if ours.Amount < 0 {
		ours.Movement = books.Backward
	}
	if sometimes(t, "of its own kind") {
		theirs.Kind = pick(t, "its kind", adapters.RefundFailureRecord, adapters.RefundFailureRecord, adapters.DisputeRecord,
			adapters.DisputeReversalRecord, adapters.UnclassifiedRecord)
		ours.Movement = books.Movement(theirs.Kind)
	}
	for _, flaw := range some(t, "flaws", 2, func(t *rapid.T) string {
		return pick(t, "flaw", "time", "id", "amount", "currency", "void", "status", "zero")
	}) {
		switch flaw {
		case "time":
			ours.At = drawTime(t, input.Basis)
		case "id":
			ours.RecordID = pick(t, "our id", "", "r1", "r3")
		case "amount":
			ours.Amount *= 2
		case "currency":
			*pick(t, "whose currency", &theirs.Currency, &ours.Currency) = "USD"
		case "void":
			theirs.Void = true
		case "status":
			theirs.Status = pick(t, "status", "CANCELED", "WAITING")
		case "zero":
			theirs.Amount = 0
		}
	}

	twin, half := theirs, theirs
	twin.RecordID, twin.Text = pick(t, "twin's id", theirs.RecordID, "", "r3"), pick(t, "twin's text", "", "again")
	half.Amount /= 2
	input.Outside = append(input.Outside, pick(t, "outside", [][]recon.OutsideLine{
		{theirs}, nil, {theirs}, {theirs, twin}, {half, half}, {half},
	}...)...)

	reversal, again := ours, ours
	reversal.Amount, reversal.At = -ours.Amount, drawTime(t, input.Basis)
	again.RecordID = pick(t, "id when booked again", ours.RecordID, "", "r2")
	input.Ledger = append(input.Ledger, pick(t, "ledger", [][]recon.LedgerLine{
		{ours}, nil, {ours}, nil, {ours, reversal}, {ours, reversal, again}, {reversal},
	}...)...)
}

func drawEarlierRuns(t *rapid.T, basis recon.Basis) recon.EarlierRuns {
	earlier := recon.EarlierRuns{Days: drawDays(t, basis), Reviewed: some(t, "reviewed", 2, drawReference)}
	subjects := rapid.SliceOfNDistinct(rapid.Custom(drawSubject), 0, 5, rapid.ID).Draw(t, "found earlier")
	for _, subject := range subjects {
		f := recon.DayFinding{Day: matchedDay.Add(pick(t, "day", 0, -1)), FirstAt: drawTime(t, basis)}
		f.LastAt = books.Latest(f.FirstAt, drawTime(t, basis))
		f.Reference, f.Movement = subject.Reference, subject.Movement
		f.Class = pick(t, "class", recon.Awaited, recon.Paired, recon.Difference, recon.Cleared)
		earlier.Findings = append(earlier.Findings, f)
	}
	return earlier
}

// drawAcceptances accepts some findings as they are, and some as they no longer are.
func drawAcceptances(t *rapid.T, findings []recon.DayFinding) map[recon.Acceptance]bool {
	accepted := map[recon.Acceptance]bool{}
	for i, f := range findings {
		if !sometimes(t, fmt.Sprint("accepted ", i)) {
			continue
		}
		subject := recon.Subject{Reference: f.Reference, Movement: f.Movement}
		accepted[recon.Acceptance{Subject: subject, Signature: pick(t, "signature", f.Signature, "stale")}] = true
	}
	return accepted
}
