package api

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/tieout/tieout/internal/books"
)

// Who may call a route.
var (
	anyRole   = []books.Role{books.Producer, books.Viewer, books.Operator}
	producers = []books.Role{books.Producer, books.Operator}
	viewers   = []books.Role{books.Viewer, books.Operator}
	operators = []books.Role{books.Operator}
)

func joinRoles(roles []books.Role) string {
	names := make([]string, len(roles))
	for i, role := range roles {
		names[i] = string(role)
	}
	return strings.Join(names, ", ")
}

type accessKey struct{}

// access is what the gate has granted to a request.
type access struct {
	name string
	// gateways are those whose payments a list or the feed may show. It is nil for all.
	gateways []string
}

func accessOf(ctx context.Context) access {
	granted, _ := ctx.Value(accessKey{}).(access)
	return granted
}

func caller(ctx context.Context) string { return accessOf(ctx).name }

// require is the gate that every route passes.
func (s *server) require(roles []books.Role) func(huma.Context, func(huma.Context)) {
	return func(ctx huma.Context, next func(huma.Context)) {
		r, w := humago.Unwrap(ctx)
		scheme, token, _ := strings.Cut(ctx.Header("Authorization"), " ")
		identity, err := s.Store.Access.Authenticate(ctx.Context(), token)
		if !strings.EqualFold(scheme, "Bearer") || errors.Is(err, books.ErrNotFound) {
			w.Header().Set("WWW-Authenticate", "Bearer")
			writeProblem(w, r, http.StatusUnauthorized, "send a valid token as Authorization: Bearer <token>")
			return
		}
		if err != nil {
			noteOf(ctx.Context()).failure = fmt.Errorf("check the token: %w", err)
			writeProblem(w, r, http.StatusServiceUnavailable, tryAgain)
			return
		}
		noteOf(ctx.Context()).caller = identity.Name
		if !slices.Contains(roles, identity.Role) {
			writeProblem(w, r, http.StatusForbidden, "this needs one of the roles "+joinRoles(roles))
			return
		}
		gateways, allowed := gatewaysFor(identity, ctx)
		if !allowed {
			writeProblem(w, r, http.StatusForbidden, "this token is limited to the payments of "+strings.Join(identity.Gateways, ", "))
			return
		}
		next(huma.WithValue(ctx, accessKey{}, access{name: identity.Name, gateways: gateways}))
	}
}

// gatewaysFor returns the gateways that a request is about, or nil for all, and whether the token reaches them. A
// route that is not named here is closed to a token that is limited to gateways.
func gatewaysFor(identity books.Identity, ctx huma.Context) ([]string, bool) {
	var named string
	switch path := ctx.Operation().Path; {
	case strings.HasPrefix(path, paymentsPath+"/{gateway}/"):
		named = ctx.Param("gateway")
	case path == paymentsPath && ctx.Query("gateway") != "":
		named = ctx.Query("gateway")
	case path == paymentsPath, path == eventsPath:
		return identity.Gateways, true
	default:
		return nil, !identity.IsLimited()
	}
	return []string{named}, identity.Reaches(named)
}
