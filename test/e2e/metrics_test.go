package e2e_test

import (
	"context"
	"io"
	"io/fs"
	"math"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/cmd/cli"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/clock"
	"github.com/tieout/tieout/internal/local"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/world"
	"github.com/tieout/tieout/test/rig"
)

// scrape returns each series, written as in the exposition, with its value. It sends no token.
func scrape(r *rig.Rig, url string) map[string]float64 {
	r.T.Helper()
	response, err := world.Client{URL: url}.Do(r.T.Context(), http.MethodGet, "/metrics", "")
	require.NoError(r.T, err)
	require.Equal(r.T, http.StatusOK, response.Status)
	series := map[string]float64{}
	for line := range strings.Lines(string(response.Body)) {
		if at := strings.LastIndex(line, " "); strings.HasPrefix(line, "tieout_") {
			series[line[:at]], err = strconv.ParseFloat(strings.TrimSpace(line[at:]), 64)
			require.NoError(r.T, err)
		}
	}
	return series
}

func readRepository(t *testing.T, name string) string {
	t.Helper()
	text, err := fs.ReadFile(repository, name)
	require.NoError(t, err)
	return string(text)
}

func TestMetricsShowWhatWaitsAndForHowLong(t *testing.T) {
	r := newRig(t, collecting, `gateways: {toss: {reconcile: {}}, portone: {reconcile: {}}}`)
	r.Process("server")
	stop := r.Process("worker")
	handedOver(r, order)
	oneAdvance(r)
	failWithdrawals(r, sim.Drop)
	collect(r)
	r.UntilIdle()
	stop()
	reconcile(r, "portone", "2026-03-02", recon.Tied)
	r.Put(paymentPath("portone", "order-waiting"), facts())
	r.Put(paymentPath("portone", "order-paid"), facts(`"status":"failed"`))
	r.Must("pause", "main")
	r.Advance(time.Hour)
	reconcile(r, "portone", "2026-03-01", recon.Tied)

	series := scrape(r, r.API.URL)
	for name, want := range map[string]float64{
		`tieout_unknown_payments{source="toss"}`: 1, `tieout_open_reviews{source="toss"}`: 1, `tieout_dead_letters{source="toss"}`: 1,
		`tieout_queue_due{source="portone"}`: 1, `tieout_queue_lag_seconds{source="toss"}`: 0, `tieout_unsettled_withdrawals{source="main"}`: 1,
		`tieout_outbox_backlog{source="events"}`: 1, `tieout_bank_paused{source="main"}`: 1, `tieout_outage{source="toss"}`: 0,
		`tieout_last_good_run_age_seconds{source="toss"}`: math.Inf(1),
	} {
		assert.Contains(t, series, name)
		assert.Equal(t, want, series[name], name)
	}
	for _, name := range []string{
		`tieout_oldest_unknown_payment_age_seconds{source="toss"}`, `tieout_oldest_open_review_age_seconds{source="toss"}`,
		`tieout_queue_lag_seconds{source="portone"}`, `tieout_oldest_outbox_message_age_seconds{source="alerts"}`,
		`tieout_last_good_run_age_seconds{source="portone"}`, `tieout_oldest_unsettled_withdrawal_age_seconds{source="main"}`,
	} {
		assert.InDelta(t, 3600, series[name], 300, name)
	}
}

func TestWorkerCountsItsOwnCallsAndFaults(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Process("server")
	address, err := local.FreeAddress()
	require.NoError(t, err)
	ctx, stop := context.WithCancel(clock.With(t.Context(), r.Now))
	status := make(chan int)
	go func() {
		status <- cli.Run(ctx, []string{"worker", "--config", r.ConfigPath, "--metrics-listen", address}, nil, io.Discard, io.Discard)
	}()
	defer func() {
		stop()
		assert.Zero(t, <-status)
	}()
	r.Until("the worker serves metrics", func() bool { return local.Listening(address)(ctx) == nil })

	importUnknown(r, "toss", 6, sim.Paid)
	r.UntilCount(6, "payments WHERE status = 'approved'")
	series := scrape(r, "http://"+address)
	assert.EqualValues(t, 6, series[`tieout_provider_calls_total{result="answered",source="toss"}`])
	assert.EqualValues(t, len(r.Gateways["toss"].Calls()), series[`tieout_provider_request_duration_seconds_count{source="toss"}`])

	r.Gateways["toss"].SetFault(sim.ServerError)
	timeOutPaid(r, "toss", "checkout", 100, 6)
	r.UntilAlert("toss: not answering")
	series = scrape(r, "http://"+address)
	assert.GreaterOrEqual(t, series[`tieout_provider_calls_total{result="unavailable",source="toss"}`], 5.0)
	assert.GreaterOrEqual(t, series[`tieout_provider_requests_total{source="toss",status="5xx"}`], 5.0)

	series = scrape(r, r.API.URL)
	assert.EqualValues(t, 1, series[`tieout_outage{source="toss"}`])
	assert.Zero(t, series[`tieout_provider_calls_total{result="answered",source="toss"}`], "the server has called nobody")
}

func TestScrapeFailsWhilePostgresIsAway(t *testing.T) {
	r := newRig(t)
	postgres, err := local.StartPostgres(t.Context(), t.TempDir(), "fsync=off")
	require.NoError(t, err)
	defer postgres.Close()
	r.Configure("database_url: " + postgres.URL("postgres"))
	r.Must("migrate")
	r.Process("server")
	scrape(r, r.API.URL)

	postgres.Close()
	status, body := r.Send(http.MethodGet, "/metrics", "")
	assert.Equal(t, http.StatusServiceUnavailable, status)
	assert.NotContains(t, body, "tieout_")
}

func TestRulesAndManualNameOnlyMetricsThatAreExportedAndTheRunbookHasEveryRule(t *testing.T) {
	r := newRig(t, collecting, `gateways: {toss: {reconcile: {}}}`)
	r.Process("server")
	// Requests are counted from the first one on.
	r.Send(http.MethodGet, "/v1/reviews", "")
	exported := map[string]bool{}
	for series := range scrape(r, r.API.URL) {
		name, _, _ := strings.Cut(series, "{")
		exported[name], exported[strings.TrimSuffix(name, "_bucket")] = true, true
	}
	rules := readRepository(t, "deploy/prometheus/rules.yaml")
	named := regexp.MustCompile(`\btieout_[a-z_]+`).FindAllString(rules+readRepository(t, "docs/deployment.md"), -1)
	require.NotEmpty(t, named)
	for _, name := range named {
		isTable := name == "tieout_db_version"
		assert.True(t, exported[name] || isTable, "%s is not exported", name)
	}
	runbook := readRepository(t, "docs/runbook.md")
	for _, rule := range regexp.MustCompile(`alert: (\w+)`).FindAllStringSubmatch(rules, -1) {
		assert.True(t, strings.Contains(runbook, "`"+rule[1]+"`"), "the runbook lacks %s", rule[1])
	}
}
