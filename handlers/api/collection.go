package api

import (
	"context"

	"github.com/tieout/tieout/internal/books/debt"
)

// IDPath names a seller or an advance.
type IDPath struct {
	ID string `path:"id"`
}

// ReferencePath names a withdrawal.
type ReferencePath struct {
	Reference string `path:"reference"`
}

// KeyPath names what a seller or an advance has once under a key.
type KeyPath struct {
	IDPath
	Key string `path:"key"`
}

// Reason is why a person acts.
type Reason struct {
	Reason string `json:"reason"`
}

func (s *server) sellerRoutes() {
	route(s, "PUT /v1/sellers/{id}", "Add a seller, or change its name, limit or account", producers,
		func(ctx context.Context, in *struct {
			IDPath
			Body debt.SellerFacts
		}) (*stored[debt.Seller], error) {
			return put(s.Store.Debts.PutSeller(ctx, in.ID, in.Body))
		})

	route(s, "GET /v1/sellers/{id}", "Read a seller", anyRole,
		func(ctx context.Context, in *IDPath) (*body[debt.Seller], error) {
			return ok(s.Store.Debts.Seller(ctx, in.ID))
		})

	route(s, "GET /v1/sellers/{id}/wallet", "List a seller's history, newest first", anyRole,
		func(ctx context.Context, in *struct {
			IDPath
			Paging
		}) (*body[List[debt.WalletLine]], error) {
			lines, err := s.Store.Debts.Wallet(ctx, in.ID, in.page())
			return listOf(lines, in.Paging, func(line debt.WalletLine) int64 { return line.ID }), err
		})

	route(s, "PUT /v1/sellers/{id}/repayments/{key}", "Repay advances with one transfer, oldest first, once for each key", producers,
		func(ctx context.Context, in *struct {
			KeyPath
			Body debt.TransferFacts
		}) (*stored[debt.SplitTransfer], error) {
			return put(s.Store.Debts.Repay(ctx, in.ID, in.Key, in.Body, caller(ctx)))
		})
	s.offsetRoutes()

	route(s, "PUT /v1/sellers/{id}/hold", "Keep a seller from being debited", operators,
		func(ctx context.Context, in *struct {
			IDPath
			Body Reason
		}) (*body[debt.Seller], error) {
			return ok(s.Store.Debts.HoldSeller(ctx, in.ID, in.Body.Reason, caller(ctx)))
		})

	route(s, "DELETE /v1/sellers/{id}/hold", "Lift a seller's hold", operators,
		func(ctx context.Context, in *struct {
			IDPath
			Version int `query:"version" minimum:"1" doc:"The hold_version that you saw. A hold that has changed since is not lifted."`
		}) (*body[debt.Seller], error) {
			return ok(s.Store.Debts.ReleaseSeller(ctx, in.ID, in.Version, "", caller(ctx)))
		})
}

func (s *server) offsetRoutes() {
	route(s, "PUT /v1/sellers/{id}/offsets/{key}", "Withhold advances from a payout, oldest first, once for each key", producers,
		func(ctx context.Context, in *struct {
			KeyPath
			Body debt.OffsetFacts
		}) (*stored[debt.Offset], error) {
			return put(s.Store.Debts.Withhold(ctx, in.ID, in.Key, in.Body, caller(ctx)))
		})

	route(s, "GET /v1/sellers/{id}/offsets/{key}", "Read an offset", anyRole,
		func(ctx context.Context, in *KeyPath) (*body[debt.Offset], error) {
			return ok(s.Store.Debts.Offset(ctx, in.ID, in.Key))
		})

	route(s, "PUT /v1/sellers/{id}/offsets/{key}/reversal", "Reverse an offset; 409 with review_id means that it waits for two operators", producers,
		func(ctx context.Context, in *struct {
			KeyPath
			Body Reason
		}) (*body[debt.Offset], error) {
			return ok(s.Store.Debts.ReverseOffset(ctx, in.ID, in.Key, in.Body.Reason, caller(ctx)))
		})
}

func (s *server) advanceRoutes() {
	route(s, "PUT /v1/advances/{id}", "Grant an advance", producers,
		func(ctx context.Context, in *struct {
			IDPath
			Body debt.AdvanceFacts
		}) (*stored[debt.Advance], error) {
			return put(s.Store.Debts.Grant(ctx, debt.Grant{ID: in.ID, AdvanceFacts: in.Body}))
		})

	route(s, "GET /v1/advances/{id}", "Read an advance", anyRole,
		func(ctx context.Context, in *IDPath) (*body[debt.Advance], error) {
			return ok(s.Store.Debts.Advance(ctx, in.ID))
		})

	route(s, "PUT /v1/advances/{id}/adjustments/{key}", "Adjust an advance, once for each key; 409 with review_id means that it waits for two operators", producers,
		func(ctx context.Context, in *struct {
			KeyPath
			Body debt.Adjustment
		}) (*stored[debt.Advance], error) {
			return put(s.Store.Debts.Adjust(ctx, in.ID, in.Key, in.Body, caller(ctx)))
		})

	route(s, "GET /v1/advances/{id}/withdrawals", "List an advance's withdrawals, oldest first", anyRole,
		func(ctx context.Context, in *IDPath) (*body[List[debt.Withdrawal]], error) {
			advance, err := s.Store.Debts.Advance(ctx, in.ID)
			if err != nil {
				return nil, err
			}
			withdrawals, err := s.Store.Debts.Withdrawals(ctx, advance.ID)
			return ok(List[debt.Withdrawal]{Items: withdrawals}, err)
		})

	route(s, "GET /v1/withdrawals/{reference}", "Read a withdrawal", anyRole,
		func(ctx context.Context, in *ReferencePath) (*body[debt.Withdrawal], error) {
			return ok(s.Store.Debts.Withdrawal(ctx, in.Reference))
		})

	route(s, "PUT /v1/withdrawals/{reference}/return", "Book that the bank gave a withdrawal back", operators,
		func(ctx context.Context, in *struct {
			ReferencePath
			Body debt.Return
		}) (*body[debt.Withdrawal], error) {
			return ok(s.Store.Debts.Return(ctx, in.Reference, in.Body, caller(ctx)))
		})
}
