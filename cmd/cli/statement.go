package cli

import (
	"path/filepath"

	"github.com/tieout/tieout/handlers/reconcile"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

type statementCommand struct {
	Show     statementShowCommand     `cmd:"" help:"Print what a statement file holds. Needs no configuration or database."`
	Import   statementImportCommand   `cmd:"" help:"Store a statement's records for a gateway or bank."`
	List     statementListCommand     `cmd:"" help:"List a gateway's or bank's uploads, the latest first."`
	Withdraw statementWithdrawCommand `cmd:"" help:"Take an upload back, and restore what it replaced."`
}

type statementImportCommand struct {
	jsonFlag
	actorFlags
	statementFlags
	Source  string    `arg:"" help:"The gateway's or bank's name in the configuration."`
	File    string    `arg:"" help:"The statement."`
	From    books.Day `placeholder:"DAY" aliases:"date" help:"The first day that the file covers, where it does not say. A file of other days is refused."`
	To      books.Day `placeholder:"DAY" help:"The last day that it covers (default the first)."`
	Replace bool      `help:"Drop what is stored of those days first, for a file that corrects an earlier one."`
}

func (c statementImportCommand) Run(in *invocation) error {
	return in.withReconciler(c.Source, func(s *system, reconciler *reconcile.Reconciler) error {
		if err := s.need(statementKeys(c.Source)...); err != nil {
			return err
		}
		imported, err := reconciler.Import(in.ctx, reconcile.Upload{
			Path: c.File, Name: filepath.Base(c.File), Options: c.options(in), First: c.From, Last: c.To, Replace: c.Replace, Who: c.who(),
		})
		if books.IsRefusal(err) {
			return in.refuse(phrase.New("%s is refused, and nothing was stored: %w", c.File, err))
		}
		if err != nil {
			return err
		}
		return c.report(in, imported, func(out *columns) {
			out.linef("%d rows read, %d of them new", imported.Rows, imported.Added)
			for _, note := range imported.Notes {
				out.linef("note: %s", out.Say(note))
			}
			for _, line := range out.Dropped(c.Source, imported) {
				out.row(line)
			}
			if days := imported.Days; len(days) > 0 {
				out.linef("days now covered: %d, from %s to %s", len(days), days[0], days[len(days)-1])
			} else {
				out.linef("it completes no day: a day must have ended when the file was saved; --from and --to state a file's days")
			}
			out.linef("this is upload %d, which `tieout statement withdraw` takes back", imported.Upload)
		})
	})
}
