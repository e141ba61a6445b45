package banksim

import (
	"maps"
	"slices"
	"time"
)

// Snapshot is what a bank knows. As JSON it is kept beside a database dump, so that a later test meets the same bank.
type Snapshot struct {
	Scope      string            `json:"scope"`
	OurConsent Consent           `json:"our_consent"`
	Grants     []savedGrant      `json:"grants"`
	Funds      map[string]int64  `json:"funds"`
	Refusals   map[string]string `json:"refusals"`
	Transfers  []savedTransfer   `json:"transfers"`
	Debits     []Debit           `json:"debits"`
	Lines      []savedLine       `json:"lines"`
}

type savedGrant struct {
	Account, Scope, Access, Refresh string
	IssuedAt                        time.Time
}

type savedTransfer struct {
	Request
	Behaviour
	At   time.Time
	Code string
}

type savedLine struct {
	Text   string
	Amount int64
	At     time.Time
}

// Snapshot returns the bank's tokens, accounts, withdrawals and statement.
func (b *Bank) Snapshot() Snapshot {
	defer b.lock()()
	s := Snapshot{
		Scope: b.gate.scope, OurConsent: b.gate.ourConsent,
		Funds: maps.Clone(b.funds), Refusals: maps.Clone(b.refusals), Debits: slices.Clone(b.debits),
	}
	for _, g := range b.gate.byHolder {
		s.Grants = append(s.Grants, savedGrant{g.account, g.scope, g.access, g.refresh, g.issuedAt})
	}
	for _, t := range b.transfers {
		s.Transfers = append(s.Transfers, savedTransfer{t.Request, t.Behaviour, t.at, t.code})
	}
	for _, l := range b.statement.lines {
		s.Lines = append(s.Lines, savedLine{l.text, l.amount, l.at})
	}
	return s
}

// Restore teaches a new bank what another knew. [Bank.Requests] and [Bank.TokensIssued] count only what comes later.
// Call it before [Bank.Settings].
func (b *Bank) Restore(s Snapshot) {
	defer b.lock()()
	b.gate.scope, b.gate.ourConsent = s.Scope, s.OurConsent
	maps.Copy(b.funds, s.Funds)
	maps.Copy(b.refusals, s.Refusals)
	for _, saved := range s.Grants {
		g := grant{
			account: saved.Account, scope: saved.Scope, access: saved.Access, refresh: saved.Refresh, issuedAt: saved.IssuedAt,
		}
		b.gate.byHolder[g.account], b.gate.byAccess[g.access] = g, g
		if g.refresh != "" {
			b.gate.byRefresh[g.refresh] = g
		}
	}
	for _, t := range s.Transfers {
		key := filing{date: koreanDate(t.At), id: t.BankRef}
		b.usedIDs[key] = true
		b.transfers[key] = transfer{Request: t.Request, Behaviour: t.Behaviour, at: t.At, code: t.Code}
	}
	for _, debit := range s.Debits {
		b.latestDebit[debit.Reference] = len(b.debits)
		b.debits = append(b.debits, debit)
	}
	for _, l := range s.Lines {
		b.statement.post(l.Text, l.Amount, l.At)
	}
}
