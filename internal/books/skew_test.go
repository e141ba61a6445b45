package books

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestOnlyAClockThatIsOffIsSkewedHoweverSlowTheDatabaseAnswers(t *testing.T) {
	at := func(minute int) time.Time { return time.Date(2026, 3, 3, 1, minute, 0, 0, time.UTC) }
	assert.Zero(t, SkewOf(at(0), at(10), at(4)))
	assert.Equal(t, Skew(15*time.Minute), SkewOf(at(15), at(16), at(0)))
	assert.Equal(t, Skew(-14*time.Minute), SkewOf(at(0), at(1), at(15)))
	assert.True(t, Skew(-time.Minute).IsLarge())
	assert.False(t, Skew(5*time.Second).IsLarge())
}
