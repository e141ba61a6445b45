package statement_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const (
	mt940FirstPage = `{1:F01BANKDEFFAXXX0000000000}{4:
:20:S1
:25:10020030/1234567
:28C:1/1
:60F:C251230EUR100,
:61:2601021231CR480,00NTRFORDER-0000000000//B77
:86:166?00GUTSCHRIFT?20EREF+ORDER-0000000000?21000001SVWZ+Rech
nung?32SHOP
:61:260102D0,5NCHGNONREF
Fee
:86:Charges at 10
:15:00
:62M:C260102EUR579,5
-}
`
	mt940LastPage = `:20:S1
:25:10020030/1234567
:28C:1/2
:60M:C260102EUR579,5
:61:260230RC600,NRTIR00000A1B2
:61:260228RDR0,5NCHGNONREF
:62F:D260228EUR20,
:64:C260228EUR1,
:86:About the statement
-
`
	mt940File = mt940FirstPage + mt940LastPage
)

func TestMT940TakesSignsDatesAndReferencesByItsOwnRules(t *testing.T) {
	for _, content := range []string{mt940File, "\x01BANK HEADER\r\n" + strings.ReplaceAll(mt940File, "\n", "\r\n") + "\x03"} {
		got := read(t, content, inBerlin)
		assert.Equal(t, []string{
			"2025-12-31|48000|ORDER-0000000000000001|ORDER-0000000000 / EREF+ORDER-0000000000000001SVWZ+Rechnung / GUTSCHRIFT SHOP",
			"2026-01-02|-50|Charges at 10 :15:00|Fee",
			"2026-02-28|-60000|R00000A1B2|",
			"2026-02-28|50||",
		}, got.lines())
		assert.Equal(t, []string{"EUR 2 +48000 -50 from 10000 to 57950", "EUR 2 +50 -60000 from 57950 to -2000"}, got.sums())
		assert.Equal(t, "10020030/1234567", got.statements[1].Account)
		assert.Empty(t, got.problems())
	}
}

func TestMT940PeriodIsVouchedForByTheLastPage(t *testing.T) {
	got := read(t, mt940File, inBerlin)
	assert.Equal(t, "2025-12-31 00:00:00 to 2025-12-31 00:00:00", got.period(0))
	assert.Equal(t, "2025-12-31 00:00:00 to 2026-03-01 00:00:00", got.period(1))

	openedOnItsFirstDay := read(t, strings.Replace(mt940File, "C251230", "C251231", 1), inBerlin)
	assert.Equal(t, got.period(1), openedOnItsFirstDay.period(1))
}

func TestMT940WithAPageOrEntryMissingHasAProblem(t *testing.T) {
	for content, want := range map[string]string{
		mt940FirstPage: "it continues on a page that is not in the file",
		mt940LastPage:  "it continues a page that is not in the file",
		mt940FirstPage + strings.NewReplacer("579,5", "589,5", "EUR20,", "EUR10,").Replace(mt940LastPage): "it opens with 589.50 EUR, but the page before closes with 579.50 EUR: a difference of 10.00 EUR",
		strings.Replace(mt940File, ":61:260228RDR0,5NCHGNONREF\n", "", 1):                                 "the closing balance is -20.00 EUR, but the entries give -20.50 EUR: a difference of 0.50 EUR",
		strings.Replace(mt940File, "EUR20,", "CHF20,", 1):                                                 "currencies are mixed: EUR and CHF",
	} {
		assert.Equal(t, []string{want}, read(t, content, inBerlin).problems())
	}
}

func TestMT940ThatCannotBeReadIsAnErrorWithItsPlace(t *testing.T) {
	for _, c := range []struct{ from, to, message string }{
		{"D0,5", "D1.000,5", `line 9, :61: "260102D1.000,5NCHGNONREF" is not an entry`},
		{"D0,5", "D0,505", "more decimals than the 2 of EUR"},
		{":61:260102", ":61:261302", `"261302" is not a date`},
		{"EUR100,", "EUR", `line 5, :60F: "C251230EUR" is not a balance`},
		{":60F:C251230EUR100,\n", "", "is out of place"},
		{":62M:C260102EUR579,5\n", "", "the message before this one has no closing balance"},
		{":62F:D260228EUR20,\n", "", "the file ends before a closing balance"},
		{"Fee", strings.Repeat("Fee\n", 300_000), "longer than the limit of 1 MiB"},
	} {
		_, err := tryRead(t, strings.Replace(mt940File, c.from, c.to, 1), inBerlin)
		assert.ErrorContains(t, err, c.message)
	}
}

func TestMT940WithoutField20BeginsEachMessageAtItsAccount(t *testing.T) {
	bare := strings.ReplaceAll(mt940File, ":20:S1\n", "")
	whole, got := read(t, mt940File, inBerlin), read(t, bare, inBerlin)
	assert.Equal(t, whole, got)

	_, err := tryRead(t, strings.Replace(bare, ":62M:C260102EUR579,5\n", "", 1), inBerlin)
	assert.ErrorContains(t, err, "the message before this one has no closing balance")
}
