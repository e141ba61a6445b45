package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/internal/local"
	"github.com/tieout/tieout/internal/sim/world"
)

// Both sides of every comparison get this many tasks at once, and this many connections to PostgreSQL.
const concurrency, connections = 64, 16

type bench struct {
	ctx    context.Context
	rounds int
	scale  float64
	short  bool

	dir, program string
	postgres     *local.Postgres
	redisServer  *local.Redis
	redis        *redis.Client
	databases    int
}

// failure is the panic with which any step ends the run, so that the benchmarks read as procedures.
type failure struct{ error }

func check(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func (b *bench) withServers(run func()) (err error) {
	defer func() {
		switch panicked := recover().(type) {
		case nil:
		case failure:
			err = panicked.error
		default:
			panic(panicked)
		}
	}()
	b.dir = must(os.MkdirTemp("", "tieout-bench-"))
	defer os.RemoveAll(b.dir)
	b.program = filepath.Join(b.dir, "tieout")
	b.execute("go", "build", "-o", b.program, "github.com/tieout/tieout/cmd/tieout")
	b.postgres = must(local.StartPostgres(b.ctx, filepath.Join(b.dir, "postgres"), "shared_buffers=2GB", "max_wal_size=8GB"))
	defer b.postgres.Close()
	b.redisServer = must(local.StartRedis(b.ctx, filepath.Join(b.dir, "redis")))
	defer b.redisServer.Close()
	b.redis = redis.NewClient(must(redis.ParseURL(b.redisServer.URL())))
	fmt.Printf("%d cores, %s, medians of %d rounds\n", runtime.NumCPU(), runtime.Version(), b.rounds)
	run()
	return nil
}

// execute runs a program, which may find something but must not fail, and returns its peak memory in megabytes.
func (b *bench) execute(program string, args ...string) (printed string, megabytes float64) {
	command := exec.CommandContext(b.ctx, program, args...)
	var output strings.Builder
	command.Stdout, command.Stderr = &output, &output
	check(command.Start())
	ended := make(chan error)
	go func() { ended <- command.Wait() }()
	for {
		select {
		case <-time.After(20 * time.Millisecond):
			megabytes = max(megabytes, peakMegabytes(command.Process.Pid))
		case err := <-ended:
			if err != nil && (program != b.program || command.ProcessState.ExitCode() != 1) {
				check(fmt.Errorf("%s %s: %w\n%s", program, args, err, &output))
			}
			return output.String(), megabytes
		}
	}
}

// peakMegabytes is the most memory that a running process has held, on Linux. What the system reports once a process
// has ended would include its parent's.
func peakMegabytes(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	_, _ = fmt.Sscan(peak, &kilobytes)
	return kilobytes / 1024
}

func (b *bench) memoryAtMost(what string, megabytes, bound float64) {
	b.judge(what, megabytes, "measured, and at most", bound, megabytes > 0 && megabytes <= bound)
}

// system is a migrated database of its own, an empty Redis and a world.
type system struct {
	*bench
	*world.World
	db           *pgxpool.Pool
	name, config string
}

func (b *bench) newSystem(layers ...string) *system {
	b.databases++
	s := &system{bench: b, World: world.New(time.Now), name: fmt.Sprint("bench_", b.databases)}
	check(b.postgres.Exec(b.ctx, "CREATE DATABASE "+s.name))
	check(b.redis.FlushAll(b.ctx).Err())
	s.db = must(pgxpool.New(b.ctx, fmt.Sprint(s.url(), "&pool_max_conns=", connections)))
	s.config = filepath.Join(b.dir, s.name+".yaml")
	base := fmt.Sprintf("{database_url: %q, redis_url: %q, database_connections: %d, sweep_every: 15s}", s.url(), b.redisServer.URL(), connections)
	check(os.WriteFile(s.config, []byte(must(s.Config(append([]string{base}, layers...)...))), 0o600))
	s.tieout("migrate")
	return s
}

func (s *system) url() string { return s.postgres.URL(s.name) }

func (s *system) close() {
	s.Close()
	s.db.Close()
	check(s.postgres.Exec(context.Background(), "DROP DATABASE "+s.name+" WITH (FORCE)"))
}

func (s *system) tieout(args ...string) (printed string, megabytes float64) {
	return s.execute(s.program, append(args, "--config", s.config)...)
}

func (s *system) exec(statement string, args ...any) { must(s.db.Exec(s.ctx, statement, args...)) }

// settle puts seeded data in the state in which a running system would have it, and keeps its writing out of the timing.
func (s *system) settle() {
	s.exec("VACUUM ANALYZE")
	s.exec("CHECKPOINT")
}

func (s *system) count(from string) (count int) {
	check(s.db.QueryRow(s.ctx, "SELECT count(*) FROM "+from).Scan(&count))
	return count
}

func (s *system) expect(want int, from string) {
	if got := s.count(from); got != want {
		check(fmt.Errorf("%s has %d rows, not %d", from, got, want))
	}
}

func (s *system) until(holds func() bool) {
	for deadline := time.Now().Add(15 * time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if check(s.ctx.Err()); time.Now().After(deadline) {
			check(fmt.Errorf("gave up waiting; the log ends: %s", s.logTail()))
		}
	}
}

func (s *system) logTail() string {
	text, _ := os.ReadFile(s.config + ".log")
	return string(text[max(0, len(text)-2000):])
}

func (s *system) start(process string) *local.Process {
	return must(local.Start(exec.Command(s.program, process, "--config", s.config), s.config+".log"))
}

// working runs a worker and a scheduler during wait, and returns the worker's peak memory. Events are written to the
// outbox and stay there: the yardsticks deliver nothing either.
func (s *system) working(wait func()) (megabytes float64) {
	check(s.redis.Set(s.ctx, "asynq:{outbox-events}:paused", 1, 0).Err())
	return s.workingAndDelivering(wait)
}

// workingAndDelivering is working with the events going out.
func (s *system) workingAndDelivering(wait func()) (megabytes float64) {
	// Today's upkeep would verify seeded books that were never meant to hold.
	s.exec(`INSERT INTO periods SELECT kind, 'books', to_char(now() + days * interval '1 day', 'YYYY-MM-DD')
		FROM unnest('{books:verify,books:prune}'::text[]) kind, generate_series(-1, 1) days ON CONFLICT DO NOTHING`)
	worker, scheduler := s.start("worker"), s.start("scheduler")
	defer scheduler.Stop(syscall.SIGKILL)
	defer worker.Stop(syscall.SIGKILL)
	wait()
	return peakMegabytes(worker.PID())
}

func seconds(run func()) float64 {
	began := time.Now()
	run()
	return time.Since(began).Seconds()
}

func (b *bench) writeFile(name, header string, rows int, row func(n int) string) string {
	path := filepath.Join(b.dir, name)
	var text strings.Builder
	text.WriteString(header + "\n")
	for n := 1; n <= rows; n++ {
		text.WriteString(row(n) + "\n")
	}
	check(os.WriteFile(path, []byte(text.String()), 0o600))
	return path
}
