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
}

// isSettledBy reports whether a later row gives its outcome. Once a person has booked it, a row of the same amount is
// a new withdrawal, unless the debt has no room for one.
func (u UnclearRow) isSettledBy(row debt.OldWithdrawal) bool {
	undecided := u.State == debt.Reported || u.State == debt.Applied && u.Outstanding < row.Amount
	return undecided && u.AdvanceID == row.AdvanceID && u.Amount == row.Amount
}

// Intake is what taking a withdrawals file in does.
type Intake struct {
	// Rows are the file's, each with its withdrawal's reference if it has one already.
	Rows []debt.OldWithdrawal
	// Retracted are the stored rows that the file takes back, and Sums their total by advance.
	Retracted []debt.OldWithdrawal
	Sums      map[string]int64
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
	intake := Intake{Rows: OldWithdrawals(f.Rows), Sums: map[string]int64{}}
	rows := map[rowKey]*debt.OldWithdrawal{}
	for i, row := range intake.Rows {
		rows[keyOf(row)] = &intake.Rows[i]
	}
	for _, stored := range taken.Rows {
		row := rows[keyOf(stored)]
		switch {
		case stored.Reference == "":
		case row != nil && restates(*row, stored):
			row.Reference, row.Settles = stored.Reference, stored.Settles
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
	intake.settle(taken.Unclear)
	return intake, nil
}

// settle gives each unclear row of an earlier day to the first of the file's new rows that has its advance and amount.
func (i Intake) settle(unclear []UnclearRow) {
	for _, earlier := range unclear {
		if slices.ContainsFunc(i.Rows, func(row debt.OldWithdrawal) bool { return row.Reference == earlier.Reference }) {
			continue
		}
		at := slices.IndexFunc(i.Rows, func(row debt.OldWithdrawal) bool { return row.Reference == "" && earlier.isSettledBy(row) })
		if at >= 0 {
			i.Rows[at].Reference, i.Rows[at].Settles = earlier.Reference, true
		}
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

// OldWithdrawals numbers the rows of a withdrawals file.
func OldWithdrawals(rows []StageRow) []debt.OldWithdrawal {
	positions := map[string]int{}
	withdrawals := make([]debt.OldWithdrawal, len(rows))
	for i, row := range rows {
		positions[row[0]]++
		amount, _ := strconv.ParseInt(row[1], 10, 64)
		withdrawals[i] = debt.OldWithdrawal{AdvanceID: row[0], Position: positions[row[0]], Amount: amount, Outcome: row[2]}
	}
	return withdrawals
}
