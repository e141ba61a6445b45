package sim

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// Protocol is all that one simulated gateway does differently from another.
type Protocol struct {
	// Adapter is the name of the adapter that speaks the protocol.
	Adapter string
	// Credentials are that adapter's settings other than base_url, as entries of a YAML flow mapping.
	Credentials string
	// RefPrefix starts the ids that the gateway makes up for attempts.
	RefPrefix string
	// Routes serves the provider's API from the books.
	Routes func(*Books) http.Handler
	// Notice words the notification of a payment's present state. It returns false if the provider sends none.
	Notice func(entry Entry, now time.Time) (Notice, bool)
}

// Notice is a notification that is ready to be posted.
type Notice struct {
	Header http.Header
	Body   []byte
	// Reply and ReplyType are what the provider demands beside status 200, if anything.
	Reply     string
	ReplyType string
}

// Gateway is a simulated payment gateway. Tests set its payments, and serve it over HTTP.
type Gateway struct {
	Faults
	protocol Protocol
	books    *Books
	routes   http.Handler
	client   *http.Client
}

// NewGateway returns a gateway that has no payments.
func NewGateway(protocol Protocol) *Gateway {
	books := newBooks(protocol.RefPrefix)
	return &Gateway{
		protocol: protocol,
		books:    books,
		routes:   protocol.Routes(books),
		client: &http.Client{
			Timeout:   30 * time.Second,
			Transport: &http.Transport{MaxIdleConnsPerHost: 64, IdleConnTimeout: 5 * time.Second},
		},
	}
}

func (g *Gateway) ServeHTTP(w http.ResponseWriter, r *http.Request) { g.Serve(g.routes, w, r) }

// Adapter is the name of the adapter that can talk to this gateway.
func (g *Gateway) Adapter() string { return g.protocol.Adapter }

// Settings is that adapter's settings, as a YAML flow mapping on one line.
func (g *Gateway) Settings(baseURL string) string {
	return fmt.Sprintf("{base_url: %q, %s}", baseURL, g.protocol.Credentials)
}

// RejectKey makes the gateway refuse even the right credentials, or accept them again.
func (g *Gateway) RejectKey(reject bool) { g.books.keyRejected.Store(reject) }

// SetClock replaces the clock that dates payments, ends lags and stamps signatures.
func (g *Gateway) SetClock(now func() time.Time) { g.books.clock.Store(&now) }

// Put adds or replaces an attempt, which becomes its order's latest. A Ref that the order does not have adds one.
// An empty Ref replaces the latest attempt and keeps its id; for a new order, the gateway makes an id up.
func (g *Gateway) Put(payment Payment) { g.books.put(payment) }

// Refund adds a completed refund to the latest attempt, which must be paid. A zero time means now.
func (g *Gateway) Refund(orderID string, amount int64, at time.Time) {
	g.books.refund(orderID, Refund{Amount: amount, At: at})
}

// Change edits an order's latest attempt.
func (g *Gateway) Change(orderID string, edit func(*Payment)) {
	entry, found := g.books.entry(orderID)
	if !found {
		panic(fmt.Sprintf("change of %q, which was never put", orderID))
	}
	edit(&entry.Payment)
	g.Put(entry.Payment)
}

// Payment returns the truth about an order's latest attempt, whether or not a lookup can see it yet.
func (g *Gateway) Payment(orderID string) (Payment, bool) {
	entry, found := g.books.entry(orderID)
	return entry.Payment, found
}

// Attempt returns the truth about the attempt that has the gateway's id.
func (g *Gateway) Attempt(ref string) (Payment, bool) {
	entry, found := g.books.attempt(ref)
	return entry.Payment, found
}

// Ref is the gateway's id of an order's latest attempt, or empty if the order has none.
func (g *Gateway) Ref(orderID string) string {
	entry, _ := g.books.entry(orderID)
	return entry.Ref
}

// Payments returns every attempt, in the order in which they were first put.
func (g *Gateway) Payments() []Payment { return g.books.payments() }

// Inquiries counts the lookups by this order id that got past the faults and the key check.
func (g *Gateway) Inquiries(orderID string) int { return g.books.inquiriesAbout(orderID) }

// Notify posts the notification of the latest attempt's state, and fails unless it is acknowledged as the provider
// demands. A second call is a redelivery. Where the provider would stay silent, so does Notify.
func (g *Gateway) Notify(ctx context.Context, url, orderID string) error {
	entry, found := g.books.entry(orderID)
	if !found {
		return fmt.Errorf("notify: there is no payment %q", orderID)
	}
	notice, sent := g.protocol.Notice(entry, g.books.Now())
	if !sent {
		return nil
	}
	if err := g.post(ctx, url, notice); err != nil {
		return fmt.Errorf("notify of %q: %w", orderID, err)
	}
	return nil
}

func (g *Gateway) post(ctx context.Context, url string, notice Notice) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(notice.Body))
	if err != nil {
		return err
	}
	if notice.Header != nil {
		request.Header = notice.Header
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := g.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	replyType := response.Header.Get("Content-Type")
	if response.StatusCode != http.StatusOK ||
		notice.Reply != "" && string(reply) != notice.Reply ||
		!strings.HasPrefix(replyType, notice.ReplyType) {
		return fmt.Errorf("not acknowledged: HTTP %d, %s, %.200q", response.StatusCode, replyType, reply)
	}
	return nil
}

// GatewayJSON encodes one of a simulated gateway's own types, which cannot fail.
func GatewayJSON(value any) []byte {
	body, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return body
}

// Respond writes a simulated gateway's JSON answer.
func Respond(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(GatewayJSON(value))
}
