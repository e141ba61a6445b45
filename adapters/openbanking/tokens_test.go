package openbanking_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/sim"
)

func (f *fixture) check(bank adapters.Bank) error { return bank.(adapters.Checker).Check(f.Context()) }

func TestManyWorkersShareOneTokenAndThenLeaveTheVaultAlone(t *testing.T) {
	f := newFixture(t)
	processes := []adapters.Bank{f.process(), f.process(), f.process()}
	var workers sync.WaitGroup
	for worker := range 30 {
		workers.Go(func() { assert.NoError(t, f.prepareError(processes[worker%3])) })
	}
	workers.Wait()

	uses := f.vault.uses.Load()
	for _, bank := range processes {
		assert.Equal(t, "approved", summary(f.collect(bank)))
	}
	assert.Equal(t, 1, f.sim.TokensIssued())
	assert.Equal(t, uses, f.vault.uses.Load())
}

func TestTokenIsRenewedOnceAheadOfExpiryAndOtherProcessesPickItUp(t *testing.T) {
	for name, f := range map[string]*fixture{"sa": newFixture(t), "oob": newSellerTokenFixture(t)} {
		first, second := f.process(), f.process()
		f.collect(first)
		f.collect(second)
		issued := f.sim.TokensIssued()

		for renewal := 1; renewal <= 2; renewal++ {
			f.advance(85 * day)
			assert.Equal(t, "approved", summary(f.collect(first)), name)
			assert.Equal(t, "approved", summary(f.collect(second)), name)
			assert.Equal(t, issued+renewal, f.sim.TokensIssued(), name)
		}
	}
}

func TestRefusedTokenIsReplacedOnceForAllProcesses(t *testing.T) {
	f := newFixture(t)
	first, second := f.process(), f.process()
	f.collect(first)
	earlier := f.prepare(second)
	f.withdraw(second, earlier)
	f.sim.IssueToken()

	assert.Equal(t, "failed our_fault", summary(f.collect(first)))
	assert.Equal(t, "approved", summary(f.collect(first)))
	_, err := second.Inquire(t.Context(), earlier)
	f.requireFault(err, adapters.KeyRejected)
	assert.Equal(t, "approved", summary(f.inquire(second, earlier)))
	assert.Equal(t, 2, f.sim.TokensIssued())
}

func TestTokenThatStillWorksOutlastsAFailedRenewal(t *testing.T) {
	f := newFixture(t)
	bank := f.process()
	f.collect(bank)
	f.advance(85 * day)

	f.sim.SetFault(sim.ServerError)
	withdrawal := f.prepare(bank)
	f.sim.SetFault(sim.NoFault)
	assert.Equal(t, "approved", summary(f.withdraw(bank, withdrawal)))

	f.advance(5 * day)
	f.sim.SetFault(sim.ServerError)
	f.requireFault(f.prepareError(bank), adapters.Unavailable)
}

func TestNeitherTokenIsUsedAfterARenewalThatWasNotSaved(t *testing.T) {
	f := newFixture(t)
	bank := f.process()
	withdrawal := f.prepare(bank)
	f.advance(85 * day)
	f.vault.beforeSave = func() error { return errors.New("the database is away") }

	f.requireFault(f.prepareError(bank), adapters.Unavailable)
	withdrawal.SendDeadline = f.now()
	_, err := bank.Withdraw(t.Context(), withdrawal)
	require.ErrorIs(t, err, adapters.ErrNotSent)

	f.vault.beforeSave = nil
	assert.Equal(t, "approved", summary(f.collect(bank)))
}

func TestRefreshIsSavedEvenIfItsCallerGivesUp(t *testing.T) {
	f := newSellerTokenFixture(t)
	f.advance(95 * day)
	ctx, cancel := context.WithCancel(t.Context())
	callerLeft := make(chan struct{})
	f.vault.beforeSave = func() error {
		cancel()
		<-callerLeft
		return nil
	}
	_, err := f.process().Prepare(ctx, f.withdrawal())
	require.ErrorIs(t, err, context.Canceled)
	close(callerLeft)

	assert.Equal(t, "approved", summary(f.collect(f.process())))
	assert.Equal(t, 1, f.sim.TokensIssued())
}

func TestSuppliedTokenIsNeverReplacedByUs(t *testing.T) {
	f := newFixture(t)
	bank := f.process("access_token: " + f.sim.IssueToken())
	assert.Equal(t, "approved", summary(f.collect(bank)))

	f.sim.IssueToken()
	assert.Equal(t, "failed our_fault", summary(f.collect(bank)))
	assert.Equal(t, "failed our_fault", summary(f.collect(bank)))
	f.requireFault(f.check(bank), adapters.KeyRejected)
	assert.Zero(t, f.sim.TokensIssued())
	assert.Zero(t, f.vault.uses.Load())
}

func TestTokenFileIsReadAgainAfterAnotherSystemRotatesIt(t *testing.T) {
	f := newFixture(t)
	path := filepath.Join(t.TempDir(), "token")
	bank := f.process("access_token_file: "+path, `client_id: ""`, `client_secret: ""`)
	f.requireFault(f.prepareError(bank), adapters.KeyRejected)

	for range 2 {
		require.NoError(t, os.WriteFile(path, []byte(f.sim.IssueToken()+"\n"), 0o600))
		assert.Equal(t, "approved", summary(f.collect(bank)))
	}
	assert.Zero(t, f.sim.TokensIssued())
}

func TestSellersTokenWithdrawsAndOursInquires(t *testing.T) {
	f := newSellerTokenFixture(t)
	bank := f.process()
	withdrawal := f.prepare(bank)
	assert.Equal(t, "approved", summary(f.withdraw(bank, withdrawal)))
	assert.Zero(t, f.sim.TokensIssued())

	f.sim.RevokeConsent(seller)
	assert.Equal(t, "approved", summary(f.inquire(bank, withdrawal)))
}

func TestSellerWhoRevokesIsRefusedUntilTheyConsentAgain(t *testing.T) {
	f := newSellerTokenFixture(t)
	bank := f.process()
	f.advance(85 * day)
	assert.Equal(t, "approved", summary(f.collect(bank)), "the vault now holds refreshed tokens")

	f.advance(day)
	f.sim.RevokeConsent(seller)
	assert.Equal(t, "failed no_consent", summary(f.collect(bank)))
	for range 3 {
		f.requireRefused(f.prepareError(bank), adapters.NoConsent)
	}
	assert.Equal(t, 2, f.sim.TokensIssued(), "one refresh, and one token that proves our secret")

	f.account = f.sim.Consent(seller).BankAccount()
	assert.Equal(t, "approved", summary(f.collect(bank)))
}

func TestSellersTokenWithoutARefreshTokenIsUsedUntilItExpires(t *testing.T) {
	f := newSellerTokenFixture(t)
	consent := f.sim.Consent(seller)
	consent.RefreshToken = ""
	f.account = consent.BankAccount()
	bank := f.process()

	f.advance(89 * day)
	assert.Equal(t, "approved", summary(f.collect(bank)))
	f.advance(day)
	f.requireRefused(f.prepareError(bank), adapters.NoConsent)
	assert.Zero(t, f.sim.TokensIssued())
}

func TestOurOwnBadSecretIsNeverBlamedOnTheSeller(t *testing.T) {
	for _, f := range []*fixture{newFixture(t), newSellerTokenFixture(t)} {
		f.advance(95 * day)
		f.sim.RejectKey(true)
		bank := f.process()
		f.requireFault(f.prepareError(bank), adapters.KeyRejected)

		f.sim.RejectKey(false)
		assert.Equal(t, "approved", summary(f.collect(bank)))
	}
}

func TestSecretIsNotProvedByVoidingASuppliedToken(t *testing.T) {
	f := newSellerTokenFixture(t)
	f.advance(101 * day)
	f.requireFault(f.prepareError(f.process("access_token: "+f.sim.IssueToken())), adapters.KeyRejected)
	assert.Zero(t, f.sim.TokensIssued())
}

func TestCheckMovesNothingAndKeepsAGoodToken(t *testing.T) {
	for _, f := range []*fixture{newFixture(t), newSellerTokenFixture(t)} {
		require.NoError(t, f.check(f.process()))
		f.advance(85 * day)
		require.NoError(t, f.check(f.process()))
		assert.Equal(t, 1, f.sim.TokensIssued())

		f.sim.IssueToken()
		require.NoError(t, f.check(f.process()))
		assert.Equal(t, 2, f.sim.TokensIssued())

		f.sim.RejectKey(true)
		f.requireFault(f.check(f.process()), adapters.KeyRejected)
		assert.Empty(t, f.sim.Requests())
	}
}
