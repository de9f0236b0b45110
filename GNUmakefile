# The newest version in the changelog is the version.
VERSION = $(shell sed -n 's/^[#][#] \([0-9][^ ]*\).*/\1/p' CHANGELOG.md | head -n 1)
# TF is the CLI to run instead of the default: make test TF=/path/to/tofu
TF =
# DOCS_URL is empty until the provider is published: see RELEASING.md.
DOCS_URL =

# PLUGINS is where `make install` puts the provider. Both CLIs search these directories, and
# unlike ~/.terraform.d they do not hide OpenTofu's XDG configuration.
PLUGINS_windows = $(subst \,/,$(APPDATA))/terraform.d/plugins
PLUGINS_darwin  = $(HOME)/Library/Application Support/io.terraform/plugins
PLUGINS = $(or $(PLUGINS_$(shell go env GOHOSTOS)),$(or $(XDG_DATA_HOME),$(HOME)/.local/share)/terraform/plugins)
# A lock file holds the binary's hash, so `make install` uses the same Go toolchain as a release.
RELEASE_TOOLCHAIN = $(shell sed -n 's/.*GOTOOLCHAIN=\(go[0-9.]*\).*/\1/p' .goreleaser.yml)

NAME     := terraform-provider-helpers
BINARY   := .build/$(NAME)
PLATFORM  = $(shell go env GOOS)_$(shell go env GOARCH)
BUILD_TAGS := clouds,release
# Each of these sets a shell variable, so that a failed download stops the recipe.
find_cli  = tf=$(if $(TF),'$(TF)',$$(scripts/tool.sh cli))
find_tool = $(1)=$$(scripts/tool.sh $(or $(2),$(1)))
# Go's test cache cannot see what the CLI or the provider's binary does.
GO_TEST   = TF_ACC_TERRAFORM_PATH="$$tf" go test -count=1 -timeout 60m
# These variables isolate the CLI from the user's configuration.
ISOLATED_ENV := CHECKPOINT_DISABLE=1 TF_CLI_CONFIG_FILE='$(CURDIR)/.build/empty.tfrc'

.DEFAULT_GOAL := build
.PHONY: build demo install dist test test-cli test-without-functions test-race test-clouds test-release fuzz bench lint docs check-docs

build:
	CGO_ENABLED=0 GOARM=6 go build -trimpath -buildvcs=false -ldflags '-s -w -X main.version=$(VERSION)' -o $(BINARY) .

.build/empty.tfrc:
	@mkdir -p .build && touch $@

demo: .build/empty.tfrc
	@rm -rf .build/demo && cp -R examples/demo .build/demo
	@$(MAKE) --silent --no-print-directory install PLUGINS=.build/demo/plugins RELEASE_TOOLCHAIN=auto
	@$(find_cli) && cd .build/demo && $(ISOLATED_ENV) ../../scripts/demo.sh "$$tf"

# The package directory has the same files as a release's zip, and so the same hash.
install: export GOTOOLCHAIN = $(RELEASE_TOOLCHAIN)
install: build
	@for registry in registry.terraform.io registry.opentofu.org; do \
		directory='$(PLUGINS)'/$$registry/terraformproviderhelpers/helpers/$(VERSION)/$(PLATFORM); \
		mkdir -p "$$directory" && cp LICENSE "$$directory" && install $(BINARY) "$$directory/$(NAME)_v$(VERSION)$(shell go env GOEXE)" || exit; \
	done
	@echo 'Installed terraformproviderhelpers/helpers $(VERSION) in $(PLUGINS)'

# With GPG_FINGERPRINT in the environment, the checksums are signed.
dist:
	$(call find_tool,goreleaser) && VERSION=$(VERSION) "$$goreleaser" release --snapshot --clean $(if $(GPG_FINGERPRINT),,--skip=sign)
	cp terraform-registry-manifest.json dist/$(NAME)_$(VERSION)_manifest.json

# HELPERS_CHECK_DOCS also checks that a test covers each snippet and error message in the docs.
test:
	$(find_cli) && HELPERS_CHECK_DOCS=1 $(GO_TEST) ./...

test-cli:
	$(find_cli) && $(GO_TEST) ./tests

# The tests that call no provider function, for Terraform before 1.8.
test-without-functions:
	$(find_cli) && $(GO_TEST) ./tests -run '^Test(DataSource|Resource)'

test-race:
	go test -race ./internal/provider

test-clouds:
	$(find_cli) && $(call find_tool,clouds,cloud-providers) && CLOUD_PROVIDERS="$$clouds" $(GO_TEST) -tags clouds ./tests -run TestCloud

test-release:
	$(call find_tool,tf,terraform) && $(call find_tool,tofu) && TERRAFORM="$$tf" TOFU="$$tofu" $(GO_TEST) -tags release ./tests -run '^TestRelease'

# Runs each fuzz target in the repository for FUZZ_TIME.
FUZZ_TIME = 2m
fuzz:
	grep -r --include='*_test.go' -o '^func Fuzz[A-Za-z0-9_]*' internal | while IFS=': ' read -r file _ target; do \
		go test "./$${file%/*}" -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZ_TIME) || exit; \
	done

# BENCH passes flags, such as BENCH='-only unnest -compare /path/to/provider'.
# The floor is built like the provider, because the CLI checksums either in every plan.
bench: build
	$(call find_tool,terraform) && $(call find_tool,tofu) \
		&& CGO_ENABLED=0 go run -trimpath -ldflags '-s -w' ./bench -provider $(BINARY) -clis "$$terraform,$$tofu" $(BENCH)
	go test ./bench -run '^$$' -bench Layout -benchtime 10x
	go test ./internal/numberpool ./internal/provider -run '^$$' -bench 'Allocate|NumberPool' -benchtime 10x

lint: .build/empty.tfrc
	go vet -tags $(BUILD_TAGS) ./...
	$(call find_tool,lint,golangci-lint) && "$$lint" run --build-tags $(BUILD_TAGS)
	$(call find_tool,actionlint) && "$$actionlint"
	$(call find_tool,terraform) && $(ISOLATED_ENV) "$$terraform" fmt -check -diff -recursive examples tests
	$(call find_tool,tflint) && for file in $$(grep -rl --include='*.tf' required_providers examples); do "$$tflint" --chdir "$${file%/*}" || exit; done
	go mod tidy -diff

# tfplugindocs finds terraform on PATH.
tfplugindocs = $(call find_tool,terraform) && $(ISOLATED_ENV) PATH="$${terraform%/*}:$$PATH" \
	go -C tools tool tfplugindocs $(1) --provider-dir '$(CURDIR)' --provider-name helpers

.PHONY: .build/docs
.build/docs: .build/empty.tfrc
	rm -rf $@
	$(call tfplugindocs,generate --rendered-website-dir $@)
	$(if $(DOCS_URL),go run ./scripts/links -publish '$(DOCS_URL)' $@)

docs: .build/docs
	rm -rf docs && cp -R .build/docs docs

check-docs: .build/docs
	diff -ru docs .build/docs || { echo 'The pages in docs/ are stale: run make docs.'; exit 1; }
	$(call tfplugindocs,validate)
	go run ./scripts/links -check '$(DOCS_URL)' .
