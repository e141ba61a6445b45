package rig

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/stretchr/testify/require"
)

// BehindPgBouncer has the commands and processes that start from now on reach the database through a pooler in
// transaction mode, which has that many sessions. It returns their URL.
func (r *Rig) BehindPgBouncer(sessions int) string {
	r.T.Helper()
	pooler, err := postgres.StartPgBouncer(r.T.Context(), sessions)
	require.NoError(r.T, err)
	r.T.Cleanup(pooler.Close)
	direct, err := url.Parse(r.DatabaseURL)
	require.NoError(r.T, err)
	pooled := pooler.URL(strings.TrimPrefix(direct.Path, "/"))
	r.Configure(fmt.Sprintf("database_url: %q", pooled))
	return pooled
}
