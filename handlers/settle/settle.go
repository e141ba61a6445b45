package settle

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/internal/phrase"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/queue"
	"github.com/tieout/tieout/store/settlements"
)

// A mistyped year must not have every day since fetched or looked at.
const mostDays = 400

// Settlement checks one gateway's settlement.
type Settlement struct {
	Config
	gateway string
	settler adapters.Settler
	store   *settlements.Store
	queue   *queue.Store
}

// New returns the gateway's settlement.
func New(db *settlements.Store, rows *queue.Store, gateway string, adapter adapters.Gateway, config Config) (*Settlement, error) {
	settler, lists := adapter.(adapters.Settler)
	if config.From == recon.FromAPI && !lists {
		return nil, errors.New("from: its adapter lists no settlement lines, so it must be file")
	}
	return &Settlement{Config: config, gateway: gateway, settler: settler, store: db, queue: rows}, nil
}

func checkDays(days settlement.Days) error {
	switch {
	case days.Last < days.First:
		return books.Invalid("from", "%s is after the last day, %s", days.First, days.Last)
	case days.Last >= days.First.Add(mostDays):
		return books.Invalid("to", "%s is not within the %d days from %s", days.Last, mostDays, days.First)
	}
	return nil
}

func (s *Settlement) today() books.Day { return s.Timezone.Day(s.store.Now()) }

// Check ties the payouts of the days, and checks every line that is stored. The last day is yesterday by default. Without
// a first day, all earlier payouts are listed too.
func (s *Settlement) Check(ctx context.Context, days settlement.Days) (settlement.Report, error) {
	days.Last = cmp.Or(days.Last, max(days.First, s.today().Add(-1)))
	listed, fetched := days, days
	if days.First == "" {
		covered, err := s.store.Covered(ctx, s.gateway)
		if err != nil {
			return settlement.Report{}, err
		}
		listed.First, fetched.First = settlement.AllDays.First, s.firstToFetch(covered, days.Last)
		days.First = max(min(cmp.Or(covered.First, fetched.First), fetched.First), days.Last.Add(1-mostDays))
	}
	if err := checkDays(days); err != nil {
		return settlement.Report{}, err
	}
	if err := s.fetch(ctx, fetched); err != nil {
		return settlement.Report{}, err
	}
	return s.store.Check(ctx, s.gateway, listed, days)
}

// firstToFetch reaches back over a few days that were fetched before, to notice lines that have changed. A gateway that
// goes live catches up on a month at most.
func (s *Settlement) firstToFetch(covered settlement.Days, last books.Day) books.Day {
	const overlap, firstCatchUp = 3, 31
	switch {
	case s.From != recon.FromAPI:
		return last
	case covered.Last == "":
		return min(max(cmp.Or(s.Since, last), last.Add(1-firstCatchUp)), last)
	default:
		return min(max(min(covered.Last, last).Add(1-overlap), covered.First, last.Add(1-mostDays)), last)
	}
}

// FetchError says that the gateway's lines could not be fetched.
type FetchError struct {
	Days settlement.Days
	Err  error
}

func (e FetchError) Error() string {
	return fmt.Sprintf("fetch the lines from %s to %s: %v", e.Days.First, e.Days.Last, e.Err)
}

func (s *Settlement) fetch(ctx context.Context, days settlement.Days) error {
	// A later payout may still gain lines.
	if days.Last = min(days.Last, s.today()); s.From != recon.FromAPI || days.Last < days.First {
		return nil
	}
	spool, err := s.store.NewSpool(s.gateway, days)
	if err != nil {
		return err
	}
	defer spool.Close()
	for line, err := range s.settler.Settlements(ctx, string(days.First), string(days.Last)) {
		if err == nil {
			err = spool.Add(line)
		}
		if err != nil {
			return FetchError{Days: days, Err: err}
		}
	}
	_, err = s.store.Store(ctx, spool, settlements.Origin{Name: recon.FromAPI})
	return err
}

// Upload is a settlement file that a person hands over.
type Upload struct {
	Path, Name string
	// Options are laid over the gateway's own.
	Options statement.Options
	// Days are the payout days that the file is complete for, if the person states them.
	Days settlement.Days
	Who  string
}

// Import stores a file's lines, all of them or none. Its error is a [books.InvalidError] if the file is at fault.
func (s *Settlement) Import(ctx context.Context, upload Upload) (none settlements.Stored, err error) {
	if s.From != recon.FromFile {
		return none, books.Invalid("gateway", "%s is settled from its API, and a file's lines would double those; set `from: file`", s.gateway)
	}
	days := settlement.Days{First: cmp.Or(upload.Days.First, upload.Days.Last), Last: cmp.Or(upload.Days.Last, upload.Days.First)}
	if days.First != "" {
		if err := checkDays(days); err != nil {
			return none, err
		}
	}
	digest, err := store.DigestOf(upload.Path)
	if err != nil {
		return none, err
	}
	spool, err := s.store.NewSpool(s.gateway, days)
	if err != nil {
		return none, err
	}
	defer spool.Close()
	notes, err := statement.ReadSettlement(upload.Path, upload.Options.Over(s.File, s.Timezone.String()), func(line adapters.SettlementLine) error {
		return cmp.Or(ctx.Err(), spool.Add(line))
	})
	if err != nil {
		return none, books.Invalid("file", "%v", err)
	}
	stored, err := s.store.Store(ctx, spool, settlements.Origin{Name: upload.Name, Digest: digest, Who: upload.Who})
	stored.Notes = phrase.All(notes)
	return stored, err
}
