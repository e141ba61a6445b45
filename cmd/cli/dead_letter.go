package cli

import (
	"errors"
	"fmt"
	"math"

	"github.com/tieout/tieout/internal/books"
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
			out.row("ID", "KIND", "SOURCE", "SUBJECT", "GIVEN UP", "LAST RESULT")
			for _, w := range letters {
				out.row(w.ID, w.Kind, w.Source, w.Subject, s.voice.Time(w.Source, *w.DeadAt), w.LastResult)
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
	if (len(c.IDs) == 0) == (c.Source == "") {
		return errors.New("name the dead letters by their ids, or by --source")
	}
	return in.withBooks(func(s *system) error {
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
				return about(fmt.Sprint("dead letter ", id), err)
			}
		}
		_, err := fmt.Fprintln(in.stdout, len(c.IDs), "will be tried again")
		return err
	})
}
