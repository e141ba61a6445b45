package adapters

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"

	"github.com/go-viper/mapstructure/v2"
	"go.yaml.in/yaml/v3"
)

// Settings is a part of the configuration that its owner has yet to decode.
type Settings struct {
	// Every scalar is kept as text, so that an account number such as 0012 is never read as a number.
	tree any
}

// ParseSettings reads YAML, and fills each ${NAME} in a value from the environment.
func ParseSettings(text string) (Settings, error) {
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		return Settings{}, err
	}
	var unset []error
	expandScalars(&document, &unset)
	if len(unset) > 0 || document.IsZero() {
		return Settings{}, errors.Join(unset...)
	}
	var settings Settings
	err := document.Decode(&settings.tree)
	return settings, err
}

var variable = regexp.MustCompile(`\$\{(\w+)\}`)

func expandScalars(node *yaml.Node, unset *[]error) {
	for _, child := range node.Content {
		expandScalars(child, unset)
	}
	if node.Kind != yaml.ScalarNode || node.Tag == "!!null" || node.Tag == "!!merge" {
		return
	}
	node.Tag = "!!str"
	node.Value = variable.ReplaceAllStringFunc(node.Value, func(match string) string {
		name := match[2 : len(match)-1]
		value, set := os.LookupEnv(name)
		if !set {
			*unset = append(*unset, fmt.Errorf("line %d: the environment variable %s is not set", node.Line, name))
		}
		return value
	})
}

// Decode fills a struct by its `yaml` tags, and leaves alone the fields that the settings do not name, so set
// defaults first. An unknown key is an error that names it. A field may be a [time.Duration], an
// [encoding.TextUnmarshaler] or further Settings.
func (s Settings) Decode(into any) error {
	decoder, err := mapstructure.NewDecoder(&mapstructure.DecoderConfig{
		Result:           into,
		TagName:          "yaml",
		SquashTagOption:  "inline",
		ErrorUnused:      true,
		WeaklyTypedInput: true,
		ZeroFields:       true,
		DecodeHook: mapstructure.ComposeDecodeHookFunc(
			keepSettings, mapstructure.StringToTimeDurationHookFunc(), mapstructure.TextUnmarshallerHookFunc()),
	})
	if err != nil {
		return err
	}
	if err := decoder.Decode(s.tree); err != nil {
		text := strings.TrimPrefix(err.Error(), "decoding failed due to the following error(s):\n\n")
		// The decoder calls the top level by the name of its Go type.
		text = strings.ReplaceAll(text, fmt.Sprintf("'%s' ", reflect.TypeOf(into).Elem()), "")
		return errors.New(strings.ReplaceAll(text, "has invalid keys", "unknown key"))
	}
	return nil
}

func keepSettings(_, to reflect.Type, value any) (any, error) {
	if to == reflect.TypeFor[Settings]() {
		return Settings{tree: value}, nil
	}
	return value, nil
}

// Secret is text that is masked when it is printed, logged or marshalled. Convert it to a string to use it.
type Secret string

const masked = "[secret]"

func (Secret) String() string { return masked }

// GoString masks the secret under %#v.
func (Secret) GoString() string { return masked }

// MarshalText masks the secret in JSON and in logs.
func (Secret) MarshalText() ([]byte, error) { return []byte(masked), nil }
