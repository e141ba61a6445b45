package payment

import (
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Question is one lookup. Try is the attempt that it is about, or zero if it asks about the order.
type Question struct {
	Try    int
	Lookup adapters.Lookup
}

// Scope says which of an order's attempts an inquiry is about.
type Scope int

// The scopes.
const (
	// OpenTries are those whose outcome is still wanted.
	OpenTries Scope = iota
	// MainTry is the approval that pays the order.
	MainTry
	// AllTries adds each approval that could still change.
	AllTries
)

// Questions lists the lookups of an inquiry, in their order. It leaves out those that the gateway cannot answer.
func (r Rules) Questions(p Payment, scope Scope) []Question { return r.Askable(p.questions(scope)) }

// Askable returns those of the questions that the gateway can answer.
func (r Rules) Askable(questions []Question) []Question {
	return slices.DeleteFunc(slices.Clone(questions), func(q Question) bool { return r.obstacle(q.Lookup) != "" })
}

func (p Payment) questions(scope Scope) (questions []Question) {
	main := p.mainTry()
	switch {
	case scope == OpenTries && !p.HasOpenTries():
		return nil
	case len(p.Tries) == 1 && (main != nil || !p.Tries[0].Abandoned):
		return []Question{p.about(p.Tries[0])}
	case scope == MainTry && main != nil:
		return []Question{p.about(*main)}
	}
	// Asking by order id finds an approval even if the producer has given a wrong id.
	if main == nil || p.latest(func(t Try) bool { return t.GatewayRef == "" && (t.Main || t.isOpen()) }) != nil {
		questions = append(questions, p.about(Try{Amount: p.Amount, RequestedAt: p.RequestedAt}))
	}
	// A second approval is booked only after the first is confirmed.
	if main != nil && main.GatewayRef != "" && (scope == AllTries || !main.Confirmed) {
		questions = append(questions, p.about(*main))
	}
	for _, try := range p.Tries {
		if !try.Main && try.GatewayRef != "" && (try.isOpen() || scope == AllTries && try.Status == Approved) {
			questions = append(questions, p.about(try))
		}
	}
	return questions
}

func (p Payment) about(try Try) Question {
	byRef := try.GatewayRef != "" && (len(p.Tries) > 1 || try.Abandoned || try.owesCancel())
	question := Question{Lookup: adapters.Lookup{
		OrderID: p.OrderID, GatewayRef: try.GatewayRef, ByRef: byRef, Money: p.moneyOf(try), Origin: p.Origin, RequestedAt: try.RequestedAt,
	}}
	if byRef {
		question.Try = try.Number
	}
	return question
}

func (r Rules) obstacle(lookup adapters.Lookup) books.Cause {
	switch {
	case r.FilesOnly:
		return OnlyFiles
	case r.Screen == nil:
		return ""
	}
	return books.Cause(r.Screen(lookup))
}

// Obstacle says why an inquiry would send nothing. It is empty if there is something to ask.
func (r Rules) Obstacle(p Payment, scope Scope) (cause books.Cause) {
	for _, question := range p.questions(scope) {
		if cause = r.obstacle(question.Lookup); cause == "" {
			break
		}
	}
	return cause
}
