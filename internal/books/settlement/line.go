package settlement

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

// Line is a settlement line as it is stored.
type Line struct {
	Kind      adapters.SettlementKind
	Reference string
	// Fee includes the VAT if FeeHasVAT.
	Gross, Fee, VAT, Net int64
	FeeHasVAT            bool
	Method               string
	// SoldOn is the day of the sale or the refund. A line that has no time of its own has its payout's day.
	SoldOn   books.Day
	PayoutOn books.Day
	PayoutID string
	// Batch is the import or the fetch that brought it.
	Batch int64
}

// movements holds the kinds of line that clear an item of the ledger, with that item's movement.
var movements = map[adapters.SettlementKind]books.Movement{
	adapters.SaleLine:            books.Inward,
	adapters.RefundLine:          books.Backward,
	adapters.DisputeLine:         books.DisputeMovement,
	adapters.DisputeReversalLine: books.DisputeReversalMovement,
	adapters.RefundFailureLine:   books.RefundFailureMovement,
	adapters.UnclassifiedLine:    books.UnclassifiedMovement,
}

// Movement is that of the ledger's item which the line clears. It is empty for a line that clears none.
func (l Line) Movement() books.Movement { return movements[l.Kind] }

// Payout names the line's payout.
func (l Line) Payout() PayoutKey { return PayoutKey{On: l.PayoutOn, ID: l.PayoutID} }

// Keep prepares a gateway's line for storing. The digest tells it from all but its twins, and stays the same if the
// gateway changes its amounts or its payout.
func (r Rules) Keep(given adapters.SettlementLine) (line Line, digest int64, err error) {
	if err := checkLine(given); err != nil {
		return Line{}, 0, phrase.New("the line %.40q %w", cmp.Or(given.Reference, given.ID), err)
	}
	line = Line{
		Kind: given.Kind, Reference: books.ProviderID(strings.TrimSpace(given.Reference)), Gross: given.Gross, Fee: given.Fee,
		VAT: given.VAT, Net: given.Net, FeeHasVAT: given.FeeHasVAT, Method: books.Printable(given.Method),
		SoldOn: books.Day(given.PayoutOn), PayoutOn: books.Day(given.PayoutOn), PayoutID: books.ProviderID(given.PayoutID),
	}
	identity := append(append(make([]byte, 0, 128), given.Kind...), 0)
	if !given.OccurredAt.IsZero() {
		line.SoldOn = r.Zone.Day(given.OccurredAt)
	}
	// One file may give a line's time, and the next only its day.
	identity = append(identity, cmp.Or(given.ID, string(line.SoldOn))...)
	sum := sha256.Sum256(identity)
	digest = int64(binary.BigEndian.Uint64(sum[:])) //nolint:gosec // Only the bits matter.
	if line.Reference == "" && line.Movement() != "" {
		line.Reference = books.RowReference(binary.BigEndian.Uint64(sum[:]))
	}
	return line, digest, nil
}

func checkLine(l adapters.SettlementLine) error {
	_, isOfOrder := movements[l.Kind]
	_, badDay := books.ParseDay(l.PayoutOn)
	isNegative := l.Kind == adapters.RefundLine || l.Kind == adapters.DisputeLine
	switch year := l.OccurredAt.Year(); {
	case !isOfOrder && l.Kind != adapters.HoldLine && l.Kind != adapters.ChargeLine && l.Kind != adapters.ReturnedPayoutLine:
		return phrase.New("is of the unknown kind %.40q", l.Kind)
	case badDay != nil || l.PayoutOn < "2000" || l.PayoutOn > "2200":
		return phrase.New("has no readable payout date")
	case !l.OccurredAt.IsZero() && (year < 2000 || year > 2200):
		return phrase.New("has no readable time")
	case l.Currency == "":
		return phrase.New("has no currency")
	case max(magnitude(l.Gross), magnitude(l.Fee), magnitude(l.VAT), magnitude(l.Net)) > books.MaxAmount,
		min(l.Gross, l.Fee, l.VAT, l.Net) < -books.MaxAmount:
		return phrase.New("has too large an amount")
	case isOfOrder && l.Kind != adapters.UnclassifiedLine && l.Gross != 0 && (l.Gross < 0) != isNegative:
		return phrase.New("is a %s of %d, which has the wrong sign", l.Kind, l.Gross)
	}
	return nil
}

// Batch is what one import or fetch covers.
type Batch struct {
	// Payouts are the days whose lines it has, and Sales span the days of its sales.
	Payouts, Sales Days
	// Stated says that Payouts were asked for or stated, not taken from the lines.
	Stated bool
}

// With returns the batch stretched to hold one more line.
func (b Batch) With(line Line) Batch {
	if !b.Stated {
		b.Payouts = b.Payouts.With(line.PayoutOn)
	}
	if line.Kind == adapters.SaleLine {
		b.Sales = b.Sales.With(line.SoldOn)
	}
	return b
}

// Batches are all that a gateway's lines came in.
type Batches []Batch

func (b Batches) coverPayouts(day books.Day) bool {
	return slices.ContainsFunc(b, func(batch Batch) bool { return batch.Payouts.Contains(day) })
}

// Span returns the days from the first that any batch covers to the last.
func (b Batches) Span() (payouts, sales Days) {
	for _, batch := range b {
		if batch.Payouts.First != "" {
			payouts = payouts.With(batch.Payouts.First).With(batch.Payouts.Last)
		}
		if batch.Sales.First != "" {
			sales = sales.With(batch.Sales.First).With(batch.Sales.Last)
		}
	}
	return payouts, sales
}

// expect reports whether the lines of a sale or a refund of that day should have come. dueOn may be empty. A file that
// was downloaded by the days of its sales may have only a part of its first and last payouts.
func (b Batches) expect(sold, dueOn books.Day, calendar books.Calendar) bool {
	if dueOn == "" {
		return slices.ContainsFunc(b, func(batch Batch) bool { return batch.Sales.Contains(sold) }) || b.skip(sold, calendar)
	}
	return slices.ContainsFunc(b, func(batch Batch) bool {
		return batch.Stated && batch.Payouts.Contains(dueOn) || !batch.Stated && batch.Sales.Contains(sold) && dueOn <= batch.Payouts.Last
	})
}

// skip reports whether the batches have sales from before the day and from after it, and lack no payout in between.
func (b Batches) skip(sold books.Day, calendar books.Calendar) bool {
	var before, after Batch
	for _, batch := range b {
		if batch.Sales.Last < sold && batch.Sales.Last > before.Sales.Last {
			before = batch
		}
		if batch.Sales.First > sold && (after.Sales.First == "" || batch.Sales.First < after.Sales.First) {
			after = batch
		}
	}
	if before.Sales.First == "" || after.Sales.First == "" {
		return false
	}
	for day := before.Payouts.Last; day < after.Payouts.First; day = calendar.After(day, 1) {
		if !b.coverPayouts(day) {
			return false
		}
	}
	return true
}
