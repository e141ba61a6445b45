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
