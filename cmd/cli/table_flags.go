package cli

import (
	"fmt"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/adapters/table"
)

// tableFlags say what a user's file does not say itself.
type tableFlags struct {
	Encoding  string            `group:"File" help:"The text's encoding, such as cp949 (default UTF-8)."`
	Password  string            `group:"File" env:"TIEOUT_FILE_PASSWORD" help:"The workbook's password."`
	Sheet     string            `group:"File" help:"The sheet to read."`
	DateOrder string            `group:"File" help:"dmy, mdy or ymd, for dates such as 03/04/2026."`
	Decimal   string            `group:"File" help:"point or comma, for numbers such as 1.234."`
	Timezone  string            `group:"File" help:"The zone of times that have no offset (default Asia/Seoul)."`
	Column    map[string]string `group:"File" placeholder:"NAME=HEADER" mapsep:"none" help:"The file's header for one of tieout's columns."`
	Value     map[string]string `group:"File" placeholder:"WORD=MEANING" mapsep:"none" help:"What a status word means: paid, refund, refunded, pending or failed. A settlement file has more: see docs/files.md."`
}

func (f tableFlags) options(in *invocation) table.Options {
	options := table.Options{
		Encoding: f.Encoding, Password: adapters.Secret(f.Password), Sheet: f.Sheet, DateOrder: f.DateOrder, Decimal: f.Decimal,
		Timezone: f.Timezone, Columns: f.Column, Values: f.Value,
	}
	if _, ok := terminal(in.stderr); ok {
		// The cursor goes back to the start of the line, so that whatever is printed next covers the count.
		options.Progress = func(rows int) { fmt.Fprintf(in.stderr, "\x1b[K%s\r", in.voice.T("%d rows", rows)) }
	}
	return options
}

type statementFlags struct {
	tableFlags
	Currency string `group:"File" help:"The currency of a file that names none."`
	Units    string `group:"File" help:"major or minor: whether 1250 USD is dollars or cents."`
}

func (f statementFlags) options(in *invocation) statement.Options {
	return statement.Options{Options: f.tableFlags.options(in), Currency: adapters.Currency(strings.ToUpper(f.Currency)), Units: f.Units}
}
