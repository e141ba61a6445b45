package settlements

import (
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/store"
)

type stateRow struct {
	Gateway   string            `gorm:"primaryKey"`
	Lines     settlement.Lines  `gorm:"serializer:json"`
	Report    settlement.Report `gorm:"serializer:json"`
	Announced settlement.Report `gorm:"serializer:json"`
}

type batchRow struct {
	ID                                int64
	Gateway, Origin, Digest, StoredBy string
	StoredAt                          time.Time
	Currency                          adapters.Currency
	Stated                            bool
	PayoutsFirst, PayoutsLast         books.Day
	SalesFirst, SalesLast             books.Day
	WithdrawnAt                       *time.Time
}

func (r batchRow) batch() settlement.Batch {
	return settlement.Batch{
		Payouts: settlement.Days{First: r.PayoutsFirst, Last: r.PayoutsLast}, Sales: settlement.Days{First: r.SalesFirst, Last: r.SalesLast},
		Stated: r.Stated,
	}
}

type acceptanceRow struct {
	Gateway              string           `gorm:"primaryKey"`
	Kind                 books.ReviewKind `gorm:"primaryKey"`
	Key                  string           `gorm:"primaryKey"`
	ThroughBatch, Amount int64
	ToSuspense           bool
}

type bookingRow struct {
	Gateway    string `gorm:"primaryKey"`
	Payout     string `gorm:"primaryKey"`
	Currency   adapters.Currency
	Postings   settlement.Postings `gorm:"serializer:json"`
	Uncleared  int64
	LastSoldOn books.Day
	Entries    int
}

type creditRow struct {
	Gateway                      string `gorm:"primaryKey"`
	Bank                         string `gorm:"primaryKey"`
	Reference                    string `gorm:"primaryKey"`
	Amount                       int64
	Currency                     adapters.Currency
	At                           time.Time
	Count, FromSuspense, Entries int
}

var (
	states      = store.NewTable[stateRow]("settlements")
	batches     = store.NewTable[batchRow]("settlement_batches")
	acceptances = store.NewTable[acceptanceRow]("settlement_acceptances")
	bookings    = store.NewTable[bookingRow]("payout_bookings")
	credits     = store.NewTable[creditRow]("payout_credits")
)

func readState(tx *store.Tx, gateway string) (stateRow, error) {
	state, _, err := store.Optional(states.First(states.In(tx).Where("gateway = ?", gateway)))
	state.Gateway = gateway
	return state, err
}

// readBatches returns those that stand, oldest first.
func readBatches(tx *store.Tx, gateway string) ([]batchRow, error) {
	return batches.Find(batches.In(tx).Where("gateway = ? AND withdrawn_at IS NULL", gateway).Order("id"))
}

func readAcceptances(tx *store.Tx, gateway string) (settlement.Acceptances, error) {
	rows, err := acceptances.Find(acceptances.In(tx).Where("gateway = ?", gateway))
	accepted := settlement.Acceptances{}
	for _, r := range rows {
		accepted[settlement.Cause{Kind: r.Kind, Key: r.Key}] = settlement.Acceptance{ThroughBatch: r.ThroughBatch, Amount: r.Amount, ToSuspense: r.ToSuspense}
	}
	return accepted, err
}
