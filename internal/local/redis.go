package local

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/alicebob/miniredis/v2"
)

// ErrNoRedis says that redis-server is not installed.
var ErrNoRedis = errors.New("redis-server is not installed: run `sudo apt-get install redis-server` or `brew install redis`")

// Redis is a private Redis server.
type Redis struct {
	*Process
	Address string

	dir      string
	password string
	settings []string
}

// StartRedis starts a server that keeps its files in dir. Settings are lines of redis.conf.
func StartRedis(ctx context.Context, dir string, settings ...string) (*Redis, error) {
	address, err := FreeAddress()
	if err != nil {
		return nil, err
	}
	r := &Redis{Address: address, dir: dir, password: rand.Text(), settings: settings}
	return r, r.Restart(ctx)
}

// URL is the server's address.
func (r *Redis) URL() string { return "redis://:" + r.password + "@" + r.Address }

// Restart starts the server again, on the same address, after it has stopped.
func (r *Redis) Restart(ctx context.Context) error {
	program, err := exec.LookPath("redis-server")
	if err != nil {
		return ErrNoRedis
	}
	if err := os.MkdirAll(r.dir, 0o700); err != nil {
		return err
	}
	host, port, _ := net.SplitHostPort(r.Address)
	command := exec.Command(program, "-")
	command.Dir = r.dir
	command.Stdin = strings.NewReader(fmt.Sprintf("bind %s\nport %s\nrequirepass %s\nsave \"\"\n%s\n",
		host, port, r.password, strings.Join(r.settings, "\n")))
	if r.Process, err = Start(command, filepath.Join(r.dir, "redis.log")); err != nil {
		return err
	}
	return r.Await(ctx, Listening(r.Address))
}

// Close shuts the server down cleanly.
func (r *Redis) Close() { r.Stop(syscall.SIGTERM) }

// Listening returns a check that something accepts connections at the address.
func Listening(address string) func(context.Context) error {
	return func(ctx context.Context) error {
		connection, err := new(net.Dialer).DialContext(ctx, "tcp", address)
		if err != nil {
			return err
		}
		return connection.Close()
	}
}

// startMiniredis stands in for Redis inside this process. It keeps nothing.
func startMiniredis() (url string, stop func(), err error) {
	const step = 100 * time.Millisecond
	server, password := miniredis.NewMiniRedis(), rand.Text()
	server.RequireAuth(password)
	if err := server.StartAddr("127.0.0.1:0"); err != nil {
		return "", nil, err
	}
	stopped := make(chan struct{})
	go func() {
		// Its keys expire only while something moves its clock.
		for ticks := time.Tick(step); ; {
			select {
			case <-ticks:
				server.FastForward(step)
			case <-stopped:
				server.Close()
				return
			}
		}
	}()
	return "redis://:" + password + "@" + server.Addr(), func() { close(stopped) }, nil
}
