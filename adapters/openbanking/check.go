package openbanking

import (
	"context"

	"github.com/tieout/tieout/adapters"
)

// Check asks about a withdrawal that cannot exist; "not found" shows that the service lets us in. A new token would
// void the one that the workers are using, so Check gets one only if there is none or the service refuses it.
func (b *bank) Check(ctx context.Context) error {
	stored, err := b.institution.atHand(ctx)
	if err == nil {
		if err = b.probe(ctx, stored); err == nil || adapters.AsFault(err).Kind != adapters.KeyRejected {
			return err
		}
	}
	obtained, obtainErr := b.institution.obtain(ctx)
	switch {
	case obtainErr != nil:
		return obtainErr
	case obtained == stored:
		return err
	default:
		return b.probe(ctx, obtained)
	}
}

func (b *bank) probe(ctx context.Context, token adapters.Secret) error {
	_, err := b.ask(ctx, token, b.settings.newReadID(), koreanDate(b.now()), 1)
	return err
}
