package console

import (
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

func (c *console) pause(v *visit) error {
	return c.flip(v, v.T("Paused. What was sent is still confirmed and applied."), func(stop Switch, _ books.Pause, reason string) error {
		return stop.Pause(v.r.Context(), reason, v.User.Name)
	})
}

func (c *console) resume(v *visit) error {
	return c.flip(v, v.T("Resumed. What was held is sent now."), func(stop Switch, pause books.Pause, reason string) error {
		// A form without a version names the cause, so that it lifts no pause that a restore has caused since.
		if v.version() == 0 && string(pause.Cause) != v.Typed("cause") {
			return books.Conflict("version", "the pause has changed")
		}
		return stop.Resume(v.r.Context(), v.version(), reason, v.User.Name)
	})
}

// flip turns a stop switch.
func (c *console) flip(v *visit, notice string, turn func(stop Switch, pause books.Pause, reason string) error) error {
	stop, reason := c.Switches[v.r.PathValue("source")], v.Typed("reason")
	if stop == nil {
		return books.ErrNotFound
	}
	pause, err := stop.State(v.r.Context())
	if err == nil {
		err = debt.CheckReason(reason)
	}
	if err == nil {
		err = turn(stop, pause, reason)
	}
	if err != nil {
		return v.refuse(err, c.today)
	}
	return c.done(v, "/", notice)
}
