package books

import (
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
)

// Outage is a time during which a source gave no answers.
type Outage struct {
	Source string             `json:"source"`
	Kind   adapters.FaultKind `json:"kind"`
	Cause  string             `json:"cause"`
	Since  time.Time          `json:"since"`
	// Until is set once the outage has ended.
	Until time.Time `json:"until,omitzero"`
}

func (o Outage) alert(kind AlertKind) Alert {
	key := fmt.Sprintf("%s:%s:%s:%d", kind, o.Source, o.Kind, o.Since.UnixMicro())
	return Alert{Kind: kind, Source: o.Source, Key: key, Outage: &o}
}

// Why is the outage as the cause of what waits for it.
func (o Outage) Why() Cause { return Cause(o.Kind).With(o.Cause) }

// Began is the alert for the start of the outage.
func (o Outage) Began() Alert { return o.alert(OutageBeganAlert) }

// Ended is the alert for its end, at which revived dead letters are tried again.
func (o Outage) Ended(now time.Time, revived int) Alert {
	o.Until = now
	alert := o.alert(OutageEndedAlert)
	alert.Count = revived
	return alert
}
