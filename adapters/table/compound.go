package table

import (
	"bytes"
	"io"
	"strings"

	"github.com/richardlehane/mscfb"

	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

// compoundSignature begins both an old binary workbook and a new one that has a password.
const compoundSignature = "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"

// compoundGrids opens a compound file, which is a small file system of named streams.
func compoundGrids(content *io.SectionReader, work *budget.Work, options Options) (grids []grid, err error) {
	if content.Size() > budget.ProtectedBytes {
		return nil, budget.Exceeded("the workbook is larger than the limit of %d MiB for one with a password "+
			"or in the old format; save it as CSV", budget.ProtectedBytes>>20)
	}
	raw := make([]byte, content.Size())
	if _, err := io.ReadFull(content, raw); err != nil {
		return nil, err
	}
	// The libraries index by lengths that the file states.
	defer func() {
		if cause := recover(); cause != nil {
			grids, err = nil, damaged(phrase.New("%v", cause))
		}
	}()
	streams, err := listStreams(raw)
	if err != nil {
		return nil, damaged(err)
	}
	switch {
	case streamNamed(streams, "EncryptedPackage") != nil:
		plain, err := decrypt(raw, streams, string(options.Password))
		if err != nil {
			return nil, err
		}
		return workbookGrids(plain, work, options)
	case streamNamed(streams, "Workbook") != nil:
		records, err := readStream(streamNamed(streams, "Workbook"))
		if err != nil {
			return nil, damaged(err)
		}
		return binaryGrids(records, work, options.Sheet)
	case streamNamed(streams, "Book") != nil:
		return nil, errExcel95
	}
	return nil, phrase.New("this is an Office file but not a workbook; download the table as xlsx or CSV")
}

// listStreams holds a compound file to the budget, because the libraries do as much work as the file asks for.
func listStreams(raw []byte) ([]*mscfb.File, error) {
	source := &limitedReaderAt{file: bytes.NewReader(raw), left: budget.ProtectedDirectoryBytes}
	directory, err := mscfb.New(source)
	if source.left < 0 {
		return nil, budget.Exceeded("the workbook's list of parts is longer than the limit of %d KiB",
			budget.ProtectedDirectoryBytes>>10)
	}
	if err != nil {
		return nil, err
	}
	// Reading a stream also reads the links between its sectors.
	source.left = 2 * int64(len(raw))
	room := int64(len(raw))
	for _, stream := range directory.File {
		if stream.Size > room {
			return nil, phrase.New("its parts are larger than the file")
		}
		room -= stream.Size
	}
	return directory.File, nil
}

// streamNamed passes over the streams of embedded documents, which lie in folders.
func streamNamed(streams []*mscfb.File, name string) *mscfb.File {
	for _, stream := range streams {
		if len(stream.Path) == 0 && strings.EqualFold(stream.Name, name) {
			return stream
		}
	}
	return nil
}

// readStream reads in pieces, because the library's time for one read grows with the square of its length.
func readStream(stream *mscfb.File) ([]byte, error) {
	const piece = 32 << 10
	content := make([]byte, stream.Size)
	for start := 0; start < len(content); start += piece {
		if _, err := io.ReadFull(stream, content[start:min(start+piece, len(content))]); err != nil {
			return nil, err
		}
	}
	return content, nil
}
