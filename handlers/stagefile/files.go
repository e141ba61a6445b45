// Package stagefile reads and writes the files by which tieout and an old collection batch are compared, stage by stage.
//
// The package is not part of the offered Go API, and may change in any release.
package stagefile

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/phrase"
)

const badRowsShown = 50

func isNumber(column string) bool { return !strings.HasSuffix(column, "_id") && column != "outcome" }

// Read reads the old batch's export of a stage. It reports every bad row, and returns no rows if there is one.
func Read(stage cutover.Stage, path string, options table.Options) ([]cutover.StageRow, error) {
	var columns []table.Column
	for _, name := range cutover.StageColumns[stage] {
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

	var rows []cutover.StageRow
	var bad []error
	for line, err := range reader.Rows() {
		var row cutover.StageRow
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

func readRow(stage cutover.Stage, line table.Row) (row cutover.StageRow, err error) {
	for _, column := range cutover.StageColumns[stage] {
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
		return nil, phrase.New("row %d, %w", line.Number, err)
	}
	return row, nil
}

// Write writes the old batch's input. A withdrawal also carries its reference, by which the old batch can take it once.
func Write(w io.Writer, stage cutover.Stage, rows []cutover.StageRow) error {
	header := slices.Clone(cutover.StageColumns[stage])
	if stage == cutover.WithdrawalsStage {
		header = append(header, "reference")
	}
	out := table.NewWriter(w)
	for _, row := range append([]cutover.StageRow{header}, rows...) {
		if err := out.Write(row...); err != nil {
			return err
		}
	}
	return out.Flush()
}
