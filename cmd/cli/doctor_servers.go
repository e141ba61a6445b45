package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/access"
)

const (
	// A server that has not answered by now is as good as away.
	serverPatience = 15 * time.Second
	// Leases and send deadlines are set by one host's clock and read by another's.
	greatestSkew = 2 * time.Second
	secretsCheck = "secret_key"
	schemaCheck  = "schema"
	// Redis counts as full from this share of maxmemory on, since the next burst of work would fill it.
	fullPercent = 90
)

func examinePostgres(ctx context.Context, db *store.DB) []check {
	bounded, cancel := context.WithTimeout(ctx, serverPatience)
	defer cancel()
	// Connecting first keeps the handshake out of the comparison of clocks.
	err := db.Ping(bounded)
	var server store.Server
	asked := time.Now()
	if err == nil {
		server, err = db.Server(bounded)
	}
	if err != nil {
		return []check{
			failed("postgres", err, "start PostgreSQL, or correct the address, credentials or sslmode in database_url."),
			skipped(schemaCheck, "needs PostgreSQL"), skipped(secretsCheck, "needs PostgreSQL"),
		}
	}
	skew := max(asked.Sub(server.Clock), time.Until(server.Clock), 0).Round(time.Millisecond)
	checks := []check{
		judged("postgres version", server.Major >= 14, fmt.Sprint("PostgreSQL ", server.Major), "upgrade to PostgreSQL 14 or later."),
		judged("postgres primary", !server.Standby, "standby mode is "+onOrOff(server.Standby), "point database_url at the primary."),
		examineWritable(bounded, db),
		judged("postgres fsync", server.Fsync, "fsync is "+onOrOff(server.Fsync),
			"set fsync = on in postgresql.conf and reload. Without it, a power cut can corrupt the books."),
		judged("postgres synchronous_commit", server.SynchronousCommit != "off", "synchronous_commit is "+server.SynchronousCommit,
			"set synchronous_commit = on for this database and role. Without it, a crash can forget a withdrawal that was sent."),
		judged("clock", skew <= greatestSkew, fmt.Sprint(skew, " from PostgreSQL's"), "run NTP on this host and on the database's."),
	}
	if err := db.CheckSchema(bounded); err != nil {
		return append(checks, failed(schemaCheck, err, "run `tieout migrate`, as a role that owns the database."), skipped(secretsCheck, "needs the schema"))
	}
	identity := passed("postgres identity", "database_identity() can be called, so a restore will be noticed")
	if err := db.CheckIdentity(bounded); err != nil {
		identity = failed(identity.Name, err, "on the primary, grant our role EXECUTE on database_identity(), pg_control_system(), "+
			"pg_current_wal_lsn() and pg_walfile_name(pg_lsn). Until then no withdrawal is sent.")
	}
	return append(checks, passed(schemaCheck, "up to date"), identity, examineSecrets(ctx, db))
}

func examineWritable(ctx context.Context, db *store.DB) check {
	const name = "postgres writes"
	if err := db.CheckWritable(ctx); err != nil {
		return failed(name, err, "use the primary, as a role that may write, with default_transaction_read_only off. "+
			"A managed service may turn that on when its disk is full.")
	}
	return passed(name, "the database is not read-only")
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func examineSecrets(ctx context.Context, db *store.DB) check {
	found, err := access.New(db).TrySecrets(ctx)
	total := found.ByPresentKey + found.ByOldKey + found.ByNoKey
	switch {
	case err != nil:
		return failed(secretsCheck, err, "grant our role SELECT on tieout's tables.")
	case found.ByNoKey > 0:
		return judged(secretsCheck, false, fmt.Sprintf("no configured key opens %d of %d stored secrets", found.ByNoKey, total),
			"add the key that they were stored with to old_secret_keys, then run `tieout rotate-key`.")
	case found.ByOldKey > 0:
		return passed(secretsCheck, fmt.Sprintf("%d of %d stored secrets still need old_secret_keys; `tieout rotate-key` ends that", found.ByOldKey, total))
	}
	return passed(secretsCheck, fmt.Sprintf("opens %d of %d stored secrets", total, total))
}

// examineRedis reads INFO, because managed services forbid CONFIG.
func examineRedis(ctx context.Context, url adapters.Secret) []check {
	client, err := openRedis(url)
	if err != nil {
		return []check{failed("redis", err, "correct redis_url.")}
	}
	defer client.Close()
	ctx, cancel := context.WithTimeout(ctx, serverPatience)
	defer cancel()
	if err := client.Ping(ctx).Err(); err != nil {
		return []check{failed("redis", err, "start Redis, or correct the address, password or tls_ options in redis_url.")}
	}
	// A server that refuses INFO too leaves each of its checks skipped.
	info := redisInfo{}
	for line := range strings.Lines(client.Info(ctx).Val()) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), ":")
		info[name] = value
	}
	var major, minor int
	_, _ = fmt.Sscanf(info["redis_version"], "%d.%d", &major, &minor)
	persistence := info.judge("persistence", "aof_enabled", info["aof_enabled"] == "1",
		"set appendonly yes, or keep a replica. Otherwise a restart loses the reports that producers enqueued, and the count by which a restore is noticed.")
	if replicas := info["connected_slaves"]; persistence.Result == checkFailed && replicas != "" && replicas != "0" {
		persistence = passed(persistence.Name, "no append-only file, but replicas: "+replicas)
	}
	return []check{
		passed("redis", "answers"),
		info.judge("version", "redis_version", major > 6 || major == 6 && minor >= 2, "upgrade to Redis 6.2 or later."),
		info.judge("primary", "role", info["role"] == "master", "point redis_url at the primary, or at the sentinels with master_name."),
		info.judge("cluster", "cluster_enabled", info["cluster_enabled"] == "0", "use a single node or Sentinel; Redis Cluster is not supported."),
		persistence,
		info.judge("eviction", "maxmemory_policy", info["maxmemory_policy"] == "noeviction",
			"set maxmemory-policy noeviction. Otherwise a full Redis drops tasks without a word."),
		info.memory(),
		examineRedisWrites(ctx, client),
	}
}

// examineRedisWrites sets a key only if it exists, and it never does. Redis refuses that as it would any write.
func examineRedisWrites(ctx context.Context, client redis.UniversalClient) check {
	const name = "redis writes"
	if err := client.SetXX(ctx, "tieout:doctor", "", time.Second).Err(); err != nil {
		return failed(name, err, "give Redis more memory or disk if it is full, or let our user write. Until then no work is done.")
	}
	return passed(name, "writes are taken")
}

func (i redisInfo) memory() check {
	const name = "redis memory"
	used, usedErr := strconv.ParseInt(i["used_memory"], 10, 64)
	most, mostErr := strconv.ParseInt(i["maxmemory"], 10, 64)
	switch {
	case usedErr != nil || mostErr != nil:
		return skipped(name, "the server does not tell its used_memory and maxmemory; look them up in the service's console")
	case most == 0:
		return passed(name, "maxmemory sets no limit")
	}
	percent := 100 * used / most
	return judged(name, percent < fullPercent, fmt.Sprintf("%d%% of maxmemory is used", percent),
		"raise maxmemory, or remove what others keep in this Redis. A full Redis takes no tasks.")
}

// redisInfo is the fields of INFO.
type redisInfo map[string]string

func (i redisInfo) judge(name, field string, sound bool, fix string) check {
	if i[field] == "" {
		return skipped("redis "+name, "the server does not tell its "+field+"; look it up in the service's console")
	}
	return judged("redis "+name, sound, field+" is "+i[field], fix)
}
