package work

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tieout/tieout/internal/books"
)

// ticket is a task's payload. The task's id names its row; the rest is for whoever reads Asynqmon.
type ticket struct {
	Source  string `json:"source"`
	Subject string `json:"subject"`
	// Probe lets the task call a source that is down.
	Probe bool `json:"probe,omitempty"`
}

func taskID(row books.Work) string { return fmt.Sprintf("%s:%d:%d", row.Kind, row.ID, row.Generation) }

// parseTaskID returns the id and generation of the row that a task of this kind carries.
func parseTaskID(kind, id string) (books.Work, bool) {
	numbers, ours := strings.CutPrefix(id, kind+":")
	rowText, generationText, _ := strings.Cut(numbers, ":")
	row, rowErr := strconv.ParseInt(rowText, 10, 64)
	generation, generationErr := strconv.ParseInt(generationText, 10, 32)
	work := books.Work{ID: row, WorkKey: books.WorkKey{Kind: books.WorkKind(kind)}, Generation: int(generation)}
	return work, ours && rowErr == nil && generationErr == nil
}
