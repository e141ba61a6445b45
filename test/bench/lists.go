package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/local"
	"github.com/tieout/tieout/internal/sim/world"
)

//go:embed lists.sql
var seedLists string

// listQueries are each of the lists' filters. One that starts with "deep " is read from a cursor in the 90th day.
var listQueries = []string{
	"payments", "deep payments", "payments?status=unknown", "payments?status=cancelled", "payments?gateway=portone",
	"payments?day=2026-03-01", "payments?day=2026-03-01&gateway=toss&status=approved", "payments?gateway_ref=ref-7",
	"payments?order_id=c4ca4238a0b923820dcc509a6f75849b", "payments?group=cart-5", "payments?in_review=true", "payments?in_review=false",
	"sellers", "sellers?overdue=true", "sellers?overdue=false", "sellers?on_hold=true", "sellers?on_hold=false",
	"advances", "deep advances", "advances?status=open", "advances?status=written_off", "advances?seller_id=seller-7",
	"advances?day=2026-03-01", "advances?overdue=true", "advances?overdue=false",
	"withdrawals", "deep withdrawals", "withdrawals?status=failed", "withdrawals?day=2026-03-01", "withdrawals?bank=main",
	"withdrawals?seller_id=seller-7", "withdrawals?advance_id=advance-7", "withdrawals?in_review=true",
	"journal", "deep journal", "journal?day=2026-03-01", "journal?account=sales", "journal?kind=advance", "journal?gateway=toss",
	"journal?holder=toss&kind=dispute", "journal?seller_id=seller-7", "journal?reference=order-5", "journal?entry=approval:5",
	"journal?advance_id=advance-8",
}

// lists shows that a page costs the same in a large database as in a small one.
func lists(b *bench) {
	rows := max(b.size(1_000_000)/400, 50) * 400
	small, stopSmall := b.serveLists(20_000)
	defer stopSmall()
	large, stopLarge := b.serveLists(rows)
	defer stopLarge()

	var worst float64
	compare := func(what string, times []float64) {
		fmt.Printf("  %-62s %5.1f ms against %5.1f ms: %.2f\n", what, 1000*times[1], 1000*times[0], times[1]/times[0])
		worst = max(worst, times[1]/times[0])
	}
	for _, query := range listQueries {
		compare(query, mediansOf(7*b.rounds, small.paging(query), large.paging(query)))
	}
	compare("events, 20 pages that nobody has read before", mediansOf(7, small.following(), large.following()))
	b.atMost(fmt.Sprintf("the worst page at %d rows, against 20000", rows), worst, 2)
}

type listReader struct {
	*system
	api world.Client
}

// serveLists builds the lists' indexes after the rows are there, as a migration does.
func (b *bench) serveLists(rows int) (reader listReader, stop func()) {
	address := must(local.FreeAddress())
	s := b.newSystem("{timezone: UTC, gateways: {toss: {}, portone: {}}}", "listen: "+address)
	definitions := s.dropListIndexes()
	s.exec(fmt.Sprintf("CREATE TEMPORARY TABLE size AS SELECT %d AS rows; %s", rows, seedLists))
	building := seconds(func() { s.exec(strings.Join(definitions, ";")) })
	fmt.Printf("  building the indexes over %d rows in each table took %.1f s\n", rows, building)
	s.settle()

	token, _ := s.tieout("token", "create", "reader", "--role", "viewer")
	reader = listReader{system: s, api: world.Client{URL: "http://" + address, Token: strings.TrimSpace(token)}}
	server := s.start("server")
	s.until(func() bool { return reader.api.Call(s.ctx, http.MethodGet, "/readyz", "", nil) == nil })
	return reader, func() {
		server.Stop(syscall.SIGKILL)
		s.close()
	}
}

func (r listReader) read(query string) (next string, items int) {
	var page struct {
		Items []json.RawMessage
		Next  string
	}
	check(r.api.Call(r.ctx, http.MethodGet, "/v1/"+query, "", &page))
	return page.Next, len(page.Items)
}

func (r listReader) paging(query string) func() float64 {
	if list, deep := strings.CutPrefix(query, "deep "); deep {
		cursor, _ := r.read(list + "?from=2026-03-31&limit=50")
		query = list + "?cursor=" + cursor
	}
	mayBeEmpty := strings.Contains(query, "=cancelled") || strings.Contains(query, "=written_off") || strings.Contains(query, "=dispute")
	if _, items := r.read(query); items == 0 && !mayBeEmpty {
		check(fmt.Errorf("%s lists nothing", query))
	}
	return func() float64 { return seconds(func() { r.read(query) }) }
}

func (r listReader) following() func() float64 {
	var cursor string
	return func() float64 {
		return seconds(func() {
			for range 20 {
				cursor, _ = r.read("events?cursor=" + cursor)
			}
		})
	}
}

// dropListIndexes removes the indexes that serve only the lists and the feed, and returns their definitions.
func (s *system) dropListIndexes() []string {
	const ours = `FROM pg_indexes WHERE indexname ~ '_listed|_feed$|^sellers_on_hold$|^advances_unpaid$|^journal_other_reference$'`
	column := func(name string) []string {
		return must(pgx.CollectRows(must(s.db.Query(s.ctx, "SELECT "+name+" "+ours)), pgx.RowTo[string]))
	}
	definitions := column("indexdef")
	s.exec("DROP INDEX " + strings.Join(column("indexname::text"), ", "))
	return definitions
}

// listIndexes gives what those indexes add to writing. An import shows it most, since it does little else.
func listIndexes(b *bench) {
	count := b.size(50_000)
	file := b.writeFile("listed.csv", "gateway,order_id,amount,currency,status", count, func(n int) string {
		return "toss," + orderID(scattered(n)) + ",48000,KRW,approved"
	})
	var stored [2]float64
	importing := func(side int) func() float64 {
		return func() float64 {
			s := b.newSystem(oneGateway)
			defer s.close()
			if side == 0 {
				s.dropListIndexes()
			}
			before, _ := s.bytesWritten()
			elapsed := seconds(func() { s.tieout("import", "payments", file) })
			after, _ := s.bytesWritten()
			stored[side] = (after - before) / float64(count)
			s.expect(count, "payments")
			return elapsed
		}
	}
	times := b.medians(importing(0), importing(1))
	fmt.Printf("  a payment takes %.0f bytes with the indexes, and %.0f without\n", stored[1], stored[0])
	b.atMost(fmt.Sprintf("importing %d payments with them, against without", count), times[1]/times[0], 1.3)
}
