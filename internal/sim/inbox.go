package sim

import (
	"encoding/json"
	"io"
	"net/http"
	"slices"
	"sync"
)

// Inbox stands in for whoever tieout posts to: a Slack webhook, or a producer's event endpoint.
// The zero value accepts every POST and keeps it.
type Inbox struct {
	Faults

	mutex      sync.Mutex
	status     int
	deliveries []Delivery
}

// Delivery is one POST that an [Inbox] accepted.
type Delivery struct {
	Header http.Header
	Body   []byte
}

// SetStatus makes the inbox answer with that status and keep nothing. 0 or 200 restores it.
func (i *Inbox) SetStatus(code int) {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	i.status = code
}

// Deliveries lists what was accepted, oldest first.
func (i *Inbox) Deliveries() []Delivery {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	return slices.Clone(i.deliveries)
}

// Texts lists the `text` of each delivery that is a Slack message, oldest first.
func (i *Inbox) Texts() []string {
	var texts []string
	for _, delivery := range i.Deliveries() {
		var message struct {
			Text string `json:"text"`
		}
		if json.Unmarshal(delivery.Body, &message) == nil && message.Text != "" {
			texts = append(texts, message.Text)
		}
	}
	return texts
}

func (i *Inbox) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	i.Serve(http.HandlerFunc(i.receive), w, r)
}

func (i *Inbox) receive(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		w.WriteHeader(http.StatusMethodNotAllowed)
		return
	}
	body, err := io.ReadAll(r.Body)
	if err != nil {
		w.WriteHeader(http.StatusBadRequest)
		return
	}

	i.mutex.Lock()
	defer i.mutex.Unlock()
	if i.status != 0 && i.status != http.StatusOK {
		w.WriteHeader(i.status)
		return
	}
	i.deliveries = append(i.deliveries, Delivery{Header: r.Header.Clone(), Body: body})
	_, _ = io.WriteString(w, "ok")
}
