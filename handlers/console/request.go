package console

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

const pageSize = 50

// Typed is what a field of the form or the address holds, so that a refused form loses nothing.
func (v *visit) Typed(field string) string { return cmp.Or(v.r.FormValue(field), v.draft.Get(field)) }

// query is a value in the address, made fit to be looked up.
func (v *visit) query(name string) string {
	return strings.TrimSpace(books.Printable(v.r.URL.Query().Get(name)))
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

// pageOf gives rows the addresses of their list's first page and of the next, which begins after a key.
func pageOf[T any](v *visit, rows []T, parameter, next string) listing[T] {
	list, query := listing[T]{Rows: rows}, v.address()
	if query.Has(parameter) {
		query.Del(parameter)
		list.First = withQuery(v.path, query)
	}
	if next != "" {
		query.Set(parameter, next)
		list.Next = withQuery(v.path, query)
	}
	return list
}

// listOf pages by the key of the last row, so that a late page costs what the first does.
func listOf[T any, Key int64 | string](v *visit, rows []T, parameter string, key func(T) Key) listing[T] {
	if len(rows) <= pageSize {
		return pageOf(v, rows, parameter, "")
	}
	return pageOf(v, rows[:pageSize], parameter, fmt.Sprint(key(rows[pageSize-1])))
}

// listed reads a page of one of the lists that the API has too.
func listed[T any](v *visit, read func(store.ListPage) (store.Listed[T], error)) (listing[T], error) {
	page, err := store.ParseListPage(v.path, v.query("after"), pageSize)
	var found store.Listed[T]
	if err == nil {
		found, err = read(page)
	}
	if books.IsRefusal(err) {
		err = books.ErrNotFound
	}
	return pageOf(v, found.Items, "after", found.Next.Cursor(v.path)), err
}
