package rest

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/tieout/tieout/adapters"
)

const signatureTolerance = 5 * time.Minute

// ErrNoWebhookSecret refuses every notification of an account that has nothing to verify them with.
var ErrNoWebhookSecret = fmt.Errorf("%w: webhook_secret is not set", adapters.ErrForged)

// CheckFresh refuses a signed Unix time that is far from now, since the notification may be a replay.
func CheckFresh(timestamp string, now time.Time) error {
	seconds, err := strconv.ParseInt(timestamp, 10, 64)
	if err != nil || now.Sub(time.Unix(seconds, 0)).Abs() > signatureTolerance {
		return fmt.Errorf("%w: its time is not within %s of ours", adapters.ErrForged, signatureTolerance)
	}
	return nil
}

// DecodeNotification reads a body without quoting it in the error.
func DecodeNotification[T any](body []byte) (T, error) {
	var notification T
	if json.Unmarshal(body, &notification) != nil {
		return notification, errors.New("the notification is not JSON of the documented shape")
	}
	return notification, nil
}

// NotificationID makes an id of fixed length for a provider that gives none, from what tells one change from the next.
func NotificationID(parts ...string) string {
	return fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%q", parts)))
}
