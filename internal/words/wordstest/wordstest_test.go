package wordstest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/words/wordstest"
)

func TestEnglishWordsAreFoundAndIDsCodeAndUsersTextAreNot(t *testing.T) {
	text := "toss의 order-1001(A0000/701), 48,000 KRW: not_found, advance.collected. 사유 saw it. `tieout resume main --reason`을 실행하세요. it"
	assert.Equal(t, []string{"not_found", "advance.collected", "it"}, wordstest.Untranslated(text, "toss", "saw it"))
}
