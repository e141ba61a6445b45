package main

import (
	"sync"
	"time"

	"github.com/tieout/tieout/test/drill/referee"
)

// diary keeps what the operators saw and sent, for the referee.
type diary struct {
	mutex  sync.Mutex
	record referee.Office
	// latest is the highest version that tieout has shown of each review.
	latest map[int64]int
}

func newDiary() *diary {
	return &diary{
		record: referee.Office{Threshold: secondOperatorAbove, FirstSeen: map[int64]time.Time{}},
		latest: map[int64]int{},
	}
}

func (d *diary) noteSeen(seen review) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.latest[seen.ID] == 0 {
		d.record.FirstSeen[seen.ID] = time.Now()
	}
	d.latest[seen.ID] = max(d.latest[seen.ID], seen.Version)
}

func (d *diary) isStale(page review) bool {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return page.Version < d.latest[page.ID]
}

func (d *diary) noteDecision(decision referee.Decision) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.record.Decisions = append(d.record.Decisions, decision)
}

func (d *diary) noteReturn(reference string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.record.Returns = append(d.record.Returns, referee.Return{Reference: reference, At: time.Now()})
}

func (d *diary) noteSkip(advanceID string) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.record.Skips = append(d.record.Skips, referee.Skip{AdvanceID: advanceID, At: time.Now()})
}

func (d *diary) noteNight() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.record.Nights = append(d.record.Nights, time.Now())
}
