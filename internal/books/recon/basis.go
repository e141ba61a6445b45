package recon

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Basis is the rules for comparing one source. It is applied to both sides, and stored with each run.
type Basis struct {
	// From is api or file.
	From     string          `yaml:"from" json:"from"`
	Timezone books.Zone      `yaml:"timezone" json:"timezone"`
	Cutoff   books.TimeOfDay `yaml:"cutoff" json:"cutoff"`
	// Statuses lists the provider's statuses that count. Without it, every line that moved money counts.
	Statuses []string `yaml:"statuses" json:"statuses"`
	// CancelDay is own or original: the day on which a cancel or a return counts.
	CancelDay string `yaml:"cancel_day" json:"cancel_day"`
	// LateDays is how many business days a ledger row is awaited.
	LateDays       int `yaml:"late_days" json:"late_days"`
	books.Calendar `yaml:",inline"`
	Since          books.Day `yaml:"since" json:"since"`
	// Scope is all or reported: whether every payment at the gateway is expected in the ledger.
	Scope string `yaml:"scope" json:"scope"`
	// DailySum says that the bank credits each day's withdrawals as one sum.
	DailySum bool         `yaml:"daily_sum" json:"daily_sum"`
	Ignore   []IgnoreRule `yaml:"ignore" json:"ignore"`
}

// The values of a basis's keys.
const (
	FromAPI       = "api"
	FromFile      = "file"
	OwnDay        = "own"
	OriginalDay   = "original"
	ScopeAll      = "all"
	ScopeReported = "reported"
)

// IgnoreRule sets aside outside lines that belong to no case, such as fees. A line must meet all that the rule states.
type IgnoreRule struct {
	Name string `yaml:"name" json:"name"`
	// Text is looked for in the line's reference and description, in any letter case.
	Text   string `yaml:"text" json:"text"`
	Status string `yaml:"status" json:"status"`
	// Direction is credit or debit.
	Direction string `yaml:"direction" json:"direction"`
}

// Validate names what is wrong.
func (b Basis) Validate() error {
	var check books.Checker
	books.OneOf(&check, "from", b.From, FromAPI, FromFile)
	books.OneOf(&check, "cancel_day", b.CancelDay, OwnDay, OriginalDay)
	books.OneOf(&check, "scope", b.Scope, ScopeAll, ScopeReported)
	check.That(b.LateDays >= 0 && b.LateDays <= 30, "late_days", "must be from 0 to 30")
	for _, rule := range b.Ignore {
		check.ID("ignore.name", rule.Name)
		books.OneOf(&check, "ignore.direction", rule.Direction, "", "credit", "debit")
		check.That(rule.Text+rule.Status+rule.Direction != "", "ignore", "the rule %q needs a text, a status or a direction", rule.Name)
	}
	return check.Err()
}

// Period is a day's time: from the cut-off on its date to the cut-off on the next.
func (b Basis) Period(day books.Day) adapters.Period {
	return adapters.Period{From: day.At(b.Cutoff, b.Timezone), Until: day.Add(1).At(b.Cutoff, b.Timezone)}
}

// Day is the day in which a moment falls.
func (b Basis) Day(moment time.Time) books.Day {
	day := b.Timezone.Day(moment)
	if moment.Before(b.Period(day).From) {
		return day.Add(-1)
	}
	return day
}

// Start is the moment before which nothing is compared.
func (b Basis) Start() time.Time {
	if b.Since == "" {
		return time.Unix(0, 0)
	}
	return b.Period(b.Since).From
}

// CanRun reports whether a day has ended, and is one that is compared.
func (b Basis) CanRun(day books.Day, now time.Time) bool { return day >= b.Since && day < b.Day(now) }

// LastAwaited is the last day on which the outside may still post a row of this day.
func (b Basis) LastAwaited(day books.Day) books.Day { return b.After(day, b.LateDays) }

// Neighbourhood is how far from a day, in calendar days, its rows can lie on the other side.
func (b Basis) Neighbourhood(day books.Day) int {
	days := 1
	for b.LastAwaited(day.Add(-days-1)) >= day {
		days++
	}
	return days
}

// ChangesSince lists the keys in which the basis differs from an earlier one.
func (b Basis) ChangesSince(earlier Basis) ([]BasisChange, error) {
	now, err := b.byKey()
	if err != nil {
		return nil, err
	}
	before, err := earlier.byKey()
	if err != nil {
		return nil, err
	}
	var changes []BasisChange
	for key, value := range now {
		if was := string(before[key]); was != string(value) {
			changes = append(changes, BasisChange{Key: key, Was: was, Is: string(value)})
		}
	}
	slices.SortFunc(changes, func(a, b BasisChange) int { return strings.Compare(a.Key, b.Key) })
	return changes, nil
}

func (b Basis) byKey() (map[string]json.RawMessage, error) {
	encoded, err := json.Marshal(b)
	if err != nil {
		return nil, err
	}
	var values map[string]json.RawMessage
	if err := json.Unmarshal(encoded, &values); err != nil {
		return nil, err
	}
	return values, nil
}

// BasisChange is one key of a basis that has changed since the run before.
type BasisChange struct {
	Key string `json:"key"`
	Was string `json:"was"`
	Is  string `json:"is"`
}

func (c BasisChange) String() string { return fmt.Sprintf("%s %s → %s", c.Key, c.Was, c.Is) }

// Coverage is the times for which a source's record is complete, in order and not touching.
type Coverage []adapters.Period

// Cover joins periods, which must be in the order of their starts.
func Cover(periods []adapters.Period) Coverage {
	covered := Coverage{}
	for _, period := range periods {
		if last := len(covered) - 1; last >= 0 && !period.From.After(covered[last].Until) {
			covered[last].Until = books.Latest(covered[last].Until, period.Until)
		} else {
			covered = append(covered, period)
		}
	}
	return covered
}

// Covers reports whether the record is complete for all of a period.
func (c Coverage) Covers(period adapters.Period) bool {
	return slices.ContainsFunc(c, func(p adapters.Period) bool { return !p.From.After(period.From) && !p.Until.Before(period.Until) })
}

// PastGracePeriod returns the times whose ledger rows have been awaited long enough: the record is complete from them until the
// end of the last day on which they could be posted.
func (c Coverage) PastGracePeriod(basis Basis) Coverage {
	ripe := Coverage{}
	for _, period := range c {
		day := basis.Day(period.Until)
		for basis.Period(basis.LastAwaited(day)).Until.After(period.Until) {
			day = day.Add(-1)
		}
		if until := basis.Period(day).Until; until.After(period.From) {
			ripe = append(ripe, adapters.Period{From: period.From, Until: until})
		}
	}
	return ripe
}
