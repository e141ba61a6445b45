package store_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A database remembers only the numbers of its migrations, so it would never get an edit to one that it has applied.
func TestReleasedMigrationsAreUnchanged(t *testing.T) {
	paths, err := filepath.Glob("migrations/*.sql")
	require.NoError(t, err)
	var sums strings.Builder
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(text), filepath.Base(path))
	}
	released, err := os.ReadFile("testdata/migrations.sha256")
	require.NoError(t, err)
	require.Equal(t, string(released), sums.String(), "change the schema in a new migration, and add its line to testdata/migrations.sha256")
}
