package work

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

const (
	// Of the lines with one message, so many are written in each window.
	linesPerWindow = 5
	logWindow      = 10 * time.Second
)

// withoutFloods returns a log for errors that may last. A line that follows lines which were left out says how many.
func withoutFloods(log *slog.Logger) *slog.Logger {
	return slog.New(throttled{Handler: log.Handler(), windows: &windows{byMessage: map[string]*window{}}})
}

type throttled struct {
	slog.Handler
	windows *windows
}

func (t throttled) Handle(ctx context.Context, record slog.Record) error {
	leftOut, allowed := t.windows.allow(record.Message, record.Time)
	if !allowed {
		return nil
	}
	if leftOut > 0 {
		record = record.Clone()
		record.AddAttrs(slog.Int("lines_left_out", leftOut))
	}
	return t.Handler.Handle(ctx, record)
}

func (t throttled) WithAttrs(attributes []slog.Attr) slog.Handler {
	return throttled{Handler: t.Handler.WithAttrs(attributes), windows: t.windows}
}

// windows has an entry for each message, so messages must be constants.
type windows struct {
	mutex     sync.Mutex
	byMessage map[string]*window
}

type window struct {
	began time.Time
	lines int
}

func (w *windows) allow(message string, now time.Time) (leftOut int, allowed bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	current := w.byMessage[message]
	if current != nil && now.Sub(current.began) < logWindow {
		current.lines++
		return 0, current.lines <= linesPerWindow
	}
	if current != nil {
		leftOut = max(current.lines-linesPerWindow, 0)
	}
	w.byMessage[message] = &window{began: now, lines: 1}
	return leftOut, true
}
