package console

import (
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store/access"
)

type register struct {
	Sort       access.Register
	Title      string
	Identities []books.Identity
}

// IsLast reports whether revoking this name leaves the console without an operator.
func (r register) IsLast(name string) bool {
	return r.Sort == access.Users && books.IsLastOperator(r.Identities, name)
}

func (c *console) accessPage(v *visit) (err error) {
	registers := []register{{Sort: access.Users, Title: v.T("Users")}, {Sort: access.Tokens, Title: v.T("API tokens")}}
	for i := range registers {
		if registers[i].Identities, err = c.Store.Access.Identities(v.r.Context(), registers[i].Sort); err != nil {
			return err
		}
	}
	return v.show("access.html", v.T("Access"), registers)
}

func (c *console) revoke(v *visit) error {
	// The sort names a table, so only these two may pass.
	sort, name := access.Register(v.Typed("sort")), v.Typed("name")
	if sort != access.Users && sort != access.Tokens || !books.IsID(name) {
		return books.ErrNotFound
	}
	identities, err := c.Store.Access.Identities(v.r.Context(), sort)
	if err != nil {
		return err
	}
	// The page may be from before the other operators were revoked.
	if (register{Sort: sort, Identities: identities}).IsLast(name) && v.Typed("last") == "" {
		return v.refuse(books.Conflict("action", "%s is the last operator; tick the box to confirm", name), c.accessPage)
	}
	if err := c.Store.Access.Revoke(v.r.Context(), sort, name, int64(v.version()), v.User.Name); err != nil {
		return v.refuse(err, c.accessPage)
	}
	return c.done(v, "/access", v.T("%s is revoked.", name))
}
