package e2e_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/sim"
)

func TestKakaoPayPaymentIsRecoveredByItsTID(t *testing.T) {
	r := newRig(t, `gateways: {kakaopay: {}}`).Start()
	r.Gateways["kakaopay"].Put(sim.Payment{OrderID: order, Ref: "T1", Amount: 48000, Currency: "KRW", State: sim.Paid})
	r.Put(paymentPath("kakaopay", order), facts(`"gateway_ref":"T1"`))
	r.UntilCount(1, "payments WHERE status = 'approved'")
	assert.Equal(t, 1, r.Gateways["kakaopay"].Inquiries(order))
}

func TestProgramThatRegistersItsOwnKakaoPayKeepsUsingIt(t *testing.T) {
	r := newRig(t, `gateways: {kakaopay: {}}`)
	r.Providers = []adapters.Provider{{Name: "kakaopay", NewGateway: func(adapters.Env) (adapters.Gateway, error) {
		return nil, errors.New("this is the user's own adapter")
	}}}
	assert.Contains(t, r.Run("doctor").Stdout, "this is the user's own adapter")
	assert.Empty(t, r.Gateways["kakaopay"].Calls())
}
