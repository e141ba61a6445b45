package console

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/words"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/access"
)

const noticeKey = "notice"

//go:embed templates static
var files embed.FS

var pages = parsePages()

// parsePages joins each page with the layout and the parts that pages share.
func parsePages() map[string]*template.Template {
	layout := template.Must(template.New("").Funcs(helpers).ParseFS(files, "templates/layout.html", "templates/parts/*.html"))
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
	User  access.User
	Title string
	Page  any
	Now   time.Time
	// Notice says what came of the last form, and Problem why this one was refused.
	Notice, Problem string
	HasCutover      bool

	w http.ResponseWriter
	r *http.Request
	// body is the request's body without the limit on forms.
	body io.ReadCloser
	// path is the page's, which that of a form need not be.
	path string
	// draft is what was typed before the sign-in had to be repeated, and draftPlaced says that the page has its form.
	draft       url.Values
	draftPlaced bool
}

func (c *console) newVisit(w http.ResponseWriter, r *http.Request) *visit {
	v := &visit{Voice: c.Voice, Now: c.Store.DB.Now(), HasCutover: c.Collection.InCutover, w: w, r: r, body: r.Body, path: c.pathOfPage(r)}
	v.Language, v.OnPage = languageOf(r, c.Voice.Language), true
	return v
}

// open serves a page that needs no sign-in.
func (c *console) open(serve func(*visit) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v := c.newVisit(w, r)
		r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
		if err := serve(v); err != nil {
			c.fail(v, err)
		}
	})
}

// as serves a page to a user who has at least the role. The user is read each time, so a revocation holds at once.
func (c *console) as(role books.Role, serve func(*visit) error) http.Handler {
	return c.open(func(v *visit) (err error) {
		v.User, err = c.Store.Access.User(v.r.Context(), c.sessions.GetInt64(v.r.Context(), userKey))
		switch {
		case errors.Is(err, books.ErrNotFound) && v.r.Method == http.MethodGet:
			return v.redirect("/sign-in?next=" + url.QueryEscape(v.r.URL.RequestURI()))
		case errors.Is(err, books.ErrNotFound):
			return c.askToSignInAgain(v)
		case err != nil:
			return err
		case role == books.Operator && !v.IsOperator():
			return v.message(http.StatusForbidden, v.T("Only an operator can do this."))
		}
		// Asynqmon polls in the background, and must not take the notice that is meant for a page.
		if v.r.Method == http.MethodGet && !v.Under("/queues") {
			v.Notice = c.sessions.PopString(v.r.Context(), noticeKey)
			c.takeDraft(v)
		}
		return serve(v)
	})
}

// IsOperator reports whether the user may change things.
func (v *visit) IsOperator() bool { return v.User.Role == books.Operator }

func (c *console) fail(v *visit, err error) {
	switch {
	case errors.Is(err, books.ErrNotFound):
		err = v.message(http.StatusNotFound, v.T("There is nothing at this address."))
	case errors.Is(err, store.ErrBusy):
		err = v.message(http.StatusServiceUnavailable, v.T("Another change, such as an import, holds this case. Try again shortly."))
	case errors.Is(err, store.ErrHookFailed):
		err = v.message(http.StatusServiceUnavailable, v.T("Nothing was changed, because your company's function in the database failed: %s", fmt.Sprintf("`%v`", err)))
	default:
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
	if v.draft != nil && !v.draftPlaced {
		v.dropDraft()
		return v.render(status, name, title, page)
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

// redirect takes an address of this site. One that came with a request must have been through localPath.
func (v *visit) redirect(to string) error {
	http.Redirect(v.w, v.r, to, http.StatusSeeOther)
	return nil
}

// done ends a form that was taken: the next page says so, and reloading it repeats nothing.
func (c *console) done(v *visit, to, notice string) error {
	c.sessions.Put(v.r.Context(), noticeKey, notice)
	return v.redirect(to)
}

// refuse shows a form's page again with the cause, if the error is the input's fault.
func (v *visit) refuse(err error, page func(*visit) error) error {
	if !books.IsRefusal(err) {
		return err
	}
	v.Problem = v.T("Nothing was changed: %s", v.Say(err))
	if conflict, ok := errors.AsType[books.ConflictError](err); ok && conflict.Field == "version" {
		v.Problem = v.T("Nothing was changed: the case changed while you were looking. This is how it stands now.")
	}
	return page(v)
}

// show renders a page, which may be that of a form that was refused.
func (v *visit) show(name, title string, page any) error {
	if v.Problem != "" {
		return v.render(http.StatusUnprocessableEntity, name, title, page)
	}
	return v.render(http.StatusOK, name, title, page)
}
