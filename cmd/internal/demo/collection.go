package demo

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
)

func collection(s *stage) {
	s.heading("Collection: three advances are due, and the bank takes one and never answers")
	debts := []struct{ amount, funds int64 }{{300_000, 1_000_000}, {1_200_000, 5_000_000}, {450_000, 20_000}}
	for i, debt := range debts {
		s.Bank.Open(banksim.Account(i), debt.funds)
		s.put(fmt.Sprint("/v1/sellers/seller-", i+1),
			`{"name":"Demo shop %d","currency":"KRW","limit":2000000,"bank_account":{"fintech_use_num":%q}}`, i+1, banksim.Account(i))
		s.put(fmt.Sprint("/v1/advances/advance-", i+1),
			`{"seller_id":"seller-%d","amount":%d,"due_on":%q}`, i+1, debt.amount, books.DefaultZone().Day(time.Now()))
	}
	var hung atomic.Bool
	s.Bank.ChooseFault(func(request *http.Request) sim.Fault {
		if banksim.IsWithdrawal(request) && !hung.Swap(true) {
			return sim.ActThenHang
		}
		return sim.NoFault
	})
	s.command("collect")

	for i := range debts {
		path := fmt.Sprint("/v1/advances/advance-", i+1)
		var advance debt.Advance
		s.until(path+" has an outcome", func() bool {
			advance = get[debt.Advance](s, path)
			return advance.Status != debt.AdvanceCollecting
		})
		for _, w := range get[struct{ Items []debt.Withdrawal }](s, path+"/withdrawals").Items {
			story := "confirmed by asking, then booked"
			switch {
			case w.Refusal != "":
				story = fmt.Sprintf("refused (%s), planned again on %s", w.Refusal, advance.RetryOn)
			case w.SendCode == debt.NoAnswer:
				story = "timed out, so the bank was asked and nothing resent"
			}
			s.say("  %s  %s %14s  %-9s  %s", advance.ID, w.Reference, w.Money(), advance.Status, story)
		}
	}
	s.say("\nThe bank got %d requests and took money %d times. `tieout verify`: %s.", len(s.Bank.Requests()), len(s.Bank.Debits()), s.command("verify"))
}
