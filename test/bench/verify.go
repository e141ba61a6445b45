package main

import (
	"fmt"
	"strings"
	"time"
)

// verify shows that the daily check of the books does not grow with the months that are closed.
func verify(b *bench) {
	count := b.size(200_000)
	fresh, old := b.newSystem("timezone: UTC"), b.newSystem("timezone: UTC")
	defer fresh.close()
	defer old.close()
	now := time.Now().UTC()
	thisMonth := time.Date(now.Year(), now.Month(), 1, 0, 0, 0, 0, time.UTC)
	fresh.seedMonth(thisMonth, count)
	for back := 12; back >= 0; back-- {
		old.seedMonth(thisMonth.AddDate(0, -back, 0), count)
	}
	old.settle()
	old.tieout("close", thisMonth.AddDate(0, -1, 0).Format("2006-01"), "--carry", "--reason", "nothing was reconciled")
	old.refundClosed(thisMonth)
	fresh.settle()
	old.settle()
	times := b.medians(fresh.verifying(), old.verifying(), old.verifying("--all"))
	fmt.Printf("  %d payments a month: %.1f s with no history, %.1f s after twelve closed months, %.1f s with --all\n", count, times[0], times[1], times[2])
	b.atMost("verify after twelve closed months, against none", times[1]/times[0], 1.5)
}

func (s *system) verifying(flags ...string) func() float64 {
	return func() float64 {
		return seconds(func() {
			if printed, _ := s.tieout(append([]string{"verify"}, flags...)...); !strings.Contains(printed, "the books hold") {
				check(fmt.Errorf("the seeded books do not hold: %.500s", printed))
			}
		})
	}
}

// refundClosed refunds a part of one in a thousand of the earlier payments, which scatters changed rows over the history.
func (s *system) refundClosed(now time.Time) {
	s.exec(`WITH refunded AS (
		UPDATE payments SET cancelled_amount = 1000, changed_at = $1 WHERE changed_at < $1 AND hashtext(order_id) % 1000 = 0 RETURNING order_id)
		INSERT INTO journal SELECT 'refund:' || order_id, account, holder, amount, 'KRW', 'refund', 'back', order_id, '', $1, $1
		FROM refunded, (VALUES ('gateway', 'toss', -1000), ('sales', '', 1000)) line (account, holder, amount)`, now)
}

// seedMonth stores a month's approved payments, and a tenth as many advances that were collected. Their ids are in no order.
func (s *system) seedMonth(first time.Time, count int) {
	const cases = `WITH cases AS (SELECT md5($1::timestamptz::text || n) AS id, 'seller-' || n % 1000 AS seller,
		$1::timestamptz + n * interval '1 microsecond' AS at FROM generate_series(1, $2::int) n) `
	s.exec(cases+`, paid AS (
		INSERT INTO payments (gateway, order_id, amount, currency, status, origin, requested_at, request_stated, approved_at, gateway_ref,
			cancelled_amount, attempts, in_review, settled_by, settled_at, version, changed_at, renewed, overtaken, review, corrections)
		SELECT 'toss', id, 48000, 'KRW', 'approved', 'checkout', at, false, at, '', 0, 0, false, 'asking', at, 1, at, false, false, '', 0 FROM cases)
		INSERT INTO journal SELECT 'approval:' || id, account, holder, amount, 'KRW', 'approval', 'in', id, '', at, at
		FROM cases, (VALUES ('gateway', 'toss', 48000), ('sales', '', -48000)) line (account, holder, amount) ORDER BY at`, first, count)
	s.exec(`INSERT INTO sellers (id, name, currency, credit_limit, available_limit, account_sealed, account_masked)
		SELECT 'seller-' || n, '', 'KRW', 900, 900, '', '' FROM generate_series(0, 999) n ON CONFLICT DO NOTHING`)
	s.exec(cases+`, granted AS (
		INSERT INTO advances (id, seller_id, amount, currency, first_due_on, due_on, status, collected_amount, reduced_amount, written_off_amount,
			outstanding, owed, in_review, in_flight, refusals, refused, disputes, entries)
		SELECT id, seller, 900, 'KRW', at, at, 'collected', 900, 0, 0, 0, 0, false, false, 0, false, 0, 2 FROM cases
	), withdrawn AS (
		INSERT INTO withdrawals (reference, bank, advance_id, seller_id, currency, day, planned_at, rest, scheduled, unsent, amount, state)
		SELECT id, 'bank', id, seller, 'KRW', at::date + 1, at, 0, true, 0, 900, 'applied' FROM cases
	), lines AS (
		INSERT INTO wallet (seller_id, advance_id, kind, amount, balance_after, available_after, created_at)
		SELECT seller, id, kind, amount, after, 900 - after, at
		FROM cases, (VALUES ('advance', 900, 900), ('collection', -900, 0)) line (kind, amount, after) ORDER BY at, kind)
		INSERT INTO journal SELECT kind || ':' || id, account, holder, amount, 'KRW', kind, 'in', id, '', at, at
		FROM cases, LATERAL (VALUES ('advance', 'advances', seller, 900), ('advance', 'payouts', '', -900),
			('collection', 'advances', seller, -900), ('collection', 'bank', 'bank', 900)) line (kind, account, holder, amount) ORDER BY at`, first, count/10)
}
