package statement_test

import (
	"bufio"
	"fmt"
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
)

const millionRows = 1_000_000

func BenchmarkMillionRows(b *testing.B) {
	// Each format takes the row's time, amount, number and balance.
	for _, layout := range []struct{ name, header, time, row string }{
		{"plain", "occurred_at,amount,reference,currency", time.RFC3339, "%[1]s,%[2]d,order-%[3]d,KRW\n"},
		{"plain with ids", "occurred_at,amount,reference,currency,id", time.RFC3339, "%[1]s,%[2]d,order-%[3]d,KRW,line-%[3]d\n"},
		{"Korean", "거래일시,적요,보낸분/받는분,출금액,입금액,잔액", "2006.01.02 15:04:05", "%[1]s,전자금융,상점%[3]d,0,%[2]d,%[4]d\n"},
	} {
		b.Run(layout.name, func(b *testing.B) {
			path := save(b, layout.header+"\n")
			file, err := os.OpenFile(path, os.O_APPEND|os.O_WRONLY, 0)
			require.NoError(b, err)
			output := bufio.NewWriter(file)
			start, balance := time.Date(2026, 3, 2, 0, 0, 0, 0, time.FixedZone("KST", 9*60*60)), 0
			for row := range millionRows {
				amount := 1000 + row%90_000
				balance += amount
				fmt.Fprintf(output, layout.row, start.Add(time.Duration(row/12)*time.Second).Format(layout.time), amount, row, balance)
			}
			require.NoError(b, output.Flush())
			require.NoError(b, file.Close())

			b.ReportAllocs()
			for b.Loop() {
				statements, err := statement.Read(path, statement.Options{}, func(int, adapters.Record) error { return nil })
				require.NoError(b, err)
				require.EqualValues(b, balance, statements[0].Credits)
				require.Empty(b, statements[0].Problems)
			}
			// Sys never falls, so it is the most that the process has held so far.
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
		})
	}
}

func BenchmarkMillionSettlementLines(b *testing.B) {
	path := save(b, tossHeader)
	file, err := os.OpenFile(path, os.O_APPEND|os.O_WRONLY, 0)
	require.NoError(b, err)
	output := bufio.NewWriter(file)
	var want int64
	for row := range int64(millionRows) {
		gross := 1000 + row%90_000
		want += gross - gross/30
		fmt.Fprintf(output, "s,2026-09-08,2026-09-01,2026-09-01 09:15:%02d,order-%d,완료,%d,%d,%d\n", row%60, row, gross, gross/30, gross-gross/30)
	}
	require.NoError(b, output.Flush())
	require.NoError(b, file.Close())

	b.ReportAllocs()
	for b.Loop() {
		var net int64
		_, err := statement.ReadSettlement(path, statement.Options{}, func(line adapters.SettlementLine) error {
			net += line.Net
			return nil
		})
		require.NoError(b, err)
		require.Equal(b, want, net)
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
}
