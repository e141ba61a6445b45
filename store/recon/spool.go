package recon

import (
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// Spool gathers a record before it is stored.
type Spool struct{ *store.Spool }

const stagedColumns = `part bigint, digest bigint, amount bigint, occurred_at timestamptz, void boolean, pending boolean, kind text,
	reference text COLLATE "C", currency text, record_id text, status text, label text, text text, balance bigint`

// NewSpool returns an empty spool. Close it.
func NewSpool() (*Spool, error) {
	spool, err := store.NewSpool()
	return &Spool{spool}, err
}

// Add takes a line of one of the record's parts, such as one statement of a file.
func (s *Spool) Add(part int, r recon.Record) error {
	s.Ints(int64(part), r.Digest, r.Money.Amount)
	s.Time(books.Instant(r.OccurredAt))
	s.Bools(r.Void, r.Pending)
	s.Texts(string(r.Kind), r.Key, string(r.Money.Currency), r.ID, r.Status, r.Label, r.Text)
	if r.Balance == nil {
		s.Null()
	} else {
		s.Ints(*r.Balance)
	}
	return s.EndRow()
}
