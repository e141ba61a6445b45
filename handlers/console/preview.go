package console

import (
	"slices"

	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/adapters/table"
)

// uploadForm is how a source's next file will be read, with the top of the last one if that was not stored.
type uploadForm struct {
	fileForm
	Sample table.Sample
}

// columnChoice is a list from which to choose the file's header for one of tieout's columns.
type columnChoice struct {
	Name    string
	Headers []string
	// Chosen counts if IsChosen. It is empty for a column that is not to be read.
	Chosen   string
	IsChosen bool
}

// Lists has all columns beside a sample, and otherwise those that are mapped.
func (f uploadForm) Lists() (lists []columnChoice) {
	headers := slices.DeleteFunc(slices.Clone(f.Sample.Headers), func(header string) bool { return header == "" })
	for _, name := range statement.ColumnNames() {
		chosen, isChosen := f.Columns[name]
		if isChosen || len(headers) > 0 {
			lists = append(lists, columnChoice{Name: name, Headers: including(headers, chosen), Chosen: chosen, IsChosen: isChosen})
		}
	}
	return lists
}

// IsSet reports whether anything is chosen, which the operator must then see.
func (f uploadForm) IsSet() bool { return f.Encoding != "" || len(f.Columns)+len(f.Values) > 0 }
