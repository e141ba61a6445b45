package console

import (
	"bytes"
	"embed"
	"errors"
	"html/template"
	"io/fs"
	"net/http"
	"net/url"
	"path"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/words"
	"github.com/tieout/tieout/store"
)

//go:embed templates static
var files embed.FS

var pages = parsePages()

// parsePages joins each page with the layout.
func parsePages() map[string]*template.Template {
	layout := template.Must(template.ParseFS(files, "templates/layout.html"))
	names, _ := fs.Glob(files, "templates/*.html")
	parsed := map[string]*template.Template{}
	for _, name := range names {
		parsed[path.Base(name)] = template.Must(template.Must(layout.Clone()).ParseFS(files, name))
	}
	return parsed
}

// visit is one request, with who made it and how to speak to them. It is also what a template sees.
type visit struct {
	words.Voice
	User  store.User
	Title string
	Page  any

	w http.ResponseWriter
	r *http.Request
}

// open serves a page that needs no sign-in.
func (c *console) open(serve func(*visit) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
		v := &visit{Voice: c.Voice, w: w, r: r}
		if err := serve(v); err != nil {
			c.fail(v, err)
		}
	})
}

// as serves a page to a user who has at least the role. The user is read each time, so a revocation holds at once.
func (c *console) as(role books.Role, serve func(*visit) error) http.Handler {
	return c.open(func(v *visit) (err error) {
		v.User, err = c.Store.User(v.r.Context(), c.sessions.GetInt64(v.r.Context(), userKey))
		switch {
		case errors.Is(err, books.ErrNotFound) && v.r.Method == http.MethodGet:
			return v.redirect("/sign-in?next=" + url.QueryEscape(v.r.URL.RequestURI()))
		case errors.Is(err, books.ErrNotFound):
			return v.message(http.StatusUnauthorized, v.T("Sign in first."))
		case err != nil:
			return err
		case role == books.Operator && !v.IsOperator():
			return v.message(http.StatusForbidden, v.T("Only an operator can do this."))
		}
		return serve(v)
	})
}

// IsOperator reports whether the user may change things.
func (v *visit) IsOperator() bool { return v.User.Role == books.Operator }

func (c *console) fail(v *visit, err error) {
	if errors.Is(err, books.ErrNotFound) {
		err = v.message(http.StatusNotFound, v.T("There is nothing at this address."))
	} else {
		c.Log.Error("page failed", "path", v.r.URL.Path, "error", err)
		err = v.message(http.StatusServiceUnavailable, v.T("Something went wrong. The server's log has the cause."))
	}
	if err != nil {
		http.Error(v.w, http.StatusText(http.StatusInternalServerError), http.StatusInternalServerError)
	}
}

func (v *visit) render(status int, name, title string, page any) error {
	v.Title, v.Page = title, page
	var rendered bytes.Buffer
	if err := pages[name].ExecuteTemplate(&rendered, "layout", v); err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	v.w.Header().Set("Cache-Control", "no-store")
	v.w.WriteHeader(status)
	_, _ = rendered.WriteTo(v.w)
	return nil
}

func (v *visit) message(status int, text string) error {
	return v.render(status, "message.html", text, nil)
}

func (v *visit) redirect(to string) error {
	http.Redirect(v.w, v.r, to, http.StatusSeeOther)
	return nil
}
