package statement_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters/statement"
)

func FuzzTable(f *testing.F) {
	f.Add(plainFile)
	f.Add(koreanFile)
	for _, download := range []string{cancelRows, orderRows, mixedRows, charges} {
		f.Add(download)
	}
	f.Add("Opening balance: 1.00\nDate;Amount;Dr/Cr;Balance;Status\n2 Mar 26;1,50;CR;2,50;\nTotal;1,50;;;\n")
	f.Fuzz(agreesWithItsRecords)
}

func FuzzCamt(f *testing.F) {
	f.Add(camtFile(camtBalances + camtBatch("3.00")))
	f.Add(camtFile("<FrToDt><FrDtTm>2026-03-02T00:00:00</FrDtTm><ToDtTm>2026-03-02T23:59:59Z</ToDtTm></FrToDt>" +
		"<StmtPgntn><PgNb>1</PgNb></StmtPgntn>" + camtEntry("1", "DBIT", "<AddtlNtryInf>a</AddtlNtryInf>")))
	f.Fuzz(agreesWithItsRecords)
}

func FuzzMT940(f *testing.F) {
	f.Add(mt940File)
	f.Add(":20:1\n:25:1\n:60F:C260301EUR1,\n:61:2603020302C1,NTRFa//b\n:86:166?00a?20EREF+b?32c\n:62M:C260302EUR2,\n-\n" +
		":20:2\n:25:1\n:60M:C260302EUR2,\n:62F:C260302EUR2,\n")
	f.Fuzz(agreesWithItsRecords)
}

func FuzzZip(f *testing.F) {
	f.Add(zipOf(f, "a.csv", plainFile, "b/c.sta", mt940File))
	f.Fuzz(agreesWithItsRecords)
}

// agreesWithItsRecords holds every statement that can be read, in any format, to its own records.
func agreesWithItsRecords(t *testing.T, content string) {
	got, err := tryRead(t, content, statement.Options{Currency: "USD"})
	if err != nil {
		return
	}
	net := make([]int64, len(got.statements))
	for index, record := range got.records {
		owner := got.owners[index]
		if !record.Void && record.Money.Currency == got.statements[owner].Currency {
			net[owner] += record.Money.Amount
		}
		text := record.ID + record.Reference + record.Text
		require.True(t, utf8.ValidString(text) && !strings.Contains(text, "\x00"), "PostgreSQL cannot store %q", text)
	}
	for index, s := range got.statements {
		require.Equal(t, s.Credits-s.Debits, net[index])
		require.False(t, s.Period.Until.Before(s.Period.From))
		require.True(t, s.IsOf(s.Account))
		if s.Opening != nil && s.Closing != nil && len(s.Problems) == 0 {
			require.Equal(t, *s.Closing, *s.Opening+net[index])
		}
	}
}
