package banksim

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"
)

const (
	accessLifetime  = 90 * 24 * time.Hour
	refreshLifetime = 100 * 24 * time.Hour

	userScope = "login inquiry transfer"
)

// gate is the authorisation server, and the check in front of every API.
type gate struct {
	scope      string
	rejectsKey bool
	issued     int
	ourConsent Consent

	// Each holder has one live grant: an account's owner under its fintech_use_num, the institution under "".
	byHolder  map[string]grant
	byAccess  map[string]grant
	byRefresh map[string]grant
}

type grant struct {
	account, scope  string
	access, refresh string
	issuedAt        time.Time
}

func newGate() gate {
	return gate{scope: "sa", byHolder: map[string]grant{}, byAccess: map[string]grant{}, byRefresh: map[string]grant{}}
}

func (g *gate) issue(account string, now time.Time) grant {
	g.revoke(account)
	granted := grant{account: account, scope: g.scope, access: "access-" + rand.Text(), issuedAt: now}
	if account != "" {
		granted.scope, granted.refresh = userScope, "refresh-"+rand.Text()
		g.byRefresh[granted.refresh] = granted
	}
	g.byHolder[account], g.byAccess[granted.access] = granted, granted
	return granted
}

func (g *gate) revoke(account string) {
	old := g.byHolder[account]
	delete(g.byHolder, account)
	delete(g.byAccess, old.access)
	delete(g.byRefresh, old.refresh)
}

// Consent is what an account's owner hands to the institution after agreeing on the bank's page.
type Consent struct {
	Account      string
	AccessToken  string
	RefreshToken string
	ExpiresAt    time.Time
}

// BankAccount returns the consent as a seller's `bank_account`.
func (c Consent) BankAccount() json.RawMessage {
	account := fmt.Sprintf(`{"fintech_use_num":%q,"access_token":%q,"expires_at":%q`,
		c.Account, c.AccessToken, c.ExpiresAt.Format(time.RFC3339))
	if c.RefreshToken != "" {
		account += fmt.Sprintf(`,"refresh_token":%q`, c.RefreshToken)
	}
	return json.RawMessage(account + "}")
}

// UseSellerTokens gives the institution the `oob` scope instead of `sa`, so that each withdrawal needs its seller's
// [Consent]. Call it after [Bank.SetClock] and before [Bank.Settings].
func (b *Bank) UseSellerTokens() {
	own := b.Consent(ourFintechNumber)
	defer b.lock()()
	b.gate.scope, b.gate.ourConsent = "oob", own
	b.gate.revoke("")
}

// Consent has an account's owner agree, which voids the tokens of any earlier consent.
func (b *Bank) Consent(account string) Consent {
	defer b.lock()()
	granted := b.gate.issue(account, b.now())
	return Consent{
		Account: account, AccessToken: granted.access, RefreshToken: granted.refresh,
		ExpiresAt: granted.issuedAt.Add(accessLifetime),
	}
}

// RevokeConsent voids the tokens of an account's owner.
func (b *Bank) RevokeConsent(account string) {
	defer b.lock()()
	b.gate.revoke(account)
}

// IssueToken issues the institution's token to another of its systems, which voids the one before.
func (b *Bank) IssueToken() string {
	defer b.lock()()
	return b.gate.issue("", b.now()).access
}

// TokensIssued counts the tokens issued or refreshed over HTTP.
func (b *Bank) TokensIssued() int {
	defer b.lock()()
	return b.gate.issued
}

// RejectKey makes the bank refuse the client secret and the institution's token, or accept them again.
func (b *Bank) RejectKey(reject bool) {
	defer b.lock()()
	b.gate.rejectsKey = reject
}

type tokenReply struct {
	AccessToken   string `json:"access_token"`
	TokenType     string `json:"token_type"`
	ExpiresIn     int    `json:"expires_in"`
	Scope         string `json:"scope"`
	RefreshToken  string `json:"refresh_token,omitempty"`
	ClientUseCode string `json:"client_use_code,omitempty"`
}

func (tokenReply) isReply() {}

func (b *Bank) grantToken(r *http.Request) reply {
	if r.Method != http.MethodPost {
		return envelope{Code: "O0010", Message: "method not allowed"}
	}
	// One code for every mistake, so that the caller cannot tell a bad secret from a dead refresh token.
	refusal := envelope{Code: "O0001", Message: "인증요청 거부-인증 파라미터 오류"}
	if r.PostFormValue("client_id") != clientID || r.PostFormValue("client_secret") != clientSecret {
		return refusal
	}

	defer b.lock()()
	old, refreshable := b.gate.byRefresh[r.PostFormValue("refresh_token")]
	refreshable = refreshable && b.now().Before(old.issuedAt.Add(refreshLifetime))
	answer := tokenReply{TokenType: "Bearer", ExpiresIn: int(accessLifetime.Seconds())}
	var granted grant
	switch kind, scope := r.PostFormValue("grant_type"), r.PostFormValue("scope"); {
	case b.gate.rejectsKey:
		return refusal
	case kind == "client_credentials" && scope == b.gate.scope:
		granted, answer.ClientUseCode = b.gate.issue("", b.now()), institutionCode
	case kind == "refresh_token" && refreshable && scope == old.scope:
		granted = b.gate.issue(old.account, b.now())
	default:
		return refusal
	}
	b.gate.issued++
	answer.AccessToken, answer.RefreshToken, answer.Scope = granted.access, granted.refresh, granted.scope
	return answer
}

// admit returns the code with which a call is turned away, if it is. A call needs `sa` or the given scope, and a
// user's token is good only for that user's account.
func (b *Bank) admit(r *http.Request, method, scope, account string) (refusal string) {
	access, isBearer := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
	granted, known := b.gate.byAccess[access]
	switch {
	case r.Method != method:
		return "O0010"
	case !isBearer:
		return "O0001"
	case !known, b.gate.rejectsKey && granted.account == "":
		return "O0002"
	case !b.now().Before(granted.issuedAt.Add(accessLifetime)):
		return "O0003"
	case granted.scope != "sa" && !slices.Contains(strings.Fields(granted.scope), scope):
		return "O0004"
	case granted.account != "" && granted.account != account:
		return "A0313"
	default:
		return ""
	}
}
