package e2e_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/tieout/tieout/"

var repository = os.DirFS("../..")

// layers are in the order in which imports may point. A package belongs to the longest prefix that it has.
var layers = []string{
	"test", "examples", "cmd/tieout", "cmd/cli", "cmd/internal", "handlers", "handlers/work",
	"store/stores", "store/", "store", "tasks", "internal/words", "internal/books/", "internal/books", "internal/sheet", "internal/sim", "internal/local", "internal/clock", "adapters/", "adapters",
	"internal/phrase",
}

func layerOf(dir string) int {
	layer := -1
	for i, prefix := range layers {
		if strings.HasPrefix(dir, prefix) && (layer < 0 || len(prefix) > len(layers[layer])) {
			layer = i
		}
	}
	return layer
}

// eachSourceFile visits the Go files that are not tests.
func eachSourceFile(t *testing.T, visit func(name, source string)) {
	t.Helper()
	visited := 0
	require.NoError(t, fs.WalkDir(repository, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(repository, name)
		visit(name, string(source))
		visited++
		return err
	}))
	require.Greater(t, visited, 50)
}

func TestImportsFollowTheDesignsOrder(t *testing.T) {
	eachSourceFile(t, func(name, source string) {
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		require.NoError(t, err)
		from := path.Dir(name)
		require.GreaterOrEqual(t, layerOf(from), 0, "%s is in no layer", name)
		within := func(prefixes ...string) bool {
			return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(from, prefix) })
		}
		for _, imported := range file.Imports {
			target := strings.Trim(imported.Path.Value, `"`)
			to, ours := strings.CutPrefix(target, module)
			for rule, broken := range map[string]bool{
				"imports point down":               ours && layerOf(to) < layerOf(from),
				"handlers do not import another":   ours && within("handlers") && strings.HasPrefix(to, "handlers") && to != "handlers/work",
				"stores do not import another":     ours && within("store/") && !within("store/stores") && strings.HasPrefix(to, "store/"),
				"only the root of adapters":        ours && within("store", "internal/books") && strings.HasPrefix(to, "adapters/"),
				"simulators know no adapter":       ours && within("internal/sim") && strings.HasPrefix(to, "adapters/"),
				"only the store knows GORM":        !within("store") && strings.HasPrefix(target, "gorm.io"),
				"the store knows no HTTP or Redis": within("store") && (target == "net/http" || strings.Contains(target, "redis")),
				"the rules do no I/O":              within("internal/books") && slices.Contains([]string{"os", "net", "net/http", "database/sql"}, target),
			} {
				assert.False(t, broken, "%s imports %s, but %s", name, target, rule)
			}
		}
	})
}

func TestSharedCodeNamesNoProvider(t *testing.T) {
	provider := regexp.MustCompile(`(?i)\b(toss|portone|nicepay|stripe|kakao ?pay|kftc|open ?banking)`)
	shared := regexp.MustCompile(`^(handlers/|store/|tasks/|internal/(books|words)/|cmd/cli/|adapters/[^/]*$)`)
	eachSourceFile(t, func(name, source string) {
		// The list of built-in providers is the one line of wiring that each has.
		if shared.MatchString(name) && name != "cmd/cli/main.go" {
			assert.Empty(t, provider.FindString(source), name)
		}
	})
}
