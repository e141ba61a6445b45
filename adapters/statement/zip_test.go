package statement_test

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/tieout/tieout/adapters/statement"
)

// zipOf takes names and contents in turn.
func zipOf(t testing.TB, files ...string) string {
	t.Helper()
	var content strings.Builder
	archive := zip.NewWriter(&content)
	for index := 0; index < len(files); index += 2 {
		file, err := archive.Create(files[index])
		require.NoError(t, err)
		_, err = file.Write([]byte(files[index+1]))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return content.String()
}

func workbookOf(t *testing.T, rows ...[]any) string {
	t.Helper()
	book := excelize.NewFile()
	for index, row := range rows {
		require.NoError(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", index+1), &row))
	}
	var content strings.Builder
	require.NoError(t, book.Write(&content))
	return content.String()
}

func TestZipGivesTheStatementsOfItsFilesInTheOrderOfTheirNames(t *testing.T) {
	book := workbookOf(t, []any{"거래일시", "거래금액", "수수료"}, []any{"2026-03-05", 300, 9})
	got := read(t, zipOf(t, "march/", "", "march/3.xlsx", book, "march/2.csv", cancelRows, "march/1.xml", camtFile(camtEntry("1.00", "CRDT", "")),
		"__MACOSX/march/._1.xml", "\x00\x05", "march/.DS_Store", "\x00"), statement.Options{})
	assert.Equal(t, []string{"EUR 1 +100 -0", "KRW 5 +2100 -700", "KRW 1 +300 -0"}, got.sums())
	assert.Equal(t, []int{0, 1, 1, 1, 1, 1, 2}, got.owners)
	assert.Empty(t, got.problems())
	assert.ErrorContains(t, got.statements[2].Notes[0], `"march/3.xlsx": the columns ["수수료"]`)
}

func TestLineInTwoFilesOfAZipIsAProblem(t *testing.T) {
	got := read(t, zipOf(t, "a.csv", cancelRows+"c,2026-03-03,200,부분취소", "b.csv", cancelRows), statement.Options{})
	assert.Equal(t, []string{
		`"b.csv": its line of 700 KRW at 2026-03-02 00:00:00 is in "a.csv" too; unpack the zip file, and import its files one by one`,
	}, got.problems())
}

func TestZipIsReadWholeOrRefused(t *testing.T) {
	good := zipOf(t, "a.csv", cancelRows)
	directory := strings.Index(good, "PK\x01\x02")
	var many []string
	for index := range 401 {
		many = append(many, fmt.Sprint(index), "x")
	}
	long := strings.Repeat("x", 20<<20)
	for content, message := range map[string]string{
		zipOf(t, "a.csv", cancelRows, "b.pdf", "%PDF-1.7"): `"b.pdf" in the zip file: this is a PDF`,
		zipOf(t, "a.zip", good):                            `"a.zip" in the zip file: this zip file is not an xlsx workbook; unpack it`,
		zipOf(t, "a.csv", cancelRows, "a.csv", orderRows):  `two files named "a.csv"`,
		zipOf(t, "a/", ""):                                 "the zip file is empty",
		good[:len(good)-30]:                                "damaged or cut off",
		good[:directory+16] + "crc!" + good[directory+20:]: "checksum error",
		good[:directory+8] + "\x09" + good[directory+9:]:   "it has a password",
		zipOf(t, many...):                                  "more than the limit of 400 files",
		zipOf(t, "a.csv", long+long):                       "expands to more than the limit",
		zipOf(t, "a.xlsx", zipOf(t, "a", long, "b", long)): "expands to more than the limit",
	} {
		_, err := tryRead(t, content, statement.Options{})
		assert.ErrorContains(t, err, message)
	}
}
