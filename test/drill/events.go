package main

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"sync"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/drill/referee"
)

// eventInbox is the producer's endpoint. It keeps only what the referee needs, since a long drill sends too many
// events to keep whole.
type eventInbox struct {
	sim.Faults

	mutex  sync.Mutex
	events []referee.Event
}

func (i *eventInbox) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	i.Serve(http.HandlerFunc(i.receive), w, r)
}

func (i *eventInbox) receive(w http.ResponseWriter, r *http.Request) {
	var event struct {
		Type string
		Data struct {
			OrderID    string `json:"order_id"`
			GatewayRef string `json:"gateway_ref"`
			Reference  string
			// A review's id is a number, and an advance's is text.
			ID json.RawMessage
		}
	}
	if err := json.NewDecoder(r.Body).Decode(&event); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	var advanceID string
	_ = json.Unmarshal(event.Data.ID, &advanceID)
	i.mutex.Lock()
	defer i.mutex.Unlock()
	i.events = append(i.events, referee.Event{
		ID: r.Header.Get("Webhook-Id"), Type: event.Type, Subject: cmp.Or(event.Data.OrderID, event.Data.Reference, advanceID),
		Ref: event.Data.GatewayRef,
	})
}

func (i *eventInbox) received() []referee.Event {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	return slices.Clone(i.events)
}
