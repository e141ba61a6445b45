package openbanking_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/sim/banksim"
)

const (
	noSuchTransfer = `{"rsp_code":"A0310"}`
	timedOut       = `{"rsp_code":"A0007"}`
)

func inquiryAnswer(rspCode, bankCode string) string {
	return fmt.Sprintf(`{"rsp_code":%q,"res_list":[{"tran_no":"1","bank_tran_date":"20260302","bank_rsp_code":%q}]}`,
		rspCode, bankCode)
}

func TestInquiryFollowsASlowWithdrawalToItsEnd(t *testing.T) {
	f := newFixture(t)
	bank := f.process()
	f.sim.ChooseBehaviour(func(banksim.Request) banksim.Behaviour {
		return banksim.Behaviour{HiddenFor: time.Minute, InProgressFor: time.Hour}
	})
	withdrawal := f.prepare(bank)

	assert.Equal(t, "pending", summary(f.withdraw(bank, withdrawal)))
	assert.Equal(t, "not_found", summary(f.inquire(bank, withdrawal)))
	f.advance(time.Minute)
	assert.Equal(t, "pending", summary(f.inquire(bank, withdrawal)))
	f.advance(2 * day)
	assert.Equal(t, adapters.BankVerdict{
		Outcome: adapters.Approved, Code: "A0000/000", BankRef: withdrawal.BankRef, Amount: amount, BankDate: "20260302",
	}, f.inquire(bank, withdrawal), "the inquiry's time is not the withdrawal's")
	assert.Len(t, f.sim.Debits(), 1)
}

func TestInquiryConfirmsARefusalByTheSellersBank(t *testing.T) {
	f := newFixture(t)
	bank := f.process()
	f.sim.Open(seller, amount-1)
	withdrawal := f.prepare(bank)
	assert.Equal(t, "failed no_funds", summary(f.withdraw(bank, withdrawal)))
	assert.Equal(t, "failed no_funds", summary(f.inquire(bank, withdrawal)))
}

func TestWithdrawalNearMidnightIsFoundUnderEitherDate(t *testing.T) {
	for _, c := range []struct {
		ourTime, banksTime time.Duration
		filedUnder         string
	}{
		{ourTime: -time.Second, banksTime: time.Second, filedUnder: "20260303"},
		{ourTime: time.Second, banksTime: -time.Second, filedUnder: "20260302"},
	} {
		f := newFixture(t)
		nextMidnight := midnight.Add(day)
		f.advance(nextMidnight.Add(c.ourTime).Sub(afternoon))
		f.sim.SetClock(func() time.Time { return nextMidnight.Add(c.banksTime) })
		bank := f.process()
		withdrawal := f.prepare(bank)
		f.withdraw(bank, withdrawal)

		calls := len(f.sim.Calls())
		verdict := f.inquire(bank, withdrawal)
		assert.Equal(t, "approved", summary(verdict))
		assert.Equal(t, c.filedUnder, verdict.BankDate)
		assert.Len(t, f.sim.Calls(), calls+2)

		withdrawal.BankDate = verdict.BankDate
		assert.Equal(t, "approved", summary(f.inquire(bank, withdrawal)))
		assert.Len(t, f.sim.Calls(), calls+3, "a known date is the only one asked about")
	}
}

func TestTwoDatesFailAWithdrawalOnlyIfNeitherLeavesDoubt(t *testing.T) {
	f := newFixture(t)
	f.advance(10 * time.Hour)
	bank := f.process()
	withdrawal := f.prepare(bank)
	paid, refused := inquiryAnswer("A0000", "000"), inquiryAnswer("A0009", "453")

	for _, c := range []struct{ one, other, want string }{
		{refused, noSuchTransfer, "failed no_funds"},
		{refused, paid, "approved"},
		{refused, inquiryAnswer("A0009", "400"), "pending"},
		{refused, inquiryAnswer("A0009", "804"), "unclear"},
		{refused, inquiryAnswer("A0007", "000"), "unclear"},
		{refused, timedOut, "fault"},
		{noSuchTransfer, timedOut, "fault"},
		{paid, timedOut, "approved"},
		{noSuchTransfer, noSuchTransfer, "not_found"},
	} {
		for _, bodies := range [][]string{{c.one, c.other}, {c.other, c.one}} {
			f.answerWith(http.StatusOK, bodies...)
			got := "fault"
			if answer, err := bank.Inquire(t.Context(), withdrawal); err == nil {
				got = summary(bank.Interpret(answer))
			}
			assert.Equal(t, c.want, got, bodies)
		}
	}
}

func TestItemThatSettlesNothingGivesNoDate(t *testing.T) {
	f := newFixture(t)
	bank := f.process()
	withdrawal := f.prepare(bank)
	changed := func(bankCode, field string) string {
		return strings.Replace(inquiryAnswer("A0000", bankCode), `"tran_no":"1"`, field, 1)
	}

	for body, want := range map[string]string{
		inquiryAnswer("A0009", "813"):        "not_found",
		inquiryAnswer("A0009", "822"):        "unclear",
		inquiryAnswer("A0310", "000"):        "unclear",
		inquiryAnswer("A0310", "453"):        "unclear",
		inquiryAnswer("A0009", "A0112"):      "unclear",
		`{"rsp_code":"A0000","res_list":[]}`: "unclear",

		changed("000", `"tran_no":"2"`):                                       "unclear",
		changed("000", `"tran_no":"1","tran_amt":"4800"`):                     "unclear",
		changed("000", `"tran_no":"1","bank_tran_id":"M000000001U00000A1B2"`): "unclear",
		changed("453", `"tran_no":"1","bank_tran_id":"M000000001U00000A1B2"`): "unclear",
	} {
		f.answerWith(http.StatusOK, body)
		verdict := f.inquire(bank, withdrawal)
		assert.Equal(t, want, summary(verdict), body)
		assert.Empty(t, verdict.BankDate, body)
	}
}

func TestFailedInquirySaysNothingAboutTheWithdrawal(t *testing.T) {
	f := newFixture(t)
	bank := f.process()
	withdrawal := f.prepare(bank)
	for body, kind := range map[string]adapters.FaultKind{
		`{"rsp_code":"A0004"}`:                       adapters.KeyRejected,
		`{"rsp_code":"O0006"}`:                       adapters.KeyRejected,
		`{"rsp_code":"O0008"}`:                       adapters.RateLimited,
		`{"rsp_code":"A0020"}`:                       adapters.Unavailable,
		`{"rsp_code":"A0002","bank_rsp_code":"453"}`: adapters.Unavailable,
		inquiryAnswer("A0007", "453"):                adapters.Unavailable,
		`<html>`:                                     adapters.Unavailable,
	} {
		f.answerWith(http.StatusOK, body)
		_, err := bank.Inquire(t.Context(), withdrawal)
		f.requireFault(err, kind)
	}

	f.answerWith(http.StatusNotFound, noSuchTransfer)
	_, err := bank.Inquire(t.Context(), withdrawal)
	f.requireFault(err, adapters.Unavailable)
}
