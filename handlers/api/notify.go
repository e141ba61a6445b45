package api

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
)

// notify takes a gateway's notification as a hint to ask.
func (s *server) notify(w http.ResponseWriter, r *http.Request) {
	gateway := r.PathValue("gateway")
	notifier, ok := s.Notifiers[gateway]
	if !ok {
		writeProblem(w, r, http.StatusNotFound, "gateway: none of this name takes notifications")
		return
	}
	content, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		writeProblem(w, r, http.StatusRequestEntityTooLarge, "body: larger than 1 MiB")
		return
	}
	var notification adapters.Notification
	if err == nil {
		notification, err = notifier.ReadNotification(r.Header, content)
	}
	if errors.Is(err, adapters.ErrForged) {
		writeProblem(w, r, http.StatusUnauthorized, adapters.ErrForged.Error())
		return
	}
	if err != nil {
		writeProblem(w, r, http.StatusBadRequest, "body: not a notification of this gateway")
		return
	}

	if err := s.recordNotification(r.Context(), gateway, notification); err != nil {
		noteOf(r.Context()).failure = fmt.Errorf("store a notification of %s: %w", gateway, err)
		writeProblem(w, r, http.StatusServiceUnavailable, tryAgain)
		return
	}
	if notification.ReplyType != "" {
		w.Header().Set("Content-Type", notification.ReplyType)
	}
	_, _ = io.WriteString(w, notification.Reply)
}

func (s *server) recordNotification(ctx context.Context, gateway string, notification adapters.Notification) (err error) {
	orderID := notification.OrderID
	if orderID == "" && books.IsID(notification.GatewayRef) {
		orderID, err = s.Store.Payments.OrderOf(ctx, gateway, notification.GatewayRef)
	}
	if err != nil || !books.IsID(orderID) {
		return err
	}
	digest := sha256.Sum256([]byte(notification.ID))
	return s.Store.Payments.RecordNotification(ctx, payment.Notification{
		Gateway: gateway, OrderID: orderID, Digest: hex.EncodeToString(digest[:16]), Code: books.Printable(notification.Code),
	})
}
