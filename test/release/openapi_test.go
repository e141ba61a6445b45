package release_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/test/rig"
)

func TestOpenAPIDocumentKeepsEveryReleasedRouteAndField(t *testing.T) {
	t.Parallel()
	present := decode[openAPI](t, openAPIDocument(t))
	eachRelease(t, func(t *testing.T, dir directory) {
		released := decode[openAPI](t, dir.read(t, "openapi.json"))
		require.NotEmpty(t, released.Paths)
		assert.Empty(t, released.losses(present))
	})
}

func openAPIDocument(t *testing.T) []byte {
	r := rig.New(t)
	r.Process("server")
	status, document := r.Send(http.MethodGet, "/openapi.json", "")
	require.Equal(t, http.StatusOK, status)
	return []byte(document)
}

func TestOpenAPIComparerPassesAdditionsAndFailsLosses(t *testing.T) {
	const released = `{"paths":{"/things":{"put":{"operationId":"put-things","summary":"Old words",
		"parameters":[{"in":"query","name":"limit","schema":{"type":"integer","maximum":500,"default":50}}],
		"requestBody":{"content":{"application/json":{"schema":{"type":"object","required":["amount"],"properties":{
			"amount":{"type":"integer"},"kind":{"type":"string","enum":["a","b"]},"note":{"type":"string"}}}}}},
		"responses":{"200":{"content":{"application/json":{"schema":{"$ref":"#/components/schemas/Thing"}}}}}}}},
		"components":{"schemas":{"Thing":{"type":"object","required":["id"],"properties":{
			"id":{"type":"string"},"status":{"enum":["open","closed"]},
			"parts":{"type":"array","items":{"$ref":"#/components/schemas/Thing"}}}}}}}`
	for _, c := range []struct{ from, to, lost string }{
		{"Old words", "New words", ""},
		{"Thing", "Item", ""},
		{`"note":`, `"memo":{"type":"string"},"note":`, ""},
		{`"required":["id"]`, `"required":["id","status"]`, ""},
		{`"required":["amount"]`, `"required":[]`, ""},
		{`"closed"]`, `"closed","held"]`, ""},
		{`"maximum":500`, `"maximum":900`, ""},
		{`"responses":{`, `"responses":{"409":{},`, ""},
		{`"parameters":[`, `"parameters":[{"in":"query","name":"new"},`, ""},
		{`"parameters":[`, `"parameters":[{"in":"query","name":"new","required":true},`, "new is now required"},
		{`"put":`, `"post":`, "put /things is gone"},
		{`put-things`, `store-things`, "operationId"},
		{`"limit"`, `"most"`, "limit is gone"},
		{`"200"`, `"201"`, "200 is gone"},
		{`"note"`, `"memo"`, "note is gone"},
		{`"status"`, `"state"`, "status is gone"},
		{`["amount"]`, `["amount","note"]`, "note is now required"},
		{`["id"]`, `[]`, "id may now be left out"},
		{`["a","b"]`, `["a"]`, "kind lost the value b"},
		{`["open","closed"]`, `["open"]`, "status lost the value closed"},
		{`"amount":{"type":"integer"}`, `"amount":{"type":"string"}`, "amount has another type"},
		{`"id":{"type":"string"}`, `"id":{"type":["string","null"]}`, "id has another type"},
		{`"note":{"type":"string"}`, `"note":{"type":"string","maxLength":9}`, "note takes less"},
		{`"note":{"type":"string"}`, `"note":{"type":"string","enum":["x"]}`, "note takes less"},
		{`"maximum":500`, `"maximum":100`, "limit takes less"},
		{`"default":50`, `"default":20`, "limit has another default"},
	} {
		require.Contains(t, released, c.from)
		present := decode[openAPI](t, []byte(strings.ReplaceAll(released, c.from, c.to)))
		assertLost(t, c.lost, decode[openAPI](t, []byte(released)).losses(present), c.to)
	}
}
