package e2e_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/tieout/tieout/cmd/cli"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/test/rig"
)

const exampleMonth = "../../examples/month/"

var exampleCauses = []string{"fee_mismatch 3.2% -12593", "payout_mismatch 2026-10-14 -20000", "payout_missing 2026-10-21 -1286123", "missing_in_ledger order-1031 210000"}

// compareFiles runs the command with no configuration, on the example's orders and lines.
func compareFiles(t *testing.T, flags string) rig.Output {
	t.Helper()
	var stdout, stderr strings.Builder
	args := strings.Fields("compare --orders " + exampleMonth + "orders.csv --gateway " + exampleMonth + "acme.csv " + flags)
	status := cli.Run(t.Context(), args, strings.NewReader(""), &stdout, &stderr)
	return rig.Output{Status: status, Stdout: stdout.String(), Stderr: stderr.String()}
}

const exampleFlags = "--bank " + exampleMonth + "bank.csv --rate 2.9% --vat 10% --business-days 3 --holidays KR"

func sheetsOf(t testing.TB, workbook []byte) (rows map[string][][]string) {
	t.Helper()
	file, err := excelize.OpenReader(bytes.NewReader(workbook))
	require.NoError(t, err)
	rows = map[string][][]string{}
	for _, name := range file.GetSheetList() {
		rows[name], err = file.GetRows(name)
		require.NoError(t, err)
	}
	return rows
}

func TestCompareSaysWhatTheReadmeShows(t *testing.T) {
	shown := regexp.MustCompile("(?s)\\$ bin/tieout compare .*?--bank (.*?KR)\n(.*?)```").FindStringSubmatch(readRepository(t, "README.md"))
	require.NotNil(t, shown)
	output := compareFiles(t, "--bank ../../"+strings.ReplaceAll(shown[1], "\\", ""))
	assert.Equal(t, 1, output.Status)
	assert.True(t, strings.HasPrefix(output.Stdout, shown[2]), output.Stdout)
}

func TestCompareWritesItsWorkbookInEitherLanguage(t *testing.T) {
	for language, lines := range map[string]string{"en": "Lines", "ko": "정산 내역"} {
		path := filepath.Join(t.TempDir(), "month.xlsx")
		var report settlement.Report
		require.NoError(t, json.Unmarshal([]byte(compareFiles(t, exampleFlags+" --json --language "+language+" --xlsx "+path).Stdout), &report))
		assert.Equal(t, exampleCauses, causes(report))
		workbook, err := os.ReadFile(path)
		require.NoError(t, err)
		sheets := sheetsOf(t, workbook)
		assert.Len(t, sheets, 4)
		assert.Len(t, sheets[lines], report.Lines+1)
	}
}

func TestCompareSaysWhatItDidNotCheckAndWhichFileIsAtFault(t *testing.T) {
	var report settlement.Report
	require.NoError(t, json.Unmarshal([]byte(compareFiles(t, "--json").Stdout), &report))
	assert.Equal(t, exampleCauses[3:], causes(report))
	var omitted []settlement.Omission
	for _, unchecked := range report.Unchecked {
		omitted = append(omitted, unchecked.What)
	}
	assert.Subset(t, omitted, []settlement.Omission{settlement.NoBank, settlement.FeesUnchecked, settlement.DatesUnchecked})

	refused := compareFiles(t, "--bank ../../go.mod")
	assert.Equal(t, 1, refused.Status)
	assert.Contains(t, refused.Stderr, "--bank: ")
}

func TestCompareAndTheRunningSystemAndTheConsoleAgree(t *testing.T) {
	r := settlingRig(t, `gateways: {toss: {settlement: {depositor: acme, contract: [{since: "2026-01-01", rate: "2.9%", vat: "10%", business_days: 3}]}}}`)
	r.SetTime(rig.At("2026-11-02 09:00:00"))
	viewer, files := signedIn(r, "watcher", books.Viewer), map[string]string{}
	for field, name := range map[string]string{"orders": "orders", "gateway": "acme", "bank": "bank"} {
		files[field] = readRepository(t, "examples/month/"+name+".csv")
	}
	terms := url.Values{"rate": {"2.9"}, "vat": {"10%"}, "business_days": {"3"}, "holidays": {"KR"}}
	const headline = "has paid 1,306,123 KRW too little, and charged 12,593 KRW above the contract."
	assert.Contains(t, string(viewer.uploadFiles("/compare", files, terms).Body), headline)
	terms.Set("download", "xlsx")
	assert.Len(t, sheetsOf(t, viewer.uploadFiles("/compare", files, terms).Body), 4)
	terms.Set("rate", "much")
	assert.Equal(t, http.StatusUnprocessableEntity, viewer.uploadFiles("/compare", files, terms).Status)
	assert.Zero(t, r.Count("payments")+r.Count("settlement_lines")+r.Count("records"))

	r.Must("import", "payments", "--opening", "--gateway", "toss", exampleMonth+"orders.csv")
	r.Must("settlement", "import", "toss", exampleMonth+"acme.csv")
	r.Must("statement", "import", "operating", exampleMonth+"bank.csv")
	assert.Equal(t, exampleCauses, causes(checkSettlement(r, "toss", recon.Differences)))
	assert.Contains(t, viewer.read("/settlements/toss"), headline)
	assert.Len(t, sheetsOf(t, viewer.get("/settlements/toss/xlsx").Body), 4)
	assert.Len(t, sheetsOf(t, viewer.get(reviewPath(openReview(r, books.FeeMismatch))+"/xlsx").Body)["Lines"], 1+33)
}
