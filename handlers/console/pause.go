package console

import (
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

func (c *console) pause(v *visit) error {
	return c.flip(v, v.T("Paused. What was sent is still confirmed and applied."), func(seen debt.Pause, reason string) error {
		return c.Store.Debts.PauseBank(v.r.Context(), seen.Bank, reason, v.User.Name)
	})
}

func (c *console) resume(v *visit) error {
	return c.flip(v, v.T("Resumed. Withdrawals are sent again."), func(pause debt.Pause, reason string) error {
		// A form without a version names the cause, so that it lifts no pause that a restore has caused since.
		if v.version() == 0 && string(pause.Cause) != v.Typed("cause") {
			return books.Conflict("version", "the pause has changed")
		}
		return c.Banks[pause.Bank].Resume(v.r.Context(), v.version(), reason, v.User.Name)
	})
}

// flip turns a bank's stop switch.
func (c *console) flip(v *visit, notice string, turn func(pause debt.Pause, reason string) error) error {
	bank, reason := v.r.PathValue("bank"), v.Typed("reason")
	if c.Banks[bank] == nil {
		return books.ErrNotFound
	}
	pause, err := c.Store.Debts.Pause(v.r.Context(), bank)
	if err == nil {
		err = debt.CheckReason(reason)
	}
	if err == nil {
		err = turn(pause, reason)
	}
	if err != nil {
		return v.refuse(err, c.today)
	}
	return c.done(v, "/", notice)
}
