package payment

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tieout/tieout/internal/books"
)

const (
	mostMetadata       = 20
	longestMetadataKey = 100
	longestMetadata    = 500
)

// Metadata is the producer's own strings, which answers and events repeat.
type Metadata map[string]string

func (m Metadata) check(check *books.Checker) {
	check.That(len(m) <= mostMetadata, "metadata", "has %d keys, and at most %d are kept", len(m), mostMetadata)
	for _, key := range slices.Sorted(maps.Keys(m)) {
		check.That(books.IsID(key) && utf8.RuneCountInString(key) <= longestMetadataKey, "metadata",
			"the key %.40q is not 1 to %d characters on one line", key, longestMetadataKey)
		check.That(utf8.RuneCountInString(m[key]) <= longestMetadata && !strings.ContainsRune(m[key], 0), "metadata",
			"the value of %.40q is not text of at most %d characters", key, longestMetadata)
	}
}

// with returns the metadata with a later report's laid over it.
func (m Metadata) with(later Metadata) (Metadata, error) {
	if len(later) == 0 {
		return m, nil
	}
	merged := Metadata{}
	maps.Copy(merged, m)
	maps.Copy(merged, later)
	if len(merged) > mostMetadata {
		return nil, books.Conflict("metadata", "the payment would have %d keys, and at most %d are kept", len(merged), mostMetadata)
	}
	return merged, nil
}
