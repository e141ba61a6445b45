package table

import (
	"archive/zip"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"math"
	"path"
	"strings"

	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

const zipSignature = "PK\x03\x04"

var errLongDirectory = budget.Exceeded("the workbook's list of parts is longer than the limit of %d MiB",
	budget.DirectoryBytes>>20)

// archive holds the parts of a workbook's zip file by their names.
type archive map[string]*zip.File

func openArchive(content *io.SectionReader) (archive, error) {
	source := &limitedReaderAt{file: content, left: budget.DirectoryBytes}
	directory, err := zip.NewReader(source, content.Size())
	if source.left < 0 {
		return nil, errLongDirectory
	}
	if err != nil {
		return nil, damaged(err)
	}
	source.left = math.MaxInt64

	parts, repeated := archive{}, ""
	// The stated sizes can be trusted, because archive/zip fails on a part that outgrows its own.
	room := uint64(budget.UnzippedBytes)
	for _, part := range directory.File {
		if part.UncompressedSize64 > room {
			return nil, budget.Exceeded("the workbook unzips to more than the limit of %d MiB; save it as CSV",
				budget.UnzippedBytes>>20)
		}
		room -= part.UncompressedSize64
		name := path.Join(".", strings.ReplaceAll(part.Name, `\`, "/"))
		if parts[name] != nil && !part.FileInfo().IsDir() {
			repeated = name
		}
		parts[name] = cmp.Or(parts[name], part)
	}
	// A workbook names the parts that it needs. Of other files, none may be passed over.
	if repeated != "" && !parts.isWorkbook() {
		return nil, phrase.New("the zip file has two files named %.100q; unpack it, and keep both", repeated)
	}
	return parts, nil
}

// limitedReaderAt limits how much a library reads of a file, and with that how much it can build from it.
type limitedReaderAt struct {
	file io.ReaderAt
	left int64
}

func (r *limitedReaderAt) ReadAt(buffer []byte, offset int64) (int, error) {
	r.left -= int64(len(buffer))
	if r.left < 0 {
		return 0, io.ErrUnexpectedEOF
	}
	return r.file.ReadAt(buffer, offset)
}

// size returns what a part unzips to, or 0 if there is no such part.
func (a archive) size(name string) int64 {
	if a[name] == nil {
		return 0
	}
	return a[name].FileInfo().Size()
}

// zippedSize returns what a part takes on disk, or 0 if there is no such part.
func (a archive) zippedSize(name string) int64 {
	if a[name] == nil {
		return 0
	}
	size := a[name].CompressedSize64
	if size > budget.WorkbookBytes {
		return budget.WorkbookBytes
	}
	return int64(size)
}

// element is an XML element that has been read to its end.
type element struct {
	name, parent string
	attributes   []xml.Attr
	// text is kept only inside an element that has a limit, and is valid until the visit returns.
	text []byte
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
func (a archive) walk(name string, work *budget.Work, limitOf budget.LimitOf, visit func(element) error) error {
	if a[name] == nil {
		return damaged(phrase.New("it has no part %.60q", name))
	}
	work.Earn(a.zippedSize(name))
	if err := work.Spend(a.size(name)); err != nil {
		return damaged(err)
	}
	content, err := a[name].Open()
	if err != nil {
		return damaged(err)
	}
	defer content.Close()

	tokens := budget.NewXML(content, work, limitOf)
	open := []element{{}}
	var spare []byte
	for {
		token, err := tokens.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return damaged(err)
		}
		inner := &open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			open = append(open, element{name: token.Name.Local, parent: inner.name, attributes: token.Attr, text: spare})
			spare = nil
		case xml.CharData:
			if (inner.name == "t" || inner.name == "v") && tokens.IsLimited() {
				inner.text = append(inner.text, token...)
			}
		case xml.EndElement:
			if err := visit(*inner); err != nil {
				return err
			}
			spare = inner.text[:0]
			open = open[:len(open)-1]
		}
	}
}

// damaged words an error of a workbook's zip file or XML. A workbook that is beyond a limit need not be damaged.
func damaged(cause error) error {
	if _, exceeded := errors.AsType[*budget.Error](cause); exceeded {
		return phrase.New("%w; save the sheet as CSV", cause)
	}
	return phrase.New("the workbook is damaged or cut off; download it again (%w)", cause)
}
