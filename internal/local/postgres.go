package local

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5"
)

// Postgres is a private PostgreSQL server.
type Postgres struct {
	*Process
	Address string
	// Programs is the directory of PostgreSQL's programs.
	Programs string

	dir      string
	password string
	settings []string
}

// StartPostgres starts a server on the data in dir, which it creates the first time. Settings are name=value.
func StartPostgres(ctx context.Context, dir string, settings ...string) (*Postgres, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	p := &Postgres{dir: dir, settings: settings}
	version, _ := os.ReadFile(filepath.Join(p.data(), "PG_VERSION"))
	if p.Programs, err = findPostgres(strings.TrimSpace(string(version))); err != nil {
		return nil, err
	}
	if len(version) == 0 {
		if err := p.initialise(ctx); err != nil {
			return nil, err
		}
	}
	password, err := os.ReadFile(filepath.Join(dir, "password"))
	if err != nil {
		return nil, err
	}
	p.password = string(password)
	if p.Address, err = FreeAddress(); err != nil {
		return nil, err
	}
	return p, p.Restart(ctx)
}

// URL is the address of one of the server's databases. The database "postgres" always exists.
func (p *Postgres) URL(database string) string {
	return fmt.Sprintf("postgres://tieout:%s@%s/%s?sslmode=disable", p.password, p.Address, database)
}

// Restart starts the server again, on the same address, after it has stopped.
func (p *Postgres) Restart(ctx context.Context) error {
	host, port, _ := net.SplitHostPort(p.Address)
	args := []string{"-D", p.data(), "-h", host, "-p", port, "-k", ""}
	for _, setting := range p.settings {
		args = append(args, "-c", setting)
	}
	command, err := p.command(context.WithoutCancel(ctx), "postgres", args...)
	if err != nil {
		return err
	}
	if p.Process, err = Start(command, filepath.Join(p.dir, "postgres.log")); err != nil {
		return err
	}
	return p.Await(ctx, func(ctx context.Context) error { return p.Exec(ctx, "SELECT") })
}

// Exec runs a statement in the database "postgres".
func (p *Postgres) Exec(ctx context.Context, statement string) error {
	connection, err := pgx.Connect(ctx, p.URL("postgres"))
	if err != nil {
		return err
	}
	_, err = connection.Exec(ctx, statement)
	return errors.Join(err, connection.Close(ctx))
}

// Close shuts the server down cleanly.
func (p *Postgres) Close() { p.Stop(syscall.SIGINT) }

func (p *Postgres) data() string { return filepath.Join(p.dir, "data") }

func (p *Postgres) initialise(ctx context.Context) error {
	passwordFile := filepath.Join(p.dir, "password")
	initdb, err := p.command(ctx, "initdb", "-D", p.data(), "-U", "tieout", "--pwfile", passwordFile,
		"--auth", "scram-sha-256", "--encoding", "UTF8", "--locale", "C", "--no-sync")
	if err == nil {
		err = os.MkdirAll(p.dir, 0o700)
	}
	if err == nil {
		err = os.WriteFile(passwordFile, []byte(rand.Text()), 0o600)
	}
	if err != nil {
		return err
	}
	if owner := initdb.SysProcAttr.Credential; owner != nil {
		err := errors.Join(os.Chown(p.dir, int(owner.Uid), int(owner.Gid)), os.Chown(passwordFile, int(owner.Uid), int(owner.Gid)))
		if err != nil {
			return err
		}
	}
	if output, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, output)
	}
	return nil
}

// command prepares one of PostgreSQL's programs.
func (p *Postgres) command(ctx context.Context, program string, args ...string) (*exec.Cmd, error) {
	return p.unprivileged(ctx, filepath.Join(p.Programs, program), args...)
}

// unprivileged prepares a program that refuses to run as root, so root runs it as another user.
func (p *Postgres) unprivileged(ctx context.Context, path string, args ...string) (*exec.Cmd, error) {
	command := exec.CommandContext(ctx, path, args...)
	command.Dir, command.Env, command.SysProcAttr = "/", append(os.Environ(), "LC_ALL=C"), &syscall.SysProcAttr{}
	if os.Geteuid() != 0 {
		return command, nil
	}
	owner, err := user.Lookup("postgres")
	if err != nil {
		if owner, err = user.Lookup("nobody"); err != nil {
			return nil, fmt.Errorf("find a user other than root to run PostgreSQL: %w", err)
		}
	}
	uid, _ := strconv.ParseUint(owner.Uid, 10, 32)
	gid, _ := strconv.ParseUint(owner.Gid, 10, 32)
	command.SysProcAttr.Credential = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	if !othersCanReach(filepath.Dir(p.dir)) {
		keepFileAccess(command.SysProcAttr)
	}
	return command, nil
}

func othersCanReach(dir string) bool {
	info, err := os.Stat(dir)
	return err == nil && info.Mode()&0o001 != 0 && (dir == "/" || othersCanReach(filepath.Dir(dir)))
}

// findPostgres returns the directory of the server's programs: of the major version that made the data if there is
// data, else whichever is on the path, else the newest that Debian or Homebrew has installed.
func findPostgres(major string) (string, error) {
	var found []string
	for _, pattern := range []string{"/usr/lib/postgresql/%s", "/opt/homebrew/opt/postgresql@%s", "/usr/local/opt/postgresql@%s"} {
		matches, _ := filepath.Glob(fmt.Sprintf(pattern+"/bin/initdb", major+"*"))
		found = append(found, matches...)
	}
	if onPath, err := exec.LookPath("initdb"); err == nil && (major == "" || len(found) == 0) {
		found = []string{onPath}
	}
	if len(found) == 0 {
		return "", errors.New("PostgreSQL's server is not installed: run `sudo apt-get install postgresql` or `brew install postgresql@17`")
	}
	initdb, err := filepath.EvalSymlinks(slices.Max(found))
	return filepath.Dir(initdb), err
}
