package work

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
)

func TestLastRowOfABatchIsBlamedByTheAnswerJustBeforeIt(t *testing.T) {
	gate := &Gate{answers: &lastAnswer{}}
	gate.answers.own.Store(minute(1).UnixMicro())
	last := &caller{row: books.Work{AgeFrom: minute(0)}}
	assert.True(t, last.fails(t.Context(), gate, nil, minute(1).Add(time.Second)))
}
