package stripe

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

const (
	maxMetadataCharacters = 500
	// maxIntents bounds the calls of one inquiry, since each intent is fetched by itself.
	maxIntents = 25
)

var (
	intentID     = regexp.MustCompile(`^pi_\w+$`)
	escapeSearch = strings.NewReplacer(`\`, `\\`, `"`, `\"`)
)

// Inquire gathers every intent of the order, or the one that is asked for. It never replays the charge's idempotency
// key, as Stripe advises after a timeout, because that makes the charge if the first request never arrived.
func (g *gateway) Inquire(ctx context.Context, lookup adapters.Lookup) (adapters.Answer, error) {
	if lookup.OrderID == "" || utf8.RuneCountInString(lookup.OrderID) > maxMetadataCharacters {
		return rest.Remark(0, rest.ImpossibleID), nil
	}
	intents, err := g.intents(ctx, lookup)
	if refused, ok := errors.AsType[*refusal](err); ok {
		return rest.Keep(refused.status, findings{ErrorCode: refused.code}), nil
	}
	if err != nil {
		return adapters.Answer{}, err
	}
	return rest.Keep(http.StatusOK, findings{Intents: intents}), nil
}

func (*gateway) Interpret(answer adapters.Answer) adapters.Verdict {
	return rest.Interpret[findings](answer)
}

func (g *gateway) intents(ctx context.Context, lookup adapters.Lookup) ([]intent, error) {
	if lookup.ByRef && lookup.GatewayRef != "" {
		return g.oneIntent(ctx, lookup.GatewayRef)
	}
	// The search is made even when an intent is known, because the order may have been paid through another.
	ids, err := g.search(ctx, lookup.OrderID)
	if err != nil {
		return nil, err
	}
	if intentID.MatchString(lookup.GatewayRef) && !slices.Contains(ids, lookup.GatewayRef) {
		ids = append(ids, lookup.GatewayRef)
	}
	intents := make([]intent, 0, len(ids))
	for _, id := range ids {
		// What the search shows of an intent can be an hour old.
		current, err := g.retrieveWithRefunds(ctx, id)
		// A reference that Stripe does not know suggests the wrong account, unless the order was found in this one.
		if refused, ok := errors.AsType[*refusal](err); ok && refused.code == "resource_missing" && id == lookup.GatewayRef && len(intents) > 0 {
			continue
		}
		if err != nil {
			return nil, err
		}
		intents = append(intents, keepIntent(current, g.orderIDKey))
	}
	return intents, nil
}

func (g *gateway) oneIntent(ctx context.Context, id string) ([]intent, error) {
	if _, possible := rest.PathSegment(id); !possible {
		return nil, &refusal{code: rest.ImpossibleID}
	}
	found, err := g.retrieveWithRefunds(ctx, id)
	if err != nil {
		return nil, err
	}
	return []intent{keepIntent(found, g.orderIDKey)}, nil
}

func (g *gateway) search(ctx context.Context, orderID string) ([]string, error) {
	query := url.Values{
		"query": {fmt.Sprintf(`metadata["%s"]:"%s"`, g.orderIDKey, escapeSearch.Replace(orderID))},
		"limit": {strconv.Itoa(maxIntents)},
	}
	result, err := get[list[intentObject]](ctx, g.api, "/v1/payment_intents/search", query)
	if err != nil {
		return nil, err
	}
	if result.Data == nil {
		return nil, rest.Foreign(http.StatusOK)
	}
	if result.HasMore {
		return nil, &refusal{status: http.StatusOK, code: "too_many_intents"}
	}
	var ids []string
	for _, hit := range result.Data {
		// The search ignores letter case.
		if hit.Metadata[g.orderIDKey] == orderID && !slices.Contains(ids, hit.ID) {
			ids = append(ids, hit.ID)
		}
	}
	return ids, nil
}

// retrieveWithRefunds asks a second time after a partial capture, for what tells the uncaptured rest from a refund.
func (g *gateway) retrieveWithRefunds(ctx context.Context, id string) (intentObject, error) {
	expand := []string{"latest_charge", "latest_charge.balance_transaction", "latest_charge.refunds"}
	found, err := g.retrieve(ctx, id, expand...)
	if err != nil {
		return intentObject{}, err
	}
	capturedInPart := found.AmountReceived > 0 && found.AmountReceived < found.Amount
	if !capturedInPart || len(found.LatestCharge.object.Refunds.Data) == 0 {
		return found, nil
	}
	return g.retrieve(ctx, id, append(expand, "latest_charge.refunds.data.balance_transaction")...)
}

func (g *gateway) retrieve(ctx context.Context, id string, expand ...string) (intentObject, error) {
	found, err := get[intentObject](ctx, g.api, "/v1/payment_intents/"+url.PathEscape(id), expanding(expand...))
	if err != nil {
		return intentObject{}, err
	}
	if found.Status == "" {
		return intentObject{}, rest.Foreign(http.StatusOK)
	}
	return found, nil
}
