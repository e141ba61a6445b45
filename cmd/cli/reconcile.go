package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/reconcile"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/phrase"
)

const findingsPrinted = 50

type reconcileCommand struct {
	xlsxFlag
	Source     string    `arg:"" help:"The gateway's or bank's name in the configuration."`
	Date       books.Day `placeholder:"DAY" xor:"from,to" help:"The day (default the last that has ended)."`
	From       books.Day `placeholder:"DAY" xor:"from" help:"The first of several days (default the last of them)."`
	To         books.Day `placeholder:"DAY" xor:"to" help:"The last of several days (default the last that has ended)."`
	TrustEmpty bool      `help:"Take an empty record as the truth, though the ledger moved."`
	JSON       bool      `xor:"format" help:"Print JSON."`
	CSV        bool      `xor:"format" help:"Print the findings as CSV."`
}

func (in *invocation) withReconciler(source string, use func(*system, *reconcile.Reconciler) error) error {
	return in.withSystem(func(s *system) error {
		reconciler, configured := s.reconcilers[source]
		if !configured {
			return phrase.New("%q is not one of the gateways and banks that have a reconcile section: %q", source, sortedKeys(s.reconcilers))
		}
		return use(s, reconciler)
	})
}

func (c reconcileCommand) Run(in *invocation) error {
	return in.withReconciler(c.Source, func(s *system, reconciler *reconcile.Reconciler) error {
		keys := []string{keyOf(c.Source, "reconcile/heartbeat_url")}
		if reconciler.From == recon.FromAPI {
			keys = append(keys, s.config.callingKeys(c.Source)...)
		}
		if err := s.need(keys...); err != nil {
			return err
		}
		last := cmp.Or(c.Date, c.To, reconciler.Day(s.store.DB.Now()).Add(-1))
		reports, err := reconciler.RunDays(in.ctx, cmp.Or(c.From, last), last, c.TrustEmpty)
		if err != nil {
			return err
		}
		if err := c.print(in, s, reconciler, reports); err != nil {
			return err
		}
		if c.XLSX != "" {
			if err := c.save(func(w io.Writer) error { return reconciler.WriteXLSX(in.ctx, w, s.voice, reports...) }); err != nil {
				return err
			}
		}
		return verdict(in.voice, reports)
	})
}

// verdict gives the exit status of the worst day: incomplete, then differences.
func verdict(v voice, reports []recon.Report) error {
	var incomplete []error
	differs := false
	for _, report := range reports {
		differs = differs || report.Result == recon.Differences
		if report.Result == recon.Incomplete {
			shortfall, _ := v.Shortfall(report)
			if report.Shortfall == recon.FetchFailed || report.Shortfall == recon.SelfCheck {
				shortfall += v.rawText(report.Cause)
			}
			incomplete = append(incomplete, phrase.New("%s is incomplete: %s", report.Day, shortfall))
		}
	}
	return cmp.Or(errors.Join(incomplete...), foundIf(differs))
}

func (c reconcileCommand) print(in *invocation, s *system, reconciler *reconcile.Reconciler, reports []recon.Report) error {
	if c.CSV {
		return reconciler.WriteCSV(in.ctx, in.stdout, reports...)
	}
	printDay, before, between, after := s.printReport, "", "\n", ""
	if c.JSON {
		printDay = s.printReportJSON
	}
	if c.JSON && c.From+c.To != "" {
		before, between, after = `{"days":[`+"\n", ",", "]}\n"
	}
	for _, report := range reports {
		fmt.Fprint(in.stdout, before)
		if err := printDay(in, report); err != nil {
			return err
		}
		before = between
	}
	_, err := fmt.Fprint(in.stdout, after)
	return err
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
		err := s.store.Recon.EachFinding(in.ctx, report, []recon.Class{list.class}, 0, func(finding recon.Finding) error {
			line, err := json.Marshal(finding)
			if err != nil {
				return err
			}
			fmt.Fprintf(out, "%s%s", separator, line)
			separator = ",\n"
			return nil
		})
		if err != nil {
			// The JSON stays unfinished, so that no program takes a part of the list for all of it.
			return err
		}
		fmt.Fprint(out, "]")
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}

func (s *system) printReport(in *invocation, report recon.Report) error {
	findings, err := s.store.Recon.Findings(in.ctx, report, findingsPrinted, recon.Difference, recon.Awaited)
	if err != nil {
		return err
	}
	listed, err := s.store.Recon.Listed(in.ctx, report)
	if err != nil {
		return err
	}
	out := in.columns()
	out.row(out.Headline(report))
	for _, sum := range out.Sums(report, listed) {
		out.row()
		out.header(out.T("\tROWS\tAMOUNT"))
		for _, part := range sum.Parts {
			out.row(part.Name, part.Rows(), out.Money(adapters.Money{Amount: part.Amount, Currency: sum.Currency}))
		}
	}
	if len(findings) > 0 {
		out.row()
		out.header(out.T("KIND\tREFERENCE\tOUTSIDE IS HIGHER BY\tTIME\tREVIEW"))
	}
	for _, f := range findings {
		kind, review := out.term(f.Kind), ""
		if f.NoCase && f.Kind == books.UnrecordedReversal {
			kind = out.KindTerm(f)
		}
		if f.Class == recon.Awaited {
			kind = out.term(f.Class)
		}
		if f.ReviewID != 0 {
			review = fmt.Sprint(f.ReviewID)
		}
		out.row(kind, f.Reference, out.Signed(f.Gap()), out.Time(report.Source, f.At()), review)
	}
	if more := report.DifferenceCount + report.AwaitedCount - len(findings); more > 0 {
		out.linef("and %d more, which --csv and --json list", more)
	}
	for i, note := range out.Notes(report) {
		if i == 0 {
			out.row()
		}
		out.row(note)
	}
	return out.Flush()
}
