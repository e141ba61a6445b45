package console

import (
	"net/url"
	"strings"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/words"
	"github.com/tieout/tieout/store"
)

func (c *console) audit(v *visit) error {
	var check books.Checker
	days := check.Days("", v.query("from"), v.query("to"))
	if err := check.Err(); err != nil {
		v.Problem, days = v.Say(err), books.DayRange{}
	}
	filter := store.AuditFilter{
		Who: v.query("who"), Subject: v.query("subject"), Action: v.query("action"), At: days.Period(books.Zone{Location: v.Zone}),
	}
	rows, err := c.Store.DB.AuditLog(v.r.Context(), filter, v.page())
	if err != nil {
		return err
	}
	return v.show("audit.html", v.T("Audit log"), listOf(v, rows, "after", func(entry books.AuditEntry) int64 { return entry.ID }))
}

// AuditPath is the page of what a line of the audit log is about, if it has one.
func (v *visit) AuditPath(entry books.AuditEntry) string {
	sort, _, _ := strings.Cut(entry.Action, ".")
	switch sort {
	case "review", "entry":
		return "/reviews?reference=" + url.QueryEscape(entry.Subject)
	case "seller", "advance", "withdrawal", "settlement", "month":
		return pathOf(sort+"s", entry.Subject)
	case "offset":
		if entry.Action == "offset.replay" {
			return pathOf("sellers", entry.Subject)
		}
		return casePath(books.Case{Topic: books.OffsetTopic, Reference: entry.Subject})
	case "rule":
		return pathOf("rules", strings.TrimPrefix(entry.Subject, "rule "))
	case "reconciliation":
		day, _, _ := strings.Cut(entry.Detail, ":")
		return words.RunPath(entry.Subject, books.Day(day))
	case "statement":
		return "/runs"
	case "collect":
		return "/withdrawals?day=" + url.QueryEscape(entry.Subject)
	case "cutover":
		return "/cutover"
	case "bank", "gateway":
		return "/"
	case "dead_letter":
		kind, source, _ := strings.Cut(entry.Detail, " ")
		return v.WorkPath(books.Work{WorkKey: books.WorkKey{Kind: books.WorkKind(kind), Source: source, Subject: entry.Subject}})
	}
	return ""
}
