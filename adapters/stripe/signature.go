package stripe

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// verify checks a Stripe-Signature header: t=<Unix time>,v1=<hex>, with one v1 for each secret that Stripe has in use.
func (g *gateway) verify(header string, body []byte) error {
	if len(g.webhookSecrets) == 0 {
		return rest.ErrNoWebhookSecret
	}
	var timestamps, signatures []string
	for part := range strings.SplitSeq(header, ",") {
		if strings.Count(part, "=") != 1 {
			return adapters.ErrForged
		}
		name, value, _ := strings.Cut(part, "=")
		switch name {
		case "t":
			timestamps = append(timestamps, value)
		case "v1":
			signatures = append(signatures, strings.ToLower(value))
		}
	}
	if len(timestamps) == 0 || !g.isSigned(timestamps[len(timestamps)-1], body, signatures) {
		return adapters.ErrForged
	}
	// Every timestamp must be fresh, or a new one could be put beside the old one that was signed.
	for _, timestamp := range timestamps {
		err := rest.CheckFresh(timestamp, g.now())
		if err != nil {
			return err
		}
	}
	return nil
}

func (g *gateway) isSigned(timestamp string, body []byte, signatures []string) bool {
	for _, secret := range g.webhookSecrets {
		mac := hmac.New(sha256.New, []byte(secret))
		mac.Write([]byte(timestamp + "."))
		mac.Write(body)
		want := hex.AppendEncode(nil, mac.Sum(nil))
		if slices.ContainsFunc(signatures, func(given string) bool { return hmac.Equal([]byte(given), want) }) {
			return true
		}
	}
	return false
}
