package store

import (
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Apply writes a change's effects. The caller holds the lock on their case.
func (tx *Tx) Apply(effects books.Effects) error {
	for _, entry := range effects.Entries {
		tx.post(entry)
	}
	tx.endWork(effects.Ends)
	tx.Schedule(effects.Schedules...)
	tx.CloseReviews(effects.Closes...)
	tx.reviseReviews(effects.Revisions)
	tx.emit(effects.Events)
	for _, alert := range effects.Alerts {
		if err := tx.Alert(alert); err != nil {
			return err
		}
	}
	for _, review := range effects.Opens {
		if err := tx.OpenReview(review); err != nil {
			return err
		}
	}
	return nil
}

// InquiryRow is an answer that is kept as evidence.
type InquiryRow struct {
	Source    string
	Reference string
	Trigger   books.Trigger `gorm:"column:prompt"`
	AskedAt   time.Time
	Outcome   adapters.Outcome
	Code      string
	Answer    *adapters.Answer `gorm:"serializer:json;type:text"`
}

// Inquiries are the answers of gateways and banks.
var Inquiries = NewTable[InquiryRow]("inquiries")

// LastInquiry returns a case's latest answer, or a blank one.
func (tx *Tx) LastInquiry(about books.Case) (books.Inquiry, error) {
	last, _, err := Optional(Inquiries.First(
		Inquiries.In(tx).Where("source = ? AND reference = ?", about.Source, about.Reference).Order("asked_at DESC")))
	return books.Inquiry(last), err
}
