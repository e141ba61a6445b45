package budget

// Work is what is left for one pass over a file. It grows with the bytes that are read from disk: a million rows may
// take their time, but a small file may not pass for a large one by compression or by repeating a text.
type Work struct {
	// unread is the part of the file that has earned nothing yet.
	unread int64
	bytes  int64
	gaps   int
}

// NewWork begins a pass over a file of the given size on disk.
func NewWork(fileBytes int64) *Work {
	return &Work{unread: fileBytes, bytes: baseWork, gaps: baseGaps}
}

// Earn allows the work for bytes on disk that are about to be read. A picture in a workbook is not, and earns none.
func (w *Work) Earn(diskBytes int64) {
	diskBytes = min(diskBytes, w.unread)
	w.unread -= diskBytes
	w.bytes += workPerByte * diskBytes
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
