package stripe

import (
	"cmp"
	"context"
	"errors"

	"github.com/tieout/tieout/adapters"
)

// lineKinds gives the kind of each reporting category, and the sign that its amount must have, if any.
// Any other category, and a row with the other sign, is unclassified.
var lineKinds = map[string]struct {
	kind adapters.SettlementKind
	sign int64
	// ofOrder says that the row's source leads to a PaymentIntent.
	ofOrder bool
}{
	"charge":              {adapters.SaleLine, +1, true},
	"charge_failure":      {adapters.RefundLine, -1, true},
	"refund":              {adapters.RefundLine, -1, true},
	"refund_failure":      {adapters.RefundFailureLine, +1, true},
	"dispute":             {adapters.DisputeLine, -1, true},
	"dispute_reversal":    {adapters.DisputeReversalLine, +1, true},
	"fee":                 {kind: adapters.ChargeLine},
	"tax":                 {kind: adapters.ChargeLine},
	"risk_reserved_funds": {kind: adapters.HoldLine},
	"payout_reversal":     {kind: adapters.ReturnedPayoutLine, sign: +1},
}

// isOwnRowOf is false for another payout's row, which takes money off this one.
func (r payoutRow) isOwnRowOf(payout payoutObject) bool {
	source := r.Source.object.ID
	return r.category() == "payout" && (source == payout.ID || source == "" && r.Amount == -payout.Amount)
}

// settlementLine returns the row's line without its payout, or false if the row is left out.
func (l listing) settlementLine(ctx context.Context, row payoutRow) (adapters.SettlementLine, bool, error) {
	source := row.Source.object
	// The daily record has a charge at the amount captured, and no line for the rest. So has the payout.
	if source.Currency == row.Currency {
		if row.category() == uncapturedRest && row.Fee == 0 {
			return adapters.SettlementLine{}, false, nil
		}
		if row.category() == "charge" && source.AmountCaptured > 0 && row.Amount == source.Amount {
			row.Amount, row.Net = source.AmountCaptured, row.Net-source.Amount+source.AmountCaptured
		}
	}
	line, err := row.amounts()
	if err != nil {
		return adapters.SettlementLine{}, false, err
	}
	line.ID, line.Method, line.OccurredAt = row.ID, source.MethodDetails.Type, unixTime(row.Created)

	rule, known := lineKinds[row.category()]
	switch {
	case row.Amount == 0 && row.Fee != 0:
		// Only a fee was charged, such as a dispute's.
		line.Kind = adapters.ChargeLine
	case !known, rule.sign != 0 && rule.sign*row.Amount <= 0:
		line.Kind, line.Reference = adapters.UnclassifiedLine, row.ID
	case rule.ofOrder:
		line.Kind = rule.kind
		line.Reference, err = l.reference(ctx, source)
		if err != nil {
			return adapters.SettlementLine{}, false, err
		}
		line.Reference = cmp.Or(line.Reference, row.ID)
	case rule.kind == adapters.ReturnedPayoutLine:
		line.Kind, line.Reference = rule.kind, source.ID
	default:
		line.Kind = rule.kind
	}
	return line, true, nil
}

// amounts are in the balance's currency, in which the payout is made.
func (r payoutRow) amounts() (adapters.SettlementLine, error) {
	var tax int64
	for _, detail := range r.FeeDetails {
		if detail.Type == "tax" {
			tax += detail.Amount
		}
	}
	gross, fee, vat, net := money(r.Amount, r.Currency), money(r.Fee-tax, r.Currency), money(tax, r.Currency), money(r.Net, r.Currency)
	if gross.Currency == "" || fee.Currency == "" || vat.Currency == "" || net.Currency == "" {
		return adapters.SettlementLine{}, errors.New("an amount is not exact in a known currency")
	}
	return adapters.SettlementLine{
		Currency: gross.Currency, Gross: gross.Amount, Fee: fee.Amount, VAT: vat.Amount, Net: net.Amount,
		FeeHasVAT: r.Fee != 0 && len(r.FeeDetails) == 0,
	}, nil
}
