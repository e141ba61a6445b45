package statement_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/adapters/table"
)

var inBerlin = statement.Options{Options: table.Options{Timezone: "Europe/Berlin"}}

func camtFile(content string) string {
	return `<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08"><BkToCstmrStmt>
<GrpHdr><CreDtTm>2026-03-03T06:00:00+01:00</CreDtTm></GrpHdr>
<Stmt><Acct><Id><IBAN>DE00100200300001234567</IBAN></Id></Acct>
` + content + `</Stmt></BkToCstmrStmt></Document>`
}

func camtBalance(kind, amount, side, day string) string {
	return `<Bal><Tp><CdOrPrtry><Cd>` + kind + `</Cd></CdOrPrtry></Tp><Amt Ccy="EUR">` + amount + `</Amt><CdtDbtInd>` + side +
		`</CdtDbtInd><Dt><Dt>` + day + `</Dt></Dt></Bal>`
}

var camtBalances = camtBalance("PRCD", "1.00", "DBIT", "2026-03-01") + camtBalance("CLBD", "2.000", "CRDT", "2026-03-02") +
	camtBalance("CLAV", "99", "CRDT", "2026-03-09")

func camtEntry(amount, side, more string) string {
	return `<Ntry><Amt Ccy="EUR">` + amount + `</Amt><CdtDbtInd>` + side + `</CdtDbtInd><Sts><Cd>BOOK</Cd></Sts>` +
		`<BookgDt><Dt>2026-03-02</Dt></BookgDt><ValDt><Dt>2026-03-04</Dt></ValDt>` + more + `</Ntry>`
}

// camtBatch has parts that add up to 3.00, with their amounts where each version puts them.
func camtBatch(amount string) string {
	return camtEntry(amount, "CRDT", `<NtryDtls><Btch><PmtInfId>batch-1</PmtInfId></Btch>
		<TxDtls><Refs><EndToEndId>R1</EndToEndId></Refs><AmtDtls><TxAmt><Amt Ccy="EUR">4</Amt></TxAmt></AmtDtls>
			<RltdPties><Dbtr><Pty><Nm>Shop</Nm></Pty></Dbtr><Cdtr><Nm>Us</Nm></Cdtr></RltdPties><RmtInf><Ustrd>a</Ustrd><Ustrd>b</Ustrd></RmtInf></TxDtls>
		</NtryDtls><NtryDtls>
		<TxDtls><Refs><EndToEndId>NOTPROVIDED</EndToEndId></Refs><Amt Ccy="EUR">1</Amt><CdtDbtInd>DBIT</CdtDbtInd>
			<RmtInf><Ustrd>R2</Ustrd></RmtInf></TxDtls></NtryDtls>`)
}

func TestCamtBatchIsSplitOnlyWhenItsPartsAddUp(t *testing.T) {
	got := read(t, camtFile(camtBalances+camtBatch("3.00")), inBerlin)
	assert.Equal(t, []string{"2026-03-02|400|R1|a b / Shop", "2026-03-02|-100|R2|"}, got.lines())
	assert.Equal(t, []string{"EUR 1 +300 -0 from -100 to 200"}, got.sums())
	assert.Equal(t, "DE00100200300001234567", got.statements[0].Account)
	assert.Empty(t, got.problems())

	got = read(t, camtFile(camtBalances+camtBatch("2.90")), inBerlin)
	assert.Equal(t, []string{"2026-03-02|290|batch-1|"}, got.lines())
	assert.Equal(t, []string{"the closing balance is 2.00 EUR, but the entries give 1.90 EUR: a difference of 0.10 EUR"}, got.problems())
}

func TestCamtCountsBookedEntriesAndDoesNotFlipAReversal(t *testing.T) {
	oldVersion := strings.NewReplacer("<Cd>BOOK</Cd>", "BOOK", "<Dt>2026-03-02</Dt>", "<DtTm>2026-03-02T23:30:00.5Z</DtTm>")
	content := camtFile(camtEntry("5", "DBIT", "<RvslInd>true</RvslInd>") + oldVersion.Replace(camtEntry("7", "CRDT", "")) +
		strings.Replace(camtEntry("9", "CRDT", ""), "BOOK", "PDNG", 1))
	notification := strings.NewReplacer("BkToCstmrStmt", "BkToCstmrDbtCdtNtfctn", "<Stmt>", "<c:Ntfctn>", "</Stmt>", "</c:Ntfctn>")
	for _, content := range []string{content, notification.Replace(content)} {
		got := read(t, content, inBerlin)
		assert.Equal(t, []string{"2026-03-02|-500||", "2026-03-03 00:30:00|700||"}, got.lines())
		assert.Equal(t, []string{"EUR 2 +700 -500"}, got.sums())
	}
}

func TestCamtPeriodIsWhatItSaysUpToItsCreation(t *testing.T) {
	stated := func(to string) string {
		return `<FrToDt><FrDtTm>2026-02-27T00:00:00</FrDtTm><ToDtTm>` + to + `</ToDtTm></FrToDt>`
	}
	for heading, want := range map[string]string{
		"":           "not said",
		camtBalances: "2026-03-02 00:00:00 to 2026-03-03 00:00:00",
		camtBalances + camtBalance("OPBD", "1", "DBIT", "2026-02-28"):                      "2026-02-28 00:00:00 to 2026-03-03 00:00:00",
		camtBalances + stated("2026-03-01T23:59:59.999+01:00"):                             "2026-02-27 00:00:00 to 2026-03-02 00:00:00",
		strings.Replace(camtBalances, "03-01", "03-02", 1):                                 "2026-03-02 00:00:00 to 2026-03-03 00:00:00",
		stated("2026-03-03T23:59:59"):                                                      "2026-02-27 00:00:00 to 2026-03-03 06:00:00",
		camtBalances + "<StmtPgntn><PgNb>1</PgNb><LastPgInd>false</LastPgInd></StmtPgntn>": "2026-03-02 00:00:00 to 2026-03-02 00:00:00",
	} {
		assert.Equal(t, want, read(t, camtFile(heading), inBerlin).period(0), heading)
	}
}

func TestCamtThatContradictsItselfHasAProblem(t *testing.T) {
	francs := strings.Replace(camtEntry("3", "CRDT", ""), "EUR", "CHF", 1)
	assert.Equal(t, []string{"currencies are mixed: EUR and CHF"}, read(t, camtFile(camtBalances+francs), inBerlin).problems())
	summary := "<TxsSummry><TtlNtries><NbOfNtries>2</NbOfNtries></TtlNtries></TxsSummry>"
	assert.Equal(t, []string{"the summary counts 2 entries, but the file has 1"}, read(t, camtFile(summary+francs), inBerlin).problems())
}

func TestCamtIsDecodedAsItDeclares(t *testing.T) {
	content := strings.Replace(camtFile(camtEntry("1", "CRDT", "<AddtlNtryInf>Geb\xfchr</AddtlNtryInf>")), "UTF-8", "ISO-8859-1", 1)
	assert.Equal(t, "Gebühr", read(t, content, inBerlin).records[0].Reference)
}

func TestCamtThatCannotBeReadIsAnErrorWithItsPlace(t *testing.T) {
	whole := camtFile(camtEntry("1", "CRDT", ""))
	for content, message := range map[string]string{
		camtFile(camtEntry("1,5", "CRDT", "")):       `line 5: entry 1: in Amt, "1,5" is not an amount`,
		camtFile(camtEntry("1.005", "CRDT", "")):     "more decimals than the 2 of EUR",
		camtFile(camtEntry("-1", "DBIT", "")):        "is negative",
		camtFile(camtEntry("1", "", "")):             "is not CRDT or DBIT",
		strings.Replace(whole, "BOOK", "DONE", 1):    `"DONE" does not say whether the entry is booked`,
		strings.Replace(whole, "03-02", "02-30", 1):  `"2026-02-30" is not a date`,
		strings.TrimSuffix(whole, "</Document>"):     "damaged or cut off",
		strings.ReplaceAll(whole, "Stmt>", "Rpt>"):   "no camt.053 statement",
		camtFile(strings.Repeat("<a>", 100)):         "deeper than the limit of 64",
		camtFile("<a>" + strings.Repeat("x", 2<<20)): "longer than the limit of 1 MiB",
	} {
		_, err := tryRead(t, content, inBerlin)
		assert.ErrorContains(t, err, message)
	}
}
