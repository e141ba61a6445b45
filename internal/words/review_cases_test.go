package words

import (
	"maps"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
)

const tuesday books.Day = "2026-03-03"

var (
	openedAt  = tuesday.At(10*3600, books.DefaultZone())
	decidedAt = openedAt.Add(time.Hour)

	twoAbove50 = books.SecondOperator{"KRW": 50}
	debtRules  = debt.Rules{
		Bank: "b", Currency: "KRW", Zone: books.DefaultZone(), RetryAfterDays: []int{1}, MaxRunTotal: 50,
	}
)

// openCase is a review that the rules have opened, with the way to carry a decision on it out.
type openCase struct {
	review   books.Review
	carryOut func(books.Decision) effect
}

func effectOf(state string, written books.Effects) effect {
	sums := booked{}
	for _, entry := range written.Entries {
		for _, line := range entry.Lines {
			sums[line.Account] += line.Amount
		}
	}
	maps.DeleteFunc(sums, func(_ books.Account, sum int64) bool { return sum == 0 })
	e := effect{state: state}
	if len(written.Entries) > 0 {
		e.booked = sums
	}
	for _, schedule := range written.Schedules {
		e.next = schedule.Kind
	}
	return e
}

func paymentThatIs(status payment.Status, refunded int64) payment.Payment {
	return payment.Payment{
		Gateway: "g", OrderID: "o", Amount: 100, Currency: "KRW", Status: status, CancelledAmount: refunded,
		RequestedAt: openedAt, Version: 1,
	}
}

var (
	unknownPayment   = paymentThatIs(payment.Unknown, 0)
	approvedPayment  = paymentThatIs(payment.Approved, 0)
	failedPayment    = paymentThatIs(payment.Failed, 0)
	cancelledPayment = paymentThatIs(payment.Cancelled, 100)

	failure = adapters.Verdict{Outcome: adapters.Failed}
)

func approvalOf(amount int64) adapters.Verdict {
	return adapters.Verdict{Outcome: adapters.Approved, Money: adapters.Money{Amount: amount, Currency: "KRW"}}
}

func paymentCase(t *testing.T, opened payment.Change) openCase {
	require.Len(t, opened.Opens, 1)
	return openCase{opened.Opens[0], func(decision books.Decision) effect {
		change, err := payment.Decide(opened.Payment, cancelsOn, opened.Opens[0], decision)
		require.NoError(t, err)
		assert.False(t, change.Payment.InReview)
		return effectOf(string(change.Payment.Status), change.Effects)
	}}
}

func unresolvedPayment(t *testing.T) openCase {
	return paymentCase(t, payment.Escalate(unknownPayment, books.Inquiry{}, books.Escalation{}, openedAt))
}

func gatewaySays(p payment.Payment, verdict adapters.Verdict) func(*testing.T) openCase {
	return func(t *testing.T) openCase {
		return paymentCase(t, payment.Answer{Asked: p, Verdict: verdict}.Apply(p, cancelsOn, openedAt))
	}
}

var cancelsOn = payment.Rules{Cancels: true}

// reportedAs gives a payment a further report.
func reportedAs(t *testing.T, p payment.Payment, facts payment.PaymentFacts) payment.Change {
	facts.Amount, facts.Currency = 100, "KRW"
	report, err := payment.Report{Gateway: "g", OrderID: "o", PaymentFacts: facts}.Check(openedAt)
	require.NoError(t, err)
	change, err := report.Apply(p, cancelsOn, 0, openedAt)
	require.NoError(t, err)
	return change
}

func paidTwice(t *testing.T) openCase {
	first := reportedAs(t, unknownPayment, payment.PaymentFacts{Status: payment.Approved, GatewayRef: "a"})
	return paymentCase(t, reportedAs(t, first.Payment, payment.PaymentFacts{Status: payment.Approved, GatewayRef: "b"}))
}

func unresolvedAttempt(t *testing.T) openCase {
	abandoned := reportedAs(t, failedPayment, payment.PaymentFacts{IfApproved: "cancel"})
	return paymentCase(t, payment.Escalate(abandoned.Payment, books.Inquiry{}, books.Escalation{}, openedAt))
}

func unresolvedCancel(t *testing.T) openCase {
	owed := reportedAs(t, unknownPayment, payment.PaymentFacts{Status: payment.Approved, IfApproved: "cancel"})
	return paymentCase(t, payment.EscalateCancels(owed.Payment, books.Inquiry{}, books.Escalation{}, openedAt))
}

func unresolvedRefund(t *testing.T) openCase {
	reported, err := payment.RefundFacts{Amount: 30}.Apply("r", approvedPayment, cancelsOn, openedAt)
	require.NoError(t, err)
	return paymentCase(t, payment.EscalateRefunds(reported.Payment, books.Inquiry{}, books.Escalation{}, openedAt))
}

// debtStep is something that happens to a debt.
type debtStep func(debt.Debt) (debt.Change, error)

func send(d debt.Debt) (debt.Change, error) { return debt.Send{}.Apply(d, debtRules, openedAt) }

func apply(d debt.Debt) (debt.Change, error) { return debt.ApplyConfirmed(d, debtRules, openedAt) }

func escalate(d debt.Debt) (debt.Change, error) {
	return debt.Escalate(d, books.Inquiry{}, books.Escalation{}, openedAt)
}

func failInDoubt(d debt.Debt) (debt.Change, error) {
	d.Withdrawal.State, d.Withdrawal.Doubtful, d.Advance.InFlight = debt.NotPaid, true, false
	return debt.Change{Debt: d}, nil
}

func reportReturn(d debt.Debt) (debt.Change, error) {
	return debt.Return{Reason: "the bank called"}.Apply(d, "", debtRules, twoAbove50, openedAt)
}

func takeInUnclear(d debt.Debt) (debt.Change, error) {
	row := debt.OldWithdrawal{Reference: "r", Amount: 100, Outcome: debt.UnclearOutcome}
	d.Withdrawal, d.Advance.InFlight = row.Withdrawal(d.Advance, tuesday, debtRules), false
	return row.Apply(d, debtRules, openedAt)
}

func bankSays(outcome adapters.Outcome, refusal adapters.Refusal) debtStep {
	verdict := adapters.BankVerdict{Outcome: outcome, Refusal: refusal}
	return func(d debt.Debt) (debt.Change, error) {
		return debt.BankAnswer{Trigger: books.ByAsking, Verdict: verdict}.Apply(d, debtRules, openedAt)
	}
}

func adjust(kind debt.AdjustmentKind, amount int64) debtStep {
	made := debt.MadeAdjustment{AdvanceID: "a", Key: "k", MadeAt: openedAt}
	made.Kind, made.Amount = kind, amount
	return func(d debt.Debt) (debt.Change, error) { return made.Apply(d, debtRules, twoAbove50, openedAt) }
}

func repay(amount int64) debtStep { return adjust(debt.Repayment, amount) }

var (
	bankPays       = bankSays(adapters.Approved, "")
	bankLacksFunds = bankSays(adapters.Failed, adapters.NoFunds)
	bankRefuses    = bankSays(adapters.Failed, adapters.BadAccount)
	reduce         = adjust(debt.Reduction, 60)
)

// takeSteps begins with an advance whose whole withdrawal is planned.
func takeSteps(t *testing.T, steps ...debtStep) debt.Change {
	change := debt.Change{Debt: debt.Debt{
		Seller: debt.Seller{ID: "s", Currency: "KRW", Balance: 100},
		Advance: debt.Advance{
			ID: "a", SellerID: "s", Amount: 100, Currency: "KRW", Outstanding: 100, InFlight: true,
		},
		Withdrawal: debt.Withdrawal{Reference: "r", Bank: "b", Amount: 100, Currency: "KRW", State: debt.Planned},
	}}
	for _, step := range steps {
		var err error
		change, err = step(change.Debt)
		require.NoError(t, err)
		if change.Transferred != nil {
			change.Transfers = append(change.Transfers, *change.Transferred)
		}
	}
	return change
}

func debtEffect(change debt.Change) effect {
	e := effectOf(string(change.Withdrawal.State), change.Effects)
	e.retryOn, e.held = change.Advance.RetryOn, change.Advance.InReview
	return e
}

func debtAfter(steps ...debtStep) func(*testing.T) openCase {
	return func(t *testing.T) openCase {
		opened := takeSteps(t, steps...)
		require.Len(t, opened.Opens, 1)
		require.True(t, opened.Advance.InReview)
		return openCase{opened.Opens[0], func(decision books.Decision) effect {
			change, err := debt.Decide(opened.Debt, opened.Opens[0], decision, debtRules)
			require.NoError(t, err)
			return debtEffect(change)
		}}
	}
}

func waitingReversal(t *testing.T) openCase {
	offset := debt.Offset{SellerID: "s", Key: "k", Currency: "KRW", Withheld: 100, Advances: []debt.Share{{AdvanceID: "a", Amount: 100}}}
	portfolio := debt.Portfolio{Debts: []debt.Debt{{Advance: debt.Advance{ID: "a", Amount: 100, CollectedAmount: 100}}}}
	review, waits := offset.ReversalReview(nil, "not paid out", "shop", books.SecondOperator{"KRW": 50}, openedAt)
	require.True(t, waits)
	return openCase{review, func(decision books.Decision) effect {
		decided, changes, err := offset.Decide(portfolio, decision, debtRules)
		require.NoError(t, err)
		if decided.ReversedAt == nil {
			assert.Empty(t, changes)
			return effect{state: "kept"}
		}
		return effectOf("reversed", changes[0].Effects)
	}}
}

func largeRun(t *testing.T) openCase {
	plan, run := debt.Plan{Total: 100, Currency: "KRW"}, debt.Run{Day: tuesday, DueBy: tuesday}
	review, waits := debtRules.Approval(plan, run)
	require.True(t, waits)
	return openCase{review, func(decision books.Decision) effect {
		decided, written, err := run.Decide(review, decision, debtRules)
		require.NoError(t, err)
		if _, stillWaits := debtRules.Approval(plan, decided); stillWaits {
			return effectOf("needs approval", written)
		}
		return effectOf("may be planned", written)
	}}
}

func differingTargets(t *testing.T) openCase {
	theirs := []cutover.StageRow{{"a", "s", "100"}}
	review := cutover.Compare(cutover.TargetsStage, tuesday, theirs, nil, openedAt).Review(debtRules)
	return openCase{review, func(decision books.Decision) effect {
		comparison, err := cutover.Decide(review, decision)
		require.NoError(t, err)
		assert.Equal(t, cutover.TargetsStage, comparison.Stage)
		assert.Equal(t, tuesday, comparison.Day)
		if comparison.Excused {
			return effect{state: "excused"}
		}
		return effect{state: "not excused"}
	}}
}

// finding is what matching leaves of a reference. An amount of zero stands for no row on that side.
func finding(kind books.ReviewKind, reference string, outside, ledger int64) recon.Finding {
	f := recon.Finding{Kind: kind, Reference: reference, Movement: books.Inward, Known: kind != books.MissingInLedger}
	switch {
	case kind == books.RefundFailed:
		f.Movement = books.RefundFailureMovement
	case kind == books.Dispute, kind == books.Unclassified:
		f.Movement = books.Movement(kind)
	case outside < 0:
		f.Movement = books.Backward
	}
	if outside != 0 {
		f.OutsideAmount, f.FirstAmount, f.OutsideCurrency, f.OutsideAt = outside, outside, "KRW", &openedAt
	}
	if ledger != 0 {
		f.LedgerAmount, f.LedgerCurrency, f.LedgerAt = ledger, "KRW", &openedAt
	}
	return f
}

func atGateway(p payment.Payment, kind books.ReviewKind, outside, ledger int64) func(*testing.T) openCase {
	return func(t *testing.T) openCase {
		f := finding(kind, p.OrderID, outside, ledger)
		partner := finding(books.MissingOutside, "another order", 0, outside)
		partner.Movement = f.Movement
		return openCase{f.Review("g", []recon.Finding{partner}), func(decision books.Decision) effect {
			switch decision.Action {
			case books.Pair:
				assert.Equal(t, "another order", decision.Partner)
				return effect{state: leftToTheStore}
			case books.Accept:
				return effect{state: leftToTheStore}
			}
			correction := recon.Correction{Finding: f, Source: "g", Account: books.GatewayAccount, Decision: decision}
			require.NoError(t, correction.Check())
			change, hasRoom := payment.Correct(p, correction)
			if !hasRoom {
				return effectOf(string(p.Status), correction.Unattached())
			}
			return effectOf(string(change.Payment.Status), change.Effects)
		}}
	}
}

// atBank is a difference about a withdrawal that has been applied.
func atBank(kind books.ReviewKind, outside, ledger int64) func(*testing.T) openCase {
	return func(t *testing.T) openCase {
		applied, f := takeSteps(t, send, bankPays, apply).Debt, finding(kind, "r", outside, ledger)
		return openCase{f.Review("b", nil), func(decision books.Decision) effect {
			correction := recon.Correction{Finding: f, Source: "b", Account: books.BankAccount, Booked: 100}
			correction.Decision = decision
			require.True(t, applied.Withdrawal.HasRoomFor(correction))
			change, err := debt.Correct(applied, correction, debtRules)
			require.NoError(t, err)
			return debtEffect(change)
		}}
	}
}

func creditOfARepayment(t *testing.T) openCase {
	repaid, credit := takeSteps(t, repay(60)).Debt, finding(books.MissingInLedger, "row:1", 60, 0)
	review := credit.Review("b", debt.RepaymentsNear(credit, repaid.Transfers))
	return openCase{review, func(decision books.Decision) effect {
		assert.Equal(t, "a", decision.Partner)
		correction := recon.Correction{Finding: credit, Source: "b", Account: books.BankAccount, Decision: decision}
		change, err := debt.PairRepayment(repaid, correction, debtRules)
		require.NoError(t, err)
		return debtEffect(change)
	}}
}
