package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/views"
)

type reviewCommand struct {
	List   reviewListCommand   `cmd:"" default:"withargs" help:"List reviews, oldest first."`
	Show   reviewShowCommand   `cmd:"" help:"Show a review's evidence, actions and precedents."`
	Decide reviewDecideCommand `cmd:"" help:"Decide a review, or several alike."`
	Undo   reviewUndoCommand   `cmd:"" help:"Undo a decision to pair."`
}

type reviewListCommand struct {
	jsonFlag
	Status books.ReviewStatus `default:"open" enum:"open,closed" help:"open or closed."`
	Kind   books.ReviewKind   `help:"Only this kind."`
	Source string             `help:"Only this gateway or bank."`
	Code   string             `help:"Only this provider code."`
	Limit  int                `default:"200" help:"At most this many."`
}

func (c reviewListCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		reviews, err := s.store.Views.Reviews(in.ctx, views.ReviewFilter{Status: c.Status, Kind: c.Kind, Source: c.Source, Code: c.Code}, store.Page{Limit: c.Limit})
		if err != nil {
			return err
		}
		return c.report(in, items[books.Review]{reviews}, func(out *columns) {
			out.header(out.T("REVIEW\tKIND\tSOURCE\tREFERENCE\tAMOUNT\tAGE"))
			for _, r := range reviews {
				age := out.Age(s.store.DB.Now().Sub(r.OpenedAt))
				out.row(fmt.Sprintf("%d@%d", r.ID, r.Version), out.typed(r.Kind), r.Source, out.CaseName(r), out.Money(r.Money()), age)
			}
		})
	})
}

type reviewShowCommand struct {
	jsonFlag
	ID int64 `arg:""`
}

func (c reviewShowCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		review, err := s.store.DB.Review(in.ctx, c.ID)
		if err != nil {
			return about(in.voice.T("review %d", c.ID), err)
		}
		return c.report(in, review, func(out *columns) { printReview(out, review) })
	})
}

func printReview(out *columns, r books.Review) {
	out.linef("Review %d, version %d, %s: %s", r.ID, r.Version, out.term(r.Status), out.About(r).Heading)
	out.labelledf("Case\t%s %s, %s", r.Source, out.CaseName(r), out.Money(r.Money()))
	out.labelledf("Evidence\t%s", out.Finding(r)+out.rawText(r.Evidence.Cause))
	if hint := out.Hint(r); hint != "" {
		out.row("", hint)
	}
	if r.Status == books.ReviewOpen {
		out.labelledf("Next\t%s", out.About(r).Advice)
		for _, action := range r.Actions {
			out.row(out.typed(action), out.Consequence(r, action))
		}
	}
	if r.Status == books.ReviewClosed && len(r.Decisions) == 0 {
		out.row("", out.ClosedBy(r.ClosedBy, r.Evidence.IgnoredBy))
	}
	if d := r.Pending; d != nil {
		out.labelledf("Pending\tfor a second operator to confirm: %s", out.Proposed(r.Source, d))
	}
	for _, d := range r.Decisions {
		out.labelledf("Decided\t%s by %s, %s: %s", out.term(d.Action), d.DecidedBy, out.Time(r.Source, d.DecidedAt), d.Reason)
		if d.SecondedBy != "" {
			out.labelledf("Confirmed\tby %s: %s", d.SecondedBy, d.SecondReason)
		}
	}
	for _, d := range r.Precedents {
		subject := d.Reference
		if books.IsRow(subject) {
			subject = out.T("review %d", d.ReviewID)
		}
		out.labelledf("Precedent\t%s on %s by %s: %s", out.term(d.Action), subject, d.DecidedBy, d.Reason)
	}
}

type reviewDecideCommand struct {
	jsonFlag
	operatorFlags
	Reviews     []string     `arg:"" name:"review" help:"Each review and the version that you saw, as ID@VERSION."`
	Action      books.Action `required:"" help:"One of the reviews' actions."`
	Reason      string       `required:"" help:"Why. It is shown beside the next similar review."`
	OccurredAt  string       `placeholder:"TIME" help:"With mark_succeeded: the provider's time."`
	ProviderRef string       `placeholder:"ID" help:"With mark_succeeded: the provider's id."`
	Partner     string       `placeholder:"REFERENCE" help:"With pair: the ledger row, or the advance whose repayment it is (default the suggested one)."`
	Advance     string       `placeholder:"ID" help:"With book_outside on a credit that names no withdrawal: its advance."`
}

func (c reviewDecideCommand) seen() ([]books.Seen, error) {
	seen := make([]books.Seen, len(c.Reviews))
	for i, text := range c.Reviews {
		if _, err := fmt.Sscanf(text, "%d@%d", &seen[i].ID, &seen[i].Version); err != nil {
			return nil, phrase.New("%q is not a review and its version, such as 12@1, as `tieout review list` shows them", text)
		}
	}
	return seen, nil
}

func (c reviewDecideCommand) Run(in *invocation) error {
	request := books.DecisionRequest{
		Action: c.Action, Reason: c.Reason, OccurredAt: c.OccurredAt, ProviderRef: c.ProviderRef, Partner: c.Partner, AdvanceID: c.Advance,
	}
	return in.withSystem(func(s *system) error {
		seen, err := c.seen()
		if err != nil {
			return err
		}
		who, err := c.operator(in, s)
		if err != nil {
			return err
		}
		decided, err := s.store.Decisions.DecideEach(in.ctx, seen, request, who)
		refused := slices.ContainsFunc(decided, func(d books.Decided) bool { return d.Refusal != "" })
		return cmp.Or(c.report(in, items[books.Decided]{decided}, func(out *columns) {
			for _, d := range decided {
				switch {
				case d.Refusal != "":
					out.linef("review %d is not decided: %s", d.ID, out.errorText(d.Err))
				case d.Status == books.ReviewOpen:
					out.linef("review %d waits for a second operator", d.ID)
				default:
					out.linef("review %d is decided: %s", d.ID, out.term(c.Action))
					s.printRest(in, out, d.ID)
				}
			}
		}), err, foundIf(refused))
	})
}

// printRest points to what a pairing has left over. The decision stands even if that cannot be read.
func (s *system) printRest(in *invocation, out *columns, reviewID int64) {
	rest, err := s.store.Recon.RestOfPairing(in.ctx, reviewID)
	if err == nil {
		out.linef("What is left, %s, is in review %d.", out.Money(rest.Money()), rest.ID)
	}
}

// operatorFlags are for commands that decide.
type operatorFlags struct {
	actorFlags
	Token string `env:"TIEOUT_TOKEN" help:"An operator's API token, which says who is deciding. Required where second_operator_above is set."`
}

// operator says who is deciding. Where decisions need two people, a name that anyone can type is not enough.
func (c operatorFlags) operator(in *invocation, s *system) (string, error) {
	if c.Token == "" && len(s.config.SecondOperatorAbove) == 0 {
		return c.who(), nil
	}
	identity, err := s.store.Access.Authenticate(in.ctx, c.Token)
	if errors.Is(err, books.ErrNotFound) || err == nil && identity.Role != books.Operator {
		err = phrase.New("deciding needs an operator's token, in TIEOUT_TOKEN or --token")
	}
	return identity.Name, err
}
