package statement

import (
	"encoding/xml"

	"github.com/tieout/tieout/adapters/table/budget"
)

// camtLimit limits each element that is decoded as a whole. A statement is streamed, and so has no limit.
func camtLimit(name, parent string) budget.Limit {
	switch {
	case name == "Ntry", name == "NtryDtls" && parent == "Ntry":
		return budget.Limit{Name: "the entry", Nodes: budget.EntryNodes, Bytes: budget.EntryBytes}
	case name == "GrpHdr", parent == "Stmt", parent == "Ntfctn", parent == "Ntry", parent == "NtryDtls":
		return budget.Piece("a field or transaction")
	}
	return budget.Limit{}
}

// camtDetails are the transactions of one entry.
type camtDetails []camtDetail

// UnmarshalXML is called for each of them.
func (d *camtDetails) UnmarshalXML(decoder *xml.Decoder, start xml.StartElement) error {
	if len(*d) == budget.Details {
		return budget.Exceeded("it has more than the limit of %d transactions", budget.Details)
	}
	*d = append(*d, camtDetail{})
	return decoder.DecodeElement(&(*d)[len(*d)-1], &start)
}
