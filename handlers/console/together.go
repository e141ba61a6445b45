package console

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

type togetherPage struct {
	Reviews []books.Review
	Totals  []adapters.Money
	// Choices are the actions that all of them have.
	Choices []choice
}

// chosenReviews reads the form's reviews, each written as its number or as number@version.
func chosenReviews(v *visit) (chosen []books.Seen) {
	_ = v.r.ParseForm()
	for _, text := range v.r.Form["review"] {
		var seen books.Seen
		_, _ = fmt.Sscanf(text, "%d@%d", &seen.ID, &seen.Version)
		if len(chosen) <= pageSize && !slices.ContainsFunc(chosen, func(other books.Seen) bool { return other.ID == seen.ID }) {
			chosen = append(chosen, seen)
		}
	}
	return chosen
}

// gather reads the chosen reviews that are still open, and reports whether they can be decided together.
func (c *console) gather(v *visit) (page togetherPage, fit bool, err error) {
	chosen := chosenReviews(v)
	var reviews []books.Review
	for _, seen := range chosen {
		review, err := c.Store.DB.Review(v.r.Context(), seen.ID)
		if err != nil {
			return page, false, err
		}
		if review.Version != seen.Version || review.Status != books.ReviewOpen {
			v.dropDraft()
		}
		reviews = append(reviews, review)
		if review.Status == books.ReviewOpen {
			page.add(review)
		}
	}
	return page, len(chosen) > 0 && len(chosen) <= pageSize && areAlike(reviews), nil
}

func (p *togetherPage) add(review books.Review) {
	if len(p.Reviews) == 0 {
		for _, action := range review.Actions {
			p.Choices = append(p.Choices, choice{ActionRule: books.ActionRule{Action: action}})
		}
	}
	p.Reviews = append(p.Reviews, review)
	p.Choices = slices.DeleteFunc(p.Choices, func(c choice) bool { return !slices.Contains(review.Actions, c.Action) })
	for i, c := range p.Choices {
		if slices.Contains(review.NeedsSecond, c.Action) {
			p.Choices[i].Waiting++
		}
	}
	if at := slices.IndexFunc(p.Totals, func(m adapters.Money) bool { return m.Currency == review.Currency }); at >= 0 {
		p.Totals[at].Amount += review.Amount
	} else {
		p.Totals = append(p.Totals, review.Money())
	}
}

func (c *console) together(v *visit) error {
	page, fit, err := c.gather(v)
	switch {
	case err != nil:
		return err
	case !fit || len(page.Reviews) == 0:
		v.Problem = cmp.Or(v.Problem, v.T("Choose up to %d open reviews of one kind and one source.", pageSize))
		v.path = "/reviews"
		return c.reviews(v)
	}
	return v.show("together.html", v.T("Decide together"), page)
}

func (c *console) decideTogether(v *visit) error {
	if _, fit, err := c.gather(v); err != nil || !fit {
		return c.together(v)
	}
	request := books.DecisionRequest{Action: books.Action(v.Typed("action")), Reason: v.Typed("reason")}
	if err := debt.CheckReason(request.Reason); err != nil {
		return v.refuse(err, c.together)
	}
	results, err := c.Store.Decisions.DecideEach(v.r.Context(), chosenReviews(v), request, v.User.Name)
	if err != nil {
		return err
	}
	var decided, waiting int
	var refusals []string
	for _, result := range results {
		switch {
		case result.Refusal != "" && !result.Repeat:
			refusals = append(refusals, v.T("Review %d", result.ID)+": "+v.Say(result.Err))
		case result.Status == books.ReviewOpen:
			waiting++
		default:
			decided++
		}
	}
	outcome := v.T("Decided: %d. Waiting for a second operator: %d. Refused: %d.", decided, waiting, len(refusals))
	if len(refusals) == 0 {
		return c.done(v, v.Filtered("/reviews"), outcome)
	}
	v.Problem = outcome + "\n" + strings.Join(refusals, "\n")
	// Those that are still open are shown again as they stand now, with the reason that was typed.
	return c.together(v)
}
