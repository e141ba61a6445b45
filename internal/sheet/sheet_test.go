package sheet

import (
	"bytes"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
)

func written(t *testing.T, fill func(*Book) error) *excelize.File {
	t.Helper()
	var out bytes.Buffer
	require.NoError(t, Write(&out, fill))
	file, err := excelize.OpenReader(&out)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, file.Close()) })
	return file
}

func TestTextStaysTextAndAmountsAreNumbersInMajorUnits(t *testing.T) {
	const text, number = excelize.CellTypeInlineString, excelize.CellTypeUnset
	for _, c := range []struct {
		cell  Cell
		shown string
		kind  excelize.CellType
	}{
		{Text("주문 <1> & 환불"), "주문 <1> & 환불", text},
		{Text("00123456789012345678"), "00123456789012345678", text},
		{Text("=SUM(A1:A9)"), "=SUM(A1:A9)", text},
		{Text("order_x0041_"), "order_x0041_", text},
		{Amount(-123456, "USD"), "-1,234.56", number},
		{Amount(1500, "KRW"), "1,500", number},
		{Amount(1005, "KWD"), "1.005", number},
		{Amount(1_000_000_000_000_001, "KRW"), "1000000000000001", text},
		{Time(time.Date(2026, 3, 2, 0, 30, 0, 0, time.FixedZone("KST", 9*3600))), "2026-03-02 00:30:00", number},
	} {
		file := written(t, func(book *Book) error {
			book.Sheet("합계", Wide("값"))
			return book.Row(c.cell)
		})
		shown, err := file.GetCellValue("합계", "A2")
		require.NoError(t, err)
		assert.Equal(t, c.shown, shown)
		kind, err := file.GetCellType("합계", "A2")
		require.NoError(t, err)
		assert.Equal(t, c.kind, kind, c.shown)
		formula, err := file.GetCellFormula("합계", "A2")
		require.NoError(t, err)
		assert.Empty(t, formula)
	}
}

func TestRowsThatASheetHasNoRoomForGoOnInAnother(t *testing.T) {
	file := written(t, func(book *Book) error {
		book.mostRows = 2
		book.Sheet("Rows", Narrow("n"))
		if err := book.Row(Count(1)); err != nil {
			return err
		}
		return book.Row(Count(2))
	})
	require.Equal(t, []string{"Rows", "Rows 2"}, file.GetSheetList())
	rows, err := file.GetRows("Rows 2")
	require.NoError(t, err)
	assert.Equal(t, [][]string{{"n"}, {"2"}}, rows)
}

func TestNothingIsWrittenOfAWorkbookThatBreaksOff(t *testing.T) {
	var out bytes.Buffer
	require.Error(t, Write(&out, func(book *Book) error {
		book.Sheet("Rows", Narrow("n"))
		return errors.New("the database went away")
	}))
	assert.Zero(t, out.Len())
}
