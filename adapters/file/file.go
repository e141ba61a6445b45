// Package file is the adapter of a gateway or a bank that is known only from its downloads. It has no settings, and
// calls nobody.
package file

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/tieout/tieout/adapters"
)

// Name is what the configuration calls the adapter.
const Name = "file"

// Provider returns the adapter.
func Provider() adapters.Provider {
	return adapters.Provider{
		Name:       Name,
		NewGateway: func(env adapters.Env) (adapters.Gateway, error) { return gateway{}, checkSettings(env) },
		NewBank:    func(env adapters.Env) (adapters.Bank, error) { return bank{}, checkSettings(env) },
	}
}

func checkSettings(env adapters.Env) error {
	type none struct{}
	return env.Settings.Decode(&none{})
}

// unclear answers work that is left from a time when the source had another adapter. That work ends with a person.
var unclear = adapters.Answer{Body: json.RawMessage(`{"code":"files_only"}`)}

const unclearCode = "files_only"

type gateway struct{}

func (gateway) FilesOnly() {}

func (gateway) Inquire(context.Context, adapters.Lookup) (adapters.Answer, error) {
	return unclear, nil
}

func (gateway) Interpret(adapters.Answer) adapters.Verdict {
	return adapters.Verdict{Code: unclearCode}
}

var errNoWithdrawals = errors.New("a bank that has only files makes no withdrawals")

type bank struct{}

func (bank) FilesOnly() {}

// Currency is empty, since each statement says its own.
func (bank) Currency() adapters.Currency { return "" }

func (bank) AccountFields() []string { return nil }

func (bank) CheckAccount(json.RawMessage) (string, error) { return "", errNoWithdrawals }

func (bank) Prepare(context.Context, adapters.Withdrawal) (string, error) {
	return "", errNoWithdrawals
}

func (bank) Withdraw(context.Context, adapters.Withdrawal) (adapters.Answer, error) {
	return adapters.Answer{}, errors.Join(adapters.ErrNotSent, errNoWithdrawals)
}

func (bank) Inquire(context.Context, adapters.Withdrawal) (adapters.Answer, error) {
	return unclear, nil
}

func (bank) Interpret(adapters.Answer) adapters.BankVerdict {
	return adapters.BankVerdict{Code: unclearCode}
}
