// Package wordstest finds what a Korean text has left in English.
package wordstest

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// typed is what a reader types or follows: code between backticks, a flag, a link, or a withdrawal's
	// reference, which is random and may have no digit.
	typed = regexp.MustCompile("`[^`]*`|--[a-z-]+|https?://[^\\s|>]+|\\b[A-Z]{10}\\b")
	word  = regexp.MustCompile(`[A-Za-z0-9]+(?:[_.:/@-][A-Za-z0-9]+)*`)
)

// names are written in Latin letters in Korean too.
var names = strings.Fields("tieout Asynq Asynqmon Redis PostgreSQL Slack Excel API CSV JSON XML PDF HTTP ISO RFC ID PG KRW USD KST UTC KR xlsx xls zip")

// Untranslated lists the English words of a text. Ids and codes, which have a digit, are not words, and neither are the
// texts that are given as the user's own, such as a source's name or a reason.
func Untranslated(text string, own ...string) []string {
	for _, said := range own {
		if strings.Contains(said, " ") {
			text = strings.ReplaceAll(text, said, " ")
		}
	}
	return slices.DeleteFunc(word.FindAllString(typed.ReplaceAllString(text, " "), -1), func(found string) bool {
		return strings.ContainsAny(found, "0123456789") || slices.Contains(names, found) || slices.Contains(own, found)
	})
}
