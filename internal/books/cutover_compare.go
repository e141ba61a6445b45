package books

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// StageColumns are the columns of each stage's file. The first is its key.
var StageColumns = map[Stage][]string{
	TargetsStage:     {"advance_id", "seller_id", "amount"},
	WithdrawalsStage: {"advance_id", "amount", "outcome"},
	LedgerStage:      {"seller_id", "balance", "available_limit"},
}

// StageRow is a row of a stage's file, with its numbers spelt plainly.
type StageRow []string

// The outcomes in a withdrawals file. Only tieout's own export has the last.
const (
	Succeeded       = "succeeded"
	FailedOutcome   = "failed"
	UnclearOutcome  = "unclear"
	ReturnedOutcome = "returned"
)

// Check validates a row of the old batch's file.
func (r StageRow) Check(stage Stage) error {
	var check checker
	for i, column := range StageColumns[stage] {
		switch number, err := strconv.ParseInt(r[i], 10, 64); column {
		case "advance_id", "seller_id":
			check.id(column, r[i])
		case "outcome":
			oneOf(&check, column, r[i], Succeeded, FailedOutcome, UnclearOutcome)
		case "amount":
			check.amount(column, number, 1)
		default:
			check.that(err == nil, column, "is required")
		}
	}
	return check.err()
}

func plainly(amount int64) string { return strconv.FormatInt(amount, 10) }

// TargetRows is who owes what on the plan's day. A cap limits what is withdrawn, not what is owed.
func (p Plan) TargetRows() (rows []StageRow) {
	for _, t := range slices.Concat(p.Targets, p.Skipped) {
		if t.Amount > 0 || t.Why == CapReached {
			rows = append(rows, StageRow{t.AdvanceID, t.SellerID, plainly(t.Outstanding)})
		}
	}
	return rows
}

// WithdrawalRows is what tieout would have asked of the bank. Like tieout, the old batch may stop splitting an advance
// at a part that did not succeed, so the parts after that are left out.
func (r CollectionRules) WithdrawalRows(plan Plan, theirs []StageRow) (rows []StageRow) {
	theirParts := byKey(theirs)
	for _, t := range plan.Targets {
		tried := theirParts[t.AdvanceID]
		for part, left := 0, t.Amount; left > 0; part++ {
			if part > 0 && part == len(tried) && tried[part-1][2] != Succeeded {
				break
			}
			amount := within(r.Banks[r.Bank].MaxPerWithdrawal, 0, left)
			rows, left = append(rows, StageRow{t.AdvanceID, plainly(amount), ""}), left-amount
		}
	}
	return rows
}

// LedgerRow is a seller's row in the ledger stage.
func (s Seller) LedgerRow() StageRow {
	return StageRow{s.ID, plainly(s.Balance), plainly(s.AvailableLimit)}
}

func byKey(rows []StageRow) map[string][]StageRow {
	keyed := map[string][]StageRow{}
	for _, row := range rows {
		keyed[row[0]] = append(keyed[row[0]], row)
	}
	return keyed
}

// Compare holds the old batch's rows against ours. Rows that share a key are compared together, so that one which is
// there twice is a difference.
func Compare(stage Stage, day Day, there, here []StageRow, now time.Time) Comparison {
	theirs, ours := byKey(there), byKey(here)
	keys := slices.AppendSeq(slices.Collect(maps.Keys(theirs)), maps.Keys(ours))
	slices.Sort(keys)
	keys = slices.Compact(keys)
	comparison := Comparison{Stage: stage, Day: day, Rows: len(keys), Differences: []RowDifference{}, ComparedAt: now}

	compared := slices.DeleteFunc(slices.Clone(StageColumns[stage][1:]), func(column string) bool { return column == "outcome" })
	values := func(rows []StageRow, columns ...string) string {
		var cells []string
		for _, column := range columns {
			var parts []string
			for _, row := range rows {
				parts = append(parts, row[slices.Index(StageColumns[stage], column)])
			}
			slices.Sort(parts)
			cells = append(cells, strings.Join(parts, " + "))
		}
		return strings.Join(cells, ", ")
	}
	for _, key := range keys {
		switch {
		case ours[key] == nil:
			comparison.add(RowDifference{Kind: "only_there", Key: key, There: values(theirs[key], compared...)})
		case theirs[key] == nil:
			comparison.add(RowDifference{Kind: "only_here", Key: key, Here: values(ours[key], compared...)})
		default:
			for _, column := range compared {
				if there, here := values(theirs[key], column), values(ours[key], column); there != here {
					comparison.add(RowDifference{Kind: "field", Key: key, Field: column, There: there, Here: here})
				}
			}
		}
	}
	return comparison
}

func (c *Comparison) add(difference RowDifference) { c.Differences = append(c.Differences, difference) }

// Case names the comparison in reviews.
func (c Comparison) Case() Case {
	return Case{Topic: CutoverTopic, Source: CollectionSource, Reference: fmt.Sprintf("%s:%s", c.Stage, c.Day)}
}

// Review puts a comparison's differences before a person.
func (c Comparison) Review(rules CollectionRules) Review {
	return Review{
		Kind: CutoverDifference, Case: c.Case(), Code: string(c.Stage), Currency: rules.Currency, Actions: []Action{OldBatchFault, OurFault},
		Evidence: Evidence{Rows: c.Differences[:min(len(c.Differences), 5)], Outside: Side{Count: len(c.Differences)}},
	}
}

// OldWithdrawal is a withdrawal that the old batch made, as it has been taken in.
type OldWithdrawal struct {
	AdvanceID string
	// Position tells apart the day's withdrawals of one advance.
	Position int
	Amount   int64
	Outcome  string
	// Reference is its withdrawal's in the books. One that failed has none.
	Reference string
}

// OldWithdrawals numbers the rows of a withdrawals file.
func OldWithdrawals(rows []StageRow) []OldWithdrawal {
	positions := map[string]int{}
	withdrawals := make([]OldWithdrawal, len(rows))
	for i, row := range rows {
		positions[row[0]]++
		amount, _ := strconv.ParseInt(row[1], 10, 64)
		withdrawals[i] = OldWithdrawal{AdvanceID: row[0], Position: positions[row[0]], Amount: amount, Outcome: row[2]}
	}
	return withdrawals
}

// Restates refuses a row that goes back on what the books have taken in. Only what was unclear or failed can change.
func (o OldWithdrawal) Restates(earlier OldWithdrawal) error {
	if earlier.Reference == "" || o.Amount == earlier.Amount && (o.Outcome == earlier.Outcome || earlier.Outcome == UnclearOutcome) {
		return nil
	}
	return Conflict("advance_id", "%s was taken in for %d as %s, and the file now has another or no row for it; "+
		"if that money went back, book it as a return of the withdrawal %s", earlier.AdvanceID, earlier.Amount, earlier.Outcome, earlier.Reference)
}

// Withdrawal is the row as a withdrawal whose outcome is yet to be taken in. The file has no time, so it is noon.
func (o OldWithdrawal) Withdrawal(advance Advance, day Day, rules CollectionRules) Withdrawal {
	return Withdrawal{
		Reference: o.Reference, Bank: rules.Bank, AdvanceID: advance.ID, SellerID: advance.SellerID, Amount: o.Amount,
		Currency: advance.Currency, Day: day, State: Reported, PlannedAt: Instant(day.At(12*60*60, rules.Zone)), ByOldBatch: true,
	}
}

// Apply makes the books follow what the old batch did. An unclear row blocks its advance until it is settled.
func (o OldWithdrawal) Apply(debt Debt, rules CollectionRules, now time.Time) DebtChange {
	c := changeDebt(debt, rules, now)
	w := &c.Withdrawal
	w.SentAt = &debt.Withdrawal.PlannedAt
	switch {
	case o.Outcome == Succeeded && (w.State == Reported || w.State == NotPaid):
		c.apply()
	case o.Outcome == FailedOutcome && w.State == Reported:
		w.State, w.Doubtful, c.Advance.RetryOn = NotPaid, rules.Banks[w.Bank].Reconciled, rules.Calendar.After(w.Day, 1)
		c.endDispute()
	case o.Outcome == FailedOutcome && w.State == Applied:
		c.dispute(Review{Kind: LateRefusal, Actions: []Action{ReverseOurs, Accept}, Evidence: Evidence{Outside: Side{Status: o.Outcome, Money: w.Money()}}})
	case o.Outcome == UnclearOutcome && w.State == Reported:
		c.dispute(Review{Kind: OldBatchUnclear, Actions: []Action{MarkSucceeded, MarkFailed}, Evidence: Evidence{Outside: Side{Status: o.Outcome, Money: w.Money()}}})
	}
	change := c.finish()
	// The old batch has told whoever it tells.
	change.Events = nil
	return change
}
