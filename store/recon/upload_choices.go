package recon

import (
	"context"

	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

type uploadChoicesRow struct {
	Choices recon.UploadChoices `gorm:"serializer:json"`
}

// UploadChoices returns what was chosen for a source's last upload in the console, or nothing.
func (s *Store) UploadChoices(ctx context.Context, source string) (recon.UploadChoices, error) {
	row, _, err := store.Optional(store.First[uploadChoicesRow](s.db.On(ctx).Table("upload_choices").Where("source = ?", source)))
	return row.Choices, err
}

// KeepUploadChoices stores them for the next upload.
func (s *Store) KeepUploadChoices(ctx context.Context, source string, choices recon.UploadChoices) error {
	tx := s.db.On(ctx)
	_, err := tx.Exec(`INSERT INTO upload_choices (source, choices) VALUES (?, ?) ON CONFLICT (source) DO UPDATE SET choices = excluded.choices`,
		source, tx.JSON(choices))
	return err
}
