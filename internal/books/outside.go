package books

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/phrase"
)

// This file is the gate for what providers say. A rule sees a verdict or a line only after it has passed here, so
// whatever the rule books or puts in a review can be stored and shown.

// maxAnswerBytes holds a payment with several thousand refunds.
const maxAnswerBytes = 1 << 20

// ProviderID makes a provider's id safe to store. One that is too long or is not text becomes its beginning and a
// digest, so that it still equals itself and no other.
func ProviderID(id string) string {
	if isText(id) && (len(id) <= maxPrintable || utf8.RuneCountInString(id) <= maxPrintable) {
		return Printable(id)
	}
	digest := sha256.Sum256([]byte(id))
	return fmt.Sprintf("%.40s…%x", Printable(id), digest[:12])
}

func isText(text string) bool { return utf8.ValidString(text) && !strings.ContainsRune(text, 0) }

// CleanVerdict takes from a gateway's verdict what cannot be true or cannot be stored.
func CleanVerdict(v adapters.Verdict, now time.Time) adapters.Verdict {
	v.Outcome, v.Code, v.OrderID = cleanOutcome(v.Outcome), Printable(v.Code), ProviderID(v.OrderID)
	v.Money.Currency, v.At = cleanCurrency(v.Money.Currency), possibleOrZero(v.At, now)
	// The gateway is asked by this id later, so an altered one would be worse than none.
	if ProviderID(v.GatewayRef) != v.GatewayRef || isPathStep(v.GatewayRef) {
		v.GatewayRef = ""
	}
	var failuresAddUp bool
	v.Refunds = cleanRefunds(v.Refunds, now)
	v.FailedRefunds, failuresAddUp = cleanFailedRefunds(v.FailedRefunds, now)
	impossible := v.Money.Amount <= 0 || v.Money.Amount > MaxAmount || v.Refunded < 0 || v.Refunded > v.Money.Amount ||
		v.RefundPending < 0 || v.RefundPending > v.Money.Amount-v.Refunded || !failuresAddUp
	if v.Outcome == adapters.Approved && impossible {
		v.Outcome = adapters.Unclear
	}
	return v
}

// cleanRefunds drops a list whose amounts cannot be added up. The verdict's total is then booked as one refund.
func cleanRefunds(listed []adapters.Refund, now time.Time) []adapters.Refund {
	refunds := slices.Clone(listed)
	var sum int64
	for i, refund := range refunds {
		if refund.Amount < 0 || refund.Amount > MaxAmount-sum {
			return nil
		}
		sum += refund.Amount
		refunds[i].ID, refunds[i].At = ProviderID(refund.ID), possibleOrZero(refund.At, now)
	}
	return refunds
}

func cleanFailedRefunds(listed []adapters.FailedRefund, now time.Time) (refunds []adapters.FailedRefund, addUp bool) {
	var sum int64
	for _, refund := range listed {
		if refund.Amount < 0 || refund.Amount > MaxAmount-sum {
			return nil, false
		}
		sum += refund.Amount
		refund.At = possibleOrZero(refund.At, now)
		refunds = append(refunds, refund)
	}
	return refunds, true
}

// CleanBankVerdict is [CleanVerdict] for a bank. It leaves BankRef alone, which is only compared.
func CleanBankVerdict(v adapters.BankVerdict, now time.Time) adapters.BankVerdict {
	v.Outcome, v.Refusal = cleanOutcome(v.Outcome), adapters.Refusal(Printable(string(v.Refusal)))
	v.Code, v.BankDate, v.At = Printable(v.Code), Printable(v.BankDate), possibleOrZero(v.At, now)
	return v
}

// CleanRecord makes a line of a provider's record safe to store, or says why it cannot be one.
func CleanRecord(line adapters.Record) (adapters.Record, error) {
	var flaw error
	switch year := line.OccurredAt.UTC().Year(); {
	case line.OccurredAt.IsZero(), year < 1, year > 9999:
		flaw = phrase.New("has no readable time")
	case line.Money.Currency == "":
		flaw = phrase.New("has no currency")
	case line.Money.Amount > MaxAmount, line.Money.Amount < -MaxAmount:
		flaw = phrase.New("has too large an amount")
	}
	if flaw != nil {
		return adapters.Record{}, phrase.New("the line %.40q %w", line.Reference, flaw)
	}
	line.ID, line.Status, line.Text = ProviderID(line.ID), Printable(line.Status), Printable(line.Text)
	line.Reference, line.Money.Currency = strings.TrimSpace(Printable(line.Reference)), cleanCurrency(line.Money.Currency)
	line.Kind = adapters.RecordKind(Printable(string(line.Kind)))
	return line, nil
}

// Clean makes an inquiry safe to store. A body that cannot be kept gives way to a note that says why.
func (i Inquiry) Clean() Inquiry {
	i.Outcome, i.Code = cleanOutcome(i.Outcome), Printable(i.Code)
	if i.Answer != nil {
		i.Answer = &adapters.Answer{Status: i.Answer.Status, Body: cleanBody(i.Answer.Body)}
	}
	return i
}

func cleanBody(body json.RawMessage) json.RawMessage {
	switch {
	case len(body) == 0:
		return nil
	case len(body) > maxAnswerBytes:
		return fmt.Appendf(nil, `{"not_kept":"the answer has %d bytes, and at most %d are kept"}`, len(body), maxAnswerBytes)
	case !json.Valid(body):
		return json.RawMessage(`{"not_kept":"the answer is not JSON"}`)
	case !utf8.Valid(body):
		return bytes.ToValidUTF8(body, []byte("?"))
	}
	return body
}

func cleanOutcome(outcome adapters.Outcome) adapters.Outcome {
	return adapters.Outcome(Printable(string(outcome)))
}

func cleanCurrency(currency adapters.Currency) adapters.Currency {
	if len(currency) > 20 {
		currency = currency[:20]
	}
	return adapters.Currency(Printable(string(currency)))
}

func possibleOrZero(t, now time.Time) time.Time {
	if !IsPossible(t, now) {
		return time.Time{}
	}
	return t
}
