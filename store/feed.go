package store

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"github.com/tieout/tieout/internal/books"
)

// The feed is the outbox's events in the order of their positions. An id cannot serve as a position: a transaction may
// take a low id and commit after a reader has passed it. So readers give positions to the events that they find
// committed, one reader at a time, and nobody waits for a transaction that is still open. Two events of one case keep
// their order, because the case's lock gives the later one both the later commit and the higher id.

// feedWindow is how many positions one page looks at, and how many are given at once.
const feedWindow = 2000

// The ways in which a cursor is gone.
var (
	ErrCursorPruned = errors.New("events after this cursor were removed by retention.delivered")
	ErrCursorLost   = errors.New("this cursor is not of this database, which may have been restored from a backup")
)

// FeedCursor is the last position that a reader has passed. The zero value is the start of a new feed.
type FeedCursor struct {
	Position int64
	// Mark is the start of that event's random id, which tells it from the event that a restored database has there.
	Mark string
}

const markLength = 8

var feedCursorText = regexp.MustCompile(`^e(\d{1,18})-([0-9a-f]{8})?$`)

func (c FeedCursor) String() string { return fmt.Sprintf("e%d-%s", c.Position, c.Mark) }

// ParseFeedCursor reads what [FeedCursor.String] wrote. It returns nil for no text.
func ParseFeedCursor(text string) (*FeedCursor, error) {
	if text == "" {
		return nil, nil
	}
	parts := feedCursorText.FindStringSubmatch(text)
	if parts == nil {
		return nil, books.Invalid("cursor", "is not the next of a page of events")
	}
	position, err := strconv.ParseInt(parts[1], 10, 64)
	if err != nil {
		return nil, err
	}
	return &FeedCursor{Position: position, Mark: parts[2]}, nil
}

// FeedRequest asks for the events after a cursor, or without one for the oldest that are kept.
type FeedRequest struct {
	After *FeedCursor
	Limit int
	// Gateways, unless it is nil, leaves only the outcomes of these gateways' payments.
	Gateways []string
}

// FeedEvent is an event as it is stored.
type FeedEvent struct {
	FeedPosition int64
	UID, Body    string
}

// FeedPage is a part of the feed. More says that the next page need not be waited for.
type FeedPage struct {
	Events []FeedEvent
	Next   FeedCursor
	More   bool
}

type feedState struct {
	LastPosition, PrunedThrough int64
	// Waiting says that some events have no position yet.
	Waiting bool
}

const (
	withoutPosition = `FROM outbox WHERE feed_position IS NULL AND channel = 'events' ORDER BY id`
	selectFeedState = `SELECT last_position, pruned_through, (SELECT id ` + withoutPosition + ` LIMIT 1) IS NOT NULL AS waiting FROM event_feed`
	givePositions   = `
		WITH batch AS (SELECT ARRAY(SELECT id ` + withoutPosition + ` LIMIT ?) AS ids), given AS (
			UPDATE outbox SET feed_position = ? + event.number FROM batch, unnest(ids) WITH ORDINALITY AS event (id, number)
			WHERE outbox.id = event.id)
		UPDATE event_feed SET last_position = last_position + cardinality(ids) FROM batch`
)

// Feed returns a page of events, or [ErrCursorPruned] or [ErrCursorLost].
func (db *DB) Feed(ctx context.Context, request FeedRequest) (FeedPage, error) {
	page, err := db.feedPage(ctx, request)
	// A reader without a cursor has lost nothing if retention takes the oldest events while they are read.
	if request.After == nil && errors.Is(err, ErrCursorPruned) {
		return db.feedPage(ctx, request)
	}
	return page, err
}

func (db *DB) feedPage(ctx context.Context, request FeedRequest) (FeedPage, error) {
	tx := db.On(ctx)
	state, err := One[feedState](tx, selectFeedState)
	if err != nil {
		return FeedPage{}, err
	}
	after := FeedCursor{Position: state.PrunedThrough}
	if request.After != nil {
		after = *request.After
	}
	if state.Waiting && state.LastPosition < after.Position+int64(request.Limit) {
		if state, err = Change(ctx, db, (*Tx).extendFeed); err != nil {
			return FeedPage{}, err
		}
	}
	page, err := tx.readFeed(after, min(state.LastPosition, after.Position+feedWindow), request)
	if err != nil {
		return FeedPage{}, err
	}
	// The cursor is checked last, so that retention cannot have removed a part of the page unnoticed.
	if err := tx.checkFeedCursor(after, state.LastPosition); err != nil {
		return FeedPage{}, err
	}
	page.More = state.Waiting || page.Next.Position < state.LastPosition
	return page, nil
}

func (tx *Tx) lockFeed() (lastPosition int64, err error) {
	return One[int64](tx, `SELECT last_position FROM event_feed FOR UPDATE`)
}

func (tx *Tx) extendFeed() (feedState, error) {
	last, err := tx.lockFeed()
	if err != nil {
		return feedState{}, err
	}
	if _, err := tx.Exec(givePositions, feedWindow, last); err != nil {
		return feedState{}, err
	}
	return One[feedState](tx, selectFeedState)
}

// readFeed reads up to a position. The page's cursor also passes the events that the request leaves out.
func (tx *Tx) readFeed(after FeedCursor, through int64, request FeedRequest) (FeedPage, error) {
	query := tx.Table("outbox").Where("feed_position > ? AND feed_position <= ?", after.Position, through)
	if request.Gateways != nil {
		// A review's evidence may name another gateway's payment.
		query = query.Where("split_part(stream, ':', 1) = ? AND split_part(stream, ':', 2) = ANY(?) AND type <> ?",
			books.PaymentTopic, List[string](request.Gateways), books.ReviewOpened)
	}
	events, err := Find[FeedEvent](query.Order("feed_position").Limit(request.Limit))
	if err != nil {
		return FeedPage{}, err
	}
	if len(events) == request.Limit {
		through = events[len(events)-1].FeedPosition
	}
	if through <= after.Position {
		return FeedPage{Next: after}, nil
	}
	mark, err := One[string](tx, `SELECT `+markAt, through)
	if err != nil {
		return FeedPage{}, err
	}
	return FeedPage{Events: events, Next: FeedCursor{Position: through, Mark: mark}}, nil
}

var markAt = fmt.Sprintf(`coalesce((SELECT left(uid::text, %d) FROM outbox WHERE feed_position = ?), '')`, markLength)

func (tx *Tx) checkFeedCursor(cursor FeedCursor, lastPosition int64) error {
	stored, err := One[struct {
		PrunedThrough int64
		Mark          string
	}](tx, `SELECT pruned_through, `+markAt+` AS mark FROM event_feed`, cursor.Position)
	switch {
	case err != nil:
		return err
	case cursor.Position < stored.PrunedThrough:
		return ErrCursorPruned
	case cursor.Position > lastPosition, cursor.Position > stored.PrunedThrough && cursor.Mark != stored.Mark:
		return ErrCursorLost
	}
	return nil
}
