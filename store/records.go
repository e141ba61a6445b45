package store

import (
	"bufio"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/gorm"

	"github.com/tieout/tieout/adapters"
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
	for _, text := range []string{r.Key, string(r.Money.Currency), r.ID, r.Status, r.Label, r.Text} {
		line = append(append(line, '\t'), strings.ReplaceAll(text, `\`, `\\`)...)
	}
	line = append(line, '\n')
	s.line = line
	_, err := s.writer.Write(s.line)
	return err
}

// Close drops the spool.
func (s *Spool) Close() error { return s.file.Close() }

// Intake says what a spool holds.
type Intake struct {
	Source string
	// Origin is "api" or the file's name.
	Origin string
	// Parts are those of the spool to take.
	Parts []int64
	// Covers are the periods for which the record is complete.
	Covers []adapters.Period
	// Replaces are the periods whose stored lines give way to these.
	Replaces []adapters.Period
	// Distrusted says that a spool without lines must not replace stored ones.
	Distrusted bool
	// Wakes are started in the same transaction.
	Wakes []books.Schedule
	// Who is set if a person imported it.
	Who string
}

// StoreRecords adds the spool's lines that are not stored yet, and returns how many those are. Lines that have an id
// are one line however often they come. Equal lines without one are all real if they come together.
func (s *Store) StoreRecords(ctx context.Context, intake Intake, spool *Spool) (added int64, err error) {
	if err := spool.writer.Flush(); err != nil {
		return 0, err
	}
	err = s.db.WithContext(ctx).Connection(func(db *gorm.DB) error {
		connection, ok := db.Statement.ConnPool.(*sql.Conn)
		if !ok {
			return errors.New("no connection to copy through")
		}
		return s.transactOn(db.Session(&gorm.Session{NewDB: true}), func(t *tx) error {
			if err := t.stage(ctx, connection, spool); err != nil {
				return err
			}
			added, err = t.takeStaged(intake)
			return err
		})
	})
	return added, err
}

func (t *tx) stage(ctx context.Context, connection *sql.Conn, spool *Spool) error {
	_, err := t.exec(`SET LOCAL work_mem = '192MB'; CREATE TEMPORARY TABLE staged (part bigint, digest bigint, amount bigint, occurred_at timestamptz,
		void boolean, reference text COLLATE "C", currency text, record_id text, status text, label text, text text) ON COMMIT DROP`)
	if err != nil {
		return err
	}
	if _, err := spool.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	return connection.Raw(func(driver any) error {
		_, err := driver.(*stdlib.Conn).Conn().PgConn().CopyFrom(ctx, spool.file, `COPY staged FROM STDIN`)
		return err
	})
}

func (t *tx) takeStaged(intake Intake) (int64, error) {
	if err := t.lockSource(intake.Source); err != nil {
		return 0, err
	}
	for _, period := range intake.Replaces {
		dropped, err := t.exec(`DELETE FROM records WHERE source = ? AND occurred_at >= ? AND occurred_at < ?`, intake.Source, period.From, period.Until)
		if dropped > 0 && intake.Distrusted {
			err = fmt.Errorf("the list is empty, and had %d lines before; if that is the truth, run the day with --trust-empty", dropped)
		}
		if err != nil {
			return 0, err
		}
	}
	added, err := t.addStaged(intake)
	for i := 0; i < len(intake.Covers) && err == nil; i++ {
		_, err = t.exec(`INSERT INTO coverage VALUES (?, ?, ?, ?, ?) ON CONFLICT (source, starts_at, ends_at)
			DO UPDATE SET origin = excluded.origin, obtained_at = excluded.obtained_at`,
			intake.Source, intake.Covers[i].From, intake.Covers[i].Until, books.Printable(intake.Origin), t.now)
	}
	if intake.Who != "" {
		t.audit(intake.Who, "statement.import", intake.Source, intake.Origin)
	}
	return added, errors.Join(err, t.apply(books.Effects{Schedules: intake.Wakes}))
}

// addStaged first tries a plain insert, which is twice as fast and is all that a new day needs.
func (t *tx) addStaged(intake Intake) (int64, error) {
	const insert = `INSERT INTO records SELECT ?, reference, digest, occurrence, amount, occurred_at, void, currency, record_id, status, label, text
		FROM (SELECT *, row_number() OVER (PARTITION BY reference, digest) AS occurrence FROM staged WHERE part = ANY(?) AND amount <> 0) s
		WHERE occurrence = 1 OR record_id = ''`
	if _, err := t.exec(`SAVEPOINT plain`); err != nil {
		return 0, err
	}
	added, err := t.exec(insert, intake.Source, list[int64](intake.Parts))
	if !hasCode(err, uniqueViolation) {
		return added, err
	}
	if _, err := t.exec(`ROLLBACK TO plain`); err != nil {
		return 0, err
	}
	return t.exec(insert+` ON CONFLICT (reference, source, digest, occurrence) DO UPDATE
		SET (amount, occurred_at, void, currency, status) = (excluded.amount, excluded.occurred_at, excluded.void, excluded.currency, excluded.status)
		WHERE (records.amount, records.occurred_at, records.void, records.currency, records.status)
			<> (excluded.amount, excluded.occurred_at, excluded.void, excluded.currency, excluded.status)`, intake.Source, list[int64](intake.Parts))
}

// Coverage returns the times for which a source's record is complete.
func (s *Store) Coverage(ctx context.Context, source string) (recon.Coverage, error) {
	return s.on(ctx).coverage(source)
}
