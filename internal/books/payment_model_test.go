package books_test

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
)

// paymentModel is one order to which reports, answers, decisions and differences happen in any order.
type paymentModel struct {
	bookstest.Ledger
	payment books.Payment
	// earlier are the states in which a gateway may have been asked about it.
	earlier []books.Payment
	now     time.Time
}

const paymentThreshold = 1000

var (
	paymentAmounts = rapid.SampledFrom([]int64{100, 100, 100, 100, 5000})
	paymentRefunds = rapid.SampledFrom([]int64{0, 0, 30, 100})
	providerTimes  = rapid.SampledFrom([]time.Time{{}, now, now.AddDate(973, 0, 0), time.Time{}.Add(time.Hour)})
)

func TestPaymentsBooksHoldWhateverHappensInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &paymentModel{now: now}
		m.report(t)
		t.Repeat(map[string]func(*rapid.T){
			"report": m.report, "answer": m.answer, "hand over": m.handOver, "decide": m.decide, "difference": m.difference,
			"wait": func(*rapid.T) { m.now = m.now.Add(time.Hour) }, "": m.check,
		})
	})
}

func (m *paymentModel) save(t *rapid.T, change books.PaymentChange) {
	m.Write(t, change.Effects, m.now)
	m.payment, m.earlier = change.Payment, append(m.earlier, change.Payment)
}

// saveTwice saves what the step makes of the payment, and holds that doing it again books nothing more.
func (m *paymentModel) saveTwice(t *rapid.T, step func(books.Payment) books.PaymentChange) {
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
	facts := books.PaymentFacts{
		Amount: 100, Currency: "KRW", RequestedAt: rapid.SampledFrom([]string{"", first, second}).Draw(t, "requested"),
		Status: rapid.SampledFrom([]books.PaymentStatus{books.Unknown, books.Unknown, books.Failed, books.Approved}).Draw(t, "status"),
	}
	if facts.Status == books.Approved {
		facts.CancelledAmount = paymentRefunds.Draw(t, "refunded")
	}
	report, err := books.PaymentReport{Gateway: "g", OrderID: "o", PaymentFacts: facts}.Check(m.now)
	require.NoError(t, err)
	if m.payment.Version == 0 {
		m.payment = report.NewPayment(m.now)
	}
	m.saveTwice(t, func(payment books.Payment) books.PaymentChange {
		change, err := report.Apply(payment, time.Minute, m.now)
		if conflict, refused := errors.AsType[books.ConflictError](err); refused && !conflict.InReview {
			return books.PaymentChange{Payment: payment}
		}
		return change
	})
}

func (m *paymentModel) answer(t *rapid.T) {
	outcomes := []adapters.Outcome{
		adapters.Approved, adapters.Approved, adapters.Failed, adapters.Cancelled, adapters.Declined, adapters.Pending,
		adapters.NotFound, adapters.Unclear,
	}
	verdict := adapters.Verdict{
		Outcome: rapid.SampledFrom(outcomes).Draw(t, "outcome"), At: providerTimes.Draw(t, "at"),
		Money: adapters.Money{Amount: paymentAmounts.Draw(t, "amount"), Currency: "KRW"}, Refunded: paymentRefunds.Draw(t, "refunded"),
	}
	asked, before := m.earlier[max(0, len(m.earlier)-1-rapid.IntRange(0, 2).Draw(t, "changes since"))], m.payment
	m.saveTwice(t, func(payment books.Payment) books.PaymentChange {
		answer := books.PaymentAnswer{Asked: asked, AskedAt: m.now, Prompt: books.ByAsking, Verdict: verdict}
		return answer.Apply(payment, books.RecoveryRules{QuietPeriod: time.Hour}, m.now)
	})
	open := slices.Contains([]adapters.Outcome{adapters.Pending, adapters.NotFound, adapters.Unclear}, verdict.Outcome)
	if (open || verdict.Money != before.Money()) && m.payment.Status != before.Status {
		t.Fatalf("the answer %v made it %s", verdict, m.payment.Status)
	}
}

func (m *paymentModel) handOver(t *rapid.T) {
	m.save(t, books.HandOverPayment(m.payment, books.Inquiry{}, books.HandOver{Cause: "no answer"}, m.now))
	if m.payment.Status == books.Unknown && len(m.Reviews) == 0 {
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
	m.save(t, books.DecidePayment(m.payment, review, decision))
	moved := m.Sum(books.GatewayAccount, nil) - before
	if max(moved, -moved) > paymentThreshold && (decision.SecondedBy == "" || strings.EqualFold(decision.SecondedBy, decision.DecidedBy)) {
		t.Fatalf("one operator booked %d", moved)
	}
}

// difference books what the gateway's record has, as a decision on a difference does.
func (m *paymentModel) difference(t *rapid.T) {
	finding := books.Finding{Kind: books.MissingOutside, Reference: "o", Movement: books.Inward, OutsideAt: new(providerTimes.Draw(t, "at"))}
	if m.payment.Paid() {
		finding.LedgerAmount, finding.LedgerCurrency = m.payment.Amount, "KRW"
	}
	switch amount := rapid.SampledFrom([]int64{0, 100, 5000, -30}).Draw(t, "outside"); {
	case amount < 0:
		finding = books.Finding{Kind: books.UnrecordedReversal, Reference: "o", Movement: books.Backward, OutsideAmount: amount, OutsideCurrency: "KRW"}
	case amount == finding.LedgerAmount:
		return
	case amount > 0:
		finding.Kind, finding.OutsideAmount, finding.FirstAmount, finding.OutsideCurrency = books.MissingInLedger, amount, amount, "KRW"
		if m.payment.Paid() {
			finding.Kind = books.AmountMismatch
		}
	}
	correction := books.Correction{Finding: finding, Source: "g", Account: books.GatewayAccount, Decision: books.Decision{DecidedAt: m.now}}
	if change, fits := correction.Payment(m.payment); fits {
		m.save(t, change)
	}
}

func (m *paymentModel) check(t *rapid.T) {
	p := m.payment
	var booked int64
	if p.Paid() {
		booked = p.Amount - p.CancelledAmount
	}
	require.Equal(t, booked, m.Sum(books.GatewayAccount, nil), "the journal agrees with the payment")
	require.Equal(t, p.Status == books.Cancelled, p.CancelledAmount == p.Amount)
	require.Equal(t, p.Paid(), p.ApprovedAt != nil)
	require.Equal(t, len(m.Reviews) > 0, p.InReview)
	if p.Status != books.Unknown {
		told := m.Events[len(m.Events)-1].Data.(books.Payment)
		require.Equal(t, []any{p.Status, p.Amount, p.CancelledAmount}, []any{told.Status, told.Amount, told.CancelledAmount}, "the producer has heard")
	}
}
