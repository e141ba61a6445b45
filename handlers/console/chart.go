package console

import (
	"context"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store/views"
)

// bar shows what settled one gateway's recovered payments of one origin.
type bar struct {
	views.Recoveries
	Total    int
	Segments []segment
}

// segment is a bar's share for one prompt. From and Count are in payments, which the SVG's view box scales.
type segment struct {
	By          books.Trigger
	From, Count int
}

func (c *console) chart(ctx context.Context) ([]bar, error) {
	samples, err := c.Store.Views.Recoveries(ctx, c.Gateways)
	bars := make([]bar, len(samples))
	for i, s := range samples {
		bars[i] = bar{Recoveries: s, Total: s.ByNotification + s.ByAsking + s.ByPerson, Segments: []segment{
			{books.ByNotification, 0, s.ByNotification},
			{books.ByAsking, s.ByNotification, s.ByAsking},
			{books.ByPerson, s.ByNotification + s.ByAsking, s.ByPerson},
		}}
	}
	return bars, err
}
