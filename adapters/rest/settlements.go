package rest

import (
	"errors"
	"fmt"
	"hash/maphash"
	"iter"
	"time"

	"github.com/tieout/tieout/adapters"
)

// maxStalePages is how many pages in a row may hold only repeats. A list that shifts while it is read gives one.
const maxStalePages = 2

// SettlementPages yields the pages of lines that are paid out from the first day to the last. Both are midnight in UTC.
// It yields an error and stops if it cannot reach the end.
type SettlementPages func(first, last time.Time) iter.Seq2[[]adapters.SettlementLine, error]

// Settlements yields each line of the pages once, leaving out those of other days. Every line needs an ID. A list that
// does not advance, or a line that breaks the rules of [adapters.SettlementLine], is an error.
func Settlements(first, last string, pages SettlementPages) iter.Seq2[adapters.SettlementLine, error] {
	return func(yield func(adapters.SettlementLine, error) bool) {
		list := settlementList{first: first, last: last, seed: maphash.MakeSeed(), seen: map[uint64]uint64{}}
		if err := list.read(pages, yield); err != nil {
			yield(adapters.SettlementLine{}, fmt.Errorf("list settlements: %w", err))
		}
	}
}

type settlementList struct {
	first, last string
	// seen has the hash of each line by that of its id. Two ids that collide give an error, not a lost line.
	seen map[uint64]uint64
	seed maphash.Seed
}

func (l settlementList) read(pages SettlementPages, yield func(adapters.SettlementLine, error) bool) error {
	first, firstErr := time.Parse(time.DateOnly, l.first)
	last, lastErr := time.Parse(time.DateOnly, l.last)
	if firstErr != nil || lastErr != nil || last.Before(first) {
		return fmt.Errorf("%.20q to %.20q is not a range of days such as 2026-03-02", l.first, l.last)
	}
	count, stale := 0, 0
	for page, err := range pages(first, last) {
		if err != nil {
			return err
		}
		known := len(l.seen)
		for _, line := range page {
			wanted, err := l.admit(line)
			if err != nil {
				return err
			}
			if wanted && !yield(line, nil) {
				return nil
			}
		}
		count++
		if len(page) == 0 || len(l.seen) > known {
			stale = 0
		} else {
			stale++
		}
		switch {
		case stale > maxStalePages:
			return errors.New("the pages do not advance")
		case count == maxPages:
			return fmt.Errorf("no end after %d pages", maxPages)
		}
	}
	return nil
}

// admit reports whether the line is new, and is paid out on one of the days.
func (l settlementList) admit(line adapters.SettlementLine) (bool, error) {
	if flaw := settlementFlaw(line); flaw != "" {
		return false, fmt.Errorf("line %.80q of order %.80q %s", line.ID, line.Reference, flaw)
	}
	line.OccurredAt = line.OccurredAt.UTC()
	id, content := maphash.String(l.seed, line.ID), maphash.Comparable(l.seed, line)
	earlier, repeated := l.seen[id]
	if repeated && earlier != content {
		return false, fmt.Errorf("line %.80q of order %.80q comes twice, and differs", line.ID, line.Reference)
	}
	l.seen[id] = content
	return !repeated && line.PayoutOn >= l.first && line.PayoutOn <= l.last, nil
}

func settlementFlaw(line adapters.SettlementLine) string {
	_, undated := time.Parse(time.DateOnly, line.PayoutOn)
	isSale, isRefund := line.Kind == adapters.SaleLine, line.Kind == adapters.RefundLine
	switch {
	case line.ID == "":
		return "has no id"
	case line.Kind == "":
		return "has no kind"
	case undated != nil:
		return "has no readable payout date"
	case line.Currency == "":
		return "has no readable amount"
	case isSale && line.Gross <= 0, isRefund && line.Gross >= 0:
		return "has the wrong sign for a " + string(line.Kind)
	case (isSale || isRefund) && line.Reference == "":
		return "has no order id"
	case (isSale || isRefund) && line.OccurredAt.IsZero():
		return "has no readable time"
	}
	return ""
}
