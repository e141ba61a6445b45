package console

type tab struct{ Path, Label string }

// NeedsWidth reports whether the page is of no use on a phone.
func (t tab) NeedsWidth() bool { return t.Path == "/queues/" }

// Tabs lists the pages that the user can go to.
func (v *visit) Tabs() []tab {
	tabs := []tab{
		{"/", v.T("Today")}, {"/reviews", v.T("Reviews")}, {"/runs", v.T("Reconciliation")}, {"/settlements", v.T("Settlement")},
		{"/months", v.T("Months")}, {"/sellers", v.T("Sellers")},
	}
	if v.HasCutover {
		tabs = append(tabs, tab{"/cutover", v.T("Cutover")})
	}
	tabs = append(tabs, tab{"/dead-letters", v.T("Dead letters")}, tab{"/queues/", v.T("Queues")}, tab{"/audit", v.T("Audit log")})
	if v.IsOperator() {
		tabs = append(tabs, tab{"/access", v.T("Access")})
	}
	return tabs
}
