package words

import (
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Rule states a standing rule's terms in full.
func (v Voice) Rule(t books.RuleTerms) string {
	parts := []string{v.T("At %s: %s, up to %s.", t.Source, v.Kind(t.Kind), v.Money(t.Cap()))}
	if t.ReferencePrefix != "" {
		parts = append(parts, v.T("The reference begins with %q.", t.ReferencePrefix))
	}
	if t.Text != "" {
		parts = append(parts, v.T("The line's text has %q.", t.Text))
	}
	if t.MaxPerDay > 0 {
		parts = append(parts, v.T("At most %s a day.", v.Money(adapters.Money{Amount: t.MaxPerDay, Currency: t.Currency})))
	}
	if t.Action == books.BookOutside {
		return strings.Join(append(parts, v.T("Books it to %s, until %s.", v.name(string(t.Account)), t.ExpiresOn)), " ")
	}
	return strings.Join(append(parts, v.T("Accepts it, until %s.", t.ExpiresOn)), " ")
}
