package demo

import (
	"fmt"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/sim"
)

func reconciliation(s *stage) {
	s.heading("Reconciliation: a report was lost, a payment posts a day late, and the bank debited one seller twice")
	// The day ends in a moment, so that what has just been played is yesterday.
	end := time.Now().In(books.DefaultZone().Location).Truncate(time.Second).Add(2 * time.Second)
	day := books.DayOf(end).Add(-1)
	for _, order := range []struct {
		id             string
		amount         int64
		booked, posted time.Duration
	}{
		{"order-0900", 12000, 36 * time.Hour, 36 * time.Hour},
		{"order-0901", 33000, 30 * time.Hour, 6 * time.Hour},
		{"order-1041", 63000, 0, 3 * time.Hour},
	} {
		s.Gateways["toss"].Put(sim.Payment{OrderID: order.id, Amount: order.amount, Currency: "KRW", State: sim.Paid, At: end.Add(-order.posted)})
		if order.booked > 0 {
			s.put(paymentPath("toss", order.id), `{"amount":%d,"currency":"KRW","status":"approved","approved_at":%q}`,
				order.amount, end.Add(-order.booked).Format(time.RFC3339))
		}
	}
	if debits := s.Bank.Debits(); len(debits) > 0 {
		s.Bank.Post(debits[0].Reference, debits[0].Amount, time.Now())
	}
	s.configure(fmt.Sprintf("{gateways: {toss: {reconcile: {cutoff: %q}}}, banks: {main: {reconcile: {cutoff: %[1]q}}}}", end.Format(time.TimeOnly)))
	s.restart()
	s.until("the day has ended", func() bool { return time.Now().After(end) })

	for _, earlier := range []books.Day{day.Add(-1), day} {
		s.say("\n$ tieout reconcile toss --date %s", earlier)
		s.quote("  ", s.command("reconcile", "toss", "--date", string(earlier)))
	}
	s.command("reconcile", "main", "--date", string(day))
	s.showAlert(fmt.Sprintf("main, %s: 1 difference", day))
}
