package api

import (
	"context"
	"net/http"

	"github.com/tieout/tieout/internal/books"
)

// EntryPath names a manual entry.
type EntryPath struct {
	Key string `path:"key"`
}

func (s *server) entryRoutes() {
	route(s, "PUT /v1/entries/{key}", "Make a manual entry; 202 means that it waits for a second operator", operators,
		func(ctx context.Context, in *struct {
			EntryPath
			Body books.EntryRequest
		}) (*stored[books.Manual], error) {
			manual, isNew, err := s.Store.Months.PutEntry(ctx, in.Key, in.Body, caller(ctx))
			if manual.Status == books.EntryWaiting {
				return &stored[books.Manual]{Status: http.StatusAccepted, Body: manual}, err
			}
			return put(manual, isNew, err)
		})
	route(s, "GET /v1/entries/{key}", "Read a manual entry", viewers,
		func(ctx context.Context, in *EntryPath) (*body[books.Manual], error) {
			return ok(s.Store.Months.Entry(ctx, in.Key))
		})
}
