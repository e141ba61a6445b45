package debt_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/bookstest"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
)

func TestMain(m *testing.M) { bookstest.Main(m, 2000) }

const (
	advanced      = 100_000
	debtThreshold = 40_000
)

var (
	twoOperators = books.SecondOperator{"KRW": debtThreshold}
	modelRules   = debt.Rules{
		Bank: "b", Currency: "KRW", Zone: books.DefaultZone(), RetryAfterDays: []int{1, 1, 1},
		Banks: map[string]debt.BankRules{"b": {Timeout: time.Second, MaxPerWithdrawal: 60_000, Reconciled: true}},
	}
)

// debtModel is one advance, with a bank that sometimes answers wrongly and operators who sometimes slip.
type debtModel struct {
	bookstest.Ledger
	debt        debt.Debt
	withdrawals []debt.Withdrawal
	// atBank is what really moved, and findings what the latest statement made of it.
	atBank   map[bankLine]int64
	findings map[books.Case]recon.Finding
	accepted map[string]bool
	keys     int
	// returnedOn is the last day on which money went back to the seller.
	returnedOn books.Day
	// mostForgiven is the highest sum of reductions and write-offs so far.
	mostForgiven int64
	now          time.Time
}

type bankLine struct {
	reference string
	movement  books.Movement
}

func TestNoSellerIsDebitedAgainstTheEvidenceWhateverHappensInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &debtModel{now: now, atBank: map[bankLine]int64{}, findings: map[books.Case]recon.Finding{}, accepted: map[string]bool{}}
		grant := debt.Grant{ID: "a", AdvanceFacts: debt.AdvanceFacts{SellerID: "s", Amount: advanced, DueOn: "2026-03-01"}}
		m.saver(t)(grant.Apply(debt.Seller{ID: "s", Currency: "KRW", Limit: advanced, AvailableLimit: advanced}, now))
		m.collect(t)
		t.Repeat(map[string]func(*rapid.T){
			"plan": m.plan, "collect": m.collect, "answer": m.answer, "hand over": m.handOver, "adjust": m.adjust,
			"report a return": m.reportReturn, "bank returns": m.bankReturns, "statement": m.statement,
			"offset": m.offset,
			"decide": m.decide, "decide again": m.decide, "next day": func(*rapid.T) { m.now = m.now.AddDate(0, 0, 1) },
			"": m.check,
		})
	})
}

func (m *debtModel) today() books.Day { return modelRules.Zone.Day(m.now) }

// locked is the debt as the store would read it, with one of its withdrawals or with none.
func (m *debtModel) locked(reference string) debt.Debt {
	d := m.debt
	concerns := debt.Concerns{}
	for _, review := range m.Reviews {
		if _, isDifference := m.findings[review.Case]; isDifference {
			concerns.Differences++
		}
	}
	d.Withdrawal = debt.Withdrawal{}
	for _, w := range m.withdrawals {
		concerns.AwaitsRecord = concerns.AwaitsRecord || w.Doubtful
		if w.Reference == reference {
			d.Withdrawal = w
		}
	}
	d.Withdrawal.Beside = m.Sum(books.BankAccount, func(e books.Entry) bool {
		return e.Reference == reference && (e.Kind == books.ExtraCollectionEntry || e.Kind == books.ExtraReturnEntry)
	})
	d.Advance = d.Advance.With(concerns)
	return d
}

func (m *debtModel) anyWithdrawal(t *rapid.T) debt.Debt {
	return m.locked(m.withdrawals[len(m.withdrawals)-1-rapid.IntRange(0, len(m.withdrawals)-1).Draw(t, "withdrawal")].Reference)
}

// saver returns what stores a change. A refusal stores nothing.
func (m *debtModel) saver(t *rapid.T) func(debt.Change, error) {
	return func(change debt.Change, err error) {
		if err != nil {
			require.True(t, books.IsRefusal(err), err)
			return
		}
		m.Write(t, change.Effects, m.now)
		m.debt.Seller, m.debt.Advance = change.Seller, change.Advance
		m.mostForgiven = max(m.mostForgiven, change.Advance.ReducedAmount+change.Advance.WrittenOffAmount)
		for i, w := range m.withdrawals {
			if w.Reference == change.Withdrawal.Reference {
				m.withdrawals[i] = change.Withdrawal
			}
		}
		if changed := change.Transferred; changed != nil {
			m.debt.Transfers = slices.DeleteFunc(slices.Clone(m.debt.Transfers), func(t debt.Transfer) bool { return t.Key == changed.Key })
			m.debt.Transfers = append(m.debt.Transfers, *changed)
		}
		if change.Next != nil {
			m.add(*change.Next)
		}
		for _, entry := range change.Entries {
			if (entry.Kind == books.ReturnEntry || entry.Kind == books.ExtraReturnEntry) && change.Advance.Outstanding > 0 && !change.Advance.Refused {
				m.returnedOn = m.today()
			}
		}
	}
}

func (m *debtModel) add(planned debt.Withdrawal) {
	planned.Reference = fmt.Sprint("Z", len(m.withdrawals))
	m.withdrawals, m.debt.Advance.InFlight = append(m.withdrawals, planned), true
}

func (m *debtModel) plan(t *rapid.T) {
	plan := modelRules.PlanDay(m.today(), []debt.Candidate{{Advance: m.locked("").Advance}})
	for _, planned := range modelRules.Withdrawals(plan, false, m.now) {
		require.Empty(t, m.Reviews, "an advance is planned while a review names it")
		m.add(planned)
	}
}

// collect plans, sends what is planned, and takes the bank's answer.
func (m *debtModel) collect(t *rapid.T) {
	m.plan(t)
	d := m.locked(m.withdrawals[len(m.withdrawals)-1].Reference)
	if d.Withdrawal.State != debt.Planned {
		return
	}
	change, err := debt.Send{BankRef: "id"}.Apply(d, modelRules, m.now)
	m.saver(t)(change, err)
	sent := change.Withdrawal
	if sent.State != debt.Sending {
		return
	}
	require.Empty(t, m.Reviews, "the seller is debited while a review names the advance")
	require.LessOrEqual(t, sent.Amount, d.Advance.Outstanding)
	require.NotEqual(t, m.today(), m.returnedOn, "the seller is debited on the day of a return")
	if rapid.IntRange(0, 3).Draw(t, "the bank takes it unless 3") < 3 {
		m.atBank[bankLine{sent.Reference, books.Inward}] = sent.Amount
	}
	m.answerAbout(t, m.locked(sent.Reference))
}

func (m *debtModel) answer(t *rapid.T) { m.answerAbout(t, m.anyWithdrawal(t)) }

// answerAbout gives an answer that has nothing to do with what the bank did, and applies twice what it confirms.
func (m *debtModel) answerAbout(t *rapid.T, d debt.Debt) {
	if d.Withdrawal.SentAt == nil {
		return
	}
	verdict := rapid.SampledFrom([]adapters.BankVerdict{paid, paid, noFunds, notFound, {Outcome: adapters.Pending}, {}}).Draw(t, "verdict")
	verdict.At = bookstest.ProviderTimes.Draw(t, "at")
	m.saver(t)(debt.BankAnswer{Trigger: books.ByAsking, AskedAt: m.now, Verdict: verdict}.Apply(d, modelRules, m.now))
	for range rapid.SampledFrom([]int{1, 2, 0}).Draw(t, "applies") {
		m.saver(t)(debt.ApplyConfirmed(m.locked(d.Withdrawal.Reference), modelRules, m.now))
	}
}

func (m *debtModel) handOver(t *rapid.T) {
	m.saver(t)(debt.Escalate(m.anyWithdrawal(t), books.Inquiry{}, books.Escalation{Cause: "no answer"}, m.now))
}

func (m *debtModel) adjust(t *rapid.T) {
	m.keys++
	made := debt.MadeAdjustment{AdvanceID: "a", Key: fmt.Sprint(m.keys), MadeAt: m.now, Adjustment: rapid.SampledFrom([]debt.Adjustment{
		{Kind: debt.Reduction, Amount: 25_000}, {Kind: debt.WriteOff}, {Kind: debt.Repayment, Amount: 25_000},
		{Kind: debt.RepaymentReversal, Reverses: fmt.Sprint(m.keys - 1)},
	}).Draw(t, "adjustment")}
	before := m.mostForgiven
	m.saver(t)(made.Apply(m.locked(""), modelRules, twoOperators, m.now))
	require.LessOrEqual(t, m.mostForgiven, max(before, debtThreshold), "one caller forgave more than the threshold")
}

// offset withholds from a payout, and sometimes takes that back.
func (m *debtModel) offset(t *rapid.T) {
	portfolio := func() debt.Portfolio { return debt.Portfolio{Seller: m.debt.Seller, Debts: []debt.Debt{m.locked("")}} }
	offset, changes, err := debt.Withholding{OffsetFacts: debt.OffsetFacts{Available: 30_000}}.Apply(portfolio(), modelRules, m.now)
	require.NoError(t, err)
	if offset.Withheld == 0 {
		return
	}
	require.Empty(t, m.Reviews, "money is withheld while a review names the advance")
	require.LessOrEqual(t, offset.Withheld, m.debt.Advance.Outstanding)
	for _, w := range m.withdrawals {
		require.False(t, w.Doubtful || w.State == debt.Sending || w.State == debt.Confirmed, "money is withheld that %s may have taken", w.Reference)
	}
	m.saver(t)(changes[0], nil)
	if rapid.Bool().Draw(t, "reversed") {
		_, changes, err = offset.Reverse(portfolio(), modelRules, m.now)
		require.NoError(t, err)
		m.saver(t)(changes[0], nil)
	}
}

func (m *debtModel) reportReturn(t *rapid.T) {
	before := m.Sum(books.BankAccount, nil)
	locked, open := m.anyWithdrawal(t), books.ReviewKind("")
	if review := m.Review(locked.Withdrawal.Case()); review != nil {
		open = review.Kind
	}
	m.saver(t)(debt.Return{Reason: "the bank called"}.Apply(locked, open, modelRules, twoOperators, m.now))
	require.LessOrEqual(t, before-m.Sum(books.BankAccount, nil), int64(debtThreshold), "one operator returned more than the threshold")
}

func (m *debtModel) bankReturns(t *rapid.T) {
	reference := m.anyWithdrawal(t).Withdrawal.Reference
	m.atBank[bankLine{reference, books.Backward}] = -m.atBank[bankLine{reference, books.Inward}] / rapid.Int64Range(1, 3).Draw(t, "part")
	m.statement(t)
}

// statement holds the bank's lines against the journal, as a day's reconciliation does.
func (m *debtModel) statement(*rapid.T) {
	for i, w := range m.withdrawals {
		m.withdrawals[i].Doubtful = w.Doubtful && m.atBank[bankLine{w.Reference, books.Inward}] != 0
		for _, movement := range []books.Movement{books.Inward, books.Backward} {
			finding, differs := m.compare(bankLine{w.Reference, movement})
			m.findings[finding.Case("b")] = finding
			if differs {
				m.Open(finding.Review("b", nil))
			} else {
				m.Close(finding.Case("b"))
			}
		}
	}
}

func (m *debtModel) compare(line bankLine) (finding recon.Finding, differs bool) {
	outside := m.atBank[line]
	booked := m.Sum(books.BankAccount, func(e books.Entry) bool { return e.Reference == line.reference && e.Movement == line.movement })
	finding = recon.Finding{
		Kind: books.AmountMismatch, Reference: line.reference, Movement: line.movement, Signature: fmt.Sprint(line, outside, booked),
		OutsideAmount: outside, FirstAmount: outside, OutsideCurrency: "KRW", OutsideAt: &now, LedgerAmount: booked, LedgerCurrency: "KRW",
	}
	if booked == 0 {
		finding.Kind, finding.LedgerCurrency = books.MissingInLedger, ""
	}
	if line.movement == books.Backward && outside < booked {
		finding.Kind = books.UnrecordedReversal
	}
	if outside == 0 {
		finding.Kind, finding.OutsideCurrency = books.MissingOutside, ""
	}
	return finding, outside != booked && !m.accepted[finding.Signature]
}

func (m *debtModel) decide(t *rapid.T) {
	review, decision, final := m.Decide(t, twoOperators, m.now)
	if !final {
		return
	}
	if finding, isDifference := m.findings[review.Case]; isDifference {
		m.correct(t, finding, decision)
		return
	}
	change, err := debt.Decide(m.locked(review.Reference), review, decision, modelRules)
	if err == nil {
		m.Close(review.Case)
	}
	if decision.Action == books.CollectAgain {
		m.returnedOn = ""
	}
	m.saver(t)(change, err)
}

func (m *debtModel) correct(t *rapid.T, finding recon.Finding, decision books.Decision) {
	defer m.statement(t)
	d := m.locked(finding.Reference)
	correction := recon.Correction{Finding: finding, Source: "b", Account: books.BankAccount, Decision: decision}
	correction.Booked = m.Sum(books.BankAccount, func(e books.Entry) bool { return e.Reference == finding.Reference })
	_, correction.OriginalIsOpen = m.compare(bankLine{finding.Reference, books.Inward})
	fresh, _ := m.compare(bankLine{finding.Reference, finding.Movement})
	switch {
	case fresh.Signature != finding.Signature || correction.Check() != nil:
	case decision.Action == books.Accept:
		m.accepted[finding.Signature] = true
	case d.Withdrawal.HasRoomFor(correction):
		m.Close(finding.Case("b"))
		m.saver(t)(debt.Correct(d, correction, modelRules))
	default:
		m.Close(finding.Case("b"))
		m.Write(t, correction.Unattached(), m.now)
	}
}

func (m *debtModel) check(t *rapid.T) {
	seller, advance := m.debt.Seller, m.locked("").Advance
	require.Equal(t, m.Sum(books.AdvancesAccount, nil), seller.Balance)
	require.Equal(t, -m.Sum(books.OwedAccount, nil), seller.Owed)
	require.Equal(t, seller.Balance, advance.Outstanding)
	require.Equal(t, advanced-seller.Balance, seller.AvailableLimit)
	require.Equal(t, advanced-advance.CollectedAmount-advance.ReducedAmount-advance.WrittenOffAmount, advance.Outstanding)
	require.GreaterOrEqual(t, min(advance.Outstanding, advance.Owed), int64(0))
	require.Equal(t, len(m.Reviews) > 0, advance.InReview, "in_review says whether a review names the advance")
	if advance.Outstanding > 0 {
		require.Equal(t, m.mostForgiven, advance.ReducedAmount+advance.WrittenOffAmount, "a write-off was lost")
	}
	underWay := 0
	for _, w := range m.withdrawals {
		if w.State == debt.Planned || w.State == debt.Sending || w.State == debt.Confirmed {
			underWay++
		}
		held := m.Sum(books.BankAccount, func(e books.Entry) bool { return e.Reference == w.Reference && e.Kind != "suspense" })
		require.GreaterOrEqual(t, held, int64(0), "more of %s went back than was applied", w.Reference)
	}
	require.LessOrEqual(t, underWay, 1)
	require.Equal(t, underWay == 1, advance.InFlight)
}
