package recon

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

// MaxUploadBytes bounds the files of one request to the console or the API.
const MaxUploadBytes = 256 << 20

// Upload is a statement file that was imported.
type Upload struct {
	ID         int64     `json:"id"`
	Source     string    `json:"source"`
	Name       string    `json:"name"`
	UploadedBy string    `json:"uploaded_by"`
	UploadedAt time.Time `json:"uploaded_at"`
	// StartsAt and EndsAt span its lines and the periods that it covers.
	StartsAt time.Time `json:"starts_at"`
	EndsAt   time.Time `json:"ends_at"`
	Rows     int       `json:"rows"`
	Added    int       `json:"added"`
	Dropped  int       `json:"dropped"`

	WithdrawnAt *time.Time `json:"withdrawn_at,omitempty"`
	WithdrawnBy string     `json:"withdrawn_by,omitempty"`
	Reason      string     `json:"reason,omitempty"`
}

// Imported is what came of an upload.
type Imported struct {
	Upload int64 `json:"upload"`
	Rows   int   `json:"rows"`
	Added  int64 `json:"added"`
	// Dropped counts the stored lines that a replacement lacks, and DroppedRows are the largest of them.
	Dropped     int64         `json:"dropped"`
	DroppedRows []DroppedLine `json:"dropped_rows,omitempty"`
	// Days are those that the file helps to cover and that are now covered whole. They are reconciled next.
	Days []books.Day `json:"days"`
	// Notes says what a person should check in the file.
	Notes []*phrase.Phrase `json:"notes,omitempty"`
}

// DroppedLine is a stored line that a replacement lacks.
type DroppedLine struct {
	Reference string `json:"reference"`
	adapters.Money
	OccurredAt time.Time `json:"occurred_at"`
}

// Withdrawn is what came of withdrawing an upload.
type Withdrawn struct {
	// Removed counts the upload's own lines, and Restored those of other uploads that it had dropped or changed.
	Removed  int64 `json:"removed"`
	Restored int64 `json:"restored"`
	// Days are still covered, and are run again. Uncovered had a run, and now need a statement.
	Days      []books.Day `json:"days"`
	Uncovered []books.Day `json:"uncovered"`
}

// Extent is what a statement shows of the time that it covers.
type Extent struct {
	// Stated is the period that it says that it covers, if any.
	Stated adapters.Period
	// Rows counts its lines, which lie in Reach. Timed says that some have a time of day.
	Rows  int
	Reach adapters.Period
	Timed bool
	// First and Last leave out a refund that is listed under its sale's date, which shows nothing of its own day.
	First, Last time.Time
}

// With returns the extent with one more line.
func (e Extent) With(line Record) Extent {
	at := line.OccurredAt
	moment := adapters.Period{From: at, Until: at.Add(time.Microsecond)}
	if e.Rows == 0 {
		e.Reach = moment
	}
	e.Rows, e.Reach = e.Rows+1, Span(e.Reach, moment)
	if line.Incidental {
		return e
	}
	if e.First.IsZero() {
		e.First = at
	}
	e.First, e.Last, e.Timed = books.Earliest(e.First, at), books.Latest(e.Last, at), e.Timed || !line.DateOnly
	return e
}

// Days is the time of the days from first to last.
func (b Basis) Days(first, last books.Day) adapters.Period {
	return adapters.Period{From: b.Period(first).From, Until: b.Period(last).Until}
}

// DaysOf returns the first and the last day that a period touches.
func (b Basis) DaysOf(period adapters.Period) (first, last books.Day) {
	return b.Day(period.From), b.Day(period.Until.Add(-time.Nanosecond))
}

// Covered returns the periods for which a file's statements are complete: what each states, or else the days on which it
// has lines. A person may state the first and the last day. The file is then refused if it says or shows that it
// reaches beyond them, and still covers no more than it says.
func (b Basis) Covered(statements []Extent, first, last books.Day) ([]adapters.Period, error) {
	if first != "" || last != "" {
		period, err := b.coveredAsTold(statements, cmp.Or(first, last), cmp.Or(last, first))
		if err != nil {
			return nil, err
		}
		return []adapters.Period{period}, nil
	}
	var periods []adapters.Period
	for _, s := range statements {
		if !s.Stated.From.IsZero() || s.First.IsZero() {
			periods = append(periods, s.Stated)
		} else {
			periods = append(periods, b.Days(b.Day(s.First), b.Day(s.Last)))
		}
	}
	return periods, nil
}

// NoteOnDays tells a person who gave the first and the last day that the file covers fewer, or says nothing.
func (b Basis) NoteOnDays(covered []adapters.Period, first, last books.Day) []error {
	ownFirst, ownLast := b.DaysOf(Span(covered...))
	if first+last == "" || ownFirst == cmp.Or(first, last) && ownLast == cmp.Or(last, first) {
		return nil
	}
	return []error{phrase.New("the file says that it covers only %s to %s, so it proves nothing about the other days given; "+
		"for days without rows, import a file that has only its header", ownFirst, ownLast)}
}

func (b Basis) coveredAsTold(statements []Extent, first, last books.Day) (adapters.Period, error) {
	told := b.Days(first, last)
	if last < first {
		return told, books.Invalid("last", "%s is before the first day, %s", last, first)
	}
	var stated []adapters.Period
	for _, s := range statements {
		if !s.First.IsZero() && (!told.Contains(s.First) || !told.Contains(s.Last)) {
			return told, books.Invalid("file", "its rows are of %s to %s, which is outside the days given, %s to %s",
				b.Day(s.First), b.Day(s.Last), first, last)
		}
		if s.Stated.Until.After(s.Stated.From) {
			stated = append(stated, b.statedPeriod(s))
		}
	}
	if len(stated) == 0 {
		return told, nil
	}
	own := Span(stated...)
	if ownFirst, ownLast := b.DaysOf(own); ownFirst < first || ownLast > last {
		return told, books.Invalid("file", "it says that it covers %s to %s, which is outside the days given, %s to %s; "+
			"leave the days out, or import a file of those days", ownFirst, ownLast, first, last)
	}
	return own, nil
}

// statedPeriod takes the dates of a statement without times for days of the basis, as its lines are taken.
func (b Basis) statedPeriod(s Extent) adapters.Period {
	edge := func(moment time.Time) time.Time {
		if hour, minute, second := moment.Clock(); s.Timed || hour+minute+second > 0 {
			return moment
		}
		return b.Period(books.DayOf(moment)).From
	}
	return adapters.Period{From: edge(s.Stated.From), Until: edge(s.Stated.Until)}
}

// Span is the shortest period that holds all the periods.
func Span(periods ...adapters.Period) (span adapters.Period) {
	for i, period := range periods {
		if i == 0 {
			span = period
		}
		span = adapters.Period{From: books.Earliest(span.From, period.From), Until: books.Latest(span.Until, period.Until)}
	}
	return span
}

// Gaps are the times that a withdrawn upload spoke of, and that no other record covers.
type Gaps []adapters.Period

// Gaps returns the times of the compared days that the withdrawn uploads have left uncovered.
func (b Basis) Gaps(withdrawn []Upload, coverage Coverage) (gaps Gaps) {
	for _, upload := range withdrawn {
		first, last := b.DaysOf(adapters.Period{From: upload.StartsAt, Until: upload.EndsAt})
		rest := b.Days(max(first, b.Since), min(last, b.Day(*upload.WithdrawnAt)))
		for _, covered := range coverage {
			if until := books.Earliest(covered.From, rest.Until); until.After(rest.From) {
				gaps = append(gaps, adapters.Period{From: rest.From, Until: until})
			}
			rest.From = books.Latest(rest.From, covered.Until)
		}
		if rest.Until.After(rest.From) {
			gaps = append(gaps, rest)
		}
	}
	return gaps
}

// Touch reports whether any of the period lies in a gap.
func (g Gaps) Touch(period adapters.Period) bool {
	return slices.ContainsFunc(g, func(gap adapters.Period) bool {
		return gap.From.Before(period.Until) && period.From.Before(gap.Until)
	})
}

// Awaiting is the time in which the outside may post a row that the ledger has at the moment.
func (b Basis) Awaiting(moment time.Time) adapters.Period {
	return b.Days(b.Day(moment), b.LastAwaited(b.Day(moment)))
}

// UploadChoices say how a source's files are read. The console's form remembers them.
type UploadChoices struct {
	Encoding string `json:"encoding,omitempty"`
	// Columns and Values are as in the options of a table.
	Columns map[string]string `json:"columns,omitempty"`
	Values  map[string]string `json:"values,omitempty"`
}

// Lasting returns the choices that are safe for the next file. Leaving a column unread is not: the next file's column of
// that name may say that a row failed, or that money went out. Nor is Windows-1252, which takes any bytes, and so would
// garble a file in another encoding rather than refuse it.
func (c UploadChoices) Lasting() UploadChoices {
	if c.Encoding == "windows-1252" {
		c.Encoding = ""
	}
	c.Columns = maps.Clone(c.Columns)
	maps.DeleteFunc(c.Columns, func(_, header string) bool { return header == "" })
	return c
}
