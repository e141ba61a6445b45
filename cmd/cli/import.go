package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tieout/tieout/handlers/importer"
)

type importCommand struct {
	Payments importPaymentsCommand `cmd:"" help:"Load payments."`
	Sellers  importSellersCommand  `cmd:"" help:"Load sellers."`
	Advances importAdvancesCommand `cmd:"" help:"Load advances."`
}

type importFlags struct {
	jsonFlag
	tableFlags
	actorFlags
	File    string `arg:"" help:"A CSV, TSV, xlsx or xls file whose columns are named like the API's fields, or as a shop's export has them."`
	Opening bool   `help:"Load history: send no events, and take advances as they stand."`
}

type importPaymentsCommand struct {
	importFlags
	Gateway  string `help:"The gateway of the rows that name none."`
	Currency string `help:"The currency of the rows that name none (default KRW under a Korean header)."`
	Units    string `enum:",major,minor" default:"" help:"major or minor: whether 1250 USD is dollars or cents (default minor, but major under a known Korean header)."`
	Repeats  string `enum:",sum,once" default:"" help:"For orders with a row for each item: sum if a row has the item's amount, once if it has the order's."`
}

type (
	importSellersCommand  struct{ importFlags }
	importAdvancesCommand struct{ importFlags }
)

func (c importPaymentsCommand) Run(in *invocation) error {
	return c.load(in, func(s *system, file importer.File) (importer.Result, error) {
		return importer.Payments(in.ctx, s.store, file, importer.PaymentOptions{
			Gateway: c.Gateway, Currency: c.Currency, Units: c.Units, Repeats: c.Repeats,
		})
	})
}

func (c importSellersCommand) Run(in *invocation) error {
	return c.load(in, func(s *system, file importer.File) (importer.Result, error) {
		if s.collection.Bank == "" {
			return importer.Result{}, errNoCollection
		}
		return importer.Sellers(in.ctx, s.store, file, s.banks[s.collection.Bank].adapter.AccountFields())
	}, sealingKeys)
}

func (c importAdvancesCommand) Run(in *invocation) error {
	return c.load(in, func(s *system, file importer.File) (importer.Result, error) {
		return importer.Advances(in.ctx, s.store, file)
	})
}

func (f importFlags) load(in *invocation, load func(*system, importer.File) (importer.Result, error), keys ...string) error {
	file := importer.File{Path: f.File, Options: f.options(in), Opening: f.Opening, Who: f.who(), Unused: func(headers []string) {
		fmt.Fprintln(in.stderr, in.voice.T("not read: the columns %q; --column NAME=HEADER maps one", headers))
	}}
	return in.withSystem(func(s *system) error {
		// Books that are opened for a cutover must hear of all that the old batch withdraws from now on.
		if err := s.store.Debts.BeginCutover(in.ctx); err != nil {
			return err
		}
		result, err := load(s, file)
		if err != nil {
			return about(f.File, err)
		}
		return cmp.Or(f.report(in, result, func(out *columns) {
			for _, refused := range result.Refused {
				out.row(strings.ReplaceAll(out.errorText(refused.Err), "\n", "; "))
			}
			switch {
			case len(result.Refused) > 0:
				out.linef("%d of %d rows were refused, so nothing was stored", len(result.Refused), result.Rows)
			case result.Summed > 0:
				out.linef("%d rows stored as %d payments, %d of them new", result.Rows, result.Rows-result.Summed, result.New)
			default:
				out.linef("%d rows stored, %d of them new", result.Rows, result.New)
			}
		}), foundIf(len(result.Refused) > 0))
	}, keys...)
}
