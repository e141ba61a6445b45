package table

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tieout/tieout/internal/phrase"
)

const headBytes = 64 << 10

// encodingAliases are names that people use and the WHATWG list lacks.
var encodingAliases = map[string]string{
	"": "utf-8", "cp949": "euc-kr", "ms949": "euc-kr", "euckr": "euc-kr",
	"cp932": "shift_jis", "cp936": "gbk", "cp950": "big5", "latin-1": "latin1",
}

// metaCharset stands in for charset.DetermineEncoding, which does not know the name MS949 that Korean servers write,
// looks at the first 1,024 bytes only, and takes a page for Windows-1252 where it finds nothing.
var metaCharset = regexp.MustCompile(`(?is)^\s*(?:<.*?)??<meta\s[^>]*?charset\s*=\s*["']?([\w.:-]+)`)

func encodingNamed(name string) (encoding.Encoding, error) {
	name = strings.ToLower(name)
	found, err := htmlindex.Get(cmp.Or(encodingAliases[name], name))
	if err != nil {
		return nil, phrase.New("%.40q is not a known encoding, such as utf-8 or cp949", name)
	}
	if found == unicode.UTF8 {
		// Left as they are, bad bytes can be told from a U+FFFD that the file really holds.
		return encoding.Nop, nil
	}
	return found, nil
}

// Decode turns a file's bytes into UTF-8 text whose lines end in LF. The encoding is that of the byte-order mark,
// else the one that XML or HTML declares, else [Options.Encoding]. Reading fails at bytes that do not decode.
func (o Options) Decode(file io.Reader) (io.Reader, error) {
	buffered := bufio.NewReaderSize(file, headBytes)
	head, err := buffered.Peek(headBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	name, advice := o.Encoding, phrase.New("name the file's encoding, such as --encoding cp949 for Korean Windows")
	if declared := declaredEncoding(head); declared != "" {
		name, advice = declared, phrase.New("correct what the file declares, or remove that and use --encoding cp949")
	}
	source, err := encodingNamed(name)
	if err != nil {
		return nil, err
	}
	check := &textCheck{
		replaces: source != encoding.Nop,
		failure:  phrase.New("is not %s text; %s", cmp.Or(name, "UTF-8"), advice),
	}
	return transform.NewReader(buffered, transform.Chain(unicode.BOMOverride(source.NewDecoder()), check)), nil
}

// declaredEncoding returns "" for a file that declares none.
func declaredEncoding(head []byte) string {
	name := "UTF-8"
	prolog := xml.NewDecoder(bytes.NewReader(bytes.TrimSpace(head)))
	// The decoder calls this for every declared encoding but UTF-8.
	prolog.CharsetReader = func(declared string, input io.Reader) (io.Reader, error) {
		name = declared
		return input, nil
	}
	first, _ := prolog.RawToken()
	if declaration, ok := first.(xml.ProcInst); ok && bytes.Contains(declaration.Inst, []byte("encoding")) {
		return name
	}
	if meta := metaCharset.FindSubmatch(head); meta != nil {
		return string(meta[1])
	}
	return ""
}

// textCheck stops at what did not decode, and turns CR and CRLF into LF.
type textCheck struct {
	transform.NopResetter
	// replaces says that the decoder writes U+FFFD for bad bytes instead of failing.
	replaces bool
	failure  error
	lines    int
	afterCR  bool
}

func (c *textCheck) Transform(dst, src []byte, atEOF bool) (int, int, error) {
	read, _, err := encoding.UTF8Validator.Transform(dst, src, atEOF)
	if at := bytes.Index(src[:read], []byte("\ufffd")); c.replaces && at >= 0 {
		read, err = at, encoding.ErrInvalidUTF8
	}
	text := dst[:0]
	for _, b := range src[:read] {
		if b == '\r' {
			text = append(text, '\n')
		} else if b != '\n' || !c.afterCR {
			text = append(text, b)
		}
		c.afterCR = b == '\r'
	}
	c.lines += bytes.Count(text, []byte{'\n'})
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		err = phrase.New("line %d %s", c.lines+1, c.failure)
	}
	return len(text), read, err
}
