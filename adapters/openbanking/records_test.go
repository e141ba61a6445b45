package openbanking_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/sim/banksim"
)

var wholeDay = adapters.Period{From: midnight, Until: midnight.Add(day)}

const deposit = `{"tran_date":"20260302","tran_time":"141501","inout_type":"입금","tran_type":"대체",
	"printed_content":"R00000A1B2 ","tran_amt":"48000","after_balance_amt":"-2000"}`

func listPage(hasNext, cursor string, rows ...string) string {
	return fmt.Sprintf(`{"rsp_code":"A0000","bank_rsp_code":"000","page_record_cnt":"%d","next_page_yn":%q,
		"befor_inquiry_trace_info":%q,"res_list":[%s]}`, len(rows), hasNext, cursor, strings.Join(rows, ","))
}

func (f *fixture) records(bank adapters.Bank, period adapters.Period) ([]adapters.Record, error) {
	var records []adapters.Record
	for record, err := range bank.(adapters.Recorder).Records(f.Context(), period) {
		if err != nil {
			return records, err
		}
		records = append(records, record)
	}
	return records, nil
}

func statementLine(text string, won, balance int64, at time.Time) adapters.Record {
	return adapters.Record{
		Reference: text, Text: text, Status: "대체", OccurredAt: at,
		Money: adapters.Money{Amount: won, Currency: "KRW"}, Balance: &balance,
	}
}

func TestRecordsAreThePeriodsLinesSignedAndOldestFirst(t *testing.T) {
	for _, f := range []*fixture{newFixture(t), newSellerTokenFixture(t)} {
		bank := f.process()
		period := adapters.Period{From: afternoon.UTC(), Until: afternoon.Add(day).UTC()}
		f.sim.ChooseBehaviour(func(banksim.Request) banksim.Behaviour { return banksim.Behaviour{PostAfter: time.Hour} })
		f.collect(bank)
		f.sim.Post("TOO LATE", 1, period.Until)
		f.sim.Return(reference, afternoon.Add(12*time.Hour))
		f.sim.Post("수수료", -500, period.From)
		f.sim.Post("TOO EARLY", 1000, period.From.Add(-time.Second))
		f.advance(2 * day)

		records, err := f.records(bank, period)
		require.NoError(t, err)
		assert.Equal(t, []adapters.Record{
			statementLine("수수료", -500, 500, afternoon),
			statementLine(reference, amount, amount+500, afternoon.Add(time.Hour)),
			statementLine(reference, -amount, 500, afternoon.Add(12*time.Hour)),
		}, records)
		assert.True(t, f.sim.Debits()[0].Returned)
	}
}

func TestOverlapBetweenPagesGoesWhileEqualLinesStay(t *testing.T) {
	for _, overlap := range []int{0, 1, 3, 24} {
		f := newFixture(t)
		f.sim.OverlapPages(overlap)
		var want []adapters.Record
		for count := range int64(80) {
			f.sim.Post(reference, amount, midnight)
			want = append(want, statementLine(reference, amount, (count+1)*amount, midnight))
		}

		records, err := f.records(f.process(), wholeDay)
		require.NoError(t, err)
		assert.Equal(t, want, records, overlap)
	}
}

func TestLinesThatRepeatEvenTheirBalancesStayIfTheyChain(t *testing.T) {
	f := newFixture(t)
	for range 30 {
		f.sim.Post(reference, amount, midnight)
		f.sim.Post(reference, -amount, midnight)
	}
	records, err := f.records(f.process(), wholeDay)
	require.NoError(t, err)
	assert.Len(t, records, 60)
}

func TestEitherSpellingOfThePrintedTextIsRead(t *testing.T) {
	f := newFixture(t)
	f.answerWith(http.StatusOK, listPage("N", "", deposit))
	records, err := f.records(f.process(), wholeDay)
	require.NoError(t, err)
	assert.Equal(t, []adapters.Record{
		statementLine(reference, amount, -2000, afternoon.Add(15*time.Minute+time.Second)),
	}, records)
}

func TestHalfAListNeverPassesForAWholeOne(t *testing.T) {
	f := newFixture(t)
	bank := f.process()
	spoilt := func(old, replacement string) string {
		return strings.Replace(listPage("N", "", deposit), old, replacement, 1)
	}
	for second, want := range map[string]string{
		listPage("Y", "P1", deposit):             "the cursor does not advance",
		listPage("Y", "", deposit):               "the cursor does not advance",
		listPage("", "", deposit):                "next_page_yn",
		`{"rsp_code":"A0018"}`:                   "A0018",
		`<html>`:                                 "no readable code",
		spoilt(`"000"`, `"111"`):                 "bank code 111",
		spoilt(`_cnt":"1"`, `_cnt":"2"`):         "page_record_cnt is 2",
		spoilt(`"48000"`, `"48,000"`):            `row 1, tran_amt: "48,000" is not an amount`,
		spoilt("입금", "기타"):                       "inout_type",
		spoilt("141501", "2500"):                 "tran_time",
		spoilt(`"-2000"`, `"two thousand owed"`): "after_balance_amt",
	} {
		f.answerWith(http.StatusOK, listPage("Y", "P1", deposit), second)
		_, err := f.records(bank, wholeDay)
		require.ErrorContains(t, err, "page 2: ", second)
		assert.ErrorContains(t, err, want)
	}
}

func TestListingNamesTheSettingThatItLacks(t *testing.T) {
	f := newSellerTokenFixture(t)
	for change, want := range map[string]string{
		`fintech_use_num: ""`: "needs the setting fintech_use_num",
		`account_token: {}`:   "needs the setting account_token",
		`account_token: {access_token: old, expires_at: "2026-01-01T00:00:00Z"}`: "account_token needs a new consent",
	} {
		_, err := f.records(f.process(change), wholeDay)
		f.requireFault(err, adapters.KeyRejected)
		assert.ErrorContains(t, err, want)
	}
}
