package api

import (
	"context"

	"github.com/tieout/tieout/internal/books"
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
			Body books.PaymentFacts
		}) (*stored[books.Payment], error) {
			return put(s.Store.ReportPayment(ctx, books.PaymentReport{Gateway: in.Gateway, OrderID: in.OrderID, PaymentFacts: in.Body}))
		})

	route(s, "GET /v1/payments/{gateway}/{order_id}", "Read a payment", anyRole,
		func(ctx context.Context, in *PaymentPath) (*body[books.Payment], error) {
			return ok(s.Store.Payment(ctx, in.Gateway, in.OrderID))
		})
}
