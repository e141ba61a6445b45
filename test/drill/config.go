package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	bank = "main"
	// A worker's lease on a row is as long as the timeout.
	callTimeout = 2 * time.Second
	// lateness is how late a provider shows or lists what it did. It is well within every bound for "not found".
	lateness = time.Second
	// A larger advance is withdrawn in parts.
	mostPerWithdrawal = 1_000_000
)

var (
	gateways = []string{"nicepay", "portone", "stripe", "toss"}
	sources  = append(slices.Clone(gateways), bank)
)

func (s *stage) configPath() string { return filepath.Join(s.dir, "tieout.yaml") }

// configure writes the configuration that processes and commands read from now on. Each layer is YAML that is laid
// over the drill's own.
func (s *stage) configure(layers ...string) {
	s.do(func() error {
		const schedule = "ask_after: [50ms, 200ms, 1s, 1s, 1s, 1s, 1s, 1s]"
		pace := fmt.Sprintf("timeout: %s, %s", callTimeout, schedule)
		own := []string{
			fmt.Sprintf("{database_url: %q, redis_url: %q, listen: '127.0.0.1:0', sweep_every: 400ms, timezone: %q}",
				s.postgresLink.reroute(s.postgres.URL(s.database)), s.redisLink.reroute(s.redis.URL()), s.zone),
			fmt.Sprintf("{alerts: {%s, burst_pause: 2s}, events: {%[1]s, concurrency: 16, url: %q}}", pace, s.URL(s.events)),
			// Nobody is there to resume, so the streak of unclear answers that a bank's outage brings must not pause.
			fmt.Sprintf(`banks: {%s: {%s, concurrency: 32, closed: [], not_found_after: 2s, fail_after: 2s,
				pause_after_unclear: 1000000, max_per_withdrawal: %d}}`, bank, pace, mostPerWithdrawal),
			fmt.Sprintf("collection: {bank: %s, mode: live}", bank),
		}
		for _, gateway := range gateways {
			own = append(own, forSource(gateway, pace+`, concurrency: 16, notifies: [checkout], wait_for_notification: 500ms,
				quiet_period: 500ms, not_found_after: {checkout: 3s, recurring: 0s}, cancels: true, max_cancels_per_hour: 1000000`))
		}
		text, err := s.Config(append(own, layers...)...)
		return errors.Join(err, os.WriteFile(s.configPath(), []byte(text), 0o600))
	})
}

// forSource is a layer that sets keys of one gateway or of the bank.
func forSource(source, keys string) string {
	section := "gateways"
	if source == bank {
		section = "banks"
	}
	return fmt.Sprintf("%s: {%s: {%s}}", section, source, keys)
}

// reconciled is a layer that has a source reconciled from yesterday on. key, which is `at` or `cutoff`, is set to the
// moment's time of day.
func (s *stage) reconciled(source, key string, moment time.Time) string {
	return forSource(source, fmt.Sprintf("reconcile: {%s: %q, since: %q, late_days: 0, retry_after: [%s]}",
		key, moment.In(s.zone).Format(time.TimeOnly), s.yesterday().Format(time.DateOnly), strings.Repeat("500ms, ", 100)))
}
