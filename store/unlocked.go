package store

import (
	"context"
	"errors"
)

// require_unchanged raises this.
const serializationFailure = "40001"

var errNeedsLock = errors.New("the change needs a lock")

// tryUnlocked commits a change that was worked out from an earlier read, as one statement in place of BEGIN, a lock,
// the writes and COMMIT. change first calls [tx.updateUnchanged]. If that row has changed since it was read, or the
// change needs to read anything, nothing is written and the caller must do it again under a lock.
func (s *Store) tryUnlocked(ctx context.Context, change func(*tx) error) (committed bool, err error) {
	t := s.on(ctx)
	t.unlocked = true
	if err = errors.Join(change(t), t.err); err == nil {
		// The query runs before the writes that it does not name, so the case's row is still the first to be locked.
		statement, args := t.withWrites(`SELECT require_unchanged(EXISTS (SELECT FROM w0))`)
		err = t.db.Exec(statement, args...).Error
	}
	if errors.Is(err, errNeedsLock) || hasCode(err, serializationFailure, deadlock, uniqueViolation) {
		return false, nil
	}
	return err == nil, err
}

// updateUnchanged adds the UPDATE of a case's row, whose condition holds only while the row is as it was read.
func (t *tx) updateUnchanged(statement string, args ...any) {
	t.write(statement+` RETURNING true`, args...)
}
