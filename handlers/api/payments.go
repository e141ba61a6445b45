package api

import (
	"context"
	"net/http"

	"github.com/tieout/tieout/internal/books/payment"
)

// PaymentPath names a payment.
type PaymentPath struct {
	Gateway string `path:"gateway" doc:"The gateway's name in the configuration."`
	OrderID string `path:"order_id"`
}

// RefundPath names a refund.
type RefundPath struct {
	PaymentPath
	ID string `path:"id" doc:"The producer's own id of the refund."`
}

func (s *server) paymentRoutes() {
	route(s, "PUT /v1/payments/{gateway}/{order_id}", "Report a payment, its outcome or its refunds", producers,
		func(ctx context.Context, in *struct {
			PaymentPath
			Body payment.PaymentFacts
		}) (*stored[payment.Payment], error) {
			return put(s.Store.Payments.Report(ctx, payment.Report{Gateway: in.Gateway, OrderID: in.OrderID, PaymentFacts: in.Body}))
		})

	route(s, "GET /v1/payments/{gateway}/{order_id}", "Read a payment", anyRole,
		func(ctx context.Context, in *PaymentPath) (*body[payment.Payment], error) {
			return ok(s.Store.Payments.Payment(ctx, in.Gateway, in.OrderID))
		})

	route(s, "POST /v1/payments/{gateway}/{order_id}/inquiries", "Ask the gateway now, even about a settled payment", producers,
		func(ctx context.Context, in *PaymentPath) (*stored[payment.Payment], error) {
			asked, err := s.Store.Payments.AskNow(ctx, in.Gateway, in.OrderID)
			return &stored[payment.Payment]{Status: http.StatusAccepted, Body: asked}, err
		})

	route(s, "PUT /v1/payments/{gateway}/{order_id}/refunds/{id}", "Report a refund or its outcome", producers,
		func(ctx context.Context, in *struct {
			RefundPath
			Body payment.RefundFacts
		}) (*stored[payment.PaymentRefund], error) {
			return put(s.Store.Payments.ReportRefund(ctx, in.Gateway, in.OrderID, in.ID, in.Body))
		})

	route(s, "GET /v1/payments/{gateway}/{order_id}/refunds/{id}", "Read a refund", anyRole,
		func(ctx context.Context, in *RefundPath) (*body[payment.PaymentRefund], error) {
			p, err := s.Store.Payments.Payment(ctx, in.Gateway, in.OrderID)
			if err != nil {
				return nil, err
			}
			return ok(p.Refund(in.ID))
		})
}
