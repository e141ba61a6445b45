package e2e_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/test/rig"
)

// bankFile is a statement of 2 March with a running balance. Each row is an hour, an amount and a text.
func bankFile(r *rig.Rig, rows ...string) string {
	var file strings.Builder
	file.WriteString("조회기간,2026.03.02 ~ 2026.03.02\n거래일시,출금액,입금액,잔액,내용\n")
	balance := 0
	for _, row := range rows {
		var hour, amount int
		var text string
		_, err := fmt.Sscan(row, &hour, &amount, &text)
		require.NoError(r.T, err)
		balance += amount
		fmt.Fprintf(&file, "2026.03.02 %02d:00:00,0,%d,%d,%s\n", hour, amount, balance, text)
	}
	return r.File(file.String())
}

func withdrawUpload(r *rig.Rig, source string, upload int) string {
	r.T.Helper()
	return r.Must("statement", "withdraw", source, fmt.Sprint(upload), "--reason", "the wrong file")
}

func TestFileOfOtherDaysOrABanksFileOnAGatewayIsRefusedAndDropsNothing(t *testing.T) {
	r := newRig(t, collecting, tossFromFile, bankNeverLate)
	record(r, "main", "2026-03-01", "2026-03-01", "kept,100,2026-03-01 12:00:00")
	for cause, args := range map[string][]string{
		"its rows are of 2026-03-02":     {"main", statementFile(r, "stray,1"+atNoon), "--from", "2026-03-01", "--replace"},
		"says that it covers 2026-03-02": {"main", bankFile(r), "--from", "2026-03-01", "--replace"},
		"and toss is a gateway":          {"toss", r.File("거래일시,출금액,입금액,내용\n2026.03.02 10:00:00,500,0,수수료\n")},
		"a bank's statement":             {"toss", bankFile(r, "10 1000 가")},
	} {
		output := r.Run(append([]string{"statement", "import"}, args...)...)
		assert.Equal(t, 1, output.Status, cause)
		assert.Contains(t, output.Stderr, cause)
	}
	assert.Equal(t, 1, r.Count("records WHERE label = 'kept'"))
	assert.Equal(t, 2, r.Count("records")+r.Count("coverage"))
}

func TestCommandsNameALineWithoutACaseByTheBanksOwnText(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate)
	r.Must("statement", "import", "main", bankFile(r, "10 1000 예시상회"))
	r.Run("reconcile", "main", "--date", "2026-03-02")
	for _, args := range [][]string{{"review", "list"}, {"review", "show", "1"}} {
		printed := r.Must(args...)
		assert.Contains(t, printed, "예시상회")
		assert.NotContains(t, printed, "row:")
	}
}

func TestCorrectedStatementReopensOnlyItsNewRow(t *testing.T) {
	for name, flags := range map[string][]string{"as a replacement": {"--replace"}, "on top of the first": nil} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, collecting, bankNeverLate)
			r.Process("server")
			first, corrected := bankFile(r, "10 1000 가", "11 300 나", "11 300 나"), bankFile(r, "9 5 이자", "10 1000 가", "11 300 나", "11 300 나")
			r.Must("statement", "import", "main", first)
			reconcile(r, "main", yesterday, recon.Differences)
			for i, review := range r.Reviews() {
				r.Decide(review, []books.Action{books.BookOutside, books.Accept}[i%2])
			}
			assert.Contains(t, r.Must(append([]string{"statement", "import", "main", corrected}, flags...)...), "4 rows read, 1 of them new")
			for _, again := range []string{corrected, first} {
				assert.Contains(t, r.Must("statement", "import", "main", again), "0 of them new")
			}
			assert.Equal(t, []string{"이자 missing_in_ledger"}, reconcile(r, "main", yesterday, recon.Differences).kinds())
		})
	}
}

func TestRowsOfTwoFilesThatDifferOnlyInTheirBalanceStayTwo(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate)
	for _, rows := range []string{"2026.03.02,0,100,100,가\n", "2026.03.02,0,100,200,가\n2026.03.02,0,7,207,나\n"} {
		r.Must("statement", "import", "main", r.File("거래일자,출금액,입금액,잔액,내용\n"+rows))
	}
	assert.Equal(t, 3, r.Count("records"))
}

func TestReplacementSaysWhatItDroppedAndWithdrawingAnUploadRestoresTheRecord(t *testing.T) {
	r := newRig(t, tossFromFile).Start()
	operator, path := signedIn(r, "on-call", books.Operator), "/runs/toss/"+yesterday
	book(r, "a,100"+atNoon, "b,200"+atNoon)
	record(r, "toss", yesterday, yesterday, "a,100"+atNoon, "b,200"+atNoon)
	r.UntilIdle()
	said := r.Must("statement", "import", "toss", statementFile(r, "a,100"+atNoon, "junk,9"+atNoon), "--currency", "KRW", "--replace")
	assert.Regexp(t, `(?s)dropped: 1.*b +200 KRW`, said)
	r.UntilIdle()
	require.Len(t, r.Reviews(), 2)

	assert.Contains(t, operator.submit(path+"/withdraw", url.Values{"upload": {"2"}, "reason": {"wrong file"}}), "Rows removed: 1. Restored: 1.")
	r.UntilIdle()
	assert.Equal(t, recon.Tied, stored(r, "toss", yesterday).Result)
	assert.Equal(t, 2, r.Count("reviews WHERE closed_by = 'withdrawn_upload'"))

	record(r, "toss", yesterday, yesterday, "b,200"+atNoon, "a,100"+atNoon)
	withdrawUpload(r, "toss", 1)
	r.UntilIdle()
	assert.Equal(t, recon.Tied, stored(r, "toss", yesterday).Result, "the third upload has the same rows")

	assert.Contains(t, withdrawUpload(r, "toss", 3), "need a statement")
	assert.Equal(t, recon.NoRecord, stored(r, "toss", yesterday).Shortfall)
	assert.Zero(t, r.Count("records")+r.Count("displaced_records")+r.Count("coverage"))
	assert.Equal(t, 3, strings.Count(r.Must("statement", "list", "toss"), "withdrawn by"))
	assert.Equal(t, 1, r.Run("statement", "withdraw", "toss", "3", "--reason", "again").Status)
}

func TestDayWhoseRowsAreReplacedByNoneIsNotTied(t *testing.T) {
	r := newRig(t, tossFromFile)
	book(r, "a,100"+atNoon)
	record(r, "toss", yesterday, yesterday, "a,100"+atNoon)
	reconcile(r, "toss", yesterday, recon.Tied)
	r.Must("statement", "import", "toss", statementFile(r), "--currency", "KRW", "--from", yesterday, "--replace")
	assert.Zero(t, r.Count("reconciliations WHERE result = 'tied'"))
}

func TestFileCoversNoMoreThanItSaysWhateverDaysAreGiven(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate)
	record(r, "main", "2026-03-01", "2026-03-01", "kept,100,2026-03-01 12:00:00")
	said := r.Must("statement", "import", "main", bankFile(r, "10 1000 가"), "--from", "2026-02-28", "--to", yesterday, "--replace")
	assert.Contains(t, said, "note: the file says that it covers only 2026-03-02 to 2026-03-02")
	assert.Equal(t, 1, r.Count("records WHERE label = 'kept'"))
	assert.Equal(t, recon.NoRecord, reconcile(r, "main", "2026-02-28", recon.Incomplete).Shortfall)
}

func TestCorrectedStatementWithoutTimesReopensOnlyItsNewRow(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate)
	const header = "거래일자,출금액,입금액,잔액,내용\n"
	r.Must("statement", "import", "main", r.File(header+"2026.03.02,0,100,100,가\n2026.03.02,0,20,120,나\n"))
	corrected := r.File(header + "2026.03.02,0,100,100,가\n2026.03.02,0,5,105,이자\n2026.03.02,0,20,125,나\n2026.03.02,0,7,132,다\n")
	assert.Contains(t, r.Must("statement", "import", "main", corrected), "4 rows read, 2 of them new")
	again := r.File(header + "2026.03.02,0,100,100,가\n2026.03.02,0,5,105,이자\n2026.03.02,1,0,104,세금\n2026.03.02,0,20,124,나\n2026.03.02,0,7,131,다\n")
	assert.Contains(t, r.Must("statement", "import", "main", again), "5 rows read, 1 of them new")
}

func TestBookedRowIsNotOfferedAgainWhenItsFileIsWithdrawnAndCorrected(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate).Start()
	r.Must("statement", "import", "main", bankFile(r, "10 1000 가", "11 300 나"))
	r.UntilIdle()
	r.Decide(reviewOf(r, "가"), books.BookOutside)
	r.Decide(reviewOf(r, "나"), books.Accept)
	withdrawUpload(r, "main", 1)
	r.Must("statement", "import", "main", bankFile(r, "9 5 이자", "10 1000 가", "11 300 나"))
	r.UntilIdle()
	assert.Equal(t, []string{"이자 missing_in_ledger"}, stored(r, "main", yesterday).kinds())
	assert.Len(t, r.Reviews(), 1)
	assert.Equal(t, 1000, r.Balance(books.BankAccount, "main"))
}

func TestRecordIsWhatTheUploadsThatStandWouldHaveMadeIt(t *testing.T) {
	r := newRig(t, tossFromFile)
	random, days := rand.New(rand.NewPCG(1, 2)), []string{"2026-03-01", yesterday}
	type upload struct {
		day                string
		amounts            []int
		replace, withdrawn bool
	}
	var uploads []upload
	for step := range 40 {
		if at := random.IntN(len(uploads) + 1); at < len(uploads) && !uploads[at].withdrawn {
			uploads[at].withdrawn = true
			withdrawUpload(r, "toss", at+1)
		} else {
			u, rows := upload{day: days[random.IntN(2)], replace: random.IntN(2) == 0}, []string{}
			for _, bit := range random.Perm(4)[:random.IntN(4)] {
				u.amounts, rows = append(u.amounts, 1<<bit), append(rows, fmt.Sprintf("order-%d,%d,%s 12:00:00", bit, 1<<bit, u.day))
			}
			r.Must("statement", "import", "toss", statementFile(r, rows...), "--currency", "KRW", "--from", u.day, fmt.Sprint("--replace=", u.replace))
			uploads = append(uploads, u)
		}
		// Each row's amount is one bit, so a day's sum says which rows it has.
		want := map[string]int{}
		for _, u := range slices.DeleteFunc(slices.Clone(uploads), func(u upload) bool { return u.withdrawn }) {
			if u.replace {
				want[u.day] = 0
			}
			for _, amount := range u.amounts {
				want[u.day] |= amount
			}
		}
		for _, day := range days {
			sum := r.Int("SELECT coalesce(sum(amount), 0) FROM records WHERE occurred_at = $1", rig.At(day+" 12:00:00"))
			require.Equal(t, want[day], sum, "%s after step %d: %+v", day, step, uploads)
		}
	}
}
