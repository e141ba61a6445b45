package table_test

import (
	"archive/zip"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/tieout/tieout/adapters/table"
)

// advancesBook has the two advances on each named sheet, below a title and right of an empty column.
func advancesBook(t *testing.T, password string, sheets ...string) string {
	t.Helper()
	book := excelize.NewFile()
	require.NoError(t, book.SetCellStr("Sheet1", "A1", "Notes"))
	for _, sheet := range sheets {
		_, err := book.NewSheet(sheet)
		require.NoError(t, err)
		require.NoError(t, book.SetSheetRow(sheet, "B1", &[]string{"Advances"}))
		require.NoError(t, book.SetSheetRow(sheet, "B3", &[]string{"판매자", "금액", "Due on", "Note"}))
		require.NoError(t, book.SetSheetRow(sheet, "B4", &[]any{"s-1", 48000, time.Date(2026, 3, 2, 0, 0, 0, 0, time.UTC)}))
		require.NoError(t, book.SetSheetRow(sheet, "B6", &[]string{"판매-2", "-1,500", "2026.03.14", "a b"}))
	}
	var content strings.Builder
	require.NoError(t, book.Write(&content, excelize.Options{Password: password}))
	return content.String()
}

// rawBook is a workbook whose one sheet has the given XML, for what no well-behaved library writes.
func rawBook(t testing.TB, properties, sheet string) string {
	return zipped(t, bookParts(properties, sheet))
}

func bookParts(properties, sheet string) map[string]string {
	return map[string]string{
		"xl/workbook.xml": `<workbook>` + properties + `<sheets><sheet name="a" id="1"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="1" Target="/xl/a.xml"/>` +
			`<Relationship Id="2" Type="x/sharedStrings" Target="s.xml"/></Relationships>`,
		"xl/s.xml": `<sst><si><r><t>val</t></r><r><t>ue_x000D_</t></r><rPh><t>guide</t></rPh></si></sst>`,
		"xl/a.xml": sheet,
	}
}

func zipped(t testing.TB, parts map[string]string) string {
	var content strings.Builder
	addParts(t, zip.NewWriter(&content), parts)
	return content.String()
}

// addParts also closes the archive.
func addParts(t testing.TB, archive *zip.Writer, parts map[string]string) {
	t.Helper()
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		part, err := archive.Create(name)
		require.NoError(t, err)
		_, err = part.Write([]byte(parts[name]))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
}

func sheetWith(cell string) string {
	return `<worksheet><sheetData><row><c t="s"><v>0</v></c></row><row r="7">` + cell + `</row></sheetData></worksheet>`
}

func storedCell(t *testing.T, properties, cell string) table.Row {
	t.Helper()
	return rowsOf(t, open(t, rawBook(t, properties, sheetWith(cell)), []table.Column{{Name: "value"}}, table.Options{}))[0]
}

func TestWorkbookIsReadFromTheSheetThatHasTheHeader(t *testing.T) {
	advances, err := readAdvances(t, advancesBook(t, "", "March"), table.Options{})
	require.NoError(t, err)
	assert.Equal(t, twoAdvances, advances)
}

func TestOneOfSeveralLikeSheetsMustBeChosen(t *testing.T) {
	content := advancesBook(t, "", "March", "April")
	_, err := readAdvances(t, content, table.Options{})
	require.ErrorContains(t, err, `the sheets ["March" "April"] all have such a table; choose one with --sheet`)
	_, err = readAdvances(t, content, table.Options{Sheet: "May"})
	require.ErrorContains(t, err, `--sheet must name one of the workbook's sheets: ["Sheet1" "March" "April"]`)

	advances, err := readAdvances(t, content, table.Options{Sheet: "april"})
	require.NoError(t, err)
	assert.Equal(t, twoAdvances, advances)
}

func TestProtectedWorkbookOpensOnlyWithItsPassword(t *testing.T) {
	content := advancesBook(t, "900101", "March")
	_, err := readAdvances(t, content, table.Options{})
	require.ErrorContains(t, err, "give it with --password")
	_, err = readAdvances(t, content, table.Options{Password: "wrong"})
	require.ErrorContains(t, err, "--password does not open the workbook")

	advances, err := readAdvances(t, content, table.Options{Password: "900101"})
	require.NoError(t, err)
	assert.Equal(t, twoAdvances, advances)
}

func TestStoredNumbersAreWhatWasTypedAndNeverInDoubt(t *testing.T) {
	for stored, minor := range map[string]int64{"1.1000000000000001": 1100, "1.234": 1234, "1.2E+5": 120000000} {
		row := storedCell(t, "", "<c><v>"+stored+"</v></c>")
		money, err := row.Money("value", "KWD")
		require.NoError(t, err)
		assert.Equal(t, minor, money.Amount)
		assert.Equal(t, 7, row.Number)
	}
	_, err := storedCell(t, "", "<c><f>A1*2</f></c>").Integer("value")
	require.ErrorContains(t, err, `"#UNCALCULATED!" is not an amount`)
}

func TestStoredIdIsExactOrRefused(t *testing.T) {
	for stored, want := range map[string]string{"1.1E+13": "11000000000000", "1234567890123456": "1234567890123456"} {
		id, err := storedCell(t, "", "<c><v>"+stored+"</v></c>").Identifier("value")
		require.NoError(t, err)
		assert.Equal(t, want, id)
	}
	for _, stored := range []string{"1234567890123450", "1.2345678901234501E+17", "12.5"} {
		_, err := storedCell(t, "", "<c><v>"+stored+"</v></c>").Identifier("value")
		assert.ErrorContains(t, err, "what a spreadsheet made of an id", stored)
	}
}

func TestDateNumbersCountFromTheWorkbooksOwnEpoch(t *testing.T) {
	day, err := storedCell(t, `<workbookPr date1904="1"/>`, "<c><v>44621</v></c>").Day("value")
	require.NoError(t, err)
	assert.Equal(t, "2026-03-02", day)
}

func TestDamagedWorkbookIsRefusedRatherThanReadInPart(t *testing.T) {
	whole := sheetWith("<c><v>1</v></c>")
	for sheet, message := range map[string]string{
		whole[:len(whole)-30]:                                     "damaged or cut off",
		sheetWith(`<c t="s"><v>9</v></c>`):                        "is missing",
		sheetWith(`<c r="B7"/><c r="A7"/>`):                       "is out of place",
		strings.Replace(whole, `"7"`, `"9223372036854775807"`, 1): "is out of place",
		sheetWith("<c><v>1</c></v>"):                              "damaged or cut off",
		sheetWith(strings.Repeat("<a>", 100)):                     "deeper than the limit of 64",
		sheetWith("<c><v>" + strings.Repeat("1", 2<<20) + "<"):    "longer than the limit of 1 MiB",
	} {
		_, err := table.Open(save(t, rawBook(t, "", sheet)), []table.Column{{Name: "value"}}, table.Options{})
		assert.ErrorContains(t, err, message)
	}
}

func TestWorkbookThatWouldUnzipBeyondTheLimitIsRefusedUnread(t *testing.T) {
	var content strings.Builder
	archive := zip.NewWriter(&content)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", UncompressedSize64: 2 << 30})
	require.NoError(t, err)
	require.NoError(t, archive.Close())
	_, err = readAdvances(t, content.String(), table.Options{})
	require.ErrorContains(t, err, "unzips to more than the limit of 1024 MiB")
}
