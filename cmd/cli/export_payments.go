package cli

import (
	"errors"
	"strconv"
	"time"

	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sheet"
	"github.com/tieout/tieout/store/payments"
)

type exportPaymentsCommand struct {
	xlsxFlag
	From    books.Day      `placeholder:"DAY" help:"The first day of their requests."`
	To      books.Day      `placeholder:"DAY" help:"The last day."`
	Gateway string         `help:"Only this gateway's."`
	Status  payment.Status `enum:",unknown,approved,failed,cancelled" default:"" help:"Only those that are unknown, approved, failed or cancelled."`
}

func (c exportPaymentsCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		filter, err := c.filter(in, s)
		if err != nil {
			return err
		}
		if c.XLSX != "" {
			return c.saveBook(func(book *sheet.Book) error { return s.paymentsSheet(in, book, filter) })
		}
		return s.printPayments(in, filter)
	})
}

func (c exportPaymentsCommand) filter(in *invocation, s *system) (payments.Filter, error) {
	var check books.Checker
	days := check.Days("", string(c.From), string(c.To))
	if err := check.Err(); err != nil {
		return payments.Filter{}, err
	}
	filter := payments.Filter{Status: c.Status, Requested: days.Period(s.config.Timezone)}
	if c.Gateway == "" {
		return filter, nil
	}
	if err := s.store.Payments.CheckGateway(in.ctx, c.Gateway); err != nil {
		return payments.Filter{}, err
	}
	filter.Gateways = []string{c.Gateway}
	return filter, nil
}

// printPayments names its columns as the API and `import payments` do. Amounts are in minor units.
func (s *system) printPayments(in *invocation, filter payments.Filter) error {
	out := table.NewWriter(in.stdout)
	err := out.Write("gateway", "order_id", "amount", "currency", "status", "origin", "requested_at", "approved_at", "gateway_ref",
		"cancelled_amount", "cancelled_at", "disputed_amount", "group", "settled_by", "settled_at", "in_review")
	if err != nil {
		return err
	}
	stamp := func(moment *time.Time) string {
		if moment == nil {
			return ""
		}
		return moment.In(s.config.Timezone.Location).Format(time.RFC3339Nano)
	}
	minor := func(amount int64) string { return strconv.FormatInt(amount, 10) }
	err = s.store.Payments.Each(in.ctx, filter, func(p payment.Payment) error {
		return out.Write(p.Gateway, p.OrderID, minor(p.Amount), string(p.Currency), string(p.Status), string(p.Origin),
			stamp(&p.RequestedAt), stamp(p.ApprovedAt), p.GatewayRef, minor(p.CancelledAmount), stamp(p.CancelledAt),
			minor(p.DisputedAmount), p.Group, string(p.SettledBy), stamp(p.SettledAt), strconv.FormatBool(p.InReview))
	})
	return errors.Join(err, out.Flush())
}

func (s *system) paymentsSheet(in *invocation, book *sheet.Book, filter payments.Filter) error {
	v := s.voice
	book.Sheet(v.T("Payments"),
		sheet.Narrow(v.T("Gateway")), sheet.Wide(v.T("Order id")), sheet.Medium(v.T("Amount")), sheet.Narrow(v.T("Currency")),
		sheet.Narrow(v.T("Status")), sheet.Narrow(v.T("Origin")), sheet.Medium(v.T("Requested")), sheet.Medium(v.T("Approved")),
		sheet.Wide(v.T("Id at the gateway")), sheet.Medium(v.T("Refunded")), sheet.Medium(v.T("Last refund")),
		sheet.Medium(v.T("Taken by disputes")), sheet.Medium(v.T("Group")), sheet.Narrow(v.T("Settled by")), sheet.Medium(v.T("Settled")))
	stamp := func(moment *time.Time) sheet.Cell {
		return sheet.Time(books.TimeOrZero(moment).In(s.config.Timezone.Location))
	}
	return s.store.Payments.Each(in.ctx, filter, func(p payment.Payment) error {
		return book.Row(sheet.Text(p.Gateway), sheet.Text(p.OrderID), sheet.Amount(p.Amount, p.Currency), sheet.Text(p.Currency),
			sheet.Text(v.Word(string(p.Status))), sheet.Text(v.Word(string(p.Origin))), stamp(&p.RequestedAt), stamp(p.ApprovedAt),
			sheet.Text(p.GatewayRef), sheet.Amount(p.CancelledAmount, p.Currency), stamp(p.CancelledAt),
			sheet.Amount(p.DisputedAmount, p.Currency), sheet.Text(p.Group), sheet.Text(v.Word(string(p.SettledBy))), stamp(p.SettledAt))
	})
}
