package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"

	"github.com/tieout/tieout/handlers/stagefile"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
)

type cutoverCommand struct {
	Status   cutoverStatusCommand   `cmd:"" default:"withargs" help:"Show each stage's owner, its streak and what blocks the next step."`
	Compare  cutoverCompareCommand  `cmd:"" help:"Hold the old batch's export against what tieout would have done."`
	Export   cutoverExportCommand   `cmd:"" help:"Print the old batch's input from a stage that tieout owns."`
	Promote  cutoverPromoteCommand  `cmd:"" help:"Hand the next stage to tieout, from the next business day."`
	Rollback cutoverRollbackCommand `cmd:"" help:"Give the last stage back to the old batch."`
}

func (in *invocation) withCutover(use func(*system) error) error {
	return in.withSystem(func(s *system) error {
		if s.collection.Bank == "" {
			return errNoCollection
		}
		if err := s.store.Debts.BeginCutover(in.ctx); err != nil {
			return err
		}
		return use(s)
	})
}

type cutoverStatusCommand struct{ jsonFlag }

func (c cutoverStatusCommand) Run(in *invocation) error {
	return in.withCutover(func(s *system) error {
		status, err := s.store.Debts.CutoverStatus(in.ctx)
		if err != nil {
			return err
		}
		return c.report(in, status, func(out *columns) {
			if status.Since == "" {
				out.linef("no cutover is under way")
				return
			}
			out.header(out.T("STAGE\tOWNER\tCLEAN DAYS"))
			for _, stage := range status.Stages {
				owner := out.Word(string(stage.Owner))
				if h := stage.Coming; h != nil {
					owner = out.T("%s, then %s from %s", owner, out.Word(string(h.To)), h.FromDay)
				}
				out.row(out.typed(stage.Stage), owner, out.T("%d of %d", stage.Streak, status.CleanDays))
			}
			printBlockers(out, status)
		})
	})
}

func printBlockers(out *columns, status cutover.Status) {
	switch {
	case status.Next == "":
		out.linef("every stage has been handed over")
	case len(status.Blockers) == 0:
		out.linef("next: %s can be promoted", out.typed(status.Next))
	default:
		out.linef("next: %s", out.typed(status.Next))
	}
	for _, blocker := range status.Blockers {
		out.linef("blocked: %s", out.Blocker(blocker))
	}
}

type stageDayFlags struct {
	Stage cutover.Stage `arg:"" enum:"targets,withdrawals,ledger" help:"targets, withdrawals or ledger."`
	Date  books.Day     `required:"" placeholder:"DAY" help:"The day."`
}

type cutoverCompareCommand struct {
	jsonFlag
	tableFlags
	stageDayFlags
	actorFlags
	File    string `arg:"" help:"The old batch's export."`
	Confirm bool   `help:"Take a withdrawals file although another day's has the same rows."`
	Replace bool   `help:"Take back the withdrawals that an earlier, wrong file gave for this day."`
}

func (c cutoverCompareCommand) Run(in *invocation) error {
	return in.withCutover(func(s *system) error {
		rows, unreadable := stagefile.Read(c.Stage, c.File, c.options(in))
		if errors.Is(unreadable, fs.ErrNotExist) {
			return about(c.File, unreadable)
		}
		file := cutover.File{Stage: c.Stage, Day: c.Date, Rows: rows, Confirm: c.Confirm, Replace: c.Replace, Who: c.who()}
		if unreadable != nil {
			return s.store.Debts.RefuseFile(in.ctx, file, about(c.File, unreadable))
		}
		comparison, err := s.store.Debts.CompareStage(in.ctx, file)
		if err != nil {
			return err
		}
		found := len(comparison.Differences)
		return cmp.Or(c.report(in, comparison, func(out *columns) {
			for _, difference := range comparison.Differences {
				out.row(out.RowDifference(c.Stage, s.collection.Currency, difference))
			}
			outcome := out.T("clean")
			if found > 0 {
				outcome = out.T("%s (review %d)", out.Plural(found, "%s difference", "%s differences"), comparison.ReviewID)
			} else if comparison.Rows == 0 {
				outcome = out.T("no rows, which proves nothing")
			}
			out.linef("%s, %s: %s", out.term(c.Stage), c.Date, outcome)
		}), foundIf(found > 0))
	})
}

type cutoverExportCommand struct{ stageDayFlags }

func (c cutoverExportCommand) Run(in *invocation) error {
	return in.withCutover(func(s *system) error {
		rows, err := s.store.Debts.ExportStage(in.ctx, c.Stage, c.Date)
		if err != nil {
			return err
		}
		return stagefile.Write(in.stdout, c.Stage, rows)
	})
}

type moveFlags struct {
	actorFlags
	Stage  cutover.Stage `arg:"" optional:"" help:"The stage that you expect to move."`
	Reason string        `help:"Why. Required to force a promotion, and to roll back."`
}

type cutoverPromoteCommand struct {
	moveFlags
	Force bool `help:"Promote whatever blocks it."`
}

type cutoverRollbackCommand struct{ moveFlags }

func (c cutoverPromoteCommand) Run(in *invocation) error  { return c.move(in, cutover.Tieout, c.Force) }
func (c cutoverRollbackCommand) Run(in *invocation) error { return c.move(in, cutover.OldBatch, false) }

func (f moveFlags) move(in *invocation, to cutover.Owner, force bool) error {
	return in.withCutover(func(s *system) error {
		handover, status, err := s.store.Debts.MoveStage(in.ctx, cutover.Move{Stage: f.Stage, To: to, Force: force, Who: f.who(), Reason: f.Reason})
		out := in.columns()
		switch _, refused := errors.AsType[books.ConflictError](err); {
		case refused && to == cutover.Tieout:
			printBlockers(out, status)
		case err == nil:
			out.row(out.StageChange(handover))
			if to == cutover.OldBatch && len(status.Unresolved) > 0 {
				out.linef("the old batch must leave out these unresolved advances: %s", strings.Join(status.Unresolved, " "))
			}
		}
		return errors.Join(err, out.Flush())
	})
}
