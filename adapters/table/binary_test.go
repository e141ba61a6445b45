package table_test

import (
	"encoding/binary"
	"math"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters/table"
)

// fields lays values end to end, as a binary workbook has them. An int takes two bytes.
func fields(values ...any) string {
	var bytes []byte
	for _, value := range values {
		switch value := value.(type) {
		case string:
			bytes = append(bytes, value...)
		case int:
			bytes = binary.LittleEndian.AppendUint16(bytes, uint16(value))
		default:
			bytes, _ = binary.Append(bytes, binary.LittleEndian, value)
		}
	}
	return string(bytes)
}

func biff(kind int, values ...any) string {
	return fields(kind, len(fields(values...)), fields(values...))
}

func wide(text string) []uint16 { return utf16.Encode([]rune(text)) }

func wideText(text string) string { return fields(len(wide(text)), "\x01", wide(text)) }

func label(row, column int, text string) string { return biff(0x204, row, column, 0, wideText(text)) }

var beginSheet, endOfRecords = biff(0x809, 0x600, 0x10), biff(0x0A)

// workbookStream has the book's own records, and then the sheets, which are named a, b and so on.
func workbookStream(records string, sheets ...string) string {
	const entry = 13
	head := biff(0x809, 0x600, 5)
	var body string
	start := len(head) + entry*len(sheets) + len(records) + len(endOfRecords)
	for index, sheet := range sheets {
		head += biff(0x85, uint32(start+len(body)), 0, "\x01\x00", uint8('a'+index))
		body += beginSheet + sheet + endOfRecords
	}
	return head + records + endOfRecords + body
}

// compoundFile has a header, a sector of links between sectors, a directory, and then its one stream.
func compoundFile(name, stream string) string {
	const sector, none, endOfChain = 4096, uint32(math.MaxUint32), uint32(math.MaxUint32 - 1)
	pad := func(text string, size int) string { return text + strings.Repeat("\x00", size-len(text)) }
	sectors := len(stream)/sector + 1
	links := []any{endOfChain, endOfChain}
	for index := 1; index < sectors; index++ {
		links = append(links, uint32(index+2))
	}
	entry := func(name string, kind uint8, child, start uint32, size int) string {
		return pad(fields(wide(name)), 64) + pad(fields(2*len(name)+2, kind, "\x00", none, none, child), 52) + fields(start, uint64(size))
	}
	header := pad("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", 26) + pad(fields(4, 0xFFFE, 12), 18) + fields(uint32(1), uint32(1))
	return pad(header, sector) + pad(fields(append(links, endOfChain)...), sector) +
		pad(entry("Root Entry", 5, 1, endOfChain, 0)+entry(name, 2, none, 2, sectors*sector), sector) + pad(stream, sectors*sector)
}

func binaryBook(records string, sheets ...string) string {
	return compoundFile("Workbook", workbookStream(records, sheets...))
}

var (
	// The first text has runs of formats and a phonetic guide. The second begins with one byte to a character, and goes
	// on with two in the next record.
	sharedTexts = biff(0xFC, uint32(3), uint32(3), 3, "\x0D", 1, uint32(3), wide("판매자"), "run!", "abc", 6, "\x00Due") +
		biff(0x3C, "\x01", wide(" on"), wideText("판매-2"))
	advancesSheet = label(0, 0, "Advances") +
		biff(0xFD, 2, 1, 0, uint32(0)) + label(2, 2, "금액") + biff(0xFD, 2, 3, 0, uint32(1)) + label(2, 4, "Note") +
		// These rows and their cells are out of order, and a chart with a cell of its own lies between them.
		label(5, 4, "a b") + biff(0xFD, 5, 1, 0, uint32(2)) + biff(0x203, 5, 2, 0, -1500.0) + label(5, 3, "2026.03.14") +
		beginSheet + biff(0x203, 5, 2, 0, 9.0) + endOfRecords +
		label(3, 1, "s-1") + biff(0xBD, 3, 2, 0, uint32(48000<<2|2), 0, uint32(46083<<2|2), 3)
)

func TestBinaryWorkbookGivesTheSameRowsAsAnyOtherTable(t *testing.T) {
	advances, err := readAdvances(t, binaryBook(sharedTexts, label(0, 0, "Notes"), advancesSheet), table.Options{})
	require.NoError(t, err)
	assert.Equal(t, twoAdvances, advances)

	twice := binaryBook(sharedTexts, advancesSheet, advancesSheet)
	_, err = readAdvances(t, twice, table.Options{})
	require.ErrorContains(t, err, `the sheets ["a" "b"] all have such a table`)
	_, err = readAdvances(t, twice, table.Options{Sheet: "B"})
	require.NoError(t, err)
	_, err = readAdvances(t, strings.Replace(twice, "\x00\x00\x01\x00b", "\x01\x00\x01\x00b", 1), table.Options{})
	require.NoError(t, err, "a hidden sheet is not offered")
}

func binaryCell(t *testing.T, records, cell string) table.Row {
	t.Helper()
	return rowsOf(t, open(t, binaryBook(records, label(0, 0, "value")+cell), []table.Column{{Name: "value"}}, table.Options{}))[0]
}

func TestBinaryCellsAreWhatWasTyped(t *testing.T) {
	formula := func(result any) string { return biff(0x06, 1, 0, 0, result, "options") }
	const textResult = "\x00\x00\x00\x00\x00\x00\xFF\xFF"
	for cell, want := range map[string]string{
		biff(0x27E, 1, 0, 0, int32(-1500<<2|2)):                         "-1500",
		biff(0x27E, 1, 0, 0, uint32(1234<<2|3)):                         "12.34",
		biff(0x27E, 1, 0, 0, uint32(math.Float64bits(1.5)>>32)):         "1.5",
		biff(0x27E, 1, 0, 0, uint32(math.Float64bits(110)>>32|1)):       "1.1",
		biff(0x203, 1, 0, 0, math.Nextafter(0.3, 1)):                    "0.3",
		biff(0x205, 1, 0, 0, "\x01\x00"):                                "TRUE",
		biff(0x205, 1, 0, 0, "\x07\x01"):                                "#ERROR!",
		formula(48000.0):                                                "48000",
		formula("\x02\x00\x07\x00\x00\x00\xFF\xFF"):                     "#ERROR!",
		formula(textResult) + biff(0x4BC) + biff(0x207, wideText("😀합")): "😀합",
		formula(textResult):                                             "#UNCALCULATED!",
		biff(0x204, 1, 0, 0, 4, "\x00caf\xE9"):                          "café",
	} {
		assert.Equal(t, want, binaryCell(t, "", cell).Text("value"))
	}
	day, err := binaryCell(t, biff(0x22, 1), biff(0x203, 1, 0, 0, 44621.0)).Day("value")
	require.NoError(t, err)
	assert.Equal(t, "2026-03-02", day)
	_, err = binaryCell(t, "", biff(0x203, 1, 0, 0, 1234567890123456789.0)).Identifier("value")
	require.ErrorContains(t, err, "what a spreadsheet made of an id")
}

func TestBinaryWorkbookThatIsDamagedOrNotReadSaysWhy(t *testing.T) {
	header := label(0, 0, "value")
	whole := workbookStream("", header+label(1, 0, "1"))
	longText := biff(0xFC, uint32(1), uint32(1), 60000, "\x00", strings.Repeat("x", 60000))
	var wideRows strings.Builder
	for cell := range 4000 {
		wideRows.WriteString(biff(0xFD, 1+cell/10, cell%10, 0, uint32(0)))
	}
	for _, file := range []struct{ name, content, message string }{
		{"no end of the sheet", compoundFile("Workbook", strings.TrimSuffix(whole, endOfRecords)), "damaged or cut off"},
		{"a cut file", compoundFile("Workbook", whole)[:13000], "damaged or cut off"},
		{"a missing text", binaryBook("", header+biff(0xFD, 1, 0, 0, uint32(7))), "row 2: the text of a cell is missing"},
		{"a short cell", binaryBook("", header+biff(0x203, 1, 0, 0, "1234")), "row 2: a record ends too soon"},
		{"a cell far right", binaryBook("", header+label(1, 256, "x")), "row 2: a cell is in column 257"},
		{"fewer texts than stated", binaryBook(biff(0xFC, uint32(0), uint32(1<<30)), header), "a record ends too soon"},
		{"one long text in every cell", binaryBook(longText, header+wideRows.String()), "expands to more than the limit"},
		{"a password", binaryBook(biff(0x2F, 1), header), "has a password, which opens only in xlsx"},
		{"Excel 95", compoundFile("Book", whole), "Excel 95 or earlier"},
		{"a letter", compoundFile("WordDocument", ""), "not a workbook"},
	} {
		assert.ErrorContains(t, readAll(t, file.content), file.message, file.name)
	}
}

func FuzzBinaryWorkbook(f *testing.F) {
	f.Add(workbookStream(sharedTexts, advancesSheet))
	f.Add(workbookStream(biff(0x22, 1), advancesSheet+biff(0x06, 7, 1, 0, "\x00\x00\x00\x00\x00\x00\xFF\xFF")+biff(0x207, wideText("a"))))
	f.Fuzz(func(t *testing.T, stream string) {
		const longest = 1 << 20
		readEveryWay(t, compoundFile("Workbook", stream[:min(len(stream), longest)]), fuzzColumns)
	})
}
