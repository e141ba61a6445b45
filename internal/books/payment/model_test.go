package payment_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/bookstest"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
)

func TestMain(m *testing.M) { bookstest.Main(m, 2000) }

// paymentModel is one order to which reports, answers, decisions and differences happen in any order.
type paymentModel struct {
	bookstest.Ledger
	payment payment.Payment
	// earlier are the states in which a gateway may have been asked about it.
	earlier []payment.Payment
	now     time.Time
}

const paymentThreshold = 1000

var (
	paymentAmounts = rapid.SampledFrom([]int64{100, 100, 100, 100, 5000})
	paymentRefunds = rapid.SampledFrom([]int64{0, 0, 30, 100})
)

func TestPaymentsBooksHoldWhateverHappensInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &paymentModel{now: now}
		m.report(t)
		t.Repeat(map[string]func(*rapid.T){
			"report": m.report, "answer": m.answer, "hand over": m.handOver, "decide": m.decide, "difference": m.difference,
			"dispute or failed refund": m.lineOfItsOwnKind,
			"wait":                     func(*rapid.T) { m.now = m.now.Add(time.Hour) }, "": m.check,
		})
	})
}

func (m *paymentModel) save(t *rapid.T, change payment.Change) {
	m.Write(t, change.Effects, m.now)
	told := func(event books.EventType) bool {
		return slices.ContainsFunc(change.Events, func(e books.Event) bool { return e.Type == event })
	}
	require.Equal(t, change.Payment.DisputedAmount != m.payment.DisputedAmount, told(books.PaymentDisputed))
	require.Equal(t, change.Payment.FailedRefundAmount > m.payment.FailedRefundAmount, told(books.RefundFailedEvent))
	if told(books.RefundFailedEvent) && m.payment.Paid() && change.Payment.Money() == m.payment.Money() {
		require.False(t, told(books.PaymentApproved), "a failed refund must not have the order shipped")
	}
	m.payment, m.earlier = change.Payment, append(m.earlier, change.Payment)
}

// saveTwice saves what the step makes of the payment, and holds that doing it again books nothing more.
func (m *paymentModel) saveTwice(t *rapid.T, step func(payment.Payment) payment.Change) {
	before := m.payment
	m.save(t, step(before))
	if before.Paid() && (!m.payment.Paid() || m.payment.Amount != before.Amount || m.payment.CancelledAmount < before.CancelledAmount) {
		t.Fatalf("something that was booked has been taken back without a decision")
	}
	if again := step(m.payment); len(again.Entries)+len(again.Events) > 0 {
		t.Fatalf("a repeat books %v and sends %v", again.Entries, again.Events)
	}
}

func (m *paymentModel) report(t *rapid.T) {
	facts := payment.PaymentFacts{
		Amount: 100, Currency: "KRW", RequestedAt: rapid.SampledFrom([]string{"", first, second}).Draw(t, "requested"),
		Status: rapid.SampledFrom([]payment.Status{payment.Unknown, payment.Unknown, payment.Failed, payment.Approved}).Draw(t, "status"),
	}
	if facts.Status == payment.Approved {
		facts.CancelledAmount = paymentRefunds.Draw(t, "refunded")
	}
	report, err := payment.Report{Gateway: "g", OrderID: "o", PaymentFacts: facts}.Check(m.now)
	require.NoError(t, err)
	if m.payment.Version == 0 {
		m.payment = report.NewPayment(m.now)
	}
	before := m.payment
	m.saveTwice(t, func(p payment.Payment) payment.Change {
		change, err := report.Apply(p, payment.Rules{}, time.Minute, m.now)
		if conflict, refused := errors.AsType[books.ConflictError](err); refused && !conflict.InReview {
			return payment.Change{Payment: p}
		}
		return change
	})
	if (before.FailedRefundAmount > 0 || before.RefundHasFailed) && m.payment.CancelledAmount > before.CancelledAmount {
		t.Fatalf("a report raised the refunds after one had failed")
	}
}

func (m *paymentModel) answer(t *rapid.T) {
	outcomes := []adapters.Outcome{
		adapters.Approved, adapters.Approved, adapters.Failed, adapters.Cancelled, adapters.Declined, adapters.Pending,
		adapters.NotFound, adapters.Unclear,
	}
	verdict := adapters.Verdict{
		Outcome: rapid.SampledFrom(outcomes).Draw(t, "outcome"), At: bookstest.ProviderTimes.Draw(t, "at"),
		Money: adapters.Money{Amount: paymentAmounts.Draw(t, "amount"), Currency: "KRW"}, Refunded: paymentRefunds.Draw(t, "refunded"),
	}
	verdict.RefundPending = rapid.SampledFrom([]int64{0, 0, 30}).Draw(t, "under way")
	if failed := paymentRefunds.Draw(t, "failed"); failed > 0 {
		verdict.FailedRefunds = []adapters.FailedRefund{
			{Amount: failed, At: bookstest.ProviderTimes.Draw(t, "failed at"), Listed: rapid.Bool().Draw(t, "listed")},
		}
	}
	asked, before := m.earlier[max(0, len(m.earlier)-1-rapid.IntRange(0, 2).Draw(t, "changes since"))], m.payment
	m.saveTwice(t, func(p payment.Payment) payment.Change {
		answer := payment.Answer{Asked: asked, AskedAt: m.now, Trigger: books.ByAsking, Verdict: verdict}
		return answer.Apply(p, payment.Rules{QuietPeriod: time.Hour}, m.now)
	})
	if before.RefundHasFailed && before.Paid() && asked.Version != before.Version && m.payment.CancelledAmount > before.CancelledAmount {
		t.Fatalf("an answer that may be from before a refund failed raised the refunds")
	}
	open := slices.Contains([]adapters.Outcome{adapters.Pending, adapters.NotFound, adapters.Unclear}, verdict.Outcome)
	isOfAnAttempt := slices.ContainsFunc(before.Tries, func(try payment.Try) bool { return try.Amount == verdict.Money.Amount })
	if (open || !isOfAnAttempt) && m.payment.Status != before.Status {
		t.Fatalf("the answer %v made it %s", verdict, m.payment.Status)
	}
}

func (m *paymentModel) handOver(t *rapid.T) {
	m.save(t, payment.Escalate(m.payment, books.Inquiry{}, books.Escalation{Cause: "no answer"}, m.now))
	if m.payment.Status == payment.Unknown && len(m.Reviews) == 0 {
		t.Fatalf("a payment that was given up waits in silence")
	}
}

func (m *paymentModel) decide(t *rapid.T) {
	review, decision, final := m.Decide(t, books.SecondOperator{"KRW": paymentThreshold}, m.now)
	if !final {
		return
	}
	m.Close(review.Case)
	before := m.Sum(books.GatewayAccount, nil)
	change, err := payment.Decide(m.payment, payment.Rules{Cancels: true}, review, decision)
	require.NoError(t, err)
	m.save(t, change)
	moved := m.Sum(books.GatewayAccount, nil) - before
	if max(moved, -moved) > paymentThreshold && (decision.SecondedBy == "" || strings.EqualFold(decision.SecondedBy, decision.DecidedBy)) {
		t.Fatalf("one operator booked %d", moved)
	}
}

// difference books what the gateway's record has, as a decision on a difference does.
func (m *paymentModel) difference(t *rapid.T) {
	finding := recon.Finding{Kind: books.MissingOutside, Reference: "o", Movement: books.Inward, OutsideAt: new(bookstest.ProviderTimes.Draw(t, "at"))}
	if m.payment.Paid() {
		finding.LedgerAmount, finding.LedgerCurrency = m.payment.Amount, "KRW"
	}
	switch amount := rapid.SampledFrom([]int64{0, 100, 5000, -30}).Draw(t, "outside"); {
	case amount < 0:
		finding = recon.Finding{Kind: books.UnrecordedReversal, Reference: "o", Movement: books.Backward, OutsideAmount: amount, OutsideCurrency: "KRW"}
	case amount == finding.LedgerAmount:
		return
	case amount > 0:
		finding.Kind, finding.OutsideAmount, finding.FirstAmount, finding.OutsideCurrency = books.MissingInLedger, amount, amount, "KRW"
		if m.payment.Paid() {
			finding.Kind = books.AmountMismatch
		}
	}
	correction := recon.Correction{Finding: finding, Source: "g", Account: books.GatewayAccount, Decision: books.Decision{DecidedAt: m.now}}
	if change, fits := payment.Correct(m.payment, correction); fits {
		m.save(t, change)
	}
}

// lineOfItsOwnKind books a dispute, its reversal or a failed refund, as a decision on that difference does.
func (m *paymentModel) lineOfItsOwnKind(t *rapid.T) {
	amount := rapid.SampledFrom([]int64{30, 100}).Draw(t, "amount")
	finding := rapid.SampledFrom([]recon.Finding{
		{Kind: books.Dispute, Movement: books.DisputeMovement, OutsideAmount: -amount},
		{Kind: books.Dispute, Movement: books.DisputeReversalMovement, OutsideAmount: amount},
		{Kind: books.RefundFailed, Movement: books.RefundFailureMovement, OutsideAmount: amount},
	}).Draw(t, "line")
	finding.Reference, finding.OutsideCurrency, finding.OutsideAt = "o", "KRW", new(bookstest.ProviderTimes.Draw(t, "at"))
	correction := recon.Correction{Finding: finding, Source: "g", Account: books.GatewayAccount, Decision: books.Decision{DecidedAt: m.now}}
	if unbooked := paymentRefunds.Draw(t, "unbooked refund"); unbooked > 0 {
		refund := recon.Finding{Kind: books.UnrecordedReversal, OutsideAmount: -unbooked, OutsideCurrency: "KRW"}
		correction.Open = map[books.Movement]recon.Finding{books.Backward: refund}
	}
	change, fits := payment.Correct(m.payment, correction)
	if !fits {
		return
	}
	ofItsMovement := func(entry books.Entry) bool { return entry.Movement == finding.Movement }
	before, refunded := m.Sum(books.GatewayAccount, ofItsMovement), m.payment.CancelledAmount
	m.save(t, change)
	require.Equal(t, finding.OutsideAmount, m.Sum(books.GatewayAccount, ofItsMovement)-before, "the line is booked in full")
	require.LessOrEqual(t, m.payment.CancelledAmount, refunded)
}

func (m *paymentModel) check(t *rapid.T) {
	p := m.payment
	var booked int64
	if p.Paid() {
		booked = p.Amount - p.CancelledAmount
	}
	require.Equal(t, booked-p.DisputedAmount, m.Sum(books.GatewayAccount, nil), "the journal agrees with the payment")
	require.Equal(t, p.DisputedAmount, m.Sum(books.DisputesAccount, nil))
	require.True(t, p.CancelledAmount >= 0 && p.CancelledAmount <= p.Amount)
	require.Equal(t, p.Status == payment.Cancelled, p.CancelledAmount == p.Amount)
	require.Equal(t, p.Paid(), p.ApprovedAt != nil)
	require.Equal(t, len(m.Reviews) > 0, p.InReview)
	if p.Status != payment.Unknown {
		switch told := m.Events[len(m.Events)-1].Data.(type) {
		case payment.Payment:
			require.Equal(t, []any{p.Status, p.CancelledAmount, p.DisputedAmount},
				[]any{told.Status, told.CancelledAmount, told.DisputedAmount}, "the producer has heard")
			require.True(t, p.Status == payment.Failed || p.Amount == told.Amount)
		case payment.PaymentRefund:
			require.Equal(t, p.CancelledAmount, told.CancelledAmount, "the producer has heard")
		}
	}
}
