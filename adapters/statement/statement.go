// Package statement reads banks' statements and gateways' downloads: tables, ISO 20022 camt.053 and camt.054, MT940,
// and a zip of those. [ReadSettlement] reads a gateway's settlement file.
//
// It reads what the file says and checks that against itself. What cannot be read is an error, never a zero or a
// dropped line; what can be read and does not add up is one of a statement's Problems.
package statement

import (
	"bufio"
	"cmp"
	"errors"
	"maps"
	"os"
	"regexp"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

// headBytes is how much of a file decides its format.
const headBytes = 64 << 10

// The values of [Options.Units].
const (
	majorUnits = "major"
	minorUnits = "minor"
)

// Options say what a file does not say itself.
type Options struct {
	table.Options `yaml:",inline"`
	// Currency is for a file that names none. Korean headers imply KRW.
	Currency adapters.Currency `yaml:"currency"`
	// Units is major or minor, for a table's amounts. Left empty, it follows from the layout.
	Units string `yaml:"units"`
	// AnyStatus passes on the status words that are not known, for a caller that has its own list of those that count.
	AnyStatus bool `yaml:"-"`
}

// Validate reports each option whose value means nothing.
func (o Options) Validate() error { return o.validate(columns) }

func (o Options) validate(columns []table.Column) error {
	problems := []error{o.Options.Validate(), checkMapping(o.Columns, columns)}
	if _, err := adapters.ParseCurrency(string(o.Currency)); err != nil && o.Currency != "" {
		problems = append(problems, phrase.New("--currency: %w", err))
	}
	if o.Units != "" && o.Units != majorUnits && o.Units != minorUnits {
		problems = append(problems, phrase.New("--units: %q is not major or minor", o.Units))
	}
	return errors.Join(problems...)
}

// Over returns the options laid over a source's standing ones. timezone is for a file for which neither names one.
func (o Options) Over(standing Options, timezone string) Options {
	merged := standing
	for setting, over := range map[*string]string{
		&merged.Encoding: o.Encoding, &merged.Sheet: o.Sheet, &merged.DateOrder: o.DateOrder, &merged.Decimal: o.Decimal,
		&merged.Timezone: o.Timezone, &merged.Units: o.Units,
	} {
		*setting = cmp.Or(over, *setting)
	}
	merged.Password, merged.Currency = cmp.Or(o.Password, merged.Password), cmp.Or(o.Currency, merged.Currency)
	merged.Timezone, merged.Progress = cmp.Or(merged.Timezone, timezone), o.Progress
	merged.Columns, merged.Values = map[string]string{}, map[string]string{}
	for _, layer := range []Options{standing, o} {
		maps.Copy(merged.Columns, layer.Columns)
		maps.Copy(merged.Values, layer.Values)
	}
	return merged
}

// Statement sums up one account's entries in one currency.
type Statement struct {
	// Account is as the file has it, and so may be masked or empty.
	Account  string
	Currency adapters.Currency
	// Entries counts the booked entries as the file has them. A batch that is split gives more records.
	Entries int
	// Credits and Debits are both positive, in minor units.
	Credits, Debits  int64
	Opening, Closing *int64
	// Period is what the file says that it covers, up to the time at which it was made. It is zero if the file does
	// not say, and ends where it begins if the file is only a part of a statement.
	Period adapters.Period
	// First and Last are the earliest and the latest time of its records.
	First, Last time.Time
	// Problems says what does not add up, and by how much. A statement that has any must not be relied on.
	Problems []string
	// Notes says what a person should check, such as a column of money that was not read.
	Notes []error
	// OfBank says that only a bank writes such a file: camt, MT940, or a table with a running balance or with columns
	// for money in and money out.
	OfBank bool
	// IsTable is false for camt and MT940, to which Options.Columns does not apply.
	IsTable bool

	problems []error
}

// Err returns the statement's Problems as one error, or nil if it adds up.
func (s Statement) Err() error { return errors.Join(s.problems...) }

var (
	camtRoot   = regexp.MustCompile(`(?s)^\s*<.*?\bBkToCstmr`)
	mt940Start = regexp.MustCompile(`(?ms)(^[\x00- ]*|\{4:)(:20:.*^:25P?:|:25P?:.*^:60[FM]:)`)
)

// Read calls each with every record in the file's order, and with the index in the result of the statement that the
// record belongs to. It keeps no record, and stops at the first error, so each may have seen a part of the file.
func Read(path string, options Options, each func(statement int, record adapters.Record) error) ([]Statement, error) {
	if err := options.Validate(); err != nil {
		return nil, err
	}
	result := &tally{each: each}
	if err := readInto(result, path, options, true); err != nil {
		return nil, err
	}
	return result.statements(), nil
}

// readInto goes by the first bytes, because the names that banks give their files say little.
func readInto(result *tally, path string, options Options, unzip bool) error {
	size, err := sizeOf(path)
	if err != nil {
		return err
	}
	zone, err := options.Location()
	if err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if unzip {
		if isZip, err := readZip(result, file, options); isZip || err != nil {
			return err
		}
	}
	text, head, err := textOf(file, options)
	switch {
	case err != nil:
		return err
	case camtRoot.Match(head):
		return readCamt(result, text, size, zone)
	case mt940Start.Match(head):
		return readMT940(result, text, zone)
	}
	return readTable(result, path, options)
}

// textOf returns a file as text, and the beginning that decides its format.
func textOf(file *os.File, options Options) (text *bufio.Reader, head []byte, err error) {
	decoded, err := options.Decode(file)
	if err != nil {
		return nil, nil, err
	}
	// A workbook does not decode. For text that does not, the error comes again from whoever reads it.
	text = bufio.NewReaderSize(decoded, headBytes)
	head, _ = text.Peek(headBytes)
	return text, head, nil
}

// sizeOf is asked before a file is opened, since opening a pipe can wait for ever.
func sizeOf(path string) (int64, error) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	if !info.Mode().IsRegular() || info.Size() > budget.FileBytes {
		return 0, phrase.New("a statement must be a saved file of at most %d MiB", budget.FileBytes>>20)
	}
	return info.Size(), nil
}
