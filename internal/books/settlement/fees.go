package settlement

import (
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Fees are rounded in more ways than contracts say, so a fee and its VAT may each be this far from the contract's.
const feeTolerance = 1

// Judged is a line beside what the contract says of it.
type Judged struct {
	Line
	// Charged is the line's fee and VAT, apart. Agreed is the contract's, or the same where that is no difference.
	Charged, Agreed Charge
	// FeeChecked says that the contract has a price for the line.
	FeeChecked bool
	// FeeCause names what was charged instead, such as 3.4%. It is empty if the fee is right.
	FeeCause string
	// DueOn is empty if the contract names no day. DaysLate counts business days.
	DueOn    books.Day
	DaysLate int

	// lowest and highest bound the rates that give the fee that was charged.
	rate, lowest, highest Rate
}

// Odd is by how much the line's net is more than its gross less its fee and VAT.
func (l Line) Odd() int64 { return l.Net - (l.Gross - l.Fee - l.VAT) }

// Judge holds lines against the contract.
type Judge struct {
	Rules
	dueOn map[books.Day]books.Day
	late  map[[2]books.Day]int
}

// NewJudge returns a judge, which remembers the days that it has worked out.
func NewJudge(rules Rules) *Judge {
	return &Judge{Rules: rules, dueOn: map[books.Day]books.Day{}, late: map[[2]books.Day]int{}}
}

// DueOn is [Rules.DueOn].
func (j *Judge) DueOn(sold books.Day) books.Day {
	due, known := j.dueOn[sold]
	if !known {
		due = j.Rules.DueOn(sold)
		j.dueOn[sold] = due
	}
	return due
}

// Judge checks a line's fee and its date.
func (j *Judge) Judge(line Line) Judged {
	judged := Judged{Line: line, Charged: Charge{Fee: line.Fee, VAT: line.VAT}}
	begun := j.Contract.until(line.SoldOn)
	if line.FeeHasVAT && len(begun) > 0 {
		fee := scaled(line.Fee, int64(whole), int64(whole+begun[len(begun)-1].VAT), RoundUp)
		judged.Charged = Charge{Fee: fee, VAT: line.Fee + line.VAT - fee}
	}
	judged.Agreed = judged.Charged
	if len(begun) == 0 || line.Gross == 0 || line.Kind != adapters.SaleLine && line.Kind != adapters.RefundLine {
		return judged
	}
	judged.checkFee(begun)
	// A refund that is taken off a later payout is no loss to us.
	if judged.DueOn = j.DueOn(line.SoldOn); judged.DueOn != "" && line.PayoutOn > judged.DueOn && line.Kind == adapters.SaleLine {
		judged.DaysLate = j.businessDaysBetween(judged.DueOn, line.PayoutOn)
	}
	return judged
}

func (j *Judge) businessDaysBetween(due, paid books.Day) int {
	days, known := j.late[[2]books.Day{due, paid}]
	for day := due; !known && day < paid; day = j.Calendar.After(day, 1) {
		days++
	}
	j.late[[2]books.Day{due, paid}] = days
	return days
}

func (j *Judged) fits(charge Charge) bool {
	if j.FeeHasVAT {
		return magnitude(j.Charged.Total()-charge.Total()) <= feeTolerance+min(magnitude(charge.VAT), feeTolerance)
	}
	return magnitude(j.Charged.Fee-charge.Fee) <= feeTolerance && magnitude(j.Charged.VAT-charge.VAT) <= feeTolerance
}

func (j *Judged) checkFee(begun Contract) {
	terms := begun[len(begun)-1]
	price, stated := terms.priceOf(j.Method)
	agreed := terms.chargeFor(j.Gross, price)
	if j.FeeChecked = stated; !stated || j.fits(agreed) {
		return
	}
	// A refund gives back the fee of its sale, which may be from an earlier entry of the contract.
	if j.Gross < 0 && slices.ContainsFunc(begun, func(earlier Terms) bool {
		price, stated := earlier.priceOf(j.Method)
		return stated && j.fits(earlier.chargeFor(j.Gross, price))
	}) {
		return
	}
	j.Agreed = agreed
	if !j.FeeHasVAT && magnitude(j.Charged.Fee-agreed.Fee) <= feeTolerance {
		j.FeeCause = "VAT " + roundedRate(j.Charged.VAT, j.Charged.Fee, percent).String()
		return
	}

	fixed := price.FixedFee
	if j.Gross < 0 {
		fixed = 0
	}
	// The cause is the plainest rate that gives the fee.
	variable := j.Charged.Fee - fixed
	j.rate = roundedRate(variable, j.Gross, percent/10)
	if j.rate < 0 || j.rate > whole || magnitude(terms.charge(j.Gross, j.rate, fixed).Fee-j.Charged.Fee) > feeTolerance {
		j.rate = RateOf(variable, j.Gross)
	}
	a, b := roundedRate(variable-feeTolerance, j.Gross, 1), roundedRate(variable+feeTolerance, j.Gross, 1)
	j.FeeCause, j.lowest, j.highest = j.rate.String(), min(a, b), max(a, b)
}
