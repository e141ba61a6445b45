package release_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/sim/world"
	"github.com/tieout/tieout/test/rig"
)

// An unknown key is an error, so a file that has every released key stops loading when one is removed or retyped.
func TestConfigurationWithEveryReleasedKeyIsAccepted(t *testing.T) {
	eachRelease(t, func(t *testing.T, dir directory) {
		r := rig.New(t)
		for name, value := range map[string]string{
			"DATABASE_URL": r.DatabaseURL, "REDIS_URL": r.Redis.URL(), "OUTSIDE_URL": r.URL(r.Producer),
			"SECRET_KEY": world.SecretKey, "WEBHOOK_SECRET": world.EventsSecret, "TOKEN_FILE": r.File("made-up-token"),
		} {
			t.Setenv(name, value)
		}
		r.ConfigPath = dir.path("tieout.yaml")
		output := r.Run("migrate")
		assert.Zero(t, output.Status, output.Stderr)
	})
}
