package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDemoTellsEachSceneFromAnyFolderAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	program, scratch := filepath.Join(t.TempDir(), "tieout"), t.TempDir()
	built, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, module+"cmd/tieout").CombinedOutput()
	require.NoError(t, err, "%s", built)

	demo := exec.CommandContext(t.Context(), program, "demo")
	demo.Dir, demo.Env = scratch, append(os.Environ(), "TMPDIR="+scratch)
	told, err := demo.CombinedOutput()
	require.NoError(t, err, "%s", told)
	for _, scene := range []string{
		"settled by notification", "settled by asking", "handed to a person", "| toss: order-1005, 120,000 KRW: still unknown",
		"portone refunded 35,000 KRW",
		"timed out, so the bank was asked", "The bank got 3 requests and took money 2 times", "the books hold",
		`awaited\s+order-0901`, `missing_in_ledger\s+order-1041`, "charged or withdrawn twice",
		"25 of 25 charges", "has stopped notifying", "amount is 88,000 KRW in the old batch and 80,000 KRW in tieout",
	} {
		assert.Regexp(t, regexp.MustCompile(strings.ReplaceAll(scene, "|", `\|`)), string(told))
	}
	left, err := os.ReadDir(scratch)
	require.NoError(t, err)
	assert.Empty(t, left)
}
