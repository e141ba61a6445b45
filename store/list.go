package store

import (
	"context"
	"slices"
	"strings"

	"gorm.io/gorm"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// ListIndex is the condition of each table's index for lists. It is true of every row.
const ListIndex = `currency || '' IS NOT NULL`

// IndexFor chooses between that index and its small twin, which has only the cases in review.
func IndexFor(inReview *bool) Conditions {
	if inReview != nil && *inReview {
		return Conditions{{SQL: "in_review"}}
	}
	return Conditions{{SQL: ListIndex}}
}

// Condition is a part of a WHERE clause, with its arguments.
type Condition struct {
	SQL  string
	Args []any
}

// Conditions must all hold.
type Conditions []Condition

// Add adds a condition.
func (c *Conditions) Add(sql string, args ...any) { *c = append(*c, Condition{SQL: sql, Args: args}) }

// Equal adds that a column has a value, unless the value is empty.
func (c *Conditions) Equal(column, value string) {
	if value != "" {
		c.Add(column+" = ?", value)
	}
}

// Holds adds a condition if wanted is true, its opposite if it is false, and nothing if it is nil.
func (c *Conditions) Holds(wanted *bool, sql string, args ...any) {
	switch {
	case wanted == nil:
	case *wanted:
		c.Add(sql, args...)
	default:
		c.Add("NOT ("+sql+")", args...)
	}
}

// Within adds that a time lies in a period. An end that is zero is open.
func (c *Conditions) Within(column string, period adapters.Period) {
	if !period.From.IsZero() {
		c.Add(column+" >= ?", period.From)
	}
	if !period.Until.IsZero() {
		c.Add(column+" < ?", period.Until)
	}
}

// OnDays adds that a date is one of the days.
func (c *Conditions) OnDays(column string, days books.DayRange) {
	if days.First != "" {
		c.Add(column+" >= ?", days.First)
	}
	if days.Last != "" {
		c.Add(column+" <= ?", days.Last)
	}
}

// Joined returns the conditions as one.
func (c Conditions) Joined() Condition {
	joined := Condition{SQL: "true"}
	for _, condition := range c {
		joined.SQL += " AND (" + condition.SQL + ")"
		joined.Args = append(joined.Args, condition.Args...)
	}
	return joined
}

// Listing says which rows of a table a list has, and how a page of them is found.
//
// One index serves all filters of a table. Its first columns have few values, such as status and gateway, and the
// others are the list's order. The rows that share those values are a lane. A page reads the start of each lane that
// the filter allows and merges them, so its cost depends on the number of lanes and not on the number of rows.
type Listing struct {
	Table string
	Order Order
	// Lanes are the index's columns before the order. Leave them out if Rows names few rows, such as one seller's.
	Lanes []string
	// Index is the condition of that index, and has a value for any column before the lanes.
	Index Conditions
	// OfLanes are the conditions on the lanes' columns, and Rows the others.
	OfLanes, Rows Conditions
}

// Listed is a page of a list. Next is nil on the last.
type Listed[Item any] struct {
	Items []Item
	Next  *Position
}

// ReadList reads a page. find turns a query of the page's rows into its items.
func ReadList[Item any](
	ctx context.Context, db *DB, listing Listing, page ListPage, find func(*Tx, *gorm.DB) ([]Item, error),
) (Listed[Item], error) {
	if page.After != nil && !page.After.fits(listing.Order) {
		return Listed[Item]{}, ErrBadCursor
	}
	positions, err := Change(ctx, db, func(tx *Tx) ([]Position, error) { return listing.positions(tx, page) })
	if err != nil {
		return Listed[Item]{}, err
	}
	listed := Listed[Item]{Items: []Item{}}
	if len(positions) > page.Limit {
		positions = positions[:page.Limit]
		listed.Next = &positions[page.Limit-1]
	}
	if len(positions) == 0 {
		return listed, nil
	}
	tx := db.On(ctx)
	items, err := find(tx, listing.rowsAt(tx, positions))
	if err != nil {
		return Listed[Item]{}, err
	}
	listed.Items = append(listed.Items, items...)
	return listed, nil
}

// Each page is planned for its own values. A lane is read in its index's order, even where the statistics say that
// it is short enough to sort.
const planPage = `SELECT set_config('plan_cache_mode', 'force_custom_plan', true),
	set_config('enable_sort', may_sort, true), set_config('enable_incremental_sort', may_sort, true) FROM CAST(?::boolean AS text) may_sort`

// positions finds one row more than the page has, which tells whether another page follows.
func (l Listing) positions(tx *Tx, page ListPage) ([]Position, error) {
	if _, err := tx.Exec(planPage, len(l.Lanes) == 0); err != nil {
		return nil, err
	}
	query := l.query(page.After, page.Limit+1)
	return All[Position](tx, query.SQL, query.Args...)
}

func (l Listing) query(after *Position, limit int) Condition {
	order := strings.Join(l.Order.columns(), ", ")
	within := l.start(after)
	for _, column := range l.Lanes {
		within.Add(column + " = lane." + column)
	}
	if len(l.Lanes) == 0 {
		where := slices.Concat(within, l.OfLanes, l.Rows).Joined()
		return Condition{
			SQL:  `SELECT ` + l.Order.asPosition() + ` FROM ` + l.Table + ` WHERE ` + where.SQL + ` ORDER BY ` + order + ` LIMIT ?`,
			Args: append(where.Args, limit),
		}
	}
	lanes, where := l.lanes(), slices.Concat(within, l.Index, l.Rows).Joined()
	return Condition{
		SQL: `SELECT ` + l.Order.asPosition() + ` FROM (SELECT head.* FROM (` + lanes.SQL + `) lane, LATERAL (
				SELECT ` + order + ` FROM ` + l.Table + ` WHERE ` + where.SQL + ` ORDER BY ` + order + ` LIMIT ?) head
			ORDER BY ` + order + ` LIMIT ?) page ORDER BY ` + order,
		Args: slices.Concat(lanes.Args, where.Args, []any{limit, limit}),
	}
}

// lanes steps through the index from each lane to the next, and keeps those that the filter allows.
func (l Listing) lanes() Condition {
	columns, before := strings.Join(l.Lanes, ", "), "lanes."+strings.Join(l.Lanes, ", lanes.")
	index, allowed := l.Index.Joined(), l.OfLanes.Joined()
	first := `SELECT ` + columns + ` FROM ` + l.Table + ` WHERE ` + index.SQL
	return Condition{
		SQL: `WITH RECURSIVE lanes AS ((` + first + ` ORDER BY ` + columns + ` LIMIT 1)
			UNION ALL SELECT following.* FROM lanes, LATERAL (
				` + first + ` AND (` + columns + `) > (` + before + `) ORDER BY ` + columns + ` LIMIT 1) following)
			SELECT * FROM lanes WHERE ` + allowed.SQL,
		Args: slices.Concat(index.Args, index.Args, allowed.Args),
	}
}

// start is the conditions of the rows after a position. The first is the one by which the index is entered.
func (l Listing) start(after *Position) Conditions {
	var conditions Conditions
	if after == nil {
		return conditions
	}
	columns, values := l.Order.columns(), after.values(l.Order)
	if l.Order.Part != "" {
		last := len(columns) - 1
		conditions.Add("("+strings.Join(columns[:last], ", ")+") >= ?", values[:last])
	}
	conditions.Add("("+strings.Join(columns, ", ")+") > ?", values)
	return conditions
}

// rowsAt finds the rows by their keys. It leaves out one that has changed since, and no longer passes the filter.
func (l Listing) rowsAt(tx *Tx, positions []Position) *gorm.DB {
	ids := Column(positions, func(p Position) string { return p.ID })
	query := tx.Table(l.Table).Where(l.Order.ID+" = ANY(?)", ids)
	if l.Order.Part != "" {
		parts := Column(positions, func(p Position) string { return p.Part })
		query = query.Where("("+l.Order.ID+" || ' ' || "+l.Order.Part+") IN (SELECT unnest(?::text[]) || ' ' || unnest(?::text[]))", ids, parts)
	}
	// Inside coalesce, the filter fits no index.
	filter := slices.Concat(l.OfLanes, l.Rows).Joined()
	return query.Where("coalesce("+filter.SQL+", false)", filter.Args...).Order(strings.Join(l.Order.columns(), ", "))
}
