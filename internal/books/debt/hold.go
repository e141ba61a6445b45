package debt

import (
	"slices"

	"github.com/tieout/tieout/internal/books"
)

// Hold keeps the seller from being debited. Stopping is always safe, so it needs no version.
func (s Seller) Hold(stop books.Stop) (Seller, error) {
	if err := CheckReason(stop.Reason); err != nil {
		return Seller{}, err
	}
	if !s.OnHold {
		s.Holds = nil
	}
	if !slices.ContainsFunc(s.Holds, stop.Repeats) {
		s.OnHold, s.HoldReason, s.Holds, s.HoldVersion = true, stop.Reason, append(s.Holds, stop), s.HoldVersion+1
	}
	return s, nil
}

// Release lifts the hold that the person saw.
func (s Seller) Release(seen int) (Seller, error) {
	if err := books.CheckLift(s.OnHold, s.HoldVersion, seen); err != nil {
		return Seller{}, err
	}
	if s.OnHold {
		s.OnHold, s.HoldReason, s.Holds, s.HoldVersion = false, "", nil, s.HoldVersion+1
	}
	return s, nil
}
