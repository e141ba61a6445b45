package openbanking

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"

	"github.com/tieout/tieout/adapters"
)

const withdrawPath = "/v2.0/transfer/withdraw/fin_num"

// Codes of our own, for refusals that come before the service is asked.
const (
	codeInvalidAmount  = "invalid_amount"
	codeInvalidAccount = "invalid_bank_account"
	codeNoToken        = "no_token"
	codeTokenExpired   = "token_expired"
)

type withdrawalRequest struct {
	ID             string `json:"bank_tran_id"`
	OurAccountType string `json:"cntr_account_type"`
	OurAccount     string `json:"cntr_account_num"`
	OurText        string `json:"dps_print_content"`
	SellerAccount  string `json:"fintech_use_num"`
	SellerText     string `json:"wd_print_content,omitempty"`
	Amount         string `json:"tran_amt"`
	Time           string `json:"tran_dtime"`
	ClientName     string `json:"req_client_name"`
	ClientAccount  string `json:"req_client_fintech_use_num"`
	ClientNumber   string `json:"req_client_num"`
	Purpose        string `json:"transfer_purpose"`
	recipient
}

func (b *bank) Prepare(ctx context.Context, withdrawal adapters.Withdrawal) (bankRef string, err error) {
	_, source, err := b.admit(withdrawal)
	if err != nil {
		return "", err
	}
	if _, err := source.obtain(ctx); err != nil {
		return "", b.blame(ctx, err)
	}
	return b.settings.newWithdrawalID(), nil
}

// admit returns the account to debit and the source of the token that may do it, or else an [*adapters.Refused].
func (b *bank) admit(withdrawal adapters.Withdrawal) (account, tokenSource, error) {
	seller, err := readAccount(withdrawal.Account)
	switch money := withdrawal.Money; {
	case money.Currency != won, money.Amount <= 0, money.Amount > maxAmount:
		return account{}, nil, &adapters.Refused{Refusal: adapters.OurFault, Code: codeInvalidAmount}
	case err != nil:
		return account{}, nil, &adapters.Refused{Refusal: adapters.BadAccount, Code: codeInvalidAccount}
	case b.settings.Scope == scopeSelfAuthenticated:
		return seller, b.institution, nil
	case !isToken(seller.consent.AccessToken):
		return account{}, nil, &adapters.Refused{Refusal: adapters.NoConsent, Code: codeNoToken}
	default:
		return seller, b.userTokens(seller.consent), nil
	}
}

func (b *bank) Withdraw(ctx context.Context, withdrawal adapters.Withdrawal) (adapters.Answer, error) {
	seller, source, err := b.admit(withdrawal)
	if err != nil {
		return adapters.Answer{}, notSent(err)
	}
	token, err := source.atHand(ctx)
	if err != nil {
		return adapters.Answer{}, notSent(err)
	}
	request, err := b.newWithdrawal(ctx, withdrawal, seller)
	if err != nil {
		return adapters.Answer{}, notSent(err)
	}

	said, response, err := call[withdrawalAnswer](b.client, request, source, token)
	switch {
	case failedToDial(err):
		return adapters.Answer{}, notSent(err)
	case err != nil:
		return adapters.Answer{}, err
	case said == withdrawalAnswer{} && response.Fault() != nil:
		return adapters.Answer{}, response.Fault()
	}
	return evidence{
		BankRef: withdrawal.BankRef, Amount: withdrawal.Money.Amount,
		SellersToken: b.settings.Scope == scopeOrdinary, Withdrawal: &said,
	}.answer(response.Status)
}

// newWithdrawal is the last step before sending, and so the last chance to see that it is too late.
func (b *bank) newWithdrawal(ctx context.Context, withdrawal adapters.Withdrawal, seller account) (*http.Request, error) {
	now := b.now()
	switch {
	case !withdrawalIDFormat.MatchString(withdrawal.BankRef):
		return nil, errors.New("the withdrawal has no bank_tran_id from Prepare")
	case !isAlphanumeric(withdrawal.Reference, 1, referenceBytes):
		return nil, fmt.Errorf("the reference %q cannot be printed on our statement", withdrawal.Reference)
	case !withdrawal.SendDeadline.IsZero() && now.After(withdrawal.SendDeadline):
		// An inquiry looks only under the dates up to the deadline, and would never find a later withdrawal.
		return nil, errors.New("the send deadline has passed")
	case ctx.Err() != nil:
		return nil, ctx.Err()
	}

	member := memberNumber(withdrawal.SellerID)
	return newPost(ctx, b.settings.BaseURL+withdrawPath, withdrawalRequest{
		ID:             withdrawal.BankRef,
		OurAccountType: b.settings.AccountType,
		OurAccount:     b.settings.AccountNumber,
		OurText:        withdrawal.Reference,
		SellerAccount:  seller.fintechNumber,
		SellerText:     b.settings.SellerText,
		Amount:         strconv.FormatInt(withdrawal.Money.Amount, 10),
		Time:           koreanDateTime(now),
		ClientName:     cmp.Or(fitText(withdrawal.SellerName, nameBytes), member),
		ClientAccount:  seller.fintechNumber,
		ClientNumber:   member,
		Purpose:        b.settings.TransferPurpose,
		recipient:      b.settings.Recipient,
	})
}

func notSent(cause error) error { return fmt.Errorf("%w: %w", adapters.ErrNotSent, cause) }

// failedToDial is the one network error that proves nothing left: the request cannot be replayed, so no earlier
// connection can have carried it.
func failedToDial(err error) bool {
	operation, isNetworkError := errors.AsType[*net.OpError](err)
	return isNetworkError && (operation.Op == "dial" || operation.Op == "proxyconnect")
}
