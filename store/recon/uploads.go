package recon

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// A replacement names this many of the lines that it dropped.
const droppedShown = 20

// takeUploaded stores a file's staged lines under a new upload.
func takeUploaded(tx *store.Tx, source Source, in intake, upload recon.Upload, digest string) (none recon.Imported, err error) {
	replaces := "[]"
	if in.Replacing {
		replaces = in.Periods
	}
	in.Upload, err = store.One[int64](tx, `INSERT INTO uploads (source, name, uploaded_by, uploaded_at, starts_at, ends_at, replaces, rows, digest)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id`,
		source.Name, upload.Name, upload.UploadedBy, tx.Now, upload.StartsAt, upload.EndsAt, replaces, upload.Rows, digest)
	if err != nil {
		return none, err
	}
	imported := recon.Imported{Upload: in.Upload, Rows: upload.Rows}
	if imported.Added, err = addStaged(tx, in); err != nil {
		return none, err
	}
	detail := upload.Name
	if in.Replacing {
		if err := dropReplaced(tx, source, in, &imported); err != nil {
			return none, err
		}
		detail += fmt.Sprintf(", replacing its days; rows dropped: %d", imported.Dropped)
	}
	tx.Audit(upload.UploadedBy, "statement.import", source.Name, detail)
	_, err = tx.Exec(`UPDATE uploads SET added = ?, dropped = ? WHERE id = ?`, imported.Added, imported.Dropped, in.Upload)
	return imported, err
}

// dropReplaced drops the stored lines that a replacement lacks. Their days prove nothing until they are run again.
func dropReplaced(tx *store.Tx, source Source, in intake, imported *recon.Imported) error {
	const replaced = ` FROM records r WHERE source = @Source AND occurred_at >= @From AND occurred_at < @Until AND upload_id <> @Upload
		AND EXISTS (SELECT FROM jsonb_to_recordset(CAST(@Periods AS jsonb)) AS p ("from" timestamptz, until timestamptz)
			WHERE occurred_at >= "from" AND occurred_at < until) `
	minutes, err := store.All[time.Time](tx, `SELECT min(occurred_at)`+replaced+`GROUP BY date_trunc('minute', occurred_at)`, in)
	if err != nil || len(minutes) == 0 {
		return err
	}
	if err := holdForLostLines(tx, source, replaced, in, nil); err != nil {
		return err
	}
	imported.DroppedRows, err = store.All[recon.DroppedLine](tx, `SELECT coalesce(nullif(label, ''), reference) AS reference, amount, currency, occurred_at`+
		replaced+`ORDER BY abs(amount) DESC, occurred_at LIMIT `+strconv.Itoa(droppedShown), in)
	if err != nil {
		return err
	}
	imported.Dropped, err = store.One[int64](tx, `WITH dropped AS (DELETE`+replaced+`RETURNING `+recordColumns+`),
		kept AS (INSERT INTO displaced_records (`+recordColumns+`) TABLE dropped ON CONFLICT DO NOTHING) SELECT count(*) FROM dropped`, in)
	if err != nil {
		return err
	}
	for _, day := range slices.Compact(slices.Sorted(slices.Values(store.Map(minutes, source.Day)))) {
		if err := voidReport(tx, source, day, recon.RecordChanged); err != nil {
			return err
		}
	}
	return nil
}

// Uploads lists a source's uploads that touch a period, the latest first.
func (s *Store) Uploads(ctx context.Context, source string, period adapters.Period, limit int) ([]recon.Upload, error) {
	return store.Find[recon.Upload](s.db.On(ctx).Table("uploads").
		Where("source = ? AND ends_at > ? AND starts_at < ?", source, period.From, period.Until).Order("id DESC").Limit(limit))
}
