package openbanking

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/tieout/tieout/adapters"
)

const (
	// scopeSelfAuthenticated lets the institution's one token do everything.
	scopeSelfAuthenticated = "sa"
	// scopeOrdinary lets it only inquire; each withdrawal needs its seller's token.
	scopeOrdinary = "oob"
)

type settings struct {
	BaseURL         string `yaml:"base_url"`
	InstitutionCode string `yaml:"institution_code"`
	Scope           string `yaml:"scope"`

	ClientID        string          `yaml:"client_id"`
	ClientSecret    adapters.Secret `yaml:"client_secret"`
	AccessToken     adapters.Secret `yaml:"access_token"`
	AccessTokenFile string          `yaml:"access_token_file"`
	UserScope       string          `yaml:"user_scope"`

	AccountType   string  `yaml:"account_type"`
	AccountNumber string  `yaml:"account_number"`
	FintechUseNum string  `yaml:"fintech_use_num"`
	AccountToken  consent `yaml:"account_token"`

	TranIDPrefix    string    `yaml:"tran_id_prefix"`
	TransferPurpose string    `yaml:"transfer_purpose"`
	SellerText      string    `yaml:"seller_statement_text"`
	Recipient       recipient `yaml:"recipient"`

	Codes map[string]meaning `yaml:"codes"`
}

// recipient is the final recipient, which some contracts require with a withdrawal.
type recipient struct {
	Name          string `yaml:"name"           json:"recv_client_name,omitempty"`
	BankCode      string `yaml:"bank_code"      json:"recv_client_bank_code,omitempty"`
	AccountNumber string `yaml:"account_number" json:"recv_client_account_num,omitempty"`
}

func readSettings(source adapters.Settings) (settings, error) {
	s := settings{UserScope: "login inquiry transfer", AccountType: "N", TransferPurpose: "ST"}
	if err := source.Decode(&s); err != nil {
		return settings{}, err
	}
	s.BaseURL = strings.TrimRight(s.BaseURL, "/")
	return s, errors.Join(s.checkContract(), s.checkTokens())
}

func (s settings) hasClientSecret() bool { return s.ClientID != "" && s.ClientSecret != "" }

func (s settings) hasSuppliedToken() bool { return s.AccessToken != "" || s.AccessTokenFile != "" }

func (s settings) checkContract() error {
	address, err := url.Parse(s.BaseURL)
	isWebAddress := err == nil && (address.Scheme == "https" || address.Scheme == "http") && address.Host != ""
	to := s.Recipient

	return errors.Join(
		demand(isWebAddress, "base_url", "must be a URL such as https://openapi.openbanking.or.kr"),
		demand(isAlphanumeric(s.InstitutionCode, 10, 10), "institution_code", "must be 10 capitals or digits"),
		demand(s.Scope == scopeSelfAuthenticated || s.Scope == scopeOrdinary, "scope", "must be sa or oob"),
		demand(s.AccountType == "N" || s.AccountType == "C", "account_type", "must be N or C"),
		demand(isAlphanumeric(s.AccountNumber, 1, 16), "account_number", "must be 1 to 16 digits or capitals, with no dashes"),
		demand(s.FintechUseNum == "" || isFintechNumber(s.FintechUseNum), "fintech_use_num", fintechNumberRule),
		demand(isAlphanumeric(s.TranIDPrefix, 0, maxPrefixLength), "tran_id_prefix",
			fmt.Sprintf("must be at most %d capitals or digits, to leave enough of the id random", maxPrefixLength)),
		demand(isAlphanumeric(s.TransferPurpose, 2, 2), "transfer_purpose", "must be a code of 2 capitals, such as ST"),
		demand(fitText(s.SellerText, sellerTextBytes) == s.SellerText, "seller_statement_text", textRule(sellerTextBytes)),
		demand(fitText(to.Name, nameBytes) == to.Name, "recipient.name", textRule(nameBytes)),
		demand(to.BankCode == "" || isAlphanumeric(to.BankCode, 3, 3), "recipient.bank_code", "must be 3 digits"),
		demand(isAlphanumeric(to.AccountNumber, 0, 16), "recipient.account_number", "must be at most 16 digits or capitals"),
	)
}

func (s settings) checkTokens() error {
	problems := errors.Join(
		demand(s.hasClientSecret() || s.hasSuppliedToken(), "client_id and client_secret",
			"are required, unless access_token or access_token_file supplies the token"),
		demand(s.AccessToken == "" || s.AccessTokenFile == "", "access_token", "cannot be set with access_token_file"),
		demand(s.AccessToken == "" || isToken(s.AccessToken), "access_token", tokenRule),
	)
	if s.AccountToken == (consent{}) {
		return problems
	}
	return errors.Join(problems,
		demand(s.Scope == scopeOrdinary, "account_token", "is only for scope oob"),
		s.checkConsent(s.AccountToken, "account_token."))
}

// demand returns an error that names the field unless its rule holds. It never repeats the value.
func demand(holds bool, field, rule string) error {
	if holds {
		return nil
	}
	return fmt.Errorf("%s: %s", field, rule)
}
