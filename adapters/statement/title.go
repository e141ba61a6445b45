package statement

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/phrase"
)

// title is the text above a table's header. What it does not say in a spelling with one meaning, it does not say.
type title struct {
	// text has a line for each row and a tab between cells, so a label and its value may share a cell or not.
	text string
	zone *time.Location
}

const (
	afterLabel    = `[ \t:=\[\]()]*`
	ibanNumber    = `[A-Z]{2}\d\d(?: ?[0-9A-Z*]{4}){2,7}(?: ?[0-9*]{1,3})?`
	accountNumber = `[\d*Xx•●]+(?:-[\d*Xx•●]+)+|[\d*Xx•●]{6,}|[\d*•●]+(?: [\d*•●]+)+`
	// titleMoment has seven groups: year, month, day, 오후, hour, minute and second.
	titleMoment = `(\d{4})[-./년]? ?(\d\d?)[-./월]? ?(\d\d?)[.일]?(?:[ T]+(?:오전|(오후))? ?(\d\d?):(\d\d)(?::(\d\d))?)?`
	titleAmount = `(?:\(원\))?` + afterLabel + `(?:[₩$€£]|[A-Z]{3} )?(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d\d?)?)(?: ?원| [A-Z]{3})?(?:[\t\n]| +\p{Hangul})`
)

var (
	// The name of the bank or the product may stand before the number, but 계좌잔액 and 계좌개설일 are other labels.
	titleAccount = regexp.MustCompile(`(?:계좌 ?번호` + afterLabel + `\p{Hangul}+|계좌(?: ?번호)?|(?i:\baccount(?: number| no\.?| #)?|\biban))` +
		afterLabel + `(` + ibanNumber + `|` + accountNumber + `)`)
	titlePeriod = regexp.MustCompile(`(?:기간|조회 ?일자?|거래 ?일자?|(?i:period|date range|from))` + afterLabel +
		titleMoment + `[ \t]*(?:[-~∼–]|부터|(?i:to):?)[ \t]*` + titleMoment)
	titleMade = regexp.MustCompile(`(?:(?:조회|출력|발급|생성|다운로드|기준) ?(?:일시|시간|시각|일자|일)|` +
		`(?i:(?:downloaded|generated|exported|printed|created)(?: on| at)?))` + afterLabel + titleMoment)
	titleCurrency = regexp.MustCompile(`(?:통화(?: ?코드| ?구분)?|(?i:currency))` + afterLabel + `([A-Z]{3})\b`)
	titleCredits  = regexp.MustCompile(`(?:입금 ?합계|총 ?입금(?:액|금액)|(?i:total credits))` + titleAmount)
	titleDebits   = regexp.MustCompile(`(?:출금 ?합계|총 ?출금(?:액|금액)|(?i:total debits))` + titleAmount)
	titleOpening  = regexp.MustCompile(`(?:기초 ?잔액|(?i:(?:opening|beginning) balance))` + titleAmount)
	titleClosing  = regexp.MustCompile(`(?:기말 ?잔액|(?i:(?:closing|ending) balance))` + titleAmount)
)

func newTitle(rows [][]string, zone *time.Location) title {
	var text strings.Builder
	for _, cells := range rows {
		text.WriteString(strings.Join(cells, "\t") + "\n")
	}
	return title{text: width.Fold.String(text.String()), zone: zone}
}

func (t title) find(fact *regexp.Regexp) string {
	if found := fact.FindStringSubmatch(t.text); found != nil {
		return found[1]
	}
	return ""
}

func (t title) account() string { return t.find(titleAccount) }

func (t title) currency() adapters.Currency {
	currency, _ := adapters.ParseCurrency(t.find(titleCurrency))
	return currency
}

func (t title) period() adapters.Period {
	found := titlePeriod.FindStringSubmatch(t.text)
	if found == nil {
		return adapters.Period{}
	}
	from, _ := t.moment(found[1:8])
	_, until := t.moment(found[8:])
	if from.IsZero() || until.IsZero() {
		return adapters.Period{}
	}
	var made time.Time
	// 조회일자 labels the period at some banks, and the day of the download at others.
	if found := titleMade.FindStringSubmatch(titlePeriod.ReplaceAllString(t.text, "")); found != nil {
		made, _ = t.moment(found[1:])
	}
	return covered(from, until, made)
}

// moment returns where a stated day or time begins and ends. Both are zero if there is no such day.
func (t title) moment(groups []string) (start, end time.Time) {
	number := func(index int) int {
		value, _ := strconv.Atoi(groups[index])
		return value
	}
	hour := number(4)
	if groups[3] != "" && hour < 12 {
		hour += 12
	}
	start = time.Date(number(0), time.Month(number(1)), number(2), hour, number(5), number(6), 0, t.zone)
	switch {
	case start.Day() != number(2) || int(start.Month()) != number(1):
		return time.Time{}, time.Time{}
	case groups[4] == "" || hour == 23 && number(5) == 59:
		return start, nextDay(start)
	}
	return start, start
}

// applyTo holds the title's totals against the book, and gives it the title's balances.
func (t title) applyTo(book *book) {
	amount := func(fact *regexp.Regexp) *int64 {
		money, err := adapters.ParseMoney(strings.ReplaceAll(t.find(fact), ",", ""), book.Currency)
		if err != nil {
			return nil
		}
		return &money.Amount
	}
	book.Opening, book.Closing = cmp.Or(book.Opening, amount(titleOpening)), cmp.Or(book.Closing, amount(titleClosing))
	if credits := amount(titleCredits); credits != nil && *credits != book.written.credit {
		book.compare(phrase.New("the total of credits above the table"), *credits, book.Credits)
	}
	if debits := amount(titleDebits); debits != nil && *debits != book.written.debit {
		book.compare(phrase.New("the total of debits above the table"), max(*debits, -*debits), book.Debits)
	}
}
