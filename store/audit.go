package store

import (
	"context"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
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

// AuditFilter chooses lines of the audit log. A field that is empty chooses all.
type AuditFilter struct {
	Who, Subject string
	// Action is the beginning of the action's name, such as "review".
	Action string
	At     adapters.Period
}

// AuditLog lists what people did, newest first.
func (db *DB) AuditLog(ctx context.Context, filter AuditFilter, page Page) ([]books.AuditEntry, error) {
	var chosen Conditions
	chosen.Add("starts_with(action, ?)", filter.Action)
	chosen.Equal("lower(who)", strings.ToLower(filter.Who))
	chosen.Equal("subject", filter.Subject)
	chosen.Within("at", filter.At)
	where := chosen.Joined()
	rows, err := auditLog.Find(page.NewestFirst(auditLog.In(db.On(ctx)).Where(where.SQL, where.Args...)))
	return Map(rows, func(row auditRow) books.AuditEntry { return books.AuditEntry(row) }), err
}
