package words

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

func readRunbook(t *testing.T, name string) string {
	text, err := os.ReadFile("../../docs/" + name)
	require.NoError(t, err)
	return string(text)
}

// firstCells lists what the rows of a page's tables begin with. A cell may have several lines.
func firstCells(page string) (cells []string) {
	for _, match := range regexp.MustCompile(`(?m)^\| (.+?) \|`).FindAllStringSubmatch(page, -1) {
		cells = append(cells, strings.Split(match[1], "<br>")...)
	}
	return cells
}

func TestEveryAlertCanBeFoundInTheRunbookByItsHeadline(t *testing.T) {
	alerts := everyAlert(t)
	for name, v := range map[string]Voice{"runbook.md": englishVoice, "runbook.ko.md": koreanVoice} {
		cells := firstCells(readRunbook(t, name))
		var rows []*regexp.Regexp
		for _, cell := range cells {
			rows = append(rows, regexp.MustCompile(strings.ReplaceAll(regexp.QuoteMeta(cell), "…", ".*")))
		}
		notices := []Notice{v.Summary(alerts)}
		for _, alert := range alerts {
			notices = append(notices, v.Alert(alert))
		}
		for _, notice := range notices {
			headline, _, _ := strings.Cut(notice.Text, "\n")
			found := slices.ContainsFunc(rows, func(row *regexp.Regexp) bool { return row.MatchString(headline) })
			assert.True(t, found, "%s lacks %q", name, headline)
		}
		for _, rule := range books.ReviewKinds {
			for _, heading := range []string{
				v.Kind(rule.Kind),
				v.AboutFinding(recon.Finding{Kind: rule.Kind}).Heading,
				v.AboutFinding(recon.Finding{Kind: rule.Kind, NoCase: true}).Heading,
			} {
				assert.True(t, slices.Contains(cells, heading), "%s lacks %q", name, heading)
			}
		}
	}
}

func TestBothRunbooksHaveTheSameCommandsAndPrometheusRules(t *testing.T) {
	quoted := regexp.MustCompile("`(?:tieout |Tieout)[^`]+`")
	assert.Equal(t, quoted.FindAllString(readRunbook(t, "runbook.md"), -1), quoted.FindAllString(readRunbook(t, "runbook.ko.md"), -1))
}
