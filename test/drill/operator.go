package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"

	"github.com/tieout/tieout/internal/sim/world"
)

const (
	operatorCount = 3
	// In a shift, an operator adjusts one advance in this many, and reports a return for one in this many.
	adjustEvery, returnEvery = 66, 50
)

// operator is a person with a token, who acts at random and is often wrong.
type operator struct {
	*office
	name, token string
	random      *rand.Rand
	requests    int
}

// work is one shift.
func (o *operator) work() {
	var steps []func()
	for range len(o.advances) / adjustEvery {
		steps = append(steps, o.adjust)
	}
	for range len(o.advances) / returnEvery {
		steps = append(steps, o.returnAny)
	}
	// The list is read once, so colleagues change some reviews before their turn comes.
	for _, page := range o.openReviews() {
		if o.oneIn(3) {
			steps = append(steps, func() { o.handle(page) })
		}
	}
	o.random.Shuffle(len(steps), func(i, j int) { steps[i], steps[j] = steps[j], steps[i] })
	for _, step := range steps {
		step()
	}
}

func (o *operator) oneIn(count int) bool { return o.random.IntN(count) == 0 }

// newKey returns text that no other request has.
func (o *operator) newKey() string {
	o.requests++
	return fmt.Sprintf("%s-%d", o.name, o.requests)
}

// send repeats a request until a server answers it, and reports whether it was taken. It decodes the answer of one
// that was, unless into is nil. Refusals are expected.
func (o *operator) send(method, path, body string, into any) bool {
	taken := false
	o.insist(func() error {
		client := world.Client{URL: o.anyServer(), Token: o.token}
		response, err := client.Do(o.ctx, method, path, body)
		if err != nil {
			return err
		}
		if slices.Contains([]int{http.StatusConflict, http.StatusUnprocessableEntity}, response.Status) {
			return nil
		}
		if response.Status/100 != 2 {
			return fmt.Errorf("%s %s %s: HTTP %d: %s", method, path, body, response.Status, response.Body)
		}
		taken = true
		if into == nil {
			return nil
		}
		return json.Unmarshal(response.Body, into)
	})
	return taken
}
