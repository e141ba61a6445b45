package payment

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// PaymentFacts is what a producer says of a payment, through whichever door.
type PaymentFacts struct { //nolint:revive // The OpenAPI document has it under this name.
	Amount          int64           `json:"amount" doc:"In minor units."`
	Currency        string          `json:"currency" example:"KRW"`
	Status          Status          `json:"status,omitempty" doc:"unknown (default), approved, failed or cancelled."`
	Origin          adapters.Origin `json:"origin,omitempty" doc:"checkout (default) or recurring."`
	RequestedAt     string          `json:"requested_at,omitempty" format:"date-time" doc:"A later one starts a new attempt on a failed payment."`
	ApprovedAt      string          `json:"approved_at,omitempty" format:"date-time"`
	GatewayRef      string          `json:"gateway_ref,omitempty"`
	CancelledAmount int64           `json:"cancelled_amount,omitempty" doc:"All refunds so far."`
	CancelledAt     string          `json:"cancelled_at,omitempty" format:"date-time"`
}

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
}

// Check validates a report for one of the gateways.
func (g Gateways) Check(report Report, now time.Time) (CheckedReport, error) {
	if _, configured := g[report.Gateway]; !configured {
		return CheckedReport{}, books.Invalid("gateway", "%.40q is not one of the configured gateways %q",
			report.Gateway, slices.Sorted(maps.Keys(g)))
	}
	return report.Check(now)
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
	checked := CheckedReport{
		Gateway: r.Gateway, OrderID: r.OrderID, Origin: r.Origin, gatewayRef: r.GatewayRef,
		money:       adapters.Money{Amount: r.Amount, Currency: check.Currency("currency", r.Currency)},
		status:      cmp.Or(r.Status, Unknown),
		refunded:    r.CancelledAmount,
		requestedAt: check.PastTime("requested_at", r.RequestedAt, now),
		approvedAt:  check.PastTime("approved_at", r.ApprovedAt, now),
		cancelledAt: check.PastTime("cancelled_at", r.CancelledAt, now),
	}
	check.NotBefore("approved_at", checked.approvedAt, checked.requestedAt, "the request")
	check.NotBefore("cancelled_at", checked.cancelledAt, checked.approvedAt, "the approval")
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
		RequestStated: !r.requestedAt.IsZero(),
	}
}

// Apply moves the payment forward by a report. If that leaves it newly unknown, it is asked about after firstAsk.
// A [ConflictError] that is InReview comes with a change that must be committed all the same.
func (r CheckedReport) Apply(payment Payment, firstAsk time.Duration, now time.Time) (Change, error) {
	if err := r.samePayment(payment); err != nil {
		return Change{}, err
	}
	c := newChange(payment, books.ByProducer, now)
	p := &c.Payment

	later := !p.Paid() && r.requestedAt.After(p.RequestedAt)
	if r.goesAgainstReview(payment, later) {
		return refuseReport(c, fmt.Sprintf("the payment is in review (%s)", p.Review))
	}
	// A time that is first stated on a payment that is unknown belongs to the attempt that was reported without one.
	renews := later && (p.Status == Failed || p.RequestStated)
	if renews {
		p.Overtaken, p.Renewed = p.Status == Unknown, true
		p.Status, p.GatewayRef, p.SettledBy, p.SettledAt = Unknown, "", "", nil
	}
	if later {
		p.RequestedAt, p.RequestStated = r.requestedAt, true
	}
	earlierAttempt := p.RequestStated && !r.requestedAt.IsZero() && r.requestedAt.Before(p.RequestedAt)
	if earlierAttempt {
		p.Renewed = true
	} else {
		p.GatewayRef = cmp.Or(p.GatewayRef, r.gatewayRef)
	}
	// One attempt's failure says nothing about another's, and without its time it could be any attempt's.
	provesNothing := r.status == Unknown || r.status == Failed && !p.Paid() && (p.Overtaken || p.Renewed && r.requestedAt.IsZero())

	switch {
	case provesNothing && (renews || p.Version == 0):
		c.Schedule(p.Work(books.InquireWork), now.Add(firstAsk))
	case provesNothing, r.status == Failed && (earlierAttempt || p.Status == Failed):
	case r.status == Failed && p.Status == Unknown:
		c.fail()
	case r.status == Failed:
		return r.contradict(c, books.ApprovalTakenBack)
	case p.Status == Failed:
		return r.contradict(c, books.ApprovedAfterFailed)
	default:
		if p.Status == Unknown {
			c.approve(r.approvedAt, r.gatewayRef)
		}
		c.takeReportedRefunds(r.refunded, r.cancelledAt)
	}
	return c.finish(), nil
}

func (r CheckedReport) samePayment(p Payment) error {
	switch {
	case r.money.Currency != p.Currency:
		return books.Conflict("currency", "%s differs from the stored %s", r.money.Currency, p.Currency)
	case r.money.Amount != p.Amount:
		return books.Conflict("amount", "%d differs from the stored %d", r.money.Amount, p.Amount)
	case r.Origin != "" && r.Origin != p.Origin:
		return books.Conflict("origin", "%s differs from the stored %s", r.Origin, p.Origin)
	}
	return nil
}

// contradict refuses a report that goes against a settled outcome, and keeps it: a person hears of it, and the
// gateway is asked, whose agreement with the books closes the review.
func (r CheckedReport) contradict(c *Change, kind books.ReviewKind) (Change, error) {
	outside := books.Side{
		Status: string(r.status), Reference: r.OrderID, Money: r.money, Refunded: r.refunded, At: r.approvedAt,
		ProviderRef: r.gatewayRef,
	}
	if !c.Payment.InReview {
		c.dispute(kind, "reported_"+string(r.status), outside)
	}
	return refuseReport(c, fmt.Sprintf("%s contradicts the stored %s", r.status, c.Payment.Status))
}

// goesAgainstReview reports whether the report would settle or renew a payment of which the gateway has said
// something else. The producer's word must not close that review.
func (r CheckedReport) goesAgainstReview(p Payment, later bool) bool {
	switch {
	case !p.InReview || p.Review == books.UnresolvedPayment || p.Paid():
		return false
	case p.Review == books.ApprovedAfterFailed:
		return later && r.status != Approved
	default:
		return later || p.Status == Unknown && r.status != Unknown
	}
}

func refuseReport(c *Change, cause string) (Change, error) {
	c.Schedule(c.Payment.Work(books.NotifiedWork), c.now)
	cause += "; the gateway and a person are asked to settle it"
	return c.finish(), books.ConflictError{FieldError: books.FieldError{Field: "status", Cause: cause}, InReview: true}
}
