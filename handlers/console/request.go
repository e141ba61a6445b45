package console

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

const pageSize = 50

// Typed is what a field of the form or the address holds, so that a refused form loses nothing.
func (v *visit) Typed(field string) string { return v.r.FormValue(field) }

// query is a value in the address, made fit to be looked up.
func (v *visit) query(name string) string {
	return strings.TrimSpace(books.Printable(v.r.URL.Query().Get(name)))
}

// Here is the address to come back to. A form's own address may not be a page.
func (v *visit) Here() string {
	if v.r.Method != http.MethodGet {
		return localPath(strings.TrimPrefix(v.r.Referer(), v.PublicURL))
	}
	return v.r.URL.RequestURI()
}

// Under reports whether the page is the one at the path, or below it.
func (v *visit) Under(path string) bool {
	return v.r.URL.Path == path || strings.HasPrefix(v.r.URL.Path, path+"/")
}

// number is the id in the path. What is not a number names nothing.
func (v *visit) number() int64 {
	id, _ := strconv.ParseInt(v.r.PathValue("id"), 10, 64)
	return id
}

// version is the version of what the form showed, or zero.
func (v *visit) version() int {
	version, _ := strconv.Atoi(v.Typed("version"))
	return version
}

// moment reads a datetime-local field in a source's zone. Browsers leave out seconds that are zero.
func (v *visit) moment(field, source string) (time.Time, error) {
	for _, layout := range []string{"2006-01-02T15:04:05", "2006-01-02T15:04"} {
		if moment, err := time.ParseInLocation(layout, v.Typed(field), v.In(source, v.Now).Location()); err == nil {
			return moment, nil
		}
	}
	return time.Time{}, books.Invalid(field, "%.40q is not a date and a time", v.Typed(field))
}

// page asks for one row more than is shown, which tells whether there is a next page.
func (v *visit) page() store.Page {
	after, _ := strconv.ParseInt(v.query("after"), 10, 64)
	return store.Page{After: after, Limit: pageSize + 1}
}

// listing is one page of a list, with the addresses of the first and the next where those are others.
type listing[T any] struct {
	Rows        []T
	First, Next string
}

// listOf pages by the key of the last row, so that a late page costs what the first does.
func listOf[T any, Key int64 | string](v *visit, rows []T, parameter string, key func(T) Key) listing[T] {
	list, query := listing[T]{Rows: rows}, v.r.URL.Query()
	if query.Has(parameter) {
		query.Del(parameter)
		list.First = "?" + query.Encode()
	}
	if len(rows) > pageSize {
		query.Set(parameter, fmt.Sprint(key(rows[pageSize-1])))
		list.Rows, list.Next = rows[:pageSize], "?"+query.Encode()
	}
	return list
}
