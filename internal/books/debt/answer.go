package debt

import (
	"cmp"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// The codes of a request to which the bank gave none.
const (
	NoAnswer  = "no_answer"
	NeverLeft = "not_sent"
)

// A withdrawal that could not reach the bank is replaced at once this many times, and then left to the next run.
const mostUnsent = 3

// BankAnswer is what came of sending a withdrawal or of asking about it.
type BankAnswer struct {
	Bank, Reference, SellerID string
	Trigger                   books.Trigger
	AskedAt                   time.Time
	Answer                    adapters.Answer
	Verdict                   adapters.BankVerdict
	// NotSent says that the request certainly never left.
	NotSent bool
	// Skew is that of the clock by which AskedAt was taken. A clock that is off cannot tell that a time has passed.
	Skew books.Skew
}

// Inquiry is the answer as evidence.
func (a BankAnswer) Inquiry() books.Inquiry {
	return books.Inquiry{
		Source: a.Bank, Reference: a.Reference, Trigger: a.Trigger, AskedAt: a.AskedAt,
		Outcome: a.Verdict.Outcome, Code: a.Verdict.Code, Answer: &a.Answer,
	}.Clean()
}

// Apply moves a withdrawal on by the answer.
func (a BankAnswer) Apply(debt Debt, rules Rules, now time.Time) (Change, error) {
	c := newChange(debt, rules, now)
	a.apply(c)
	return c.finish()
}

func (a BankAnswer) apply(c *Change) {
	w, v := &c.Withdrawal, books.CleanBankVerdict(a.Verdict, c.now)
	if v.BankRef != "" && v.BankRef != w.BankRef || v.Amount != 0 && v.Amount != w.Amount {
		v = adapters.BankVerdict{Code: v.Code, SignOfSuccess: v.SignOfSuccess || v.Outcome == adapters.Approved}
	}
	if books.IsLongBefore(v.At, books.TimeOrZero(w.SentAt)) {
		v.At = time.Time{}
	}
	signal := signalOf(v)
	said := books.Evidence{Outside: books.Side{Status: string(v.Outcome), Money: w.Money(), At: books.FirstTime(v.At)}}
	if a.Trigger == books.BySending {
		w.SendCode = v.Code
	}
	switch {
	case w.State == Sending:
		w.Code, w.BankDate = v.Code, cmp.Or(w.BankDate, v.BankDate)
		w.SignOfSuccess, w.Seen = w.SignOfSuccess || signal >= signalHinted, w.Seen || signal == signalPending
		if v.Outcome == adapters.Approved && !v.At.IsZero() {
			w.OccurredAt = new(books.Instant(v.At))
		}
		a.settle(c, v)
	case w.State == NotPaid && signal > w.Signalled && (signal > signalPending || w.Refusal == ""):
		w.Code, w.Signalled = v.Code, signal
		c.dispute(books.Review{Kind: books.LateSuccess, Evidence: said})
	case w.State == NotPaid && a.Trigger != books.BySending && (v.Outcome == adapters.NotFound || v.Outcome == adapters.Failed):
		c.checked()
	case w.State == NotPaid && a.Trigger != books.BySending && signal == noSignal:
		c.disputeUnchecked(books.NoFinalAnswer.With(books.LastAnswer(v.Outcome, v.Code)))
	case w.State == Applied && v.Outcome == adapters.Failed:
		w.Code = v.Code
		c.dispute(books.Review{Kind: books.LateRefusal, Evidence: said})
	}
}

func (a BankAnswer) settle(c *Change, v adapters.BankVerdict) {
	w, bank := &c.Withdrawal, c.rules.Banks[c.Withdrawal.Bank]
	notFoundForGood := v.Outcome == adapters.NotFound && bank.NotFoundAfter > 0 && !w.Seen && !a.Skew.IsLarge() &&
		!a.AskedAt.Before(w.SendDeadline.Add(max(bank.NotFoundAfter, bank.FailAfter)))
	switch {
	case v.Outcome == adapters.Approved && a.Trigger != books.BySending:
		c.confirm()
		// The worker that confirms goes on to apply. This is for when that fails, or the worker dies first.
		c.Schedule(w.Work(books.ApplyWork), c.now.Add(time.Second))
	case a.NotSent && !w.SignOfSuccess:
		c.fail()
		if w.Unsent < mostUnsent {
			c.planNext(w.Amount+w.Rest, w.Unsent+1)
		} else {
			c.Alerts = append(c.Alerts, UnsentRun(w.Bank, w.Day, books.BankUnreachable))
		}
	case v.Outcome == adapters.Failed && !w.SignOfSuccess:
		c.refuse(v.Refusal)
	case a.Trigger == books.BySending:
		c.Schedule(w.Work(books.ConfirmWork), c.now.Add(bank.FirstAsk))
	case notFoundForGood && !w.SignOfSuccess:
		c.failInDoubt()
	}
}

func (c *Change) confirm() {
	c.Withdrawal.State = Confirmed
	c.Ends = append(c.Ends, c.Withdrawal.Work(books.ConfirmWork))
	c.endDispute()
}

func (c *Change) fail() {
	w := &c.Withdrawal
	w.State, c.Advance.InFlight = NotPaid, false
	c.Ends = append(c.Ends, w.Work(books.ConfirmWork))
	c.endDispute()
	c.failed = true
}

// refuse ends the withdrawal on the bank's word.
func (c *Change) refuse(refusal adapters.Refusal) {
	c.Withdrawal.Refusal = refusal
	c.fail()
	c.retryLater(string(refusal), refusal == adapters.NoConsent || refusal == adapters.BadAccount)
}

// retryLater follows a refusal or a return. The advance is planned again after retry_after_days, or put before a person.
func (c *Change) retryLater(outcome string, needsTheSeller bool) {
	w, advance := c.Withdrawal, &c.Advance
	advance.Refusals++
	switch {
	case advance.Outstanding == 0:
	case !needsTheSeller && advance.Refusals <= len(c.rules.RetryAfterDays):
		c.waitBusinessDays(c.rules.RetryAfterDays[advance.Refusals-1])
	default:
		advance.Refused = true
		outside := books.Side{Status: outcome, Money: w.Money(), At: c.now}
		c.Open(books.Review{
			Kind: books.CollectionRefused, Case: advance.about(books.AdvanceTopic), Code: w.Code, Amount: advance.Outstanding,
			Currency: w.Currency,
			Evidence: books.Evidence{Ours: advance.side(), Outside: outside, Attempts: advance.Refusals},
		})
	}
}

// waitBusinessDays puts the next debit off. It never brings it forward.
func (c *Change) waitBusinessDays(days int) {
	c.Advance.RetryOn = max(c.Advance.RetryOn, c.rules.Calendar.After(c.rules.Zone.Day(c.now), days))
}

// failInDoubt fails a withdrawal without the bank's word. The bank cannot fence off a frozen worker that wakes and
// sends it late, so its replacement waits.
func (c *Change) failInDoubt() {
	c.doubt()
	c.fail()
}

func (c *Change) doubt() {
	c.Withdrawal.Doubtful, c.Withdrawal.Unchecked = true, ""
	c.Schedule(c.Withdrawal.Work(books.RecheckWork), c.now.Add(RecheckAfter[0]))
	c.waitBusinessDays(1)
}

// planNext plans more of the advance, if it is still the day on which this part was sent.
func (c *Change) planNext(amount int64, unsent int) {
	w := c.Withdrawal
	amount = min(amount, c.Advance.Outstanding)
	if amount > 0 && c.rules.Zone.Day(c.now) == c.rules.Zone.Day(books.FirstTime(books.TimeOrZero(w.SentAt), w.PlannedAt)) {
		next := c.rules.plan(c.Advance, w.Bank, amount, w.Day, w.Scheduled, c.now)
		next.Unsent = unsent
		c.Next, c.Advance.InFlight = &next, true
	}
}
