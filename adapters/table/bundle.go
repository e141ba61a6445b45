package table

import (
	"archive/zip"
	"errors"
	"io"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

// Unzip calls each with every file in a zip file, in the order of their names, and with the path of a temporary copy.
// It reports false, and calls nothing, for a workbook and for what is not a zip file.
func Unzip(file *os.File, each func(name, path string) error) (bool, error) {
	size, err := sizeOf(file)
	if err != nil {
		return false, err
	}
	files, isZip, err := openZip(file, size)
	if !isZip || err != nil || files.isWorkbook() {
		return false, err
	}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return isClutter(name, files[name]) })
	if len(names) == 0 {
		return true, phrase.New("the zip file is empty")
	}
	if len(names) > budget.ZippedFiles {
		return true, budget.Exceeded("the zip file holds more than the limit of %d files", budget.ZippedFiles)
	}
	work := budget.NewWork(size)
	work.Earn(size)
	for _, name := range names {
		err := withCopy(files[name], work, func(path string) error { return each(name, path) })
		if err != nil {
			return true, phrase.New("%.100q in the zip file: %w", name, err)
		}
	}
	return true, nil
}

func openZip(file *os.File, size int64) (files archive, isZip bool, err error) {
	first := make([]byte, len(zipSignature))
	if _, err := file.ReadAt(first, 0); err != nil && !errors.Is(err, io.EOF) {
		return nil, false, err
	}
	if string(first) != zipSignature {
		return nil, false, nil
	}
	files, err = openArchive(io.NewSectionReader(file, 0, size))
	return files, true, err
}

// isWorkbook also knows the kinds that are not read, xlsb and ods, so that their parts are not taken for files.
func (a archive) isWorkbook() bool {
	return a[workbookPart] != nil || a["[Content_Types].xml"] != nil || a["mimetype"] != nil
}

// isClutter reports whether an entry is a folder, or what macOS and Windows add to one.
func isClutter(name string, file *zip.File) bool {
	base := path.Base(name)
	return file.FileInfo().IsDir() || strings.HasPrefix(name, "__MACOSX/") || strings.HasPrefix(base, "._") ||
		slices.Contains([]string{".DS_Store", "Thumbs.db", "desktop.ini"}, base)
}

func withCopy(file *zip.File, work *budget.Work, use func(path string) error) error {
	const encrypted = 0x01
	if file.Flags&encrypted != 0 {
		return phrase.New("it has a password; unpack the zip file first")
	}
	size := file.FileInfo().Size()
	if err := work.Spend(size); err != nil {
		return err
	}
	content, err := file.Open()
	if err != nil {
		return phrase.New("it cannot be unpacked here (%w); unpack the zip file first", err)
	}
	defer content.Close()
	unpacked, err := os.CreateTemp("", "tieout-unzipped-")
	if err != nil {
		return err
	}
	defer os.Remove(unpacked.Name())
	defer unpacked.Close()
	// Asking for one byte more reaches the end, where the checksum is compared.
	if _, err := io.Copy(unpacked, io.LimitReader(content, size+1)); err != nil {
		return phrase.New("it cannot be unpacked; download it again (%w)", err)
	}

	// A workbook is zipped itself, and the two expansions must not multiply.
	parts, _, err := openZip(unpacked, size)
	if err != nil {
		return err
	}
	for name := range parts {
		if err := work.Spend(parts.size(name)); err != nil {
			return err
		}
	}
	return use(unpacked.Name())
}
