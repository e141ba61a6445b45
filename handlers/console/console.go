// Package console serves the operators' pages and Asynqmon, behind one sign-in.
//
// The package is not part of the offered Go API, and may change in any release.
package console

import (
	"log/slog"
	"net/http"
	"strings"

	"github.com/alexedwards/scs/v2"
	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/words"
	"github.com/tieout/tieout/store"
)

const (
	maxFormBytes = 1 << 20
	pagePolicy   = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

// Config is what the console shows.
type Config struct {
	Store *store.Store
	Redis redis.UniversalClient
	Log   *slog.Logger
	Voice words.Voice
}

type console struct {
	Config
	sessions *scs.SessionManager
	// hashing bounds the memory that password checks take together.
	hashing chan struct{}
}

// New returns the console.
func New(config Config) (http.Handler, error) {
	c := &console{Config: config, hashing: make(chan struct{}, 2)}
	c.sessions = c.newSessions(strings.HasPrefix(config.Voice.PublicURL, "https:"))

	mux := http.NewServeMux()
	mux.Handle("GET /static/", http.FileServerFS(files))
	mux.Handle("GET /sign-in", c.open(c.signInPage))
	mux.Handle("POST /sign-in", c.open(c.signIn))
	mux.Handle("POST /sign-out", c.as(books.Viewer, c.signOut))
	mux.Handle("/queues/", c.as(books.Viewer, c.asynqmon()))
	mux.Handle("GET /{$}", c.as(books.Viewer, func(v *visit) error { return v.redirect("/queues/") }))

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
