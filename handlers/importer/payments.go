package importer

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/phrase"
	"github.com/tieout/tieout/store/stores"
)

// PaymentOptions say what a table of payments does not say itself.
type PaymentOptions struct {
	// Gateway and Currency are for the rows that name none.
	Gateway, Currency string
	// Units is major or minor. Left empty, amounts are in major units only under a shop's own header.
	Units string
	// Repeats says what an order's several rows are: [SumRepeats], [CountRepeatsOnce], or empty to refuse them.
	Repeats string
}

// paymentColumns are named like the API's fields. Their aliases are the headers of a shop's own export.
var paymentColumns = []table.Column{
	{Name: "gateway"},
	{Name: "order_id", Required: true, Aliases: []string{"주문번호", "상점주문번호", "가맹점주문번호", "주문 ID"}},
	{Name: "amount", Required: true, Kind: table.Number, Aliases: inWon("실결제금액", "최종결제금액", "결제금액", "총결제금액", "결제액")},
	{Name: "currency", Aliases: []string{"통화", "결제통화"}},
	{Name: "status", Aliases: []string{"결제상태", "주문상태", "상태"}},
	{Name: "origin"},
	{Name: "requested_at", Kind: table.Date, Aliases: []string{"주문일시", "주문일자", "주문일"}},
	{Name: "approved_at", Kind: table.Date, Aliases: []string{"결제일시", "승인일시", "결제일자", "승인일자", "결제일"}},
	{Name: "gateway_ref", Aliases: []string{"PG 거래번호", "PG 결제번호", "TID", "payment key"}},
	{Name: "cancelled_amount", Kind: table.Number, Aliases: inWon("취소금액", "환불금액", "취소액", "환불액")},
	{Name: "cancelled_at", Kind: table.Date, Aliases: []string{"취소일시", "환불일시", "취소일자", "환불일자", "취소일", "환불일"}},
}

func inWon(headers ...string) (all []string) {
	for _, header := range headers {
		all = append(all, header, header+"(원)")
	}
	return all
}

// Payments loads payments, as reports.
func Payments(ctx context.Context, db stores.All, file File, options PaymentOptions) (Result, error) {
	payments := paymentLayout(file, options)
	payments.take = db.Payments.Import
	return payments.load(ctx, db.DB, file)
}

func paymentLayout(file File, options PaymentOptions) layout[payment.Report] {
	reader := &paymentReader{PaymentOptions: options, file: file.Options, vocabulary: file.Options.Vocabulary()}
	return layout[payment.Report]{name: "payments", columns: paymentColumns, prepare: reader.prepare, read: reader.read, combine: reader.combine}
}

// ReadPayments yields the reports of a table of payments, and stores nothing. It stops at the first bad row.
func ReadPayments(file File, options PaymentOptions) iter.Seq2[payment.Report, error] {
	return func(yield func(payment.Report, error) bool) {
		payments := paymentLayout(file, options)
		reader, err := payments.open(file)
		if err != nil {
			yield(payment.Report{}, err)
			return
		}
		defer reader.Close()
		for e := range payments.entries(reader, new(int)) {
			if !yield(e.item, e.err) || e.err != nil {
				return
			}
		}
	}
}

// paymentReader reads the rows of one table of payments.
type paymentReader struct {
	PaymentOptions
	file       table.Options
	vocabulary table.Vocabulary
	rows       *table.Reader
}

func (r *paymentReader) prepare(rows *table.Reader) error {
	r.rows = rows
	if strings.ContainsFunc(rows.Header("amount"), func(c rune) bool { return unicode.Is(unicode.Hangul, c) }) {
		if !rows.Has("currency") && !table.NamesForeignCurrency(rows.Header("amount")) {
			r.Currency = cmp.Or(r.Currency, "KRW")
		}
		if r.file.Columns["amount"] == "" {
			r.Units = cmp.Or(r.Units, "major")
		}
	}
	switch {
	case r.Gateway == "" && !rows.Has("gateway"):
		return phrase.New("no column for gateway; give the one of all rows with --gateway, or name its header with --column gateway=Header")
	case r.Currency == "" && !rows.Has("currency"):
		return phrase.New("no column for currency; give the one of all rows with --currency, or name its header with --column currency=Header")
	}
	return nil
}

func (r *paymentReader) read(row *cells) payment.Report {
	currency := cmp.Or(row.Text("currency"), r.Currency)
	if currency == "원" {
		currency = "KRW"
	}
	requested := row.moment("requested_at", time.Time{})
	approved := row.moment("approved_at", requested)
	cancelled := row.moment("cancelled_at", books.FirstTime(approved, requested))
	refunded := r.money(row, "cancelled_amount", currency)
	if r.Units == "major" {
		// Shops write a refund with either sign.
		refunded = max(refunded, -refunded)
	}
	report := payment.Report{
		Gateway: cmp.Or(row.Text("gateway"), r.Gateway), OrderID: row.id("order_id"),
		PaymentFacts: payment.PaymentFacts{
			Amount: r.money(row, "amount", currency), Currency: currency, Origin: adapters.Origin(row.keyword("origin")),
			RequestedAt: timeText(requested), ApprovedAt: timeText(approved), GatewayRef: row.id("gateway_ref"),
			CancelledAmount: refunded, CancelledAt: timeText(cancelled),
		},
	}
	status, err := r.status(row, report.PaymentFacts)
	report.Status, row.err = status, errors.Join(row.err, err)
	if r.hasOwnStatus(row.Row) {
		return report
	}
	if status == payment.Failed {
		// Shops also fill these in for an order that was cancelled before it was paid.
		report.CancelledAmount, report.CancelledAt = 0, ""
	}
	if status == payment.Approved && refunded == 0 {
		row.err = errors.Join(row.err, r.checkNotCancelled(row))
	}
	return report
}

// checkNotCancelled refuses a paid order that has no refund, where another of its cells speaks of one.
func (r *paymentReader) checkNotCancelled(row *cells) error {
	if !row.isBlank("cancelled_at") && row.isBlank("cancelled_amount") {
		return phrase.New("row %d, %s: the order has a date of cancel, but is called %.40q and has no amount refunded; "+
			"name that column with --column cancelled_amount=Header, or leave the date unread with --column cancelled_at=",
			row.Number, r.rows.Header("cancelled_at"), row.Text("status"))
	}
	if _, mapped := r.file.Columns["status"]; mapped {
		return nil
	}
	if unused, found := row.UnusedStatus(r.vocabulary); found {
		return unused.Advice(r.rows.Header("status"))
	}
	return nil
}

func (r *paymentReader) money(row *cells, column, code string) int64 {
	currency, err := adapters.ParseCurrency(code)
	switch {
	case err != nil:
		// The report is refused for its currency.
		return 0
	case r.Units == "major":
		return readCell(row, column, func(column string) (adapters.Money, error) { return row.Money(column, currency) }).Amount
	case r.Units == "" && currency.Digits() > 0 && r.rows.Decimals(column) >= currency.Digits() && !row.isBlank(column):
		row.err = errors.Join(row.err, phrase.New("row %d, %s: the column has decimals, so %.60q could be in major or minor units; "+
			"say which with --units", row.Number, r.rows.Header(column), row.Text(column)))
		return 0
	case r.Units == "" && currency.Digits() > 0 && r.isForeignLayout() && !row.isBlank(column):
		row.err = errors.Join(row.err, phrase.New("row %d, %s: %.60q could be in major or minor units; say which with --units",
			row.Number, r.rows.Header(column), row.Text(column)))
		return 0
	}
	return row.integer(column)
}

// isForeignLayout reports whether the table is neither a known export nor laid out like the API, and so has no
// usual units.
func (r *paymentReader) isForeignLayout() bool {
	return r.file.Columns["amount"] != "" && !r.rows.Has("currency")
}

// hasOwnStatus reports whether a row has one of the API's own words, which mean just what they mean there.
func (r *paymentReader) hasOwnStatus(row table.Row) bool {
	word := row.Text("status")
	own := []payment.Status{"", payment.Unknown, payment.Approved, payment.Failed, payment.Cancelled}
	return slices.Contains(own, payment.Status(strings.ToLower(word))) && !r.vocabulary.IsStated(word)
}

func (r *paymentReader) status(row *cells, facts payment.PaymentFacts) (payment.Status, error) {
	if r.hasOwnStatus(row.Row) {
		return payment.Status(row.keyword("status")), nil
	}
	word, header := row.Text("status"), r.rows.Header("status")
	meaning := r.vocabulary.Meaning(word)
	switch {
	case meaning == "":
		return "", phrase.New("row %d, %s: the status %.40q is not known; %s", row.Number, header, word, table.ValueAdvice(word))
	case meaning == table.Pending:
		return payment.Unknown, nil
	case meaning == table.Failed:
		return payment.Failed, nil
	case meaning == table.Refund && r.Repeats == SumRepeats:
		return "", phrase.New("row %d, %s: a row that is only a refund cannot be summed as an item; "+
			"use --value %q if it is an item that was refunded, or else move its amount to the order's cancelled_amount",
			row.Number, header, word+"=refunded")
	case meaning == table.Paid, facts.CancelledAmount != 0:
		return payment.Approved, nil
	case meaning == table.PartlyCancelled:
		return "", phrase.New("row %d, %s: %.40q does not say how much was refunded; name that column with --column cancelled_amount=Header",
			row.Number, header, word)
	}
	return payment.Cancelled, nil
}
