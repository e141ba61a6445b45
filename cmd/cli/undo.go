package cli

import (
	"errors"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

// refusedIf refuses a change for the error, if that is the request's fault.
func refusedIf(in *invocation, subject string, err error) error {
	if !books.IsRefusal(err) && !errors.Is(err, books.ErrNotFound) {
		return err
	}
	return in.refuse(phrase.New("nothing was changed: %s: %w", subject, err))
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
			return refusedIf(in, in.voice.T("review %d", c.ID), err)
		}
		return c.report(in, undone, func(out *columns) { out.linef("the pairing of review %d is undone, by %s", c.ID, undone.UndoneBy) })
	})
}
