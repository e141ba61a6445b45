package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// tally counts things by their names.
type tally map[string]int

func (t tally) String() string {
	var lines strings.Builder
	for _, name := range slices.Sorted(maps.Keys(t)) {
		fmt.Fprintf(&lines, "%9d  %s\n", t[name], name)
	}
	return lines.String()
}
