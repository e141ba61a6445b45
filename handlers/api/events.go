package api

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

const eventsPath = "/v1/events"

// Event is an event as the feed gives it.
type Event struct {
	ID        string          `json:"id" doc:"The webhook-id of its deliveries."`
	Type      books.EventType `json:"type"`
	Timestamp time.Time       `json:"timestamp"`
	Data      json.RawMessage `json:"data" doc:"What the GET route returned at that moment."`
}

// Feed is one page of events.
type Feed struct {
	Items []Event `json:"items"`
	Next  string  `json:"next" doc:"The cursor of the next page. It is never empty."`
	More  bool    `json:"more" doc:"More events are there to be read now."`
}

func (s *server) eventRoutes() {
	route(s, "GET "+eventsPath, "Read every event once, in order; 410 means that the cursor is gone", anyRole, s.readFeed, strictQuery)
}

func (s *server) readFeed(ctx context.Context, in *CursorPaging) (*body[Feed], error) {
	after, err := store.ParseFeedCursor(in.Cursor)
	if err != nil {
		return nil, err
	}
	if !s.Events {
		return nil, books.Conflict("events", "none are written; add `events: {}` to the configuration")
	}
	page, err := s.Store.DB.Feed(ctx, store.FeedRequest{After: after, Limit: in.Limit, Gateways: accessOf(ctx).gateways})
	if err != nil {
		return nil, err
	}
	events := make([]Event, len(page.Events))
	for i, stored := range page.Events {
		if err := json.Unmarshal([]byte(stored.Body), &events[i]); err != nil {
			return nil, fmt.Errorf("event %s: %w", stored.UID, err)
		}
		events[i].ID = books.WebhookID(stored.UID)
	}
	return ok(Feed{Items: events, Next: page.Next.String(), More: page.More}, nil)
}
