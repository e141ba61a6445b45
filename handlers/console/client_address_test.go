package console

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyWhatATrustedProxyWroteNamesTheClient(t *testing.T) {
	proxies := make([]Proxy, 2)
	require.NoError(t, proxies[0].UnmarshalText([]byte("10.0.0.0/8")))
	require.NoError(t, proxies[1].UnmarshalText([]byte("::1")))
	for _, c := range []struct {
		peer      string
		forwarded []string
		network   string
		known     bool
	}{
		{"10.0.0.1:5000", []string{"192.0.2.1"}, "192.0.2.1", true},
		{"10.0.0.1:5000", []string{"192.0.2.9, 192.0.2.1, 10.0.0.2"}, "192.0.2.1", true},
		{"10.0.0.1:5000", []string{"192.0.2.9", "192.0.2.1:4711"}, "192.0.2.1", true},
		{"[::ffff:10.0.0.1]:5000", []string{"[2001:db8::7]:4711"}, "2001:db8::/64", true},
		{"[::1]:5000", []string{"2001:db8::8"}, "2001:db8::/64", true},
		{"192.0.2.1:5000", []string{"192.0.2.9"}, "192.0.2.1", true},
		{"10.0.0.1:5000", nil, "10.0.0.1", false},
		{"10.0.0.1:5000", []string{"10.0.0.2"}, "10.0.0.2", false},
		{"10.0.0.1:5000", []string{"192.0.2.9, unknown"}, "10.0.0.1", false},
	} {
		request := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": c.forwarded}}
		from := clientOf(request, proxies)
		assert.Equal(t, c.network, from.network(), c)
		assert.Equal(t, c.known, from.known, c)
		assert.False(t, clientOf(request, nil).known, "without the setting any address may be a proxy's")
	}
}
