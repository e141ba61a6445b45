package main

import (
	_ "embed"
	"fmt"
	"time"

	"github.com/tieout/tieout/internal/sim/banksim"
)

const (
	// Statistics taken at this many rows tell the planner that reading a whole table is cheapest.
	analysedRows = 60
	// The ids count on from here, as in the pgbench scripts.
	firstImportedID = 10_000_000
)

var (
	//go:embed import_payment.sql
	importPaymentScript []byte
	//go:embed import_advance.sql
	importAdvanceScript []byte
)

// importKind is one kind of file for `tieout import`.
type importKind struct {
	name, header string
	row          func(n int) string
	// sellers is how many sellers the rows need.
	sellers int
	// script has pgbench make the changes of one row.
	script []byte
	// gainsOne lists what gains one row for each that is imported, on either side.
	gainsOne []string
}

func imports(b *bench) {
	b.compareImport(importKind{
		name: "payments", header: "gateway,order_id,amount,currency,status",
		row:      func(n int) string { return fmt.Sprintf("toss,order-%d,48000,KRW,approved", firstImportedID+n) },
		script:   importPaymentScript,
		gainsOne: []string{"payments", "journal WHERE amount > 0", "outbox", "work WHERE source = 'events'"},
	})
	sellers, today := max(b.size(10_000), analysedRows+1), time.Now().Format(time.DateOnly)
	b.compareImport(importKind{
		name: "advances", header: "id,seller_id,amount,due_on", sellers: sellers,
		row:    func(n int) string { return fmt.Sprintf("a%d,s%d,1000,%s", firstImportedID+n, n%sellers, today) },
		script: importAdvanceScript, gainsOne: []string{"advances", "wallet", "journal WHERE amount > 0"},
	})
}

func (b *bench) compareImport(kind importKind) {
	tenth := b.size(20_000)
	count := 10 * tenth
	byTieout := func(rows, analysedAt int) func() float64 {
		return func() float64 { return b.importRate(kind, rows, analysedAt) }
	}
	rates := b.medians(func() float64 { return b.importRateByPgbench(kind, count) },
		byTieout(count, 0), byTieout(tenth, 0), byTieout(count, analysedRows), byTieout(tenth, analysedRows))
	judge := func(database string, rate, rateOfTenth float64) {
		b.atLeast(fmt.Sprintf("%d %s into %s at %.0f/s against pgbench's %.0f/s", count, kind.name, database, rate, rates[0]),
			rate/rates[0], 2)
		b.atMost("their time against that of a tenth of them", 10*rateOfTenth/rate, 12)
	}
	judge("a fresh database", rates[1], rates[2])
	judge(fmt.Sprintf("one analysed at %d rows", analysedRows), rates[3], rates[4])
}

// importRate is the rows a second of one import. If analysedAt is not zero, the database has that many rows already,
// and its statistics are from then.
func (b *bench) importRate(kind importKind, count, analysedAt int) float64 {
	s := b.newImportSystem()
	defer s.close()
	if analysedAt > 0 {
		s.importSellers(min(kind.sellers, analysedAt+1))
		s.tieout("import", kind.name, s.writeFile("earlier.csv", kind.header, analysedAt, kind.row))
		s.exec("ANALYZE")
	}
	s.importSellers(kind.sellers)
	file := s.writeFile("import.csv", kind.header, count, func(n int) string { return kind.row(analysedAt + n) })
	s.exec("CHECKPOINT")
	elapsed := seconds(func() { s.tieout("import", kind.name, file) })
	for _, changed := range kind.gainsOne {
		s.expect(analysedAt+count, changed)
	}
	return float64(count) / elapsed
}

// importRateByPgbench is the yardstick: one client, and one transaction for each row.
func (b *bench) importRateByPgbench(kind importKind, count int) float64 {
	s := b.newImportSystem()
	defer s.close()
	s.importSellers(kind.sellers)
	s.exec("ANALYZE sellers")
	s.exec("CHECKPOINT")
	rate := s.pgbench(kind.script, "--client=1", fmt.Sprint("--transactions=", count), "--define=n=0",
		fmt.Sprint("--define=sellers=", kind.sellers))
	for _, changed := range kind.gainsOne {
		s.expect(count, changed)
	}
	return rate
}

// newImportSystem has autovacuum off, so that the statistics stay as the benchmark left them.
func (b *bench) newImportSystem() *system {
	s := b.newSystem(oneGateway, oneBank)
	for _, table := range []string{"payments", "sellers", "advances", "wallet", "journal", "outbox", "work"} {
		s.exec("ALTER TABLE " + table + " SET (autovacuum_enabled = false)")
	}
	return s
}

// importSellers imports the sellers s0, s1 and so on, and opens their accounts at the bank.
func (s *system) importSellers(count int) {
	if count == 0 {
		return
	}
	file := s.writeFile("sellers.csv", "id,name,currency,limit,fintech_use_num", count, func(n int) string {
		s.Bank.Open(banksim.Account(n), 1_000_000_000)
		return fmt.Sprintf("s%d,Shop,KRW,1000000000,%s", n-1, banksim.Account(n))
	})
	s.tieout("import", "sellers", file)
	s.expect(count, "sellers")
}
