GOLANGCI_LINT ?= go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.12.2

.PHONY: dist demo build test test-fast lint bench drill drill-long drill-mutants

demo: build
	@deploy/setup.sh postgres redis
	bin/tieout demo

build:
	go build -o bin/tieout ./cmd/tieout

# The end-to-end tests often wait on servers, so more of them run at once than there are cores. `make lint` vets.
test:
	@deploy/setup.sh postgres redis pgbouncer cc chromium python
	go test -race -vet=off -parallel 4 -timeout 20m ./...

# The tests that need no server or browser. The one that is skipped installs and starts stripe-mock.
test-fast:
	go test -vet=off -skip '^TestRequestsFollowStripesOwnSpecification$$' \
		./internal/... ./adapters/... ./handlers/... ./cmd/... ./tasks/... ./examples/...

# The linter caches findings by a file's content but with its absolute path. Shared between checkouts, the cache gives
# findings at another checkout's paths, where the exclusions do not match. So each location has a cache of its own.
lint:
	go vet ./...
	GOLANGCI_LINT_CACHE="$$PWD/bin/lint-cache$$PWD" $(GOLANGCI_LINT) run --timeout 10m ./...

# docs/api.md explains these.
.PHONY: api-check record-release
api-check:
	test/release/go-api.sh

record-release:
	@deploy/setup.sh postgres redis
	go test -tags record ./test/release -run '^TestRecord$$' -release "$(VERSION)"
	test/release/go-api.sh record "$(VERSION)"

# docs/performance.md explains it. BENCH_FLAGS='-only drain -rounds 1' runs a part.
bench:
	@deploy/setup.sh postgres redis
	go run ./test/bench $(BENCH_FLAGS)

VERSION ?= $(shell git describe --tags --always --dirty)
TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64

dist:
	deploy/dist.sh "$(VERSION)" $(TARGETS)

# docs/drill.md explains these. DRILL_FLAGS='-seed 4711' replays a run.
drill-long: DRILL_SIZE := -cases 100000 -faults 224
drill-mutants: DRILL_SIZE := -mutants -cases 500 -patience 20s
drill drill-long drill-mutants:
	@deploy/setup.sh postgres redis
	go build -o bin/drill ./test/drill
	bin/drill $(DRILL_SIZE) $(DRILL_FLAGS)
