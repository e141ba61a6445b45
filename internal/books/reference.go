package books

import (
	"crypto/rand"
	"regexp"
)

// A reference leaves out I, L, O and U, which are misread and which most words have.
const referenceAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

var referenceShape = regexp.MustCompile(`Z[` + referenceAlphabet + `]{9}`)

// NewReference returns a random reference. A sequence would repeat itself after a restore.
func NewReference() string {
	random := make([]byte, 9)
	_, _ = rand.Read(random)
	for i, value := range random {
		random[i] = referenceAlphabet[value%32]
	}
	return "Z" + string(random)
}

// FindReference returns the withdrawal's reference in a statement's text, or nothing.
func FindReference(text string) string { return referenceShape.FindString(text) }
