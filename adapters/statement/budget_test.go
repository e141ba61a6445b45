package statement_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestStatementThatWouldBeHugeInMemoryIsRefused(t *testing.T) {
	repeat := strings.Repeat
	entryWith := func(more string) string { return camtFile(camtEntry("0", "CRDT", more)) }
	details := func(details string) string { return "<NtryDtls>" + details + "</NtryDtls>" }
	words := repeat("x", 1000)
	const opening, closing = ":60F:C260301EUR1,\n", ":62F:C260302EUR1,\n"
	for _, file := range []struct{ name, content, message string }{
		{"millions of details", entryWith(details(repeat("<TxDtls/>", 2_000_000))),
			"entry 1: it has more than the limit of 100000 transactions"},
		{"a detail of many lines",
			entryWith(details("<TxDtls><RmtInf>" + repeat("<Ustrd>"+words+"</Ustrd>", 1100) + "</RmtInf></TxDtls>")),
			"a field or transaction is longer than the limit of 1 MiB"},
		{"text split by comments", entryWith("<AddtlNtryInf>" + repeat(words+"<!---->", 1100) + "</AddtlNtryInf>"),
			"a field or transaction is longer than the limit of 1 MiB"},
		{"one long text for every detail",
			entryWith(details(repeat(`<TxDtls><Amt Ccy="EUR">0</Amt></TxDtls>`, 1000)) +
				"<AddtlNtryInf>" + repeat(words, 100) + "</AddtlNtryInf>"),
			"expands to more than the limit of 128 times its size"},
		{"camt account", strings.Replace(entryWith(""), "DE00", words, 1), "account is longer than the limit of 256 bytes"},
		{"MT940 account", ":20:1\n:25:" + words + "\n" + opening + closing, "account is longer than the limit of 256 bytes"},
		{"table's account", "Account " + repeat("1*", 500) + "\n" + plainFile,
			"account is longer than the limit of 256 bytes"},
		{"MT940 text without end",
			":20:1\n:25:1\n" + opening + ":61:260302C0,NTRFa\n" + repeat(":86:"+words+"\n", 1100) + closing,
			"the entry's text is longer than the limit of 1 MiB"},
		{"MT940 line without end", ":20:1\n:25:1\n:86:" + repeat(words, 1100),
			"line 3: a field is longer than the limit of 1 MiB"},
	} {
		_, err := tryRead(t, file.content, inBerlin)
		assert.ErrorContains(t, err, file.message, file.name)
	}
}
