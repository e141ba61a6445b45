// Package release_test holds the present code to the promises of each release: a program written against the release
// keeps working, and what the release stored still opens.
//
// Each directory of testdata was written by one release, and is never edited. The tests use only what a user has:
// commands, HTTP and SQL. The files named record_*_test.go write the directory of a new release.
package release_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/test/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

// directory is a part of testdata.
type directory string

func (d directory) path(name string) string { return filepath.Join(string(d), name) }

func (d directory) read(t testing.TB, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(d.path(name))
	require.NoError(t, err)
	return content
}

func decode[T any](t testing.TB, text []byte) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal(text, &value), "%.300s", text)
	return value
}

func encode(t testing.TB, value any) []byte {
	t.Helper()
	text, err := json.Marshal(value)
	require.NoError(t, err)
	return text
}

func eachRelease(t *testing.T, test func(*testing.T, directory)) {
	t.Helper()
	eachDirectory(t, "testdata/*/openapi.json", test)
}

func eachDatabase(t *testing.T, test func(*testing.T, directory)) {
	t.Helper()
	eachDirectory(t, "testdata/*/*/dump.sql", test)
}

// eachDirectory runs the test on every directory that holds such a file.
func eachDirectory(t *testing.T, pattern string, test func(*testing.T, directory)) {
	t.Helper()
	files, err := filepath.Glob(pattern)
	require.NoError(t, err)
	require.NotEmpty(t, files, pattern)
	for _, file := range files {
		dir := filepath.Dir(file)
		t.Run(dir[len("testdata/"):], func(t *testing.T) { test(t, directory(dir)) })
	}
}

// column runs a query for one column of text.
func column(r *rig.Rig, query string, args ...any) (values []string) {
	r.T.Helper()
	rows, err := r.DB.QueryContext(r.T.Context(), query, args...)
	require.NoError(r.T, err, query)
	defer rows.Close()
	for rows.Next() {
		var value string
		require.NoError(r.T, rows.Scan(&value))
		values = append(values, value)
	}
	require.NoError(r.T, rows.Err())
	return values
}
