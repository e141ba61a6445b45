package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
)

var pgbenchRate = regexp.MustCompile(`tps = ([\d.]+)`)

// pgbench runs a script with prepared statements, and returns its transactions a second.
func (s *system) pgbench(script []byte, flags ...string) float64 {
	path := filepath.Join(s.dir, "pgbench.sql")
	check(os.WriteFile(path, script, 0o600))
	args := append([]string{"--no-vacuum", "--protocol=prepared", "--file", path}, flags...)
	printed, _ := s.execute(filepath.Join(s.postgres.Programs, "pgbench"), append(args, s.url())...)
	return must(strconv.ParseFloat(pgbenchRate.FindStringSubmatch(printed)[1], 64))
}
