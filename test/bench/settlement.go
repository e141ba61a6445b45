package main

import (
	"fmt"
	"strings"
)

const (
	settling = `{banks: {operating: {adapter: file, settings: null, reconcile: {from: file}}},
		gateways: {toss: {settlement: {from: file, bank: operating, depositor: TOSS, contract: [{since: "2026-01-01", rate: "2.9%", vat: "10%", business_days: 5}]}}}}`
	payday = "2026-01-22"
	paid   = "has paid all"
)

// settlementFiles returns the lines of the day's sales, and a statement with their payout.
func (b *bench) settlementFiles(rows int) (lines, statement string) {
	var payout int
	lines = b.writeFile(fmt.Sprintf("lines-%d.csv", rows), "occurred_at,gross,order_id,currency,fee,vat,net,payout_date", rows, func(n int) string {
		fee := saleAmount(n) * 29 / 1000
		net := saleAmount(n) - fee - fee/10
		payout += net
		return fmt.Sprintf("%s,%d,%d,%d,%s", saleRow(n, rows, 0), fee, fee/10, net, payday)
	})
	return lines, b.writeFile(fmt.Sprintf("payout-%d.csv", rows), "date,description,amount,currency", 1, func(int) string {
		return fmt.Sprintf("%s,TOSS,%d,KRW", payday, payout)
	})
}

// settlementSides returns the yardstick, and the time from a file to a booked report. Each leaves no lines behind.
func (s *system) settlementSides(rows int, megabytes *float64) (yardstick, ours func() float64) {
	lines, statement := s.settlementFiles(rows)
	s.tieout("statement", "import", "operating", statement)
	yardstick = func() float64 { return s.copyAndJoin(lines, ", fee bigint, vat bigint, net bigint, payout_date date") }
	return yardstick, func() float64 {
		defer s.exec("CHECKPOINT")
		defer s.exec("TRUNCATE settlement_lines, settlement_batches")
		return seconds(func() {
			_, importing := s.tieout("settlement", "import", "toss", lines)
			report, checking := s.tieout("settlement", "check", "toss", "--to", payday)
			*megabytes = max(*megabytes, importing, checking)
			expectText(report, paid)
		})
	}
}

func expectText(report, text string) {
	if !strings.Contains(report, text) {
		check(fmt.Errorf("the report does not say %q: %.500s", text, report))
	}
}

func settlement(b *bench) {
	rows := b.size(1_000_000)
	s, tenth := b.ledgerOf(rows, settling), b.ledgerOf(rows/10, settling)
	defer s.close()
	defer tenth.close()
	var megabytes float64
	yardstick, ours := s.settlementSides(rows, &megabytes)
	_, ofTenth := tenth.settlementSides(rows/10, &megabytes)
	times := b.medians(yardstick, ours, ofTenth)
	b.atMost(fmt.Sprintf("%d lines in %.1f s against %.1f s", rows, times[1], times[0]), times[1]/times[0], 4)
	b.atMost(fmt.Sprintf("against %.1f s for a tenth of them", times[2]), times[1]/times[2], 12)
	b.memoryAtMost("the process's megabytes", megabytes, 200)
}

func compare(b *bench) {
	rows := b.size(1_000_000)
	orders := b.writeFile("orders.csv", "approved_at,amount,order_id,currency", rows, func(n int) string { return saleRow(n, rows, 0) })
	lines, statement := b.settlementFiles(rows)
	var report string
	var megabytes float64
	elapsed := seconds(func() {
		report, megabytes = b.execute(b.program, "compare", "--orders", orders, "--gateway", lines, "--bank", statement,
			"--rate", "2.9%", "--vat", "10%", "--business-days", "5")
	})
	expectText(report, paid)
	b.memoryAtMost(fmt.Sprintf("megabytes for %d orders, which took %.0f s", rows, elapsed), megabytes, 1000)
}
