package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"time"
	"unicode"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

type statementShowCommand struct {
	jsonFlag
	statementFlags
	File string `arg:"" help:"The statement: CSV, xlsx, xls, camt.053, camt.054, MT940, or a zip of those."`
}

// statementPrinter is one form of output. A statement's records go between what its head and tail write.
type statementPrinter interface {
	head(out io.Writer, index int, summary statement.Statement) error
	record(out *bytes.Buffer, first bool, record adapters.Record) error
	tail(out io.Writer, last bool, summary statement.Statement)
}

// Run prints nothing until the whole file is read, so that half a statement cannot pass for a whole one.
func (c statementShowCommand) Run(in *invocation) error {
	var printer statementPrinter = statementText{}
	if c.JSON {
		printer = statementJSON{}
	}
	file, err := os.CreateTemp("", "tieout-statement-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()

	spool := &recordSpool{file: file, pending: map[int]*bytes.Buffer{}, written: map[int][]*io.SectionReader{}}
	statements, err := statement.Read(c.File, c.options(in), func(index int, record adapters.Record) error {
		if err := in.ctx.Err(); err != nil {
			return err
		}
		return spool.add(index, record, printer)
	})
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if err := spool.flush(); err != nil {
		return err
	}

	out := bufio.NewWriter(in.stdout)
	var found error
	for index, summary := range statements {
		if err := printer.head(out, index, summary); err != nil {
			return err
		}
		for _, section := range spool.written[index] {
			if _, err := io.Copy(out, section); err != nil {
				return err
			}
		}
		printer.tail(out, index == len(statements)-1, summary)
		if len(summary.Problems) > 0 {
			found = errFound
		}
	}
	if err := out.Flush(); err != nil {
		return err
	}
	return found
}

// recordSpool sorts printed records by statement without keeping them in memory. A table in several currencies
// has its statements' rows mixed.
type recordSpool struct {
	file         *os.File
	size         int64
	pending      map[int]*bytes.Buffer
	pendingBytes int
	written      map[int][]*io.SectionReader
}

func (s *recordSpool) add(index int, record adapters.Record, printer statementPrinter) error {
	const mostPending = 1 << 20
	if s.pending[index] == nil {
		s.pending[index] = new(bytes.Buffer)
	}
	buffer := s.pending[index]
	before := buffer.Len()
	if err := printer.record(buffer, before == 0 && s.written[index] == nil, record); err != nil {
		return err
	}
	if s.pendingBytes += buffer.Len() - before; s.pendingBytes < mostPending {
		return nil
	}
	return s.flush()
}

func (s *recordSpool) flush() error {
	for index, buffer := range s.pending {
		length, err := buffer.WriteTo(s.file)
		if err != nil {
			return err
		}
		s.written[index] = append(s.written[index], io.NewSectionReader(s.file, s.size, length))
		s.size += length
	}
	clear(s.pending)
	s.pendingBytes = 0
	return nil
}

// statementText prints for people. Its columns have fixed widths, since measuring them would hold every record.
type statementText struct{}

func (statementText) head(out io.Writer, index int, summary statement.Statement) error {
	if index > 0 {
		fmt.Fprintln(out)
	}
	fmt.Fprintf(out, "Statement %d", index+1)
	if summary.Account != "" {
		fmt.Fprintf(out, ", account %s", lastOfAccount(summary.Account))
	}
	if period := summary.Period; period.Until.After(period.From) {
		fmt.Fprintf(out, ", from %s until %s", period.From.Format(time.RFC3339), period.Until.Format(time.RFC3339))
	}
	_, err := fmt.Fprintln(out)
	return err
}

func (statementText) record(out *bytes.Buffer, _ bool, record adapters.Record) error {
	layout := time.DateTime
	if record.DateOnly {
		layout = time.DateOnly
	}
	words := record.Reference + "  " + record.Text
	if record.Void {
		words = "(" + record.Status + ", not counted)  " + words
	}
	_, err := fmt.Fprintf(out, "%-19s  %20s  %s\n", record.OccurredAt.Format(layout), record.Money, books.Printable(strings.TrimSpace(words)))
	return err
}

func (statementText) tail(out io.Writer, _ bool, summary statement.Statement) {
	line := func(label string, amount *int64) {
		if amount != nil {
			fmt.Fprintf(out, "%-19s  %20s\n", label, adapters.Money{Amount: *amount, Currency: summary.Currency})
		}
	}
	fmt.Fprintf(out, "\n%-19s  %20d\n", "Entries", summary.Entries)
	line("Opening balance", summary.Opening)
	line("Credits", &summary.Credits)
	line("Debits", &summary.Debits)
	line("Closing balance", summary.Closing)
	for _, problem := range summary.Problems {
		fmt.Fprintln(out, "Does not add up:", books.Printable(problem))
	}
	for _, note := range summary.Notes {
		fmt.Fprintln(out, "Note:", books.Printable(note.Error()))
	}
}

// statementJSON prints one JSON document, with a line for each record.
type statementJSON struct{}

func (statementJSON) head(out io.Writer, index int, summary statement.Statement) error {
	fields, err := json.Marshal(struct {
		Account  string            `json:"account,omitempty"`
		Currency adapters.Currency `json:"currency"`
		Entries  int               `json:"entries"`
		Credits  int64             `json:"credits"`
		Debits   int64             `json:"debits"`
		Opening  *int64            `json:"opening,omitempty"`
		Closing  *int64            `json:"closing,omitempty"`
		Period   adapters.Period   `json:"period,omitzero"`
		Problems []string          `json:"problems,omitempty"`
		Notes    []*phrase.Phrase  `json:"notes,omitempty"`
	}{
		lastOfAccount(summary.Account), summary.Currency, summary.Entries, summary.Credits, summary.Debits,
		summary.Opening, summary.Closing, summary.Period, summary.Problems, phrase.All(summary.Notes),
	})
	if err != nil {
		return err
	}
	if index == 0 {
		fmt.Fprintln(out, `{"statements":[`)
	}
	_, err = fmt.Fprintf(out, `%s,"records":[`, bytes.TrimSuffix(fields, []byte("}")))
	return err
}

func (statementJSON) record(out *bytes.Buffer, first bool, record adapters.Record) error {
	fields, err := json.Marshal(struct {
		adapters.Money
		OccurredAt time.Time `json:"occurred_at"`
		DateOnly   bool      `json:"date_only,omitempty"`
		Reference  string    `json:"reference"`
		Text       string    `json:"text"`
		ID         string    `json:"id,omitempty"`
		Status     string    `json:"status,omitempty"`
		Void       bool      `json:"void,omitempty"`
		Balance    *int64    `json:"balance,omitempty"`
	}{
		record.Money, record.OccurredAt, record.DateOnly, record.Reference, record.Text,
		record.ID, record.Status, record.Void, record.Balance,
	})
	if !first {
		out.WriteByte(',')
	}
	out.WriteString("\n  ")
	// JSON lets the control codes above ASCII through, and terminals obey them too.
	for _, r := range string(fields) {
		if unicode.IsControl(r) {
			fmt.Fprintf(out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return err
}

func (statementJSON) tail(out io.Writer, last bool, _ statement.Statement) {
	if last {
		fmt.Fprintln(out, "\n]}]}")
	} else {
		fmt.Fprintln(out, "\n]},")
	}
}

// lastOfAccount shows enough of an account to tell it from the company's others.
func lastOfAccount(account string) string {
	const shown = 4
	if account == "" {
		return ""
	}
	kept := []rune(books.Printable(strings.NewReplacer("-", "", " ", "").Replace(account)))
	return "****" + string(kept[len(kept)-min(shown, len(kept)/2):])
}
