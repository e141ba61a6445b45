package words

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/printer"
	"go/token"
	"go/types"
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

	"github.com/tieout/tieout/internal/words/wordstest"
)

const quoted = `("(?:[^"\\]|\\.)*")`

var (
	templateCall     = regexp.MustCompile(`\.(?:T|Plural) `)
	templateSentence = regexp.MustCompile(`\.(?:T|Plural [^"]+` + quoted + `) ` + quoted)
	verb             = regexp.MustCompile(`%([.\d]*)(?:\[(\d+)\])?([a-z])`)
	word             = regexp.MustCompile(`[a-z]{2}|[A-Z]\t`)
)

// sentences returns what the sources say through T, Plural, phrases and refusals, with the file of each. Korean has no singular, so of a
// plural's two forms only the second is a key.
func sentences(t *testing.T) map[string]string {
	t.Helper()
	found, repository := map[string]string{}, os.DirFS("../..")
	require.NoError(t, fs.WalkDir(repository, ".", func(name string, _ fs.DirEntry, err error) error {
		extract := map[string]func(*testing.T, string, string) []string{".go": goSentences, ".html": templateSentences}[path.Ext(name)]
		speaks := !strings.HasPrefix(name, "test/") && !strings.HasPrefix(name, "bin/")
		if err != nil || extract == nil || !speaks || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(repository, name)
		for _, sentence := range extract(t, name, string(source)) {
			if word.MatchString(sentence) || korean[sentence] != "" {
				found[sentence] = name
			}
		}
		return err
	}))
	return found
}

// sentenceAt is, for each function that says a sentence, which of its arguments that is.
var sentenceAt = map[string]int{
	"T": 0, "Plural": 2, "phrase.New": 0, "Invalid": 1, "Conflict": 1, "That": 2, "Exceeded": 0, "problemf": 0,
	"linef": 0, "labelledf": 0,
}

func goSentences(t *testing.T, name, source string) (literals []string) {
	file, err := parser.ParseFile(token.NewFileSet(), name, source, 0)
	require.NoError(t, err)
	for node := range ast.Preorder(file) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall {
			continue
		}
		called := types.ExprString(call.Fun)
		if called != "phrase.New" {
			called = called[strings.LastIndex(called, ".")+1:]
		}
		at, says := sentenceAt[called]
		if !says || at >= len(call.Args) {
			continue
		}
		sentence, err := types.Eval(token.NewFileSet(), nil, token.NoPos, printed(t, call.Args[at]))
		if err == nil {
			literals = append(literals, constant.StringVal(sentence.Value))
		} else {
			// Only a function that passes its own arguments on may have no literal.
			assert.True(t, call.Ellipsis.IsValid(), "%s: a sentence must be a literal, or it cannot be checked: %s", name, printed(t, call))
		}
	}
	return literals
}

func printed(t *testing.T, node ast.Node) string {
	var text strings.Builder
	require.NoError(t, printer.Fprint(&text, token.NewFileSet(), node))
	return text.String()
}

func templateSentences(t *testing.T, name, source string) (literals []string) {
	for _, match := range templateSentence.FindAllStringSubmatch(source, -1) {
		sentence, err := strconv.Unquote(match[2])
		require.NoError(t, err, name)
		literals = append(literals, sentence)
	}
	assert.Len(t, literals, len(templateCall.FindAllString(source, -1)), "%s: a sentence must be a literal, or it cannot be checked", name)
	return literals
}

// verbs says how a sentence writes each of its arguments.
func verbs(sentence string) map[int]string {
	written, argument := map[int]string{}, 0
	for _, match := range verb.FindAllStringSubmatch(strings.ReplaceAll(sentence, "%%", ""), -1) {
		if argument++; match[2] != "" {
			argument, _ = strconv.Atoi(match[2])
		}
		written[argument] = match[1] + match[3]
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

func TestNoTranslationKeepsAnEnglishWord(t *testing.T) {
	for _, translated := range merged(korean, koreanTerms) {
		// A number keeps its place, since its unit may follow it at once, as in 128MiB.
		filled := verb.ReplaceAllStringFunc(translated, func(written string) string {
			if strings.HasSuffix(written, "d") {
				return "1"
			}
			return " "
		})
		assert.Empty(t, wordstest.Untranslated(filled), translated)
	}
}

func TestEveryTermThatPagesShowIsInKorean(t *testing.T) {
	declared := regexp.MustCompile(`(?m)^\t\w+ +(?:books\.)?(?:Action|Account|AdjustmentKind|AdvanceStatus|Class|ClosedBy|Origin|Outcome|Owner|Status|` +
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
			for _, match := range declared.FindAllStringSubmatch(string(source), -1) {
				assert.NotEmpty(t, koreanTerms[match[1]], "%s: %s", name, match[1])
			}
		}
	}
}
