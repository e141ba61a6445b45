package table

import (
	"io"
	"path"
	"strings"

	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

const (
	workbookPart = "xl/workbook.xml"
	linksPart    = "xl/_rels/workbook.xml.rels"
)

var saveAsAdvice = phrase.New("open it in Excel and save it as Excel Workbook (.xlsx) or CSV UTF-8")

// workbook is an xlsx file. Its cells are not read with excelize, whose row iterator ends without an error where a
// sheet is damaged, and does not tell the number 1.234 from that text.
type workbook struct {
	parts archive
	// links holds the names of the parts by their ids.
	links      map[string]string
	sharedPart string
	shared     sharedTexts
}

// workbookGrids offers the sheet that the options name, or else each one that is not hidden.
func workbookGrids(content *io.SectionReader, work *budget.Work, options Options) ([]grid, error) {
	if content.Size() > budget.WorkbookBytes {
		return nil, budget.Exceeded("the workbook is larger than the limit of %d MiB; save it as CSV",
			budget.WorkbookBytes>>20)
	}
	parts, err := openArchive(content)
	if err != nil {
		return nil, err
	}
	if parts[workbookPart] == nil {
		return nil, phrase.New("this zip file is not an xlsx workbook; unpack it, or %v", saveAsAdvice)
	}
	book := &workbook{parts: parts, links: map[string]string{}}
	if err := book.readLinks(work); err != nil {
		return nil, err
	}
	return book.readSheets(work, options.Sheet)
}

// readLinks notes the workbook's parts by their ids, and loads the texts that its sheets share.
func (w *workbook) readLinks(work *budget.Work) error {
	if w.parts.size(linksPart) > budget.DirectoryBytes {
		return errLongDirectory
	}
	err := w.parts.walk(linksPart, work, budget.NoLimit, func(node element) error {
		part, absolute := strings.CutPrefix(node.attribute("Target"), "/")
		if !absolute {
			part = path.Join("xl", part)
		}
		w.links[node.attribute("Id")] = part
		if strings.HasSuffix(node.attribute("Type"), "/sharedStrings") {
			w.sharedPart = part
		}
		return nil
	})
	if err != nil || w.sharedPart == "" {
		return err
	}
	return w.readSharedTexts(work)
}

func (w *workbook) readSheets(work *budget.Work, chosen string) ([]grid, error) {
	sheets := sheetList{chosen: chosen}
	from1904 := false
	err := w.parts.walk(workbookPart, work, budget.NoLimit, func(node element) error {
		switch node.name {
		case "workbookPr":
			from1904 = from1904 || node.attribute("date1904") == "1" || node.attribute("date1904") == "true"
		case "sheet":
			hidden := strings.HasSuffix(node.attribute("state"), "idden")
			return sheets.add(node.attribute("name"), hidden, sheet{w, w.links[node.attribute("id")]}.read)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return sheets.grids(from1904)
}
