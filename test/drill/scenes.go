package main

import (
	"context"
	"path/filepath"
)

// runScenes plays the scenes that need a quiet system of their own.
func runScenes(ctx context.Context, o options, programs programs, dir string) error {
	s := newStage(ctx, o, programs, filepath.Join(dir, "scenes"))
	s.putSeller(0, ampleFunds)
	s.do(s.killScene)
	s.do(s.restoreScene)
	return s.close()
}
