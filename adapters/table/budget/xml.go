package budget

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
)

// Limit bounds an XML element that a reader holds in memory, with all that is inside it. The zero value is no limit.
type Limit struct {
	// Name is what an error calls the element, such as "a row".
	Name         string
	Nodes, Bytes int64
}

// Piece is the limit of a row, a field, or anything else of that size.
func Piece(name string) Limit { return Limit{Name: name, Nodes: Nodes, Bytes: TextBytes} }

// LimitOf gives the limit of an element by its local name and that of its parent.
type LimitOf func(name, parent string) Limit

// NoLimit is for a reader that holds no element.
func NoLimit(_, _ string) Limit { return Limit{} }

// XML is an [xml.TokenReader] that checks each token against the budget before a reader can keep it.
// It leaves namespace prefixes as they are.
type XML struct {
	decoder   *xml.Decoder
	allowance *io.LimitedReader
	work      *Work
	limitOf   LimitOf

	// open begins with the document itself.
	open []openElement
	// nodes and bytes count all nodes and text so far.
	nodes, bytes int64
}

type openElement struct {
	name xml.Name
	// Each ceiling is the lowest of this element and those around it.
	nodes, bytes ceiling
}

// ceiling is the count at which a limit is reached.
type ceiling struct {
	count int64
	limit Limit
}

// NewXML reads UTF-8 text, whatever it declares.
func NewXML(text io.Reader, work *Work, limitOf LimitOf) *XML {
	allowance := &io.LimitedReader{R: text}
	decoder := xml.NewDecoder(allowance)
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	none := ceiling{count: math.MaxInt64}
	document := openElement{nodes: none, bytes: none}
	return &XML{decoder: decoder, allowance: allowance, work: work, limitOf: limitOf, open: []openElement{document}}
}

// Line returns the line that has been reached.
func (x *XML) Line() int {
	line, _ := x.decoder.InputPos()
	return line
}

// IsLimited reports whether the last token lies inside an element that has a limit, so that it is safe to keep.
func (x *XML) IsLimited() bool { return x.inner().bytes.limit != Limit{} }

func (x *XML) inner() *openElement { return &x.open[len(x.open)-1] }

// Token returns the next token, or [io.EOF] at the end of a document in which every element is closed.
func (x *XML) Token() (xml.Token, error) {
	x.allowance.N = TextBytes
	token, err := x.decoder.RawToken()
	switch {
	case x.allowance.N == 0:
		return nil, Exceeded("a text or tag is longer than the limit of %d MiB", TextBytes>>20)
	case errors.Is(err, io.EOF) && len(x.open) > 1:
		return nil, &xml.SyntaxError{Msg: "unexpected EOF", Line: x.Line()}
	case err != nil:
		return nil, err
	}
	if err := x.count(token); err != nil {
		return nil, err
	}
	switch inner := x.inner(); {
	case x.nodes > inner.nodes.count:
		limit := inner.nodes.limit
		return nil, Exceeded("%s is made of more than the limit of %d XML parts", limit.Name, limit.Nodes)
	case x.bytes > inner.bytes.count:
		limit := inner.bytes.limit
		return nil, Exceeded("%s is longer than the limit of %d MiB", limit.Name, limit.Bytes>>20)
	}
	return token, nil
}

func (x *XML) count(token xml.Token) error {
	if err := x.work.Spend(tokenWork); err != nil {
		return err
	}
	switch token := token.(type) {
	case xml.StartElement:
		return x.start(token)
	case xml.EndElement:
		return x.end(token)
	case xml.CharData:
		x.bytes += int64(len(token))
		// An empty CDATA section adds no text.
		if len(token) > 0 {
			return nil
		}
	}
	x.nodes++
	return nil
}

func (x *XML) start(token xml.StartElement) error {
	if len(x.open) > Depth {
		return Exceeded("the XML is nested deeper than the limit of %d", Depth)
	}
	if len(token.Attr) > Attributes {
		return Exceeded("an XML element has more than the limit of %d attributes", Attributes)
	}
	x.nodes += int64(1 + len(token.Attr))
	element := *x.inner()
	limit := x.limitOf(token.Name.Local, element.name.Local)
	element.name = token.Name
	if limit.Nodes > 0 && x.nodes+limit.Nodes < element.nodes.count {
		element.nodes = ceiling{x.nodes + limit.Nodes, limit}
	}
	if limit.Bytes > 0 && x.bytes+limit.Bytes < element.bytes.count {
		element.bytes = ceiling{x.bytes + limit.Bytes, limit}
	}
	x.open = append(x.open, element)
	return nil
}

func (x *XML) end(token xml.EndElement) error {
	if len(x.open) == 1 || token.Name != x.inner().name {
		return &xml.SyntaxError{Msg: fmt.Sprintf("unexpected end element </%.40s>", token.Name.Local), Line: x.Line()}
	}
	x.open = x.open[:len(x.open)-1]
	return nil
}
