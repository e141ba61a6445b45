package cli

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/tieout/tieout/handlers/metrics"
)

const metricsRoute = "GET /metrics"

// metricsHandler is the server's: its own metrics, and the state of the work.
func (s *system) metricsHandler() http.Handler {
	state := metrics.State{Store: s.store, Gateways: sortedKeys(s.gateways), Banks: sortedKeys(s.banks), Reconciled: sortedKeys(s.reconcilers)}
	for _, queue := range s.queues {
		state.Sources = append(state.Sources, queue.Gate.Source())
	}
	return s.metrics.HandlerWith(state, s.log)
}

type metricsFlag struct {
	MetricsListen string `placeholder:"ADDRESS" help:"Serve this process's own metrics, such as its calls to providers, at /metrics on this address."`
}

func (f metricsFlag) serveMetrics(ctx context.Context, s *system) error {
	if f.MetricsListen == "" {
		return nil
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", f.MetricsListen)
	if err != nil {
		return fmt.Errorf("--metrics-listen: %w", err)
	}
	s.log.Info("serving metrics", "address", listener.Addr().String())
	mux := http.NewServeMux()
	mux.Handle(metricsRoute, s.metrics.Handler())
	server := &http.Server{Handler: mux, ReadTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}
