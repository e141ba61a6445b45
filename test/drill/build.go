package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const toxiproxyVersion = "v2.11.0"

// programs are the paths of what the drill runs.
type programs struct{ tieout, toxiproxy string }

// build compiles tieout from the working tree into dir, and installs toxiproxy unless that is cached.
func build(ctx context.Context, dir string, flags ...string) (programs, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return programs{}, err
	}
	cache = filepath.Join(cache, "tieout", "toxiproxy-"+toxiproxyVersion)
	built := programs{tieout: filepath.Join(dir, "tieout"), toxiproxy: filepath.Join(cache, "server")}
	if _, err := os.Stat(built.toxiproxy); err != nil {
		progress("installing toxiproxy %s into %s", toxiproxyVersion, cache)
		install := exec.CommandContext(ctx, "go", "install", "github.com/Shopify/toxiproxy/v2/cmd/server@"+toxiproxyVersion)
		install.Env = append(os.Environ(), "GOBIN="+cache)
		if _, err := output(install); err != nil {
			return built, err
		}
	}
	progress("building tieout")
	args := append(append([]string{"build", "-o", built.tieout}, flags...), "github.com/tieout/tieout/cmd/tieout")
	_, err = output(exec.CommandContext(ctx, "go", args...))
	return built, err
}

// output runs a command and returns what it printed. Its error holds the command's complaint.
func output(command *exec.Cmd) (string, error) {
	var complaint strings.Builder
	command.Stderr = &complaint
	printed, err := command.Output()
	if err != nil {
		err = fmt.Errorf("%s %s: %w: %s", filepath.Base(command.Path), command.Args[1], err, complaint.String())
	}
	return strings.TrimSpace(string(printed)), err
}
