package statement

import (
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/phrase"
)

// lineReader turns the rows of a settlement file into lines.
type lineReader struct {
	rows    *table.Reader
	each    func(adapters.SettlementLine) error
	amounts *lineAmounts
	wording *lineWording
	totals  *lineTotals
	// signs is nil until a row needs it.
	signs *lineSigns
	notes rowNotes

	// references can name a row's payment, best first.
	references []string
	hasIDs     bool
	// wordsAreMapped says that the user has chosen the column of the kind or of the status, or that there is none.
	wordsAreMapped bool
	unusedStatus   table.UnusedStatus
	// payoutCell is the last payout date that was read, and payoutOn its day. Most rows repeat it.
	payoutCell, payoutOn string
	// strayRow is the error of a row that is no line. It is a footnote if no line follows it.
	strayRow error
}

func newLineReader(rows *table.Reader, options Options, each func(adapters.SettlementLine) error) (*lineReader, error) {
	zone, err := options.Location()
	if err != nil {
		return nil, err
	}
	amounts, err := newLineAmounts(rows, newTitle(rows.Title(), zone), options)
	if err != nil {
		return nil, err
	}
	_, kindIsMapped := options.Columns[kindColumn]
	_, statusIsMapped := options.Columns[statusColumn]
	r := &lineReader{
		rows: rows, each: each, amounts: amounts, wording: newLineWording(rows, options), totals: newLineTotals(amounts),
		references: present(rows, []string{referenceColumn, gatewayRefColumn, sourceColumn}), wordsAreMapped: kindIsMapped || statusIsMapped,
	}
	// What other files call an id only numbers their rows.
	isBalanceID := letters(rows.Header(idColumn)) == balanceIDHeader
	if rows.Has(idColumn) && (isBalanceID || isPlainSettlement(rows) || options.Columns[idColumn] != "") {
		r.hasIDs = idsAreUnique(rows)
		if !r.hasIDs {
			r.notes.ofFile = append(r.notes.ofFile, phrase.New("%s repeats an id, and is not read", rows.Header(idColumn)))
		}
	}
	if isBalanceID {
		r.references = append(r.references, idColumn)
	}
	if letters(rows.Header(dateColumn)) == zonelessHeader && options.Timezone == "" {
		r.notes.ofFile = append(r.notes.ofFile, phrase.New("%s names no zone, and is read in %s; "+
			"if the report was made in another, use --timezone", rows.Header(dateColumn), zone))
	}
	return r, nil
}

func (r *lineReader) read(row table.Row, misshapen error) error {
	if row.Number == 0 {
		return misshapen
	}
	// A day's total has a payout date, as a line has, but no time of its own.
	if misshapen != nil || !startsWithDigit(row.Text(dateColumn)) || !startsWithDigit(row.Text(payoutDateColumn)) {
		if isOther, err := r.readOther(row, misshapen); isOther || err != nil {
			return err
		}
	}
	if r.strayRow != nil {
		return r.strayRow
	}
	meaning, known := r.wording.meaning(row)
	switch {
	case !known:
		// The reading goes on, so that one message can name all such words.
		r.wording.noteUnknown(row)
		return nil
	case r.wording.unknown != nil, meaning == meansPayout:
		return nil
	case movesNoMoney(meaning):
		r.notes.add(row, phrase.New("is left out, because its status says that no money moved"))
		return nil
	}
	return r.readLine(row, meaning)
}

func startsWithDigit(text string) bool { return text != "" && hasDigit(text[:1]) }

// readOther reports whether the row is a total or a footnote.
func (r *lineReader) readOther(row table.Row, misshapen error) (bool, error) {
	aligned := misshapen == nil
	switch {
	case !aligned && startsWithDigit(row.Text(dateColumn)):
		return false, misshapen
	case hasLabel(row, subtotalLabel):
		return true, nil
	case slices.ContainsFunc(row.Cells(), table.IsTotalLabel):
		if !aligned {
			return true, nil
		}
		return true, r.totals.take(row)
	case hasDigit(row.Text(grossColumn)+row.Text(feeColumn)+row.Text(netColumn)) && aligned, !isFootnote(row):
		return false, misshapen
	}
	if r.strayRow == nil {
		r.strayRow = phrase.New("row %d is neither a line nor a total, and lines follow it", row.Number)
	}
	return true, nil
}

func (r *lineReader) readLine(row table.Row, meaning table.Meaning) error {
	currency, err := r.amounts.currencyOf(row)
	if err != nil {
		return err
	}
	written, err := r.amounts.written(row, currency)
	if err != nil {
		return err
	}
	isSaleOrRefund := meaning == "" || meaning == table.Paid || isCancel(meaning)
	if !written.hasGross && (isSaleOrRefund && r.referenceColumnOf(row) != "" || written.isZero() && !written.hasNet) {
		return phrase.New("row %d, %s: the cell is empty", row.Number, r.rows.Header(grossColumn))
	}
	if written.isZero() {
		return nil
	}
	kind, f, err := r.classify(row, meaning, r.amounts.complete(written))
	if err != nil {
		return err
	}
	f = r.amounts.impliedFee(f)
	line := adapters.SettlementLine{
		Kind: kind, Currency: currency, Gross: f.gross, Fee: f.fee, VAT: f.vat, Net: f.net, FeeHasVAT: r.amounts.vatSource == "",
	}
	if err := r.identify(&line, row); err != nil {
		return err
	}
	if err := r.date(&line, row); err != nil {
		return err
	}
	if kind == adapters.SaleLine {
		r.noteDoubtsOfSale(row, meaning)
	}
	r.totals.add(currency, written, f)
	return r.each(line)
}

// referenceColumnOf is empty for a row that names no payment.
func (r *lineReader) referenceColumnOf(row table.Row) string {
	for _, column := range r.references {
		if !isBlank(row.Text(column)) {
			return column
		}
	}
	return ""
}

// needsOrder reports whether lines of the kind settle something that the ledger has under an order.
func needsOrder(kind adapters.SettlementKind) bool {
	return kind != adapters.HoldLine && kind != adapters.ChargeLine && kind != adapters.UnclassifiedLine && kind != adapters.ReturnedPayoutLine
}

func (r *lineReader) identify(line *adapters.SettlementLine, row table.Row) error {
	column := r.referenceColumnOf(row)
	switch {
	case column == "" && needsOrder(line.Kind) && len(r.references) == 0:
		return r.noColumn(phrase.New("the order id"), referenceColumn)
	case column == "" && needsOrder(line.Kind):
		return phrase.New("row %d, %s: the cell is empty, and a %s needs its order id", row.Number, r.rows.Header(r.references[0]), line.Kind)
	case column == idColumn && !needsOrder(line.Kind):
		column = ""
	}
	var err error
	if line.Reference, err = identifier(row, column); err != nil {
		return err
	}
	if line.PayoutID, err = identifier(row, payoutIDColumn); err != nil {
		return err
	}
	if r.hasIDs {
		if line.ID, err = identifier(row, idColumn); err != nil {
			return err
		}
	}
	if method := row.Text(methodColumn); !isBlank(method) {
		line.Method = method
	}
	return nil
}

func (r *lineReader) noColumn(what error, column string) error {
	if len(r.rows.Unused()) == 0 {
		return phrase.New("the file has no column for %s; export it again with one", what)
	}
	return phrase.New("no column for %s among %.40q; name it with --column %s=Header", what, r.rows.Unused(), column)
}

func identifier(row table.Row, column string) (string, error) {
	id, err := row.Identifier(column)
	if err != nil || isBlank(id) {
		return "", err
	}
	return id, nil
}

func (r *lineReader) date(line *adapters.SettlementLine, row table.Row) error {
	var err error
	if line.PayoutOn, err = r.payoutDay(row); err != nil {
		return err
	}
	switch {
	case line.Kind == adapters.RefundLine && !isBlank(row.Text(cancelledAtColumn)):
		line.OccurredAt, _, err = row.Moment(cancelledAtColumn, cancelledTimeColumn)
	case !needsOrder(line.Kind) && isBlank(row.Text(dateColumn)):
	case !r.rows.Has(dateColumn):
		err = r.noColumn(phrase.New("the time of a sale"), dateColumn)
	default:
		line.OccurredAt, _, err = row.Moment(dateColumn, timeColumn)
	}
	return err
}

func (r *lineReader) payoutDay(row table.Row) (string, error) {
	cell := row.Text(payoutDateColumn)
	if cell == r.payoutCell && cell != "" {
		return r.payoutOn, nil
	}
	moment, dateOnly, err := row.Moment(payoutDateColumn, "")
	if err != nil {
		return "", err
	}
	// Such a column writes a day as its midnight in UTC, which west of Greenwich is the day before.
	if !dateOnly && strings.HasSuffix(letters(r.rows.Header(payoutDateColumn)), "utc") {
		moment = moment.UTC()
	}
	r.payoutCell, r.payoutOn = cell, moment.Format(time.DateOnly)
	return r.payoutOn, nil
}

// noteDoubtsOfSale remembers what speaks against counting a row as a sale.
func (r *lineReader) noteDoubtsOfSale(row table.Row, meaning table.Meaning) {
	if meaning == "" && (r.rows.Has(kindColumn) || r.rows.Has(statusColumn)) {
		r.notes.add(row, phrase.New("has no kind or status, and is read as a sale"))
	}
	if meaning == table.Paid && r.rows.Has(kindColumn) && isCancel(r.wording.known.Meaning(row.Text(statusColumn))) {
		r.notes.add(row, phrase.New("is a sale whose status is a cancel; its refund counts only where it has a row of its own"))
	}
	if meaning == "" && !isBlank(row.Text(cancelledAtColumn)) {
		r.notes.add(row, phrase.New("has a date of cancel, and is read as a sale; its refund counts only where it has a row of its own"))
	}
	if !r.wordsAreMapped && r.unusedStatus.Row == 0 {
		r.unusedStatus, _ = row.UnusedStatus(r.wording.known)
	}
}

// finish makes the checks that need the whole file, and returns the notes.
func (r *lineReader) finish() ([]error, error) {
	if err := r.wording.unknownWords(); err != nil {
		return nil, err
	}
	notes := r.notes.texts()
	if r.unusedStatus.Row != 0 {
		advice := r.unusedStatus.Advice(r.rows.Header(statusColumn))
		if !r.rows.Has(kindColumn) && !r.rows.Has(statusColumn) && !r.signsOfFile().signed {
			return nil, advice
		}
		notes = append(notes, advice)
	}
	if len(r.totals.sums) == 0 {
		notes = append(notes, phrase.New("the file has no lines"))
	}
	if err := r.totals.check(); err != nil {
		return nil, err
	}
	if !r.rows.Has(referenceColumn) && len(r.references) > 0 {
		notes = append(notes, phrase.New("no column has the order id, so lines are named by %s; "+
			"export the file again with it, or name it with --column %s=Header", r.rows.Header(r.references[0]), referenceColumn))
	}
	if !r.rows.Has(feeColumn) && !r.rows.Has(netColumn) {
		notes = append(notes, phrase.New("no column has the fee or the net amount, so every fee is read as 0"))
	}
	if unread := r.rows.UnusedMoney(); len(unread) > 0 {
		notes = append(notes, unreadMoneyNote(unread))
	}
	return notes, nil
}

// rowNotes keeps one note for all the rows that have the same doubt.
type rowNotes struct {
	ofFile []error
	ofRows []rowNote
}

type rowNote struct {
	text            error
	firstRow, count int
}

func (n *rowNotes) add(row table.Row, text error) {
	for index := range n.ofRows {
		if n.ofRows[index].text.Error() == text.Error() {
			n.ofRows[index].count++
			return
		}
	}
	n.ofRows = append(n.ofRows, rowNote{text, row.Number, 1})
}

func (n *rowNotes) texts() []error {
	texts := n.ofFile
	for _, note := range n.ofRows {
		if note.count == 1 {
			texts = append(texts, phrase.New("row %d %s", note.firstRow, note.text))
		} else {
			texts = append(texts, phrase.New("row %d, the first of %d such rows, %s", note.firstRow, note.count, note.text))
		}
	}
	return texts
}
