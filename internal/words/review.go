package words

import (
	"fmt"
	"strings"

	"github.com/tieout/tieout/internal/books"
)

// Word names a status, an origin or another of tieout's own terms.
func (v Voice) Word(term string) string {
	if translated, ok := koreanTerms[term]; ok && v.Language == Korean {
		return translated
	}
	return strings.ReplaceAll(term, "_", " ")
}

// Kind says in a few words what a review is about.
func (v Voice) Kind(kind books.ReviewKind) string {
	title, _ := v.kind(kind)
	return title
}

// Advice says where to look before deciding a review.
func (v Voice) Advice(kind books.ReviewKind) string {
	_, advice := v.kind(kind)
	return advice
}

func (v Voice) kind(kind books.ReviewKind) (title, advice string) {
	switch kind {
	case books.UnresolvedPayment:
		return v.T("still unknown"), v.T("look the order up in the gateway's console, then mark it succeeded or failed.")
	case books.PaymentMismatch:
		return v.T("the gateway has another amount or order"), v.T("compare the order in the order service with the gateway's console.")
	case books.ApprovedAfterFailed:
		return v.T("approved after it had failed"), v.T("the customer may have paid: deliver the order or refund it, and book the approval.")
	case books.ApprovalTakenBack:
		return v.T("an approval was taken back"), v.T("check in the gateway's console whether the money came, and hold the order until then.")
	case books.RefundMismatch:
		return v.T("the gateway has refunded less than is booked"), v.T("check in the gateway's console whether the refund went through.")
	default:
		return v.Word(string(kind)), v.T("open the review.")
	}
}

// Finding states a review's evidence in one line.
func (v Voice) Finding(r books.Review) string {
	e := r.Evidence
	switch {
	case e.Cause != "" && r.Code == "":
		return v.T("No answer to go by: %s", e.Cause)
	case e.Cause != "":
		return v.Plural(e.Attempts, "Asked %s time. Last answer: %s", "Asked %s times. Last answer: %s", r.Code)
	default:
		return v.T("Ours: %s. Theirs: %s.", v.side(e.Ours, r), v.side(e.Outside, r)+" ("+r.Code+")")
	}
}

func (v Voice) side(s books.Side, r books.Review) string {
	parts := []string{v.Word(s.Status)}
	if s.Reference != "" && s.Reference != r.Reference {
		parts = append(parts, s.Reference)
	}
	if s.Money.Currency != "" {
		parts = append(parts, v.Money(s.Money))
	}
	if s.Refunded != 0 {
		s.Money.Amount = s.Refunded
		parts = append(parts, v.T("%s refunded", v.Money(s.Money)))
	}
	return strings.Join(parts, ", ")
}

// Precedent says how similar reviews were decided, or nothing if none was.
func (v Voice) Precedent(decisions []books.Decision) string {
	if len(decisions) == 0 {
		return ""
	}
	last := fmt.Sprintf("%s (%.80s)", v.Word(string(decisions[0].Action)), books.Printable(decisions[0].Reason))
	return v.T("Last decided: %s.", last)
}
