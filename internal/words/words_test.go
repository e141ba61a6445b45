package words

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const quoted = `("(?:[^"\\]|\\.)*")`

var (
	templateCall     = regexp.MustCompile(`\.(?:T|Plural) `)
	templateSentence = regexp.MustCompile(`\.(?:T|Plural [^"]+` + quoted + `) ` + quoted)
	verb             = regexp.MustCompile(`%(?:\[(\d+)\])?([.\d]*[a-z])`)
)

// sentences returns what the sources say through T and Plural, with the file of each. Korean has no singular, so of a
// plural's two forms only the second is a key.
func sentences(t *testing.T) map[string]string {
	t.Helper()
	found, repository := map[string]string{}, os.DirFS("../..")
	require.NoError(t, fs.WalkDir(repository, ".", func(name string, _ fs.DirEntry, err error) error {
		extract := map[string]func(*testing.T, string, string) []string{".go": goSentences, ".html": templateSentences}[path.Ext(name)]
		speaks := strings.HasPrefix(name, "internal/words/") || strings.HasPrefix(name, "handlers/") || strings.HasPrefix(name, "cmd/")
		if err != nil || extract == nil || !speaks || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(repository, name)
		for _, literal := range extract(t, name, string(source)) {
			sentence, err := strconv.Unquote(literal)
			require.NoError(t, err, name)
			found[sentence] = name
		}
		return err
	}))
	return found
}

func goSentences(t *testing.T, name, source string) (literals []string) {
	file, err := parser.ParseFile(token.NewFileSet(), name, source, 0)
	require.NoError(t, err)
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		method, isMethod := call.Fun.(*ast.SelectorExpr)
		if !isMethod {
			continue
		}
		if at, says := map[string]int{"T": 0, "Plural": 2}[method.Sel.Name]; says && at < len(call.Args) {
			if literal, ok := call.Args[at].(*ast.BasicLit); ok {
				literals = append(literals, literal.Value)
			} else {
				assert.Equal(t, "internal/words/voice.go", name, "a sentence must be a literal, or it cannot be checked")
			}
		}
	}
	return literals
}

func templateSentences(t *testing.T, name, source string) (literals []string) {
	for _, match := range templateSentence.FindAllStringSubmatch(source, -1) {
		literals = append(literals, match[2])
	}
	assert.Len(t, literals, len(templateCall.FindAllString(source, -1)), "%s: a sentence must be a literal, or it cannot be checked", name)
	return literals
}

// verbs says how a sentence writes each of its arguments.
func verbs(sentence string) map[int]string {
	written, argument := map[int]string{}, 0
	for _, match := range verb.FindAllStringSubmatch(strings.ReplaceAll(sentence, "%%", ""), -1) {
		if argument++; match[1] != "" {
			argument, _ = strconv.Atoi(match[1])
		}
		written[argument] = match[2]
	}
	return written
}

func TestEverySentenceIsInKoreanWithTheSameArguments(t *testing.T) {
	said := sentences(t)
	var missing, unused []string
	for _, english := range slices.Sorted(maps.Keys(said)) {
		if translated, ok := korean[english]; ok {
			assert.Equal(t, verbs(english), verbs(translated), english)
		} else {
			missing = append(missing, said[english]+": "+strconv.Quote(english))
		}
	}
	for english := range korean {
		if said[english] == "" {
			unused = append(unused, strconv.Quote(english))
		}
	}
	if len(missing)+len(unused) > 0 {
		t.Errorf("missing in Korean:\n%s\nsaid nowhere:\n%s", strings.Join(missing, "\n"), strings.Join(unused, "\n"))
	}
}

func TestEveryTermThatPagesShowIsInKorean(t *testing.T) {
	constant := regexp.MustCompile(`(?m)^\t\w+ +(?:books\.)?(?:Action|Account|AdjustmentKind|AdvanceStatus|Class|ClosedBy|Origin|Outcome|Owner|Status|` +
		`Trigger|Refusal|ReviewKind|ReviewStatus|Role|RunResult|Stage|Why|WithdrawalState|WorkKind) += "(.+)"`)
	for _, folder := range []fs.FS{
		os.DirFS("../books"), os.DirFS("../books/payment"), os.DirFS("../books/debt"), os.DirFS("../books/recon"),
		os.DirFS("../books/cutover"), os.DirFS("../../adapters"),
	} {
		names, err := fs.Glob(folder, "*.go")
		require.NoError(t, err)
		require.NotEmpty(t, names)
		for _, name := range names {
			source, err := fs.ReadFile(folder, name)
			require.NoError(t, err)
			for _, match := range constant.FindAllStringSubmatch(string(source), -1) {
				assert.NotEmpty(t, koreanTerms[match[1]], "%s: %s", name, match[1])
			}
		}
	}
}
