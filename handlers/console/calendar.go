package console

import (
	"maps"
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

const daysOnRuns = 28

// A day without a run is missing, unless no run is owed for it, as for a day from before the installation.
const (
	missing recon.RunResult = "missing"
	notDue  recon.RunResult = "not_due"
)

// Each result has a mark of its own, for readers who cannot tell the colours apart.
var marks = map[recon.RunResult]string{recon.Tied: "✓", recon.Differences: "≠", recon.Incomplete: "!", missing: "?", notDue: "·"}

type calendar struct {
	First, Last books.Day
	Sources     []calendarRow
	// Untied counts the days that are over and have not tied.
	Untied int
}

type calendarRow struct {
	Source string
	Days   []calendarDay
}

type calendarDay struct {
	Day    books.Day
	Result recon.RunResult
}

// Mark is the sign of the day's result.
func (d calendarDay) Mark() string { return marks[d.Result] }

// Date is the day of the month.
func (d calendarDay) Date() string { return string(d.Day[len("2006-01-"):]) }

// Legend has a day of each result.
func (calendar) Legend() []calendarDay {
	return []calendarDay{{Result: recon.Tied}, {Result: recon.Differences}, {Result: recon.Incomplete}, {Result: missing}, {Result: notDue}}
}

func (c *console) calendar(v *visit, last books.Day, days int) (calendar, error) {
	shown := calendar{First: last.Add(1 - days), Last: last}
	installed, err := c.Store.Views.InstalledAt(v.r.Context(), v.Zone)
	if err != nil {
		return shown, err
	}
	for _, source := range slices.Sorted(maps.Keys(c.Sources)) {
		runs, err := c.Store.Recon.DayResults(v.r.Context(), source, shown.First, last)
		if err != nil {
			return shown, err
		}
		results := map[books.Day]recon.RunResult{}
		for _, run := range runs {
			results[run.Day] = run.Result
		}
		row, basis := calendarRow{Source: source}, c.Sources[source].Basis
		for n := range days {
			day := shown.First.Add(n)
			result, ran := results[day]
			switch {
			case ran:
			case day < max(basis.Since, basis.Day(installed)) || day >= basis.Day(v.Now):
				result = notDue
			default:
				result = missing
			}
			if result != recon.Tied && result != notDue {
				shown.Untied++
			}
			row.Days = append(row.Days, calendarDay{Day: day, Result: result})
		}
		shown.Sources = append(shown.Sources, row)
	}
	return shown, nil
}

func (c *console) runs(v *visit) error {
	today := books.DayOf(v.In("", v.Now))
	last, err := books.ParseDay(v.query("until"))
	if err != nil || last > today {
		last = today
	}
	page := struct {
		Calendar       calendar
		Earlier, Later books.Day
	}{Earlier: last.Add(-daysOnRuns)}
	if last < today {
		page.Later = last.Add(daysOnRuns)
	}
	if page.Calendar, err = c.calendar(v, last, daysOnRuns); err != nil {
		return err
	}
	return v.show("runs.html", v.T("Reconciliation"), page)
}
