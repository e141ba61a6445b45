package tasks

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/hibiken/asynq"

	"github.com/tieout/tieout/internal/books/payment"
)

// Client enqueues reports. It is safe for concurrent use.
type Client struct {
	asynq *asynq.Client
}

// NewClient returns a client for the Redis that tieout's workers read. [asynq.ParseRedisURI] makes its argument.
func NewClient(redis asynq.RedisConnOpt) *Client {
	return &Client{asynq: asynq.NewClient(redis)}
}

// ReportPayment validates the report as a worker will, and enqueues it. It cannot know whether the gateway is
// configured, or whether the report conflicts with an earlier one; either is alerted.
func (c *Client) ReportPayment(ctx context.Context, report PaymentReport) error {
	payload, err := json.Marshal(report)
	if err != nil {
		return fmt.Errorf("encode the report: %w", err)
	}
	received, err := payment.DecodeReport(payload)
	if err == nil {
		_, err = received.Check(time.Now())
	}
	if err != nil {
		return fmt.Errorf("invalid report: %w", err)
	}
	task := asynq.NewTask(TypePaymentReport, payload)
	if _, err := c.asynq.EnqueueContext(ctx, task, asynq.Queue(GatewayQueue(report.Gateway))); err != nil {
		return fmt.Errorf("enqueue the report: %w", err)
	}
	return nil
}

// Close closes the connection to Redis.
func (c *Client) Close() error { return c.asynq.Close() }
