package console

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/words"
)

const (
	findingsShown = 100
	uploadsShown  = 20
)

type runPage struct {
	// Report has only its source, its day and the present basis if the day has had no run.
	recon.Report
	Ran, TakesFiles bool
	// CanRun says that the day has ended and is compared, and Waiting that a worker is yet to run or match it.
	CanRun, Waiting               bool
	Cause, Advice                 string
	Sums                          []words.Sum
	Differences, Awaited, Ignored findingList
	Decided                       []recon.ClosedDifference
	MoreDecided                   bool
	Earlier                       []recon.EarlierReport
	Uploads                       []recon.Upload
	Form                          uploadForm
}

// findingList is the largest of a number of findings.
type findingList struct {
	Rows  []recon.Finding
	Count int
}

// OtherDay is the day of a finding that this day only lists, or nothing.
func (p runPage) OtherDay(f recon.Finding) books.Day {
	period := p.Basis.Period(p.Day)
	if period.Contains(books.TimeOrZero(f.OutsideAt)) || period.Contains(books.TimeOrZero(f.LedgerAt)) {
		return ""
	}
	return p.Basis.Day(f.At())
}

// ListsOtherDays reports whether any row that is shown is of another day.
func (p runPage) ListsOtherDays() bool {
	return slices.ContainsFunc(slices.Concat(p.Differences.Rows, p.Awaited.Rows), func(f recon.Finding) bool { return p.OtherDay(f) != "" })
}

// Download is the address of the report in a format.
func (p runPage) Download(format string) string {
	path := pathOf("runs", p.Source, p.Day, format)
	if p.Revision > 0 {
		path += fmt.Sprint("?revision=", p.Revision)
	}
	return path
}

// report is the report that the address names, or a blank one for a day that has had no run.
func (c *console) report(v *visit) (report recon.Report, ran bool, err error) {
	name := v.r.PathValue("source")
	day, err := books.ParseDay(v.r.PathValue("day"))
	if err != nil {
		return report, false, books.ErrNotFound
	}
	revision, _ := strconv.Atoi(v.query("revision"))
	report, err = c.Store.Recon.Revision(v.r.Context(), name, day, revision)
	if source, configured := c.Sources[name]; configured && revision == 0 && errors.Is(err, books.ErrNotFound) {
		return recon.Report{Source: name, Day: day, Basis: source.Basis}, false, nil
	}
	return report, true, err
}

func (c *console) run(v *visit) error {
	choices, err := c.Store.Recon.UploadChoices(v.r.Context(), books.Printable(v.r.PathValue("source")))
	if err != nil {
		return err
	}
	return c.showRun(v, uploadForm{fileForm: fileForm{UploadChoices: choices}})
}

func (c *console) showRun(v *visit, form uploadForm) error {
	report, ran, err := c.report(v)
	if err != nil {
		return err
	}
	ctx, page := v.r.Context(), runPage{Report: report, Ran: ran, Form: form}
	if source, configured := c.Sources[report.Source]; configured && report.Revision == 0 {
		page.TakesFiles, page.CanRun = source.Basis.From == recon.FromFile, source.Basis.CanRun(report.Day, v.Now)
	}
	if page.Waiting, err = c.Store.Recon.IsWaiting(ctx, report.Source, report.Day); err != nil {
		return err
	}
	if report.Result == recon.Incomplete {
		page.Cause, page.Advice = v.Shortfall(report)
		page.Advice = cmp.Or(v.AdviceOnPage(report, page.Waiting), page.Advice)
	}
	if err := c.addLists(v, &page); err != nil {
		return err
	}
	if page.Earlier, err = c.Store.Recon.EarlierReports(ctx, report.Source, report.Day); err != nil {
		return err
	}
	if page.Uploads, err = c.Store.Recon.Uploads(ctx, report.Source, report.Basis.Period(report.Day), uploadsShown); err != nil {
		return err
	}
	return v.show("run.html", report.Source+", "+string(report.Day), page)
}

func (c *console) addLists(v *visit, page *runPage) error {
	ctx := v.r.Context()
	listed, err := c.Store.Recon.Listed(ctx, page.Report)
	if err != nil {
		return err
	}
	page.Sums = v.Sums(page.Report, listed)
	for list, classes := range map[*findingList][]recon.Class{
		&page.Differences: {recon.Difference}, &page.Awaited: {recon.Awaited, recon.Cleared, recon.Raised}, &page.Ignored: {recon.Ignored},
	} {
		list.Count = recon.CountListed(listed, classes...)
		if list.Rows, err = c.Store.Recon.Findings(ctx, page.Report, findingsShown, classes...); err != nil {
			return err
		}
	}
	if page.Decided, err = c.Store.Recon.Decided(ctx, page.Report, findingsShown+1); err != nil {
		return err
	}
	page.Decided, page.MoreDecided = page.Decided[:min(len(page.Decided), findingsShown)], len(page.Decided) > findingsShown
	return nil
}

func (c *console) runAgain(v *visit) error {
	report, _, err := c.report(v)
	if err != nil {
		return err
	}
	if err := c.Store.Recon.RunAgain(v.r.Context(), report.Source, report.Day, v.User.Name); err != nil {
		return v.refuse(err, c.run)
	}
	return c.done(v, words.RunPath(report.Source, report.Day), v.T("The day will be run shortly."))
}

func (c *console) confirmEmpty(v *visit) error {
	report, _, err := c.report(v)
	if err != nil {
		return err
	}
	err = c.Store.Recon.ConfirmEmpty(v.r.Context(), report.Source, report.Day, v.Typed("reason"), v.User.Name)
	if conflict, _ := errors.AsType[books.ConflictError](err); err != nil && !conflict.Repeat {
		return v.refuse(err, c.run)
	}
	return c.done(v, words.RunPath(report.Source, report.Day), v.T("The day is confirmed as empty."))
}

func (c *console) downloadCSV(v *visit) error {
	return c.download(v, "csv", "text/csv; charset=utf-8", func(source Source, report recon.Report) error {
		return source.WriteCSV(v.r.Context(), v.w, report)
	})
}

func (c *console) downloadXLSX(v *visit) error {
	return c.download(v, "xlsx", xlsxType, func(source Source, report recon.Report) error {
		return source.WriteXLSX(v.r.Context(), v.w, v.Voice, report)
	})
}

func (c *console) download(v *visit, extension, contentType string, write func(Source, recon.Report) error) error {
	report, ran, err := c.report(v)
	if err != nil {
		return err
	}
	// A file with no rows would read as a day with no differences.
	source, configured := c.Sources[report.Source]
	if !configured || !ran || report.Result == recon.Incomplete {
		return books.ErrNotFound
	}
	return c.sendFile(v, report.Source+"-"+string(report.Day)+"."+extension, contentType, func() error { return write(source, report) })
}
