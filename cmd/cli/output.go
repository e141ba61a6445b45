package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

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
	out := newColumns(in.stdout)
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
type columns struct{ *tabwriter.Writer }

func newColumns(w io.Writer) *columns { return &columns{tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)} }

func (c *columns) row(cells ...any) {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = books.Printable(fmt.Sprint(cell))
	}
	fmt.Fprintln(c, strings.Join(texts, "\t"))
}

func (c *columns) linef(format string, args ...any) { c.row(fmt.Sprintf(format, args...)) }
