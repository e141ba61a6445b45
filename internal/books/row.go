package books

import (
	"strconv"
	"strings"
)

const rowPrefix = "row:"

// RowReference is the reference under which a provider's line that names no case is matched. The digest is that of the line.
func RowReference(digest uint64) string { return rowPrefix + strconv.FormatUint(digest, 16) }

// IsRow reports whether the reference is that of a line that names no case.
func IsRow(reference string) bool { return strings.HasPrefix(reference, rowPrefix) }
