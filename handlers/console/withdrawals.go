package console

import (
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/debts"
)

func (c *console) withdrawals(v *visit) error {
	filter := debts.WithdrawalFilter{SellerID: v.query("seller"), State: debt.WithdrawalState(v.query("status"))}
	if day, err := books.ParseDay(v.query("day")); err == nil {
		filter.Days = books.DayRange{First: day, Last: day}
	}
	page, err := listed(v, func(page store.ListPage) (store.Listed[debt.Withdrawal], error) {
		return c.Store.Debts.ListWithdrawals(v.r.Context(), filter, page)
	})
	if err != nil {
		return err
	}
	return v.show("withdrawals.html", v.T("Withdrawals"), struct {
		listing[debt.Withdrawal]
		Filter string
	}{page, joined(filter.SellerID, string(filter.Days.First), v.Term(filter.State))})
}
