package cli

import (
	"cmp"
	"fmt"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/sheet"
	"github.com/tieout/tieout/store/months"
)

type closeCommand struct {
	jsonFlag
	xlsxFlag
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
		err = c.report(in, state, func(out *columns) {
			for _, line := range s.monthLines(state) {
				out.row(line)
			}
		})
		if err == nil && c.XLSX != "" {
			err = c.saveBook(func(book *sheet.Book) error { return s.monthBook(in, book, state) })
		}
		return cmp.Or(err, foundIf(len(state.Blockers) > 0))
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

func (s *system) monthLines(state months.State) (lines []string) {
	v, listed := s.voice, state.Blockers
	switch made := state.Close; {
	case made != nil:
		lines = append(lines, v.T("%s is closed, by %s on %s.", state.Month, made.ClosedBy, s.config.Timezone.Day(made.SealedAt)))
		if made.Month != state.Month {
			return append(lines, v.T("The close of %s ended it, and has its lists.", made.Month))
		}
		if listed = made.Carried; len(listed) > 0 {
			lines = append(lines, v.T("Carried forward: %s", books.Printable(made.Reason)))
		}
	case state.ReviewID != 0:
		lines = append(lines, v.T("The close of %s waits for a second operator in review %d. It would carry forward:", state.Month, state.ReviewID))
	case len(listed) > 0:
		lines = append(lines, v.T("%s is not closed. Finish these, or carry them forward with `tieout close --carry --reason`:", state.Month))
	default:
		lines = append(lines, v.T("Nothing blocks the close of %s.", state.Month))
	}
	for _, blocker := range listed {
		lines = append(lines, string(blocker.Kind)+"  "+v.CloseBlocker(blocker))
	}
	return lines
}
