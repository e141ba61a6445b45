package console

import (
	"errors"
	"mime"
	"net/http"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

const findingsShown = 100

type runPage struct {
	// Report has only its source, its day and the present basis if the day has had no run.
	recon.Report
	Ran, TakesFiles      bool
	Cause, Advice        string
	Differences, Awaited []recon.Finding
}

// report is the run that the path names, or a blank one for a day that has had none.
func (c *console) report(v *visit) (report recon.Report, ran bool, err error) {
	name := v.r.PathValue("source")
	day, err := books.ParseDay(v.r.PathValue("day"))
	if err != nil {
		return report, false, books.ErrNotFound
	}
	report, err = c.Store.Recon.Report(v.r.Context(), name, day)
	if source, configured := c.Sources[name]; configured && errors.Is(err, books.ErrNotFound) {
		return recon.Report{Source: name, Day: day, Basis: source.Basis}, false, nil
	}
	return report, true, err
}

func (c *console) run(v *visit) error {
	report, ran, err := c.report(v)
	if err != nil {
		return err
	}
	page := runPage{Report: report, Ran: ran, TakesFiles: c.Sources[report.Source].Basis.From == recon.FromFile}
	if report.Result == recon.Incomplete {
		page.Cause, page.Advice = v.Shortfall(report)
	}
	if page.Differences, err = c.Store.Recon.Findings(v.r.Context(), report, findingsShown, recon.Difference); err != nil {
		return err
	}
	if page.Awaited, err = c.Store.Recon.Findings(v.r.Context(), report, findingsShown, recon.Awaited, recon.Cleared, recon.Raised); err != nil {
		return err
	}
	return v.show("run.html", report.Source+", "+string(report.Day), page)
}

func (c *console) download(v *visit) error {
	report, ran, err := c.report(v)
	if err != nil {
		return err
	}
	// A file with no rows would read as a day with no differences.
	source, configured := c.Sources[report.Source]
	if !configured || !ran || report.Result == recon.Incomplete {
		return books.ErrNotFound
	}
	name := report.Source + "-" + string(report.Day) + ".csv"
	v.w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	v.w.Header().Set("Cache-Control", "no-store")
	if err := source.WriteCSV(v.r.Context(), v.w, report); err != nil {
		c.Log.Error("download failed", "path", v.r.URL.Path, "error", err)
		// Breaking the connection keeps half a file from passing for a whole one.
		panic(http.ErrAbortHandler)
	}
	return nil
}
