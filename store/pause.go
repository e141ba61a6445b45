package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/books"
)

// Switch names the stop switch of a bank's withdrawals or of a gateway's cancels.
type Switch struct {
	Source    string
	OfGateway bool
}

type switchRow struct {
	Source         string `gorm:"primaryKey;column:bank"`
	OfGateway      bool
	Identity       string
	PausedAt       *time.Time
	PausedBy       string
	Cause          books.PauseCause
	Reason         string
	Stops          []books.Stop `gorm:"serializer:json"`
	Version        int
	UnclearStreak  int
	OurFaultStreak int
	ResumedAt      *time.Time
}

var switches = NewTable[switchRow]("banks")

func (r switchRow) pause() books.Pause {
	return books.Pause{
		Source: r.Source, OfGateway: r.OfGateway, PausedAt: r.PausedAt, PausedBy: r.PausedBy, Cause: r.Cause, Reason: r.Reason,
		Stops: r.Stops, Version: r.Version, Streaks: books.Streaks{Unclear: r.UnclearStreak, OurFault: r.OurFaultStreak},
		Identity: r.Identity, ResumedAt: r.ResumedAt,
	}
}

// Watch is a stop switch, with how the database stands now.
type Watch struct {
	books.Pause
	books.DatabaseState
	// Restored says that this very look found the database to have been restored.
	Restored  bool
	InCutover bool
}

var selectSwitch = `SELECT database_identity(), EXISTS (SELECT FROM cutover), coalesce(CASE WHEN of_gateway
		THEN (SELECT max(number) FROM cancels WHERE gateway = $1) ELSE (SELECT max(number) FROM sends WHERE bank = $1) END, 0),
	` + switches.Columns + ` FROM banks WHERE bank = $1`

// Read adds the switch's row if it has none.
func (s Switch) Read(tx *Tx) (watch Watch, err error) {
	var row switchRow
	tx.Queue(func(rows pgx.Rows) error {
		return rows.Scan(append([]any{&watch.PresentIdentity, &watch.InCutover, &watch.Sent}, switches.Targets(&row)...)...)
	}, selectSwitch, s.Source)
	if err := tx.Flush(); err != nil || row.Source != "" {
		watch.Pause = row.pause()
		return watch, err
	}
	_, err = tx.Exec(`INSERT INTO banks (bank, of_gateway, identity) VALUES (?, ?, database_identity()) ON CONFLICT DO NOTHING`,
		s.Source, s.OfGateway)
	if err != nil {
		return watch, err
	}
	return s.Read(tx)
}

// Lock returns the switch, which must have been read before, and keeps it from changing.
func (s Switch) Lock(tx *Tx) (books.Pause, error) {
	locked, err := switches.First(switches.In(tx).Clauses(ForChange).Where("bank = ?", s.Source))
	return locked.pause(), err
}

// Change locks the switch, calls the rule, and writes its changes.
func (s Switch) Change(tx *Tx, rule func(books.Pause) (books.Pause, books.Effects, error)) (books.Pause, error) {
	locked, err := s.Lock(tx)
	if err != nil {
		return books.Pause{}, err
	}
	p, effects, err := rule(locked)
	if err != nil {
		return books.Pause{}, err
	}
	switches.Update.Add(tx, switchRow{
		Source: s.Source, OfGateway: s.OfGateway, Identity: p.Identity, PausedAt: p.PausedAt, PausedBy: p.PausedBy, Cause: p.Cause,
		Reason: p.Reason, Stops: p.Stops, Version: p.Version, UnclearStreak: p.Streaks.Unclear, OurFaultStreak: p.Streaks.OurFault,
		ResumedAt: p.ResumedAt,
	})
	return p, tx.Apply(effects)
}

// Stop trips the switch, or adds a reason to its pause.
func (s Switch) Stop(tx *Tx, stop books.Stop) (books.Pause, error) {
	return s.Change(tx, func(pause books.Pause) (books.Pause, books.Effects, error) {
		pause, effects := pause.Set(stop)
		return pause, effects, nil
	})
}

// Watch returns the switch, after tripping it if the database has been restored. sentBefore is the highest number that
// Redis had seen before the database was read.
func (s Switch) Watch(tx *Tx, sentBefore int64) (Watch, error) {
	watch, err := s.Read(tx)
	if err != nil {
		return watch, err
	}
	if stop, restored := watch.NoticeRestore(watch.DatabaseState, sentBefore, tx.Now); restored {
		watch.Restored = true
		watch.Pause, err = s.Stop(tx, stop)
	}
	return watch, err
}

// holds returns the switch's sort in the audit log, and the work that it holds back.
func (s Switch) holds() (sort string, kind books.WorkKind) {
	if s.OfGateway {
		return "gateway", books.CancelWork
	}
	return "bank", books.WithdrawWork
}

// Pause returns a source's stop switch.
func (db *DB) Pause(ctx context.Context, s Switch) (books.Pause, error) {
	row, _, err := Optional(switches.First(switches.In(db.On(ctx)).Where("bank = ?", s.Source)))
	row.Source, row.OfGateway = s.Source, s.OfGateway
	return row.pause(), err
}

// Pauses lists the sources to which nothing new is sent.
func (db *DB) Pauses(ctx context.Context) ([]books.Pause, error) {
	rows, err := switches.Find(switches.In(db.On(ctx)).Where("paused_at IS NOT NULL"))
	return Map(rows, switchRow.pause), err
}

// SetPause holds new requests. What was sent is still followed up.
func (db *DB) SetPause(ctx context.Context, s Switch, reason, who string) error {
	return db.Transact(ctx, func(tx *Tx) error {
		if _, err := s.Read(tx); err != nil {
			return err
		}
		sort, _ := s.holds()
		tx.Audit(who, sort+".pause", s.Source, reason)
		_, err := s.Stop(tx, books.Stop{By: who, Cause: books.PausedByPerson, Reason: books.Printable(reason), At: tx.Now})
		return err
	})
}

// LiftPause lifts the pause that the person saw, and vouches for the database as it was then.
func (db *DB) LiftPause(ctx context.Context, s Switch, seen Watch, reason, who string) error {
	return db.Transact(ctx, func(tx *Tx) error {
		_, err := s.Change(tx, func(pause books.Pause) (books.Pause, books.Effects, error) {
			return pause.Lift(seen.Version, seen.PresentIdentity, books.Stop{By: who, Reason: books.Printable(reason), At: tx.Now})
		})
		if err != nil {
			return err
		}
		sort, kind := s.holds()
		tx.Audit(who, sort+".resume", s.Source, reason)
		return tx.Table("work").Where("kind = ? AND source = ? AND NOT queued AND dead_at IS NULL", kind, s.Source).
			Update("due_at", tx.Now).Error
	})
}
