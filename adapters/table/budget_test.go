package table_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/tieout/tieout/adapters/table"
)

const (
	headerRow  = `<row><c t="inlineStr"><is><t>value</t></is></c></row>`
	pageHeader = `<table><tr><td>value`
	expands    = "expands to more than the limit of 128 times its size"
	skips      = "skip or merge more than the limit of 256 columns"
)

// readAll returns the first error that ends the reading of a table with one column.
func readAll(t *testing.T, content string) error {
	t.Helper()
	reader, err := table.Open(save(t, content), []table.Column{{Name: "value"}}, table.Options{Password: "1"})
	if err != nil {
		return err
	}
	return reader.Close()
}

func sheetOf(rows string) string { return "<worksheet><sheetData>" + rows + "</sheetData></worksheet>" }

func bookOf(t testing.TB, rows string) string { return rawBook(t, "", sheetOf(headerRow+rows)) }

// bookWithSharedTexts compresses a block of shared texts once and repeats it, so that 900 MB take no time to build.
func bookWithSharedTexts(t *testing.T, block string, times int) string {
	t.Helper()
	var packed bytes.Buffer
	header := &zip.FileHeader{Name: "xl/s.xml", Method: zip.Deflate}
	add := func(text []byte, times int) {
		var piece bytes.Buffer
		packer, err := flate.NewWriter(&piece, flate.DefaultCompression)
		require.NoError(t, err)
		_, err = packer.Write(text)
		require.NoError(t, err)
		require.NoError(t, packer.Flush())
		for range times {
			packed.Write(piece.Bytes())
			header.CRC32 = crc32.Update(header.CRC32, crc32.IEEETable, text)
			header.UncompressedSize64 += uint64(len(text))
		}
	}
	add([]byte("<sst>"), 1)
	add([]byte(block), times)
	add([]byte("</sst>"), 1)
	const emptyLastBlock = "\x03\x00"
	packed.WriteString(emptyLastBlock)
	header.CompressedSize64 = uint64(packed.Len())

	var content strings.Builder
	archive := zip.NewWriter(&content)
	part, err := archive.CreateRaw(header)
	require.NoError(t, err)
	_, err = packed.WriteTo(part)
	require.NoError(t, err)
	parts := bookParts("", sheetOf(headerRow))
	delete(parts, header.Name)
	addParts(t, archive, parts)
	return content.String()
}

// bookWith has one of its parts replaced or added.
func bookWith(t *testing.T, rows, name, text string) string {
	parts := bookParts("", sheetOf(headerRow+rows))
	parts[name] = text
	return zipped(t, parts)
}

func TestFileThatIsSmallOnDiskAndHugeInMemoryIsRefused(t *testing.T) {
	repeat := strings.Repeat
	longText := "<sst><si><t>" + repeat("x", 600_000) + "</t></si></sst>"
	longCell := `<c t="s"><v>0</v></c>`
	padded := bookParts("", sheetOf(headerRow+repeat("<row>"+longCell+"</row>", 70)))
	picture := make([]byte, 100_000)
	_, _ = rand.Read(picture)
	padded["xl/s.xml"], padded["xl/media/image1.png"] = longText, string(picture)
	for _, file := range []struct{ name, content, message string }{
		{"millions of empty shared strings", bookWithSharedTexts(t, repeat("<si/>", 100_000), 200), expands},
		{"900 MB of shared text", bookWithSharedTexts(t, "<si><t>"+repeat("x", 300_000)+"</t></si>", 3000),
			"texts take more than the limit of 256 MiB"},
		{"one cell made of many parts",
			bookOf(t, "<row><c><is>"+repeat(`<r a="" b=""><t>a</t></r>`, 51_000)+"</is></c></row>"),
			"a row is made of more than the limit of 200000 XML parts"},
		{"one shared text made of many parts",
			bookWithSharedTexts(t, "<si>"+repeat("<t>"+repeat("x", 1000)+"</t>", 1100)+"</si>", 1),
			"a shared text is longer than the limit of 1 MiB"},
		{"text split by comments", bookOf(t, "<row><c><v>"+repeat("1<!---->", 201_000)+"</v></c></row>"),
			"a row is made of more than the limit of 200000 XML parts"},
		{"2,000 sheets",
			bookWith(t, "", "xl/workbook.xml", "<workbook>"+repeat(`<sheet name="a" id="1"/>`, 2000)+"</workbook>"),
			"more than the limit of 500 sheets"},
		{"only cell in the last column", bookOf(t, repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 300)), skips},
		{"huge colspan", pageHeader + repeat("<tr><td colspan=999999999>x", 300) + "</table>", skips},
		{"huge rowspan", pageHeader + "<tr><td colspan=16000 rowspan=16000>x" + repeat("<tr><td>", 300) + "</table>", skips},
		{"one long text in every row", bookWith(t, repeat("<row>"+longCell+"</row>", 100), "xl/s.xml", longText), expands},
		{"a picture to make the file look large", zipped(t, padded), expands},
		{"one long text all along a row", bookWith(t, "<row>"+repeat(longCell, 2)+"</row>", "xl/s.xml", longText),
			"longer than the limit of 1 MiB"},
		{"long cells all along a page's row", pageHeader + "<tr>" + repeat("<td>"+repeat("x", 600_000), 2) + "</table>",
			"row 2 is beyond the limit of 16384 cells or 1 MiB"},
		{"a row of commas", "value\n1" + repeat(",", 20_000), "row 2 has more than the limit of 16384 cells"},
		{"attributes", bookOf(t, "<a"+repeat(` b=""`, 300)+"/>"), "more than the limit of 256 attributes"},
		{"links", bookWith(t, "", "xl/_rels/workbook.xml.rels", "<a>"+repeat("<Relationship/>", 150_000)+"</a>"),
			"list of parts is longer than the limit of 2 MiB"},
		{"a long list of parts", bookWithLongNames(t), "list of parts is longer than the limit of 2 MiB"},
		{"a password that is hashed without end", bookWithSlowPassword(t), "more than the limit of 500000 times"},
		{"folders in folders in a protected workbook", nestedCompoundFile(2000), "list of parts is longer than the limit"},
	} {
		assert.ErrorContains(t, readAll(t, file.content), file.message, file.name)
	}
}

func bookWithLongNames(t *testing.T) string {
	parts := bookParts("", sheetOf(headerRow))
	for index := range 40 {
		parts[strconv.Itoa(index)+strings.Repeat("a", 60_000)] = ""
	}
	return zipped(t, parts)
}

// bookWithSlowPassword overwrites the description of a protected workbook's encryption.
func bookWithSlowPassword(t testing.TB) string {
	t.Helper()
	content, err := excelize.Encrypt([]byte(bookOf(t, "")), &excelize.Options{Password: "1"})
	require.NoError(t, err)
	const standard, agile = "\x03\x00\x02\x00\x24\x00\x00\x00", "\x04\x00\x04\x00\x40\x00\x00\x00"
	_, rest, found := bytes.Cut(content, []byte(standard))
	require.True(t, found)
	copy(content[len(content)-len(rest)-len(standard):], agile+
		`<encryption><keyData hashAlgorithm="md5"/><keyEncryptors><keyEncryptor><encryptedKey keyBits="128" `+
		`spinCount="9999999" xmlns="http://schemas.microsoft.com/office/2006/keyEncryptor/password"/>`+
		`</keyEncryptor></keyEncryptors></encryption>`)
	return string(content)
}

// nestedCompoundFile has a header, one sector of links between sectors, and then a directory of nested folders.
func nestedCompoundFile(depth int) string {
	const sector, entry, none, endOfChain = 4096, 128, 0xFFFFFFFF, 0xFFFFFFFE
	sectors := depth*entry/sector + 1
	file := make([]byte, (2+sectors)*sector)
	put := func(at int, value uint32) { binary.LittleEndian.PutUint32(file[at:], value) }
	copy(file, "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1")
	file[26], file[30], file[44], file[48] = 4, 12, 1, 1
	for index := 1; index < sectors; index++ {
		put(sector+4*index, uint32(index+1))
	}
	put(sector+4*sectors, endOfChain)
	for index := range depth {
		at := 2*sector + index*entry
		copy(file[at:], strings.Join(strings.Split("EncryptedPackage", ""), "\x00"))
		put(at+68, none)
		put(at+72, none)
		put(at+76, uint32(index+1))
	}
	put(2*sector+(depth-1)*entry+76, none)
	return string(file)
}

func TestWhatSpreadsheetsWriteIsWithinTheBudget(t *testing.T) {
	var formatted strings.Builder
	for row := 2; row < 1000; row++ {
		fmt.Fprintf(&formatted, `<row r="%[1]d"><c r="A%[1]d"><v>1</v></c><c r="XFD%[1]d" s="1"/></row>`, row)
	}
	for name, content := range map[string]string{
		"empty cells with a format in the last column": bookOf(t, formatted.String()),
		"a few notes in the last column":               bookOf(t, strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 20)),
		"a title that spans every column":              `<table><tr><td colspan=9999>March<tr><td>value<tr><td>1</table>`,
	} {
		assert.NoError(t, readAll(t, content), name)
	}
}

func TestHeaderIsNotLookedForBelowAHugeTitle(t *testing.T) {
	err := readAll(t, strings.Repeat(strings.Repeat("x", 100_000)+"\n", 3)+"value\n1\n")
	assert.ErrorContains(t, err, "no header within the limit of the first 256 KiB")
}

func TestHugeCellIsNeitherDateNorAmount(t *testing.T) {
	gap := strings.Repeat(" ", 300)
	content := "seller_id,amount,due_on\ns,$" + gap + "1,2026-03-02" + gap + "14:15"
	row := rowsOf(t, open(t, content, advanceColumns, table.Options{}))[0]
	_, err := row.Money("amount", "USD")
	require.ErrorContains(t, err, "is not an amount")
	_, err = row.Time("due_on")
	require.ErrorContains(t, err, "is not a date")
}
