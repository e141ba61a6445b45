package debt

import (
	"slices"
	"time"

	"github.com/tieout/tieout/internal/books"
)

// Stop is one reason for a seller's hold or a bank's pause. All are kept until someone who has seen them lifts it.
type Stop struct {
	// By is empty if tieout stopped by itself.
	By     string     `json:"by,omitempty"`
	Cause  PauseCause `json:"cause,omitempty"`
	Reason string     `json:"reason"`
	At     time.Time  `json:"at,omitzero"`
}

// repeats reports whether the stop adds nothing: the same person gave that reason, or tieout stopped for that cause.
func (s Stop) repeats(earlier Stop) bool {
	return s.By == earlier.By && s.Cause == earlier.Cause && (s.Reason == earlier.Reason || s.By == "")
}

// checkLift refuses to lift a hold or a pause that has changed since the person saw it. seen is zero if they name no
// version. Sending the same form again is no error.
func checkLift(stopped bool, version, seen int) error {
	if seen == 0 || seen == version || !stopped && seen+1 == version {
		return nil
	}
	return books.Conflict("version", "it has changed since you saw it: it is at version %d, not %d", version, seen)
}

// Hold keeps the seller from being debited. Stopping is always safe, so it needs no version.
func (s Seller) Hold(stop Stop) (Seller, error) {
	if err := CheckReason(stop.Reason); err != nil {
		return Seller{}, err
	}
	if !s.OnHold {
		s.Holds = nil
	}
	if !slices.ContainsFunc(s.Holds, stop.repeats) {
		s.OnHold, s.HoldReason, s.Holds, s.HoldVersion = true, stop.Reason, append(s.Holds, stop), s.HoldVersion+1
	}
	return s, nil
}

// Release lifts the hold that the person saw.
func (s Seller) Release(seen int) (Seller, error) {
	if err := checkLift(s.OnHold, s.HoldVersion, seen); err != nil {
		return Seller{}, err
	}
	if s.OnHold {
		s.OnHold, s.HoldReason, s.Holds, s.HoldVersion = false, "", nil, s.HoldVersion+1
	}
	return s, nil
}
