//go:build unix

// Command bench times whole plans through Terraform and OpenTofu, and prints the
// Markdown tables of docs/guides/performance.md, which explains the method.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/testutil/cli"
)

func main() {
	log.SetFlags(0)
	var err error
	switch {
	case os.Getenv(meteredBinaryVariable) != "":
		err = runMeteredProvider(os.Getenv(meteredBinaryVariable))
	case os.Getenv(floorVariable) != "":
		err = serveFloor()
	default:
		err = runBenchmarks()
	}
	if err != nil {
		log.Fatal(err)
	}
}

func runBenchmarks() error {
	providerPath := flag.String("provider", "", "the provider `binary` to measure")
	referencePath := flag.String("compare", "", "another provider `binary` to measure in the same rounds")
	cliPaths := flag.String("clis", "terraform", "comma-separated `paths` of the CLIs to run")
	labelFilter := flag.String("only", "", "measure only the lines whose leading cells match this `regexp`")
	roundCount := flag.Int("rounds", 0, "the `number` of rounds, overriding each line's default")
	includeExtended := flag.Bool("all", false, "also measure the extended scenarios, which take over an hour")
	flag.Parse()
	labelPattern, err := regexp.Compile(*labelFilter)
	if err != nil {
		return err
	}

	tempDirectory, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tempDirectory) //nolint:errcheck // A leftover temporary directory affects no later run.
	providers, err := installProviders(tempDirectory, *providerPath, *referencePath)
	if err != nil {
		return err
	}

	// A line that fails does not stop the others.
	var lineErrors []error
	lineCount := 0
	for _, table := range listTables(*includeExtended) {
		header := table.formatHeader(*referencePath != "")
		for _, scenario := range table.scenarios {
			for cliPath := range strings.SplitSeq(*cliPaths, ",") {
				lineCLI := cli.CLI{Path: cliPath}
				label := formatCells(append(scenario.getLabelCells(), getProductName(lineCLI)))
				if !labelPattern.MatchString(label) {
					continue
				}
				lineCount++
				runner := lineRunner{providers, lineCLI, filepath.Join(tempDirectory, fmt.Sprint(lineCount)), *roundCount}
				cells, err := scenario.measurePlans(runner)
				if err = cmp.Or(err, os.RemoveAll(runner.directory)); err != nil {
					lineErrors = append(lineErrors, fmt.Errorf("%s|: %w", label, err))
					continue
				}
				fmt.Println(header + label + formatCells(cells) + "|")
				header = ""
			}
		}
	}
	if lineCount == 0 {
		return fmt.Errorf("-only %q matches no line", *labelFilter)
	}
	return errors.Join(lineErrors...)
}

func getProductName(lineCLI cli.CLI) string {
	if lineCLI.IsTofu() {
		return "OpenTofu"
	}
	return "Terraform"
}
