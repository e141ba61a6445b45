package console

import (
	"errors"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store/months"
)

const monthsListed = 24

type monthRow struct {
	Month  books.Month
	Closed bool
}

type monthPage struct {
	months.State
	Ended bool
	// Accounts is the trial balance, with all sellers summed up.
	Accounts []books.Turnover
}

func (c *console) months(v *visit) error {
	closes, err := c.Store.Months.Closes(v.r.Context())
	if err != nil {
		return err
	}
	var rows []monthRow
	for back := range monthsListed {
		month := books.DayOf(v.Now.In(v.Zone)).Month().Add(-back)
		_, closed := closes.Of(month)
		rows = append(rows, monthRow{Month: month, Closed: closed})
	}
	return v.show("months.html", v.T("Months"), rows)
}

func monthOf(v *visit) (month books.Month, err error) {
	if month.UnmarshalText([]byte(v.r.PathValue("month"))) != nil {
		return "", books.ErrNotFound
	}
	return month, nil
}

func (c *console) month(v *visit) error {
	month, err := monthOf(v)
	if err != nil {
		return err
	}
	page := monthPage{}
	page.State, err = c.Store.Months.State(v.r.Context(), month)
	_, goesOn := errors.AsType[books.InvalidError](err)
	if page.Month, page.Ended = month, !goesOn; err != nil && !goesOn {
		return err
	}
	places := map[books.Turnover]int{}
	err = c.Store.Months.EachTurnover(v.r.Context(), month, func(t books.Turnover) error {
		key := books.Turnover{Account: t.Account, Holder: t.Holder, Currency: t.Currency}
		if t.Account == books.AdvancesAccount || t.Account == books.OwedAccount {
			key.Holder = ""
		}
		if _, begun := places[key]; !begun {
			places[key], page.Accounts = len(page.Accounts), append(page.Accounts, key)
		}
		sum := &page.Accounts[places[key]]
		sum.Opening, sum.Debits, sum.Credits = sum.Opening+t.Opening, sum.Debits+t.Debits, sum.Credits+t.Credits
		return nil
	})
	if err != nil {
		return err
	}
	return v.show("month.html", string(month), page)
}

func (c *console) closeMonth(v *visit) error {
	month, err := monthOf(v)
	if err != nil {
		return err
	}
	state, err := c.Store.Months.Close(v.r.Context(), month, "", v.User.Name)
	if err == nil && state.Close == nil {
		err = books.Conflict("version", "something blocks it")
	}
	if err != nil {
		return v.refuse(err, c.month)
	}
	return v.redirect(pathOf("months", month))
}

func (c *console) downloadMonth(v *visit) error {
	month, err := monthOf(v)
	if err != nil {
		return err
	}
	state, err := c.Store.Months.State(v.r.Context(), month)
	if err != nil {
		return v.refuse(err, c.month)
	}
	return c.sendFile(v, string(month)+".xlsx", xlsxType, func() error { return c.WriteMonthXLSX(v.r.Context(), v.w, v.Voice, state) })
}
