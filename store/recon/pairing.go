package recon

import (
	"context"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// pairing is the parameters of the statements that pair a line with a partner, and that undo it.
type pairing struct {
	Source, Line, Partner string
	Movement              books.Movement
	ReviewID              int64
}

// pair has the outside's line matched under the partner's reference from now on.
func pair(tx *store.Tx, c comparison, correction recon.Correction) error {
	p := pairing{c.Source, correction.Reference, correction.Decision.Partner, correction.Movement, correction.Decision.ReviewID}
	if p.Partner == p.Line {
		return books.Invalid("partner", "%q is this line's own reference", p.Partner)
	}
	partner, err := standingOf(tx, c, p)
	if err != nil {
		return err
	}
	if err := correction.CheckPartner(partner); err != nil {
		return err
	}
	if partner.Open.LedgerCurrency == "" {
		matchUnderPartner, err := c.source.Cases.Pair(tx, correction)
		if err != nil || !matchUnderPartner {
			return err
		}
	}
	_, err = tx.Exec(`UPDATE pairings SET reference = @Partner, by_person = true, review_id = @ReviewID
		WHERE source = @Source AND reference = @Line AND movement = @Movement`, p)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`INSERT INTO pairings (source, record, movement, reference, by_person, review_id)
		VALUES (@Source, @Line, @Movement, @Partner, true, @ReviewID) ON CONFLICT DO NOTHING`, p)
	return err
}

// RestOfPairing returns the open review of what a review's decision to pair has left over, or [books.ErrNotFound].
func (s *Store) RestOfPairing(ctx context.Context, reviewID int64) (books.Review, error) {
	return store.FirstReview(s.db.On(ctx).Reviews().Where(`status = 'open' AND (source, topic, reference) IN (
		SELECT r.source, r.topic, d.partner FROM reviews r JOIN decisions d ON d.review_id = r.id WHERE r.id = ? AND d.action = ?)`,
		reviewID, books.Pair))
}

// standingOf matches the partner afresh.
func standingOf(tx *store.Tx, c comparison, p pairing) (recon.Partner, error) {
	partner := recon.Partner{Reference: p.Partner}
	if err := match(tx, c.only(p.Partner)); err != nil {
		return partner, err
	}
	open, _, err := store.Optional(store.One[recon.Finding](tx,
		`SELECT * FROM found WHERE reference = @Partner AND movement = @Movement AND class <> 'paired'`, p))
	if err != nil {
		return partner, err
	}
	partner.Open = open
	partner.HasLine, err = store.One[bool](tx, `SELECT EXISTS (
		SELECT FROM records r WHERE source = @Source AND NOT void AND kind = '' AND (amount > 0) = (@Movement = 'in')
			AND reference = ANY(ARRAY(SELECT record FROM pairings WHERE source = @Source AND reference = @Partner) || CAST(@Partner AS text))
			AND coalesce((SELECT reference FROM pairings WHERE source = @Source AND record = r.reference AND movement = @Movement), reference)
				= @Partner)`, p)
	if err != nil {
		return partner, err
	}
	partner.InTotal, err = store.One[bool](tx, `SELECT EXISTS (SELECT FROM journal WHERE reference = ? AND movement = ? AND kind = ANY(?)
		AND account = 'bank' AND holder = ? AND NOT starts_with(reference, 'row:') HAVING sum(amount) <> 0)`, p.Partner, p.Movement, c.Totalled, p.Source)
	return partner, err
}
