// Package phrase keeps a sentence apart from the values in it, so that it can be said in the reader's language later.
package phrase

import (
	"errors"
	"fmt"
)

// Phrase is an English sentence with its values. It is an error, since most phrases say why something was refused.
type Phrase struct {
	// Format is the sentence as [fmt.Errorf] takes it, and its key in the catalogue of translations.
	Format string
	// Args that are errors or phrases are translated too.
	Args []any

	english error
}

// New is [fmt.Errorf] for what people read.
func New(format string, args ...any) error {
	return &Phrase{Format: format, Args: args, english: fmt.Errorf(format, args...)}
}

func (p *Phrase) Error() string { return p.english.Error() }

// Unwrap leads to the errors that the format wraps with %w.
func (p *Phrase) Unwrap() error { return p.english }

// MarshalText gives JSON the English sentence.
func (p *Phrase) MarshalText() ([]byte, error) { return []byte(p.Error()), nil }

// UnmarshalText takes a sentence that has been filled in already.
func (p *Phrase) UnmarshalText(text []byte) error {
	*p = Phrase{Format: "%s", Args: []any{string(text)}, english: errors.New(string(text))}
	return nil
}

// All makes errors fit for JSON, and keeps them translatable.
func All(errs []error) (all []*Phrase) {
	for _, err := range errs {
		all = append(all, &Phrase{Format: "%w", Args: []any{err}, english: err})
	}
	return all
}
