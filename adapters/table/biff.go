package table

import (
	"encoding/binary"
	"math"
	"unicode/utf16"

	"github.com/tieout/tieout/internal/phrase"
)

// A binary workbook (BIFF8, as Excel 97 to 2003 write it) is a run of records: a type, a length and that many bytes.
// These are the types that are read, under their names in Microsoft's [MS-XLS].
const (
	biffFormula    = 0x0006
	biffEOF        = 0x000A
	biffDate1904   = 0x0022
	biffFilePass   = 0x002F
	biffContinue   = 0x003C
	biffBoundSheet = 0x0085
	biffMulRk      = 0x00BD
	biffRString    = 0x00D6
	biffSST        = 0x00FC
	biffLabelSst   = 0x00FD
	biffNumber     = 0x0203
	biffLabel      = 0x0204
	biffBoolErr    = 0x0205
	biffString     = 0x0207
	biffArray      = 0x0221
	biffTable      = 0x0236
	biffRk         = 0x027E
	biffShrFmla    = 0x04BC
	biffBOF        = 0x0809
)

var errCutRecord = phrase.New("a record ends too soon")

// biffRecord reads one record's fields in order. After a read past its end, err is set and all reads give zeros.
type biffRecord struct {
	kind int
	// data is what is left of the record, and rest is the stream after it.
	data, rest []byte
	err        error
}

// firstRecord returns the record with which a stream begins.
func firstRecord(stream []byte) biffRecord {
	const head = 4
	if len(stream) < head {
		return biffRecord{err: errCutRecord}
	}
	end := head + int(binary.LittleEndian.Uint16(stream[2:]))
	if len(stream) < end {
		return biffRecord{err: errCutRecord}
	}
	return biffRecord{kind: int(binary.LittleEndian.Uint16(stream)), data: stream[head:end], rest: stream[end:]}
}

// carryOn moves into the Continue record that holds the rest of a long record.
func (r *biffRecord) carryOn() {
	next := firstRecord(r.rest)
	if next.kind != biffContinue {
		r.err = errCutRecord
		return
	}
	r.data, r.rest = next.data, next.rest
}

// number reads an unsigned integer of so many bytes.
func (r *biffRecord) number(size int) uint64 {
	var value uint64
	for shift := range size {
		for len(r.data) == 0 && r.err == nil {
			r.carryOn()
		}
		if r.err != nil {
			return 0
		}
		value |= uint64(r.data[0]) << (8 * shift)
		r.data = r.data[1:]
	}
	return value
}

// integer is like number, for up to four bytes.
func (r *biffRecord) integer(size int) int { return int(r.number(size) & math.MaxInt32) }

func (r *biffRecord) skip(size int) {
	for size > len(r.data) && r.err == nil {
		size -= len(r.data)
		r.carryOn()
	}
	if r.err == nil {
		r.data = r.data[size:]
	}
}

// The flags of a text.
const (
	wideText     = 0x01
	phoneticText = 0x04
	richText     = 0x08
)

// text reads a text whose length, in characters, takes so many bytes. A character has one byte or two. Where a text
// runs on into a Continue record, that says again which.
func (r *biffRecord) text(lengthSize int) string {
	length, flags := r.integer(lengthSize), r.integer(1)
	trailer := 0
	if flags&richText != 0 {
		trailer += 4 * r.integer(2)
	}
	if flags&phoneticText != 0 {
		trailer += r.integer(4)
	}
	units := make([]uint16, 0, min(length, len(r.data)))
	for len(units) < length && r.err == nil {
		if len(r.data) == 0 {
			flags = r.integer(1)
			continue
		}
		units = append(units, uint16(r.number(1+flags&wideText)&math.MaxUint16))
	}
	r.skip(trailer)
	return string(utf16.Decode(units))
}

// rk reads a number that is packed into 30 bits: an integer or the top of a float, and perhaps in hundredths.
func (r *biffRecord) rk() float64 {
	const hundredths, whole = 1, 2
	packed := r.number(4)
	value := math.Float64frombits((packed &^ (hundredths | whole)) << 32)
	if packed&whole != 0 {
		value = float64(int32(packed) >> 2) //nolint:gosec // The top bit is the sign.
	}
	if packed&hundredths != 0 {
		return value / 100
	}
	return value
}
