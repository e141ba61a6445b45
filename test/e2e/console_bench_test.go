package e2e_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/test/rig"
)

// seedPayments gives each payment its journal lines, an inquiry and an event. One in a hundred is unknown, under review
// and a dead letter, and another has been decided, so that the backlogs grow with the history. A day's run stays as it is.
var seedPayments = []string{
	`INSERT INTO payments SELECT 'toss', 'o-' || lpad(n::text, 7, '0'), 48000, 'KRW', CASE WHEN paid THEN 'approved' ELSE 'unknown' END,
		(ARRAY['checkout', 'recurring'])[n % 2 + 1], at, true, CASE WHEN paid THEN at END, 'pay-' || lpad(n::text, 7, '0'), 0, NULL, 1, NOT paid,
		CASE WHEN paid THEN (ARRAY['producer', 'notification', 'asking'])[n % 3 + 1] ELSE '' END, CASE WHEN paid THEN at END,
		1, at, false, false, '', 0, ''
	FROM generate_series(1, $1::int) n, LATERAL (SELECT n % 100 <> 0 AS paid, timestamptz '2025-01-01' + n * interval '1 s' AS at) facts`,
	`INSERT INTO journal SELECT 'approval:toss:' || order_id, account, holder, sign * amount, currency, 'approval', 'in', order_id, '', approved_at, approved_at
	FROM payments, (VALUES ('gateway', 'toss', 1), ('sales', '', -1)) lines (account, holder, sign) WHERE status = 'approved'`,
	`INSERT INTO inquiries SELECT gateway, order_id, 'asking', requested_at, 'approved', 'DONE', '{"status":200}' FROM payments`,
	`INSERT INTO outbox (uid, channel, stream, type, body, created_at, delivered_at)
	SELECT md5(order_id)::uuid, 'events', 'payment:toss:' || order_id, 'payment.approved', '{}', requested_at, requested_at FROM payments`,
	`INSERT INTO reviews (kind, topic, source, reference, status, code, amount, currency, evidence, actions, opened_at, closed_at, unannounced)
	SELECT 'unresolved_payment', 'payment', gateway, order_id, CASE WHEN in_review THEN 'open' ELSE 'closed' END, 'READY', amount, currency,
		'{}', '["mark_succeeded"]', requested_at, settled_at, false FROM payments WHERE right(order_id, 2) IN ('00', '01') ORDER BY order_id`,
	`INSERT INTO decisions (review_id, version, kind, source, code, reference, action, reason, decided_by, decided_at, provider_ref, partner,
		advance_id, seconded_by, second_reason)
	SELECT id, 1, kind, source, code, reference, 'mark_succeeded', 'seen', 'on-call', closed_at, '', '', '', '', '' FROM reviews WHERE status = 'closed'`,
	`INSERT INTO audit_log (at, who, action, subject, detail) SELECT decided_at, decided_by, action, reference, reason FROM decisions`,
	`INSERT INTO work (kind, source, subject, due_at, age_from, dead_at)
	SELECT 'payment:inquire', gateway, order_id, requested_at, requested_at, requested_at FROM payments WHERE status = 'unknown'`,
	`ANALYZE`,
}

// seededConsole returns a function that times one request to a system with that many payments.
func seededConsole(b *testing.B, payments int) func(path string) time.Duration {
	r := rig.New(b, busySystem...)
	r.Process("server")
	r.Exec(seedPayments[0], payments)
	for _, statement := range seedPayments[1:] {
		r.Exec(statement)
	}
	oneAdvance(r)
	r.Must("collect")
	r.Exec(`UPDATE withdrawals SET reference = 'w-1'`)
	record(r, "toss", yesterday, yesterday, "stray,63000,2026-03-02 23:41:00")
	reconcile(r, "toss", yesterday, recon.Differences)
	operator := signedIn(r, "on-call", books.Operator)
	operator.header.Set("Authorization", "Bearer "+r.API.Token)
	return func(path string) time.Duration {
		began := time.Now()
		require.Less(b, operator.get(path).Status, http.StatusBadRequest, path)
		return time.Since(began)
	}
}

// BenchmarkConsolePages compares each page's median time with 1,000,000 payments and with 10,000. The two are asked
// in turns, so that whatever else the machine does slows both alike.
func BenchmarkConsolePages(b *testing.B) {
	small, large := seededConsole(b, 10_000), seededConsole(b, 1_000_000)
	paths := append([]string{
		"/reviews/2", "/reviews?source=main", "/reviews?source=toss&kind=duplicate&status=closed", "/decisions?review=2&review=4",
		"/payments/toss/o-0005001", "/search?q=pay-0005001", "/search?q=PAY-0005001", "/audit?subject=o-0005001",
		"/payments?status=cancelling", "/sellers/seller-1", "/advances/a-1",
		"/withdrawals/w-1", "/runs/toss/" + yesterday + "/csv",
		"/v1/reviews?limit=50", "/v1/reviews?status=closed&limit=50", "/v1/reviews?source=main", "/v1/dead-letters?limit=50",
		"/v1/sellers/seller-1/wallet", "/v1/advances/a-1/withdrawals", "/v1/reconciliations/toss/" + yesterday, "/metrics",
	}, listPages...)
	worst := 0.0
	for b.Loop() {
		for _, path := range paths {
			// A month's page reads all since the last close, and a scrape counts all that is unfinished.
			rounds, grows := 31, strings.HasPrefix(path, "/months/") || path == "/metrics"
			if grows {
				rounds = 7
			}
			var few, many []time.Duration
			for range rounds {
				few, many = append(few, small(path)), append(many, large(path))
			}
			slices.Sort(few)
			slices.Sort(many)
			ratio := float64(many[rounds/2]) / float64(few[rounds/2])
			if !grows {
				worst = max(worst, ratio)
			}
			// A benchmark's own log is cut after ten lines.
			fmt.Printf("%-52s %8s %8s %5.2f\n", path, few[rounds/2].Round(10*time.Microsecond), many[rounds/2].Round(10*time.Microsecond), ratio)
		}
	}
	b.ReportMetric(worst, "worst-ratio")
	require.LessOrEqual(b, worst, 2.0)
}
