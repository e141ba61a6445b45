# From the repository's root: docker build -f deploy/Dockerfile --build-arg VERSION=1.0.0 -t tieout .
FROM golang:1.26-bookworm AS build
WORKDIR /source
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X github.com/tieout/tieout/cmd/cli.release=${VERSION}" -o /tieout ./cmd/tieout

# This base has the certificate authorities and a /tmp, in which a day's record is spooled. Time zones are compiled in.
FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /tieout /usr/local/bin/tieout
# A number, so that Kubernetes can tell that it is not root.
USER 65532:65532
ENV TIEOUT_CONFIG=/etc/tieout/tieout.yaml TIEOUT_LOG_FORMAT=json
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/tieout"]
CMD ["run", "--wait", "2m", "--port", "8080"]
