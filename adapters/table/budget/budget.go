// Package budget limits what the readers of tables and statements hold and do, so that a wrong or damaged file
// cannot use up the machine. Every limit lies well above what banks and spreadsheets write.
package budget

import "github.com/tieout/tieout/internal/phrase"

// Limits on any file.
const (
	FileBytes = 1 << 30
	// TextBytes is for the text of one row or one field.
	TextBytes = 1 << 20
	Columns   = 16384
	// The header is looked for until the rows above it reach TitleRows or TitleBytes.
	TitleRows  = 100
	TitleBytes = 256 << 10
	// ValueBytes is for a date, an amount, an account number or a sheet's name.
	ValueBytes = 256
)

// Limits on a workbook.
const (
	WorkbookBytes = 128 << 20
	UnzippedBytes = 1 << 30
	// DirectoryBytes is for each of its two lists of parts: the zip file's and its own.
	DirectoryBytes = 2 << 20
	Sheets         = 500
	// The texts that the sheets share are held in memory. SharedBytes is for the XML that lists them.
	SharedTexts = 6_000_000
	SharedBytes = 256 << 20
	// A workbook that has a password is decrypted in memory, and an old binary one is read there.
	ProtectedBytes          = 64 << 20
	ProtectedDirectoryBytes = 128 << 10
	EncryptionBytes         = 16 << 10
	// PasswordRounds is how often a password is hashed. Excel uses 100,000.
	PasswordRounds = 500_000
)

// Limits on a statement file.
const (
	Statements = 100_000
	// ZippedFiles is for a zip of statements: one for each day of a year, and some more.
	ZippedFiles = 400
	TotalRows   = 100
	// Details is for the transactions of one camt entry, which are held until they are known to add up to it.
	Details = 100_000
)

// Limits on XML. A node is an element, an attribute or a comment.
const (
	Depth      = 64
	Attributes = 256
	// Nodes is for a row, a shared text, or one field or transaction of a camt statement.
	Nodes = 200_000
	// EntryNodes and EntryBytes are for a camt entry with all its transactions.
	EntryNodes = 3_000_000
	EntryBytes = 64 << 20
)

// Limits on one pass over a file. See [Work].
const (
	baseWork    = 32 << 20
	workPerByte = 128
	// tokenWork is what a tag or a text costs in XML, beside its bytes.
	tokenWork = 16

	baseGaps   = 4_000_000
	gapsPerRow = 256
)

// Error is the refusal of a file that is beyond a limit.
type Error struct {
	cause error
}

func (e *Error) Error() string { return e.cause.Error() }

// Unwrap returns the sentence that names the limit.
func (e *Error) Unwrap() error { return e.cause }

// Exceeded returns an [Error]. Its message should name the limit.
func Exceeded(format string, args ...any) error {
	return &Error{cause: phrase.New(format, args...)}
}
