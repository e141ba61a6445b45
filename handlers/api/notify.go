package api

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"net/http"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
)

// notify takes a gateway's notification as a hint to ask. Anyone can call it, so it logs no refusal.
func (s *server) notify(w http.ResponseWriter, r *http.Request) {
	gateway := r.PathValue("gateway")
	notifier, ok := s.Notifiers[gateway]
	if !ok {
		writeProblem(w, http.StatusNotFound, "gateway: none of this name takes notifications")
		return
	}
	content, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		writeProblem(w, http.StatusRequestEntityTooLarge, "body: larger than 1 MiB")
		return
	}
	var notification adapters.Notification
	if err == nil {
		notification, err = notifier.ReadNotification(r.Header, content)
	}
	if errors.Is(err, adapters.ErrForged) {
		writeProblem(w, http.StatusUnauthorized, adapters.ErrForged.Error())
		return
	}
	if err != nil {
		writeProblem(w, http.StatusBadRequest, "body: not a notification of this gateway")
		return
	}

	if books.IsID(notification.OrderID) {
		digest := sha256.Sum256([]byte(notification.ID))
		err := s.Store.Payments.RecordNotification(r.Context(), payment.Notification{
			Gateway: gateway, OrderID: notification.OrderID, Digest: hex.EncodeToString(digest[:16]), Code: books.Printable(notification.Code),
		})
		if err != nil {
			s.Log.Error("cannot store a notification", "gateway", gateway, "error", err)
			writeProblem(w, http.StatusServiceUnavailable, tryAgain)
			return
		}
	}
	if notification.ReplyType != "" {
		w.Header().Set("Content-Type", notification.ReplyType)
	}
	_, _ = io.WriteString(w, notification.Reply)
}
