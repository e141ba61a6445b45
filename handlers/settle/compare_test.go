package settle_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/handlers/settle"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
)

func fileOf(t *testing.T, content string) (file settle.File) {
	t.Helper()
	file.Path, file.Options.Currency, file.Options.Timezone = filepath.Join(t.TempDir(), "file.csv"), "KRW", "Asia/Seoul"
	require.NoError(t, os.WriteFile(file.Path, []byte(content), 0o600))
	return file
}

func TestOrdersOfAnotherMonthDoNotTie(t *testing.T) {
	resultFor := func(id, paidAt string) recon.RunResult {
		var order payment.Report
		order.OrderID, order.Amount, order.Currency, order.ApprovedAt = id, 1000, "KRW", paidAt
		compared, err := settle.Compare(settle.Files{
			Name: "g", Zone: books.DefaultZone(), Orders: func(yield func(payment.Report, error) bool) { yield(order, nil) },
			Gateway: fileOf(t, "order_id,kind,occurred_at,gross,fee,vat,net,payout_date\nA,sale,2026-09-17 12:00:00,1000,30,3,967,2026-09-28\n"),
			Bank:    fileOf(t, "reference,amount,occurred_at\nGATEWAY,967,2026-09-28 10:00:00\n"),
		})
		require.NoError(t, err)
		return compared.Result
	}
	assert.Equal(t, recon.Tied, resultFor("A", "2026-09-17T12:00:00+09:00"))
	assert.Equal(t, recon.Incomplete, resultFor("B", "2026-08-17T12:00:00+09:00"))
	assert.Equal(t, recon.Incomplete, resultFor("C", "2026-10-17T12:00:00+09:00"))
}
