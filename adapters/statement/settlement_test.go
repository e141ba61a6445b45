package statement_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
)

const (
	tossHeader  = "상점아이디(MID),정산액 입금일,매출일,결제일,주문번호,결제상태,결제·취소액 (A),PG수수료 (B),당일 정산액 (C) = (A-B)\n"
	tossSale    = "s,2026-09-08,2026-09-06,2026-09-01 09:15:00,a,완료,10000,319,9681\n"
	tossRefund  = "s,2026-09-09,2026-09-06,2026-09-02 18:00:00,a,취소,-10000,-319,-9681\n"
	plainHeader = "order_id,kind,occurred_at,gross,fee,vat,net,payout_date,currency\n"
)

func settled(t *testing.T, content string, options statement.Options) (lines []adapters.SettlementLine, notes []error, err error) {
	t.Helper()
	notes, err = statement.ReadSettlement(save(t, content), options, func(line adapters.SettlementLine) error {
		lines = append(lines, line)
		return nil
	})
	return lines, notes, err
}

// figuresOf writes each line as kind, reference, gross, fee, VAT and net. A VAT that is inside the fee is "in".
func figuresOf(lines []adapters.SettlementLine) (texts []string) {
	for _, line := range lines {
		vat := fmt.Sprint(line.VAT)
		if line.FeeHasVAT {
			vat = "in"
		}
		texts = append(texts, fmt.Sprintf("%s|%s|%d|%d|%s|%d", line.Kind, line.Reference, line.Gross, line.Fee, vat, line.Net))
	}
	return texts
}

func TestKnownSettlementLayoutsAreReadInAnyColumnOrder(t *testing.T) {
	soldAt := time.Date(2026, 9, 1, 0, 15, 0, 0, time.UTC)
	for content, want := range map[string]adapters.SettlementLine{
		tossHeader + tossSale: {Currency: "KRW", Fee: 319, FeeHasVAT: true},
		"정산액 입금일,결제일,주문번호,결제·취소액 (A),PG수수료 (B),공급가액,부가세,당일 정산액 (C) = (A-B),결제수단\n" +
			"2026-09-08,2026-09-01 09:15,a,10000,319,290,29,9681,카드\n": {Currency: "KRW", Fee: 290, VAT: 29, Method: "카드"},
		"정산일,거래일,고객사 결제번호,PG 결제번호,거래금액,공급가액,부가세,PG수수료,PG수수료 부가세,정산금액\n" +
			"2026-09-08,2026-09-01 09:15,a,pg-1,10000,9091,909,290,29,9681\n": {Currency: "KRW", Fee: 290, VAT: 29},
		"automatic_payout_id,automatic_payout_effective_at_utc,balance_transaction_id,created_utc,currency,gross,fee,net," +
			"reporting_category,source_id,payment_metadata[order_id]\n" +
			"po_1,2026-09-08 00:00:00,txn_1,2026-09-01 00:15:00,usd,100.00,3.19,96.81,charge,ch_1,a\n": {
			ID: "txn_1", Currency: "USD", Fee: 319, FeeHasVAT: true, PayoutID: "po_1",
		},
		"reference,kind,occurred_at,gross,fee,vat,net,payout_date,payout_id,method,currency,id\n" +
			"a,sale,2026-09-01T00:15:00Z,10000,290,29,9681,2026-09-08,p1,card,USD,l1\n": {
			ID: "l1", Currency: "USD", Fee: 290, VAT: 29, Method: "card", PayoutID: "p1",
		},
	} {
		want.Kind, want.Reference, want.Gross, want.Net, want.OccurredAt, want.PayoutOn = adapters.SaleLine, "a", 10000, 9681, soldAt, "2026-09-08"
		for _, content := range []string{content, reverseColumns(content)} {
			lines, notes, err := settled(t, content, statement.Options{})
			require.NoError(t, err, content)
			require.Len(t, lines, 1, content)
			lines[0].OccurredAt = lines[0].OccurredAt.UTC()
			assert.Equal(t, want, lines[0], content)
			assert.Empty(t, notes, content)
		}
	}
}

func TestSettlementRowsGetTheirKindsAndSigns(t *testing.T) {
	const korean = "지급일,거래일시,주문번호,구분,거래금액,수수료,정산금액\n"
	const taxed = "지급일,거래일시,주문번호,거래금액,수수료,부가세,정산금액\n"
	for _, c := range []struct {
		name, content string
		options       statement.Options
		want          []string
		note          string
	}{
		{name: "a signed refund", content: tossHeader + tossSale + tossRefund,
			want: []string{"sale|a|10000|319|in|9681", "refund|a|-10000|-319|in|-9681"}},
		{name: "a sale in its present state", content: tossHeader + "s,2026-09-08,,2026-09-01,a,취소,10000,319,9681\n" + tossRefund,
			want: []string{"sale|a|10000|319|in|9681", "refund|a|-10000|-319|in|-9681"}},
		{name: "a cancelled sale whose refund is in a later file", content: tossHeader + "s,2026-09-08,,2026-09-01,a,취소,10000,319,9681\n",
			want: []string{"sale|a|10000|319|in|9681"}, note: "row 2 is called a cancel, and is read as a sale"},
		{name: "a positive cancel beside its sale", content: tossHeader + tossSale + "s,2026-09-09,,2026-09-02,a,취소,10000,319,9681\n",
			want: []string{"sale|a|10000|319|in|9681", "refund|a|-10000|-319|in|-9681"}},
		{name: "no signs", content: korean + "2026-09-08,2026-09-01,a,부분취소,5000,165,4835\n2026-09-08,2026-09-01,b,환불,5000,30,5030\n" +
			"2026-09-08,,,지급보류,700,,700\n2026-09-08,,-,보류 해제,600,0,600\n2026-09-08,,,월이용료,1100,,\n",
			want: []string{
				"refund|a|-5000|-165|in|-4835", "refund|b|-5000|30|in|-5030", "hold||-700|0|in|-700", "hold||600|0|in|600", "charge||-1100|0|in|-1100",
			}},
		{name: "tieout's own kinds", content: plainHeader + "a,sale,2026-09-01,1000,29,3,,2026-09-08,KRW\n" +
			"b,sale,2026-09-01,1000,29,3,900,2026-09-08,KRW\na,refund,2026-09-02,1000,29,3,,2026-09-08,KRW\n" +
			",hold,,,,,-500,2026-09-08,KRW\n,reserve,,500,,,,2026-09-08,KRW\n,charge,,,100,10,,2026-09-08,KRW\n" +
			"b,dispute,2026-09-03,-1000,15,0,,2026-09-08,KRW\np1,returned_payout,,70,,,,2026-09-08,KRW\n",
			want: []string{
				"sale|a|1000|29|3|968", "sale|b|1000|29|3|900", "refund|a|-1000|-29|-3|-968", "hold||-500|0|0|-500", "hold||500|0|0|500",
				"charge||0|100|10|-110", "dispute|b|-1000|15|0|-1015", "returned_payout|p1|70|0|0|70",
			}},
		{name: "categories", content: "automatic_payout_effective_at,created_utc,currency,gross,fee,net,reporting_category,source_id,order_id\n" +
			"2026-09-08,2026-09-01,usd,-30.00,15.00,-45.00,dispute,dp_1,a\n2026-09-08,2026-09-01,usd,2.00,0.00,2.00,fee,,\n" +
			"2026-09-08,2026-09-01,usd,-9.00,0.00,-9.00,payout,po_2,\n2026-09-08,2026-09-01,usd,8.00,0.00,8.00,payout_reversal,po_1,\n" +
			"2026-09-08,2026-09-01,usd,5.00,0.00,5.00,topup,tu_1,\n",
			want: []string{
				"dispute|a|-3000|1500|in|-4500", "charge||200|0|in|200", "returned_payout|po_1|800|0|in|800", "unclassified|tu_1|500|0|in|500",
			}},
		{name: "a manual payout within an automatic one",
			content: "automatic_payout_id,automatic_payout_effective_at,currency,gross,net,reporting_category,source_id,order_id\n" +
				"po_1,2026-09-08,usd,-9.00,-9.00,payout,po_1,\npo_1,2026-09-08,usd,-4.00,-4.00,payout,po_2,\n",
			want: []string{"unclassified|po_2|-400|0|in|-400"}},
		{name: "VAT on top of the fee", content: taxed + "2026-09-08,2026-09-01,a,10000,290,29,9000\n2026-09-08,2026-09-01,b,10000,290,29,9681\n",
			want: []string{"sale|a|10000|290|29|9000", "sale|b|10000|290|29|9681"}},
		{name: "the sale's VAT", content: taxed + "2026-09-08,2026-09-01,a,10000,319,909,9681\n", want: []string{"sale|a|10000|319|in|9681"}},
		{name: "no fee column", content: "지급일,거래일시,주문번호,거래금액,정산금액\n2026-09-08,2026-09-01,a,10000,9681\n2026-09-08,,,-50,-50\n",
			want: []string{"sale|a|10000|319|in|9681", "unclassified||-50|0|in|-50"}},
		{name: "mapped words", content: korean + "2026-09-08,2026-09-01,a,01,100,3,97\n2026-09-08,2026-09-01,a,02,100,3,97\n2026-09-08,,,09,40,0,40\n",
			options: valued(map[string]string{"01": "sale", "02": "refund", "09": "withheld"}),
			want:    []string{"sale|a|100|3|in|97", "refund|a|-100|-3|in|-97", "hold||-40|0|in|-40"}},
		{name: "mapped columns", content: "받는날,판날,번호,판돈,뗀돈\n2026-09-08,2026-09-01,a,100,3\n",
			options: mapped(map[string]string{"payout_date": "받는날", "occurred_at": "판날", "order_id": "번호", "gross": "판돈", "fee": "뗀돈"}),
			want:    []string{"sale|a|10000|300|in|9700"}},
		{name: "a failed row", content: tossHeader + "s,,,,b,실패,500,0,0\n" + tossSale,
			want: []string{"sale|a|10000|319|in|9681"}, note: "row 2 is left out"},
		{name: "title, totals and footnote", content: "정산 내역\n거래금액,수수료,정산금액\n0,0,0\n" + tossHeader + tossSale +
			",2026-09-08,,,합계,,10000,319,9681\n" + tossRefund + ",2026-09-09,,,소계,,-10000,-319,-9681\n합계,,,,,,0,0,0\n문의는 고객센터로 하세요\n",
			want: []string{"sale|a|10000|319|in|9681", "refund|a|-10000|-319|in|-9681"}},
		{name: "only a header", content: tossHeader, note: "the file has no lines"},
		{name: "a zip", content: zipOf(t, "1.csv", tossHeader+tossSale, "2.csv", tossHeader+tossRefund),
			want: []string{"sale|a|10000|319|in|9681", "refund|a|-10000|-319|in|-9681"}},
	} {
		lines, notes, err := settled(t, c.content, c.options)
		require.NoError(t, err, c.name)
		assert.Equal(t, c.want, figuresOf(lines), c.name)
		if c.note == "" {
			assert.Empty(t, notes, c.name)
		} else {
			assert.Contains(t, fmt.Sprint(notes), c.note, c.name)
		}
	}
}

func TestSettlementDatesAreTheRefundsOwnAndThePayoutsOwn(t *testing.T) {
	options := statement.Options{}
	options.Timezone = "America/Los_Angeles"
	lines, _, err := settled(t, "automatic_payout_effective_at_utc,date,refunded at,order id,amount,fee,currency\n"+
		"2026-09-08 00:00:00,2026-08-01 10:00,2026-09-02 11:00,a,-5.00,0,USD\n", options)
	require.NoError(t, err)
	assert.Equal(t, "2026-09-08", lines[0].PayoutOn)
	assert.Equal(t, "2026-09-02T11:00:00-07:00", lines[0].OccurredAt.Format(time.RFC3339))
}

func TestDoubtfulSettlementFileIsRefusedWithAdvice(t *testing.T) {
	for content, advice := range map[string]string{
		tossHeader + "s,2026-09-08,,2026-09-01,a,상계,1,0,1\ns,2026-09-08,,2026-09-01,a,이월,1,0,1\n": `row 2, 결제상태: the words ["상계" "이월"] are not known`,
		tossHeader + "s,2026-09-08,,2026-09-01,a,지급보류,100,3,97\n":                                 `"지급보류=sale"`,
		tossHeader + "s,,,2026-09-01,a,완료,100,3,97\n":                                             "row 2, 정산액 입금일: the cell is empty",
		tossHeader + "s,2026-09-08,,2026-09-01,,완료,100,3,97\n":                                    "a sale needs its order id",
		tossHeader + "s,2026-09-08,,,a,완료,100,3,97\n":                                             "row 2, 결제일: the cell is empty",
		tossHeader + "s,2026-09-08,,2026-09-01,a,완료,,3,97\n":                                      "row 2, 결제·취소액 (A): the cell is empty",
		tossHeader + "s,2026-09-08,,2026-09-01,a,완료,100\n":                                        "row 2 has only 7",
		tossHeader + tossSale + "합계,,,,,,20000,638,19362\n":                                       "a difference of 10,000 KRW",
		"지급일,거래일시,거래금액,수수료,구분\n2026-09-08,2026-09-01,100,3,승인\n":                                  "no column for the order id; export it again",
		tossHeader + "여기서 끊김\n" + tossSale:                                                        "row 2 is neither a line nor a total",
		"지급일,거래일시,주문번호,거래금액,수수료,비고\n2026-09-08,2026-09-01,a,100,3,취소\n":                           `--column "status=비고"`,
		"지급일,거래일시,주문번호,거래금액,수수료,부가세\n2026-09-08,2026-09-01,a,1000,30,3\n":                         `--column "vat=부가세"`,
		"거래일시,주문번호,거래금액,수수료\n2026-09-01,a,100,3\n":                                                "--column payout_date=Header",
		zipOf(t, "1.csv", tossHeader+tossSale, "2.csv", tossHeader+tossSale):                      `is in "1.csv" too`,
	} {
		_, _, err := settled(t, content, statement.Options{})
		require.ErrorContains(t, err, advice)
		assert.NotErrorIs(t, err, statement.ErrNoSettlement)
	}
	_, _, err := settled(t, tossHeader+tossSale, valued(map[string]string{"완료": "done"}))
	require.ErrorContains(t, err, `"done" is not one of [sale refund hold`)
	_, _, err = settled(t, tossHeader+tossSale, mapped(map[string]string{"balance": "x"}))
	require.ErrorContains(t, err, `"balance" is not one of payout_date, gross`)
}

func TestDownloadIsToldFromASettlementFile(t *testing.T) {
	for _, content := range []string{cancelRows, orderRows, "x,y\n1,2\n"} {
		_, _, err := settled(t, content, statement.Options{})
		require.ErrorIs(t, err, statement.ErrNoSettlement, content)
	}
	_, _, err := settled(t, orderRows, mapped(map[string]string{"remaining_amount": "취소가능금액"}))
	require.ErrorIs(t, err, statement.ErrNoSettlement)
	_, _, err = settled(t, charges, statement.Options{})
	require.ErrorIs(t, err, statement.ErrNoPayoutDate)
}

func TestSettlementReadingStopsAtTheCallersError(t *testing.T) {
	full := errors.New("full")
	_, err := statement.ReadSettlement(save(t, tossHeader+tossSale), statement.Options{}, func(adapters.SettlementLine) error { return full })
	require.ErrorIs(t, err, full)
}
