package release_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim/world"
)

// A later release may hold more cases back, and may count a review's versions otherwise. A cursor is opaque.
// Precedents are ranked by their similarity.
var storedLeeway = leeway{keys: []string{"in_review", "version", "next"}, anyOrder: []string{"precedents"}}

func TestRoutesAndCommandsReadAReleasedDatabaseAsTheReleaseDid(t *testing.T) {
	t.Parallel()
	eachDatabase(t, func(t *testing.T, dir directory) {
		r, _ := restore(t, dir)
		r.Must("migrate")
		r.Process("server")
		released, present := decode[answers](t, dir.read(t, "answers.json")), answers{}
		for question := range released {
			present[question] = ask(r, question)
		}
		assertAnswersKept(t, released, present, storedLeeway)
	})
}

func TestReleasedTokensKeepTheirRoles(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, dir directory) {
		r, outside := restore(t, directory(dir.path("live")))
		r.Must("migrate")
		r.Process("server")
		for _, c := range []struct {
			holder, method, path string
			status               int
		}{
			{"producer-1", http.MethodGet, "/v1/sellers/s-held", http.StatusOK},
			{"producer-1", http.MethodGet, "/v1/reviews", http.StatusForbidden},
			{"viewer-1", http.MethodGet, "/v1/reviews", http.StatusOK},
			{"viewer-1", http.MethodDelete, "/v1/sellers/s-held/hold", http.StatusForbidden},
			{"revoked-1", http.MethodGet, "/v1/reviews", http.StatusUnauthorized},
			{"operator-2", http.MethodDelete, "/v1/sellers/s-held/hold", http.StatusOK},
		} {
			response, err := world.Client{URL: r.API.URL, Token: outside.Tokens[c.holder]}.Do(t.Context(), c.method, c.path, "")
			require.NoError(t, err)
			assert.Equal(t, c.status, response.Status, c)
		}
	})
}
