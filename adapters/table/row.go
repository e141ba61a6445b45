package table

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/tieout/tieout/internal/phrase"
)

// Row is one row below the header. It stays valid after the reader has moved on.
type Row struct {
	// Number is the row as the user's editor numbers it.
	Number int

	reader *Reader
	line   line
}

// cell is the place where a row meets a column. Its column is nil if the file has no such column.
type cell struct {
	*column
	text    string
	numeric bool
}

func (r Row) cell(name string) cell {
	if r.reader == nil {
		return cell{}
	}
	found := r.reader.header.columns[name]
	if found == nil {
		return cell{}
	}
	text := r.at(found.index)
	// Databases write 0000-00-00 where there is no date.
	if found.kind == Date && strings.HasPrefix(text, "0") && strings.Trim(text, "0-./: ") == "" {
		text = ""
	}
	return cell{column: found, text: text, numeric: r.line.isNumeric(found.index)}
}

func (r Row) at(index int) string {
	if index >= len(r.line.cells) {
		return ""
	}
	return clean(r.line.cells[index])
}

// Text returns a cell without the spaces around it, or "" if the file has no such column.
func (r Row) Text(column string) string { return r.cell(column).text }

// Cells returns all the cells from left to right, whatever their headers.
func (r Row) Cells() []string {
	cells := make([]string, len(r.line.cells))
	for index := range cells {
		cells[index] = r.at(index)
	}
	return cells
}

var (
	mangled    = regexp.MustCompile(`^(\d([.,]\d+)?[Ee][-+]\d\d+|\d([.,]\d+)?E\+\d|\d+\.0+|#[A-Z/0]+[!?]|#N/A|###+)$`)
	errMangled = phrase.New("is what a spreadsheet made of an id; export the file again with this column as text")
	errEmpty   = phrase.New("is empty")
)

// Identifier is like [Row.Text], but refuses an id that a spreadsheet has taken for a number and changed.
func (r Row) Identifier(column string) (string, error) {
	cell := r.cell(column)
	if cell.isMangled() {
		return "", r.refuse(column, errMangled)
	}
	return cell.text, nil
}

func (c cell) isMangled() bool {
	if c.numeric {
		// Excel puts zeros for the digits beyond those that it keeps.
		return strings.Contains(c.text, ".") || len(c.text) > excelDigits && strings.Trim(c.text[excelDigits:], "0") == ""
	}
	// Most ids are told by their first letter or their hyphen, which spares a million rows the regular expression.
	rest := strings.TrimLeft(c.text, "0123456789")
	return rest != "" && strings.IndexByte(".,Ee#", rest[0]) >= 0 && mangled.MatchString(c.text)
}

var totalLabel = regexp.MustCompile(`^((grand)?totals?(credits?|debits?|amounts?)?|sum|(총|입금|출금|거래)?(합계|총계)(총?건)?|계|총건)$`)

// IsTotalLabel reports whether a cell's letters call its row a total. "Total Energies" is a payee, and does not.
func IsTotalLabel(cell string) bool {
	return cell != "" && totalLabel.MatchString(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return r
		}
		return -1
	}, key(cell)))
}

// refuse words an error as row, column, value and cause.
func (r Row) refuse(column string, cause error) error {
	cell := r.cell(column)
	switch {
	case cell.column == nil:
		return phrase.New("row %d, %s: the file has no such column", r.Number, column)
	case cell.text == "":
		return phrase.New("row %d, %s: the cell %w", r.Number, cell.header, errEmpty)
	}
	return phrase.New("row %d, %s: %.60q %w", r.Number, cell.header, cell.text, cause)
}

// trim also drops the invisible padding of fixed-width exports and of text copied from a page.
func trim(text string) string {
	if text == "" || isVisibleASCII(text[0]) && isVisibleASCII(text[len(text)-1]) {
		return text
	}
	return strings.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || r == 0 || r == '\x1a' || r == '\u200b' || r == '\ufeff'
	})
}

func isVisibleASCII(b byte) bool { return b > ' ' && b < utf8.RuneSelf }

// clean gives a cell the same text whichever program saved it.
func clean(text string) string {
	text = trim(text)
	switch {
	case len(text) < 2:
	case text[0] == '\'' && startsFormula(text):
		text = text[1:]
	case len(text) > 2 && strings.HasPrefix(text, `="`) && strings.HasSuffix(text, `"`):
		// Exports write ="0012" to keep Excel from dropping the zeros.
		text = trim(text[2 : len(text)-1])
	}
	for index := range len(text) {
		if text[index] == 0 || text[index] >= utf8.RuneSelf {
			return norm.NFC.String(strings.ReplaceAll(strings.ReplaceAll(text, "\u00a0", " "), "\x00", " "))
		}
	}
	return text
}

func isDigits(text string) bool {
	for index := range len(text) {
		if text[index] < '0' || text[index] > '9' {
			return false
		}
	}
	return text != ""
}
