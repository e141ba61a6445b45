package cli

import (
	"errors"
	"fmt"

	"github.com/tieout/tieout/internal/books"
)

// refusedIf prints a refusal, and gives it the exit status of one.
func refusedIf(in *invocation, subject string, err error) error {
	if !books.IsRefusal(err) && !errors.Is(err, books.ErrNotFound) {
		return err
	}
	fmt.Fprintf(in.stderr, "tieout: nothing was changed: %s: %v\n", subject, err)
	return errFound
}

type reviewUndoCommand struct {
	jsonFlag
	operatorFlags
	ID     int64  `arg:"" help:"The review that was decided with pair."`
	Reason string `required:"" help:"Why."`
}

func (c reviewUndoCommand) Run(in *invocation) error {
	return in.withSystem(func(s *system) error {
		who, err := c.operator(in, s)
		if err != nil {
			return err
		}
		undone, err := s.store.Recon.Unpair(in.ctx, c.ID, c.Reason, who)
		if err != nil {
			return refusedIf(in, fmt.Sprint("review ", c.ID), err)
		}
		return c.report(in, undone, func(out *columns) { out.linef("the pairing of review %d is undone, by %s", c.ID, undone.UndoneBy) })
	})
}
