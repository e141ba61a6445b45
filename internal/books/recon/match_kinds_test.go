package recon_test

import (
	"testing"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

func theirsOf(kind adapters.RecordKind, amount int64) recon.OutsideLine {
	line := theirs("a", amount, 12)
	line.Kind = kind
	return line
}

func oursOf(movement books.Movement, amount int64) recon.LedgerLine {
	line := ours("a", amount, 12)
	line.Movement = movement
	return line
}

func TestLinesOfAKindOfTheirOwnAreComparedApartFromSalesAndRefunds(t *testing.T) {
	dispute, won := theirsOf(adapters.DisputeRecord, -50), theirsOf(adapters.DisputeReversalRecord, 50)
	failure := theirsOf(adapters.RefundFailureRecord, 30)
	checkExamples(t, []example{{
		name:    "a dispute is no refund, and its reversal no second charge",
		outside: outside{dispute, won},
		want:    []string{"a dispute: difference dispute, -50 against 0", "a dispute_reversal: difference dispute, 50 against 0"},
	}, {
		name:    "both tie once they are booked",
		outside: outside{dispute, won},
		ledger:  ledger{oursOf(books.DisputeMovement, -50), oursOf(books.DisputeReversalMovement, 50)},
	}, {
		name:    "a failed refund leaves its refund tied",
		outside: outside{theirs("a", -30, 11), failure},
		ledger:  ledger{ours("a", -30, 11)},
		want:    []string{"a back: paired (unlisted)", "a refund_failure: difference refund_failed, 30 against 0"},
	}, {
		name:   "a failure that was booked from a lookup needs no line outside",
		ledger: ledger{oursOf(books.RefundFailureMovement, 30)},
		want:   []string{"a refund_failure: paired (unlisted)"},
	}, {
		name:    "neither the statuses nor the scope hide an unknown line",
		outside: outside{theirsOf(adapters.UnclassifiedRecord, -7)},
		change: func(input *recon.MatchInput) {
			input.Basis.Statuses, input.Basis.Scope = []string{"charge"}, recon.ScopeReported
		},
		want: []string{"a unclassified: difference unclassified, -7 against 0"},
	}})
}
