package recon

import (
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

const largestShown = 5

func addTotals(tx *store.Tx, report *recon.Report) error {
	tallies, err := store.All[struct {
		recon.SetAside
		Class recon.Class
	}](tx, `SELECT * FROM tallies ORDER BY currency, rule`)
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

func addLargest(tx *store.Tx, _ comparison, report *recon.Report) error {
	largest, err := store.All[recon.Finding](tx, `SELECT *, `+reviewOfFinding("f")+` AS review_id
		FROM (SELECT * FROM found WHERE listed AND class = 'difference' ORDER BY `+largestFirst+` LIMIT ?) f`, largestShown)
	if err != nil {
		return err
	}
	report.Precedents = map[books.ReviewKind]books.Decision{}
	for _, finding := range largest {
		report.Largest = append(report.Largest, finding.Shown())
		review := finding.Review(report.Source, nil)
		if err := tx.AddDecisions(&review); err != nil {
			return err
		}
		if len(review.Precedents) > 0 {
			report.Precedents[finding.Kind] = review.Precedents[0]
		}
	}
	return err
}

func addDrift(tx *store.Tx, c comparison, report *recon.Report) error {
	spread, err := store.One[recon.Spread](tx, `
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
		telling, err = store.One[bool](tx, `SELECT count(*) FILTER (WHERE status = ?) <= ? AND count(*) > ? FROM records
			WHERE source = ? AND occurred_at >= ? AND occurred_at < ?`, spread.Status, spread.Count, spread.Count, c.Source, c.From, c.Until)
		if !telling {
			spread.Status = ""
		}
	}
	report.Drift = spread.Drift(c.source.Basis)
	return err
}

func addLimits(tx *store.Tx, c comparison, report *recon.Report) error {
	byTotal, err := store.One[bool](tx, `SELECT EXISTS (SELECT FROM found WHERE reference = ?)`, recon.TotalReference(c.Day))
	if byTotal && len(c.Totalled) > 0 || c.source.DailySum {
		report.Unproven = append(report.Unproven, recon.OnlyByTotal)
	}
	if c.OnlyReported {
		report.Unproven = append(report.Unproven, recon.OnlyReported)
	}
	return err
}

func addBasisChanges(tx *store.Tx, _ comparison, report *recon.Report) error {
	last, found, err := store.Optional(store.First[reportRow](tx.Table("reconciliations").
		Where("source = ? AND result <> 'incomplete'", report.Source).Order("finished_at DESC")))
	if found {
		report.BasisChanges, err = report.Basis.ChangesSince(last.Report.Basis)
	}
	return err
}
