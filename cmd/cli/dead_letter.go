package cli

import (
	"math"
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
	"github.com/tieout/tieout/store"
)

type deadLetterCommand struct {
	List  deadLetterListCommand  `cmd:"" default:"withargs" help:"List the work that was given up, oldest first."`
	Retry deadLetterRetryCommand `cmd:"" help:"Try dead letters once more."`
}

type deadLetterListCommand struct {
	jsonFlag
	Limit int `default:"200" help:"At most this many."`
}

func (c deadLetterListCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		letters, err := s.store.Queue.DeadLetters(in.ctx, store.Page{Limit: c.Limit})
		if err != nil {
			return err
		}
		return c.report(in, items[books.Work]{letters}, func(out *columns) {
			out.header(out.T("ID\tKIND\tSOURCE\tSUBJECT\tGIVEN UP\tLAST RESULT"))
			for _, w := range letters {
				source, subject := w.Source, w.Subject
				// These three sources, and their subjects, are named by tieout and not by the user.
				if slices.Contains([]string{books.EventChannel, books.AlertChannel, books.BooksSource}, source) {
					source, subject = out.Verbatim(source), out.Verbatim(subject)
				}
				out.row(w.ID, out.term(w.Kind), source, subject, out.Time(w.Source, *w.DeadAt), out.cause(w.LastResult))
			}
		})
	})
}

type deadLetterRetryCommand struct {
	actorFlags
	IDs    []int64 `arg:"" optional:"" name:"id"`
	Source string  `help:"All dead letters of this gateway or bank, or of 'events' or 'alerts'."`
}

func (c deadLetterRetryCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		if (len(c.IDs) == 0) == (c.Source == "") {
			return phrase.New("name the dead letters by their ids, or by --source")
		}
		if c.Source != "" {
			letters, err := s.store.Queue.DeadLetters(in.ctx, store.Page{Limit: math.MaxInt32})
			if err != nil {
				return err
			}
			for _, letter := range letters {
				if letter.Source == c.Source {
					c.IDs = append(c.IDs, letter.ID)
				}
			}
		}
		for _, id := range c.IDs {
			if err := s.store.Queue.RetryDeadLetter(in.ctx, id, c.who()); err != nil {
				return about(in.voice.T("dead letter %d", id), err)
			}
		}
		return in.linef("%d will be tried again", len(c.IDs))
	})
}
