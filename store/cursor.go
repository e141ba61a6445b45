package store

import (
	"encoding/base64"
	"encoding/json"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/books"
)

// ErrBadCursor refuses a cursor that no page of the list has given.
var ErrBadCursor = books.Invalid("cursor", "is not the next of a page of this list with these filters")

// Order names the columns by which a list is sorted, from first to last. ID is required. With Part, it is the table's key.
type Order struct{ Day, At, ID, Part string }

func (o Order) columns() []string {
	var columns []string
	for _, column := range []string{o.Day, o.At, o.ID, o.Part} {
		if column != "" {
			columns = append(columns, column)
		}
	}
	return columns
}

// asPosition selects the columns under the names of a [Position]'s.
func (o Order) asPosition() string {
	var selected []string
	for _, column := range [][2]string{{o.Day, "at_day"}, {o.At, "at_time"}, {o.ID, "at_id"}, {o.Part, "at_part"}} {
		if column[0] != "" {
			selected = append(selected, column[0]+" AS "+column[1])
		}
	}
	return strings.Join(selected, ", ")
}

// Position is a row's place in a list: its values of the columns that an [Order] names.
type Position struct {
	Day  books.Day `json:"d,omitempty" gorm:"column:at_day"`
	At   time.Time `json:"t,omitzero"  gorm:"column:at_time"`
	ID   string    `json:"i"           gorm:"column:at_id"`
	Part string    `json:"p,omitempty" gorm:"column:at_part"`
}

func (p Position) fits(order Order) bool {
	return (p.Day == "") == (order.Day == "") && p.At.IsZero() == (order.At == "") && (p.Part == "") == (order.Part == "")
}

func (p Position) values(order Order) []any {
	var values []any
	if order.Day != "" {
		values = append(values, p.Day)
	}
	if order.At != "" {
		values = append(values, p.At)
	}
	values = append(values, p.ID)
	if order.Part != "" {
		values = append(values, p.Part)
	}
	return values
}

// ListPage asks for a part of a list. After is nil for the first.
type ListPage struct {
	After *Position
	Limit int
}

type cursor struct {
	List string `json:"l"`
	Position
}

// Cursor writes the position as text for a URL. It is empty for nil.
func (p *Position) Cursor(list string) string {
	if p == nil {
		return ""
	}
	encoded, _ := json.Marshal(cursor{List: list, Position: *p}) // It has only text, and a time that PostgreSQL gave.
	return base64.RawURLEncoding.EncodeToString(encoded)
}

// ParseListPage reads what [Position.Cursor] wrote for the list.
func ParseListPage(list, text string, limit int) (ListPage, error) {
	if text == "" {
		return ListPage{Limit: limit}, nil
	}
	encoded, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return ListPage{}, ErrBadCursor
	}
	var c cursor
	if err := json.Unmarshal(encoded, &c); err != nil {
		return ListPage{}, ErrBadCursor
	}
	// PostgreSQL takes no text with a zero byte.
	if c.List != list || c.ID == "" || strings.ContainsRune(c.ID+c.Part, 0) {
		return ListPage{}, ErrBadCursor
	}
	return ListPage{After: &c.Position, Limit: limit}, nil
}
