package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/tieout/tieout/internal/local"
)

// While `run --local DIR` runs, this file in DIR tells other commands where its servers are.
const serversFile = "servers.json"

func (in *invocation) startLocalServers() (stop func(), err error) {
	servers, err := local.StartServers(in.ctx, in.Local)
	if err != nil {
		return nil, err
	}
	if servers.InProcess {
		in.log.Warn("redis-server is not installed, so queues are kept in this process's memory")
	}
	path := filepath.Join(in.Local, serversFile)
	stop = func() {
		_ = os.Remove(path)
		servers.Close()
	}
	urls, err := json.Marshal(servers)
	if err == nil {
		err = os.WriteFile(path, urls, 0o600)
	}
	if err != nil {
		stop()
	}
	return stop, err
}

// localServers returns the servers that --local names, or nil without the flag.
func (in *invocation) localServers() (servers *local.Servers, err error) {
	if in.Local == "" {
		return nil, nil
	}
	urls, err := os.ReadFile(filepath.Join(in.Local, serversFile))
	if err == nil {
		err = json.Unmarshal(urls, &servers)
	}
	if err != nil {
		return nil, fmt.Errorf("is `tieout run --local %s` running? %w", in.Local, err)
	}
	// A configuration that is also used elsewhere refers to these.
	return servers, errors.Join(os.Setenv("DATABASE_URL", servers.DatabaseURL), os.Setenv("REDIS_URL", servers.RedisURL))
}
