package table

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const headBytes = 64 << 10

// encodingAliases are names that people use and the WHATWG list lacks.
var encodingAliases = map[string]string{
	"": "utf-8", "cp949": "euc-kr", "ms949": "euc-kr", "euckr": "euc-kr",
	"cp932": "shift_jis", "cp936": "gbk", "cp950": "big5", "latin-1": "latin1",
}

var declaration = regexp.MustCompile(
	`(?is)^\s*(?:<\?xml\s[^>]*?encoding|(?:<.*?)??<meta\s[^>]*?charset)\s*=\s*["']?([\w.:-]+)`)

func encodingNamed(name string) (encoding.Encoding, error) {
	name = strings.ToLower(name)
	found, err := htmlindex.Get(cmp.Or(encodingAliases[name], name))
	if err != nil {
		return nil, fmt.Errorf("%.40q is not a known encoding, such as utf-8 or cp949", name)
	}
	if found == unicode.UTF8 {
		// Left as they are, bad bytes can be told from a U+FFFD that the file really holds.
		return encoding.Nop, nil
	}
	return found, nil
}

// Decode turns a file's bytes into UTF-8 text whose lines end in LF or CRLF. The encoding is that of the byte-order
// mark, else the one that XML or HTML declares, else [Options.Encoding]. Reading fails at bytes that do not decode.
func (o Options) Decode(file io.Reader) (io.Reader, error) {
	buffered := bufio.NewReaderSize(file, headBytes)
	head, err := buffered.Peek(headBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	name, advice := o.Encoding, "name the file's encoding, such as --encoding cp949 for Korean Windows"
	if declared := declaration.FindSubmatch(head); declared != nil {
		name, advice = string(declared[1]), "correct what the file declares, or remove that and use --encoding cp949"
	}
	source, err := encodingNamed(name)
	if err != nil {
		return nil, err
	}
	check := &textCheck{
		replaces: source != encoding.Nop,
		failure:  fmt.Sprintf("is not %s text; %s", cmp.Or(name, "UTF-8"), advice),
	}
	return transform.NewReader(buffered, transform.Chain(unicode.BOMOverride(source.NewDecoder()), check)), nil
}

// textCheck stops at what did not decode, and turns a CR that stands alone into LF.
type textCheck struct {
	// replaces says that the decoder writes U+FFFD for bad bytes instead of failing.
	replaces bool
	failure  string
	lines    int
}

func (c *textCheck) Reset() { c.lines = 0 }

func (c *textCheck) Transform(dst, src []byte, atEOF bool) (int, int, error) {
	length, _, err := encoding.UTF8Validator.Transform(dst, src, atEOF)
	if c.replaces {
		if at := bytes.IndexRune(dst[:length], utf8.RuneError); at >= 0 {
			length, err = at, encoding.ErrInvalidUTF8
		}
	}
	if length > 0 && length == len(src) && src[length-1] == '\r' && !atEOF {
		length, err = length-1, transform.ErrShortSrc
	}
	for at := 0; ; at++ {
		next := bytes.IndexByte(dst[at:length], '\r')
		if next < 0 {
			break
		}
		if at += next; at+1 == len(src) || src[at+1] != '\n' {
			dst[at] = '\n'
		}
	}
	c.lines += bytes.Count(dst[:length], []byte{'\n'})
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		err = fmt.Errorf("line %d %s", c.lines+1, c.failure)
	}
	return length, length, err
}
