// Package cutover reads and writes the files by which tieout and an old collection batch are compared, stage by stage.
//
// The package is not part of the offered Go API, and may change in any release.
package cutover

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/books"
)

const badRowsShown = 50

func isNumber(column string) bool { return !strings.HasSuffix(column, "_id") && column != "outcome" }

// Read reads the old batch's export of a stage. It reports every bad row, and returns no rows if there is one.
func Read(stage books.Stage, path string, options table.Options) ([]books.StageRow, error) {
	var columns []table.Column
	for _, name := range books.StageColumns[stage] {
		column := table.Column{Name: name, Required: true}
		if isNumber(name) {
			column.Kind = table.Number
		}
		columns = append(columns, column)
	}
	reader, err := table.Open(path, columns, options)
	if err != nil {
		return nil, err
	}
	defer reader.Close()

	var rows []books.StageRow
	var bad []error
	for line, err := range reader.Rows() {
		var row books.StageRow
		if err == nil {
			row, err = readRow(stage, line)
		}
		if rows = append(rows, row); err != nil && len(bad) < badRowsShown {
			bad = append(bad, err)
		}
	}
	if len(bad) > 0 {
		return nil, errors.Join(bad...)
	}
	return rows, nil
}

func readRow(stage books.Stage, line table.Row) (row books.StageRow, err error) {
	for _, column := range books.StageColumns[stage] {
		cell := strings.ToLower(line.Text(column))
		if isNumber(column) {
			var number int64
			number, err = line.Integer(column)
			cell = strconv.FormatInt(number, 10)
		} else if column != "outcome" {
			cell, err = line.Identifier(column)
		}
		if row = append(row, cell); err != nil {
			return nil, err
		}
	}
	if err := row.Check(stage); err != nil {
		return nil, fmt.Errorf("row %d, %w", line.Number, err)
	}
	return row, nil
}

// Write writes the old batch's input. A withdrawal also carries its reference, by which the old batch can take it once.
func Write(w io.Writer, stage books.Stage, rows []books.StageRow) error {
	header := slices.Clone(books.StageColumns[stage])
	if stage == books.WithdrawalsStage {
		header = append(header, "reference")
	}
	out := table.NewWriter(w)
	for _, row := range append([]books.StageRow{header}, rows...) {
		if err := out.Write(row...); err != nil {
			return err
		}
	}
	return out.Flush()
}
