# Plain "make" writes index.html. See CONTRIBUTING.md for the other targets.

VERSION := $(shell sed -n 's/^const version = "\(.*\)"/\1/p' cmd/kindling/main.go)
PLATFORMS := linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
TOOL := go tool -modfile=.ci/tools.mod

.PHONY: index.html test lint bench dist pictures tools clean

index.html:
	.ci/install npm
	go run ./cmd/kindling export -o index.html

# CI=true turns a skipped browser test into a failure.
test: tools
	CI=true RAPID_SEED=$${RAPID_SEED:-1} go test -timeout 60m ./...

lint: node_modules
	$(TOOL) golangci-lint run --timeout 30m
	GOOS=js GOARCH=wasm $$($(TOOL) -n golangci-lint) run --timeout 30m ./internal/page/app/... ./play/... ./robot/...
	GOOS=windows go vet ./...
	GOOS=darwin GOARCH=arm64 go vet ./...
	go mod tidy -diff
	npx eslint .
	npx prettier --check '**/*.{js,css}' web/index.html
	npx tsc
	.ci/install shellcheck pyflakes3 mypy
	shellcheck .ci/run .ci/install .ci/dist .ci/try-release .ci/vulnerabilities docs/images/remake
	pyflakes3 internal/learn/lang/python/runtime internal/grade/native/python bench/peers
	mypy --cache-dir /dev/null internal/grade/native/python/kindling.py
	cd internal/learn/lang/python && mypy --cache-dir /dev/null --strict --namespace-packages -p runtime
	.ci/vulnerabilities

bench: tools
	go test -p 1 -timeout 90m -run '^$$' -bench '$(or $(BENCH),.)' ./...

dist: index.html
	.ci/dist $(VERSION) $(PLATFORMS)

pictures: tools
	docs/images/remake
	go generate ./docs/reference

tools: node_modules
	.ci/install chromium firefox-esr webkit2gtk-driver xvfb python3

node_modules: package-lock.json
	.ci/install npm
	npm ci --no-audit --no-fund
	touch node_modules

clean:
	rm -rf index.html dist
