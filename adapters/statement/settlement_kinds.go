package statement

import (
	"hash/maphash"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/phrase"
)

// lineSigns is what the whole file shows of its signs. Only a positive row that is called money going out needs it.
type lineSigns struct {
	// signed says that money going out is written with a minus.
	signed bool
	// orders has, in a signed file, the orders of the positive rows whose status is a cancel, by their hashes.
	orders map[uint64]order
	seed   maphash.Seed
}

// classify gives a row its kind, and its amounts the signs that the kind demands.
func (r *lineReader) classify(row table.Row, meaning table.Meaning, f figures) (adapters.SettlementKind, figures, error) {
	switch meaning {
	case "", table.Paid:
		return r.kindBySign(row, meaning, f), f, nil
	case table.Refund, table.Cancelled, table.PartlyCancelled:
		if f.gross <= 0 || meaning != table.Refund && r.isCancelledSale(row) {
			return r.kindBySign(row, meaning, f), f, nil
		}
		return adapters.RefundLine, f.turned(true), nil
	case meansWithheld, meansReleased:
		if f.gross > 0 && f.fee != 0 {
			word := r.wording.word(row)
			return "", figures{}, phrase.New("row %d: %.40q has a fee, as a sale has; use --value %q if such a row is a sale, "+
				"or --value %q if it is a hold with the right sign", row.Number, word, word+"=sale", word+"=hold")
		}
		if meaning == meansWithheld && r.lacksMinus(f) {
			f = f.turned(false)
		}
		return adapters.HoldLine, f, nil
	case meansCharge, meansDispute:
		if r.lacksMinus(f) {
			f = f.turned(false)
		}
	}
	kind := adapters.SettlementKind(meaning)
	if sign, fixed := kindSigns[kind]; fixed && sign*f.gross <= 0 {
		return kindOfOddLine(f), f, nil
	}
	return kind, f, nil
}

// kindSigns has the kinds whose gross has only one sign.
var kindSigns = map[adapters.SettlementKind]int64{
	adapters.DisputeLine: -1, adapters.DisputeReversalLine: +1, adapters.RefundFailureLine: +1, adapters.ReturnedPayoutLine: +1,
}

// kindOfOddLine is for a row whose gross contradicts its word.
func kindOfOddLine(f figures) adapters.SettlementKind {
	if f.gross == 0 && f.fee != 0 {
		return adapters.ChargeLine
	}
	return adapters.UnclassifiedLine
}

func (r *lineReader) kindBySign(row table.Row, meaning table.Meaning, f figures) adapters.SettlementKind {
	switch {
	case f.gross == 0:
		return kindOfOddLine(f)
	case meaning == "" && r.referenceColumnOf(row) == "":
		return adapters.UnclassifiedLine
	case f.gross < 0:
		return adapters.RefundLine
	}
	return adapters.SaleLine
}

// lacksMinus reports whether a row that is called money going out is written as a positive amount. In a file that
// has signs, such a row is money coming back, unless its own net is negative.
func (r *lineReader) lacksMinus(f figures) bool {
	return f.gross > 0 && !r.wording.categorised && (f.hasNet && f.net < 0 || !r.signsOfFile().signed)
}

// isCancelledSale tells, for a positive row whose status is a cancel, a sale in its present state from a refund.
func (r *lineReader) isCancelledSale(row table.Row) bool {
	signs := r.signsOfFile()
	if !signs.signed || r.amounts.peek(row, netColumn) < 0 {
		return false
	}
	order := signs.orders[r.hashOfOrder(row)]
	if order.negative {
		return true
	}
	if !order.paid {
		r.notes.add(row, phrase.New("is called a cancel, and is read as a sale because amounts here have signs; "+
			"if such rows are refunds, use --value WORD=refund"))
	}
	return !order.paid
}

func (r *lineReader) hashOfOrder(row table.Row) uint64 {
	return maphash.String(r.signs.seed, row.Text(r.referenceColumnOf(row)))
}

func (r *lineReader) signsOfFile() *lineSigns {
	if r.signs != nil {
		return r.signs
	}
	r.signs = &lineSigns{signed: headsSignedAmounts(r.rows.Header(grossColumn)), orders: map[uint64]order{}, seed: maphash.MakeSeed()}
	for row := range preview(r.rows) {
		if r.signs.signed {
			break
		}
		r.signs.signed = r.amounts.peek(row, grossColumn) < 0 && hasDigit(row.Text(payoutDateColumn))
	}
	if r.signs.signed && r.rows.Has(statusColumn) {
		r.surveyCancelledOrders()
	}
	return r.signs
}

// surveyCancelledOrders makes two passes, so as to keep only the few orders that are in doubt.
func (r *lineReader) surveyCancelledOrders() {
	orders := r.signs.orders
	for row := range preview(r.rows) {
		meaning, _ := r.wording.meaning(row)
		if isCancel(meaning) && r.amounts.peek(row, grossColumn) > 0 {
			orders[r.hashOfOrder(row)] = order{}
		}
	}
	if len(orders) == 0 {
		return
	}
	for row := range preview(r.rows) {
		hash := r.hashOfOrder(row)
		seen, doubtful := orders[hash]
		if !doubtful {
			continue
		}
		meaning, _ := r.wording.meaning(row)
		gross := r.amounts.peek(row, grossColumn)
		orders[hash] = order{negative: seen.negative || gross < 0, paid: seen.paid || gross > 0 && meaning == table.Paid}
	}
}
