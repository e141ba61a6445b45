package statement

import (
	"regexp"
	"strings"
)

// shortestAccount keeps a few digits from passing for the end of any IBAN.
const shortestAccount = 6

var (
	notAccountCharacter = regexp.MustCompile(`[^0-9A-Z*•●]`)
	mask                = regexp.MustCompile(`[*•●]+|XX+`)
	currencySuffix      = regexp.MustCompile(`(\d)[A-WYZ][A-Z]{2}$`)
	iban                = regexp.MustCompile(`^[A-Z]{2}\d\d[0-9A-Z]{11,30}$`)
)

// IsOf reports false only if the file names another account. Hyphens, spaces and leading zeros do not matter, a mask
// stands for any digits, and an account may be named with its bank's code or as the IBAN that ends in it.
func (s Statement) IsOf(account string) bool {
	for _, named := range spellings(s.Account) {
		for _, ours := range spellings(account) {
			if named == "" || ours == "" || standsFor(named, ours) || standsFor(ours, named) {
				return true
			}
		}
	}
	return false
}

// spellings returns an account's letters and digits, with and without the bank's code that MT940 puts before a slash.
func spellings(account string) []string {
	reduce := func(text string) string {
		return currencySuffix.ReplaceAllString(notAccountCharacter.ReplaceAllString(strings.ToUpper(text), ""), "$1")
	}
	if _, number, cut := strings.Cut(account, "/"); cut && len(reduce(number)) >= shortestAccount {
		return []string{reduce(account), reduce(number)}
	}
	return []string{reduce(account)}
}

func standsFor(short, full string) bool {
	start := "^0*"
	if iban.MatchString(full) && len(short) >= shortestAccount {
		start = ""
	}
	return regexp.MustCompile(start + mask.ReplaceAllString(strings.TrimLeft(short, "0"), ".+") + "$").MatchString(full)
}
