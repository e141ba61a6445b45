package cli

import (
	"cmp"
	"fmt"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store/months"
)

type closeCommand struct {
	jsonFlag
	operatorFlags
	Month  books.Month `arg:"" help:"The month, such as 2026-09."`
	DryRun bool        `help:"Only list what blocks it."`
	Carry  bool        `and:"carry" aliases:"carry-forward" help:"Close in spite of the blockers, and carry them forward."`
	Reason string      `and:"carry" help:"Why they are carried forward."`
}

func (c closeCommand) Run(in *invocation) error {
	return in.withSystem(func(s *system) error {
		state, err := c.close(in, s)
		if books.IsRefusal(err) {
			fmt.Fprintf(in.stderr, "tieout: nothing was closed: %v\n", err)
			return errFound
		}
		if err != nil {
			return err
		}
		return cmp.Or(c.report(in, state, func(out *columns) { printMonth(out, s, state) }), foundIf(len(state.Blockers) > 0))
	})
}

func (c closeCommand) close(in *invocation, s *system) (state months.State, err error) {
	if c.DryRun {
		return s.store.Months.State(in.ctx, c.Month)
	}
	who := c.who()
	if c.Carry {
		if who, err = c.operator(in, s); err != nil {
			return state, err
		}
	}
	return s.store.Months.Close(in.ctx, c.Month, c.Reason, who)
}

func printMonth(out *columns, s *system, state months.State) {
	v, listed := s.voice, state.Blockers
	switch made := state.Close; {
	case made != nil:
		out.row(v.T("%s is closed, by %s on %s.", state.Month, made.ClosedBy, s.config.Timezone.Day(made.SealedAt)))
		if listed = made.Carried; len(listed) > 0 {
			out.row(v.T("Carried forward: %s", books.Printable(made.Reason)))
		}
	case state.ReviewID != 0:
		out.row(v.T("The close of %s waits for a second operator in review %d. It would carry forward:", state.Month, state.ReviewID))
	case len(listed) > 0:
		out.row(v.T("%s is not closed. Finish these, or carry them forward with `tieout close --carry --reason`:", state.Month))
	default:
		out.row(v.T("Nothing blocks the close of %s.", state.Month))
	}
	for _, blocker := range listed {
		out.row(blocker.Kind, v.CloseBlocker(blocker))
	}
}
