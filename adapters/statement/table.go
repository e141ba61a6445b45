package statement

import (
	"errors"
	"hash/maphash"
	"iter"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/phrase"
)

// tableReader turns the rows of a table into records.
type tableReader struct {
	result   *tally
	rows     *table.Reader
	title    title
	layout   layout
	amounts  *amounts
	statuses *statuses
	// sales is nil unless the table can be a gateway's download.
	sales *sales
	// account and period are what the title says, for every book.
	account string
	period  adapters.Period
	// ownReference says that the reference column is known to be ours, so that no other cell stands in for it.
	ownReference bool
	hasIDs       bool

	books  []*book
	totals []table.Row
	// strayRow is the error of a row that is no entry. It is a footnote if no entry follows it.
	strayRow error
}

// book is one currency's statement in a table.
type book struct {
	*draft
	running runningBalance
	written written
}

func readTable(result *tally, path string, options Options) error {
	zone, err := options.Location()
	if err != nil {
		return err
	}
	rows, err := table.Open(path, allColumns(), options.Options)
	if err != nil {
		return err
	}
	defer rows.Close()

	plain := letters(rows.Header(dateColumn)) == letters(dateColumn) && letters(rows.Header(amountColumn)) == amountColumn
	reader := &tableReader{
		result: result, rows: rows, title: newTitle(rows.Title(), zone), layout: layoutOf(rows),
		ownReference: plain && rows.Has(referenceColumn) || options.Columns[referenceColumn] != "",
	}
	reader.account, reader.period = reader.title.account(), reader.title.period()
	if reader.amounts, err = newAmounts(rows, reader.title, options, plain); err != nil {
		return err
	}
	reader.statuses = newStatuses(rows, reader.amounts, options)
	if reader.amounts.areSales() {
		reader.sales = newSales(reader, options, plain)
	}
	if rows.Has(idColumn) && (plain || options.Columns[idColumn] != "") {
		reader.hasIDs = idsAreUnique(rows)
	}
	for row, err := range rows.Rows() {
		if err := reader.read(row, err); err != nil {
			return err
		}
	}
	if err := reader.finish(); err != nil {
		return err
	}
	return reader.addNotes(options, plain)
}

// preview is a pass ahead of the reading. It leaves out errors, because the reading meets each of them again.
func preview(rows *table.Reader) iter.Seq[table.Row] {
	return func(yield func(table.Row) bool) {
		for row, err := range rows.Rows() {
			if err == nil && !yield(row) {
				return
			}
		}
	}
}

// idsAreUnique is asked before any record leaves, because of two lines with one id only one would be kept.
// It compares hashes to save memory. Two that collide cost the file its ids, which is safe.
func idsAreUnique(rows *table.Reader) bool {
	seed := maphash.MakeSeed()
	var hashes []uint64
	for row := range preview(rows) {
		if id := row.Text(idColumn); id != "" {
			hashes = append(hashes, maphash.String(seed, id))
		}
	}
	slices.Sort(hashes)
	return len(slices.Compact(hashes)) == len(hashes)
}

func (r *tableReader) read(row table.Row, misshapen error) error {
	if row.Number == 0 {
		return misshapen
	}
	if misshapen != nil {
		return r.readOther(row, misshapen, false)
	}
	// A payment that was never approved has no date of approval.
	if isBlank(row.Text(dateColumn)) && movesNoMoney(r.statuses.meaning(row)) {
		return nil
	}
	moment, dateOnly, err := row.Moment(dateColumn, timeColumn)
	if err != nil {
		return r.readOther(row, err, true)
	}
	if r.strayRow != nil {
		return r.strayRow
	}
	record := adapters.Record{OccurredAt: moment, DateOnly: dateOnly}
	if r.amounts.areBlank(row) {
		if isBalance, err := r.readBalanceRow(row); isBalance || err != nil {
			return err
		}
	}
	return r.readEntry(row, record)
}

func (r *tableReader) readEntry(row table.Row, record adapters.Record) error {
	currency, err := r.amounts.currencyOf(row)
	if err != nil {
		return err
	}
	book, err := r.bookFor(currency)
	if err != nil {
		return err
	}
	if r.sales != nil && r.sales.hasOnlyRefund(row) {
		record.Money.Currency = currency
	} else if record.Money, err = r.amounts.signed(row, currency, &book.written); err != nil {
		return err
	}
	r.statuses.noteUnknown(row)
	record.Status, record.Kind = r.statuses.word(row), r.statuses.recordKind(row)
	meaning := r.statuses.meaning(row)
	// A pending line is left out, because it comes again once it is booked. A failed one is passed on as void.
	if meaning == table.Pending {
		return nil
	}
	if err := r.describe(&record, row); err != nil {
		return err
	}
	if meaning == table.Failed {
		record.Void = true
		return r.result.emit(book.draft, record)
	}
	if record.Balance, err = r.amounts.optional(row, balanceColumn, currency); err != nil {
		return err
	}
	if r.sales == nil {
		return r.enter(book, row, record)
	}
	movements, err := r.sales.movements(row, record, meaning)
	if err != nil {
		return err
	}
	for _, moved := range movements {
		if err := r.enter(book, row, moved); err != nil {
			return err
		}
	}
	return nil
}

func (r *tableReader) enter(book *book, row table.Row, record adapters.Record) error {
	if err := book.count(record.Money); err != nil {
		return phrase.New("row %d: %w", row.Number, err)
	}
	book.running.add(row.Number, record.Money.Amount, record.Balance)
	book.running.date(record.OccurredAt)
	return r.result.emit(book.draft, record)
}

func (r *tableReader) describe(record *adapters.Record, row table.Row) (err error) {
	if r.hasIDs {
		if record.ID, err = row.Identifier(idColumn); err != nil {
			return err
		}
	}
	column := referenceColumn
	if r.sales != nil {
		column = r.sales.referenceColumnOf(row)
	}
	if record.Reference, err = row.Identifier(column); err != nil {
		return err
	}
	var room [8]string
	cells := room[:0]
	for _, column := range r.layout.reference {
		cells = append(cells, row.Text(column))
	}
	candidates := len(cells)
	if r.ownReference {
		candidates = 0
	}
	for _, column := range r.layout.text {
		cells = append(cells, row.Text(column))
	}
	describe(record, cells[:candidates], cells[candidates:]...)
	return nil
}

// bookFor keeps a table with a running balance in one book, where a second currency is then a problem.
func (r *tableReader) bookFor(currency adapters.Currency) (*book, error) {
	for _, book := range r.books {
		if book.Currency == currency || r.rows.Has(balanceColumn) {
			return book, nil
		}
	}
	draft, err := r.result.begin()
	if err != nil {
		return nil, err
	}
	if err := draft.setAccount(r.account); err != nil {
		return nil, err
	}
	draft.Currency, draft.Period = currency, r.period
	draft.IsTable = true
	draft.OfBank = r.rows.Has(balanceColumn) || r.rows.Has(creditColumn) && r.rows.Has(debitColumn)
	r.books = append(r.books, &book{draft: draft})
	return r.books[len(r.books)-1], nil
}

func (r *tableReader) finish() error {
	// A day without entries is still a statement, of the period that its title gives.
	if len(r.books) == 0 {
		if r.strayRow != nil && r.period == (adapters.Period{}) {
			return r.strayRow
		}
		if _, err := r.bookFor(r.amounts.currency); err != nil {
			return err
		}
	}
	var problems []error
	for _, book := range r.books {
		if len(r.books) == 1 && !r.amounts.minor {
			r.title.applyTo(book)
		}
		book.checkRunningBalance()
		problems = append(problems, r.checkTotals(book))
	}
	return errors.Join(problems...)
}

// addNotes names what was not read or not understood. An unknown status word is an error, unless something else
// vouches for its rows: a running balance, or the plain layout, whose rows are movements by definition.
func (r *tableReader) addNotes(options Options, plain bool) error {
	var notes []error
	if unknown := r.statuses.unknownWords(); unknown != nil && !options.AnyStatus {
		if !plain && !r.rows.Has(balanceColumn) {
			return unknown
		}
		notes = append(notes, phrase.New("%w; until then their rows count as they are written", unknown))
	}
	unread := r.rows.UnusedMoney()
	if r.sales != nil {
		if err := r.sales.checkUnusedStatus(); err != nil {
			return err
		}
		notes = append(notes, r.sales.notes()...)
	} else {
		for _, column := range present(r.rows, []string{cancelledAmountColumn, remainingColumn}) {
			unread = append(unread, r.rows.Header(column))
		}
	}
	if len(unread) > 0 {
		notes = append(notes, unreadMoneyNote(unread))
	}
	r.books[0].Notes = notes
	return nil
}

func unreadMoneyNote(headers []string) error {
	return phrase.New("the columns %.60q look like money and are not read; --column NAME=HEADER maps one", headers)
}

// letters reduces a header or a label to what stays the same however it is typed.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, width.Fold.String(text))
}
