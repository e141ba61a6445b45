package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/tieout/tieout/internal/books"
)

// jsonFlag is for commands that report.
type jsonFlag struct {
	JSON bool `help:"Print JSON."`
}

// report prints the value as JSON if that was asked for, and otherwise has text write it for people.
func (f jsonFlag) report(in *invocation, value any, text func(out *columns)) error {
	if f.JSON {
		return writeJSON(in.stdout, value)
	}
	out := in.columns()
	text(out)
	return out.Flush()
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// items is a list in JSON, shaped as the API shapes it.
type items[T any] struct {
	Items []T `json:"items"`
}

// columns lines up cells for a terminal, and keeps users' text from steering it.
type columns struct {
	voice
	stdout io.Writer
	table  *tabwriter.Writer
	lined  strings.Builder
}

func (in *invocation) columns() *columns {
	c := &columns{voice: in.voice, stdout: in.stdout}
	c.table = tabwriter.NewWriter(&c.lined, 0, 0, 2, ' ', 0)
	return c
}

func (c *columns) row(cells ...any) {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = books.Printable(fmt.Sprint(cell))
	}
	c.write(strings.Join(texts, "\t"))
}

// header takes the columns' names with tabs between them, so that they are translated together.
func (c *columns) header(names string) { c.write(names) }

func (c *columns) linef(format string, args ...any) { c.row(c.T(format, args...)) }

// labelledf takes a label, a tab and a sentence.
func (c *columns) labelledf(format string, args ...any) {
	label, sentence, _ := strings.Cut(c.T(format, args...), "\t")
	c.row(label, sentence)
}

func (c *columns) write(line string) {
	if c.isKorean() {
		line = withFillers(line)
	}
	fmt.Fprintln(c.table, line)
}

// Flush prints what has been lined up.
func (c *columns) Flush() error {
	if err := c.table.Flush(); err != nil {
		return err
	}
	_, err := io.WriteString(c.stdout, strings.ReplaceAll(c.lined.String(), filler, ""))
	return err
}

// filler stands for the second half of a wide character while cells are lined up, since tabwriter counts characters.
const filler = "\x00"

func withFillers(line string) string {
	var filled strings.Builder
	// macOS spells the syllables of a file's name letter by letter.
	for _, r := range norm.NFC.String(line) {
		filled.WriteRune(r)
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			filled.WriteString(filler)
		}
	}
	return filled.String()
}
