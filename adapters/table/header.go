package table

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

// ErrNoHeader is the error of a file that has none of the columns, where none is required.
var ErrNoHeader = phrase.New("no row names a known column")

// wanted is a column with the keys of the headers that can stand for it, best first.
type wanted struct {
	Column
	keys []string
	// mapped is the header that the options give it.
	mapped string
}

// header is a row read as the names of columns.
type header struct {
	line
	title   []line
	columns map[string]*column
	// taken marks the cells that are among the columns, and unused names the others.
	taken  []bool
	unused []string
	// named is the number of cells up to the last one that has a name.
	named    int
	missing  []wanted
	repeated string
}

// column is a wanted column where the file has it, with what its cells show of their spelling.
type column struct {
	index  int
	header string
	kind   Kind
	// utc says that the header names the zone, as created_utc does.
	utc bool

	pointDecimals, commaDecimals int
	// timedSerials says that some date number has a time, so that a whole one means midnight.
	timedSerials bool
	// sixDigitClocks says that times are HHMMSS, so that shorter ones have lost their leading zeros.
	sixDigitClocks bool
}

// key reduces a header to its letters and digits. What stands in brackets stays: 잔액(외화) is not 잔액(원).
func key(header string) string {
	return strings.Map(func(r rune) rune {
		// Korean keyboards offer the old vowel ㆍ in place of a middle dot.
		if unicode.IsLetter(r) && r != '\u119e' || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(header))
}

// printable makes a header fit for a message: on one line, and without control codes.
func printable(header string) string {
	return strings.Join(strings.FieldsFunc(clean(header), func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
}

// wantColumns puts the mapped columns first, so that no alias takes a header that the user gave to another column.
func wantColumns(columns []Column, mapping map[string]string) ([]wanted, error) {
	var mapped, others []wanted
	var names []string
	for _, column := range columns {
		names = append(names, column.Name)
		header, isMapped := mapping[column.Name]
		switch {
		case !isMapped:
			keys := []string{key(column.Name)}
			for _, alias := range column.Aliases {
				keys = append(keys, key(alias))
			}
			others = append(others, wanted{Column: column, keys: keys})
		case header != "":
			column.Required = true
			mapped = append(mapped, wanted{Column: column, keys: []string{headerKey(header)}, mapped: header})
		case column.Required:
			return nil, phrase.New("--column %s= needs a header, since that column is required", column.Name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(mapping)) {
		if !slices.Contains(names, name) {
			return nil, phrase.New("--column: %q is not one of %s", name, strings.Join(names, ", "))
		}
	}
	return append(mapped, others...), nil
}

// headerKey keeps a header that is all punctuation, such as +/-, so that it can still be mapped.
func headerKey(header string) string { return cmp.Or(key(header), trim(header)) }

func readHeader(row line, columns []wanted) header {
	found := header{line: row, columns: map[string]*column{}}
	places := map[string][]int{}
	for index, cell := range row.cells {
		if name := headerKey(cell); name != "" {
			places[name] = append(places[name], index)
			found.named = index + 1
		}
	}
	found.taken = make([]bool, len(row.cells))
	for _, want := range columns {
		best := slices.IndexFunc(want.keys, func(name string) bool { return places[name] != nil })
		if best < 0 {
			if want.Required {
				found.missing = append(found.missing, want)
			}
			continue
		}
		name := want.keys[best]
		index := places[name][0]
		text := printable(row.cells[index])
		if len(places[name]) > 1 {
			found.repeated = text
		}
		found.columns[want.Name] = &column{index: index, header: text, kind: want.Kind, utc: strings.HasSuffix(name, "utc")}
		found.taken[index] = true
		delete(places, name)
	}
	listed := map[string]bool{"": true}
	for index, cell := range row.cells {
		if name := printable(cell); !found.taken[index] && !listed[name] {
			found.unused, listed[name] = append(found.unused, name), true
		}
	}
	return found
}

func (h header) isComplete() bool { return len(h.columns) > 0 && len(h.missing) == 0 }

// isCertain ends the search, or else a fuller header further down would turn this one's rows into a title.
// A title row that pairs labels with values has digits.
func (h header) isCertain() bool {
	const enough = 3
	return h.isComplete() && len(h.columns) >= enough && !strings.ContainsAny(strings.Join(h.cells, ""), "0123456789")
}

// beats prefers the fuller header, since a title row can hold one of the names too.
func (h header) beats(other header) bool {
	switch {
	case h.isComplete() != other.isComplete():
		return h.isComplete()
	case len(h.columns) != len(other.columns):
		return len(h.columns) > len(other.columns)
	}
	return !h.isComplete() && h.named > other.named
}

// bestHeader returns the likeliest header among a grid's first rows, and the error that cut the search short.
func bestHeader(candidate grid, work *budget.Work, columns []wanted) (header, error) {
	var best header
	var above []line
	size := 0
	err := candidate.read(work, func(row line) bool {
		if row.isEmpty() {
			return true
		}
		size += row.size()
		if size > budget.TitleBytes {
			return false
		}
		if !row.aside {
			if found := readHeader(row, columns); found.beats(best) {
				best, best.title = found, above
			}
		}
		above = append(above, row)
		return len(above) <= budget.TitleRows && !best.isCertain()
	})
	// A sheet of long notes must not keep the other sheets from being read.
	if size > budget.TitleBytes && !best.isComplete() && !candidate.addressed {
		return best, budget.Exceeded("there is no header within the limit of the first %d KiB", budget.TitleBytes>>10)
	}
	return best, err
}

func findHeader(grids []grid, work *budget.Work, columns []wanted) (grid, header, error) {
	var chosen grid
	var best header
	var failure error
	var sheets []string
	for index, candidate := range grids {
		found, err := bestHeader(candidate, work, columns)
		if err != nil && candidate.addressed {
			return grid{}, header{}, err
		}
		// One name alone, such as Date, is also found on a sheet of notes.
		if found.isComplete() && candidate.addressed && len(found.columns) >= min(len(columns), 2) {
			sheets = append(sheets, candidate.sheet)
		}
		if index == 0 || found.beats(best) {
			chosen, best, failure = candidate, found, err
		}
	}
	switch {
	case failure != nil:
	case len(sheets) > 1:
		failure = phrase.New("the sheets %.40q all have such a table; choose one with --sheet", sheets)
	case !best.isComplete():
		failure = best.incomplete()
	case best.repeated != "":
		failure = phrase.New("row %d has two columns named %q; rename the one that is not meant", best.number, best.repeated)
	}
	return chosen, best, failure
}

func (h header) incomplete() error {
	const mostShown = 20
	if h.named == 0 {
		return phrase.New("the file has no rows")
	}
	if strings.Count(h.cells[0], "\x00") > 1 {
		return phrase.New("the file is not UTF-8 text; if it is text at all, try --encoding utf-16le")
	}
	seen := phrase.New("row %d has %.40q", h.number, Row{line: h.line}.Cells()[:min(h.named, mostShown)])
	if len(h.missing) == 0 {
		return phrase.New("%w (%s); say which is which with --column name=Header", ErrNoHeader, seen)
	}
	if first := h.missing[0]; first.mapped != "" {
		return phrase.New("--column %s: no column is named %q (%s)", first.Name, first.mapped, seen)
	}
	var names []string
	for _, want := range h.missing {
		names = append(names, want.Name)
	}
	return phrase.New("no column for %s (%s); name its header with --column %s=Header",
		strings.Join(names, ", "), seen, names[0])
}
