package statement

import (
	"errors"
	"hash/maphash"
	"maps"
	"os"
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/phrase"
)

// Both errors come before any line. Such a file may still be a gateway's download, which [Read] reads.
var (
	// ErrNoSettlement is the error of a file that has no column for a fee, a net amount or a payout date.
	ErrNoSettlement = phrase.New("this is not a settlement file: it has no column for a fee, a net amount or a payout date")
	// ErrNoPayoutDate is the error of a file that has fees or net amounts, and does not say when they are paid out.
	ErrNoPayoutDate = phrase.New("the file has no column for the payout date")
)

// ValidateSettlement is [Options.Validate] for [ReadSettlement], which has other columns and more meanings.
func (o Options) ValidateSettlement() error {
	values := o.Values
	o.Columns, o.Values = settlementMapping(o.Columns), nil
	return errors.Join(o.validate(settlementColumns), checkLineValues(values))
}

// ReadSettlement calls each with every line of a gateway's settlement file, in the file's order. The file is a table,
// or a zip of tables. The notes say what a person should check.
//
// It keeps no line. An error can come after the last line, such as a total that does not agree, so the caller must
// then discard what it has seen.
func ReadSettlement(path string, options Options, each func(adapters.SettlementLine) error) (notes []error, err error) {
	// Options that suit only a download are refused later, once the file is known not to be one.
	invalid := options.ValidateSettlement()
	if invalid != nil && options.Validate() != nil {
		return nil, invalid
	}
	if _, err := sizeOf(path); err != nil {
		return nil, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	seen := lineOverlaps{seed: maphash.MakeSeed(), files: map[uint64]int{}, each: each}
	isZip, err := table.Unzip(file, func(name, path string) error {
		seen.names = append(seen.names, name)
		own, err := readSettlementTable(path, options, seen.pass)
		notes = append(notes, inFile(name, own)...)
		return err
	})
	if err != nil {
		return nil, err
	}
	if isZip {
		return notes, nil
	}
	return readSettlementTable(path, options, each)
}

func readSettlementTable(path string, options Options, each func(adapters.SettlementLine) error) ([]error, error) {
	rows, err := openSettlement(path, options)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	if err := options.ValidateSettlement(); err != nil {
		return nil, err
	}
	options.Columns = settlementMapping(options.Columns)
	reader, err := newLineReader(rows, options, each)
	if err != nil {
		return nil, err
	}
	for row, misshapen := range rows.Rows() {
		if err := reader.read(row, misshapen); err != nil {
			return nil, err
		}
	}
	return reader.finish()
}

// openSettlement first insists on the required columns, so that a summary above the table is not taken for its header.
// If that fails, it looks again to tell what the file is instead.
func openSettlement(path string, options Options) (*table.Reader, error) {
	own := options.Options
	own.Columns, own.Values = settlementMapping(options.Columns), nil
	maps.DeleteFunc(own.Columns, func(name, _ string) bool { return columnNamed(settlementColumns, name).Name == "" })
	wanted := slices.Concat(settlementColumns, taxColumns)
	rows, refusal := table.Open(path, wanted, own)
	if refusal == nil {
		return rows, nil
	}

	for index := range wanted {
		wanted[index].Required = false
	}
	rows, err := table.Open(path, wanted, own)
	if errors.Is(err, table.ErrNoHeader) {
		return nil, phrase.New("%w; %w", ErrNoSettlement, err)
	}
	if err != nil {
		return nil, refusal
	}
	defer rows.Close()
	switch {
	case rows.Has(payoutDateColumn):
		return nil, refusal
	case rows.Has(feeColumn), rows.Has(netColumn):
		return nil, phrase.New("%w; download the gateway's settlement report, which has one, or name it with "+
			"--column %s=Header (not read: %.40q)", ErrNoPayoutDate, payoutDateColumn, rows.Unused())
	}
	return nil, phrase.New("%w; if it has them, name them with --column %s=Header and --column %s=Header",
		ErrNoSettlement, feeColumn, payoutDateColumn)
}

// lineOverlaps refuses a line that two files of one zip file both have, which would count twice.
type lineOverlaps struct {
	// names are the files so far. The last is being read.
	names []string
	seed  maphash.Seed
	// files holds the index of the file that has each line, by the line's hash.
	files map[uint64]int
	each  func(adapters.SettlementLine) error
}

func (o *lineOverlaps) pass(line adapters.SettlementLine) error {
	// Each file has a zone of its own, and times with two zones are never equal.
	inUTC := line
	inUTC.OccurredAt = line.OccurredAt.UTC()
	hash, current := maphash.Comparable(o.seed, inUTC), len(o.names)-1
	if first, found := o.files[hash]; found && first != current {
		return phrase.New("its line of %s, paid out on %s, is in %.100q too; unpack the zip file, and import its files one by one",
			adapters.Money{Amount: line.Gross, Currency: line.Currency}, line.PayoutOn, o.names[first])
	}
	o.files[hash] = current
	return o.each(line)
}
