package release_test

import (
	"html"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/test/rig"
)

func TestConsoleShowsEveryCaseOfAReleasedDatabaseToAReleasedUser(t *testing.T) {
	t.Parallel()
	eachDatabase(t, func(t *testing.T, dir directory) {
		r, _ := restore(t, dir)
		// Each line is a page and, after a space, something that the page must show.
		pages := column(r, `
			SELECT '/payments/' || gateway || '/' || order_id || ' ' || order_id FROM payments
			UNION SELECT '/sellers/' || id || ' ' || name FROM sellers
			UNION SELECT '/sellers/' || id || ' ' || hold_reason FROM sellers WHERE on_hold
			UNION SELECT '/advances/' || id || ' ' || seller_id FROM advances
			UNION SELECT '/withdrawals/' || reference || ' ' || advance_id FROM withdrawals
			UNION SELECT '/reviews/' || id || ' ' || reference FROM reviews WHERE topic <> 'cutover' AND reference NOT LIKE 'row:%'
			UNION SELECT '/reviews/' || id || ' ' || (evidence #>> '{outside,reference}') FROM reviews WHERE reference LIKE 'row:%'
			UNION SELECT '/reviews/' || id || ' ' || (evidence #>> '{rows,0,key}') FROM reviews WHERE topic = 'cutover'
			UNION SELECT '/reviews/' || id || ' ' || (pending ->> 'reason') FROM reviews WHERE pending ? 'reason' AND status = 'open'
			UNION SELECT '/reviews/' || review_id || ' ' || reason FROM decisions
			UNION SELECT '/runs/' || source || '/' || day || ' ' || day FROM reconciliations
			UNION SELECT '/runs/' || source || '/' || day || '/csv ' || reference FROM findings
				WHERE class = 'difference' AND reference NOT LIKE 'row:%'
			UNION SELECT '/ ' || reason FROM banks WHERE paused_at IS NOT NULL
			UNION SELECT '/cutover ' || reason FROM handovers
			UNION SELECT '/dead-letters ' || subject FROM work WHERE dead_at IS NOT NULL
			UNION SELECT '/access ' || name FROM tokens WHERE revoked_at IS NULL`)
		pages = append(pages, "/ ", "/reviews ", "/sellers s-", "/runs ", "/audit operator-1")

		r.Must("migrate")
		r.Process("server")
		browser := signIn(r, "operator-1")
		for _, line := range pages {
			path, shown, _ := strings.Cut(line, " ")
			page := visit(r, browser, http.MethodGet, path, nil)
			assert.Equal(t, http.StatusOK, page.Status, path)
			assert.True(t, strings.Contains(html.UnescapeString(string(page.Body)), shown), "%s does not show %q", path, shown)
		}
		assert.NotContains(t, r.Logs(), "level=ERROR")
	})
}

// signIn returns a client that has the user's session, and follows no redirect.
func signIn(r *rig.Rig, name string) *http.Client {
	r.T.Helper()
	jar, err := cookiejar.New(nil)
	require.NoError(r.T, err)
	browser := adapters.NewClient(time.Minute)
	browser.Jar = jar
	response := visit(r, browser, http.MethodPost, "/sign-in", url.Values{"name": {name}, "password": {password}})
	require.Equal(r.T, http.StatusSeeOther, response.Status)
	return browser
}

func visit(r *rig.Rig, browser *http.Client, method, path string, form url.Values) adapters.Response {
	r.T.Helper()
	request, err := http.NewRequestWithContext(r.T.Context(), method, r.API.URL+path, strings.NewReader(form.Encode()))
	require.NoError(r.T, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := adapters.Do(browser, request)
	require.NoError(r.T, err)
	return response
}
