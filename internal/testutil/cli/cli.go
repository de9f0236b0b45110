// Package cli runs a real terraform or tofu for the tests and the benchmark,
// isolated from the user's CLI configuration.
package cli

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// SourceAddress is the provider's address within a registry.
const SourceAddress = "terraformproviderhelpers/helpers"

const (
	terraformRegistry = "registry.terraform.io"
	openTofuRegistry  = "registry.opentofu.org"
)

// Registries are the hostnames under which Terraform and OpenTofu resolve SourceAddress.
var Registries = []string{terraformRegistry, openTofuRegistry}

// RequiredProviders is the block that a module needs in order to use the provider.
const RequiredProviders = `terraform {
  required_providers {
    helpers = { source = "` + SourceAddress + `" }
  }
}
`

// A CLI is a terraform or tofu executable and the environment to run it in.
type CLI struct {
	Path string
	// ConfigFile is the path of the CLI configuration. If it is empty, the CLI searches HOME.
	ConfigFile string
	// Env is appended to the environment of the current process.
	Env []string
}

// FindCLI returns the CLI that TF_ACC_TERRAFORM_PATH names, or else one on PATH.
func FindCLI() (CLI, error) {
	if path := os.Getenv("TF_ACC_TERRAFORM_PATH"); path != "" {
		return CLI{Path: path}, nil
	}
	for _, name := range []string{"terraform", "tofu"} {
		if path, err := exec.LookPath(name); err == nil {
			return CLI{Path: path}, nil
		}
	}
	return CLI{}, errors.New("there is no terraform or tofu on PATH; make test installs one")
}

// IsTofu reports whether c is OpenTofu.
func (c CLI) IsTofu() bool { return strings.HasPrefix(filepath.Base(c.Path), "tofu") }

// GetRegistry returns the hostname of c's default registry.
func (c CLI) GetRegistry() string {
	if c.IsTofu() {
		return openTofuRegistry
	}
	return terraformRegistry
}

// WithEnv returns a copy of c with env, a list of NAME=VALUE, added to its environment.
func (c CLI) WithEnv(env ...string) CLI {
	c.Env = slices.Concat(c.Env, env)
	return c
}

// WithConfig writes config to a file in directory, and returns a copy of c that
// uses it as its CLI configuration.
func (c CLI) WithConfig(directory, config string) (CLI, error) {
	c.ConfigFile = filepath.Join(directory, "cli.tfrc")
	return c, WriteFiles(directory, map[string]string{"cli.tfrc": config})
}

// RunCommand runs command, such as "plan" or "state rm", in directory and returns
// its standard output. An error includes both standard output and standard error.
func (c CLI) RunCommand(directory, command string, args ...string) (string, error) {
	process := exec.Command(c.Path, slices.Concat(strings.Fields(command), []string{"-no-color"}, args)...)
	process.Dir = directory
	process.Env = slices.Concat(os.Environ(), []string{"CHECKPOINT_DISABLE=1", "TF_INPUT=0", "TF_CLI_CONFIG_FILE=" + c.ConfigFile}, c.Env)
	var stdout, stderr bytes.Buffer
	process.Stdout, process.Stderr = &stdout, &stderr
	if err := process.Run(); err != nil {
		return stdout.String(), fmt.Errorf("%s %s: %w\n%s%s", filepath.Base(c.Path), command, err, &stdout, &stderr)
	}
	return stdout.String(), nil
}

// FormatMirrorConfig returns a CLI configuration that installs providers only
// from the filesystem mirrors in directories.
func FormatMirrorConfig(directories ...string) string {
	var config strings.Builder
	for _, directory := range directories {
		fmt.Fprintf(&config, "  filesystem_mirror { path = %q }\n", directory)
	}
	return "provider_installation {\n" + config.String() + "}\n"
}

// CreateMirror creates a filesystem mirror in directory that offers the executable
// at binaryPath as the given version of the provider.
func CreateMirror(directory, binaryPath, version string) error {
	executable, err := os.ReadFile(binaryPath)
	if err != nil {
		return err
	}
	for _, registry := range Registries {
		packageDirectory := filepath.Join(directory, registry, SourceAddress, version, runtime.GOOS+"_"+runtime.GOARCH)
		if err := os.MkdirAll(packageDirectory, 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(packageDirectory, "terraform-provider-helpers"+filepath.Ext(binaryPath)), executable, 0o755); err != nil {
			return err
		}
	}
	return nil
}

// WriteFiles writes files, a map from relative path to content, under directory.
// It creates missing parent directories.
func WriteFiles(directory string, files map[string]string) (err error) {
	for relativePath, content := range files {
		path := filepath.Join(directory, relativePath)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644))
	}
	return err
}
