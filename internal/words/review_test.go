package words

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
)

// booked is what a decision adds to each account. Debits are positive.
type booked map[books.Account]int64

// effect is what follows from a decision.
type effect struct {
	// state is the payment's or the withdrawal's, or for another case a word on what became of it.
	state  string
	booked booked
	// next is the work that is scheduled.
	next books.WorkKind
	// retryOn is the first day on which the advance may be debited again, and held says that a review holds it back.
	retryOn books.Day
	held    bool
}

type effects map[books.Action]effect

func sold(amount int64) booked {
	return booked{books.GatewayAccount: amount, books.SalesAccount: -amount}
}

func collected(amount int64) booked {
	return booked{books.BankAccount: amount, books.AdvancesAccount: -amount}
}

// Every payment and advance is of 100, and every decision is made on a Tuesday.
const wednesday books.Day = "2026-03-04"

// leftToTheStore marks accept, and pair with a ledger row, on a difference. The store carries them out in SQL, so
// the rules can show only that the review offers them and that the decision names its partner.
const leftToTheStore = "left to the store"

func waitingRule(*testing.T) openCase {
	rule := books.StandingRule{Status: books.RuleWaiting, RuleTerms: books.RuleTerms{Kind: books.MissingInLedger, MaxAmount: 100, Currency: "KRW"}}
	return openCase{rule.Review(), func(decision books.Decision) effect { return effect{state: string(rule.Decided(decision).Status)} }}
}

func waitingClose(*testing.T) openCase {
	var blockers []books.Blocker
	for _, kind := range []books.BlockerKind{books.DaysNotTied, books.OpenReviews, books.UnknownCases, books.MoneyInSuspense} {
		blockers = append(blockers, books.Blocker{Kind: kind, Count: 1, Currency: "KRW"}, books.Blocker{Kind: kind, Count: 2, Currency: "KRW"})
	}
	return openCase{books.Month("2026-02").CarryReview(blockers), func(books.Decision) effect { return effect{state: leftToTheStore} }}
}

func waitingEntry(t *testing.T) openCase {
	lines := []books.EntryLine{{Account: books.SuspenseAccount, Amount: 100}, {Account: "interest", Amount: -100}}
	manual := books.Manual{EntryRequest: books.EntryRequest{Day: tuesday, Currency: "KRW", Lines: lines}}
	return openCase{manual.Review(), func(decision books.Decision) effect {
		decided, effects, err := manual.Decided(decision.Action, "", books.DefaultZone(), decidedAt)
		require.NoError(t, err)
		return effectOf(string(decided.Status), effects)
	}}
}

var declaredEffects = []struct {
	kind    books.ReviewKind
	open    func(*testing.T) openCase
	effects effects
}{
	{books.UnresolvedPayment, unresolvedPayment, effects{
		books.MarkSucceeded: {state: "approved", booked: sold(100)},
		books.MarkFailed:    {state: "failed"},
		books.AskAgain:      {state: "unknown", next: books.InquireWork},
	}},
	{books.PaymentMismatch, gatewaySays(unknownPayment, approvalOf(90)), effects{
		books.BookOutside:   {state: "approved", booked: sold(90)},
		books.MarkSucceeded: {state: "approved", booked: sold(100)},
		books.MarkFailed:    {state: "failed"},
		books.AskAgain:      {state: "unknown", next: books.InquireWork},
	}},
	{books.PaymentMismatch, gatewaySays(approvedPayment, approvalOf(90)), effects{
		books.BookOutside: {state: "approved", booked: sold(-10)},
		books.Accept:      {state: "approved"},
	}},
	{books.ApprovedAfterFailed, gatewaySays(failedPayment, approvalOf(100)), effects{
		books.BookOutside:   {state: "approved", booked: sold(100)},
		books.Accept:        {state: "failed"},
		books.CancelPayment: {state: "failed", next: books.InquireWork},
	}},
	{books.PaidTwice, paidTwice, effects{
		books.CancelPayment: {state: "approved", next: books.CancelWork},
		books.Accept:        {state: "approved", next: books.InquireWork},
	}},
	{books.UnresolvedAttempt, unresolvedAttempt, effects{
		books.MarkSucceeded: {state: "approved", booked: sold(100), next: books.CancelWork},
		books.MarkFailed:    {state: "failed"},
		books.AskAgain:      {state: "failed", next: books.InquireWork},
	}},
	{books.UnresolvedCancel, unresolvedCancel, effects{
		books.CancelPayment: {state: "approved", next: books.CancelWork},
		books.MarkSucceeded: {state: "approved"},
		books.Accept:        {state: "approved"},
	}},
	{books.UnresolvedRefund, unresolvedRefund, effects{
		books.MarkSucceeded: {state: "approved", booked: sold(-30)},
		books.MarkFailed:    {state: "approved"},
		books.AskAgain:      {state: "approved", next: books.RefundInquiryWork},
	}},
	{books.ApprovalTakenBack, gatewaySays(approvedPayment, failure), effects{
		books.ReverseOurs: {state: "failed", booked: sold(-100)},
		books.Accept:      {state: "approved"},
	}},
	{books.RefundMismatch, gatewaySays(cancelledPayment, approvalOf(100)), effects{
		books.BookOutside: {state: "approved", booked: sold(100)},
		books.Accept:      {state: "cancelled"},
	}},

	{books.UnresolvedWithdrawal, debtAfter(send, escalate), effects{
		books.MarkSucceeded: {state: "applied", booked: collected(100)},
		books.MarkFailed:    {state: "failed", next: books.RecheckWork, retryOn: wednesday},
		books.AskAgain:      {state: "sending", next: books.ConfirmWork},
	}},
	{books.UnappliedWithdrawal, debtAfter(send, bankPays, escalate), effects{
		books.MarkSucceeded: {state: "applied", booked: collected(100)},
	}},
	{books.LateRefusal, debtAfter(send, bankPays, apply, bankRefuses), effects{
		books.ReverseOurs: {state: "failed", booked: collected(-100), next: books.RecheckWork, retryOn: wednesday},
		books.Accept:      {state: "applied"},
	}},
	{books.ReportedReturn, debtAfter(send, bankPays, apply, reportReturn), effects{
		books.BookOutside: {state: "returned", booked: collected(-100), retryOn: wednesday},
		books.Reject:      {state: "applied"},
	}},
	{books.UncheckedWithdrawal, debtAfter(send, failInDoubt, escalate), effects{
		books.BookOutside: {state: "applied", booked: collected(100)},
		books.Accept:      {state: "failed"},
	}},
	{books.LateSuccess, debtAfter(send, bankLacksFunds, bankPays), effects{
		books.BookOutside: {state: "applied", booked: collected(100), retryOn: wednesday},
		books.Accept:      {state: "failed", retryOn: wednesday},
	}},
	{books.OldBatchUnclear, debtAfter(takeInUnclear), effects{
		books.MarkSucceeded: {state: "applied", booked: collected(100)},
		books.MarkFailed:    {state: "failed", retryOn: wednesday},
	}},
	{books.CollectionRefused, debtAfter(send, bankRefuses), effects{
		books.CollectAgain: {state: "failed"},
		books.WriteOffAdvance: {
			state: "failed", booked: booked{books.WriteOffsAccount: 100, books.AdvancesAccount: -100},
		},
	}},
	{books.ExcessCollected, debtAfter(send, repay(30), bankPays, apply), effects{
		books.MarkPaidBack: {state: "applied", booked: booked{books.OwedAccount: 30, books.PayoutsAccount: -30}},
	}},
	{books.RequestedAdjustment, debtAfter(reduce), effects{
		books.Approve: {state: "planned", booked: booked{books.ReductionsAccount: 60, books.AdvancesAccount: -60}},
		books.Reject:  {state: "planned"},
	}},
	{books.UnmatchedRepayment, debtAfter(repay(60)), effects{
		books.Accept: {state: "planned"},
		books.ReverseOurs: {
			state: "planned", booked: booked{books.AdvancesAccount: 60, books.TransfersAccount: -60},
			retryOn: wednesday,
		},
	}},
	{books.RequestedReversal, waitingReversal, effects{
		books.Approve: {state: "reversed", booked: booked{books.AdvancesAccount: 100, books.OffsetsAccount: -100}}, books.Reject: {state: "kept"},
	}},
	{books.RunAboveLimit, largeRun, effects{
		books.Approve: {state: "may be planned", next: books.PlanWork},
		books.Reject:  {state: "needs approval"},
	}},
	{books.CutoverDifference, differingTargets, effects{
		books.OldBatchFault: {state: "excused"},
		books.OurFault:      {state: "not excused"},
	}},

	{books.MissingInLedger, atGateway(unknownPayment, books.MissingInLedger, 100, 0), effects{
		books.BookOutside: {state: "approved", booked: sold(100)},
		books.Pair:        {state: leftToTheStore},
		books.Accept:      {state: leftToTheStore},
	}},
	{books.MissingInLedger, creditOfARepayment, effects{
		books.Pair: {state: "planned", booked: booked{books.BankAccount: 60, books.TransfersAccount: -60}},
	}},
	{books.MissingOutside, atGateway(approvedPayment, books.MissingOutside, 0, 100), effects{
		books.ReverseOurs: {state: "failed", booked: sold(-100)},
		books.Accept:      {state: leftToTheStore},
	}},
	{books.MissingOutside, atBank(books.MissingOutside, 0, 100), effects{
		books.ReverseOurs: {state: "failed", booked: collected(-100), next: books.RecheckWork, retryOn: wednesday},
	}},
	{books.AmountMismatch, atGateway(approvedPayment, books.AmountMismatch, 90, 100), effects{
		books.BookOutside: {state: "approved", booked: sold(-10)},
		books.Accept:      {state: leftToTheStore},
	}},
	{books.AmountMismatch, atBank(books.AmountMismatch, 90, 100), effects{
		books.BookOutside: {state: "applied", booked: collected(-10)},
	}},
	{books.Duplicate, atGateway(approvedPayment, books.Duplicate, 100, 0), effects{
		books.BookOutside: {state: "approved", booked: booked{books.GatewayAccount: 100, books.SuspenseAccount: -100}},
		books.Accept:      {state: leftToTheStore},
	}},
	{books.Duplicate, atBank(books.Duplicate, 100, 0), effects{
		books.BookOutside: {
			state: "applied", booked: booked{books.BankAccount: 100, books.OwedAccount: -100}, held: true,
		},
	}},
	{books.UnrecordedReversal, atGateway(approvedPayment, books.UnrecordedReversal, -100, 0), effects{
		books.BookOutside: {state: "cancelled", booked: sold(-100)},
		books.Pair:        {state: leftToTheStore},
		books.Accept:      {state: leftToTheStore},
	}},
	{books.UnrecordedReversal, atBank(books.UnrecordedReversal, -100, 0), effects{
		books.BookOutside: {state: "returned", booked: collected(-100), retryOn: wednesday},
	}},
	{books.Dispute, atGateway(approvedPayment, books.Dispute, -50, 0), effects{
		books.BookOutside: {state: "approved", booked: booked{books.GatewayAccount: -50, books.DisputesAccount: 50}},
		books.Accept:      {state: leftToTheStore},
	}},
	{books.RefundFailed, atGateway(cancelledPayment, books.RefundFailed, 100, 0), effects{
		books.BookOutside: {state: "approved", booked: sold(100), next: books.NotifiedWork},
		books.Accept:      {state: leftToTheStore},
	}},
	{books.Unclassified, atGateway(approvedPayment, books.Unclassified, -50, 0), effects{
		books.BookOutside: {state: "approved", booked: booked{books.GatewayAccount: -50, books.SuspenseAccount: 50}},
		books.Accept:      {state: leftToTheStore},
	}},

	{books.RequestedRule, waitingRule, effects{books.Approve: {state: "active"}, books.Reject: {state: "rejected"}}},
	{books.RequestedClose, waitingClose, effects{books.Approve: {state: leftToTheStore}, books.Reject: {state: leftToTheStore}}},
	{books.RequestedEntry, waitingEntry, effects{
		books.Approve: {state: "booked", booked: booked{books.SuspenseAccount: 100, "interest": -100}}, books.Reject: {state: "rejected"},
	}},
	{books.NotSettled, settled(books.NotSettled), effects{books.Accept: {state: "accepted"}}},
	{books.LineDoesNotAddUp, settled(books.LineDoesNotAddUp), effects{books.Accept: {state: "accepted"}}},
	{books.FeeMismatch, settled(books.FeeMismatch), effects{books.Accept: {state: "accepted"}}},
	{books.PayoutLate, settled(books.PayoutLate), effects{books.Accept: {state: "accepted"}}},
	{books.UnexplainedCredit, settled(books.UnexplainedCredit), effects{books.Accept: {state: "accepted"}}},
	{books.UnmatchedOrders, settled(books.UnmatchedOrders), effects{books.Accept: {state: "accepted"}}},
	{books.ChangedLines, settled(books.ChangedLines), effects{
		books.BookOutside: {state: leftToTheStore}, books.Accept: {state: leftToTheStore},
	}},
	{books.PayoutMissing, settled(books.PayoutMissing), effects{
		books.BookOutside: {state: "accepted", booked: booked{books.SuspenseAccount: 100, books.PayoutsDueAccount: -100}},
		books.Accept:      {state: "accepted"},
	}},
	{books.PayoutMismatch, settled(books.PayoutMismatch), effects{
		books.BookOutside: {state: "accepted", booked: booked{books.SuspenseAccount: 7, books.PayoutsDueAccount: -7}},
		books.Accept:      {state: "accepted"},
	}},
}

func decide(review books.Review, action books.Action) (books.Decision, error) {
	review.Status = books.ReviewOpen
	return review.Decide(books.DecisionRequest{Action: action, Reason: "checked"}, "ann", decidedAt)
}

func assertInBothLanguages(t *testing.T, say func(Voice) string, fallback string) {
	t.Helper()
	inEnglish, inKorean := say(Voice{Language: English}), say(Voice{Language: Korean})
	assert.NotEqual(t, fallback, inEnglish)
	assert.NotRegexp(t, `\p{Hangul}|%!`, inEnglish)
	assert.NotContains(t, inKorean, "%!")
	// The Korean sign for won is Hangul too, and proves no translation.
	assert.Regexp(t, `\p{Hangul}{2}`, inKorean, inEnglish)
}

func TestEveryKindAndActionHasItsEnglishItsKoreanAndItsEffect(t *testing.T) {
	for _, rule := range books.ReviewKinds {
		kind := rule.Kind
		t.Run(string(kind), func(t *testing.T) {
			english := Voice{Language: English, Zone: time.UTC}
			assertInBothLanguages(t, func(v Voice) string { return v.Word(string(kind)) }, "")
			assertInBothLanguages(t, func(v Voice) string { return v.Kind(kind) }, english.Word(string(kind)))
			assertInBothLanguages(t, func(v Voice) string { return v.Advice(kind) }, english.Advice("no_such_kind"))

			tried := map[books.Action]bool{}
			for _, declared := range declaredEffects {
				if declared.kind != kind {
					continue
				}
				for action, want := range declared.effects {
					tried[action] = true
					t.Run(string(action), func(t *testing.T) {
						c := declared.open(t)
						require.Equal(t, kind, c.review.Kind)
						assertInBothLanguages(t, func(v Voice) string { return v.Word(string(action)) }, "")
						assertInBothLanguages(t, func(v Voice) string { return v.Consequence(c.review, action) }, "")
						assert.NotContains(t, Voice{Language: Korean, Zone: time.UTC}.Finding(c.review)+english.Finding(c.review), "%!")
						decision, err := decide(c.review, action)
						require.NoError(t, err)
						assert.Equal(t, want, c.carryOut(decision))
					})
				}
			}
			assert.NotEmpty(t, tried, "declaredEffects lacks the kind")
			assert.ElementsMatch(t, kind.Actions(), slices.Collect(maps.Keys(tried)), "actions in declaredEffects")
		})
	}
}

func TestAnUndeclaredActionIsRefusedEvenIfTheStoredReviewListsIt(t *testing.T) {
	all := []books.Action{"no_such_action"}
	for _, rule := range books.ReviewKinds {
		all = append(all, rule.Kind.Actions()...)
	}
	for _, rule := range books.ReviewKinds {
		for _, action := range all {
			if !slices.Contains(rule.Kind.Actions(), action) {
				_, err := decide(books.Review{Kind: rule.Kind, Actions: all}, action)
				assert.ErrorContains(t, err, "is not an action", "%s of %s", action, rule.Kind)
			}
		}
	}
}
