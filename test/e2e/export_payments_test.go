package e2e_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/tieout/tieout/test/rig"
)

func TestPaymentsAreExportedAsTextThatCanBeImported(t *testing.T) {
	r := newRig(t, `gateways: {toss: {}, stripe: {}}`)
	r.Must("import", "payments", r.File(`gateway,order_id,amount,currency,status,requested_at,approved_at,cancelled_amount,cancelled_at
toss,=1+1,48000,KRW,approved,2026-03-01 23:00:00,2026-03-01 23:00:05,8000,2026-03-02 09:00:00
stripe,00123456789012345678,1250,USD,unknown,2026-03-02 00:00:00,,,
`))
	exported := r.Must("export", "payments")
	lines := strings.Split(exported, "\n")
	require.Len(t, lines, 3)
	assert.Contains(t, lines[1], "toss,'=1+1,48000,KRW,approved,checkout,2026-03-01T23:00:00+09:00,2026-03-01T23:00:05+09:00,,8000,")
	for _, flags := range [][]string{{"--from", yesterday}, {"--gateway", "stripe"}, {"--status", "unknown"}} {
		assert.Equal(t, lines[0]+"\n"+lines[2], r.Must(append([]string{"export", "payments"}, flags...)...), flags)
	}
	assert.Contains(t, r.Run("export", "payments", "--gateway", "tos").Stderr, "not configured")

	copied := rig.New(t, `gateways: {toss: {}, stripe: {}}`)
	copied.Must("import", "payments", copied.File(exported))
	assert.Equal(t, 40000, copied.Balance("gateway", "toss"))
	assert.Equal(t, 1, copied.Count("payments WHERE order_id = '=1+1'"))

	path := filepath.Join(t.TempDir(), "payments.xlsx")
	r.Must("export", "payments", "--xlsx", path)
	book, err := excelize.OpenFile(path)
	require.NoError(t, err)
	defer book.Close()
	rows, err := book.GetRows("Payments")
	require.NoError(t, err)
	require.Len(t, rows, 3)
	assert.Equal(t, []string{"toss", "=1+1", "48,000"}, rows[1][:3])
	assert.Equal(t, []string{"stripe", "00123456789012345678", "12.50", "USD", "unknown", "checkout", "2026-03-02 00:00:00", ""}, rows[2][:8])
}
