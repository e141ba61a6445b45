package table

import (
	"regexp"
	"slices"
	"strings"
)

var (
	moneyHeader = regexp.MustCompile(`(?i)액|수수료|부가세|가격|단가|할인|포인트|적립금|배송비|\(원\)|[€£₩$¥]|` +
		`(^|[^a-z])(amount|fees?|net|gross|tax(es)?|vat|price|total|refund(s|ed)?|discount|commission)([^a-z]|$)`)
	// 정산액 입금일 is a date, though it names an amount.
	otherHeader = regexp.MustCompile(`(?i)(일|일자|일시|번호|코드|율|(^|[^a-z])(date|id|no|number|code|rate))\.?$`)
	// moneySpelling has thousands, cents or a currency's sign, as ids and counts do not.
	moneySpelling = regexp.MustCompile(`\d[,.]\d{3}\b|\d[,.]\d\d$|[€£₩$¥]|\d ?원$`)
)

// spareColumn is a column that nobody asked for.
type spareColumn struct {
	index  int
	header string
	// named says that its header speaks of money, and hasMoney that one of its cells holds some.
	named, hasMoney bool
}

// unnamedRows is how many rows a column with no telling header is watched for.
const unnamedRows = 1000

func (h header) spareColumns() []*spareColumn {
	var spare []*spareColumn
	for index, cell := range h.cells {
		name := printable(cell)
		if name != "" && !h.taken[index] && !otherHeader.MatchString(name) {
			spare = append(spare, &spareColumn{index: index, header: name, named: moneyHeader.MatchString(name)})
		}
	}
	return spare
}

func (c *spareColumn) survey(row line, rowsBefore int) {
	if c.hasMoney || c.index >= len(row.cells) || !c.named && rowsBefore >= unnamedRows {
		return
	}
	text := clean(row.cells[c.index])
	if !strings.ContainsAny(text, "123456789") || !c.named && !moneySpelling.MatchString(text) {
		return
	}
	number, ok := parseFigure(text)
	c.hasMoney = ok && number.fits() != 0
}

// UnusedMoney lists those of [Reader.Unused] that look like money: by their header and a number other than zero, or
// by the way a number is written.
func (r *Reader) UnusedMoney() []string {
	var headers []string
	for _, column := range r.spare {
		if column.hasMoney && !slices.Contains(headers, column.header) {
			headers = append(headers, column.header)
		}
	}
	return headers
}

// UnusedCells returns the row's cells in the columns that nobody asked for, from left to right.
func (r Row) UnusedCells() []string {
	var cells []string
	for index, taken := range r.reader.header.taken {
		if !taken {
			cells = append(cells, r.at(index))
		}
	}
	return cells
}
