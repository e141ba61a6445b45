package settlement

import (
	"cmp"
	"slices"

	"github.com/tieout/tieout/internal/books"
)

// MostListed is how many differences about orders are listed, the largest first. All are counted.
const MostListed = 2000

// Item is one order's sale, or its refunds, where the ledger and the lines have not the same sum.
type Item struct {
	Reference string
	Movement  books.Movement
	// Ledger and Settled are signed. The counts are of entries that stand, and of lines.
	Ledger, Settled        int64
	LedgerCount, LineCount int
	// BookedOn is the day of its latest entry, and SoldOn of its first line. Payout is its last line's.
	BookedOn, SoldOn books.Day
	Payout           PayoutKey
	// Known says that the ledger has the order's sale. Void says that no line is of the order, which was wholly refunded.
	Known, Void bool
	// InRecord says that the gateway's daily record has it.
	InRecord bool
	// Reviewed says that the daily reconciliation has a review of the order, and Excused that a person accepted it there
	// and that the lines agree with the daily record.
	Reviewed, Excused bool
}

// Orders is what came of the items.
type Orders struct {
	// Open is the receivable: what the ledger has and no line has cleared. OpenSince is the day of its oldest part.
	Open      int64     `json:"open"`
	OpenCount int       `json:"open_count"`
	OpenSince books.Day `json:"open_since,omitempty"`
	// Coming is the part of it that the contract has paid out after the last payout so far, by day.
	Coming map[books.Day]int64 `json:"coming"`
	// Unseen are the earlier days on which a part of it was due, and for which no batch is known to be complete.
	Unseen []books.Day `json:"unseen,omitempty"`
	// Count counts the differences, and Listed holds the largest.
	Count  int            `json:"count"`
	Listed []OrderFinding `json:"listed"`
}

// OrderFinding is a difference about one order.
type OrderFinding struct {
	Difference
	// Reviewed says that it has a review in the daily reconciliation, and so needs none here.
	Reviewed bool `json:"reviewed,omitempty"`
}

func (o *Orders) add(found OrderFinding) {
	o.Count++
	if o.Listed = append(o.Listed, found); len(o.Listed) == 2*MostListed {
		o.trim()
	}
}

func (o *Orders) trim() {
	slices.SortFunc(o.Listed, func(a, b OrderFinding) int { return largestFirst(a.Difference, b.Difference) })
	o.Listed = o.Listed[:min(len(o.Listed), MostListed)]
}

// Scope is the days for which the ledger and the lines can be held against each other.
type Scope struct {
	// Ledger is the days whose payments the ledger has.
	Ledger  Days
	Batches Batches
}

// Cleared is the part of the ledger's amount that the lines have settled.
func (i Item) Cleared() int64 { return min(max(i.Settled, min(i.Ledger, 0)), max(i.Ledger, 0)) }

// AddItem takes an item, after all the lines.
func (t *Tally) AddItem(item Item, scope Scope) {
	if item.Void {
		return
	}
	if open, orders := item.Ledger-item.Cleared(), &t.lines.Orders; open != 0 {
		orders.Open, orders.OpenCount = orders.Open+open, orders.OpenCount+1
		orders.OpenSince = Days{First: orders.OpenSince}.With(item.BookedOn).First
	}
	kind, omitted := t.KindOf(item, scope)
	if excess := item.Settled - item.Cleared(); excess != 0 && omitted != "" {
		t.payouts[item.Payout].Opening += excess
	} else if excess != 0 {
		t.payouts[item.Payout].Unmatched += excess
	}
	if omitted == NotYetSettled && item.BookedOn != "" {
		payouts, _ := scope.Batches.Span()
		if due := t.DueOn(item.BookedOn); due > payouts.Last {
			t.lines.Orders.Coming[due] += item.Ledger - item.Cleared()
		} else if unseen := &t.lines.Orders.Unseen; due != "" && !slices.Contains(*unseen, due) {
			*unseen = append(*unseen, due)
		}
	}
	if omitted != "" {
		t.Omit(omitted, magnitude(item.Settled-item.Ledger))
		return
	}
	found := Difference{
		Kind: kind, Reference: item.Reference, Count: 1, Amount: item.Settled - item.Ledger, Expected: item.Ledger,
		Since: cmp.Or(item.SoldOn, item.BookedOn), Keys: []string{string(item.Movement) + " " + item.Reference},
	}
	// What a person accepted in the daily reconciliation is no news, unless the gateway lists a sale and does not pay it.
	if excused := item.Excused && kind != books.NotSettled; !excused && !t.accepted.covers(Cause{kind, found.Keys[0]}, found.Amount) {
		t.lines.Orders.add(OrderFinding{Difference: found, Reviewed: item.Reviewed && kind != books.NotSettled})
	}
}

// KindOf says what kind of difference an item is, or why it is none.
func (t *Tally) KindOf(item Item, scope Scope) (books.ReviewKind, Omission) {
	isRefund := item.Movement == books.Backward || item.Movement == books.RefundFailureMovement
	if item.Settled != item.Cleared() {
		switch {
		case item.Ledger == 0 && item.SoldOn < scope.Ledger.First, isRefund && !item.Known:
			return "", BeforeGoLive
		case item.SoldOn > scope.Ledger.Last:
			return "", AfterTheOrders
		case t.OnlyReported && !item.Known && item.Movement.IsOrdinary():
			return "", NotReported
		}
		return item.kindOfExcess(), ""
	}
	switch {
	case item.Movement == books.Inward && item.LineCount >= item.LedgerCount:
		return books.AmountMismatch, ""
	case item.BookedOn == "" || !scope.Batches.expect(item.BookedOn, t.DueOn(item.BookedOn), t.Calendar):
		return "", NotYetSettled
	case item.InRecord:
		return books.NotSettled, ""
	default:
		return books.MissingOutside, ""
	}
}

func (i Item) kindOfExcess() books.ReviewKind {
	switch i.Movement {
	case books.Backward:
		return books.UnrecordedReversal
	case books.DisputeMovement, books.DisputeReversalMovement:
		return books.Dispute
	case books.RefundFailureMovement:
		return books.RefundFailed
	case books.UnclassifiedMovement:
		return books.Unclassified
	}
	switch {
	case i.Ledger == 0:
		return books.MissingInLedger
	case i.LineCount > i.LedgerCount:
		return books.Duplicate
	default:
		return books.AmountMismatch
	}
}

// Change is a line that the gateway has given again with other figures. The stored one holds until a person decides.
type Change struct {
	Reference   string
	WasNet, Net int64
	SoldOn      books.Day
}

// AddChange takes a change.
func (t *Tally) AddChange(change Change) {
	t.lines.Orders.add(OrderFinding{Difference: Difference{
		Kind: books.AmountMismatch, Reference: change.Reference, Count: 1, Amount: change.Net - change.WasNet,
		Expected: change.WasNet, Since: change.SoldOn, Changed: true,
	}})
}
