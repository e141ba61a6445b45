package cli

import (
	"fmt"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

type reviewCommand struct {
	List   reviewListCommand   `cmd:"" default:"withargs" help:"List reviews, oldest first."`
	Show   reviewShowCommand   `cmd:"" help:"Show a review's evidence, actions and precedents."`
	Decide reviewDecideCommand `cmd:"" help:"Decide a review."`
}

type reviewListCommand struct {
	jsonFlag
	Status books.ReviewStatus `default:"open" enum:"open,closed" help:"open or closed."`
	Kind   books.ReviewKind   `help:"Only this kind."`
	Source string             `help:"Only this gateway or bank."`
	Limit  int                `default:"200" help:"At most this many."`
}

func (c reviewListCommand) Run(in *invocation) error {
	return in.withSystem(func(s *system) error {
		reviews, err := s.store.Reviews(in.ctx, store.ReviewFilter{Status: c.Status, Kind: c.Kind, Source: c.Source}, store.Page{Limit: c.Limit})
		if err != nil {
			return err
		}
		return c.report(in, items[books.Review]{reviews}, func(out *columns) {
			out.row("ID", "VERSION", "KIND", "SOURCE", "REFERENCE", "AMOUNT", "AGE")
			for _, r := range reviews {
				out.row(r.ID, r.Version, r.Kind, r.Source, r.Reference, r.Money(), s.voice.Age(s.store.Now().Sub(r.OpenedAt)))
			}
		})
	})
}

type reviewShowCommand struct {
	jsonFlag
	ID int64 `arg:""`
}

func (c reviewShowCommand) Run(in *invocation) error {
	return in.withSystem(func(s *system) error {
		review, err := s.store.Review(in.ctx, c.ID)
		if err != nil {
			return about(fmt.Sprint("review ", c.ID), err)
		}
		return c.report(in, review, func(out *columns) { s.printReview(out, review) })
	})
}

func (s *system) printReview(out *columns, r books.Review) {
	out.linef("Review %d, version %d, %s: %s", r.ID, r.Version, r.Status, s.voice.Kind(r.Kind))
	out.row("Case", fmt.Sprintf("%s %s, %s", r.Source, r.Reference, r.Money()))
	out.row("Evidence", s.voice.Finding(r))
	if r.Status == books.ReviewOpen {
		out.row("Next", s.voice.Advice(r.Kind))
		out.row("Actions", r.Actions)
	}
	for _, d := range r.Decisions {
		out.row("Decided", fmt.Sprintf("%s by %s, %s: %s", d.Action, d.DecidedBy, s.voice.Time(r.Source, d.DecidedAt), d.Reason))
	}
	for _, d := range r.Precedents {
		out.row("Precedent", fmt.Sprintf("%s on %s by %s: %s", d.Action, d.Reference, d.DecidedBy, d.Reason))
	}
}

type reviewDecideCommand struct {
	jsonFlag
	actorFlags
	Review      string       `arg:"" help:"The review and the version that you saw, as ID@VERSION."`
	Action      books.Action `arg:"" help:"One of the review's actions."`
	Reason      string       `required:"" help:"Why. It is shown beside the next similar review."`
	OccurredAt  string       `placeholder:"TIME" help:"With mark_succeeded: the provider's time."`
	ProviderRef string       `placeholder:"ID" help:"With mark_succeeded: the provider's id."`
}

func (c reviewDecideCommand) Run(in *invocation) error {
	request := books.DecisionRequest{Action: c.Action, Reason: c.Reason, OccurredAt: c.OccurredAt, ProviderRef: c.ProviderRef}
	var id int64
	if _, err := fmt.Sscanf(c.Review, "%d@%d", &id, &request.Version); err != nil {
		return fmt.Errorf("%q is not a review and its version, such as 12@1; `tieout review list` shows both", c.Review)
	}
	return in.withSystem(func(s *system) error {
		review, err := s.store.Decide(in.ctx, id, request, c.who())
		if err != nil {
			return about(fmt.Sprint("review ", id), err)
		}
		return c.report(in, review, func(out *columns) { s.printReview(out, review) })
	})
}
