package words

import (
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"strings"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

// Say words an error. Refusals and phrases are translated. Any other error, such as a server's, is said as it is.
func (v Voice) Say(err error) string {
	switch said := err.(type) { //nolint:errorlint // Only the outermost error is worded here. It words those inside it.
	case *phrase.Phrase:
		format := strings.ReplaceAll(v.translate(said.Format), "%w", "%v")
		if v.OnPage {
			format = v.withLabels(format)
		}
		return fmt.Sprintf(format, v.values(said.Args)...)
	case books.InvalidError:
		var causes []string
		for _, field := range said {
			causes = append(causes, v.refusal(field))
		}
		return strings.Join(causes, "; ")
	case *fs.PathError:
		if v.Language == Korean && errors.Is(said, fs.ErrNotExist) {
			return v.T("there is no such file or folder: %s", v.Verbatim(said.Path))
		}
	case books.ConflictError:
		return v.refusal(said.FieldError)
	case interface{ Unwrap() []error }:
		if joined := said.Unwrap(); errors.Join(joined...).Error() == err.Error() {
			var lines []string
			for _, part := range joined {
				lines = append(lines, v.Say(part))
			}
			return strings.Join(lines, "\n")
		}
	}
	// A wrapper that only puts a name before its cause keeps that name.
	if cause := errors.Unwrap(err); cause != nil && strings.HasSuffix(err.Error(), cause.Error()) {
		return strings.TrimSuffix(err.Error(), cause.Error()) + v.Say(cause)
	}
	return err.Error()
}

// values words those of a phrase's values that are tieout's own: phrases, causes, and terms such as a status.
func (v Voice) values(args []any) []any {
	worded := make([]any, len(args))
	for i, arg := range args {
		worded[i] = arg
		switch value := arg.(type) {
		case error:
			worded[i] = v.Say(value)
		case books.Cause:
			worded[i] = v.Cause(value)
		case string:
		default:
			if term := reflect.ValueOf(arg); term.Kind() == reflect.String && v.Language == Korean && koreanTerms[term.String()] != "" {
				worded[i] = v.Word(term.String())
			}
		}
	}
	return worded
}

// refusal names a field as its reader knows it: by its label on a page, and by its name on the command line.
func (v Voice) refusal(field books.FieldError) string {
	name := v.Verbatim(field.Field)
	if v.OnPage {
		name = v.Label(field.Field)
	}
	return strings.TrimPrefix(name+": "+v.Say(field.Cause), ": ")
}
