package cli

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A command needs only the secrets that it uses. A secret whose variable is not set gets a stand-in that passes the
// configuration's checks, and each command says which parts of the configuration it needs for real.

// Keys are written as patterns with / between their levels. A pattern covers all below it.
const (
	allKeys  = "*"
	redisKey = "redis_url"
	// sealingKeys are secret_key and old_secret_keys.
	sealingKeys = "*secret_key*"
)

const (
	standInURL = "https://unset.invalid"
	// This is 32 bytes in base64, and printable as an API key is.
	standInKey = "unsetunsetunsetunsetunsetunsetunsetunsetuns="
)

// standIns lists the keys whose variables may be unset. Any other key's must be set for every command.
var standIns = map[string]string{
	redisKey:                      "redis://unset.invalid",
	sealingKeys:                   standInKey,
	"alerts/slack_webhook":        standInURL,
	"events/url":                  standInURL,
	"events/secret":               standInKey,
	"*/*/settings":                standInKey,
	"*/*/reconcile/heartbeat_url": standInURL,
	"*/*/reconcile/account":       standInKey,
	"*/*/*/file/password":         standInKey,
}

// unsetVariable is a ${NAME} of the configuration that the environment lacks.
type unsetVariable struct {
	name string
	// key leads from the top of the file to the value.
	key   []string
	value *yaml.Node
}

func (v unsetVariable) Error() string {
	return fmt.Sprintf("line %d: the environment variable %s is not set, and %s needs it", v.value.Line, v.name, strings.Join(v.key, "."))
}

func (v unsetVariable) isUnder(pattern string) bool {
	levels := min(strings.Count(pattern, "/")+1, len(v.key))
	matches, _ := path.Match(pattern, strings.Join(v.key[:levels], "/"))
	return matches
}

func (v unsetVariable) standIn() (string, bool) {
	for pattern, value := range standIns {
		if v.isUnder(pattern) {
			return value, true
		}
	}
	return "", false
}

type unsetVariables []unsetVariable

// need names each variable that is not set under one of the keys.
func (all unsetVariables) need(keys ...string) error { return errors.Join(all.under(keys...)...) }

func (all unsetVariables) under(keys ...string) (missing []error) {
	for _, variable := range all {
		if slices.ContainsFunc(keys, variable.isUnder) {
			missing = append(missing, variable)
		}
	}
	return missing
}

var variableInText = regexp.MustCompile(`\$\{(\w+)\}`)

// withStandIns returns the configuration with a stand-in for each secret whose variable is not set.
func withStandIns(text []byte) ([]byte, unsetVariables, error) {
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		return nil, nil, err
	}
	// Decoding refuses an anchor that contains itself, which findUnset would follow for ever.
	if err := document.Decode(new(any)); err != nil {
		return nil, nil, err
	}
	unset := findUnset(&document, nil)
	if len(unset) == 0 {
		return text, nil, nil
	}
	var required []error
	for _, variable := range unset {
		standIn, mayBeUnset := variable.standIn()
		if !mayBeUnset {
			required = append(required, variable)
		}
		variable.value.Value = standIn
	}
	if len(required) > 0 {
		return nil, nil, errors.Join(required...)
	}
	filled, err := yaml.Marshal(&document)
	if err != nil {
		return nil, nil, err
	}
	return filled, unset, nil
}

// findUnset follows aliases, so a value that several keys share is found under each.
func findUnset(node *yaml.Node, key []string) (unset unsetVariables) {
	if node.Kind == yaml.AliasNode {
		return findUnset(node.Alias, key)
	}
	for _, match := range variableInText.FindAllStringSubmatch(node.Value, -1) {
		if _, set := os.LookupEnv(match[1]); !set {
			unset = append(unset, unsetVariable{name: match[1], key: key, value: node})
		}
	}
	for i, child := range node.Content {
		childKey := key
		if isValue := node.Kind == yaml.MappingNode && i%2 == 1; isValue && node.Content[i-1].Tag != "!!merge" {
			childKey = append(slices.Clone(key), node.Content[i-1].Value)
		}
		unset = append(unset, findUnset(child, childKey)...)
	}
	return unset
}

// keyOf is a key in the section of a gateway or a bank.
func keyOf(source, key string) string { return "*/" + source + "/" + key }

// callingKeys are what a call to a source needs: its credentials, Redis for its rate limit, and for a bank the keys
// that open its stored tokens.
func (c *config) callingKeys(source string) []string {
	keys := []string{keyOf(source, "settings"), redisKey}
	if c.banks[source] != nil {
		keys = append(keys, sealingKeys)
	}
	return keys
}

// statementKeys are what the import of a source's statement needs.
func statementKeys(source string) []string {
	return []string{keyOf(source, "reconcile/account"), keyOf(source, "reconcile/file")}
}

// refusal is the transport of an adapter that has stand-ins, so that none of them ever reaches a provider.
type refusal struct{ cause error }

func (r refusal) RoundTrip(*http.Request) (*http.Response, error) { return nil, r.cause }
