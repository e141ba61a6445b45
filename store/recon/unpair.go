package recon

import (
	"context"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// Unpairing returns how a review's decision to pair was undone, or [books.ErrNotFound].
func (s *Store) Unpairing(ctx context.Context, reviewID int64) (recon.Unpairing, error) {
	return unpairingOf(s.db.On(ctx), reviewID)
}

func unpairingOf(tx *store.Tx, reviewID int64) (recon.Unpairing, error) {
	return store.First[recon.Unpairing](tx.Table("unpairings").Where("review_id = ?", reviewID))
}

// Unpair undoes a review's decision to pair. It books nothing, and both rows are differences again. Undoing it a second
// time returns the first.
func (s *Store) Unpair(ctx context.Context, reviewID int64, reason, who string) (recon.Unpairing, error) {
	var check books.Checker
	check.Text("reason", reason)
	if err := check.Err(); err != nil {
		return recon.Unpairing{}, err
	}
	review, err := s.db.Review(ctx, reviewID)
	if err != nil {
		return recon.Unpairing{}, err
	}
	p := pairing{review.Source, review.Reference, recon.PairedWith(review), recon.MovementOf(review), review.ID}
	if p.Partner == "" {
		return recon.Unpairing{}, books.Invalid("review", "only a decision to pair can be undone, and review %d has none", review.ID)
	}
	source, err := s.source(review.Source)
	if err != nil {
		return recon.Unpairing{}, err
	}
	return store.Change(store.Lengthy(ctx), s.db, func(tx *store.Tx) (none recon.Unpairing, err error) {
		c, err := newComparison(tx, source, source.Day(review.Evidence.Outside.At))
		if err != nil {
			return none, err
		}
		if first, undone, err := store.Optional(unpairingOf(tx, review.ID)); err != nil || undone {
			return first, err
		}
		undoing := recon.Unpairing{ReviewID: review.ID, UndoneBy: who, UndoneAt: tx.Now, Reason: reason}
		if err := tx.Table("unpairings").Create(&undoing).Error; err != nil {
			return none, err
		}
		tx.Audit(who, "review.undo", review.Reference, reason)
		return undoing, unpair(tx, c, p)
	})
}

func unpair(tx *store.Tx, c comparison, p pairing) error {
	for _, reference := range []string{p.Line, p.Partner} {
		if err := c.source.Cases.Lock(tx, c.Source, reference); err != nil {
			return err
		}
	}
	if err := removePairing(tx, p); err != nil {
		return err
	}
	// The line may be the money of a failed withdrawal after all, so that withdrawal's advance stays held.
	if c.source.Debits != nil && p.Movement == books.Inward {
		if err := c.source.Debits.RenewDoubts(tx, c.source.Source, []string{p.Partner}, nil); err != nil {
			return err
		}
	}
	c = c.only(p.Line, p.Partner)
	c.closedBy = books.ClosedByUndo
	days, err := reviewAfresh(tx, c)
	if err != nil {
		return err
	}
	return rematchDays(tx, c.source, days)
}

func removePairing(tx *store.Tx, p pairing) error {
	removed, err := tx.Exec(`DELETE FROM pairings WHERE source = @Source AND record = @Line AND movement = @Movement AND reference = @Partner`, p)
	if err != nil {
		return err
	}
	// Lines that had been paired with this one went to the partner with it.
	moved, err := tx.Exec(`UPDATE pairings SET reference = @Line, review_id = 0, by_person = NOT starts_with(@Line, 'total:')
		WHERE source = @Source AND reference = @Partner AND review_id = @ReviewID`, p)
	if err != nil || removed+moved > 0 {
		return err
	}
	return books.Conflict("review", "the pairing with %s cannot be undone. If that was a repayment, it was booked: reverse the repayment. "+
		"If the line has been paired anew, undo that first", p.Partner)
}

// formerPartners returns the partners under which a decision booked the line's money before their pairing was undone.
func formerPartners(tx *store.Tx, c comparison, line recon.Finding) (partners []recon.Partner, err error) {
	references, err := store.All[string](tx, `SELECT DISTINCT paired.partner
		FROM reviews r JOIN unpairings u ON u.review_id = r.id JOIN decisions paired ON paired.review_id = r.id
		WHERE r.reference = ? AND r.source = ? AND r.topic = ? AND EXISTS (
			SELECT FROM reviews p JOIN decisions d ON d.review_id = p.id
			WHERE p.reference = paired.partner COLLATE "C" AND p.source = r.source AND d.action IN (?, ?)
				AND d.id > paired.id AND d.decided_at <= u.undone_at)`,
		line.Reference, c.Source, line.Case(c.Source).Topic, books.BookOutside, books.MarkSucceeded)
	if err != nil {
		return nil, err
	}
	for _, reference := range references {
		partner, err := standingOf(tx, c, pairing{Source: c.Source, Partner: reference, Movement: line.Movement})
		if err != nil {
			return nil, err
		}
		partners = append(partners, partner)
	}
	return partners, nil
}
