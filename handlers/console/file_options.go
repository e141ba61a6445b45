package console

import (
	"maps"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// fileForm is the fields that say what a file does not say itself. A form with several files has a prefix for each.
type fileForm struct {
	Prefix string
	recon.UploadChoices
}

type option struct{ Value, Label string }

// Encodings are those that the form offers.
func (f fileForm) Encodings() []option {
	return []option{{"utf-8", "UTF-8"}, {"cp949", "CP949 (EUC-KR)"}, {"utf-16le", "UTF-16"}, {"windows-1252", "Windows-1252"}}
}

// Choices has the values of each option that has only a few.
func (f fileForm) Choices() map[string][]string {
	return map[string][]string{"date_order": {"ymd", "dmy", "mdy"}, "decimal": {"point", "comma"}, "units": {"major", "minor"}}
}

// Words writes the status words as their field takes them.
func (f fileForm) Words() (lines string) {
	for _, word := range slices.Sorted(maps.Keys(f.Values)) {
		lines += word + "=" + f.Values[word] + "\n"
	}
	return lines
}

// FileForm is the fields of one of a form's files, as they were sent.
func (v *visit) FileForm(prefix string) fileForm {
	options, _ := v.fileOptions(prefix) // The handler has said what is wrong with them.
	return fileForm{Prefix: prefix, UploadChoices: choicesOf(options)}
}

func choicesOf(options statement.Options) recon.UploadChoices {
	return recon.UploadChoices{Encoding: options.Encoding, Columns: options.Columns, Values: options.Values}
}

// fileOptions reads a [fileForm]. Columns come as lines of one field, or each from a list of its own.
func (v *visit) fileOptions(prefix string) (statement.Options, error) {
	var check books.Checker
	typed := func(field string) string { return strings.TrimSpace(v.Typed(prefix + field)) }
	pairs := func(field string) map[string]string {
		read := map[string]string{}
		for _, line := range strings.FieldsFunc(strings.Join(v.r.Form[prefix+field], "\n"), func(r rune) bool { return r == '\n' || r == '\r' }) {
			name, value, found := strings.Cut(strings.TrimSpace(books.Printable(line)), "=")
			check.That(found || name == "", field, "%.40q has no equals sign", line)
			if found {
				read[strings.TrimSpace(name)] = strings.TrimSpace(value)
			}
		}
		return read
	}
	options := statement.Options{
		Options: table.Options{
			Encoding: typed("encoding"), Password: adapters.Secret(v.Typed(prefix + "password")), Sheet: v.Typed(prefix + "sheet"),
			DateOrder: typed("date_order"), Decimal: typed("decimal"), Timezone: typed("timezone"),
			Columns: pairs("columns"), Values: pairs("values"),
		},
		Currency: adapters.Currency(strings.ToUpper(strings.TrimSpace(v.Typed("currency")))), Units: typed("units"),
	}
	return options, check.Err()
}
