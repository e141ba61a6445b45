package openbanking

import (
	"crypto/rand"
	"regexp"
	"strings"
)

// A bank_tran_id is the institution's code, "U" and nine characters of our choosing.
const (
	chosenLength = 9
	// maxPrefixLength leaves seven random characters, or 76 billion ids.
	maxPrefixLength = 2

	idAlphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	// readMark ends the id of every call that only reads, and of no withdrawal. A list that used a withdrawal's id
	// first would have that withdrawal refused as a duplicate.
	readMark = "Z"
)

var withdrawalIDFormat = regexp.MustCompile(`^[A-Z0-9]{10}U[A-Z0-9]{8}[A-Y0-9]$`)

func (s settings) newWithdrawalID() string {
	return s.newIDStem() + randomText(strings.TrimSuffix(idAlphabet, readMark), 1)
}

func (s settings) newReadID() string { return s.newIDStem() + readMark }

func (s settings) newIDStem() string {
	return s.InstitutionCode + "U" + s.TranIDPrefix + randomText(idAlphabet, chosenLength-len(s.TranIDPrefix)-1)
}

func randomText(alphabet string, length int) string {
	text := make([]byte, 0, length)
	var draw [1]byte
	for len(text) < length {
		_, _ = rand.Read(draw[:]) // It never fails.
		// Drawing again, rather than wrapping around, keeps every character equally likely.
		if index := int(draw[0] % 64); index < len(alphabet) {
			text = append(text, alphabet[index])
		}
	}
	return string(text)
}
