package main

import (
	"fmt"
	"net"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/local"
	"github.com/tieout/tieout/internal/sim/world"
)

// link is the way through toxiproxy from tieout's processes to one server. The drill's own queries go around it.
type link struct {
	stage                  *stage
	control                world.Client
	name, listen, upstream string
}

func (s *stage) startProxy() {
	address := s.freeAddress()
	host, port, _ := net.SplitHostPort(address)
	s.do(func() (err error) {
		command := exec.Command(s.programs.toxiproxy, "-host", host, "-port", port)
		command.Env = []string{"LOG_LEVEL=error"}
		if s.proxy, err = local.Start(command, filepath.Join(s.dir, "toxiproxy.log")); err != nil {
			return err
		}
		return s.proxy.Await(s.ctx, local.Listening(address))
	})
	s.do(func() error {
		control := world.Client{URL: "http://" + address}
		s.postgresLink = link{s, control, "postgres", s.freeAddress(), s.postgres.Address}
		s.redisLink = link{s, control, "redis", s.freeAddress(), s.redis.Address}
		s.postgresLink.open()
		s.redisLink.open()
		return nil
	})
}

// reroute turns the server's own URL into one that goes through the link.
func (l link) reroute(url string) string { return strings.Replace(url, l.upstream, l.listen, 1) }

func (l link) open() {
	l.call(http.MethodPost, "/proxies", fmt.Sprintf(`{"name":%q,"listen":%q,"upstream":%q}`, l.name, l.listen, l.upstream))
}

// stall lets requests through and swallows every answer, until the next cut.
func (l link) stall() {
	l.call(http.MethodPost, "/proxies/"+l.name+"/toxics", `{"type":"timeout","stream":"downstream","attributes":{"timeout":0}}`)
}

// cut closes every connection, and refuses new ones for a while.
func (l link) cut(duration time.Duration) {
	l.call(http.MethodDelete, "/proxies/"+l.name, "")
	l.stage.sleep(duration)
	l.open()
}

func (l link) call(method, path, body string) {
	l.stage.do(func() error { return l.control.Call(l.stage.ctx, method, path, body, nil) })
}
