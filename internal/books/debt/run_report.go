package debt

import (
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// AnswerPatience is how long a run's message waits for the outcome of a withdrawal that was sent.
const AnswerPatience = 10 * time.Minute

// Outcome is a run's withdrawals that stand alike.
type Outcome struct {
	State   WithdrawalState
	Refusal adapters.Refusal
	Code    string
	// Unsent counts the tries before them that could not reach the bank.
	Unsent int
	// Awaited says that they are not in review, and were planned, or sent within [AnswerPatience].
	Awaited bool
	Tally
}

// Tally is a number of withdrawals, and their sum.
type Tally struct {
	Count  int   `json:"count"`
	Amount int64 `json:"amount"`
}

func (t Tally) plus(other Tally) Tally {
	return Tally{Count: t.Count + other.Count, Amount: t.Amount + other.Amount}
}

// RunReport is how a day's withdrawals ended.
type RunReport struct {
	Day       books.Day                  `json:"day"`
	Currency  adapters.Currency          `json:"currency"`
	Collected Tally                      `json:"collected"`
	Refused   map[adapters.Refusal]Tally `json:"refused"`
	Unclear   Tally                      `json:"unclear"`
	// Unbooked were confirmed by the bank, and could not be applied.
	Unbooked Tally `json:"unbooked"`
	// Failed ended without the bank's word. Unsent were dropped, or could not reach the bank.
	Failed   Tally `json:"failed"`
	Returned Tally `json:"returned"`
	Unsent   Tally `json:"unsent"`
}

// RunNews announces the end of a day's run.
type RunNews struct {
	books.Alert
	Run RunReport `json:"run"`
}

// Report sums a run up, unless it is still under way.
func (r Rules) Report(run Run, outcomes []Outcome) (news RunNews, ended bool) {
	report := RunReport{Day: run.Day, Currency: r.Currency, Refused: map[adapters.Refusal]Tally{}}
	tallies := map[WithdrawalState]*Tally{
		Applied: &report.Collected, Sending: &report.Unclear, Confirmed: &report.Unbooked,
		NotPaid: &report.Failed, Returned: &report.Returned, Dropped: &report.Unsent,
	}
	for _, outcome := range outcomes {
		tally := tallies[outcome.State]
		switch {
		case tally == nil, outcome.Awaited && (outcome.State == Sending || outcome.State == Confirmed):
			return RunNews{}, false
		case outcome.State == NotPaid && outcome.Code == NeverLeft:
			// Each try but the last was replaced by another.
			if outcome.Unsent >= mostUnsent {
				report.Unsent = report.Unsent.plus(outcome.Tally)
			}
		case outcome.State == NotPaid && outcome.Refusal != "":
			report.Refused[outcome.Refusal] = report.Refused[outcome.Refusal].plus(outcome.Tally)
		default:
			*tally = tally.plus(outcome.Tally)
		}
	}
	return RunNews{Alert: books.Alert{Kind: books.CollectedAlert, Source: r.Bank}, Run: report}, true
}
