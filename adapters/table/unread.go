package table

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/phrase"
)

var (
	moneyHeader = regexp.MustCompile(`(?i)액|수수료|부가세|가격|단가|할인|포인트|적립금|배송비|\(원\)|[€£₩$¥]|` +
		`(^|[^a-z])(amount|fees?|net|gross|tax(es)?|vat|price|total|refund(s|ed)?|discount|commission)([^a-z]|$)`)
	// 정산액 입금일 is a date, though it names an amount.
	otherHeader = regexp.MustCompile(`(?i)(일|일자|일시|번호|코드|율|(^|[^a-z])(date|id|no|number|code|rate))\.?$`)
	// moneySpelling has thousands, cents or a currency's sign, as ids and counts do not.
	moneySpelling = regexp.MustCompile(`\d[,.]\d{3}\b|\d[,.]\d\d$|[€£₩$¥]|\d ?원$`)
	// cancelQuestion heads a column that answers with yes or no.
	cancelQuestion = regexp.MustCompile(`(?i)(취소|환불) ?(여부|유무)$|^(is.?)?(cancell?ed|refunded)\??$`)
	yes            = regexp.MustCompile(`(?i)^(y|yes|true|1|o|예)$`)
	// otherCurrency is the sign or the code of a currency, as a header has it.
	otherCurrency = regexp.MustCompile(`[$€£¥]|달러|외화|\b[A-Z]{3}\b`)
)

// spareColumn is a column that nobody asked for.
type spareColumn struct {
	index  int
	header string
	// named says that its header speaks of money, and hasMoney that one of its cells holds some.
	named, hasMoney bool
	// asksIfCancelled says that its header is one such as 취소여부.
	asksIfCancelled bool
}

// unnamedRows is how many rows a column with no telling header is watched for.
const unnamedRows = 1000

func (h header) spareColumns() []*spareColumn {
	var spare []*spareColumn
	for index, cell := range h.cells {
		name := printable(cell)
		if name != "" && !h.taken[index] && !otherHeader.MatchString(name) {
			spare = append(spare, &spareColumn{
				index: index, header: name, named: moneyHeader.MatchString(name), asksIfCancelled: cancelQuestion.MatchString(name),
			})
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

// UnusedStatus is a cell outside the columns that are read, which says that its row is not a plain sale.
type UnusedStatus struct {
	Row          int
	Header, Word string
	Meaning      Meaning
}

// longestWord is more bytes than any status word has. It spares free text the look-up.
const longestWord = 32

// UnusedStatus finds the first cell that calls the row cancelled or failed, in a column that nobody asked for.
func (r Row) UnusedStatus(vocabulary Vocabulary) (UnusedStatus, bool) {
	for _, column := range r.reader.spare {
		word := r.at(column.index)
		var meaning Meaning
		switch {
		case column.asksIfCancelled && yes.MatchString(word):
			meaning = Cancelled
		case len(word) <= longestWord && !strings.ContainsAny(word, "0123456789"):
			meaning = vocabulary.Meaning(word)
		}
		// What is pending in such a column is usually the payout or the parcel.
		if meaning != "" && meaning != Paid && meaning != Pending {
			return UnusedStatus{Row: r.Number, Header: column.header, Word: word, Meaning: meaning}, true
		}
	}
	return UnusedStatus{}, false
}

// Advice names the cell and the flags that settle it. statusHeader is that of the status column that is read, if any.
func (u UnusedStatus) Advice(statusHeader string) error {
	return phrase.New("row %d, %.60s: %q is in a column that is not read; "+
		"use --column %.70q to read it, or --column status=%s if it says nothing about the money",
		u.Row, u.Header, u.Word, "status="+u.Header, statusHeader)
}

// NamesForeignCurrency reports whether a header, such as 결제금액($), names a currency other than the won.
func NamesForeignCurrency(header string) bool {
	return slices.ContainsFunc(otherCurrency.FindAllString(header, -1), func(name string) bool {
		_, err := adapters.ParseCurrency(name)
		isCode := name[0] >= 'A' && name[0] <= 'Z'
		return !isCode || err == nil && name != "KRW"
	})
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
