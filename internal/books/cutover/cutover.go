// Package cutover holds the rules for taking collection over from an old batch, stage by stage.
package cutover

import (
	"time"

	"github.com/tieout/tieout/internal/books"
)

// Stage is a part of collection that the old batch hands over.
type Stage string

// The stages.
const (
	TargetsStage     Stage = "targets"
	WithdrawalsStage Stage = "withdrawals"
	LedgerStage      Stage = "ledger"
)

// Stages are in the order in which they are handed over.
var Stages = []Stage{TargetsStage, WithdrawalsStage, LedgerStage}

// Owner says who carries a stage out.
type Owner string

// The owners. Nobody has a stage between a rollback and the old batch's next business day.
const (
	OldBatch Owner = "old_batch"
	Tieout   Owner = "tieout"
	Nobody   Owner = "nobody"
)

// StageChange is a promotion or a rollback.
type StageChange struct {
	Stage Stage `json:"stage"`
	// To owns the stage from FromDay on.
	To      Owner     `json:"to"`
	FromDay books.Day `json:"from_day"`
	Forced  bool      `json:"forced"`
	Who     string    `json:"who"`
	Reason  string    `json:"reason"`
	At      time.Time `json:"at"`
}

// StageNews announces a promotion or a rollback.
type StageNews struct {
	books.Alert
	Change StageChange `json:"handover"`
}

// Alert announces the change, with the number of advances that are unresolved.
func (h StageChange) Alert(unresolved int) StageNews {
	return StageNews{Alert: books.Alert{Kind: books.StageChangeAlert, Source: books.CollectionSource, Count: unresolved}, Change: h}
}

// Comparison is one day of one stage held against the old batch's export.
type Comparison struct {
	Stage Stage     `json:"stage"`
	Day   books.Day `json:"date"`
	// Rows counts the rows on either side. A day without any proves nothing.
	Rows        int                   `json:"rows"`
	Differences []books.RowDifference `json:"differences"`
	// Excused says that a person found the differences to be the old batch's fault.
	Excused    bool      `json:"excused"`
	ReviewID   int64     `json:"review_id,omitempty"`
	ComparedAt time.Time `json:"compared_at"`
}

// StageStatus is where one stage stands.
type StageStatus struct {
	Stage Stage `json:"stage"`
	Owner Owner `json:"owner"`
	// Coming is a handover that has yet to take effect.
	Coming *StageChange `json:"coming,omitempty"`
	Streak int          `json:"streak"`
}

// Status is where the move from the old batch stands.
type Status struct {
	// Since is the day on which it began. It is empty if there is no cutover.
	Since     books.Day     `json:"since"`
	Stages    []StageStatus `json:"stages"`
	CleanDays int           `json:"clean_days_needed"`
	// Next is the stage to promote next, and Blockers what stands in the way.
	Next     Stage     `json:"next,omitempty"`
	Blockers []Blocker `json:"blockers"`
	// Unresolved are the advances that may have been debited without the books knowing yet.
	Unresolved []string `json:"unresolved"`
	// StageChanges and Comparisons are the latest, newest first.
	StageChanges []StageChange `json:"handovers"`
	Comparisons  []Comparison  `json:"comparisons"`
}

// Blocker is one thing that stands in the way of a promotion.
type Blocker struct {
	Kind  string      `json:"kind"`
	Count int         `json:"count,omitempty"`
	Days  []books.Day `json:"days,omitempty"`
}
