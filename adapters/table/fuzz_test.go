package table_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
)

// readEveryWay asks each cell for each kind of value. What can be read must be text that Postgres can store.
func readEveryWay(t *testing.T, content string, columns []table.Column) {
	reader, err := table.Open(save(t, content), columns, table.Options{})
	if err != nil {
		return
	}
	defer reader.Close()
	for row, err := range reader.Rows() {
		require.True(t, err != nil || row.Number > 1)
		for _, column := range columns {
			_, _ = row.Identifier(column.Name)
			_, _ = row.Money(column.Name, "USD")
			_, _, _ = row.Moment(column.Name, "clock")
			text := row.Text(column.Name)
			require.Equal(t, strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), ""), text)
		}
	}
}

var fuzzColumns = append([]table.Column{{Name: "clock", Kind: table.Clock}}, advanceColumns...)

func FuzzText(f *testing.F) {
	f.Add(cleanFile)
	f.Add("sep=;\r판매자;금액;due on;clock\r=\"01\";(1.234,5 €);2 Mar 26;오후 2시 15분\r")
	f.Add("seller_id\tamount\tdue_on\tclock\n1\t1 234-\t46083,5\t54854\n")
	f.Fuzz(func(t *testing.T, content string) { readEveryWay(t, content, fuzzColumns) })
}

func FuzzPage(f *testing.F) {
	f.Add(cleanPage)
	f.Add(`<meta charset=cp949><table><tr><td>seller_id<td>amount<tr><td rowspan=2 colspan=2>&#0;1<tr><td>2</table>`)
	f.Fuzz(func(t *testing.T, content string) { readEveryWay(t, "<html>"+content, fuzzColumns) })
}

func FuzzWorkbook(f *testing.F) {
	parts := bookParts(`<workbookPr date1904="1"/>`,
		sheetWith(`<c r="A7"><v>1.1E+13</v></c><c t="inlineStr"><is><t>_x0000_</t></is></c><c t="b"><f/><v>1</v></c>`))
	const book, links, texts, sheet = "xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/s.xml", "xl/a.xml"
	f.Add(parts[book], parts[links], parts[texts], parts[sheet])
	f.Fuzz(func(t *testing.T, bookXML, linksXML, textsXML, sheetXML string) {
		content := zipped(t, map[string]string{book: bookXML, links: linksXML, texts: textsXML, sheet: sheetXML})
		readEveryWay(t, content, []table.Column{{Name: "value", Kind: table.Number}})
	})
}

// FuzzContainer is for the zip file or compound file around a workbook's XML.
func FuzzContainer(f *testing.F) {
	f.Add(rawBook(f, "", sheetWith("<c><v>1</v></c>")))
	f.Add(bookWithSlowPassword(f))
	f.Add(nestedCompoundFile(3))
	f.Add(binaryBook("", label(0, 0, "value")+label(1, 0, "1")))
	f.Fuzz(func(t *testing.T, content string) { _ = readAll(t, content) })
}

func FuzzWhatIsWrittenReadsBack(f *testing.F) {
	f.Add(int64(-123456789), uint32(1772428501), uint8(0))
	f.Add(int64(48000), uint32(0), uint8(3))
	layouts := []string{time.RFC3339, "2006.01.02 15:04:05Z07:00", "20060102T150405Z0700", "Mon, 2 Jan 2006 3:04:05 PM -0700"}
	columns := []table.Column{{Name: "amount", Kind: table.Number}, {Name: "at", Kind: table.Date}}
	f.Fuzz(func(t *testing.T, minor int64, seconds uint32, layout uint8) {
		money, moment := adapters.Money{Amount: minor / 2, Currency: "USD"}, time.Unix(int64(seconds), 0).UTC()
		content := "amount;at\n" + money.String() + ";" + moment.Format(layouts[int(layout)%len(layouts)])
		row := rowsOf(t, open(t, content, columns, table.Options{}))[0]

		readMoney, err := row.Money("amount", "USD")
		require.NoError(t, err)
		require.Equal(t, money, readMoney)
		readMoment, err := row.Time("at")
		require.NoError(t, err)
		require.Equal(t, moment, readMoment.UTC())
	})
}
