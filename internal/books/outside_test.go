package books_test

import (
	"math"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

var answeredAt = time.Date(2026, 3, 3, 1, 0, 0, 0, time.UTC)

// eachText visits every string in a value, and gives each empty list one item.
func eachText(value reflect.Value, path string, visit func(path string, text reflect.Value)) {
	switch value.Kind() {
	case reflect.String:
		visit(path, value)
	case reflect.Slice:
		if value.Len() == 0 {
			value.Set(reflect.MakeSlice(value.Type(), 1, 1))
		}
		eachText(value.Index(0), path, visit)
	case reflect.Struct:
		for field, inner := range value.Fields() {
			if field.IsExported() {
				eachText(inner, path+"."+field.Name, visit)
			}
		}
	}
}

func assertEveryTextIsCleaned[T any](t *testing.T, value T, clean func(T) T) {
	t.Helper()
	for _, odd := range []string{"a\x00b", "a\xffb", strings.Repeat("가", 1<<20)} {
		eachText(reflect.ValueOf(&value).Elem(), "", func(_ string, text reflect.Value) { text.SetString(odd) })
		eachText(reflect.ValueOf(new(clean(value))).Elem(), "", func(path string, text reflect.Value) {
			storable := text.Len() <= 2000 && utf8.ValidString(text.String()) && !strings.Contains(text.String(), "\x00")
			assert.True(t, storable || path == ".BankRef", "%T%s is %.20q", value, path, text)
		})
	}
}

// A field that is added to a verdict or a record fails this until the gate knows it.
func TestEveryTextFromAProviderCanBeStored(t *testing.T) {
	assertEveryTextIsCleaned(t, adapters.Verdict{}, func(v adapters.Verdict) adapters.Verdict { return books.CleanVerdict(v, answeredAt) })
	assertEveryTextIsCleaned(t, adapters.BankVerdict{}, func(v adapters.BankVerdict) adapters.BankVerdict { return books.CleanBankVerdict(v, answeredAt) })
	assertEveryTextIsCleaned(t, adapters.Record{OccurredAt: answeredAt}, func(line adapters.Record) adapters.Record {
		clean, err := books.CleanRecord(line)
		require.NoError(t, err)
		return clean
	})
}

func TestOddIDsStayApartAndOrdinaryOnesAsTheyAre(t *testing.T) {
	long := strings.Repeat("x", 500)
	seen := map[string]bool{}
	for _, id := range []string{"a b", "a\x00b", "a?b", "a\xffb", "a\xfeb", long, long + "1", long + "2"} {
		clean := books.ProviderID(id)
		assert.False(t, seen[clean], "%.20q", id)
		assert.Equal(t, clean, books.ProviderID(clean))
		seen[clean] = true
	}
	for _, id := range []string{"", "tx_1/가", long, strings.Repeat("가", 500)} {
		assert.Equal(t, id, books.ProviderID(id))
	}
}

func TestAGatewayIsNeverAskedByAnAlteredID(t *testing.T) {
	for _, id := range []string{".", "..", "a\x00b", "a\nb", strings.Repeat("x", 501)} {
		assert.Empty(t, books.CleanVerdict(adapters.Verdict{GatewayRef: id}, answeredAt).GatewayRef)
	}
	assert.Equal(t, "pi_1.a", books.CleanVerdict(adapters.Verdict{GatewayRef: "pi_1.a"}, answeredAt).GatewayRef)
}

func TestRefundsWhoseSumWrapsAroundAreNotBookedOneByOne(t *testing.T) {
	clean := books.CleanVerdict(adapters.Verdict{
		Outcome: adapters.Approved, Money: adapters.Money{Amount: 100, Currency: "KRW"}, Refunded: 10,
		Refunds: []adapters.Refund{{Amount: math.MaxInt64}, {Amount: math.MaxInt64}, {Amount: 12}},
	}, answeredAt)
	assert.Empty(t, clean.Refunds)
	assert.Equal(t, adapters.Approved, clean.Outcome)
	assert.EqualValues(t, 10, clean.Refunded)
}

func TestALineAtATimeThatCannotBeStoredIsNamed(t *testing.T) {
	line := adapters.Record{Reference: "order-1", Money: adapters.Money{Amount: 1, Currency: "KRW"}, OccurredAt: time.Unix(1<<50, 0)}
	_, err := books.CleanRecord(line)
	assert.EqualError(t, err, `the line "order-1" has no readable time`)
}
