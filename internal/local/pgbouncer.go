package local

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5"
)

// PgBouncer is a private pooler in transaction mode.
type PgBouncer struct {
	*Process
	address string
	server  *Postgres
}

// StartPgBouncer puts a pooler before the server, with that many sessions for each database. It hands them out in
// turn, so a client that relies on keeping its session finds out at once.
func (p *Postgres) StartPgBouncer(ctx context.Context, sessions int) (*PgBouncer, error) {
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program = "/usr/sbin/pgbouncer"
	}
	b := &PgBouncer{server: p}
	if b.address, err = FreeAddress(); err != nil {
		return nil, err
	}
	_, port, _ := net.SplitHostPort(b.address)
	_, serverPort, _ := net.SplitHostPort(p.Address)
	base := filepath.Join(p.dir, "pgbouncer-"+port)
	command, err := p.unprivileged(context.WithoutCancel(ctx), program, base+".ini")
	if err != nil {
		return nil, err
	}
	if err := writeFor(command, base+".users", fmt.Sprintf("%q %q\n", "tieout", p.password)); err != nil {
		return nil, err
	}
	err = writeFor(command, base+".ini", fmt.Sprintf(`[databases]
* = host=127.0.0.1 port=%s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %s
unix_socket_dir =
auth_type = scram-sha-256
auth_file = %s.users
pool_mode = transaction
default_pool_size = %d
max_client_conn = 500
server_round_robin = 1
`, serverPort, port, base, sessions))
	if err != nil {
		return nil, err
	}
	if b.Process, err = Start(command, base+".log"); err != nil {
		return nil, fmt.Errorf("%w; `deploy/setup.sh pgbouncer` installs it", err)
	}
	return b, b.Await(ctx, func(ctx context.Context) error {
		connection, err := pgx.Connect(ctx, b.URL("postgres"))
		if err != nil {
			return err
		}
		return connection.Close(ctx)
	})
}

// writeFor writes a file that only the command's user can read.
func writeFor(command *exec.Cmd, path, content string) error {
	err := os.WriteFile(path, []byte(content), 0o600)
	if owner := command.SysProcAttr.Credential; err == nil && owner != nil {
		return os.Chown(path, int(owner.Uid), int(owner.Gid))
	}
	return err
}

// URL is the address of one of the server's databases, through the pooler.
func (b *PgBouncer) URL(database string) string {
	return strings.Replace(b.server.URL(database), b.server.Address, b.address, 1)
}

// Close ends the pooler without waiting for its clients.
func (b *PgBouncer) Close() { b.Stop(syscall.SIGKILL) }
