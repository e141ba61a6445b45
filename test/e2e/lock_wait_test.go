package e2e_test

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

func TestRequestsThatMeetAnImportGet503WhileAllOthersGoOn(t *testing.T) {
	r := newRig(t, collecting, tossOnly, `database_connections: 4`)
	r.Process("server")
	addSeller(r, 1)
	addSeller(r, 2)
	r.Put(paymentPath("toss", "imported"), facts())

	// Both imports take their cases' locks, and then stand still before their commits until the test lets them go.
	r.Exec(`CREATE FUNCTION stand_still() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN PERFORM pg_advisory_xact_lock_shared(1); RETURN NULL; END $$;
		CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON audit_log INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION stand_still()`)
	brake, err := r.DB.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = brake.ExecContext(t.Context(), `SELECT pg_advisory_xact_lock(1)`)
	require.NoError(t, err)
	imports := make(chan rig.Output, 2)
	for kind, file := range map[string]string{
		"advances": r.File("id,seller_id,amount,due_on\nimported," + sellerID(1) + ",100," + today + "\n"),
		"payments": r.File("gateway,order_id,amount,currency,status\ntoss,imported,48000,KRW,approved\n"),
	} {
		go func() { imports <- r.Run("import", kind, file) }()
	}
	const waitingFor = `pg_stat_activity WHERE datname = current_database() AND wait_event = `
	r.UntilCount(2, waitingFor+`'advisory'`)

	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var refused sync.WaitGroup
	expectBusy := func(path, body string) {
		refused.Go(func() {
			response, err := r.API.Do(ctx, http.MethodPut, path, body)
			assert.NoError(t, err)
			assert.Equal(t, http.StatusServiceUnavailable, response.Status)
			assert.Contains(t, string(response.Body), "such as an import")
			assert.NotEmpty(t, response.Header.Get("Retry-After"))
		})
	}
	for n := range 20 {
		expectBusy(fmt.Sprint("/v1/advances/a-", n), fmt.Sprintf(`{"seller_id":%q,"amount":100,"due_on":%q}`, sellerID(1), today))
		expectBusy(paymentPath("toss", "imported"), facts(`"status":"approved"`))
	}
	r.Until("requests wait", func() bool { return r.Count(waitingFor+`'transactionid'`) > 0 })

	r.Put(paymentPath("toss", order), facts())
	atGateway(r, "toss", order, sim.Paid)
	notify(r, "toss", order)
	grant(r, "of-another", 2, 100)
	status, _ := r.Send(http.MethodGet, "/readyz", "")
	assert.Equal(t, http.StatusOK, status)
	assert.NotContains(t, r.Logs(), "holds this case", "they were served while the others still waited")

	refused.Wait()
	require.NoError(t, brake.Rollback())
	for range 2 {
		output := <-imports
		assert.Zero(t, output.Status, output.Stderr)
	}
	assert.Equal(t, 2, r.Count("advances"), "a request that got 503 stored nothing")
	grant(r, "a-0", 1, 100)
	r.Must("verify")
}
