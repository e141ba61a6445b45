package table

import (
	"strings"

	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

// sheetList gathers a workbook's sheets, and offers the one that is chosen, or else each one that is not hidden.
type sheetList struct {
	chosen  string
	names   []string
	offered []grid
}

func (s *sheetList) add(name string, hidden bool, read func(*budget.Work, func(line) bool) error) error {
	if len(name) > budget.ValueBytes {
		return budget.Exceeded("a sheet's name is longer than the limit of %d bytes", budget.ValueBytes)
	}
	if len(s.names) == budget.Sheets {
		return budget.Exceeded("the workbook has more than the limit of %d sheets; save the one to read by itself",
			budget.Sheets)
	}
	s.names = append(s.names, name)
	if s.chosen == "" && !hidden || strings.EqualFold(name, s.chosen) {
		s.offered = append(s.offered, grid{read: read, sheet: name, addressed: true})
	}
	return nil
}

func (s *sheetList) grids(from1904 bool) ([]grid, error) {
	if len(s.offered) == 0 {
		return nil, phrase.New("--sheet must name one of the workbook's sheets: %.40q", s.names)
	}
	for index := range s.offered {
		s.offered[index].from1904 = from1904
	}
	return s.offered, nil
}

// charge holds a sheet's row to the budget. A shared text counts each time that it is used.
func (l line) charge(work *budget.Work) error {
	size := l.size()
	if size > budget.TextBytes {
		return budget.Exceeded("row %d is longer than the limit of %d MiB", l.number, budget.TextBytes>>20)
	}
	if err := work.AddRow(l.gaps); err != nil {
		return phrase.New("row %d: %w", l.number, err)
	}
	if err := work.Spend(int64(size - l.gaps)); err != nil {
		return damaged(err)
	}
	return nil
}
