package recon_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books/recon"
	reconstore "github.com/tieout/tieout/store/recon"
	"github.com/tieout/tieout/test/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

// The day itself ties, so only the planted rows can show that the matcher is broken.
func TestBrokenMatcherFailsThePlantedDifferenceCheck(t *testing.T) {
	r := rig.New(t, `gateways: {toss: {reconcile: {from: file}}}`)
	r.Must("import", "payments", r.File("gateway,order_id,amount,currency,status,approved_at\ntoss,a,100,KRW,approved,2026-03-02 12:00:00\n"))
	r.Must("statement", "import", "toss", r.File("reference,amount,currency,occurred_at\na,100,KRW,2026-03-02 12:00:00\n"))
	sound := *reconstore.MatchQuery
	defer func() { *reconstore.MatchQuery = sound }()

	for part, broken := range map[string]string{
		"OR min(amount) <> max(amount)":                 "",
		"SELECT reference FROM untied":                  "SELECT reference FROM untied WHERE false",
		"WHEN had_match THEN 'duplicate'":               "",
		"WHEN outside_count = 0 THEN 'missing_outside'": "",
		"WHEN agrees THEN 'paired'":                     "WHEN agrees OR movement = 'back' THEN 'paired'",
		"ELSE 'difference' END":                         "ELSE 'awaited' END",
	} {
		require.Contains(t, sound, part)
		*reconstore.MatchQuery = strings.Replace(sound, part, broken, 1)
		report := rig.RunJSON[recon.Report](r, 2, "reconcile", "toss", "--date", "2026-03-02")
		assert.Equal(t, recon.SelfCheck, report.Shortfall, part)
	}
	assert.Equal(t, 1, r.Count("outbox WHERE type = 'incomplete'"))
	assert.Zero(t, r.Count("reviews"))

	*reconstore.MatchQuery = sound
	assert.Equal(t, recon.Tied, rig.RunJSON[recon.Report](r, 0, "reconcile", "toss", "--date", "2026-03-02").Result)
}
