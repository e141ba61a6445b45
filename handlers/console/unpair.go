package console

import (
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// paired is what has followed a decision to pair.
type paired struct {
	// Rest is the open review of what the two rows leave over.
	Rest   *books.Review
	Undone *recon.Unpairing
}

// paired returns nil for a review that no decision has paired.
func (c *console) paired(v *visit, review books.Review) (*paired, error) {
	if recon.PairedWith(review) == "" {
		return nil, nil
	}
	undone, isUndone, err := store.Optional(c.Store.Recon.Unpairing(v.r.Context(), review.ID))
	if err != nil {
		return nil, err
	}
	if isUndone {
		return &paired{Undone: &undone}, nil
	}
	rest, hasRest, err := store.Optional(c.Store.Recon.RestOfPairing(v.r.Context(), review.ID))
	if err != nil {
		return nil, err
	}
	if hasRest {
		return &paired{Rest: &rest}, nil
	}
	return &paired{}, nil
}

func (c *console) unpair(v *visit) error {
	if _, err := c.Store.Recon.Unpair(v.r.Context(), v.number(), v.Typed("reason"), v.User.Name); err != nil {
		return v.refuse(err, c.review)
	}
	return c.done(v, pathOf("reviews", v.number()), v.T("The pairing is undone."))
}
