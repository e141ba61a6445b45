package debt_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
)

// owing is a seller with the advances, each of 100 and due on the first of March unless it says otherwise.
func owing(advances ...debt.Advance) debt.Portfolio {
	p := debt.Portfolio{Seller: debt.Seller{ID: "s", Currency: "KRW"}}
	for i, advance := range advances {
		advance.ID, advance.Amount, advance.Outstanding, advance.Currency = string(rune('a'+i)), 100, 100, "KRW"
		advance.DueOn = max(advance.DueOn, "2026-03-01")
		p.Debts, p.Seller.Balance = append(p.Debts, debt.Debt{Advance: advance}), p.Seller.Balance+100
	}
	return p
}

func TestOffsetTakesWhatIsDueOldestFirstAndPassesOverWhatADebitMayHaveTaken(t *testing.T) {
	p := owing(
		debt.Advance{InFlight: true}, debt.Advance{Concerns: debt.Concerns{AwaitsRecord: true}}, debt.Advance{Concerns: debt.Concerns{Differences: 1}},
		debt.Advance{}, debt.Advance{}, debt.Advance{DueOn: "2026-09-01"})
	for _, c := range []struct {
		facts debt.OffsetFacts
		want  []debt.Share
	}{
		{debt.OffsetFacts{Available: 150}, []debt.Share{{AdvanceID: "d", Amount: 100}, {AdvanceID: "e", Amount: 50}}},
		{debt.OffsetFacts{Available: 900}, []debt.Share{{AdvanceID: "d", Amount: 100}, {AdvanceID: "e", Amount: 100}}},
		{debt.OffsetFacts{Available: 201, Early: true}, []debt.Share{{AdvanceID: "d", Amount: 100}, {AdvanceID: "e", Amount: 100}, {AdvanceID: "f", Amount: 1}}},
	} {
		offset, changes, err := debt.Withholding{OffsetFacts: c.facts}.Apply(p, rules, now)
		require.NoError(t, err)
		assert.Equal(t, c.want, offset.Advances)
		assert.Equal(t, []debt.Skip{{AdvanceID: "a", Why: debt.UnderWay}, {AdvanceID: "b", Why: debt.WaitsForProof}, {AdvanceID: "c", Why: debt.UnderReview}}, offset.Skipped)
		assert.Equal(t, 600-offset.Withheld, changes[len(changes)-1].Seller.Balance)
	}

	p.Seller.OnHold = true
	asked := debt.Withholding{OffsetFacts: debt.OffsetFacts{Available: 900}}
	offset, changes, err := asked.Apply(p, rules, now)
	require.NoError(t, err)
	assert.Zero(t, offset.Withheld)
	assert.Empty(t, changes)

	asked.Paused = true
	_, _, err = asked.Apply(p, rules, now)
	require.ErrorContains(t, err, "paused")
	_, _, err = asked.Apply(owing(), rules, now)
	assert.NoError(t, err, "a pause is not in the way of a seller who owes nothing")
}

func TestReplayedOffsetIsMoneyThatMovedAndWhatIsBeyondTheDebtIsOwedBack(t *testing.T) {
	p := owing(debt.Advance{InFlight: true})
	p.Debts[0].Advance.Outstanding, p.Debts[0].Advance.CollectedAmount, p.Seller.Balance = 30, 70, 30
	replay := debt.Withholding{OffsetFacts: debt.OffsetFacts{Available: 100, Advances: []debt.Share{{AdvanceID: "a", Amount: 100}}}, Paused: true}
	_, changes, err := replay.Apply(p, rules, now)
	require.NoError(t, err)
	assert.Equal(t, []int64{0, 70}, []int64{changes[0].Seller.Balance, changes[0].Seller.Owed})

	replay.Advances[0].AdvanceID = "another seller's"
	_, _, err = replay.Apply(p, rules, now)
	assert.True(t, books.IsRefusal(err))
	assert.Error(t, debt.OffsetFacts{Available: 99, Advances: []debt.Share{{AdvanceID: "a", Amount: 50}, {AdvanceID: "b", Amount: 50}}}.Check("k", now))
	assert.Error(t, debt.OffsetFacts{Available: 100, Advances: []debt.Share{{AdvanceID: "a", Amount: 50}, {AdvanceID: "a", Amount: 50}}}.Check("k", now))
}

func TestTransferIsDividedOldestFirstAndALittleTooMuchIsOwedBack(t *testing.T) {
	p := owing(debt.Advance{}, debt.Advance{DueOn: "2026-09-01"})
	p.Debts[1].Advance.Outstanding, p.Debts[1].Advance.CollectedAmount, p.Seller.Balance = 40, 60, 140
	repay := func(p debt.Portfolio, amount int64) ([]debt.Change, error) {
		facts := debt.TransferFacts{Amount: amount}
		shares, err := facts.Divide(p)
		if err != nil {
			return nil, err
		}
		return p.Repay(debt.MadeAdjustment{Key: "k", Adjustment: facts.Adjustment(), MadeAt: now}, shares, rules, nil)
	}
	changes, err := repay(p, 150)
	require.NoError(t, err)
	assert.Equal(t, []int64{100, 50}, []int64{changes[0].Adjusted.Amount, changes[1].Adjusted.Amount})
	assert.Equal(t, []int64{0, 10}, []int64{changes[1].Seller.Balance, changes[1].Seller.Owed})

	_, err = repay(p, 1500)
	assert.ErrorContains(t, err, "owes only 140")
	_, err = repay(owing(), 1)
	assert.ErrorContains(t, err, "owes only 0")
}

func TestNoticeCountsBusinessDaysBackFromTheFirstDebit(t *testing.T) {
	r := debt.Rules{Calendar: books.Calendar{SkipWeekends: true}, NoticeDays: 1}
	for today, want := range map[books.Day][]books.Day{
		"2026-03-05": {"2026-03-05", "2026-03-06"},
		"2026-03-06": {"2026-03-06", "2026-03-09"},
		"2026-03-09": {"2026-03-07", "2026-03-10"},
	} {
		from, through := r.DueSoon(today)
		assert.Equal(t, want, []books.Day{from, through}, today)
	}
}

func TestAgeingPutsEachDayInOneBand(t *testing.T) {
	var sums []debt.DueSum
	for _, overdue := range []int{-1, 0, 1, 30, 31, 60, 61, 90, 91, 4000} {
		sums = append(sums, debt.DueSum{DueOn: rules.Zone.Day(now).Add(-overdue), Currency: "KRW", Count: 1, Amount: 7})
	}
	bands := rules.Ageing(sums, now)
	require.Len(t, bands, 5)
	for _, band := range bands {
		assert.Equal(t, int64(14), band.Amount, band)
	}
}

func TestDaysMessageCountsAWithdrawalThatNeverLeftOnceAsNotSent(t *testing.T) {
	var outcomes []debt.Outcome
	for d := sent(); ; {
		change := must(debt.BankAnswer{Trigger: books.BySending, NotSent: true, Verdict: adapters.BankVerdict{Code: debt.NeverLeft}}.Apply(d, rules, now))
		w := change.Withdrawal
		outcomes = append(outcomes, debt.Outcome{State: w.State, Code: w.Code, Unsent: w.Unsent, Tally: debt.Tally{Count: 1, Amount: w.Amount}})
		if change.Next == nil {
			break
		}
		change.Withdrawal = *change.Next
		d = must(debt.Send{BankRef: "id"}.Apply(change.Debt, rules, now)).Debt
	}
	news, ended := rules.Report(debt.Run{}, outcomes)
	require.True(t, ended)
	assert.Equal(t, []debt.Tally{{Count: 1, Amount: 60}, {}}, []debt.Tally{news.Run.Unsent, news.Run.Failed})
}

func TestEventOfACorrectedAmountHasOnlyTheDifferenceAsItsMovement(t *testing.T) {
	applied := must(debt.ApplyConfirmed(bankSays(sent(), paid).Debt, rules, now)).Debt
	correction := recon.Correction{Finding: recon.Finding{
		Kind: books.AmountMismatch, Movement: books.Inward, LedgerAmount: 60, OutsideAmount: 45, FirstAmount: 45, OutsideAt: &now,
	}}
	change := must(debt.Correct(applied, correction, rules))
	require.Len(t, change.Events, 1)
	news, _ := change.Events[0].Data.(debt.AdvanceNews)
	assert.Equal(t, []int64{55, -15}, []int64{news.Outstanding, news.Movement.Amount})
}
