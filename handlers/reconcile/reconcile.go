package reconcile

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store/queue"
	reconstore "github.com/tieout/tieout/store/recon"
)

// A fetch reaches this far past each edge of the day, so that a row across midnight finds its partner at once.
const fetchMargin = 15 * time.Minute

// A mistyped year in a file or a command must not start a run for every day since.
const mostDays = 400

// Reconciler reconciles one source.
type Reconciler struct {
	Config
	source recon.Source
	// adapter may be an [adapters.Recorder] and an [adapters.AccountHolder].
	adapter   any
	store     *reconstore.Store
	queue     *queue.Store
	log       *slog.Logger
	heartbeat *http.Client
	// BeforeRun book what other jobs know of a day's record, such as the payouts among a bank's credits.
	BeforeRun []func(context.Context, books.Day) error
}

// New returns the source's reconciler.
func New(db *reconstore.Store, rows *queue.Store, log *slog.Logger, source recon.Source, adapter any, config Config) (*Reconciler, error) {
	if _, lists := adapter.(adapters.Recorder); config.From == recon.FromAPI && !lists {
		return nil, errors.New("from: its adapter lists no records, so it must be file")
	}
	heartbeat := adapters.NewClient(10 * time.Second)
	return &Reconciler{Config: config, source: source, adapter: adapter, store: db, queue: rows, log: log, heartbeat: heartbeat}, nil
}

// Run reconciles one day. trustEmpty is a person's word that an empty record is the truth.
func (r *Reconciler) Run(ctx context.Context, day books.Day, trustEmpty bool) (recon.Report, error) {
	report := r.blank(day)
	if day < r.Since {
		return report, books.Invalid("date", "%s is before since (%s), so it is not compared", day, r.Since)
	}
	if end := r.Period(day).Until; r.store.Now().Before(end) {
		return report.Shortened(recon.DayNotOver, books.Cause(end.Format(time.RFC3339))), nil
	}
	days, err := r.fetchWithAwaited(ctx, day, trustEmpty)
	if errors.Is(err, reconstore.ErrEmptied) {
		return r.store.RecordIncomplete(ctx, report.Shortened(recon.FetchFailed, books.RecordEmptied.With(err.Error())))
	}
	if err != nil {
		return r.store.RecordIncomplete(ctx, report.Shortened(recon.FetchFailed, books.CauseOf(err)))
	}
	for _, prepare := range r.BeforeRun {
		if err := prepare(ctx, day); err != nil {
			r.log.Warn("payouts may be listed as differences", "source", r.source.Name, "day", day, "error", err)
		}
	}
	report, err = r.store.Reconcile(ctx, r.source.Name, day, trustEmpty)
	if err != nil || report.Result == recon.Incomplete {
		return report, err
	}
	r.beat(ctx)
	// The earlier days may have gained more than the rows that they awaited.
	for i := 1; i < len(days) && err == nil; i++ {
		_, err = r.store.Reconcile(ctx, r.source.Name, days[i], false)
	}
	return report, err
}

// RunDays reconciles each day from first to last. It returns the reports as they stand at the end, since a later day's
// run can change an earlier day.
func (r *Reconciler) RunDays(ctx context.Context, first, last books.Day, trustEmpty bool) ([]recon.Report, error) {
	if last < first {
		return nil, books.Invalid("from", "%s is after the last day, %s", first, last)
	}
	if last >= first.Add(mostDays) {
		return nil, books.Invalid("to", "%s is not within the %d days from %s", last, mostDays, first)
	}
	var reports []recon.Report
	for day := first; day <= last; day = day.Add(1) {
		report, err := r.Run(ctx, day, trustEmpty)
		if err != nil {
			return nil, err
		}
		reports = append(reports, report)
	}
	for i, report := range reports[:len(reports)-1] {
		if report.Result == recon.Incomplete {
			continue
		}
		latest, err := r.store.Report(ctx, r.source.Name, report.Day)
		if err != nil {
			return nil, err
		}
		reports[i] = latest
	}
	return reports, nil
}

func (r *Reconciler) blank(day books.Day) recon.Report {
	return recon.Report{Source: r.source.Name, Day: day, Basis: r.Basis}
}

// fetchWithAwaited fetches the day, and again the earlier days that have awaited rows, since a provider may list a
// row late under its own date. It returns the days that it fetched.
func (r *Reconciler) fetchWithAwaited(ctx context.Context, day books.Day, trustEmpty bool) ([]books.Day, error) {
	if r.From != recon.FromAPI {
		return nil, nil
	}
	awaited, err := r.store.AwaitedTimes(ctx, r.source.Name)
	days := []books.Day{day}
	for _, moment := range awaited {
		if earlier := r.Day(moment); earlier < day && earlier >= r.Since && !slices.Contains(days, earlier) {
			days = append(days, earlier)
		}
	}
	for i := 0; i < len(days) && err == nil; i++ {
		err = r.fetch(ctx, days[i], trustEmpty && i == 0)
	}
	return days, err
}

func (r *Reconciler) fetch(ctx context.Context, day books.Day, trustEmpty bool) error {
	spool, err := reconstore.NewSpool()
	if err != nil {
		return err
	}
	defer spool.Close()

	covered := r.Period(day)
	asked := adapters.Period{From: covered.From.Add(-fetchMargin), Until: books.Earliest(covered.Until.Add(fetchMargin), r.store.Now().Truncate(time.Second))}
	var chain recon.BalanceChain
	keep := func(line adapters.Record) error {
		record, err := r.source.Keep(line)
		if err != nil {
			return err
		}
		if err := chain.Add(line); err != nil {
			return err
		}
		return spool.Add(0, record)
	}
	empty := true
	for line, err := range r.adapter.(adapters.Recorder).Records(ctx, asked) {
		empty = false
		if err == nil {
			err = keep(line)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", day, err)
		}
	}
	_, err = r.store.StoreRecords(ctx, reconstore.RecordBatch{
		Source: r.source.Name, Origin: recon.FromAPI, Parts: []int64{0}, Covers: []adapters.Period{covered}, Replaces: []adapters.Period{asked},
		Distrusted: empty && !trustEmpty,
	}, spool)
	return err
}

// beat tells an outside monitor that all is well. If that fails, the monitor says so.
func (r *Reconciler) beat(ctx context.Context) {
	if r.HeartbeatURL == "" {
		return
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, string(r.HeartbeatURL), nil)
	var response adapters.Response
	if err == nil {
		response, err = adapters.Do(r.heartbeat, request)
	}
	if err != nil || response.Status/100 != 2 {
		r.log.Warn("the heartbeat was not taken", "source", r.source.Name, "status", response.Status, "error", err)
	}
}
