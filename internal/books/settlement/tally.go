package settlement

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// mostRates is how many wrong rates are told apart. The rest are one difference.
const mostRates = 20

// OtherRates is the reference of that difference.
const OtherRates = "other rates"

// Lines sums up all of a gateway's lines, and what was found in them.
type Lines struct {
	Currency adapters.Currency `json:"currency"`
	Count    int               `json:"count"`
	// Owed is the net by contract. Held is kept back, and Accepted is what people have left of the lines' differences.
	Owed     int64 `json:"owed"`
	Held     int64 `json:"held"`
	Accepted int64 `json:"accepted"`
	// Payouts are in the order of their days.
	Payouts     []Payout     `json:"payouts"`
	Fees        []DayFee     `json:"fees"`
	Differences []Difference `json:"differences"`
	Orders      Orders       `json:"orders"`
	Unchecked   []Unchecked  `json:"unchecked"`
	// ThroughBatch is the last batch that was read.
	ThroughBatch int64 `json:"through_batch"`
}

// DayFee is one day's sales and their fees, without VAT.
type DayFee struct {
	Day    books.Day `json:"day"`
	Gross  int64     `json:"gross"`
	Fee    int64     `json:"fee"`
	Agreed int64     `json:"agreed"`
}

// Rate is the day's effective rate.
func (d DayFee) Rate() Rate { return RateOf(d.Fee, d.Gross) }

// Tally takes all of a gateway's lines, and then all its items that do not tie. Its memory grows with the payouts, not
// with the lines.
type Tally struct {
	*Judge
	accepted Acceptances
	lines    Lines

	payouts   map[PayoutKey]*Payout
	returned  map[PayoutKey]map[string]int64
	fees      map[books.Day]*DayFee
	causes    map[Cause]*lineCause
	unchecked map[Omission]*Unchecked
}

type lineCause struct {
	Difference
	rate, lowest, highest Rate
}

// NewTally returns an empty tally.
func NewTally(rules Rules, currency adapters.Currency, accepted Acceptances) *Tally {
	return &Tally{
		Judge: NewJudge(rules), accepted: accepted, lines: Lines{Currency: currency, Orders: Orders{Coming: map[books.Day]int64{}}},
		payouts: map[PayoutKey]*Payout{}, returned: map[PayoutKey]map[string]int64{}, fees: map[books.Day]*DayFee{},
		causes: map[Cause]*lineCause{}, unchecked: map[Omission]*Unchecked{},
	}
}

func at[K comparable, V any](m map[K]*V, key K) *V {
	value := m[key]
	if value == nil {
		value = new(V)
		m[key] = value
	}
	return value
}

// Omit notes something that was not checked.
func (t *Tally) Omit(what Omission, amount int64) {
	unchecked := at(t.unchecked, what)
	unchecked.What, unchecked.Count, unchecked.Amount = what, unchecked.Count+1, unchecked.Amount+amount
}

// Add takes a line.
func (t *Tally) Add(line Line) {
	j := t.Judge.Judge(line)
	t.addToPayout(j)
	t.lines.Count++
	t.lines.Owed -= j.Agreed.Total()
	if j.Kind != adapters.HoldLine && j.Kind != adapters.ReturnedPayoutLine {
		t.lines.Owed += j.Gross
	}
	if j.Kind == adapters.SaleLine {
		day := at(t.fees, j.SoldOn)
		*day = DayFee{Day: j.SoldOn, Gross: day.Gross + j.Gross, Fee: day.Fee + j.Charged.Fee, Agreed: day.Agreed + j.Agreed.Fee}
		if !j.FeeChecked {
			t.Omit(FeesUnchecked, j.Gross)
		}
		if j.DueOn == "" {
			t.Omit(DatesUnchecked, j.Gross)
		}
	}
	for _, found := range j.Differences() {
		t.addCause(j, found)
	}
}

// Differences lists what is wrong with the line itself.
func (j Judged) Differences() (found []Difference) {
	add := func(kind books.ReviewKind, key, reference string, amount, expected int64) {
		found = append(found, Difference{
			Kind: kind, Reference: reference, Count: 1, Amount: amount, Expected: expected, Since: j.SoldOn, Keys: []string{key},
		})
	}
	if odd := j.Odd(); odd != 0 {
		add(books.LineDoesNotAddUp, "net", cmp.Or(j.Reference, string(j.PayoutOn)), odd, j.Net-odd)
	}
	if j.FeeCause != "" {
		add(books.FeeMismatch, j.FeeCause, j.FeeCause, j.Agreed.Total()-j.Charged.Total(), j.Agreed.Total())
	}
	if j.DaysLate > 0 {
		add(books.PayoutLate, strconv.Itoa(j.DaysLate), string(j.PayoutOn), 0, j.Net)
		found[len(found)-1].DaysLate = j.DaysLate
	}
	return found
}

// IsOf reports whether a difference of one line is a part of this one.
func (d Difference) IsOf(ofLine Difference) bool {
	return d.Kind == ofLine.Kind && slices.Contains(d.Keys, ofLine.Keys[0])
}

func (t *Tally) addCause(j Judged, found Difference) {
	key := Cause{Kind: found.Kind, Key: found.Keys[0]}
	if t.accepted.has(key, j.Batch) {
		t.lines.Accepted += found.Amount
		return
	}
	cause := t.causes[key]
	if cause == nil {
		t.causes[key] = &lineCause{Difference: found, rate: j.rate, lowest: j.lowest, highest: j.highest}
		return
	}
	cause.add(found)
	cause.lowest, cause.highest = max(cause.lowest, j.lowest), min(cause.highest, j.highest)
}

// Without returns those differences of a line of that batch that no person has accepted.
func (a Acceptances) Without(found []Difference, batch int64) []Difference {
	return slices.DeleteFunc(found, func(d Difference) bool { return a.has(d.cause(), batch) })
}

// has reports whether a person has accepted the cause in the lines of that batch.
func (a Acceptances) has(cause Cause, batch int64) bool {
	accepted, found := a[cause]
	return found && batch <= accepted.ThroughBatch
}

func (d *Difference) add(other Difference) {
	d.Count, d.Amount, d.Expected = d.Count+other.Count, d.Amount+other.Amount, d.Expected+other.Expected
	d.Since = min(d.Since, other.Since)
	if d.Kind != books.FeeMismatch {
		d.Reference = min(d.Reference, other.Reference)
	}
}

func (t *Tally) addToPayout(j Judged) {
	p := at(t.payouts, j.Payout())
	p.PayoutKey, p.Count, p.LastSoldOn = j.Payout(), p.Count+1, max(p.LastSoldOn, j.SoldOn)
	p.Fee, p.VAT, p.Net, p.Odd = p.Fee+j.Charged.Fee, p.VAT+j.Charged.VAT, p.Net+j.Net, p.Odd+j.Odd()
	switch j.Kind {
	case adapters.HoldLine:
		p.Held, t.lines.Held = p.Held-j.Gross, t.lines.Held-j.Gross
	case adapters.ChargeLine:
		p.Fee -= j.Gross
	case adapters.ReturnedPayoutLine:
		if t.returned[p.PayoutKey] == nil {
			t.returned[p.PayoutKey] = map[string]int64{}
		}
		t.returned[p.PayoutKey][j.Reference] += j.Gross
	default:
		p.Gross += j.Gross
	}
}

// Lines returns the sums. It must be called once.
func (t *Tally) Lines() Lines {
	t.moveReturnedPayouts()
	lines := t.lines
	lines.Payouts = sorted(t.payouts, func(a, b Payout) int { return a.compare(b.PayoutKey) })
	lines.Fees = sorted(t.fees, func(a, b DayFee) int { return cmp.Compare(a.Day, b.Day) })
	lines.Unchecked = sorted(t.unchecked, func(a, b Unchecked) int { return cmp.Compare(a.What, b.What) })
	lines.Differences = t.differences()
	lines.Orders.trim()
	return lines
}

func sorted[K comparable, V any](m map[K]*V, compare func(a, b V) int) []V {
	values := make([]V, 0, len(m))
	for value := range maps.Values(m) {
		values = append(values, *value)
	}
	slices.SortFunc(values, compare)
	return values
}

// moveReturnedPayouts makes what a failed payout owed the debt of the payout that brings it again. A file may name the
// failed one by its day.
func (t *Tally) moveReturnedPayouts() {
	named := map[string]*Payout{}
	for key, payout := range t.payouts {
		named[cmp.Or(key.ID, string(key.On))] = payout
	}
	for key, amounts := range t.returned {
		for name, amount := range amounts {
			if later, failed := t.payouts[key], named[name]; failed != nil {
				failed.Returned, later.Again = failed.Returned+amount, later.Again+amount
			} else {
				later.AgainFromBefore, t.lines.Owed = later.AgainFromBefore+amount, t.lines.Owed+amount
			}
		}
	}
}

// differences lists the causes. The fee of a small sale fits several rates, so it joins a rate of larger sales that gives it.
func (t *Tally) differences() (found []Difference) {
	var rates []lineCause
	other := Difference{Kind: books.FeeMismatch, Reference: OtherRates, Since: "9999-12-31"}
	for _, cause := range sorted(t.causes, func(a, b lineCause) int {
		return cmp.Or(cmp.Compare(a.highest-a.lowest, b.highest-b.lowest), largestFirst(a.Difference, b.Difference))
	}) {
		isRate := cause.Kind == books.FeeMismatch && cause.Reference == cause.rate.String()
		same := slices.IndexFunc(rates, func(r lineCause) bool { return cause.lowest <= r.rate && r.rate <= cause.highest })
		switch {
		case !isRate:
			found = append(found, cause.Difference)
		case same >= 0:
			rates[same].add(cause.Difference)
			rates[same].Keys = append(rates[same].Keys, cause.Keys...)
		case len(rates) < mostRates:
			rates = append(rates, cause)
		default:
			other.add(cause.Difference)
			other.Keys = append(other.Keys, cause.Keys...)
		}
	}
	for _, rate := range rates {
		found = append(found, rate.Difference)
	}
	if other.Count > 0 {
		found = append(found, other)
	}
	slices.SortFunc(found, largestFirst)
	return found
}
