package statement

import (
	"os"

	"github.com/tieout/tieout/adapters/table"
)

// ColumnNames lists the columns that Options.Columns can map.
func ColumnNames() (names []string) {
	for _, column := range columns {
		names = append(names, column.Name)
	}
	return names
}

// Preview returns the top of a statement that is a table. For camt and MT940, which have no columns, it is empty.
func Preview(path string, options Options) (table.Sample, error) {
	if err := options.Validate(); err != nil {
		return table.Sample{}, err
	}
	if _, err := sizeOf(path); err != nil {
		return table.Sample{}, err
	}
	file, err := os.Open(path)
	if err != nil {
		return table.Sample{}, err
	}
	defer file.Close()
	_, head, err := textOf(file, options)
	if err != nil || camtRoot.Match(head) || mt940Start.Match(head) {
		return table.Sample{}, err
	}
	return table.Preview(path, allColumns(), options.Options)
}
