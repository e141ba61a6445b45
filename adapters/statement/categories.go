package statement

import (
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
)

// categoryHeader heads the status column of a balance report, whose amounts are all signed.
const categoryHeader = "reportingcategory"

// category is what a balance report's row is.
type category struct {
	meaning table.Meaning
	kind    adapters.RecordKind
}

var categories = map[string]category{
	"charge":           {meaning: table.Paid},
	"refund":           {meaning: table.Paid},
	"dispute":          {table.Paid, adapters.DisputeRecord},
	"dispute_reversal": {table.Paid, adapters.DisputeReversalRecord},
	"refund_failure":   {table.Paid, adapters.RefundFailureRecord},
	// These are between the gateway and us, and move no buyer's money.
	"fee":             {meaning: table.Failed},
	"tax":             {meaning: table.Failed},
	"payout":          {meaning: table.Failed},
	"payout_reversal": {meaning: table.Failed},
}

// categoryOf passes on a category that has no meaning as unclassified, which makes its row a difference.
func (s *statuses) categoryOf(row table.Row) category {
	word := row.Text(statusColumn)
	if s.vocabulary.IsStated(word) {
		return category{meaning: s.vocabulary.Meaning(word)}
	}
	if known, found := categories[strings.ToLower(word)]; found {
		return known
	}
	return category{table.Paid, adapters.UnclassifiedRecord}
}
