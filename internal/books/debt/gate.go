package debt

import (
	"github.com/tieout/tieout/internal/books"
)

// Why says why an advance that is due is debited, or is not.
type Why string

// The reasons.
const (
	IsDue         Why = "due"
	IsRetry       Why = "retry"
	IsCapped      Why = "capped"
	NothingOwed   Why = "nothing_owed"
	NotDue        Why = "not_due"
	SellerOnHold  Why = "seller_on_hold"
	UnderReview   Why = "in_review"
	UnderWay      Why = "under_way"
	WaitsForRetry Why = "waits_for_retry"
	WaitsForProof Why = "waits_for_bank_record"
	CapReached    Why = "daily_cap_reached"
)

// Concerns is what is stored outside an advance's own row and speaks against debiting it.
type Concerns struct {
	// Differences counts the undecided differences that name the advance or one of its withdrawals.
	Differences int
	// AwaitsRecord says that the bank's record has yet to bear the books out. It has not yet shown a doubtful
	// withdrawal to be absent, it lacks a booked return, or it has a failed withdrawal and has not been compared.
	AwaitsRecord bool
	// Returns counts its withdrawals that the bank gave back.
	Returns int
}

// BlockedReason is the one gate before a debit. It says what keeps an advance from being debited for a day, or
// nothing. Planning asks it, and sending asks it again under the advance's lock.
func (r Rules) BlockedReason(advance Advance, sellerOnHold bool, day books.Day) Why {
	switch {
	case advance.Outstanding == 0:
		return NothingOwed
	case advance.DueOn > day:
		return NotDue
	case sellerOnHold:
		return SellerOnHold
	case advance.HasOwnReview() || advance.Concerns.Differences > 0:
		return UnderReview
	case advance.RetryOn > day:
		return WaitsForRetry
	case advance.Concerns.AwaitsRecord && r.Banks[r.Bank].Reconciled:
		return WaitsForProof
	}
	return ""
}

// blockedFromOffset is the same gate, for money that is withheld. An offset has no later step at which to look again,
// and cannot ask the bank first, so it also waits for a withdrawal that is under way or in doubt.
func (r Rules) blockedFromOffset(advance Advance, sellerOnHold bool, day books.Day) Why {
	switch why := r.BlockedReason(advance, sellerOnHold, day); {
	case why != "":
		return why
	case advance.InFlight:
		return UnderWay
	case advance.Concerns.AwaitsRecord:
		return WaitsForProof
	}
	return ""
}

// HasOwnReview reports whether a review of the advance, or of one of its withdrawals or adjustments, is open.
func (a Advance) HasOwnReview() bool { return a.Refused || a.Disputes > 0 || a.Owed > 0 }

// With returns the advance with what speaks against debiting it.
func (a Advance) With(concerns Concerns) Advance {
	a.Concerns = concerns
	a.InReview = a.HasOwnReview() || concerns.Differences > 0
	return a
}
