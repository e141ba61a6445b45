// Package console serves the operators' pages and Asynqmon, behind one sign-in.
//
// The package is not part of the offered Go API, and may change in any release.
package console

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"strings"

	"github.com/alexedwards/scs/v2"
	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/words"
	"github.com/tieout/tieout/store/months"
	"github.com/tieout/tieout/store/stores"
)

const (
	maxFormBytes = 1 << 20
	pagePolicy   = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

// Config is what the console shows.
type Config struct {
	Store stores.All
	Redis redis.UniversalClient
	Log   *slog.Logger
	Voice words.Voice
	// TrustedProxies may say where a request came from.
	TrustedProxies []Proxy

	Gateways []string
	Banks    []string
	// Switches are those of the banks that can withdraw and of the gateways that may cancel.
	Switches   map[string]Switch
	Collection debt.Rules
	// Sources are the gateways and banks that are reconciled.
	Sources map[string]Source
	// Settlements are the gateways whose payouts are checked.
	Settlements map[string]Settlement
	// Compare checks files against each other, and stores nothing.
	Compare func(Comparison) (Compared, error)
	// WriteMonthXLSX writes a month's workbook.
	WriteMonthXLSX func(context.Context, io.Writer, words.Voice, months.State) error
}

// Switch is a stop switch that an operator can turn.
type Switch interface {
	State(ctx context.Context) (books.Pause, error)
	Pause(ctx context.Context, reason, who string) error
	Resume(ctx context.Context, seen int, reason, who string) error
}

// Source is a gateway or bank that is reconciled.
type Source struct {
	Basis     recon.Basis
	Import    func(context.Context, Upload) (recon.Imported, error)
	Preview   func(path string, options statement.Options) (table.Sample, error)
	WriteCSV  func(context.Context, io.Writer, ...recon.Report) error
	WriteXLSX func(context.Context, io.Writer, words.Voice, ...recon.Report) error
}

type console struct {
	Config
	mux      *http.ServeMux
	sessions *scs.SessionManager
	queues   work.ByHand
	// hashing bounds the memory that password checks take together.
	hashing chan struct{}
	// comparing does the same for comparisons of files.
	comparing chan struct{}
}

// New returns the console.
func New(config Config) (http.Handler, error) {
	mux := http.NewServeMux()
	c := &console{Config: config, mux: mux, hashing: make(chan struct{}, 2), comparing: make(chan struct{}, 1)}
	c.queues = work.ByHand{Store: config.Store.Queue, Redis: config.Redis}
	c.sessions = c.newSessions(strings.HasPrefix(config.Voice.PublicURL, "https:"))

	mux.Handle("GET /static/", http.FileServerFS(files))
	mux.Handle("GET /sign-in", c.open(c.signInPage))
	mux.Handle("POST /sign-in", c.open(c.signIn))
	mux.Handle("POST /sign-out", c.as(books.Viewer, c.signOut))
	mux.Handle("/queues/", c.as(books.Viewer, c.asynqmon()))
	mux.Handle("POST /language", c.open(c.switchLanguage))

	mux.Handle("GET /{$}", c.as(books.Viewer, c.today))
	mux.Handle("POST /banks/{source}/pause", c.as(books.Operator, c.pause))
	mux.Handle("POST /banks/{source}/resume", c.as(books.Operator, c.resume))
	mux.Handle("POST /gateways/{source}/pause", c.as(books.Operator, c.pause))
	mux.Handle("POST /gateways/{source}/resume", c.as(books.Operator, c.resume))
	mux.Handle("GET /reviews", c.as(books.Viewer, c.reviews))
	mux.Handle("GET /reviews/{id}", c.as(books.Viewer, c.review))
	mux.Handle("POST /reviews/{id}", c.as(books.Operator, c.decide))
	mux.Handle("POST /reviews/{id}/undo", c.as(books.Operator, c.unpair))
	mux.Handle("GET /reviews/{id}/rule", c.as(books.Operator, c.newRule))
	mux.Handle("POST /reviews/{id}/rule", c.as(books.Operator, c.addRule))
	mux.Handle("GET /rules", c.as(books.Viewer, c.rules))
	mux.Handle("GET /rules/{id}", c.as(books.Viewer, c.rule))
	mux.Handle("POST /rules/{id}/revoke", c.as(books.Operator, c.revokeRule))
	mux.Handle("GET /decisions", c.as(books.Operator, c.together))
	mux.Handle("POST /decisions", c.as(books.Operator, c.decideTogether))
	mux.Handle("GET /search", c.as(books.Viewer, c.search))
	mux.Handle("GET /payments", c.as(books.Viewer, c.waitingPayments))
	mux.Handle("GET /payments/{gateway}", c.as(books.Viewer, c.waitingPayments))
	mux.Handle("GET /payments/{gateway}/{id}", c.as(books.Viewer, c.payment))
	mux.Handle("POST /payments/{gateway}/{id}/inquiries", c.as(books.Operator, c.askNow))
	mux.Handle("GET /withdrawals", c.as(books.Viewer, c.withdrawals))
	mux.Handle("GET /withdrawals/{id}", c.as(books.Viewer, c.withdrawal))
	mux.Handle("GET /advances/{id}", c.as(books.Viewer, c.advance))
	mux.Handle("GET /sellers", c.as(books.Viewer, c.sellers))
	mux.Handle("GET /sellers/{id}", c.as(books.Viewer, c.seller))
	mux.Handle("POST /sellers/{id}/hold", c.as(books.Operator, c.hold))
	mux.Handle("GET /runs", c.as(books.Viewer, c.runs))
	mux.Handle("GET /runs/{source}/{day}", c.as(books.Viewer, c.run))
	mux.Handle("GET /runs/{source}/{day}/csv", c.as(books.Viewer, c.downloadCSV))
	mux.Handle("GET /runs/{source}/{day}/xlsx", c.as(books.Viewer, c.downloadXLSX))
	mux.Handle("POST /runs/{source}/{day}", c.as(books.Operator, c.upload))
	mux.Handle("POST /runs/{source}/{day}/again", c.as(books.Operator, c.runAgain))
	mux.Handle("POST /runs/{source}/{day}/empty", c.as(books.Operator, c.confirmEmpty))
	mux.Handle("POST /runs/{source}/{day}/withdraw", c.as(books.Operator, c.withdrawUpload))
	mux.Handle("GET /settlements", c.as(books.Viewer, c.settlements))
	mux.Handle("GET /settlements/{gateway}", c.as(books.Viewer, c.settlement))
	mux.Handle("GET /settlements/{gateway}/xlsx", c.as(books.Viewer, c.downloadSettlement))
	mux.Handle("GET /reviews/{id}/xlsx", c.as(books.Viewer, c.downloadReview))
	mux.Handle("GET /compare", c.as(books.Viewer, c.comparePage))
	mux.Handle("POST /compare", c.as(books.Viewer, c.compare))
	mux.Handle("GET /months", c.as(books.Viewer, c.months))
	mux.Handle("GET /months/{month}", c.as(books.Viewer, c.month))
	mux.Handle("GET /months/{month}/xlsx", c.as(books.Viewer, c.downloadMonth))
	mux.Handle("POST /months/{month}", c.as(books.Operator, c.closeMonth))
	mux.Handle("GET /cutover", c.as(books.Viewer, c.cutover))
	mux.Handle("GET /cutover/{stage}/{day}", c.as(books.Viewer, c.comparison))
	mux.Handle("GET /dead-letters", c.as(books.Viewer, c.deadLetters))
	mux.Handle("POST /dead-letters/{id}/retry", c.as(books.Operator, c.retry))
	mux.Handle("GET /audit", c.as(books.Viewer, c.audit))
	mux.Handle("GET /access", c.as(books.Operator, c.accessPage))
	mux.Handle("POST /access/revoke", c.as(books.Operator, c.revoke))
	mux.Handle("/", c.as(books.Viewer, func(*visit) error { return books.ErrNotFound }))

	sameSite := http.NewCrossOriginProtection()
	return withHeaders(sameSite.Handler(c.sessions.LoadAndSave(mux))), nil
}

func withHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", pagePolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		next.ServeHTTP(w, r)
	})
}
