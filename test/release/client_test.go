package release_test

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/internal/sim/world"
	"github.com/tieout/tieout/test/rig"
)

type review struct {
	ID                      int64
	Version                 int
	Kind, Status, Reference string
	Pending                 *decision
	Decisions               []decision
}

type decision struct {
	Action      string `json:"action"`
	Reason      string `json:"reason"`
	Version     int    `json:"version"`
	OccurredAt  string `json:"occurred_at,omitempty"`
	ProviderRef string `json:"provider_ref,omitempty"`
	Partner     string `json:"partner,omitempty"`
	AdvanceID   string `json:"advance_id,omitempty"`
	DecidedBy   string `json:"decided_by,omitempty"`
	SecondedBy  string `json:"seconded_by,omitempty"`
}

type withdrawal struct {
	Reference, Status string
	SellerID          string `json:"seller_id"`
	Amount            int64
}

func openReviews(r *rig.Rig) []review {
	r.T.Helper()
	return rig.Get[struct{ Items []review }](r, "/v1/reviews?limit=500").Items
}

func getReview(r *rig.Rig, id int64) review {
	r.T.Helper()
	return rig.Get[review](r, fmt.Sprint("/v1/reviews/", id))
}

func untilReview(r *rig.Rig, kind, reference string) (found review) {
	r.T.Helper()
	r.Until(fmt.Sprintf("%s has a review of kind %s", reference, kind), func() bool {
		for _, found = range openReviews(r) {
			if found.Kind == kind && found.Reference == reference {
				return true
			}
		}
		return false
	})
	return found
}

// decide sends a decision on the review as it stands now, which must be taken, and returns the review afterwards.
func decide(r *rig.Rig, token string, id int64, d decision) (after review) {
	r.T.Helper()
	before := getReview(r, id)
	d.Version, d.Reason = before.Version, "checked with the provider"
	operator := world.Client{URL: r.API.URL, Token: token}
	path := fmt.Sprintf("/v1/reviews/%d/decision", id)
	err := operator.Call(r.T.Context(), http.MethodPost, path, string(encode(r.T, d)), &after)
	require.NoError(r.T, err, "%s of %s", before.Kind, before.Reference)
	return after
}

func latestWithdrawal(r *rig.Rig, advanceID string) withdrawal {
	r.T.Helper()
	all := rig.Get[struct{ Items []withdrawal }](r, "/v1/advances/"+advanceID+"/withdrawals").Items
	require.NotEmpty(r.T, all, advanceID)
	return all[len(all)-1]
}

// openAccount opens the nth account at the bank, and returns it as a seller's bank_account.
func openAccount(r *rig.Rig, n int, funds int64) string {
	r.Bank.Open(banksim.Account(n), funds)
	return fmt.Sprintf(`{"fintech_use_num":%q}`, banksim.Account(n))
}

func csvFile(r *rig.Rig, lines ...string) string { return r.File(strings.Join(lines, "\n") + "\n") }
