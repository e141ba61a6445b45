package console

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Proxy is the address or the network of a proxy whose X-Forwarded-For is believed.
type Proxy struct{ network netip.Prefix }

// UnmarshalText reads 10.0.0.7 or 10.0.0.0/8.
func (p *Proxy) UnmarshalText(text []byte) error {
	if address, err := netip.ParseAddr(string(text)); err == nil {
		p.network = netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen())
		return nil
	}
	network, err := netip.ParsePrefix(string(text))
	if err != nil {
		return fmt.Errorf("trusted_proxies: %.60q is neither an address such as 10.0.0.7 nor a network such as 10.0.0.0/8", text)
	}
	p.network = network
	return nil
}

// client is where a request came from.
type client struct {
	address netip.Addr
	// known is false if the address may be a proxy's, and so everybody's.
	known bool
}

// clientOf walks X-Forwarded-For from its end, which the nearest proxy wrote, to the first address that is not a
// trusted proxy's. Whatever stands before that one is the client's own claim.
func clientOf(r *http.Request, proxies []Proxy) client {
	address, _ := parseAddress(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for i := len(hops) - 1; slices.ContainsFunc(proxies, func(p Proxy) bool { return p.network.Contains(address) }); i-- {
		if i < 0 {
			return client{address: address}
		}
		earlier, ok := parseAddress(hops[i])
		if !ok {
			return client{address: address}
		}
		address = earlier
	}
	return client{address: address, known: len(proxies) > 0}
}

// parseAddress reads an address with or without a port.
func parseAddress(text string) (netip.Addr, bool) {
	text = strings.TrimSpace(text)
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		text = withPort.Addr().String()
	}
	address, err := netip.ParseAddr(text)
	return address.Unmap().WithZone(""), err == nil
}

// network is what one party is taken to hold: an IPv4 address, or the /64 around an IPv6 one.
func (c client) network() string {
	if c.address.Is6() {
		return netip.PrefixFrom(c.address, 64).Masked().String()
	}
	return c.address.String()
}
