package payment

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

// PaymentFacts is what a producer says of a payment, through whichever door.
type PaymentFacts struct { //nolint:revive // The OpenAPI document has it under this name.
	Amount          int64           `json:"amount" doc:"In minor units."`
	Currency        string          `json:"currency" example:"KRW"`
	Status          Status          `json:"status,omitempty" doc:"unknown (default), approved, failed or cancelled."`
	Origin          adapters.Origin `json:"origin,omitempty" doc:"checkout (default) or recurring."`
	RequestedAt     string          `json:"requested_at,omitempty" format:"date-time" doc:"When the gateway was called. Another time names another attempt."`
	ApprovedAt      string          `json:"approved_at,omitempty" format:"date-time"`
	GatewayRef      string          `json:"gateway_ref,omitempty"`
	CancelledAmount int64           `json:"cancelled_amount,omitempty" doc:"All refunds so far."`
	CancelledAt     string          `json:"cancelled_at,omitempty" format:"date-time"`
	IfApproved      string          `json:"if_approved,omitempty" doc:"cancel, if the buyer was shown a failure of this attempt."`
	Group           string          `json:"group,omitempty" doc:"Only one payment of a group should be paid."`
	Metadata        Metadata        `json:"metadata,omitempty" doc:"Up to 20 strings, which answers and events repeat."`
}

const ifApprovedCancel = "cancel"

// Report is the facts with the payment that they are about.
type Report struct {
	Gateway string `json:"gateway"`
	OrderID string `json:"order_id"`
	PaymentFacts
}

// DecodeReport reads a task's payload. An unknown field is refused, since a misspelt one would be a lost fact.
func DecodeReport(payload []byte) (Report, error) {
	var report Report
	decoder := json.NewDecoder(bytes.NewReader(payload))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&report)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		field := strings.TrimPrefix(mistyped.Field, "PaymentFacts.")
		return report, books.Invalid(field, "expected %s, not the JSON %.40s", mistyped.Type.Kind(), mistyped.Value)
	}
	if err != nil {
		return report, books.Invalid("payload", "%.200v", err)
	}
	if decoder.More() {
		return report, books.Invalid("payload", "holds more than one JSON value")
	}
	return report, nil
}

// CheckedReport is a report that is valid in itself.
type CheckedReport struct {
	Gateway, OrderID string
	// Origin is empty if the producer did not state it, as are the times.
	Origin adapters.Origin

	money                                adapters.Money
	status                               Status
	gatewayRef                           string
	refunded                             int64
	requestedAt, approvedAt, cancelledAt time.Time
	abandoned                            bool
	group                                string
	metadata                             Metadata
}

// Check validates a report for one of the gateways.
func (g Gateways) Check(report Report, now time.Time) (CheckedReport, error) {
	rules, configured := g[report.Gateway]
	if !configured {
		return CheckedReport{}, books.Invalid("gateway", "%.40q is not one of the configured gateways %q",
			report.Gateway, slices.Sorted(maps.Keys(g)))
	}
	if report.IfApproved == ifApprovedCancel && !rules.Cancels {
		return CheckedReport{}, errCancelsOff("if_approved", report.Gateway)
	}
	return report.Check(now)
}

func errCancelsOff(field, gateway string) error {
	return books.Invalid(field, "tieout may not cancel payments at %s; that needs gateways.%[1]s.cancels: true", gateway)
}

// Check validates all that can be validated without the configuration.
func (r Report) Check(now time.Time) (CheckedReport, error) {
	var check books.Checker
	check.ID("gateway", r.Gateway)
	check.ID("order_id", r.OrderID)
	check.Amount("amount", r.Amount, 1)
	books.OneOf(&check, "status", cmp.Or(r.Status, Unknown), Unknown, Approved, Failed, Cancelled)
	books.OneOf(&check, "origin", cmp.Or(r.Origin, adapters.Checkout), adapters.Checkout, adapters.Recurring)
	check.OptionalID("gateway_ref", r.GatewayRef)
	books.OneOf(&check, "if_approved", cmp.Or(r.IfApproved, ifApprovedCancel), ifApprovedCancel)
	check.OptionalID("group", r.Group)
	r.Metadata.check(&check)
	checked := CheckedReport{
		Gateway: r.Gateway, OrderID: r.OrderID, Origin: r.Origin, gatewayRef: r.GatewayRef,
		abandoned: r.IfApproved != "", group: r.Group, metadata: r.Metadata,
		money:       adapters.Money{Amount: r.Amount, Currency: check.Currency("currency", r.Currency)},
		status:      cmp.Or(r.Status, Unknown),
		refunded:    r.CancelledAmount,
		requestedAt: check.PastTime("requested_at", r.RequestedAt, now),
		approvedAt:  check.PastTime("approved_at", r.ApprovedAt, now),
		cancelledAt: check.PastTime("cancelled_at", r.CancelledAt, now),
	}
	check.NotBefore("approved_at", checked.approvedAt, checked.requestedAt, phrase.New("the request"))
	check.NotBefore("cancelled_at", checked.cancelledAt, checked.approvedAt, phrase.New("the approval"))
	if r.CancelledAmount != 0 {
		check.That(r.CancelledAmount > 0 && r.CancelledAmount <= r.Amount, "cancelled_amount",
			"%d is not between 0 and the amount", r.CancelledAmount)
		check.That(r.Status != Unknown && r.Status != Failed, "cancelled_amount", "a payment that is %s has no refunds", r.Status)
		check.That(r.Status != Cancelled || r.CancelledAmount == r.Amount, "cancelled_amount",
			"a cancelled payment is wholly refunded; report a part with the status approved")
		checked.status = Approved
	}
	if r.Status == Cancelled {
		checked.status, checked.refunded = Approved, r.Amount
	}
	return checked, check.Err()
}

// NewPayment is the payment that a first report describes, before its outcome is applied.
func (r CheckedReport) NewPayment(now time.Time) Payment {
	return Payment{
		Gateway: r.Gateway, OrderID: r.OrderID, Amount: r.money.Amount, Currency: r.money.Currency, Status: Unknown,
		Origin: cmp.Or(r.Origin, adapters.Checkout), RequestedAt: books.FirstTime(r.requestedAt, r.approvedAt, now),
		RequestStated: !r.requestedAt.IsZero(), GatewayRef: r.gatewayRef,
	}
}
