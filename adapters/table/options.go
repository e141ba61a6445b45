package table

import (
	"cmp"
	"errors"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/phrase"
)

const defaultTimezone = "Asia/Seoul"

// Options say what a file does not say itself. The zero value reads most files.
type Options struct {
	// Encoding is for text without a byte-order mark or a declaration, such as "cp949". The default is UTF-8.
	Encoding string          `yaml:"encoding"`
	Password adapters.Secret `yaml:"password"`
	// Sheet names the sheet to read, for a workbook in which several have the header.
	Sheet string `yaml:"sheet"`
	// DateOrder is dmy, mdy or ymd.
	DateOrder string `yaml:"date_order"`
	// Decimal is point or comma.
	Decimal string `yaml:"decimal"`
	// Timezone is the zone of times without an offset. The default is Asia/Seoul.
	Timezone string `yaml:"timezone"`
	// Columns maps a column's name to the file's header for it. An empty header leaves the column unread.
	Columns map[string]string `yaml:"columns"`
	// Values gives a status word one of the meanings paid, refund, refunded, pending and failed. See [Meaning].
	Values map[string]string `yaml:"values"`
	// Progress is told now and then how many rows have been read. The count starts again with each pass.
	Progress func(rows int) `yaml:"-"`
}

// Validate reports each option whose value means nothing.
func (o Options) Validate() error {
	var problems []error
	if _, err := encodingNamed(o.Encoding); err != nil {
		problems = append(problems, phrase.New("--encoding: %w", err))
	}
	if _, known := dateOrders[o.DateOrder]; !known && o.DateOrder != "" {
		problems = append(problems, phrase.New("--date-order: %q is not dmy, mdy or ymd", o.DateOrder))
	}
	if _, known := decimalMarks[o.Decimal]; !known && o.Decimal != "" {
		problems = append(problems, phrase.New("--decimal: %q is not point or comma", o.Decimal))
	}
	_, err := o.Location()
	return errors.Join(append(problems, err, checkValues(o.Values))...)
}

// Location returns the zone of times without an offset.
func (o Options) Location() (*time.Location, error) {
	zone, err := time.LoadLocation(cmp.Or(o.Timezone, defaultTimezone))
	if err != nil {
		return nil, phrase.New("--timezone: %w; name one such as %s or UTC", err, defaultTimezone)
	}
	return zone, nil
}
