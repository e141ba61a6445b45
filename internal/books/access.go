package books

import (
	"slices"
	"time"
)

// Role says what a token or a user may do.
type Role string

// The roles.
const (
	// Producer reports payments, sellers and advances, and reads them back.
	Producer Role = "producer"
	// Viewer reads everything and changes nothing.
	Viewer Role = "viewer"
	// Operator may do everything.
	Operator Role = "operator"
)

// Identity is a named token or user. A token and a user of one name are one person.
type Identity struct {
	Name      string     `json:"name"`
	Role      Role       `json:"role"`
	CreatedAt time.Time  `json:"created_at"`
	RevokedAt *time.Time `json:"revoked_at,omitempty"`
	// Gateways limits a producer's token to the payments of these. It is nil for no limit.
	Gateways []string `json:"gateways,omitempty" gorm:"serializer:json"`
}

// IsLimited reports whether the token may reach only the payments of some gateways.
func (i Identity) IsLimited() bool { return i.Gateways != nil }

// Reaches reports whether the token may report and read a gateway's payments.
func (i Identity) Reaches(gateway string) bool {
	return !i.IsLimited() || slices.Contains(i.Gateways, gateway)
}

// Check validates a new identity that may have one of the roles.
func (i Identity) Check(roles ...Role) error {
	var check Checker
	check.ID("name", i.Name)
	OneOf(&check, "role", i.Role, roles...)
	check.That(!i.IsLimited() || i.Role == Producer, "gateway", "only a producer's token can be limited to gateways")
	check.That(!i.IsLimited() || len(i.Gateways) > 0, "gateway", "names no gateway")
	return check.Err()
}

// AuditEntry is one thing that a person did.
type AuditEntry struct {
	ID      int64
	At      time.Time
	Who     string
	Action  string
	Subject string
	Detail  string
}

// Version tells an identity from the earlier ones of its name.
func (i Identity) Version() int64 { return i.CreatedAt.UnixMicro() }

// CheckRevoke refuses to revoke the latest holder of a name if the person saw an earlier one. seen is zero if they
// name no version. Sending the same form again is no error.
func (i Identity) CheckRevoke(seen int64) error {
	switch {
	case seen != 0 && seen != i.Version():
		return Conflict("version", "%s has been added anew since you saw it", i.Name)
	case seen == 0 && i.RevokedAt != nil:
		return ErrNotFound
	}
	return nil
}

// IsLastOperator reports whether the name is that of the only operator who is not revoked.
func IsLastOperator(users []Identity, name string) bool {
	operators := slices.DeleteFunc(slices.Clone(users), func(user Identity) bool { return user.Role != Operator || user.RevokedAt != nil })
	return len(operators) == 1 && operators[0].Name == name
}
