package cli

import (
	"cmp"
	"io"

	"github.com/tieout/tieout/handlers/closing"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
	"github.com/tieout/tieout/store/months"
)

type closeCommand struct {
	jsonFlag
	xlsxFlag
	operatorFlags
	Month  books.Month `arg:"" help:"The month, such as 2026-09."`
	DryRun bool        `help:"Close nothing: only list what blocks it, or write its workbook."`
	Carry  bool        `and:"carry" aliases:"carry-forward" help:"Close in spite of the blockers, and carry them forward."`
	Reason string      `and:"carry" help:"Why they are carried forward."`
}

func (c closeCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		state, err := c.close(in, s)
		if books.IsRefusal(err) {
			return in.refuse(phrase.New("nothing was closed: %w", err))
		}
		if err != nil {
			return err
		}
		err = c.report(in, state, func(out *columns) {
			for _, line := range s.monthReporter().Lines(s.voice, state) {
				out.row(line)
			}
		})
		if err == nil && c.XLSX != "" {
			err = c.save(func(w io.Writer) error { return s.monthReporter().WriteXLSX(in.ctx, w, s.voice, state) })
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

func (s *system) monthReporter() closing.Reporter {
	return closing.Reporter{Months: s.store.Months, Zone: s.config.Timezone}
}
