package world

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
)

var httpClient = adapters.NewClient(time.Minute)

// Client calls tieout's API as a producer's or an operator's program would.
type Client struct{ URL, Token string }

// Do sends JSON text, and returns whatever comes back.
func (c Client) Do(ctx context.Context, method, path, body string) (adapters.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, strings.NewReader(body))
	if err != nil {
		return adapters.Response{}, err
	}
	request.Header.Set("Authorization", "Bearer "+c.Token)
	request.Header.Set("Content-Type", "application/json")
	return adapters.Do(httpClient, request)
}

// Call is Do for a request that must succeed. It decodes the answer into the value, unless that is nil.
func (c Client) Call(ctx context.Context, method, path, body string, into any) error {
	response, err := c.Do(ctx, method, path, body)
	switch {
	case err != nil:
		return err
	case response.Status/100 != 2:
		return fmt.Errorf("%s %s: HTTP %d: %s", method, path, response.Status, response.Body)
	case into == nil:
		return nil
	}
	return json.Unmarshal(response.Body, into)
}
