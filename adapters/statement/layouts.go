package statement

import (
	"maps"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/phrase"
)

// The columns that Options.Columns can map.
const (
	dateColumn      = "occurred_at"
	timeColumn      = "time"
	amountColumn    = "amount"
	creditColumn    = "credit"
	debitColumn     = "debit"
	directionColumn = "direction"
	balanceColumn   = "balance"
	currencyColumn  = "currency"
	referenceColumn = "reference"
	textColumn      = "text"
	idColumn        = "id"
	statusColumn    = "status"

	gatewayRefColumn      = "gateway_ref"
	cancelledAtColumn     = "cancelled_at"
	cancelledTimeColumn   = "cancelled_time"
	cancelledAmountColumn = "cancelled_amount"
	remainingColumn       = "remaining_amount"
	capturedColumn        = "captured"
)

// columns lists the headers that mean the same at every bank and gateway, best first.
var columns = []table.Column{
	{Name: dateColumn, Required: true, Kind: table.Date, Aliases: []string{
		"거래일시", "거래일자", "거래일", "거래날짜", "일시", "일자", "날짜",
		// The day of booking is the one on which the balance moved.
		"booking date", "booked at", "posting date", "posted date", "post date", "posted at", "date posted", "completed date",
		"date time", "date and time", "timestamp", "transaction date", "txn date", "entry date", "date", "date (UTC)",
		"value date",
		"결제·취소일시", "입금·취소일시", "승인일시", "결제일시", "승인일자", "결제일자", "승인일", "결제일", "주문일시",
		"created date (UTC)", "created (UTC)",
		"transaction time", "time", "거래시간",
	}},
	{Name: timeColumn, Kind: table.Clock, Aliases: []string{
		"거래시간", "거래시각", "시간", "시각", "transaction time", "time (UTC)", "승인시간", "승인시각", "결제시간",
	}},
	moneyColumn(amountColumn, "거래금액", "입출금액", "입출금금액", "금액", "transaction amount",
		"결제·취소액", "결제·취소액 (A)", "입금·취소액", "실결제금액", "결제금액", "승인금액", "신용카드금액", "이체금액", "gross"),
	moneyColumn(creditColumn, "입금액", "입금금액", "입금", "맡기신금액", "맡기신금액(입금)",
		"credits", "credit amount", "deposit", "deposits", "deposit amount", "paid in", "money in"),
	moneyColumn(debitColumn, "출금액", "출금금액", "출금", "지급", "지급액", "지급금액", "찾으신금액", "찾으신금액(출금)",
		"debits", "debit amount", "withdrawal", "withdrawals", "withdrawal amount", "paid out", "money out"),
	moneyColumn(balanceColumn, "거래후잔액", "잔액", "running balance", "running bal", "balance after", "closing balance"),
	{Name: directionColumn, Aliases: []string{
		"입출금구분", "입출구분", "입지구분", "debit/credit", "credit/debit", "dr/cr", "cr/dr", "d/c", "c/d",
		"debit or credit", "credit or debit", "credit debit indicator", "debit credit indicator", "in/out",
	}},
	{Name: currencyColumn, Aliases: []string{"통화", "통화코드", "ccy", "currency code"}},
	{Name: referenceColumn, Aliases: []string{
		"주문번호", "order id", "payment reference", "customer reference", "end to end id", "ref", "reference number",
		"reference no", "ref no", "transaction reference",
		"상점주문번호", "가맹점주문번호", "고객사 결제번호", "order_id (metadata)", "payment_metadata[order_id]",
	}},
	{Name: textColumn},
	// No alias: what a bank calls No, 순번 or ID only numbers the rows of one download.
	{Name: idColumn},
	{Name: statusColumn, Aliases: []string{"거래상태", "결제상태", "상태", "state", "최종결제상태", "주문상태", "reporting category"}},

	// These are read only in a gateway's download.
	{Name: gatewayRefColumn, Aliases: []string{
		"payment intent id", "payment key", "PG 결제번호", "PG 거래번호", "TID", "거래번호", "charge id", "source id",
	}},
	{Name: cancelledAtColumn, Kind: table.Date, Aliases: []string{
		"취소일시", "취소일자", "취소일", "환불일시", "환불일자", "환불일", "canceled at", "refunded at", "refunded date (UTC)",
	}},
	{Name: cancelledTimeColumn, Kind: table.Clock, Aliases: []string{"취소시간", "취소시각"}},
	moneyColumn(cancelledAmountColumn, "취소금액", "취소액", "환불금액", "환불액", "amount refunded", "refunded amount"),
	moneyColumn(remainingColumn, "취소가능금액"),
	{Name: capturedColumn},
}

// layout says where a bank puts its words. None lists a 메모, which the holder can edit between two downloads.
type layout struct {
	// reference lists the cells that can hold the payer's text, best first. The first one identifies the layout.
	reference []string
	text      []string
}

// layouts are tried in order, since 적요 and 거래내용 name the payer at some banks and only the channel at others.
var layouts = []layout{
	{reference: []string{"보낸분/받는분"}, text: []string{"적요", "내 통장 표시"}},                // KB국민
	{reference: []string{"기재내용"}, text: []string{"적요"}},                              // 우리
	{reference: []string{"거래기록사항"}, text: []string{"거래내용"}},                          // 농협
	{reference: []string{"의뢰인/수취인", "적요"}, text: []string{"거래특이사항"}},                 // 하나
	{reference: []string{"내용"}, text: []string{"적요", "거래구분"}},                        // 신한, 카카오뱅크
	{reference: []string{"거래내용", "상대계좌예금주명"}, text: []string{"적요", "거래구분", "CMS코드"}}, // IBK기업
	{reference: []string{"적요"}, text: []string{"거래 유형", "거래 기관"}},                    // 토스뱅크
}

// otherLayout is for all other tables, where any of these may be the only one.
var otherLayout = layout{reference: []string{
	textColumn, "description", "transaction description", "narrative", "narration", "particulars", "details",
	"transaction details", "remittance information", "payee", "payer", "counterparty", "name",
}}

// memoHeader is the bank's own text where a table has no other, and the holder's note where it has.
const memoHeader = "memo"

// kindHeaders hold 입금 or 출금 at some banks, and the channel or the product at others.
var kindHeaders = []string{"구분", "거래구분", "거래 유형", "type", "transaction type"}

// headerUnits are the endings by which a header names its currency. 잔액(외화) names none, and so is not read.
var headerUnits = map[string]adapters.Currency{
	"원": "KRW", "KRW": "KRW", "USD": "USD", "EUR": "EUR", "GBP": "GBP", "JPY": "JPY", "CNY": "CNY", "CHF": "CHF",
	"AUD": "AUD", "CAD": "CAD", "HKD": "HKD", "SGD": "SGD",
}

func moneyColumn(name string, aliases ...string) table.Column {
	column := table.Column{Name: name, Kind: table.Number}
	for _, alias := range append([]string{name}, aliases...) {
		column.Aliases = append(column.Aliases, alias)
		for _, unit := range slices.Sorted(maps.Keys(headerUnits)) {
			column.Aliases = append(column.Aliases, alias+unit)
		}
	}
	return column
}

// allColumns adds a column, named by its header, for each cell that some layout reads.
func allColumns() []table.Column {
	all := slices.Clone(columns)
	headers := slices.Concat(kindHeaders, otherLayout.reference, []string{memoHeader})
	for _, layout := range layouts {
		headers = slices.Concat(headers, layout.reference, layout.text)
	}
	for _, header := range headers {
		if !slices.ContainsFunc(all, func(column table.Column) bool { return column.Name == header }) {
			all = append(all, table.Column{Name: header})
		}
	}
	return all
}

// layoutOf returns the file's layout, with only the cells that the file has.
func layoutOf(reader *table.Reader) layout {
	for _, known := range layouts {
		if reader.Has(known.reference[0]) {
			return layout{present(reader, known.reference), present(reader, append([]string{textColumn}, known.text...))}
		}
	}
	if found := present(reader, otherLayout.reference); len(found) > 0 {
		return layout{reference: found}
	}
	if reader.Has(referenceColumn) {
		return layout{}
	}
	return layout{reference: present(reader, []string{memoHeader})}
}

func isBankLayout(reader *table.Reader) bool {
	return slices.ContainsFunc(layouts, func(known layout) bool { return reader.Has(known.reference[0]) })
}

func present(reader *table.Reader, names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !reader.Has(name) })
}

func checkMapping(mapping map[string]string, columns []table.Column) error {
	var names []string
	for _, column := range columns {
		names = append(names, column.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(mapping)) {
		if !slices.Contains(names, name) {
			return phrase.New("--column: %q is not one of %s", name, strings.Join(names, ", "))
		}
	}
	return nil
}
