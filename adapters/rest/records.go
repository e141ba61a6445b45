package rest

import (
	"errors"
	"fmt"
	"iter"

	"github.com/tieout/tieout/adapters"
)

// maxPages is ten million lines at the smallest page size in use.
const maxPages = 100_000

// Page is a part of a list.
type Page struct {
	Records []adapters.Record
	// More says that the list may go on after Cursor.
	More   bool
	Cursor string
}

// Pager fetches the page of a window's list that follows the cursor, which is empty at first.
type Pager func(window adapters.Period, cursor string) (Page, error)

// Records pages through each window in turn, and yields every line of the period once.
func Records(period adapters.Period, windows []adapters.Period, pager Pager) iter.Seq2[adapters.Record, error] {
	return func(yield func(adapters.Record, error) bool) {
		amounts := map[string]int64{}
		for record, err := range lines(windows, pager) {
			if err == nil {
				err = checkLine(record, amounts)
			}
			if err != nil {
				yield(adapters.Record{}, fmt.Errorf("list transactions: %w", err))
				return
			}
			if _, repeated := amounts[record.ID]; repeated || !period.Contains(record.OccurredAt) {
				continue
			}
			amounts[record.ID] = record.Money.Amount
			if !yield(record, nil) {
				return
			}
		}
	}
}

func lines(windows []adapters.Period, pager Pager) iter.Seq2[adapters.Record, error] {
	return func(yield func(adapters.Record, error) bool) {
		for _, window := range windows {
			used := map[string]bool{}
			for page := (Page{More: true}); page.More; {
				var err error
				if page, err = turn(pager, window, page.Cursor, used); err != nil {
					yield(adapters.Record{}, err)
					return
				}
				for _, record := range page.Records {
					if !yield(record, nil) {
						return
					}
				}
			}
		}
	}
}

func turn(pager Pager, window adapters.Period, cursor string, used map[string]bool) (Page, error) {
	if used[cursor] {
		return Page{}, errors.New("the cursor does not advance")
	}
	if len(used) == maxPages {
		return Page{}, fmt.Errorf("no end after %d pages", maxPages)
	}
	used[cursor] = true
	return pager(window, cursor)
}

func checkLine(record adapters.Record, amounts map[string]int64) error {
	var flaw string
	switch earlier, repeated := amounts[record.ID]; {
	case record.ID == "":
		flaw = "has no id"
	case record.Reference == "":
		flaw = "has no order id"
	case record.OccurredAt.IsZero():
		flaw = "has no readable time"
	case record.Money.Currency == "", record.Money.Amount == 0 && !record.Void:
		flaw = "has no readable amount"
	case repeated && earlier != record.Money.Amount:
		flaw = "comes twice with different amounts"
	default:
		return nil
	}
	return fmt.Errorf("line %.80q of order %.80q %s", record.ID, record.Reference, flaw)
}

// UnlistedStatus is the error for a line of which nobody can say whether it moved money.
func UnlistedStatus(lineID, status string) error {
	return fmt.Errorf("line %.80q has the unlisted status %.60q", lineID, status)
}
