package console

func (c *console) cutover(v *visit) error {
	status, err := c.Store.Debts.CutoverStatus(v.r.Context())
	if err != nil {
		return err
	}
	return v.show("cutover.html", v.T("Cutover"), status)
}
