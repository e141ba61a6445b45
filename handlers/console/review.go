package console

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/views"
)

type reviewPage struct {
	books.Review
	Choices  []choice
	Timeline timeline
	// Similar is the address of the open reviews of this kind and source, if there are others.
	Similar string
	Paired  *paired
	Debtor  *debtor
}

// Proposal is the decision that waits for a second operator, or a blank one. The form is filled in from it, so that
// agreeing means agreeing with what was on the page, even if the first operator has changed it since.
func (p reviewPage) Proposal() books.Decision { return *cmp.Or(p.Pending, &books.Decision{}) }

// choice is an action, with the further fields that it takes.
type choice struct {
	books.ActionRule
	NeedsSecond bool
	// Waiting counts, of several reviews, those on which the action waits for a second operator.
	Waiting int
}

// Takes reports whether the form has the field for this action.
func (c choice) Takes(field books.Field) bool { return slices.Contains(c.Fields, field) }

// choice leaves it to the decision to refuse an action that is not declared.
func (c *console) choice(review books.Review, action books.Action) choice {
	rule, _ := review.Kind.Action(action)
	chosen := choice{ActionRule: books.ActionRule{Action: action}, NeedsSecond: slices.Contains(review.NeedsSecond, action)}
	for _, field := range rule.Fields {
		// Only a bank's credit can have come from an advance.
		if field != books.AdvanceField || slices.Contains(c.Banks, review.Source) {
			chosen.Fields = append(chosen.Fields, field)
		}
	}
	return chosen
}

func (c *console) review(v *visit) error {
	ctx := v.r.Context()
	review, err := c.Store.DB.Review(ctx, v.number())
	if err != nil {
		return err
	}
	page := reviewPage{Review: review}
	for _, action := range review.Actions {
		page.Choices = append(page.Choices, c.choice(review, action))
	}
	if page.Timeline, err = c.timeline(v, review.Case); err != nil {
		return err
	}
	if page.Paired, err = c.paired(v, review); err != nil {
		return err
	}
	if page.Debtor, err = c.debtorOf(ctx, review); err != nil {
		return err
	}
	similar, err := c.Store.Views.ReviewRows(ctx, views.ReviewFilter{Kind: review.Kind, Source: review.Source}, store.Page{Limit: 2})
	if err != nil {
		return err
	}
	if slices.ContainsFunc(similar, func(other books.Review) bool { return other.ID != review.ID }) {
		page.Similar = "/reviews?" + url.Values{"source": {review.Source}, "kind": {string(review.Kind)}}.Encode()
	}
	return v.show("review.html", v.T("Review %d", review.ID), page)
}

func (c *console) decide(v *visit) error {
	review, err := c.Store.DB.Review(v.r.Context(), v.number())
	if err != nil {
		return err
	}
	request, err := c.decisionRequest(v, review)
	if err == nil {
		review, err = c.Store.Decisions.Decide(v.r.Context(), review.ID, request, v.User.Name)
	}
	conflict, _ := errors.AsType[books.ConflictError](err)
	switch first := review.Pending; {
	case !conflict.Repeat && conflict.Field == "action" && first != nil && first.Action == request.Action && strings.EqualFold(first.DecidedBy, v.User.Name):
		v.Problem = v.T("You have decided so already; it needs a second operator.")
		return c.review(v)
	case !conflict.Repeat && err != nil:
		return v.refuse(err, c.review)
	case review.Status == books.ReviewOpen:
		return c.done(v, pathOf("reviews", review.ID), v.T("Your decision is kept, and takes effect when a second operator agrees."))
	}
	return c.done(v, pathOf("reviews", review.ID), v.T("Decided: %s.", v.Term(request.Action)))
}

// decisionRequest reads the form. A browser sends the fields of the other actions too, and those must not count.
func (c *console) decisionRequest(v *visit, review books.Review) (books.DecisionRequest, error) {
	chosen := c.choice(review, books.Action(v.Typed("action")))
	field := func(name books.Field) string {
		if !chosen.Takes(name) {
			return ""
		}
		return strings.TrimSpace(v.Typed(string(name)))
	}
	request := books.DecisionRequest{
		Action: chosen.Action, Version: v.version(), Reason: v.Typed("reason"), ProviderRef: field(books.ProviderRefField),
		Partner: field(books.PartnerField), AdvanceID: field(books.AdvanceField),
	}
	if field(books.OccurredAtField) == "" {
		return request, nil
	}
	occurredAt, err := v.moment("occurred_at", review.Source)
	request.OccurredAt = occurredAt.Format(time.RFC3339)
	return request, err
}
