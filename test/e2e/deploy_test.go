package e2e_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/local"
	"github.com/tieout/tieout/internal/sim/world"
	"github.com/tieout/tieout/test/rig"
)

// It is only loaded, by a command that calls nobody, since it names the real providers.
func TestExampleConfigurationLoads(t *testing.T) {
	r := newRig(t)
	example := strings.NewReplacer(
		"${DATABASE_URL}", r.DatabaseURL, "${REDIS_URL}", r.Redis.URL(), "${TIEOUT_SECRET_KEY}", world.SecretKey,
		"${SLACK_WEBHOOK}", r.URL(r.Slack), "${EVENTS_SECRET}", world.EventsSecret,
	).Replace(readRepository(t, "deploy/tieout.example.yaml"))
	example = regexp.MustCompile(`\$\{\w+\}`).ReplaceAllString(example, "made-up")
	require.NoError(t, os.WriteFile(r.ConfigPath, []byte(example), 0o600))
	assert.Equal(t, "toss", gatewayLines(r)[0].Gateway)
}

// privateCertificate writes a certificate for 127.0.0.1 that is its own authority, and its key.
func privateCertificate(t *testing.T) (certificatePath, keyPath string) {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	require.NoError(t, err)
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "test"}, NotAfter: time.Now().Add(time.Hour), NotBefore: time.Now().Add(-time.Hour),
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, IsCA: true, BasicConstraintsValid: true,
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	require.NoError(t, err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	require.NoError(t, err)
	write := func(kind string, content []byte) string {
		path := filepath.Join(t.TempDir(), "file.pem")
		require.NoError(t, os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: content}), 0o600))
		return path
	}
	return write("CERTIFICATE", certificate), write("PRIVATE KEY", private)
}

func freePort(t *testing.T) string {
	t.Helper()
	address, err := local.FreeAddress()
	require.NoError(t, err)
	return strings.TrimPrefix(address, "127.0.0.1:")
}

func startRedis(t *testing.T, settings ...string) (server *local.Redis, password string) {
	t.Helper()
	server, err := local.StartRedis(t.Context(), t.TempDir(), settings...)
	require.NoError(t, err)
	t.Cleanup(server.Close)
	address, err := url.Parse(server.URL())
	require.NoError(t, err)
	password, _ = address.User.Password()
	return server, password
}

func TestPostgresAndRedisAreReachedOverTLSWithAPrivateAuthority(t *testing.T) {
	r := newRig(t, tossOnly)
	certificate, key := privateCertificate(t)
	stranger, _ := privateCertificate(t)
	postgres, err := local.StartPostgres(t.Context(), t.TempDir(), "ssl=on", "ssl_cert_file="+certificate, "ssl_key_file="+key)
	require.NoError(t, err)
	t.Cleanup(postgres.Close)
	port := freePort(t)
	_, password := startRedis(t, "appendonly yes", "tls-port "+port, "tls-cert-file "+certificate, "tls-key-file "+key, "tls-ca-cert-file "+certificate)
	trust := func(authority string) {
		r.Configure(fmt.Sprintf(`{database_url: "%s", redis_url: "rediss://:%s@127.0.0.1:%s?tls_ca=%s&tls_cert=%s&tls_key=%s"}`,
			strings.Replace(postgres.URL("postgres"), "disable", "verify-full&sslrootcert="+authority, 1), password, port, authority, certificate, key))
	}

	trust(stranger)
	found := diagnose(r)
	assert.Contains(t, found.check("postgres").Detail, "unknown authority")
	assert.Contains(t, found.check("redis").Detail, "unknown authority")

	trust(certificate)
	r.Must("migrate")
	assert.Empty(t, rig.RunJSON[diagnosis](r, 0, "doctor").named("skipped"))
	r.Start()
	untilStatus(r, "toss", timeOutPaid(r, "toss", "checkout", 0, 1)[0], payment.Approved)

	r.Configure(fmt.Sprintf(`redis_url: "%s?tls_ca=%s"`, r.Redis.URL(), certificate))
	assert.Contains(t, r.Run("verify").Stderr, "need rediss://", "a certificate is never silently left unused")
}

func TestWorkGoesOnAfterSentinelReplacesTheRedisPrimary(t *testing.T) {
	r := newRig(t, tossOnly)
	primary, password := startRedis(t, "repl-diskless-sync-delay 0")
	primaryAt := strings.Replace(primary.Address, ":", " ", 1)
	startRedis(t, "replicaof "+primaryAt, "masterauth "+password, "requirepass "+password)
	client := redis.NewClient(&redis.Options{Addr: primary.Address, Password: password})
	defer client.Close()
	r.Until("the replica follows", func() bool { return strings.Contains(client.Info(t.Context(), "replication").Val(), "state=online") })

	dir, port := t.TempDir(), freePort(t)
	settings := filepath.Join(dir, "sentinel.conf")
	require.NoError(t, os.WriteFile(settings, fmt.Appendf(nil, `
		bind 127.0.0.1
		port %s
		requirepass made-up
		sentinel monitor tieout %s 1
		sentinel auth-pass tieout %s
		sentinel down-after-milliseconds tieout 1000
		sentinel failover-timeout tieout 5000
	`, port, primaryAt, password), 0o600))
	sentinel, err := local.Start(exec.Command("redis-server", settings, "--sentinel"), filepath.Join(dir, "sentinel.log"))
	require.NoError(t, err)
	t.Cleanup(func() { sentinel.Stop(syscall.SIGTERM) })
	r.Until("the sentinel knows the replica", func() bool {
		known, _ := os.ReadFile(settings)
		return strings.Contains(string(known), "known-replica")
	})

	r.Configure(fmt.Sprintf(`redis_url: "redis://:made-up@127.0.0.1:%s?master_name=tieout&password=%s"`, port, password))
	assert.Subset(t, diagnose(r).named("ok"), []string{"redis primary", "redis persistence"})
	r.Start()
	untilStatus(r, "toss", timeOutPaid(r, "toss", "checkout", 0, 1)[0], payment.Approved)
	primary.Stop(syscall.SIGKILL)
	timeOutPaid(r, "toss", "checkout", 1, 5)
	r.UntilCount(6, "payments WHERE status = 'approved'")
}

func TestWithdrawalThatARestoreForgotIsBookedFromTheBanksRecordAndNotSentAgain(t *testing.T) {
	t.Parallel()
	t.Run("unknown to the backup", func(t *testing.T) { restoreByTheRunbook(t, false) })
	t.Run("planned in the backup", func(t *testing.T) { restoreByTheRunbook(t, true) })
}

func restoreByTheRunbook(t *testing.T, planned bool) {
	r := newRig(t, collecting, bankFromAPI)
	var programs string
	require.NoError(t, r.DB.QueryRowContext(t.Context(), "SELECT setting FROM pg_config WHERE name = 'BINDIR'").Scan(&programs))
	postgres := func(program string, args ...string) {
		output, err := exec.Command(filepath.Join(programs, program), append(args, "--dbname", r.DatabaseURL)...).CombinedOutput()
		require.NoError(t, err, "%s", output)
	}
	backup := filepath.Join(t.TempDir(), "tieout.dump")
	stopServer := r.Process("server")
	oneAdvance(r)
	naming := []string{"--advance", "a-1"}
	if planned {
		r.Must("collect")
		naming = nil
	}
	postgres("pg_dump", "--format=custom", "--file", backup)
	stopWorker := r.Process("worker")
	collect(r)
	stopServer()
	stopWorker()

	r.Exec("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
	postgres("pg_restore", "--no-owner", "--single-transaction", backup)
	r.Must("migrate")
	r.Must("pause", "main", "--reason", "restored")
	r.Must("verify")
	r.Start()
	r.UntilAlert("seems to have been restored")
	assert.Zero(t, advance(r, "a-1").CollectedAmount)
	r.Advance(24 * time.Hour)
	r.Must("collect")

	reconcile(r, "main", today, recon.Differences)
	review := r.UntilReview(books.MissingInLedger)
	seen := fmt.Sprintf("%d@%d", review.ID, review.Version)
	r.Must(append([]string{"review", "decide", seen, "--action", "book_outside", "--reason", "lost in the restore"}, naming...)...)
	reconcile(r, "main", today, recon.Tied)
	assert.Empty(t, rig.RunJSON[debt.Plan](r, 0, "collect", "--dry-run").Targets)
	r.Must("resume", "main", "--reason", "the gap is reconciled")
	r.UntilCount(0, "withdrawals WHERE state IN ('planned', 'sending', 'confirmed')")
	assert.Equal(t, debt.AdvanceRepaid, advance(r, "a-1").Status)
	assert.Len(t, r.Bank.Debits(), 1)
	assertBooksEqualBank(r)
}
