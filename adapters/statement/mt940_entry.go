package statement

import (
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

// wrappedWidth is the least length of a line that the bank broke because it was full, perhaps within a word.
// The format allows 65 characters, which some banks count with the tag.
const wrappedWidth = 61

var (
	// The groups are value date, entry date, mark, amount and references. In CR and DR the R is a funds code.
	mt940Line = regexp.MustCompile(`^(\d{6})(\d{4}| {4})?(R?[CD])[A-Z]?(\d+(?:,\d*)?)[NFS][A-Z0-9 ]{3}(.*)$`)
	// German and Polish banks divide the text into numbered parts, of which these hold the payer's words.
	numberedText = regexp.MustCompile(`^ ?\d{3}\?\d\d`)
	numberedPart = regexp.MustCompile(`\?(\d\d)([^?]*)`)
	// The end-to-end id has 35 characters, and the reference in :61: only the first 16 of them.
	endToEndID = regexp.MustCompile(`EREF\+(.+?)(?:(?:KREF|MREF|CRED|DEBT|SVWZ|ABWA|ABWE|COAM|OAMT|IBAN|BIC)\+|$)|/EREF/([^/]+)`)
)

// mt940Entry is a :61: field with the :86: text that follows it.
type mt940Entry struct {
	money      adapters.Money
	day        time.Time
	reference  string
	supplement string
	narrative  []string
	// narrativeBytes counts the line ends too.
	narrativeBytes int
}

func parseMT940Entry(lines []string, currency adapters.Currency, zone *time.Location) (*mt940Entry, error) {
	found := mt940Line.FindStringSubmatch(lines[0])
	if found == nil {
		return nil, phrase.New("%.60q is not an entry", lines[0])
	}
	reference, _, _ := strings.Cut(found[5], "//")
	entry := &mt940Entry{reference: provided(reference), supplement: oneLine(strings.Join(lines[1:], " "))}
	var err error
	if entry.money, err = parseMT940Money(found[3], found[4], currency); err != nil {
		return nil, err
	}
	if entry.day, err = parseMT940Date(found[1], zone); err != nil || strings.TrimSpace(found[2]) == "" {
		return entry, err
	}

	// The entry date has no year of its own, and may lie on the other side of New Year.
	const halfYear = 183 * 24 * time.Hour
	value := entry.day
	for _, year := range []int{value.Year(), value.Year() - 1, value.Year() + 1} {
		entry.day, err = parseMT940Date(fmt.Sprintf("%02d%s", year%100, found[2]), zone)
		if err != nil || entry.day.Sub(value).Abs() <= halfYear {
			break
		}
	}
	return entry, err
}

func parseMT940Money(mark, amount string, currency adapters.Currency) (adapters.Money, error) {
	money, err := adapters.ParseMoney(strings.Replace(amount, ",", ".", 1), currency)
	// RC takes back a credit, and RD a debit.
	if mark == "D" || mark == "RC" {
		money.Amount = -money.Amount
	}
	return money, err
}

func parseMT940Date(digits string, zone *time.Location) (time.Time, error) {
	const layout = "060102"
	day, err := time.ParseInLocation(layout, digits, zone)
	// Banks that reckon interest in months of thirty days write the end of February so.
	if err != nil && (digits[2:] == "0229" || digits[2:] == "0230") {
		day, err = time.ParseInLocation(layout, digits[:2]+"0301", zone)
		day = day.AddDate(0, 0, -1)
	}
	if err != nil {
		return time.Time{}, phrase.New("%q is not a date", digits)
	}
	return day, nil
}

// addNarrative takes a :86: field. Some banks write one for each line.
func (e *mt940Entry) addNarrative(lines []string) error {
	for _, line := range lines {
		e.narrativeBytes += len(line) + 1
	}
	if e.narrativeBytes > budget.TextBytes {
		return budget.Exceeded("the entry's text is longer than the limit of %d MiB", budget.TextBytes>>20)
	}
	e.narrative = append(e.narrative, lines...)
	return nil
}

func (e *mt940Entry) record() adapters.Record {
	record := adapters.Record{Money: e.money, OccurredAt: e.day, DateOnly: true}
	purpose, rest := e.text()
	endToEnd := ""
	if found := endToEndID.FindStringSubmatch(purpose); found != nil {
		endToEnd = provided(found[1] + found[2])
	}
	describe(&record, []string{endToEnd, e.reference, purpose}, rest, e.supplement)
	return record
}

// text joins the wrapped lines, and sets the payer's words apart where the bank has marked them.
func (e *mt940Entry) text() (purpose, rest string) {
	whole := strings.Join(e.narrative, "")
	if !numberedText.MatchString(whole) {
		var joined strings.Builder
		for _, line := range e.narrative {
			if joined.WriteString(line); utf8.RuneCountInString(line) < wrappedWidth {
				joined.WriteByte(' ')
			}
		}
		return oneLine(joined.String()), ""
	}
	var words, kind, party strings.Builder
	for _, part := range numberedPart.FindAllStringSubmatch(whole, -1) {
		switch number := part[1]; {
		case number[0] == '2' || number[0] == '6':
			words.WriteString(part[2])
		case number == "00":
			kind.WriteString(part[2])
		case number == "32" || number == "33":
			party.WriteString(part[2])
		}
	}
	return oneLine(words.String()), oneLine(kind.String() + " " + party.String())
}
