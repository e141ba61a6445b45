package collection

import (
	"context"
	"errors"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/store/access"
)

const leasePoll = 50 * time.Millisecond

// vault renews under a lease row rather than a lock, because no lock may be held during a call to the bank.
type vault struct {
	store   *access.Store
	bank    string
	timeout time.Duration
}

// NewVault returns the keeper of a bank's credentials. A renewal may take as long as the timeout.
func NewVault(db *access.Store, bank string, timeout time.Duration) adapters.Vault {
	return vault{store: db, bank: bank, timeout: timeout}
}

func (v vault) Load(ctx context.Context, name string) ([]byte, error) {
	return v.store.Credential(ctx, v.bank, name)
}

func (v vault) Renew(ctx context.Context, name string, renew func(context.Context, []byte) ([]byte, error)) ([]byte, error) {
	lease, err := v.lease(ctx, name)
	if err != nil {
		return nil, err
	}
	// Once the bank has been asked it may void the old credential, so the caller's leaving must not lose the new one.
	ctx = context.WithoutCancel(ctx)
	bounded, cancel := context.WithTimeout(ctx, v.timeout)
	defer cancel()
	credential, err := v.Load(bounded, name)
	if err == nil {
		credential, err = renew(bounded, credential)
	}
	if err != nil {
		credential = nil
	}
	return credential, errors.Join(err, insist(func() error { return v.store.ReturnCredential(ctx, v.bank, name, lease, credential) }))
}

func (v vault) lease(ctx context.Context, name string) (int, error) {
	for {
		lease, held, err := v.store.LeaseCredential(ctx, v.bank, name, v.timeout+2*time.Second)
		if err != nil || held {
			return lease, err
		}
		if err := work.Sleep(ctx, leasePoll); err != nil {
			return 0, err
		}
	}
}
