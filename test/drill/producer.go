package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/internal/sim/world"
	"github.com/tieout/tieout/test/drill/referee"
)

const (
	producerConnections = 8
	paymentBody         = `{"amount":%d,"currency":"KRW"%s}`
)

// put repeats a request, at either server, until it is acknowledged. Repeating must never get it refused.
func (s *stage) put(path, format string, args ...any) {
	s.putUnless(noConflict, path, fmt.Sprintf(format, args...))
}

func noConflict([]byte) bool { return false }

// putUnless is put for a request that may get a 409 whose body is expected. It returns the answer, and whether the
// request was taken.
func (s *stage) putUnless(expected func(conflict []byte) bool, path, body string) (answer []byte, taken bool) {
	s.insist(func() error {
		client := world.Client{URL: s.anyServer(), Token: s.token}
		response, err := client.Do(s.ctx, http.MethodPut, path, body)
		if err != nil {
			return err
		}
		answer, taken = response.Body, response.Status/100 == 2
		if taken || response.Status == http.StatusConflict && expected(response.Body) {
			return nil
		}
		err = fmt.Errorf("PUT %s: HTTP %d: %s", path, response.Status, response.Body)
		if response.Status < http.StatusInternalServerError {
			s.fail(fmt.Errorf("%w: %w", errRed, err))
		}
		return err
	})
	return answer, taken
}

func (s *stage) anyServer() string { return "http://" + s.servers[rand.IntN(len(s.servers))].address }

func sellerID(number int) string { return fmt.Sprint("seller-", number) }

func (s *stage) putSeller(number int, funds int64) {
	s.Bank.Open(banksim.Account(number), funds)
	s.put("/v1/sellers/"+sellerID(number), `{"name":"Shop %d","currency":"KRW","limit":1000000000,"bank_account":{"fintech_use_num":%q}}`,
		number, banksim.Account(number))
}

func newAdvance(id string, seller int, amount int64) referee.Advance {
	return referee.Advance{ID: id, SellerID: sellerID(seller), Account: banksim.Account(seller), Amount: amount}
}

func (s *stage) putAdvance(advance referee.Advance) { s.putAdvanceDue(advance, s.today()) }

func (s *stage) putAdvanceDue(advance referee.Advance, due time.Time) {
	s.put("/v1/advances/"+advance.ID, `{"seller_id":%q,"amount":%d,"due_on":%q}`, advance.SellerID, advance.Amount, due.Format(time.DateOnly))
}

// putOffset asks for an offset or for its reversal. The storm never pauses collection, so neither may be refused.
func (s *stage) putOffset(path, body string) (answer referee.OffsetAnswer) {
	text, _ := s.putUnless(noConflict, path, body)
	s.do(func() error { return json.Unmarshal(text, &answer) })
	return answer
}

// putPayment reports a payment. more is further fields, each with a comma before it.
func (s *stage) putPayment(payment referee.Payment, more string) {
	s.put(paymentPath(payment), paymentBody, payment.Amount, more)
}

// putFlag abandons an attempt. It returns false if that is refused because the approval has been announced.
func (s *stage) putFlag(payment referee.Payment, more string) bool {
	isTooLate := func(conflict []byte) bool { return bytes.Contains(conflict, []byte("payment.approved")) }
	_, taken := s.putUnless(isTooLate, paymentPath(payment), fmt.Sprintf(paymentBody, payment.Amount, more+flagged))
	return taken
}

func paymentPath(payment referee.Payment) string {
	return "/v1/payments/" + payment.Gateway + "/" + payment.OrderID
}

// inParallel runs the steps as a producer with a few connections would.
func inParallel(steps []func()) {
	var group errgroup.Group
	group.SetLimit(producerConnections)
	for _, step := range steps {
		group.Go(func() error { step(); return nil })
	}
	_ = group.Wait()
}
