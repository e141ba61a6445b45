// Package closing puts a month into words and into a workbook.
//
// The package is not part of the offered Go API, and may change in any release.
package closing

import (
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/words"
	"github.com/tieout/tieout/store/months"
)

// Reporter reports on months.
type Reporter struct {
	Months *months.Store
	Zone   books.Zone
}

// Lines say how a month stands.
func (r Reporter) Lines(v words.Voice, state months.State) (lines []string) {
	listed := state.Blockers
	switch made := state.Close; {
	case made != nil:
		lines = append(lines, v.T("%s is closed, by %s on %s.", state.Month, made.ClosedBy, r.Zone.Day(made.SealedAt)))
		if made.Month != state.Month {
			return append(lines, v.T("The close of %s ended it, and has its lists.", made.Month))
		}
		if listed = made.Carried; len(listed) > 0 {
			lines = append(lines, v.T("Carried forward: %s", books.Printable(made.Reason)))
		}
	case state.ReviewID != 0:
		lines = append(lines, v.T("The close of %s waits for a second operator in review %d. It would carry forward:", state.Month, state.ReviewID))
	case len(listed) > 0:
		lines = append(lines, v.T("%s is not closed. Finish these, or carry them forward with `tieout close --carry --reason`:", state.Month))
	default:
		lines = append(lines, v.T("Nothing blocks the close of %s.", state.Month))
	}
	for _, blocker := range listed {
		lines = append(lines, v.Verbatim(string(blocker.Kind))+"  "+v.CloseBlocker(blocker))
	}
	return lines
}
