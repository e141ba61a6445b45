package reconcile

import (
	"context"
	"io"
	"strconv"
	"time"

	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/books/recon"
)

// writtenClasses are the findings that files list.
var writtenClasses = []recon.Class{recon.Difference, recon.Awaited, recon.Cleared, recon.Raised, recon.Ignored}

// WriteCSV writes a line for each of the reports' differences, awaited rows and ignored rows. Amounts are in minor units.
func (r *Reconciler) WriteCSV(ctx context.Context, w io.Writer, reports ...recon.Report) error {
	out := table.NewWriter(w)
	err := out.Write("source", "date", "class", "kind", "reference", "outside_amount", "outside_currency", "outside_at",
		"ledger_amount", "ledger_currency", "ledger_at", "status", "text", "rule")
	if err != nil {
		return err
	}
	stamp := func(moment *time.Time) string {
		if moment == nil {
			return ""
		}
		return moment.In(r.Timezone.Location).Format(time.RFC3339)
	}
	for _, report := range reports {
		err := r.store.EachFinding(ctx, report, writtenClasses, 0, func(f recon.Finding) error {
			return out.Write(report.Source, string(report.Day), string(f.Class), string(f.Kind), f.Reference,
				strconv.FormatInt(f.OutsideAmount, 10), string(f.OutsideCurrency), stamp(f.OutsideAt),
				strconv.FormatInt(f.LedgerAmount, 10), string(f.LedgerCurrency), stamp(f.LedgerAt), f.Status, f.Text, f.Rule)
		})
		if err != nil {
			return err
		}
	}
	return out.Flush()
}
