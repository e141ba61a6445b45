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
}

func (s *server) reconciliationRoutes() {
	route(s, "GET /v1/reconciliations/{source}/{date}", "Read a day's reconciliation", viewers,
		func(ctx context.Context, in *struct {
			Source string `path:"source"`
			Date   string `path:"date" format:"date"`
		}) (*body[Reconciliation], error) {
			report, err := s.Store.Recon.Report(ctx, in.Source, books.Day(in.Date))
			run := Reconciliation{Report: report}
			if err == nil {
				run.Differences, err = s.Store.Recon.Findings(ctx, report, findingsListed, recon.Difference)
			}
			if err == nil {
				run.Awaited, err = s.Store.Recon.Findings(ctx, report, findingsListed, recon.Awaited, recon.Cleared, recon.Raised)
			}
			return ok(run, err)
		})
}
