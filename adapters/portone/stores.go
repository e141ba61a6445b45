package portone

import (
	"cmp"
	"context"
	"fmt"

	"github.com/tieout/tieout/adapters/internal/lookups"
)

const chooseAStore = "set store_id, with one gateway for each store"

// storeCheck keeps a listing to the store that lookups see. Without store_id they see only the credential's store,
// while the list has all the merchant's.
type storeCheck struct {
	gateway *gateway
	// own looks payments up as an inquiry does, and inListed in the listed store.
	own, inListed *lookups.Cache[payment]
	// listed is the list's first store. confirmed says that an inquiry's lookup has seen one of its payments.
	listed    string
	confirmed bool
}

// admit refuses an event of any other store.
func (s *storeCheck) admit(ctx context.Context, e event) error {
	if e.StoreID == "" {
		return nil
	}
	if s.listed == "" {
		s.listed, s.confirmed = cmp.Or(s.gateway.storeID, e.StoreID), s.gateway.storeID != ""
		s.inListed = s.gateway.lookupsIn(s.listed)
	}
	if e.StoreID != s.listed {
		return fmt.Errorf("the list has the store %.60q beside %.60q: %s", e.StoreID, s.listed, chooseAStore)
	}
	if s.confirmed {
		return nil
	}
	return s.confirm(ctx, e.PaymentID)
}

func (s *storeCheck) confirm(ctx context.Context, paymentID string) error {
	own, err := s.own.Get(ctx, paymentID)
	if err != nil {
		return err
	}
	if own.Status != "" && cmp.Or(own.StoreID, s.listed) == s.listed {
		s.confirmed = true
		return nil
	}
	other, err := s.inListed.Get(ctx, paymentID)
	if err != nil {
		return err
	}
	if other.Status == "" {
		// A payment that no lookup sees yet says nothing about the store.
		return nil
	}
	return fmt.Errorf("the list has the store %.60q, which lookups do not see: %s", s.listed, chooseAStore)
}
