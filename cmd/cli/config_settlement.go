package cli

import (
	"fmt"

	"github.com/tieout/tieout/handlers/settle"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
)

// decodeSettlements follows the gateways and banks, whose sections give its defaults.
func (c *config) decodeSettlements() error {
	var earlier []string
	for _, name := range sortedKeys(c.gateways) {
		gateway, path := c.gateways[name], "gateways."+name+".settlement"
		if gateway.SettlementSection == nil {
			continue
		}
		daily := recon.Basis{Timezone: c.Timezone, Calendar: books.Calendar{Holidays: c.Holidays}}
		if reconciled := c.reconciles[name]; reconciled != nil {
			daily.Timezone, daily.Since, daily.Scope = reconciled.Timezone, reconciled.Since, reconciled.Scope
		}
		gateway.settlement = new(settle.DefaultConfig(daily))
		if err := decodeSection(path, *gateway.SettlementSection, gateway.settlement); err != nil {
			return err
		}
		if err := c.checkBank(*gateway.settlement, earlier); err != nil {
			return about(path, err)
		}
		earlier = append(earlier, name)
	}
	return nil
}

// checkBank refuses a bank whose credits could not be read, or could not be told from those of another gateway.
func (c *config) checkBank(own settle.Config, others []string) error {
	if own.Bank == "" {
		return nil
	}
	if c.banks[own.Bank] == nil || c.reconciles[own.Bank] == nil {
		return fmt.Errorf("bank: %q is not one of the banks that have a reconcile section", own.Bank)
	}
	for _, name := range others {
		other := c.gateways[name].settlement
		if other.Bank == own.Bank && (settlement.IsFrom(own.Depositor, other.Depositor) || settlement.IsFrom(other.Depositor, own.Depositor)) {
			return fmt.Errorf("depositor: its credits at %s cannot be told from those of %s", own.Bank, name)
		}
	}
	return nil
}

func (c *config) settlementRules() map[string]settlement.Rules {
	rules := map[string]settlement.Rules{}
	for name, gateway := range c.gateways {
		if gateway.settlement != nil {
			rules[name] = gateway.settlement.Rules(name)
		}
	}
	return rules
}
