package stripe

import (
	"cmp"
	"strings"

	"github.com/tieout/tieout/adapters"
)

// category says how the balance transactions of one reporting category are listed.
type category struct {
	sign int64
	kind adapters.RecordKind
	// source is the kind of object behind a line that has a kind.
	source string
}

const uncapturedRest = "partial_capture_reversal"

var categories = map[string]category{
	"charge":           {sign: +1},
	"charge_failure":   {sign: -1},
	"refund":           {sign: -1},
	"refund_failure":   {+1, adapters.RefundFailureRecord, "refund"},
	"dispute":          {-1, adapters.DisputeRecord, "dispute"},
	"dispute_reversal": {+1, adapters.DisputeReversalRecord, "dispute"},
}

// leftOut lists the categories that are no buyer's money. A charge is listed at what was captured, so the rest is too.
// A category that is in neither table is listed as unclassified.
var leftOut = []string{
	"payout", "payout_reversal", "fee", "tax", "transfer", "transfer_reversal", "platform_earning", "platform_earning_refund",
	uncapturedRest,
}

// categoryOfType serves a row without a category, where the two have different names.
var categoryOfType = map[string]string{
	"payment": "charge", "payment_refund": "refund", "payment_failure_refund": "charge_failure", "stripe_fee": "fee",
}

func (t balanceTransaction) category() string {
	return cmp.Or(t.Category, categoryOfType[t.Type], t.Type)
}

func (c category) fits(row balanceRow) bool {
	return c.sign*row.Amount > 0 && row.Source.object.Kind == c.source
}

// money is taken from the row's source, because the row's own is converted to the balance's currency.
func (c category) money(row balanceRow) adapters.Money {
	source := row.Source.object
	if source.Kind == "dispute" && source.Currency == row.Currency {
		// A dispute can be won in part.
		return money(row.Amount, row.Currency)
	}
	return money(c.sign*cmp.Or(source.AmountCaptured, source.Amount), source.Currency)
}

// unclassified is the row as it stands, under its own id.
func (r balanceRow) unclassified() adapters.Record {
	return adapters.Record{
		ID: r.ID, Reference: r.ID, Money: money(r.Amount, r.Currency), OccurredAt: unixTime(r.Created),
		Status: r.category(), Text: strings.TrimSpace(r.Type + " " + r.Source.object.ID), Kind: adapters.UnclassifiedRecord,
	}
}

// uncollected is "pending" or "failed" for the rows of a bank debit that has not succeeded, and otherwise empty. Such a
// debit is in the balance from its start. One that fails after its intent has succeeded did move money, both ways.
func (r balanceRow) uncollected() string {
	source := r.Source.object
	var failedCharge string
	switch category := r.category(); {
	case category == "charge" && source.Status == "pending":
		return "pending"
	case category == "charge" && source.Status == "failed":
		failedCharge = source.ID
	case category == "charge_failure":
		failedCharge = cmp.Or(source.Charge.object.ID, source.ID)
	default:
		return ""
	}
	intent := source.PaymentIntent.object
	if intent.Status == "succeeded" && intent.LatestCharge.object.ID == failedCharge {
		return ""
	}
	return "failed"
}
