package debts

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

type bankRow struct {
	Bank           string `gorm:"primaryKey"`
	Identity       string
	PausedAt       *time.Time
	PausedBy       string
	Cause          debt.PauseCause
	Reason         string
	Stops          []debt.Stop `gorm:"serializer:json"`
	Version        int
	UnclearStreak  int
	OurFaultStreak int
}

var banks = store.NewTable[bankRow]("banks")

func (r bankRow) pause() debt.Pause {
	return debt.Pause{
		Bank: r.Bank, PausedAt: r.PausedAt, PausedBy: r.PausedBy, Cause: r.Cause, Reason: r.Reason, Stops: r.Stops, Version: r.Version,
		Streaks: debt.Streaks{Unclear: r.UnclearStreak, OurFault: r.OurFaultStreak}, Identity: r.Identity,
	}
}

// BankWatch is a bank's stop switch, with how the database stands now.
type BankWatch struct {
	debt.Pause
	debt.DatabaseState
	// Restored says that this very look found the database to have been restored.
	Restored  bool
	InCutover bool
}

var selectBank = `SELECT database_identity(), EXISTS (SELECT FROM cutover),
	(SELECT coalesce(max(number), 0) FROM sends WHERE bank = $1), ` + banks.Columns + ` FROM banks WHERE bank = $1`

// readBank adds the bank's row if it has none.
func readBank(tx *store.Tx, bank string) (watch BankWatch, err error) {
	var row bankRow
	tx.Queue(func(rows pgx.Rows) error {
		return rows.Scan(append([]any{&watch.PresentIdentity, &watch.InCutover, &watch.Sent}, banks.Targets(&row)...)...)
	}, selectBank, bank)
	if err := tx.Flush(); err != nil || row.Bank != "" {
		watch.Pause = row.pause()
		return watch, err
	}
	if _, err := tx.Exec(`INSERT INTO banks (bank, identity) VALUES (?, database_identity()) ON CONFLICT DO NOTHING`, bank); err != nil {
		return watch, err
	}
	return readBank(tx, bank)
}

// changeSwitch locks a bank's stop switch, calls the rule, and writes its changes.
func changeSwitch(tx *store.Tx, bank string, rule func(debt.Pause) (debt.Pause, books.Effects, error)) (debt.Pause, error) {
	locked, err := byID[bankRow](banks.In(tx).Clauses(store.ForChange), "bank", bank)
	if err != nil {
		return debt.Pause{}, err
	}
	p, effects, err := rule(locked.pause())
	if err != nil {
		return debt.Pause{}, err
	}
	banks.Update.Add(tx, bankRow{
		Bank: bank, Identity: p.Identity, PausedAt: p.PausedAt, PausedBy: p.PausedBy, Cause: p.Cause, Reason: p.Reason, Stops: p.Stops,
		Version: p.Version, UnclearStreak: p.Streaks.Unclear, OurFaultStreak: p.Streaks.OurFault,
	})
	return p, tx.Apply(effects)
}

func stopBank(tx *store.Tx, bank string, stop debt.Stop) (debt.Pause, error) {
	return changeSwitch(tx, bank, func(pause debt.Pause) (debt.Pause, books.Effects, error) {
		pause, effects := pause.Set(stop)
		return pause, effects, nil
	})
}

// WatchBank returns a bank's stop switch, after tripping it if the database has been restored. sentBefore is the
// highest number that Redis had seen before this call.
func (s *Store) WatchBank(ctx context.Context, bank string, sentBefore int64) (BankWatch, error) {
	return store.Change(ctx, s.db, func(tx *store.Tx) (BankWatch, error) { return watchBank(tx, bank, sentBefore) })
}

func watchBank(tx *store.Tx, bank string, sentBefore int64) (BankWatch, error) {
	watch, err := readBank(tx, bank)
	if err != nil {
		return watch, err
	}
	stop, restored := watch.NoticeRestore(watch.DatabaseState, sentBefore, tx.Now)
	if restored {
		watch.Restored = true
		watch.Pause, err = stopBank(tx, bank, stop)
	}
	return watch, err
}

// Pause returns a bank's stop switch.
func (s *Store) Pause(ctx context.Context, bank string) (debt.Pause, error) {
	row, _, err := store.Optional(byID[bankRow](banks.In(s.db.On(ctx)), "bank", bank))
	row.Bank = bank
	return row.pause(), err
}

// PausedBanks lists the banks that take no new withdrawals.
func (s *Store) PausedBanks(ctx context.Context) ([]debt.Pause, error) {
	rows, err := banks.Find(banks.In(s.db.On(ctx)).Where("paused_at IS NOT NULL"))
	return store.Map(rows, bankRow.pause), err
}

// PauseBank holds new withdrawals. Confirming and applying go on.
func (s *Store) PauseBank(ctx context.Context, bank, reason, who string) error {
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		if _, err := readBank(tx, bank); err != nil {
			return err
		}
		tx.Audit(who, "bank.pause", bank, reason)
		_, err := stopBank(tx, bank, debt.Stop{By: who, Cause: debt.PausedByPerson, Reason: books.Printable(reason), At: tx.Now})
		return err
	})
}

// ResumeBank lifts the pause that the person saw, and vouches for the database as it was then.
func (s *Store) ResumeBank(ctx context.Context, seen BankWatch, reason, who string) error {
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		_, err := changeSwitch(tx, seen.Bank, func(pause debt.Pause) (debt.Pause, books.Effects, error) {
			return pause.Lift(seen.Version, seen.PresentIdentity, debt.Stop{By: who, Reason: books.Printable(reason)})
		})
		if err != nil {
			return err
		}
		tx.Audit(who, "bank.resume", seen.Bank, reason)
		return tx.Table("work").Where("kind = ? AND source = ? AND NOT queued AND dead_at IS NULL", books.WithdrawWork, seen.Bank).
			Update("due_at", tx.Now).Error
	})
}
