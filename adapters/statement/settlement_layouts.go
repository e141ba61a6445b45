package statement

import (
	"slices"

	"github.com/tieout/tieout/adapters/table"
)

// The columns that only a settlement file has.
const (
	kindColumn       = "kind"
	grossColumn      = "gross"
	feeColumn        = "fee"
	vatColumn        = "vat"
	netColumn        = "net"
	payoutDateColumn = "payout_date"
	payoutIDColumn   = "payout_id"
	methodColumn     = "method"
)

// These are the sale's in some files and the fee's in others. See [lineAmounts.learnVAT].
const (
	taxColumn    = "부가세"
	supplyColumn = "공급가액"
)

// sourceColumn holds the id of whatever moved a balance, such as a payout that failed.
const sourceColumn = "source_id"

// These headers are as [letters] reduces them.
const (
	// feeWithVATHeader is Toss's PG수수료 (B).
	feeWithVATHeader = "pg수수료b"
	// zonelessHeader is in the zone that was chosen for Stripe's report, which the file does not name.
	zonelessHeader = "created"
	// balanceIDHeader is Stripe's id of one line.
	balanceIDHeader = "balancetransactionid"
)

// settlementColumns lists each column's headers, best first. A header goes to the first column that has it.
var settlementColumns = []table.Column{
	{Name: payoutDateColumn, Required: true, Kind: table.Date, Aliases: []string{
		"정산액 입금일", "정산금 입금일", "정산입금일", "정산지급일", "지급일", "지급일자", "지급예정일", "입금예정일",
		"정산일", "정산일자", "정산예정일",
		"automatic_payout_effective_at_utc", "automatic_payout_effective_at", "payout on", "paid out date", "paid out on",
		"settlement date", "arrival date",
	}},
	required(moneyColumn(grossColumn, "결제·취소액 (A)", "결제·취소액", "입금·취소액", "거래금액", "결제금액", "승인금액", "매출금액", "매출액",
		"gross amount", "transaction amount", "amount", "금액")),
	moneyColumn(feeColumn, "PG수수료 (B)", "PG수수료", "수수료", "결제수수료", "fees", "fee amount"),
	moneyColumn(vatColumn, "PG수수료 부가세", "수수료 부가세", "수수료 VAT", "fee vat", "vat on fee"),
	moneyColumn(netColumn, "당일 정산액 (C) = (A-B)", "당일 정산액", "정산금액", "정산액", "정산예정금액", "실지급액", "지급금액", "지급액",
		"net amount", "payout amount", "settlement amount"),
	// 매출일 comes last: under a weekly contract it is the end of the week, not the day of the sale.
	withAliases(dateColumn, "approved at", "created at", zonelessHeader, "매출일", "매출일자"),
	columnNamed(columns, timeColumn),
	columnNamed(columns, cancelledAtColumn),
	columnNamed(columns, cancelledTimeColumn),
	columnNamed(columns, referenceColumn),
	{Name: sourceColumn},
	columnNamed(columns, gatewayRefColumn),
	{Name: kindColumn, Aliases: slices.Concat([]string{"reporting category", "정산구분", "정산유형"}, kindHeaders)},
	columnNamed(columns, statusColumn),
	{Name: payoutIDColumn, Aliases: []string{"automatic_payout_id"}},
	{Name: methodColumn, Aliases: []string{"결제수단", "지불수단", "결제방법", "payment method type", "payment method"}},
	columnNamed(columns, currencyColumn),
	{Name: idColumn, Aliases: []string{"balance_transaction_id"}},
}

var taxColumns = []table.Column{moneyColumn(taxColumn, "부가가치세"), moneyColumn(supplyColumn)}

// otherNames are what other files call a settlement file's columns. Options.Columns may use either name.
var otherNames = map[string]string{"order_id": referenceColumn, amountColumn: grossColumn}

func settlementMapping(mapping map[string]string) map[string]string {
	renamed := map[string]string{}
	for name, header := range mapping {
		own, isOther := otherNames[name]
		if _, hasOwn := mapping[own]; isOther && !hasOwn {
			name = own
		}
		renamed[name] = header
	}
	return renamed
}

// columnNamed returns the zero Column if there is none.
func columnNamed(among []table.Column, name string) table.Column {
	for _, column := range among {
		if column.Name == name {
			return column
		}
	}
	return table.Column{}
}

// withAliases is a statement's column as an optional one, with further headers.
func withAliases(name string, aliases ...string) table.Column {
	column := columnNamed(columns, name)
	column.Required, column.Aliases = false, slices.Concat(column.Aliases, aliases)
	return column
}

func required(column table.Column) table.Column {
	column.Required = true
	return column
}

// isPlainSettlement reports whether the table has tieout's own headers.
func isPlainSettlement(rows *table.Reader) bool {
	return !slices.ContainsFunc([]string{grossColumn, payoutDateColumn, dateColumn}, func(column string) bool {
		return letters(rows.Header(column)) != letters(column)
	})
}
