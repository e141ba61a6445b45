package budget

// Work is what is left for one pass over a file. It grows with the file's size: a million rows may take their time,
// but a small file may not pass for a large one by compression or by repeating a text.
type Work struct {
	bytes int64
	gaps  int
}

// NewWork returns the work allowed for one pass over a file of the given size on disk.
func NewWork(fileBytes int64) *Work {
	return &Work{bytes: baseWork + workPerByte*fileBytes, gaps: baseGaps}
}

// Spend accounts for bytes that are about to be unzipped, or for a text that is used once more.
func (w *Work) Spend(bytes int64) error {
	w.bytes -= bytes
	if w.bytes < 0 {
		return Exceeded("the file expands to more than the limit of %d times its size", workPerByte)
	}
	return nil
}

// AddRow accounts for a row's gaps: the empty cells that a cell's address or span implies.
func (w *Work) AddRow(gaps int) error {
	w.gaps = min(w.gaps+gapsPerRow, baseGaps) - gaps
	if w.gaps < 0 {
		return Exceeded("the rows skip or merge more than the limit of %d columns each; remove the cells far to the right",
			gapsPerRow)
	}
	return nil
}
