//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

// meteredBinaryVariable is the environment variable that makes this program call
// runMeteredProvider. Its value is the path of the provider binary.
const meteredBinaryVariable = "HELPERS_BENCH_METERED_BINARY"

// A resourceUsage is the provider's cost in one plan: the total CPU time of its
// processes, and the peak resident memory of the largest.
type resourceUsage struct {
	cpuTime       time.Duration
	peakMegabytes int64
}

// runMeteredProvider runs the provider at binaryPath, then writes its resource
// usage to a file in the working directory.
func runMeteredProvider(binaryPath string) error {
	process := exec.Command(binaryPath)
	process.Stdin, process.Stdout, process.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := process.Run(); err != nil {
		return err
	}
	peakBytes := process.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peakBytes *= 1024 // Other systems report KiB.
	}
	record := fmt.Sprintln(int64(process.ProcessState.UserTime()+process.ProcessState.SystemTime()), peakBytes/1e6)
	return os.WriteFile(fmt.Sprint("usage-", os.Getpid()), []byte(record), 0o644)
}

// readResourceUsage combines the files that runMeteredProvider wrote in directory.
func readResourceUsage(directory string) (total resourceUsage, err error) {
	paths, _ := filepath.Glob(filepath.Join(directory, "usage-*"))
	if len(paths) == 0 {
		return total, fmt.Errorf("the provider wrote no usage file in %s", directory)
	}
	for _, path := range paths {
		record, err := os.ReadFile(path)
		if err != nil {
			return total, err
		}
		var usage resourceUsage
		if _, err := fmt.Sscan(string(record), &usage.cpuTime, &usage.peakMegabytes); err != nil {
			return total, err
		}
		total = resourceUsage{total.cpuTime + usage.cpuTime, max(total.peakMegabytes, usage.peakMegabytes)}
	}
	return total, nil
}
