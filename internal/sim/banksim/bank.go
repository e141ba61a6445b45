// Package banksim simulates the KFTC Open Banking API together with the banks behind it.
//
// It is strict wherever the real service is said to be. Where nobody could confirm what the service does, it takes
// the reading that is worse for its caller: a bank_tran_id repeated on another day withdraws again, and a new token
// voids the one before it.
package banksim

import (
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/tieout/tieout/internal/sim"
)

// The one institution that the bank knows.
const (
	clientID          = "simulated-client"
	clientSecret      = "simulated-secret"
	institutionCode   = "M000000001"
	collectionAccount = "0000000000001"
	// ourFintechNumber lies beyond every number that [Account] returns.
	ourFintechNumber = "900000000000000000000001"
)

const (
	tokenPath     = "/oauth/2.0/token"
	withdrawPath  = "/v2.0/transfer/withdraw/fin_num"
	inquiryPath   = "/v2.0/transfer/result"
	statementPath = "/v2.0/account/transaction_list/fin_num"
)

// Bank is the simulator. Its methods may be called while it serves.
type Bank struct {
	sim.Faults

	mutex sync.Mutex
	now   func() time.Time

	gate      gate
	funds     map[string]int64
	refusals  map[string]string
	behaviour func(Request) Behaviour

	usedIDs     map[filing]bool
	transfers   map[filing]transfer
	requests    []Request
	debits      []Debit
	latestDebit map[string]int
	statement   statement
}

// filing is what the service knows a call by. The id alone is not enough: it is unique only within a day.
type filing struct{ date, id string }

// New returns a bank with no sellers, on the real clock, whose institution has the `sa` scope.
func New() *Bank {
	return &Bank{
		now:         time.Now,
		gate:        newGate(),
		funds:       map[string]int64{},
		refusals:    map[string]string{},
		usedIDs:     map[filing]bool{},
		transfers:   map[filing]transfer{},
		latestDebit: map[string]int{},
	}
}

// Settings returns the adapter's settings for this bank at baseURL, as a YAML flow mapping on one line.
func (b *Bank) Settings(baseURL string) string {
	defer b.lock()()
	settings := fmt.Sprintf(
		"base_url: %q, client_id: %s, client_secret: %s, institution_code: %s, scope: %s, "+
			"account_number: %q, fintech_use_num: %q",
		baseURL, clientID, clientSecret, institutionCode, b.gate.scope, collectionAccount, ourFintechNumber)
	if own := b.gate.ourConsent; own.AccessToken != "" {
		settings += fmt.Sprintf(", account_token: {access_token: %s, refresh_token: %s, expires_at: %q}",
			own.AccessToken, own.RefreshToken, own.ExpiresAt.Format(time.RFC3339))
	}
	return "{" + settings + "}"
}

// SetClock replaces the bank's clock, by which it dates withdrawals, posts lines and expires tokens.
func (b *Bank) SetClock(now func() time.Time) {
	defer b.lock()()
	b.now = now
}

// Account returns the nth valid fintech_use_num.
func Account(n int) string { return fmt.Sprintf("1%023d", n) }

// Open opens a seller's account under its fintech_use_num, or sets the funds of one that is open.
func (b *Bank) Open(account string, funds int64) {
	defer b.lock()()
	b.funds[account] = funds
}

// IsWithdrawal reports whether the request asks for a withdrawal.
func IsWithdrawal(r *http.Request) bool { return r.URL.Path == withdrawPath }

// IsInquiry reports whether the request asks what became of a withdrawal.
func IsInquiry(r *http.Request) bool { return r.URL.Path == inquiryPath }

// IsTokenRequest reports whether the request asks for a token to be issued or refreshed.
func IsTokenRequest(r *http.Request) bool { return r.URL.Path == tokenPath }

func (b *Bank) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	b.Serve(http.HandlerFunc(b.route), w, r)
}

func (b *Bank) route(w http.ResponseWriter, r *http.Request) {
	switch r.URL.Path {
	case tokenPath:
		writeJSON(w, b.grantToken(r))
	case withdrawPath:
		writeJSON(w, b.withdraw(r))
	case inquiryPath:
		writeJSON(w, b.inquire(r))
	case statementPath:
		writeJSON(w, b.listTransactions(r))
	default:
		writeJSON(w, envelope{Code: "O0005", Message: "no such API"})
	}
}

func (b *Bank) lock() (unlock func()) {
	b.mutex.Lock()
	return b.mutex.Unlock
}

// claimID reports whether id is new today. Withdrawals and lists draw on the same numbers.
func (b *Bank) claimID(id string) bool {
	key := filing{date: koreanDate(b.now()), id: id}
	if b.usedIDs[key] {
		return false
	}
	b.usedIDs[key] = true
	return true
}
