package settlement

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Settlement is booked by sums: one entry for each payout, and one for each of the bank's credits. What should be booked
// is worked out afresh at each check, and the difference from what is booked is posted. So nothing is booked twice, and an
// order that is reported late takes its line out of suspense by itself.

// Postings is what a payout adds to each account.
type Postings map[books.Account]int64

// Postings moves the payout's gross out of the gateway's account.
func (p TiedPayout) Postings() Postings {
	postings := Postings{
		books.GatewayAccount:    p.Unmatched + p.Opening - p.Gross,
		books.SuspenseAccount:   -p.Unmatched - p.Odd - p.InSuspense,
		books.OpeningAccount:    -p.Opening - p.AgainFromBefore,
		books.FeesAccount:       p.Fee,
		books.FeeVATAccount:     p.VAT,
		books.HeldAccount:       p.Held,
		books.PayoutsDueAccount: p.Net - p.Again + p.InSuspense,
	}
	maps.DeleteFunc(postings, func(_ books.Account, amount int64) bool { return amount == 0 })
	return postings
}

// Booking is what is booked for one payout.
type Booking struct {
	Payout   string
	Currency adapters.Currency
	Postings Postings
	// Uncleared is the gross of its lines that cleared no item of the ledger. verify needs it.
	Uncleared int64
	// LastSoldOn is the day of its last line.
	LastSoldOn books.Day
	// Entries counts the entries so far.
	Entries int
}

// Rebook returns the entries that bring the books in line with the payouts, and the bookings that have changed.
func (c Check) Rebook(booked []Booking, now time.Time) (effects books.Effects, changed []Booking) {
	before := map[string]Booking{}
	for _, booking := range booked {
		before[booking.Payout] = booking
	}
	rebook := func(was, is Booking) {
		if maps.Equal(was.Postings, is.Postings) && was.Uncleared == is.Uncleared {
			return
		}
		is.Entries = was.Entries + 1
		// Lines that are taken back leave on the day on which they were booked, so that no month keeps one side only.
		at := max(was.LastSoldOn, is.LastSoldOn).At(0, c.Zone)
		changed = append(changed, is)
		if lines := c.linesBetween(was.Postings, is.Postings); len(lines) > 0 {
			effects.Post(books.Entry{
				Key: fmt.Sprintf("%s:%s:%s:%d", books.SettlementEntry, c.Gateway, is.Payout, is.Entries), Kind: books.SettlementEntry,
				Movement: books.Inward, Reference: "payout:" + is.Payout, Currency: is.Currency, OccurredAt: books.Earliest(at, now), Lines: lines,
			}, now)
		}
	}
	for _, p := range c.tie.payouts {
		is := Booking{
			Payout: p.String(), Currency: c.Lines.Currency, Postings: p.Postings(), Uncleared: p.Unmatched + p.Opening, LastSoldOn: p.LastSoldOn,
		}
		rebook(before[is.Payout], is)
		delete(before, is.Payout)
	}
	for _, name := range slices.Sorted(maps.Keys(before)) {
		rebook(before[name], Booking{Payout: name, Currency: before[name].Currency, Postings: Postings{}})
	}
	return effects, changed
}

func (c Check) linesBetween(was, is Postings) (lines []books.Line) {
	accounts := slices.Concat(slices.Collect(maps.Keys(was)), slices.Collect(maps.Keys(is)))
	for _, account := range slices.Compact(slices.Sorted(slices.Values(accounts))) {
		line := books.Line{Account: account, Holder: c.Gateway, Amount: is[account] - was[account]}
		if account == books.SuspenseAccount || account == books.OpeningAccount {
			line.Holder = ""
		}
		if line.Amount != 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

// BookedCredit is a line of a bank's statement, with its twins, as far as it is booked as payouts.
type BookedCredit struct {
	Bank, Reference string
	Amount          int64
	Currency        adapters.Currency
	At              time.Time
	// Count is how many of the twins are booked, and FromSuspense how many of those were in suspense before.
	Count, FromSuspense int
	Entries             int
}

// RebookCredits is [Check.Rebook] for the bank's credits. inSuspense is what a decision has put there of each.
func (c Check) RebookCredits(booked []BookedCredit, inSuspense map[string]int64, now time.Time) (effects books.Effects, changed []BookedCredit) {
	type key struct{ bank, reference string }
	credits, wanted := map[key]*BookedCredit{}, map[key][]Credit{}
	for _, credit := range booked {
		credits[key{credit.Bank, credit.Reference}] = &credit
	}
	for _, credit := range c.Credits {
		if k := (key{cmp.Or(credit.FormerBank, c.Bank), credit.Reference}); credit.Explained {
			if credits[k] == nil {
				credits[k] = &BookedCredit{Bank: k.bank, Reference: credit.Reference, Amount: credit.Amount, Currency: c.Lines.Currency, At: credit.At}
			}
			wanted[k] = append(wanted[k], credit)
		}
	}
	for _, credit := range sorted(credits, func(a, b BookedCredit) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.Reference, b.Reference)) }) {
		twins, was := wanted[key{credit.Bank, credit.Reference}], credit
		stepTo := func(count int) {
			for credit.Count != count {
				effects.Post(credit.step(c.Gateway, credit.Count < count, inSuspense[credit.Reference]), now)
			}
		}
		// A bank can correct a line that has an id, and the line keeps its reference.
		if len(twins) > 0 && (credit.Amount != twins[0].Amount || !credit.At.Equal(twins[0].At)) {
			stepTo(0)
			credit.Amount, credit.At = twins[0].Amount, twins[0].At
		}
		stepTo(len(twins))
		if credit != was {
			changed = append(changed, credit)
		}
	}
	return effects, changed
}

// step books one more of the twins, or takes one back. One that is in suspense is on the bank's account already.
func (b *BookedCredit) step(gateway string, forward bool, inSuspense int64) books.Entry {
	sign, fromSuspense := -1, b.FromSuspense == b.Count
	if forward {
		sign, fromSuspense = 1, inSuspense >= b.Amount*int64(b.FromSuspense+1)
	}
	b.Count, b.Entries = b.Count+sign, b.Entries+1
	amount := int64(sign) * b.Amount
	other := books.Line{Account: books.BankAccount, Holder: b.Bank, Amount: amount}
	if fromSuspense {
		b.FromSuspense += sign
		other = books.Line{Account: books.SuspenseAccount, Amount: amount}
	}
	return books.Entry{
		Key: fmt.Sprintf("%s:%s:%s:%s:%d", books.PayoutEntry, gateway, b.Bank, b.Reference, b.Entries), Kind: books.PayoutEntry,
		Movement: books.Inward, Reference: b.Reference, Currency: b.Currency, OccurredAt: b.At,
		Lines: []books.Line{other, {Account: books.PayoutsDueAccount, Holder: gateway, Amount: -amount}},
	}
}
