package api

import (
	"context"

	"github.com/tieout/tieout/internal/books/payment"
)

// PaymentPath names a payment.
type PaymentPath struct {
	Gateway string `path:"gateway" doc:"The gateway's name in the configuration."`
	OrderID string `path:"order_id"`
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
}
