package payment_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
)

func refundedBy(amount int64) payment.Payment {
	return payment.Payment{
		Gateway: "g", OrderID: "o", Amount: 100, Currency: "KRW", Status: payment.Approved, CancelledAmount: amount, Version: 1,
	}
}

func hearOfRefunds(p payment.Payment, refunded, pending int64, failed ...adapters.FailedRefund) payment.Change {
	verdict := adapters.Verdict{
		Outcome: adapters.Approved, Money: p.Money(), Refunded: refunded, RefundPending: pending, FailedRefunds: failed,
	}
	return payment.Answer{Asked: p, Trigger: books.ByNotification, Verdict: verdict}.Apply(p, payment.Rules{}, now)
}

// byMovement is what the entries add to the gateway's account, which is what a day's record is compared with.
func byMovement(entries []books.Entry) map[books.Movement]int64 {
	sums := map[books.Movement]int64{}
	for _, entry := range entries {
		sums[entry.Movement] += entry.Lines[0].Amount
	}
	return sums
}

func TestRefundUnderWayIsNeitherBookedNorAMismatchAndIsAskedAboutAgain(t *testing.T) {
	for _, reported := range []int64{0, 30} {
		change := hearOfRefunds(refundedBy(reported), 0, 30)
		assert.Empty(t, change.Entries)
		assert.Empty(t, change.Opens)
		require.Len(t, change.Schedules, 1)
		assert.Equal(t, books.RefundWork, change.Schedules[0].Kind)
	}
}

func TestFailedRefundInALookupIsBookedAsTheDailyListHasIt(t *testing.T) {
	type sums = map[books.Movement]int64
	const failure, back = books.RefundFailureMovement, books.Backward
	for name, c := range map[string]struct {
		booked, refunded int64
		listed           bool
		want             sums
	}{
		"booked, and came back":            {30, 0, true, sums{failure: 30}},
		"never booked, and came back":      {0, 0, true, sums{failure: 30, back: -30}},
		"came back, and was made again":    {30, 30, true, sums{failure: 30, back: -30}},
		"booked, though it never left":     {30, 0, false, sums{back: 30}},
		"neither booked nor ever paid out": {0, 0, false, sums{}},
	} {
		t.Run(name, func(t *testing.T) {
			failed := adapters.FailedRefund{Amount: 30, Listed: c.listed}
			heard := hearOfRefunds(refundedBy(c.booked), c.refunded, 0, failed)
			assert.Empty(t, heard.Entries, "only a decision takes a refund back")

			decided := bookOutside(t, heard)
			assert.Equal(t, c.want, byMovement(decided.Entries))
			assert.Equal(t, c.refunded, decided.Payment.CancelledAmount)
			require.Len(t, decided.Events, 1)
			assert.Equal(t, books.RefundFailedEvent, decided.Events[0].Type)
			assert.Empty(t, hearOfRefunds(decided.Payment, c.refunded, 0, failed).Opens, "it is raised once")
		})
	}
}

func bookOutside(t *testing.T, heard payment.Change) payment.Change {
	t.Helper()
	require.Len(t, heard.Opens, 1)
	decided, err := payment.Decide(heard.Payment, payment.Rules{}, heard.Opens[0], books.Decision{Action: books.BookOutside, DecidedAt: now})
	require.NoError(t, err)
	return decided
}

func TestRefundThatCameBackIsNeverBookedAsMadeAgain(t *testing.T) {
	old, next := adapters.Refund{Amount: 30, At: now.Add(-2 * time.Hour)}, adapters.Refund{Amount: 30, At: now.Add(-time.Hour)}
	returned := func(r adapters.Refund) []adapters.FailedRefund {
		return []adapters.FailedRefund{{Amount: r.Amount, At: r.At, Listed: true}}
	}
	p := bookOutside(t, hearOfRefunds(refundedBy(30), 0, 0, returned(old)...)).Payment
	for name, c := range map[string]struct {
		verdict  adapters.Verdict
		refunded int64
		reviews  int
	}{
		"the lookup lags":               {adapters.Verdict{Refunded: 30, Refunds: []adapters.Refund{old}}, 0, 0},
		"it lags, and lists no refunds": {adapters.Verdict{Refunded: 30}, 0, 0},
		"a second refund hides it":      {adapters.Verdict{Refunded: 60, Refunds: []adapters.Refund{old, next}}, 30, 0},
		"the second came back too":      {adapters.Verdict{Refunded: 30, Refunds: []adapters.Refund{old}, FailedRefunds: returned(next)}, 0, 1},
		"it is shown beside the second": {adapters.Verdict{Refunded: 30, Refunds: []adapters.Refund{next}, FailedRefunds: returned(old)}, 30, 0},
		"the gateway leaves it out":     {adapters.Verdict{Refunded: 30, Refunds: []adapters.Refund{next}}, 30, 0},
	} {
		t.Run(name, func(t *testing.T) {
			c.verdict.Outcome, c.verdict.Money = adapters.Approved, p.Money()
			change := payment.Answer{Asked: p, Trigger: books.ByNotification, Verdict: c.verdict}.Apply(p, payment.Rules{}, now)
			assert.Equal(t, c.refunded, change.Payment.CancelledAmount)
			assert.Len(t, change.Opens, c.reviews)
		})
	}
}

func TestOnlyTheFailedRefundsThatLeftAreBookedAsComingBack(t *testing.T) {
	aborted, returned := adapters.FailedRefund{Amount: 10}, adapters.FailedRefund{Amount: 20, Listed: true}
	for _, failed := range [][]adapters.FailedRefund{{aborted, returned}, {returned, aborted}} {
		decided := bookOutside(t, hearOfRefunds(refundedBy(30), 0, 0, failed...))
		assert.Equal(t, map[books.Movement]int64{books.RefundFailureMovement: 20, books.Backward: 10}, byMovement(decided.Entries))
		assert.EqualValues(t, 30, decided.Payment.FailedRefundAmount)
	}
}

func TestWonDisputeThatIsBookedBeforeItsDisputeLeavesNothingDisputed(t *testing.T) {
	p := refundedBy(0)
	for _, line := range []recon.Finding{
		{Movement: books.DisputeReversalMovement, OutsideAmount: 100}, {Movement: books.DisputeMovement, OutsideAmount: -100},
	} {
		line.Kind, line.OutsideCurrency = books.Dispute, "KRW"
		change, fits := payment.Correct(p, recon.Correction{Finding: line, Decision: books.Decision{DecidedAt: now}})
		require.True(t, fits)
		p = change.Payment
	}
	assert.Zero(t, p.DisputedAmount)
}

func TestAcceptedFailureDoesNotHideTheNext(t *testing.T) {
	heard := hearOfRefunds(refundedBy(0), 0, 0, adapters.FailedRefund{Amount: 30})
	accepted, err := payment.Decide(heard.Payment, payment.Rules{}, heard.Opens[0], books.Decision{Action: books.Accept, DecidedAt: now})
	require.NoError(t, err)
	assert.Empty(t, hearOfRefunds(accepted.Payment, 0, 0, adapters.FailedRefund{Amount: 30}).Opens)
	assert.Len(t, hearOfRefunds(accepted.Payment, 0, 0, adapters.FailedRefund{Amount: 60}).Opens, 1)
}

func TestDifferencesOfOneOrderAreBookedInTheirOrder(t *testing.T) {
	dispute := recon.Finding{Kind: books.Dispute, Movement: books.DisputeMovement}
	won := recon.Finding{Kind: books.Dispute, Movement: books.DisputeReversalMovement}
	refund := recon.Finding{Kind: books.UnrecordedReversal, Movement: books.Backward}
	failure := recon.Finding{Kind: books.RefundFailed, Movement: books.RefundFailureMovement}
	for _, pair := range [][2]recon.Finding{{dispute, won}, {failure, refund}} {
		open := map[books.Movement]recon.Finding{pair[0].Movement: pair[0], pair[1].Movement: pair[1]}
		require.NoError(t, recon.Correction{Finding: pair[0], Open: open}.Check())
		assert.Error(t, recon.Correction{Finding: pair[1], Open: open}.Check())
	}
	assert.Error(t, recon.Correction{Finding: dispute, OriginalIsOpen: true}.Check())
}
