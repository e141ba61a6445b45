package e2e_test

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// uploadedWith returns an operator who has uploaded a file with one choice in the form.
func uploadedWith(t *testing.T, file, field, choice string) *visitor {
	t.Helper()
	r := newRig(t, tossFromFile)
	r.Process("server")
	operator := signedIn(r, "on-call", books.Operator)
	taken := operator.upload(file, url.Values{"saved_at": {"2026-03-03T09:00"}, "currency": {"KRW"}, field: {choice}})
	require.Equal(t, http.StatusSeeOther, taken.Status, plainText(string(taken.Body)))
	return operator
}

var selectedOption = regexp.MustCompile(`(?s)<select name="(\w+)"[^>]*>(?:\s*<option value="[^"]*">[^<]*</option>)*\s*<option value="([^"]*)" selected>`)

// uploadAsRemembered sends a file with what the form has selected.
func (v *visitor) uploadAsRemembered(file string) adapters.Response {
	form := url.Values{"saved_at": {"2026-03-03T09:00"}, "currency": {"KRW"}}
	for _, selected := range selectedOption.FindAllStringSubmatch(v.read(yesterdaysRun), -1) {
		form.Set(selected[1], html.UnescapeString(selected[2]))
	}
	return v.upload(file, form)
}

func TestRememberedEncodingDoesNotGarbleALaterFileInUTF8(t *testing.T) {
	const before, after = "reference,amount,occurred_at\nM", "ller,100,2026-03-02 12:00:00\n"
	for _, c := range []struct {
		encoding, saved, inUTF8 string
		status                  int
	}{{"windows-1252", "\xfc", "ü", http.StatusSeeOther}, {"cp949", "\xb0\xa1", "가", http.StatusUnprocessableEntity}} {
		t.Run(c.encoding, func(t *testing.T) {
			operator := uploadedWith(t, before+c.saved+after, "encoding", c.encoding)
			assert.Equal(t, c.status, operator.uploadAsRemembered(before+c.inUTF8+after).Status)
			assert.Equal(t, 1, operator.r.Count("records"), "it is the same row, or it is refused")
		})
	}
}

func TestColumnThatWasLeftUnreadOnceIsReadInTheNextFile(t *testing.T) {
	operator := uploadedWith(t, "reference,amount,occurred_at,status\norder-1,100,2026-03-02 12:00:00,shipped\n", "columns", "status=")
	operator.uploadAsRemembered("reference,amount,occurred_at,status\norder-2,200,2026-03-02 13:00:00,failed\n")
	assert.Zero(t, operator.r.Count("records WHERE reference = 'order-2' AND NOT void"))
}

func TestRememberedColumnDoesNotLetABanksMT940PassForAGatewaysSales(t *testing.T) {
	operator := uploadedWith(t, "ours,amount,occurred_at\norder-1,100,2026-03-02 12:00:00\n", "columns", "reference=ours")
	refused := operator.uploadAsRemembered(":20:1\n:25:123456\n:28C:1\n:60F:C260302KRW0,\n:61:2603020302C500,NTRFrent\n:62F:C260302KRW500,\n")
	assert.Contains(t, plainText(string(refused.Body)), "looks like a bank's statement")
	assert.Equal(t, 1, operator.r.Count("records"))
}
