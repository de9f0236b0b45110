//go:build unix

package main

import (
	"cmp"
	"encoding/json"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/cli"
)

// An installedProvider is a filesystem mirror, and the environment that its provider needs.
type installedProvider struct {
	mirrorDirectory string
	env             []string
}

// A providerSet has each provider that a variant can use.
type providerSet struct {
	// measured is the provider under test, and metered is the same one run by runMeteredProvider.
	measured, metered, floor installedProvider
	// reference is the binary of the -compare flag, or nil.
	reference *installedProvider
}

// installProviders creates the mirrors under directory. referencePath may be empty.
func installProviders(directory, providerPath, referencePath string) (providers providerSet, err error) {
	installBinary := func(name, binaryPath string, env ...string) installedProvider {
		mirrorDirectory := filepath.Join(directory, name)
		err = cmp.Or(err, cli.CreateMirror(mirrorDirectory, binaryPath, "0.0.1"))
		return installedProvider{mirrorDirectory, env}
	}
	providerPath, pathErr := filepath.Abs(providerPath)
	benchPath, executableErr := os.Executable()
	if err = cmp.Or(pathErr, executableErr); err != nil {
		return providers, err
	}
	providers.measured = installBinary("measured", providerPath)
	providers.metered = installBinary("metered", benchPath, meteredBinaryVariable+"="+providerPath)
	providers.floor = installBinary("floor", benchPath, floorVariable+"=1")
	if referencePath != "" {
		providers.reference = new(installBinary("reference", referencePath))
	}
	return providers, err
}

// A lineRunner creates the variants of one line of a table.
type lineRunner struct {
	providerSet
	cli       cli.CLI
	directory string
	// roundCountOverride is the -rounds flag, or 0.
	roundCountOverride int
}

// initVariant writes files to the subdirectory name and initializes them as a
// module. The module requires provider only if main.tf uses it, so that a plain
// HCL baseline starts none.
func (r lineRunner) initVariant(name string, provider installedProvider, files map[string]string) (*variant, error) {
	directory := filepath.Join(r.directory, name)
	variantCLI, err := r.cli.WithEnv(provider.env...).WithConfig(directory, cli.FormatMirrorConfig(provider.mirrorDirectory))
	if strings.Contains(files["main.tf"], "helpers") {
		err = cmp.Or(err, cli.WriteFiles(directory, map[string]string{"versions.tf": cli.RequiredProviders}))
	}
	if err = cmp.Or(err, cli.WriteFiles(directory, files)); err != nil {
		return nil, err
	}
	v := &variant{cli: variantCLI, directory: directory}
	_, err = v.runCommand("init")
	return v, err
}

// initReference returns the variant that uses the reference provider. It returns
// nil if there is none, or if checkResult fails, as it does for a feature that an
// older release lacks.
func (r lineRunner) initReference(lineName string, files map[string]string, checkResult func(*variant) error) *variant {
	if r.reference == nil {
		return nil
	}
	v, err := r.initVariant("reference", *r.reference, files)
	if err == nil {
		err = checkResult(v)
	}
	if err != nil {
		summary, _, _ := strings.Cut(err.Error(), "\n")
		log.Printf("no reference for %s: %s", lineName, summary)
		return nil
	}
	return v
}

// appendReferenceCell appends the "× reference" cell, if the table has that column.
func (r lineRunner) appendReferenceCell(cells []string, measured, reference *variant) []string {
	switch {
	case r.reference == nil:
		return cells
	case reference == nil:
		return append(cells, "–")
	default:
		return append(cells, measured.formatRatio(reference))
	}
}

// encodeJSON panics on an error, because value is always generated data.
func encodeJSON(value any) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(encoded)
}
