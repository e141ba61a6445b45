package settlement

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/books"
)

// PayoutKey names a payout: by its day, and by its id where it has one.
type PayoutKey struct {
	On books.Day `json:"on"`
	ID string    `json:"id,omitempty"`
}

func (k PayoutKey) String() string { return strings.TrimSpace(string(k.On) + " " + k.ID) }

func (k PayoutKey) compare(other PayoutKey) int {
	return cmp.Or(cmp.Compare(k.On, other.On), cmp.Compare(k.ID, other.ID))
}

// Payout sums up the lines that are paid together. Net = Gross - Fee - VAT - Held + Again + AgainFromBefore + Odd.
type Payout struct {
	PayoutKey
	Count      int       `json:"count"`
	LastSoldOn books.Day `json:"last_sold_on"`
	// Of Gross, Unmatched clears no item of the ledger, and Opening is from outside the books.
	Gross     int64 `json:"gross"`
	Unmatched int64 `json:"unmatched,omitempty"`
	Opening   int64 `json:"opening,omitempty"`
	Fee       int64 `json:"fee"`
	VAT       int64 `json:"vat"`
	Held      int64 `json:"held,omitempty"`
	Odd       int64 `json:"odd,omitempty"`
	Net       int64 `json:"net"`
	// Again is what it brings of payouts that failed, and AgainFromBefore of those that are older than the lines.
	// Returned is what a later payout brings of this one.
	AgainFromBefore int64 `json:"again_from_before,omitempty"`
	Again           int64 `json:"again,omitempty"`
	Returned        int64 `json:"returned,omitempty"`
}

// TiedPayout is a payout beside the bank's statement.
type TiedPayout struct {
	Payout
	// Expected is the credit that it should bring, after a negative balance that was carried forward.
	Expected   int64     `json:"expected"`
	Received   int64     `json:"received"`
	ReceivedOn books.Day `json:"received_on,omitempty"`
	// Due says that the statement covers its day.
	Due bool `json:"due"`
	// InSuspense is its difference, where a person has booked that.
	InSuspense int64 `json:"in_suspense,omitempty"`
}

// Gap is by how much the bank got more.
func (p TiedPayout) Gap() int64 { return p.Received - p.Expected }

// State says in a word how the payout stands.
func (p TiedPayout) State() string {
	switch found, differs := p.difference(); {
	case differs:
		return string(found.Kind)
	case p.Gap() != 0:
		return "not_yet_due"
	case p.Returned != 0:
		return "returned"
	case p.Net < 0:
		return "carried_forward"
	default:
		return "received"
	}
}

// Credit is a line of the bank's statement from the gateway. Twins share a reference.
type Credit struct {
	Reference string
	Amount    int64
	At        time.Time
	On        books.Day
	// FormerBank is set for one that was booked as a payout before the bank or the depositor was changed. It stays booked
	// if it is exactly what is owed, or if a person has decided on its payout's difference.
	FormerBank string
	// Explained says that payouts account for it.
	Explained bool
}

// IsFrom reports whether the texts of a bank's line name the depositor. Banks drop spaces and change letter case.
func IsFrom(depositor string, texts ...string) bool {
	plain := func(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }
	return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(plain(text), plain(depositor)) })
}

const (
	// A credit may come this many days before its payout's day.
	mostDaysEarly = 4
	// Among this many payouts or credits, every choice is tried. Of more, only the latest are.
	mostCombined = 12
)

// tie holds payouts against credits, day by day. A credit of exactly the right sum explains itself on any later day. Any
// other belongs only to a payout of its own day.
type tie struct {
	payouts []TiedPayout
	credits []Credit
	// carried is a negative balance that no payout has made up for yet.
	carried int64

	accepted Acceptances
	open     []*TiedPayout
	pool     []*Credit
}

func tiePayouts(payouts []Payout, credits []Credit, covers func(books.Day) bool, accepted Acceptances) tie {
	t := tie{credits: slices.Clone(credits), accepted: accepted}
	slices.SortStableFunc(t.credits, func(a, b Credit) int {
		return cmp.Or(cmp.Compare(a.On, b.On), cmp.Compare(a.FormerBank, b.FormerBank), a.At.Compare(b.At))
	})
	var days []books.Day
	payoutsOn, creditsOn := map[books.Day][]*TiedPayout{}, map[books.Day][]*Credit{}
	t.payouts = make([]TiedPayout, len(payouts))
	for i, payout := range payouts {
		balance := t.carried + payout.Net - payout.Returned
		t.payouts[i], t.carried = TiedPayout{Payout: payout, Expected: max(balance, 0), Due: covers(payout.On)}, min(balance, 0)
		payoutsOn[payout.On], days = append(payoutsOn[payout.On], &t.payouts[i]), append(days, payout.On)
	}
	for i, credit := range t.credits {
		creditsOn[credit.On], days = append(creditsOn[credit.On], &t.credits[i]), append(days, credit.On)
	}
	// Each day's own exact sums go first, so that an equal payout of another day cannot take their credits.
	days = slices.Compact(slices.Sorted(slices.Values(days)))
	for _, day := range days {
		t.open, t.pool = slices.Clone(payoutsOn[day]), slices.Clone(creditsOn[day])
		t.matchExactly(day)
	}
	t.open, t.pool = nil, nil
	for _, day := range days {
		t.open, t.pool = append(t.open, payoutsOn[day]...), append(t.pool, creditsOn[day]...)
		t.matchExactly(day)
		t.applyTheRest(payoutsOn[day], creditsOn[day], payoutsOn)
	}
	return t
}

func (t *tie) matchExactly(day books.Day) {
	for matched := true; matched; {
		t.open = slices.DeleteFunc(t.open, func(p *TiedPayout) bool { return p.Gap() == 0 })
		t.pool = slices.DeleteFunc(t.pool, func(c *Credit) bool { return c.Explained })
		matched = t.matchOnce(day)
	}
}

// matchOnce settles one credit with some payouts, one payout with some credits, or some payouts with all of the day's credits.
func (t *tie) matchOnce(day books.Day) bool {
	today := slices.DeleteFunc(slices.Clone(t.pool), func(c *Credit) bool { return c.On != day })
	owing := func(p *TiedPayout) int64 { return -p.Gap() }
	amount := func(c *Credit) int64 { return c.Amount }
	for _, credit := range today {
		if payouts := addingUpTo(credit.Amount, t.open, owing); payouts != nil {
			return settle(payouts, []*Credit{credit})
		}
	}
	for _, payout := range t.open {
		if len(today) == 0 && payout.On != day {
			continue
		}
		earliest := payout.On.Add(-mostDaysEarly)
		inTime := slices.DeleteFunc(slices.Clone(t.pool), func(c *Credit) bool { return c.On < earliest })
		if credits := addingUpTo(owing(payout), inTime, amount); credits != nil {
			return settle([]*TiedPayout{payout}, credits)
		}
	}
	if len(today) > 1 {
		return settle(addingUpTo(sum(today, amount), t.open, owing), today)
	}
	return false
}

func settle(payouts []*TiedPayout, credits []*Credit) bool {
	if payouts == nil {
		return false
	}
	for _, credit := range credits {
		credit.Explained = true
		for _, payout := range payouts {
			payout.Received, payout.ReceivedOn = payout.Expected, max(payout.ReceivedOn, credit.On)
		}
	}
	return true
}

// applyTheRest gives the day's other credits to its payouts that are still short, unless one is a coming payout's sum.
func (t *tie) applyTheRest(payouts []*TiedPayout, credits []*Credit, payoutsOn map[books.Day][]*TiedPayout) {
	for _, credit := range credits {
		short := slices.DeleteFunc(slices.Clone(payouts), func(p *TiedPayout) bool {
			_, decided := t.accepted[Cause{Kind: books.PayoutMismatch, Key: p.String()}]
			return p.Gap() >= 0 || credit.FormerBank != "" && !decided
		})
		if credit.Explained || len(short) == 0 || isEarly(credit, payoutsOn) {
			continue
		}
		nearest := slices.MinFunc(short, func(a, b *TiedPayout) int {
			return cmp.Compare(magnitude(a.Gap()+credit.Amount), magnitude(b.Gap()+credit.Amount))
		})
		nearest.Received, nearest.ReceivedOn, credit.Explained = nearest.Received+credit.Amount, credit.On, true
	}
}

func isEarly(credit *Credit, payoutsOn map[books.Day][]*TiedPayout) bool {
	for days := 1; days <= mostDaysEarly; days++ {
		if slices.ContainsFunc(payoutsOn[credit.On.Add(days)], func(p *TiedPayout) bool { return -p.Gap() == credit.Amount }) {
			return true
		}
	}
	return false
}

func sum[T any](all []T, amount func(T) int64) (total int64) {
	for _, one := range all {
		total += amount(one)
	}
	return total
}

// addingUpTo returns some of the candidates whose amounts add up to the total, or nil. It prefers a single one, the oldest.
func addingUpTo[T any](total int64, candidates []T, amount func(T) int64) []T {
	if at := slices.IndexFunc(candidates, func(c T) bool { return amount(c) == total }); at >= 0 {
		return []T{candidates[at]}
	}
	if len(candidates) > 1 && sum(candidates, amount) == total {
		return candidates
	}
	latest := candidates[max(len(candidates)-mostCombined, 0):]
	sums := make([]int64, 1<<len(latest))
	for choice := 1; choice < len(sums); choice++ {
		sums[choice] = sums[choice&(choice-1)] + amount(latest[bits.TrailingZeros(uint(choice))])
		if sums[choice] != total {
			continue
		}
		var chosen []T
		for i, candidate := range latest {
			if choice>>i&1 == 1 {
				chosen = append(chosen, candidate)
			}
		}
		return chosen
	}
	return nil
}
