package table

import (
	"io"
	"os"

	"github.com/tieout/tieout/adapters/table/budget"
)

// Sample is the top of a table, for a person who has to say which column is which.
type Sample struct {
	// Headers are the cells of the row that is likeliest to be the header.
	Headers []string
	// ReadAs has, for each header, the name of the column that it is read as, or nothing.
	ReadAs []string
	Rows   [][]string
}

// Preview returns the header and the first few rows, even of a table that lacks a required column.
func Preview(path string, columns []Column, options Options) (Sample, error) {
	wanted, err := wantColumns(columns, options.Columns)
	if err != nil {
		return Sample{}, err
	}
	file, err := os.Open(path)
	if err != nil {
		return Sample{}, err
	}
	defer file.Close()
	size, err := sizeOf(file)
	if err != nil {
		return Sample{}, err
	}
	work := budget.NewWork(size)
	grids, err := gridsOf(io.NewSectionReader(file, 0, size), work, options)
	if err != nil {
		return Sample{}, err
	}
	found, header, err := findHeader(grids, work, wanted)
	if header.named == 0 {
		return Sample{}, err
	}
	return (&Reader{size: size, grid: found, header: header}).sample()
}

func (r *Reader) sample() (Sample, error) {
	const mostRows, mostColumns = 5, 100
	width := min(r.header.named, mostColumns)
	sample := Sample{ReadAs: make([]string, width)}
	for _, cell := range r.header.cells[:width] {
		sample.Headers = append(sample.Headers, printable(cell))
	}
	for name, column := range r.header.columns {
		if column.index < width {
			sample.ReadAs[column.index] = name
		}
	}
	err := r.readBody(func(row line) bool {
		cells := make([]string, width)
		copy(cells, Row{line: row}.Cells())
		sample.Rows = append(sample.Rows, cells)
		return len(sample.Rows) < mostRows
	})
	if err != nil {
		return Sample{}, err
	}
	return sample, nil
}
