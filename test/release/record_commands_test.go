//go:build record

package release_test

import (
	"maps"
	"regexp"
	"strings"
	"testing"
)

// allCommands describes the commands under a parent, by each of their names.
func allCommands(t *testing.T, parent string) map[string]command {
	text := help(t, parent)
	if !strings.Contains(text, "<command> [flags]") {
		return map[string]command{parent: parseHelp(text)}
	}
	// The help lists "review (reviews)" at the top, and "review (reviews) list" below that.
	entry := `(?m)^  ([a-z][a-z-]*)(?: \(([a-z-]+)\))?`
	if parent != "" {
		entry = `(?m)^  [a-z][a-z-]*(?: \([a-z-]+\))? ([a-z-]+)`
	}
	commands := map[string]command{}
	for _, match := range regexp.MustCompile(entry).FindAllStringSubmatch(text, -1) {
		for name := range strings.FieldsSeq(strings.Join(match[1:], " ")) {
			maps.Copy(commands, allCommands(t, strings.TrimSpace(parent+" "+name)))
		}
	}
	return commands
}
