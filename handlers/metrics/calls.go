package metrics

import (
	"cmp"
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
)

const (
	answered   = "answered"
	noResponse = "none"
)

type observer struct {
	*Process
	source string
}

// Observer counts the calls to one source. Its series start at zero, or Prometheus would miss the first fault.
func (p *Process) Observer(source string) work.Observer {
	for _, result := range []adapters.FaultKind{answered, adapters.Unavailable, adapters.RateLimited, adapters.KeyRejected} {
		p.calls.WithLabelValues(source, string(result))
	}
	for _, status := range []string{"2xx", "4xx", "5xx", noResponse} {
		p.requests.WithLabelValues(source, status)
	}
	p.latency.WithLabelValues(source)
	return observer{Process: p, source: source}
}

func (o observer) Called(fault adapters.FaultKind) {
	o.calls.WithLabelValues(o.source, cmp.Or(string(fault), answered)).Inc()
}

func (o observer) Requested(status int, took time.Duration) {
	class := noResponse
	if status != 0 {
		class = fmt.Sprint(status/100, "xx")
	}
	o.requests.WithLabelValues(o.source, class).Inc()
	o.latency.WithLabelValues(o.source).Observe(took.Seconds())
}
