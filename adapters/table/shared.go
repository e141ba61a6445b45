package table

import (
	"strings"

	"github.com/tieout/tieout/adapters/table/budget"
)

// sharedTexts are the texts that a workbook's cells refer to by number. They lie end to end, which takes half the
// memory of a string for each.
type sharedTexts struct {
	all  strings.Builder
	ends []int32
}

func (s *sharedTexts) add(text string) error {
	if len(s.ends) == budget.SharedTexts {
		return budget.Exceeded("the workbook has more than the limit of %d texts; save it as CSV", budget.SharedTexts)
	}
	s.all.WriteString(text)
	s.ends = append(s.ends, int32(s.all.Len())) //nolint:gosec // The budget keeps it far below 2 GiB.
	return nil
}

func (s *sharedTexts) at(index int) (string, bool) {
	if index < 0 || index >= len(s.ends) {
		return "", false
	}
	var start int32
	if index > 0 {
		start = s.ends[index-1]
	}
	return s.all.String()[start:s.ends[index]], true
}

func (w *workbook) readSharedTexts(work *budget.Work) error {
	size := w.parts.size(w.sharedPart)
	if size > budget.SharedBytes {
		return budget.Exceeded("the workbook's texts take more than the limit of %d MiB; save it as CSV",
			budget.SharedBytes>>20)
	}
	limitOf := func(name, _ string) budget.Limit {
		if name == "si" {
			return budget.Piece("a shared text")
		}
		return budget.Limit{}
	}
	var text []byte
	return w.parts.walk(w.sharedPart, work, limitOf, func(node element) error {
		if node.isCellText() {
			text = append(text, node.text...)
		}
		if node.name != "si" {
			return nil
		}
		// Room is made once, after the walk has accepted the size. Growing would hold two copies at the same time.
		if len(w.shared.ends) == 0 {
			w.shared.all.Grow(int(size))
		}
		whole := unescape(string(text))
		text = text[:0]
		return w.shared.add(whole)
	})
}
