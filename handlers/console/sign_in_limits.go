package console

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"
	"time"

	"github.com/tieout/tieout/store/access"
)

const (
	throttleWindow = 15 * time.Minute

	failuresPerName, failuresPerAddress = 5, 100
	// Where clients can be told apart, each has failuresPerName, and this many are allowed to all of them together.
	failuresPerNameFromAll = 25

	browserCookie   = "tieout_browser"
	browserLifetime = 365 * 24 * time.Hour
)

// limit is a number of failed sign-ins within [throttleWindow].
type limit struct {
	key  string
	most int
	// shared says that strangers count against it too, whatever name they try, so it refuses only wrong passwords.
	shared bool
}

// limitsOf returns the limits on an attempt. A browser in which the user has signed in before has
// one of its own, which nobody else can use up.
func limitsOf(r *http.Request, from client, name string, user access.User) []limit {
	if browser, ok := knownBrowser(r, user); ok {
		return []limit{{key: "browser:" + browser, most: failuresPerName}}
	}
	address := limit{key: "address:" + from.network(), most: failuresPerAddress, shared: !from.known}
	if !from.known {
		return []limit{address, {key: "name:" + name, most: failuresPerName}}
	}
	return []limit{
		address,
		{key: "name at " + from.network() + " " + name, most: failuresPerName},
		{key: "name from all:" + name, most: failuresPerNameFromAll},
	}
}

type throttling int

const (
	notThrottled throttling = iota
	throttledIfWrong
	throttled
)

// countAttempt counts an attempt before it is checked, so that attempts made at once cannot pass a limit together.
func (c *console) countAttempt(ctx context.Context, limits []limit) (throttling, error) {
	result := notThrottled
	for _, limit := range limits {
		attempts, err := c.Store.Access.CountSignIn(ctx, limit.key, throttleWindow)
		switch {
		case err != nil:
			return throttled, err
		case attempts <= limit.most:
		case limit.shared:
			result = throttledIfWrong
		default:
			return throttled, nil
		}
	}
	return result, nil
}

func (c *console) uncountAttempt(ctx context.Context, limits []limit) error {
	for _, limit := range limits {
		if err := c.Store.Access.UncountSignIn(ctx, limit.key); err != nil {
			return err
		}
	}
	return nil
}

// rememberBrowser gives the browser a cookie that says who has signed in there. It grants no access.
func (c *console) rememberBrowser(w http.ResponseWriter, user access.User) {
	browser := rand.Text()
	http.SetCookie(w, &http.Cookie{ //nolint:gosec // It is Secure wherever the session's cookie is.
		Name: browserCookie, Value: browser + "." + browserSignature(browser, user), Path: "/sign-in",
		MaxAge: int(browserLifetime.Seconds()), HttpOnly: true, Secure: c.sessions.Cookie.Secure, SameSite: http.SameSiteStrictMode,
	})
}

func knownBrowser(r *http.Request, user access.User) (string, bool) {
	cookie, err := r.Cookie(browserCookie)
	if err != nil {
		return "", false
	}
	browser, signature, _ := strings.Cut(cookie.Value, ".")
	return browser, hmac.Equal([]byte(signature), []byte(browserSignature(browser, user)))
}

// browserSignature is keyed by the password's salted hash, which never leaves the server and ends with the user.
func browserSignature(browser string, user access.User) string {
	signer := hmac.New(sha256.New, []byte(user.Hash))
	signer.Write([]byte(browser))
	return hex.EncodeToString(signer.Sum(nil))
}
