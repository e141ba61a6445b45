package api

import (
	"context"
	"net/http"

	"github.com/tieout/tieout/internal/books"
)

// RuleAnswer is a rule or, from a dry run, its terms with the reviews that it would have decided.
type RuleAnswer struct {
	books.StandingRule
	Items []books.Review `json:"items,omitzero" required:"false"`
}

func (s *server) ruleRoutes() {
	route(s, "POST /v1/rules", "Add a standing rule; 202 means that it waits for a second operator", operators,
		func(ctx context.Context, in *struct {
			DryRun bool `query:"dry_run" doc:"Store nothing, and list what it would have decided in the last 90 days."`
			Body   books.RuleTerms
		}) (*stored[RuleAnswer], error) {
			if in.DryRun {
				terms, reviews, err := s.Store.Recon.PreviewRule(ctx, in.Body)
				return put(RuleAnswer{StandingRule: books.StandingRule{RuleTerms: terms}, Items: reviews}, false, err)
			}
			rule, isNew, err := s.Store.Recon.AddRule(ctx, in.Body, caller(ctx))
			if rule.Status == books.RuleWaiting {
				return &stored[RuleAnswer]{Status: http.StatusAccepted, Body: RuleAnswer{StandingRule: rule}}, err
			}
			return put(RuleAnswer{StandingRule: rule}, isNew, err)
		})
	route(s, "GET /v1/rules", "List standing rules, newest first", viewers,
		func(ctx context.Context, in *struct{ Paging }) (*body[List[books.StandingRule]], error) {
			rules, err := s.Store.Recon.Rules(ctx, in.page())
			return listOf(rules, in.Paging, func(r books.StandingRule) int64 { return r.ID }), err
		})
	route(s, "GET /v1/rules/{id}", "Read a standing rule", viewers,
		func(ctx context.Context, in *NumberPath) (*body[books.StandingRule], error) {
			return ok(s.Store.Recon.Rule(ctx, in.ID))
		})
	route(s, "GET /v1/rules/{id}/reviews", "List the reviews that a rule has decided, newest first", viewers,
		func(ctx context.Context, in *struct {
			NumberPath
			Paging
		}) (*body[List[books.Review]], error) {
			reviews, err := s.Store.Recon.DecidedByRule(ctx, in.ID, in.page())
			return listOf(reviews, in.Paging, func(r books.Review) int64 { return r.ID }), err
		})
	route(s, "DELETE /v1/rules/{id}", "Revoke a standing rule", operators,
		func(ctx context.Context, in *NumberPath) (*body[books.StandingRule], error) {
			return ok(s.Store.Recon.RevokeRule(ctx, in.ID, caller(ctx)))
		})
}
