package stripesim

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tieout/tieout/internal/sim"
)

var (
	chargeStatuses = map[sim.State]string{sim.Paid: "succeeded", sim.Pending: "pending"}
	refundStatuses = map[sim.RefundState]string{
		"": "succeeded", sim.RefundUnderWay: "pending", sim.RefundAborted: "failed", sim.RefundReturned: "failed",
	}
)

func chargeOf(entry sim.Entry, paths expansions) charge {
	shown := charge{
		ID: entry.ID(chargePrefix), Object: "charge", Status: cmp.Or(chargeStatuses[entry.State], "failed"),
		Amount: entry.Amount + entry.Released, Currency: strings.ToLower(entry.Currency), Created: entry.Approval().At.Unix(),
		Description: "card " + sim.CardNumber, Metadata: metadata{entry.OrderID, sim.BuyerName}, PaymentIntent: parentOf(entry, paths),
	}
	if entry.State != sim.Paid {
		return shown
	}
	shown.AmountCaptured = entry.Amount
	shown.BalanceTransaction = expand(paths.under("balance_transaction"), entry.ApprovalID(),
		func(below expansions) transaction { return transactionOf(entry.Approval(), below) })

	var refunds []refund
	for _, line := range slices.Backward(refundLines(entry)) {
		made := refundOf(line, paths.under("refunds").under("data"))
		if made.Status != "failed" {
			shown.AmountRefunded += made.Amount
		}
		refunds = append(refunds, made)
	}
	if paths.under("refunds") != nil {
		latest := append([]refund{}, refunds[:min(len(refunds), refundsShown)]...)
		shown.Refunds = &list[refund]{Object: "list", HasMore: len(refunds) > refundsShown, Data: latest}
	}
	return shown
}

// refundLines are oldest first. Before version 2025-03-31, the uncaptured rest is a refund too.
func refundLines(entry sim.Entry) (lines []sim.Line) {
	if entry.Released > 0 {
		lines = append(lines, entry.Release())
	}
	for _, made := range entry.Refunds {
		lines = append(lines, sim.Line{ID: made.ID, Payment: entry, Amount: -made.Amount, At: made.At, RefundID: made.ID})
	}
	return lines
}

func refundOf(line sim.Line, paths expansions) refund {
	entry, state := line.Payment, line.Payment.Setbacks[line.RefundID].State
	shown := refund{
		ID: "re_" + cmp.Or(line.RefundID, line.ID), Object: "refund", Status: refundStatuses[state],
		Amount: max(line.Amount, -line.Amount), Currency: strings.ToLower(entry.Currency), Created: line.At.Unix(),
		PaymentIntent: parentOf(entry, paths), Charge: entry.ID(chargePrefix),
	}
	if state != sim.RefundAborted {
		shown.BalanceTransaction = expand(paths.under("balance_transaction"), cmp.Or(line.RefundID, line.ID),
			func(below expansions) transaction { return transactionOf(line, below) })
	}
	return shown
}

// types gives the type of each category. That of any other is adjustment, as it can be for a failed refund.
var types = map[string]string{
	"charge": "charge", "refund": "refund", "partial_capture_reversal": "refund", "charge_failure": "payment_failure_refund",
	"payout": "payout", "fee": "stripe_fee", "payout_reversal": "payout_failure",
}

// transactionOf keeps the balance in a currency of its own, which shows up a caller that reads the converted amount.
func transactionOf(line sim.Line, paths expansions) transaction {
	shown := transaction{
		ID: line.ID, Object: "balance_transaction", Category: categoryOf(line), Amount: line.Amount * 2, Currency: "sgd",
		Created: line.At.Unix(), Source: sourceOf(line, paths.under("source")),
	}
	shown.Type = cmp.Or(types[shown.Category], "adjustment")
	if shown.Category == "charge" {
		shown.Amount += line.Payment.Released * 2
		if line.Payment.Method == sim.BankDebit {
			shown.Type = "payment"
		}
	}
	return shown
}

func sourceOf(line sim.Line, paths expansions) expandable {
	entry := line.Payment
	switch categoryOf(line) {
	case "charge":
		return expand(paths, entry.ID(chargePrefix), func(below expansions) charge { return chargeOf(entry, below) })
	case "refund", "refund_failure", "partial_capture_reversal", "charge_failure":
		return expand(paths, refundOf(line, nil).ID, func(below expansions) refund { return refundOf(line, below) })
	case "dispute", "dispute_reversal":
		return expand(paths, entry.ID("dp_sim"), func(below expansions) dispute {
			amount := max(line.Amount, -line.Amount)
			return dispute{entry.ID("dp_sim"), "dispute", amount, strings.ToLower(entry.Currency), parentOf(entry, below)}
		})
	}
	return nil
}

func categoryOf(line sim.Line) string {
	if line.Amount >= 0 {
		return cmp.Or(line.Category, "charge")
	}
	return cmp.Or(line.Category, "refund")
}
