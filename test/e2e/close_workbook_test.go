package e2e_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/test/rig"
)

// workbookOf runs a close, and returns the rows of each sheet without its headings.
func workbookOf(r *rig.Rig, month string, status int, flags ...string) map[string][]string {
	r.T.Helper()
	path := filepath.Join(r.T.TempDir(), "month.xlsx")
	output := r.Run(append([]string{"close", month, "--xlsx", path}, flags...)...)
	require.Equal(r.T, status, output.Status, output)
	content, err := os.ReadFile(path)
	require.NoError(r.T, err)
	sheets := map[string][]string{}
	for name, rows := range sheetsOf(r.T, content) {
		sheets[name] = []string{}
		for _, row := range rows[1:] {
			sheets[name] = append(sheets[name], strings.Join(strings.Fields(strings.Join(row, " ")), " "))
		}
	}
	return sheets
}

func TestClosesWorkbookListsWhatWasOpenAndNeverChanges(t *testing.T) {
	r := settlingRig(t, collecting)
	addSeller(r, 1)
	r.Put("/v1/advances/a-1", `{"seller_id":"seller-1","amount":50000,"due_on":"2026-12-31","granted_at":"2026-08-31T03:00:00Z"}`)
	repay(r, "a-1", "part", 20000)
	book(r, "A,100000,"+soldAt, "open,7000,2026-09-27 12:00:00")
	importLines(r, lineA, lineB)
	status, _ := r.Send("POST", "/v1/rules", `{"source":"operating","kind":"missing_in_ledger","text":"이자","action":"book_outside",
		"account":"interest","reason":"monthly","max_amount":99,"currency":"KRW","expires_on":"2026-12-31"}`)
	require.Equal(t, 201, status)
	statement := statementFile(r, "이자,70,"+payday+" 09:00:00", "Shop 9,900,"+payday+" 09:00:00")
	r.Must("statement", "import", "operating", statement, "--currency", "KRW", "--from", payday)
	reconcile(r, "operating", payday, recon.Differences)
	checkSettlement(r, "toss", recon.Differences)
	r.Decide(openReview(r, books.UnmatchedOrders), books.Accept)
	r.Advance(72 * time.Hour)

	draft, closed := workbookOf(r, "2026-09", 1, "--dry-run"), workbookOf(r, "2026-09", 0, "--carry", "--reason", "asked the gateway")
	content, err := os.ReadFile(statement)
	require.NoError(t, err)
	assert.Contains(t, closed["Source files"], fmt.Sprintf("operating file.csv statement 2026-09-29 %x", sha256.Sum256(content)))
	assert.Regexp(t, `^file.csv payments 2026-09-29 [0-9a-f]{64}$`, closed["Source files"][0])
	assert.Len(t, closed["Source files"], 3)
	for name, want := range map[string][]string{
		"Advances by age":      {"seller-1 a-1 2026-08-31 KRW 30,000 30"},
		"Gateways' open items": {"toss open 2026-09-27 KRW 7,000 3"},
		"Suspense":             {"payout:2026-09-28 settlement 2026-09-17 KRW -1,000,000 13"},
		"Differences by age": {
			"operating Shop 9 missing in ledger 2026-09-28 KRW 900 2 #1", "toss payout 2026-09-28 payout missing 2026-09-28 KRW 1,064,910 2 #3",
		},
	} {
		assert.Equal(t, want, closed[name], name)
		assert.Equal(t, want, draft[name], name)
	}
	assert.Len(t, closed["Decisions of people"], 1)
	assert.Len(t, closed["Decisions of rules"], 1)

	book(r, "B,1000000,"+soldAt)
	r.Decide(openReview(r, books.PayoutMissing), books.BookOutside)
	r.Must("settlement", "withdraw", "toss", "1", "--reason", "wrong file")
	assert.Equal(t, closed, workbookOf(r, "2026-09", 0))
}

// These two lines are of one payout, whose sales lie on both sides of the month's end.
const (
	lastOfSeptember = "S,sale,2026-09-30 12:00:00,100000,2900,290,96810,2026-10-08"
	firstOfOctober  = "O,sale,2026-10-01 12:00:00,200000,5800,580,193620,2026-10-08"
)

func straddlingRig(t *testing.T) *rig.Rig {
	t.Helper()
	r := settlingRig(t, collecting)
	r.SetTime(rig.At("2026-10-03 06:00:00"))
	book(r, "S,100000,2026-09-30 12:00:00", "O,200000,2026-10-01 12:00:00")
	return r
}

// settleLines imports lines and books them, whatever the check finds.
func settleLines(r *rig.Rig, rows ...string) {
	r.T.Helper()
	importLines(r, rows...)
	r.Run("settlement", "check", "toss")
}

func TestLinesThatAreBookedInTheNextMonthClearNoOpenItem(t *testing.T) {
	r := straddlingRig(t)
	book(r, "T,5000,2026-09-30 13:00:00")
	settleLines(r, lastOfSeptember)
	importLines(r, "T,sale,2026-09-30 13:00:00,5000,145,14,4841,2026-10-08")
	settleLines(r, firstOfOctober)
	sheets := workbookOf(r, "2026-09", 0, "--dry-run")
	assert.Contains(t, sheets["Trial balance"], "gateway toss KRW 0 105,000 100,000 5,000")
	assert.Equal(t, []string{"toss T 2026-09-30 KRW 5,000 0"}, sheets["Gateways' open items"])
}

func TestPayoutWhoseSalesAndRefundsCancelOutClearsThem(t *testing.T) {
	r := straddlingRig(t)
	book(r, "A,100000,"+soldAt+",100000,2026-09-30 13:00:00")
	settleLines(r, lineA, lastOfSeptember, "A,refund,2026-09-30 13:00:00,-100000,0,0,-100000,2026-10-08")
	assert.Empty(t, workbookOf(r, "2026-09", 0, "--carry", "--reason", "no statements")["Gateways' open items"])
}

func TestWithdrawnSettlementFileLeavesEachMonthAsItWas(t *testing.T) {
	r := straddlingRig(t)
	settleLines(r, lastOfSeptember)
	settleLines(r, firstOfOctober)
	r.Must("settlement", "withdraw", "toss", "2", "--reason", "wrong file")
	assert.Regexp(t, `fees,toss,KRW,\d+,\d+,\d+,2900\s`, trialBalance(r, "2026-09"))
	r.Must("settlement", "withdraw", "toss", "1", "--reason", "wrong file")
	assert.Regexp(t, `fees,toss,KRW,\d+,\d+,\d+,0\s`, trialBalance(r, "2026-09"))
	settleLines(r, lastOfSeptember)
	assert.Regexp(t, `fees,toss,KRW,\d+,\d+,\d+,2900\s`, trialBalance(r, "2026-09"))
	assert.Empty(t, workbookOf(r, "2026-09", 0, "--dry-run")["Gateways' open items"])
}

func TestSuspenseThatAManualEntryHasClearedIsNotListed(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Process("server")
	postSuspense(r, "interest", 70, "2026-02-10 09:00:00+09", r.Now().Add(-time.Hour))
	putEntry(r, "cleared", "2026-02-10", "sundries", books.SuspenseAccount, 70)
	assert.Empty(t, workbookOf(r, "2026-02", 0, "--dry-run")["Suspense"])

	postSuspense(r, "unexplained", 900, "2026-02-03 09:00:00+09", r.Now())
	assert.Equal(t, []string{"unexplained manual 2026-02-03 KRW 900 25"}, workbookOf(r, "2026-02", 1, "--dry-run")["Suspense"])
}
