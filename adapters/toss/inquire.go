package toss

import (
	"cmp"
	"context"
	"encoding/json"
	"math/big"
	"regexp"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/korea"
	"github.com/tieout/tieout/adapters/rest"
)

// Toss also demands six characters, but a shorter id is safe to send and gets Toss's own answer.
var possibleOrderID = regexp.MustCompile(`^[A-Za-z0-9_=-]{1,64}$`)

func (g *gateway) Inquire(ctx context.Context, lookup adapters.Lookup) (adapters.Answer, error) {
	askedAt := g.now()
	if lookup.ByRef && lookup.GatewayRef != "" {
		answer, err := g.askByKey(ctx, lookup.GatewayRef)
		if err != nil {
			return adapters.Answer{}, err
		}
		return dateIfOverdue(answer, askedAt), nil
	}
	// Toss cannot have known the payment by such an id, so its "not found" would fail an order that may be paid.
	if !possibleOrderID.MatchString(lookup.OrderID) {
		return rest.Remark(0, rest.ImpossibleID), nil
	}
	answer, err := rest.Ask[payment](ctx, g.api, "/v1/payments/orders/", lookup.OrderID, nil)
	if err != nil {
		return adapters.Answer{}, err
	}
	answer = dateIfOverdue(answer, askedAt)
	if lookup.GatewayRef == "" {
		return answer, nil
	}
	if verdict := g.Interpret(answer); verdict.Outcome != adapters.Failed || verdict.GatewayRef == lookup.GatewayRef {
		return answer, nil
	}
	// The order has several attempts, and Toss does not say which it shows. A failed one must not hide a paid one.
	other, err := g.askByKey(ctx, lookup.GatewayRef)
	if err != nil || g.Interpret(other).Outcome == adapters.Approved {
		return other, err
	}
	return answer, nil
}

// dateIfOverdue adds the time of asking to the evidence of a virtual account that is past its due date. Toss keeps
// such an account as WAITING_FOR_DEPOSIT, though it takes no more money.
func dateIfOverdue(answer adapters.Answer, askedAt time.Time) adapters.Answer {
	var p payment
	if json.Unmarshal(answer.Body, &p) != nil || p.Status != waitingForDeposit {
		return answer
	}
	if due := korea.Time(p.VirtualAccount.DueDate); due.IsZero() || askedAt.Before(due) {
		return answer
	}
	p.AskedAt = askedAt.UTC()
	return rest.Keep(answer.Status, p)
}

func (g *gateway) askByKey(ctx context.Context, paymentKey string) (adapters.Answer, error) {
	return rest.Ask[payment](ctx, g.api, "/v1/payments/", paymentKey, nil)
}

func (*gateway) Interpret(answer adapters.Answer) adapters.Verdict {
	return rest.Interpret[payment](answer)
}

// payment is all that is kept of a Payment object or an error.
type payment struct {
	ErrorCode      string      `json:"code,omitempty"`
	PaymentKey     string      `json:"paymentKey,omitempty"`
	OrderID        string      `json:"orderId,omitempty"`
	Type           string      `json:"type,omitempty"`
	Status         string      `json:"status,omitempty"`
	Currency       string      `json:"currency,omitempty"`
	TotalAmount    json.Number `json:"totalAmount,omitempty"`
	BalanceAmount  json.Number `json:"balanceAmount,omitempty"`
	RequestedAt    string      `json:"requestedAt,omitempty"`
	ApprovedAt     string      `json:"approvedAt,omitempty"`
	Cancels        []cancel    `json:"cancels,omitempty"`
	VirtualAccount struct {
		DueDate      string `json:"dueDate"`
		RefundStatus string `json:"refundStatus,omitempty"`
	} `json:"virtualAccount,omitzero"`
	Failure struct {
		Code string `json:"code"`
	} `json:"failure,omitzero"`
	// AskedAt is ours, not Toss's.
	AskedAt time.Time `json:"tieout_asked_at,omitzero"`
}

type cancel struct {
	TransactionKey string      `json:"transactionKey,omitempty"`
	CancelAmount   json.Number `json:"cancelAmount,omitempty"`
	CanceledAt     string      `json:"canceledAt,omitempty"`
	CancelStatus   string      `json:"cancelStatus,omitempty"`
}

func (p payment) Code() string { return cmp.Or(p.ErrorCode, p.Status) }

// money reads an amount in major units. It is zero unless that makes a whole number of minor units.
func money(amount json.Number, code string) adapters.Money {
	major, isNumber := new(big.Rat).SetString(amount.String())
	if !isNumber {
		return adapters.Money{}
	}
	// MUSD is Toss's own unit, a millionth of a dollar.
	if code == "MUSD" {
		code = "USD"
		major.Quo(major, big.NewRat(1_000_000, 1))
	}
	return rest.MajorUnits(major, adapters.Currency(code))
}
