// Command terraform-provider-helpers is a provider for Terraform and OpenTofu
// that turns nested data into the keyed map that for_each needs.
package main

import (
	"flag"
	"fmt"
	"log"
	"runtime"

	"github.com/terraformproviderhelpers/terraform-provider-helpers/internal/provider"
)

// version is set by the linker.
var version = "dev"

func main() {
	debugging := flag.Bool("debug", false, "wait for Terraform to attach, for use under a debugger")
	showVersion := flag.Bool("version", false, "print the version and exit")
	flag.Parse()

	if *showVersion {
		fmt.Println(version)
		return
	}
	// The garbage collector paces itself by the size of the live heap, so from an
	// empty heap it would run a dozen times in a call of 10,000 rows. The ballast
	// counts as live heap but is never written to, so it uses no physical memory.
	ballast := make([]byte, 32<<20)
	if err := provider.Serve(provider.NewServer(version), *debugging); err != nil {
		log.Fatal(err)
	}
	runtime.KeepAlive(ballast)
}
