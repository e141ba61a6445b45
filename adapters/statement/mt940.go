package statement

import (
	"bufio"
	"errors"
	"io"
	"regexp"
	"strings"
	"time"
	"unicode"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

var (
	// Only the format's own tags count, because wrapped text can begin with a time such as :15:.
	mt940Tag        = regexp.MustCompile(`^(?:\{.*\{4:)?:(20|21|25P?|28C?|13D|34F|60[FM]|61|86|62[FM]|64|65|90[CD]|NS):`)
	mt940MessageEnd = regexp.MustCompile(`^-(\}.*|XXX)?\s*$`)
	mt940Balance    = regexp.MustCompile(`^([CD])(\d{6})([A-Z]{3})(\d+(?:,\d*)?)$`)
)

// mt940Field is a tag with the lines that follow it.
type mt940Field struct {
	tag   string
	lines []string
	line  int
}

// mt940Reader reads each message as a statement, also where several are the pages of one.
type mt940Reader struct {
	result *tally
	zone   *time.Location

	message *draft
	// hasAccount says that the message has had its :25:.
	hasAccount bool
	// entry waits for the text that may follow it.
	entry *mt940Entry
	// from is where the statement begins that this page belongs to.
	from time.Time
	// opened is the date of the opening balance.
	opened time.Time
	// unfinished is the page before, if it said that another follows.
	unfinished *draft
}

func readMT940(result *tally, text io.Reader, zone *time.Location) error {
	reader := &mt940Reader{result: result, zone: zone}
	err := scanMT940(text, func(field mt940Field) error {
		if err := reader.read(field); err != nil {
			return phrase.New("line %d, :%s: %w", field.line, field.tag, err)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if reader.message == nil || reader.message.Closing == nil && len(reader.message.foreign) == 0 {
		return phrase.New("the file ends before a closing balance (:62F:); download it again")
	}
	reader.missNextPage()
	return nil
}

// scanMT940 passes over what stands between messages: SWIFT's envelope, and the lines that banks add.
func scanMT940(text io.Reader, each func(mt940Field) error) error {
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, budget.TextBytes)
	var field mt940Field
	flush := func() error {
		if field.tag == "" {
			return nil
		}
		return each(field)
	}
	length, number := 0, 1
	for ; lines.Scan(); number++ {
		line := strings.Join(strings.FieldsFunc(lines.Text(), unicode.IsControl), " ")
		tag := mt940Tag.FindStringSubmatch(line)
		if tag != nil || mt940MessageEnd.MatchString(line) {
			if err := flush(); err != nil {
				return err
			}
			field, length = mt940Field{line: number}, 0
		}
		if tag != nil {
			field.tag, line = tag[1], line[len(tag[0]):]
		}
		if length += len(line) + 1; length > budget.TextBytes {
			return longField(number)
		}
		field.lines = append(field.lines, line)
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return longField(number)
	}
	if err := lines.Err(); err != nil {
		return err
	}
	return flush()
}

func longField(line int) error {
	return budget.Exceeded("line %d: a field is longer than the limit of %d MiB", line, budget.TextBytes>>20)
}

func (r *mt940Reader) read(field mt940Field) (err error) {
	if r.entry != nil && field.tag == "86" {
		return r.entry.addNarrative(field.lines)
	}
	if r.entry != nil && field.tag != "NS" {
		if err := r.book(); err != nil {
			return err
		}
	}
	inside := !r.opened.IsZero()
	tag := field.tag[:2]
	// Some banks leave out :20:, and then the account begins the message.
	if tag == "20" || tag == "25" && (r.message == nil || r.hasAccount) {
		if inside {
			return phrase.New("the message before this one has no closing balance")
		}
		r.message, err = r.result.begin()
		if err != nil {
			return err
		}
		r.message.OfBank, r.hasAccount = true, false
	}
	switch {
	case r.message == nil:
		return phrase.New("no :20: or :25: has begun a message")
	case tag == "25":
		r.hasAccount = true
		return r.message.setAccount(oneLine(field.lines[0]))
	case tag == "60" && !inside && r.message.Opening == nil:
		return r.open(field)
	case tag == "61" && inside:
		r.entry, err = parseMT940Entry(field.lines, r.message.Currency, r.zone)
	case tag == "62" && inside:
		return r.close(field)
	case tag == "60", tag == "61", tag == "62":
		return phrase.New("is out of place; a message has one opening balance, then its entries, then one closing balance")
	}
	return err
}

func (r *mt940Reader) book() error {
	record := r.entry.record()
	r.entry = nil
	if err := r.message.count(record.Money); err != nil {
		return err
	}
	// The opening balance is dated the day of the statement before, except at banks that give it the new day's date.
	if record.OccurredAt.Equal(r.opened) && r.from.Equal(nextDay(r.opened)) {
		r.from = r.opened
	}
	return r.result.emit(r.message, record)
}

func (r *mt940Reader) open(field mt940Field) error {
	opening, day, err := r.parseBalance(field)
	if err != nil {
		return err
	}
	r.message.Opening, r.opened = r.message.balance(opening), day
	switch before := r.unfinished; {
	case field.tag == "60F":
		r.missNextPage()
		r.from = nextDay(day)
	case before == nil || before.Account != r.message.Account || before.Currency != opening.Currency:
		r.missNextPage()
		r.message.problemf("it continues a page that is not in the file")
		r.from = nextDay(day)
	case before.Closing != nil && *before.Closing != opening.Amount:
		r.message.problemf("it opens with %s, but the page before closes with %s: a difference of %s",
			opening, before.money(*before.Closing), before.money(opening.Amount-*before.Closing))
	}
	r.unfinished = nil
	return nil
}

func (r *mt940Reader) close(field mt940Field) error {
	closing, day, err := r.parseBalance(field)
	if err != nil {
		return err
	}
	r.message.Closing, r.opened = r.message.balance(closing), time.Time{}
	r.message.checkBalances()
	if r.from.After(day) {
		r.from = day
	}
	// Only the last page vouches for the period, so that the days are covered once and only when whole.
	r.message.Period = adapters.Period{From: r.from, Until: nextDay(day)}
	if field.tag == "62M" {
		r.message.Period.Until, r.unfinished = r.from, r.message
	}
	return nil
}

func (r *mt940Reader) missNextPage() {
	if r.unfinished != nil {
		r.unfinished.problemf("it continues on a page that is not in the file")
	}
}

func (r *mt940Reader) parseBalance(field mt940Field) (adapters.Money, time.Time, error) {
	text := strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(field.lines[0]), "-}"))
	found := mt940Balance.FindStringSubmatch(text)
	if found == nil {
		return adapters.Money{}, time.Time{}, phrase.New("%.60q is not a balance", text)
	}
	money, err := parseMT940Money(found[1], found[4], adapters.Currency(found[3]))
	if err != nil {
		return adapters.Money{}, time.Time{}, err
	}
	day, err := parseMT940Date(found[2], r.zone)
	return money, day, err
}
