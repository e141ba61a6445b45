package cli

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
	"github.com/tieout/tieout/internal/sheet"
)

type verifyCommand struct {
	jsonFlag
	All bool `help:"Read the closed months too."`
}

func (c verifyCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		result, err := s.store.Months.Verify(in.ctx, c.All)
		if err != nil {
			return err
		}
		return cmp.Or(c.report(in, result, func(out *columns) {
			for _, discrepancy := range result.Discrepancies {
				out.row(s.voice.Discrepancy(discrepancy))
			}
			if result.OK {
				out.linef("the books hold")
			}
			if result.After != "" {
				out.linef("read from the close of %s on; --all reads everything", result.After)
			}
		}), foundIf(!result.OK))
	})
}

func foundIf(found bool) error {
	if found {
		return errFound
	}
	return nil
}

type exportCommand struct {
	Journal      exportJournalCommand      `cmd:"" help:"Print the journal lines booked in a period."`
	Balances     exportBalancesCommand     `cmd:"" help:"Print each account's balance at the end of a day."`
	Payments     exportPaymentsCommand     `cmd:"" help:"Print the payments requested in a period, as they stand now."`
	TrialBalance exportTrialBalanceCommand `cmd:"" help:"Print each account's opening, debits, credits and closing in a month, by accounting day."`
	Vouchers     exportVouchersCommand     `cmd:"" help:"Print a month's daily sums under the account codes of the configuration."`
}

var amountHeaders = []string{"currency", "amount", "debit", "credit"}

// amountCells gives a line's amount in signed minor units, and again as accountants write it.
func amountCells(line books.JournalLine) []string {
	debit, credit := line.Money().Decimal(), ""
	if line.Amount < 0 {
		debit, credit = "", debit[1:]
	}
	return []string{string(line.Currency), strconv.FormatInt(line.Amount, 10), debit, credit}
}

type exportJournalCommand struct {
	xlsxFlag
	From books.Day `placeholder:"DAY" default:"1970-01-01" help:"The first day."`
	To   books.Day `placeholder:"DAY" help:"The last day (default today)."`
}

func (c exportJournalCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		zone := s.config.Timezone
		last := cmp.Or(c.To, zone.Day(s.store.DB.Now()))
		if last < c.From {
			return phrase.New("--from %s is after --to %s", c.From, last)
		}
		period := adapters.Period{From: c.From.At(0, zone), Until: last.Add(1).At(0, zone)}
		if c.XLSX != "" {
			return c.saveBook(func(book *sheet.Book) error { return s.journalSheet(in, book, period) })
		}
		out := table.NewWriter(in.stdout)
		if err := out.Write(append([]string{"booked_at", "occurred_at", "entry", "kind", "reference", "account", "holder"}, amountHeaders...)...); err != nil {
			return err
		}
		stamp := func(moment time.Time) string { return moment.In(zone.Location).Format(time.RFC3339) }
		err := s.store.Views.EachJournalLine(in.ctx, period, func(l books.JournalLine) error {
			return out.Write(append([]string{stamp(l.BookedAt), stamp(l.OccurredAt), l.Entry, l.Kind, l.Reference, string(l.Account), l.Holder},
				amountCells(l)...)...)
		})
		return errors.Join(err, out.Flush())
	})
}

type exportBalancesCommand struct {
	xlsxFlag
	AsOf books.Day `placeholder:"DAY" aliases:"date" help:"The day (default today)."`
}

func (c exportBalancesCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		zone := s.config.Timezone
		day := cmp.Or(c.AsOf, zone.Day(s.store.DB.Now()))
		if c.XLSX != "" {
			return c.saveBook(func(book *sheet.Book) error { return s.balancesSheet(in, book, day) })
		}
		out := table.NewWriter(in.stdout)
		if err := out.Write(append([]string{"account", "holder"}, amountHeaders...)...); err != nil {
			return err
		}
		err := s.store.Views.EachBalance(in.ctx, day.Add(1).At(0, zone), func(l books.JournalLine) error {
			return out.Write(append([]string{string(l.Account), l.Holder}, amountCells(l)...)...)
		})
		return errors.Join(err, out.Flush())
	})
}
