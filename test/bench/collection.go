package main

import (
	_ "embed"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

var oneBank = fmt.Sprintf("{banks: {main: {concurrency: %d, timeout: 1m, ask_after: [0s, 1m], closed: []}}, collection: {bank: main, mode: live}}", concurrency)

//go:embed apply.sql
var applyScript []byte

// seedAdvances gives the sellers advances of 1,000 won in turn, all due.
func (s *system) seedAdvances(sellers, advances int) {
	s.importSellers(sellers)
	s.exec(`INSERT INTO advances (id, seller_id, amount, currency, first_due_on, due_on, status, collected_amount, reduced_amount,
			written_off_amount, outstanding, owed, in_review, in_flight, refusals, refused, disputes, entries)
		SELECT 'a' || n, 's' || n % $1::int, 1000, 'KRW', '2026-01-01', '2026-01-01', 'open', 0, 0, 0, 1000, 0, false, false, 0, false, 0, 1
		FROM generate_series(1, $2::int) n`, sellers, advances)
	s.exec(`UPDATE sellers SET balance = owes, available_limit = credit_limit - owes
		FROM (SELECT seller_id, sum(amount) AS owes FROM advances GROUP BY 1) a WHERE id = seller_id`)
}

// apply has each side work through its own database a slice at a time, so that they take turns every few seconds.
func apply(b *bench) {
	const slicesPerRound = 3
	sellers, each := b.size(10_000), b.size(8_000)/connections
	slice, slices := each*connections, slicesPerRound*b.rounds
	bare, ours := b.confirmedWithdrawals(sellers, slices*slice), b.confirmedWithdrawals(sellers, slices*slice)
	defer bare.close()
	defer ours.close()

	rates := mediansOf(slices, func() float64 { return bare.applyByPgbench(sellers, each) }, func() float64 { return ours.applyByStore(slice) })
	for _, s := range []*system{bare, ours} {
		for _, changed := range []string{"advances WHERE outstanding = 0", "wallet", "outbox", "journal WHERE amount > 0", "work WHERE source = 'events'"} {
			s.expect(slices*slice, changed)
		}
		s.expect(0, "sellers WHERE balance > 0")
	}
	b.atLeast(fmt.Sprintf("%d over %d sellers at %.0f/s against pgbench's %.0f/s", slices*slice, sellers, rates[1], rates[0]), rates[1]/rates[0], 0.9)
}

func (b *bench) confirmedWithdrawals(sellers, count int) *system {
	s := b.newSystem(oneBank)
	s.seedAdvances(sellers, count)
	s.exec(`UPDATE advances SET in_flight = true, status = 'collecting';
		INSERT INTO withdrawals (reference, bank, advance_id, seller_id, currency, day, planned_at, sent_at, rest, scheduled, unsent, amount, state)
		SELECT 'w' || substr(id, 2), 'main', id, seller_id, currency, due_on, now(), now(), 0, false, 0, amount, 'confirmed' FROM advances;
		INSERT INTO work (kind, source, subject, due_at, age_from) SELECT 'collection:apply', 'main', reference, now(), now() FROM withdrawals`)
	s.settle()
	return s
}

// applyByPgbench makes the row changes of the next withdrawals, so many for each connection, and returns the rate.
func (s *system) applyByPgbench(sellers, each int) float64 {
	return s.pgbench(applyScript, "--jobs=2", fmt.Sprint("--client=", connections), fmt.Sprint("--transactions=", each),
		fmt.Sprint("--define=i=", s.count("wallet")), fmt.Sprint("--define=each=", each), fmt.Sprint("--define=sellers=", sellers))
}

// applyByStore applies the next withdrawals, and returns the rate. Like pgbench it starts on new connections.
func (s *system) applyByStore(count int) float64 {
	db := s.openStore()
	defer db.DB.Close()
	var taken atomic.Int64
	last := taken.Add(int64(s.count("wallet"))) + int64(count)
	var workers errgroup.Group
	return float64(count) / seconds(func() {
		for range connections {
			workers.Go(func() (err error) {
				for n := taken.Add(1); n <= last && err == nil; n = taken.Add(1) {
					err = db.Debts.Apply(s.ctx, fmt.Sprint("w", n))
				}
				return err
			})
		}
		check(workers.Wait())
	})
}

func collect(b *bench) {
	count := b.size(10_000)
	rates := b.medians(func() float64 { return b.bareRate(2 * count) }, func() (rate float64) {
		s := b.newSystem(oneBank)
		defer s.close()
		s.seedAdvances(count, count)
		// An earlier day has been sent, so that no statement is planned for an empty table.
		s.exec(`INSERT INTO sends SELECT id, 'main', id FROM advances`)
		s.settle()
		s.working(func() {
			rate = float64(count) / seconds(func() {
				s.tieout("collect")
				s.until(func() bool { return len(s.Bank.Calls()) >= 2*count && s.count("advances WHERE outstanding > 0") == 0 })
			})
		})
		s.expect(count, "outbox WHERE type = 'advance.collected'")
		return rate
	})
	b.atLeast(fmt.Sprintf("%d collections at %.0f/s against %.0f/s", count, rates[1], rates[0]), rates[1]/rates[0], 0.17)
}
