package release_test

import (
	"testing"
	"time"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

// password is that of every console user in the dumps.
const password = "correct horse battery"

// surroundings is all that was outside a database when it was dumped.
type surroundings struct {
	Now    time.Time `json:"now"`
	Config []string  `json:"config"`
	// Tokens are by their holders' names, and Accounts by the sellers' ids.
	Tokens   map[string]string        `json:"tokens"`
	Accounts map[string]string        `json:"accounts"`
	Gateways map[string][]sim.Payment `json:"gateways"`
	Bank     banksim.Snapshot         `json:"bank"`
	// Cancelling names the gateways whose configuration lets tieout cancel.
	Cancelling []string `json:"cancelling,omitempty"`
}

// restore returns a system that has the dumped database, not yet migrated, an empty Redis, and providers that know
// what they knew then. Its API client has the token of operator-1.
func restore(t *testing.T, dir directory) (*rig.Rig, surroundings) {
	t.Helper()
	s := decode[surroundings](t, dir.read(t, "surroundings.json"))
	r := rig.New(t)
	r.SetTime(s.Now.Add(2 * time.Minute))
	r.Bank.Restore(s.Bank)
	for name, payments := range s.Gateways {
		for _, payment := range payments {
			r.Gateways[name].Put(payment)
		}
	}
	r.Configure(s.Config...)
	r.API.Token = s.Tokens["operator-1"]
	r.Restore(string(dir.read(t, "dump.sql")))
	return r, s
}
