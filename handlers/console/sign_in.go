package console

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/alexedwards/argon2id"
	"github.com/alexedwards/scs/v2"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store/access"
)

const (
	userKey          = "user"
	sessionLifetime  = 12 * time.Hour
	shortestPassword = 10
)

// These are OWASP's parameters for argon2id.
var hashParameters = &argon2id.Params{Memory: 19 * 1024, Iterations: 2, Parallelism: 1, SaltLength: 16, KeyLength: 32}

// HashPassword returns what is stored in place of a password.
func HashPassword(password string) (string, error) {
	if utf8.RuneCountInString(password) < shortestPassword {
		return "", books.Invalid("password", "must have at least %d characters", shortestPassword)
	}
	return argon2id.CreateHash(password, hashParameters)
}

// nobodysHash is checked for a name that does not exist, so that the answer takes as long as for one that does.
var nobodysHash = sync.OnceValues(func() (string, error) { return HashPassword(rand.Text()) })

type signInForm struct{ Name, Next, Draft, Problem string }

func (c *console) signInPage(v *visit) error {
	return v.render(http.StatusOK, "sign_in.html", v.T("Sign in"), signInForm{Next: v.r.FormValue("next")})
}

func (c *console) signIn(v *visit) error {
	ctx := v.r.Context()
	form := signInForm{Name: v.r.PostFormValue("name"), Next: v.r.PostFormValue("next"), Draft: v.r.PostFormValue("draft")}
	refuse := func(status int, problem string) error {
		form.Problem = problem
		return v.render(status, "sign_in.html", v.T("Sign in"), form)
	}
	tooMany := v.T("Too many attempts. Try again in 15 minutes.")

	user, err := c.userOrNobody(ctx, form.Name)
	if err != nil {
		return err
	}
	from := clientOf(v.r, c.TrustedProxies)
	limits := limitsOf(v.r, from, form.Name, user)
	throttle, err := c.countAttempt(ctx, limits)
	if err != nil {
		return err
	}
	if throttle == throttled {
		return refuse(http.StatusTooManyRequests, tooMany)
	}
	matches, err := c.checkPassword(v.r.PostFormValue("password"), user)
	// The limits on attempts bound these lines too. A name that is no user's is not kept, since it may be a password.
	if err == nil && !matches && (throttle == notThrottled || user.Name != "") {
		err = c.Store.DB.Audit(ctx, user.Name, "sign_in.failed", from.address.String())
	}
	switch {
	case err != nil:
		return err
	case !matches && throttle == throttledIfWrong:
		return refuse(http.StatusTooManyRequests, tooMany)
	case !matches:
		return refuse(http.StatusUnauthorized, v.T("The name or the password is wrong."))
	}

	if err := c.uncountAttempt(ctx, limits); err != nil {
		return err
	}
	if err := c.sessions.RenewToken(ctx); err != nil {
		return err
	}
	if err := c.Store.DB.Audit(ctx, user.Name, "sign_in", from.address.String()); err != nil {
		return err
	}
	c.sessions.Put(ctx, userKey, user.ID)
	c.sessions.Put(ctx, draftKey, form.Draft)
	c.rememberBrowser(v.w, user)
	return v.redirect(localPath(form.Next))
}

func (c *console) userOrNobody(ctx context.Context, name string) (access.User, error) {
	user, err := c.Store.Access.UserNamed(ctx, name)
	if errors.Is(err, books.ErrNotFound) {
		user.Hash, err = nobodysHash()
	}
	return user, err
}

func (c *console) checkPassword(password string, user access.User) (bool, error) {
	c.hashing <- struct{}{}
	defer func() { <-c.hashing }()
	return argon2id.ComparePasswordAndHash(password, user.Hash)
}

func (c *console) signOut(v *visit) error {
	if err := c.sessions.Destroy(v.r.Context()); err != nil {
		return err
	}
	return v.redirect("/sign-in")
}

func (c *console) newSessions(secure bool) *scs.SessionManager {
	sessions := scs.New()
	sessions.Store = sessionStore{c.Store.Access}
	sessions.Lifetime = sessionLifetime
	sessions.Cookie.Name, sessions.Cookie.Secure = "tieout_session", secure
	sessions.ErrorFunc = func(w http.ResponseWriter, r *http.Request, err error) {
		c.fail(c.newVisit(w, r), err)
	}
	return sessions
}

// sessionStore keeps sessions in Postgres, so that any server can serve any request.
type sessionStore struct{ store *access.Store }

func (s sessionStore) Find(token string) ([]byte, bool, error) {
	return s.store.Session(context.Background(), token)
}

func (s sessionStore) Commit(token string, data []byte, expiry time.Time) error {
	return s.store.SaveSession(context.Background(), token, data, expiry)
}

func (s sessionStore) Delete(token string) error {
	return s.store.DeleteSession(context.Background(), token)
}
