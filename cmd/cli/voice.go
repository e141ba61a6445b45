package cli

import (
	"fmt"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/words"
)

// voice is how commands speak. Scripts read their English, so it gives terms, causes and errors as they are stored.
type voice struct{ words.Voice }

func (v voice) isKorean() bool { return v.Language == words.Korean }

// term words a stored value, such as a status.
func (v voice) term(value any) string {
	if !v.isKorean() {
		return fmt.Sprint(value)
	}
	return v.Word(fmt.Sprint(value))
}

// typed words a term that the reader may have to type, such as an action, and keeps its spelling beside it.
func (v voice) typed(value any) string {
	if !v.isKorean() {
		return fmt.Sprint(value)
	}
	return v.term(value) + " " + v.Verbatim(fmt.Sprint(value))
}

// cause words a cause, with the provider's or the server's own text.
func (v voice) cause(cause books.Cause) string {
	if !v.isKorean() {
		return string(cause)
	}
	return v.Cause(cause) + v.rawText(cause)
}

// rawText is what a Korean sentence has left out of its cause. An English sentence leaves nothing out.
func (v voice) rawText(cause books.Cause) string {
	raw := v.RawText(cause)
	if raw == "" || !v.isKorean() {
		return ""
	}
	return " " + v.Verbatim(raw)
}

// errorText words an error. One that has no translation, such as a server's, is quoted.
func (v voice) errorText(err error) string {
	if !v.isKorean() {
		return err.Error()
	}
	said := v.Say(err)
	if said == err.Error() {
		return v.T("an error occurred") + ": " + v.Verbatim(said)
	}
	return said
}

// linef prints a sentence to standard output.
func (in *invocation) linef(format string, args ...any) error {
	_, err := fmt.Fprintln(in.stdout, in.voice.T(format, args...))
	return err
}

// warn prints an error to standard error.
func (in *invocation) warn(err error) { fmt.Fprintln(in.stderr, "tieout:", in.voice.errorText(err)) }

// refuse prints a refusal, and gives it the exit status of one.
func (in *invocation) refuse(err error) error {
	in.warn(err)
	return errFound
}
