package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/cmd/cli"
)

const shownStatement = `계좌번호,110-123-456789
조회기간,2026.03.02 ~ 2026.03.02
거래일시,적요,내용,입금액,출금액,잔액
2026.03.02 14:15:01,전자금융,R00000A1B2,"48,000",0,"148,000"
2026.03.02 15:00:00,,수수료,0,500,"147,500"
`

func showStatement(t *testing.T, content string, flags ...string) (status int, stdout, stderr string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "statement.csv")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	var out, log strings.Builder
	status = cli.Run(t.Context(), append([]string{"statement", "show", path}, flags...), strings.NewReader(""), &out, &log)
	return status, out.String(), log.String()
}

func TestStatementIsShownAsJSONWithItsAccountMasked(t *testing.T) {
	status, stdout, _ := showStatement(t, shownStatement, "--json")
	assert.Equal(t, 0, status)
	assert.JSONEq(t, `{"statements":[{"account":"****6789","currency":"KRW","entries":2,"credits":48000,"debits":500,
		"opening":100000,"closing":147500,"period":{"from":"2026-03-02T00:00:00+09:00","until":"2026-03-03T00:00:00+09:00"},
		"records":[
			{"amount":48000,"currency":"KRW","occurred_at":"2026-03-02T14:15:01+09:00","reference":"R00000A1B2","text":"전자금융","balance":148000},
			{"amount":-500,"currency":"KRW","occurred_at":"2026-03-02T15:00:00+09:00","reference":"수수료","text":"","balance":147500}]}]}`, stdout)
}

func TestStatementThatDoesNotAddUpIsShownWithByHowMuch(t *testing.T) {
	status, stdout, _ := showStatement(t, strings.Replace(shownStatement, "147,500", "140,000", 1))
	assert.Equal(t, 1, status)
	assert.Equal(t, `Statement 1, account ****6789, from 2026-03-02T00:00:00+09:00 until 2026-03-03T00:00:00+09:00
2026-03-02 14:15:01            48,000 KRW  R00000A1B2  전자금융
2026-03-02 15:00:00              -500 KRW  수수료

Entries                                 2
Opening balance               100,000 KRW
Credits                        48,000 KRW
Debits                            500 KRW
Closing balance               140,000 KRW
Does not add up: the running balance changes by -7,500 KRW between rows 4 and 5, which no entry explains
`, stdout)
}

func TestStatementWithAnUnreadableRowIsNotShownInPart(t *testing.T) {
	status, stdout, stderr := showStatement(t, strings.Replace(shownStatement, ",500,", ",1.2E+5,", 1))
	assert.Equal(t, 2, status)
	assert.Empty(t, stdout)
	assert.Contains(t, stderr, `row 5, 출금액: "1.2E+5" is not an amount`)
}

func TestStatementsTextCannotSteerTheTerminal(t *testing.T) {
	for _, flags := range [][]string{nil, {"--json"}} {
		status, stdout, _ := showStatement(t, strings.Replace(shownStatement, "수수료", "a\x1b[2Jb\u009b2Jc", 1), flags...)
		assert.Equal(t, 0, status)
		assert.Contains(t, stdout, "2Jc")
		assert.False(t, strings.ContainsAny(stdout, "\x1b\u009b"), stdout)
	}
}

func TestMixedRowsOfALongStatementAreShownUnderTheirCurrency(t *testing.T) {
	const pairs = 10_000
	_, stdout, _ := showStatement(t, "occurred_at,amount,reference,currency\n"+
		strings.Repeat("2026-03-02,1,a,KRW\n2026-03-02,2,b,USD\n", pairs), "--json")
	var shown struct {
		Statements []struct {
			Currency string
			Records  []struct{ Currency string }
		}
	}
	require.NoError(t, json.Unmarshal([]byte(stdout), &shown))
	require.Len(t, shown.Statements, 2)
	for _, statement := range shown.Statements {
		require.Len(t, statement.Records, pairs)
		for _, record := range statement.Records {
			require.Equal(t, statement.Currency, record.Currency)
		}
	}
}
