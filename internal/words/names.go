package words

import (
	"fmt"
	"strings"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// Verbatim sets a code or an id apart from the Korean around it, so that it is not read as an English word.
func (v Voice) Verbatim(text string) string {
	if v.Language != Korean || text == "" {
		return text
	}
	return "`" + strings.ReplaceAll(text, "`", "'") + "`"
}

// name keeps a stored name as it is in English, where the reader may search for it. Korean has tieout's own names in words.
func (v Voice) name(stored string) string {
	if translated, isTerm := koreanTerms[stored]; isTerm && v.Language == Korean {
		return translated
	}
	return v.Verbatim(stored)
}

// scans reports whether tieout wrote the text with that format, and reads the values back.
func scans(text, format string, values ...any) bool {
	_, err := fmt.Sscanf(text+"\n", format+"\n", values...)
	return err == nil
}

// SourceName is a gateway's or a bank's name as it is, and one of tieout's own sources in words.
func (v Voice) SourceName(source string) string {
	if translated, isOurs := koreanSources[source]; isOurs && v.Language == Korean {
		return translated
	}
	return source
}

// FieldName names a figure of the books, or a column of a cutover's file.
func (v Voice) FieldName(field string) string {
	if translated, known := koreanFigures[field]; known && v.Language == Korean {
		return translated
	}
	return v.Verbatim(field)
}

// CaseName names what a review is about. A bank's line that names no case goes by the bank's own text.
func (v Voice) CaseName(r books.Review) string {
	switch {
	case v.Language == Korean && r.Topic == books.CutoverTopic:
		stage, day, _ := strings.Cut(r.Reference, ":")
		return v.Word(stage) + " " + day
	case v.Language == Korean && r.Topic == books.SettlementTopic:
		return v.settlementCaseName(r)
	}
	return recon.Finding{Reference: r.Reference, Label: r.Evidence.Outside.Reference}.Shown().Reference
}

func (v Voice) settlementCaseName(r books.Review) string {
	_, which, _ := strings.Cut(r.Reference, " ")
	switch r.Kind {
	case books.PayoutMissing, books.PayoutMismatch:
		return v.T("payout %s", which)
	case books.UnexplainedCredit:
		return v.T("credit %s", which)
	case books.FeeMismatch:
		return v.T("fee %s", v.feeRate(which))
	case books.PayoutLate:
		return v.T("late %s", which)
	}
	return v.Word(r.Reference)
}

// feeRate words what a gateway charged in place of the contract's rate.
func (v Voice) feeRate(charged string) string {
	if rate, isVAT := strings.CutPrefix(charged, "VAT "); isVAT {
		return v.T("VAT %s", rate)
	}
	return v.Word(charged)
}

// Decider is a person's name as it is, and a standing rule's in words.
func (v Voice) Decider(name string) string {
	var rule int
	if scans(name, "rule %d", &rule) {
		return v.T("rule %d", rule)
	}
	return name
}

// work names a piece of work by its kind and subject, which are stored with a space between them.
func (v Voice) work(stored string) string {
	kind, subject, _ := strings.Cut(stored, " ")
	return strings.TrimSpace(v.name(kind) + " " + v.Verbatim(subject))
}
