package table

import (
	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

var errExcel95 = phrase.New("this workbook is from Excel 95 or earlier; %v", saveAsAdvice)

// binaryBook is an old binary workbook (.xls). Its stream has the records of the whole book, and then each sheet's.
type binaryBook struct {
	stream   []byte
	shared   sharedTexts
	sheets   sheetList
	from1904 bool
}

// binaryGrids offers the sheet that is chosen, or else each one that is not hidden.
func binaryGrids(stream []byte, work *budget.Work, chosen string) ([]grid, error) {
	const biff8 = 0x0600
	book := &binaryBook{stream: stream, sheets: sheetList{chosen: chosen}}
	work.Earn(int64(len(stream)))
	record := firstRecord(stream)
	if record.kind != biffBOF {
		return nil, damaged(phrase.New("it does not begin as a workbook does"))
	}
	if record.integer(2) != biff8 {
		return nil, errExcel95
	}
	for record.kind != biffEOF {
		record = firstRecord(record.rest)
		if err := book.read(&record); err != nil {
			return nil, err
		}
		if record.err != nil {
			return nil, damaged(record.err)
		}
	}
	return book.sheets.grids(book.from1904)
}

func (b *binaryBook) read(record *biffRecord) error {
	switch record.kind {
	case biffFilePass:
		return phrase.New("this old workbook (.xls) has a password, which opens only in xlsx; %v", saveAsAdvice)
	case biffDate1904:
		b.from1904 = record.integer(2) == 1
	case biffBoundSheet:
		const hiddenBits, worksheet = 0x03, 0
		start, state, kind, name := record.integer(4), record.integer(1), record.integer(1), record.text(1)
		if start > len(b.stream) {
			return damaged(phrase.New("the sheet %.40q is missing", name))
		}
		if kind == worksheet {
			return b.sheets.add(name, state&hiddenBits != 0, binarySheet{b, start}.read)
		}
	case biffSST:
		record.skip(4)
		for left := record.integer(4); left > 0 && record.err == nil; left-- {
			if err := b.shared.add(record.text(2)); err != nil {
				return err
			}
		}
	}
	return nil
}
