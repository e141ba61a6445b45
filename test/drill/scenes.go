package main

import (
	"context"
	"path/filepath"

	"github.com/tieout/tieout/test/drill/referee"
)

// runScenes plays the scenes that need a quiet system of their own. They need no referee: a scene that fails
// is an error.
func runScenes(ctx context.Context, o options, programs programs, dir string) (referee.Verdict, error) {
	s := newStage(ctx, o, programs, filepath.Join(dir, "scenes"))
	s.putSeller(0, ampleFunds)
	s.do(s.killScene)
	s.do(s.restoreScene)
	return referee.Verdict{}, s.close()
}
