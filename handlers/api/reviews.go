package api

import (
	"context"
	"net/http"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store/views"
)

// NumberPath names something by its number.
type NumberPath struct {
	ID int64 `path:"id"`
}

func (s *server) reviewRoutes() {
	route(s, "GET /v1/reviews", "List reviews, oldest first", viewers,
		func(ctx context.Context, in *struct {
			Paging
			Status books.ReviewStatus `query:"status" enum:"open,closed" default:"open"`
			Kind   books.ReviewKind   `query:"kind" pattern:"^[a-z_]*$"`
			Source string             `query:"source" pattern:"^[A-Za-z0-9_-]*$"`
		}) (*body[List[books.Review]], error) {
			reviews, err := s.Store.Views.Reviews(ctx, views.ReviewFilter{Status: in.Status, Kind: in.Kind, Source: in.Source}, in.page())
			return listOf(reviews, in.Paging, func(r books.Review) int64 { return r.ID }), err
		})

	route(s, "GET /v1/reviews/{id}", "Read a review", viewers,
		func(ctx context.Context, in *NumberPath) (*body[books.Review], error) {
			return ok(s.Store.DB.Review(ctx, in.ID))
		})

	route(s, "POST /v1/reviews/{id}/decision", "Decide a review; 202 means that it waits for a second operator", operators,
		func(ctx context.Context, in *struct {
			NumberPath
			Body books.DecisionRequest
		}) (*stored[books.Review], error) {
			review, err := s.Store.Decisions.Decide(ctx, in.ID, in.Body, caller(ctx))
			if review.Status == books.ReviewOpen {
				return &stored[books.Review]{Status: http.StatusAccepted, Body: review}, err
			}
			return put(review, false, err)
		})

	route(s, "POST /v1/reviews/{id}/undo", "Undo a review's decision to pair", operators,
		func(ctx context.Context, in *struct {
			NumberPath
			Body struct {
				Reason string `json:"reason"`
			}
		}) (*body[recon.Unpairing], error) {
			return ok(s.Store.Recon.Unpair(ctx, in.ID, in.Body.Reason, caller(ctx)))
		})

	route(s, "POST /v1/decisions", "Decide several reviews alike, each in its own transaction", operators,
		func(ctx context.Context, in *struct {
			Body struct {
				Action  books.Action `json:"action"`
				Reason  string       `json:"reason"`
				Reviews []books.Seen `json:"reviews" minItems:"1" maxItems:"500"`
			}
		}) (*body[List[books.Decided]], error) {
			request := books.DecisionRequest{Action: in.Body.Action, Reason: in.Body.Reason}
			decided, err := s.Store.Decisions.DecideEach(ctx, in.Body.Reviews, request, caller(ctx))
			return ok(List[books.Decided]{Items: decided}, err)
		})
}
