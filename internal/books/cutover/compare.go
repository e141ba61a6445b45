package cutover

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

// StageColumns are the columns of each stage's file. The first is its key.
var StageColumns = map[Stage][]string{
	TargetsStage:     {"advance_id", "seller_id", "amount"},
	WithdrawalsStage: {"advance_id", "amount", "outcome"},
	LedgerStage:      {"seller_id", "balance", "available_limit"},
}

// StageRow is a row of a stage's file, with its numbers spelt plainly.
type StageRow []string

// Check validates a row of the old batch's file.
func (r StageRow) Check(stage Stage) error {
	var check books.Checker
	for i, column := range StageColumns[stage] {
		switch number, err := strconv.ParseInt(r[i], 10, 64); column {
		case "advance_id", "seller_id":
			check.ID(column, r[i])
		case "outcome":
			books.OneOf(&check, column, r[i], debt.Succeeded, debt.FailedOutcome, debt.UnclearOutcome)
		case "amount":
			check.Amount(column, number, 1)
		default:
			check.That(err == nil, column, "is required")
		}
	}
	return check.Err()
}

func plainly(amount int64) string { return strconv.FormatInt(amount, 10) }

// TargetRows is who owes what on the plan's day. A cap limits what is withdrawn, not what is owed.
func TargetRows(p debt.Plan) (rows []StageRow) {
	for _, t := range slices.Concat(p.Targets, p.Skipped) {
		if t.Amount > 0 || t.Why == debt.CapReached {
			rows = append(rows, StageRow{t.AdvanceID, t.SellerID, plainly(t.Outstanding)})
		}
	}
	return rows
}

// WithdrawalRows is what tieout would have asked of the bank. Like tieout, the old batch may stop splitting an advance
// at a part that did not succeed, so the parts after that are left out.
func WithdrawalRows(plan debt.Plan, theirs []StageRow, r debt.Rules) (rows []StageRow) {
	theirParts := byKey(theirs)
	for _, t := range plan.Targets {
		tried := theirParts[t.AdvanceID]
		for part, left := 0, t.Amount; left > 0; part++ {
			if part > 0 && part == len(tried) && tried[part-1][2] != debt.Succeeded {
				break
			}
			amount := r.Banks[r.Bank].FirstPart(left)
			rows, left = append(rows, StageRow{t.AdvanceID, plainly(amount), ""}), left-amount
		}
	}
	return rows
}

// LedgerRow is a seller's row in the ledger stage.
func LedgerRow(s debt.Seller) StageRow {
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
func Compare(stage Stage, day books.Day, there, here []StageRow, now time.Time) Comparison {
	theirs, ours := byKey(there), byKey(here)
	keys := slices.AppendSeq(slices.Collect(maps.Keys(theirs)), maps.Keys(ours))
	slices.Sort(keys)
	keys = slices.Compact(keys)
	comparison := Comparison{Stage: stage, Day: day, Rows: len(keys), Differences: []books.RowDifference{}, ComparedAt: now}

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
			comparison.add(books.RowDifference{Kind: "only_there", Key: key, There: values(theirs[key], compared...)})
		case theirs[key] == nil:
			comparison.add(books.RowDifference{Kind: "only_here", Key: key, Here: values(ours[key], compared...)})
		default:
			for _, column := range compared {
				if there, here := values(theirs[key], column), values(ours[key], column); there != here {
					comparison.add(books.RowDifference{Kind: "field", Key: key, Field: column, There: there, Here: here})
				}
			}
		}
	}
	return comparison
}

func (c *Comparison) add(difference books.RowDifference) {
	c.Differences = append(c.Differences, difference)
}

// Case names the comparison in reviews.
func (c Comparison) Case() books.Case {
	return books.Case{Topic: books.CutoverTopic, Source: books.CollectionSource, Reference: fmt.Sprintf("%s:%s", c.Stage, c.Day)}
}

// Review puts a comparison's differences before a person.
func (c Comparison) Review(rules debt.Rules) books.Review {
	return books.Review{
		Kind: books.CutoverDifference, Actions: books.CutoverDifference.Actions(),
		Case: c.Case(), Code: string(c.Stage), Currency: rules.Currency,
		Evidence: books.Evidence{Rows: c.Differences[:min(len(c.Differences), 5)], Outside: books.Side{Count: len(c.Differences)}},
	}
}

// Decide returns the comparison that a review is about, excused if the differences are the old batch's fault.
func Decide(review books.Review, decision books.Decision) (Comparison, error) {
	if decision.Action != books.OldBatchFault && decision.Action != books.OurFault {
		return Comparison{}, review.Kind.Undeclared(decision.Action)
	}
	stage, day, _ := strings.Cut(review.Reference, ":")
	return Comparison{Stage: Stage(stage), Day: books.Day(day), Excused: decision.Action == books.OldBatchFault}, nil
}
