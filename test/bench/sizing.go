package main

import (
	"fmt"
	"net/http"
	"strings"
	"syscall"

	"golang.org/x/sync/errgroup"

	"github.com/tieout/tieout/internal/local"
	"github.com/tieout/tieout/internal/sim/world"
)

// The benchmarks here give the figures by which a system is sized.

// intake gives what a payment that goes well costs.
func intake(b *bench) {
	count := b.size(30_000)
	var stored, logged float64
	rates := b.medians(func() float64 { return b.bareRate(count) }, func() float64 {
		address := must(local.FreeAddress())
		s := b.newSystem(oneGateway, "listen: "+address)
		defer s.close()
		token, _ := s.tieout("token", "create", "producer", "--role", "producer")
		producer := world.Client{URL: "http://" + address, Token: strings.TrimSpace(token)}
		defer s.start("server").Stop(syscall.SIGKILL)
		s.until(func() bool { return producer.Call(s.ctx, http.MethodGet, "/readyz", "", nil) == nil })

		storedBefore, loggedBefore := s.bytesWritten()
		elapsed := seconds(func() { s.reportTwice(producer, count) })
		storedAfter, loggedAfter := s.bytesWritten()
		stored, logged = (storedAfter-storedBefore)/float64(count), (loggedAfter-loggedBefore)/float64(count)
		s.expect(count, "payments WHERE status = 'approved'")
		return float64(count) / elapsed
	})
	b.atLeast(fmt.Sprintf("%d payments at %.0f/s against %.0f/s", count, rates[1], rates[0]), rates[1]/rates[0], 0.5)
	fmt.Printf("  each takes %.0f bytes of tables and indexes, and %.0f of write-ahead log\n", stored, logged)
}

// reportTwice reports each payment as unknown, and then as approved.
func (s *system) reportTwice(producer world.Client, count int) {
	var reports errgroup.Group
	reports.SetLimit(concurrency)
	for n := 1; n <= count; n++ {
		reports.Go(func() error {
			path := "/v1/payments/toss/" + orderID(scattered(n))
			if err := producer.Call(s.ctx, http.MethodPut, path, `{"amount":48000,"currency":"KRW"}`, nil); err != nil {
				return err
			}
			return producer.Call(s.ctx, http.MethodPut, path, `{"amount":48000,"currency":"KRW","status":"approved"}`, nil)
		})
	}
	check(reports.Wait())
}

// bytesWritten leaves out the table of work, whose rows do not last.
func (s *system) bytesWritten() (stored, logged float64) {
	check(s.db.QueryRow(s.ctx, `SELECT pg_database_size(current_database()) - pg_total_relation_size('work'), pg_current_wal_lsn() - '0/0'`).
		Scan(&stored, &logged))
	return stored, logged
}
