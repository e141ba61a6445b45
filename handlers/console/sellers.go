package console

import (
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

// A seller's page has this many withdrawals, and as many reviews.
const latestOfSeller = 20

func (c *console) sellers(v *visit) error {
	rows, err := c.Store.Debts.Sellers(v.r.Context(), v.query("after"), pageSize+1)
	if err != nil {
		return err
	}
	ageing, err := c.Store.Debts.Ageing(v.r.Context())
	if err != nil {
		return err
	}
	return v.show("sellers.html", v.T("Sellers"), struct {
		Sellers listing[debt.Seller]
		Ageing  []debt.AgeBand
	}{listOf(v, rows, "after", func(s debt.Seller) string { return s.ID }), ageing})
}

func (c *console) seller(v *visit) error {
	ctx := v.r.Context()
	seller, err := c.Store.Debts.Seller(ctx, v.r.PathValue("id"))
	if err != nil {
		return err
	}
	advances, err := c.Store.Debts.SellerAdvances(ctx, seller.ID, v.query("advance"), pageSize+1)
	if err != nil {
		return err
	}
	wallet, err := c.Store.Debts.Wallet(ctx, seller.ID, v.page())
	if err != nil {
		return err
	}
	withdrawals, err := c.Store.Debts.LatestWithdrawals(ctx, seller.ID, latestOfSeller)
	if err != nil {
		return err
	}
	reviews, err := c.Store.Views.SellerReviews(ctx, seller.ID, latestOfSeller)
	if err != nil {
		return err
	}
	return v.show("seller.html", seller.Name, struct {
		debt.Seller
		Withdrawals []debt.Withdrawal
		Reviews     []books.Review
		Advances    listing[debt.Advance]
		Wallet      listing[debt.WalletLine]
	}{
		seller, withdrawals, reviews,
		listOf(v, advances, "advance", func(a debt.Advance) string { return a.ID }),
		listOf(v, wallet, "after", func(line debt.WalletLine) int64 { return line.ID }),
	})
}

func (c *console) hold(v *visit) error {
	id, reason := v.r.PathValue("id"), v.Typed("reason")
	var err error
	notice := v.T("The hold is lifted.")
	if v.Typed("hold") == "true" {
		notice = v.T("The seller is on hold, and is not debited.")
		_, err = c.Store.Debts.HoldSeller(v.r.Context(), id, reason, v.User.Name)
	} else {
		_, err = c.Store.Debts.ReleaseSeller(v.r.Context(), id, v.version(), reason, v.User.Name)
	}
	if err != nil {
		return v.refuse(err, c.seller)
	}
	return c.done(v, pathOf("sellers", id), notice)
}
