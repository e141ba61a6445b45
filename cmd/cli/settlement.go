package cli

import (
	"errors"
	"io"
	"path/filepath"

	"github.com/tieout/tieout/handlers/settle"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/internal/phrase"
	"github.com/tieout/tieout/internal/words"
)

type settlementCommand struct {
	Import   settlementImportCommand   `cmd:"" help:"Store a settlement file's lines."`
	Check    settlementCheckCommand    `cmd:"" help:"Tie a gateway's payouts to the bank, and check every line that is stored."`
	Withdraw settlementWithdrawCommand `cmd:"" help:"Take the latest import back, and reverse what was booked from it."`
}

type settledGateway struct {
	Gateway string `arg:"" help:"The gateway's name in the configuration."`
}

func (g settledGateway) with(in *invocation, use func(*system, *settle.Settlement) error) error {
	return in.withSystem(func(s *system) error {
		job, configured := s.settlements[g.Gateway]
		if !configured {
			return phrase.New("%q is not one of the gateways that have a settlement section: %q", g.Gateway, sortedKeys(s.settlements))
		}
		return use(s, job)
	})
}

type settlementImportCommand struct {
	jsonFlag
	actorFlags
	statementFlags
	settledGateway
	File string    `arg:"" help:"The settlement file, with a line for each sale and refund."`
	From books.Day `placeholder:"DAY" help:"The first payout day that the file is complete for (default its first). A file of other days is refused."`
	To   books.Day `placeholder:"DAY" help:"The last such day."`
}

func (c settlementImportCommand) Run(in *invocation) error {
	return c.with(in, func(s *system, job *settle.Settlement) error {
		if err := s.need(keyOf(c.Gateway, "settlement/file")); err != nil {
			return err
		}
		stored, err := job.Import(in.ctx, settle.Upload{
			Path: c.File, Name: filepath.Base(c.File), Options: c.options(in), Days: settlement.Days{First: c.From, Last: c.To}, Who: c.who(),
		})
		if books.IsRefusal(err) {
			return in.refuse(phrase.New("%s is refused, and nothing was stored: %w", c.File, err))
		}
		if err != nil {
			return err
		}
		return c.report(in, stored, func(out *columns) {
			out.linef("%d lines read, %d of them new and %d changed", stored.Rows, stored.New, stored.Changed)
			for _, note := range stored.Notes {
				out.linef("note: %s", out.Say(note))
			}
			if days := stored.Payouts; days.First != "" {
				out.linef("it has the payouts from %s to %s; `tieout settlement check %s` checks and books them", days.First, days.Last, c.Gateway)
			}
			out.linef("this is batch %d, which `tieout settlement withdraw` takes back", stored.Batch)
		})
	})
}

type settlementWithdrawCommand struct {
	actorFlags
	settledGateway
	Batch  int64  `arg:"" help:"The number that the import printed."`
	Reason string `required:"" help:"Why, for the audit log."`
}

func (c settlementWithdrawCommand) Run(in *invocation) error {
	return c.with(in, func(s *system, _ *settle.Settlement) error {
		removed, err := s.store.Settlements.Withdraw(in.ctx, c.Gateway, c.Batch, c.Reason, c.who())
		if err != nil {
			return err
		}
		if removed == 0 {
			return in.linef("Batch %d is withdrawn. Lines removed: 0. A line that an earlier batch also had stays until you withdraw that batch.", c.Batch)
		}
		return in.linef("Batch %d is withdrawn. Lines removed: %d. What was booked from them is reversed, which can open reviews at the bank.",
			c.Batch, removed)
	})
}

type settlementCheckCommand struct {
	jsonFlag
	xlsxFlag
	settledGateway
	From books.Day `placeholder:"DAY" help:"The first payout day (default the first that the lines cover)."`
	To   books.Day `placeholder:"DAY" help:"The last payout day (default yesterday)."`
}

func (c settlementCheckCommand) Run(in *invocation) error {
	return c.with(in, func(s *system, job *settle.Settlement) error {
		if job.From == recon.FromAPI {
			if err := s.need(s.config.callingKeys(c.Gateway)...); err != nil {
				return err
			}
		}
		report, err := job.Check(in.ctx, settlement.Days{First: c.From, Last: c.To})
		if failed, ok := errors.AsType[settle.FetchError](err); ok {
			report, err = s.store.Settlements.Fail(in.ctx, c.Gateway, failed.Days, books.CauseOf(failed))
		}
		if err != nil {
			return err
		}
		if err := c.report(in, report, func(out *columns) { printSettlement(out, report) }); err != nil {
			return err
		}
		if c.XLSX != "" && report.Failure == "" {
			if err := c.save(func(w io.Writer) error { return job.WriteXLSX(in.ctx, w, s.voice, report) }); err != nil {
				return err
			}
		}
		return settlementStatus(report)
	})
}

func settlementStatus(report settlement.Report) error {
	if report.Result == recon.Incomplete {
		return phrase.New("the check is incomplete")
	}
	return foundIf(report.Result == recon.Differences)
}

// printSettlement prints one sentence, then the sum from owed to received, then the causes.
func printSettlement(out *columns, r settlement.Report) {
	out.row(out.SettlementHeadline(r) + out.rawText(r.Failure))
	steps, width := out.Bridge(r), 0
	for _, step := range steps {
		width = max(width, len([]rune(out.Money(r.Money(step.Amount)))))
	}
	for i, step := range steps {
		if i == 0 {
			out.row()
		}
		out.linef("  %*s  %s", width, out.Money(r.Money(step.Amount)), step.Name)
	}
	for i, d := range r.Differences[:min(len(r.Differences), findingsPrinted)] {
		if i == 0 {
			out.row()
		}
		text := out.SettlementDifference(r, d)
		if d.ReviewID != 0 {
			text += " (" + out.T("Review %d", d.ReviewID) + ")"
		}
		out.row(out.term(d.Kind), out.Signed(r.Money(d.Amount)), text)
	}
	if more := len(r.Differences) - findingsPrinted; more > 0 {
		out.linef("and %s more", words.Count(more))
	}
	for i, note := range out.SettlementNotes(r) {
		if i == 0 {
			out.row()
		}
		out.row(note)
	}
}
