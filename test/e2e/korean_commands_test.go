package e2e_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/words/wordstest"
	"github.com/tieout/tieout/test/rig"
)

// sceneTexts is the Latin text that is not tieout's: names, reasons, a provider's code, and the files' own headers.
var sceneTexts = []string{
	"toss", "portone", "main", "Acme", "ACME PAY", "Shop 1", "test", "test_payments", "checked with the provider", "every week",
	"IN_PROGRESS", "file.csv", "amount", "kind", "status", "approved_at",
}

// koreanShell runs commands, and fails on the English in what they print.
type koreanShell struct{ *rig.Rig }

// run takes the command's words, and then the arguments that may hold a space, such as paths.
func (k koreanShell) run(status int, command string, more ...string) rig.Output {
	k.T.Helper()
	output := k.RunWithInput("a long enough password\n", append(strings.Fields(command), more...)...)
	printed := output.Stdout + output.Stderr
	assert.Equal(k.T, status, output.Status, "%s\n%s", command, printed)
	if strings.HasPrefix(command, "export") {
		printed = output.Stderr
	}
	for _, argument := range more {
		printed = strings.ReplaceAll(printed, argument, " ")
	}
	assert.Empty(k.T, wordstest.Untranslated(printed, sceneTexts...), "%s\n%s", command, printed)
	return output
}

func TestCommandsSpeakOnlyKorean(t *testing.T) {
	r := newRig(t, busySystem...).Start()
	busyDay(r)
	english := r.Must("review", "show", "1", "--json") + r.Must("export", "journal")
	r.Configure("language: ko")
	assert.Equal(t, english, r.Must("review", "show", "1", "--json")+r.Must("export", "journal"), "JSON and CSV have no language")

	k := koreanShell{r}
	k.reviews()
	k.reconciliation()
	k.settlement()
	k.imports()
	k.books()
	k.operations()
	k.access()
	k.collection()
	k.cutover()

	k.Exec("DELETE FROM tieout_db_version WHERE version_id = (SELECT max(version_id) FROM tieout_db_version)")
	assert.Contains(t, k.run(2, "verify").Stderr, "`tieout migrate`")
	k.Configure(fmt.Sprintf("database_url: %q", strings.Replace(r.DatabaseURL, "/test_", "/missing_", 1)))
	assert.Contains(t, k.run(2, "verify").Stderr, "does not exist", "a server's own words are quoted")
}

func (k koreanShell) reviews() {
	list := k.run(0, "review list").Stdout
	assertLinedUp(k.T, list, regexp.MustCompile(`기관|toss|main`))
	k.run(0, "review list --status closed")
	k.run(0, "review show 1")
	for _, review := range k.Reviews() {
		k.run(0, fmt.Sprint("review show ", review.ID))
	}
	unknown, token := reviewOf(k.Rig, order), " --token="+k.API.Token
	seen := fmt.Sprintf("%d@%d", unknown.ID, unknown.Version)
	assert.Contains(k.T, list, seen)
	assert.Contains(k.T, k.run(0, fmt.Sprint("review show ", unknown.ID)).Stdout, "실패로 확정 `mark_failed`")

	decide := "review decide --reason 확인함 "
	k.run(2, "review show 999")
	k.run(2, decide+"12 --action accept")
	k.run(2, decide+seen+" --action mark_failed")
	k.run(1, decide+seen+" 999@1 --action write_off"+token)
	k.run(1, decide+seen+"9 --action mark_failed"+token)
	k.run(0, decide+seen+" --action mark_failed"+token)
	k.run(1, decide+seen+" --action mark_failed"+token)
	k.run(1, fmt.Sprint("review undo --reason 착오 ", unknown.ID, token))

	missing := openReview(k.Rig, books.PayoutMissing)
	k.run(0, fmt.Sprintf("%s%d@%d --action accept%s", decide, missing.ID, missing.Version, token))
}

// assertLinedUp checks that the column's cell begins at the same place on a terminal in every line.
func assertLinedUp(t testing.TB, table string, cell *regexp.Regexp) {
	t.Helper()
	hangul, starts := regexp.MustCompile(`\p{Hangul}`), map[int]bool{}
	for line := range strings.Lines(table) {
		before := cell.Split(line, 2)[0]
		starts[len(hangul.ReplaceAllString(before, "xx"))] = true
	}
	assert.Len(t, starts, 1, table)
}

func (k koreanShell) reconciliation() {
	k.run(1, "reconcile toss --from 2026-03-01 --to "+yesterday)
	k.run(2, "reconcile main --date "+yesterday)
	k.run(2, "reconcile toss --date 2026-01-01")
	k.run(2, "reconcile portone")

	load := "statement import main --by 김운영 --currency KRW"
	k.run(0, load+" --date "+yesterday, statementFile(k.Rig, "입금,7000,2026-03-02 11:00:00"))
	k.run(0, load+" --replace --date "+yesterday, statementFile(k.Rig, "입금,8000,2026-03-02 11:00:00"))
	upload := fmt.Sprint(k.Count("uploads"))
	k.run(0, load, statementFile(k.Rig, "입금,100,2026-03-03 09:00:00"))
	k.run(1, load, statementFile(k.Rig, "입금,칠천,2026-03-02 11:00:00"))
	k.run(1, load, k.File("가,나\n1,2\n"))
	k.run(2, load, filepath.Join(k.T.TempDir(), "none.csv"))
	k.run(0, "statement withdraw main --by 김운영 --reason 착오 "+upload)
	k.run(1, "statement withdraw main --reason 착오 999")
	k.Exec("UPDATE uploads SET uploaded_by = '김운영'")
	k.run(0, "statement list main")
}

func (k koreanShell) settlement() {
	load := "settlement import toss --currency KRW"
	k.run(1, "settlement check toss")
	k.run(2, "settlement check portone")
	k.run(0, load, linesFile(k.Rig, "order-0801,,2026-03-02 09:10:00,52000,1508,150,50342,2026-03-04"))
	k.run(1, load, linesFile(k.Rig, "order-0801,모름,2026-03-02 09:10:00,52000,1508,150,50342,2026-03-04"))
	k.run(2, "settlement withdraw toss 1 --reason 착오")
	k.run(0, "settlement withdraw toss 2 --reason 착오")

	k.Configure("language: en")
	defer k.Configure("language: ko")
	compare := "compare --language ko --orders " + exampleMonth + "orders.csv --gateway"
	k.run(1, compare+" "+exampleMonth+"acme.csv "+exampleFlags)
	assert.Contains(k.T, k.run(1, compare, k.File("가,나\n1,2\n")).Stderr, "`--gateway-column ")
	k.run(1, compare, filepath.Join(k.T.TempDir(), "none.csv"))
}

func (k koreanShell) imports() {
	load := "import payments --opening --gateway toss --currency KRW"
	header, row := "order_id,amount,status,approved_at,비고\n", ",1000,approved,2026-03-03 09:00:00,\n"
	k.run(0, load, k.File(header+"order-3001"+row))
	k.run(0, load+" --repeats sum", k.File(header+"order-3002"+row+"order-3002"+row))
	k.run(1, load, k.File(header+"order-0801"+row+"order-3003,천,approved,어제,\norder-3004,-1,모름,,\n"))
	k.run(2, load, k.File(""))
	k.run(1, "import advances", k.File("id,seller_id,amount,due_on\na-8,seller-8,1000,2026-03-03\n"))
}

func (k koreanShell) books() {
	// Each blocker's line begins with its stored kind.
	k.run(1, "close 2026-02 --dry-run")
	k.run(1, "close 2026-03")
	k.run(0, "close 2026-01 --by 김운영")
	k.run(0, "verify")
	assert.NotEmpty(k.T, k.run(0, "export vouchers --month 2026-03").Stderr)
	k.run(2, "export journal --from 2026-03-02 --to 2026-03-01")
	k.run(2, "export payments --from 2026-03-02 --to 2026-03-01")
	k.run(2, "export payments --gateway 없음")
	k.run(2, "export balances --xlsx", filepath.Join(k.T.TempDir(), "none", "balances.xlsx"))

	k.Exec("UPDATE sellers SET balance = balance + 1, available_limit = available_limit - 1 WHERE id = 'seller-1'")
	// A discrepancy names its subject and its figures in English.
	k.run(1, "verify")
	k.Exec("UPDATE sellers SET balance = balance - 1, available_limit = available_limit + 1 WHERE id = 'seller-1'")
}

func (k koreanShell) operations() {
	k.run(0, "migrate")
	k.run(0, "rotate-key")
	k.Exec("INSERT INTO outages VALUES ('portone', 'unavailable', 'no route to host', $1, '2100-01-01')", k.Now())
	assert.Contains(k.T, k.run(0, "gateways").Stdout, "`no route to host`")

	k.Exec(`INSERT INTO work (kind, source, subject, due_at, age_from, dead_at, last_result)
		VALUES ('outbox:deliver', 'events', 'order-9', $1, $1, $1, $2)`, k.Now(), books.DeliveryRefused.With("Bad Gateway"))
	assert.Contains(k.T, k.run(0, "dead-letter list").Stdout, "`Bad Gateway`")
	k.run(2, "dead-letter retry")
	k.run(2, "dead-letter retry 99999")
	k.run(0, "dead-letter retry --source portone")
}

func (k koreanShell) access() {
	k.Must("token", "create", "shop-1", "--role", "producer", "--gateway", "toss")
	k.run(2, "token create shop-1 --role producer")
	k.run(2, "token create shop-2 --role producer --gateway 없음")
	k.run(0, "token revoke shop-1")
	k.run(2, "token revoke 없음")
	k.run(0, "token list")

	k.run(0, "user add 김운영 --role operator")
	k.run(0, "user add 이운영 --role operator")
	k.run(0, "user add 박열람")
	assert.Empty(k.T, k.run(0, "user revoke 김운영").Stderr)
	assert.Contains(k.T, k.run(0, "user revoke 이운영").Stderr, "`tieout user add NAME --role operator`")
	assert.Empty(k.T, k.run(0, "user revoke 박열람").Stderr)
	assert.Zero(k.T, k.Count("users WHERE revoked_at IS NULL"))
	k.run(0, "user list")
}

func (k koreanShell) collection() {
	addSeller(k.Rig, 3)
	grant(k.Rig, "a-4", 3, 70000)
	k.run(0, "seller hold seller-1 --reason 확인")
	k.run(2, "seller release 없음")
	k.run(0, "collect --dry-run")
	k.run(2, "collect --date 2026-04-01")
	k.run(0, "pause main --reason 점검")
	k.run(0, "collect")
	k.run(0, "resume main")
	k.run(0, "pause toss --reason 점검")
	k.run(0, "resume toss")
	k.run(2, "pause 없음")
}

func (k koreanShell) cutover() {
	k.run(0, "cutover status")
	k.run(2, "cutover promote")
	k.Configure("collection: {mode: cutover}")
	k.run(0, "collect")
	compare := "cutover compare --date " + dayOf(k.Rig)
	k.run(1, compare+" targets", k.File("advance_id,seller_id,amount\na-9,seller-1,7\n"))
	// A row's difference names the file's column.
	k.run(1, compare+" ledger", k.File("seller_id,balance,available_limit\nseller-1,1,2\n"))
	k.run(0, compare+" withdrawals", k.File("advance_id,amount,outcome\n"))
	k.run(2, compare+" targets", k.File("가,나\n1,2\n"))
	k.run(2, compare+" targets", filepath.Join(k.T.TempDir(), "none.csv"))
	k.run(2, "cutover export targets --date "+dayOf(k.Rig))
	k.run(2, "cutover promote")
	k.run(0, "cutover promote --force --reason 급함")
	assert.Contains(k.T, k.run(0, "cutover status").Stdout, "회수 대상 `targets`")
	k.run(0, "cutover rollback --reason 착오")
}
