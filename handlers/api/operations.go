package api

import (
	"context"

	"github.com/tieout/tieout/internal/books"
)

func (s *server) operationRoutes() {
	route(s, "GET /v1/dead-letters", "List the work that was given up", viewers,
		func(ctx context.Context, in *Paging) (*body[List[books.Work]], error) {
			letters, err := s.Store.Queue.DeadLetters(ctx, in.page())
			return listOf(letters, *in, func(w books.Work) int64 { return w.ID }), err
		})

	route(s, "POST /v1/dead-letters/{id}/retry", "Try a dead letter once more", operators,
		func(ctx context.Context, in *NumberPath) (*struct{}, error) {
			return &struct{}{}, s.Store.Queue.RetryDeadLetter(ctx, in.ID, caller(ctx))
		})
}
