GOLANGCI_LINT := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

.PHONY: dist demo build test lint

demo: build
	@deploy/setup.sh postgres redis
	bin/tieout demo

build:
	go build -o bin/tieout ./cmd/tieout

# The end-to-end tests mostly wait on servers, so more of them run at once than there are cores.
test:
	@deploy/setup.sh postgres redis cc
	go test -race -parallel 4 -timeout 12m ./...

lint:
	go vet ./...
	go run $(GOLANGCI_LINT) run --timeout 10m ./...

VERSION ?= $(shell git describe --tags --always --dirty)
TARGETS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64

dist:
	deploy/dist.sh "$(VERSION)" $(TARGETS)
