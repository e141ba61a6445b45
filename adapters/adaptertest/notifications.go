package adaptertest

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/tieout/tieout/adapters"
)

func (t *trial) checkNotifications(context.Context) {
	notifier, implemented := t.gateway.(adapters.Notifier)
	if !implemented {
		t.skip("the adapter is no Notifier")
		return
	}
	if len(t.Notifications) == 0 {
		t.failf("the adapter reads notifications, and the harness has none")
	}
	seen := map[string]bool{}
	for index, sent := range t.Notifications {
		what := fmt.Sprintf("Notifications[%d]", index)
		read, err := notifier.ReadNotification(sent.Header, sent.Body)
		t.forbidSecrets(what, fmt.Sprint(read, err))
		again, _ := notifier.ReadNotification(sent.Header, sent.Body)
		switch {
		case sent.Forged:
			if !errors.Is(err, adapters.ErrForged) {
				t.failf("%s is forged, and was not refused with ErrForged", what)
			}
		case err != nil:
			t.failf("%s: %w", what, err)
		case read.OrderID != sent.OrderID:
			t.failf("%s: got the order %q, want %q", what, read.OrderID, sent.OrderID)
		case sent.GatewayRef != "" && read.GatewayRef != sent.GatewayRef:
			t.failf("%s: got the gateway's id %q, want %q", what, read.GatewayRef, sent.GatewayRef)
		case (sent.OrderID != "" || sent.GatewayRef != "") && (read.ID == "" || read.ID != again.ID || seen[read.ID]):
			t.failf("%s: its ID must be the same for a redelivery, and differ from that of any other change", what)
		}
		seen[read.ID] = true
	}

	_, err := notifier.ReadNotification(http.Header{}, []byte("<html>"+t.wire.secrets))
	if err == nil {
		t.failf("a notification that is an HTML page was accepted")
	} else {
		t.forbidSecrets("the error about an unreadable notification", err.Error())
	}
	if t.wire.sent.Load() > 0 {
		t.failf("ReadNotification called the provider, which lets a stranger spend the rate limit")
	}
}
