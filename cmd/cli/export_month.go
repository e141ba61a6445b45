package cli

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

type monthFlag struct {
	Month books.Month `required:"" placeholder:"2026-09" help:"The month."`
}

type exportTrialBalanceCommand struct{ monthFlag }

func (c exportTrialBalanceCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		out := table.NewWriter(in.stdout)
		if err := out.Write("account", "holder", "currency", "opening", "debits", "credits", "closing"); err != nil {
			return err
		}
		minor := func(amount int64) string { return strconv.FormatInt(amount, 10) }
		err := s.store.Months.EachTurnover(in.ctx, c.Month, func(t books.Turnover) error {
			return out.Write(string(t.Account), t.Holder, string(t.Currency), minor(t.Opening), minor(t.Debits), minor(t.Credits), minor(t.Closing()))
		})
		return errors.Join(err, out.Flush())
	})
}

type voucher struct {
	books.Turnover
	code string
}

type exportVouchersCommand struct{ monthFlag }

func (c exportVouchersCommand) Run(in *invocation) error {
	return in.withBooks(func(s *system) error {
		// The holders that share a code come to one row, in the place of the first.
		var rows []voucher
		places, uncoded := map[voucher]int{}, map[string]bool{}
		err := s.store.Months.EachDailyTurnover(in.ctx, c.Month, func(t books.Turnover) error {
			code := s.config.Accounts.Of(t.Account, t.Holder)
			if code == "" {
				uncoded[string(t.Account)] = true
			}
			key := voucher{books.Turnover{Day: t.Day, BelongsTo: t.BelongsTo, Currency: t.Currency, Account: t.Account}, cmp.Or(code, string(t.Account))}
			if _, begun := places[key]; !begun {
				places[key], rows = len(rows), append(rows, key)
			}
			rows[places[key]].Debits += t.Debits
			rows[places[key]].Credits += t.Credits
			return nil
		})
		if err != nil {
			return err
		}
		if len(uncoded) > 0 {
			in.warn(phrase.New("`accounts` has no code for %s, so their names stand in its place", strings.Join(sortedKeys(uncoded), ", ")))
		}
		out := table.NewWriter(in.stdout)
		err = out.Write("day", "code", "account", "currency", "debit", "credit", "belongs_to")
		for _, t := range rows {
			major := func(amount int64) string { return adapters.Money{Amount: amount, Currency: t.Currency}.Decimal() }
			err = cmp.Or(err, out.Write(string(t.Day), t.code, string(t.Account), string(t.Currency), major(t.Debits), major(t.Credits), string(t.BelongsTo)))
		}
		return errors.Join(err, out.Flush())
	})
}
