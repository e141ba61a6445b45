package table_test

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/tieout/tieout/adapters/table"
)

func decoded(t *testing.T, content, encoding string) string {
	t.Helper()
	text, err := table.Options{Encoding: encoding}.Decode(iotest.OneByteReader(strings.NewReader(content)))
	require.NoError(t, err)
	all, err := io.ReadAll(text)
	require.NoError(t, err)
	return string(all)
}

func TestEncodingIsThatOfTheMarkThenTheDeclarationThenTheOption(t *testing.T) {
	const word = "판매"
	cp949 := encode(t, korean.EUCKR, word)
	utf16 := unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	for name, file := range map[string]struct{ content, option string }{
		"XML":                   {`<?xml version="1.0" encoding="EUC-KR"?>` + cp949, ""},
		"XML below a gap":       {"\r\n<?xml version='1.0' encoding='cp949'?>" + cp949, "latin1"},
		"XML in UTF-8":          {`<?xml version="1.0" encoding="UTF-8"?>` + word, "cp949"},
		"XML that says nothing": {`<?xml version="1.0"?>` + cp949, "cp949"},
		"XML saved again":       {"\ufeff" + `<?xml version="1.0" encoding="EUC-KR"?>` + word, "cp949"},
		"XML in UTF-16":         {encode(t, utf16, `<?xml version="1.0" encoding="UTF-16"?>`+word), ""},
		"HTML in Java's name":   {`<meta http-equiv="Content-Type" content="text/html; charset=MS949">` + cp949, ""},
		"HTML with a long head": {"<style>" + strings.Repeat("td {}\n", 500) + "</style><meta charset=euc-kr>" + cp949, ""},
		"HTML without meta":     {"<table>" + strings.Repeat("<col>", 500) + word, ""},
		"HTML and the option":   {"<meta charset=utf-8>" + word, "cp949"},
	} {
		assert.True(t, strings.HasSuffix(decoded(t, file.content, file.option), ">"+word), name)
	}
}

func TestEveryLineEndBecomesLF(t *testing.T) {
	assert.Equal(t, "a\nb\nc\n\nd\n", decoded(t, "a\r\nb\rc\r\r\nd\n", ""))
}
