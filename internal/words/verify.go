package words

import (
	"regexp"

	"github.com/tieout/tieout/internal/books"
)

func (v Voice) brokenBooksAlert(a books.Alert) Notice {
	lines := []string{v.Plural(a.Count, "The books do not hold: %s figure is off", "The books do not hold: %s figures are off")}
	for _, discrepancy := range a.Discrepancies {
		lines = append(lines, v.Discrepancy(discrepancy))
	}
	return v.notice("/", v.T("Open the console"),
		append(lines, v.next(v.T("pause collection with `tieout pause`, run `tieout verify` to list the figures, and find out who changed the tables.")))...)
}

// Discrepancy names a figure that is off. Its amounts are in minor units, since an invariant gives no currency.
func (v Voice) Discrepancy(d books.Discrepancy) string {
	return v.T("%s: %s is %s, but %s according to %s",
		v.checked(d.Subject), v.FieldName(d.Figure), Count(int(d.Stored)), Count(int(d.Expected)), v.FieldName(d.Against))
}

var accountAtClose = regexp.MustCompile(`^account (\S+)(.*) in (\S+) at the close of (\S+)$`)

// checked words the subject of an invariant, which is stored in English with its ids in it.
func (v Voice) checked(subject string) string {
	if v.Language != Korean {
		return subject
	}
	if found := accountAtClose.FindStringSubmatch(subject); found != nil {
		account, holder, currency, month := found[1], found[2], found[3], found[4]
		return v.T("account %s in %s at the close of %s", v.name(account)+holder, currency, month)
	}
	for _, form := range koreanSubjects {
		if form.english.MatchString(subject) {
			return form.english.ReplaceAllString(subject, form.korean)
		}
	}
	return v.Verbatim(subject)
}
