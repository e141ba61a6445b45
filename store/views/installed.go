package views

import (
	"context"
	"time"

	"github.com/tieout/tieout/store"
)

// InstalledAt returns the earliest sign of this installation: its first user, token or scheduled day. Without any it is now.
func (s *Store) InstalledAt(ctx context.Context, zone *time.Location) (time.Time, error) {
	return store.One[time.Time](s.db.On(ctx), `SELECT least(?::timestamptz, (SELECT min(created_at) FROM users), (SELECT min(created_at) FROM tokens),
		(SELECT (min(subject)::date + time '12:00') AT TIME ZONE ?::text FROM periods WHERE kind = 'books:verify'))`, s.db.Now(), zone.String())
}
