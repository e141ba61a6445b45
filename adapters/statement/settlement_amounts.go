package statement

import (
	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/phrase"
)

// largestAmount keeps a line's arithmetic far from overflow.
const largestAmount = 1e15

// figures are the amounts of one row.
type figures struct {
	gross, fee, vat, net int64
	// The row states these, and they were not worked out.
	hasGross, hasNet bool
}

func (f figures) addsUp() bool { return f.gross-f.fee-f.vat == f.net }

func (f figures) isZero() bool { return f.gross == 0 && f.fee == 0 && f.vat == 0 && f.net == 0 }

// lineAmounts knows how one settlement file writes its fees.
type lineAmounts struct {
	*amounts
	// vatSource is the column that has the fee's VAT, if any. vatIsInFee says that the fee column includes it.
	vatSource  string
	vatIsInFee bool
}

func newLineAmounts(rows *table.Reader, title title, options Options) (*lineAmounts, error) {
	a := &lineAmounts{amounts: &amounts{rows: rows, columns: []string{grossColumn}, minor: options.Units == minorUnits}}
	if err := a.chooseCurrency(title, options, payoutDateColumn); err != nil {
		return nil, err
	}
	if isPlainSettlement(rows) && options.Units == "" {
		a.learnUnits(grossColumn, feeColumn, vatColumn, netColumn)
	}
	if err := a.learnVAT(options); err != nil {
		return nil, err
	}
	return a, nil
}

// learnVAT finds the fee's VAT. A column that is only called 부가세 can be the sale's, a part of the fee, or an
// addition to the fee. The first row whose amounts fit one of those settles it for the file.
func (a *lineAmounts) learnVAT(options Options) error {
	feeHasVAT := letters(a.rows.Header(feeColumn)) == feeWithVATHeader
	_, mapped := options.Columns[vatColumn]
	if a.rows.Has(vatColumn) {
		a.vatSource, a.vatIsInFee = vatColumn, feeHasVAT
		return nil
	}
	if mapped || !a.rows.Has(taxColumn) {
		return nil
	}
	doubtfulRow := 0
	for row := range preview(a.rows) {
		gross, fee, net := a.size(row, grossColumn), a.size(row, feeColumn), a.size(row, netColumn)
		supply, tax := a.size(row, supplyColumn), a.size(row, taxColumn)
		switch {
		case tax == 0:
			continue
		case supply+tax == fee, feeHasVAT && supply == 0 && tax < fee:
			a.vatSource, a.vatIsInFee = taxColumn, true
		case gross-fee-tax == net:
			a.vatSource = taxColumn
		case supply+tax != gross && (gross-fee != net || !a.rows.Has(feeColumn)):
			doubtfulRow = max(doubtfulRow, row.Number)
			continue
		}
		return nil
	}
	if doubtfulRow == 0 {
		return nil
	}
	header := a.rows.Header(taxColumn)
	return phrase.New("row %d, %s: the amounts do not show whose VAT this is; use --column %q if it is charged on top of the fee, "+
		"or --column vat= if it is not", doubtfulRow, header, "vat="+header)
}

// size is an amount without its sign. It is 0 for what cannot be read, which is reported when its row's turn comes.
func (a *lineAmounts) size(row table.Row, column string) int64 {
	amount := a.peek(row, column)
	return max(amount, -amount)
}

func (a *lineAmounts) peek(row table.Row, column string) int64 {
	currency, _ := a.currencyOf(row)
	amount, _, _ := a.cell(row, column, currency)
	return amount
}

// cell reports false for a blank one.
func (a *lineAmounts) cell(row table.Row, column string, currency adapters.Currency) (int64, bool, error) {
	if isBlank(row.Text(column)) {
		return 0, false, nil
	}
	amount, err := a.read(row, column, currency)
	if err != nil {
		return 0, false, err
	}
	if amount > largestAmount || amount < -largestAmount {
		return 0, false, phrase.New("row %d, %s: %.60q is too large an amount", row.Number, a.rows.Header(column), row.Text(column))
	}
	return amount, true, nil
}

// written reads a row's amounts as they stand.
func (a *lineAmounts) written(row table.Row, currency adapters.Currency) (figures, error) {
	var f figures
	var err error
	if f.gross, f.hasGross, err = a.cell(row, grossColumn, currency); err != nil {
		return figures{}, err
	}
	if f.fee, _, err = a.cell(row, feeColumn, currency); err != nil {
		return figures{}, err
	}
	if f.vat, _, err = a.cell(row, a.vatSource, currency); err != nil {
		return figures{}, err
	}
	if f.net, f.hasNet, err = a.cell(row, netColumn, currency); err != nil {
		return figures{}, err
	}
	return f, nil
}

// complete takes the VAT out of the fee, and works out what the row leaves blank.
func (a *lineAmounts) complete(f figures) figures {
	if a.vatIsInFee {
		f.fee -= f.vat
	}
	switch {
	case !f.hasNet:
		f.net = f.gross - f.fee - f.vat
	case !f.hasGross:
		f.gross = f.net + f.fee + f.vat
	}
	return f
}

// impliedFee is for a file that has no fee column, in which the fee is all that the net lacks.
func (a *lineAmounts) impliedFee(f figures) figures {
	if !a.rows.Has(feeColumn) {
		f.fee = f.gross - f.vat - f.net
	}
	return f
}

// turned is a row of money going out that is written without a minus. Its fee is returned or charged as is usual for
// its kind, unless the stated net shows the opposite.
func (f figures) turned(returnsFee bool) figures {
	usual := figures{gross: -f.gross, fee: f.fee, vat: f.vat, net: min(f.net, -f.net), hasGross: f.hasGross, hasNet: f.hasNet}
	opposite := usual
	opposite.fee, opposite.vat = -f.fee, -f.vat
	if returnsFee {
		usual, opposite = opposite, usual
	}
	switch {
	case !f.hasNet:
		usual.net = usual.gross - usual.fee - usual.vat
	case opposite.addsUp():
		return opposite
	}
	return usual
}
