package store

import (
	"context"
	"time"

	"github.com/tieout/tieout/internal/books"
)

type auditRow struct {
	ID      int64 `gorm:"->"`
	At      time.Time
	Who     string
	Action  string
	Subject string
	Detail  string
}

var auditLog = NewTable[auditRow]("audit_log")

// Audit records something that a person did.
func (tx *Tx) Audit(who, action, subject, detail string) {
	auditLog.Insert.Add(tx, auditRow{At: tx.Now, Who: who, Action: action, Subject: books.Printable(subject), Detail: books.Printable(detail)})
}

// Audit records something that a person did outside the database.
func (db *DB) Audit(ctx context.Context, who, action, subject string) error {
	tx := db.On(ctx)
	tx.Audit(who, action, subject, "")
	return tx.Flush()
}

// AuditLog lists what people did, newest first.
func (db *DB) AuditLog(ctx context.Context, page Page) ([]books.AuditEntry, error) {
	rows, err := auditLog.Find(page.NewestFirst(auditLog.In(db.On(ctx))))
	return Map(rows, func(row auditRow) books.AuditEntry { return books.AuditEntry(row) }), err
}
