package cutover_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/debt"
)

type rows = []cutover.StageRow

func TestComparingNamesEachRowAndFieldThatDiffers(t *testing.T) {
	there := rows{{"a", "s", "50"}, {"b", "s", "1"}, {"d", "s", "7"}, {"d", "s", "7"}, {"e", "s", "9"}}
	here := rows{{"e", "s", "9"}, {"a", "s", "30"}, {"c", "t", "2"}, {"d", "s", "7"}}
	comparison := cutover.Compare(targets, tue, there, here, noon(tue))
	assert.Equal(t, 5, comparison.Rows)
	assert.Equal(t, []books.RowDifference{
		{Kind: "field", Key: "a", Field: "amount", There: "50", Here: "30"},
		{Kind: "only_there", Key: "b", There: "s, 1"},
		{Kind: "only_here", Key: "c", Here: "t, 2"},
		{Kind: "field", Key: "d", Field: "seller_id", There: "s + s", Here: "s"},
		{Kind: "field", Key: "d", Field: "amount", There: "7 + 7", Here: "7"},
	}, comparison.Differences)
}

func TestWithdrawalsAreComparedByAmountUpToAPartThatFailed(t *testing.T) {
	plan := debt.Plan{Targets: []debt.Target{{AdvanceID: "a", Amount: 100}}}
	for name, c := range map[string]struct {
		there       rows
		differences int
	}{
		"every part":            {rows{{"a", "20", "succeeded"}, {"a", "40", "succeeded"}, {"a", "40", "unclear"}}, 0},
		"stopped at a failure":  {rows{{"a", "40", "succeeded"}, {"a", "40", "failed"}}, 0},
		"stopped for no reason": {rows{{"a", "40", "succeeded"}}, 1},
		"never tried":           {nil, 1},
	} {
		here := cutover.WithdrawalRows(plan, c.there, rules)
		assert.Len(t, cutover.Compare(withdrawals, tue, c.there, here, noon(tue)).Differences, c.differences, name)
	}
}

func TestARowWithABadCellIsRefusedByItsColumn(t *testing.T) {
	require.NoError(t, cutover.StageRow{"s", "0", "-5"}.Check(ledger))
	require.ErrorContains(t, cutover.StageRow{"s", "", "5"}.Check(ledger), "balance")
	require.ErrorContains(t, cutover.StageRow{"a", "s", "0"}.Check(targets), "amount")
	require.ErrorContains(t, cutover.StageRow{"a", "5", "returned"}.Check(withdrawals), "outcome")
}

func oldRow(outcome string) debt.OldWithdrawal {
	return debt.OldWithdrawal{AdvanceID: "a", Position: 1, Amount: 50, Outcome: outcome, Reference: "r"}
}

func stored(outcome string) cutover.TakenIn {
	return cutover.TakenIn{Rows: []debt.OldWithdrawal{oldRow(outcome)}}
}

func TestEachRowIsBookedOnceHoweverOftenItIsTakenIn(t *testing.T) {
	earlier := func(state debt.WithdrawalState, outstanding int64) cutover.TakenIn {
		row := cutover.UnclearRow{
			OldWithdrawal: oldRow("unclear"), State: state, Outstanding: outstanding, Latest: true,
		}
		return cutover.TakenIn{Unclear: []cutover.UnclearRow{row}}
	}
	applied := debt.Withdrawal{Reference: "r", AdvanceID: "a", Amount: 50, State: debt.Applied}
	retracted := cutover.TakenIn{Booked: []debt.Withdrawal{applied}}
	for name, c := range map[string]struct {
		taken                      cutover.TakenIn
		outcome, reference, follow string
		settles                    bool
	}{
		"new":                       {cutover.TakenIn{}, "succeeded", "", "succeeded", false},
		"new and failed":            {cutover.TakenIn{}, "failed", "", "", false},
		"again":                     {stored("succeeded"), "succeeded", "r", "", false},
		"clear at last":             {stored("unclear"), "failed", "r", "failed", false},
		"taken back, still booked":  {retracted, "succeeded", "r", "succeeded", false},
		"settles an earlier day":    {earlier(debt.Reported, 50), "succeeded", "r", "succeeded", true},
		"a person booked it":        {earlier(debt.Applied, 0), "succeeded", "r", "succeeded", true},
		"it could be a second":      {earlier(debt.Applied, 50), "succeeded", "", "unclear", false},
		"a person failed the first": {earlier(debt.NotPaid, 50), "succeeded", "", "succeeded", false},
	} {
		file := cutover.File{Day: tue, Rows: rows{{"a", "50", c.outcome}}}
		intake, err := file.Intake(c.taken)
		require.NoError(t, err, name)
		want := oldRow(c.outcome)
		want.Reference, want.Settles = c.reference, c.settles
		assert.Equal(t, []cutover.IntakeRow{{OldWithdrawal: want, Follow: c.follow}}, intake.Rows, name)
		assert.Empty(t, intake.Retracted, name)
		assert.Equal(t, c.settles, len(intake.OwnRows(file)) == 0, name)
	}
}

func TestAFileThatLooksWrongIsRefusedUntilAPersonInsists(t *testing.T) {
	booked, settled := stored("succeeded"), stored("unclear")
	settled.SettledLater = []string{"r"}
	asMonday := cutover.TakenIn{SameDays: []books.Day{mon}}
	for name, c := range map[string]struct {
		file    cutover.File
		taken   cutover.TakenIn
		refusal string
	}{
		"another day's rows": {cutover.File{}, asMonday, "--confirm"},
		"confirmed":          {cutover.File{Confirm: true}, asMonday, ""},
		"confirmed before":   {cutover.File{}, cutover.TakenIn{SameDays: []books.Day{mon, tue}}, ""},
		"lacks a row":        {cutover.File{}, booked, "--replace"},
		"another amount":     {cutover.File{Rows: rows{{"a", "51", "succeeded"}}}, booked, "--replace"},
		"another outcome":    {cutover.File{Rows: rows{{"a", "50", "failed"}}}, booked, "--replace"},
		"settled later":      {cutover.File{Replace: true}, settled, "replace that file first"},
	} {
		c.file.Day = tue
		_, err := c.file.Intake(c.taken)
		assertRefusal(t, c.refusal, err, name)
	}
}

func TestReplacingAFileTakesBackTheRowsThatItLacks(t *testing.T) {
	intake, err := cutover.File{Day: tue, Replace: true}.Intake(stored("succeeded"))
	require.NoError(t, err)
	assert.Equal(t, []debt.OldWithdrawal{oldRow("succeeded")}, intake.Retracted)
	assert.Equal(t, map[string]int64{"a": 50}, intake.Sums)
}
