package api

import (
	"context"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

const findingsListed = 1000

// Reconciliation is a day's latest run, with its largest findings.
type Reconciliation struct {
	recon.Report
	Differences []recon.Finding `json:"differences"`
	Awaited     []recon.Finding `json:"awaited"`
	// Decided are the day's differences whose reviews have closed, and Earlier the reports that this one has displaced.
	Decided []recon.ClosedDifference `json:"decided"`
	Earlier []recon.EarlierReport    `json:"earlier"`
}

func (s *server) reconciliationRoutes() {
	route(s, "GET /v1/reconciliations/{source}/{date}", "Read a day's reconciliation", viewers,
		func(ctx context.Context, in *struct {
			Source   string `path:"source"`
			Date     string `path:"date" format:"date"`
			Revision int    `query:"revision" minimum:"0" doc:"One of the day's earlier reports (default the latest)."`
		}) (*body[Reconciliation], error) {
			return ok(s.reconciliation(ctx, in.Source, books.Day(in.Date), in.Revision))
		})
}

func (s *server) reconciliation(ctx context.Context, source string, day books.Day, revision int) (run Reconciliation, err error) {
	if run.Report, err = s.Store.Recon.Revision(ctx, source, day, revision); err != nil {
		return run, err
	}
	if run.Differences, err = s.Store.Recon.Findings(ctx, run.Report, findingsListed, recon.Difference); err != nil {
		return run, err
	}
	if run.Awaited, err = s.Store.Recon.Findings(ctx, run.Report, findingsListed, recon.Awaited, recon.Cleared, recon.Raised); err != nil {
		return run, err
	}
	if run.Decided, err = s.Store.Recon.Decided(ctx, run.Report, findingsListed); err != nil {
		return run, err
	}
	run.Earlier, err = s.Store.Recon.EarlierReports(ctx, source, day)
	return run, err
}
