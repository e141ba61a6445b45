package adapters

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

const (
	maxResponseBytes = 32 << 20
	maxRetryAfter    = 24 * time.Hour
)

// NewClient returns an HTTP client that follows no redirect, since following one can repeat a request that moves money.
func NewClient(timeout time.Duration) *http.Client {
	return &http.Client{
		Timeout: timeout,
		Transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			MaxIdleConnsPerHost: 256,
			IdleConnTimeout:     30 * time.Second,
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// Response is an HTTP response that was read to its end.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
}

// Do sends a request and reads the whole response. Its error is a [*Fault] without the URL, which may be a secret.
func Do(client *http.Client, request *http.Request) (Response, error) {
	response, err := client.Do(request) //nolint:gosec // The address comes from the operator's configuration.
	if err != nil {
		if withURL, ok := errors.AsType[*url.Error](err); ok {
			err = withURL.Err
		}
		return Response{}, AsFault(err)
	}
	defer response.Body.Close()

	body, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, maxResponseBytes))
	if err != nil {
		return Response{}, Faultf(Unavailable, "read the response: %w", err)
	}
	return Response{Status: response.StatusCode, Header: response.Header, Body: body}, nil
}

// Fault returns the [*Fault] that the status alone stands for: 429, 401, 403, 408, a redirect or a server error.
// For any other status it returns nil. Look at the provider's own error codes first, where they say more.
func (r Response) Fault() error {
	kind := Unavailable
	switch {
	case r.Status == http.StatusTooManyRequests:
		kind = RateLimited
	case r.Status == http.StatusUnauthorized, r.Status == http.StatusForbidden:
		kind = KeyRejected
	case r.Status == http.StatusRequestTimeout, r.Status >= 500, r.Status/100 == 3:
	default:
		return nil
	}
	fault := Faultf(kind, "HTTP %d", r.Status)
	fault.RetryAfter = r.RetryAfter()
	return fault
}

// RetryAfter reads the Retry-After header, as seconds or as a date. It is zero without one, and at most a day.
func (r Response) RetryAfter() time.Duration {
	var wait time.Duration
	value := r.Header.Get("Retry-After")
	if seconds, err := strconv.ParseInt(value, 10, 32); err == nil {
		wait = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(value); err == nil {
		wait = time.Until(date)
	}
	return min(max(wait, 0), maxRetryAfter)
}

// IsHTTPURL reports whether the text is an absolute http or https URL.
func IsHTTPURL(text string) bool {
	parsed, err := url.Parse(text)
	return err == nil && parsed.Host != "" && (parsed.Scheme == "http" || parsed.Scheme == "https")
}
