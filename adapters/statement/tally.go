package statement

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

// tally sums up a file's statements while their records pass through to the caller.
type tally struct {
	each   func(statement int, record adapters.Record) error
	drafts []*draft
	// overlaps is set while a zip file is read.
	overlaps *overlaps
}

// draft is a statement that is still being read.
type draft struct {
	Statement
	index int
	// foreign lists the currencies that it holds besides its own.
	foreign []string
	// overlapped says that one of its records is in an earlier file of the same zip file.
	overlapped bool
}

func (t *tally) begin() (*draft, error) {
	if len(t.drafts) == budget.Statements {
		return nil, budget.Exceeded("the file has more than the limit of %d statements", budget.Statements)
	}
	t.drafts = append(t.drafts, &draft{index: len(t.drafts)})
	return t.drafts[len(t.drafts)-1], nil
}

func (t *tally) emit(into *draft, record adapters.Record) error {
	if into.First.IsZero() || record.OccurredAt.Before(into.First) {
		into.First = record.OccurredAt
	}
	if record.OccurredAt.After(into.Last) {
		into.Last = record.OccurredAt
	}
	if t.overlaps != nil {
		t.overlaps.check(into, record)
	}
	return t.each(into.index, record)
}

func (t *tally) statements() []Statement {
	statements := make([]Statement, len(t.drafts))
	for index, draft := range t.drafts {
		statements[index] = draft.Statement
	}
	return statements
}

// setAccount keeps a copy, so that the statement does not hold on to the text that the account was cut from.
func (d *draft) setAccount(account string) error {
	if len(account) > budget.ValueBytes {
		return budget.Exceeded("the account is longer than the limit of %d bytes", budget.ValueBytes)
	}
	d.Account = strings.Clone(account)
	return nil
}

// admits takes the first currency that it meets as the statement's own, and notes any other.
func (d *draft) admits(currency adapters.Currency) bool {
	if d.Currency == "" {
		d.Currency = currency
	}
	if currency != d.Currency && !slices.Contains(d.foreign, string(currency)) {
		d.foreign = append(d.foreign, string(currency))
	}
	return currency == d.Currency
}

// count adds one booked entry. Money in another currency is in no total.
func (d *draft) count(entry adapters.Money) error {
	d.Entries++
	if !d.admits(entry.Currency) {
		return nil
	}
	total, amount := &d.Credits, entry.Amount
	if amount < 0 {
		total, amount = &d.Debits, -amount
	}
	if amount > math.MaxInt64-*total {
		return phrase.New("%s makes the statement's total too large", entry)
	}
	*total += amount
	return nil
}

// balance returns an opening or closing balance, or nil if it is in another currency.
func (d *draft) balance(money adapters.Money) *int64 {
	if !d.admits(money.Currency) {
		return nil
	}
	return &money.Amount
}

func (d *draft) money(amount int64) adapters.Money {
	return adapters.Money{Amount: amount, Currency: d.Currency}
}

func (d *draft) problemf(format string, args ...any) {
	problem := phrase.New(format, args...)
	d.problems, d.Problems = append(d.problems, problem), append(d.Problems, problem.Error())
}

// compare notes a problem if a figure that the file states is not the one that its entries give.
func (d *draft) compare(what error, stated, computed int64) {
	if stated != computed {
		d.problemf("%s is %s, but the entries give %s: a difference of %s",
			what, d.money(stated), d.money(computed), d.money(stated-computed))
	}
}

// checkBalances holds the entries against the opening and closing balance.
func (d *draft) checkBalances() {
	switch {
	case len(d.foreign) > 0:
		d.problemf("currencies are mixed: %s and %s", d.Currency, strings.Join(d.foreign, ", "))
	case d.Opening != nil && d.Closing != nil:
		d.compare(phrase.New("the closing balance"), *d.Closing, *d.Opening+d.Credits-d.Debits)
	}
}

// covered is the period up to the time, if known, at which the file was made: it cannot show what came later.
func covered(from, until, made time.Time) adapters.Period {
	if !made.IsZero() && made.Before(until) {
		until = made
	}
	if until.Before(from) {
		until = from
	}
	return adapters.Period{From: from, Until: until}
}

func nextDay(moment time.Time) time.Time {
	year, month, day := moment.Date()
	return time.Date(year, month, day+1, 0, 0, 0, 0, moment.Location())
}

// describe takes the first candidate that says anything as a record's reference, and all else as its text.
func describe(record *adapters.Record, candidates []string, texts ...string) {
	var kept []string
	for _, candidate := range candidates {
		if record.Reference == "" {
			record.Reference = candidate
		}
	}
	for _, text := range slices.Concat(candidates, texts) {
		if text != "" && text != record.Reference && !slices.Contains(kept, text) {
			kept = append(kept, text)
		}
	}
	record.Text = strings.Join(kept, " / ")
}

// oneLine undoes the wrapping and padding of a text field.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
