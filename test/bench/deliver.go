package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
)

func deliver(b *bench) {
	count := b.size(100_000)
	rates := b.medians(func() float64 { return b.bareRate(count) }, func() float64 { return b.deliveryRate(count) })
	b.atLeast(fmt.Sprintf("%d events at %.0f/s against %.0f/s", count, rates[1], rates[0]), rates[1]/rates[0], 0.7)
}

// deliveryRate is the events a second that a worker sends to a producer and marks as delivered.
func (b *bench) deliveryRate(count int) float64 {
	var received atomic.Int64
	producer := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		received.Add(1)
	}))
	defer producer.Close()
	s := b.newSystem(oneGateway, fmt.Sprintf("events: {url: %q, concurrency: %d, timeout: 1m}", producer.URL, concurrency))
	defer s.close()

	// An import leaves real events, each in a stream of its own.
	file := s.writeFile("payments.csv", "gateway,order_id,amount,currency,status", count, func(n int) string {
		return fmt.Sprintf("toss,%s,48000,KRW,approved", orderID(n))
	})
	s.tieout("import", "payments", file)
	const undelivered = "outbox WHERE channel = 'events' AND delivered_at IS NULL"
	s.expect(count, undelivered)
	s.settle()

	var elapsed float64
	s.workingAndDelivering(func() {
		elapsed = seconds(func() {
			s.until(func() bool { return received.Load() >= int64(count) && s.count(undelivered) == 0 })
		})
	})
	return float64(count) / elapsed
}
