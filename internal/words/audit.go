package words

import (
	"strings"

	"github.com/tieout/tieout/internal/books"
)

// Topic is a group of the audit log's actions, whose names begin with Prefix.
type Topic struct{ Prefix, Name string }

// AuditTopics are what the audit log can be filtered by.
func (v Voice) AuditTopics() []Topic {
	return []Topic{
		{"review.", v.T("Reviews")}, {"rule.", v.T("Standing rules")}, {"seller.", v.T("Sellers")}, {"advance.", v.T("Advances")},
		{"withdrawal.", v.T("Withdrawals")}, {"offset.", v.T("Offsets")}, {"collect", v.T("Collection runs")}, {"bank.", v.T("Pauses of banks")},
		{"gateway.", v.T("Pauses of gateways")}, {"reconciliation.", v.T("Reconciliation")}, {"statement.", v.T("Uploads")},
		{"settlement.", v.T("Settlement")}, {"import.", v.T("Imports")}, {"month.", v.T("Months")}, {"entry.", v.T("Manual entries")},
		{"cutover.", v.T("Cutover")}, {"dead_letter.", v.T("Dead letters")}, {"queues.", v.T("Queues")}, {"users.", v.T("Users")},
		{"tokens.", v.T("API tokens")}, {"sign_in", v.T("Sign-ins")}, {"sign_in.failed", v.T("Failed sign-ins")},
	}
}

// AuditAction says what a person did.
func (v Voice) AuditAction(action string) string {
	said := map[string]string{
		"sign_in": v.T("signed in"), "sign_in.failed": v.T("failed to sign in"), "secret_key.rotate": v.T("changed the secret key"),
		"users.add": v.T("added a user"), "users.revoke": v.T("revoked a user"),
		"tokens.add": v.T("added a token"), "tokens.revoke": v.T("revoked a token"),
		"import.payments": v.T("imported payments"), "import.sellers": v.T("imported sellers"), "import.advances": v.T("imported advances"),
		"statement.import": v.T("uploaded a statement"), "statement.withdraw": v.T("withdrew a statement"),
		"settlement.import": v.T("imported a settlement file"), "settlement.withdraw": v.T("withdrew a settlement file"),
		"reconciliation.run": v.T("had a day run again"), "reconciliation.trust_empty": v.T("confirmed an empty day"),
		"rule.add": v.T("added a rule"), "rule.revoke": v.T("revoked a rule"), "review.undo": v.T("undid a pairing"),
		"entry.make": v.T("booked a manual entry"), "month.close": v.T("closed a month"), "dead_letter.retry": v.T("retried a dead letter"),
		"seller.hold": v.T("put a seller on hold"), "seller.release": v.T("lifted a hold"), "collect": v.T("started a collection"),
		"withdrawal.return": v.T("reported a return"), "offset.replay": v.T("repeated an offset"),
		"offset.reverse": v.T("reversed an offset"), "offset.request.reverse": v.T("asked to reverse an offset"),
		"bank.pause": v.T("paused withdrawals"), "bank.resume": v.T("resumed withdrawals"),
		"gateway.pause": v.T("paused cancels"), "gateway.resume": v.T("resumed cancels"),
		"cutover.take_in": v.T("took in the old batch's withdrawals"), "cutover.hand_to_tieout": v.T("promoted a stage"),
		"cutover.hand_to_old_batch": v.T("rolled a stage back"),
	}[action]
	last := v.Word(action[strings.LastIndex(action, ".")+1:])
	switch {
	case said != "":
		return said
	case strings.HasPrefix(action, "review.propose."):
		return v.T("Proposed: %s", last)
	case strings.HasPrefix(action, "review."):
		return v.T("Decision: %s", last)
	case strings.HasPrefix(action, "advance.request."):
		return v.T("asked for an adjustment: %s", last)
	case strings.HasPrefix(action, "advance."):
		return v.T("Adjustment: %s", last)
	case strings.HasPrefix(action, "queues."):
		return v.T("changed the queues")
	}
	return action
}

// AuditSubject words the subjects that tieout has written itself. An address in Asynqmon comes between backticks.
func (v Voice) AuditSubject(entry books.AuditEntry) string {
	switch sort, _, _ := strings.Cut(entry.Action, "."); sort {
	case "queues":
		return "`" + strings.TrimPrefix(entry.Action, "queues.") + " " + entry.Subject + "`"
	case "cutover":
		return v.Word(entry.Subject)
	case "rule":
		return v.Decider(entry.Subject)
	}
	return entry.Subject
}

// AuditDetail words the details that tieout has written itself. A person's reason stays as it is.
func (v Voice) AuditDetail(entry books.AuditEntry) string {
	detail := entry.Detail
	switch {
	case strings.HasSuffix(entry.Action, "s.add"), entry.Action == "dead_letter.retry":
		term, rest, _ := strings.Cut(detail, " ")
		return strings.TrimSpace(v.Word(term) + " " + v.SourceName(rest))
	case strings.HasPrefix(entry.Action, "import.") && strings.HasPrefix(detail, "opening, "):
		return v.Word("opening") + strings.TrimPrefix(detail, "opening")
	case entry.Action == "statement.import":
		if name, dropped, replaced := strings.Cut(detail, ", replacing its days; rows dropped: "); replaced {
			return v.T("%s, replacing its days; rows dropped: %s", name, dropped)
		}
	case entry.Action == "cutover.take_in":
		rows, back, _ := strings.Cut(strings.TrimSuffix(detail, " taken back"), " rows, ")
		return v.T("%s rows, %s taken back", rows, back)
	}
	return detail
}
