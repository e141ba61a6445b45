package cli

import (
	"fmt"
	"path/filepath"

	"github.com/tieout/tieout/handlers/reconcile"
	"github.com/tieout/tieout/internal/books"
)

type statementCommand struct {
	Show   statementShowCommand   `cmd:"" help:"Print what a statement file holds. Needs no configuration or database."`
	Import statementImportCommand `cmd:"" help:"Store a statement's records for a gateway or bank."`
}

type statementImportCommand struct {
	jsonFlag
	actorFlags
	statementFlags
	Source  string    `arg:"" help:"The gateway's or bank's name in the configuration."`
	File    string    `arg:"" help:"The statement."`
	From    books.Day `placeholder:"DAY" aliases:"date" help:"The first day that the file covers, where it does not say or has a quiet day."`
	To      books.Day `placeholder:"DAY" help:"The last day that it covers (default the first)."`
	Replace bool      `help:"Drop what is stored of those days first, for a file that corrects an earlier one."`
}

func (c statementImportCommand) Run(in *invocation) error {
	return in.withReconciler(c.Source, func(_ *system, reconciler *reconcile.Reconciler) error {
		imported, err := reconciler.Import(in.ctx, reconcile.Upload{
			Path: c.File, Name: filepath.Base(c.File), Options: c.options(in), First: c.From, Last: c.To, Replace: c.Replace, Who: c.who(),
		})
		if books.IsRefusal(err) {
			fmt.Fprintf(in.stderr, "tieout: %s is refused, and nothing was stored: %v\n", c.File, err)
			return errFound
		}
		if err != nil {
			return err
		}
		return c.report(in, imported, func(out *columns) {
			out.linef("%d rows read, %d of them new", imported.Rows, imported.Added)
			for _, note := range imported.Notes {
				out.row("note: " + note)
			}
			if days := imported.Days; len(days) > 0 {
				out.linef("days now covered: %d, from %s to %s", len(days), days[0], days[len(days)-1])
			} else {
				out.row("it completes no day: a day must have ended when the file was saved; --from and --to state a file's days")
			}
		})
	})
}
