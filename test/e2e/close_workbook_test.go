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
)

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

	workbook := func(status int, flags ...string) map[string][]string {
		path := filepath.Join(t.TempDir(), "month.xlsx")
		output := r.Run(append([]string{"close", "2026-09", "--xlsx", path}, flags...)...)
		require.Equal(t, status, output.Status, output)
		content, err := os.ReadFile(path)
		require.NoError(t, err)
		sheets := map[string][]string{}
		for name, rows := range sheetsOf(t, content) {
			sheets[name] = []string{}
			for _, row := range rows[1:] {
				sheets[name] = append(sheets[name], strings.Join(strings.Fields(strings.Join(row, " ")), " "))
			}
		}
		return sheets
	}
	draft, closed := workbook(1, "--dry-run"), workbook(0, "--carry", "--reason", "asked the gateway")
	content, err := os.ReadFile(statement)
	require.NoError(t, err)
	assert.Contains(t, closed["Source files"], fmt.Sprintf("operating file.csv statement 2026-09-29 %x", sha256.Sum256(content)))
	assert.Regexp(t, `^file.csv payments 2026-09-29 [0-9a-f]{64}$`, closed["Source files"][0])
	assert.Len(t, closed["Source files"], 3)
	for name, want := range map[string][]string{
		"Advances by age": {"seller-1 a-1 2026-08-31 KRW 30,000 30"},
		"Gateways' open items": {
			"toss B 2026-09-17 KRW -1,000,000 13", "toss payout:2026-09-28 2026-09-17 KRW 1,000,000 13", "toss open 2026-09-27 KRW 7,000 3",
		},
		"Suspense": {"payout:2026-09-28 settlement 2026-09-17 KRW -1,000,000 13"},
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
	assert.Equal(t, closed, workbook(0))
}
