// Package api is the HTTP interface for producers, gateways and operators' programs.
//
// The package is not part of the offered Go API, and may change in any release.
package api

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/stores"
)

const (
	maxBodyBytes = 1 << 20
	readyTimeout = 5 * time.Second
)

// Config is what the API serves.
type Config struct {
	Store   stores.All
	Version string
	// Notifiers holds the gateways that post notifications, by name.
	Notifiers map[string]adapters.Notifier
	// Importers holds the gateways and banks that are reconciled, by name.
	Importers map[string]Importer
	// Zone is that of the days by which payments and the journal are listed.
	Zone books.Zone
	// Events says whether events are written.
	Events bool
}

type server struct {
	Config
	api huma.API
}

// Mount adds the API's routes to the mux. Serve it through [Watch], which logs the refusals.
func Mount(mux *http.ServeMux, config Config) {
	description := huma.DefaultConfig("tieout", config.Version)
	description.Info.Description = "Amounts are integers of minor units. An answer of 2xx means committed."
	description.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
	// The defaults would add a page that loads from a CDN, and a $schema field to every answer.
	description.DocsPath, description.SchemasPath, description.CreateHooks = "", "", nil
	description.Transformers = []huma.Transformer{withoutValues, noteCause}

	s := &server{Config: config, api: humago.New(mux, description)}
	s.paymentRoutes()
	s.sellerRoutes()
	s.advanceRoutes()
	s.reviewRoutes()
	s.ruleRoutes()
	s.entryRoutes()
	s.reconciliationRoutes()
	s.statementRoutes()
	s.listRoutes()
	s.eventRoutes()
	s.operationRoutes()

	mux.HandleFunc("POST /notify/{gateway}", s.notify)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("ok\n")) })
	mux.HandleFunc("GET /readyz", s.ready)
	mux.HandleFunc("/v1/", func(w http.ResponseWriter, r *http.Request) { writeProblem(w, r, http.StatusNotFound, "no such route") })
}

// ready does not ask Redis, because the API takes reports without it.
func (s *server) ready(w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), readyTimeout)
	defer cancel()
	switch err := s.Store.DB.CheckWritable(ctx); {
	case errors.Is(err, store.ErrReadOnly):
		writeProblem(w, r, http.StatusServiceUnavailable, store.ErrReadOnly.Error())
	case err != nil:
		writeProblem(w, r, http.StatusServiceUnavailable, "PostgreSQL does not answer")
	default:
		_, _ = w.Write([]byte("ok\n"))
	}
}

// route registers an operation, written as "METHOD /path", for the roles.
func route[In, Out any](
	s *server, pattern, summary string, roles []books.Role, handle func(context.Context, *In) (*Out, error), options ...func(*huma.Operation),
) {
	method, path, _ := strings.Cut(pattern, " ")
	operation := huma.Operation{
		OperationID: huma.GenerateOperationID(method, path, new(Out)),
		Method:      method,
		Path:        path,
		Summary:     summary,
		Description: "Roles: " + joinRoles(roles) + ".",
		Security:    []map[string][]string{{"token": {}}},
		// huma refuses a body that reaches its limit.
		MaxBodyBytes: maxBodyBytes + 1,
		Middlewares:  huma.Middlewares{s.require(roles)},
	}
	for _, option := range options {
		option(&operation)
	}
	huma.Register(s.api, operation, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handle(ctx, in)
		if err != nil {
			return nil, problem(ctx, err)
		}
		return out, nil
	})
}

// strictQuery refuses a parameter that the route does not have, since a misspelt filter would choose everything.
func strictQuery(operation *huma.Operation) { operation.RejectUnknownQueryParameters = true }

// body is an answer of 200.
type body[T any] struct{ Body T }

func ok[T any](value T, err error) (*body[T], error) { return &body[T]{Body: value}, err }

// stored is an answer whose status says what was stored.
type stored[T any] struct {
	Status int
	Body   T
}

func put[T any](value T, isNew bool, err error) (*stored[T], error) {
	if isNew {
		return &stored[T]{Status: http.StatusCreated, Body: value}, err
	}
	return &stored[T]{Status: http.StatusOK, Body: value}, err
}

// Paging is the query of a list.
type Paging struct {
	Cursor int64 `query:"cursor" minimum:"0" doc:"The next of the page before."`
	Limit  int   `query:"limit" minimum:"1" maximum:"500" default:"100"`
}

func (p Paging) page() store.Page { return store.Page{After: p.Cursor, Limit: p.Limit} }

// List is one page of items.
type List[T any] struct {
	Items []T    `json:"items"`
	Next  string `json:"next" doc:"The cursor of the next page. It is empty on the last."`
}

func listOf[T any](items []T, paging Paging, id func(T) int64) *body[List[T]] {
	list := List[T]{Items: items}
	if len(items) == paging.Limit {
		list.Next = strconv.FormatInt(id(items[len(items)-1]), 10)
	}
	return &body[List[T]]{Body: list}
}
