package rest

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/tieout/tieout/adapters"
)

// CheckBaseURL validates the base_url setting.
func CheckBaseURL(address string) error {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "https" && parsed.Scheme != "http" || parsed.Host == "" ||
		parsed.User != nil || strings.ContainsAny(address, "?#") {
		return errors.New("base_url must be an http or https address without credentials or a query")
	}
	return nil
}

// CheckKey validates a credential. A line break pasted in with a key would otherwise look like an outage.
func CheckKey(name string, key adapters.Secret) error {
	if key == "" {
		return fmt.Errorf("%s is required", name)
	}
	if strings.TrimSpace(string(key)) != string(key) || strings.ContainsFunc(string(key), func(r rune) bool { return r < ' ' || r > '~' }) {
		return fmt.Errorf("%s must be printable ASCII with no space or line break around it", name)
	}
	return nil
}
