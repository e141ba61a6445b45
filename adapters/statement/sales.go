package statement

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/phrase"
)

// These headers, as [letters] reduces them, show what shape a download has.
var (
	// chargeDates head the dates of a list of charges, in which the column id is the gateway's id.
	chargeDates = []string{"createddateutc", "createdutc"}
	// orderHeaders belong to lists of orders in their present state.
	orderHeaders = []string{"주문일시", "주문상태", "최종결제상태"}
	// signedAmounts begin the headers of columns in which a cancel is negative.
	signedAmounts = []string{"결제취소액", "입금취소액"}
)

// sales reads a gateway's download. Unlike a bank's statement, it may list a refund as a positive amount, or only in
// the row of its sale.
type sales struct {
	rows     *table.Reader
	amounts  *amounts
	statuses *statuses
	// from is the start of the period that the title states.
	from time.Time
	// idColumns can hold the gateway's id of a payment, best first.
	idColumns []string

	// rowPerSale says that every row is a sale, also where an order has several.
	rowPerSale bool
	// listsOrders says that the rows are orders, or their items, in their present state.
	listsOrders bool
	// showsState says that a sale's row changes when it is cancelled.
	showsState bool
	// signed says that money going out is written with a minus.
	signed bool

	// orders is filled when the first cancel needs it, by the hash of each reference.
	orders map[uint64]order
	seed   maphash.Seed
	// refundIDs counts the rows that would give their refunds one id.
	refundIDs map[string]int
	// doubtfulRow is the first that is called a cancel and is counted as money in all the same.
	doubtfulRow int
	// cancelDateRow is the first sale that has a date of cancel and no refund.
	cancelDateRow int
	// statusIsMapped says that the user has chosen the status column, or that there is none.
	statusIsMapped bool
	// unusedStatus is the first cell that is not read and contradicts a sale.
	unusedStatus table.UnusedStatus
}

// order is what kinds of row one reference has, of those that moved money.
type order struct{ any, several, paid, negative bool }

func newSales(r *tableReader, options Options, plain bool) *sales {
	rows := r.rows
	s := &sales{rows: rows, amounts: r.amounts, statuses: r.statuses, from: r.period.From, refundIDs: map[string]int{}}
	// A bank's 거래번호 only numbers its lines.
	if !isBankLayout(rows) || options.Columns[gatewayRefColumn] != "" {
		s.idColumns = present(rows, []string{gatewayRefColumn})
	}
	_, s.statusIsMapped = options.Columns[statusColumn]
	if listsCharges(rows) {
		s.idColumns = append(s.idColumns, idColumn)
	}
	s.rowPerSale = listsCharges(rows) || rows.Has(remainingColumn)
	s.listsOrders = slices.Contains(orderHeaders, letters(rows.Header(dateColumn))) ||
		slices.Contains(orderHeaders, letters(rows.Header(statusColumn)))
	s.showsState = s.listsOrders || rows.Has(cancelledAtColumn) || rows.Has(cancelledAmountColumn)
	s.signed = plain || headsSignedAmounts(rows.Header(amountColumn))
	return s
}

func headsSignedAmounts(header string) bool {
	return slices.ContainsFunc(signedAmounts, func(start string) bool {
		return strings.HasPrefix(strings.ReplaceAll(letters(header), "ㆍ", ""), start)
	})
}

// listsCharges leaves out a balance report, which has the same dates and gives each refund a row.
func listsCharges(rows *table.Reader) bool {
	return slices.Contains(chargeDates, letters(rows.Header(dateColumn))) && letters(rows.Header(amountColumn)) == amountColumn
}

// referenceColumnOf takes the gateway's own id for a row that lacks ours.
func (s *sales) referenceColumnOf(row table.Row) string {
	if len(s.idColumns) == 0 || !isBlank(row.Text(referenceColumn)) {
		return referenceColumn
	}
	for _, column := range s.idColumns {
		if !isBlank(row.Text(column)) {
			return column
		}
	}
	return referenceColumn
}

// hasOnlyRefund reports whether a row leaves the sale's amount blank, and has a cancelled one.
func (s *sales) hasOnlyRefund(row table.Row) bool {
	return !s.rowPerSale && isBlank(row.Text(amountColumn)) && strings.ContainsAny(row.Text(cancelledAmountColumn), "123456789")
}

// movements returns what a row that moved money stands for. written has the row's own date and amount.
func (s *sales) movements(row table.Row, written adapters.Record, meaning table.Meaning) ([]adapters.Record, error) {
	if s.statuses.word(row) == "" && !isBlank(row.Text(cancelledAtColumn)) {
		meaning = table.Cancelled
	}
	amount := written.Money.Amount
	refunded, err := s.refundedSum(row, written.Money, meaning)
	switch {
	case err != nil:
		return nil, err
	case amount < 0:
		return s.refund(row, written, -amount)
	case meaning == table.Refund, amount == 0 && refunded > 0:
		return s.refund(row, written, cmp.Or(refunded, amount))
	case amount == 0:
		return []adapters.Record{written}, nil
	case refunded == 0 && !isCancel(meaning):
		s.noteSignsOfCancel(row)
		return []adapters.Record{written}, nil
	}

	order := s.orderOf(row)
	isSale := s.rowPerSale || meaning == table.Refunded
	switch {
	case order.negative:
		// The refund has a row of its own.
		return []adapters.Record{written}, nil
	case refunded > 0 && !isSale && isCancel(meaning) && order.paid:
		return nil, s.eitherWay(row, phrase.New("stands beside a sale of the same order"))
	case refunded > 0:
		return s.saleWithRefunds(row, written, refunded)
	case isSale && meaning != table.PartlyCancelled:
		return s.saleWithRefunds(row, written, amount)
	case isSale:
		return nil, s.partUnknown(row)
	}
	return s.cancelRow(row, written, meaning, order)
}

// noteSignsOfCancel remembers what speaks against counting a row as a plain sale.
func (s *sales) noteSignsOfCancel(row table.Row) {
	if s.cancelDateRow == 0 && !isBlank(row.Text(cancelledAtColumn)) && !s.orderOf(row).several {
		s.cancelDateRow = row.Number
	}
	if s.statusIsMapped || s.unusedStatus.Row != 0 {
		return
	}
	unused, found := row.UnusedStatus(s.statuses.vocabulary)
	if !found {
		return
	}
	// Where amounts have signs, a refund that was paid has its own negative row.
	if order := s.orderOf(row); order.negative || s.signed && isCancel(unused.Meaning) {
		return
	}
	s.unusedStatus = unused
}

// checkUnusedStatus refuses a table whose only status is in a column that is not read. In others, that is a note.
func (s *sales) checkUnusedStatus() error {
	if s.unusedStatus.Row == 0 || s.signed || s.rows.Has(statusColumn) || s.statuses.kind != "" {
		return nil
	}
	return s.unusedStatus.Advice("")
}

// cancelRow reads a positive row that only its word calls a cancel.
func (s *sales) cancelRow(row table.Row, written adapters.Record, meaning table.Meaning, order order) ([]adapters.Record, error) {
	switch {
	case s.signed && !s.showsState && !order.paid:
		s.doubtfulRow = cmp.Or(s.doubtfulRow, row.Number)
		return []adapters.Record{written}, nil
	case s.listsOrders && order.several:
		// It can be one of the order's items.
		return nil, s.eitherWay(row, phrase.New("stands beside another row of the same order"))
	case !s.showsState, order.several, written.OccurredAt.Before(s.from):
		return s.refund(row, written, written.Money.Amount)
	case meaning == table.PartlyCancelled:
		return nil, s.partUnknown(row)
	case !order.any:
		return nil, s.eitherWay(row, phrase.New("has no order id by which to look for its sale"))
	}
	refund, err := s.refund(row, written, written.Money.Amount)
	if err != nil {
		return nil, err
	}
	return append([]adapters.Record{written}, refund...), nil
}

// refund is dated by the row's time of cancel, or else by its only time.
func (s *sales) refund(row table.Row, written adapters.Record, amount int64) ([]adapters.Record, error) {
	refund := written
	refund.Money.Amount = -amount
	if isBlank(row.Text(cancelledAtColumn)) {
		return []adapters.Record{refund}, nil
	}
	moment, dateOnly, err := row.Moment(cancelledAtColumn, cancelledTimeColumn)
	if err != nil {
		return nil, err
	}
	refund.OccurredAt, refund.DateOnly, refund.Incidental = moment, dateOnly, !moment.Equal(written.OccurredAt)
	return []adapters.Record{refund}, nil
}

// saleWithRefunds reads a row that has the sum of a sale's refunds so far. The sum gets an id, so that a later
// download's replaces it and is not added to it.
func (s *sales) saleWithRefunds(row table.Row, sale adapters.Record, refunded int64) ([]adapters.Record, error) {
	if refunded > sale.Money.Amount {
		return nil, phrase.New("row %d: %s is refunded of a sale of %s", row.Number,
			adapters.Money{Amount: refunded, Currency: sale.Money.Currency}, sale.Money)
	}
	refund, err := s.refund(row, sale, refunded)
	if err != nil {
		return nil, err
	}
	if sale.ID == "" {
		id := fmt.Sprintf("refunds:%s:%d:%d", sale.Reference, sale.OccurredAt.Unix(), sale.Money.Amount)
		s.refundIDs[id]++
		refund[0].ID = fmt.Sprintf("%s:%d", id, s.refundIDs[id])
	}
	// A sale from before the file's period is listed only for its refund.
	if sale.OccurredAt.Before(s.from) {
		return refund, nil
	}
	return append([]adapters.Record{sale}, refund...), nil
}

// refundedSum is 0 if no column of the row tells it.
func (s *sales) refundedSum(row table.Row, sale adapters.Money, meaning table.Meaning) (int64, error) {
	if !isBlank(row.Text(cancelledAmountColumn)) {
		cancelled, err := s.amounts.read(row, cancelledAmountColumn, sale.Currency)
		if err != nil || cancelled != 0 {
			return max(cancelled, -cancelled), err
		}
	}
	// A sale that has merely become too old to cancel has nothing remaining either.
	if isBlank(row.Text(remainingColumn)) || sale.Amount <= 0 || meaning == table.Paid && isBlank(row.Text(cancelledAtColumn)) {
		return 0, nil
	}
	remaining, err := s.amounts.read(row, remainingColumn, sale.Currency)
	if err != nil {
		return 0, err
	}
	if remaining < 0 || remaining > sale.Amount {
		return 0, phrase.New("row %d, %s: %.60q is not between 0 and the sale's %s",
			row.Number, s.rows.Header(remainingColumn), row.Text(remainingColumn), sale)
	}
	return sale.Amount - remaining, nil
}

func (s *sales) orderOf(row table.Row) order {
	if s.orders == nil {
		s.surveyOrders()
	}
	return s.orders[maphash.String(s.seed, row.Text(s.referenceColumnOf(row)))]
}

// surveyOrders keeps hashes, to save memory.
func (s *sales) surveyOrders() {
	s.orders, s.seed = map[uint64]order{}, maphash.MakeSeed()
	for row := range preview(s.rows) {
		meaning := s.statuses.meaning(row)
		if movesNoMoney(meaning) || !hasDigit(row.Text(dateColumn)) {
			continue
		}
		negative := s.amounts.isNegative(row)
		s.signed = s.signed || negative
		reference := row.Text(s.referenceColumnOf(row))
		if reference == "" {
			continue
		}
		hash := maphash.String(s.seed, reference)
		seen := s.orders[hash]
		s.orders[hash] = order{
			any: true, several: seen.any, negative: seen.negative || negative, paid: seen.paid || !negative && !isCancel(meaning),
		}
	}
}

func (s *sales) eitherWay(row table.Row, because error) error {
	word := s.statuses.word(row)
	return phrase.New("row %d: %.40q %s; use --value %q if such a row is only a refund, "+
		"or --value %q if it is a sale too", row.Number, word, because, word+"=refund", word+"=refunded")
}

func (s *sales) partUnknown(row table.Row) error {
	word := s.statuses.word(row)
	return phrase.New("row %d: %.40q does not say how much was refunded; name that column with --column %s=Header, "+
		"or use --value %q if the row's amount is the refund", row.Number, word, cancelledAmountColumn, word+"=refund")
}

func (s *sales) notes() (notes []error) {
	if s.doubtfulRow != 0 {
		notes = append(notes, phrase.New("row %d is called a cancel, and is counted as money in because amounts here have signs; "+
			"if such rows are refunds, use --value WORD=refund", s.doubtfulRow))
	}
	if s.cancelDateRow != 0 {
		notes = append(notes, phrase.New("row %d has a date under %s, and is counted as a sale with no refund; "+
			"if a column has the amount refunded, name it with --column %s=Header",
			s.cancelDateRow, s.rows.Header(cancelledAtColumn), cancelledAmountColumn))
	}
	if s.unusedStatus.Row != 0 {
		notes = append(notes, s.unusedStatus.Advice(s.rows.Header(statusColumn)))
	}
	if kind := s.statuses.doubtfulKind; kind != "" {
		notes = append(notes, phrase.New("%s has the words %.40q, and all their rows are counted as money in; "+
			"if some are refunds, use --column %q", kind, s.statuses.doubtfulWords, "status="+kind))
	}
	if listsCharges(s.rows) && !s.rows.Has(cancelledAmountColumn) {
		notes = append(notes, phrase.New("no column has the amount refunded, so part refunds are missing; export the file again with it"))
	}
	if listsCharges(s.rows) && !s.rows.Has(statusColumn) && !s.rows.Has(capturedColumn) {
		notes = append(notes, phrase.New("no column has the status, so failed charges are counted as sales; export the file again with it"))
	}
	return notes
}
