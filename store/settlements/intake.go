package settlements

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/internal/phrase"
	"github.com/tieout/tieout/store"
)

// Spool gathers a batch of one gateway's lines before it is stored.
type Spool struct {
	spool    *store.Spool
	rules    settlement.Rules
	batch    settlement.Batch
	currency adapters.Currency
	rows     int
}

const stagedColumns = `digest bigint, gross bigint, fee bigint, vat bigint, net bigint, moment bigint, fee_has_vat boolean,
	has_id boolean, reference text COLLATE "C", kind text, movement text, method text, sold_on date, payout_on date, payout_id text`

// NewSpool returns an empty spool. stated are the payout days that the batch is complete for, if that is known. Close it.
func (s *Store) NewSpool(gateway string, stated settlement.Days) (*Spool, error) {
	rules, err := s.Rules(gateway)
	if err != nil {
		return nil, err
	}
	spool, err := store.NewSpool()
	return &Spool{spool: spool, rules: rules, batch: settlement.Batch{Payouts: stated, Stated: stated.First != ""}}, err
}

// Add takes a line, or says why it cannot be one of this batch.
func (s *Spool) Add(given adapters.SettlementLine) error {
	line, digest, err := s.rules.Keep(given)
	if err != nil {
		return err
	}
	switch s.currency = cmp.Or(s.currency, given.Currency); {
	case given.Currency != s.currency:
		return fmt.Errorf("the line %.40q is in %s, and those before it in %s; a gateway is settled in one currency", line.Reference, given.Currency, s.currency)
	case s.batch.Stated && !s.batch.Payouts.Contains(line.PayoutOn):
		return fmt.Errorf("the line %.40q is paid out on %s, which is not from %s to %s", line.Reference, line.PayoutOn, s.batch.Payouts.First, s.batch.Payouts.Last)
	}
	s.batch, s.rows = s.batch.With(line), s.rows+1
	s.spool.Ints(digest, line.Gross, line.Fee, line.VAT, line.Net, given.OccurredAt.Unix())
	s.spool.Bools(line.FeeHasVAT, given.ID != "")
	s.spool.Texts(line.Reference, string(line.Kind), string(line.Movement()), line.Method, string(line.SoldOn), string(line.PayoutOn), line.PayoutID)
	return s.spool.EndRow()
}

// Close drops the spool.
func (s *Spool) Close() error { return s.spool.Close() }

// Origin says where a batch came from.
type Origin struct {
	// Name is "api" or the file's, and Digest the file's SHA-256.
	Name, Digest, Who string
}

// Stored is what came of a batch.
type Stored struct {
	Batch int64 `json:"batch"`
	Rows  int   `json:"rows"`
	New   int64 `json:"new"`
	// Changed counts the lines that differ from those that are stored.
	Changed int64            `json:"changed"`
	Payouts settlement.Days  `json:"payouts"`
	Notes   []*phrase.Phrase `json:"notes,omitempty"`
}

const (
	lineKey      = `reference, gateway, digest, occurrence`
	lineFigures  = `gross, fee, vat, net, fee_has_vat, payout_on, payout_id`
	lineContents = `batch, has_id, kind, movement, method, sold_on, ` + lineFigures
	lineColumns  = lineKey + `, ` + lineContents

	// Twins are numbered by their times, so a later one that a later file adds leaves the earlier as they are.
	selectStaged = `SELECT reference, CAST(@Gateway AS text) COLLATE "C" AS gateway, digest,
			row_number() OVER (PARTITION BY reference, digest ORDER BY moment, gross) AS occurrence,
			CAST(@ID AS bigint) AS batch, has_id, kind, movement, method, sold_on, ` + lineFigures + ` FROM staged`
)

// mergeSQL does not compare whether the VAT is stated apart, which differs between two downloads of one line.
//
//go:embed merge.sql
var mergeSQL string

var mergeStaged = `WITH given AS (` + selectStaged + `),
` + strings.NewReplacer("{columns}", lineColumns, "{contents}", lineContents, "{figures}", lineFigures).Replace(mergeSQL)

// Store adds the spool's lines that are not stored yet, and notes those that have changed. It books nothing.
func (s *Store) Store(ctx context.Context, spool *Spool, origin Origin) (Stored, error) {
	gateway, b := spool.rules.Gateway, spool.batch
	return store.Change(store.Lengthy(ctx), s.db, func(tx *store.Tx) (Stored, error) {
		if err := spool.spool.Stage(tx, stagedColumns); err != nil {
			return Stored{}, err
		}
		if _, err := s.lock(tx, gateway); err != nil {
			return Stored{}, err
		}
		earlier, err := readBatches(tx, gateway)
		if err != nil {
			return Stored{}, err
		}
		if currency := currencyOf(earlier); currency != "" && cmp.Or(spool.currency, currency) != currency {
			return Stored{}, books.Invalid("currency", "the lines are in %s, and those that are stored in %s", spool.currency, currency)
		}
		row := batchRow{
			Gateway: gateway, Origin: books.Printable(origin.Name), Digest: origin.Digest, StoredBy: origin.Who, StoredAt: tx.Now,
			Currency: spool.currency, Stated: b.Stated, PayoutsFirst: b.Payouts.First, PayoutsLast: b.Payouts.Last,
			SalesFirst: b.Sales.First, SalesLast: b.Sales.Last,
		}
		if err := batches.In(tx).Create(&row).Error; err != nil {
			return Stored{}, err
		}
		if origin.Who != "" {
			tx.Audit(origin.Who, "settlement.import", gateway, row.Origin)
		}
		stored, err := addStaged(tx, row, earlier)
		stored.Batch, stored.Rows, stored.Payouts = row.ID, spool.rows, b.Payouts
		return stored, err
	})
}

func currencyOf(rows []batchRow) (currency adapters.Currency) {
	for _, row := range rows {
		currency = cmp.Or(currency, row.Currency)
	}
	return currency
}

// addStaged first tries a plain insert, which is all that new days need.
func addStaged(tx *store.Tx, batch batchRow, earlier []batchRow) (stored Stored, err error) {
	overlaps := func(r batchRow) bool {
		return r.PayoutsFirst <= batch.PayoutsLast && batch.PayoutsFirst <= r.PayoutsLast
	}
	if !slices.ContainsFunc(earlier, overlaps) {
		err = tx.Savepoint(true, func() (err error) {
			stored.New, err = tx.Exec(`INSERT INTO settlement_lines (`+lineColumns+`) `+selectStaged, batch)
			return err
		})
		if !store.IsDuplicate(err) {
			return stored, err
		}
	}
	counts, err := store.One[struct{ New, Changed int64 }](tx, mergeStaged, batch)
	return Stored{New: counts.New, Changed: counts.Changed}, err
}

// Covered returns the payout days from the first that a gateway's lines cover to the last.
func (s *Store) Covered(ctx context.Context, gateway string) (settlement.Days, error) {
	rows, err := readBatches(s.db.On(ctx), gateway)
	payouts, _ := settlement.Batches(store.Map(rows, batchRow.batch)).Span()
	return payouts, err
}

// Withdraw takes a gateway's latest batch back, reverses what was booked from it, and counts the lines removed. An
// earlier batch cannot be withdrawn, since a later file may have the same lines.
func (s *Store) Withdraw(ctx context.Context, gateway string, batch int64, reason, who string) (int64, error) {
	var check books.Checker
	check.Text("reason", reason)
	if err := check.Err(); err != nil {
		return 0, err
	}
	return store.Change(store.Lengthy(ctx), s.db, func(tx *store.Tx) (int64, error) {
		rules, err := s.lock(tx, gateway)
		if err != nil {
			return 0, err
		}
		standing, err := readBatches(tx, gateway)
		if err != nil {
			return 0, err
		}
		if len(standing) == 0 || standing[len(standing)-1].ID != batch {
			return 0, books.Conflict("batch", "only the latest can be withdrawn, and those that stand are %v", store.Map(standing, func(r batchRow) int64 { return r.ID }))
		}
		withdrawn := batchRow{ID: batch, Gateway: gateway, WithdrawnAt: &tx.Now}
		removed, err := tx.Exec(`DELETE FROM settlement_lines WHERE gateway = @Gateway AND batch = @ID`, withdrawn)
		if err != nil {
			return 0, err
		}
		for _, statement := range []string{
			`WITH replaced AS (DELETE FROM settlement_replaced_lines WHERE by_batch = @ID RETURNING *)
				INSERT INTO settlement_lines (` + lineColumns + `) SELECT ` + lineColumns + ` FROM replaced`,
			`DELETE FROM settlement_changes WHERE gateway = @Gateway AND batch = @ID`,
			`UPDATE settlement_batches SET withdrawn_at = @WithdrawnAt WHERE id = @ID`,
		} {
			if _, err := tx.Exec(statement, withdrawn); err != nil {
				return 0, err
			}
		}
		tx.Audit(who, "settlement.withdraw", gateway, fmt.Sprintf("%d: %s", batch, reason))
		if _, err := s.refresh(tx, rules, true); err != nil {
			return 0, err
		}
		return removed, nil
	})
}
