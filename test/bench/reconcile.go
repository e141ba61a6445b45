package main

import (
	"fmt"
	"os"
	"time"

	"github.com/tieout/tieout/internal/books"
)

const (
	fromFile = "gateways: {toss: {reconcile: {from: file, late_days: 0}}}"
	day      = books.Day("2026-01-15")
)

// Order ids and times are in no common order, as at a real gateway.
func scattered(n int) int { return int(int64(n) * 7919 % 10_000_019) }

func (b *bench) dayFile(rows, extra int) string {
	return b.writeFile(fmt.Sprintf("day-%d-%d.csv", rows, extra), "occurred_at,amount,reference,currency", rows, func(n int) string {
		return saleRow(n, rows, extra)
	})
}

var dayStart = day.At(0, books.DefaultZone())

func saleAmount(n int) int { return 1000 + n%5000 }

// saleRow is "time,amount,order,currency" of the nth of the day's sales.
func saleRow(n, rows, extra int) string {
	at := dayStart.Add(time.Duration(n-1) * 86400 / time.Duration(rows) * time.Second)
	return fmt.Sprintf("%s,%d,%s,KRW", at.Format(time.RFC3339), saleAmount(n)+extra, orderID(scattered(n)))
}

// seedLedger books approvals spread over a number of days from the first.
func (s *system) seedLedger(prefix string, rows int, first books.Day, days int) {
	s.exec(`INSERT INTO journal SELECT 'approval:' || reference, account, holder, sign * (1000 + n % 5000), 'KRW', 'approval', 'in', reference, '', at, at
		FROM generate_series(1, $2::bigint) n,
			LATERAL (SELECT $1 || lpad((n * 7919 % 10000019)::text, 8, '0') AS reference,
				$3::timestamptz + ((n - 1) * 86400 * $4::int / $2) * interval '1 second' AS at) r,
			(VALUES ('gateway', 'toss', 1), ('sales', '', -1)) AS line (account, holder, sign) ORDER BY n`,
		prefix, rows, first.At(0, books.DefaultZone()), days)
}

// fileToReport times an import and a run, and leaves the records as it found them.
func (s *system) fileToReport(file, headline string, megabytes *float64) float64 {
	elapsed := seconds(func() {
		_, importing := s.tieout("statement", "import", "toss", file)
		report, running := s.tieout("reconcile", "toss", "--date", string(day))
		*megabytes = max(*megabytes, importing, running)
		expectText(report, headline)
	})
	s.exec("DELETE FROM records WHERE reference LIKE 'order-%'")
	s.exec("VACUUM records")
	s.exec("REINDEX TABLE records")
	s.exec("CHECKPOINT")
	return elapsed
}

// copyAndJoin is the yardstick: a bare COPY into a table with a key, and one full join with the ledger.
func (s *system) copyAndJoin(file, moreColumns string) float64 {
	s.exec(`CREATE TABLE bare (occurred_at timestamptz, amount bigint, reference text COLLATE "C" PRIMARY KEY, currency text` + moreColumns + `)`)
	defer s.exec("CHECKPOINT")
	defer s.exec("DROP TABLE bare")
	connection, rows := must(s.db.Acquire(s.ctx)), must(os.Open(file))
	defer connection.Release()
	defer rows.Close()
	return seconds(func() {
		must(connection.Conn().PgConn().CopyFrom(s.ctx, rows, "COPY bare FROM STDIN (FORMAT csv, HEADER)"))
		s.expect(0, `bare FULL JOIN (SELECT reference, amount FROM journal WHERE account = 'gateway' AND kind = 'approval') j USING (reference)
			WHERE bare.amount IS DISTINCT FROM j.amount`)
	})
}

func (b *bench) ledgerOf(rows int, layers ...string) *system {
	s := b.newSystem(append(layers, fromFile)...)
	s.seedLedger("order-", rows, day, 1)
	s.settle()
	return s
}

func reconcile(b *bench) {
	rows := b.size(1_000_000)
	s, tenth := b.ledgerOf(rows), b.ledgerOf(rows/10)
	defer s.close()
	defer tenth.close()
	file, tenthFile := b.dayFile(rows, 0), b.dayFile(rows/10, 0)
	var megabytes float64
	times := b.medians(
		func() float64 { return s.copyAndJoin(file, "") },
		func() float64 { return s.fileToReport(file, ": tied", &megabytes) },
		func() float64 { return tenth.fileToReport(tenthFile, ": tied", &megabytes) })
	b.atMost(fmt.Sprintf("%d records in %.1f s against %.1f s", rows, times[1], times[0]), times[1]/times[0], 3)
	b.atMost(fmt.Sprintf("against %.1f s for a tenth of them", times[2]), times[1]/times[2], 12)

	elapsed := s.fileToReport(b.dayFile(rows, 1), " differences", &megabytes)
	b.atMost(fmt.Sprintf("alerts for a day on which all differ, which took %.0f s", elapsed),
		float64(s.count("outbox WHERE channel = 'alerts' AND body LIKE '%amount_mismatch%'")), 1)
	ofTenth := tenth.fileToReport(b.dayFile(rows/10, 1), " differences", &megabytes)
	b.atMost(fmt.Sprintf("against %.1f s for a tenth of them", ofTenth), elapsed/ofTenth, 12)
	b.memoryAtMost("the process's megabytes", megabytes, 200)
}

func reconcileGrowth(b *bench) {
	rows, earlier := b.size(100_000), b.size(1_825_000)
	fresh, old := b.ledgerOf(rows), b.ledgerOf(rows)
	defer fresh.close()
	defer old.close()
	old.seedLedger("older-", earlier, day.Add(-365), 365)
	old.exec(`INSERT INTO records SELECT holder, reference, 0, 1, amount, occurred_at, false, currency, '', '', '', '' FROM journal
		WHERE account = 'gateway' AND reference LIKE 'older-%'`)
	old.settle()
	file := b.dayFile(rows, 0)
	var megabytes float64
	times := b.medians(
		func() float64 { return fresh.fileToReport(file, ": tied", &megabytes) },
		func() float64 { return old.fileToReport(file, ": tied", &megabytes) })
	b.atMost(fmt.Sprintf("%.1f s after a year of %d rows against %.1f s without", times[1], earlier, times[0]), times[1]/times[0], 1.3)
}
