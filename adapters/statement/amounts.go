package statement

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/phrase"
)

// amounts knows how one table writes money: in which columns, currency and units, and with which signs.
type amounts struct {
	rows *table.Reader
	// columns is either the amount column, or those for credits and debits.
	columns []string
	// currency is that of rows which name none. It may be empty if the table has a column for it.
	currency adapters.Currency
	minor    bool
	// pointZero says that a plain table has only amounts like 1250.0, which is how data tools write any integer.
	pointZero bool

	// sides lists the columns that can say whether money came in or went out.
	sides []string
	// unsigned says that money going out is written as a positive number.
	unsigned bool
}

// written sums each column as the file has it, which is what a total row does.
type written struct{ amount, credit, debit int64 }

var hangul = regexp.MustCompile(`\p{Hangul}`)

func newAmounts(rows *table.Reader, title title, options Options, plain bool) (*amounts, error) {
	a := &amounts{rows: rows, minor: options.Units == minorUnits}
	if err := a.chooseColumns(options.Columns); err != nil {
		return nil, err
	}
	if err := a.chooseCurrency(title, options, dateColumn); err != nil {
		return nil, err
	}
	if plain && options.Units == "" {
		a.learnUnits(amountColumn, balanceColumn)
	}
	return a, a.learnSigns()
}

// chooseCurrency takes the won for a file that names no currency, if the header of the given column is Korean.
func (a *amounts) chooseCurrency(title title, options Options, column string) error {
	a.currency = cmp.Or(a.headerCurrency(), title.currency(), adapters.Currency(strings.ToUpper(string(options.Currency))))
	if a.currency != "" || a.rows.Has(currencyColumn) {
		return nil
	}
	if !hangul.MatchString(a.rows.Header(column)) || table.NamesForeignCurrency(a.rows.Header(a.columns[0])) {
		return phrase.New("the file does not name its currency; give it with --currency, such as --currency USD")
	}
	a.currency = "KRW"
	return nil
}

// learnUnits is for a plain table, which has minor units unless it has decimals.
func (a *amounts) learnUnits(columns ...string) {
	decimals := 0
	for _, column := range columns {
		decimals = max(decimals, a.rows.Decimals(column))
	}
	a.minor, a.pointZero = decimals == 0, decimals == 1 && !hasFractions(a.rows, columns)
}

func (a *amounts) chooseColumns(mapping map[string]string) error {
	pair := present(a.rows, []string{creditColumn, debitColumn})
	// Half a pair is not enough unless the user says so: the other half may only have a header that we do not know.
	hasPair := len(pair) == 2 || len(pair) == 1 && omitsOne(mapping)
	switch {
	case hasPair && mapping[amountColumn] == "":
		a.columns = pair
	case a.rows.Has(amountColumn):
		a.columns, a.sides = []string{amountColumn}, present(a.rows, []string{directionColumn})
		if _, mapped := mapping[directionColumn]; !mapped && len(a.sides) == 0 {
			a.sides = present(a.rows, kindHeaders)
		}
	default:
		return phrase.New("no column for amounts among %.40q; name it with --column amount=Header, "+
			"or with --column credit=Header --column debit=Header", a.rows.Unused())
	}
	return nil
}

func omitsOne(mapping map[string]string) bool {
	credit, hasCredit := mapping[creditColumn]
	debit, hasDebit := mapping[debitColumn]
	return hasCredit && credit == "" || hasDebit && debit == ""
}

// headerSigns spells out the signs that stand for one currency only.
var headerSigns = strings.NewReplacer("€", "EUR", "£", "GBP", "₩", "KRW", "￦", "KRW", "US$", "USD")

func (a *amounts) headerCurrency() adapters.Currency {
	for _, column := range a.columns {
		header := letters(headerSigns.Replace(a.rows.Header(column)))
		for unit, currency := range headerUnits {
			if strings.HasSuffix(header, strings.ToLower(unit)) {
				return currency
			}
		}
	}
	return ""
}

func hasFractions(rows *table.Reader, columns []string) bool {
	for row := range preview(rows) {
		for _, column := range columns {
			if _, err := row.Integer(column); err != nil && !isBlank(row.Text(column)) {
				return true
			}
		}
	}
	return false
}

func (a *amounts) currencyOf(row table.Row) (adapters.Currency, error) {
	code := row.Text(currencyColumn)
	if code == "" && a.currency != "" {
		return a.currency, nil
	}
	if currency, listed := headerUnits[code]; listed {
		return currency, nil
	}
	currency, err := adapters.ParseCurrency(code)
	if err != nil {
		return "", phrase.New("row %d, %s: %w", row.Number, a.rows.Header(currencyColumn), err)
	}
	return currency, nil
}

// signed reads a row's amount, positive for money in, and adds what is written to the sums.
func (a *amounts) signed(row table.Row, currency adapters.Currency, sums *written) (adapters.Money, error) {
	if a.columns[0] != amountColumn {
		amount, err := a.fromPair(row, currency, sums)
		return adapters.Money{Amount: amount, Currency: currency}, err
	}
	amount, err := a.read(row, amountColumn, currency)
	sums.amount += amount
	if err == nil && a.unsigned && amount != 0 {
		if amount *= a.sideOf(row); amount == 0 {
			err = phrase.New("row %d, %s: %.60q does not say whether money came in or went out, and the amounts have no signs",
				row.Number, a.rows.Header(a.sides[0]), row.Text(a.sides[0]))
		}
	}
	return adapters.Money{Amount: amount, Currency: currency}, err
}

func (a *amounts) fromPair(row table.Row, currency adapters.Currency, sums *written) (int64, error) {
	var credit, debit int64
	var err error
	if !isBlank(row.Text(creditColumn)) {
		credit, err = a.read(row, creditColumn, currency)
	}
	if err == nil && !isBlank(row.Text(debitColumn)) {
		debit, err = a.read(row, debitColumn, currency)
	}
	switch {
	case err != nil:
		return 0, err
	case credit != 0 && debit != 0:
		return 0, phrase.New("row %d has an amount under both %s and %s", row.Number, a.rows.Header(creditColumn), a.rows.Header(debitColumn))
	case credit == 0 && debit == 0 && a.areBlank(row):
		return 0, phrase.New("row %d has no amount under %s or %s", row.Number, a.rows.Header(creditColumn), a.rows.Header(debitColumn))
	}
	sums.credit += credit
	sums.debit += debit
	if a.unsigned {
		return credit - debit, nil
	}
	return credit + debit, nil
}

func (a *amounts) read(row table.Row, column string, currency adapters.Currency) (int64, error) {
	if a.minor {
		return row.Integer(column)
	}
	money, err := row.Money(column, currency)
	if err == nil && a.pointZero && currency.Digits() > 0 {
		err = phrase.New("row %d, %s: %.60q could be in major or minor units; say which with --units",
			row.Number, a.rows.Header(column), row.Text(column))
	}
	return money.Amount, err
}

// optional returns nil for a cell that is blank.
func (a *amounts) optional(row table.Row, column string, currency adapters.Currency) (*int64, error) {
	if isBlank(row.Text(column)) {
		return nil, nil
	}
	amount, err := a.read(row, column, currency)
	return &amount, err
}

// areSales reports whether the table can be a gateway's download: nothing in it tells money in from money out, except
// perhaps a minus.
func (a *amounts) areSales() bool {
	return a.columns[0] == amountColumn && !a.unsigned && !a.rows.Has(balanceColumn) && !a.rows.Has(directionColumn)
}

// isNegative is false for an amount that cannot be read, which is reported when its row's turn comes.
func (a *amounts) isNegative(row table.Row) bool {
	currency, _ := a.currencyOf(row)
	amount, err := a.read(row, amountColumn, currency)
	return err == nil && amount < 0
}

func (a *amounts) areBlank(row table.Row) bool {
	return !slices.ContainsFunc(a.columns, func(column string) bool { return !isBlank(row.Text(column)) })
}

func isBlank(cell string) bool { return cell == "" || isDash(cell) }

func isDash(cell string) bool { return cell == "-" || cell == "–" || cell == "—" || cell == "−" }

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }
