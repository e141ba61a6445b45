package recon

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Class says what a run made of rows that did not simply tie.
type Class string

// The classes.
const (
	Difference Class = "difference"
	// Awaited rows are in the ledger and may yet be posted outside. A later run marks them Cleared or Raised.
	Awaited Class = "awaited"
	Cleared Class = "cleared"
	Raised  Class = "raised"
	// Paired rows have their partners on another day, or agree with them by sum.
	Paired  Class = "paired"
	Ignored Class = "ignored"
)

// Finding is what is left of one reference and movement after its rows have been paired.
type Finding struct {
	Kind      books.ReviewKind `json:"kind"`
	Class     Class            `json:"class"`
	Reference string           `json:"reference"`
	Movement  books.Movement   `json:"movement"`
	// Amounts are signed, and are of the rows that found no partner.
	OutsideAmount   int64             `json:"outside_amount"`
	LedgerAmount    int64             `json:"ledger_amount"`
	OutsideCurrency adapters.Currency `json:"outside_currency,omitempty"`
	LedgerCurrency  adapters.Currency `json:"ledger_currency,omitempty"`
	OutsideCount    int               `json:"outside_count"`
	LedgerCount     int               `json:"ledger_count"`
	OutsideAt       *time.Time        `json:"outside_at,omitempty"`
	LedgerAt        *time.Time        `json:"ledger_at,omitempty"`
	Status          string            `json:"status,omitempty"`
	Text            string            `json:"text,omitempty"`
	// Rule names what set an ignored row aside.
	Rule     string `json:"rule,omitempty"`
	ReviewID int64  `json:"review_id,omitempty"`
	// BookedAmount and BookedAt are the first booking of a duplicate.
	BookedAmount int64      `json:"booked_amount,omitempty"`
	BookedAt     *time.Time `json:"booked_at,omitempty"`
	// NoCase says that the line names no order or withdrawal. Only [Finding.Shown] sets it.
	NoCase bool `json:"no_case,omitempty"`

	Label string `json:"-"`
	// FirstAmount is the amount of the earliest outside row, which is the one that a decision books.
	FirstAmount int64 `json:"-"`
	// Known says that the ledger has rows under the reference.
	Known bool `json:"-"`
	// Signature changes whenever what is left changes.
	Signature string `json:"-"`
}

// Shown returns the finding under the reference that the outside gave it, if that names no case of ours.
func (f Finding) Shown() Finding {
	f.NoCase = books.IsRow(f.Reference)
	if f.Label != "" && f.NoCase {
		f.Reference = f.Label
	}
	return f
}

// Gap is by how much the outside is higher. Where the currencies differ it is the outside's amount.
func (f Finding) Gap() adapters.Money {
	gap := adapters.Money{Amount: f.OutsideAmount, Currency: cmp.Or(f.OutsideCurrency, f.LedgerCurrency)}
	if gap.Currency == f.LedgerCurrency {
		gap.Amount -= f.LedgerAmount
	}
	return gap
}

// At is the finding's time: the outside's if it has one.
func (f Finding) At() time.Time {
	return books.FirstTime(books.TimeOrZero(f.OutsideAt), books.TimeOrZero(f.LedgerAt))
}

// Case names the finding in reviews.
func (f Finding) Case(source string) books.Case {
	return books.Case{Topic: books.Topic("difference_" + f.Movement), Source: source, Reference: f.Reference}
}

// Sides returns what the ledger and the outside say.
func (f Finding) Sides() (ours, outside books.Side) {
	if f.LedgerCurrency != "" {
		ours = books.Side{Status: "booked", Money: adapters.Money{Amount: f.LedgerAmount, Currency: f.LedgerCurrency}, Count: f.LedgerCount, At: books.TimeOrZero(f.LedgerAt)}
	}
	if f.OutsideCurrency != "" {
		outside = books.Side{
			Status: f.Status, Reference: f.Label, Text: f.Text, Count: f.OutsideCount, At: books.TimeOrZero(f.OutsideAt),
			Money: adapters.Money{Amount: f.OutsideAmount, Currency: f.OutsideCurrency},
		}
	}
	return ours, outside
}

// EarlierPayment is the code of a refund or a return whose original the ledger does not have.
const EarlierPayment = "earlier_payment"

// Review is the review of a difference. unmatched are the ledger's rows that could be its partner.
func (f Finding) Review(source string, unmatched []Finding) books.Review {
	gap := f.Gap()
	review := books.Review{
		Kind: f.Kind, Case: f.Case(source), Code: f.Status, Amount: max(gap.Amount, -gap.Amount), Currency: gap.Currency, Quiet: true,
		Evidence: books.Evidence{Signature: f.Signature},
	}
	review.Evidence.Ours, review.Evidence.Outside = f.Sides()
	if f.BookedAt != nil {
		review.Evidence.Ours = books.Side{Status: "booked", Money: adapters.Money{Amount: f.BookedAmount, Currency: f.OutsideCurrency}, Count: 1, At: *f.BookedAt}
	}
	if f.Kind == books.UnrecordedReversal && !f.Known && !books.IsRow(f.Reference) {
		review.Code = EarlierPayment
	}
	switch {
	case f.OutsideCurrency == "":
		review.Actions = []books.Action{books.ReverseOurs, books.Accept}
	case f.LedgerCurrency != "" || f.Kind == books.Duplicate || !f.Movement.IsOrdinary():
		review.Actions = []books.Action{books.BookOutside, books.Accept}
	default:
		review.Actions = []books.Action{books.BookOutside, books.Pair, books.Accept}
		if review.Evidence.Partner = f.likelyPartner(unmatched); review.Evidence.Partner.Reference != "" {
			review.Actions = []books.Action{books.Pair, books.BookOutside, books.Accept}
		}
	}
	return review
}

// likelyPartner is the ledger row of the same amount that is nearest in time. It is only ever suggested.
func (f Finding) likelyPartner(unmatched []Finding) books.Side {
	unmatched = slices.DeleteFunc(slices.Clone(unmatched), func(l Finding) bool {
		return l.Movement != f.Movement || l.LedgerAmount != f.OutsideAmount || l.LedgerCurrency != f.OutsideCurrency
	})
	if len(unmatched) == 0 {
		return books.Side{}
	}
	nearest := slices.MinFunc(unmatched, func(a, b Finding) int { return cmp.Compare(a.At().Sub(f.At()).Abs(), b.At().Sub(f.At()).Abs()) })
	partner, _ := nearest.Sides()
	partner.Reference = nearest.Reference
	if nearest.Status == string(books.RepaymentEntry) {
		partner.Status = nearest.Status
	}
	return partner
}

// PlantedRow is a made-up row that a run adds to its own input. Side is 1 for the outside and -1 for the ledger.
type PlantedRow struct {
	Side      int            `json:"side"`
	Reference string         `json:"reference"`
	Movement  books.Movement `json:"movement"`
	Amount    int64          `json:"amount"`
}

// Planting is one difference of each kind, which a run must find to be believed, and one pair that it must not.
type Planting struct {
	Prefix string
	Rows   []PlantedRow
}

var plantedKinds = []books.ReviewKind{
	books.MissingInLedger, books.MissingOutside, books.AmountMismatch, books.Duplicate, books.UnrecordedReversal,
	books.Dispute, books.RefundFailed, books.Unclassified,
}

// Plant makes the rows. Their references are random, so that no real row can share one.
func Plant() Planting {
	p := Planting{Prefix: "planted:" + rand.Text() + ":"}
	for kind, amounts := range map[books.ReviewKind]struct{ outside, ledger []int64 }{
		"":                       {[]int64{700}, []int64{700}},
		books.MissingInLedger:    {[]int64{700}, nil},
		books.MissingOutside:     {nil, []int64{700}},
		books.AmountMismatch:     {[]int64{700}, []int64{701}},
		books.Duplicate:          {[]int64{700, 700}, []int64{700}},
		books.UnrecordedReversal: {[]int64{700, -300}, []int64{700}},
	} {
		for side, list := range map[int][]int64{1: amounts.outside, -1: amounts.ledger} {
			for _, amount := range list {
				movement := books.Inward
				if amount < 0 {
					movement = books.Backward
				}
				p.Rows = append(p.Rows, PlantedRow{Side: side, Reference: p.Prefix + string(kind), Movement: movement, Amount: amount})
			}
		}
	}
	for movement, kind := range kindOfMovement {
		p.Rows = append(p.Rows, PlantedRow{Side: outsideSide, Reference: p.Prefix + string(kind), Movement: movement, Amount: 700})
	}
	return p
}

// Check fails unless the findings among the planted rows are exactly the planted differences.
func (p Planting) Check(findings []Finding) error {
	missed := slices.Clone(plantedKinds)
	for _, f := range findings {
		planted := books.ReviewKind(strings.TrimPrefix(f.Reference, p.Prefix))
		switch {
		case f.Class == Paired:
		case f.Kind != planted || f.Class == Ignored || f.Class == Awaited && planted != books.MissingOutside:
			return fmt.Errorf("rows planted as %q were taken for %s (%s)", planted, f.Kind, f.Class)
		default:
			missed = slices.DeleteFunc(missed, func(kind books.ReviewKind) bool { return kind == planted })
		}
	}
	if len(missed) > 0 {
		return fmt.Errorf("the planted differences %q were not found", missed)
	}
	return nil
}
