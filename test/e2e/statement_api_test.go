package e2e_test

import (
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

func TestStatementIsUploadedOverTheAPIAndItsDayIsRun(t *testing.T) {
	r := newRig(t, tossFromFile).Start()
	book(r, "a,100,2026-03-02 12:00:00")
	// The blank lines make it larger than other requests may be.
	file := "our key,amount,occurred_at\na,100,2026-03-02 12:00:00\n" + strings.Repeat("\n", 1<<20)
	upload := "/v1/statements/toss?name=march.csv&currency=krw&from=" + yesterday + "&column=" + url.QueryEscape("reference=our key")

	var early, whole recon.Imported
	require.NoError(t, r.API.Call(t.Context(), http.MethodPost, upload+"&saved_at=2026-03-02T06:00:00Z", file, &early))
	assert.Empty(t, early.Days, "a file that was saved in the afternoon does not cover the evening")
	require.NoError(t, r.API.Call(t.Context(), http.MethodPost, upload, file, &whole))
	assert.Len(t, whole.Days, 1)
	r.UntilIdle()
	assert.Equal(t, recon.Tied, rig.Get[run](r, "/v1/reconciliations/toss/"+yesterday).Result)
	assert.Equal(t, 1, r.Count("records"))
	assert.Regexp(t, "march.csv.*operator-1|operator-1.*march.csv", r.Must("statement", "list", "toss"))
}

func TestRunIsStartedOverTheAPI(t *testing.T) {
	r := newRig(t, tossFromAPI).Start()
	atGateway(r, "toss", order, sim.Paid)
	r.SetTime(rig.At("2026-03-04 09:00:00"))
	status, _ := r.Send(http.MethodPost, "/v1/reconciliations/toss/"+today, "")
	require.Equal(t, http.StatusAccepted, status)
	r.UntilIdle()
	assert.Equal(t, []string{order + " missing_in_ledger"}, rig.Get[run](r, "/v1/reconciliations/toss/"+today).kinds())
	assert.Equal(t, 1, r.Count("audit_log WHERE action = 'reconciliation.run' AND who = 'operator-1'"))
}

type zeros struct{}

func (zeros) Read(into []byte) (int, error) { return len(into), nil }

func TestUploadOrRunThatCannotBeDoneIsRefusedAndStoresNothing(t *testing.T) {
	r := newRig(t, tossFromFile, `gateways: {portone: {reconcile: {from: api}}}`)
	r.Process("server")
	const file = "reference,amount,currency,occurred_at\na,100,KRW,2026-03-02 12:00:00\n"
	for _, c := range []struct {
		path, body string
		status     int
		cause      string
	}{
		{"statements/nobody", file, http.StatusNotFound, "reconcile section"},
		{"statements/portone", file, http.StatusUnprocessableEntity, "from its API"},
		{"statements/toss", "", http.StatusUnprocessableEntity, "file: "},
		{"statements/toss", file + "b,ten,KRW,2026-03-02 12:00:00\n", http.StatusUnprocessableEntity, "row 3"},
		{"statements/toss?from=2026-03-01", file, http.StatusUnprocessableEntity, "its rows are of 2026-03-02"},
		{"statements/toss?timezone=Mars", file, http.StatusUnprocessableEntity, "timezone"},
		{"statements/toss?column=reference", file, http.StatusUnprocessableEntity, "has no ="},
		{"statements/toss?password=x", file, http.StatusUnprocessableEntity, "password"},
		{"reconciliations/nobody/" + yesterday, "", http.StatusNotFound, "reconcile section"},
		{"reconciliations/toss/" + today, "", http.StatusUnprocessableEntity, "has not ended"},
		{"reconciliations/toss/0001-01-01", "", http.StatusUnprocessableEntity, "not a day"},
	} {
		status, answer := r.Send(http.MethodPost, "/v1/"+c.path, c.body)
		assert.Equal(t, c.status, status, c.path)
		assert.Contains(t, answer, c.cause, c.path)
	}

	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, r.API.URL+"/v1/statements/toss", io.LimitReader(zeros{}, recon.MaxUploadBytes+1))
	require.NoError(t, err)
	request.Header.Set("Authorization", "Bearer "+r.API.Token)
	response, err := adapters.Do(http.DefaultClient, request)
	require.NoError(t, err)
	assert.Equal(t, http.StatusRequestEntityTooLarge, response.Status)

	r.API.Token = r.Must("token", "create", "viewer-1", "--role", "viewer")
	for _, path := range []string{"statements/toss", "reconciliations/toss/" + yesterday} {
		status, _ := r.Send(http.MethodPost, "/v1/"+path, file)
		assert.Equal(t, http.StatusForbidden, status)
	}
	assert.Zero(t, r.Count("records")+r.Count("uploads")+r.Count("work"))
}
