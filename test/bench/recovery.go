package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/hibiken/asynq"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/stores"
)

var oneGateway = fmt.Sprintf("gateways: {toss: {concurrency: %d, timeout: 1m, ask_after: [0s, 1m]}}", concurrency)

func orderID(n int) string { return fmt.Sprintf("order-%08d", n) }

func (s *system) seedPayments(gateway string, count int, status payment.Status) {
	s.exec(`INSERT INTO payments (gateway, order_id, amount, currency, status, origin, requested_at, request_stated, approved_at, gateway_ref,
			cancelled_amount, attempts, in_review, settled_by, settled_at, version, changed_at, renewed, overtaken, review, corrections, overruled)
		SELECT $1, 'order-' || lpad(n::text, 8, '0'), 48000, 'KRW', $3, 'checkout', at, false, settled, '', 0, 0, false,
			CASE WHEN settled IS NULL THEN '' ELSE 'asking' END, settled, 1, at, false, false, '', 0, ''
		FROM generate_series(1, $2::int) n, LATERAL (SELECT now() - interval '1 hour' + n * interval '1 microsecond' AS at) a,
			LATERAL (SELECT CASE WHEN $3 <> 'unknown' THEN at END AS settled) s`, gateway, count, string(status))
}

// seedUnknown stores unknown payments that are due to be asked about, and that the gateway has as paid.
func (s *system) seedUnknown(gateway string, count int) {
	s.seedPayments(gateway, count, payment.Unknown)
	s.exec(`INSERT INTO work (kind, source, subject, due_at, age_from)
		SELECT 'payment:inquire', gateway, order_id, requested_at, requested_at FROM payments WHERE gateway = $1 ORDER BY order_id`, gateway)
	for n := 1; n <= min(count, 200_000); n++ {
		s.Gateways[gateway].Put(sim.Payment{OrderID: orderID(n), Amount: 48000, Currency: "KRW", State: sim.Paid})
	}
	s.settle()
}

// drainRate is the payments a second that a worker settles at the gateway toss.
func (s *system) drainRate(count int) (rate float64) {
	s.working(func() {
		rate = float64(count) / seconds(func() {
			s.until(func() bool {
				return len(s.Gateways["toss"].Calls()) >= count && s.count("payments WHERE gateway = 'toss' AND status = 'unknown'") == 0
			})
		})
	})
	s.expect(count, "outbox WHERE type = 'payment.approved'")
	return rate
}

// bareRate is the first yardstick: an Asynq task, the same HTTP call and one SQL statement.
func (b *bench) bareRate(count int) float64 {
	s := b.newSystem(oneGateway)
	defer s.close()
	s.seedUnknown("toss", count)
	var settings struct {
		BaseURL   string `yaml:"base_url"`
		SecretKey string `yaml:"secret_key"`
	}
	check(must(adapters.ParseSettings(s.Gateways["toss"].Settings(s.URL(s.Gateways["toss"])))).Decode(&settings))

	client := adapters.NewClient(time.Minute)
	var done atomic.Int64
	handle := func(ctx context.Context, task *asynq.Task) error {
		request := must(http.NewRequestWithContext(ctx, http.MethodGet, settings.BaseURL+"/v1/payments/orders/"+string(task.Payload()), nil))
		request.SetBasicAuth(settings.SecretKey, "")
		var answer struct{ ApprovedAt time.Time }
		check(json.Unmarshal(must(adapters.Do(client, request)).Body, &answer))
		_, err := s.db.Exec(ctx, `UPDATE payments SET status = 'approved', approved_at = $1 WHERE gateway = 'toss' AND order_id = $2`,
			answer.ApprovedAt, string(task.Payload()))
		done.Add(1)
		return err
	}
	server := asynq.NewServerFromRedisClient(b.redis, asynq.Config{Concurrency: concurrency, TaskCheckInterval: 20 * time.Millisecond, LogLevel: asynq.ErrorLevel})
	defer server.Shutdown()
	elapsed := seconds(func() {
		check(server.Start(asynq.HandlerFunc(handle)))
		queue := asynq.NewClientFromRedisClient(b.redis)
		for n := 1; n <= count; n++ {
			must(queue.Enqueue(asynq.NewTask("bare", []byte(orderID(n)))))
		}
		s.until(func() bool { return done.Load() >= int64(count) })
	})
	s.expect(count, "payments WHERE approved_at > '2000-01-01'")
	return float64(count) / elapsed
}

func drain(b *bench) {
	count := b.size(100_000)
	rates := b.medians(func() float64 { return b.bareRate(count) }, func() float64 {
		s := b.newSystem(oneGateway)
		defer s.close()
		s.seedUnknown("toss", count)
		return s.drainRate(count)
	})
	b.atLeast(fmt.Sprintf("%d payments at %.0f/s against %.0f/s", count, rates[1], rates[0]), rates[1]/rates[0], 0.8)
}

func limit(b *bench) {
	const perSecond, count = 100, 1000
	busiest := 0
	rates := b.medians(func() float64 {
		s := b.newSystem(oneGateway, fmt.Sprintf("gateways: {toss: {rate_per_second: %d, concurrency: 32}}", perSecond))
		defer s.close()
		s.Gateways["toss"].SetLatency(200 * time.Millisecond)
		s.seedUnknown("toss", count)
		s.drainRate(count)
		calls := s.Gateways["toss"].Calls()
		for i, call := range calls {
			next, _ := slices.BinarySearchFunc(calls, call.Add(time.Second), time.Time.Compare)
			busiest = max(busiest, next-i)
		}
		return float64(len(calls)-1) / calls[len(calls)-1].Sub(calls[0]).Seconds()
	})
	b.atLeast(fmt.Sprintf("%.1f/s against a limit of %d/s", rates[0], perSecond), rates[0]/perSecond, 0.95)
	b.atMost("calls in the busiest second", float64(busiest), perSecond)
}

func isolation(b *bench) {
	count := b.size(15_000)
	beside := func(hanging int) func() float64 {
		return func() float64 {
			s := b.newSystem(oneGateway, fmt.Sprintf("gateways: {portone: {concurrency: %d, timeout: 2s, outage_after: 1000000}}", concurrency))
			defer s.close()
			s.Gateways["portone"].SetFault(sim.Hang)
			s.seedUnknown("portone", hanging)
			s.seedUnknown("toss", count)
			return s.drainRate(count)
		}
	}
	rates := b.medians(beside(0), beside(count))
	b.atLeast(fmt.Sprintf("%.0f/s beside a gateway that hangs against %.0f/s alone", rates[1], rates[0]), rates[1]/rates[0], 0.9)
}

func (s *system) openStore() stores.All {
	db := must(stores.Open(store.Config{URL: s.url(), Connections: connections, Events: true, Now: time.Now}))
	return db.With(nil, debt.Rules{Zone: books.DefaultZone()}, nil, nil, books.DefaultZone())
}

// sweep times all that the scheduler does about payments in one pass.
func sweep(b *bench) {
	const passes = 300
	var sides []func() float64
	for _, settled := range []int{b.size(50_000), b.size(5_000_000)} {
		s := b.newSystem()
		defer s.close()
		s.seedPayments("toss", settled, payment.Approved)
		s.settle()
		db, log := s.openStore(), slog.New(slog.DiscardHandler)
		defer db.DB.Close()
		gate := work.NewGate("toss", work.DefaultConfig(time.Minute, time.Minute), db.Queue, b.redis, log, nil)
		loop := work.NewLoop(db.Queue, b.redis, log, 15*time.Second, []work.Queue{{Name: "gateway-toss", Gate: gate, Jobs: []work.Job{{Kind: books.InquireWork}}}})
		sides = append(sides, func() float64 {
			return 1000 / float64(passes) * seconds(func() {
				for range passes {
					check(loop.Sweep(b.ctx))
					check(db.Payments.SweepEarlyNotifications(b.ctx, time.Hour))
					must(db.Payments.NotificationStats(b.ctx, "toss", adapters.Checkout))
				}
			})
		})
	}
	times := b.medians(sides...)
	b.atMost(fmt.Sprintf("%.2f ms with %d settled against %.2f ms with %d", times[1], b.size(5_000_000), times[0], b.size(50_000)), times[1]/times[0], 1.5)
}

func backlog(b *bench) {
	count := b.size(1_000_000)
	s := b.newSystem(oneGateway)
	defer s.close()
	s.seedUnknown("toss", count)
	var keys int64
	megabytes := s.working(func() {
		s.until(func() bool {
			keys = max(keys, must(b.redis.DBSize(b.ctx).Result()))
			return len(s.Gateways["toss"].Calls()) >= count/30
		})
	})
	b.memoryAtMost(fmt.Sprintf("a worker's megabytes with %d payments waiting", count), megabytes, 150)
	b.atMost("keys in Redis", float64(keys), 15_000)
}
