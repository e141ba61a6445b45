package books

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/phrase"
)

const (
	// MaxAmount leaves room to add amounts up, and is exact as a JSON number in every language.
	MaxAmount = 999_999_999_999_999

	// MaxIDBytes bounds what users name.
	MaxIDBytes = 200
	// MaxText and maxPrintable are in characters.
	MaxText      = 2000
	maxPrintable = 500
)

// ErrNotFound marks a request for something that is not stored.
var ErrNotFound = phrase.New("not found")

// FieldError is one thing that is wrong with an input.
type FieldError struct {
	Field string
	Cause error
}

func (e FieldError) Error() string { return e.Field + ": " + e.Cause.Error() }

// InvalidError lists all that is wrong with an input in itself.
type InvalidError []FieldError

func (e InvalidError) Error() string {
	causes := make([]string, len(e))
	for i, field := range e {
		causes[i] = field.Error()
	}
	return strings.Join(causes, "; ")
}

// Invalid refuses one field.
func Invalid(field, format string, args ...any) error {
	return InvalidError{{Field: field, Cause: phrase.New(format, args...)}}
}

// ConflictError refuses an input that disagrees with what is stored.
type ConflictError struct {
	FieldError
	// InReview says that the disagreement was stored too, and put before a person.
	InReview bool
	// ReviewID names that review, where the caller needs it.
	ReviewID int64
	// Repeat says that this very request has been carried out before.
	Repeat bool
}

// Conflict refuses one field because of what is stored.
func Conflict(field, format string, args ...any) error {
	return ConflictError{FieldError: FieldError{Field: field, Cause: phrase.New(format, args...)}}
}

// IsRefusal reports whether the error is the input's fault, so that trying again cannot help.
func IsRefusal(err error) bool {
	_, invalid := errors.AsType[InvalidError](err)
	_, conflict := errors.AsType[ConflictError](err)
	return invalid || conflict
}

// Checker collects what is wrong with an input.
type Checker struct{ found InvalidError }

// That notes a cause unless the condition holds.
func (c *Checker) That(holds bool, field, format string, args ...any) {
	if !holds {
		c.found = append(c.found, FieldError{Field: field, Cause: phrase.New(format, args...)})
	}
}

// Err returns all that was found, or nil.
func (c *Checker) Err() error {
	if len(c.found) == 0 {
		return nil
	}
	return c.found
}

// ID checks something that users name.
func (c *Checker) ID(field, value string) {
	c.That(IsID(value), field, "%.40q must be 1 to %d bytes of text, with no control character and no space at either end",
		value, MaxIDBytes)
	c.That(!isPathStep(value), field, "%q cannot be an id, because it has a meaning of its own in a URL", value)
}

func isPathStep(id string) bool { return id == "." || id == ".." }

// OptionalID checks an id that may be left out.
func (c *Checker) OptionalID(field, value string) {
	if value != "" {
		c.ID(field, value)
	}
}

// Text checks free text that is required.
func (c *Checker) Text(field, value string) {
	c.That(strings.TrimSpace(value) != "", field, "is required")
	// A browser sends two characters for each line break that its field counted as one.
	length := utf8.RuneCountInString(value) - strings.Count(value, "\r\n")
	c.That(length <= MaxText && isText(value), field, "must be text of at most %d characters", MaxText)
}

// OptionalText checks free text that may be left out.
func (c *Checker) OptionalText(field, value string) {
	if value != "" {
		c.Text(field, value)
	}
}

// Amount checks minor units.
func (c *Checker) Amount(field string, value, least int64) {
	c.That(value >= least && value <= MaxAmount, field, "%d is not between %d and %d minor units", value, least, int64(MaxAmount))
}

// Currency reads a currency's code.
func (c *Checker) Currency(field, code string) adapters.Currency {
	currency, err := adapters.ParseCurrency(code)
	c.That(err == nil, field, "%v", err)
	return currency
}

// Day checks a date.
func (c *Checker) Day(field, value string) {
	_, err := ParseDay(value)
	c.That(err == nil, field, "%v", err)
}

// time reads an optional RFC 3339 time.
func (c *Checker) time(field, value string) time.Time {
	if value == "" {
		return time.Time{}
	}
	parsed, err := time.Parse(time.RFC3339, value)
	c.That(err == nil && parsed.Year() >= 2000 && parsed.Year() < 3000, field,
		"%.40q is not an RFC 3339 time such as 2026-03-02T10:15:31+09:00", value)
	return Instant(parsed)
}

// PastTime reads an optional time that must not lie in the future.
func (c *Checker) PastTime(field, value string, now time.Time) time.Time {
	parsed := c.time(field, value)
	c.That(parsed.Before(now.Add(clockTolerance)), field, "%s is in the future", value)
	return parsed
}

// NotBefore checks that a time does not lie long before what caused it.
func (c *Checker) NotBefore(field string, value, earliest time.Time, what error) {
	c.That(!IsLongBefore(value, earliest), field, "%s is before %s (%s)", value.Format(time.RFC3339), what, earliest.Format(time.RFC3339))
}

// OneOf checks a keyword.
func OneOf[T ~string](c *Checker, field string, value T, allowed ...T) {
	c.That(slices.Contains(allowed, value), field, "%.40q is not one of %q", value, allowed)
}

// IsID reports whether the text can name an order, a seller or anything else that users name. It passes "." and
// "..", which [Checker.ID] refuses, so that what was once stored under them can still be read.
func IsID(text string) bool {
	return text != "" && len(text) <= MaxIDBytes && utf8.ValidString(text) &&
		text == strings.TrimSpace(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

// Printable makes outside text safe to store and to show on one line, and bounds its length.
func Printable(text string) string {
	if len(text) > maxPrintable {
		text = fmt.Sprintf("%.*s", maxPrintable, text)
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, strings.ToValidUTF8(text, "?"))
}
