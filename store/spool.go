package store

import (
	"bufio"
	"context"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// Spool gathers rows in a temporary file. So no connection is held while a provider pages, memory does not grow with the
// rows, and nothing is stored of a list that breaks off.
type Spool struct {
	file   *os.File
	writer *bufio.Writer
	row    []byte
}

// NewSpool returns an empty spool. Close it.
func NewSpool() (*Spool, error) {
	file, err := os.CreateTemp("", "tieout-spool-")
	if err != nil {
		return nil, err
	}
	// The open file stays usable, and nothing is left behind if the process is killed.
	return &Spool{file: file, writer: bufio.NewWriterSize(file, 1<<16)}, os.Remove(file.Name())
}

// Ints adds numbers to the row.
func (s *Spool) Ints(numbers ...int64) {
	for _, number := range numbers {
		s.row = append(strconv.AppendInt(s.row, number, 10), '\t')
	}
}

// Bools adds flags to the row.
func (s *Spool) Bools(flags ...bool) {
	for _, flag := range flags {
		s.row = append(strconv.AppendBool(s.row, flag), '\t')
	}
}

// Time adds a time to the row.
func (s *Spool) Time(moment time.Time) {
	s.row = append(moment.AppendFormat(s.row, time.RFC3339Nano), '\t')
}

// Texts adds texts to the row. They must hold no control character, so that only the backslash needs escaping.
func (s *Spool) Texts(texts ...string) {
	for _, text := range texts {
		s.row = append(append(s.row, strings.ReplaceAll(text, `\`, `\\`)...), '\t')
	}
}

// Null adds an empty value to the row.
func (s *Spool) Null() { s.row = append(s.row, "\\N\t"...) }

// EndRow writes the row, in COPY's text format.
func (s *Spool) EndRow() error {
	s.row[len(s.row)-1] = '\n'
	_, err := s.writer.Write(s.row)
	s.row = s.row[:0]
	return err
}

// Stage puts the rows in the temporary table staged, which has these columns.
func (s *Spool) Stage(tx *Tx, columns string) error {
	if err := s.writer.Flush(); err != nil {
		return err
	}
	if _, err := s.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	if _, err := tx.Exec(`SET LOCAL work_mem = '192MB'; CREATE TEMPORARY TABLE staged (` + columns + `) ON COMMIT DROP`); err != nil {
		return err
	}
	return tx.WithConn(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.PgConn().CopyFrom(ctx, s.file, `COPY staged FROM STDIN`)
		return err
	})
}

// Close drops the spool.
func (s *Spool) Close() error { return s.file.Close() }
