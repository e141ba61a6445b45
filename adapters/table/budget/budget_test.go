package budget_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters/table/budget"
)

func readToEnd(document string, work *budget.Work) error {
	limits := map[string]budget.Limit{
		"entry": {Name: "an entry", Nodes: 5, Bytes: 6},
		"field": {Name: "a field", Nodes: 2, Bytes: 4},
	}
	tokens := budget.NewXML(strings.NewReader(document), work, func(name, _ string) budget.Limit { return limits[name] })
	for {
		if _, err := tokens.Token(); err != nil {
			return err
		}
	}
}

func TestElementIsHeldToItsOwnLimitAndToThoseAroundIt(t *testing.T) {
	const field = "<field>ab<a/>c</field>"
	within := strings.Repeat("<entry>"+field+field+"</entry>", 10)
	require.ErrorIs(t, readToEnd(within, budget.NewWork(0)), io.EOF)
	for document, message := range map[string]string{
		"<entry><field>abc<!---->de":              "a field is longer",
		"<entry><field><a b=''/><![CDATA[]]>":     "a field is made of more than the limit of 2",
		"<entry>" + field + field + "<field>a":    "an entry is longer",
		"<entry>" + strings.Repeat("<field/>", 6): "an entry is made of more than the limit of 5",
	} {
		assert.ErrorContains(t, readToEnd(document, budget.NewWork(0)), message)
	}
}

func TestWorkGrowsWithTheFileAndTagsUseItUp(t *testing.T) {
	work := budget.NewWork(1000)
	work.Earn(800)
	work.Earn(800)
	require.NoError(t, work.Spend(32<<20+127_000))
	require.ErrorContains(t, readToEnd(strings.Repeat("<a/>", 100), work), "128 times its size")
}

func TestNarrowRowsDoNotSaveUpForWideOnes(t *testing.T) {
	work := budget.NewWork(0)
	for range 100_000 {
		require.NoError(t, work.AddRow(200))
	}
	require.Error(t, work.AddRow(4_000_001))
}
