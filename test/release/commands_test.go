package release_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/cmd/cli"
)

func TestEveryReleasedCommandTakesItsArgumentsAndFlags(t *testing.T) {
	eachRelease(t, func(t *testing.T, dir directory) {
		released := decode[map[string]command](t, dir.read(t, "commands.json"))
		require.NotEmpty(t, released)
		for name, was := range released {
			assert.Empty(t, was.losses(parseHelp(help(t, name))), "tieout %s", name)
		}
	})
}

// command is what a command's help promises, without its sentences.
type command struct {
	Arguments []argument             `json:"arguments,omitempty"`
	Flags     map[string]commandFlag `json:"flags"`
}

type argument struct {
	Optional bool `json:"optional,omitempty"`
	Repeats  bool `json:"repeats,omitempty"`
}

type commandFlag struct {
	TakesValue bool   `json:"takes_value,omitempty"`
	Required   bool   `json:"required,omitempty"`
	Short      string `json:"short,omitempty"`
	Default    string `json:"default,omitempty"`
	Variable   string `json:"variable,omitempty"`
}

func help(t *testing.T, name string) string {
	t.Helper()
	var out strings.Builder
	status := cli.Run(t.Context(), append(strings.Fields(name), "--help"), nil, &out, &out)
	require.Zero(t, status, "tieout %s: %s", name, &out)
	return out.String()
}

var (
	usageArgument = regexp.MustCompile(`(\[?)<[\w-]+>( \.\.\.)?`)
	// A flag's entry goes on over the lines that are indented further.
	flagEntry    = regexp.MustCompile(`(?m)^  (?:-(\w), |    )?--([\w-]+)(=\S+)?.*(?:\n {8,}.*)*`)
	flagVariable = regexp.MustCompile(`\(\$(\w+)\)`)
	flagDefault  = regexp.MustCompile(`^=(".*"|\d+)$`)
)

func parseHelp(text string) command {
	usage, _, _ := strings.Cut(text, "\n")
	c := command{Flags: map[string]commandFlag{}}
	for _, match := range usageArgument.FindAllStringSubmatch(usage, -1) {
		c.Arguments = append(c.Arguments, argument{Optional: match[1] != "", Repeats: match[2] != ""})
	}
	for _, match := range flagEntry.FindAllStringSubmatch(text, -1) {
		entry, short, name, value := match[0], match[1], match[2], match[3]
		flag := commandFlag{TakesValue: value != "", Short: short, Required: slices.Contains(strings.Fields(usage), "--"+name+value)}
		if variable := flagVariable.FindStringSubmatch(entry); variable != nil {
			flag.Variable = variable[1]
		}
		if flagDefault.MatchString(value) {
			flag.Default = strings.Trim(value, `="`)
		}
		c.Flags[name] = flag
	}
	return c
}

// losses lists why a line that the released command took may not work with the present one.
func (c command) losses(present command) (lost []string) {
	for i, was := range c.Arguments {
		if i >= len(present.Arguments) || was.Repeats && !present.Arguments[i].Repeats {
			lost = append(lost, fmt.Sprintf("argument %d is gone, or no longer repeats", i+1))
		}
	}
	for i, is := range present.Arguments {
		if !is.Optional && (i >= len(c.Arguments) || c.Arguments[i].Optional) {
			lost = append(lost, fmt.Sprintf("argument %d is now required", i+1))
		}
	}
	kept := func(was, is string) bool { return was == "" || was == is }
	for name, was := range c.Flags {
		is, found := present.Flags[name]
		switch {
		case !found:
			lost = append(lost, "--"+name+" is gone")
		case was.TakesValue != is.TakesValue, !kept(was.Short, is.Short), !kept(was.Default, is.Default), !kept(was.Variable, is.Variable):
			lost = append(lost, fmt.Sprintf("--%s was %+v and is %+v", name, was, is))
		}
	}
	for name, is := range present.Flags {
		if is.Required && !c.Flags[name].Required {
			lost = append(lost, "--"+name+" is now required")
		}
	}
	return lost
}

func TestCommandComparerPassesAdditionsAndFailsLosses(t *testing.T) {
	const released = `Usage: tieout pay --date=DAY <file> ... [flags]

Flags:
  -h, --help         Show help.
      --date=DAY     The day.
      --limit=200    At most this many
                     ($LIMIT).
      --json         Print JSON.
`
	for _, c := range []struct{ from, to, lost string }{
		{"Print JSON.", "Write JSON.\n      --csv          Write CSV.", ""},
		{"pay --date=DAY", "pay", ""},
		{"<file> ...", "[<path> ...]", ""},
		{"--json ", "--jsonl", "--json is gone"},
		{"--json ", "--json=X", "--json was"},
		{"=200", "=100", "--limit was"},
		{"($LIMIT)", "", "--limit was"},
		{"-h,", "   ", "--help was"},
		{"[flags]", "--json [flags]", "--json is now required"},
		{"<file> ...", "<file>", "no longer repeats"},
		{"[flags]", "<bank> [flags]", "argument 2 is now required"},
	} {
		present := parseHelp(strings.Replace(released, c.from, c.to, 1))
		assertLost(t, c.lost, parseHelp(released).losses(present), c.to)
	}
}
