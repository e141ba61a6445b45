package statement_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
)

// reading is all that came of one file.
type reading struct {
	statements []statement.Statement
	records    []adapters.Record
	owners     []int
}

func save(t testing.TB, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "statement")
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func tryRead(t testing.TB, content string, options statement.Options) (got reading, err error) {
	t.Helper()
	got.statements, err = statement.Read(save(t, content), options, func(index int, record adapters.Record) error {
		got.records, got.owners = append(got.records, record), append(got.owners, index)
		return nil
	})
	return got, err
}

func read(t *testing.T, content string, options statement.Options) reading {
	t.Helper()
	got, err := tryRead(t, content, options)
	require.NoError(t, err, content)
	return got
}

// lines writes each record as time, amount, reference and text.
func (r reading) lines() (lines []string) {
	for _, record := range r.records {
		layout := time.DateTime
		if record.DateOnly {
			layout = time.DateOnly
		}
		lines = append(lines, fmt.Sprintf("%s|%d|%s|%s", record.OccurredAt.Format(layout), record.Money.Amount, record.Reference, record.Text))
	}
	return lines
}

func (r reading) amounts() (amounts []int64) {
	for _, record := range r.records {
		amounts = append(amounts, record.Money.Amount)
	}
	return amounts
}

// sums writes each statement as currency, entries, credits and debits, with its balances if it has both.
func (r reading) sums() (sums []string) {
	for _, s := range r.statements {
		sum := fmt.Sprintf("%s %d +%d -%d", s.Currency, s.Entries, s.Credits, s.Debits)
		if s.Opening != nil && s.Closing != nil {
			sum += fmt.Sprintf(" from %d to %d", *s.Opening, *s.Closing)
		}
		sums = append(sums, sum)
	}
	return sums
}

func (r reading) problems() (problems []string) {
	for _, s := range r.statements {
		problems = append(problems, s.Problems...)
	}
	return problems
}

func (r reading) period(index int) string {
	period := r.statements[index].Period
	if period == (adapters.Period{}) {
		return "not said"
	}
	return period.From.Format(time.DateTime) + " to " + period.Until.Format(time.DateTime)
}

func TestStatementIsOfAnAccountUnlessItNamesAnother(t *testing.T) {
	for named, want := range map[string]bool{
		"": true, "110-123-456789": true, "110 123 456789": true, "00110123456789": true, "110-***-456789": true, "****6789": true,
		"XXXX6789": true, "10020030/110123456789": true, "110123456789EUR": true, "NL00BANK110123456789": true,
		"110-123-456780": false, "110-***-456780": false, "****6780": false, "456789": false, "9110123456789": false,
		"NL00BANK110123456780": false, "110-123-456789-01": false,
	} {
		assert.Equal(t, want, statement.Statement{Account: named}.IsOf("110-123-456789"), named)
	}
	assert.True(t, statement.Statement{Account: "110-123-456789"}.IsOf(""))
	assert.False(t, statement.Statement{Account: "DE00100200300001234567"}.IsOf("DE00999999990001234567"))
}

func TestCallersErrorStopsTheReading(t *testing.T) {
	full := errors.New("disk full")
	for _, content := range []string{plainFile, camtFile(camtEntry("1.00", "CRDT", "")), mt940File} {
		_, err := statement.Read(save(t, content), statement.Options{}, func(int, adapters.Record) error { return full })
		assert.ErrorIs(t, err, full)
	}
}

func TestOptionsDecodeFromSettingsAndNameWhatIsWrong(t *testing.T) {
	settings, err := adapters.ParseSettings("encoding: cp949\ncurrency: won\nunits: cents\ncolumns: {sum: Net}")
	require.NoError(t, err)
	var options statement.Options
	require.NoError(t, settings.Decode(&options))
	assert.Equal(t, "cp949", options.Encoding)
	_, err = tryRead(t, plainFile, options)
	for _, message := range []string{`--currency: "won"`, `--units: "cents"`, `--column: "sum" is not one of occurred_at, time, amount`} {
		assert.ErrorContains(t, err, message)
	}
}

func TestFileThatOnlyABankWritesIsMarked(t *testing.T) {
	for content, ofBank := range map[string]bool{
		camtFile(camtEntry("1.00", "CRDT", "")):    true,
		mt940LastPage:                              true,
		"거래일자,거래금액,잔액\n2026.03.02,100,100\n":       true,
		"거래일자,출금액,입금액\n2026.03.02,0,100\n":         true,
		"거래일자,주문번호,거래금액\n2026.03.02,order-1,100\n": false,
	} {
		assert.Equal(t, ofBank, read(t, content, statement.Options{}).statements[0].OfBank, content)
	}
}
