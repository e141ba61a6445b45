package reconcile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	reconstore "github.com/tieout/tieout/store/recon"
)

// Upload is a statement file that a person hands over.
type Upload struct {
	Path, Name string
	// Options are laid over the source's own.
	Options statement.Options
	// First and Last state the days that the file covers, in place of what it says or shows.
	First, Last books.Day
	// Replace drops what is stored of those days, for a file that corrects an earlier one.
	Replace bool
	Who     string
}

// Imported is what came of an upload.
type Imported struct {
	Rows  int   `json:"rows"`
	Added int64 `json:"added"`
	// Days are those that the file helps to cover and that are now covered whole. They are reconciled next.
	Days []books.Day `json:"days"`
	// Notes says what a person should check in the file.
	Notes []string `json:"notes,omitempty"`
}

// Import stores a statement's records, all of them or none. Its error is a [books.InvalidError] if the file is at fault.
func (r *Reconciler) Import(ctx context.Context, upload Upload) (Imported, error) {
	imported := Imported{Days: []books.Day{}}
	if r.From != recon.FromFile {
		return imported, books.Invalid("source", "%s is reconciled from its API, and a file's lines would double those; set `from: file`", r.source.Name)
	}
	file, err := os.Stat(upload.Path)
	if err != nil {
		return imported, err
	}
	spool, err := reconstore.NewSpool()
	if err != nil {
		return imported, err
	}
	defer spool.Close()

	seen := map[int]span{}
	statements, err := statement.Read(upload.Path, r.fileOptions(upload.Options), func(part int, line adapters.Record) error {
		record, err := r.source.Keep(line)
		if err != nil {
			return err
		}
		seen[part] = seen[part].with(record.OccurredAt)
		return cmp.Or(ctx.Err(), spool.Add(part, record))
	})
	if err != nil {
		return imported, books.Invalid("file", "%v", err)
	}
	batch := reconstore.RecordBatch{Source: r.source.Name, Origin: upload.Name, Who: upload.Who}
	if batch.Parts, err = r.ownStatements(statements); err != nil {
		return imported, books.Invalid("file", "%v", err)
	}
	// A file cannot know what happened after it was saved.
	obtained := books.Earliest(r.store.Now(), file.ModTime())
	for _, part := range batch.Parts {
		imported.Rows += seen[int(part)].rows
		imported.Notes = append(imported.Notes, statements[part].Notes...)
		period := r.covers(upload, statements[part].Period, seen[int(part)])
		if period.Until = books.Earliest(period.Until, obtained); period.Until.After(period.From) {
			batch.Covers = append(batch.Covers, period)
		}
	}
	if upload.Replace {
		batch.Replaces = batch.Covers
	}
	if imported.Days, err = r.daysCompleted(ctx, batch.Covers); err != nil {
		return imported, err
	}
	for _, day := range imported.Days {
		batch.Schedules = append(batch.Schedules, books.Schedule{WorkKey: r.work(day), DueAt: r.store.Now()})
	}
	imported.Added, err = r.store.StoreRecords(ctx, batch, spool)
	return imported, err
}

func (r *Reconciler) fileOptions(given statement.Options) statement.Options {
	options := r.File
	for setting, over := range map[*string]string{
		&options.Encoding: given.Encoding, &options.Sheet: given.Sheet, &options.DateOrder: given.DateOrder, &options.Decimal: given.Decimal,
		&options.Timezone: given.Timezone, &options.Units: given.Units,
	} {
		*setting = cmp.Or(over, *setting)
	}
	options.Password, options.Currency = cmp.Or(given.Password, options.Password), cmp.Or(given.Currency, options.Currency)
	options.Timezone, options.Progress = cmp.Or(options.Timezone, r.Timezone.String()), given.Progress
	options.Columns = map[string]string{}
	maps.Copy(options.Columns, r.File.Columns)
	maps.Copy(options.Columns, given.Columns)
	options.Values = map[string]string{}
	maps.Copy(options.Values, r.File.Values)
	maps.Copy(options.Values, given.Values)
	// A word that the basis does not list counts for nothing anyway.
	options.AnyStatus = len(r.Statuses) > 0
	if bank, ok := r.adapter.(adapters.Bank); ok {
		options.Currency = cmp.Or(options.Currency, bank.Currency())
	}
	return options
}

// ownStatements chooses the file's statements of our account, each of which must add up.
func (r *Reconciler) ownStatements(statements []statement.Statement) (parts []int64, err error) {
	account := string(r.Account)
	if holder, ok := r.adapter.(adapters.AccountHolder); ok {
		account = cmp.Or(account, holder.AccountNumber())
	}
	for part, s := range statements {
		switch {
		case account == "" && s.Account != statements[0].Account:
			return nil, errors.New("it holds several accounts; name ours in reconcile.account")
		case account != "" && !s.IsOf(account):
		case len(s.Problems) > 0:
			return nil, fmt.Errorf("it does not add up: %s", strings.Join(s.Problems, "; "))
		default:
			parts = append(parts, int64(part))
		}
	}
	if len(parts) == 0 {
		return nil, fmt.Errorf("it is a statement of another account than %s's", r.source.Name)
	}
	return parts, nil
}

// span is how many lines a statement has, and between which times.
type span struct {
	rows        int
	first, last time.Time
}

func (s span) with(line time.Time) span {
	if s.rows == 0 {
		s.first = line
	}
	return span{rows: s.rows + 1, first: books.Earliest(s.first, line), last: books.Latest(s.last, line)}
}

// covers is the period that a person stated, else the one that the file states, else the days on which it has lines.
func (r *Reconciler) covers(upload Upload, stated adapters.Period, lines span) adapters.Period {
	switch {
	case upload.First != "" || upload.Last != "":
		return adapters.Period{From: r.Period(cmp.Or(upload.First, upload.Last)).From, Until: r.Period(cmp.Or(upload.Last, upload.First)).Until}
	case !stated.From.IsZero() || lines.rows == 0:
		return stated
	default:
		return adapters.Period{From: r.Period(r.Day(lines.first)).From, Until: r.Period(r.Day(lines.last)).Until}
	}
}

// A mistyped year in a file must not start a run for every day since.
const longestImport = 400 * 24 * time.Hour

func (r *Reconciler) daysCompleted(ctx context.Context, added []adapters.Period) ([]books.Day, error) {
	stored, err := r.store.Coverage(ctx, r.source.Name)
	periods := append(slices.Clone(added), stored...)
	slices.SortFunc(periods, func(a, b adapters.Period) int { return a.From.Compare(b.From) })
	coverage, days := recon.Cover(periods), []books.Day{}
	for _, period := range added {
		if period.Until.Sub(period.From) > longestImport {
			return nil, books.Invalid("file", "it spans more than 400 days, from %s; state its days with --from and --to", r.Day(period.From))
		}
		for day := max(r.Day(period.From), r.Since); r.Period(day).From.Before(period.Until); day = day.Add(1) {
			if coverage.Covers(r.Period(day)) {
				days = append(days, day)
			}
		}
	}
	slices.Sort(days)
	return slices.Compact(days), err
}
