package console

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store/views"
)

type reviewsPage struct {
	listing[books.Review]
	Filter  views.ReviewFilter
	Sources []string
	Kinds   []books.ReviewKind
	// Choosing says that rows can be ticked, and All is the address at which all of them are decided, if they are alike.
	Choosing bool
	All      string
}

func reviewKinds() (kinds []books.ReviewKind) {
	for _, rule := range books.ReviewKinds {
		kinds = append(kinds, rule.Kind)
	}
	return kinds
}

func (c *console) reviews(v *visit) error {
	filter := views.ReviewFilter{
		Status: books.ReviewOpen, Kind: books.ReviewKind(v.query("kind")), Source: v.query("source"), Code: v.query("code"), Reference: v.query("reference"),
	}
	if v.query("status") == string(books.ReviewClosed) {
		filter.Status = books.ReviewClosed
	}
	rows, err := c.Store.Views.ReviewRows(v.r.Context(), filter, v.page())
	if err != nil {
		return err
	}
	if filter.Reference != "" && len(rows) == 1 {
		return v.redirect(pathOf("reviews", rows[0].ID))
	}
	page := reviewsPage{
		listing: listOf(v, rows, "after", func(r books.Review) int64 { return r.ID }), Filter: filter,
		Sources:  including(slices.Concat(c.Gateways, c.Banks, []string{books.CollectionSource}), filter.Source),
		Kinds:    including(reviewKinds(), filter.Kind),
		Choosing: v.IsOperator() && filter.Status == books.ReviewOpen && filter.Reference == "" && len(rows) > 1,
	}
	if page.Choosing && areAlike(page.Rows) {
		all := v.ReviewFilter()
		for _, review := range page.Rows {
			all.Add("review", strconv.FormatInt(review.ID, 10))
		}
		page.All = "/decisions?" + all.Encode()
	}
	return v.show("reviews.html", v.T("Reviews"), page)
}

// ReviewFilter is the list's filter and page. Deciding together carries it along, to come back to.
func (v *visit) ReviewFilter() url.Values {
	filter := url.Values{}
	for _, name := range []string{"source", "kind", "code", "after"} {
		if value := v.query(name); value != "" {
			filter.Set(name, value)
		}
	}
	return filter
}

// Filtered is a path with the list's filter.
func (v *visit) Filtered(path string) string { return withQuery(path, v.ReviewFilter()) }

// IsTicked reports whether the review was chosen in the form that the page comes back from.
func (v *visit) IsTicked(id int64) bool {
	return slices.ContainsFunc(chosenReviews(v), func(seen books.Seen) bool { return seen.ID == id })
}

// including keeps a filter's choice among its options, as for a source that is no longer configured.
func including[T cmp.Ordered](options []T, chosen T) []T {
	var none T
	if chosen == none || slices.Contains(options, chosen) {
		return options
	}
	return append(slices.Clone(options), chosen)
}

func areAlike(reviews []books.Review) bool {
	return !slices.ContainsFunc(reviews, func(r books.Review) bool { return r.Kind != reviews[0].Kind || r.Source != reviews[0].Source })
}
