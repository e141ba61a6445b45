package console

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

type rulePage struct {
	books.StandingRule
	Decided listing[books.Review]
}

// newRulePage is the form, with what its terms would have decided.
type newRulePage struct {
	Review    books.Review
	Terms     books.RuleTerms
	Previewed bool
	Covered   []books.Review
	Count     int
}

// Form names the form for a draft.
func (p newRulePage) Form() string { return pathOf("rule", p.Review.ID) }

// Decimal writes a cap for the form, in major units.
func (p newRulePage) Decimal(amount int64) string {
	if amount == 0 {
		return ""
	}
	return adapters.Money{Amount: amount, Currency: p.Terms.Currency}.Decimal()
}

func (c *console) rules(v *visit) error {
	rules, err := c.Store.Recon.Rules(v.r.Context(), v.page())
	if err != nil {
		return err
	}
	return v.show("rules.html", v.T("Standing rules"), listOf(v, rules, "after", func(r books.StandingRule) int64 { return r.ID }))
}

func (c *console) rule(v *visit) error {
	rule, err := c.Store.Recon.Rule(v.r.Context(), v.number())
	if err != nil {
		return err
	}
	decided, err := c.Store.Recon.DecidedByRule(v.r.Context(), rule.ID, v.page())
	if err != nil {
		return err
	}
	page := rulePage{StandingRule: rule, Decided: listOf(v, decided, "after", func(r books.Review) int64 { return r.ID })}
	return v.show("rule.html", v.T("Rule %d", rule.ID), page)
}

func (c *console) revokeRule(v *visit) error {
	if _, err := c.Store.Recon.RevokeRule(v.r.Context(), v.number(), v.User.Name); err != nil {
		return err
	}
	return c.done(v, pathOf("rules", v.number()), v.T("The rule decides nothing more."))
}

func (c *console) suggestedRule(v *visit) (newRulePage, error) {
	review, err := c.Store.DB.Review(v.r.Context(), v.number())
	if err == nil && !review.Topic.IsOfDifference() {
		err = books.ErrNotFound
	}
	page := newRulePage{Review: review, Terms: books.RuleLike(review, books.DayOf(v.In(review.Source, c.Store.DB.Now())))}
	for _, decision := range review.Decisions {
		page.Terms.Reason = decision.Reason
	}
	return page, err
}

func (c *console) newRule(v *visit) error {
	page, err := c.suggestedRule(v)
	if err != nil {
		return err
	}
	if v.draft != nil && v.ReasonIn(page.Form()) != "" {
		_ = page.read(v) // What is wrong with it is said when it is sent.
	}
	// The reason plays no part in what a rule covers.
	terms := page.Terms
	terms.Reason = cmp.Or(terms.Reason, "-")
	if _, covered, err := c.Store.Recon.PreviewRule(v.r.Context(), terms); err == nil {
		page.preview(covered)
	}
	return v.show("new_rule.html", v.T("Do this from now on"), page)
}

func (p *newRulePage) preview(covered []books.Review) {
	p.Previewed, p.Count, p.Covered = true, len(covered), covered[max(len(covered)-pageSize, 0):]
}

// addRule stores only terms that the page has previewed. For any others it shows their preview first.
func (c *console) addRule(v *visit) error {
	page, err := c.suggestedRule(v)
	if err != nil {
		return err
	}
	show := func(v *visit) error { return v.show("new_rule.html", v.T("Do this from now on"), page) }
	if err := page.read(v); err != nil {
		return v.refuse(err, show)
	}
	_, covered, err := c.Store.Recon.PreviewRule(v.r.Context(), page.Terms)
	if err != nil {
		return v.refuse(err, show)
	}
	if page.preview(covered); v.Typed("previewed") != page.Condition() {
		return show(v)
	}
	rule, _, err := c.Store.Recon.AddRule(v.r.Context(), page.Terms, v.User.Name)
	switch {
	case err != nil:
		return v.refuse(err, show)
	case rule.Status == books.RuleWaiting:
		return c.done(v, pathOf("rules", rule.ID), v.T("Your decision is kept, and takes effect when a second operator agrees."))
	}
	return c.done(v, pathOf("rules", rule.ID), v.T("The rule is in force."))
}

// Condition is the part of the terms that a preview depends on.
func (p newRulePage) Condition() string {
	t := p.Terms
	return strings.Join([]string{strconv.Quote(t.ReferencePrefix), strconv.Quote(t.Text), string(t.Action), p.Decimal(t.MaxAmount), p.Decimal(t.MaxPerDay)}, " ")
}

func (p *newRulePage) read(v *visit) error {
	var check books.Checker
	typed := func(field string) string { return strings.TrimSpace(v.Typed(field)) }
	amount := func(field string) int64 {
		money, err := adapters.ParseMoney(cmp.Or(typed(field), "0"), p.Terms.Currency)
		check.That(err == nil, field, "%.30q is not an amount in %s", typed(field), p.Terms.Currency)
		return money.Amount
	}
	t := &p.Terms
	t.ReferencePrefix, t.Text, t.Reason, t.ExpiresOn = typed("reference_prefix"), typed("text"), v.Typed("reason"), books.Day(typed("expires_on"))
	t.Action, t.MaxAmount, t.MaxPerDay = books.Action(typed("action")), amount("max_amount"), amount("max_per_day")
	if t.Action == books.BookOutside {
		t.Account = books.Account(typed("account"))
	}
	return check.Err()
}
