package recon

import (
	"bufio"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// Spool gathers a record in a temporary file. So no connection is held while a provider pages, memory does not grow
// with the record, and nothing is stored of a record that breaks off.
type Spool struct {
	file   *os.File
	writer *bufio.Writer
	line   []byte
}

// NewSpool returns an empty spool. Close it.
func NewSpool() (*Spool, error) {
	file, err := os.CreateTemp("", "tieout-records-")
	if err != nil {
		return nil, err
	}
	// The open file stays usable, and nothing is left behind if the process is killed.
	return &Spool{file: file, writer: bufio.NewWriterSize(file, 1<<16)}, os.Remove(file.Name())
}

// Add takes a line of one of the record's parts, such as one statement of a file. It writes COPY's text format, in
// which only the backslash needs escaping, since a [books.Record] holds no control character.
func (s *Spool) Add(part int, r recon.Record) error {
	line := strconv.AppendInt(s.line[:0], int64(part), 10)
	line = strconv.AppendInt(append(line, '\t'), r.Digest, 10)
	line = strconv.AppendInt(append(line, '\t'), r.Money.Amount, 10)
	line = books.Instant(r.OccurredAt).AppendFormat(append(line, '\t'), time.RFC3339Nano)
	line = strconv.AppendBool(append(line, '\t'), r.Void)
	line = strconv.AppendBool(append(line, '\t'), r.Pending)
	for _, text := range []string{string(r.Kind), r.Key, string(r.Money.Currency), r.ID, r.Status, r.Label, r.Text} {
		line = append(append(line, '\t'), strings.ReplaceAll(text, `\`, `\\`)...)
	}
	if r.Balance == nil {
		line = append(line, "\t\\N"...)
	} else {
		line = strconv.AppendInt(append(line, '\t'), *r.Balance, 10)
	}
	line = append(line, '\n')
	s.line = line
	_, err := s.writer.Write(s.line)
	return err
}

// Close drops the spool.
func (s *Spool) Close() error { return s.file.Close() }
