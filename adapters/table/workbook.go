package table

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	zipSignature = "PK\x03\x04"
	// compoundSignature begins both an old binary workbook and a new one that has a password.
	compoundSignature = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"
	encryptedStream   = "E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00c\x00k\x00a\x00g\x00e\x00"

	saveAsAdvice = "open it in Excel and save it as Excel Workbook (.xlsx) or CSV UTF-8"
)

// workbook is an xlsx file. Its cells are not read with excelize, whose row iterator ends without an error where a
// sheet is damaged, and does not tell the number 1.234 from that text.
type workbook struct {
	archive *zip.Reader
	shared  []string
}

// workbookGrids offers the sheet that the options name, or else each one that is not hidden.
func workbookGrids(content *io.SectionReader, compound bool, options Options) ([]grid, error) {
	archive, err := openArchive(content, compound, string(options.Password))
	if err != nil {
		return nil, err
	}
	book := &workbook{archive: archive}
	parts, err := book.readLinks()
	if err != nil {
		return nil, err
	}

	var grids []grid
	var names []string
	from1904 := false
	err = book.walk("xl/workbook.xml", func(node element) error {
		switch node.name {
		case "workbookPr":
			from1904 = from1904 || node.attribute("date1904") == "1" || node.attribute("date1904") == "true"
		case "sheet":
			name, hidden := node.attribute("name"), strings.HasSuffix(node.attribute("state"), "idden")
			names = append(names, name)
			if options.Sheet == "" && !hidden || strings.EqualFold(name, options.Sheet) {
				read := sheet{book, parts[node.attribute("id")]}.read
				grids = append(grids, grid{read: read, sheet: name, addressed: true, from1904: from1904})
			}
		}
		return nil
	})
	if err == nil && len(grids) == 0 {
		err = fmt.Errorf("--sheet must name one of the workbook's sheets: %.40q", names)
	}
	return grids, err
}

func openArchive(content *io.SectionReader, compound bool, password string) (*zip.Reader, error) {
	if content.Size() > maxWorkbookBytes {
		return nil, fmt.Errorf("the workbook is larger than the limit of %d MiB; save it as CSV", maxWorkbookBytes>>20)
	}
	if compound {
		plain, err := decrypt(content, password)
		if err != nil {
			return nil, err
		}
		content = io.NewSectionReader(bytes.NewReader(plain), 0, int64(len(plain)))
	}
	archive, err := zip.NewReader(content, content.Size())
	if err != nil {
		return nil, damaged(err)
	}
	// The stated sizes can be trusted, because archive/zip fails on a part that outgrows its own.
	room := uint64(maxUnzippedBytes)
	for _, part := range archive.File {
		if part.UncompressedSize64 > room {
			return nil, fmt.Errorf("the workbook unzips to more than the limit of %d MiB; save it as CSV", maxUnzippedBytes>>20)
		}
		room -= part.UncompressedSize64
	}
	if !slices.ContainsFunc(archive.File, func(part *zip.File) bool { return part.Name == "xl/workbook.xml" }) {
		return nil, errors.New("this zip file is not an xlsx workbook; unpack it, or " + saveAsAdvice)
	}
	return archive, nil
}

func decrypt(content io.Reader, password string) (plain []byte, err error) {
	raw, err := io.ReadAll(content)
	switch {
	case err != nil:
		return nil, err
	case !bytes.Contains(raw, []byte(encryptedStream)):
		return nil, errors.New("this is an old binary Excel file (.xls); " + saveAsAdvice)
	case password == "":
		return nil, errors.New("the workbook has a password; give it with --password")
	}
	// The library indexes by lengths that the file states.
	defer func() {
		if cause := recover(); cause != nil {
			plain, err = nil, damaged(fmt.Errorf("%v", cause))
		}
	}()
	plain, err = excelize.Decrypt(raw, &excelize.Options{Password: password})
	if err != nil || !bytes.HasPrefix(plain, []byte(zipSignature)) {
		return nil, errors.New("--password does not open the workbook")
	}
	return plain, nil
}

func damaged(cause error) error {
	return fmt.Errorf("the workbook is damaged or cut off; download it again (%w)", cause)
}

// readLinks returns the workbook's parts by their ids, and loads the texts that its sheets share.
func (w *workbook) readLinks() (map[string]string, error) {
	parts := map[string]string{}
	var sharedPart string
	err := w.walk("xl/_rels/workbook.xml.rels", func(node element) error {
		part, absolute := strings.CutPrefix(node.attribute("Target"), "/")
		if !absolute {
			part = path.Join("xl", part)
		}
		parts[node.attribute("Id")] = part
		if strings.HasSuffix(node.attribute("Type"), "/sharedStrings") {
			sharedPart = part
		}
		return nil
	})
	if err != nil || sharedPart == "" {
		return parts, err
	}
	var text strings.Builder
	return parts, w.walk(sharedPart, func(node element) error {
		if node.isCellText() {
			text.WriteString(node.text)
		} else if node.name == "si" {
			w.shared = append(w.shared, unescape(text.String()))
			text.Reset()
		}
		return nil
	})
}

// element is an XML element that has been read to its end.
type element struct {
	name, parent string
	attributes   []xml.Attr
	text         string
}

func (e element) attribute(name string) string {
	for _, attribute := range e.attributes {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// isCellText leaves out the phonetic guide that East Asian Excel keeps beside a text.
func (e element) isCellText() bool { return e.name == "t" && e.parent != "rPh" }

// walk visits each element of a part as it ends, so children come before their parent.
func (w *workbook) walk(part string, visit func(element) error) error {
	content, err := w.archive.Open(part)
	if err != nil {
		return damaged(fmt.Errorf("it has no part %.60q", part))
	}
	defer content.Close()

	allowance := &io.LimitedReader{R: content}
	decoder := xml.NewDecoder(allowance)
	open := []element{{}}
	for {
		allowance.N = maxRowBytes
		token, err := decoder.Token()
		inner := &open[len(open)-1]
		switch {
		case allowance.N == 0 || len(inner.text) > maxRowBytes:
			return fmt.Errorf("the workbook has a cell longer than the limit of %d MiB", maxRowBytes>>20)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return damaged(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) > maxXMLDepth {
				return fmt.Errorf("the workbook's XML is nested deeper than the limit of %d", maxXMLDepth)
			}
			open = append(open, element{name: token.Name.Local, parent: inner.name, attributes: token.Attr})
		case xml.CharData:
			if inner.name == "t" || inner.name == "v" {
				inner.text += string(token)
			}
		case xml.EndElement:
			if err := visit(*inner); err != nil {
				return err
			}
			open = open[:len(open)-1]
		}
	}
}
