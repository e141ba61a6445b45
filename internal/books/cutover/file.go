package cutover

import (
	"slices"
	"strconv"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

// File is the old batch's export of one stage and day.
type File struct {
	Stage Stage
	Day   books.Day
	Rows  []StageRow
	// Confirm takes a withdrawals file that has the same rows as another day's.
	Confirm bool
	// Replace takes back the rows that were taken in for the day and that this file does not have.
	Replace bool
	Who     string
}

// TakenIn is what the books know of the old batch's withdrawals, as far as it bears on one day's file.
type TakenIn struct {
	// Rows are the day's own.
	Rows []debt.OldWithdrawal
	// Booked are the withdrawals that the day's files have ever added.
	Booked []debt.Withdrawal
	// SettledLater are the references, among the day's, to which a later day's file refers.
	SettledLater []string
	// Unclear are earlier days' rows that no file has settled, oldest first.
	Unclear []UnclearRow
	// SameDays are the days whose rows are exactly the file's.
	SameDays []books.Day
}

// UnclearRow is a row that was unclear, with its withdrawal's state and its advance's debt as they are now.
type UnclearRow struct {
	debt.OldWithdrawal
	State       debt.WithdrawalState
	Outstanding int64
	// Latest says that no file between its day and this one has a row of the advance.
	Latest bool
}

// Intake is what taking a withdrawals file in does.
type Intake struct {
	Rows []IntakeRow
	// Retracted are the stored rows that the file takes back. Sums is, by advance, all that the day has had taken back.
	Retracted []debt.OldWithdrawal
	Sums      map[string]int64
}

// IntakeRow is a row of the file, with its withdrawal's reference if it has one already.
type IntakeRow struct {
	debt.OldWithdrawal
	// Follow is the outcome to apply to the books, or nothing if they have the row as it is.
	Follow string
}

type rowKey struct {
	advanceID string
	position  int
}

func keyOf(o debt.OldWithdrawal) rowKey { return rowKey{o.AdvanceID, o.Position} }

// restates reports whether the row is a stored one again. Only what was unclear can get another outcome.
func restates(o, stored debt.OldWithdrawal) bool {
	return o.Amount == stored.Amount && (o.Outcome == stored.Outcome || stored.Outcome == debt.UnclearOutcome)
}

// Intake works out how a withdrawals file is taken in, or refuses it.
func (f File) Intake(taken TakenIn) (Intake, error) {
	if len(taken.SameDays) > 0 && !slices.Contains(taken.SameDays, f.Day) && !f.Confirm {
		return Intake{}, books.Conflict("file", "it has the same rows as the file of %s; check --date, and add --confirm if "+
			"the old batch really did the same on both days", taken.SameDays[0])
	}
	intake := Intake{Rows: numbered(f.Rows), Sums: map[string]int64{}}
	rows, named := map[rowKey]*IntakeRow{}, map[string]bool{}
	for i, row := range intake.Rows {
		rows[keyOf(row.OldWithdrawal)] = &intake.Rows[i]
	}
	for _, stored := range taken.Rows {
		row := rows[keyOf(stored)]
		named[stored.Reference] = true
		switch {
		case stored.Reference == "":
		case row != nil && restates(row.OldWithdrawal, stored):
			row.Reference, row.Settles = stored.Reference, stored.Settles
			if row.Outcome == stored.Outcome {
				row.Follow = ""
			}
		case !f.Replace:
			return Intake{}, books.Conflict("advance_id", "%s was taken in for %d as %s, and the file now has another or no row "+
				"for it; if the earlier file was wrong, add --replace, and if that money went back, book it as a return of "+
				"the withdrawal %s", stored.AdvanceID, stored.Amount, stored.Outcome, stored.Reference)
		case slices.Contains(taken.SettledLater, stored.Reference):
			return Intake{}, books.Conflict("advance_id", "a later day's file gives the outcome of the row of %s; "+
				"replace that file first", stored.AdvanceID)
		default:
			intake.Retracted = append(intake.Retracted, stored)
			intake.Sums[stored.AdvanceID] += stored.Amount
		}
	}
	for _, w := range taken.Booked {
		if !named[w.Reference] {
			intake.reclaim(w)
		}
	}
	for _, earlier := range taken.Unclear {
		if !named[earlier.Reference] {
			intake.settle(earlier)
		}
	}
	for i, row := range intake.Rows {
		if row.Reference == "" && row.Outcome == debt.FailedOutcome {
			intake.Rows[i].Follow = ""
		}
	}
	return intake, nil
}

// newRow returns the first row of the advance and amount that has no withdrawal yet, or nil.
func (i Intake) newRow(advanceID string, amount int64) *IntakeRow {
	at := slices.IndexFunc(i.Rows, func(row IntakeRow) bool {
		return row.Reference == "" && row.AdvanceID == advanceID && row.Amount == amount
	})
	if at < 0 {
		return nil
	}
	return &i.Rows[at]
}

// reclaim deals with a withdrawal whose row an earlier file took back. If it is still in the books, a row that comes
// again is that withdrawal, and not another.
func (i Intake) reclaim(w debt.Withdrawal) {
	stillBooked := w.State == debt.Applied || w.State == debt.Reported
	if row := i.newRow(w.AdvanceID, w.Amount); row != nil && stillBooked {
		row.Reference = w.Reference
		return
	}
	i.Sums[w.AdvanceID] += w.Amount
}

// settle gives an earlier day's unclear row to the first new row of its advance and amount. If a person has booked it
// meanwhile and the debt has room for another, nobody can tell whether the row is its outcome, so a person is asked.
func (i Intake) settle(earlier UnclearRow) {
	row := i.newRow(earlier.AdvanceID, earlier.Amount)
	switch {
	case row == nil:
	case earlier.State == debt.Reported, earlier.State == debt.Applied && earlier.Outstanding < row.Amount:
		row.Reference, row.Settles = earlier.Reference, true
	case earlier.State == debt.Applied && earlier.Latest && row.Outcome == debt.Succeeded:
		row.Follow = debt.UnclearOutcome
	}
}

// OwnRows leaves out of the file the rows that only settle an earlier day's.
func (i Intake) OwnRows(file File) (own []StageRow) {
	for at, row := range file.Rows {
		if !i.Rows[at].Settles {
			own = append(own, row)
		}
	}
	return own
}

// numbered reads the rows of a withdrawals file.
func numbered(rows []StageRow) []IntakeRow {
	positions := map[string]int{}
	numbered := make([]IntakeRow, len(rows))
	for i, row := range rows {
		positions[row[0]]++
		amount, _ := strconv.ParseInt(row[1], 10, 64)
		old := debt.OldWithdrawal{AdvanceID: row[0], Position: positions[row[0]], Amount: amount, Outcome: row[2]}
		numbered[i] = IntakeRow{OldWithdrawal: old, Follow: old.Outcome}
	}
	return numbered
}
