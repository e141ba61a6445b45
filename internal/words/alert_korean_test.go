package words

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/words/wordstest"
)

// usersOwn are the names, ids and reasons that the cases give as a user's.
var usersOwn = []string{"toss", "main", "ann", "shop", "not paid out", "another order", "a", "b", "c", "g", "k", "o", "r", "s", "a/k", "s/k"}

func assertKorean(t *testing.T, text string) {
	t.Helper()
	assert.Empty(t, wordstest.Untranslated(text, usersOwn...), text)
	assert.NotContains(t, text, "%!")
}

func TestEveryKindOfAlertIsWhollyInKorean(t *testing.T) {
	alerts := everyAlert(t)
	for _, kind := range declared(t, "../books/alert.go", `\w+ +AlertKind`) {
		t.Run(kind, func(t *testing.T) {
			ofKind := slices.DeleteFunc(slices.Clone(alerts), func(a StoredAlert) bool { return string(a.Kind) != kind })
			require.NotEmpty(t, ofKind, "everyAlert lacks the kind")
			for _, alert := range ofKind {
				notice := koreanVoice.Alert(alert)
				assertKorean(t, notice.Text+"\n"+notice.Label)
				assertKorean(t, koreanVoice.Summary(slices.Repeat([]StoredAlert{alert}, summaryLines+1)).Text)
				assert.NotContains(t, englishVoice.Alert(alert).Text, "%!")
			}
		})
	}
}

func TestEveryKindOfReviewIsWhollyInKorean(t *testing.T) {
	reviews := everyReview(t)
	for _, kind := range declared(t, "../books/review_kinds.go", `\w+ +ReviewKind`) {
		t.Run(kind, func(t *testing.T) {
			ofKind := slices.DeleteFunc(slices.Clone(reviews), func(r books.Review) bool { return string(r.Kind) != kind })
			require.NotEmpty(t, ofKind, "everyReview lacks the kind")
			for _, review := range ofKind {
				assertKorean(t, koreanVoice.Alert(StoredAlert{Alert: review.Alert()}).Text)
				assertKorean(t, koreanVoice.Finding(review)+"\n"+koreanVoice.Hint(review))
				for _, action := range review.Kind.Actions() {
					assertKorean(t, koreanVoice.Consequence(review, action))
				}
			}
		})
	}
}

var (
	// unshown is the parts of an invariant's SQL whose strings choose rows, and so are never shown.
	unshown   = regexp.MustCompile(`--.*|IN \([^)]*\)|(?:=|<>|->>|FROM|ZONE) ?'[^']*'|'YYYY-MM-DD'`)
	sqlString = regexp.MustCompile(`'([^']*)'`)
)

func TestEveryInvariantOfVerifyIsWhollyInKorean(t *testing.T) {
	files, err := filepath.Glob("../../store/months/invariants/*.sql")
	require.NoError(t, err)
	require.Len(t, discrepanciesByInvariant, len(files))
	for _, file := range files {
		query, err := os.ReadFile(file)
		require.NoError(t, err)
		discrepancies := discrepanciesByInvariant[filepath.Base(file)]
		for _, shown := range sqlString.FindAllStringSubmatch(unshown.ReplaceAllString(string(query), ""), -1) {
			assert.Contains(t, fmt.Sprint(discrepancies), shown[1], "the cases of %s", file)
		}
		for _, d := range discrepancies {
			assertKorean(t, koreanVoice.Discrepancy(d))
			assertKorean(t, koreanVoice.CloseBlocker(books.Blocker{Kind: books.BrokenBooks, Count: 1, First: d.Subject}))
		}
	}
}

func TestEveryBlockerIsWhollyInKorean(t *testing.T) {
	for _, kind := range declared(t, "../books/cutover/stages.go", `\w*Days\w*`) {
		assertKorean(t, koreanVoice.Blocker(cutover.Blocker{Kind: kind, Count: 2, Days: []books.Day{tuesday, wednesday}}))
	}
	for _, kind := range declared(t, "../books/close.go", `\w+ +BlockerKind`) {
		blocker := books.Blocker{Kind: books.BlockerKind(kind), Source: books.CollectionSource, Count: 2, Amount: 500, Currency: "KRW", First: "7"}
		assertKorean(t, koreanVoice.CloseBlocker(blocker))
	}
}

func TestAKoreanAlertKeepsTheRawErrorOnALineOfItsOwn(t *testing.T) {
	outage := books.Outage{Source: "toss", Kind: adapters.Unavailable, Cause: "HTTP 503 from a `proxy`", Since: openedAt}
	assert.Contains(t, koreanVoice.Alert(StoredAlert{Alert: outage.Began()}).Text, "\n원문: `HTTP 503 from a 'proxy'`\n")
	assert.Contains(t, englishVoice.Alert(StoredAlert{Alert: outage.Began()}).Text, "(HTTP 503 from a `proxy`)\nNext")
}

func TestAnAutomaticPauseSaysWhatHappenedWithTheCountAndTheLastCode(t *testing.T) {
	alert := pausedAfterThree(adapters.BankVerdict{Code: "A0001/400"})
	// An earlier release stored the count and the code only in the reason.
	earlier := StoredAlert{Alert: alert.Alert, Pause: alert.Pause}
	earlier.Pause.Reason = "3 in a row, the last being A0001/400"
	for _, alert := range []StoredAlert{alert, earlier} {
		assert.Contains(t, englishVoice.Alert(alert).Text,
			"For 3 withdrawals in a row, the bank did not say whether it took the money. Last answer: A0001/400.")
		assert.Contains(t, koreanVoice.Alert(alert).Text, "출금 3건에 대해 은행이 연달아 출금 여부를 알려 주지 않았습니다. 마지막 응답: `A0001/400`.")
	}
}

func TestTieoutsOwnCodesAreWordedAndAProvidersAreKept(t *testing.T) {
	for code, want := range map[string][2]string{
		"A0000/701":              {"A0000/701", "`A0000/701`"},
		"no_answer:unavailable":  {"no answer came", "응답 없음"},
		"reported_failed":        {"the producer reported a failure", "연동 시스템이 실패로 보고함"},
		"DONE:unreadable_refund": {"DONE, but its refunds could not be read", "`DONE`, 단 환불 내역을 읽을 수 없음"},
		"DONE:of_another_plugin": {"DONE:of_another_plugin", "`DONE:of_another_plugin`"},
		"":                       {"", ""},
	} {
		assert.Equal(t, want, [2]string{englishVoice.Code(code), koreanVoice.Code(code)})
	}
}

func TestAFindingGivesTheProvidersCodeOnce(t *testing.T) {
	for kind, cause := range map[books.ReviewKind]books.Cause{
		books.UnresolvedAttempt: books.NoFinalAnswer.With("not_found E123"),
		books.UnresolvedRefund:  books.RefundAmbiguous.With("approved E123"),
		books.UnresolvedCancel:  payment.CancelRefused,
	} {
		review := books.Review{Kind: kind, Code: "E123", Evidence: books.Evidence{Cause: cause}}
		for _, voice := range []Voice{englishVoice, koreanVoice} {
			finding := voice.Finding(review)
			assert.Equal(t, 1, strings.Count(finding, "E123"), finding)
		}
	}
}

func TestARestoresPauseSaysWhatShowedIt(t *testing.T) {
	stop, _ := books.Pause{}.NoticeRestore(books.DatabaseState{Sent: 40}, 45, openedAt)
	assert.Contains(t, englishVoice.Stop(stop), stop.Reason)
	assert.Contains(t, koreanVoice.Stop(stop), "40번 요청까지만 있는데 Redis에는 45번까지")
	stop, _ = books.Pause{}.NoticeRestore(books.DatabaseState{PresentIdentity: "elsewhere"}, 0, openedAt)
	assert.Contains(t, koreanVoice.Stop(stop), "식별자나 타임라인이 바뀌었습니다")
}

func TestACutoversAmountsHaveTheirCurrencyAndItsIdsHaveNone(t *testing.T) {
	theirs := []cutover.StageRow{{"a-1", "1001", "20000"}, {"a-1", "1001", "30000"}, {"a-2", "1002", "7000"}}
	review := cutover.Compare(cutover.TargetsStage, tuesday, theirs, []cutover.StageRow{{"a-1", "1001", "50000"}}, openedAt).Review(debtRules)
	assert.Equal(t, "a-1: seller_id is 1001 + 1001 in the old batch and 1001 in tieout; "+
		"a-1: amount is 20,000 KRW + 30,000 KRW in the old batch and 50,000 KRW in tieout; "+
		"a-2: only in the old batch (seller_id 1002, amount 7,000 KRW)", englishVoice.Finding(review))
	assert.Contains(t, koreanVoice.Finding(review), "a-2: 기존 배치에만 있음 (판매자 1002, 금액 7,000원)")
}

func TestOnlyANameOrAReasonThatTieoutWroteIsTranslated(t *testing.T) {
	assert.Equal(t, "규칙 3", koreanVoice.Decider(books.StandingRule{ID: 3}.Name()))
	assert.Equal(t, "rule3", koreanVoice.Decider("rule3"))
	assert.Equal(t, "5일 연속 일치", koreanVoice.StageReason("5 clean days"))
	assert.Equal(t, "5 clean days are enough", koreanVoice.StageReason("5 clean days are enough"))
}
