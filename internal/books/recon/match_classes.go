package recon

import (
	"slices"

	"github.com/tieout/tieout/internal/books"
)

// Stage 5, classes: say what kind of finding a remainder is, and whether it is a difference.

// What sets a finding aside, other than an ignore rule.
const (
	excuseNotReported = "not reported"
	excuseAccepted    = "accepted"
)

func (m *matcher) classify(r *remainder) {
	r.Kind = r.kind()
	if r.agrees() {
		r.Class = Paired
		return
	}
	r.Rule = m.excuseOf(r)
	switch {
	case r.Rule != "":
		r.Class = Ignored
	case r.isShortOutside() && !isWithinAny(*r.LedgerAt, m.ripe):
		r.Class = Awaited
	default:
		r.Class = Difference
	}
}

var kindOfMovement = map[books.Movement]books.ReviewKind{
	books.DisputeMovement:         books.Dispute,
	books.DisputeReversalMovement: books.Dispute,
	books.RefundFailureMovement:   books.RefundFailed,
	books.UnclassifiedMovement:    books.Unclassified,
}

func (r *remainder) kind() books.ReviewKind {
	switch {
	case r.OutsideCount == 0:
		return books.MissingOutside
	case !r.Movement.IsOrdinary():
		return kindOfMovement[r.Movement]
	case r.Movement == books.Backward && r.OutsideAmount < r.LedgerAmount:
		return books.UnrecordedReversal
	case r.LedgerCurrency != "":
		return books.AmountMismatch
	case r.hadMatch:
		return books.Duplicate
	default:
		return books.MissingInLedger
	}
}

// agrees reports whether nothing is left, or the ledger's lines add up to nothing, or the sides agree by sum.
func (r *remainder) agrees() bool {
	if !r.anyOpen {
		return true
	}
	// A failed refund may be booked from a lookup, and not every record lists it.
	if r.Movement == books.RefundFailureMovement && r.OutsideAmount < r.LedgerAmount && r.oneCurrency {
		return true
	}
	if r.OutsideAmount != r.LedgerAmount || !r.oneCurrency {
		return false
	}
	return r.OutsideCount == 0 || r.bySum && !r.allHaveIDs
}

// isShortOutside reports whether a line that the outside posts later could make the sides agree.
func (r *remainder) isShortOutside() bool {
	return r.OutsideCount == 0 || r.bySum && magnitude(r.OutsideAmount) < magnitude(r.LedgerAmount)
}

// excuseOf returns what sets the remainder aside, or "".
func (m *matcher) excuseOf(r *remainder) string {
	switch {
	case r.planted:
		return ""
	case r.ignoreRule != "" && !m.stopsADebit(r):
		return r.ignoreRule
	case m.Basis.Scope == ScopeReported && !r.Known && r.Movement.IsOrdinary() && !m.Reported[r.Reference]:
		return excuseNotReported
	case m.Accepted[Acceptance{Subject{r.Reference, r.Movement}, r.Signature}]:
		return excuseAccepted
	default:
		return ""
	}
}

// stopsADebit reports whether the remainder is a credit that keeps an advance from being debited again. No ignore rule
// sets it aside.
func (m *matcher) stopsADebit(r *remainder) bool {
	return m.AtBank && r.Movement == books.Inward && (!books.IsRow(r.Reference) || slices.Contains(m.Holding, r.Reference))
}
