package cli

import (
	"context"
	"net/http"

	"github.com/tieout/tieout/handlers/console"
	"github.com/tieout/tieout/handlers/reconcile"
	"github.com/tieout/tieout/internal/books/recon"
)

// console wires the operators' pages to the jobs whose work they can start.
func (s *system) console() (http.Handler, error) {
	config := console.Config{
		Store: s.store, Redis: s.redis, Log: s.log, Voice: s.voice, Gateways: sortedKeys(s.gateways), Collection: s.collection,
		Banks: sortedKeys(s.banks), Switches: map[string]console.Switch{}, Sources: map[string]console.Source{},
		TrustedProxies: s.config.TrustedProxies, Settlements: map[string]console.Settlement{}, WriteMonthXLSX: s.monthReporter().WriteXLSX,
	}
	for name, stop := range s.switches {
		if s.store.Payments.Rules(name).Cancels || !stop.OfGateway && !hasOnlyFiles(s.banks[name].adapter) {
			config.Switches[name] = stop
		}
	}
	for name, job := range s.settlements {
		config.Settlements[name] = job
	}
	config.Compare = func(files console.Comparison) (console.Compared, error) {
		compared, err := compareFiles(files, true)
		if err != nil {
			return console.Compared{}, err
		}
		return console.Compared{Report: compared.Report, Remarks: compared.Remarks, WriteXLSX: compared.WriteXLSX}, nil
	}
	for name, reconciler := range s.reconcilers {
		config.Sources[name] = console.Source{
			Basis: reconciler.Basis, WriteCSV: reconciler.WriteCSV, WriteXLSX: reconciler.WriteXLSX, Preview: reconciler.Preview,
			Import: func(ctx context.Context, upload console.Upload) (recon.Imported, error) {
				return reconciler.Import(ctx, reconcile.Upload(upload))
			},
		}
	}
	return console.New(config)
}
