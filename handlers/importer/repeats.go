package importer

import (
	"cmp"
	"hash/maphash"
	"iter"
	"strings"

	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/phrase"
)

// The values of [PaymentOptions.Repeats].
const (
	// SumRepeats is for rows that each have one item's amount.
	SumRepeats = "sum"
	// CountRepeatsOnce is for rows that each have the whole order's.
	CountRepeatsOnce = "once"
)

// orderStatusHeader belongs to a list of orders in their present state, where a second row is an item and not history.
const orderStatusHeader = "주문상태"

type paymentEntry = entry[payment.Report]

// orderState is what the rows share that could be items of one order. Rows of other states are its history.
type orderState struct {
	gateway, orderID string
	status           payment.Status
}

// combine deals with the orders that have several rows. Taken one by one, all but the first would be lost as repeats
// of one report.
func (r *paymentReader) combine(entries iter.Seq[paymentEntry]) iter.Seq[paymentEntry] {
	if r.Repeats == SumRepeats {
		return sumRepeats(entries)
	}
	return r.refuseRepeats(entries)
}

// firstRow is the first of an order's rows, kept as hashes to save memory.
type firstRow struct {
	number int
	status payment.Status
	// report is of what was read from it, word of its status as written, and rest of its other cells.
	report, word, rest uint64
}

func (r *paymentReader) refuseRepeats(entries iter.Seq[paymentEntry]) iter.Seq[paymentEntry] {
	return func(yield func(paymentEntry) bool) {
		seed, firsts := maphash.MakeSeed(), map[uint64]firstRow{}
		for e := range entries {
			if e.err == nil {
				state := stateOf(e.item)
				if r.hasOwnStatus(e.row) {
					state.status = cmp.Or(e.item.Status, state.status)
				}
				key := maphash.Comparable(seed, state)
				this := firstRow{
					number: e.row.Number, status: e.item.Status, report: hashOf(seed, e.item),
					word: maphash.String(seed, strings.ToLower(e.row.Text("status"))),
					rest: maphash.String(seed, strings.Join(e.row.UnusedCells(), "\x00")),
				}
				if first, repeats := firsts[key]; repeats {
					e.err = r.checkRepeat(e.item.OrderID, first, this)
				} else {
					firsts[key] = this
				}
			}
			if !yield(e) {
				return
			}
		}
	}
}

func hashOf(seed maphash.Seed, r payment.Report) uint64 {
	texts := [...]string{r.Currency, string(r.Status), string(r.Origin), r.RequestedAt, r.ApprovedAt, r.CancelledAt, r.GatewayRef}
	return maphash.Comparable(seed, texts) ^ maphash.Comparable(seed, [...]int64{r.Amount, r.CancelledAmount})
}

func (r *paymentReader) checkRepeat(orderID string, first, this firstRow) error {
	sameReport, sameRest := first.report == this.report, first.rest == this.rest
	switch {
	case sameReport && (sameRest && first.word == this.word || r.Repeats == CountRepeatsOnce):
		return nil
	case sameRest && first.status != this.status && r.Repeats == "" && r.rows.Header("status") != orderStatusHeader:
		// A sale, and then its cancel.
		return nil
	case r.Repeats == CountRepeatsOnce:
		return phrase.New("row %d, order_id: %.60q is in row %d with another amount, status or time, so it cannot count once",
			this.number, orderID, first.number)
	}
	return phrase.New("row %d, order_id: %.60q repeats row %d and differs from it; "+
		"use --repeats sum if each row has an item's amount, or --repeats once if each has the order's", this.number, orderID, first.number)
}

// stateOf counts a cancelled item among the paid ones, since it was paid with them.
func stateOf(report payment.Report) orderState {
	state := orderState{report.Gateway, report.OrderID, cmp.Or(report.Status, payment.Unknown)}
	if report.Status == payment.Cancelled || report.Status == "" && report.CancelledAmount != 0 {
		state.status = payment.Approved
	}
	return state
}

// sumRepeats holds every order until the file ends, because its rows need not be neighbours.
func sumRepeats(entries iter.Seq[paymentEntry]) iter.Seq[paymentEntry] {
	return func(yield func(paymentEntry) bool) {
		var orders []paymentEntry
		places := map[orderState]int{}
		for e := range entries {
			if e.err == nil {
				place, repeats := places[stateOf(e.item)]
				if !repeats {
					places[stateOf(e.item)] = len(orders)
					orders = append(orders, paymentEntry{number: e.number, item: e.item})
					continue
				}
				e.err = orders[place].item.AddItem(e.item)
			}
			if e.err != nil && !yield(e) {
				return
			}
		}
		for _, order := range orders {
			if !yield(order) {
				return
			}
		}
	}
}
