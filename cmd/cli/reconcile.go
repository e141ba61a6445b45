package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/tieout/tieout/handlers/reconcile"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

const findingsPrinted = 50

type reconcileCommand struct {
	Source     string    `arg:"" help:"The gateway's or bank's name in the configuration."`
	Date       books.Day `placeholder:"DAY" help:"The day (default the last that has ended)."`
	TrustEmpty bool      `help:"Take an empty record as the truth, though the ledger moved."`
	JSON       bool      `xor:"format" help:"Print JSON."`
	CSV        bool      `xor:"format" help:"Print the findings as CSV."`
}

func (in *invocation) withReconciler(source string, use func(*system, *reconcile.Reconciler) error) error {
	return in.withSystem(func(s *system) error {
		reconciler, configured := s.reconcilers[source]
		if !configured {
			return fmt.Errorf("%q is not one of the gateways and banks that have a reconcile section: %q", source, sortedKeys(s.reconcilers))
		}
		return use(s, reconciler)
	})
}

func (c reconcileCommand) Run(in *invocation) error {
	return in.withReconciler(c.Source, func(s *system, reconciler *reconcile.Reconciler) error {
		report, err := reconciler.Run(in.ctx, cmp.Or(c.Date, reconciler.Day(s.store.DB.Now()).Add(-1)), c.TrustEmpty)
		switch {
		case err != nil:
			return err
		case c.JSON:
			err = s.printReportJSON(in, report)
		case c.CSV:
			err = reconciler.WriteCSV(in.ctx, in.stdout, report)
		default:
			err = s.printReport(in, report)
		}
		if report.Result == recon.Incomplete {
			shortfall, _ := s.voice.Shortfall(report)
			err = errors.Join(err, errors.New("incomplete: "+shortfall))
		}
		return cmp.Or(err, foundIf(report.Result == recon.Differences))
	})
}

// printReportJSON streams the two lists, which may be as long as the day.
func (s *system) printReportJSON(in *invocation, report recon.Report) error {
	head, err := json.Marshal(report)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(in.stdout)
	_, _ = out.Write(bytes.TrimSuffix(head, []byte("}")))
	for _, list := range []struct {
		name  string
		class recon.Class
	}{{"differences", recon.Difference}, {"awaited", recon.Awaited}} {
		fmt.Fprintf(out, ",\n%q:[", list.name)
		separator := "\n"
		err = errors.Join(err, s.store.Recon.EachFinding(in.ctx, report, []recon.Class{list.class}, 0, func(finding recon.Finding) error {
			line, err := json.Marshal(finding)
			fmt.Fprintf(out, "%s%s", separator, line)
			separator = ",\n"
			return err
		}))
		fmt.Fprint(out, "]")
	}
	fmt.Fprintln(out, "}")
	return errors.Join(err, out.Flush())
}

func (s *system) printReport(in *invocation, report recon.Report) error {
	findings, err := s.store.Recon.Findings(in.ctx, report, findingsPrinted, recon.Difference, recon.Awaited)
	out := newColumns(in.stdout)
	out.row(s.voice.Headline(report))
	for _, totals := range report.Totals {
		out.row()
		out.row("", "ROWS", "AMOUNT")
		for _, part := range s.voice.Parts(totals) {
			out.row(part.Name, part.Count, totals.Money(part.Amount))
		}
	}
	if len(findings) > 0 {
		out.row()
		out.row("KIND", "REFERENCE", "OUTSIDE IS HIGHER BY", "TIME", "REVIEW")
	}
	for _, f := range findings {
		kind, review := string(f.Kind), ""
		if f.Class == recon.Awaited {
			kind = string(f.Class)
		}
		if f.ReviewID != 0 {
			review = fmt.Sprint(f.ReviewID)
		}
		out.row(kind, f.Reference, s.voice.Signed(f.Gap()), s.voice.Time(report.Source, f.At()), review)
	}
	if more := report.DifferenceCount + report.AwaitedCount - len(findings); more > 0 {
		out.linef("and %d more, which --csv and --json list", more)
	}
	for i, note := range s.voice.Notes(report) {
		if i == 0 {
			out.row()
		}
		out.row(note)
	}
	return errors.Join(err, out.Flush())
}
