package api

import (
	"context"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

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
			RunPath
			Revision int `query:"revision" minimum:"0" doc:"One of the day's earlier reports (default the latest)."`
		}) (*body[Reconciliation], error) {
			return ok(s.reconciliation(ctx, in.Source, books.Day(in.Date), in.Revision))
		})

	route(s, "POST /v1/reconciliations/{source}/{date}", "Have a worker run a day, with a new fetch if its source has an API", operators,
		s.startRun, strictQuery, func(operation *huma.Operation) { operation.DefaultStatus = http.StatusAccepted })
}

// RunPath names a day of a gateway or bank.
type RunPath struct {
	Source string `path:"source"`
	Date   string `path:"date" format:"date"`
}

// StartedRun is a run that waits for a worker.
type StartedRun struct {
	Source      string    `json:"source"`
	Date        books.Day `json:"date" format:"date"`
	RequestedAt time.Time `json:"requested_at" doc:"The run has ended once the day's report has a finished_at after this."`
}

func (s *server) startRun(ctx context.Context, in *RunPath) (*body[StartedRun], error) {
	if _, err := s.importerOf(in.Source); err != nil {
		return nil, err
	}
	day, err := books.ParseDay(in.Date)
	if err != nil {
		return nil, books.Invalid("date", "%v", err)
	}
	started := StartedRun{Source: in.Source, Date: day, RequestedAt: s.Store.DB.Now()}
	return ok(started, s.Store.Recon.RunAgain(ctx, in.Source, day, caller(ctx)))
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
