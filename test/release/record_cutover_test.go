//go:build record

package release_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim/banksim"
)

// playCutover plays a cutover in which withdrawals are handed to tieout, and then taken back.
func playCutover(t *testing.T) *scene {
	s := newScene(t, false, `{banks: {main: {}}, collection: {bank: main, mode: cutover, clean_days: 1}}`)
	s.Slack.SetStatus(http.StatusBadGateway)
	s.outside.Accounts["s-1"] = banksim.Account(1)
	s.Bank.Open(banksim.Account(1), 1_000_000)
	s.Must("import", "sellers", csvFile(s.Rig, "id,name,currency,limit,fintech_use_num", "s-1,Shop 1,KRW,1000000,"+banksim.Account(1)))
	s.Must("import", "advances", "--opening", csvFile(s.Rig, "id,seller_id,amount,due_on,collected_amount",
		"a-old,s-1,15000,2026-03-03,5000", "a-unclear,s-1,20000,2026-03-03,0", "a-denied,s-1,30000,2026-03-03,0",
		"a-failed,s-1,40000,2026-03-03,0", "a-ours,s-1,50000,2026-03-04,0"))
	compare := func(stage string, status int, lines ...string) {
		output := s.Run("cutover", "compare", stage, csvFile(s.Rig, lines...), "--date", "2026-03-03")
		require.Equal(t, status, output.Status, output)
	}
	withdrawals := func(denied string) {
		compare("withdrawals", 0, "advance_id,amount,outcome",
			"a-old,10000,succeeded", "a-unclear,20000,unclear", "a-denied,30000,"+denied, "a-failed,40000,failed")
	}

	s.act("collect")
	compare("targets", 1, "advance_id,seller_id,amount", "a-old,s-1,15000", "a-unclear,s-1,20000", "a-other,s-1,7")
	s.decideAs("cutover_difference", openReviews(s.Rig)[0].Reference, decision{Action: "old_batch_fault"}, "operator-1")
	withdrawals("unclear")
	s.decideAs("old_batch_unclear", s.reference("denied"), decision{Action: "mark_succeeded"}, "operator-1")
	withdrawals("failed")
	compare("ledger", 1, "seller_id,balance,available_limit", "s-1,140000,860000")
	for range 2 {
		s.act("cutover", "promote", "--force", "--reason", "the old batch is being switched off")
	}

	s.Advance(24 * time.Hour)
	s.act("collect")
	s.UntilCount(2, "withdrawals WHERE state = 'applied' AND NOT by_old_batch")
	s.Must("cutover", "export", "withdrawals", "--date", "2026-03-04")
	s.act("cutover", "rollback", "--reason", "the ledgers still differ")
	s.untilAlert("reminder")
	s.settle()
	for _, stop := range s.stop {
		stop()
	}
	return s
}
