package console

import (
	"github.com/tieout/tieout/store/views"
)

type hit struct {
	views.Hit
	Link string
}

func (c *console) search(v *visit) error {
	found, err := c.Store.Views.Search(v.r.Context(), v.query("q"))
	if err != nil {
		return err
	}
	hits := make([]hit, len(found))
	for i, one := range found {
		hits[i] = hit{Hit: one, Link: pathOf(one.Sort+"s", one.ID)}
		if one.Sort == "payment" {
			hits[i].Link = pathOf("payments", one.Source, one.ID)
		}
		if one.Sort == "advance" {
			advance, err := c.Store.Debts.Advance(v.r.Context(), one.ID)
			if err != nil {
				return err
			}
			hits[i].Status = advance.Standing()
		}
	}
	if len(hits) == 1 {
		return v.redirect(hits[0].Link)
	}
	return v.show("search.html", v.T("Search"), struct {
		Hits []hit
		Cut  bool
	}{hits, len(hits) >= views.HitsOfEachSort})
}
