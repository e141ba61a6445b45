package books

import (
	"time"

	"github.com/tieout/tieout/adapters"
)

const mostManualLines = 50

// EntryRequest is a manual entry as a person sends it.
type EntryRequest struct {
	Day      Day               `json:"day"`
	Currency adapters.Currency `json:"currency"`
	Reason   string            `json:"reason"`
	Lines    []EntryLine       `json:"lines"`
}

// EntryLine is one account's share of a manual entry.
type EntryLine struct {
	Account Account `json:"account"`
	Holder  string  `json:"holder,omitempty"`
	Amount  int64   `json:"amount" doc:"Debits are positive, and the lines sum to zero."`
}

// EntryStatus says whether a manual entry is in the journal.
type EntryStatus string

// The statuses.
const (
	EntryWaiting  EntryStatus = "waiting"
	EntryBooked   EntryStatus = "booked"
	EntryRejected EntryStatus = "rejected"
)

// Manual is a manual entry as it is stored.
type Manual struct {
	Key string `json:"key"`
	EntryRequest
	Status   EntryStatus `json:"status"`
	MadeBy   string      `json:"made_by"`
	MadeAt   time.Time   `json:"made_at"`
	ReviewID int64       `json:"review_id,omitempty" doc:"While it waits: the review in which a second operator approves it."`
}

// Checked returns the request with its currency in capitals, or names what is wrong.
func (r EntryRequest) Checked(key string, today Day) (EntryRequest, error) {
	var check Checker
	check.ID("key", key)
	check.Day("day", string(r.Day))
	check.That(r.Day != "" && r.Day <= today, "day", "must be today, %s, or earlier", today)
	r.Currency = check.Currency("currency", string(r.Currency))
	check.Text("reason", r.Reason)
	check.That(len(r.Lines) >= 2 && len(r.Lines) <= mostManualLines, "lines", "must be from 2 to %d", mostManualLines)
	var sum int64
	seen := map[Account]bool{}
	for _, line := range r.Lines[:min(len(r.Lines), mostManualLines)] {
		check.FreeAccount("lines.account", line.Account)
		check.OptionalID("lines.holder", line.Holder)
		check.Amount("lines.amount", max(line.Amount, -line.Amount), 1)
		check.That(line.Account != SuspenseAccount || line.Holder == "", "lines.holder", "suspense has none")
		check.That(!seen[line.Account], "lines.account", "%.60q has two lines; move between holders by two entries, through another account", line.Account)
		sum, seen[line.Account] = sum+line.Amount, true
	}
	check.That(sum == 0, "lines", "must sum to zero, and they sum to %d", sum)
	return r, check.Err()
}

// Money is the sum of the debits.
func (r EntryRequest) Money() adapters.Money {
	money := adapters.Money{Currency: r.Currency}
	for _, line := range r.Lines {
		money.Amount += max(line.Amount, 0)
	}
	return money
}

// Case names the entry in the review that asks for a second operator.
func (m Manual) Case() Case { return Case{Topic: EntryTopic, Source: BooksSource, Reference: m.Key} }

// Review asks for a second operator.
func (m Manual) Review() Review {
	return Review{
		Kind: RequestedEntry, Case: m.Case(), Amount: m.Money().Amount, Currency: m.Currency, Actions: RequestedEntry.Actions(),
		Evidence: Evidence{Entry: &m.EntryRequest}, Quiet: true,
	}
}

// Decided returns the entry after it was approved or rejected, with what that books. A month that is closed takes none,
// since no money has moved.
func (m Manual) Decided(action Action, firstOpen Day, zone Zone, now time.Time) (_ Manual, effects Effects, err error) {
	if m.Status = EntryRejected; action != Approve {
		return m, effects, nil
	}
	if m.Day < firstOpen {
		return m, effects, Conflict("day", "%s is closed; the first open day is %s", m.Day.Month(), firstOpen)
	}
	entry := Entry{Key: "manual:" + m.Key, Kind: ManualEntry, Movement: Inward, Reference: m.Key, Currency: m.Currency, OccurredAt: m.Day.At(0, zone)}
	for _, line := range m.Lines {
		entry.Lines = append(entry.Lines, Line(line))
	}
	m.Status = EntryBooked
	effects.Post(entry, now)
	return m, effects, nil
}
