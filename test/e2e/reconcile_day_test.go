package e2e_test

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/test/rig"
)

// These tests are about what a day's stored report and its page say.

const atNoon = ",2026-03-02 12:00:00"

// stored reads a day's report without running the day.
func stored(r *rig.Rig, source, day string) run {
	r.T.Helper()
	return rig.Get[run](r, "/v1/reconciliations/"+source+"/"+day)
}

// plainText is a page without its markup.
func plainText(page string) string {
	return strings.Join(strings.Fields(html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(page, " "))), " ")
}

func TestDayTiesByItselfOnceAllIsDecidedAndKeepsItsEarlierReports(t *testing.T) {
	r := newRig(t, tossFromFile).Start()
	operator, path := signedIn(r, "on-call", books.Operator), "/runs/toss/"+yesterday
	book(r, "absent,500"+atNoon, "other,300"+atNoon, "twice,400,2026-03-02 11:00:00")
	record(r, "toss", yesterday, yesterday, "lost,700"+atNoon, "other,350"+atNoon, "twice,400,2026-03-02 11:00:00", "twice,400"+atNoon)
	r.UntilIdle()
	assert.Contains(t, plainText(operator.read(path)), "+ differences 4 650 KRW", "as many as are listed")
	assert.Contains(t, plainText(operator.read(path)), "400 KRW booked first, 2026-03-02 11:00:00")
	assert.Contains(t, operator.read(reviewPath(reviewOf(r, "twice"))), "Ours: booked, 400 KRW")

	var links []string
	for reference, action := range map[string]books.Action{
		"lost": books.BookOutside, "other": books.Accept, "twice": books.BookOutside, "absent": books.ReverseOurs,
	} {
		assert.Equal(t, recon.Differences, stored(r, "toss", yesterday).Result)
		review := reviewOf(r, reference)
		r.Decide(review, action)
		links = append(links, fmt.Sprintf(`href="%s">%s<`, reviewPath(review), reference))
	}
	r.UntilIdle()
	assert.Equal(t, recon.Tied, stored(r, "toss", yesterday).Result)
	for _, link := range links {
		assert.Contains(t, operator.read(path), link)
	}
	assert.Contains(t, plainText(operator.read(path)), "+ set aside 1 50 KRW = outside 4 1,850 KRW Accepted differences are set aside: 50 KRW")
	assert.Len(t, r.Slack.Texts(), 1, "a decision is no news")

	first := stored(r, "toss", yesterday+"?revision=1")
	assert.Equal(t, []string{"lost missing_in_ledger", "absent missing_outside", "twice duplicate", "other amount_mismatch"}, first.kinds())
	assert.Contains(t, plainText(operator.read(path+"?revision=1")), "+ differences 4 650 KRW")
	assert.Contains(t, operator.read(path+"/csv?revision=1"), "missing_outside,absent")
	assert.Equal(t, http.StatusNotFound, operator.get(path+"?revision=99").Status)

	book(r, "late,900"+atNoon)
	operator.submit(path+"/again", url.Values{})
	r.UntilIdle()
	assert.Equal(t, []string{"late missing_outside"}, stored(r, "toss", yesterday).kinds())
	assert.Equal(t, first.kinds(), stored(r, "toss", yesterday+"?revision=1").kinds())
	assert.Equal(t, http.StatusUnprocessableEntity, operator.post("/runs/toss/"+today+"/again", nil).Status, "it has not ended")
}

func TestRowThatNeverAppearsOrIsBookedLateChangesItsOwnDay(t *testing.T) {
	r := newRig(t, `gateways: {toss: {reconcile: {from: file, late_days: 1}}}`)
	r.Process("server")
	book(r, "fine,1,2026-02-27 12:00:00", "never,100,2026-02-27 12:00:00")
	record(r, "toss", "2026-02-25", "2026-02-27", "reported-late,5,2026-02-26 12:00:00", "fine,1,2026-02-27 12:00:00")
	results := func(status int, from, to string) (results []recon.RunResult) {
		for _, day := range rig.RunJSON[struct{ Days []run }](r, status, "reconcile", "toss", "--from", from, "--to", to).Days {
			results = append(results, day.Result)
		}
		return results
	}
	reconcile(r, "toss", "2026-02-25", recon.Tied)
	reconcile(r, "toss", "2026-02-26", recon.Differences)
	reconcile(r, "toss", "2026-02-27", recon.Tied)

	book(r, "reported-late,5,2026-02-26 12:00:00", "into-a-quiet-day,7,2026-02-25 12:00:00")
	record(r, "toss", "2026-02-28", "2026-02-28")
	assert.Equal(t, []string{"never missing_outside", "into-a-quiet-day missing_outside"}, reconcile(r, "toss", "2026-02-28", recon.Differences).kinds())
	assert.Equal(t, []string{"into-a-quiet-day missing_outside"}, stored(r, "toss", "2026-02-25").kinds())
	assert.Equal(t, recon.Tied, stored(r, "toss", "2026-02-26").Result)
	assert.Equal(t, []string{"never missing_outside"}, stored(r, "toss", "2026-02-27").kinds())
	assert.Equal(t, 4, r.Count("outbox WHERE channel = 'alerts'"), "one for each run")

	r.Process("worker")
	r.Decide(reviewOf(r, "never"), books.ReverseOurs)
	r.Decide(reviewOf(r, "into-a-quiet-day"), books.ReverseOurs)
	r.UntilIdle()
	assert.Zero(t, r.Count("reconciliations WHERE result <> 'tied'"))
	assert.Equal(t, []recon.RunResult{recon.Tied, recon.Tied}, results(0, "2026-02-27", "2026-02-28"))
	assert.Equal(t, []recon.RunResult{recon.Tied, recon.Incomplete}, results(2, "2026-02-28", "2026-03-01"))
	assert.Equal(t, 2, r.Run("reconcile", "toss", "--from", "2026-02-28", "--to", "2026-02-27").Status)
}

func TestPairRefusesATiedRowShowsTheRestAndCanBeUndone(t *testing.T) {
	r := newRig(t, tossFromFile).Start()
	operator := signedIn(r, "on-call", books.Operator)
	book(r, "tied,500"+atNoon, "ours,450"+atNoon)
	record(r, "toss", yesterday, yesterday, "tied,500"+atNoon, "theirs,500"+atNoon, "third,50"+atNoon)
	r.UntilIdle()
	line := reviewOf(r, "theirs")
	status, body := decideAs(r, r.API.Token, line, books.Pair, `"partner":"tied"`)
	require.Equal(t, http.StatusUnprocessableEntity, status)
	assert.Contains(t, body, "already tied")

	page := operator.submit(reviewPath(line), url.Values{"version": {"1"}, "action": {"pair"}, "partner": {"ours"}, "reason": {"same buyer"}})
	rest := reviewOf(r, "ours")
	assert.Equal(t, books.AmountMismatch, rest.Kind)
	assert.Contains(t, page, fmt.Sprintf(`href="%s">What is left, 50 KRW`, reviewPath(rest)))
	assert.Equal(t, http.StatusUnprocessableEntity, statusOf(decideAs(r, r.API.Token, reviewOf(r, "third"), books.Pair, `"partner":"ours"`)))
	r.UntilIdle()

	for range 2 {
		assert.Contains(t, operator.submit(reviewPath(line)+"/undo", url.Values{"reason": {"another buyer"}}), "Undone by on-call")
	}
	assert.Equal(t, []string{"theirs missing_in_ledger", "ours missing_outside", "third missing_in_ledger"}, stored(r, "toss", yesterday).kinds())
	assert.Len(t, r.Reviews(), 3)
	assert.Equal(t, 1, r.Count("audit_log WHERE action = 'review.undo'"))
	assert.Equal(t, 1, r.Run("review", "undo", fmt.Sprint(rest.ID), "--reason", "it was no pairing").Status)
}

func TestDecisionOnAHandedOverPaymentUpdatesTheDayThatListsIt(t *testing.T) {
	r := newRig(t, tossFromFile).Start()
	handedOver(r, order)
	r.Advance(day)
	record(r, "toss", today, today, order+",48000,2026-03-03 10:00:00")
	r.UntilIdle()
	require.Equal(t, recon.Differences, stored(r, "toss", today).Result)

	review := r.UntilReview(books.UnresolvedPayment)
	r.Decide(review, books.MarkSucceeded)
	r.UntilIdle()
	assert.Equal(t, recon.Tied, stored(r, "toss", today).Result)
	assert.Contains(t, signedIn(r, "watcher", books.Viewer).read("/runs/toss/"+today), fmt.Sprintf(`href="%s">%s<`, reviewPath(review), order))
}

func TestIgnoreRuleIsNamedOnWhatItClosesAndItsRemovalReopensThat(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate)
	r.Process("server")
	viewer := signedIn(r, "watcher", books.Viewer)
	record(r, "main", "2026-02-28", yesterday, "이체수수료,-500,2026-02-28 12:00:00")
	reconcile(r, "main", "2026-02-28", recon.Differences)
	fee := reviewOf(r, "이체수수료")
	assert.Contains(t, viewer.read(reviewPath(fee)), "a debit that is not booked")
	for _, path := range []string{reviewPath(fee), "/runs/main/2026-02-28", "/"} {
		assert.NotRegexp(t, "a cancel|cancelled|earlier_payment", viewer.read(path), path)
	}

	r.Configure(`banks: {main: {reconcile: {ignore: [{name: bank-fees, text: 수수료}]}}}`)
	reconcile(r, "main", "2026-03-01", recon.Tied)
	assert.Contains(t, viewer.read(reviewPath(fee)), "Closed by the ignore rule bank-fees")
	assert.Equal(t, recon.Tied, stored(r, "main", "2026-02-28").Result)

	r.Configure(`banks: {main: {reconcile: {ignore: []}}}`)
	reconcile(r, "main", yesterday, recon.Differences)
	assert.Equal(t, int64(500), reviewOf(r, "이체수수료").Amount)
	assert.Equal(t, recon.Differences, stored(r, "main", "2026-02-28").Result)
}

func TestNewInstallationMissesNoDayFromBeforeItExisted(t *testing.T) {
	r := newRig(t, tossFromFile)
	r.Process("server")
	addUser(r, "first", books.Viewer)
	r.Advance(2 * day)
	missed := regexp.MustCompile(`title="(\S+): missing"`).FindAllStringSubmatch(signedIn(r, "watcher", books.Viewer).read("/runs"), -1)
	require.Len(t, missed, 2)
	assert.Equal(t, today, missed[0][1])
}

func TestReportsAndExportsComeAsWorkbooks(t *testing.T) {
	r := newRig(t, tossFromFile, `language: ko`)
	book(r, "20260302000000012345,1500"+atNoon)
	r.Must("statement", "import", "toss", r.File("reference,amount,currency,occurred_at\n=1+1 한글,12.50,USD"+atNoon+"\n"))
	rowsOf := func(status, sheet int, args ...string) [][]string {
		path := filepath.Join(t.TempDir(), "out.xlsx")
		require.Equal(t, status, r.Run(append(args, "--xlsx", path)...).Status)
		file, err := excelize.OpenFile(path)
		require.NoError(t, err)
		defer file.Close()
		rows, err := file.GetRows(file.GetSheetName(sheet))
		require.NoError(t, err)
		return rows
	}
	findings := rowsOf(1, 1, "reconcile", "toss", "--date", yesterday)
	require.Len(t, findings, 3)
	assert.Subset(t, findings[1], []string{"20260302000000012345", "1,500", "2026-03-02 12:00:00"})
	assert.Subset(t, findings[2], []string{"=1+1 한글", "12.50", "USD", "원장 누락"})
	assert.Subset(t, rowsOf(0, 0, "export", "journal")[1], []string{"20260302000000012345", "1,500"})
	assert.Subset(t, rowsOf(0, 0, "export", "balances")[1], []string{"toss", "KRW", "1,500"})
}
