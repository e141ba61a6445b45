package statement_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/adapters/table"
)

const (
	plainFile = `occurred_at,amount,reference,currency,id,status
2026-03-02T05:15:01Z,48000,order-1,KRW,t1,DONE
2026-03-02,1250,order-2,usd,t2,DONE
2026-03-02T15:00:00+09:00,-1000,order-1,KRW,t3,CANCELED
`
	koreanTitle = `거래내역조회
계좌번호,110-***-456789,출금가능잔액,"147,000"
조회기간 : 2026.03.01 ~ 2026.03.03
입금합계,"48,000원"

`
	koreanHeader = "거래일시,적요,보낸분/받는분,송금메모,출금액,입금액,잔액\n"
	koreanRows   = `2026.03.02 14:15:01,전자금융,R00000A1B2,memo,0,"48,000","148,000"
2026.03.02 14:15:01,수수료,,,500,0,"147,500"
2026.03.02 14:15:01,수수료,,,500,0,"147,000"
`
	koreanFile = koreanTitle + koreanHeader + koreanRows + `합계,,,,"1,000","48,000",` + "\n※ 이 자료는 참고용입니다.\n"
)

var dollars = statement.Options{Currency: "USD"}

func mapped(columns map[string]string) statement.Options {
	return statement.Options{Options: table.Options{Columns: columns}, Currency: "USD"}
}

func TestKoreanLayoutsNeedNoSetUp(t *testing.T) {
	for bank, c := range map[string]struct{ header, credit, debit, text string }{
		"KB국민": {
			"No,거래일시,보낸분/받는분,출금액(원),입금액(원),잔액(원),내 통장 표시,메모,적요,처리점,구분",
			"1,2026.03.02 14:15:01,REF,0,48000,148000,,m,전자금융,본점,", "2,2026.03.02 15:00,x,1000,0,147000,,,,,", "전자금융",
		},
		"신한": {
			"거래일자,거래시간,적요,출금(원),입금(원),내용,잔액(원),거래점",
			"2026-03-02,14:15:01,타행PC,,48000,REF,148000,본점", "2026-03-02,15:00:00,,1000,,x,147000,", "타행PC",
		},
		"신한 기업": {"거래일시,적요,입금액,출금액,내용,잔액,거래점명", "20260302141501,FB,48000,0,REF,148000,", "20260302150000,,0,1000,x,147000,", "FB"},
		"우리": {
			"No.,거래일시,적요,기재내용,지급(원),입금(원),거래후 잔액(원),취급점,메모,수표·어음·증권금액(원)",
			"1,2026.03.02 14:15:01,펌뱅킹,REF,0,48000,148000,,m,0", "2,2026.03.02 15:00:00,,x,1000,0,147000,,,0", "펌뱅킹",
		},
		"우리 개인": {"거래일시,기재내용,찾으신금액,맡기신금액,잔액", "2026.03.02 14:15:01,REF,-,48000,148000", "2026.03.02 15:00,x,1000,-,147000", ""},
		"하나": {
			"거래일시,적요,의뢰인/수취인,입금,출금,거래후잔액,구분,거래점,거래특이사항,추가메모",
			"2026-03-02 14:15:01,REF,,48000,0,148000,타행이체,,,m", "2026-03-02 15:00,x,y,0,1000,147000,,,,", "",
		},
		"IBK기업": {
			"거래일시,출금,입금,거래후 잔액,거래내용,상대계좌번호,상대은행,메모,거래구분,수표어음금액,CMS코드,상대계좌예금주명",
			"2026-03-01 00:00:00,-,-,100000,,,,,,,,\n2026-03-02 14:15:01,0,48000,148000,REF,123,,m,,0,,상점",
			"2026-03-02 15:00:00,1000,0,147000,x,,,,,0,,", "상점",
		},
		"농협": {
			"구분,거래일자,출금금액(원),입금금액(원),거래 후 잔액(원),거래내용,거래기록사항,거래점,거래시간,이체메모",
			"1,2026/03/02,,48000,148000,인터넷,REF,,141501,m", "2,2026/03/02,1000,,147000,,x,,150000,", "인터넷",
		},
		"카카오뱅크": {
			"거래일시,구분,거래금액,거래 후 잔액,거래구분,내용,메모",
			"2026.03.02 14:15:01,입금,48000,148000,일반입금,REF,m", "2026.03.02 15:00:00,출금,-1000,147000,,x,", "일반입금",
		},
		"토스뱅크": {
			",거래 일시,적요,거래 유형,거래 기관,계좌번호,거래 금액,거래 후 잔액,메모",
			",2026.03.02 14:15:01,REF,입금,,123,48000,148000,m", ",2026.03.02 15:00:00,x,출금,,,-1000,147000,", "입금",
		},
	} {
		got := read(t, c.header+"\n"+c.credit+"\n"+c.debit, statement.Options{})
		assert.Equal(t, []string{"KRW 2 +48000 -1000 from 100000 to 147000"}, got.sums(), bank)
		assert.Equal(t, "2026-03-02 14:15:01|48000|REF|"+c.text, got.lines()[0], bank)
		assert.Empty(t, got.problems(), bank)
		assert.Empty(t, got.records[0].ID, bank)
	}
}

func TestTitleTotalAndFootnoteAreFactsAndNotEntries(t *testing.T) {
	got := read(t, koreanFile, statement.Options{})
	assert.Equal(t, []string{"KRW 3 +48000 -1000 from 100000 to 147000"}, got.sums())
	assert.Empty(t, got.problems())
	assert.Equal(t, "110-***-456789", got.statements[0].Account)
	assert.Equal(t, "2026-03-01 00:00:00 to 2026-03-04 00:00:00", got.period(0))
	assert.Equal(t, "2026-03-02T14:15:01+09:00", got.statements[0].Last.Format(time.RFC3339))
	assert.EqualValues(t, 147500, *got.records[1].Balance)
}

func TestAccountIsTakenOnlyFromItsOwnLabel(t *testing.T) {
	for title, want := range map[string]string{
		"계좌번호 : 보통예금 123456-01-***789 (상점)":      "123456-01-***789",
		"계좌개설일,2019-01-01,계좌잔액,1000000":          "",
		"Account name,Shop,Account No.,12345678": "12345678",
		"IBAN: DE00 1002 0030 0001 2345 67 EUR":  "DE00 1002 0030 0001 2345 67",
	} {
		assert.Equal(t, want, read(t, title+"\n"+koreanHeader, statement.Options{}).statements[0].Account)
	}
}

func TestPeriodEndsWhereTheDownloadWasMade(t *testing.T) {
	for title, want := range map[string]string{
		"조회기간,2026-03-01,~,2026-03-03\n조회일시: 2026-03-03 오후 2:30":   "2026-03-01 00:00:00 to 2026-03-03 14:30:00",
		"조회일자 20260301-20260303\n출력일 2026.03.03":                   "2026-03-01 00:00:00 to 2026-03-03 00:00:00",
		"기간: 2026년 3월 1일 09:00 ~ 2026년 3월 3일 23:59:59":             "2026-03-01 09:00:00 to 2026-03-04 00:00:00",
		"Period: 2026-03-01 to 2026-03-03\nExported on 2026-03-09": "2026-03-01 00:00:00 to 2026-03-04 00:00:00",
		"Period: 01/03/2026 - 03/03/2026":                          "not said",
	} {
		got := read(t, title+"\n"+koreanHeader, statement.Options{})
		assert.Equal(t, want, got.period(0), title)
		assert.Equal(t, []string{"KRW 0 +0 -0"}, got.sums())
	}
}

func TestRowOrderIsTakenFromTheBalancesWhereTimesAreEqual(t *testing.T) {
	rows := slices.Collect(strings.Lines(koreanRows))
	slices.Reverse(rows)
	got := read(t, koreanHeader+strings.Join(rows, ""), statement.Options{})
	assert.Equal(t, []string{"KRW 3 +48000 -1000 from 100000 to 147000"}, got.sums())
	assert.Empty(t, got.problems())
}

func TestWhatDoesNotAddUpIsAProblemThatSaysByHowMuch(t *testing.T) {
	rows := slices.Collect(strings.Lines(koreanRows))
	for content, want := range map[string]string{
		koreanHeader + rows[0] + rows[2]:                                                               "the running balance changes by -500 KRW between rows 2 and 3, which no entry explains",
		koreanHeader + rows[2] + strings.Replace(rows[0], "14:15", "09:00", 1):                         "the running balance changes by -500 KRW between rows 2 and 3, which no entry explains",
		koreanHeader + rows[0] + rows[1] + "합계,,,,1000,48000,":                                         "the total of 출금액 in row 4 is 1,000 KRW, but the entries give 500 KRW: a difference of 500 KRW",
		koreanTitle + koreanHeader + rows[1]:                                                           "the total of credits above the table is 48,000 KRW, but the entries give 0 KRW: a difference of 48,000 KRW",
		"Opening balance,$10.00\nDate,Details,Amount (USD)\n2026-03-02,a,5.00\n,Closing balance,16.00": "the closing balance is 16.00 USD, but the entries give 15.00 USD: a difference of 1.00 USD",
		"date,amount,currency,balance\n2026-03-02,1,USD,1\n2026-03-02,1,EUR,2":                         "currencies are mixed: USD and EUR",
	} {
		assert.Equal(t, []string{want}, read(t, content, statement.Options{}).problems())
	}
}

func TestBalanceGivenOnlyAtEachDaysEndIsStillChecked(t *testing.T) {
	got := read(t, "Date,Description,Paid out,Paid in,Balance\n1 Mar 2026,Balance brought forward,,,10.00\n"+
		"2 Mar 2026,a,,5.00,\n2 Mar 2026,b,1.00,,14.00\n3 Mar 2026,c,2.00,,\n", dollars)
	assert.Equal(t, []string{"USD 3 +500 -300 from 1000 to 1200"}, got.sums())
	assert.Equal(t, "2026-03-02|500|a|", got.lines()[0])
	assert.Equal(t, "2026-03-02T00:00:00+09:00", got.statements[0].First.Format(time.RFC3339))
	assert.Empty(t, got.problems())
}

func TestSignsFollowTheFilesOwnHabit(t *testing.T) {
	for content, want := range map[string][]int64{
		"date,amount,type\nD,5,Deposit\nD,2,Direct debit":                       {500, -200},
		"date,amount,type\nD,5,Card\nD,-2,Debit":                                {500, -200},
		"date,amount,type\nD,5,Sale\nD,2,Transfer":                              {500, 200},
		"date,amount,dr/cr\nD,5,CR\nD,2,DR":                                     {500, -200},
		"date,amount,구분,balance\nD,-2,출금,8\nD,2,출금,10":                          {-200, 200},
		"date,credit,debit\nD,5,\nD,,-2":                                        {500, -200},
		"date,credit,debit\nD,5,\nD,-5,\nD,,2\nD,,-2":                           {500, -500, -200, 200},
		"date,credit,debit\nD,,-2\nTotal,,2":                                    {-200},
		"date,description,amount\nD,Total,5\nD,Opening balance,1\nSubtotal,,6.": {500, 100},
	} {
		got := read(t, strings.ReplaceAll(content, "\nD,", "\n2026-03-02,"), dollars)
		assert.Equal(t, want, got.amounts(), content)
		assert.Empty(t, got.problems(), content)
	}
}

func TestRowThatCannotBeReadIsAnErrorAndNeverSkipped(t *testing.T) {
	for content, message := range map[string]string{
		"date,name,amount\nD,a,n/a":                             `row 2, amount: "n/a" is not an amount`,
		"date,name,amount,balance\nD,a,,5":                      "row 2, amount: the cell is empty",
		"date,name,credit,debit,balance\nD,a,,,5":               "row 2 has no amount under credit or debit",
		"date,name,credit,debit\nD,a,1,2":                       "row 2 has an amount under both credit and debit",
		"date,name,amount\nD,a,1\n,Total Energies,1":            "row 3, date: the cell is empty",
		"date,name,amount\nD,a,1\nsee below,,\nD,b,2":           `row 3, date: "see below" is not a date`,
		"date,name,amount\nD,a,1\n2026-03-0":                    "row 3 has only 1 of the header's 3 cells",
		"name,date,amount\na,2026-03-02,1\nb c;2026-03-02;2":    "row 3 has only 1 of the header's 3 cells",
		"date,name,amount\nD,a,1,000":                           "row 2 has 4 cells",
		"date,amount,type\nD,1,Debit\nD,1,Interest\nD,1,Credit": `row 3, type: "Interest" does not say whether money came in`,
		"date,amount,direction\nD,1,S":                          `row 2, direction: "S" does not say`,
		"date,amount,type\nD,1,Debit\nD,-1,Debit":               "--column direction=",
		"date,amount,type\nD,1,Direct debit":                    `use --column direction="type" if they went out`,
		"date,credit,debit\nD,,-1\nD,,-1\nD,,1":                 "debit has both signs",
		"date,amount,currency\nD,1,Dollars":                     `row 2, currency: "Dollars" is not an ISO 4217`,
		"date,amount,reference\nD,1,1.1E+13":                    "what a spreadsheet made of an id",
		"date,입금(원),출금(외화)\nD,0,1":                              "no column for amounts",
		"occurred_at,amount\nD,1250.0":                          "say which with --units",
		"occurred_at,amount\nD,9223372036854775807\nD,1":        "row 3: 0.01 USD makes the statement's total too large",
		"date,amount\nD,1" + strings.Repeat("\nTotal,1", 101):   "limit of 100 total rows",
	} {
		_, err := tryRead(t, strings.ReplaceAll(content, "\nD,", "\n2026-03-02,"), dollars)
		assert.ErrorContains(t, err, message)
	}
	_, err := tryRead(t, "date,amount\n2026-03-02,1", statement.Options{})
	require.ErrorContains(t, err, "--currency")
}

func TestPlainLayoutGivesAStatementForEachCurrency(t *testing.T) {
	got := read(t, plainFile, statement.Options{})
	assert.Equal(t, []string{"KRW 2 +48000 -1000", "USD 1 +1250 -0"}, got.sums())
	assert.Equal(t, []int{0, 1, 0}, got.owners)
	assert.Equal(t, []string{"2026-03-02 14:15:01|48000|order-1|", "2026-03-02|1250|order-2|", "2026-03-02 15:00:00|-1000|order-1|"}, got.lines())
	assert.Equal(t, "t3", got.records[2].ID)
	assert.Equal(t, "CANCELED", got.records[2].Status)
	assert.Equal(t, "not said", got.period(0))
}

func TestPlainLayoutIsInMinorUnitsUnlessAnAmountHasDecimals(t *testing.T) {
	for _, c := range []struct {
		header, second, units string
		want                  []int64
	}{
		{"occurred_at", `"1,250"`, "", []int64{12, 1250}},
		{"Occurred At", "12.5", "", []int64{1200, 1250}},
		{"occurred_at", "13.00", "", []int64{1200, 1300}},
		{"occurred_at", "13.0", "minor", []int64{12, 13}},
		{"occurred_at", "13", "major", []int64{1200, 1300}},
		{"date", "13", "", []int64{1200, 1300}},
		{"date", "13", "minor", []int64{12, 13}},
	} {
		got := read(t, c.header+",amount\n2026-03-02,12\n2026-03-02,"+c.second, statement.Options{Currency: "usd", Units: c.units})
		assert.Equal(t, c.want, got.amounts(), c)
	}
}

func TestIdIsKeptOnlyIfItIsKnownToNameOneLine(t *testing.T) {
	const bank = "ID,Date,Amount\n1,2026-03-02,5\n"
	assert.Empty(t, read(t, strings.Replace(plainFile, "t3", "t1", 1), dollars).records[1].ID)
	assert.Empty(t, read(t, bank, dollars).records[0].ID)
	assert.Equal(t, "1", read(t, bank, mapped(map[string]string{"id": "ID"})).records[0].ID)
}

func TestOnlyBookedRowsCount(t *testing.T) {
	got := read(t, "date,amount,status\n2026-03-02,1,Posted\n2026-03-02,2,Pending\n2026-03-02,4,FAILED\nTotal,7,", dollars)
	assert.Equal(t, []string{"USD 1 +100 -0"}, got.sums())
	assert.Equal(t, []int64{100, 400}, got.amounts())
	assert.True(t, got.records[1].Void)
	assert.Empty(t, got.problems())
}

func TestAnyOtherTableIsReadThroughAMapping(t *testing.T) {
	got := read(t, "Buchung;Zweck;Auftrag;Betrag\n14.03.2026;Miete;R1;-1.234,50\n",
		mapped(map[string]string{"occurred_at": "Buchung", "amount": "Betrag", "reference": "Auftrag", "text": "Zweck"}))
	assert.Equal(t, []string{"2026-03-14|-123450|R1|Miete"}, got.lines())

	for header, want := range map[string]int64{"type": -500, "": 500} {
		got = read(t, "date,amount,type\n2026-03-02,5,Direct debit\n", mapped(map[string]string{"direction": header}))
		assert.Equal(t, []int64{want}, got.amounts())
	}

	got = read(t, "date,deposit\n2026-03-02,5\n", mapped(map[string]string{"debit": ""}))
	assert.Equal(t, []int64{500}, got.amounts())
}
