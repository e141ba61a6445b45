package statement_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/adapters/table"
)

// In each of these, a is paid, b is wholly refunded the next day, and c partly.
const (
	cancelRows = `주문번호,거래일시,거래금액,거래상태
a,2026-03-02,700,승인
b,2026-03-02,500,승인
b,2026-03-03,500,취소
c,2026-03-02,900,승인
c,2026-03-03,200,부분취소
`
	orderRows = `사이트명,카드종류,주문번호,승인일자,취소일자,거래금액,최종결제상태,취소가능금액
s,국민,a,2026-03-02,,700,승인,700
s,국민,b,2026-03-02,2026-03-03,500,취소,0
s,국민,c,2026-03-02,2026-03-03,900,부분취소,700
`
	mixedRows = `상점ID,카드계열,주문번호,승인일자,취소일자,신용카드금액 (원),거래상태
s,국민,a,2026-03-02,,700,승인
s,국민,b,2026-03-02,2026-03-03,500,매입전취소
s,국민,c,2026-03-02,,900,승인
s,국민,c,2026-03-02,2026-03-03,200,매입후취소
`
	charges = `id,Created date (UTC),Amount,Amount Refunded,Currency,Captured,Fee,Status,order_id (metadata)
ch_1,2026-03-02 01:00:00,7.00,0.00,usd,true,0.30,Paid,a
ch_2,2026-03-02 02:00:00,5.00,5.00,usd,true,0.30,Refunded,b
ch_3,2026-03-02 03:00:00,9.00,2.00,usd,true,0.30,Paid,
ch_4,2026-03-02 04:00:00,4.00,0.00,usd,false,0.00,Failed,b
ch_5,2026-03-02 05:00:00,3.00,3.00,usd,false,0.00,Refunded,d
`
)

var threeOrders = []string{"2026-03-02|700|a|", "2026-03-02|500|b|", "2026-03-03|-500|b|", "2026-03-02|900|c|", "2026-03-03|-200|c|"}

func valued(values map[string]string) statement.Options {
	return statement.Options{Options: table.Options{Values: values}}
}

func reverseColumns(content string) string {
	var reversed strings.Builder
	for line := range strings.Lines(content) {
		cells := strings.Split(strings.TrimSpace(line), ",")
		slices.Reverse(cells)
		reversed.WriteString(strings.Join(cells, ",") + "\n")
	}
	return reversed.String()
}

func TestEveryShapeOfDownloadGivesTheSameSalesAndRefunds(t *testing.T) {
	for shape, content := range map[string]string{
		"positive cancels":      cancelRows,
		"cancels named by 구분":   strings.Replace(cancelRows, "거래상태", "구분", 1),
		"one row for an order":  orderRows,
		"rows of both kinds":    mixedRows,
		"transfers":             strings.NewReplacer("신용카드금액 (원)", "이체금액", "매입전", "", "매입후", "").Replace(mixedRows),
		"cancels with no words": strings.NewReplacer(",거래상태", "", ",승인\n", "\n", ",매입전취소", "", ",매입후취소", "").Replace(mixedRows),
		"negative cancels": `상점아이디(MID),주문번호,결제·취소일시,결제·취소액,결제상태
s,a,2026-03-02,700,완료
s,b,2026-03-02,500,취소
s,b,2026-03-03,-500,취소
s,c,2026-03-02,900,부분취소
s,c,2026-03-03,-200,부분취소`,
		"a column for each": `주문번호,거래일시,결제금액,취소금액
a,2026-03-02,700,0
b,2026-03-02,500,
b,2026-03-03,,500
c,2026-03-02,900,0
c,2026-03-03,0,-200`,
		"a shop's orders": `주문번호,주문일시,결제금액,취소금액,취소일시,주문상태
a,2026-03-02,700,0,,배송중
b,2026-03-02,500,500,2026-03-03,환불완료
c,2026-03-02,900,200,2026-03-03,구매확정
d,2026-03-02,100,0,,입금대기`,
	} {
		for _, content := range []string{content, reverseColumns(content)} {
			got := read(t, content, statement.Options{})
			assert.Equal(t, threeOrders, got.lines(), shape)
			assert.Equal(t, []string{"KRW 5 +2100 -700"}, got.sums(), shape)
			assert.Empty(t, got.statements[0].Notes, shape)
		}
	}
}

func TestListOfChargesGivesRefundsAtTheTimeOfTheSaleAndItsIDWhereOursIsMissing(t *testing.T) {
	got := read(t, charges, statement.Options{})
	assert.Equal(t, []string{"USD 5 +2100 -700"}, got.sums())
	assert.Equal(t, []string{"2026-03-02 12:00:00|900|ch_3|", "2026-03-02 12:00:00|-200|ch_3|"}, got.lines()[3:5])
	assert.True(t, got.records[5].Void)
	assert.True(t, got.records[6].Void, "a hold that was released moved no money")

	few := read(t, "id,Created date (UTC),Amount,Currency,Status\nch_2,2026-03-02 02:00:00,5.00,usd,Refunded", statement.Options{})
	assert.Equal(t, []int64{500, -500}, few.amounts())
	assert.ErrorContains(t, few.statements[0].Notes[0], "part refunds are missing")
}

func TestSumOfRefundsKeepsItsIDAsItGrows(t *testing.T) {
	earlier := read(t, orderRows, statement.Options{}).records
	later := read(t, strings.Replace(orderRows, "03-03,900,부분취소,700", "03-09,900,취소,0", 1), statement.Options{}).records
	assert.EqualValues(t, -900, later[4].Money.Amount)
	assert.NotEmpty(t, later[4].ID)
	assert.Equal(t, earlier[4].ID, later[4].ID)

	twice := read(t, orderRows+"s,국민,b,2026-03-02,2026-03-03,500,취소,0", statement.Options{})
	assert.Equal(t, []string{"KRW 7 +2600 -1200"}, twice.sums())
	assert.NotEqual(t, twice.records[2].ID, twice.records[6].ID)
}

func TestRefundListedUnderTheDateOfItsSaleIsIncidental(t *testing.T) {
	for content, want := range map[string]bool{orderRows: true, mixedRows: true, cancelRows: false} {
		for _, record := range read(t, content, statement.Options{}).records {
			assert.Equal(t, want && record.Money.Amount < 0, record.Incidental)
		}
	}
}

func TestBalanceReportIsReadByItsCategories(t *testing.T) {
	got := read(t, `balance_transaction_id,created_utc,currency,gross,reporting_category,payment_intent_id,payment_metadata[order_id]
t1,2026-03-02 01:00:00,usd,9.00,charge,pi_1,a
t2,2026-03-02 02:00:00,usd,-2.00,refund,pi_1,
t3,2026-03-02 03:00:00,usd,-7.00,dispute,pi_1,a
t4,2026-03-02 04:00:00,usd,5.00,topup,,
t5,2026-03-02 05:00:00,usd,-4.00,payout,,`, statement.Options{})
	assert.Equal(t, []string{"USD 4 +1400 -900"}, got.sums())
	assert.Equal(t, []string{"2026-03-02 10:00:00|900|a|", "2026-03-02 11:00:00|-200|pi_1|"}, got.lines()[:2])
	for index, kind := range []adapters.RecordKind{"", "", adapters.DisputeRecord, adapters.UnclassifiedRecord, ""} {
		assert.Equal(t, kind, got.records[index].Kind)
	}
}

func TestSaleFromBeforeThePeriodIsListedOnlyForItsRefund(t *testing.T) {
	for _, content := range []string{orderRows, mixedRows} {
		rows := slices.Collect(strings.Lines(content))
		got := read(t, "조회기간 : 2026-03-03 ~ 2026-03-03\n"+rows[0]+rows[2]+rows[len(rows)-1], statement.Options{})
		assert.Equal(t, []int64{-500, -200}, got.amounts())
	}
}

func TestPositiveCancelKeepsItsSignWhereTheTableHasSigns(t *testing.T) {
	for content, want := range map[string][]int64{
		"거래일시,거래금액,잔액,상태\nD,-5,5,정상\nD,5,10,취소":                     {-5, 5},
		"거래일시,입금,출금,상태\nD,,5,정상\nD,5,,취소":                           {-5, 5},
		"거래일시,거래금액,주문번호,구분,상태\nD,5,a,승인,취소\nD,5,a,취소,완료":            {5, -5},
		"거래일시,거래금액,주문번호,구분,상태\nD,5,a,승인,취소":                         {5, -5},
		"occurred_at,amount,reference,status\nD,5,a,DONE\nD,5,a,취소": {5, -5},
	} {
		got := read(t, strings.ReplaceAll(content, "\nD,", "\n2026-03-02,"), statement.Options{Currency: "KRW"})
		assert.Equal(t, want, got.amounts(), content)
	}
	got := read(t, "결제·취소일시,결제·취소액,주문번호,결제상태\n2026-03-02,5,a,취소", statement.Options{})
	assert.Equal(t, []int64{5}, got.amounts())
	assert.ErrorContains(t, got.statements[0].Notes[0], "row 2 is called a cancel")
}

func TestRowThatCouldMeanTwoThingsIsRefusedWithTheFlagThatSettlesIt(t *testing.T) {
	const (
		beside = "주문번호,거래일시,결제금액,취소금액,상태\na,2026-03-02,900,0,승인\na,2026-03-03,900,200,부분취소"
		alone  = "주문번호,승인일자,취소일자,거래금액,상태\na,2026-03-02,2026-03-03,900,부분취소"
	)
	for content, message := range map[string]string{
		beside: `row 3: "부분취소" stands beside a sale of the same order; use --value "부분취소=refund"`,
		alone:  `row 2: "부분취소" does not say how much was refunded; name that column with --column cancelled_amount=`,
		strings.Replace(beside, "900,0", ",0", 1):               "row 2, 결제금액: the cell is empty",
		strings.Replace(charges, "9.00,2.00", ",2.00", 1):       "row 4, Amount: the cell is empty",
		strings.Replace(mixedRows, ",b,", ",,", 1):              `row 3: "매입전취소" has no order id by which to look for its sale`,
		strings.Replace(orderRows, "부분취소,700", "부분취소,901", 1):   `row 4, 취소가능금액: "901" is not between 0 and the sale's 900 KRW`,
		strings.Replace(charges, "9.00,2.00", "9.00,9.01", 1):   "row 4: 9.01 USD is refunded of a sale of 9.00 USD",
		strings.Replace(orderRows, "03-03,500", "03-33,500", 1): `row 3, 취소일자: "2026-03-33" is not a date`,
	} {
		_, err := tryRead(t, content, statement.Options{})
		require.ErrorContains(t, err, message)
	}
	assert.Equal(t, []int64{900, -200}, read(t, beside, valued(map[string]string{"부분취소": "refund"})).amounts())
	assert.Equal(t, []int64{900, 900, -200}, read(t, beside, valued(map[string]string{"부분취소": "refunded"})).amounts())
	assert.Equal(t, []int64{-900}, read(t, alone, valued(map[string]string{"부분취소": "refund"})).amounts())
}

func TestUnknownStatusWordIsNeverCountedInSilence(t *testing.T) {
	const foreign = "Date;Status;Amount (€)\n2026-03-02;Reserviert;1\n2026-03-02;Fertig;2\n2026-03-02;Storno;4\n2026-03-02;Fertig;8"
	_, err := tryRead(t, foreign, statement.Options{})
	require.ErrorContains(t, err, `row 2, Status: the status words ["Reserviert" "Fertig" "Storno"] are not known`)
	_, err = tryRead(t, "거래일시,거래금액,거래구분\n2026-03-02,5,카드승인\n2026-03-02,5,카드취소", statement.Options{})
	require.ErrorContains(t, err, `["카드승인" "카드취소"] are not known; for each, say what it means with --value "카드승인=MEANING"`)
	_, err = tryRead(t, foreign, valued(map[string]string{"Fertig": "done"}))
	require.ErrorContains(t, err, `--value Fertig: "done" is not one of [paid refund refunded pending failed]`)

	got := read(t, foreign, valued(map[string]string{"reserviert": "pending", "FERTIG": "paid", "Storno": "refund"}))
	assert.Equal(t, []string{"EUR 3 +1000 -400"}, got.sums())
	assert.Len(t, read(t, foreign, statement.Options{AnyStatus: true}).records, 4)

	for _, vouched := range []string{"occurred_at,amount,status\n2026-03-02,5,X1", "date,amount,balance,status\n2026-03-02,5,5,X1"} {
		assert.ErrorContains(t, read(t, vouched, dollars).statements[0].Notes[0], `["X1"] are not known`)
	}
}

func TestColumnOfMoneyThatIsNotReadIsNamed(t *testing.T) {
	got := read(t, `No,정산액 입금일,결제일,주문번호,결제·취소액 (A),PG수수료 (B),할인금액,Rabatt,수량,카드번호
1,20260309,2026-03-02,a,700,20,0,"1,000",2,1234`, statement.Options{})
	require.EqualError(t, errors.Join(got.statements[0].Notes...),
		`the columns ["PG수수료 (B)" "Rabatt"] look like money and are not read; --column NAME=HEADER maps one`)
	assert.Empty(t, read(t, koreanFile, statement.Options{}).statements[0].Notes)
}

func TestAnyOtherDownloadIsReadThroughAMapping(t *testing.T) {
	options := mapped(map[string]string{
		"occurred_at": "When", "amount": "Sum", "gateway_ref": "Key", "status": "Result", "cancelled_amount": "Back", "cancelled_at": "Back on",
	})
	options.Values = map[string]string{"00": "paid", "02": "refunded"}
	got := read(t, "When,Sum,Key,Result,Back,Back on\n2026-03-02,7,t1,00,,\n2026-03-02,9,t2,02,2,2026-03-03", options)
	assert.Equal(t, []string{"2026-03-02|700|t1|", "2026-03-02|900|t2|", "2026-03-03|-200|t2|"}, got.lines())
}

func TestCancelInAColumnThatIsNotReadIsNeverCountedInSilence(t *testing.T) {
	const header = "주문번호,거래일시,거래금액,"
	for content, message := range map[string]string{
		header + "승인구분\na,2026-03-02,700,승인\na,2026-03-03,700,취소": `row 3, 승인구분: "취소" is in a column that is not read`,
		header + "결과\na,2026-03-02,700,실패":                        `use --column "status=결과" to read it, or --column status= if`,
		header + "취소여부\na,2026-03-02,700,N\nb,2026-03-03,700,Y":   `row 3, 취소여부: "Y" is in a column that is not read`,
	} {
		_, err := tryRead(t, content, statement.Options{})
		require.ErrorContains(t, err, message)
	}
	const receipts = header + "현금영수증\na,2026-03-02,700,취소"
	assert.Empty(t, read(t, receipts, mapped(map[string]string{"status": ""})).statements[0].Notes)

	const twoStatuses = header + "결제상태,주문상태\na,2026-03-02,700,결제완료,환불완료\n"
	assert.ErrorContains(t, read(t, twoStatuses, statement.Options{}).statements[0].Notes[0], `row 2, 주문상태: "환불완료"`)
	assert.Empty(t, read(t, twoStatuses+"a,2026-03-03,-700,취소,환불완료", statement.Options{}).statements[0].Notes)

	signed := read(t, "Date,Amount,Category\n2026-03-02,-9,Food\n2026-03-03,9,Refund", dollars)
	assert.Equal(t, []int64{-900, 900}, signed.amounts())
	assert.Empty(t, signed.statements[0].Notes)
}

func TestKindsOfRowThatAreNotKnownAreNeverCountedInSilence(t *testing.T) {
	const sold = "주문번호,거래일시,거래금액,구분\na,2026-03-02,700,매출\na,2026-03-03,700,"
	assert.Equal(t, []int64{700, -700}, read(t, sold+"반품", statement.Options{}).amounts())
	_, err := tryRead(t, sold+"조정", statement.Options{})
	require.ErrorContains(t, err, `["조정"] are not known`)
	_, err = tryRead(t, "Date,Amount,Type\n2026-03-02,7,Sale\n2026-03-03,7,Chargeback", dollars)
	require.ErrorContains(t, err, `["Chargeback"] are not known`)

	const coded = "주문번호,거래일시,거래금액,구분\na,2026-03-02,700,A\na,2026-03-03,700,"
	assert.ErrorContains(t, read(t, coded+"B", statement.Options{}).statements[0].Notes[0], `구분 has the words ["A" "B"]`)
	assert.Empty(t, read(t, coded+"A", statement.Options{}).statements[0].Notes)
}

func TestCancelledItemInAListOfOrdersIsNotTakenForARefundAlone(t *testing.T) {
	const items = "주문번호,주문일시,결제금액,주문상태\na,2026-03-02,700,취소완료\na,2026-03-02,500,배송완료"
	_, err := tryRead(t, items, statement.Options{})
	require.ErrorContains(t, err, `row 2: "취소완료" stands beside another row of the same order`)
	assert.Equal(t, []int64{700, -700, 500}, read(t, items, valued(map[string]string{"취소완료": "refunded"})).amounts())
}

func TestCancelledChargeMovedNoMoney(t *testing.T) {
	got := read(t, "id,Created date (UTC),Amount,Amount Refunded,Currency,Status\nch_1,2026-03-02,5.00,0.00,usd,canceled", statement.Options{})
	assert.Equal(t, []string{"USD 0 +0 -0"}, got.sums())
}

func TestRowThatMovedNoMoneyNeedsNoDate(t *testing.T) {
	got := read(t, "주문번호,승인일자,거래금액,거래상태\na,,100,입금대기\nb,2026-03-02,700,승인\nc,-,200,실패", statement.Options{})
	assert.Equal(t, []int64{700}, got.amounts())
}

func TestDateOfZerosIsNoDate(t *testing.T) {
	got := read(t, "주문번호,승인일자,취소일자,거래금액\na,2026-03-02,0000-00-00 00:00:00,700\nb,2026-03-02,00000000,500", statement.Options{})
	assert.Equal(t, []int64{700, 500}, got.amounts())
}

func TestSaleWithADateOfCancelAndNoRefundIsNamed(t *testing.T) {
	const sale = "주문번호,승인일자,취소일자,거래금액,거래상태\na,2026-03-02,2026-03-03,700,승인\n"
	assert.ErrorContains(t, read(t, sale, statement.Options{}).statements[0].Notes[0], "row 2 has a date under 취소일자")
	assert.Empty(t, read(t, sale+"a,2026-03-02,2026-03-03,200,취소", statement.Options{}).statements[0].Notes)
}

func TestKoreanHeaderWithAnotherCurrencysSignIsNotWon(t *testing.T) {
	const content = "주문번호,거래일시,결제금액($)\na,2026-03-02,12"
	_, err := tryRead(t, content, statement.Options{})
	require.ErrorContains(t, err, "give it with --currency")
	assert.Equal(t, []string{"USD 1 +1200 -0"}, read(t, content, dollars).sums())
}
