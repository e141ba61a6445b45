package openbanking

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/tieout/tieout/adapters"
)

// The service's times carry no zone. Korea has no daylight saving, so this needs no zone database.
var korea = time.FixedZone("KST", 9*60*60)

const (
	dateLayout     = "20060102"
	dateTimeLayout = "20060102150405"
)

func koreanDate(moment time.Time) string { return moment.In(korea).Format(dateLayout) }

func koreanDateTime(moment time.Time) string { return moment.In(korea).Format(dateTimeLayout) }

func isDate(value string) bool {
	_, err := time.Parse(dateLayout, value)
	return err == nil
}

// The sizes of the service's fields. Text is measured in CP949 bytes.
const (
	nameBytes          = 20
	referenceBytes     = 20
	sellerTextBytes    = 14
	memberNumberLength = 20
	maxAmount          = 999_999_999_999
)

const (
	fintechNumberRule = "must be 24 digits or capitals"
	tokenRule         = "must be printable ASCII with no spaces" //nolint:gosec // A rule about tokens, not a token.
)

func textRule(size int) string {
	return fmt.Sprintf("must be Hangul, capitals, digits and single spaces, in %d bytes at 2 to a syllable", size)
}

func isCapitalOrDigit(character rune) bool {
	return 'A' <= character && character <= 'Z' || '0' <= character && character <= '9'
}

func isSyllable(character rune) bool { return '가' <= character && character <= '힣' }

// isAlphanumeric checks the service's type AN.
func isAlphanumeric(value string, shortest, longest int) bool {
	return shortest <= len(value) && len(value) <= longest && strings.TrimFunc(value, isCapitalOrDigit) == ""
}

func isFintechNumber(value string) bool { return isAlphanumeric(value, 24, 24) }

func isToken(value adapters.Secret) bool {
	return value != "" && !strings.ContainsFunc(string(value), func(character rune) bool {
		return character <= ' ' || character > '~'
	})
}

// fitText makes text fit the service's type AH in its narrowest reading. A name that the bank refused would stop a
// collection, whereas one that has lost its punctuation harms nobody.
func fitText(text string, size int) string {
	// macOS spells Hangul as separate letters, which CP949 cannot hold.
	words := strings.FieldsFunc(strings.ToUpper(norm.NFC.String(text)), func(character rune) bool {
		return !isCapitalOrDigit(character) && !isSyllable(character)
	})
	joined := strings.Join(words, " ")
	for at, character := range joined {
		size--
		if character > unicode.MaxASCII {
			size--
		}
		if size < 0 {
			return strings.TrimSpace(joined[:at])
		}
	}
	return joined
}

// memberNumber is the seller's id if that fits AN(20). Otherwise it is the id's first letters and digits and a hash of
// all of it, so that "a-1" and "A_1" stay two members.
func memberNumber(sellerID string) string {
	if isAlphanumeric(sellerID, 1, memberNumberLength) {
		return sellerID
	}
	readable := strings.Join(strings.FieldsFunc(strings.ToUpper(sellerID), func(character rune) bool {
		return !isCapitalOrDigit(character)
	}), "")
	return fmt.Sprintf("%.8s%X", readable, sha256.Sum256([]byte(sellerID)))[:memberNumberLength]
}
