package release_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// leeway says which values of a JSON document may differ from the released ones. Their types never may.
type leeway struct {
	keys []string
	// anyOrder names the lists whose items may change places.
	anyOrder []string
	// anyTime lets a time be another time.
	anyTime bool
}

// losses lists what the released JSON value had and the present one lacks. A list must hold the released items in
// their order, and may hold more.
func (l leeway) losses(path, key string, released, present any) (lost []string) {
	if released == nil {
		return nil
	}
	if reflect.TypeOf(released) != reflect.TypeOf(present) {
		return []string{fmt.Sprintf("%s was %v (%[2]T) and is %v (%[3]T)", path, released, present)}
	}
	switch released := released.(type) {
	case map[string]any:
		for name, value := range released {
			now, found := present.(map[string]any)[name]
			if !found {
				lost = append(lost, path+"."+name+" is gone")
				continue
			}
			lost = append(lost, l.losses(path+"."+name, name, value, now)...)
		}
		return lost
	case []any:
		return l.lostItems(path, key, released, present.([]any))
	}
	if slices.Contains(l.keys, key) || l.sameValue(released, present) {
		return nil
	}
	return []string{fmt.Sprintf("%s was %v and is %v", path, released, present)}
}

func (l leeway) lostItems(path, key string, released, present []any) []string {
	for i, item := range released {
		place := fmt.Sprintf("%s[%d]", path, i)
		if len(present) == 0 {
			return []string{place + " is gone"}
		}
		at := slices.IndexFunc(present, func(now any) bool { return len(l.losses(place, key, item, now)) == 0 })
		if at < 0 {
			return l.losses(place, key, item, present[0])
		}
		if slices.Contains(l.anyOrder, key) {
			present = slices.Concat(present[:at], present[at+1:])
		} else {
			present = present[at+1:]
		}
	}
	return nil
}

// sameValue compares times as moments, since their offset may follow the machine's zone.
func (l leeway) sameValue(released, present any) bool {
	was, wasErr := time.Parse(time.RFC3339, fmt.Sprint(released))
	is, isErr := time.Parse(time.RFC3339, fmt.Sprint(present))
	if wasErr == nil && isErr == nil {
		return l.anyTime || was.Equal(is)
	}
	return released == present
}

func TestJSONComparerPassesAdditionsAndFailsLosses(t *testing.T) {
	const at = `"2026-03-03T01:00:00Z"`
	for _, c := range []struct{ released, present, lost string }{
		{`{"a":1}`, `{"a":1,"b":2}`, ""},
		{`{"a":[{"n":1},{"n":2}]}`, `{"a":[{"n":1,"m":0},{"n":7},{"n":2}]}`, ""},
		{`{"note":"old words"}`, `{"note":"new words"}`, ""},
		{at, `"2026-03-03T10:00:00+09:00"`, ""},
		{`{"a":{"b":1}}`, `{"a":{"c":1}}`, ".a.b is gone"},
		{`{"a":null}`, `{}`, ".a is gone"},
		{`{"a":1}`, `{"a":"1"}`, ".a was 1 (float64)"},
		{`{"a":[]}`, `{"a":null}`, ".a was []"},
		{`{"a":"paid"}`, `{"a":"settled"}`, ".a was paid and is settled"},
		{`{"note":"words"}`, `{"note":7}`, ".note was words (string)"},
		{`{"set":[1,2]}`, `{"set":[2,1]}`, ""},
		{`{"set":[1,1]}`, `{"set":[1]}`, ".set[1] is gone"},
		{`[1,2]`, `[1]`, "[1] is gone"},
		{`[1,2]`, `[2,1]`, "[1] is gone"},
		{at, `"2026-03-03T01:00:01Z"`, " was 2026"},
	} {
		lost := leeway{keys: []string{"note"}, anyOrder: []string{"set"}}.losses("", "", decode[any](t, []byte(c.released)), decode[any](t, []byte(c.present)))
		assertLost(t, c.lost, lost, c.present)
	}
}

// assertLost checks that a comparer found the one loss, or none if that is empty.
func assertLost(t *testing.T, want string, lost []string, change string) {
	t.Helper()
	if want == "" {
		assert.Empty(t, lost, change)
	} else if assert.Len(t, lost, 1, change) {
		assert.Contains(t, lost[0], want)
	}
}
