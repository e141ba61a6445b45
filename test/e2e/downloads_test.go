package e2e_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/test/rig"
)

const filesOnly = `gateways: {kcp: {adapter: file, reconcile: {from: file}}}`

func TestShopsOrdersTieWithADownloadThatHasOneRowForEachOrder(t *testing.T) {
	r := newRig(t, filesOnly)
	const (
		orders = "주문번호,주문일시,상품명,결제금액,취소일시,주문상태\n" +
			"a,2026-03-02 10:00,shirt,700,-,배송중\n" +
			"b,2026-03-02 11:00,hat,200,2026-03-03,취소완료\n" +
			"b,2026-03-02 11:00,coat,600,-,구매확정\n" +
			"b,2026-03-02 11:00,sock,100,-,배송완료\n"
		download = "주문번호,승인일자,취소일자,거래금액,최종결제상태,취소가능금액,수수료\na,2026-03-02,,700,승인,700,20\n"
	)
	refused := r.Run("import", "payments", "--gateway", "kcp", r.File(orders))
	assert.Equal(t, 1, refused.Status)
	assert.Contains(t, refused.Stdout, `row 4, order_id: "b" repeats row 3`)
	assert.Equal(t, "4 rows stored as 2 payments, 2 of them new", r.Must("import", "payments", "--gateway", "kcp", "--repeats", "sum", r.File(orders)))

	said := r.Must("statement", "import", "kcp", "--from", yesterday, r.File(download+"b,2026-03-02,2026-03-03,900,부분취소,700,27\n"))
	assert.Contains(t, said, `["수수료"] look like money`)
	reconcile(r, "kcp", yesterday, recon.Tied)
	r.Advance(48 * time.Hour)

	// A later download has a greater sum of refunds, which takes the place of the first.
	r.Must("statement", "import", "kcp", r.File(download+"b,2026-03-02,2026-03-03,900,부분취소,400,27\n"))
	r.Must("statement", "import", "kcp", "--from", today, r.File("주문번호,승인일자,거래금액\n"))
	assert.Equal(t, []string{"b unrecorded_reversal"}, reconcile(r, "kcp", today, recon.Differences).kinds())
	assert.EqualValues(t, -300, reconcile(r, "kcp", today, recon.Differences).Totals[0].Differences.Amount)
}

func TestLinesUnderTheGatewaysIDMatchThePaymentsThatHaveIt(t *testing.T) {
	r := newRig(t, `gateways: {kcp: {adapter: file, reconcile: {from: file, late_days: 0}}}`)
	report := func(rows string) {
		r.Must("import", "payments", "--gateway", "kcp", "--currency", "KRW", r.File("order_id,gateway_ref,amount,status,approved_at\n"+rows))
	}
	const noon = ",approved,2026-03-02 12:00\n"
	download := r.File("TID,거래일시,거래금액\nt1,2026-03-02,100\nt2,2026-03-02,200\nt3,2026-03-02,300\nt4,2026-03-02,400\n")
	// t3 is an order's own id too, and t4 is not one payment's.
	report("a,t1,100" + noon + "t3,,300" + noon + "c,t3,300,failed,\n" + "d,t4,400,failed,\n" + "e,t4,400,failed,\n")
	r.Must("statement", "import", "kcp", download)
	assert.Equal(t, []string{"t4 missing_in_ledger", "t2 missing_in_ledger"}, reconcile(r, "kcp", yesterday, recon.Differences).kinds())

	report("b,t2,200" + noon)
	assert.Equal(t, []string{"t4 missing_in_ledger"}, reconcile(r, "kcp", yesterday, recon.Differences).kinds())
	assert.Equal(t, 1, r.Count("reviews WHERE status = 'open'"))
	assert.Contains(t, r.Must("statement", "import", "kcp", download), "4 rows read, 0 of them new")
	assert.Equal(t, 4, r.Count("records"))

	// A refund is its order's difference, and an order that comes late takes the lines that have its own id.
	r.Must("statement", "import", "kcp", r.File("TID,거래일시,거래금액\nt2,2026-03-02,-50\n"))
	report("t1,,100" + noon)
	assert.ElementsMatch(t, []string{"t4 missing_in_ledger", "b unrecorded_reversal", "a missing_outside"},
		reconcile(r, "kcp", yesterday, recon.Differences).kinds())
}

func TestLineUnderTheGatewaysIDIsNotTakenForOneThatWasNeverReported(t *testing.T) {
	r := newRig(t, `gateways: {kcp: {adapter: file, reconcile: {from: file, scope: reported}}}`)
	r.Must("import", "payments", "--gateway", "kcp", r.File("주문번호,TID,결제금액,주문상태\na,t1,100,결제실패\n"))
	record(r, "kcp", yesterday, yesterday, "t1,100,2026-03-02 12:00", "t2,200,2026-03-02 12:00")
	assert.Equal(t, []string{"a missing_in_ledger"}, reconcile(r, "kcp", yesterday, recon.Differences).kinds())
}

func TestSourcesThatHaveOnlyFilesNeedNoCredentialsAndAskNobody(t *testing.T) {
	r := newRig(t, filesOnly)
	r.Process("server")
	r.Put(paymentPath("kcp", order), facts(`"requested_at":"2026-03-02T12:00:00+09:00"`))
	require.True(t, p(r, "kcp", order).InReview, "no worker is needed")
	assert.Zero(t, r.Count("work WHERE source = 'kcp'"))

	record(r, "kcp", yesterday, yesterday, order+",48000,2026-03-02 12:00:05")
	r.Run("reconcile", "kcp", "--date", yesterday)
	review := r.UntilReview(books.UnresolvedPayment)
	assert.Equal(t, books.MarkSucceeded, review.Evidence.Proposed)
	r.Decide(review, books.MarkSucceeded)
	assert.Equal(t, payment.Approved, p(r, "kcp", order).Status)
	reconcile(r, "kcp", yesterday, recon.Tied)

	// The rig would give a bank the simulator's settings and a secret_key.
	config := `{database_url: "` + r.DatabaseURL + `", redis_url: "` + r.Redis.URL() + `", banks: {own: {adapter: file, reconcile: {from: file}}}`
	run := func(more string, args ...string) rig.Output {
		r.ConfigPath = r.File(config + more + "}")
		return r.Run(args...)
	}
	imported := run("", "statement", "import", "own", r.File("거래일시,입금액,출금액\n2026-03-02,5,0\n"))
	assert.Contains(t, imported.Stdout, "1 rows read", imported.Stderr)
	assert.Contains(t, run(", collection: {bank: own, mode: live}", "verify").Stderr, `collection: bank: "own" has only files`)
}

func TestShopsExportIsReadByItsOwnHeadersWordsAndUnits(t *testing.T) {
	r := newRig(t, tossOnly)
	load := func(content string, flags ...string) rig.Output {
		return r.Run(append([]string{"import", "payments", r.File(content)}, flags...)...)
	}
	const header = "주문번호,주문일시,상품명,결제금액,취소금액,취소일자,주문상태\n"
	loaded := load(header+"a,2026-03-02 10:00,hat,12,-2.5,2026-03-02,부분취소\n"+"b,2026-03-02 11:00,hat,7,,,입금대기\n"+
		"c,2026-03-02 12:00,hat,9,,,수거완료\n"+"c,2026-03-02 12:00,coat,9,,,수거완료\n"+"합계,,,37,,,\n",
		"--gateway", "toss", "--currency", "usd", "--value", "수거완료=refunded", "--repeats", "once")
	require.Equal(t, 0, loaded.Status, loaded)
	assert.Equal(t, 3, r.Count("payments"))
	assert.Equal(t, 3, r.Count(`payments WHERE currency = 'USD' AND (order_id, status, amount, cancelled_amount) IN
		(('a', 'approved', 1200, 250), ('b', 'unknown', 700, 0), ('c', 'cancelled', 900, 900))`))

	const own = "gateway,order_id,amount,currency,status,item\n"
	for content, cause := range map[string]string{
		header + "d,2026-03-02,hat,9,,,수거중":                             `row 2, 주문상태: the status "수거중" is not known`,
		header + "d,2026-03-02,hat,9,,,부분취소":                            "does not say how much was refunded",
		header + "d,2026-03-02,hat,9,,,배송중\nd,2026-03-02,coat,9,,,취소완료": `row 3, order_id: "d" repeats row 2`,
		own + "toss,d,9,KRW,approved,hat\ntoss,d,9,KRW,approved,coat":   `row 3, order_id: "d" repeats row 2`,
		own + "toss,d,12.00,USD,approved,hat":                           "could be in major or minor units; say which with --units",
		"order_id,amount\nd,9":                                          "with --currency",
	} {
		refused := load(content, "--gateway", "toss")
		assert.NotZero(t, refused.Status)
		assert.Contains(t, refused.Stdout+refused.Stderr, cause)
	}
	assert.Equal(t, 3, r.Count("payments"))
	history := load(own + "toss,d,9,KRW,unknown,1\ntoss,d,9,KRW,approved,2\ntoss,d,9,KRW,approved,2\ntoss,d,9,KRW,cancelled,3")
	assert.Contains(t, history.Stdout, "4 rows stored, 1 of them new")
}

func TestShopsExportThatCouldBeMisreadIsRefusedWithTheFlagThatSettlesIt(t *testing.T) {
	r := newRig(t, filesOnly)
	const header = "주문번호,주문일시,결제금액,주문상태"
	for _, c := range []struct{ content, flags, cause string }{
		{header + "\na,2026-03-02,7,배송완료\na,2026-03-02,7,배송중", "", `"a" repeats row 2`},
		{header + "\na,2026-03-02,7,배송완료\na,2026-03-02,7,취소완료", "", `"a" repeats row 2`},
		{header + "\na,2026-03-02,7,승인\na,2026-03-02,2,취소", "--repeats sum --value 취소=refund", "cannot be summed as an item"},
		{header + ",결제상태\na,2026-03-02,7,환불완료,결제완료", "", `row 2, 주문상태: "환불완료" is in a column that is not read`},
		{header + ",취소일시\na,2026-03-02,7,배송완료,2026-03-03", "", "row 2, 취소일시: the order has a date of cancel"},
		{"주문번호,결제금액($)\na,12", "", "with --currency"},
		{"주문번호,결제금액(USD)\na,12", "--column amount=결제금액(USD)", "with --currency"},
		{"order_id,Total\na,12", "--column amount=Total --currency USD", "say which with --units"},
	} {
		refused := r.Run(append([]string{"import", "payments", "--gateway", "kcp", r.File(c.content)}, strings.Fields(c.flags)...)...)
		assert.NotZero(t, refused.Status, c.content)
		assert.Contains(t, refused.Stdout+refused.Stderr, c.cause)
	}
	assert.Zero(t, r.Count("payments"))
}

func TestShopsExportMayHaveDatesOfZerosUnpaidCancelsAndAFootnote(t *testing.T) {
	r := newRig(t, filesOnly)
	const orders = "주문번호,주문일시,결제금액,취소금액,취소일시,주문상태\n" +
		"a,2026-03-02,700,0,0000-00-00 00:00:00,배송중\n" + "b,2026-03-02,500,500,2026-03-03,입금전취소\n" + "※ 참고용 자료입니다.\n"
	assert.Equal(t, "2 rows stored, 2 of them new", r.Must("import", "payments", "--gateway", "kcp", r.File(orders)))
	assert.Equal(t, 2, r.Count(`payments WHERE (order_id, status, amount, cancelled_amount) IN
		(('a', 'approved', 700, 0), ('b', 'failed', 500, 0))`))
}
