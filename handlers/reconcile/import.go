package reconcile

import (
	"cmp"
	"context"
	"os"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/phrase"
	"github.com/tieout/tieout/store"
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

// Import stores a statement's records, all of them or none. Its error is a [books.InvalidError] if the file is at fault.
func (r *Reconciler) Import(ctx context.Context, upload Upload) (none recon.Imported, err error) {
	if r.From != recon.FromFile {
		return none, books.Invalid("source", "%s is reconciled from its API, and a file's lines would double those; set `from: file`", r.source.Name)
	}
	file, err := os.Stat(upload.Path)
	if err != nil {
		return none, err
	}
	spool, err := reconstore.NewSpool()
	if err != nil {
		return none, err
	}
	defer spool.Close()

	seen, options := map[int]recon.Extent{}, r.fileOptions(upload.Options)
	statements, err := statement.Read(upload.Path, options, func(part int, line adapters.Record) error {
		record, err := r.source.Keep(line)
		if err != nil {
			return err
		}
		seen[part] = seen[part].With(record)
		return cmp.Or(ctx.Err(), spool.Add(part, record))
	})
	if err != nil {
		return none, books.Invalid("file", "%v", err)
	}
	if err := r.refuseBanksStatement(statements, options); err != nil {
		return none, err
	}
	parts, err := r.ownStatements(statements)
	if err != nil {
		return none, books.Invalid("file", "%v", err)
	}
	var extents []recon.Extent
	var notes []error
	for _, part := range parts {
		extent := seen[int(part)]
		extent.Stated = statements[part].Period
		extents, notes = append(extents, extent), append(notes, statements[part].Notes...)
	}
	covered, err := r.Covered(extents, upload.First, upload.Last)
	if err != nil {
		return none, err
	}
	notes = append(r.NoteOnDays(covered, upload.First, upload.Last), notes...)
	// A file cannot know what happened after it was saved.
	batch := r.batchOf(upload, extents, covered, books.Earliest(r.store.Now(), file.ModTime()))
	days, err := r.daysCompleted(ctx, batch.Covers)
	if err != nil {
		return none, err
	}
	for _, day := range days {
		batch.Schedules = append(batch.Schedules, books.Schedule{WorkKey: r.work(day), DueAt: r.store.Now()})
	}
	batch.Parts = parts
	if batch.Digest, err = store.DigestOf(upload.Path); err != nil {
		return none, err
	}
	imported, err := r.store.StoreRecords(ctx, batch, spool)
	if err != nil {
		return none, err
	}
	imported.Days, imported.Notes = days, phrase.All(notes)
	return imported, nil
}

// Preview returns the top of a statement as [Reconciler.Import] would read it.
func (r *Reconciler) Preview(path string, options statement.Options) (table.Sample, error) {
	sample, err := statement.Preview(path, r.fileOptions(options))
	if err != nil {
		return table.Sample{}, books.Invalid("file", "%v", err)
	}
	return sample, nil
}

// batchOf works out what a file covers and replaces.
func (r *Reconciler) batchOf(upload Upload, extents []recon.Extent, covered []adapters.Period, obtained time.Time) reconstore.RecordBatch {
	batch := reconstore.RecordBatch{Source: r.source.Name, Origin: upload.Name}
	for _, period := range covered {
		if period.Until = books.Earliest(period.Until, obtained); period.Until.After(period.From) {
			batch.Covers = append(batch.Covers, period)
		}
	}
	if upload.Replace {
		batch.Replaces = batch.Covers
	}
	batch.Upload = &recon.Upload{Name: books.Printable(upload.Name), UploadedBy: upload.Who}
	touched := slices.Clone(batch.Covers)
	for _, extent := range extents {
		if extent.Rows > 0 {
			touched = append(touched, r.Days(r.DaysOf(extent.Reach)))
		}
		batch.Upload.Rows += extent.Rows
	}
	span := recon.Span(touched...)
	if len(touched) == 0 {
		span = adapters.Period{From: obtained, Until: obtained}
	}
	batch.Upload.StartsAt, batch.Upload.EndsAt = span.From, span.Until
	return batch
}

// refuseBanksStatement keeps a bank's lines from being taken for a gateway's sales and refunds. A gateway's download that
// looks like one is taken once its order ids' column is named.
func (r *Reconciler) refuseBanksStatement(statements []statement.Statement, options statement.Options) error {
	named := options.Columns["reference"] != ""
	ofBank := slices.ContainsFunc(statements, func(s statement.Statement) bool { return s.OfBank && (!s.IsTable || !named) })
	if r.source.Account != books.GatewayAccount || !ofBank {
		return nil
	}
	return books.Invalid("file", "it looks like a bank's statement, and %s is a gateway; "+
		"if it is the gateway's own table, name the order ids' column with --column reference=HEADER", r.source.Name)
}

func (r *Reconciler) fileOptions(given statement.Options) statement.Options {
	options := given.Over(r.File, r.Timezone.String())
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
			return nil, phrase.New("it holds several accounts; name ours in reconcile.account")
		case account != "" && !s.IsOf(account):
		case len(s.Problems) > 0:
			return nil, phrase.New("it does not add up: %s", s.Err())
		default:
			parts = append(parts, int64(part))
		}
	}
	if len(parts) == 0 {
		return nil, phrase.New("it is a statement of another account than %s's", r.source.Name)
	}
	return parts, nil
}

func (r *Reconciler) daysCompleted(ctx context.Context, added []adapters.Period) ([]books.Day, error) {
	stored, err := r.store.Coverage(ctx, r.source.Name)
	periods := append(slices.Clone(added), stored...)
	slices.SortFunc(periods, func(a, b adapters.Period) int { return a.From.Compare(b.From) })
	coverage, days := recon.Cover(periods), []books.Day{}
	for _, period := range added {
		if period.Until.Sub(period.From) > mostDays*24*time.Hour {
			return nil, books.Invalid("file", "it spans more than %d days, from %s; check its dates, or import it in parts", mostDays, r.Day(period.From))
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
