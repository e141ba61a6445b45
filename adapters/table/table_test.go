package table_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/tieout/tieout/adapters/table"
)

var advanceColumns = []table.Column{
	{Name: "seller_id", Aliases: []string{"판매자"}, Required: true},
	{Name: "amount", Aliases: []string{"금액"}, Required: true, Kind: table.Number},
	{Name: "due_on", Kind: table.Date},
	{Name: "note"},
}

var twoAdvances = []string{"s-1 48000 2026-03-02 ", "판매-2 -1500 2026-03-14 a b"}

func save(t testing.TB, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "table")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func open(t *testing.T, content string, columns []table.Column, options table.Options) *table.Reader {
	t.Helper()
	reader, err := table.Open(save(t, content), columns, options)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, reader.Close()) })
	return reader
}

func rowsOf(t *testing.T, reader *table.Reader) (rows []table.Row) {
	t.Helper()
	for row, err := range reader.Rows() {
		require.NoError(t, err)
		rows = append(rows, row)
	}
	return rows
}

// readAdvances reads a file as an import would, and stops at the first error.
func readAdvances(t *testing.T, content string, options table.Options) (advances []string, err error) {
	t.Helper()
	reader, err := table.Open(save(t, content), advanceColumns, options)
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	for row, err := range reader.Rows() {
		if err != nil {
			return nil, err
		}
		seller, err := row.Identifier("seller_id")
		if err != nil {
			return nil, err
		}
		amount, err := row.Integer("amount")
		if err != nil {
			return nil, err
		}
		day, err := row.Day("due_on")
		if err != nil {
			return nil, err
		}
		advances = append(advances, fmt.Sprintf("%s %d %s %s", seller, amount, day, row.Text("note")))
	}
	return advances, nil
}

func encode(t *testing.T, target encoding.Encoding, text string) string {
	t.Helper()
	encoded, err := target.NewEncoder().String(text)
	require.NoError(t, err)
	return encoded
}

const (
	cleanFile = "seller_id,amount,due_on,note\ns-1,48000,2026-03-02,\n판매-2,-1500,2026-03-14,a b\n"
	cleanPage = `<html><head><title>x</title><style>td {}</style></head><body><p>Advances</p>
		<table><tr><th>Seller<br>ID<th>Amount<th>Due on<th>Note</table>
		<table><tr><td>s-1</td><td><b>48,000</b></td><td>2026-03-02</td><td>&nbsp;</td></tr>
		<tr><td>판매-2<td>-1,500<td>2026-03-14<td>a
		b</table><p>Page 1</p></body></html>`
)

func TestHowATableWasSavedDoesNotChangeWhatIsRead(t *testing.T) {
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanFile) }
	for name, content := range map[string]string{
		"clean":               cleanFile,
		"semicolons":          replace(",", ";"),
		"tabs":                replace(",", "\t"),
		"sep line":            "sep=^\n" + replace(",", "^"),
		"CRLF":                replace("\n", "\r\n"),
		"CR":                  replace("\n", "\r"),
		"UTF-8 with mark":     "\ufeff" + cleanFile,
		"UTF-16 with mark":    encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), cleanFile),
		"title and gaps":      "Advances; March\nAmount,46500\n\n" + replace("\n", "\n,,,\n  \n"),
		"header as words":     replace("seller_id", " Seller ID", "due_on", "DUE-ON", "amount", "금 액"),
		"header repeated":     replace("판매", "seller_id,amount,due_on,note\n판매"),
		"separator at ends":   replace("\n", ",\n"),
		"separator after row": replace(",\n", ",,\n", "a b", "a b,"),
		"spaces and quotes":   replace(",48000", `, "48,000"`, "s-1", `="s-1"`, "a b", "a\u00a0b\x00"),
		"decomposed letters":  replace("판", "\u1111\u1161\u11ab"),
		"day first":           replace("2026-03-02", "02/03/2026", "2026-03-14", "14/03/2026"),
		"column order":        "note,due_on,amount,seller_id\n,2026-03-02,48000,s-1\na b,2026-03-14,-1500,판매-2",
		"HTML":                cleanPage,
		"HTML in CP949":       encode(t, korean.EUCKR, `<meta content="text/html; charset=euc-kr">`+cleanPage),
	} {
		advances, err := readAdvances(t, content, table.Options{})
		require.NoError(t, err, name)
		assert.Equal(t, twoAdvances, advances, name)
	}
}

func TestTextInAnotherEncodingIsRefusedUntilItIsNamed(t *testing.T) {
	content := encode(t, korean.EUCKR, cleanFile)
	_, err := readAdvances(t, content, table.Options{})
	require.ErrorContains(t, err, "line 3 is not UTF-8 text")
	require.ErrorContains(t, err, "--encoding cp949")

	advances, err := readAdvances(t, content, table.Options{Encoding: "CP949"})
	require.NoError(t, err)
	assert.Equal(t, twoAdvances, advances)

	_, err = readAdvances(t, content+"\xff\xff", table.Options{Encoding: "cp949"})
	require.ErrorContains(t, err, "line 4 is not cp949 text")
}

func TestWhatWouldBeMisreadIsRefusedWithItsCause(t *testing.T) {
	const header = "seller_id,due_on,amount,note\n"
	for content, message := range map[string]string{
		header + "s,2026-03-02,1,000,x\n":                       "row 2 has 5 cells and the header has 4",
		header + "s,2026-03-02,1,000,\n":                        "row 2 has 5 cells and the header has 4",
		header + "s,2026-03-02,5,\ns,2026-03-02,5,a,\n":         "row 3 has 5 cells and the header has 4",
		header + "s,2026-03-02,1000\n":                          "row 2 has only 3 of the header's 4 cells",
		header + "s,2026-03-02,5,\"a\ns,2026-03-02,6,b\n":       "row 2: a cell opens with a quotation mark",
		header + "s\",2026-03-02,5,\"a\ns,2026-03-02,6,b\n":     "row 2: a cell opens with a quotation mark",
		header + "1.1E+13,2026-03-02,5,\n":                      `row 2, seller_id: "1.1E+13" is what a spreadsheet made of an id`,
		header + "1001.0,2026-03-02,5,\n":                       `"1001.0" is what a spreadsheet made of an id`,
		header + "s,2026-03-02,1.2E+5,\n":                       `row 2, amount: "1.2E+5" is not an amount`,
		header + "s,2026-03-02,,\n":                             "row 2, amount: the cell is empty",
		header + "s,2026-03-02,5," + strings.Repeat("x", 2<<20): "longer than the limit of 1 MiB",
		"seller_id,amount,due_on\ns,1,2026-03-02\n" + header:    "row 3 has 4 cells",
		"seller_id,amount,Amount\ns,1,2\n":                      `two columns named "amount"`,
		"seller_id,sum\ns,1\n":                                  `no column for amount (row 1 has ["seller_id" "sum"]); name its header with --column amount=Header`,
		"":                                                      "the file is empty",
		"\n \n":                                                 "the file has no rows",
		"%PDF-1.7":                                              "this is a PDF",
		"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1 old":                  "damaged or cut off",
		`<?xml version="1.0"?><Workbook><Table>`:                "Excel 2003 XML",
		strings.Split(cleanPage, "<tr><td>판매")[0]:               "the file is cut off after row 2",
	} {
		_, err := readAdvances(t, content, table.Options{})
		assert.ErrorContains(t, err, message)
	}
}

func TestFileBeyondTheSizeLimitIsRefusedUnread(t *testing.T) {
	path := save(t, cleanFile)
	require.NoError(t, os.Truncate(path, 1<<30+1))
	_, err := table.Open(path, advanceColumns, table.Options{})
	require.ErrorContains(t, err, "larger than the limit of 1024 MiB")
}

func TestQuotationMarksAreReadAlikeInEveryRow(t *testing.T) {
	notes := map[string]string{
		`27" monitor`:             `27" monitor`,
		`"27" monitor, black"`:    `27" monitor, black`,
		`"a,""b"""`:               `a,"b"`,
		"\"1,\r\n\"\"2\"\"\r\n\"": "1,\n\"2\"",
	}
	for first, firstText := range notes {
		for second, secondText := range notes {
			content := "seller_id,amount,note\ns,1," + first + "\ns,2," + second
			rows := rowsOf(t, open(t, content, advanceColumns, table.Options{}))
			require.Len(t, rows, 2)
			assert.Equal(t, []string{firstText, secondText}, []string{rows[0].Text("note"), rows[1].Text("note")})
		}
	}
}

func TestQuotationThatRunsIntoOtherCellsIsRefused(t *testing.T) {
	for _, rows := range []string{`s,x,"48,0`, "s,\"a,1\ns,\"b\",2\n", `"s" 1,"a",2,`, `"s" 1, "a",2,`} {
		_, err := readAdvances(t, "seller_id,note,amount\n"+rows, table.Options{})
		assert.ErrorContains(t, err, "row 2: a cell opens with a quotation mark", rows)
	}
}

func TestRowsAreNumberedAsInAnEditorAndCanBeReadAgain(t *testing.T) {
	reader := open(t, "Advances,March\n\n판매자,금액,Sales rep\ns-1,1,\"a\nb\"\n\ns-2,2,c\n", advanceColumns, table.Options{})
	assert.Equal(t, [][]string{{"Advances", "March"}}, reader.Title())
	assert.Equal(t, []string{"Sales rep"}, reader.Unused())
	assert.Equal(t, "금액", reader.Header("amount"))
	assert.False(t, reader.Has("note"))
	for range 2 {
		rows := rowsOf(t, reader)
		require.Len(t, rows, 2)
		assert.Equal(t, []int{4, 7}, []int{rows[0].Number, rows[1].Number})
		assert.Contains(t, rows[0].Cells(), "a\nb")
		assert.Empty(t, rows[0].Text("note"))
	}
}

func TestRowsGoOnAfterOneThatDoesNotLineUp(t *testing.T) {
	refused := map[int]bool{}
	for row, err := range open(t, "seller_id,amount\ns-1,1,000\ns-2,5\n", advanceColumns, table.Options{}).Rows() {
		refused[row.Number] = err != nil
	}
	assert.Equal(t, map[int]bool{2: true, 3: false}, refused)
}

func TestMappedHeaderWinsOverNames(t *testing.T) {
	const content = "seller_id,amount,Net,due_on,note\ns-1,100,97,2026-03-02,x\n"
	advances, err := readAdvances(t, content, table.Options{Columns: map[string]string{"amount": "net", "note": ""}})
	require.NoError(t, err)
	assert.Equal(t, []string{"s-1 97 2026-03-02 "}, advances)

	_, err = readAdvances(t, content, table.Options{Columns: map[string]string{"note": "Memo"}})
	require.ErrorContains(t, err, `--column note: no column is named "Memo"`)
	_, err = readAdvances(t, content, table.Options{Columns: map[string]string{"sum": "Net"}})
	require.ErrorContains(t, err, `"sum" is not one of seller_id, amount, due_on, note`)
}

func TestMergedCellsOfAPageKeepTheOthersInTheirColumns(t *testing.T) {
	rows := rowsOf(t, open(t, `<table><tr><td>note<td>due_on<td>seller_id<td>amount
		<tr><td rowspan=2 colspan=2>both<td>s-1<td>1<tr><td>s-2<td>2</table>`, advanceColumns, table.Options{}))
	require.Len(t, rows, 2)
	assert.Equal(t, []string{"both", "", "s-1", "1"}, rows[0].Cells())
	assert.Equal(t, []string{"", "", "s-2", "2"}, rows[1].Cells())
}

func TestLongFileReportsProgressAndKeepsItsLineNumbers(t *testing.T) {
	var reported []int
	reader := open(t, "seller_id,amount\r\n"+strings.Repeat("판매자1,10\r\n", 25_000), advanceColumns,
		table.Options{Progress: func(rows int) { reported = append(reported, rows) }})
	assert.Equal(t, []int{10_000, 20_000}, reported)
	assert.Equal(t, 25_001, rowsOf(t, reader)[24_999].Number)
}

func TestOptionsNameEachFlagThatIsWrong(t *testing.T) {
	require.NoError(t, table.Options{}.Validate())
	err := table.Options{Encoding: "x", DateOrder: "x", Decimal: "x", Timezone: "x"}.Validate()
	for _, flag := range []string{"--encoding", "--date-order", "--decimal", "--timezone"} {
		assert.ErrorContains(t, err, flag)
	}
}

func TestWrittenTextCannotBecomeAFormulaAndReadsBack(t *testing.T) {
	cells := []string{"=1+1", "+82", "@x", "-1+1", "'=1", "-1500", "-15.25", "it's"}
	var output strings.Builder
	writer := table.NewWriter(&output)
	require.NoError(t, writer.Write("note", "b", "c", "d", "e", "f", "g", "h"))
	require.NoError(t, writer.Write(cells...))
	require.NoError(t, writer.Write("\t=1", "", "", "", "", "", "", ""))
	require.NoError(t, writer.Flush())
	assert.Equal(t, "note,b,c,d,e,f,g,h\n'=1+1,'+82,'@x,'-1+1,''=1,-1500,-15.25,it's\n'\t=1,,,,,,,\n", output.String())
	assert.Equal(t, cells, rowsOf(t, open(t, output.String(), []table.Column{{Name: "note"}}, table.Options{}))[0].Cells())
}
