package e2e_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

// importWithIDs is importLines for rows that begin with the gateway's id of the line.
func importWithIDs(r *rig.Rig, rows ...string) string {
	r.T.Helper()
	file := r.File("id,order_id,kind,occurred_at,gross,fee,vat,net,payout_date\n" + strings.Join(rows, "\n") + "\n")
	return r.Must("settlement", "import", "toss", file, "--currency", "KRW")
}

func TestLineIsStoredOnceWhetherOrNotItsFileHasIDs(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt, "B,1000000,"+soldAt)
	const hold = ",withheld," + soldAt + ",-50000,0,0,-50000," + payday
	importLines(r, lineA, hold)
	assert.Contains(t, importWithIDs(r, "t1,"+lineA, "t2,"+lineB, "t3,"+hold), "1 of them new and 0 changed")
	assert.Contains(t, importLines(r, lineA, lineB, hold), "0 of them new and 0 changed")
	credited(r, payday, 1014910)
	checkSettlement(r, "toss", recon.Tied)

	assert.Contains(t, importWithIDs(r, "t4,"+lineB), "1 of them new", "another id is another line")
}

func TestLinesOfAFileAreNotStoredAgainFromTheAPI(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt)
	importLines(r, lineA)
	credited(r, payday, 96810)
	checkSettlement(r, "toss", recon.Tied)

	r.Configure(`gateways: {toss: {settlement: {from: api}}}`)
	r.Gateways["toss"].Settle(sim.SettlementLine{OrderID: "A", Gross: 100000, Fee: 2900, VAT: 290, At: rig.At(soldAt), PayoutOn: payday})
	checkSettlement(r, "toss", recon.Tied)
	assert.Equal(t, 2900, r.Balance(books.FeesAccount, "toss"))
}

func TestRefundsOfOneDayKeepTheirPlacesInAnyFile(t *testing.T) {
	r := settlingRig(t)
	refund := func(at, figures string) string { return "B,refund," + at + "," + figures + "," + payday }
	const small, large = "-10000,-290,-29,-9681", "-20000,-580,-58,-19362"
	importLines(r, refund("2026-09-17 15:00:00", large))
	whole := importLines(r, refund("2026-09-17 13:00:00", small), refund("2026-09-17 15:00:00", large))
	assert.Contains(t, whole, "1 of them new and 0 changed")
	assert.Contains(t, importLines(r, refund("2026-09-17", small), refund("2026-09-17", large)), "0 of them new and 0 changed")
	assert.Contains(t, importLines(r, refund("2026-09-17 13:00:00", small)), "0 of them new and 0 changed")
	assert.Equal(t, -30000, r.Int("SELECT sum(gross) FROM settlement_lines"))
}

func TestWithdrawnFileTakesBackTheChangesThatWereBookedFromIt(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt)
	importLines(r, lineA)
	credited(r, payday, 96810)
	importLines(r, "A,sale,"+soldAt+",100000,3900,390,95710,"+payday)
	checkSettlement(r, "toss", recon.Differences)
	r.Decide(openReview(r, books.ChangedLines), books.BookOutside)

	r.Must("settlement", "withdraw", "toss", "2", "--reason", "another shop's file")
	assert.Equal(t, 2900, r.Balance(books.FeesAccount, "toss"))
	checkSettlement(r, "toss", recon.Tied)
}

func TestWithdrawingARepeatedImportSaysThatItsLinesRemain(t *testing.T) {
	r := settlingRig(t)
	importLines(r, lineA, lineB)
	importLines(r, lineA, lineB)
	withdraw := func(batch string) string {
		return r.Must("settlement", "withdraw", "toss", batch, "--reason", "another shop's file")
	}

	assert.Contains(t, withdraw("2"), "Lines removed: 0. A line that an earlier batch also had stays until you withdraw that batch.")
	assert.Contains(t, withdraw("1"), "Lines removed: 2.")
}

func TestAcceptedRateDoesNotCoverALineThatIsChangedToItLater(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt, "B,1000000,"+soldAt)
	importLines(r, "A,sale,"+soldAt+",100000,3400,340,96260,"+payday, lineB)
	checkSettlement(r, "toss", recon.Differences)
	r.Decide(openReview(r, books.FeeMismatch), books.Accept)

	importLines(r, "B,sale,"+soldAt+",1000000,34000,3400,962600,"+payday)
	checkSettlement(r, "toss", recon.Differences)
	r.Decide(openReview(r, books.ChangedLines), books.BookOutside)
	credited(r, payday, 1058860)
	assert.Equal(t, []string{"fee_mismatch 3.4% -5500"}, causes(checkSettlement(r, "toss", recon.Differences)))
}

func TestAcceptedDailyDifferenceExcusesOnlyWhatTheDailyRecordSaid(t *testing.T) {
	r := settlingRig(t, tossFromFile)
	book(r, "A,100001,"+soldAt, "B,1000001,"+soldAt)
	record(r, "toss", "2026-09-17", "2026-09-17", "A,100000,"+soldAt, "B,1000000,"+soldAt)
	reconcile(r, "toss", "2026-09-17", recon.Differences)
	r.Decide(reviewOf(r, "A"), books.Accept)
	r.Decide(reviewOf(r, "B"), books.Accept)

	importLines(r, lineA, "B,sale,"+soldAt+",100000,2900,290,96810,"+payday)
	credited(r, payday, 193620)
	assert.Equal(t, []string{"amount_mismatch B -900001"}, causes(checkSettlement(r, "toss", recon.Differences)))
}

func TestLineThatMovesToAnotherPayoutIsAChange(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt)
	importLines(r, lineA)
	assert.Contains(t, importLines(r, "A,sale,"+soldAt+",100000,2900,290,96810,2026-09-29"), "0 of them new and 1 changed")
	assert.Contains(t, r.Run("settlement", "check", "toss").Stdout, "Its net is still 96,810 KRW")
}
