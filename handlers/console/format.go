package console

import (
	"fmt"
	"html/template"
	"net/url"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/words"
	"github.com/tieout/tieout/store/views"
)

var helpers = template.FuncMap{"path": pathOf, "count": words.Count, "capped": capped, "casePath": casePath, "spans": spans}

// pathOf joins the parts of an address. Ids are users' own, and may hold slashes and question marks.
func pathOf(parts ...any) (path string) {
	for _, part := range parts {
		path += "/" + url.PathEscape(fmt.Sprint(part))
	}
	return path
}

// casePath is the page of what a review is about, if it is sure to have one.
func casePath(about books.Case) string {
	owner := about.Reference[:max(strings.LastIndex(about.Reference, "/"), 0)]
	switch about.Topic {
	case books.PaymentTopic:
		return pathOf("payments", about.Source, about.Reference)
	case books.WithdrawalTopic:
		return pathOf("withdrawals", about.Reference)
	case books.AdvanceTopic, books.ExcessTopic:
		return pathOf("advances", about.Reference)
	case books.RuleTopic:
		return pathOf("rules", about.Reference)
	case books.CloseTopic:
		return pathOf("months", about.Reference)
	case books.SettlementTopic:
		return pathOf("settlements", about.Source)
	case books.CutoverTopic:
		stage, day, _ := strings.Cut(about.Reference, ":")
		return pathOf("cutover", stage, day)
	case books.OffsetTopic:
		return pathOf("sellers", owner)
	case books.AdjustmentTopic:
		return pathOf("advances", owner)
	}
	return ""
}

// capped writes a count that may have stopped early.
func capped(count int) string {
	if count >= views.MostCounted {
		return words.Count(count) + "+"
	}
	return words.Count(count)
}

type span struct {
	Text   string
	IsCode bool
}

// spans splits a sentence at the pairs of backticks that mark its commands and codes.
func spans(sentence string) (split []span) {
	for {
		parts := strings.SplitN(sentence, "`", 3)
		if len(parts) < 3 {
			return append(split, span{Text: sentence})
		}
		split, sentence = append(split, span{Text: parts[0]}, span{Text: parts[1], IsCode: true}), parts[2]
	}
}

// part is what a shared template sees: the visit, for its words, and the one thing that it shows.
type part struct {
	*visit
	It any
}

// With hands a value to a shared template.
func (v *visit) With(it any) part { return part{visit: v, It: it} }

// Term is Word for any of the types that name a status or a kind.
func (v *visit) Term(term any) string { return v.Word(fmt.Sprint(term)) }

// Amount writes minor units of a currency.
func (v *visit) Amount(amount int64, currency adapters.Currency) string {
	return v.Money(adapters.Money{Amount: amount, Currency: currency})
}

// Since says how long ago a moment was.
func (v *visit) Since(moment time.Time) string { return v.Age(v.Now.Sub(moment)) }

// badge is a status in words, with a colour that only repeats them.
type badge struct{ Text, Tone string }

var tones = map[string]string{
	"received": "good", "approved": "good", "applied": "good", "collected": "good", "collected_and_reduced": "good", "tied": "good", "cleared": "good", "tieout": "good",
	"unknown": "warn", "sending": "warn", "confirmed": "warn", "collecting": "warn", "incomplete": "warn", "awaited": "warn",
	"in_review": "warn", "cancelling": "warn", "on_hold": "warn", "nobody": "warn", "pending": "warn", "unclear": "warn",
	"payout_missing": "bad", "payout_mismatch": "bad", "failed": "bad", "returned": "bad", "differences": "bad", "raised": "bad", "written_off": "bad",
}

// Badge words a status.
func (v *visit) Badge(term any) badge {
	return badge{Text: v.Term(term), Tone: tones[fmt.Sprint(term)]}
}
