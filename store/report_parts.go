package store

import (
	"errors"
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

const largestShown = 5

func (t *tx) addTotals(report *recon.Report) error {
	tallies, err := all[struct {
		recon.SetAside
		Class recon.Class
	}](t, `SELECT * FROM tallies ORDER BY currency, rule`)
	report.Totals = []recon.Totals{}
	for _, tally := range tallies {
		if !slices.ContainsFunc(report.Totals, func(t recon.Totals) bool { return t.Currency == tally.Currency }) {
			report.Totals = append(report.Totals, recon.Totals{Currency: tally.Currency})
		}
		totals := &report.Totals[len(report.Totals)-1]
		part := map[recon.Class]*recon.Tally{
			"outside": &totals.Outside, "ledger": &totals.Ledger, recon.Difference: &totals.Differences,
			recon.Paired: &totals.OtherDays, recon.Awaited: &totals.Awaited, recon.Ignored: &totals.Ignored,
		}[tally.Class]
		*part = part.Add(tally.Tally)
		if tally.Class == recon.Ignored {
			report.SetAside = append(report.SetAside, tally.SetAside)
		}
	}
	return err
}

func (t *tx) addLargest(report *recon.Report) error {
	largest, err := all[recon.Finding](t, `SELECT *, `+reviewOfFinding("f")+` AS review_id
		FROM (SELECT * FROM found WHERE listed AND class = 'difference' ORDER BY `+largestFirst+` LIMIT ?) f`, largestShown)
	report.Precedents = map[books.ReviewKind]books.Decision{}
	for _, finding := range largest {
		report.Largest = append(report.Largest, finding.Shown())
		review := finding.Review(report.Source, nil)
		if err = errors.Join(err, t.addDecisions(&review)); len(review.Precedents) > 0 {
			report.Precedents[finding.Kind] = review.Precedents[0]
		}
	}
	return err
}

func (t *tx) addDrift(c comparison, report *recon.Report) error {
	spread, err := one[recon.Spread](t, `
		WITH odd AS (SELECT status, extract(epoch FROM at - CAST(@From AS timestamptz)) AS from_start,
				extract(epoch FROM CAST(@Until AS timestamptz) - at) AS from_end
			FROM (SELECT status, coalesce(outside_at, ledger_at) AS at FROM found WHERE listed AND class IN ('difference', 'awaited')) f
			WHERE at >= @From AND at < @Until)
		SELECT count(*), max(from_start) FILTER (WHERE from_start < from_end) AS from_start, max(from_end) FILTER (WHERE from_end <= from_start) AS from_end,
			CASE WHEN min(status) = max(status) AND min(status) <> '' THEN min(status) ELSE '' END AS status
		FROM odd`, c)
	if err == nil && spread.Status != "" {
		// A status says something only if it sets these rows apart from the day's others.
		var telling bool
		telling, err = one[bool](t, `SELECT count(*) FILTER (WHERE status = ?) <= ? AND count(*) > ? FROM records
			WHERE source = ? AND occurred_at >= ? AND occurred_at < ?`, spread.Status, spread.Count, spread.Count, c.Source, c.From, c.Until)
		if !telling {
			spread.Status = ""
		}
	}
	report.Drift = spread.Drift(c.basis)
	return err
}

func (t *tx) addLimits(c comparison, report *recon.Report) error {
	byTotal, err := one[bool](t, `SELECT EXISTS (SELECT FROM found WHERE reference = ?)`, recon.TotalReference(c.Day))
	if byTotal && len(c.Totalled) > 0 || c.basis.DailySum {
		report.Unproven = append(report.Unproven, recon.OnlyByTotal)
	}
	if c.OnlyReported {
		report.Unproven = append(report.Unproven, recon.OnlyReported)
	}
	return err
}

func (t *tx) addBasisChanges(report *recon.Report) error {
	last, found, err := maybe[storedReport](t, `SELECT report FROM reconciliations WHERE source = ? AND result <> 'incomplete'
		ORDER BY finished_at DESC LIMIT 1`, report.Source)
	if found {
		report.BasisChanges, err = report.Basis.ChangesSince(last.Report.Basis)
	}
	return err
}
