package console

import (
	"net/http"
	"net/url"
)

// A form that is sent after the sign-in has expired becomes a draft. The sign-in page carries it, and the session hands
// it to the form's page, which is filled in from it. Nothing is ever carried out from a draft.

const draftKey = "draft"

// askToSignInAgain answers a form from someone who is not signed in.
func (c *console) askToSignInAgain(v *visit) error {
	// A form that cannot be read is an empty draft. So is one with a file, which no page can be filled in with.
	_ = v.r.ParseForm()
	form := signInForm{Next: v.Here(), Draft: v.r.PostForm.Encode()}
	form.Problem = v.T("Your sign-in has expired, and nothing was changed. Sign in to return to your page.")
	v.path, v.r.URL.RawQuery, v.r.PostForm = "/sign-in", "", url.Values{"next": {form.Next}}
	return v.render(http.StatusUnauthorized, "sign_in.html", v.T("Sign in"), form)
}

// takeDraft fills in the first page after a sign-in.
func (c *console) takeDraft(v *visit) {
	draft, err := url.ParseQuery(c.sessions.PopString(v.r.Context(), draftKey))
	if err == nil && draft.Get("reason") != "" {
		v.draft, v.Notice = draft, v.T("What you typed is back in the form, and has not been sent. Check the page, and send it again.")
	}
}

// ReasonIn is the reason to show in a form. The form's name holds its case and the version that is shown, so a draft
// returns only to the form in which it was typed, and only if the case is unchanged.
func (v *visit) ReasonIn(form string) string {
	if v.draft != nil && v.draft.Get("form") != form {
		return ""
	}
	v.draftPlaced = true
	return v.Typed("reason")
}

// dropDraft fills in no form, and leaves the reason where it can be copied.
func (v *visit) dropDraft() {
	if v.draft == nil {
		return
	}
	v.Problem = v.T("Your page has changed since you filled in its form, and nothing was sent. Your reason was: %s", v.draft.Get("reason"))
	v.draft, v.Notice = nil, ""
}

// Unfolded reports whether the page has a form that was filled in already, and so must not be hidden in a fold.
func (v *visit) Unfolded() bool { return v.Problem != "" || v.draft != nil }
