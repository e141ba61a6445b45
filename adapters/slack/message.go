package slack

import (
	"cmp"
	"net/url"
	"strings"
	"unicode/utf16"
)

// Lengths are of escaped text in UTF-16 units, the strictest reading of Slack's "characters".
const (
	maxTextLength     = 3999
	maxSectionLength  = 3000
	maxFallbackLength = 500
	maxLabelLength    = 75
	maxURLLength      = 2000
)

const ellipsis = "…"

// Message is an alert.
type Message struct {
	// Text is shown as it is written, so it may hold what users typed. It is cut if Slack would not take all of it.
	Text string
	// LinkURL, if set, follows the text under LinkLabel. It is kept when the text is cut.
	LinkURL, LinkLabel string
}

// payload spells out every switch through which Slack could read text as markup, a mention or a link.
type payload struct {
	Text        string  `json:"text"`
	Blocks      []block `json:"blocks,omitempty"`
	Markdown    bool    `json:"mrkdwn"`
	Parse       string  `json:"parse"`
	LinkNames   bool    `json:"link_names"`
	UnfurlLinks bool    `json:"unfurl_links"`
	UnfurlMedia bool    `json:"unfurl_media"`
}

type block struct {
	Type string     `json:"type"`
	Text textObject `json:"text"`
}

// textObject has Emoji only as plain_text and Verbatim only as mrkdwn; Slack refuses either on the other type.
type textObject struct {
	Type     string `json:"type"`
	Text     string `json:"text"`
	Emoji    *bool  `json:"emoji,omitempty"`
	Verbatim bool   `json:"verbatim,omitempty"`
}

// asText is the message with no layout: up to limit of its text, then the link.
func (m Message) asText(limit int) payload {
	return payload{Text: m.escapedText(limit) + m.linkLine(), Parse: "none"}
}

// inBlocks is the message as a channel shows it. Notifications and screen readers use its top-level text instead.
func (m Message) inBlocks() payload {
	limit := maxTextLength - length(m.linkLine())
	content := m.asText(limit)
	for rest := m.escapedText(limit); rest != ""; {
		var section string
		section, rest = split(rest, maxSectionLength)
		content.addSection(textObject{Type: "plain_text", Text: section, Emoji: new(false)})
	}
	if address, label := m.escapedLink(); address != "" {
		content.addSection(textObject{Type: "mrkdwn", Text: "<" + address + "|" + label + ">", Verbatim: true})
	}
	return content
}

func (p *payload) addSection(text textObject) {
	p.Blocks = append(p.Blocks, block{Type: "section", Text: text})
}

func (m Message) escapedText(limit int) string {
	return shorten(escape(cmp.Or(strings.TrimSpace(m.Text), "(no text)")), limit)
}

func (m Message) linkLine() string {
	address, label := m.escapedLink()
	if address == "" {
		return ""
	}
	return "\n" + label + ": " + address
}

// escapedLink returns nothing for a link that could not work. Slack would refuse the whole alert over it.
func (m Message) escapedLink() (address, label string) {
	parsed, err := url.Parse(m.LinkURL)
	if err != nil || !isWebAddress(parsed) {
		return "", ""
	}
	address = escape(linkDelimiters.Replace(m.LinkURL))
	if length(address) > maxURLLength {
		return "", ""
	}
	oneLine := strings.Join(strings.Fields(m.LinkLabel), " ")
	return address, shorten(escape(cmp.Or(oneLine, "Open")), maxLabelLength)
}

func isWebAddress(address *url.URL) bool {
	return (address.Scheme == "http" || address.Scheme == "https") && address.Host != ""
}

var (
	controlCharacters = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	linkDelimiters    = strings.NewReplacer("|", "%7C", " ", "%20")
)

func escape(text string) string {
	return controlCharacters.Replace(strings.ToValidUTF8(text, "\uFFFD"))
}

func shorten(escaped string, limit int) string {
	if length(escaped) <= limit {
		return escaped
	}
	head, _ := split(escaped, limit-length(ellipsis))
	return head + ellipsis
}

// split cuts escaped text after at most limit units: at the end of a line if one is near, and never inside a
// character or an entity.
func split(escaped string, limit int) (head, rest string) {
	used := 0
	for at, character := range escaped {
		if used += utf16.RuneLen(character); used <= limit {
			continue
		}
		head = escaped[:at]
		if lineEnd := strings.LastIndexByte(head, '\n'); lineEnd > at*3/4 {
			head = head[:lineEnd+1]
		} else if entity := strings.LastIndexByte(head, '&'); entity > strings.LastIndexByte(head, ';') {
			head = head[:entity]
		}
		return head, escaped[len(head):]
	}
	return escaped, ""
}

func length(text string) int {
	return len(utf16.Encode([]rune(text)))
}
