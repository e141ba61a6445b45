package release_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/handlers/api"
	"github.com/tieout/tieout/test/rig"
)

func TestFeedHasTheEventsThatAReleaseStored(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, dir directory) {
		r, _ := restore(t, directory(dir.path("live")))
		stored := column(r, "SELECT 'msg_' || uid || ' ' || type FROM outbox WHERE channel = 'events' ORDER BY id")
		require.NotEmpty(t, stored)
		r.Must("migrate")
		r.Process("server")
		var read []string
		for page := (api.Feed{More: true}); page.More; {
			page = rig.Get[api.Feed](r, "/v1/events?limit=10&cursor="+page.Next)
			for _, event := range page.Items {
				read = append(read, event.ID+" "+string(event.Type))
			}
		}
		assert.Equal(t, stored, read)
	})
}
