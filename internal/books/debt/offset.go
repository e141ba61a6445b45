package debt

import (
	"net/url"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

// OffsetFacts is what a producer says of a payout, from which advances are to be taken back.
type OffsetFacts struct {
	Available  int64   `json:"available" doc:"What the seller is about to be paid."`
	Early      bool    `json:"early,omitempty" doc:"Also take advances that are not due yet."`
	OccurredAt string  `json:"occurred_at,omitempty" format:"date-time" doc:"The time under which it is booked (default now). A repeat cannot change it."`
	Advances   []Share `json:"advances,omitempty" doc:"Only while collection is paused, to replay an offset after a restore: the advances of its first answer."`
}

// Check validates the request in itself.
func (f OffsetFacts) Check(key string, now time.Time) error {
	var check books.Checker
	check.ID("key", key)
	check.Amount("available", f.Available, 0)
	check.PastTime("occurred_at", f.OccurredAt, now)
	rest := checkShares(&check, f.Advances, f.Available)
	check.That(rest >= 0 || len(f.Advances) == 0, "advances", "they add up to more than is available")
	return check.Err()
}

// Repeats refuses a request that differs from the offset already stored under its key.
func (f OffsetFacts) Repeats(stored Offset) error {
	switch {
	case f.Available != stored.Available:
		return books.Conflict("available", "%d differs from the stored %d", f.Available, stored.Available)
	case f.Early != stored.Early:
		return books.Conflict("early", "%t differs from the stored %t", f.Early, stored.Early)
	case f.Advances != nil && !slices.Equal(f.Advances, stored.Advances):
		return books.Conflict("advances", "they differ from the stored ones")
	case stored.ReversedAt != nil:
		return books.Conflict("key", "the offset has been reversed, so nothing may be withheld under its key; for a new payout, use another")
	}
	return nil
}

// Offset (상계) is what was withheld from one payout.
type Offset struct {
	SellerID   string            `json:"seller_id"`
	Key        string            `json:"key"`
	Currency   adapters.Currency `json:"currency"`
	Available  int64             `json:"available"`
	Early      bool              `json:"early"`
	Withheld   int64             `json:"withheld" doc:"Pay the seller this much less."`
	Advances   []Share           `json:"advances"`
	Skipped    []Skip            `json:"skipped" doc:"Advances that would have been taken, but are held back."`
	MadeBy     string            `json:"made_by"`
	MadeAt     time.Time         `json:"made_at"`
	ReversedAt *time.Time        `json:"reversed_at,omitempty"`
}

// Skip is an advance that an offset passed over.
type Skip struct {
	AdvanceID string `json:"advance_id"`
	Why       Why    `json:"why"`
}

// Withholding is a request for an offset, with the facts that are read under the seller's lock.
type Withholding struct {
	OffsetFacts
	Key, MadeBy string
	// Paused says that the stop switch is set, or that the database has been restored.
	Paused bool
	// BlockedReason says why tieout may take nothing, such as that the old batch owns withdrawals.
	BlockedReason books.Cause
}

// Apply works out how much to withhold, oldest advance first, and books it.
func (w Withholding) Apply(p Portfolio, rules Rules, now time.Time) (Offset, []Change, error) {
	offset := Offset{
		SellerID: p.Seller.ID, Key: w.Key, Currency: p.Seller.Currency, Available: w.Available, Early: w.Early,
		Advances: w.Advances, Skipped: []Skip{}, MadeBy: w.MadeBy, MadeAt: now,
	}
	isReplay := w.Advances != nil
	if !isReplay {
		offset.Advances, offset.Skipped = w.divide(p, rules, rules.Zone.Day(now))
	}
	offset.Withheld = sumOf(offset.Advances)
	switch {
	case isReplay && !w.Paused:
		return Offset{}, nil, books.Conflict("advances", "an offset can be replayed only while collection is paused")
	case isReplay:
	// Not even a 0 is stored. After a restore it would take the key of an offset that has yet to be replayed.
	case w.Paused && p.Seller.Balance > 0:
		return Offset{}, nil, books.Conflict("available", "collection is paused, so nothing was withheld or stored; "+
			"pay in full, ask again later, or replay an earlier answer with its advances")
	case w.BlockedReason != "" && offset.Withheld > 0:
		return Offset{}, nil, books.Conflict("available", "nothing was withheld or stored, because %s", w.BlockedReason)
	}
	changes, err := p.post(offset.Advances, rules, now, func(c *Change, from books.Line, amount int64) error {
		if amount > c.Advance.Amount {
			return books.Conflict("advances", "%d is more than the whole advance %s", amount, c.Advance.ID)
		}
		c.date(w.OccurredAt)
		c.receive(c.ownEntry(books.OffsetEntry), from, amount)
		return nil
	})
	return offset, changes, err
}

func (w Withholding) divide(p Portfolio, rules Rules, today books.Day) ([]Share, []Skip) {
	shares, skipped, rest := []Share{}, []Skip{}, w.Available
	for _, debt := range p.Debts {
		advance := debt.Advance
		if w.Early {
			advance.DueOn = min(advance.DueOn, today)
		}
		switch why := rules.blockedFromOffset(advance, p.Seller.OnHold, today); {
		case rest == 0, why == NotDue, why == NothingOwed:
		case why != "":
			skipped = append(skipped, Skip{AdvanceID: advance.ID, Why: why})
		default:
			amount := min(rest, advance.Outstanding)
			shares, rest = append(shares, Share{AdvanceID: advance.ID, Amount: amount}), rest-amount
		}
	}
	return shares, skipped
}

// Case names the offset in reviews. The key is escaped, so the last slash always ends the seller's id.
func (o Offset) Case() books.Case {
	return books.Case{Topic: books.OffsetTopic, Source: books.CollectionSource, Reference: o.SellerID + "/" + url.PathEscape(o.Key)}
}

// OffsetIn returns the seller and the key of the offset that a review is about.
func OffsetIn(review books.Review) (sellerID, key string) {
	return review.Evidence.Ours.Reference, review.Evidence.Outside.Reference
}

// Reverse opens the debts again, because the money was not withheld after all.
func (o Offset) Reverse(p Portfolio, rules Rules, now time.Time) (Offset, []Change, error) {
	o.ReversedAt = &now
	changes, err := p.post(o.Advances, rules, now, func(c *Change, to books.Line, amount int64) error {
		c.giveBack(c.ownEntry(books.OffsetReversalEntry), to, amount)
		return nil
	})
	return o, changes, err
}

// ReversalReview returns the review in which a reversal has to wait, if it needs a second operator. It counts
// together with what the seller's reversed offsets gave back to the same advances.
func (o Offset) ReversalReview(reversed []Offset, reason, who string, second books.SecondOperator, now time.Time) (books.Review, bool) {
	money := adapters.Money{Amount: o.Withheld, Currency: o.Currency}
	stake := money
	for _, earlier := range reversed {
		for _, share := range earlier.Advances {
			if slices.ContainsFunc(o.Advances, func(own Share) bool { return own.AdvanceID == share.AdvanceID }) {
				stake.Amount += share.Amount
			}
		}
	}
	return books.Review{
		Kind: books.RequestedReversal, Actions: books.RequestedReversal.Actions(), Case: o.Case(), Amount: money.Amount, Currency: money.Currency,
		Evidence: books.Evidence{
			Ours: books.Side{Status: string(books.OffsetEntry), Reference: o.SellerID, Money: stake, At: o.MadeAt},
			Outside: books.Side{
				Status: string(books.OffsetReversalEntry), Reference: o.Key, Money: money, At: now, Text: books.Printable(who + ": " + reason),
			},
		},
	}, second.Needs(stake)
}

// ReversalKeptIn is the refusal of a reversal that has not been made, because of its review.
func ReversalKeptIn(review books.Review) error {
	return keptIn(review, "reason", phrase.New("give another reason"))
}

// Decide carries out a decision on a reversal that waits.
func (o Offset) Decide(p Portfolio, decision books.Decision, rules Rules) (Offset, []Change, error) {
	switch {
	case decision.Action == books.Approve && o.ReversedAt == nil:
		return o.Reverse(p, rules, decision.DecidedAt)
	case decision.Action == books.Approve, decision.Action == books.Reject:
		return o, nil, nil
	}
	return Offset{}, nil, books.RequestedReversal.Undeclared(decision.Action)
}

// post books one entry of each share against the offsets account.
func (p Portfolio) post(shares []Share, rules Rules, now time.Time, book func(*Change, books.Line, int64) error) ([]Change, error) {
	return p.each(shares, func(debt Debt, amount int64) (Change, error) {
		c := newChange(debt, rules, now)
		if err := book(c, books.Line{Account: books.OffsetsAccount}, amount); err != nil {
			return Change{}, err
		}
		return c.finish()
	})
}
