package settlement

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/books"
)

// Contract is a gateway's terms over time, oldest first. Each entry holds from its day on, and states all its terms.
type Contract []Terms

// Terms are what a gateway charges, and when it pays.
type Terms struct {
	Since books.Day `yaml:"since"`
	Price `yaml:",inline"`
	// Methods replaces the price for the ways to pay that it names, in the gateway's words.
	Methods map[string]Price `yaml:"methods"`
	// VAT is charged on the fee.
	VAT      Rate     `yaml:"vat"`
	Rounding Rounding `yaml:"rounding"`
	// BusinessDays after the end of its cycle, a sale is paid out. Without it, dates are not checked.
	BusinessDays *int   `yaml:"business_days"`
	Cycle        Cycle  `yaml:"cycle"`
	WeekEnds     string `yaml:"week_ends"`
}

// Price is the fee of one sale. Without a rate and a fixed fee, fees are not checked.
type Price struct {
	Rate     *Rate `yaml:"rate"`
	FixedFee int64 `yaml:"fixed_fee"`
	// RefundReturnsFee is true by default.
	RefundReturnsFee *bool `yaml:"refund_returns_fee"`
}

// Cycle is the time whose sales are paid out together.
type Cycle string

// The cycles.
const (
	Daily   Cycle = "daily"
	Weekly  Cycle = "weekly"
	Monthly Cycle = "monthly"
)

const mostBusinessDays = 90

var weekdays = []string{"sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"}

// Validate names what is wrong.
func (c Contract) Validate() error {
	var check books.Checker
	for i, terms := range c {
		check.That(i == 0 || terms.Since > c[i-1].Since, "contract.since", "each entry must begin after the one before it")
		books.OneOf(&check, "contract.rounding", cmp.Or(terms.Rounding, RoundDown), RoundDown, RoundNearest, RoundUp)
		books.OneOf(&check, "contract.cycle", cmp.Or(terms.Cycle, Daily), Daily, Weekly, Monthly)
		books.OneOf(&check, "contract.week_ends", cmp.Or(strings.ToLower(terms.WeekEnds), weekdays[0]), weekdays...)
		if days := terms.BusinessDays; days != nil {
			check.That(*days >= 0 && *days <= mostBusinessDays, "contract.business_days", "must be from 0 to %d", mostBusinessDays)
		}
		check.Amount("contract.fixed_fee", terms.FixedFee, 0)
		for _, price := range terms.Methods {
			check.Amount("contract.methods.fixed_fee", price.FixedFee, 0)
		}
	}
	return check.Err()
}

// until returns the entries that have begun by the day. The last of them is in force.
func (c Contract) until(day books.Day) Contract {
	if later := slices.IndexFunc(c, func(t Terms) bool { return t.Since > day }); later >= 0 {
		return c[:later]
	}
	return c
}

func (t Terms) priceOf(method string) (price Price, stated bool) {
	price, named := t.Methods[method]
	if !named {
		return t.Price, t.Rate != nil || t.FixedFee > 0
	}
	price.RefundReturnsFee = cmp.Or(price.RefundReturnsFee, t.RefundReturnsFee)
	return price, true
}

// Charge is a fee and the VAT on it.
type Charge struct{ Fee, VAT int64 }

// Total is both together.
func (c Charge) Total() int64 { return c.Fee + c.VAT }

func (t Terms) charge(gross int64, rate Rate, fixed int64) Charge {
	fee := rate.of(gross, t.Rounding) + fixed
	return Charge{Fee: fee, VAT: t.VAT.of(fee, t.Rounding)}
}

// chargeFor returns what a sale costs, or what a refund gives back. A refund does not give a fixed fee back.
func (t Terms) chargeFor(gross int64, price Price) Charge {
	var rate Rate
	if price.Rate != nil {
		rate = *price.Rate
	}
	switch {
	case gross > 0:
		return t.charge(gross, rate, price.FixedFee)
	case price.RefundReturnsFee != nil && !*price.RefundReturnsFee:
		return Charge{}
	default:
		return t.charge(gross, rate, 0)
	}
}

// DueOn returns the day on which the contract has a sale or a refund of that day paid out, or nothing if it does not say.
func (r Rules) DueOn(sold books.Day) books.Day {
	begun := r.Contract.until(sold)
	if len(begun) == 0 || begun[len(begun)-1].BusinessDays == nil {
		return ""
	}
	terms, end := begun[len(begun)-1], sold
	lastOfWeek := time.Weekday(max(slices.Index(weekdays, strings.ToLower(terms.WeekEnds)), 0))
	for terms.Cycle == Weekly && end.Weekday() != lastOfWeek || terms.Cycle == Monthly && !strings.HasSuffix(string(end.Add(1)), "-01") {
		end = end.Add(1)
	}
	if *terms.BusinessDays == 0 {
		return r.Calendar.After(end.Add(-1), 1)
	}
	return r.Calendar.After(end, *terms.BusinessDays)
}
