package console

import (
	"net/http"

	"golang.org/x/text/language"

	"github.com/tieout/tieout/internal/words"
)

const (
	languageCookie = "tieout_language"
	yearInSeconds  = 365 * 24 * 60 * 60
)

// languageOf is the language that the reader chose, else the first of the browser's that we speak, else the configured one.
func languageOf(r *http.Request, configured words.Language) words.Language {
	var wishes []string
	if cookie, err := r.Cookie(languageCookie); err == nil {
		wishes = append(wishes, cookie.Value)
	}
	tags, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language"))
	for _, tag := range tags {
		base, _, _ := tag.Raw()
		wishes = append(wishes, base.String())
	}
	for _, wish := range wishes {
		if spoken := words.Language(wish); spoken == words.English || spoken == words.Korean {
			return spoken
		}
	}
	return configured
}

func (c *console) switchLanguage(v *visit) error {
	chosen := words.English
	if v.r.PostFormValue("language") == string(words.Korean) {
		chosen = words.Korean
	}
	http.SetCookie(v.w, &http.Cookie{ //nolint:gosec // It is secure whenever the console is served over TLS.
		Name: languageCookie, Value: string(chosen), Path: "/", MaxAge: yearInSeconds,
		HttpOnly: true, Secure: c.sessions.Cookie.Secure, SameSite: http.SameSiteLaxMode,
	})
	return v.redirect(localPath(v.r.PostFormValue("next")))
}
