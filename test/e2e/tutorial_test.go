package e2e_test

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/local"
)

// tutorialStep is a command of the page, and a pattern of what the page says that it prints.
type tutorialStep struct {
	command string
	prints  *regexp.Regexp
}

// staysUp and isRepeated go by the comment that tells the reader so.
func (s tutorialStep) staysUp() bool    { return strings.HasSuffix(s.command, "# leave it running") }
func (s tutorialStep) isRepeated() bool { return strings.HasSuffix(s.command, "# repeat if needed") }

// tutorialSteps reads the console blocks. A command may go on after a backslash, and ... stands for any output.
func tutorialSteps(page string) (steps []tutorialStep) {
	for _, block := range regexp.MustCompile("(?s)```console(\n.*?)\n```").FindAllStringSubmatch(page, -1) {
		for _, text := range strings.Split(block[1], "\n$ ")[1:] {
			command, printed, _ := strings.Cut(strings.ReplaceAll(text, "\\\n", ""), "\n")
			pattern := strings.ReplaceAll(regexp.QuoteMeta(printed), `\.\.\.`, ".*")
			steps = append(steps, tutorialStep{command, regexp.MustCompile(`(?s)^` + pattern + `\s*$`)})
		}
	}
	return steps
}

// terminal runs commands in a shell, in a folder that starts empty.
type terminal struct {
	t           *testing.T
	folder, bin string
}

func (term terminal) shell(ctx context.Context, line string) *exec.Cmd {
	command := exec.CommandContext(ctx, "sh", "-c", line)
	command.Dir = term.folder
	command.Env = append(os.Environ(), "PATH="+term.bin+":"+os.Getenv("PATH"), "TIEOUT_CONFIG=", "no_proxy=*")
	return command
}

func (term terminal) check(step tutorialStep, printed []byte) error {
	if !step.prints.MatchString(strings.ReplaceAll(string(printed), "\r\n", "\n")) {
		return fmt.Errorf("$ %s\n%s\nThe page says: %s", step.command, printed, step.prints)
	}
	return nil
}

// run ignores the exit status, since a check that finds something exits with 1. The output tells what happened.
func (term terminal) run(step tutorialStep) error {
	printed, _ := term.shell(term.t.Context(), step.command).CombinedOutput()
	return term.check(step, printed)
}

// start leaves the command running until the test ends, and then stops it as Ctrl-C does.
func (term terminal) start(step tutorialStep) {
	t, log := term.t, filepath.Join(term.t.TempDir(), "output")
	ctx := context.WithoutCancel(t.Context())
	process, err := local.Start(term.shell(ctx, "exec "+step.command), log)
	require.NoError(t, err)
	t.Cleanup(func() { assert.Zero(t, process.Stop(syscall.SIGINT), step.command) })
	require.NoError(t, process.Await(ctx, func(context.Context) error {
		printed, err := os.ReadFile(log)
		if err != nil {
			return err
		}
		return term.check(step, printed)
	}))
}

func TestTutorialRunsAsWrittenFromAnEmptyFolder(t *testing.T) {
	t.Parallel()
	term := terminal{t: t, folder: t.TempDir(), bin: t.TempDir()}
	built, err := exec.CommandContext(t.Context(), "go", "build", "-o", term.bin, module+"cmd/tieout").CombinedOutput()
	require.NoError(t, err, "%s", built)
	address, err := local.FreeAddress()
	require.NoError(t, err)
	_, port, err := net.SplitHostPort(address)
	require.NoError(t, err)

	steps := tutorialSteps(strings.ReplaceAll(readRepository(t, "docs/tutorial.md"), "8080", port))
	require.Greater(t, len(steps), 15)
	for _, step := range steps {
		switch {
		case step.staysUp():
			term.start(step)
		case step.isRepeated():
			matches := func(c *assert.CollectT) { assert.NoError(c, term.run(step)) }
			require.EventuallyWithT(t, matches, time.Minute, 200*time.Millisecond)
		default:
			require.NoError(t, term.run(step))
		}
	}

	require.NoError(t, term.run(tutorialStep{"tieout demo --sandbox", regexp.MustCompile("tieout.yaml exists already")}))
}
